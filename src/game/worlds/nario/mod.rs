//! Playing Nario.

mod debris;

use bevy::prelude::*;

use crate::game::frame::Turn;
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::notices::Notice;
use crate::game::scene::Side;
use crate::game::session::level::{Played, Timeline};
use crate::game::session::moves::{MakeMoves, Manner};
use crate::game::session::playable::{Playable, TitleCard};
use crate::game::session::unaided::{NO_ROUTES, Unaided};
use crate::game::ui::section::SideSection;
use crate::play::Mover;
use crate::worlds::grid::Dir;
use crate::worlds::nario::Ascent;
use crate::worlds::{Agent, Insight, MoveError, Nario, Puzzle};

/// One floor. To find a longer way is the whole puzzle, so the search that does it gets the credit.
const MOST_ROWS_BY_HAND: usize = 2;

pub fn plugin(app: &mut App) {
    app.add_systems(Turn, climb_on_click.in_set(TurnStep::Interpret));
    app.add_systems(Turn, explain_down.in_set(TurnStep::Interpret));
    app.add_plugins(debris::plugin);
}

impl Playable for Nario {
    const CARD: TitleCard = TitleCard {
        blurb: "Climb, and wrap round",
        level: 4,
        speed: 0.7,
    };
    const RULES: &str = "Climb to the flag at the top left. Nario goes left, right and up, and he \
        never falls. The left and right edges join wherever amber arrows mark them. The flag counts \
        once every lantern is lit. A step into brambles costs 3, a cracked ledge caves in when he \
        leaves it, and only a chute lets him go down.";
    const MOUSE: &str = "Click a square to go there. If it is more than a floor away, the climb \
        counts as an agent's, and earns no stars.";

    fn moves_for(&self, _: &Ascent, command: Command) -> Vec<Dir> {
        Vec::from_iter(command.direction())
    }
}

impl SideSection for Nario {
    type Param = ();

    fn aim_in_words(&self) -> Option<String> {
        match self.lanterns().len() {
            0 => None,
            1 => Some("Light the lantern, then reach the flag.".to_owned()),
            count => Some(format!("Light all {count} lanterns, then reach the flag.")),
        }
    }
}

/// A ladder looks as if it led both ways, so a bump alone would seem a fault.
fn explain_down(
    input: Res<CurrentInput>,
    level: Single<&Timeline<Nario>, With<Played>>,
    mut notices: MessageWriter<Notice>,
) {
    let is_held: bool = input.key().is_some_and(|press| press.is_repeat);
    if !input.is(Command::Move(Dir::Down)) || is_held || level.ending().is_some() {
        return;
    }
    if level.world.apply(level.state(), Dir::Down) == Err(MoveError::Downward) {
        notices.write(Notice::refusal(format!("{}.", MoveError::Downward)));
    }
}

fn climb_on_click(
    input: Res<CurrentInput>,
    level: Single<(Entity, &Timeline<Nario>, Has<Unaided>), With<Played>>,
    mut moves: MessageWriter<MakeMoves<Nario>>,
    mut notices: MessageWriter<Notice>,
) {
    let (level, timeline, is_unaided) = *level;
    let plan: Option<Vec<Dir>> = input
        .click(Side::Left)
        .and_then(|click| click.place(&*timeline.world))
        .and_then(|place| timeline.world.walk_to(timeline.state(), place));
    let Some(plan) = plan else {
        return;
    };
    let is_upright = |dir: &&Dir| matches!(dir, Dir::Up | Dir::Down);
    let rows: usize = plan.iter().filter(is_upright).count();
    if rows > MOST_ROWS_BY_HAND && is_unaided {
        notices.write(Notice::refusal(format!(
            "{NO_ROUTES} Click one floor at a time."
        )));
        return;
    }
    let mut climb: MakeMoves<Nario> = MakeMoves::walk(level, plan);
    if rows > MOST_ROWS_BY_HAND {
        let finder: Agent = if timeline.world.has_costs() {
            Agent::Ucs
        } else {
            Agent::Bfs
        };
        climb.manner = Manner::Planned(Mover::Agent(finder));
        notices.write(Notice::news(
            "An agent found that way. For stars, click one floor at a time.",
        ));
    }
    moves.write(climb);
}

//! The part of a MUD's map that the player has uncovered, and walking about it by mouse.

use bevy::prelude::*;
use rustc_hash::FxHashSet;

use crate::game::frame::{FrameStep, Settle, Turn};
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::notices::Notice;
use crate::game::scene::{BoardView, ShownLevel, Side, Sketch};
use crate::game::session::drawing::DrawStep;
use crate::game::session::level::{Charted, Exhibit, Found, Outlook, Timeline};
use crate::game::session::moves::{MakeMoves, Manner};
use crate::game::session::news::MoveBlocked;
use crate::game::session::unaided::{NO_ROUTES, Unaided};
use crate::picture::{Area, Sheet, overlay, palette};
use crate::play::Mover;
use crate::search::Place;
use crate::worlds::mud::{Action, console};
use crate::worlds::{Agent, Mud, Puzzle};

/// At fewer points a square, a room's name is too small to be written.
const LEAST_LETTERED_SCALE: f32 = 34.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Turn, stroll_on_click.in_set(TurnStep::Interpret));
    app.add_systems(Settle, (chart, reveal).chain());
    app.add_systems(Update, mark_room_looked_at.in_set(DrawStep::World));
    app.add_systems(
        Update,
        leave_out_words
            .after(FrameStep::AimCameras)
            .before(FrameStep::Draw),
    );
}

/// A map seen from afar is better without scrolls than with empty ones.
fn leave_out_words(mut boards: Query<(&BoardView, &mut Sketch), With<ShownLevel<Mud>>>) {
    for (view, mut sketch) in &mut boards {
        let scale: f32 = view.lens().map_or(0.0, |lens| lens.scale);
        sketch.is_wordless = scale < LEAST_LETTERED_SCALE;
    }
}

/// `None` until the player chooses: then a world without a quest is shown whole.
#[derive(Component, Default)]
pub struct ShowsUnexplored(pub Option<bool>);

impl ShowsUnexplored {
    pub fn is_on(&self, mud: &Mud) -> bool {
        self.0.unwrap_or(!mud.has_goal())
    }
}

/// The rooms visited, those one exit beyond them, and the quest's.
fn chart(level: Single<(&Timeline<Mud>, &mut Charted, &mut Outlook), Changed<Timeline<Mud>>>) {
    let (timeline, mut charted, mut outlook) = level.into_inner();
    let mud: &Mud = &timeline.world;
    let visited: FxHashSet<Place> = timeline.places_behind().collect();
    let ways = visited.iter().flat_map(|&room| mud.graph().ways_from(room));
    charted.0 = ways.map(|way| way.room).chain(mud.quest_room()).collect();
    charted.0.extend(visited);
    outlook.looking_at = None;
}

type Revealing<'a> = (
    &'a Timeline<Mud>,
    &'a Charted,
    &'a ShowsUnexplored,
    Has<Found<Mud>>,
    Has<Exhibit<Mud>>,
);

/// Until the whole map is shown, the camera keeps to what there is to see.
fn reveal(level: Single<(Revealing, &mut Outlook)>) {
    let ((timeline, charted, shows_unexplored, has_searched, has_exhibit), mut outlook) =
        level.into_inner();
    let mud: &Mud = &timeline.world;
    // An agent is given the whole map, so whoever watches it is too.
    outlook.is_revealed = shows_unexplored.is_on(mud) || has_searched || has_exhibit;
    outlook.extent = None;
    if !outlook.is_revealed {
        outlook.looking_at = outlook.looking_at.filter(|room| charted.contains(room));
        let shown: Place = outlook.looking_at.unwrap_or(timeline.state().room);
        let sheet: Sheet = mud.layout().sheet(shown);
        let rooms = charted
            .iter()
            .filter(|&&room| mud.layout().sheet(room) == sheet);
        let visited: FxHashSet<Place> = timeline.places_behind().collect();
        let space = |&room: &Place| {
            if visited.contains(&room) {
                mud.space_with_signs(room)
            } else {
                mud.space_for(room)
            }
        };
        outlook.extent = rooms.map(space).reduce(Area::joined);
    }
}

/// A walk that `is_guided` through the fog is an agent's, and so earns no stars.
pub fn walk(level: Entity, actions: Vec<Action>, is_guided: bool) -> MakeMoves<Mud> {
    let mut walk: MakeMoves<Mud> = MakeMoves::walk(level, actions);
    if is_guided {
        walk.manner = Manner::Planned(Mover::Agent(Agent::Bfs));
    }
    walk
}

fn stroll_on_click(
    input: Res<CurrentInput>,
    level: Single<(Entity, &Timeline<Mud>, &Charted, &Outlook, Has<Unaided>)>,
    mut moves: MessageWriter<MakeMoves<Mud>>,
    mut blocks: MessageWriter<MoveBlocked>,
    mut notices: MessageWriter<Notice>,
) {
    let (level, timeline, charted, outlook, is_unaided) = *level;
    let clicked: Option<Place> = input
        .click(Side::Left)
        .and_then(|click| click.place(&*timeline.world));
    let Some(room) = clicked.filter(|room| outlook.is_revealed || charted.contains(room)) else {
        return;
    };
    let visited: FxHashSet<Place> = timeline.places_behind().collect();
    let mud: &Mud = &timeline.world;
    let is_roaming: bool = outlook.is_revealed && !mud.has_quest() && !is_unaided;
    let is_known = |room: Place| is_roaming || visited.contains(&room);
    let own: Option<Vec<Action>> = mud.stroll(timeline.state(), room, is_known);
    let is_guided: bool = own.is_none();
    match own.or_else(|| mud.stroll(timeline.state(), room, |_| outlook.is_revealed)) {
        Some(_) if is_guided && is_unaided => {
            notices.write(Notice::refusal(NO_ROUTES));
        }
        Some(plan) => {
            notices.write_batch(is_guided.then(|| Notice::news(console::GUIDED)));
            moves.write(walk(level, plan, is_guided));
        }
        None => {
            blocks.write(MoveBlocked {
                level,
                toward: None,
                cause: Some("you know of no open way there".to_owned()),
            });
        }
    }
}

fn mark_room_looked_at(level: Single<(&Timeline<Mud>, &Outlook, &mut Sketch), With<Charted>>) {
    let (timeline, outlook, mut sketch) = level.into_inner();
    if let Some(room) = outlook.looking_at {
        overlay::mark(&mut sketch, &*timeline.world, room, false, palette::WHITE);
    }
}

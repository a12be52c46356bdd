//! Asking before the player gives up a star by something other than a step.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use egui::{Button, Ui};

use crate::game::frame::{Leave, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor};
use crate::game::input::queue::Input;
use crate::game::library::Results;
use crate::game::route::Go;
use crate::game::session::level::{Par, Recorded};
use crate::game::session::moves::{MakeMoves, Manner};
use crate::game::ui::controls::Controls;
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::widgets::{button, main_button, modal, stars, strong};
use crate::library::Progress;
use crate::text::counted;
use crate::worlds::wumpus::{Action, FULL_STARS, Lapse};
use crate::worlds::{LevelKey, Wumpus};

pub fn plugin(app: &mut App) {
    app.init_resource::<Asking>();
    app.add_message::<Switch>();
    app.add_systems(Turn, answer.in_set(Interceptor::Modal));
    app.add_systems(Leave, stop_asking);
    app.add_systems(EguiPrimaryContextPass, show.in_set(Placement::Dialogs));
}

/// Something that shows the player proofs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Flags,
    Odds,
}

/// Asks for an aid to be switched on or off.
#[derive(Message, Clone, Copy)]
pub struct Switch {
    pub aid: Aid,
    pub is_on: bool,
}

/// What was asked for, and is asked for again if the player goes ahead.
pub enum Deed {
    Give(Command),
    Go(Go),
    Play(Entity, Vec<Action>, Manner),
    Switch(Switch),
}

/// A cave whose stars are stored.
#[derive(Clone, Copy)]
pub struct Stake {
    pub key: LevelKey,
    pub par: Option<u32>,
}

impl Stake {
    /// `None` in a playtest.
    pub fn of(key: Option<&Recorded>, par: &Par) -> Option<Self> {
        key.map(|key| Self {
            key: key.0,
            par: par.0,
        })
    }
}

/// Something that costs stars.
pub struct Toll {
    pub lapse: Lapse,
    pub question: &'static str,
    pub deed: Deed,
}

/// The toll that waits for an answer, with its cave and the stars that it would leave.
#[derive(Resource, Default)]
struct Asking(Option<(Toll, LevelKey, u8)>);

/// Lets a deed through, or holds it back and asks.
#[derive(SystemParam)]
pub struct Gate<'w> {
    asking: ResMut<'w, Asking>,
    results: ResMut<'w, Results>,
}

impl Gate<'_> {
    /// Nothing is asked where nothing can be lost: the star is gone already, or is won and kept.
    /// A cave that is still a secret can be lost even where no star can.
    pub fn lets_through(&mut self, stake: Option<Stake>, toll: Toll) -> bool {
        let Some(Stake { key, par }) = stake else {
            return true;
        };
        let progress: Arc<Progress> = self.results.progress(key);
        let left: u8 = progress.logbook.stars_after(toll.lapse);
        let held: u8 = progress.stars(par);
        let is_secret: bool = held == 0 && !progress.logbook.is_spoilt();
        let is_free: bool = left.max(held) >= progress.logbook.stars();
        if is_free && !(is_secret && toll.lapse.spoils()) {
            self.results.note_lapse(key, toll.lapse);
            return true;
        }
        self.asking.0 = Some((toll, key, left));
        false
    }
}

/// Where a deed is sent.
#[derive(SystemParam)]
struct Deeds<'w> {
    go: MessageWriter<'w, Go>,
    moves: MessageWriter<'w, MakeMoves<Wumpus>>,
    switches: MessageWriter<'w, Switch>,
}

fn answer(
    mut input: ResMut<CurrentInput>,
    mut asking: ResMut<Asking>,
    mut results: ResMut<Results>,
    mut deeds: Deeds,
) {
    let command: Option<Command> = input.command();
    // Whoever reaches for a button with the D-pad does not mean to walk.
    if asking.0.is_some() && input.is_from_pad() && command.and_then(Command::direction).is_some() {
        return input.consume();
    }
    let Some((toll, key, _)) = asking.0.take_if(|_| command.is_some()) else {
        return;
    };
    if matches!(command, Some(Command::Confirm | Command::Back)) {
        input.consume();
    }
    if command != Some(Command::Confirm) {
        return;
    }
    results.note_lapse(key, toll.lapse);
    match toll.deed {
        Deed::Give(command) => *input = CurrentInput::new(Input::Button(command), Some(command)),
        Deed::Go(go) => {
            deeds.go.write(go);
        }
        Deed::Play(level, actions, manner) => {
            deeds.moves.write(MakeMoves {
                level,
                actions,
                manner,
            });
        }
        Deed::Switch(switch) => {
            deeds.switches.write(switch);
        }
    }
}

fn stop_asking(mut asking: ResMut<Asking>) {
    asking.0 = None;
}

fn show(asking: Res<Asking>, root: Res<RootUi>, mut controls: Controls) {
    let Some((toll, _, left)) = &asking.0 else {
        return;
    };
    let context: &egui::Context = root.ctx();
    let modal: egui::Modal = modal(context, "toll");
    let shown: egui::ModalResponse<()> = modal.show(context, |ui| {
        ui.set_width(440.0);
        ui.label(strong(toll.question, 22.0));
        ui.label(consequence(toll));
        ui.horizontal(|ui| {
            stars(ui, *left, FULL_STARS, 22.0);
            let most: String = counted((*left).into(), "star", "stars");
            ui.label(format!(
                "This cave could then earn {most} at most, for good."
            ));
        });
        ui.add_space(6.0);
        ui.horizontal(|ui| buttons(ui, &mut controls));
    });
    if shown.backdrop_response.clicked() {
        controls.send(Command::Back);
    }
}

fn consequence(toll: &Toll) -> &'static str {
    match toll.lapse {
        Lapse::Watched if matches!(toll.deed, Deed::Go(_)) => {
            "A race spoils this cave: it ends by showing the gold, the pits and the Wumpus."
        }
        Lapse::SawProof => "Full stars are for doing all the proving yourself.",
        Lapse::Watched => "You would be shown the way.",
        Lapse::SawEditor => "It shows all that is in this cave, and in any other that you open.",
        Lapse::SecondArrow => "You have fired it on a guess already, along another path.",
        Lapse::Died | Lapse::ClimbedOut | Lapse::Gambled => "You would see the whole cave.",
    }
}

fn buttons(ui: &mut Ui, controls: &mut Controls) {
    let keep: Button = button("", &controls.with_key("Keep my stars", Command::Back));
    controls.command_button(ui, keep, "Carry on as before", Command::Back);
    let pay: Button = main_button("", &controls.with_key("Go ahead", Command::Confirm));
    controls.command_button(ui, pay, "Do it all the same", Command::Confirm);
}

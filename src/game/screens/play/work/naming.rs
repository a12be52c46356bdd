//! Typing a name for a try or a solution. Each letter is kept as it is typed.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use crate::game::frame::{Leave, Turn};
use crate::game::input::current::TurnStep;
use crate::game::library::Results;
use crate::game::limits::Limit;
use crate::game::session::level::{Played, Recorded};
use crate::game::session::steer::{Order, Steer};
use crate::game::ui::limited::limited;
use crate::library::Win;
use crate::text::one_line;

pub fn plugin(app: &mut App) {
    app.init_resource::<Naming>();
    app.add_message::<SetNaming>();
    app.add_systems(Turn, apply_name.in_set(TurnStep::Interpret));
    app.add_systems(Leave, stop_naming);
}

/// What a name is for.
#[derive(Clone, PartialEq)]
pub enum Named {
    /// A branch or, for `None`, the line in hand.
    Try(Option<usize>),
    Solution(Win),
}

impl Named {
    fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Solution(one), Self::Solution(other)) => one.is_same_as(other),
            _ => self == other,
        }
    }
}

/// What is being named, and the text in the field.
#[derive(Resource, Default)]
struct Naming(Option<(Named, String)>);

#[derive(Message)]
struct SetNaming(Option<(Named, String)>);

/// Starts naming, and shows the field.
#[derive(SystemParam)]
pub struct Namer<'w> {
    naming: Res<'w, Naming>,
    changes: MessageWriter<'w, SetNaming>,
}

impl Namer<'_> {
    pub fn begin(&mut self, named: Named, name: &str) {
        self.changes
            .write(SetNaming(Some((named, name.to_owned()))));
    }

    /// The field, if this is what is being named.
    pub fn show(&mut self, ui: &mut Ui, named: &Named) {
        let Some((_, name)) = self.naming.0.as_ref().filter(|(it, _)| it.is(named)) else {
            return;
        };
        let mut text: String = name.clone();
        let field: egui::TextEdit = egui::TextEdit::singleline(&mut text)
            .hint_text("Type a name, then Enter")
            .margin(6)
            .desired_width(f32::INFINITY);
        let response: egui::Response = limited(ui, "name".into(), Limit::PLAN_NAME, name, field);
        if response.changed() {
            self.begin(named.clone(), &text);
        }
        if response.lost_focus() {
            self.changes.write(SetNaming(None));
        } else if !response.has_focus() {
            response.request_focus();
        }
    }
}

/// An empty name changes nothing, since a name may be all that keeps a solution in the list.
fn apply_name(
    mut changes: MessageReader<SetNaming>,
    level: Single<(Entity, Option<&Recorded>), With<Played>>,
    mut naming: ResMut<Naming>,
    mut results: ResMut<Results>,
    mut orders: MessageWriter<Steer>,
) {
    let (level, key) = *level;
    for SetNaming(change) in changes.read() {
        naming.0.clone_from(change);
        let Some((named, text)) = change else {
            continue;
        };
        let name: String = one_line(text);
        match (named, key) {
            _ if name.is_empty() => {}
            (Named::Try(branch), _) => {
                orders.write(Steer(level, Order::NameBranch(*branch, name)));
            }
            (Named::Solution(win), Some(key)) => results.record_win(
                key.0,
                Win {
                    name,
                    ..win.clone()
                },
            ),
            (Named::Solution(_), None) => {}
        }
    }
}

fn stop_naming(mut naming: ResMut<Naming>) {
    naming.0 = None;
}

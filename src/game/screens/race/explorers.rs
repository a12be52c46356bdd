//! A race in a cave: each explorer plays in its own fog, a move each at a time, and they are
//! compared by what they know, what they risk and what they score.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Color32, Panel, Pos2, Rect, Ui, UiBuilder};

use super::clock::{MoveLanes, RaceClock, SteerRace};
use super::lanes::{ChangeLanes, Course, Lane};
use super::results::{marked_if_changed, row};
use super::tracks::GAP;
use crate::game::frame::{FrameStep, Settle};
use crate::game::library::Results;
use crate::game::scene::{BoardLayout, Sketch};
use crate::game::session::drawing::DrawStep;
use crate::game::session::level::{ChosenAgent, Found, Timeline};
use crate::game::session::run::{FileChanged, Trouble};
use crate::game::ui::chooser::Chooser;
use crate::game::ui::controls::Controls;
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::theme::{DANGER, PANEL, PLAYER, QUIET, SUCCESS, TEXT};
use crate::game::ui::transport;
use crate::game::ui::widgets::{icon, panel_frame, quiet, symbol_and_text};
use crate::game::worlds::wumpus::briefed::Briefed;
use crate::game::worlds::wumpus::decision::emblem;
use crate::library::Win;
use crate::play::Pace;
use crate::text::sentence;
use crate::worlds::wumpus::Account;
use crate::worlds::{Ending, Outcome, Tally, Wumpus};

/// In moves a second.
pub const PACE: Pace = Some(3);
pub const ABOUT: &str = "Each explorer enters the same cave alone, and knows only what it has felt \
    there. They keep in step, a move each at a time. The table compares what they have proved, the \
    risks that they have taken and their scores. One cave proves little about a gambler: the \
    Tournament plays a thousand.";

const HEAD_HEIGHT: f32 = 112.0;
const HEADINGS: [&str; 9] = [
    "Explorer",
    "Moves",
    "Visited",
    "Proved safe",
    "Proved deadly",
    "Risks taken",
    "Arrow",
    "Score",
    "Outcome",
];

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, keep_accounts);
    app.add_systems(
        Update,
        (
            move_explorers.in_set(FrameStep::PlayPlans).after(MoveLanes),
            draw_rulers.in_set(DrawStep::World),
        ),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (
            show_table.in_set(Placement::Bottom),
            show_lanes.in_set(Placement::Centre),
        ),
    );
}

/// How a lane stands at the start, and after each of its moves.
#[derive(Component)]
struct Accounts(Vec<Account>);

impl Accounts {
    fn at(&self, clock: &RaceClock) -> Option<&Account> {
        let has_moves: bool = self.0.len() > 1;
        let now: Option<&Account> = self.0.get(clock.step() as usize).or(self.0.last());
        now.filter(|_| has_moves)
    }
}

type NewlyFound = (With<Lane>, Added<Found<Wumpus>>);

fn keep_accounts(
    lanes: Query<(Entity, &Timeline<Wumpus>, &Found<Wumpus>), NewlyFound>,
    mut commands: Commands,
) {
    for (lane, timeline, found) in &lanes {
        let plan = found.report.plan.iter().copied();
        let accounts: Accounts = Accounts(Account::along(&timeline.world, plan));
        commands.entity(lane).try_insert(accounts);
    }
}

fn move_explorers(clock: Single<&RaceClock>, mut lanes: Query<&mut Timeline<Wumpus>, With<Lane>>) {
    for mut timeline in &mut lanes {
        // Climbing out lifts the fog, so whoever is home first waits at the ladder for the rest.
        let waits: bool = timeline.line().ending != Some(Ending::Died) && !clock.is_finished();
        let last: usize = timeline.timeline().len().saturating_sub(waits.into());
        let cursor: usize = last.min(clock.step() as usize);
        if timeline.cursor() != cursor {
            timeline.seek(cursor);
        }
    }
}

fn draw_rulers(mut lanes: Query<(&Timeline<Wumpus>, &mut Sketch), With<Lane>>) {
    for (timeline, mut sketch) in &mut lanes {
        timeline.state().knowledge.draw_rulers(&mut sketch);
    }
}

/// A lane, to be looked at.
#[derive(QueryData)]
struct Runner {
    entity: Entity,
    place: &'static Lane,
    chosen: &'static ChosenAgent,
    accounts: Option<&'static Accounts>,
    briefed: Option<&'static Briefed>,
    found: Option<&'static Found<Wumpus>>,
    trouble: Option<&'static Trouble>,
    is_changed: Has<FileChanged>,
}

/// From the left.
fn in_order<'a, 's>(lanes: &'a Query<'_, 's, Runner>) -> Vec<RunnerItem<'a, 's>> {
    let mut lanes: Vec<RunnerItem> = lanes.iter().collect();
    lanes.sort_by_key(|lane| *lane.place);
    lanes
}

fn show_lanes(
    mut ui: ResMut<RootUi>,
    course: Single<&Course<Wumpus>>,
    lanes: Query<Runner>,
    mut chooser: Chooser,
    mut boards: BoardLayout,
    mut changes: MessageWriter<ChangeLanes>,
) {
    let lanes: Vec<RunnerItem> = in_order(&lanes);
    let room: Rect = ui.available_rect_before_wrap();
    let pitch: f32 = (room.width() + GAP) / lanes.len() as f32;
    for (index, lane) in lanes.iter().enumerate() {
        let corner: Pos2 = room.min + egui::vec2(pitch * index as f32, 0.0);
        let track: Rect = Rect::from_min_size(corner, egui::vec2(pitch - GAP, room.height()));
        let (head, scene) = track.split_top_bottom_at_y(track.top() + HEAD_HEIGHT);
        ui.painter().rect_filled(head, 0, PANEL);
        let inside: UiBuilder = UiBuilder::new().max_rect(head.shrink2(egui::vec2(12.0, 8.0)));
        let mut head_ui: Ui = ui.new_child(inside);
        head_ui.set_clip_rect(head);
        if let Some(choice) = chooser.show(&mut head_ui, lane.entity, &*course.world, lane.chosen) {
            changes.write(ChangeLanes::Choose(lane.entity, choice));
        }
        if let Some(briefed) = lane.briefed {
            let (symbol, colour) = emblem(briefed);
            symbol_and_text(&mut head_ui, symbol, &briefed.sentence, colour);
        } else if let Some(Trouble(cause)) = lane.trouble {
            symbol_and_text(&mut head_ui, icon::WARNING, &sentence(cause), DANGER);
        } else if let Some(Outcome::GaveUp(stop)) = lane.found.map(|it| it.report.status) {
            head_ui.label(quiet(format!("No result: {}.", stop.describe())));
        } else if lane.found.is_some() && lane.chosen.program().is_some() {
            head_ui.label(quiet("Your program. Its reasons are its own."));
        } else {
            head_ui.label(quiet("Getting ready…"));
        }
        boards.show(&mut ui, lane.entity, scene);
    }
}

fn show_table(
    mut ui: ResMut<RootUi>,
    race: Single<(&RaceClock, &Course<Wumpus>)>,
    lanes: Query<Runner>,
    results: Res<Results>,
    mut controls: Controls,
    mut orders: MessageWriter<SteerRace>,
) {
    let (clock, course) = *race;
    let lanes: Vec<RunnerItem> = in_order(&lanes);
    let panel: Panel = Panel::bottom("race")
        .resizable(false)
        .exact_size(112.0 + 23.0 * lanes.len() as f32)
        .frame(panel_frame());
    panel.show(&mut ui, |ui| {
        ui.horizontal(|ui| {
            orders.write_batch(transport::search_row(ui, &mut controls, clock).map(SteerRace));
        });
        ui.spacing_mut().interact_size.y = 0.0;
        let grid: egui::Grid = egui::Grid::new("explorers")
            .striped(true)
            .min_col_width(ui.available_width() / 15.0)
            .spacing([22.0, 5.0]);
        grid.show(ui, |ui| {
            row(ui, &HEADINGS, QUIET);
            for lane in &lanes {
                let account: Option<&Account> = lane.accounts.and_then(|it| it.at(clock));
                let moves: usize = lane.accounts.map_or(0, |it| it.0.len() - 1);
                let has_stopped: bool = lane.trouble.is_some() && moves <= clock.step() as usize;
                let moves: usize = moves.min(clock.step() as usize);
                let title: String = marked_if_changed(lane.chosen.agent_title(), lane.is_changed);
                lane_row(ui, title, moves, account, has_stopped);
            }
            best_row(ui, results.progress(course.key).best_by_hand());
        });
    });
}

fn lane_row(
    ui: &mut Ui,
    title: String,
    moves: usize,
    account: Option<&Account>,
    has_stopped: bool,
) {
    let Some(account) = account else {
        return row(ui, &[title], QUIET);
    };
    let outcome: &str = if has_stopped {
        "did not finish"
    } else {
        account.outcome_in_words()
    };
    let cells: [String; 9] = [
        title,
        moves.to_string(),
        account.state.knowledge.visited.len().to_string(),
        account.safe.to_string(),
        account.deadly.to_string(),
        account.risks_in_words(),
        account.arrow_in_words().to_owned(),
        account.state.score.to_string(),
        outcome.to_owned(),
    ];
    let colour: Color32 = match account.state.ending {
        Some(Ending::Won) => SUCCESS,
        Some(Ending::Died) => DANGER,
        Some(Ending::Left) | None => TEXT,
    };
    row(ui, &cells, colour);
}

fn best_row(ui: &mut Ui, best: Option<&Win>) {
    let Some((moves, Some(Tally::Score(score)))) = best.map(|best| (best.moves, best.tally)) else {
        return row(ui, &["Your best", "not yet"], PLAYER);
    };
    let moves: String = moves.to_string();
    let score: String = score.to_string();
    let cells: [&str; 8] = ["Your best", &moves, "", "", "", "", "", &score];
    row(ui, &cells, PLAYER);
}

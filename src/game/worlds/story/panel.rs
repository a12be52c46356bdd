//! The story's parts of the side panel.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::telling::{Abridge, Chaptered, story_of};
use super::{chapter_list, closing, step, whole};
use crate::game::session::drawing::{Watched, WatchedItem};
use crate::game::session::steer::Order;
use crate::game::ui::agent::verdict;
use crate::game::ui::theme::EXPLORED;
use crate::game::ui::widgets::{banner, duration, figures, icon, quiet, switch};
use crate::play::Finding;
use crate::text::thousands;
use crate::worlds::Sokoban;
use crate::worlds::sokoban::story::{Chapters, Story};

const ABOUT_COUNTS: &str = "A step is a new position in the one run that is replayed. A try is a move \
    taken from a queue, or a step of planning, by any strategy: many lead to a position that is lost or \
    was seen before.";

/// Each part shows nothing unless the played level's last search was the strong solver's.
#[derive(SystemParam)]
pub struct StoryPanel<'w, 's> {
    levels: Query<'w, 's, (Watched<Sokoban>, &'static Chaptered)>,
    wishes: MessageWriter<'w, Abridge>,
}

/// A level with a story.
struct Told<'a> {
    level: WatchedItem<'a, 'a, Sokoban>,
    found: &'a Finding<Sokoban>,
    story: &'a Story,
    chaptered: &'a Chaptered,
}

impl StoryPanel<'_, '_> {
    fn told(&self) -> Option<Told<'_>> {
        let (level, chaptered) = self.levels.single().ok()?;
        let found: &Finding<Sokoban> = level.found?;
        Some(Told {
            story: story_of(found)?,
            level,
            found,
            chaptered,
        })
    }

    pub fn has_story(&self) -> bool {
        self.told().is_some()
    }

    /// The search while it is replayed, and then the plan.
    pub fn show_findings(&mut self, ui: &mut Ui) -> Option<Order> {
        let told: Told = self.told()?;
        if told.level.is_replaying() {
            told.show_search(ui);
            return None;
        }
        let (symbol, text, colour) = verdict(told.found, told.level.timeline);
        banner(ui, symbol, &text, colour);
        let Some(chapters) = &told.chaptered.chapters else {
            told.show_counts(ui);
            return None;
        };
        let (order, wish) = told.show_plan(ui, chapters);
        self.wishes.write_batch(wish);
        order
    }

    pub fn show_step(&self, ui: &mut Ui) {
        if let Some(Told {
            level,
            found,
            story,
            ..
        }) = self.told()
        {
            step::show(
                ui,
                &level.timeline.world,
                story,
                &found.trace,
                level.replay.step(),
            );
        }
    }

    pub fn show_whole(&self, ui: &mut Ui) {
        if let Some(told) = self.told() {
            let Told { level, story, .. } = &told;
            whole::show(ui, &level.timeline.world, story, level.replay.step());
            told.show_counts(ui);
            ui.label(quiet(ABOUT_COUNTS));
        }
    }
}

impl Told<'_> {
    fn show_search(&self, ui: &mut Ui) {
        let Self { level, story, .. } = self;
        let text: String = format!("Replaying {}.", story.replayed());
        banner(ui, icon::MAGNIFYING_GLASS, &text, EXPLORED);
        self.show_counts(ui);
        closing::show(ui, &level.timeline.world, story, level.replay.step());
        if !story.run.order.is_empty() {
            ui.label(quiet(
                "The numbers are its packing order, and a P is where that parks a box.",
            ));
        }
    }

    fn show_counts(&self, ui: &mut Ui) {
        let shown: [(&str, String); 3] = [
            ("Run's steps", thousands(self.found.trace.steps())),
            ("All tries", thousands(self.found.report.expanded)),
            ("Time", duration(self.found.report.time)),
        ];
        ui.scope(|ui| figures(ui, &shown))
            .response
            .on_hover_text(ABOUT_COUNTS);
        if self.story.run.is_cut_short || self.found.trace.is_sampled() {
            ui.label(quiet("The run was too long to keep whole."));
        }
    }

    fn show_plan(&self, ui: &mut Ui, chapters: &Chapters) -> (Option<Order>, Option<Abridge>) {
        let Self {
            level,
            found,
            chaptered,
            ..
        } = self;
        let made: Option<usize> = level.timeline.cursor().checked_sub(found.from);
        let clicked: Option<usize> = chapter_list::show(ui, &level.timeline.world, chapters, made);
        let mut is_abridged: bool = !chaptered.is_in_full;
        let is_switched: bool = chaptered.short_pace.is_some()
            && switch(ui, &mut is_abridged, "Play it in half a minute").changed();
        ui.label(quiet(chapter_list::about_numbers(chapters)));
        self.show_counts(ui);
        (
            clicked.map(|moves| Order::Seek(found.from + moves)),
            is_switched.then_some(Abridge(is_abridged)),
        )
    }
}

//! The play screen's layout, and what is drawn on its board.

use bevy_egui::egui::{self, Align2, Panel, Ui};

use super::Play;

use crate::game::keys::Command;
use crate::game::panels::{agent, banners, inspector, timeline};
use crate::game::shell::Shell;
use crate::game::widgets::{
    button, give, icon, panel_frame, quiet, side_panel, strong, switch, top_bar,
};
use crate::game::worlds::Playable;
use crate::library::Settings;
use crate::picture::{Layer, Picture, View, overlay, palette};
use crate::play::{Advice, Mover, Phase};
use crate::worlds::{Tally, counts};

impl<W: Playable> Play<W> {
    pub(super) fn lay_out(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.top_bar(ui, shell);
        side_panel(Panel::right("agent"), 304.0, ui, |ui| self.side(ui, shell));
        let own = W::COMMANDS
            .iter()
            .map(|&(command, word)| format!("  ·  {} {word}", shell.key(command)));
        let keys = own.fold("Arrows move".to_owned(), |keys, more| keys + &more);
        Panel::bottom("timeline")
            .resizable(false)
            .exact_size(82.0)
            .frame(panel_frame())
            .show(ui, |ui| timeline::show(ui, shell, &mut self.session, &keys));
        let onward = match self.origin.id {
            None => "Back to the editor",
            _ if self.session.attempt().ending().is_some() && self.origin.has_next() => {
                "Next level"
            }
            _ => "All levels",
        };
        banners::ending(
            ui,
            shell,
            self.session.attempt(),
            self.par,
            self.finale,
            onward,
            |ui, shell| {
                give(
                    ui,
                    shell,
                    button(icon::ARROW_COUNTER_CLOCKWISE, ""),
                    "Play again",
                    Command::Restart,
                );
                give(
                    ui,
                    shell,
                    button(icon::FILM_STRIP, ""),
                    "Save as a GIF",
                    Command::Film,
                );
                if W::IS_OPEN {
                    let improve = button(
                        icon::MAGIC_WAND,
                        if self.improving.is_some() {
                            "Improving…"
                        } else {
                            "Improve"
                        },
                    );
                    give(
                        ui,
                        shell,
                        improve,
                        "Look for a shorter solution near this one",
                        Command::Improve,
                    );
                }
            },
        );
        W::panels(&mut self.kit, &mut self.session, ui, shell);
        banners::note(ui, &self.origin.entry().note, |ui| {
            if self.origin.entry().agents.len() > 1 {
                let race = button(
                    icon::FLAG_CHECKERED,
                    &format!("Race them ({})", shell.key(Command::Race)),
                );
                give(
                    ui,
                    shell,
                    race,
                    "Race this level's agents side by side",
                    Command::Race,
                );
            }
        });
        self.show_board(ui, shell);
    }

    fn top_bar(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let origin = self.origin.clone();
        let (pack, is_playtest) = (&origin.pack, origin.id.is_none());
        let credit = Some(pack.author_of(origin.entry()))
            .filter(|author| !author.is_empty())
            .map(|author| format!(" · {author}"));
        let place = match pack.entries.len() {
            _ if is_playtest => "Playtest".to_owned(),
            1 => W::KIND.name().to_owned(),
            count => format!("{} {} of {count}", pack.title, origin.index + 1),
        };
        top_bar(
            ui,
            shell,
            if is_playtest { "Editor" } else { "Levels" },
            [
                &origin.entry().title,
                &(place + &credit.unwrap_or_default()),
            ],
            |ui, shell| {
                egui::containers::menu::MenuButton::from_button(button(
                    icon::DOTS_THREE_OUTLINE,
                    "",
                ))
                .ui(ui, |ui| self.menu(ui, shell));
                give(
                    ui,
                    shell,
                    button(icon::PENCIL_SIMPLE, "Edit"),
                    "Edit this level",
                    Command::Edit,
                );
                give(
                    ui,
                    shell,
                    button(icon::ARROW_COUNTER_CLOCKWISE, "Restart"),
                    "Restart; undo takes it back",
                    Command::Restart,
                );
                let attempt = self.session.attempt();
                let tally = attempt
                    .world
                    .tally(attempt.state())
                    .map(|tally| match tally {
                        Tally::Pushes(pushes) => ("Pushes", i64::from(pushes)),
                        Tally::Score(score) => ("Score", score.into()),
                    });
                for (name, value) in [
                    self.par.map(|par| ("Par", par.into())),
                    tally,
                    Some(("Moves", attempt.cursor() as i64)),
                ]
                .into_iter()
                .flatten()
                {
                    ui.add_space(8.0);
                    ui.label(strong(value.to_string(), 19.0));
                    ui.label(quiet(name));
                }
            },
        );
    }

    fn menu(&mut self, ui: &mut Ui, shell: &mut Shell) {
        for (words, command) in [
            ("Previous level", Command::PreviousLevel),
            ("Next level", Command::NextLevel),
            ("Where did I go wrong?", Command::FindMistake),
            ("Copy the level", Command::Copy),
            ("Copy the moves", Command::CopyPlan),
            ("Paste a level or moves", Command::Paste),
            ("Save the moves as a GIF", Command::Film),
        ] {
            if (W::IS_OPEN || command != Command::FindMistake)
                && ui
                    .add(egui::Button::new(words).shortcut_text(shell.key(command)))
                    .clicked()
            {
                shell.commands.push(command);
            }
        }
        let progress = shell.store.progress(self.key).clone();
        let bests = [
            ("your best", progress.by_hand),
            ("the agents' best", progress.with_help),
        ]
        .into_iter();
        let bests = bests.filter_map(|(whose, win)| {
            win.map(|win| {
                (
                    format!("Watch {whose}: {}", counts(win.moves, win.tally)),
                    win.plan,
                )
            })
        });
        let saved = self.origin.entry().solutions.iter().take(8).map(|plan| {
            (
                format!(
                    "Watch a saved solution: {}",
                    counts(W::read_plan(plan).map_or(0, |moves| moves.len()), None)
                ),
                plan.clone(),
            )
        });
        for (words, plan) in bests.chain(saved).collect::<Vec<_>>() {
            if ui.button(words).clicked() {
                self.watch(&plan, shell);
            }
        }
    }

    fn side(&mut self, ui: &mut Ui, shell: &mut Shell) {
        ui.horizontal(|ui| {
            ui.selectable_value(&mut self.is_inspecting, false, strong("Agent", 15.0));
            ui.selectable_value(
                &mut self.is_inspecting,
                true,
                strong("Inspect the search", 15.0),
            );
        });
        if self.is_inspecting {
            return self.inspect(ui, shell);
        }
        agent::controls(ui, &mut self.session, shell);
        agent::findings(ui, &self.session);
        ui.separator();
        W::section(&mut self.kit, &mut self.session, ui, shell);
        let settings = shell.settings();
        switch(ui, &mut settings.shows_plan, "Plan");
        if W::IS_OPEN {
            switch(ui, &mut settings.shows_search, "Explored and frontier");
            switch(ui, &mut settings.shows_estimates, "Heuristic values")
                .on_hover_text("h, the guess at the moves left, for each place.");
            if settings.shows_estimates && !self.session.choice.heuristic.never_overestimates() {
                ui.label(quiet("A red 7>5 is a guess of 7 where 5 moves would do."));
            }
            switch(ui, &mut settings.shows_dead_squares, "Dead ends")
                .on_hover_text("Places from which the goal can never be reached.");
        }
    }

    fn inspect(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if self.session.finding.is_none() {
            ui.label(quiet(
                "Hand over to an agent, and its search can be stepped through here, one node at a time.",
            ));
            return give(
                ui,
                shell,
                button(icon::ROBOT, "Hand over"),
                "Start a search",
                Command::HandOver,
            );
        }
        if ui
            .add(
                button(icon::REWIND, "Step through from the start")
                    .min_size([ui.available_width(), 32.0].into()),
            )
            .clicked()
        {
            self.session.revisit_search(1);
        }
        if let Some(found) = &self.session.finding {
            inspector::show(
                ui,
                &**self.session.world(),
                found,
                self.session.replay.step(),
            );
            ui.separator();
            agent::legend(ui, &self.session);
        }
    }

    fn show_board(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (rect, world, settings) = (
            ui.available_rect_before_wrap(),
            self.session.world().clone(),
            shell.store.settings.clone(),
        );
        let step = self.session.replay.step();
        // Stepping slowly through a search, the camera goes where the search does.
        let is_stepping = self.session.phase() == Phase::Replaying
            && (!self.session.replay.is_running || self.session.replay.pace.is_some());
        let current = self
            .session
            .finding
            .as_ref()
            .filter(|_| is_stepping)
            .and_then(|found| Some(found.trace.record(found.trace.current(step)?).glimpse.place));
        let focus = current.unwrap_or_else(|| world.glimpse(self.session.attempt().state()).place);
        let framing = W::framing(&self.kit, &self.session, focus);
        let mut board = std::mem::take(&mut self.board);
        let pointer = board.show(ui, shell, rect, &framing, |picture| {
            self.draw(picture, &settings)
        });
        self.board = board;
        W::point(&mut self.kit, &mut self.session, &pointer, shell);
        shell.is_busy |= pointer.response.clicked() || pointer.response.secondary_clicked();
        let pointed_at = self
            .session
            .finding
            .as_ref()
            .filter(|_| settings.shows_search && W::IS_OPEN)
            .zip(pointer.place(&*world));
        if let Some(about) = pointed_at
            .and_then(|(found, place)| inspector::about_place(&*world, found, step, place))
        {
            pointer.response.on_hover_text_at_pointer(about);
        }
        // The coach's words keep clear of what they are about.
        let subject = self
            .coach
            .subject()
            .map_or(framing.focus, |place| world.centre(place));
        let edge = if self.board.is_near_bottom(subject) {
            Align2::CENTER_TOP
        } else {
            Align2::CENTER_BOTTOM
        };
        banners::coach(
            ui,
            shell,
            (rect, edge),
            &self.coach,
            self.session.attempt().cursor(),
        );
    }

    fn draw(&self, picture: &mut Picture, settings: &Settings) {
        let (session, attempt, world) = (
            &self.session,
            self.session.attempt(),
            &**self.session.world(),
        );
        let (is_replaying, step) = (session.phase() == Phase::Replaying, session.replay.step());
        world.draw(
            &View {
                attempt: Some(attempt),
                is_revealed: W::is_revealed(&self.kit, session, settings),
            },
            picture,
        );
        if let Some(found) = session.finding.as_ref().filter(|_| {
            is_replaying || (settings.shows_search && W::IS_OPEN && attempt.ending().is_none())
        }) {
            overlay::spread(picture, world, &found.trace, step);
            if is_replaying {
                overlay::current_node(picture, world, &found.trace, step);
            }
        }
        if let Some((_, best)) = session.search().and_then(|budget| budget.best()) {
            overlay::ghost(picture, world, &best);
        }
        if settings.shows_plan
            && !is_replaying
            && attempt
                .ahead()
                .first()
                .is_some_and(|next| next.mover != Mover::Hand)
        {
            overlay::plan(picture, attempt);
        }
        if let Some((_, survey)) = self
            .survey
            .as_ref()
            .filter(|_| settings.shows_dead_squares || settings.shows_estimates)
        {
            for place in world
                .places_in(picture)
                .into_iter()
                .filter(|&place| W::is_charted(&self.kit, session, place))
            {
                if settings.shows_dead_squares {
                    overlay::dead_end(picture, world, survey, place);
                }
                if settings.shows_estimates {
                    overlay::estimate(picture, world, survey, place);
                }
            }
        }
        if let Some(Advice::Hint(_, places)) = &self.coach.advice {
            overlay::path(picture, world, places.iter().copied(), palette::AGENT);
            places.last().into_iter().for_each(|&place| {
                overlay::mark(picture, world, place, false, palette::AGENT).layer = Layer::Actors
            });
        }
        if let Some(warning) = &self.coach.warning {
            overlay::faults(picture, world, &warning.places);
        }
        W::overlay(&self.kit, session, picture, settings);
    }
}

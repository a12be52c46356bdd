//! Playing one level: what the keys do, and what is recorded. `play/view.rs` lays it out.

mod solutions;
mod view;

use std::sync::Arc;

use bevy_egui::egui::Ui;

use super::{Origin, race};
use crate::game::board::Board;
use crate::game::keys::{Command, Press};
use crate::game::panels::guide::{Guide, SEARCH};
use crate::game::panels::timeline;
use crate::game::shell::{Go, Screen, Shell};
use crate::game::sound::Sound;
use crate::game::worlds::Playable;
use crate::library::{self, Bookmark, Entry, PackId, SPEEDS, Scoreboard, Stars, Win};
use crate::play::{Advice, Attempt, Coach, Job, Mover, Phase, SavedAttempt, Session};
use crate::search::Budget;
use crate::worlds::grid::Dir;
use crate::worlds::{Agent, Choice, Ending, Heuristic, LevelKey, Survey};

/// Moves that come faster than this are saved together.
const SAVE_SECONDS: f32 = 0.25;

pub struct Play<W: Playable> {
    origin: Origin,
    key: LevelKey,
    par: Option<u32>,
    session: Session<W>,
    kit: W::Kit,
    coach: Coach,
    board: Board,
    /// The session's revision when it was last attended to.
    settled: Option<u64>,
    /// How long the attempt has had changes that are not saved.
    unsaved_for: Option<f32>,
    /// The attempt as it was when last saved or opened. Merely looking at a level saves nothing.
    saved: SavedAttempt,
    survey: Option<(Heuristic, Survey)>,
    surveying: Option<Job<(Heuristic, Survey)>>,
    improving: Option<Job<Vec<W::Action>>>,
    /// The cursor when the last sound was chosen.
    heard: usize,
    is_inspecting: bool,
    /// The pack's stars, if the win on the screen was the one that completed it.
    finale: Option<Stars>,
}

impl<W: Playable> Play<W> {
    pub fn new(origin: Origin, world: Arc<W>, shell: &mut Shell) -> Self {
        let (key, entry) = (LevelKey::of(&*world), origin.entry());
        let saved = origin
            .id
            .as_ref()
            .and_then(|_| shell.store.progress(key).attempt.clone())
            .unwrap_or_default();
        let remembered = shell.store.settings.agents.get(&W::KIND.to_string());
        let choice = entry
            .agents
            .iter()
            .chain(remembered)
            .copied()
            .find(|choice| choice.suits(&*world));
        // A par is for the level as its pack has it, not for another route through the same rooms.
        let par = entry
            .par()
            .filter(|_| entry.level.as_ref() == Ok(&world.clone().into_level()));
        let session = Session::new(
            Attempt::restore(world, &saved),
            choice.unwrap_or(Choice::of::<W>(Agent::Auto)),
        );
        if let Some(PackId::Endless(recipe)) = origin.id {
            shell.settings().reach_endless_level(recipe);
        }
        let heard = session.attempt().cursor();
        let (kit, coach, board, settled, unsaved_for, survey, surveying) = Default::default();
        Self {
            origin,
            key,
            par,
            session,
            kit,
            coach,
            board,
            settled,
            unsaved_for,
            saved,
            survey,
            surveying,
            improving: None,
            heard,
            is_inspecting: false,
            finale: None,
        }
    }

    /// At the level's start, with any earlier attempt an undo away.
    #[must_use]
    pub fn started_afresh(mut self, agent: Option<Agent>) -> Self {
        self.session.scrub(Attempt::restart);
        self.saved = SavedAttempt::default();
        if let Some(agent) = agent {
            self.session.choice = Choice::of::<W>(agent);
            self.session.hand_over();
        }
        self
    }

    /// Attends to whatever has changed: the panels, the coach, a win, the saved attempt.
    fn settle(&mut self, shell: &mut Shell) {
        let before = self.settled.replace(self.session.revision());
        if before == self.settled {
            return;
        }
        let is_by_hand = matches!(self.session.phase(), Phase::Hand | Phase::Walking)
            && !self.session.has_plan();
        W::follow(&mut self.kit, &self.session);
        match self.session.phase() {
            Phase::Searching | Phase::Replaying if !self.session.has_plan() => {
                self.coach.stand_by()
            }
            _ => self.coach.follow(
                self.session.attempt(),
                is_by_hand && shell.store.settings.warns_when_lost,
            ),
        }
        self.board.motion.stir();
        self.improving = None;
        if std::mem::replace(&mut self.heard, self.session.attempt().cursor()) < self.heard {
            shell.sound = Some(sound_of_last_move(self.session.attempt()));
        }
        self.unsaved_for = self.unsaved_for.or(before.map(|_| 0.0));
        shell.is_busy = true;
        if self.session.take_win() {
            let win = Win::of(self.session.attempt());
            let line = format!(
                "solved \"{}\" in {} moves by {}",
                self.origin.entry().title,
                win.moves,
                win.mover
            );
            let is_first = win.mover == Mover::Hand && shell.store.progress(self.key).stars == 0;
            if self.origin.id.is_some() {
                shell.store.record_win(self.key, win, self.par);
            }
            self.finale = (is_first && self.origin.pack.entries.len() > 1)
                .then(|| Scoreboard::of(&self.origin.pack).stars(&mut shell.store))
                .flatten()
                .filter(|stars| stars.is_complete);
            shell.log.push(line);
            self.board.motion.celebrate();
        }
    }

    fn make_moves(&mut self, command: Command, shell: &mut Shell) -> bool {
        if self.session.phase() == Phase::Walking {
            self.session.take_control();
        }
        let moves = self
            .session
            .world()
            .moves_for(self.session.attempt().state(), command);
        for &action in &moves {
            let (world, before) = (
                self.session.world().clone(),
                self.session.attempt().state().clone(),
            );
            if world.ending(&before).is_some() {
                break;
            }
            let played = self
                .session
                .play(action)
                .map_err(|why| W::refused(&mut self.kit, &why.to_string()));
            let is_stuck = played.is_err()
                || (moves.last() == Some(&action)
                    && world.glimpse(&before) == world.glimpse(self.session.attempt().state()));
            if let (true, Command::Move(dir)) = (is_stuck, command) {
                self.board.motion.bump(dir.into());
                shell.sound = Some(Sound::Bump);
            }
        }
        !moves.is_empty()
    }

    /// While a search is being replayed, the timeline's keys work on it.
    fn steer_replay(&mut self, command: Command) -> bool {
        let is_replaying = self.session.phase() == Phase::Replaying;
        if is_replaying && command == Command::Last {
            self.session.after_replay();
            return true;
        }
        is_replaying && timeline::steer(&mut self.session.replay, command)
    }

    fn go_to_neighbour(&self, is_after: bool, shell: &mut Shell) -> bool {
        let next = self
            .origin
            .neighbour(is_after)
            .and_then(|origin| super::play(origin, shell));
        next.map(|next| shell.go(Go::Instead(next))).is_some()
    }

    fn keep_surveying(&mut self, shell: &mut Shell) {
        self.survey = Job::collect(&mut self.surveying).or(self.survey.take());
        let (settings, heuristic) = (&shell.store.settings, self.session.choice.heuristic);
        let is_stale = self
            .survey
            .as_ref()
            .is_none_or(|(surveyed, _)| *surveyed != heuristic);
        if (settings.shows_estimates || settings.shows_dead_squares)
            && is_stale
            && self.surveying.is_none()
        {
            let world = self.session.world().clone();
            self.surveying = Some(Job::start(Budget::seconds(60), move |_| {
                (heuristic, world.survey(heuristic))
            }));
        }
    }
}

fn sound_of_last_move<W: Playable>(attempt: &Attempt<W>) -> Sound {
    let [before, after] = [attempt.cursor() - 1, attempt.cursor()]
        .map(|moves| attempt.world.glimpse(attempt.state_at(moves)));
    match attempt.ending() {
        Some(Ending::Won) => Sound::Win,
        Some(_) => Sound::Loss,
        None if before.place != after.place && before.pieces == after.pieces => Sound::Step,
        None => Sound::Deed,
    }
}

impl<W: Playable> Screen for Play<W> {
    fn guide(&self) -> Guide {
        use Command::*;
        let camera = (
            "Looking round",
            "The wheel zooms, and a middle or right drag pans. WASD moves too.",
        );
        Guide::new(
            W::NAME,
            [
                ("How to play", W::RULES),
                ("By mouse", W::MOUSE),
                camera,
                SEARCH,
            ],
        )
        .keys([Dir::Up, Dir::Down, Dir::Left, Dir::Right].map(Move))
        .keys(
            W::COMMANDS
                .iter()
                .map(|own| own.0)
                .filter(|&own| own != Confirm),
        )
        .keys([Undo, Redo, Restart, Hint])
        .keys(W::IS_OPEN.then_some(FindMistake))
        .keys([
            HandOver,
            Race,
            StepBack,
            StepOn,
            First,
            Last,
            Slower,
            Faster,
            PreviousLevel,
            NextLevel,
        ])
        .key("Go on after a win", Confirm)
        .keys(W::IS_OPEN.then_some(Improve))
        .keys([Edit, Film, Fit, Copy, CopyPlan, Paste])
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.lay_out(ui, shell);
        self.settle(shell);
    }

    fn typed(&mut self, press: &Press, shell: &mut Shell) -> bool {
        self.settle(shell);
        W::typed(&mut self.kit, &mut self.session, press, shell)
    }

    fn paste(&mut self, text: &str, shell: &mut Shell) -> bool {
        let is_plan = W::read_plan(text).is_ok_and(|plan| !plan.is_empty());
        W::paste(&mut self.kit, text) || is_plan.then(|| self.watch(text, shell)).is_some()
    }

    fn command(&mut self, command: Command, shell: &mut Shell) -> bool {
        let (cursor, ending) = (
            self.session.attempt().cursor(),
            self.session.attempt().ending(),
        );
        let can_ask = ending.is_none() && self.session.world().has_goal();
        match command {
            _ if self.steer_replay(command) || self.make_moves(command, shell) => {}
            Command::HandOver => self.session.hand_over(),
            Command::Undo => self.session.scrub(Attempt::undo),
            Command::Redo | Command::StepOn => self.session.scrub(Attempt::redo),
            Command::StepBack => self
                .session
                .scrub(|attempt| attempt.seek(attempt.cursor().saturating_sub(1))),
            Command::First => self.session.scrub(|attempt| attempt.seek(0)),
            Command::Last => self.session.scrub(|attempt| attempt.seek(usize::MAX)),
            Command::Confirm if ending == Some(Ending::Won) => {
                _ = self.go_to_neighbour(true, shell) || {
                    shell.go(Go::Back);
                    true
                }
            }
            Command::Confirm if ending.is_none() => {}
            Command::Restart | Command::Confirm => self.session.scrub(Attempt::restart),
            Command::Slower | Command::Faster => {
                let notch = SPEEDS.partition_point(|&speed| speed < shell.settings().plan_speed);
                shell.settings().plan_speed = SPEEDS[if command == Command::Faster {
                    notch + 1
                } else {
                    notch.saturating_sub(1)
                }
                .min(SPEEDS.len() - 1)];
            }
            Command::Hint if can_ask => {
                self.session.take_control();
                self.settle(shell);
                self.coach.hint(
                    self.session.attempt(),
                    if W::IS_OPEN {
                        Agent::Auto
                    } else {
                        self.session.choice.agent
                    },
                );
            }
            Command::FindMistake if can_ask && W::IS_OPEN => match self.coach.advice {
                Some(Advice::Rewind { moves, .. }) => self
                    .session
                    .scrub(|attempt| attempt.seek(moves.min(cursor))),
                _ => self.coach.find_mistake(self.session.attempt()),
            },
            Command::PreviousLevel | Command::NextLevel => {
                _ = self.go_to_neighbour(command == Command::NextLevel, shell)
            }
            Command::Race if self.session.world().has_goal() => shell.go(Go::To(race::race(
                self.session.world().clone(),
                self.origin.clone(),
                self.session.choice,
            ))),
            Command::Edit if self.origin.id.is_none() => shell.go(Go::Back),
            Command::Edit => shell.go(Go::To(super::edit::edit(
                self.origin.id.as_ref(),
                &self.origin.pack,
                self.origin.index,
                shell,
            ))),
            Command::Improve if ending == Some(Ending::Won) && W::IS_OPEN => self.improve(),
            Command::Film => self.ask_to_film(shell),
            Command::Fit => self.board.fit(),
            Command::Copy => {
                shell.copied = Some(library::level_as_text(&Entry {
                    level: Ok(self.session.world().clone().into_level()),
                    ..self.origin.entry().clone()
                }));
                shell.notices.tell("Copied the level.");
            }
            Command::CopyPlan => {
                shell.copied = Some(
                    self.session
                        .attempt()
                        .plan_text(0..self.session.attempt().timeline().len()),
                );
                shell.notices.tell("Copied the moves.");
            }
            _ => return false,
        }
        self.settle(shell);
        true
    }

    fn advance(&mut self, seconds: f32, shell: &mut Shell) {
        // In a hidden world, a replay would show what the agent has yet to find out.
        self.session.shows_search = shell.store.settings.shows_search && W::IS_OPEN;
        self.session.speed = W::PACE * shell.store.settings.plan_speed;
        self.session.advance(seconds);
        self.settle(shell);
        self.coach.poll();
        self.keep_surveying(shell);
        self.collect_improvement(shell);
        shell.is_busy |= self.improving.is_some();
        self.unsaved_for = self.unsaved_for.map(|waited| waited + seconds);
        if self.unsaved_for.is_some_and(|waited| waited > SAVE_SECONDS) {
            self.save(shell);
        }
        if let Some(pack) = self.origin.id.clone() {
            shell.settings().bookmark = Some(Bookmark {
                pack,
                index: self.origin.index,
                level: self.key.to_string(),
                is_open: true,
            });
        }
        shell.is_busy |= self.session.is_busy()
            || self.coach.is_busy()
            || self.surveying.is_some()
            || self.unsaved_for.is_some();
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.session.take_control();
        self.settle(shell);
        self.coach = Coach::default();
        self.save(shell);
    }
}

impl<W: Playable> Play<W> {
    fn save(&mut self, shell: &mut Shell) {
        let attempt = self.session.attempt();
        if self.unsaved_for.take().is_some() && self.origin.id.is_some() {
            let now = attempt.save();
            if std::mem::replace(&mut self.saved, now.clone()) != now {
                let is_in_progress = attempt.ending().is_none() && !attempt.timeline().is_empty();
                shell
                    .store
                    .save_attempt(self.key, is_in_progress.then_some(now));
            }
        }
    }
}

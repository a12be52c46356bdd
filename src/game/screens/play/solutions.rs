//! What can be done with a whole solution: watch it, shorten it, film it.

use super::Play;
use crate::game::shell::Shell;
use crate::game::worlds::Playable;
use crate::picture::film;
use crate::play::{Attempt, Job, Mover};
use crate::search::Budget;

const IMPROVING_SECONDS: u64 = 5;

impl<W: Playable> Play<W> {
    pub(super) fn watch(&mut self, plan: &str, shell: &mut Shell) {
        let played = W::read_plan(plan)
            .map_err(Into::into)
            .and_then(|plan| self.watch_moves(&plan));
        played.unwrap_or_else(|why| {
            shell
                .notices
                .refuse(format!("Those moves cannot be played here: {why}."))
        });
    }

    /// Moves that end the level from its start are played from there; any others go on from here.
    fn watch_moves(&mut self, plan: &[W::Action]) -> Result<(), Box<dyn std::error::Error>> {
        let world = self.session.world().clone();
        if world
            .replay(&world.start(), plan)
            .is_ok_and(|end| world.ending(&end).is_some())
        {
            self.session.scrub(Attempt::restart);
        }
        world.replay(self.session.attempt().state(), plan)?;
        Ok(self.session.lay(plan, Mover::Recording)?)
    }

    fn all_moves(&self) -> Vec<W::Action> {
        self.session
            .attempt()
            .timeline()
            .iter()
            .map(|made| made.action)
            .collect()
    }

    /// The timeline must end in a win.
    pub(super) fn improve(&mut self) {
        let (world, plan) = (self.session.world().clone(), self.all_moves());
        self.improving = Some(Job::start(
            Budget::interactive(IMPROVING_SECONDS),
            move |budget| world.improve(&world.start(), plan, budget),
        ));
    }

    pub(super) fn collect_improvement(&mut self, shell: &mut Shell) {
        let Some(plan) = Job::collect(&mut self.improving) else {
            return;
        };
        let before = self.session.attempt().timeline().len();
        if plan.len() < before && self.watch_moves(&plan).is_ok() {
            shell
                .notices
                .tell(format!("Shortened from {before} moves to {}.", plan.len()));
        } else {
            shell.notices.tell("No shorter solution was found.");
        }
    }

    pub(super) fn ask_to_film(&self, shell: &mut Shell) {
        let (world, plan) = (self.session.world().clone(), self.all_moves());
        let write = Box::new(move |path: &std::path::Path| {
            film::save(world, &plan, path).map_err(|error| error.to_string())
        });
        shell.files.ask_to_write(
            "Save as a GIF",
            &self.origin.entry().title,
            &[("Animated GIF", "gif")],
            write,
        );
    }
}

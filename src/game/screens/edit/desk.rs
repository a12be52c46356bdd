//! One level under the designer's hand: its board, its tools and the solver's verdict, for any world.

use std::sync::Arc;

use bevy_egui::egui::{Panel, Ui};

use super::grid_bench::GridBench;
use super::map_bench::MapBench;
use crate::game::board::{Board, Framing, Pointer};
use crate::game::keys::{Command, Press};
use crate::game::panels::guide::Section;
use crate::game::shell::Shell;
use crate::game::theme::{DANGER, PLAYER, QUIET, SUCCESS};
use crate::game::widgets::{banner, icon, side_panel, strong, switch};
use crate::library::{Draft, UndoGroup};
use crate::picture::{Drawable, Picture, View, overlay, palette};
use crate::play::{Attempt, Judge, Mover};
use crate::text::{counted, sentence};
use crate::worlds::{Design, Level, Verdict};

/// The level as a tool has left it.
pub type Edit<W> = Option<(UndoGroup, W)>;

/// The tools for drawing one kind of level.
pub trait Bench<W>: Default {
    const WIDTH: f32;
    const GUIDE: &[Section];

    fn palette(&mut self, world: &W, ui: &mut Ui, shell: &mut Shell) -> Edit<W>;
    fn framing(&mut self, world: &W) -> Framing;
    fn overlay(&self, world: &W, picture: &mut Picture);
    fn point(&mut self, world: &W, pointer: &Pointer) -> Edit<W>;
    /// `None` if it has no use for the key.
    fn typed(&mut self, world: &W, press: &Press) -> Option<Edit<W>>;
    /// Text that stands for the selection on the clipboard, if there is one.
    fn copy(&mut self, _world: &W) -> Option<String> {
        None
    }
    fn paste(&mut self, _world: &W, _text: &str) -> Edit<W> {
        None
    }
}

pub trait AnyDesk {
    /// Takes up the level as it now is. False if it is of another world.
    fn follow(&mut self, level: &Level, index: usize) -> bool;
    /// The par, when the solver has just found one.
    fn poll(&mut self, shell: &mut Shell) -> Option<u32>;
    fn guide(&self) -> &'static [Section];
    fn verdict(&mut self, ui: &mut Ui);
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell, draft: &mut Draft);
    fn typed(&mut self, press: &Press, draft: &mut Draft) -> bool;
    fn command(&mut self, command: Command) -> bool;
    fn copy(&mut self) -> Option<String>;
    fn paste(&mut self, text: &str, draft: &mut Draft) -> bool;
}

struct Desk<W: Design, B> {
    judge: Judge<W>,
    index: usize,
    bench: B,
    board: Board,
    solution: Option<Attempt<W>>,
    shows_solution: bool,
}

pub fn for_level(level: &Level, index: usize) -> Box<dyn AnyDesk> {
    fn desk<W: Design + Drawable, B: Bench<W> + 'static>(
        world: &Arc<W>,
        index: usize,
    ) -> Box<dyn AnyDesk> {
        Box::new(Desk {
            judge: Judge::new(world.clone()),
            index,
            bench: B::default(),
            board: Board::for_drawing(),
            solution: None,
            shows_solution: false,
        })
    }
    match level {
        Level::Sokoban(world) => desk::<_, GridBench<_>>(world, index),
        Level::Nario(world) => desk::<_, GridBench<_>>(world, index),
        Level::Mud(world) => desk::<_, MapBench>(world, index),
        Level::Wumpus(world) => desk::<_, GridBench<_>>(world, index),
    }
}

impl<W: Design + Drawable, B: Bench<W>> Desk<W, B> {
    fn commit(&mut self, edit: Edit<W>, draft: &mut Draft) {
        if let Some((step, world)) = edit {
            draft.set_level(step, world.into());
            draft
                .entry()
                .level
                .iter()
                .for_each(|level| _ = self.follow(level, draft.index()));
        }
    }
}

impl<W: Design + Drawable, B: Bench<W>> AnyDesk for Desk<W, B> {
    fn follow(&mut self, level: &Level, index: usize) -> bool {
        let Some(world) = W::of_level(level) else {
            return false;
        };
        if !Arc::ptr_eq(world, &self.judge.world) {
            (self.judge, self.solution) = (Judge::new(world.clone()), None);
        }
        if std::mem::replace(&mut self.index, index) != index {
            self.board.fit();
        }
        true
    }

    fn poll(&mut self, shell: &mut Shell) -> Option<u32> {
        shell.is_busy |= self.judge.is_thinking();
        let plan = self.judge.poll().then(|| self.judge.verdict.plan())??;
        let solution = self.solution.insert(Attempt::new(self.judge.world.clone()));
        _ = solution.lay_plan(plan, Mover::Recording);
        self.judge.verdict.par()
    }

    fn guide(&self) -> &'static [Section] {
        B::GUIDE
    }

    fn verdict(&mut self, ui: &mut Ui) {
        let judge = &self.judge;
        let (symbol, text, colour) = match &judge.verdict {
            _ if !judge.faults.is_empty() => {
                (icon::PENCIL_SIMPLE, "Not playable yet.".to_owned(), QUIET)
            }
            _ if !judge.world.has_goal() => (
                icon::INFO,
                "No quest, so the player roams. Choose a room and make it the goal.".to_owned(),
                QUIET,
            ),
            Verdict::Solvable {
                plan,
                is_optimal,
                difficulty,
            } => {
                let (how, proof) = match (W::IS_OPEN, is_optimal, judge.is_thinking()) {
                    (false, ..) => ("Can be won by logic alone", "the cautious agent's"),
                    (_, true, _) => ("Solvable", "optimal"),
                    (_, false, true) => ("Solvable", "looking for fewer"),
                    (_, false, false) => ("Solvable", "not proved optimal"),
                };
                (
                    icon::CHECK_CIRCLE,
                    format!(
                        "{how}. {difficulty:?}.\nPar {}, {proof}.",
                        counted(plan.len(), "move", "moves")
                    ),
                    SUCCESS,
                )
            }
            Verdict::OnlyByLuck(_) => (
                icon::DICE_FIVE,
                "Can be won only by luck: the explorer must guess.".to_owned(),
                PLAYER,
            ),
            Verdict::Impossible => (
                icon::PROHIBIT,
                "Impossible: it cannot be won.".to_owned(),
                DANGER,
            ),
            Verdict::Unknown if judge.is_thinking() => {
                (icon::HOURGLASS, "Not known yet…".to_owned(), QUIET)
            }
            Verdict::Unknown => (
                icon::HOURGLASS,
                "Not known: the solver gave up.".to_owned(),
                PLAYER,
            ),
        };
        ui.label(strong("The solver's verdict", 15.0));
        // A fixed height keeps the fields below from jumping as the verdict comes and goes.
        ui.scope(|ui| {
            ui.set_min_height(132.0);
            banner(ui, symbol, &text, colour);
            judge
                .faults
                .iter()
                .chain(&judge.warnings)
                .take(5)
                .for_each(|fault| banner(ui, icon::WARNING, &sentence(&fault.text), DANGER));
            if judge.verdict.plan().is_some() {
                switch(ui, &mut self.shows_solution, "Show the solution");
            }
        });
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell, draft: &mut Draft) {
        let mut edit = None;
        side_panel(Panel::left("palette"), B::WIDTH, ui, |ui| {
            edit = self.bench.palette(&self.judge.world, ui, shell)
        });
        self.commit(edit, draft);
        let (world, framing) = (
            self.judge.world.clone(),
            self.bench.framing(&self.judge.world),
        );
        let pointer = self.board.show(
            ui,
            shell,
            ui.available_rect_before_wrap(),
            &framing,
            |picture| {
                self.bench.overlay(&world, picture);
                world.draw(
                    &View {
                        attempt: None,
                        is_revealed: true,
                    },
                    picture,
                );
                self.judge
                    .faults
                    .iter()
                    .chain(&self.judge.warnings)
                    .for_each(|fault| overlay::faults(picture, &*world, &fault.places));
                if let Some(solution) = self.solution.as_ref().filter(|_| self.shows_solution) {
                    overlay::path(picture, &*world, solution.places_ahead(), palette::AGENT);
                }
            },
        );
        let edit = self.bench.point(&world, &pointer);
        shell.is_busy |= !pointer.gestures.is_empty();
        self.commit(edit, draft);
    }

    fn typed(&mut self, press: &Press, draft: &mut Draft) -> bool {
        self.bench
            .typed(&self.judge.world, press)
            .map(|edit| self.commit(edit, draft))
            .is_some()
    }

    fn command(&mut self, command: Command) -> bool {
        match command {
            Command::Fit => self.board.fit(),
            Command::Hint => self.shows_solution ^= true,
            _ => return false,
        }
        true
    }

    fn copy(&mut self) -> Option<String> {
        self.bench.copy(&self.judge.world)
    }

    fn paste(&mut self, text: &str, draft: &mut Draft) -> bool {
        self.bench
            .paste(&self.judge.world, text)
            .map(|edit| self.commit(Some(edit), draft))
            .is_some()
    }
}

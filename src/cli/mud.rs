//! `searchlight mud`.

use std::io::{self, Write};
use std::sync::Arc;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{Context, Editor, Helper, highlight, hint, validate};

use super::source::OneLevel;
use super::{CommandResult, ExitStatus, Failure};
use crate::play::{Attempt, Mover};
use crate::worlds::mud::console::{self, Console, Line, Reply, Request, Tone};
use crate::worlds::{Level, Mud, Puzzle, WorldKind, counts};

/// The arguments of `searchlight mud`.
#[derive(clap::Args)]
pub struct MudCommand {
    #[command(flatten)]
    level: OneLevel,
}

impl MudCommand {
    pub fn run(mut self, out: &mut impl Write) -> CommandResult {
        self.level.source.world = Some(WorldKind::Mud);
        let (pack, Level::Mud(mud)) = self.level.open()? else {
            return Err(self
                .level
                .source
                .wrong_world(self.level.level, WorldKind::Mud));
        };
        let note: String = console::without_keys(&pack.entries[self.level.level - 1].note);
        for line in note.lines().chain(console::quest_in_words(&mud).as_deref()) {
            writeln!(out, "{line}")?;
        }
        let mut adventure: Adventure = Adventure {
            attempt: Attempt::new(mud),
            console: Console::default(),
        };
        say(out, adventure.opening())?;
        let mut editor: Editor<Adventure, DefaultHistory> =
            Editor::new().map_err(io::Error::other)?;
        editor.set_helper(Some(adventure));
        while editor
            .helper()
            .is_some_and(|it| it.attempt.ending().is_none())
        {
            let typed: String = match editor.readline("> ") {
                Ok(typed) => typed,
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => break,
                Err(error) => return Err(Failure::UnreadableCommand(error)),
            };
            _ = editor.add_history_entry(&typed);
            match editor.helper_mut().and_then(|it| it.answer(&typed)) {
                Some(lines) => say(out, lines)?,
                None => break,
            }
        }
        Ok(ExitStatus::Done)
    }
}

fn say(out: &mut impl Write, lines: Vec<Line>) -> io::Result<()> {
    lines.iter().try_for_each(|(tone, line)| match tone {
        Tone::Quote => writeln!(out, "  {line}"),
        _ => writeln!(out, "{line}"),
    })
}

/// The game in hand. The line editor holds it, so that Tab can complete what is in sight.
struct Adventure {
    attempt: Attempt<Mud>,
    console: Console,
}

impl Adventure {
    fn opening(&mut self) -> Vec<Line> {
        self.console.journal.visit([self.attempt.state().room]);
        let mut lines: Vec<Line> = console::describe(&self.attempt.world, self.attempt.state());
        lines.extend(self.ending());
        lines
    }

    /// `None` once the player quits.
    fn answer(&mut self, typed: &str) -> Option<Vec<Line>> {
        let mud: Arc<Mud> = self.attempt.world.clone();
        let reply: Reply = self.console.interpret(&mud, self.attempt.state(), typed);
        let mut lines: Vec<Line> = reply.lines;
        match reply.request {
            Some(Request::Quit) => return None,
            Some(Request::Undo) if self.attempt.cursor() == 0 => {
                lines.push(console::refusal("there is no move to undo"));
            }
            Some(Request::Undo) => {
                self.attempt.undo();
                lines.extend(console::describe(&mud, self.attempt.state()));
            }
            Some(Request::Destination(room)) => {
                self.attempt.world = mud.bound_for(room).map_or(mud.clone(), Arc::new);
                lines.push((
                    Tone::Route,
                    console::destination_in_words(&self.attempt.world),
                ));
            }
            None => {}
        }
        for action in reply.actions {
            match self.attempt.play(action, Mover::Hand) {
                Ok(()) => lines.extend(console::narrate(&mud, action, self.attempt.state())),
                Err(_) if self.attempt.ending().is_some() => break,
                Err(why) => lines.push(console::refusal(&why.to_string())),
            }
            self.console.journal.visit([self.attempt.state().room]);
        }
        lines.extend(self.ending());
        Some(lines)
    }

    fn ending(&self) -> Option<Line> {
        self.attempt.ending()?;
        let tally = self.attempt.world.tally(self.attempt.state());
        let counts: String = counts(self.attempt.cursor(), tally);
        Some((Tone::Heading, format!("Quest complete in {counts}.")))
    }
}

impl Completer for Adventure {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let Self { attempt, console } = self;
        Ok((
            0,
            console.completions(&attempt.world, attempt.state(), &line[..cursor]),
        ))
    }
}

impl hint::Hinter for Adventure {
    type Hint = String;
}

impl highlight::Highlighter for Adventure {}

impl validate::Validator for Adventure {}

impl Helper for Adventure {}

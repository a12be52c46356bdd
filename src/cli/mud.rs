//! `searchlight mud`.

use std::io::{self, Write};

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use super::source::OneLevel;
use super::{CommandResult, ExitStatus, Failure};
use crate::play::{Attempt, Mover};
use crate::worlds::mud::console::{self, Console, Line, Tone};
use crate::worlds::{Level, Mud, WorldKind, counts};

/// The arguments of `searchlight mud`.
#[derive(clap::Args)]
pub struct MudCommand {
    #[command(flatten)]
    level: OneLevel,
}

impl MudCommand {
    pub fn run(mut self, out: &mut impl Write) -> CommandResult {
        self.level.source.world = Some(WorldKind::Mud);
        let Level::Mud(mud) = self.level.open()?.1 else {
            return Err(self
                .level
                .source
                .wrong_world(self.level.level, WorldKind::Mud));
        };
        let mut say = |lines: Vec<Line>| {
            lines
                .iter()
                .try_for_each(|(_, line)| writeln!(out, "{line}"))
        };
        let mut attempt: Attempt<Mud> = Attempt::new(mud.clone());
        let mut console: Console = Console::default();
        let mut editor: DefaultEditor = DefaultEditor::new().map_err(io::Error::other)?;
        if let Some(quest) = console::quest_in_words(&mud) {
            say(vec![(Tone::Prose, quest)])?;
        }
        say(console::describe(&mud, attempt.state()))?;
        while attempt.ending().is_none() {
            let typed: String = match editor.readline("> ") {
                Ok(typed) => typed,
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => {
                    return Ok(ExitStatus::Done);
                }
                Err(error) => return Err(Failure::UnreadableCommand(error)),
            };
            _ = editor.add_history_entry(&typed);
            let reply: console::Reply = console.interpret(&mud, attempt.state(), &typed);
            if reply.quits {
                return Ok(ExitStatus::Done);
            }
            say(reply.lines)?;
            for action in reply.actions {
                match attempt.play(action, Mover::Hand) {
                    Ok(()) => say(console::narrate(&mud, action, attempt.state()))?,
                    Err(why) if attempt.ending().is_none() => {
                        say(vec![console::refusal(&why.to_string())])?
                    }
                    Err(_) => break,
                }
            }
        }
        say(vec![(
            Tone::Heading,
            format!("Quest complete in {}.", counts(attempt.cursor(), None)),
        )])?;
        Ok(ExitStatus::Done)
    }
}

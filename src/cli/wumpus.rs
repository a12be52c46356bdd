//! `searchlight wumpus --remote`.

use std::io::{self, BufRead, IsTerminal, Write};

use super::{CommandResult, ExitStatus, Failure, complain};
use crate::worlds::Agent;
use crate::worlds::wumpus::remote::Remote;
use crate::worlds::wumpus::{Explorer, Flags, MOST_SIDE, PerceptError, Percepts, Rules};

/// The arguments of `searchlight wumpus`.
#[derive(clap::Args)]
pub struct WumpusCommand {
    /// Read each square's percepts from standard input, and answer with an action
    #[arg(long, required = true)]
    remote: bool,
    #[arg(long, default_value = "robot", ignore_case = true)]
    rules: Rules,
    /// Squares along a side of the cave
    #[arg(long, value_name = "N", default_value_t = 4)]
    size: i32,
    /// cautious or gambler
    #[arg(
        long,
        default_value = "auto",
        ignore_case = true,
        hide_possible_values = true
    )]
    agent: Agent,
}

impl WumpusCommand {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        let least: i32 = self.rules.least_side();
        if !(least..=MOST_SIDE as i32).contains(&self.size) {
            return Err(Failure::CaveSize {
                rules: self.rules,
                least,
            });
        }
        if !Explorer::AGENTS.contains(&self.agent) {
            return Err(Failure::NotAnExplorer(self.agent));
        }
        let mut remote: Remote = Remote::new(self.rules, self.size, self.agent);
        let is_terminal: bool = io::stdin().is_terminal() && io::stderr().is_terminal();
        let mut lines: io::Split<io::StdinLock> = io::stdin().lock().split(b'\n');
        loop {
            if is_terminal {
                prompt(&remote)?;
            }
            let Some(line) = lines.next().transpose()? else {
                return Ok(ExitStatus::Done);
            };
            match crate::library::decode(&line).trim() {
                "" => {}
                line if line.eq_ignore_ascii_case("new") => remote.turns.clear(),
                line => answer(&mut remote, line, out)?,
            }
        }
    }
}

/// A line that is refused is only complained of, so that the game can go on.
fn answer(remote: &mut Remote, line: &str, out: &mut impl Write) -> io::Result<()> {
    let percepts: Result<Percepts, PerceptError> = line.parse();
    match percepts.map(|percepts| remote.report(percepts)) {
        Ok(Ok(action)) => {
            writeln!(out, "{}", action.word())?;
            out.flush()?;
        }
        Ok(Err(impossible)) => complain(&impossible.to_string()),
        Err(unreadable) => complain(&unreadable.to_string()),
    }
    Ok(())
}

fn prompt(remote: &Remote) -> io::Result<()> {
    let mut terminal: io::Stderr = io::stderr();
    if let Some((knowledge, decision)) = remote.turns.last() {
        let map: String = Flags::of(knowledge).unwrap_or_default().map(knowledge);
        writeln!(
            terminal,
            "{}\n{map}P W G known, p w g possible, . empty, ? unknown",
            decision.caption(knowledge)
        )?;
    }
    if remote.is_over() {
        write!(terminal, "The game is over. Type new for another: ")
    } else {
        write!(
            terminal,
            "Percepts at {} (or none, or new): ",
            remote.awaiting().pose.at
        )
    }
}

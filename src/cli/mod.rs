//! The command line: one file a command.

mod check;
mod choosing;
mod compare;
mod convert;
mod csv;
mod exporting;
mod failure;
mod field;
mod generate;
mod gif;
mod grade;
mod mud;
mod nario;
mod optimize;
mod own;
mod png;
mod record;
mod signals;
mod sokoboop;
mod solve;
mod source;
mod starter;
mod verify;
mod window;
mod wumpus;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use clap::error::ErrorKind;
use failure::Failure;

/// Four puzzle worlds to play, to design, and to watch search algorithms solve.
///
/// With no command, opens the game. With only a file, opens that file in the game.
#[derive(Parser)]
#[command(
    version,
    override_usage = "searchlight [COMMAND]\n       searchlight <FILE>"
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<CliCommand>,
}

#[derive(clap::Subcommand)]
enum CliCommand {
    /// Open a level in the game
    Play(window::Play),
    /// Open the level editor
    Edit(window::Edit),
    /// Solve levels with an agent
    Solve(solve::Solve),
    /// Run every agent that applies on one level, and print a table
    Compare(compare::Compare),
    /// Mark users' own agents and heuristics on every level of a file
    Grade(grade::Grade),
    /// Write example agents, heuristics and levels to begin from
    Starter(starter::Starter),
    /// List a file's levels and their faults
    Check(check::Check),
    /// Replay a plan, and print its counts or the first move that fails
    Verify(verify::Verify),
    /// Shorten a solution, and print the new plan
    Optimize(optimize::Optimize),
    /// Write a file's levels in another format
    Convert(convert::Convert),
    /// Save a solution, a search or a race as an animated GIF
    Gif(gif::Gif),
    /// Save a level, a position, or a step of a search or a race as a picture
    Png(png::Png),
    /// Save the table of a search's expansions
    Csv(csv::Csv),
    /// Make levels that are proved solvable
    Generate(generate::Generate),
    /// Print the fewest moves for a Soko-Boop board, or -1
    Sokoboop(sokoboop::Sokoboop),
    /// Print a Nario board after each move of the climb that A* finds, or NO PATH
    Nario(nario::NarioCommand),
    /// Play a MUD in the terminal
    Mud(mud::MudCommand),
    /// Drive a Wumpus explorer: percepts in, actions out
    Wumpus(wumpus::WumpusCommand),
}

/// The exit statuses. The highest that applies wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum ExitStatus {
    Done,
    Unsolved,
    Invalid,
}

type CommandResult = Result<ExitStatus, Failure>;

fn complain(message: &str) {
    _ = writeln!(
        io::stderr(),
        "searchlight: {}",
        crate::text::one_line(message)
    );
}

/// The only argument, if it is a path. A mistyped command is none, and keeps its own message.
fn lone_path(error: &clap::Error) -> Option<PathBuf> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [path] = <[PathBuf; 1]>::try_from(arguments).ok()?;
    let is_path: bool = path.exists() || path.extension().is_some();
    (is_path && error.kind() == ErrorKind::InvalidSubcommand).then_some(path)
}

fn run_command(command: Option<CliCommand>) -> CommandResult {
    let out: &mut io::Stdout = &mut io::stdout();
    match command {
        None => window::open_game(),
        Some(CliCommand::Play(command)) => command.run(),
        Some(CliCommand::Edit(command)) => command.run(),
        Some(CliCommand::Gif(command)) => command.run(),
        Some(CliCommand::Png(command)) => command.run(),
        Some(CliCommand::Csv(command)) => command.run(),
        Some(CliCommand::Generate(command)) => command.run(),
        Some(CliCommand::Solve(command)) => command.run(out),
        Some(CliCommand::Compare(command)) => command.run(out),
        Some(CliCommand::Grade(command)) => command.run(out),
        Some(CliCommand::Starter(command)) => command.run(out),
        Some(CliCommand::Check(command)) => command.run(out),
        Some(CliCommand::Verify(command)) => command.run(out),
        Some(CliCommand::Optimize(command)) => command.run(out),
        Some(CliCommand::Convert(command)) => command.run(),
        Some(CliCommand::Sokoboop(command)) => command.run(out),
        Some(CliCommand::Nario(command)) => command.run(out),
        Some(CliCommand::Mud(command)) => command.run(out),
        Some(CliCommand::Wumpus(command)) => command.run(out),
    }
}

/// Runs the program on the arguments of the process.
pub fn run() -> ExitCode {
    let result: CommandResult = match Arguments::try_parse() {
        Ok(arguments) => run_command(arguments.command),
        Err(error) => match lone_path(&error) {
            Some(path) => window::open_file(path),
            None => error.exit(),
        },
    };
    let exit: ExitStatus = match result {
        Ok(exit) => exit,
        // The reader has seen enough, as `head` does.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitStatus::Done,
        Err(failure) => {
            complain(&failure.to_string());
            ExitStatus::Invalid
        }
    };
    ExitCode::from(exit as u8)
}

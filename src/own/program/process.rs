//! A conversation with a running program, in which no wait outlasts the budget.

use std::io::{self, Write};
use std::process::ExitStatus;
use std::sync::Arc;
use std::time::{Duration, Instant};

use process_wrap::std::CommandWrap;
use serde::Serialize;

use super::error_log::{ErrorLog, Listener};
use super::errors::ProgramError;
use super::lines::{Heard, Lines};
use super::running::{RUNNING, Running};
use super::streams::{self, Input, Output};
use crate::search::{Meter, Stop};

/// How long a program has to end by itself, once its input is closed.
const GRACE: Duration = Duration::from_millis(250);
/// The time between two looks at the program's memory.
const WEIGH_EVERY: Duration = Duration::from_millis(250);

/// Dropping it ends the program and its children.
pub struct Process {
    running: Arc<Running>,
    input: Option<Input>,
    output: Lines<Output>,
    errors: Listener,
    message: Vec<u8>,
    weighed_at: Instant,
}

impl Process {
    pub fn start(mut command: CommandWrap, log: &ErrorLog) -> Result<Self, ProgramError> {
        let (errors, its_errors) = io::pipe()?;
        let errors: Listener = log.listen(errors)?;
        command.command_mut().stderr(its_errors);
        let (input, output) = streams::connect(command.command_mut())?;
        Ok(Self {
            running: RUNNING.start(command)?,
            input: Some(input),
            output: Lines::new(output),
            errors,
            message: Vec::new(),
            weighed_at: Instant::now(),
        })
    }

    /// A program that reads no more is not yet at fault: it may have written its answer already.
    pub fn send(&mut self, message: &impl Serialize, meter: &Meter) -> Result<(), Stop> {
        self.message.clear();
        serde_json::to_writer(&mut self.message, message).expect("a message is plain data");
        self.message.push(b'\n');
        let mut sent: usize = 0;
        while sent < self.message.len()
            && let Some(input) = &mut self.input
        {
            match input.write(&self.message[sent..]) {
                Ok(count) => sent += count,
                Err(error) if streams::is_wait(&error) && self.running.status().is_none() => {}
                Err(_) => self.input = None,
            }
            self.check(meter)?;
        }
        Ok(())
    }

    /// The next line that is not blank.
    pub fn receive(&mut self, meter: &Meter) -> Result<&[u8], ProgramError> {
        // A child may hold the output open after the program has ended.
        let mut has_ended: bool = false;
        loop {
            self.check(meter)?;
            let heard: Heard = match self.output.advance()? {
                Heard::Nothing if has_ended => self.output.close(),
                heard => heard,
            };
            match heard {
                Heard::Line => return Ok(self.output.line()),
                Heard::Something => {}
                Heard::Nothing => has_ended = self.running.status().is_some(),
                Heard::End => return Err(self.why_silent(meter)),
            }
        }
    }

    /// Closes the program's input, and gives it a moment to end by itself.
    pub fn let_exit(&mut self, meter: &Meter) -> Option<ExitStatus> {
        self.input = None;
        let began: Instant = Instant::now();
        let mut status: Option<ExitStatus> = self.running.status();
        while status.is_none() && began.elapsed() < GRACE && !meter.budget.is_cancelled() {
            std::thread::sleep(Duration::from_millis(1));
            status = self.running.status();
        }
        status
    }

    fn why_silent(&mut self, meter: &Meter) -> ProgramError {
        if RUNNING.is_closed() {
            return Stop::Cancelled.into();
        }
        // The input stays open, or one that only closed its output would crash for want of it.
        let input: Option<Input> = self.input.take();
        let status: Option<ExitStatus> = self.let_exit(meter);
        self.end();
        drop(input);
        ProgramError::Ended {
            status,
            last_words: self.errors.last_line(),
        }
    }

    fn check(&mut self, meter: &Meter) -> Result<(), Stop> {
        if self.weighed_at.elapsed() < WEIGH_EVERY {
            return meter.check();
        }
        let bytes: u64 = self.running.bytes();
        self.weighed_at = Instant::now();
        meter.check_holding(usize::try_from(bytes).unwrap_or(usize::MAX))
    }

    fn end(&self) {
        self.running.end();
        self.errors.drain();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

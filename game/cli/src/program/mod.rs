//! An outside bot: a program that reads a line of JSON and writes one. It is started afresh for each match, and must not be
//! able to tell the arena from a room.

mod answer;
mod command;
mod forfeit;
mod line;
mod pipes;
mod process;

use bubble_rules::{Keys, Seat, World};
use forfeit::Fault;
use pipes::{Dialogue, Stderr};
use process::Process;
use std::time::{Duration, Instant};

pub use command::{CommandLine, split_outside_quotes};
pub use forfeit::Forfeit;
pub use process::on_interrupt;

const LONGEST_TIMEOUT: f64 = 3600.0;

/// The option that `arena` and `join` share.
#[derive(Clone, Copy, Default, clap::Args)]
pub struct Patience {
    /// A program forfeits if one answer takes longer, its first included.
    #[arg(long, default_value = "5", value_name = "SECONDS", value_parser = seconds)]
    timeout: Duration,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = bubble_rules::plain_form(text).parse().ok();
    let seconds = seconds.filter(|seconds| (0.001..=LONGEST_TIMEOUT).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| format!("expected 0.001 to {LONGEST_TIMEOUT} seconds"))
}

pub struct Program {
    process: Process,
    dialogue: Dialogue,
    stderr: Stderr,
    timeout: Duration,
    /// When it was sent the line that it has yet to answer.
    asked_at: Option<Instant>,
}

impl Program {
    /// Its stderr is either echoed as it comes, or shown if it forfeits.
    pub fn start(command: &CommandLine, patience: Patience, echoes_stderr: bool) -> Result<Self, Forfeit> {
        let (process, input, output, errors) = Process::spawn(command).map_err(|error| Forfeit {
            reason: Fault::CannotStart { program: command.program.clone(), error }.to_string(),
            stderr: String::new(),
        })?;
        let (dialogue, stderr) = (Dialogue::new(input, output), Stderr::new(errors, echoes_stderr));
        Ok(Self { process, dialogue, stderr, timeout: patience.timeout, asked_at: None })
    }

    /// Sends what `seat` sees, if its keys can act in the next step and the last line has been answered.
    pub fn ask(&mut self, world: &World, seat: Seat) {
        let has_keys = world.player(seat).is_some_and(|me| me.is_alive() || me.is_ghost());
        if has_keys && world.tick >= world.starts_at && world.outcome.is_none() && self.asked_at.is_none() {
            self.dialogue.send(line::of(world, seat), false);
            self.asked_at = Some(Instant::now());
        }
    }

    /// None if it was not asked, or is still thinking after `wait` and has time left.
    pub fn answer(&mut self, wait: Duration) -> Result<Option<Keys>, Forfeit> {
        let Some(asked_at) = self.asked_at else { return Ok(None) };
        let left = self.timeout.saturating_sub(asked_at.elapsed());
        let fault = match self.dialogue.answers.recv_timeout(wait.min(left)) {
            Ok(Ok(keys)) => {
                self.asked_at = None;
                return Ok(Some(keys));
            }
            Err(_) if wait < left => return Ok(None),
            Ok(Err(Fault::Closed)) if self.stderr.closes_within(self.grace()) => {
                self.process.kill().map_or(Fault::Closed, Fault::Ended)
            }
            Ok(Err(Fault::Closed)) => self.process.status().map_or(Fault::Closed, Fault::Ended),
            Ok(Err(fault)) => fault,
            Err(_) if self.dialogue.is_blocked() => Fault::NotReading(self.timeout),
            // Something that it started may be holding its output open.
            Err(_) => self.process.status().map_or(Fault::Silent(self.timeout), Fault::Ended),
        };
        Err(self.forfeit(&fault))
    }

    /// For one that waits for its match.
    pub fn check_that_it_runs(&self) -> Result<(), Forfeit> {
        self.process.status().map_or(Ok(()), |status| Err(self.forfeit(&Fault::Ended(status))))
    }

    /// Sends the world in which the match has ended, and lets the program end.
    pub fn finish(self, world: &World, seat: Seat) {
        self.dialogue.send(line::of(world, seat), true);
        self.stderr.closes_within(self.grace());
    }

    /// How long it has to end by itself. One that never does costs every match this, so it is less than the timeout.
    fn grace(&self) -> Duration {
        (self.timeout / 5).max(Duration::from_secs(1))
    }

    fn forfeit(&self, fault: &Fault) -> Forfeit {
        self.process.kill();
        self.stderr.closes_within(self.grace());
        Forfeit { reason: fault.to_string(), stderr: self.stderr.tail() }
    }
}

//! `stars`: shows that each star of the adventure can be earned, by earning it in the match that players get.

use super::lineup::{Entrant, Lineup};
use super::person::Model;
use super::{Runs, finish, play_all, stages_or_all};
use crate::words::word;
use bubble_rules::Level;
use std::io::{self, Write};
use std::process::ExitCode;

/// They take turns. None of them knows of the stars, but the bots are quick and the models sparing.
const SEEKERS: [Entrant; 4] = [
    Entrant::Bot(Level::Hard),
    Entrant::Person(Model::Regular),
    Entrant::Bot(Level::Normal),
    Entrant::Person(Model::Beginner),
];
const TRIES_A_TURN: u32 = 2;

#[derive(clap::Args)]
pub struct Options {
    /// The ids of shipped stages [default: all].
    #[arg(value_name = "ID")]
    stages: Vec<String>,
    /// The most tries on each stage of each voyage.
    #[arg(long, default_value_t = 600, value_parser = clap::value_parser!(u32).range(1..=super::MOST_MATCHES))]
    tries: u32,
}

pub fn run(options: &Options) -> ExitCode {
    finish(seek_all(options))
}

fn seek_all(options: &Options) -> Result<io::Result<()>, String> {
    let (mut out, mut missed) = (io::stdout().lock(), Vec::new());
    for id in stages_or_all(&options.stages) {
        for level in [Level::Normal, Level::Hard] {
            let (earned, tries) = seek(&id, level, options.tries)?;
            let place = format!("{id}, {}", word(level));
            let missing = (1..).zip(earned).filter(|&(_, is_earned)| !is_earned);
            missed.extend(
                missing.map(|(star, _)| format!("{place}: nobody earned star {star} in {tries} tries")),
            );
            if earned == [true; 3]
                && let Err(error) = writeln!(out, "{place}: all three in {tries} tries")
            {
                return Ok(Err(error));
            }
        }
    }
    if missed.is_empty() { Ok(Ok(())) } else { Err(missed.join("\n")) }
}

/// The stars that some try has earned, and the tries that it took.
fn seek(id: &str, level: Level, most: u32) -> Result<([bool; 3], u32), String> {
    let (mut earned, mut tries) = ([false; 3], 0);
    for seeker in SEEKERS.into_iter().cycle() {
        if earned == [true; 3] || tries == most {
            break;
        }
        let runs = Runs { matches: TRIES_A_TURN.min(most - tries), seed: tries.into(), threads: None };
        for stats in play_all(&Lineup::alone(seeker, id, level)?.in_the_adventure(id)?, runs).0 {
            earned = std::array::from_fn(|star| earned[star] || stats.stars[star]);
        }
        tries += runs.matches;
    }
    Ok((earned, tries))
}

//! Tools for whoever works on the game. This is the only game crate that does I/O, and it holds no rule.

mod arena;
mod file;
mod join;
mod map;
mod program;
mod verify;
mod words;

use clap::Parser;
use file::Files;
use std::process::ExitCode;

/// Bubble Bay's command-line tools.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Play scene files, and fail unless every expectation holds.
    Scene(Files),
    /// Play lesson files, and fail unless each one's solution earns three stars and doing nothing fails it.
    Lesson(Files),
    /// Check stage files, and name every fault with its line and column.
    Stage(Files),
    /// Play the files of finished matches again, and fail unless each one's keys lead to its result.
    Verify(Files),
    /// Work with map files.
    #[command(subcommand)]
    Map(map::Command),
    /// Play bots against each other, ours or your own, and report who wins.
    Arena(arena::Options),
    /// Seat a program of your own in a real room.
    Join(join::Options),
    /// Play stages with one player alone, and report the tries, the minutes and the stars.
    Curve(arena::curve::Options),
    /// Play the adventure, and fail unless each star of both voyages is earned.
    Stars(arena::stars::Options),
}

fn main() -> ExitCode {
    match Command::parse() {
        Command::Scene(files) => files.check_each(file::as_text(bubble_scenes::check_scene)),
        Command::Lesson(files) => files.check_each(file::as_text(bubble_scenes::check_lesson)),
        Command::Stage(files) => files.check_each(map::check_stage),
        Command::Verify(files) => files.check_each(file::as_text(verify::check)),
        Command::Map(command) => command.run(),
        Command::Arena(options) => arena::run(&options),
        Command::Join(options) => join::run(&options),
        Command::Curve(options) => arena::curve::run(&options),
        Command::Stars(options) => arena::stars::run(&options),
    }
}

//! The game without a page or a server: one module for each subcommand.
//!
//! This is the only crate under game/ that may read files, print, or look at a clock. It decides no rule.

mod arena;

use clap::{Parser, Subcommand};
use std::process::ExitCode;

/// Bubble Bay from the command line.
#[derive(Parser)]
#[command(name = "bubble-cli", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play bots against each other, and report who wins.
    Arena(arena::Options),
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Arena(options) => arena::run(&options),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

//! `map check`. The checks themselves are the rules', which the room and the editor run too.

use crate::file::{self, Verdict};
use bubble_rules::Map;
use clap::Subcommand;
use std::{path::PathBuf, process::ExitCode};

#[derive(Subcommand)]
pub enum Command {
    /// Fail unless each map is playable, naming every fault with its line and column.
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
}

impl Command {
    pub fn run(self) -> ExitCode {
        let Self::Check { files } = self;
        file::check_each(&files, check)
    }
}

fn check(text: &str) -> Verdict {
    match Map::parse(text) {
        Ok(_) => Ok("playable".into()),
        Err(faults) => Err(faults.iter().map(ToString::to_string).collect()),
    }
}

//! `map check`. The checks themselves are the rules', which the room and the editor run too.

use crate::file;
use bubble_rules::{Map, MapFault, MapProblem};
use bubble_scenes::Verdict;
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

fn check(bytes: &[u8]) -> Verdict {
    let faults = Map::report_file(bytes).faults;
    // An encoding is at fault in no one place.
    let describe = |fault: &MapFault| match fault.problem {
        MapProblem::NotUtf8 => fault.problem.to_string(),
        _ => fault.to_string(),
    };
    if faults.is_empty() { Ok("playable".into()) } else { Err(faults.iter().map(describe).collect()) }
}

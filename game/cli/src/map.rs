//! `map check`, `map generate` and `stage`. The work itself is the rules', which the room and the editor run too.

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
    /// Print a surprise map as a map file.
    Generate {
        /// The same seed always gives the same map. A match shows its own in the map's name.
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

impl Command {
    pub fn run(self) -> ExitCode {
        match self {
            Self::Check { files } => file::check_each(&files, check),
            Self::Generate { seed } => {
                print!("{}", Map::surprise(seed).sheet);
                ExitCode::SUCCESS
            }
        }
    }
}

fn check(bytes: &[u8]) -> Verdict {
    verdict(&Map::report_file(bytes).faults)
}

pub fn check_stage(bytes: &[u8]) -> Verdict {
    verdict(&Map::parse_stage(bytes).err().unwrap_or_default())
}

fn verdict(faults: &[MapFault]) -> Verdict {
    // An encoding is at fault in no one place.
    let describe = |fault: &MapFault| match fault.problem {
        MapProblem::NotUtf8 => fault.problem.to_string(),
        _ => fault.to_string(),
    };
    if faults.is_empty() { Ok("playable".into()) } else { Err(faults.iter().map(describe).collect()) }
}

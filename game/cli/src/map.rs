//! `map check`, `map generate` and `stage`. The work itself is the rules', which the room and the editor run too.

use crate::file::Files;
use bubble_rules::{Map, MapFault, MapKind, MapProblem};
use bubble_scenes::Verdict;
use clap::Subcommand;
use std::process::ExitCode;

#[derive(Subcommand)]
pub enum Command {
    /// Fail unless each map or stage is playable, naming every fault with its line and column.
    Check(Files),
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
            Self::Check(files) => files.check_each(|bytes| verdict(&Map::report(bytes).faults)),
            Self::Generate { seed } => {
                print!("{}", Map::surprise(seed).sheet);
                ExitCode::SUCCESS
            }
        }
    }
}

pub fn check_stage(bytes: &[u8]) -> Verdict {
    verdict(&Map::parse_as(MapKind::Stage, bytes).err().unwrap_or_default())
}

fn verdict(faults: &[MapFault]) -> Verdict {
    // These are at fault in no one place.
    let describe = |fault: &MapFault| match fault.problem {
        MapProblem::NotAMap | MapProblem::NotUtf8 => fault.problem.to_string(),
        _ => fault.to_string(),
    };
    if faults.is_empty() { Ok("playable".into()) } else { Err(faults.iter().map(describe).collect()) }
}

//! Digests what decides a trial's match besides the rules, for `attempt::revision`.

#[path = "../rules/digest.rs"]
mod digest;

use std::hash::{DefaultHasher, Hasher};
use std::path::Path;

fn main() -> std::io::Result<()> {
    let mut revision = DefaultHasher::new();
    for path in ["../bots/src", "src/daily.rs", "src/trial.rs", "src/membership/lineup.rs", "src/game"] {
        digest::digest(Path::new(path), &mut revision)?;
        println!("cargo::rerun-if-changed={path}");
    }
    println!("cargo::rustc-env=TRIALS_REVISION={:016x}", revision.finish());
    Ok(())
}

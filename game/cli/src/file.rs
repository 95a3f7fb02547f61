//! Reading the files that a command checks, and reporting on each.

use bubble_scenes::Verdict;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Far more than any scene, map or match.
const FILE_BYTES: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct Files {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Files {
    /// Checks every file, even after one has failed.
    pub fn check_each(&self, check: impl Fn(&[u8]) -> Verdict) -> ExitCode {
        let mut code = ExitCode::SUCCESS;
        for path in &self.files {
            match read(path).map_err(|cause| vec![cause]).and_then(|bytes| check(&bytes)) {
                Ok(summary) => println!("{}: {summary}", path.display()),
                Err(faults) => {
                    faults.iter().for_each(|fault| eprintln!("{}: {fault}", path.display()));
                    code = ExitCode::FAILURE;
                }
            }
        }
        code
    }
}

/// The check of a text, as one of a file's bytes.
pub fn as_text(check: fn(&str) -> Verdict) -> impl Fn(&[u8]) -> Verdict {
    move |bytes| check(text(bytes).map_err(|cause| vec![cause])?)
}

pub fn text(bytes: &[u8]) -> Result<&str, String> {
    str::from_utf8(bytes).map_err(|_| "not UTF-8 text: save this file as UTF-8".into())
}

pub fn read(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let length = File::open(path)
        .and_then(|file| file.take(FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot be read: {error}"))?;
    if length as u64 > FILE_BYTES {
        return Err(format!("too large: over {FILE_BYTES} bytes"));
    }
    Ok(bytes)
}

//! Reading the files that a command checks, and reporting on each.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Far more than any scene or map.
const FILE_BYTES: u64 = 1 << 20;

/// A few words on a good file, or a line for each fault of a bad one.
pub type Verdict = Result<String, Vec<String>>;

/// Checks every file, even after one has failed.
pub fn check_each(paths: &[PathBuf], check: impl Fn(&str) -> Verdict) -> ExitCode {
    let mut code = ExitCode::SUCCESS;
    for path in paths {
        match read(path).map_err(|cause| vec![cause]).and_then(|text| check(&text)) {
            Ok(summary) => println!("{}: {summary}", path.display()),
            Err(faults) => {
                faults.iter().for_each(|fault| eprintln!("{}: {fault}", path.display()));
                code = ExitCode::FAILURE;
            }
        }
    }
    code
}

pub fn read(path: &Path) -> Result<String, String> {
    let mut bytes = Vec::new();
    let length = File::open(path)
        .and_then(|file| file.take(FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot be read: {error}"))?;
    if length as u64 > FILE_BYTES {
        return Err(format!("too large: over {FILE_BYTES} bytes"));
    }
    String::from_utf8(bytes).map_err(|_| "not UTF-8 text: save it again with the encoding UTF-8".into())
}

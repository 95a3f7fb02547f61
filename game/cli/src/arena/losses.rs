//! The replays of the matches that an outside program has lost.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// Those of the lowest seeds, whichever ended first.
pub struct Losses {
    most: usize,
    by_seed: BTreeMap<u64, Vec<u8>>,
}

impl Losses {
    pub fn up_to(most: usize) -> Self {
        Self { most, by_seed: BTreeMap::new() }
    }

    pub fn offer(&mut self, seed: u64, replay: Vec<u8>) {
        self.by_seed.insert(seed, replay);
        if self.by_seed.len() > self.most {
            self.by_seed.pop_last();
        }
    }

    /// Gives the paths. A folder that cannot be written is reported, and does not cost the run its report.
    pub fn save(&self, folder: &Path, map: &str) -> Vec<String> {
        let map = Path::new(map).file_stem().unwrap_or_default().to_string_lossy();
        let saved =
            self.by_seed.iter().map(|(seed, replay)| save(folder, &format!("{map}-seed-{seed}"), replay));
        let complain = |error: &io::Error| eprintln!("cannot save a loss in {}: {error}", folder.display());
        saved
            .map_while(|path| path.inspect_err(complain).ok())
            .map(|path| path.display().to_string())
            .collect()
    }
}

/// Under the first name that is free, or that has this very replay already.
fn save(folder: &Path, name: &str, replay: &[u8]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut copy = 1;
    loop {
        let suffix = if copy == 1 { String::new() } else { format!("-{copy}") };
        let path = folder.join(format!("{name}{suffix}.bubblereplay"));
        match File::create_new(&path) {
            Ok(mut file) => return file.write_all(replay).map(|()| path),
            Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
            Err(_) if crate::file::read(&path).is_ok_and(|there| there == replay) => return Ok(path),
            Err(_) => copy += 1,
        }
    }
}

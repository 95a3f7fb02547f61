//! The commands, run as a person runs them.

mod arena;
mod curve;
mod maps;
mod matches;
mod people;
mod programs;
mod scenes;

use std::path::{Path, PathBuf};
use std::{fs, process::Command};

struct Run {
    code: Option<i32>,
    /// Standard output, then standard error.
    said: String,
}

fn run(command: &[&str], files: &[PathBuf]) -> Run {
    let output = Command::new(env!("CARGO_BIN_EXE_bubble-cli")).args(command).args(files).output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    Run { code: output.status.code(), said }
}

impl Run {
    #[track_caller]
    fn passes(&self) {
        assert_eq!(self.code, Some(0), "{}", self.said);
    }

    #[track_caller]
    fn fails_with(&self, words: &str) {
        assert_eq!(self.code, Some(1), "{}", self.said);
        assert!(self.said.contains(words), "wanted {words:?} in:\n{}", self.said);
    }
}

/// Tests run side by side, so each uses names of its own.
fn saved(name: &str, content: impl AsRef<[u8]>) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, content).unwrap();
    path
}

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn text_of(path: &str) -> String {
    fs::read_to_string(in_repository(path)).unwrap()
}

fn files_in(folder: &str) -> Vec<PathBuf> {
    fs::read_dir(in_repository(folder)).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn as_notepad_saves(text: &str) -> String {
    format!("\u{feff}{}", text.lines().collect::<Vec<_>>().join("\r\n"))
}

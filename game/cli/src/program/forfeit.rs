//! Why a program has lost its seat, in words that tell its author what to mend.

use super::pipes::ANSWER_BYTES;
use serde::Serialize;
use std::fmt;
use std::io;
use std::process::ExitStatus;
use std::time::Duration;

/// The most characters of a bad line that are shown.
const QUOTED: usize = 120;

#[derive(Debug)]
pub enum Fault {
    CannotStart {
        program: String,
        error: io::Error,
    },
    Silent(Duration),
    NotReading(Duration),
    Ended(ExitStatus),
    /// Its output, that is.
    Closed,
    Rubbish {
        line: String,
        why: String,
    },
    TooLong(String),
    Unasked(String),
}

#[derive(Clone, Debug, Serialize)]
pub struct Forfeit {
    /// One line.
    pub reason: String,
    /// The end of it, unless it has been shown already.
    pub stderr: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        const FLUSH: &str =
            "Write one line for each line read, and flush it: print(..., flush=True) in Python";
        const DEBUG: &str = "Print anything else to stderr";
        match self {
            Self::CannotStart { program, error } => write!(out, "it cannot be started: {program}: {error}"),
            Self::Silent(time) => {
                write!(out, "it gave no answer in {time:?}. {FLUSH}. A slow program needs a longer --timeout")
            }
            Self::NotReading(time) => write!(out, "it has not read its input for {time:?}. {FLUSH}"),
            Self::Ended(status) => write!(out, "it ended before the match did ({status})"),
            Self::Closed => write!(out, "it closed its output before the match ended"),
            Self::Rubbish { line, why } => write!(
                out,
                r#"it wrote {}, which is no answer: {why}. An answer is like {{"hold":"left","press":"bubble"}}, or {{}}. {DEBUG}"#,
                quoted(line)
            ),
            Self::TooLong(line) => {
                write!(out, "it wrote {ANSWER_BYTES} bytes and no whole answer: {}. {DEBUG}", quoted(line))
            }
            Self::Unasked(line) => {
                write!(out, "it wrote more lines than it was sent, such as {}. {DEBUG}", quoted(line))
            }
        }
    }
}

impl fmt::Display for Forfeit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}.", self.reason)?;
        if !self.stderr.is_empty() {
            write!(out, "\n  Its stderr ended:")?;
        }
        self.stderr.lines().try_for_each(|line| write!(out, "\n  | {}", printable(line.chars())))
    }
}

fn quoted(line: &str) -> String {
    let more = if line.chars().count() > QUOTED { "…" } else { "" };
    format!("`{}{more}`", printable(line.chars().take(QUOTED)))
}

/// A control character would act on the terminal.
fn printable(text: impl Iterator<Item = char>) -> String {
    text.map(|c| if c.is_control() && c != '\t' { c.escape_debug().to_string() } else { c.into() }).collect()
}

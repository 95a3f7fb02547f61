//! A program's command line. No shell reads it: quotes keep spaces and commas, and a backslash is itself, as in a Windows path.

use std::path::Path;
use std::str::FromStr;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CommandLine {
    /// As it was typed.
    pub text: String,
    pub program: String,
    pub arguments: Vec<String>,
}

impl FromStr for CommandLine {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let words = split_outside_quotes(text, char::is_whitespace)?;
        let mut words = words.into_iter().filter(|word| !word.is_empty()).map(unquoted);
        let program = words.next().ok_or("expected a command, such as python3 bot.py")?;
        Ok(Self { text: text.trim().into(), program, arguments: words.collect() })
    }
}

impl CommandLine {
    /// What to call it on the board: the first file that it names, or else the program.
    pub fn name(&self) -> String {
        let file = self.arguments.iter().find(|word| Path::new(word).is_file()).unwrap_or(&self.program);
        let name = Path::new(file).file_name().unwrap_or_default().to_string_lossy();
        name.chars().take(bubble_protocol::limits::NAME_GRAPHEMES).collect()
    }
}

/// Notes whether `c` opens or closes a quotation, and says so.
fn is_quote_mark(open: &mut Option<char>, c: char) -> bool {
    match *open {
        None if matches!(c, '"' | '\'') => *open = Some(c),
        Some(mark) if mark == c => *open = None,
        _ => return false,
    }
    true
}

/// The pieces keep their quotes.
pub fn split_outside_quotes(text: &str, is_separator: fn(char) -> bool) -> Result<Vec<&str>, String> {
    let mut open = None;
    let pieces = text.split(|c| !is_quote_mark(&mut open, c) && open.is_none() && is_separator(c)).collect();
    open.map_or(Ok(pieces), |mark| Err(format!("a {mark} is never closed")))
}

fn unquoted(word: &str) -> String {
    let mut open = None;
    word.chars().filter(|&c| !is_quote_mark(&mut open, c)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_keep_spaces_and_the_other_quote_and_a_backslash_is_itself() {
        let line: CommandLine = r#" "C:\My Bots\run.exe"  --say="it's, so" '' "#.parse().unwrap();
        assert_eq!(line.program, r"C:\My Bots\run.exe");
        assert_eq!(line.arguments, ["--say=it's, so", ""]);
    }
}

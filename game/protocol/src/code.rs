//! A room's short code.

use serde::{Deserialize, Serialize};
use std::fmt;
use ts_rs::TS;

const LENGTH: usize = 6;
/// Without 0 O Q D, 1 I L, 2 Z, 5 S, 8 B and U, which look like one another or like V.
const ALPHABET: &[u8] = b"34679ACEFGHJKMNPRTVWXY";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct RoomCode(String);

impl RoomCode {
    pub fn from_random(mut number: u64) -> Self {
        let base = ALPHABET.len() as u64;
        let mut code = String::new();
        for _ in 0..LENGTH {
            code.push(ALPHABET[(number % base) as usize].into());
            number /= base;
        }
        Self(code)
    }

    /// Reads a code as people type it: any case, with spaces, dashes or full-width characters.
    pub fn parse(typed: &str) -> Option<Self> {
        let is_gap = |c| matches!(c, ' ' | '-' | '\u{2010}'..='\u{2015}');
        let code = bubble_rules::name_form(typed).replace(is_gap, "").to_ascii_uppercase();
        (code.len() == LENGTH && code.bytes().all(|byte| ALPHABET.contains(&byte))).then_some(Self(code))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

//! The codes of rooms, clubs and cups.

use serde::{Deserialize, Serialize};
use std::fmt;
use ts_rs::TS;

const LENGTH: usize = 6;
/// Without 0 O Q D, 1 I L, 2 Z, 5 S, 8 B and U, which look like one another or like V.
const ALPHABET: &[u8] = b"34679ACEFGHJKMNPRTVWXY";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct RoomCode(String);

impl RoomCode {
    pub fn from_random(number: u64) -> Self {
        Self(letters(number.into(), LENGTH))
    }

    /// The least number from which `from_random` makes this code.
    pub fn number(&self) -> u64 {
        let digits = self.0.bytes().rev().filter_map(|letter| ALPHABET.iter().position(|&it| it == letter));
        digits.fold(0, |number, digit| number * ALPHABET.len() as u64 + digit as u64)
    }

    /// Reads a code as people type it: any case, with spaces, dashes or full-width characters.
    pub fn parse(typed: &str) -> Option<Self> {
        without_gaps(&bubble_rules::plain_form(typed)).filter(|code| code.len() == LENGTH).map(Self)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// What a club's link holds: six letters that name the club for good, and eight that a keeper can renew.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ClubCode(String);

impl ClubCode {
    const LENGTH: usize = 14;

    pub fn from_random(number: u128) -> Self {
        Self(letters(number, Self::LENGTH))
    }

    pub fn renewed(&self, random: u128) -> Self {
        Self(format!("{}{}", self.id(), letters(random, Self::LENGTH - LENGTH)))
    }

    pub fn id(&self) -> &str {
        self.0.get(..LENGTH).unwrap_or_default()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Looks in a link, however a chat app has bent it, or in a code by itself.
    pub fn in_text(text: &str) -> Option<Self> {
        let text = plain(text);
        let words = text.split(|c: char| !c.is_ascii_alphanumeric()).chain([text.as_str()]);
        long_code(&text, "CLUB", Self::LENGTH, words).map(Self)
    }
}

/// What a cup's link holds. Its length tells it from a room's code and from a club's.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct CupCode(String);

impl CupCode {
    const LENGTH: usize = 8;

    pub fn from_random(number: u64) -> Self {
        Self(letters(number.into(), Self::LENGTH))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Looks in a link, however a chat app has bent it, or in a code by itself. Any other word may be the name of a site.
    pub fn in_text(text: &str) -> Option<Self> {
        let text = plain(text);
        let alone = text.trim_matches(|c: char| !c.is_ascii_alphanumeric());
        long_code(&text, "CUP", Self::LENGTH, [alone].into_iter()).map(Self)
    }

    /// Only after `cup=` or `cup/`: a path of eight letters is more likely a mistake.
    pub fn in_link(text: &str) -> Option<Self> {
        long_code(&plain(text), "CUP", Self::LENGTH, std::iter::empty()).map(Self)
    }
}

/// The code after `name=` or `name/`, or else the first of these words that is one.
fn long_code<'a>(
    text: &str,
    name: &str,
    length: usize,
    words: impl Iterator<Item = &'a str>,
) -> Option<String> {
    let rests = text.split(name).skip(1).filter_map(|rest| rest.strip_prefix(['=', '/']));
    let named = rests.filter_map(|rest| without_gaps(rest.replace(is_gap, "").get(..length)?));
    named.chain(words.filter_map(without_gaps)).find(|code| code.len() == length)
}

/// The lowest digits of a number, in the alphabet of codes.
pub(crate) fn letters(number: u128, length: usize) -> String {
    let base = ALPHABET.len() as u128;
    let rests = std::iter::successors(Some(number), |rest| Some(rest / base));
    rests.take(length).map(|rest| char::from(ALPHABET[(rest % base) as usize])).collect()
}

/// In capitals, if all else is of that alphabet.
pub(crate) fn without_gaps(text: &str) -> Option<String> {
    Some(text.replace(is_gap, "").to_ascii_uppercase())
        .filter(|code| code.bytes().all(|byte| ALPHABET.contains(&byte)))
}

fn is_gap(c: char) -> bool {
    matches!(c, ' ' | '-' | '\u{2010}'..='\u{2015}')
}

/// What a pasted or typed text holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum FoundCode {
    Code {
        code: RoomCode,
    },
    /// Something of a code's length, and the first of its characters that codes never use.
    Character {
        typed: String,
        character: char,
    },
    None,
}

impl FoundCode {
    /// Looks in a link, in a sentence such as `房号 CODE`, or in a code by itself.
    pub fn in_text(text: &str) -> Self {
        let text = plain(text);
        // Of a link only the path counts, since the name of a site may well have six letters.
        let phrases =
            text.split(|c: char| !c.is_ascii_graphic()).map(|phrase| match phrase.split_once("://") {
                Some((_, address)) => address.split_once(['/', '#']).and_then(|(_, path)| leading_code(path)),
                None => Some(phrase),
            });
        after_room(&text).unwrap_or_else(|| among_words(&phrases.flatten().collect::<Vec<_>>().join(" ")))
    }

    /// Looks in a decoded path and query. Without the word `room`, only a true code at its start counts,
    /// since `/robots.txt` is no mistyped invitation.
    pub fn in_path(path: &str) -> Self {
        let path = plain(path);
        after_room(&path).or_else(|| Self::of_word(leading_code(&path)?)).unwrap_or(Self::None)
    }

    fn of_word(word: &str) -> Option<Self> {
        (word.len() == LENGTH).then(|| match word.bytes().find(|byte| !ALPHABET.contains(byte)) {
            Some(byte) => Self::Character { typed: word.into(), character: byte.into() },
            None => Self::Code { code: RoomCode(word.into()) },
        })
    }
}

/// Narrow capitals, with the escapes undone that a chat app puts around a code.
fn plain(text: &str) -> String {
    let text = bubble_rules::plain_form(text).to_ascii_uppercase();
    text.replace("%3D", "=").replace("%EF%BC%9D", "=").replace("%20", " ").replace("%2F", "/")
}

fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default()
}

fn leading_code(path: &str) -> Option<&str> {
    Some(first_word(path.trim_start_matches(['/', '#', '?']))).filter(|word| RoomCode::parse(word).is_some())
}

/// The code after `room=` or `room/`. Whatever follows its last character is stuck on, even a word.
fn after_room(text: &str) -> Option<FoundCode> {
    let mut rests = text.split("ROOM").skip(1).filter_map(|rest| rest.strip_prefix(['=', '/']));
    rests.find_map(|rest| FoundCode::of_word(first_word(&rest.replace(is_gap, "")).get(..LENGTH)?))
}

/// A code that is all the letters and digits there are, however spaced; or else the likeliest word.
fn among_words(text: &str) -> FoundCode {
    let words = || text.split(|c: char| !c.is_ascii_alphanumeric());
    let found = FoundCode::of_word(&words().collect::<String>()).into_iter();
    let found = found.chain(words().rev().filter_map(FoundCode::of_word));
    found.min_by_key(|found| !matches!(found, FoundCode::Code { .. })).unwrap_or(FoundCode::None)
}

impl fmt::Display for RoomCode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

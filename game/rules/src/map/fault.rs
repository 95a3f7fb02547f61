//! What can be wrong with a map.

use super::{MAP_BYTES, MAP_NAME_CHARS, MAP_VERSION};
use crate::{Cell, HEIGHT, SEATS, WIDTH};
use serde::Serialize;
use thiserror::Error;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum MapProblem {
    #[error("a map file is at most {MAP_BYTES} bytes")]
    TooLarge,
    #[error("unknown version {found:?}: this game reads version {MAP_VERSION}")]
    UnknownVersion { found: String },
    #[error("unknown heading {found:?}: use version, name, english or theme")]
    UnknownHeading { found: String },
    #[error("unknown theme {found:?}: use pirate, village or factory")]
    UnknownTheme { found: String },
    #[error("a name is at most {MAP_NAME_CHARS} characters")]
    LongName,
    #[error("wrong size: this row has {found} cells, not {WIDTH}")]
    WrongWidth { found: usize },
    #[error("wrong size: the map has {found} rows, not {HEIGHT}")]
    WrongHeight { found: usize },
    #[error("unknown character {found:?}: use one of . o x # H * ^ v < > S t w p u")]
    UnknownCharacter { found: char },
    #[error("too few spawns: {found} of {SEATS}")]
    TooFewSpawns { found: usize },
    #[error("too many spawns: {found}, for {SEATS} seats")]
    TooManySpawns { found: usize },
    #[error("this spawn is walled in by solids")]
    WalledIn,
    #[error("this spawn has no safe first bubble, even after pushing")]
    NoSafeBubble,
}

/// A problem and its place.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[error("line {line}, column {column}: {problem}")]
pub struct MapFault {
    pub problem: MapProblem,
    /// In the file, from 1.
    pub line: usize,
    pub column: usize,
    /// On the board, when one cell is at fault.
    pub cell: Option<Cell>,
}

//! What can be wrong with a map.

use super::{MAP_BYTES, MAP_IDEA_CHARS, MAP_NAME_CHARS, MAP_VERSION, Theme};
use crate::{Cell, HEIGHT, StageProblem, WIDTH};
use serde::Serialize;
use thiserror::Error;
use ts_rs::TS;

/// One thing that is wrong with a map.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum MapProblem {
    #[error("this is not a map file: a map is text, with {HEIGHT} rows of {WIDTH} cells")]
    NotAMap,
    #[error("a map file is at most {MAP_BYTES} bytes")]
    TooLarge,
    #[error("not UTF-8 text: save this file as UTF-8")]
    NotUtf8,
    #[error("unknown version {found:?}: this game reads versions 1 to {MAP_VERSION}")]
    UnknownVersion { found: String },
    #[error("unknown heading {found:?}: use version, name, english, maker, idea, theme or classic")]
    UnknownHeading { found: String },
    #[error("unknown theme {found:?}: use one of {}", Theme::ALL.map(|theme| *theme.row()).join(", "))]
    UnknownTheme { found: String },
    #[error("a name is at most {MAP_NAME_CHARS} characters")]
    LongName,
    #[error("an idea is at most {MAP_IDEA_CHARS} characters in each language")]
    LongIdea,
    #[error("wrong size: this row has {found} cells, not {WIDTH}")]
    WrongWidth { found: usize },
    #[error("wrong size: the map has {found} rows, not {HEIGHT}")]
    WrongHeight { found: usize },
    #[error("unknown character {found:?}: use one of {}", super::text::glyphs().map(String::from).collect::<Vec<_>>().join(" "))]
    UnknownCharacter { found: char },
    #[error("too few spawns: {found} of {fewest}")]
    TooFewSpawns { found: usize, fewest: usize },
    #[error("too many spawns: {found}, for {most} seats")]
    TooManySpawns { found: usize, most: usize },
    #[error("cannot read {found:?}: the classic heading lists cells as x,y,character")]
    BadClassicCell { found: String },
    #[error("with the cells of the classic heading, this is not a playable map of six spawns")]
    UnplayableClassic,
    #[error("portals come in pairs, and there are {found} like this one")]
    UnpairedPortal { found: usize },
    #[error("a map for raids has one base of each side")]
    UnpairedBase,
    #[error(
        "half of the spawns must be nearer to each base, and {red} are to the red and {blue} to the blue"
    )]
    UnevenSides { red: usize, blue: usize },
    /// One that only a stage can have.
    #[error("{problem}")]
    Stage { problem: StageProblem },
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

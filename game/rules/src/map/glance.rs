//! What is needed to show a file of any kind. It checks nothing and skips a stage's headings,
//! so that the page's first wasm module can do without the reader of stages.

use super::text::{self, heading_of, lines_of};
use super::{FEWEST_SPAWNS, MapKind, MapProblem, MapSheet};
use crate::{sentence_form, stage};
use serde::Serialize;
use ts_rs::TS;

/// Why a file cannot be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Unread {
    NotAMap,
    NotUtf8,
    Newer,
    /// It is a map with a slip in it, which `Map::report` names.
    Damaged,
}

/// A map or a stage at a glance. Either `sheet` and `kind` are there, or `unread` is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct MapGlance {
    pub sheet: Option<MapSheet>,
    /// Its sheet under classic rules, if that is another.
    pub classic: Option<MapSheet>,
    pub kind: Option<MapKind>,
    /// This and the idea may be empty.
    pub maker: String,
    pub idea: [String; 2],
    pub unread: Option<Unread>,
}

impl MapGlance {
    /// Reads the file's names and its first board.
    pub fn of(bytes: &[u8]) -> Self {
        let read = text::read_file(bytes, |text| {
            if !stage::is_stage(text) {
                return text::read_with(text, None).map(|parsed| (parsed.map.kind(), parsed.map));
            }
            let parsed = text::read_with(stage::first_board(text), Some(&mut |_, _| Ok(())))?;
            Ok((MapKind::Stage, parsed.map))
        });
        let unread = match read {
            Ok((kind, map)) => {
                let classic = (map.spawns.len() > FEWEST_SPAWNS).then(|| map.seating(FEWEST_SPAWNS).sheet);
                let (sheet, maker, idea) = (Some(map.sheet), map.maker, map.idea);
                return Self { sheet, classic, kind: Some(kind), maker, idea, unread: None };
            }
            Err(fault) => match fault.problem {
                MapProblem::NotAMap => Unread::NotAMap,
                MapProblem::NotUtf8 => Unread::NotUtf8,
                MapProblem::UnknownVersion { .. } => Unread::Newer,
                _ => Unread::Damaged,
            },
        };
        Self { unread: Some(unread), ..Self::default() }
    }

    /// The text without its `maker` and its spacing. Two texts with the same one are one map on a shelf.
    pub fn unsigned(text: &str) -> String {
        let mut unsigned = String::new();
        for line in lines_of(text).filter(|line| heading_of(line).as_deref() != Some("maker")) {
            unsigned.push_str(&sentence_form(line));
        }
        unsigned
    }
}

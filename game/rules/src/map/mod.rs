//! Maps: their text format, the checks that make one playable, and those that ship with the game.

mod check;
mod fault;
mod file;
mod glance;
mod seating;
mod surprise;
mod text;

use crate::table;
use crate::{Board, Cell, Grid, Loot, Species, Stage, stage};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use check::{breachable_from, region};
pub use fault::{MapFault, MapProblem};
pub(crate) use file::both_languages;
pub use file::{Lack, MapFile, MapReport};
pub use glance::{MapGlance, Unread};
pub use seating::FEWEST_SPAWNS;
pub use text::{MAP_BYTES, MAP_IDEA_CHARS, MAP_NAME_CHARS, MAP_VERSION, SPAWN_GLYPH};
pub(crate) use text::{Parsed, clean_glyph, heading_of, in_two_languages, lines_of, read_file, read_with};

/// The id and text of every file in assets/maps.
pub const SHIPPED_MAPS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/maps.rs"));
/// The same for assets/raids.
pub const SHIPPED_RAIDS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/raids.rs"));
/// The id of the map that a new room has.
pub const STANDARD_MAP: &str = "pirate14";

table! {
    /// A kind of map. Its row has the id and text of each that ships.
    pub enum MapKind: &'static [(&'static str, &'static str)] {
        Plain => SHIPPED_MAPS,
        /// With two bases.
        Raid  => SHIPPED_RAIDS,
        /// With a goal.
        Stage => include!(concat!(env!("OUT_DIR"), "/stages.rs")),
    }
}

impl MapKind {
    /// The id of the map that its modes start with.
    pub fn standard(self) -> &'static str {
        if self == Self::Plain { STANDARD_MAP } else { self.row()[0].0 }
    }
}

table! {
    /// Which pictures and tune a map uses. No rule depends on it, and its row is how a map file writes it.
    #[derive(Default)]
    pub enum Theme: &'static str {
        #[default]
        Pirate  => "pirate",
        Village => "village",
        Factory => "factory",
        Snow    => "snow",
        Desert  => "desert",
        Lantern => "lantern",
    }
}

/// A map as people write it: 13 rows of 15 characters. It need not be playable.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MapSheet {
    pub name: String,
    pub english_name: Option<String>,
    pub theme: Theme,
    pub rows: Vec<String>,
}

/// A playable map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Map {
    pub sheet: MapSheet,
    pub board: Board,
    /// Six to eight, or four on a stage, row by row.
    pub spawns: Vec<Cell>,
    pub mounts: Vec<Loot>,
    /// Those of a stage, and those that come with a crowd, one for each.
    pub monsters: Vec<(Cell, Species)>,
    pub extras: Vec<(Cell, Species)>,
    /// The board as it is drawn for each phase of a boss. Without a boss there are none.
    pub arenas: Vec<Grid>,
    /// The rest of what a stage's file says.
    pub stage: Option<Box<Stage>>,
    /// Who made it. It may be empty.
    pub maker: String,
    /// What it is built round, in a line of Chinese and one of English. It may be empty.
    pub idea: [String; 2],
    /// The cells that differ when only six can play, each with its glyph then.
    classic: Vec<(Cell, char)>,
}

impl Map {
    /// Reads and checks a map file that is no stage's. The error holds at least one fault.
    pub fn parse(text: &str) -> Result<Self, Vec<MapFault>> {
        Self::checked(text.as_bytes())
    }

    fn checked(bytes: &[u8]) -> Result<Self, Vec<MapFault>> {
        let parsed = read_file(bytes, |text| read_with(text, None));
        let (map, faults) = parsed.map_err(|fault| vec![fault])?.checked();
        if faults.is_empty() { Ok(map) } else { Err(faults) }
    }

    /// The same for a map of this kind. Only a stage's file is read differently from the others.
    pub fn parse_as(kind: MapKind, file: impl AsRef<[u8]>) -> Result<Self, Vec<MapFault>> {
        if kind == MapKind::Stage { stage::read(file.as_ref()) } else { Self::checked(file.as_ref()) }
    }

    /// What it is for.
    pub fn kind(&self) -> MapKind {
        match self.board.base(0) {
            _ if self.stage.is_some() => MapKind::Stage,
            Some(_) => MapKind::Raid,
            None => MapKind::Plain,
        }
    }

    /// The map or stage that ships with this id.
    pub fn shipped(id: &str) -> Option<Self> {
        MapKind::ALL.into_iter().find_map(|kind| {
            let &(id, text) = kind.row().iter().find(|(known, _)| *known == id)?;
            let mut map = Self::parse_as(kind, text).ok()?;
            map.stage.iter_mut().for_each(|stage| stage.id = Some(id));
            Some(map)
        })
    }

    /// 海盗14.
    pub fn standard() -> Self {
        Self::shipped(STANDARD_MAP).expect("a test checks every shipped map")
    }
}

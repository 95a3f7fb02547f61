//! The terrain: what lies on the floor, and what stands on it.

use crate::{CELLS, Cell, Direction, HEIGHT, Tick, WIDTH};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use ts_rs::TS;

/// Terrain that is written as one character, in map files and on the wire alike.
pub trait Glyph: Copy + Default + PartialEq + 'static {
    const GLYPHS: &[(char, Self)];

    fn from_glyph(glyph: char) -> Option<Self> {
        Self::GLYPHS.iter().find(|(known, _)| *known == glyph).map(|&(_, terrain)| terrain)
    }

    fn glyph(self) -> char {
        Self::GLYPHS.iter().find(|(_, known)| *known == self).map_or('.', |&(glyph, _)| glyph)
    }
}

/// The floor of a cell. None of it is in anyone's way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ground {
    #[default]
    Plain,
    /// Hides what is in it, until water removes it.
    Bush,
    /// Carries players and bubbles.
    Belt(Direction),
}

impl Glyph for Ground {
    const GLYPHS: &[(char, Self)] = &[
        ('.', Self::Plain),
        ('*', Self::Bush),
        ('^', Self::Belt(Direction::Up)),
        ('v', Self::Belt(Direction::Down)),
        ('<', Self::Belt(Direction::Left)),
        ('>', Self::Belt(Direction::Right)),
    ];
}

/// What stands in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Block {
    #[default]
    Empty,
    Box,
    Crate,
    Solid,
    /// A solid that is drawn, with its neighbours in the row, as one tall picture.
    Landmark,
    /// A box or crate has broken here, and may drop an item once the water clears.
    Wreck,
}

impl Block {
    pub const fn is_solid(self) -> bool {
        matches!(self, Self::Solid | Self::Landmark)
    }

    pub const fn is_breakable(self) -> bool {
        matches!(self, Self::Box | Self::Crate)
    }

    pub const fn is_obstacle(self) -> bool {
        self.is_solid() || self.is_breakable()
    }
}

impl Glyph for Block {
    const GLYPHS: &[(char, Self)] = &[
        ('.', Self::Empty),
        ('o', Self::Box),
        ('x', Self::Crate),
        ('#', Self::Solid),
        ('H', Self::Landmark),
        (',', Self::Wreck),
    ];
}

/// One layer of terrain. It is stored as 195 characters, row by row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T>(pub [T; CELLS]);

impl<T: Glyph> Grid<T> {
    /// Off the board there is only the default: nothing.
    pub fn get(&self, cell: Cell) -> T {
        cell.index().map_or_else(T::default, |index| self.0[index])
    }

    pub fn set(&mut self, cell: Cell, terrain: T) {
        if let Some(index) = cell.index() {
            self.0[index] = terrain;
        }
    }

    pub fn text(&self) -> String {
        self.0.iter().map(|terrain| terrain.glyph()).collect()
    }
}

impl<T: Glyph> Default for Grid<T> {
    fn default() -> Self {
        Self([T::default(); CELLS])
    }
}

impl<T: Glyph> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text())
    }
}

impl<'de, T: Glyph> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let cells: Option<Vec<T>> = String::deserialize(deserializer)?.chars().map(T::from_glyph).collect();
        let cells = cells.and_then(|cells| cells.try_into().ok());
        cells.map(Self).ok_or_else(|| D::Error::custom("a grid is 195 terrain characters"))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Board {
    /// Only scenes play on less than 15 by 13.
    pub width: i32,
    pub height: i32,
    #[ts(type = "string")]
    pub ground: Grid<Ground>,
    #[ts(type = "string")]
    pub blocks: Grid<Block>,
}

impl Default for Board {
    fn default() -> Self {
        Self { width: WIDTH, height: HEIGHT, ground: Grid::default(), blocks: Grid::default() }
    }
}

impl Board {
    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.0) && (0..self.height).contains(&cell.1)
    }

    /// On the board, with no obstacle.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.contains(cell) && !self.blocks.get(cell).is_obstacle()
    }
}

/// A crate on its way to the next cell. Until it arrives, both cells hold a [`Block::Crate`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Slide {
    pub from: Cell,
    pub to: Cell,
    pub until: Tick,
}

impl Slide {
    pub fn covers(&self, cell: Cell) -> bool {
        self.from == cell || self.to == cell
    }
}

//! The terrain: what lies on the floor, and what stands on it.

use crate::{CELLS, Cell, Direction, HEIGHT, Layer, Team, Tick, Tile, WIDTH};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use ts_rs::TS;

/// One layer of terrain. It is stored as 195 characters, row by row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid(pub [Tile; CELLS]);

impl Grid {
    /// Off the board there is only floor.
    #[inline]
    pub fn get(&self, cell: Cell) -> Tile {
        cell.index().map_or(Tile::Floor, |index| self.0[index])
    }

    /// Off the board it does nothing.
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        if let Some(index) = cell.index() {
            self.0[index] = tile;
        }
    }

    /// The glyph of every cell, row by row.
    pub fn text(&self) -> String {
        self.0.iter().map(|tile| tile.glyph()).collect()
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self([Tile::Floor; CELLS])
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text())
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let cells: Option<Vec<_>> =
            String::deserialize(deserializer)?.chars().map(Tile::from_glyph).collect();
        let cells = cells.and_then(|cells| cells.try_into().ok());
        cells.map(Self).ok_or_else(|| D::Error::custom("a grid is 195 terrain characters"))
    }
}

/// Both layers of terrain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Board {
    /// Only scenes play on less than 15 by 13.
    pub width: i32,
    pub height: i32,
    #[ts(type = "string")]
    pub ground: Grid,
    #[ts(type = "string")]
    pub blocks: Grid,
}

impl Default for Board {
    fn default() -> Self {
        Self { width: WIDTH, height: HEIGHT, ground: Grid::default(), blocks: Grid::default() }
    }
}

impl Board {
    /// Whether `cell` is on the board.
    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.0) && (0..self.height).contains(&cell.1)
    }

    /// The cell in its middle.
    pub const fn middle(&self) -> Cell {
        Cell(self.width / 2, self.height / 2)
    }

    /// On the board, with no obstacle.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.contains(cell) && !self.blocks.get(cell).is_obstacle()
    }

    /// On the board, and open once any box or crate there is broken.
    pub fn is_breachable(&self, cell: Cell) -> bool {
        self.contains(cell) && !self.blocks.get(cell).is_solid()
    }

    /// Whether a bubble, a crate or an item may rest in `cell`, as far as the terrain goes.
    pub fn holds_things(&self, cell: Cell) -> bool {
        let ground = self.ground.get(cell).row();
        self.is_open(cell) && !ground.warps && ground.base.is_none()
    }

    /// A team's base, on a map for raids.
    pub fn base(&self, team: Team) -> Option<Cell> {
        self.ground.0.iter().position(|tile| tile.row().base == Some(team)).map(Cell::from_index)
    }

    /// The team whose base is nearer to `cell`, if there are two and one is.
    pub fn side_of(&self, cell: Cell) -> Option<Team> {
        let (red, blue) = (self.base(0)?.distance(cell), self.base(1)?.distance(cell));
        (red != blue).then_some(Team::from(blue < red))
    }

    /// Where whoever steps into `cell` comes out, if it is a portal and the other is still there.
    pub fn exit(&self, cell: Cell) -> Option<Cell> {
        let portal = Some(self.ground.get(cell)).filter(|tile| tile.row().warps)?;
        Cell::all().find(|&other| other != cell && self.ground.get(other) == portal)
    }

    /// On the board, with nothing that stops water.
    pub fn lets_water_through(&self, cell: Cell) -> bool {
        self.contains(cell) && !self.blocks.get(cell).row().stops_water
    }

    /// Whether what is in `cell` is out of opponents' sight.
    pub fn hides(&self, cell: Cell) -> bool {
        self.ground.get(cell).row().hides
    }

    /// The way in which the ground of `cell` moves players and bubbles.
    pub fn belt(&self, cell: Cell) -> Option<Direction> {
        self.ground.get(cell).row().carries
    }

    /// Puts a tile in its own layer.
    pub fn place(&mut self, cell: Cell, tile: Tile) {
        match tile.row().layer {
            Layer::Ground => self.ground.set(cell, tile),
            Layer::Blocks => self.blocks.set(cell, tile),
        }
    }
}

/// A crate on its way to the next cell. Until it arrives, both cells hold its tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Slide {
    pub from: Cell,
    pub to: Cell,
    pub until: Tick,
}

impl Slide {
    /// Whether `cell` is one of its two.
    pub fn covers(&self, cell: Cell) -> bool {
        self.from == cell || self.to == cell
    }
}

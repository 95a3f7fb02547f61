//! The table of tiles: all that terrain does.

use crate::table;
use crate::{Direction, Team};
use serde::Serialize;
use ts_rs::TS;

/// A cell has one tile of each layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Layer {
    /// What lies on the floor.
    Ground,
    /// What stands on it.
    Blocks,
}

/// All that tells one tile from another.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TileRow {
    /// How it is written, in map files and on the wire alike.
    pub glyph: char,
    pub layer: Layer,
    /// It keeps out walkers, bubbles, crates and items.
    pub blocks: bool,
    /// An arm of water ends here.
    pub stops_water: bool,
    /// What a burst turns it into, if it is harmed at all. A tile that takes two hits turns into one that takes one.
    pub washed: Option<Tile>,
    /// Leaning on it slides it one cell.
    pub pushable: bool,
    /// Opponents do not see what is in it.
    pub hides: bool,
    /// The way in which it moves players and bubbles.
    pub carries: Option<Direction>,
    /// A walker cannot stop on it, and turns only in the middle of a cell.
    pub slippery: bool,
    /// Whoever steps on it skids away, and it is gone.
    pub trips: bool,
    /// A bubble on it bursts at once.
    pub pricks: bool,
    /// Whoever steps on it comes out of the other tile like it. Nothing may rest on it.
    pub warps: bool,
    /// The way in which it shoots water.
    pub fires: Option<Direction>,
    /// The team whose pearls lie here, and whose popped come back here. Nothing may rest on it.
    pub base: Option<Team>,
    /// Not even a flyer may enter it.
    pub engulfs: bool,
    /// A map file may hold it. The others arise only in play.
    pub in_maps: bool,
}

const FLOOR: TileRow = TileRow {
    glyph: '.',
    layer: Layer::Ground,
    blocks: false,
    stops_water: false,
    washed: None,
    pushable: false,
    hides: false,
    carries: None,
    slippery: false,
    trips: false,
    pricks: false,
    warps: false,
    fires: None,
    base: None,
    engulfs: false,
    in_maps: true,
};
const OBSTACLE: TileRow = TileRow { layer: Layer::Blocks, blocks: true, stops_water: true, ..FLOOR };

table! {
    /// One kind of terrain.
    #[derive(Default)]
    pub enum Tile: TileRow {
        /// Nothing, in either layer.
        #[default]
        Floor       => FLOOR,
        Box         => TileRow { glyph: 'o', washed: Some(Tile::Wreck), ..OBSTACLE },
        ToughBox    => TileRow { glyph: '$', washed: Some(Tile::Box), ..OBSTACLE },
        Crate       => TileRow { glyph: 'x', washed: Some(Tile::Wreck), pushable: true, ..OBSTACLE },
        Solid       => TileRow { glyph: '#', ..OBSTACLE },
        /// A solid that is drawn, with its neighbours in the row, as one tall picture.
        Landmark    => TileRow { glyph: 'H', ..OBSTACLE },
        Bush        => TileRow { glyph: '*', washed: Some(Tile::Floor), hides: true, ..FLOOR },
        BeltUp      => TileRow { glyph: '^', carries: Some(Direction::Up), ..FLOOR },
        BeltDown    => TileRow { glyph: 'v', carries: Some(Direction::Down), ..FLOOR },
        BeltLeft    => TileRow { glyph: '<', carries: Some(Direction::Left), ..FLOOR },
        BeltRight   => TileRow { glyph: '>', carries: Some(Direction::Right), ..FLOOR },
        Ice         => TileRow { glyph: '=', slippery: true, ..FLOOR },
        Spikes      => TileRow { glyph: '+', pricks: true, ..FLOOR },
        Portal      => TileRow { glyph: '@', warps: true, ..FLOOR },
        OtherPortal => TileRow { glyph: '&', warps: true, ..FLOOR },
        CannonUp    => TileRow { glyph: 'A', fires: Some(Direction::Up), ..OBSTACLE },
        CannonDown  => TileRow { glyph: 'Y', fires: Some(Direction::Down), ..OBSTACLE },
        CannonLeft  => TileRow { glyph: '{', fires: Some(Direction::Left), ..OBSTACLE },
        CannonRight => TileRow { glyph: '}', fires: Some(Direction::Right), ..OBSTACLE },
        RedBase     => TileRow { glyph: '[', base: Some(0), ..FLOOR },
        BlueBase    => TileRow { glyph: ']', base: Some(1), ..FLOOR },
        /// A box is about to grow here.
        Sprout      => TileRow { glyph: '!', washed: Some(Tile::Floor), in_maps: false, ..FLOOR },
        /// What a banana leaves.
        Peel        => TileRow { glyph: ')', washed: Some(Tile::Floor), trips: true, in_maps: false, ..FLOOR },
        /// Something has broken here, and may drop an item once the water clears.
        Wreck       => TileRow { glyph: ',', layer: Layer::Blocks, in_maps: false, ..FLOOR },
        /// The tide has taken this cell.
        Sea         => TileRow { glyph: '~', engulfs: true, in_maps: false, ..OBSTACLE },
    }
}

impl Tile {
    /// The tile that is written so.
    pub fn from_glyph(glyph: char) -> Option<Self> {
        Self::ALL.into_iter().find(|tile| tile.glyph() == glyph)
    }

    /// How it is written.
    pub const fn glyph(self) -> char {
        self.row().glyph
    }

    /// Whether it keeps out walkers, bubbles, crates and items.
    #[inline]
    pub const fn is_obstacle(self) -> bool {
        self.row().blocks
    }

    /// An obstacle that water wears away.
    #[inline]
    pub const fn is_breakable(self) -> bool {
        self.is_obstacle() && self.row().washed.is_some()
    }

    /// An obstacle that stays, and stays dry.
    #[inline]
    pub const fn is_solid(self) -> bool {
        self.is_obstacle() && self.row().washed.is_none()
    }
}

//! A map with more spawns than the rules have seats.

use super::{Map, MapSheet, SPAWN_GLYPH};
use crate::{Cell, Tile, WIDTH};

/// Every map seats at least this many.
pub const FEWEST_SPAWNS: usize = 6;

impl Map {
    /// The map as it is played with at most `seats` players. If it has spawns to spare, the cells of its
    /// `classic` heading change, and any spawns that are still too many become floor, last first.
    pub fn seating(&self, seats: usize) -> Self {
        if self.spawns.len() <= seats {
            return Self { classic: Vec::new(), ..self.clone() };
        }
        let mut map = Self { sheet: MapSheet { rows: Vec::new(), ..self.sheet.clone() }, ..Self::default() };
        let mut glyphs = Vec::new();
        for (cell, written) in Cell::all().zip(self.sheet.rows.iter().flat_map(|row| row.chars())) {
            let changed = self.classic.iter().find(|(other, _)| *other == cell);
            let glyph = match changed.map_or(written, |&(_, glyph)| glyph) {
                SPAWN_GLYPH if map.spawns.len() == seats => Tile::Floor.glyph(),
                glyph => glyph,
            };
            map.place(cell, glyph);
            glyphs.push(glyph);
        }
        map.sheet.rows = glyphs.chunks(WIDTH as usize).map(String::from_iter).collect();
        map
    }
}

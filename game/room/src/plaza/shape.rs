//! What tells a map from a copy: where everything is. Words, looks, a mirror and a stage's numbers make no difference.
//!
//! Shapes are stored, so what a given map's is must never change. A sample holds some.

use super::Record;
use super::rows::Rows;
use crate::identity::fingerprint;
use bubble_protocol::{ErrorCode, Fingerprint, encode};
use bubble_rules::{Cell, Direction, HEIGHT, Map, Species, Tile, WIDTH};

/// A map's last few revisions still lead to it, since clubs and shelves hold them.
const SHAPES: usize = 2 * 8;
/// Either of a pair may stand for the other, all over the board.
const TWINS: [[Tile; 2]; 2] = [[Tile::Portal, Tile::OtherPortal], [Tile::RedBase, Tile::BlueBase]];

pub fn shape_of(map: &Map) -> Fingerprint {
    let mirrors = [(false, false), (false, true), (true, false), (true, true)];
    let drawings = mirrors.map(|(sideways, upside_down)| Mirror { sideways, upside_down }.describe(map));
    fingerprint("shape", &drawings.into_iter().min().unwrap_or_default())
}

#[derive(Clone, Copy)]
struct Mirror {
    sideways: bool,
    upside_down: bool,
}

impl Mirror {
    fn describe(self, map: &Map) -> String {
        let mut lines = vec![self.board(&map.sheet.rows.concat())];
        let arenas =
            map.arenas.iter().map(|arena| arena.0.iter().map(|tile| tile.glyph()).collect::<String>());
        lines.extend(arenas.map(|arena| self.board(&arena)));
        lines.extend(self.stage(map));
        lines.join("\n")
    }

    fn board(self, glyphs: &str) -> String {
        let glyphs: Vec<_> = glyphs.chars().collect();
        let seen = Cell::all().filter_map(|cell| glyphs.get(self.cell(cell).index()?));
        let mut board: Vec<_> =
            seen.map(|&glyph| Tile::from_glyph(glyph).map_or(glyph, |it| self.tile(it).glyph())).collect();
        for twins in TWINS.map(|twins| twins.map(Tile::glyph)) {
            let Some(&first) = board.iter().find(|glyph| twins.contains(glyph)) else { continue };
            board
                .iter_mut()
                .filter(|glyph| twins.contains(glyph))
                .for_each(|it| *it = twins[usize::from(*it != first)]);
        }
        board.into_iter().collect()
    }

    /// Its goal, and a line for each thing that it places.
    fn stage(self, map: &Map) -> Vec<String> {
        let Some(stage) = &map.stage else { return Vec::new() };
        let (goal, mut lines) = (&stage.goal, Vec::new());
        let mut place = |what: String, cell| {
            let Cell(x, y) = self.cell(cell);
            lines.push(format!("{what} {x},{y}"));
        };
        let waves = goal.waves.iter().map(|wave| &wave.monsters).zip(&stage.wave_extras);
        for (wave, (monsters, extras)) in [(&map.monsters, &map.extras)].into_iter().chain(waves).enumerate()
        {
            let named = |species: Species| format!("wave {wave} {}", encode(&species));
            monsters.iter().chain(extras).for_each(|&(cell, species)| place(named(species), cell));
        }
        goal.way.iter().enumerate().for_each(|(step, &cell)| place(format!("way {step}"), cell));
        goal.pearls.iter().for_each(|&cell| place("pearl".into(), cell));
        goal.raft.iter().for_each(|&cell| place("raft".into(), cell));
        stage.rival.iter().for_each(|rival| place("rival".into(), rival.cell));
        stage.items.iter().for_each(|loot| place(encode(&loot.item), loot.cell));
        lines.extend(goal.flood.map(|flood| format!("tide {}", encode(&self.direction(flood.way)))));
        lines.push(format!("goal {}", encode(&goal.kind)));
        lines.sort();
        lines
    }

    fn cell(self, Cell(x, y): Cell) -> Cell {
        Cell(if self.sideways { WIDTH - 1 - x } else { x }, if self.upside_down { HEIGHT - 1 - y } else { y })
    }

    fn direction(self, way: Direction) -> Direction {
        let is_turned =
            if matches!(way, Direction::Left | Direction::Right) { self.sideways } else { self.upside_down };
        if is_turned { way.opposite() } else { way }
    }

    fn tile(self, tile: Tile) -> Tile {
        let ways = |tile: Tile| [tile.row().carries, tile.row().fires];
        let turned = ways(tile).map(|way| way.map(|way| self.direction(way)));
        match tile {
            Tile::Landmark => Tile::Solid,
            _ if turned == ways(tile) => tile,
            _ => Tile::ALL.into_iter().find(|&other| ways(other) == turned).unwrap_or(tile),
        }
    }
}

fn key(shape: &Fingerprint) -> String {
    format!("shape/{}", shape.as_str())
}

fn denial_key(maker: &str, shape: &Fingerprint) -> String {
    format!("denied/{maker}/{}", shape.as_str())
}

impl Rows<'_> {
    /// The id of the map that has this shape.
    pub fn holder_of(&self, shape: &Fingerprint) -> Option<String> {
        self.text(&key(shape))
    }

    /// The map of which this text is a copy.
    pub fn original_of(&self, text: &str) -> Result<Option<Record>, ErrorCode> {
        let holder = Map::parse_any(text).ok().and_then(|map| self.holder_of(&shape_of(&map)));
        self.record(&holder.unwrap_or_default())
    }

    /// Makes the record's shape lead to it, and its `classic` one too unless that is another's.
    pub fn claim_shapes(&mut self, record: &mut Record, classic: &Fingerprint) {
        let is_free = self.holder_of(classic).is_none_or(|holder| holder == record.id);
        for shape in is_free.then_some(classic).into_iter().chain([&record.content.shape]) {
            self.put(key(shape), &record.id);
            record.shapes.retain(|known| known != shape);
            record.shapes.push(shape.clone());
        }
        let oldest: Vec<_> = record.shapes.drain(..record.shapes.len().saturating_sub(SHAPES)).collect();
        self.release_shapes(&record.id, &oldest);
    }

    /// From this maker alone, so that a map which they had stolen is free for its own.
    pub fn deny_shapes(&mut self, maker: &str, shapes: &[Fingerprint]) {
        shapes.iter().for_each(|shape| self.put(denial_key(maker, shape), ""));
    }

    pub fn is_denied(&self, maker: &str, shape: &Fingerprint) -> bool {
        self.text(&denial_key(maker, shape)).is_some()
    }

    pub fn release_shapes(&mut self, id: &str, shapes: &[Fingerprint]) {
        for shape in shapes {
            if self.holder_of(shape).is_some_and(|holder| holder == id) {
                self.delete(key(shape));
            }
        }
    }
}

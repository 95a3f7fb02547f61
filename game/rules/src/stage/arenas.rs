//! The further boards of a boss's stage. Each follows a line `phase: 2` or `phase: 3`, and is drawn whole, a tile a cell.

use super::StageProblem;
use crate::map::{breachable_from, clean_glyph, heading_of, lines_of};
use crate::{Board, Cell, Grid, HEIGHT, MapFault, Monster, Species, Tile, WIDTH, plain_form};

pub const HEADING: &str = "phase";
const FURTHER_ARENAS: usize = 2;

fn begins_a_phase(line: &str) -> bool {
    heading_of(line).as_deref() == Some(HEADING)
}

/// A stage's file up to the first of them.
pub fn first_board(file: &str) -> &str {
    &file[..file.split_inclusive(['\n', '\r']).take_while(|line| !begins_a_phase(line)).map(str::len).sum()]
}

/// The fault of the one at this place among them.
pub fn fault(index: usize, line: usize) -> MapFault {
    MapFault { problem: StageProblem::BadArena { phase: index + 2 }.into(), line, column: 1, cell: None }
}

/// The clean rows of each, and the line that it begins on. A file has none or both.
pub fn read(file: &str) -> Result<(Vec<Vec<String>>, Vec<usize>), MapFault> {
    let lines = Vec::from_iter(lines_of(file));
    let (mut arenas, mut starts, mut lines_before) = (Vec::new(), Vec::new(), 0);
    for rows in lines.split(|line| begins_a_phase(line)) {
        if lines_before > 0 {
            let arena = drawing(rows).filter(|_| arenas.len() < FURTHER_ARENAS);
            arenas.push(arena.ok_or_else(|| fault(arenas.len(), lines_before))?);
            starts.push(lines_before);
        }
        lines_before += rows.len() + 1;
    }
    if arenas.len() == 1 { Err(fault(1, lines.len())) } else { Ok((arenas, starts)) }
}

/// It may hold the sea too, and neither spawns nor mounts.
fn drawing(lines: &[&str]) -> Option<Vec<String>> {
    let clean = |written| {
        let glyph = if written == Tile::Sea.glyph() { written } else { clean_glyph(written)? };
        Tile::from_glyph(glyph).map(|_| glyph)
    };
    let rows = lines.iter().map(|line| plain_form(line).replace(' ', "")).filter(|row| !row.is_empty());
    let rows: Vec<String> = rows.map(|row| row.chars().map(clean).collect()).collect::<Option<_>>()?;
    (rows.len() == HEIGHT as usize && rows.iter().all(|row| row.len() == WIDTH as usize)).then_some(rows)
}

/// The `first` board and the `further` ones, a tile a cell. With no further ones there are none.
pub fn grids(first: &Board, further: &[Vec<String>]) -> Vec<Grid> {
    let mut grids = Vec::from_iter(further.first().map(|_| {
        let mut drawn = first.blocks.clone();
        let bare = Cell::all().filter(|&cell| first.blocks.get(cell) == Tile::Floor);
        bare.for_each(|cell| drawn.set(cell, first.ground.get(cell)));
        drawn
    }));
    for rows in further {
        let (mut grid, glyphs) = (Grid::default(), rows.concat());
        let tiles = glyphs.chars().filter_map(Tile::from_glyph);
        Cell::all().zip(tiles).for_each(|(cell, tile)| grid.set(cell, tile));
        grids.push(grid);
    }
    grids
}

/// A boss fits in its middle, from which every cell but the solids can be broken through to, and its portals are in pairs.
pub fn is_sound(arena: &Grid) -> bool {
    let mut board = Board::default();
    Cell::all().for_each(|cell| board.place(cell, arena.get(cell)));
    let count = |is_counted: &dyn Fn(Tile) -> bool| arena.0.iter().filter(|&&tile| is_counted(tile)).count();
    let boss = Monster::new(0, Species::Kraken, board.middle(), 0, 0, 0);
    boss.body_in(board.middle()).all(|part| board.is_open(part))
        && breachable_from(&board, board.middle()).len() == count(&|tile| !tile.is_solid())
        && [Tile::Portal, Tile::OtherPortal].iter().all(|&portal| matches!(count(&|it| it == portal), 0 | 2))
}

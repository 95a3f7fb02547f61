//! The further boards of a boss's stage. Each follows a line `phase: 2` or `phase: 3`, and is drawn whole, a tile a cell.

use super::problem::Problem;
use crate::map::{breachable_from, clean_glyph};
use crate::{Board, CELLS, Cell, Grid, MapFault, Monster, Species, Tile, WIDTH, plain_form};

fn begins_a_phase(line: &str) -> bool {
    plain_form(line).split_once(':').is_some_and(|(heading, _)| heading.trim() == "phase")
}

/// A stage's file up to the first of them, and from there on.
pub fn split(file: &str) -> (&str, &str) {
    file.split_at(
        file.split_inclusive(['\n', '\r']).take_while(|line| !begins_a_phase(line)).map(str::len).sum(),
    )
}

/// The `first` board and those in the `rest` of the file, which comes after so many lines. With no rest there are none.
pub fn read(first: &Board, rest: &str, mut lines_before: usize) -> Result<Vec<Grid>, MapFault> {
    let fault = |line| MapFault { problem: Problem::BadArena.into(), line, column: 1, cell: None };
    let (lines, mut arenas) = (Vec::from_iter(rest.lines().flat_map(|line| line.split('\r'))), Vec::new());
    for rows in lines.split(|line| begins_a_phase(line)).skip(1) {
        if arenas.is_empty() {
            let mut drawn = first.blocks.clone();
            let bare = Cell::all().filter(|&cell| first.blocks.get(cell) == Tile::Floor);
            bare.for_each(|cell| drawn.set(cell, first.ground.get(cell)));
            arenas.push(drawn);
        }
        let arena = drawing(rows).filter(is_sound);
        arenas.push(arena.filter(|_| arenas.len() < 3).ok_or_else(|| fault(lines_before + 1))?);
        lines_before += 1 + rows.len();
    }
    if arenas.len() == 2 { Err(fault(lines_before)) } else { Ok(arenas) }
}

/// It may hold the sea too, and neither spawns nor mounts.
fn drawing(rows: &[&str]) -> Option<Grid> {
    let (mut arena, mut cells) = (Grid::default(), 0);
    for row in rows {
        let start = cells;
        for written in plain_form(row).chars().filter(|&written| written != ' ') {
            let glyph = if written == Tile::Sea.glyph() { written } else { clean_glyph(written)? };
            *arena.0.get_mut(cells)? = Tile::from_glyph(glyph)?;
            cells += 1;
        }
        [0, WIDTH as usize].contains(&(cells - start)).then_some(())?;
    }
    (cells == CELLS).then_some(arena)
}

/// A boss fits in its middle, from which every cell but the solids can be broken through to, and its portals are in pairs.
fn is_sound(arena: &Grid) -> bool {
    let mut board = Board::default();
    Cell::all().for_each(|cell| board.place(cell, arena.get(cell)));
    let count = |is_counted: &dyn Fn(Tile) -> bool| arena.0.iter().filter(|&&tile| is_counted(tile)).count();
    let boss = Monster::new(0, Species::Kraken, board.middle(), 0, 0, 0);
    boss.body_in(board.middle()).all(|part| board.is_open(part))
        && breachable_from(&board, board.middle()).len() == count(&|tile| !tile.is_solid())
        && [Tile::Portal, Tile::OtherPortal].iter().all(|&portal| matches!(count(&|it| it == portal), 0 | 2))
}

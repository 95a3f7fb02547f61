//! The further boards of a boss's stage. Each follows a line `phase: 2` or `phase: 3`, and is drawn whole, a tile a cell.

use super::{MapFault, MapProblem, check, text::fault};
use crate::{Board, CELLS, Cell, Grid, Monster, Species, Tile, WIDTH};

const HEADING: &str = "\nphase:";

/// A stage's file, up to the first of them.
pub(super) fn before(file: &str) -> &str {
    file.find(HEADING).map_or(file, |at| &file[..at])
}

/// The `first` board and those in the `rest` of the file, which begins at the end of that `line`. With no rest there are none.
pub(super) fn read(first: &Board, rest: &str, mut line: usize) -> Result<Vec<Grid>, MapFault> {
    let mut arenas = Vec::new();
    for part in rest.split(HEADING).skip(1) {
        if arenas.is_empty() {
            let mut drawn = first.blocks.clone();
            let bare = Cell::all().filter(|&cell| first.blocks.get(cell) == Tile::Floor);
            bare.for_each(|cell| drawn.set(cell, first.ground.get(cell)));
            arenas.push(drawn);
        }
        let arena = drawing(part.split_once('\n').map_or("", |(_, rows)| rows)).filter(is_sound);
        arenas.push(arena.filter(|_| arenas.len() < 3).ok_or(fault(MapProblem::BadArena, line + 1, 1))?);
        line += part.split('\n').count();
    }
    if arenas.len() == 2 { Err(fault(MapProblem::BadArena, line, 1)) } else { Ok(arenas) }
}

/// What follows the first board in a file with these arenas.
pub fn text(arenas: &[Grid]) -> String {
    let mut text = String::new();
    for (phase, arena) in ['2', '3'].into_iter().zip(arenas.iter().skip(1)) {
        text.extend([HEADING, " ", phase.encode_utf8(&mut [0; 4]), "\n"]);
        for row in arena.0.chunks(WIDTH as usize) {
            text.extend(row.iter().map(|tile| tile.glyph()).chain(['\n']));
        }
    }
    text
}

fn drawing(rows: &str) -> Option<Grid> {
    let (mut arena, mut cells) = (Grid::default(), 0);
    for row in rows.split_whitespace() {
        for glyph in row.chars() {
            let tile = Tile::from_glyph(glyph).filter(|tile| tile.row().in_maps || *tile == Tile::Sea);
            *arena.0.get_mut(cells)? = tile?;
            cells += 1;
        }
        (row.len() == WIDTH as usize).then_some(())?;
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
        && check::breachable_from(&board, board.middle()).len() == count(&|tile| !tile.is_solid())
        && [Tile::Portal, Tile::OtherPortal].iter().all(|&portal| matches!(count(&|it| it == portal), 0 | 2))
}

//! The text of a map file: optional `heading: value` lines, and the rows of the board.
//! Blank lines, spaces, letter case and full-width forms make no difference.

use super::{Map, MapFault, MapProblem, MapSheet, Theme};
use crate::{Block, Board, Cell, Glyph, Ground, HEIGHT, Item, Loot, Mount, WIDTH};
use std::fmt;

pub const MAP_VERSION: u32 = 1;
/// A clean file is about 300 bytes.
pub const MAP_BYTES: usize = 4096;
pub const MAP_NAME_CHARS: usize = 24;

const SPAWN: char = 'S';
const MOUNTS: [(char, Mount); 4] =
    [('t', Mount::Turtle), ('w', Mount::Owl), ('p', Mount::PirateTurtle), ('u', Mount::Ufo)];
const BYTE_ORDER_MARK: char = '\u{feff}';

/// A well-formed map, and where in the file each cell was written.
pub struct Written {
    pub map: Map,
    places: Vec<(usize, usize)>,
}

impl Written {
    /// A problem of the whole board is reported at its first cell.
    pub fn fault(&self, problem: MapProblem, cell: Option<Cell>) -> MapFault {
        let (line, column) = self.places[cell.and_then(Cell::index).unwrap_or(0)];
        MapFault { problem, line, column, cell }
    }

    fn read_heading(&mut self, heading: &str, value: &str) -> Result<(), MapProblem> {
        let sheet = &mut self.map.sheet;
        let word = plain(value);
        match plain(heading).as_str() {
            "version" if word.parse() == Ok(MAP_VERSION) => {}
            "version" => return Err(MapProblem::UnknownVersion { found: word }),
            "name" => sheet.name = name(value)?,
            "english" => sheet.english_name = Some(name(value)?).filter(|name| !name.is_empty()),
            "theme" => match Theme::NAMES.iter().find(|(known, _)| *known == word) {
                Some(&(_, theme)) => sheet.theme = theme,
                None => return Err(MapProblem::UnknownTheme { found: word }),
            },
            other => return Err(MapProblem::UnknownHeading { found: other.into() }),
        }
        Ok(())
    }

    fn read_row(&mut self, line: usize, text: &str) -> Result<(), MapFault> {
        let y = self.map.sheet.rows.len() as i32;
        let glyphs: Vec<_> = (1..).zip(text.chars()).filter(|(_, glyph)| !glyph.is_whitespace()).collect();
        let mut row = String::new();
        for (x, &(column, found)) in (0..).zip(&glyphs) {
            let glyph = self.read_cell(Cell(x, y), found);
            row.push(glyph.ok_or(fault(MapProblem::UnknownCharacter { found }, line, column))?);
            self.places.push((line, column));
        }
        if glyphs.len() != WIDTH as usize {
            let column =
                glyphs.get(WIDTH as usize).map_or(text.trim_end().chars().count() + 1, |extra| extra.0);
            return Err(fault(MapProblem::WrongWidth { found: glyphs.len() }, line, column));
        }
        self.map.sheet.rows.push(row);
        Ok(())
    }

    /// Returns the character's clean form, unless it means nothing.
    fn read_cell(&mut self, cell: Cell, written: char) -> Option<char> {
        let glyph = match plain(written.encode_utf8(&mut [0; 4])).parse().ok()? {
            's' => SPAWN,
            'h' => Block::Landmark.glyph(),
            glyph => glyph,
        };
        if glyph == SPAWN {
            self.map.spawns.push(cell);
        } else if let Some(&(_, mount)) = MOUNTS.iter().find(|(known, _)| *known == glyph) {
            self.map.mounts.push(Loot { cell, item: Item::Mount(mount) });
        } else if let Some(ground) = Ground::from_glyph(glyph) {
            self.map.board.ground.set(cell, ground);
        } else {
            self.map.board.blocks.set(cell, Block::from_glyph(glyph).filter(|block| block.is_obstacle())?);
        }
        Some(glyph)
    }
}

pub fn read(text: &str) -> Result<Written, MapFault> {
    if text.len() > MAP_BYTES {
        return Err(fault(MapProblem::TooLarge, 1, 1));
    }
    let map =
        Map { sheet: MapSheet::default(), board: Board::default(), spawns: Vec::new(), mounts: Vec::new() };
    let mut written = Written { map, places: Vec::new() };
    let lines = text.trim_start_matches(BYTE_ORDER_MARK).lines().flat_map(|line| line.split('\r'));
    for (line, text) in (1..).zip(lines) {
        if let Some((heading, value)) = text.split_once([':', '：']).filter(|(word, _)| is_heading(word)) {
            written.read_heading(heading, value).map_err(|problem| {
                let at = if matches!(problem, MapProblem::UnknownHeading { .. }) { text } else { value };
                fault(problem, line, text.chars().count() - at.trim_start().chars().count() + 1)
            })?;
        } else if !text.trim().is_empty() {
            written.read_row(line, text)?;
        }
    }
    let found = written.map.sheet.rows.len();
    if found != HEIGHT as usize {
        let first_extra_or_last = written.places.get((WIDTH * HEIGHT) as usize).or(written.places.last());
        return Err(fault(
            MapProblem::WrongHeight { found },
            first_extra_or_last.map_or(1, |place| place.0),
            1,
        ));
    }
    Ok(written)
}

/// A colon after nothing but cells is a slip in a row, and is reported as one.
fn is_heading(word: &str) -> bool {
    let word = plain(word);
    word.chars().all(char::is_alphabetic) && !word.chars().all(|letter| "oxhvstwpu".contains(letter))
}

fn fault(problem: MapProblem, line: usize, column: usize) -> MapFault {
    MapFault { problem, line, column, cell: None }
}

fn plain(text: &str) -> String {
    crate::name_form(text).to_ascii_lowercase()
}

fn name(value: &str) -> Result<String, MapProblem> {
    let name = crate::name_form(value);
    if name.chars().count() > MAP_NAME_CHARS { Err(MapProblem::LongName) } else { Ok(name) }
}

/// The clean text of the map's file.
impl fmt::Display for MapSheet {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "version: {MAP_VERSION}")?;
        writeln!(out, "name: {}", crate::name_form(&self.name))?;
        if let Some(name) = &self.english_name {
            writeln!(out, "english: {}", crate::name_form(name))?;
        }
        if let Some((theme, _)) = Theme::NAMES.iter().find(|(_, known)| *known == self.theme) {
            writeln!(out, "theme: {theme}\n")?;
        }
        self.rows.iter().try_for_each(|row| writeln!(out, "{row}"))
    }
}

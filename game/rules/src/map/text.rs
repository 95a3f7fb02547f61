//! The text of a map file: optional `heading: value` lines, and the rows of the board.
//! Blank lines, spaces, letter case, full-width forms and invisible characters make no difference.

use super::{FEWEST_SPAWNS, Map, MapFault, MapProblem, MapSheet, Theme, check};
use crate::{Cell, HEIGHT, Item, Loot, Mount, Rules, SEATS, Tile, WIDTH, plain_form};
use std::{fmt, ops::RangeInclusive};

/// The newest format. Version 1 has exactly six spawns and what classic can play; version 2 has six to eight, and all the rest.
pub const MAP_VERSION: u32 = 2;
/// A clean file is about 300 bytes.
pub const MAP_BYTES: usize = 4096;
/// The longest name, in either language.
pub const MAP_NAME_CHARS: usize = 24;
/// The longest idea, in either language.
pub const MAP_IDEA_CHARS: usize = 80;

/// How a map file writes a spawn.
pub const SPAWN_GLYPH: char = 'S';
/// What a Chinese keyboard types for these keys. Its other marks are plain full-width forms.
const CHINESE_KEYS: [(char, char); 9] = [
    ('。', '.'),
    ('》', '>'),
    ('《', '<'),
    ('￥', '$'),
    ('¥', '$'),
    ('「', '{'),
    ('」', '}'),
    ('【', '['),
    ('】', ']'),
];

/// Those that a file which sets out to be a map is likely to begin with.
const TELLING_HEADINGS: [&str; 4] = ["version", "name", "english", "theme"];

/// Reads a heading that no plain map has, from its plain form and its value.
type MoreHeadings<'a> = Option<&'a mut dyn FnMut(&str, &str) -> Result<(), MapProblem>>;

/// A well-formed map, and where in the file each cell was written.
pub struct Parsed {
    pub map: Map,
    version: u32,
    places: Vec<(usize, usize)>,
}

impl Parsed {
    /// What makes it unplayable with so many spawns. A problem of the whole board is reported at its first cell.
    pub fn faults(&self, spawns: RangeInclusive<usize>) -> Vec<MapFault> {
        let fault = |(problem, cell): (MapProblem, Option<Cell>)| {
            let (line, column) = self.places[cell.and_then(Cell::index).unwrap_or(0)];
            MapFault { problem, line, column, cell }
        };
        check::problems(&self.map, spawns).into_iter().map(fault).collect()
    }

    /// The map, and what makes it unplayable, if it is no stage.
    pub fn checked(self) -> (Map, Vec<MapFault>) {
        let most = if self.version == 1 { FEWEST_SPAWNS } else { SEATS };
        let faults = self.faults(FEWEST_SPAWNS..=most);
        (self.map, faults)
    }

    fn read_heading(&mut self, heading: &str, value: &str) -> Result<(), MapProblem> {
        let sheet = &mut self.map.sheet;
        let word = plain_form(value);
        match plain_form(heading).as_str() {
            "version" => match word.parse() {
                Ok(version @ 1..=MAP_VERSION) => self.version = version,
                _ => return Err(MapProblem::UnknownVersion { found: word }),
            },
            "classic" => self.map.classic.extend(classic_cells(&word)?),
            "idea" => self.map.idea = in_two_languages(value, MAP_IDEA_CHARS).ok_or(MapProblem::LongIdea)?,
            "maker" => self.map.maker = name(value)?,
            "name" => sheet.name = name(value)?,
            "english" => sheet.english_name = Some(name(value)?).filter(|name| !name.is_empty()),
            "theme" => match Theme::ALL.into_iter().find(|theme| *theme.row() == word) {
                Some(theme) => sheet.theme = theme,
                None => return Err(MapProblem::UnknownTheme { found: word }),
            },
            other => return Err(MapProblem::UnknownHeading { found: other.into() }),
        }
        Ok(())
    }

    fn read_row(&mut self, line: usize, text: &str) -> Result<(), MapFault> {
        let y = self.map.sheet.rows.len() as i32;
        let glyphs: Vec<_> = (1..).zip(text.chars()).filter(|(_, glyph)| !is_blank(*glyph)).collect();
        let mut row = String::new();
        for (x, &(column, found)) in (0..).zip(&glyphs) {
            let glyph =
                clean_glyph(found).ok_or(fault(MapProblem::UnknownCharacter { found }, line, column))?;
            self.map.place(Cell(x, y), glyph);
            row.push(glyph);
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
}

impl Map {
    /// Adds what a clean glyph stands for.
    pub(super) fn place(&mut self, cell: Cell, glyph: char) {
        let is_written_so = |item: &Item| item.mount().is_some_and(|mount| mount.row().glyph == glyph);
        if let Some(tile) = Tile::from_glyph(glyph) {
            self.board.place(cell, tile);
        } else if let Some(item) = Item::ALL.into_iter().find(is_written_so) {
            self.mounts.push(Loot { cell, item });
        } else if glyph == SPAWN_GLYPH {
            self.spawns.push(cell);
        }
    }
}

/// Every character that a row may hold.
pub(super) fn glyphs() -> impl Iterator<Item = char> {
    let tiles = Tile::ALL.into_iter().filter(|tile| tile.row().in_maps).map(Tile::glyph);
    tiles.chain([SPAWN_GLYPH]).chain(Mount::ALL.map(|mount| mount.row().glyph))
}

fn is_blank(written: char) -> bool {
    plain_form(written.encode_utf8(&mut [0; 4])).is_empty()
}

/// The character's clean form, unless it means nothing.
pub fn clean_glyph(written: char) -> Option<char> {
    let written =
        CHINESE_KEYS.iter().find(|(typed, _)| *typed == written).map_or(written, |&(_, meant)| meant);
    let glyph: char = plain_form(written.encode_utf8(&mut [0; 4])).parse().ok()?;
    glyphs().find(|known| known.eq_ignore_ascii_case(&glyph))
}

/// Reads `x,y,glyph x,y,glyph …`.
fn classic_cells(value: &str) -> Result<Vec<(Cell, char)>, MapProblem> {
    let words: Vec<_> = value.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    let read = |words: &[&str]| {
        let [x, y, glyph] = words else { return None };
        let cell = Cell(x.parse().ok()?, y.parse().ok()?);
        cell.index().and(Some((cell, clean_glyph(glyph.parse().ok()?)?)))
    };
    words
        .chunks(3)
        .map(|words| read(words).ok_or(MapProblem::BadClassicCell { found: words.join(",") }))
        .collect()
}

/// Gives a file's text to `read`. If that fails on something that was never meant as a map, the fault says so.
pub fn read_file<'a, T>(
    bytes: &'a [u8],
    read: impl FnOnce(&'a str) -> Result<T, MapFault>,
) -> Result<T, MapFault> {
    let blame = |first| if is_meant_as_a_map(bytes) { first } else { fault(MapProblem::NotAMap, 1, 1) };
    decode(bytes).and_then(read).map_err(blame)
}

/// It has three long lines that are mostly cells; or a map's heading, and most of its lines are such headings or cells.
fn is_meant_as_a_map(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(MAP_BYTES)];
    // Whatever its encoding, a map's rows are ASCII.
    let ascii: String =
        start.iter().filter(|byte| (1..128).contains(*byte)).map(|&it| char::from(it)).collect();
    let (mut lines, mut headings, mut short, mut long) = (0, 0, 0, 0);
    for line in lines_of(decode(start).unwrap_or(&ascii)) {
        let (mut written, mut cells) = (0, 0);
        for glyph in line.chars().filter(|&glyph| !is_blank(glyph)) {
            written += 1;
            cells += usize::from(clean_glyph(glyph).is_some());
        }
        let is_row = 4 * cells >= 3 * written;
        lines += usize::from(written > 0);
        headings += usize::from(heading_of(line).is_some_and(|it| TELLING_HEADINGS.contains(&it.as_str())));
        short += usize::from(is_row && written >= 4);
        long += usize::from(is_row && (10..=20).contains(&written));
    }
    long >= 3 || (headings > 0 && 2 * (headings + short) > lines)
}

/// A line ends as on any system.
pub fn lines_of(text: &str) -> impl Iterator<Item = &str> {
    text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'))
}

/// The plain form of what stands before the line's colon.
pub fn heading_of(line: &str) -> Option<String> {
    line.split_once([':', '：']).map(|(word, _)| plain_form(word))
}

/// The text of a file. UTF-16 with no mark passes for UTF-8, but for its zeros.
fn decode(bytes: &[u8]) -> Result<&str, MapFault> {
    if bytes.len() > MAP_BYTES {
        return Err(fault(MapProblem::TooLarge, 1, 1));
    }
    str::from_utf8(bytes).ok().filter(|text| !text.contains('\0')).ok_or(fault(MapProblem::NotUtf8, 1, 1))
}

pub fn read_with(text: &str, mut more: MoreHeadings) -> Result<Parsed, MapFault> {
    let mut parsed = Parsed { map: Map::default(), version: MAP_VERSION, places: Vec::new() };
    for (line, text) in (1..).zip(lines_of(text)) {
        if let Some((heading, value)) =
            text.split_once([':', '：']).filter(|(word, _)| is_heading(word, more.is_some()))
        {
            let read = match (parsed.read_heading(heading, value), &mut more) {
                (Err(MapProblem::UnknownHeading { found }), Some(more)) => more(&found, value),
                (read, _) => read,
            };
            read.map_err(|problem| {
                let at = if matches!(problem, MapProblem::UnknownHeading { .. }) { text } else { value };
                fault(problem, line, text.chars().count() - at.trim_start().chars().count() + 1)
            })?;
        } else if !text.chars().all(is_blank) {
            parsed.read_row(line, text)?;
        }
    }
    let found = parsed.map.sheet.rows.len();
    if found != HEIGHT as usize {
        let first_extra_or_last = parsed.places.get((WIDTH * HEIGHT) as usize).or(parsed.places.last());
        let line = first_extra_or_last.map_or(1, |place| place.0);
        return Err(fault(MapProblem::WrongHeight { found }, line, 1));
    }
    Ok(parsed)
}

/// A colon after nothing but cells is a slip in a row, and is reported as one. But a stage has `way`, which is also three cells.
fn is_heading(word: &str, has_more: bool) -> bool {
    let word = plain_form(word);
    word.chars().all(char::is_alphabetic)
        && (has_more || !word.chars().all(|letter| clean_glyph(letter).is_some()))
}

fn fault(problem: MapProblem, line: usize, column: usize) -> MapFault {
    MapFault { problem, line, column, cell: None }
}

fn name(value: &str) -> Result<String, MapProblem> {
    let name = crate::name_form(value);
    if name.chars().count() > MAP_NAME_CHARS { Err(MapProblem::LongName) } else { Ok(name) }
}

/// Chinese, and after a bar English, which is otherwise the same.
pub fn in_two_languages(value: &str, longest: usize) -> Option<[String; 2]> {
    let (chinese, english) = value.split_once(['|', '｜']).unwrap_or((value, value));
    let lines = [chinese, english].map(crate::sentence_form);
    lines.iter().all(|line| line.chars().count() <= longest).then_some(lines)
}

impl MapSheet {
    /// The oldest that can hold it, so that older programs can read it too.
    pub(super) fn version(&self) -> u32 {
        let spawns = self.rows.iter().flat_map(|row| row.matches(SPAWN_GLYPH)).count();
        if spawns <= FEWEST_SPAWNS && Rules::Classic.can_play(self) { 1 } else { MAP_VERSION }
    }
}

/// The clean text of a file that has nothing but this sheet.
impl fmt::Display for MapSheet {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "version: {}", self.version())?;
        writeln!(out, "name: {}", crate::name_form(&self.name))?;
        if let Some(name) = &self.english_name {
            writeln!(out, "english: {}", crate::name_form(name))?;
        }
        writeln!(out, "theme: {}\n", self.theme.row())?;
        self.rows.iter().try_for_each(|row| writeln!(out, "{row}"))
    }
}

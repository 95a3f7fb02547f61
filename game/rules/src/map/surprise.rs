//! The surprise map. Each is a centrepiece in a pattern of pillars and a pattern of boxes, and each of those is a
//! formula of how far a cell is from the middle, across and down. So every map is symmetric, and none is noise.

use super::{MAP_NAME_CHARS, Map, MapSheet, SPAWN_GLYPH, Theme, check};
use crate::{Cell, Dice, HEIGHT, Mount, SEATS, Tile, WIDTH};
use std::ops::RangeInclusive;

const MIDDLE: Cell = Cell(WIDTH / 2, HEIGHT / 2);
/// Enough to find items in, and few enough to meet soon.
const BOXES: RangeInclusive<usize> = 64..=116;
/// The boxes within this many steps are a spawn's own, and no spawn may have many more than another.
const HOME: i32 = 3;
const UNEVEN: usize = 3;

/// A cell's offset from the middle, and a size of 0 to 2, to what is there.
type Formula = fn(i32, i32, i32) -> Option<Tile>;

struct Style {
    names: [&'static str; 2],
    themes: &'static [Theme],
    centrepiece: Formula,
}

const STYLES: [Style; 7] = [
    Style { names: ["冰湖", "Lake"], themes: &[Theme::Snow], centrepiece: lake },
    Style { names: ["庭院", "Court"], themes: &[Theme::Lantern, Theme::Village], centrepiece: court },
    Style { names: ["环线", "Loop"], themes: &[Theme::Factory], centrepiece: belt_loop },
    Style { names: ["炮台", "Battery"], themes: &[Theme::Pirate], centrepiece: battery },
    Style { names: ["宝库", "Vault"], themes: &[Theme::Desert], centrepiece: vault },
    Style { names: ["幻门", "Gates"], themes: &[Theme::Lantern, Theme::Snow], centrepiece: gates },
    Style { names: ["花园", "Garden"], themes: &[Theme::Village, Theme::Desert], centrepiece: garden },
];

/// These take the distances from the middle, across and down.
type Pattern = fn(i32, i32) -> bool;

const PILLARS: [Pattern; 6] = [
    |x, y| x % 2 == 0 && y % 2 == 1,
    |x, y| x % 2 == 1 && y % 2 == 0 && x < 7 && y < 6,
    |x, y| x % 2 == 0 && y % 2 == 1 && (x + y) % 4 == 3,
    |x, y| x % 3 == 0 && y % 3 == 2,
    |x, y| (y == 5 && x % 5 < 2) || (x == 6 && y % 4 < 2 && y < 6) || (x == 4 && y == 3),
    |x, y| (x == y + 1 && x % 2 == 0) || (x + y == 5 && x * y == 0),
];
const PATHS: [Pattern; 6] = [
    |_, _| false,
    |x, y| x == 0 || y == 0,
    |x, y| x == y + 1,
    |x, y| x + y == 7,
    |x, y| (x + y) % 4 == 0,
    |x, y| (x == 5 && y <= 4) || (y == 4 && x <= 5),
];
const CRATES: [Pattern; 4] = [
    |x, y| x + y == 8,
    |x, y| x % 4 == 1 && y % 2 == 1,
    |x, y| x == y,
    |x, y| (x == 5 || y == 4) && (x + y) % 2 == 0,
];

/// The two spawns of a quarter, with the two cells beside each that make its first shelter. The one is about as far
/// from the middle and from its neighbours as the other.
const HOMES: [[[(i32, i32); 3]; 2]; 4] = [
    [[(7, 3), (6, 3), (7, 2)], [(4, 6), (4, 5), (3, 6)]],
    [[(7, 3), (7, 4), (6, 3)], [(3, 6), (4, 6), (3, 5)]],
    [[(6, 2), (7, 2), (6, 3)], [(3, 5), (3, 6), (4, 5)]],
    [[(7, 2), (7, 3), (6, 2)], [(3, 6), (2, 6), (3, 5)]],
];

fn landmark(x: i32, y: i32) -> Option<Tile> {
    (y == 0 && x.abs() <= 1).then_some(Tile::Landmark)
}

fn lake(x: i32, y: i32, size: i32) -> Option<Tile> {
    let is_ice = match size {
        0 => x.abs() + y.abs() <= 4,
        1 => 3 * x * x + 5 * y * y <= 56,
        _ => (x.abs() <= 1 && y.abs() <= 4) || (y.abs() <= 1 && x.abs() <= 5),
    };
    landmark(x, y).or(is_ice.then_some(Tile::Ice))
}

/// A wall with crates for its doors.
fn court(x: i32, y: i32, size: i32) -> Option<Tile> {
    let (across, down) = (3 + size.min(1), 2 + size / 2);
    let (x, y) = (x.abs(), y.abs());
    landmark(x, y).or(match (x - across).max(y - down) {
        0 if x == 0 || y == 0 || (x, y) == (across, down) => Some(Tile::Crate),
        0 if (x, y) == (across - 1, down) || (x, y) == (across, down - 1) => Some(Tile::Box),
        0 => Some(Tile::Solid),
        -1 => Some(Tile::Floor),
        _ => None,
    })
}

fn belt_loop(x: i32, y: i32, size: i32) -> Option<Tile> {
    let (across, down) = (3 + size, 2 + size / 2);
    landmark(x, y).or(match (x, y) {
        _ if x.abs() > across || y.abs() > down => None,
        _ if y == -down && x < across => Some(Tile::BeltRight),
        _ if x == across && y < down => Some(Tile::BeltDown),
        _ if y == down && x > -across => Some(Tile::BeltLeft),
        _ => (x == -across).then_some(Tile::BeltUp),
    })
}

/// Cannons round the mast, which shoot their way out through the boxes.
fn battery(x: i32, y: i32, size: i32) -> Option<Tile> {
    landmark(x, y).or(match (x.abs(), y.abs()) {
        (2, 0) => Some(if x < 0 { Tile::CannonLeft } else { Tile::CannonRight }),
        (column, 1) if column == size.min(1) => Some(if y < 0 { Tile::CannonUp } else { Tile::CannonDown }),
        (column, row) if row == 0 || column == size.min(1) => {
            Some(if column + row < 4 + size { Tile::Floor } else { Tile::Box })
        }
        _ => None,
    })
}

fn vault(x: i32, y: i32, size: i32) -> Option<Tile> {
    let ring = if size == 1 { x.abs().max(y.abs() + 1) + 1 } else { x.abs() + y.abs() };
    landmark(x, y).or(match ring {
        4 => Some(Tile::ToughBox),
        5 if x * y == 0 || (size == 2 && x.abs() == 3) => Some(Tile::Spikes),
        ..4 => Some(Tile::Floor),
        _ => None,
    })
}

/// A portal in a clearing in each quarter, which leads to the opposite one.
fn gates(x: i32, y: i32, size: i32) -> Option<Tile> {
    let gate = [(3, 2), (4, 3), (6, 5)][size as usize];
    landmark(x, y).or(match ((x.abs() - gate.0).abs(), (y.abs() - gate.1).abs()) {
        (0, 0) => Some(if x * y > 0 { Tile::Portal } else { Tile::OtherPortal }),
        (..=1, ..=1) => Some(Tile::Floor),
        _ => None,
    })
}

fn garden(x: i32, y: i32, size: i32) -> Option<Tile> {
    let is_hedge = match size {
        0 => (3..=4).contains(&(x.abs() + y.abs())),
        1 => x.abs().max(y.abs() + 1) == 4,
        _ => (x.abs() - 3).abs() + (y.abs() - 2).abs() <= 1,
    };
    landmark(x, y).or(is_hedge.then_some(Tile::Bush))
}

impl Map {
    /// A playable map for eight. The same seed always gives the same one.
    pub fn surprise(seed: u64) -> Self {
        let mut dice = Dice::from_number(seed);
        let style = &STYLES[dice.roll(STYLES.len())];
        // About every other attempt is sound, whatever the style.
        let mut attempts = std::iter::repeat_with(|| attempt(style, &mut dice));
        let mut map = attempts.find(is_sound).expect("the attempts never end");
        let [chinese, english] = style.names;
        map.sheet.name = format!("{chinese}{seed}");
        map.sheet.english_name = Some(format!("{english} {seed}").chars().take(MAP_NAME_CHARS).collect());
        map
    }
}

fn attempt(style: &Style, dice: &mut Dice) -> Map {
    let theme = style.themes[dice.roll(style.themes.len())];
    let (size, homes) = (dice.roll(3) as i32, HOMES[dice.roll(HOMES.len())]);
    let [is_pillar, is_path, is_crate] =
        [&PILLARS[..], &PATHS, &CRATES].map(|patterns| patterns[dice.roll(patterns.len())]);
    let (mount_at, mount) = ([(0, 2), (2, 1), (5, 0)][dice.roll(3)], Mount::ALL[dice.roll(Mount::COUNT)]);
    let glyph = |cell: Cell| {
        let (dx, dy) = (cell.0 - MIDDLE.0, cell.1 - MIDDLE.1);
        let (x, y) = (dx.abs(), dy.abs());
        let centrepiece = (style.centrepiece)(dx, dy, size);
        let tile = match homes.iter().find_map(|home| home.iter().position(|&part| part == (x, y))) {
            Some(0) => return SPAWN_GLYPH,
            Some(_) => Tile::Floor,
            None if (x, y) == mount_at && centrepiece.is_none_or(|tile| tile == Tile::Floor) => {
                return mount.row().glyph;
            }
            None => centrepiece.unwrap_or(match () {
                _ if is_pillar(x, y) => Tile::Solid,
                _ if is_path(x, y) => Tile::Floor,
                _ if is_crate(x, y) => Tile::Crate,
                _ => Tile::Box,
            }),
        };
        tile.glyph()
    };
    let glyphs: Vec<_> = Cell::all().map(glyph).collect();
    let rows = glyphs.chunks(WIDTH as usize).map(String::from_iter).collect();
    let mut map = Map { sheet: MapSheet { theme, rows, ..MapSheet::default() }, ..Map::default() };
    Cell::all().zip(glyphs).for_each(|(cell, glyph)| map.place(cell, glyph));
    map
}

/// Playable, with no cell walled off, nobody at another's door from the start, and the same start for all.
fn is_sound(map: &Map) -> bool {
    let Map { board, spawns, .. } = map;
    let boxes = || Cell::all().filter(|&cell| board.blocks.get(cell).is_breakable());
    let breachable = Cell::all().filter(|&cell| board.is_breachable(cell));
    let near = spawns.iter().map(|&spawn| boxes().filter(|cell| cell.distance(spawn) <= HOME).count());
    let room = spawns.iter().map(|&spawn| check::region(board, spawn, |cell| board.is_open(cell)).len());
    BOXES.contains(&boxes().count())
        && near.clone().max() <= near.min().map(|fewest| fewest + UNEVEN)
        && room.max() <= Some(2 * HOME as usize)
        && check::breachable_from(board, spawns[0]).len() == breachable.count()
        && check::problems(map, SEATS..=SEATS).is_empty()
}

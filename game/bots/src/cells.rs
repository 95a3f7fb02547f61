//! A set of cells as a bitboard, so that one step of a search moves every cell at once.

use bubble_rules::{Cell, Direction, HEIGHT, WIDTH};
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// Bits in a row. The spare one keeps a sideways shift from wrapping into the next row.
const ROW: u32 = 16;

/// Four rows to a word. A shift may leave bits off the board, so mask its result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells([u64; 4]);

impl Cells {
    pub const NONE: Self = Self([0; 4]);

    pub fn of(cell: Cell) -> Self {
        let mut cells = Self::NONE;
        cells.add(cell);
        cells
    }

    pub fn rectangle(width: i32, height: i32) -> Self {
        let mut cells = Self::NONE;
        for y in 0..height.clamp(0, HEIGHT) as usize {
            cells.0[y / 4] |= ((1 << width.clamp(0, WIDTH)) - 1) << (y % 4 * ROW as usize);
        }
        cells
    }

    #[inline]
    fn place(Cell(x, y): Cell) -> (usize, u64) {
        let is_on_board = (0..WIDTH).contains(&x) && (0..HEIGHT).contains(&y);
        ((y >> 2 & 3) as usize, u64::from(is_on_board) << ((y & 3) * ROW as i32 + (x & 15)))
    }

    #[inline]
    pub fn add(&mut self, cell: Cell) {
        let (word, bit) = Self::place(cell);
        self.0[word] |= bit;
    }

    #[inline]
    pub fn has(&self, cell: Cell) -> bool {
        let (word, bit) = Self::place(cell);
        self.0[word] & bit != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn count(self) -> i32 {
        self.0.iter().map(|word| word.count_ones() as i32).sum()
    }

    #[inline]
    pub fn shifted(self, direction: Direction) -> Self {
        let [a, b, c, d] = self.0;
        let back = u64::BITS - ROW;
        Self(match direction {
            Direction::Left => [a >> 1, b >> 1, c >> 1, d >> 1],
            Direction::Right => [a << 1, b << 1, c << 1, d << 1],
            Direction::Up => [a >> ROW | b << back, b >> ROW | c << back, c >> ROW | d << back, d >> ROW],
            Direction::Down => [a << ROW, b << ROW | a >> back, c << ROW | b >> back, d << ROW | c >> back],
        })
    }

    /// The cells next to any of these.
    #[inline]
    pub fn neighbours(self) -> Self {
        self.shifted(Direction::Up)
            | self.shifted(Direction::Down)
            | self.shifted(Direction::Left)
            | self.shifted(Direction::Right)
    }

    /// These cells, and all that `steps` steps through `open` reach from them.
    pub fn grown(mut self, open: Self, steps: u32) -> Self {
        for _ in 0..steps {
            let fresh = (self.neighbours() & open) - self;
            if fresh.is_empty() {
                break;
            }
            self |= fresh;
        }
        self
    }

    /// Whether [`Cells::grown`] would meet `wanted`, which is mostly known after a step or two.
    pub fn reaches(mut self, wanted: Self, open: Self, steps: u32) -> bool {
        for _ in 0..steps {
            let fresh = (self.neighbours() & open) - self;
            if self.meets(wanted) || fresh.is_empty() {
                break;
            }
            self |= fresh;
        }
        self.meets(wanted)
    }

    /// A line from each of these cells, `length` long or up to and including the first not `open`.
    pub fn rays(self, direction: Direction, open: Self, length: u8) -> Self {
        let (mut covered, mut tips) = (Self::NONE, self);
        for _ in 0..length {
            tips = tips.shifted(direction);
            covered |= tips;
            tips = tips & open;
        }
        covered
    }

    /// What a bubble in `cell` would wet, with the obstacles that stop its water.
    pub fn cross(cell: Cell, open: Self, power: u8) -> Self {
        let mut cross = Self::of(cell);
        for direction in Direction::ALL {
            let mut tip = cell;
            for _ in 0..power {
                tip = tip.next(direction);
                cross.add(tip);
                if !open.has(tip) {
                    break;
                }
            }
        }
        cross
    }

    /// Row by row.
    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|&word| word != 0)?;
            let bit = self.0[word].trailing_zeros();
            self.0[word] &= self.0[word] - 1;
            Some(Cell((bit % ROW) as i32, word as i32 * 4 + (bit / ROW) as i32))
        })
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(list: I) -> Self {
        let mut cells = Self::NONE;
        list.into_iter().for_each(|cell| cells.add(cell));
        cells
    }
}

impl BitOr for Cells {
    type Output = Self;

    #[inline]
    fn bitor(self, Self([e, f, g, h]): Self) -> Self {
        let [a, b, c, d] = self.0;
        Self([a | e, b | f, c | g, d | h])
    }
}

impl BitOrAssign for Cells {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for Cells {
    type Output = Self;

    #[inline]
    fn bitand(self, Self([e, f, g, h]): Self) -> Self {
        let [a, b, c, d] = self.0;
        Self([a & e, b & f, c & g, d & h])
    }
}

impl Sub for Cells {
    type Output = Self;

    #[inline]
    fn sub(self, Self([e, f, g, h]): Self) -> Self {
        let [a, b, c, d] = self.0;
        Self([a & !e, b & !f, c & !g, d & !h])
    }
}

//! Where a player can be, and when, without getting wet.

use crate::cells::Cells;
use crate::field::{Field, Portals};
use crate::forecast::Forecast;
use bubble_rules::{CELL, Cell, ICE_BOOST, Player, Tick, WATER_STAYS, stride};

/// How one player gets about.
#[derive(Clone, Copy)]
pub struct Gait {
    /// Ticks to cross a cell.
    pub pace: Tick,
    /// The same against a belt, which is taken for every way across one.
    belt_pace: Tick,
    belts: Cells,
    /// Where the player cannot wait.
    pub ice: Cells,
    /// Nor can they slow down there.
    ice_pace: Tick,
    pub portals: Portals,
    /// What the player passes over besides the floor: for a flyer, the whole board.
    sky: Cells,
    /// Until when water does no harm.
    pub protected: Tick,
}

impl Gait {
    pub fn of(player: &Player, field: &Field, now: Tick) -> Self {
        let pace_at = |units: i32| (CELL as Tick).div_ceil(units.max(1) as Tick).min(WATER_STAYS + 1);
        Self {
            pace: pace_at(player.stride()),
            belt_pace: pace_at(player.stride_against_a_belt()),
            belts: if player.flies() { Cells::NONE } else { field.belts },
            ice: if player.flies() { Cells::NONE } else { field.ice },
            ice_pace: pace_at(player.stride() + stride(ICE_BOOST)),
            portals: if player.flies() { Portals::default() } else { field.portals },
            sky: if player.flies() { field.board } else { Cells::NONE },
            protected: player.safe_until().saturating_sub(now),
        }
    }

    pub fn pace_in(&self, cell: Cell) -> Tick {
        match cell {
            _ if self.belts.has(cell) => self.belt_pace,
            _ if self.ice.has(cell) => self.ice_pace,
            _ => self.pace,
        }
    }

    /// Ticks from the middle of a cell into the next.
    pub fn half_pace(&self) -> Tick {
        self.pace / 2 + 1
    }

    #[inline]
    pub fn open(&self, forecast: &Forecast, time: Tick) -> Cells {
        let span = forecast.at(time);
        (span.floor | self.sky) - span.bubbles
    }

    #[inline]
    fn wet(&self, forecast: &Forecast, time: Tick) -> Cells {
        if time < self.protected { Cells::NONE } else { forecast.at(time).wet }
    }

    /// Whether `cell` is harmless over `from..=to`.
    pub fn stays_dry(&self, forecast: &Forecast, cell: Cell, from: Tick, to: Tick) -> bool {
        !forecast.threatened.has(cell) || (from..=to).all(|time| !self.wet(forecast, time).has(cell))
    }

    /// The ways out left to a player who is in `cell` from time `enters` and may leave it at `leaves`:
    /// the cells of `near` still open to them when the water leaves fewest, plus one. 0 is no way out.
    ///
    /// It moves in whole cells, which is coarse, and cheap enough to ask of many imagined bubbles.
    pub fn ways_out(&self, forecast: &Forecast, cell: Cell, enters: Tick, leaves: Tick, near: Cells) -> i32 {
        if !self.stays_dry(forecast, cell, enters, leaves - 1) {
            return 0;
        }
        let (mut reach, mut fewest, mut time) = (Cells::of(cell), i32::MAX, leaves);
        while time < forecast.ends {
            // Water stays longer than a step takes, so the step's two ends show all of it.
            let wet = self.wet(forecast, time) | self.wet(forecast, time + self.pace - 1);
            reach = (reach | self.portals.through(reach.neighbours() & self.open(forecast, time))) - wet;
            if reach.is_empty() {
                return 0;
            }
            if wet.meets(near) {
                fewest = fewest.min((reach & near).count());
            }
            time += self.pace;
        }
        1 + fewest.min((reach.grown(self.open(forecast, time), 2) & near).count())
    }
}

/// For every cell and tick, whether some way from there outlasts all the water. Worked out
/// backward from the end of the forecast, so one pass answers every question about the bot itself.
pub struct Escape<'a> {
    forecast: &'a Forecast,
    gait: Gait,
    /// Water is taken to come this many ticks early.
    margin: Tick,
    safe_cells: Vec<Cells>,
    everywhere: Cells,
}

impl<'a> Escape<'a> {
    pub fn new(forecast: &'a Forecast, field: &Field, gait: Gait, margin: Tick) -> Self {
        let safe_cells = vec![Cells::NONE; forecast.ends as usize];
        let mut escape = Self { forecast, gait, margin, safe_cells, everywhere: field.board };
        for time in (0..forecast.ends).rev() {
            let onward = (escape.safe_cells(time + 1) - gait.ice)
                | gait.portals.through(escape.entries(time + 1)).neighbours();
            escape.safe_cells[time as usize] = (onward & field.board) - escape.wet(time);
        }
        escape
    }

    #[inline]
    pub fn wet(&self, time: Tick) -> Cells {
        if time < self.gait.protected {
            return Cells::NONE;
        }
        self.forecast.at(time).wet | self.forecast.at(time + self.margin).wet
    }

    /// The cells in which one may be at `time`, free to cross into the next a tick later.
    #[inline]
    pub fn safe_cells(&self, time: Tick) -> Cells {
        self.safe_cells.get(time as usize).copied().unwrap_or(self.everywhere)
    }

    /// The cells that one may cross into at `time`.
    #[inline]
    pub fn entries(&self, time: Tick) -> Cells {
        let Gait { pace, belt_pace, belts, ice_pace, ice, .. } = self.gait;
        let crossable = (self.safe_cells(time + pace - 1) - belts - ice)
            | (self.safe_cells(time + ice_pace - 1) & ice)
            | (self.safe_cells(time + belt_pace - 1) & belts);
        (crossable & self.gait.open(self.forecast, time)) - self.wet(time)
    }

    /// Whether one survives who is in `cell` from time `enters` and may leave it at `leaves`.
    pub fn allows(&self, cell: Cell, enters: Tick, leaves: Tick) -> bool {
        self.safe_cells(leaves - 1).has(cell) && self.gait.stays_dry(self.forecast, cell, enters, leaves - 1)
    }
}

//! When each cell will be wet or blocked if nobody does anything more: chains, broken boxes, cannons, bosses,
//! spikes, and bubbles that slide or ride a belt. A test holds it to the rules, tick by tick.

use crate::cells::Cells;
use crate::field::{Field, Fuse};
use bubble_rules::{Board, CELL, Cell, Motion, Tick, WATER_STAYS, WIDTH};

/// No plan looks further ahead than this.
pub const HORIZON: Tick = 160;

/// The board, over a stretch of ticks in which nothing on it changes.
#[derive(Clone, Copy)]
pub struct Span {
    pub wet: Cells,
    /// Without an obstacle.
    pub floor: Cells,
    pub bubbles: Cells,
}

pub struct Forecast {
    spans: Vec<Span>,
    span_at: [u8; HORIZON as usize + 1],
    /// Every cell that water will cover at some time.
    pub threatened: Cells,
    /// When the last water is gone.
    pub ends: Tick,
}

impl Forecast {
    pub fn new(field: &Field, board: &Board, mut fuses: Vec<Fuse>) -> Self {
        let spans = Vec::with_capacity(2 * fuses.len() + field.water.len() + 2);
        let mut forecast = Self { spans, span_at: [0; _], threatened: Cells::NONE, ends: 0 };
        let mut water = Vec::with_capacity(field.water.len() + fuses.len());
        water.extend_from_slice(&field.water);
        let (mut floor, mut channels, mut items) = (field.floor, field.channels, field.items);
        let (mut tough, portals) = (field.tough, field.portals.cells());
        let (mut before, mut now) = (0, 1);
        loop {
            let mut next = HORIZON + 1;
            let mut wet = Cells::NONE;
            for &(cells, until) in water.iter().filter(|&&(_, until)| until > now) {
                wet |= cells;
                next = next.min(until);
            }
            for index in 0..fuses.len() {
                let fuse = &fuses[index];
                if fuse.laid <= now && (fuse.bubble.motion.is_some() || field.belts.has(fuse.bubble.cell())) {
                    let ticks = now - before.max(fuse.laid.saturating_sub(1));
                    next = next.min(now + slide(&mut fuses, index, ticks, floor - items - portals, board));
                }
            }

            // `twice` is what two bursts of this tick both reach.
            let (mut fresh, mut twice) = (Cells::NONE, Cells::NONE);
            let lanes = field.shots.iter().filter(|&&(.., due)| due == now).map(|&(cell, aim, _)| {
                Cells::of(cell) | (Cells::of(cell).rays(aim, channels, WIDTH as u8) & field.board)
            });
            let strikes = field.strikes.iter().filter(|&&(_, due)| due == now).map(|&(cells, _)| cells);
            for cells in lanes.chain(strikes) {
                (twice, fresh, wet) = (twice | (fresh & cells), fresh | cells, wet | cells);
            }
            let dues = field.shots.iter().map(|&(.., due)| due).chain(field.strikes.iter().map(|it| it.1));
            next = dues.filter(|&due| due > now).fold(next, Tick::min);
            while let Some(index) = (fuses.iter()).position(|fuse| {
                let fatal = if fuse.full <= now { wet | field.spikes } else { field.spikes };
                fuse.laid <= now && (fuse.due <= now || fatal.has(fuse.bubble.cell()))
            }) {
                let bubble = fuses.remove(index).bubble;
                let cross = Cells::cross(bubble.cell(), channels, bubble.power);
                (twice, fresh, wet) = (twice | (fresh & cross), fresh | cross, wet | cross);
            }
            for fuse in fuses.iter_mut().filter(|fuse| fuse.laid <= now && wet.has(fuse.bubble.cell())) {
                fuse.due = fuse.due.min(fuse.full);
            }
            if !fresh.is_empty() {
                let broken = (fresh & field.breakable) - (tough - twice);
                tough = tough - fresh;
                (floor, channels, items) = (floor | broken, channels | broken, items - fresh);
                water.push((fresh, now + WATER_STAYS));
                // What has gone may have been holding a bubble back on a belt.
                next = next.min(now + if field.belts.is_empty() { WATER_STAYS } else { 1 });
            }

            for &(cells, from, until) in field.hazards.iter().filter(|&&(.., until)| until > now) {
                if from <= now {
                    wet |= cells;
                }
                next = next.min(if from <= now { until } else { from });
            }

            let mut bubbles = field.unnoticed;
            for fuse in &fuses {
                if fuse.laid <= now {
                    bubbles.add(fuse.bubble.cell());
                }
                next = next.min(if fuse.laid <= now { fuse.due } else { fuse.laid });
            }
            forecast.span_at[now as usize..next as usize].fill(forecast.spans.len() as u8);
            forecast.spans.push(Span { wet, floor, bubbles });
            forecast.threatened |= wet;
            if !wet.is_empty() {
                forecast.ends = next.min(HORIZON);
            }
            if next > HORIZON {
                return forecast;
            }
            (before, now) = (now, next);
        }
    }

    #[inline]
    pub fn at(&self, time: Tick) -> &Span {
        &self.spans[usize::from(self.span_at[time.min(HORIZON) as usize])]
    }

    /// The first time from `from` on at which water covers `cell`.
    pub fn wet_at(&self, cell: Cell, from: Tick) -> Option<Tick> {
        self.threatened.has(cell).then(|| (from..self.ends).find(|&time| self.at(time).wet.has(cell)))?
    }
}

/// Moves one bubble on by `ticks`. Returns how soon it must be looked at again: at each half cell
/// it either changes cell or chooses its way.
fn slide(fuses: &mut [Fuse], index: usize, ticks: Tick, vacant: Cells, board: &Board) -> Tick {
    let mut bubble = fuses[index].bubble;
    let was_moving = bubble.motion.is_some();
    bubble.slide(ticks, board, |cell| {
        let is_taken = |(other, fuse): (usize, &Fuse)| other != index && fuse.bubble.claims(cell);
        vacant.has(cell) && !fuses.iter().enumerate().any(is_taken)
    });
    fuses[index].bubble = bubble;

    if let Some((direction, stride)) = bubble.motion.and_then(Motion::course) {
        let left = bubble.at.ahead(direction, bubble.heading().centre());
        let to_mark = if left >= CELL / 2 { left - CELL / 2 } else { left };
        return (to_mark / stride).max(1) as Tick;
    }
    // At rest on a belt it waits for room, which the bubble ahead may make at any tick.
    let is_queueing = board.belt(bubble.cell()).is_some()
        && (was_moving || fuses.iter().any(|fuse| fuse.bubble.motion.is_some()));
    if is_queueing { 1 } else { HORIZON }
}

#[cfg(test)]
mod tests {
    use super::*;
    use bubble_rules::*;

    /// A shipped map with most boxes gone, strewn with bubbles of which some have been kicked, and some are still filling.
    fn strewn(seed: u64) -> World {
        let mut dice = Dice::from_number(seed);
        let map = Map::shipped(SHIPPED_MAPS[dice.roll(SHIPPED_MAPS.len())].0).unwrap();
        let mut world = World::start(Rules::Party.ruleset(), &map, &[], &mut dice);
        (world.starts_at, world.tick) = (0, dice.roll(400) as Tick);
        // One player, off the board, keeps the match from ending.
        world.players.push(Player::new(Seat::ALL[0], 0, Default::default(), Cell(-5, -5)));
        for block in world.board.blocks.0.iter_mut().filter(|block| block.is_breakable()) {
            *block = if dice.percent(70) { Tile::Floor } else { *block };
        }
        for _ in 0..10 {
            let cell = Cell::from_index(dice.roll(CELLS));
            let kick =
                dice.pick(&Direction::ALL).filter(|&way| dice.percent(15) && world.is_vacant(cell.next(way)));
            let (power, bursts_at) = (1 + dice.roll(5) as u8, Some(world.tick + 1 + dice.roll(75) as Tick));
            if world.is_vacant(cell) {
                let laid_at = world.tick.saturating_sub(dice.roll(2 * FILLING as usize) as Tick);
                let bubble = Bubble::new(laid_at * SEATS as u32, Seat::ALL[0], cell, power, bursts_at);
                world.bubbles.push(Bubble { motion: kick.map(Motion::Kicked), ..bubble });
            }
        }
        world
    }

    #[test]
    fn the_forecast_is_what_the_rules_then_do() {
        for seed in 0..600 {
            let mut world = strewn(seed);
            let mut field = Field::read(&world, |&bubble| Some(bubble), |_, _| true);
            if seed % 2 == 0 {
                let (cell, due) = (world.bubbles[0].cell(), 1 + seed as Tick % 40);
                let (owner, until) = (Owner::Monster(Species::Kraken), world.tick + due + WATER_STAYS);
                let strike = Splash::new(&world.board, cell, 3, owner, until);
                field.strikes.push((strike.cells().collect(), due));
                world.strikes.push(strike);
            }
            let forecast = Forecast::new(&field, &world.board, field.fuses.clone());
            for time in 1..=90 {
                world.step(&Inputs::default(), &mut NoDrops);
                let wet: Cells = world.water.iter().flat_map(|splash| splash.cells()).collect();
                assert_eq!(forecast.at(time).wet, wet, "seed {seed}, time {time}");
            }
        }
    }
}

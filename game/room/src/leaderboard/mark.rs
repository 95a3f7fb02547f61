//! What tells one run from another. That is what its player did, and not which keys they held: a copy with other idle keys,
//! or with another ending, has one of the same marks.

use crate::attempt::SEAT;
use crate::identity::fingerprint;
use bubble_protocol::{Fingerprint, encode};
use bubble_rules::{Cell, Event, Tick, World};

/// Two people do not lay this many bubbles on the same cells at the same ticks by chance. Later ones are not looked at.
const TELLING_BUBBLES: usize = 5;
/// Nor do they change their step this often at the same ticks.
const TELLING_TURNS: usize = 12;

#[derive(Default)]
pub struct Trace {
    bubbles: Vec<(Tick, Cell)>,
    /// The first step into another cell after each turn, or after each wait.
    turns: Vec<(Tick, Cell)>,
    /// The cell that they are in, the step that led there, and when.
    last: Option<(Cell, (i32, i32), Tick)>,
}

impl Trace {
    /// A walker who stays longer than this in one cell has waited there.
    const WAIT: Tick = 20;

    /// After each tick.
    pub fn follow(&mut self, world: &World, events: &[Event]) {
        let laid = events.iter().filter_map(|event| match *event {
            Event::Laid { seat: SEAT, cell } => Some((world.tick, cell)),
            _ => None,
        });
        self.bubbles.extend(laid);
        let Some(cell) = world.player(SEAT).map(|player| player.cell()) else { return };
        let (was, last_step, since) = *self.last.get_or_insert((cell, (0, 0), world.tick));
        if cell != was {
            let step = (cell.0 - was.0, cell.1 - was.1);
            if step != last_step || world.tick > since + Self::WAIT {
                self.turns.push((world.tick, cell));
            }
            self.last = Some((cell, step, world.tick));
        }
    }

    /// None for a run so plain that anybody may have played it, such as one straight walk.
    /// Each is of a fixed number of deeds, so that adding one at the end changes neither.
    pub fn marks(&self) -> Vec<Fingerprint> {
        let firsts =
            [("bubbles", self.bubbles.get(..TELLING_BUBBLES)), ("turns", self.turns.get(..TELLING_TURNS))];
        firsts
            .into_iter()
            .filter_map(|(purpose, deeds)| Some(fingerprint(purpose, &encode(&deeds?))))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_more_bubble_or_turn_at_the_end_keeps_every_mark() {
        let marks = |bubbles, turns| {
            let deeds = |count| (0..count).map(|tick| (tick, Cell(1, 1))).collect();
            Trace { bubbles: deeds(bubbles), turns: deeds(turns), last: None }.marks()
        };
        assert_eq!([marks(4, 11).len(), marks(5, 12).len()], [0, 2]);
        assert_eq!(marks(5, 12), marks(6, 13));
        assert!(marks(5, 12).contains(&marks(4, 12)[0]));
    }
}

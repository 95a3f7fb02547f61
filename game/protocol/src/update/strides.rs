//! A walker who keeps walking is not sent each tick. Each end of a connection remembers everyone's last move.

use super::{Move, Update};
use bubble_rules::{SEATS, Seat};

/// Added to a gait: the move is made again in each later update, until the next of its seat.
const AGAIN: u8 = 8;

/// The moves that go on. A listener starts afresh with each full state.
#[derive(Clone, Debug, Default)]
pub struct Strides {
    going: [Option<Move>; SEATS],
    has_a_newcomer: bool,
    last_went_unsent: bool,
}

impl Strides {
    /// Somebody has been sent the full state, so the next update leaves nothing out.
    pub fn admit_a_newcomer(&mut self) {
        self.has_a_newcomer = true;
    }

    /// For the sender: takes out the moves that go on, and puts in an end for those that do not.
    pub fn leave_out(&mut self, update: &mut Update) {
        let tells_all = std::mem::take(&mut self.has_a_newcomer);
        let tell = |seat: Seat| {
            let was = self.going[seat.index()].take();
            let Some(&step @ Move(_, dx, dy, gait)) = update.moves.iter().find(|step| step.0 == seat) else {
                return was.map(|Move(.., gait)| Move(seat, 0, 0, gait));
            };
            if (dx, dy) == (0, 0) {
                return Some(step);
            }
            self.going[seat.index()] = Some(step);
            (tells_all || was != Some(step)).then_some(Move(seat, dx, dy, gait + AGAIN))
        };
        update.moves = Seat::ALL.into_iter().filter_map(tell).collect();
    }

    /// For the sender, after `leave_out`: whether a sparse client can do without this update.
    /// Never two in a row, so that a client can soon tell an idle tick from a stall.
    pub fn may_go_unsent(&mut self, update: &Update) -> bool {
        self.last_went_unsent = !self.last_went_unsent && *update == Update::idle(update.tick);
        self.last_went_unsent
    }

    /// For the listener: makes the update whole again.
    pub fn fill_in(&mut self, update: &mut Update) {
        for seat in Seat::ALL {
            let going = &mut self.going[seat.index()];
            match update.moves.iter_mut().find(|step| step.0 == seat) {
                Some(step) => {
                    let goes_on = step.3 >= AGAIN;
                    step.3 %= AGAIN;
                    *going = goes_on.then_some(*step);
                }
                None => update.moves.extend(*going),
            }
        }
    }
}

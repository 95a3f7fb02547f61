//! The share of the day's budget that is kept for cups under way.

use crate::Millis;
use bubble_protocol::CupCode;
use serde::{Deserialize, Serialize};

/// A cup renews it at each round. One of no matches gives it up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reservation {
    pub cup: CupCode,
    pub matches: u32,
    /// By then the cup is over, if it has not been heard from again.
    pub until: Millis,
}

/// The answer to one.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Headroom {
    /// Those that the budget has room for, with any that are kept for this cup. None where there is no budget.
    pub matches: Option<u32>,
    pub is_in_maintenance: bool,
}

impl super::OperatorState {
    pub fn reserved(&self, but_for: Option<&CupCode>, now: Millis) -> u32 {
        let standing = self.reservations.iter().filter(|it| now < it.until && Some(&it.cup) != but_for);
        standing.map(|it| it.matches).sum()
    }

    /// In place of the cup's last. Says whether anything has changed.
    pub fn reserve(&mut self, reservation: Reservation, now: Millis) -> bool {
        let before = self.reservations.clone();
        self.reservations.retain(|it| now < it.until && it.cup != reservation.cup);
        self.reservations.extend((reservation.matches > 0).then_some(reservation));
        before != self.reservations
    }
}

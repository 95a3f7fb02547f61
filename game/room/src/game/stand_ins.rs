//! Bots in people's seats: when one steps in, and when it lets go.

use super::Match;
use bubble_bots::Bot;
use bubble_rules::{Level, Owner, Seat};

impl Match {
    /// Where the rules allow it, an easy bot plays each of these people's seats.
    ///
    /// A bot whose person has come may be standing on a bubble that they have yet to see. So it keeps
    /// the feet, and only those, until the seat's bubbles have burst or the person sends a key.
    pub fn stand_in_for(&mut self, away: &[Seat]) {
        let is_wanted = |seat| away.contains(&seat) || self.humans().all(|human| human != seat);
        let relieved = self.bots.iter().map(|&(seat, _)| seat).filter(|&seat| !is_wanted(seat));
        let (handing_over, done): (Vec<_>, Vec<_>) =
            relieved.partition(|&seat| self.has_a_fuse_burning(seat));
        self.handing_over = handing_over;
        done.into_iter().for_each(|seat| self.dismiss_the_bot(seat));
        for &seat in away.iter().filter(|_| self.rules.row().shares_seats) {
            if !self.is_a_bots(seat) {
                self.bots.push((seat, Bot::new(Level::Easy, seat, self.world.tick.into()).attentive()));
            }
        }
    }

    pub(super) fn is_a_bots(&self, seat: Seat) -> bool {
        self.bots.iter().any(|&(played, _)| played == seat)
    }

    pub(super) fn dismiss_the_bot(&mut self, seat: Seat) {
        self.bots.retain(|&(played, _)| played != seat);
    }

    fn has_a_fuse_burning(&self, seat: Seat) -> bool {
        self.world.bubbles.iter().any(|bubble| bubble.owner == Owner::Seat(seat) && !bubble.is_remote())
    }
}

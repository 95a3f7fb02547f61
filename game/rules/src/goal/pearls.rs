//! Pearls that lie about a stage. Water leaves them be, and one may lie under a box.

use super::{CREW, Mark, MarkKind, MeterKind, Signs};
use crate::{Cell, Event, World};

/// As many as [`super::Progress::taken`] has bits.
pub const MOST_PEARLS: usize = u32::BITS as usize;

impl World {
    /// Those that nobody has gathered, and that the sea has not taken.
    pub fn lying_pearls(&self) -> impl Iterator<Item = Cell> {
        let lies = |&(index, &cell): &(usize, &Cell)| {
            self.progress.taken >> index & 1 == 0 && self.board.is_breachable(cell)
        };
        self.goal.pearls.iter().take(MOST_PEARLS).enumerate().filter(lies).map(|(_, &cell)| cell)
    }

    /// A flyer gathers them too, or a UFO would lose a race; but not from under a box.
    pub(super) fn gather_pearls(&mut self, events: &mut Vec<Event>) {
        for player in self
            .players
            .iter()
            .filter(|player| player.is_afoot(self.tick) && self.board.is_open(player.cell()))
        {
            let (seat, cell) = (player.seat, player.cell());
            let found = self.goal.pearls.iter().take(MOST_PEARLS).position(|&pearl| pearl == cell);
            if let Some(index) = found.filter(|index| self.progress.taken >> index & 1 == 0) {
                self.progress.taken |= 1 << index;
                self.progress.pearls[usize::from(player.team != CREW)] += 1;
                events.push(Event::Gathered { seat, cell });
            }
        }
    }

    /// A goal that does not count them itself has them as something extra.
    pub(super) fn show_pearls(&self, signs: &mut Signs) {
        self.lying_pearls().for_each(|cell| signs.marks.push(Mark::new(MarkKind::Pearl, cell)));
        if !self.goal.pearls.is_empty() && signs.meters.iter().all(|meter| meter.kind != MeterKind::Pearls) {
            signs.count(MeterKind::Pearls, CREW, self.progress.pearls[0].into(), self.goal.pearls.len());
        }
    }
}

//! Monsters that come later. No dice are rolled for them, so the page predicts them.

use super::{CREW, Mark, MarkKind, MeterKind, Signs};
use crate::{Cell, Event, Monster, STAGE_MONSTERS, Species, TICKS_PER_SECOND, Tick, World};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A wave's cells are marked for this long.
const NOTICE: Tick = 3 * TICKS_PER_SECOND;
/// Its monsters harm nobody for this long after they have come.
const WAKING: Tick = TICKS_PER_SECOND;

/// Monsters that come together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Wave {
    /// The latest that it comes, from the end of the countdown.
    pub after: Tick,
    pub monsters: Vec<(Cell, Species)>,
}

impl World {
    fn waves_to_come(&self) -> &[Wave] {
        self.goal.waves.get(self.progress.waves.into()..).unwrap_or_default()
    }

    /// On the board, or yet to come.
    pub fn monsters_left(&self) -> usize {
        self.monsters.len() + size_of_all(self.waves_to_come())
    }

    pub(super) fn bring_waves(&mut self, events: &mut Vec<Event>) {
        let Some(wave) = self.waves_to_come().first() else { return };
        let (now, number) = (self.tick, self.progress.waves + 1);
        match self.progress.wave_at {
            None => {
                // A stage that starts empty gives the players its first wave's time to get ready.
                let is_cleared = self.monsters.is_empty() && (number > 1 || self.goal.monsters > 0);
                let has_room = self.monsters.len() + wave.monsters.len() <= STAGE_MONSTERS;
                if has_room && (is_cleared || now + NOTICE >= self.starts_at + wave.after) {
                    let of = self.goal.waves.len() as u8;
                    events.extend(wave.monsters.first().map(|&(cell, _)| Event::Wave { cell, number, of }));
                    self.progress.wave_at = Some(now + NOTICE);
                }
            }
            Some(due) if due <= now => {
                for (cell, species) in wave.monsters.clone() {
                    let id = self.monsters.last().map_or(Some(0), |last| last.id.checked_add(1));
                    let Some(id) = id.filter(|_| self.board.is_breachable(cell)) else { continue };
                    let whim = (now + 101 * Tick::from(id)) as u16;
                    self.monsters.push(Monster::new(id, species, cell, now, now + WAKING, whim));
                    events.push(Event::Arrived { cell, species });
                }
                (self.progress.waves, self.progress.wave_at) = (number, None);
            }
            Some(_) => {}
        }
    }

    pub(super) fn count_monsters(&self, signs: &mut Signs) {
        let (left, all) =
            (self.monsters_left(), usize::from(self.goal.monsters) + size_of_all(&self.goal.waves));
        signs.count(MeterKind::Monsters, CREW, left, all.max(left));
    }

    /// Only a goal that counts monsters counts their waves.
    pub(super) fn show_waves(&self, signs: &mut Signs) {
        let due = self.progress.wave_at.map(|due| (due, NOTICE));
        if let Some(wave) = self.waves_to_come().first().filter(|_| due.is_some()) {
            for &(cell, _) in &wave.monsters {
                signs.marks.push(Mark { due, ..Mark::new(MarkKind::Arrival, cell) });
            }
        }
        if !self.goal.waves.is_empty() && signs.meters.iter().any(|meter| meter.kind == MeterKind::Monsters) {
            let announced = usize::from(self.progress.waves) + usize::from(due.is_some());
            signs.count(MeterKind::Waves, CREW, announced, self.goal.waves.len());
        }
    }
}

fn size_of_all(waves: &[Wave]) -> usize {
    waves.iter().map(|wave| wave.monsters.len()).sum()
}

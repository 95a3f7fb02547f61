//! A ward is what the players protect: a sandcastle, or a duckling. Monsters go for it, and take its hearts.

use super::{CREW, Mark, MarkKind, MeterKind, Mood, Signs};
use crate::{
    Act, CELLS, Cell, Direction, Event, Leg, MIN_LEG, Monster, Owner, Splash, TICKS_PER_SECOND, Tick, World,
};

/// Monsters beside it take a heart after this long. It is longer than a fuse, so a bubble that is laid at once is in time.
const BITE: Tick = 3 * TICKS_PER_SECOND;
/// After losing one it is left in peace for this long, which outlasts the water that may have caused it.
const RESPITE: Tick = 2 * TICKS_PER_SECOND;

impl World {
    /// The cell that the ward is in, or is walking into.
    pub fn ward(&self) -> Option<Cell> {
        self.goal.way.get(usize::from(self.progress.walked)).copied()
    }

    pub(super) fn is_ward_lost(&self) -> bool {
        self.progress.hearts[0] == 0
    }

    /// Whether a monster that can harm is within so many steps of it, as the gull flies.
    pub(super) fn is_ward_beset(&self, steps: i32) -> bool {
        let is_near = |monster: &Monster, ward: Cell| {
            monster.at(self.tick).cell().distance(ward) <= steps + monster.species.radius()
        };
        self.ward().is_some_and(|ward| self.monsters.iter().any(|it| it.now.act.harms() && is_near(it, ward)))
    }

    /// The players' own water is harmless, so that they can fight right beside it. The sea takes all its hearts.
    pub(super) fn harm_the_ward(&mut self, events: &mut Vec<Event>) {
        let (Some(cell), now) = (self.ward(), self.tick) else { return };
        if now < self.progress.safe_until {
            return;
        }
        let bite_at = self.is_ward_beset(1).then(|| self.progress.bite_at.unwrap_or(now + BITE));
        let harms =
            |splash: &Splash| matches!(splash.owner, Owner::Map | Owner::Monster(_)) && splash.covers(cell);
        let is_soaked = self.board.is_open(cell) && self.water.iter().any(harms);
        let is_sunk = self.board.blocks.get(cell).row().engulfs;
        let progress = &mut self.progress;
        progress.bite_at = bite_at;
        if is_sunk || is_soaked || bite_at.is_some_and(|due| due <= now) {
            let hearts = if is_sunk { 0 } else { progress.hearts[0].saturating_sub(1) };
            (progress.hearts[0], progress.bite_at, progress.safe_until) = (hearts, None, now + RESPITE);
            events.push(Event::Bitten { cell, hearts });
        }
    }

    /// The next leg of a monster with nothing better to do, if the ward is near enough to lure it. It queues behind a
    /// bubble or another monster, and does not go round.
    pub(crate) fn besiege(&self, monster: &Monster) -> Option<Leg> {
        let (steps, here) = (self.steps_from(self.ward()?), monster.now.to);
        let steps_at = |cell: Cell| cell.index().and_then(|index| steps[index]);
        let left = steps_at(here).filter(|&left| left <= self.goal.kind.row().lure)?;
        let mut nearer =
            Direction::ALL.into_iter().filter(|&way| steps_at(here.next(way)).is_some_and(|it| it < left));
        // Each leg is an update, so one that has arrived takes long ones.
        let rest = if left > 1 { MIN_LEG } else { TICKS_PER_SECOND };
        Some(match nearer.clone().find(|&way| left > 1 && self.is_free_for(monster, here.next(way))) {
            Some(way) => self.short_leg(monster, Act::Walk, way),
            None => monster.then(Act::Rest, nearer.next_back().unwrap_or(monster.now.facing), 0, rest),
        })
    }

    /// Whether it has settled down beside the ward, where it stays until something else stirs it.
    pub fn is_at_the_ward(&self, Monster { now, next, .. }: &Monster) -> bool {
        next.act == Act::Rest && self.ward().is_some_and(|ward| ward.distance(now.to) <= 1)
    }

    /// For each cell, the steps of a monster's walk to `start`, whatever bubbles are in the way.
    fn steps_from(&self, start: Cell) -> [Option<u8>; CELLS] {
        let (mut steps, mut reached, mut next) = ([None; CELLS], vec![(start, 0)], 0);
        while let Some(&(cell, count)) = reached.get(next) {
            next += 1;
            let index = cell.index().filter(|&index| steps[index].is_none());
            if let Some(index) = index.filter(|_| cell == start || self.board.holds_things(cell)) {
                steps[index] = Some(count);
                Direction::ALL.into_iter().for_each(|way| reached.push((cell.next(way), count + 1)));
            }
        }
        steps
    }

    /// Counts its hearts, and gives its mark as it would be standing still.
    pub(super) fn show_ward(&self, kind: MarkKind, signs: &mut Signs) -> Option<Mark> {
        let (progress, full) = (&self.progress, self.goal.hearts);
        let mood = match progress.bite_at {
            _ if self.tick < progress.safe_until => Mood::Hurt,
            Some(_) => Mood::Scared,
            None => Mood::Calm,
        };
        signs.count(MeterKind::Hearts, CREW, progress.hearts[0].into(), full.into());
        let (due, hearts) = (progress.bite_at.map(|due| (due, BITE)), Some((progress.hearts[0], full)));
        Some(Mark { mood, due, hearts, ..Mark::new(kind, self.ward()?) })
    }
}

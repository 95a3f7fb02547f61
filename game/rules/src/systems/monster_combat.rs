//! What water and players do to monsters, and monsters to players.

use crate::{
    Act, CAUGHT, CELL, Dice, Event, Level, Map, Monster, Owner, TICKS_PER_SECOND, TOUCH, Tick, WATER_STAYS,
    World,
};

/// A monster this near on both axes traps a player. It is less than a touch, so that a near miss is a miss.
const BITE: i32 = 105;
/// After a hit that does not trap it.
const STUN: Tick = 2 * WATER_STAYS;
/// Each bubble of a chain that reaches a boss is a hit, up to this many.
const HARDEST_HIT: usize = 3;

impl World {
    /// What a stage is scaled by: from 0, for one player at `easy`, to 5, for four at `hard`.
    pub(crate) fn crowd(&self) -> usize {
        (self.crew().count() + self.rules.level as usize).saturating_sub(Level::Normal as usize)
    }

    /// Puts a stage's monsters on the board, gives each player the needles of its level, and sets its goal.
    pub(crate) fn set_the_stage(&mut self, map: &Map, dice: &mut Dice) {
        let listed = map.monsters.iter().chain(map.extras.iter().take(self.crowd()));
        for (id, &(cell, species)) in (0..).zip(listed) {
            let wakes_at = self.starts_at + TICKS_PER_SECOND + Tick::from(id);
            let mut monster = Monster::new(id, species, cell, 0, wakes_at, dice.roll(1000) as u16);
            if species.is_boss() {
                let friends = self.crew().count().saturating_sub(1);
                monster.full += monster.full / 2 * self.crowd() as u8 + monster.full / 4 * friends as u8;
            }
            self.monsters.push(Monster { health: monster.full, ..monster });
        }
        self.arenas.clone_from(&map.arenas);
        let needles = if self.rules.level <= Level::Easy { 2 } else { 1 };
        self.players.iter_mut().for_each(|player| player.bag.needles = needles);
        map.stage.iter().for_each(|stage| self.set_the_goal(stage, &map.spawns));
    }

    pub(crate) fn soak_monsters(&mut self, events: &mut Vec<Event>) {
        let now = self.tick;
        for monster in &mut self.monsters {
            let (cell, species) = (monster.at(now).cell(), monster.species);
            if now < monster.safe_until
                || monster.now.act == Act::Trapped
                || monster.now.act.is_out_of_reach()
            {
                continue;
            }
            let water = self.water.iter().filter(|splash| !matches!(splash.owner, Owner::Monster(_)));
            let mut hits = water.filter(|splash| monster.body_in(cell).any(|part| splash.covers(part)));
            let Some(by) = hits.next().map(|splash| splash.owner) else { continue };
            let harm = if species.is_boss() { HARDEST_HIT.min(1 + hits.count()) as u8 } else { 1 };
            (monster.health, monster.safe_until) = (monster.health.saturating_sub(harm), now + STUN);
            if monster.health == 0 {
                self.strikes.retain(|strike| !monster.has_announced(strike));
                monster.halt(Act::Trapped, now, CAUGHT);
                events.push(Event::Caught { by, cell, species });
                continue;
            }
            if !species.is_boss() {
                monster.halt(Act::Dazed, now, STUN);
            }
            events.push(Event::Struck { by, cell, species });
        }
    }

    /// The trapped are popped, and with a boss all its helpers. Any other traps, as water does.
    pub(crate) fn touch_monsters(&mut self, events: &mut Vec<Event>) {
        let now = self.tick;
        if self.monsters.is_empty() {
            return;
        }
        for index in 0..self.players.len() {
            let player = &self.players[index];
            let (seat, at, is_safe) = (player.seat, player.at, now < player.safe_until());
            if !player.is_afoot(now) {
                continue;
            }
            let is_within =
                |monster: &Monster, reach| monster.at(now).gap(at) <= reach + monster.species.radius() * CELL;
            let is_popped = |monster: &Monster| monster.now.act == Act::Trapped && is_within(monster, TOUCH);
            let fells_a_boss =
                self.monsters.iter().any(|monster| monster.species.is_boss() && is_popped(monster));
            for monster in self.monsters.extract_if(.., |monster| fells_a_boss || is_popped(monster)) {
                let cell = monster.at(now).cell();
                events.push(Event::Vanquished { seat, cell, species: monster.species });
                events.push(Event::Scored { seat, cell, points: 1 });
            }
            let biter =
                self.monsters.iter().find(|monster| monster.now.act.harms() && is_within(monster, BITE));
            if let Some(species) = biter.map(|monster| monster.species).filter(|_| !is_safe) {
                self.hit(index, Owner::Monster(species), events);
            }
        }
    }
}

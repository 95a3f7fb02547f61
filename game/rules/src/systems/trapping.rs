//! Being hit by water, and what becomes of the trapped.

use crate::{Cell, Drops, Effect, Event, Gift, Life, Owner, Point, TOUCH, World};

impl World {
    pub(crate) fn soak_players(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.players.len() {
            let player = &self.players[index];
            if player.is_free()
                && self.tick >= player.safe_until()
                && let Some(splash) = self.water.iter().find(|splash| splash.covers(player.cell()))
            {
                self.hit(index, splash.owner, events);
            }
        }
    }

    /// Takes the player's mount, or else traps them.
    pub(super) fn hit(&mut self, index: usize, by: Owner, events: &mut Vec<Event>) {
        let player = &mut self.players[index];
        let (seat, cell, team) = (player.seat, player.cell(), player.team);
        if let Some(mount) = player.mount.take() {
            player.receive(Gift::Effect(Effect::Protected, self.rules.protection()), self.tick);
            events.push(Event::Unseated { seat, cell, mount });
            return self.set_down(index);
        }
        player.life = Life::Trapped { until: self.tick + self.rules.trapped() };
        player.effects[Effect::Skidding] = 0;
        player.stand_still();
        events.push(Event::Trapped { seat, by, cell });
        let is_counted = self.rules.traps_break_ties;
        for trapper in self.players.iter_mut().filter(|it| is_counted && by == it.seat && it.team != team) {
            trapper.traps = trapper.traps.saturating_add(1);
        }
    }

    /// Whoever is partly in an obstacle, as after a fall from the UFO, lands in the nearest free cell instead.
    pub(super) fn set_down(&mut self, index: usize) {
        let player = &self.players[index];
        if player.corners().iter().all(|&cell| self.board.is_open(cell)) {
            return;
        }
        let Point(x, y) = player.at;
        let open = Cell::all().filter(|&cell| self.board.is_open(cell));
        let nearest = open.min_by_key(|&cell| {
            let centre = cell.centre();
            (self.is_claimed(cell), (centre.0 - x).pow(2) + (centre.1 - y).pow(2))
        });
        if let Some(cell) = nearest {
            self.players[index].at = cell.centre();
        }
    }

    /// A teammate's touch frees, and an opponent's pops. When both touch at once, the teammate wins.
    pub(crate) fn touch_the_trapped(&mut self, drops: &mut impl Drops, events: &mut Vec<Event>) {
        for index in 0..self.players.len() {
            let trapped = &self.players[index];
            if !trapped.is_trapped() {
                continue;
            }
            let afoot = self.players.iter().filter(|other| other.is_afoot(self.tick));
            let touching = afoot.filter(|other| other.at.gap(trapped.at) <= TOUCH);
            let Some(toucher) = touching.min_by_key(|other| other.team != trapped.team) else { continue };
            let (seat, by, cell) = (trapped.seat, toucher.seat, trapped.cell());
            if toucher.team == trapped.team {
                events.push(Event::Freed { seat, by, cell });
                self.players[index].get_free(self.tick, self.rules.protection());
            } else {
                events.push(Event::Popped { seat, by, cell });
                self.kill(index, drops, events);
            }
        }
    }

    pub(crate) fn drown_the_trapped(&mut self, drops: &mut impl Drops, events: &mut Vec<Event>) {
        for index in 0..self.players.len() {
            if matches!(self.players[index].life, Life::Trapped { until } if until <= self.tick) {
                self.kill(index, drops, events);
            }
        }
    }
}

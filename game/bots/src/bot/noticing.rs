//! What a bot takes in of the board, how late, and what it overlooks.

use super::Bot;
use crate::difficulty::Difficulty;
use crate::situation::is_on_my_side;
use crate::steering::Steering;
use bubble_rules::{Bubble, FUSE, Player, Tick, World};

/// A bubble that was overlooked is taken in at this age: in time for one step, and seldom for two.
pub(super) const AT_THE_LAST_MOMENT: Tick = FUSE - 6;

impl Bot {
    fn has_noticed(&self, world: &World, me: &Player, bubble: &Bubble) -> bool {
        let (Difficulty { reaction, lapse, overlooks, .. }, chance) =
            (self.difficulty(world), self.randomness.about(bubble.id));
        let is_overlooked = self.slips(world, bubble, 0, overlooks);
        world.age_of(bubble)
            >= if is_overlooked { AT_THE_LAST_MOMENT } else { reaction + chance.roll(lapse + 1) }
            || is_on_my_side(world, me, bubble.owner)
    }

    /// Whether it makes this kind of mistake about a bubble. In the opening there is little else to watch, and it makes fewer.
    fn slips(&self, world: &World, bubble: &Bubble, kind: u32, percent: u32) -> bool {
        let is_early = world.objective.traits().is_survival
            && world.tick - world.age_of(bubble) < world.starts_at + self.difficulty(world).careful_for;
        self.randomness.about(bubble.id).about(kind).roll(if is_early { 400 } else { 100 }) < percent
    }

    /// A bubble as the bot takes it to be, if it has taken it in.
    pub(super) fn as_seen(&self, world: &World, me: &Player, bubble: &Bubble) -> Option<Bubble> {
        let is_misjudged = self.slips(world, bubble, 1, self.difficulty(world).misjudges)
            && !is_on_my_side(world, me, bubble.owner);
        self.has_noticed(world, me, bubble)
            .then_some(Bubble { power: if is_misjudged { 1 } else { bubble.power }, ..*bubble })
    }

    /// Changes whenever something happens that a plan may not have allowed for.
    pub(super) fn news(&self, world: &World, me: &Player) -> u32 {
        let noticed = world.bubbles.iter().filter(|bubble| self.has_noticed(world, me, bubble));
        let is_kicked = |bubble: &Bubble| !bubble.blocks(bubble.cell());
        let bubbles = noticed
            .fold(0, |sum: u32, bubble| sum.wrapping_add(bubble.id * 2 + u32::from(is_kicked(bubble))));
        let is_blocked = matches!(self.memory.steering,
            Some(Steering::Walk(cell, direction)) if me.cell() == cell && !world.admits(me, cell.next(direction)));
        let bubbles = bubbles.wrapping_add(world.wisps.iter().map(|wisp| wisp.bursts_at).sum());
        let legs = world.monsters.iter().map(|monster| monster.now.until);
        let bubbles = legs.fold(bubbles, u32::wrapping_add);
        let passing = world.slides.len() + world.darts.len();
        bubbles ^ (passing as u32) << 20 ^ (me.stride() as u32) << 24 ^ u32::from(is_blocked) << 31
    }

    pub(super) fn note_bump(&mut self, world: &World, me: &Player, steering: Steering) {
        if let Steering::Walk(cell, direction) = steering
            && world.tick >= self.memory.until
            && me.cell() == cell
            && world.board.hides(cell.next(direction))
        {
            self.memory.bumped = Some((cell.next(direction), world.tick));
        }
    }
}

/// Whether one opponent's water has just hit another.
pub(super) fn are_opponents_fighting(world: &World, me: &Player) -> bool {
    world.water.iter().filter(|splash| !is_on_my_side(world, me, splash.owner)).any(|splash| {
        let is_hit =
            |other: &Player| other.is_alive() && other.team != me.team && splash.covers(other.cell());
        world.players.iter().any(is_hit)
    })
}

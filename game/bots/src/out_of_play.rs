//! What a bot does when it cannot walk: it drifts while trapped, and haunts once it is out.

use crate::randomness::Randomness;
use bubble_rules::{CELL, Direction, GHOST_REST, Keys, Life, Player, Point, Press, World};

fn nearest<'a>(world: &'a World, me: &Player, is_wanted: impl Fn(&Player) -> bool) -> Option<&'a Player> {
    let others = world.players.iter().filter(|other| other.is_free() && is_wanted(other));
    others.min_by_key(|other| other.at.gap(me.at))
}

fn toward(from: Point, to: Point) -> Option<Direction> {
    let ahead = |&way: &Direction| from.ahead(way, to);
    Direction::ALL.into_iter().max_by_key(ahead).filter(|way| ahead(way) > CELL / 4)
}

/// Toward a friend, or else away from an opponent.
pub fn drift(world: &World, me: &Player) -> Option<Direction> {
    let away = || toward(nearest(world, me, |_| true)?.at, me.at);
    let way = nearest(world, me, |other| other.team == me.team)
        .map_or_else(away, |friend| toward(me.at, friend.at));
    way.filter(|_| world.rules.drift > 0)
}

/// It lets a while pass, and then floats to a cell near an opponent and lays there. It is meant to tease.
pub fn haunt(world: &World, me: &Player, randomness: Randomness) -> Keys {
    let Life::Ghost { ready_at } = me.life else { return Keys::default() };
    let chance = randomness.about(ready_at);
    let is_keen = world.tick >= ready_at + chance.roll(2 * GHOST_REST) && !world.is_tide_in();
    let Some(victim) = nearest(world, me, |other| other.team != me.team).filter(|_| is_keen) else {
        return Keys::default();
    };
    let is_near = me.cell().distance(victim.cell()) <= 2 && world.board.is_open(me.cell());
    Keys { hold: toward(me.at, victim.at).filter(|_| !is_near), press: is_near.then_some(Press::Bubble) }
}

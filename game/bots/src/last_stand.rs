//! The end of the tide. All who are left go under together, and the most traps win, so there is no use in staying dry.

use bubble_rules::{Cell, Direction, FUSE, Keys, Player, Press, Tick, Tool, World};

/// Bots take their places this long before they lay.
const APPROACH: Tick = 28;

/// A bubble for the last dry cell, which bursts as that goes: it traps whoever is there, and keeps out whoever is not.
/// One of each team goes to lay it, and the friends make room.
pub fn keys(world: &World, me: &Player) -> Option<Keys> {
    let (last, left) = world.last_dry_cell()?;
    if !(FUSE + 1..=FUSE + APPROACH).contains(&left) {
        return None;
    }
    let friends = || world.players.iter().filter(|other| other.is_free() && other.team == me.team);
    let is_calm = world.bubbles.is_empty() && world.water.is_empty();
    let walk = |to: Cell| {
        let way = Direction::ALL.into_iter().find(|&way| me.cell().next(way) == to);
        way.filter(|_| is_calm).map(|way| Keys { hold: Some(way), press: None })
    };
    if friends().min_by_key(|friend| friend.cell().distance(last))?.seat != me.seat {
        return if me.cell() == last {
            walk(last.next(Direction::Right))
        } else {
            is_calm.then(Keys::default)
        };
    }
    if me.cell() != last {
        return walk(last);
    }
    let is_time = left == FUSE + 1 && world.can_lay(me) && is_worth_it(world, me, last);
    (is_time || is_calm).then_some(Keys { hold: None, press: is_time.then_some(Press::Bubble) })
}

/// Whether the bot is not ahead yet, and the bubble would win: by keeping everyone out, or by trapping those who have no shield.
fn is_worth_it(world: &World, me: &Player, last: Cell) -> bool {
    let inside =
        || world.players.iter().filter(|it| it.is_alive() && it.team != me.team && it.overlaps(last));
    let is_caught = |it: &&Player| it.is_free() && it.cell() == last && it.bag.uses(Tool::Shield) == 0;
    let (mine, caught) = (world.traps_of(me.team), inside().filter(is_caught).count() as u32);
    let best = inside().map(|other| world.traps_of(other.team)).max();
    best.is_none_or(|best| (mine..mine + caught).contains(&best))
}

//! A bot's role in a raid. Roles go by where the team stands and not by who they are, so the bots fit in round a
//! person: if one stays at home they all raid, and if one takes a pearl, one of them comes along.

use crate::cells::Cells;
use crate::destination::Destination;
use crate::situation::{Other, Situation};
use bubble_rules::{Cell, Place, Player, Raid};

const CARRY: i32 = 6000;
const FETCH: i32 = 3000;
const RAID: i32 = 1100;
const INTERCEPT: i32 = 1400;
const KEEP_CLOSE: i32 = 500;
/// A guard stays this many steps from the base, and an escort from the carrier.
const CLOSE: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Carrier,
    /// Whoever is nearest home, in a team with enough to spare one.
    Guard,
    /// Whoever else is nearest to a friend with a pearl, who is here.
    Escort(Cell),
    Raider,
}

fn unladen<'a>(situation: &'a Situation) -> impl Iterator<Item = &'a Player> {
    let friends = situation.friends.iter().map(|friend| friend.player);
    friends.chain([situation.me]).filter(|player| !player.is_laden())
}

fn nearest<'a>(players: impl Iterator<Item = &'a Player>, cell: Cell) -> Option<&'a Player> {
    players.min_by_key(|player| (player.cell().distance(cell), player.seat))
}

fn role(situation: &Situation) -> Role {
    let Situation { world, me, friends, .. } = situation;
    let size = world.players.iter().filter(|player| player.team == me.team && player.is_in()).count();
    let can_spare_one = size >= if world.leader() == Some(me.team) { 2 } else { 3 };
    let guard = world
        .board
        .base(me.team)
        .and_then(|home| nearest(unladen(situation), home))
        .filter(|_| can_spare_one);
    let carrier = friends.iter().find(|friend| friend.player.is_laden()).map(|friend| friend.player.cell());
    let is_escort =
        |&cell: &Cell| nearest(unladen(situation).filter(|&it| Some(it) != guard), cell) == Some(me);
    match carrier.filter(is_escort) {
        _ if me.is_laden() => Role::Carrier,
        _ if guard == Some(me) => Role::Guard,
        Some(cell) => Role::Escort(cell),
        None => Role::Raider,
    }
}

pub fn destination(situation: &Situation, raid: &Raid) -> Option<Destination> {
    let Situation { world, me, field, opponents, .. } = situation;
    let (home, theirs) = (world.board.base(me.team)?, world.board.base(1 - me.team.min(1))?);
    let at = |cell, worth| Some(Destination::to(Cells::of(cell), worth));
    let near = |cell: Cell, worth| {
        let cells = Cells::of(cell).grown(field.floor, 2);
        (me.cell().distance(cell) > CLOSE).then_some(Destination::to(cells, worth))
    };
    let lying = raid.pearls.iter().find_map(|pearl| match pearl.place {
        Place::Lying { cell, .. } if nearest(unladen(situation), cell) == Some(me) && !me.flies() => {
            Some(cell)
        }
        _ => None,
    });
    let thief = nearest(opponents.iter().map(|other| other.player).filter(|it| it.is_laden()), me.cell());
    match (role(situation), lying, thief) {
        (Role::Carrier, ..) => at(home, CARRY),
        (_, Some(cell), _) => at(cell, FETCH),
        (role, _, Some(thief)) if role == Role::Guard || thief.cell().distance(me.cell()) <= 2 * CLOSE => {
            near(thief.cell(), INTERCEPT)
        }
        (Role::Guard, ..) => near(home, KEEP_CLOSE),
        (Role::Escort(carrier), ..) => near(carrier, INTERCEPT),
        (Role::Raider, ..) if raid.at_home(1 - me.team.min(1)) > 0 && !me.flies() => at(theirs, RAID),
        (Role::Raider, ..) => near(theirs, KEEP_CLOSE),
    }
}

/// Whether this opponent is worth leaving one's way for: they have a pearl, or are near one that the bot looks after.
pub fn is_a_threat(situation: &Situation, other: &Other) -> bool {
    let guarded = match role(situation) {
        Role::Guard => situation.world.board.base(situation.me.team),
        Role::Escort(carrier) => Some(carrier),
        Role::Carrier | Role::Raider => None,
    };
    other.player.is_laden() || guarded.is_some_and(|cell| cell.distance(other.player.cell()) <= CLOSE + 2)
}

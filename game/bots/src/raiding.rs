//! A bot's part in a raid. Parts go by where the team stands and not by who they are, so the bots fit in round a
//! person: if one stays at home they all raid, and if one takes a pearl, one of them comes along.

use crate::cells::Cells;
use crate::post::Post;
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
enum Part {
    Carrier,
    /// Whoever is nearest home, in a team with enough to spare one.
    Guard,
    /// Whoever else is nearest to a friend with a pearl, who is here.
    Escort(Cell),
    Raider,
}

fn hands<'a>(situation: &'a Situation) -> impl Iterator<Item = &'a Player> {
    let friends = situation.friends.iter().map(|friend| friend.player);
    friends.chain([situation.me]).filter(|player| !player.is_laden())
}

fn nearest<'a>(players: impl Iterator<Item = &'a Player>, cell: Cell) -> Option<&'a Player> {
    players.min_by_key(|player| (player.cell().distance(cell), player.seat))
}

fn part(situation: &Situation) -> Part {
    let Situation { world, me, friends, .. } = situation;
    let size = world.players.iter().filter(|player| player.team == me.team && player.is_in()).count();
    let can_spare_one = size >= if world.leader() == Some(me.team) { 2 } else { 3 };
    let guard =
        world.board.base(me.team).and_then(|home| nearest(hands(situation), home)).filter(|_| can_spare_one);
    let carrier = friends.iter().find(|friend| friend.player.is_laden()).map(|friend| friend.player.cell());
    let is_escort =
        |&cell: &Cell| nearest(hands(situation).filter(|&it| Some(it) != guard), cell) == Some(me);
    match carrier.filter(is_escort) {
        _ if me.is_laden() => Part::Carrier,
        _ if guard == Some(me) => Part::Guard,
        Some(cell) => Part::Escort(cell),
        None => Part::Raider,
    }
}

pub fn post(situation: &Situation, raid: &Raid) -> Option<Post> {
    let Situation { world, me, field, opponents, .. } = situation;
    let (home, theirs) = (world.board.base(me.team)?, world.board.base(1 - me.team.min(1))?);
    let at = |cell, worth| Some(Post { cells: Cells::of(cell), worth });
    let near = |cell: Cell, worth| {
        let cells = Cells::of(cell).grown(field.floor, 2);
        (me.cell().distance(cell) > CLOSE).then_some(Post { cells, worth })
    };
    let lying = raid.pearls.iter().find_map(|pearl| match pearl.place {
        Place::Lying { cell, .. } if nearest(hands(situation), cell) == Some(me) && !me.flies() => Some(cell),
        _ => None,
    });
    let thief = nearest(opponents.iter().map(|other| other.player).filter(|it| it.is_laden()), me.cell());
    match (part(situation), lying, thief) {
        (Part::Carrier, ..) => at(home, CARRY),
        (_, Some(cell), _) => at(cell, FETCH),
        (part, _, Some(thief)) if part == Part::Guard || thief.cell().distance(me.cell()) <= 2 * CLOSE => {
            near(thief.cell(), INTERCEPT)
        }
        (Part::Guard, ..) => near(home, KEEP_CLOSE),
        (Part::Escort(carrier), ..) => near(carrier, INTERCEPT),
        (Part::Raider, ..) if raid.at_home(1 - me.team.min(1)) > 0 && !me.flies() => at(theirs, RAID),
        (Part::Raider, ..) => near(theirs, KEEP_CLOSE),
    }
}

/// Whether this opponent is worth leaving one's way for: they have a pearl, or are near one that the bot looks after.
pub fn is_a_threat(situation: &Situation, other: &Other) -> bool {
    let ward = match part(situation) {
        Part::Guard => situation.world.board.base(situation.me.team),
        Part::Escort(carrier) => Some(carrier),
        Part::Carrier | Part::Raider => None,
    };
    other.player.is_laden() || ward.is_some_and(|cell| cell.distance(other.player.cell()) <= CLOSE + 2)
}

//! Keeping out of the friends' way. Nearly every friend who is trapped by a friend's water was forced into it by an
//! opponent, so it is not enough to leave them a way out: the water must be nowhere near them.

use crate::cells::Cells;
use crate::forecast::Forecast;
use crate::situation::{Other, Situation, is_on_my_side};
use bubble_rules::{Player, Tick};

/// A friend is given this long to notice, which is enough for a person.
const FRIEND_REACTION: Tick = 20;
/// The steps round a friend that the bot keeps dry.
const ELBOW_ROOM: u32 = 2;
/// The percent of the round after which it gives that up, if no tide will prevent a draw.
const DRAW_IN_SIGHT: i32 = 25;
/// A friend this many steps from an opponent, and nearer than the bot, has them in hand.
const IN_HAND: i32 = 5;

fn near_friends(situation: &Situation, steps: u32) -> Cells {
    let friends = situation.friends.iter().flat_map(|friend| [friend.player.cell(), friend.bound_for]);
    friends.collect::<Cells>().grown(situation.field.floor, steps)
}

/// Where the bot's own water must not go.
pub fn elbow_room(situation: &Situation) -> Cells {
    let (world, traits) = (situation.world, situation.world.objective.traits());
    let fears_a_draw = traits.is_survival && !world.rules.tide && situation.urgency >= DRAW_IN_SIGHT;
    let steps = match traits.has_posts {
        // Friends have to work closer together there.
        true => 1,
        false if fears_a_draw => 0,
        false => ELBOW_ROOM,
    };
    near_friends(situation, steps)
}

/// Where it would keep a friend from laying.
pub fn in_the_way(situation: &Situation) -> Cells {
    near_friends(situation, 2 * ELBOW_ROOM)
}

/// What the friends' bubbles will wet.
pub fn friendly_fire(Situation { world, me, field, .. }: &Situation) -> Cells {
    let bubbles = field.fuses.iter().map(|fuse| fuse.bubble);
    let theirs = bubbles.filter(|bubble| bubble.owner != me.seat && is_on_my_side(world, me, bubble.owner));
    theirs.fold(Cells::NONE, |wet, bubble| wet | Cells::cross(bubble.cell(), field.channels, bubble.power))
}

/// That, and what they have wetted.
pub fn friends_water(situation: &Situation) -> Cells {
    let Situation { world, me, .. } = situation;
    let theirs = world.water.iter().filter(|it| it.owner != me.seat && is_on_my_side(world, me, it.owner));
    theirs.flat_map(|splash| splash.cells()).collect::<Cells>() | friendly_fire(situation)
}

/// Whether to leave this opponent to a friend. Two on one only get in each other's way.
pub fn is_taken(situation: &Situation, opponent: &Other) -> bool {
    let claim = |player: &Player| (player.cell().distance(opponent.player.cell()), player.seat);
    let mut claims = situation.friends.iter().map(|friend| claim(friend.player));
    claims.any(|theirs| theirs < claim(situation.me) && theirs.0 <= IN_HAND)
}

/// Whether water comes to no friend any sooner in `after`, and each is left time and room to get away.
pub fn spares_friends(situation: &Situation, before: &Forecast, after: &Forecast) -> bool {
    situation.friends.iter().all(|friend| {
        let cell = friend.player.cell();
        let ways = |forecast, leaves| friend.gait.ways_out(forecast, cell, 1, leaves, friend.near);
        let is_kept = |leaves| ways(after, leaves) >= ways(before, leaves).min(2);
        let dry_for = |forecast: &Forecast| forecast.wet_at(cell, 1).unwrap_or(Tick::MAX);
        dry_for(after) >= dry_for(before) && is_kept(friend.gait.half_pace()) && is_kept(FRIEND_REACTION)
    })
}

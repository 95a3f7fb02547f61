//! What a change to the board would do to the opponents: the share of their ways out that it takes.

use crate::cells::Cells;
use crate::field::Fuse;
use crate::forecast::Forecast;
use crate::situation::{Other, Situation};
use bubble_rules::{Cell, Tick};

/// The squeeze that leaves an opponent no way out. Lesser ones are percentages.
pub const CORNERED: i32 = 300;
/// An opponent is expected to take this long to notice a bubble.
const OPPONENT_REACTION: Tick = 10;

/// How hard `after` presses the opponent whom it presses most, if it comes about at `time`.
pub fn squeeze(situation: &Situation, before: &Forecast, after: &Forecast, time: Tick) -> i32 {
    let on = |other: &Other| {
        if !after.threatened.meets(other.near) {
            return 0;
        }
        // One who has to move anyway will not wait to be told.
        let cell = other.player.cell();
        let must_go = before.wet_at(cell, 1).unwrap_or(Tick::MAX);
        let leaves = (time + OPPONENT_REACTION + other.gait.half_pace())
            .min(must_go.saturating_sub(other.gait.pace))
            .max(2);
        let ways = |forecast| other.gait.ways_out(forecast, cell, 1, leaves, other.near);
        match (ways(before), ways(after)) {
            (0, _) => 0,
            (_, 0) => CORNERED,
            (had, left) => 100 * (had - left) / had,
        }
    };
    situation.opponents.iter().map(on).max().unwrap_or(0)
}

/// Whether a bubble in `cell` would wet anywhere near an opponent.
pub fn is_in_range(situation: &Situation, cell: Cell) -> bool {
    let near = situation.opponents.iter().fold(Cells::NONE, |near, other| near | other.near);
    situation.my_cross(cell).meets(near & situation.field.floor)
}

/// Ticks that the bot needs to get out of its own bubble's cross: one step aside and one round the corner.
pub fn getaway(situation: &Situation) -> Tick {
    situation.gait.half_pace() + situation.gait.pace + situation.difficulty.margin
}

/// Whether a bubble in `cell`, set off by the water that comes at `time`, would hit someone who is not
/// expecting it. Laid at the last moment, it bursts before they have taken it in.
pub fn surprises(situation: &Situation, before: &Forecast, cell: Cell, time: Tick) -> bool {
    if situation.urgency < situation.difficulty.snipes_from {
        return false;
    }
    let unexpected = situation.my_cross(cell) - before.at(time).wet;
    let is_hit = |other: &Other| unexpected.has(other.bound_for) && other.gait.protected < time + 10;
    situation.opponents.iter().any(is_hit)
}

/// The squeeze of a bubble laid in `cell` at `time`, if the bot could get away from it.
pub fn ambush(situation: &Situation, before: &Forecast, cell: Cell, time: Tick) -> i32 {
    if before.at(time).wet.has(cell) || before.at(time).bubbles.has(cell) {
        return 0;
    }
    let after = situation.forecast(situation.field.fuses_with(Fuse::imagined(
        situation.world,
        situation.me,
        cell,
        time,
    )));
    let squeeze = squeeze(situation, before, &after, time);
    let leaves = time + situation.gait.half_pace() + situation.difficulty.margin;
    let gets_away = || situation.gait.ways_out(&after, cell, time, leaves, Cells::NONE) > 0;
    if squeeze > 0 && gets_away() { squeeze } else { 0 }
}

//! What a bot does but move: laying, detonating, kicking, and using a needle.

use crate::attack::{self, CORNERED};
use crate::cells::Cells;
use crate::choice::{Choice, Outlook, Safety};
use crate::field::{Fuse, REMOTE_FUSE};
use crate::forecast::Forecast;
use crate::goal::{self, Goal, Task};
use crate::situation::{Other, Situation};
use crate::{errands, hunting, item_worth, teamwork, tools};
use bubble_rules::{Direction, FUSE, Life, Motion, Press, TOUCH, Tick, Tool, WATER_STAYS};

/// A cunning bot gives an opponent this long to walk into its remote bubble.
const REMOTE_WAIT: Tick = FUSE;
/// The share of an opponent's ways out that is worth a kick.
const KICK_SQUEEZE: i32 = 40;

/// A bubble worth laying where the bot stands. Whether the bot would survive it is not yet known.
pub struct Laying {
    pub press: Press,
    pub fuses: Vec<Fuse>,
    pub forecast: Forecast,
    pub squeeze: i32,
}

pub fn laying(situation: &Situation, before: &Forecast, goal: Option<Goal>) -> Option<Laying> {
    let Situation { world, me, difficulty, .. } = situation;
    let here = me.cell();
    let is_fleeing = !difficulty.is_cunning && before.threatened.has(here);
    if !world.can_lay(me) || world.has_remote_out(me.seat) || is_fleeing || situation.mined.has(here) {
        return None;
    }
    let cross = situation.my_cross(here);
    let boxes = (cross & goal::targets(situation, before)).count();
    let is_on_the_way = difficulty.is_cunning
        && !situation.is_opening()
        && boxes >= 2
        && !errands::is_in_a_hurry(situation)
        && !cross.meets(item_worth::wanted(situation));
    let breaks =
        boxes > 0 && !situation.is_resting && (goal == Some(Goal(here, Task::Break)) || is_on_the_way);
    let prey = hunting::prey(situation) & situation.field.floor;
    let breaks = breaks || (cross.meets(prey) && errands::is_worth_a_fight(situation));
    let is_in_line = situation.opponents.iter().any(|other| cross.has(other.player.cell()));
    let is_aimed = attack::is_in_range(situation, here);
    if (!breaks && (!is_aimed || situation.is_opening()))
        || cross.meets(teamwork::elbow_room(situation))
        || tools::would_be_darted(situation, here)
    {
        return None;
    }

    let mut fuse = Fuse::imagined(world, me, here, 1);
    let is_remote = me.bag.uses(Tool::Remote) > 0
        && (!difficulty.is_cunning || (is_in_line && !before.threatened.has(here)));
    if is_remote {
        (fuse.bubble.bursts_at, fuse.due) = (None, REMOTE_FUSE);
    }
    let fuses = situation.field.fuses_with(fuse);
    let forecast = situation.forecast(fuses.clone());
    let is_snipe =
        |time| time <= attack::getaway(situation) + 1 && attack::surprises(situation, before, here, time);
    let squeeze = match is_aimed {
        true if before.wet_at(here, 1).is_some_and(is_snipe) => CORNERED,
        true => attack::squeeze(situation, before, &forecast, 1),
        false => 0,
    };
    let makes_a_chain =
        || world.bubbles.iter().any(|it| cross.has(it.cell()) || it.splash(&world.board, 0).covers(here));
    let most_squeeze =
        if situation.is_opening() { CORNERED - 1 } else { CORNERED }.min(difficulty.most_squeeze);
    if squeeze > most_squeeze || (difficulty.plays_fair() && makes_a_chain()) {
        return None;
    }
    // A bot that has a better use for its last bubble keeps it.
    let is_saving = match goal {
        Some(Goal(cell, Task::Ambush)) => cell != here && situation.spare_bubbles(me) == 1,
        Some(Goal(cell, Task::Snipe)) => cell == here || situation.spare_bubbles(me) == 1,
        _ => false,
    };
    let is_worth_it = match difficulty.is_cunning {
        true => {
            squeeze == CORNERED
                || (!is_saving && (breaks || is_remote || squeeze >= situation.least_squeeze()))
        }
        false => breaks || is_in_line || squeeze == CORNERED,
    };
    let press = if is_remote { Press::Item } else { Press::Bubble };
    let is_good = is_worth_it && teamwork::spares_friends(situation, before, &forecast);
    is_good.then_some(Laying { press, fuses, forecast, squeeze })
}

/// Whether to set off the bot's remote bubbles.
pub fn detonates(situation: &Situation, before: &Forecast, possible: &[Choice]) -> bool {
    let Situation { world, me, difficulty, gait, .. } = situation;
    let Some(after) = situation.detonating(|bubble| bubble.owner == me.seat && bubble.is_remote()) else {
        return false;
    };
    let time = situation.detonation();
    let wet = after.at(time).wet;
    let hits =
        situation.opponents.iter().any(|other| wet.has(other.player.cell()) && other.gait.protected <= time);
    let remotes = world.bubbles.iter().filter(|bubble| bubble.owner == me.seat && bubble.is_remote());
    let age = remotes.map(|bubble| world.age_of(bubble)).max().unwrap_or(0);
    let is_time = if difficulty.is_cunning { hits || age >= REMOTE_WAIT } else { age >= FUSE };
    let survives = |choice: &Choice| {
        gait.stays_dry(&after, me.cell(), 1, choice.enters)
            && gait.ways_out(&after, choice.cell, choice.enters, choice.leaves, Cells::NONE) > 0
    };
    let is_clear_of_friends =
        || situation.friends.iter().all(|friend| !friend.player.corners().iter().any(|&cell| wet.has(cell)));
    is_time
        && possible.iter().any(survives)
        && is_clear_of_friends()
        && teamwork::spares_friends(situation, before, &after)
}

/// A kick that saves the bot, or that sends a bubble where it corners an opponent.
pub fn kick(situation: &Situation, outlook: &Outlook) -> Option<Direction> {
    let Situation { world, me, gait, field, .. } = situation;
    if !me.kicks() || !situation.difficulty.is_cunning {
        return None;
    }
    let here = me.cell();
    Direction::ALL.into_iter().find(|&direction| {
        let cell = here.next(direction);
        let is_kickable = |fuse: &Fuse| fuse.bubble.blocks(cell) && fuse.due > gait.half_pace();
        let Some(index) = field.fuses.iter().position(is_kickable) else { return false };
        if !world.is_vacant(cell.next(direction)) || me.overlaps(cell) {
            return false;
        }
        let mut fuses = field.fuses.clone();
        let kicked = &mut fuses[index];
        // It stays where it is until the bot has walked up to it.
        kicked.laid = gait.half_pace();
        (kicked.bubble.at, kicked.bubble.motion) = (cell.centre(), Some(Motion::Kicked(direction)));
        let after = situation.forecast(fuses);
        let is_needed = outlook.safety == Safety::Doomed;
        let leaves = gait.pace + if is_needed { 0 } else { 4 + situation.difficulty.margin };
        gait.ways_out(&after, here, 1, leaves, Cells::NONE) > 0
            && (is_needed
                || (attack::squeeze(situation, outlook.forecast, &after, 1) >= KICK_SQUEEZE
                    && teamwork::spares_friends(situation, outlook.forecast, &after)))
    })
}

/// Whether a trapped bot should use its needle now.
pub fn uses_needle(situation: &Situation, forecast: &Forecast) -> bool {
    let Situation { world, me, difficulty, .. } = situation;
    let Life::Trapped { until } = me.life else { return false };
    let left = until.saturating_sub(world.tick);
    if world.rules.trapped().saturating_sub(left) < difficulty.reaction {
        return false;
    }
    let is_within = |others: &[Other], ticks: Tick| {
        others.iter().any(|other| other.player.at.gap(me.at) <= TOUCH + other.player.stride() * ticks as i32)
    };
    if !difficulty.is_cunning || left <= 2 || is_within(&situation.opponents, 4) {
        return true;
    }
    // The trapped are safe from water, and a friend's touch is free.
    let awaits_a_friend = left > world.rules.trapped() / 2 && is_within(&situation.friends, WATER_STAYS);
    let mut gait = situation.gait;
    gait.protected = world.rules.protection();
    !awaits_a_friend && gait.ways_out(forecast, me.cell(), 1, gait.pace + difficulty.margin, Cells::NONE) > 0
}

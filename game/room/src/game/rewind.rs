//! Going back for late keys. The last ticks are played again with those keys where they were meant, and the new past
//! stands only if it costs nobody else anything, and takes back nothing that has been told.

use super::Match;
use bubble_protocol::limits::REWIND;
use bubble_protocol::{Applied, InputQueue, Score, count_scores};
use bubble_rules::{Deeds, Dice, Event, Inputs, NoDrops, Player, Press, SEATS, Seat, Tick, World};
use std::collections::VecDeque;

/// A bubble that is laid in the past must leave the others at least this long before any new water.
const NOTICE: Tick = 8;

/// All of a match that a tick changes, but for its bots and its log.
#[derive(Clone, Debug)]
pub struct Snapshot {
    world: World,
    dice: Dice,
    scores: [Score; SEATS],
    deeds: Deeds,
}

#[derive(Clone, Debug)]
struct Step {
    /// One step in every [`REWIND`] keeps the match as it was before it.
    start: Option<Box<Snapshot>>,
    tick: Tick,
    inputs: Inputs,
    events: Vec<Event>,
}

/// The last steps of a match, oldest first. The first has its `start`.
#[derive(Clone, Debug, Default)]
pub struct Past(VecDeque<Step>);

impl Past {
    pub fn wants_a_snapshot(&self) -> bool {
        self.0.len().is_multiple_of(REWIND as usize)
    }

    pub fn push(&mut self, start: Option<Snapshot>, tick: Tick, inputs: Inputs, events: Vec<Event>) {
        if self.0.len() == 2 * REWIND as usize {
            self.0.drain(..REWIND as usize);
        }
        self.0.push_back(Step { start: start.map(Box::new), tick, inputs, events });
    }

    /// From the last snapshot before `from` on, with the seat's keys from there taken from `queue`.
    fn play_again(
        &self,
        from: Tick,
        seat: Seat,
        mut queue: InputQueue<i32>,
        presses: bool,
    ) -> Option<Retake> {
        let first = self.0.iter().rposition(|step| step.start.is_some() && step.tick <= from)?;
        let (mut now, mut past) = (*self.0[first].start.clone()?, self.clone());
        let (mut applied, mut acted_at, mut unpressed) = (Vec::new(), from, None);
        for step in past.0.range_mut(first..) {
            step.start.iter_mut().for_each(|start| **start = now.clone());
            if step.tick >= from {
                let keys = &mut step.inputs[seat.index()];
                *keys = queue.keys_for(step.tick, |input, early| {
                    applied.push(Applied(seat, input.seq, early));
                    acted_at = step.tick;
                });
                unpressed = keys.press.take_if(|_| !presses).or(unpressed);
            }
            step.events = now.world.step(&step.inputs, &mut now.dice);
            count_scores(&mut now.scores, &step.events, &now.world);
            now.deeds.count(&step.events, &now.world);
        }
        Some(Retake { now, past, queue, applied, acted_at, unpressed })
    }

    fn events_from(&self, from: Tick) -> impl Iterator<Item = (Tick, Event)> {
        let steps = self.0.iter().filter(move |step| step.tick >= from);
        steps.flat_map(|step| step.events.iter().map(|&event| (step.tick, event)))
    }
}

/// What would have been.
struct Retake {
    now: Snapshot,
    past: Past,
    queue: InputQueue<i32>,
    applied: Vec<Applied>,
    acted_at: Tick,
    /// A press that was left out.
    unpressed: Option<Press>,
}

impl Match {
    pub(super) fn snapshot(&self) -> Snapshot {
        Snapshot {
            world: self.world.clone(),
            dice: self.dice.clone(),
            scores: self.scores,
            deeds: self.deeds,
        }
    }

    /// Plays the seat's overdue keys at their ticks. Failing that, only its walking is, and the last press is returned,
    /// to act now. Failing that too, they all act late.
    pub(super) fn rewind(&mut self, seat: Seat, applied: &mut Vec<Applied>) -> Option<Press> {
        let meant = self.queues[seat.index()].next_tick()?;
        let from = meant.max(self.acted_at[seat.index()] + 1).max(self.past.0.front()?.tick);
        let ticks = (self.world.tick + 1).checked_sub(from).filter(|&ticks| ticks > 0)?;
        let (retake, news) = [true, false].into_iter().find_map(|presses| {
            let retake = self.past.play_again(from, seat, self.queues[seat.index()].clone(), presses)?;
            let news = self.news_in(&retake.past, from, seat)?;
            is_alike_to_others(seat, &self.world, &retake.now.world).then_some((retake, news))
        })?;

        self.untold.retain(|&(tick, _)| tick < from);
        self.untold.extend(news);
        Snapshot { world: self.world, dice: self.dice, scores: self.scores, deeds: self.deeds } = retake.now;
        (self.past, self.queues[seat.index()]) = (retake.past, retake.queue);
        if let Some(runs) = self.log.as_mut().map(|log| &mut log.keys[seat.index()]) {
            (0..ticks).for_each(|_| runs.pop());
            let steps = self.past.0.iter().filter(|step| step.tick >= from);
            steps.for_each(|step| runs.push(step.inputs[seat.index()]));
        }
        self.acted_at[seat.index()] = retake.acted_at;
        applied.extend(retake.applied);
        retake.unpressed
    }

    /// The events of another past that nobody has heard of. None if it lacks one that they have, other than
    /// a pick-up by the `late` player, who never meant to walk there.
    fn news_in(&self, other: &Past, from: Tick, late: Seat) -> Option<Vec<(Tick, Event)>> {
        let mut news: Vec<_> = other.events_from(from).collect();
        for (_, told) in self.past.events_from(from).filter(|event| !self.untold.contains(event)) {
            match news.iter().position(|&(_, event)| is_the_same(told, event)) {
                Some(index) => _ = news.remove(index),
                None if matches!(told, Event::Picked { seat, .. } if seat == late) => {}
                None => return None,
            }
        }
        Some(news)
    }
}

fn is_the_same(one: Event, other: Event) -> bool {
    match (one, other) {
        // Its cell is only where the scorer stood.
        (Event::Scored { seat, points, .. }, Event::Scored { cell, .. }) => {
            other == Event::Scored { seat, cell, points }
        }
        _ => one == other,
    }
}

/// Whether everyone but `seat` is the same in both worlds, among the same dangers, now and for a moment longer.
fn is_alike_to_others(seat: Seat, old: &World, new: &World) -> bool {
    let others = |world: &World| {
        let others = world.players.iter().filter(|player| player.seat != seat);
        others.map(|player| Player { traps: 0, ..player.clone() }).collect::<Vec<_>>()
    };
    let coming_water = |world: &World| {
        let mut world = world.clone();
        (0..NOTICE).for_each(|_| _ = world.step(&Inputs::default(), &mut NoDrops));
        world.water
    };
    others(old) == others(new)
        && (&old.water, &old.monsters, &old.strikes) == (&new.water, &new.monsters, &new.strikes)
        && (&old.supplies, old.outcome) == (&new.supplies, new.outcome)
        && coming_water(old) == coming_water(new)
}

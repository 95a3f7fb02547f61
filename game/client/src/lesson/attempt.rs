//! One try at a lesson, tick by tick.

use super::{Budget, Goal, LEARNER, Lesson, Miss, Script};
use bubble_rules::{Event, Keys, Press, Splash, TICKS_PER_SECOND, WATER_STAYS, World};
use serde::Serialize;
use ts_rs::TS;

/// How an attempt ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Judgement {
    /// That is one star, and each of these is another.
    Passed {
        thrifty: bool,
        quick: bool,
    },
    Missed {
        miss: Miss,
    },
}

#[derive(Debug)]
pub struct Attempt {
    pub world: World,
    pub judgement: Option<Judgement>,
    /// By the learner.
    pub laid: u32,
    script: Script,
    springs: Vec<Splash>,
    goal: Goal,
    limit: Budget,
    par: Budget,
}

impl Attempt {
    /// With `solved`, the learner follows the solution for as long as `step` is given no keys.
    pub fn new(lesson: &Lesson, solved: bool) -> Self {
        let Lesson { world, springs, goal, limit, par, mut cues, solution } = lesson.clone();
        cues.extend(solution.into_iter().filter(|_| solved));
        let mut attempt =
            Self { world, judgement: None, laid: 0, script: Script::new(cues), springs, goal, limit, par };
        attempt.renew_springs();
        attempt
    }

    /// Plays one tick. The world goes on after the judgement, which stands.
    pub fn step(&mut self, keys: Option<Keys>) -> Vec<Event> {
        let may_press = |&press: &Press| {
            press != Press::Bubble || self.has_bubbles() || self.world.has_remote_out(LEARNER)
        };
        let keys = keys.map(|keys| Keys { press: keys.press.filter(may_press), ..keys });
        self.renew_springs();
        let events = self.script.step(&mut self.world, keys);
        self.laid +=
            events.iter().filter(|event| matches!(event, Event::Laid { seat: LEARNER, .. })).count() as u32;
        self.judgement = self.judgement.or_else(|| self.judge(&events));
        events
    }

    fn renew_springs(&mut self) {
        let (water, tick) = (&mut self.world.water, self.world.tick);
        for spring in &self.springs {
            if !water.iter().any(|splash| splash.cell == spring.cell && splash.until > tick + 1) {
                water.push(Splash { until: tick + WATER_STAYS, ..*spring });
            }
        }
    }

    fn has_bubbles(&self) -> bool {
        self.limit.bubbles.is_none_or(|most| self.laid < most)
    }

    fn judge(&self, events: &[Event]) -> Option<Judgement> {
        let Self { world, goal, .. } = self;
        let missed = |miss| Some(Judgement::Missed { miss });
        if let Some(miss) = goal.miss(world, events) {
            return missed(miss);
        }
        if goal.is_met(world, events) {
            let thrifty = self.par.bubbles.is_none_or(|most| self.laid <= most);
            return Some(Judgement::Passed {
                thrifty,
                quick: world.tick <= self.par.seconds * TICKS_PER_SECOND,
            });
        }
        let is_spent = !self.has_bubbles()
            && world.water.is_empty()
            && !world.bubbles.iter().any(|it| it.owner == LEARNER);
        if is_spent && matches!(goal, Goal::Break | Goal::Trap) {
            return missed(Miss::OutOfBubbles);
        }
        missed(Miss::OutOfTime).filter(|_| world.tick >= self.limit.seconds * TICKS_PER_SECOND)
    }
}

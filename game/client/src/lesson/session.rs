//! An attempt in real time: keys in, views out. Its clock starts with the first key.

use super::{Attempt, Judgement, LEARNER, Lesson};
use crate::View;
use crate::cover::Viewer;
use crate::view::seconds;
use crate::within::Within;
use bubble_protocol::TICK_MS;
use bubble_rules::{Direction, Keys, Press, World};
use serde::Serialize;
use ts_rs::TS;

/// After a longer frame the lesson falls behind, rather than play on unseen.
const LONGEST_FRAME_MS: f64 = 100.0;

/// One frame of a lesson.
#[derive(Debug, Serialize, TS)]
pub struct LessonView {
    pub view: View,
    /// On its clock, which stops at the judgement.
    pub seconds: f32,
    /// By the learner.
    pub laid: u32,
    pub judgement: Option<Judgement>,
}

#[derive(Debug)]
pub struct LessonSession {
    attempt: Attempt,
    before: World,
    /// The solution is being shown, and keys do nothing.
    is_shown: bool,
    is_running: bool,
    hold: Option<Direction>,
    /// What was pressed since the last tick, even if it is up again.
    tapped: Keys,
    /// Ticks since it was opened, for what moves while the world waits.
    clock: f64,
    /// How much of the last step has been drawn.
    share: f64,
    seconds: f32,
}

impl LessonSession {
    pub fn new(lesson: &Lesson, is_shown: bool) -> Self {
        let attempt = Attempt::new(lesson, is_shown);
        let (before, hold, tapped, clock, seconds) = (attempt.world.clone(), None, Keys::default(), 0.0, 0.0);
        Self { attempt, before, is_shown, is_running: is_shown, hold, tapped, clock, share: 1.0, seconds }
    }

    pub fn hold(&mut self, direction: Option<Direction>) {
        self.hold = direction;
        self.tapped.hold = direction.or(self.tapped.hold);
        self.is_running |= direction.is_some();
    }

    pub fn press(&mut self, press: Press) {
        self.tapped.press = Some(press);
        self.is_running = true;
    }

    /// Goes on by so many milliseconds.
    pub fn advance(&mut self, ms: f64) -> LessonView {
        let ticks = ms.within(0.0, LONGEST_FRAME_MS) / TICK_MS;
        self.clock += ticks;
        self.share += if self.is_running { ticks } else { 0.0 };
        let mut events = Vec::new();
        while self.share > 1.0 {
            self.share -= 1.0;
            self.before.clone_from(&self.attempt.world);
            let tapped = std::mem::take(&mut self.tapped);
            let mut keys = Keys::default();
            if self.attempt.judgement.is_none() {
                keys = Keys { hold: self.hold.or(tapped.hold), ..tapped };
                self.seconds = seconds((self.before.tick + 1).into());
            }
            events.extend(self.attempt.step(Some(keys).filter(|_| !self.is_shown)));
        }
        let Attempt { world, laid, judgement, .. } = &self.attempt;
        let view = View {
            me: Some(LEARNER),
            tick: self.clock,
            countdown: 0.0,
            events,
            ..View::between(&self.before, world, self.share)
        };
        let view = view.covered(world, Viewer::Live(Some(LEARNER)));
        LessonView { view, seconds: self.seconds, laid: *laid, judgement: *judgement }
    }
}

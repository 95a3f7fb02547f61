//! A stage's three stars, and what is counted to judge them.

use crate::table;
use crate::{CREW, Event, Outcome, Owner, TICKS_PER_SECOND, Tick, World};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

table! {
    /// What a star is for. Each is "at least" its amount, unless it says otherwise.
    #[derive(Default)]
    pub enum StarKind {
        #[default]
        Clear,
        /// At most so many seconds.
        Time,
        Unhurt,
        /// At most so many laid.
        Bubbles,
        Boxes,
        /// Bubbles whose water stands at one time.
        Chain,
        Pops,
        Hearts,
        Pearls,
        /// Pearls more than the rival.
        Lead,
    }
}

/// One of a stage's three. The first is always for clearing it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Star {
    pub kind: StarKind,
    pub amount: u32,
}

/// What the players of a stage have done together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deeds {
    /// The times that one of them was trapped, unseated or swept away.
    pub hurts: u32,
    pub bubbles: u32,
    pub boxes: u32,
    /// The longest.
    pub chain: u32,
    pub pops: u32,
}

impl Deeds {
    /// Counts the events of the step that led to `world`.
    pub fn count(&mut self, events: &[Event], world: &World) {
        let by_the_crew = |owner: Owner| u32::from(world.team_of(owner) == Some(CREW));
        for &event in events {
            match event {
                Event::Trapped { seat, .. } | Event::Unseated { seat, .. } | Event::Swept { seat, .. } => {
                    self.hurts += by_the_crew(seat.into());
                }
                Event::Laid { seat, .. } => self.bubbles += by_the_crew(seat.into()),
                Event::Broke { by, .. } => self.boxes += by_the_crew(by),
                Event::Vanquished { seat, .. } => self.pops += by_the_crew(seat.into()),
                Event::Burst { .. } => {
                    self.chain =
                        self.chain.max(world.water.iter().map(|splash| by_the_crew(splash.owner)).sum());
                }
                _ => {}
            }
        }
    }

    /// Which of them the match that ended in `world` has earned.
    pub fn stars(&self, stars: &[Star; 3], world: &World) -> [bool; 3] {
        let [ours, theirs] = world.progress.pearls.map(u32::from);
        let is_met = |Star { kind, amount }| match kind {
            StarKind::Clear => true,
            StarKind::Time => world.played() <= amount.saturating_mul(TICKS_PER_SECOND),
            StarKind::Unhurt => self.hurts == 0,
            StarKind::Bubbles => self.bubbles <= amount,
            StarKind::Boxes => self.boxes >= amount,
            StarKind::Chain => self.chain >= amount,
            StarKind::Pops => self.pops >= amount,
            StarKind::Hearts => u32::from(world.progress.hearts[0]) >= amount,
            StarKind::Pearls => ours >= amount,
            StarKind::Lead => ours.saturating_sub(theirs) >= amount,
        };
        stars.map(|star| world.outcome == Some(Outcome::Won { team: CREW }) && is_met(star))
    }
}

impl World {
    /// The ticks since the end of the countdown.
    pub const fn played(&self) -> Tick {
        self.tick.saturating_sub(self.starts_at)
    }
}

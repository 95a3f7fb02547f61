//! Foreseeing chains on a board where nothing moves or breaks.

use crate::{Splash, Tick, WATER_STAYS, World};

/// Water that is yet to come.
#[derive(Clone, Copy, Debug)]
pub struct Blast {
    pub splash: Splash,
    /// The tick at which it comes.
    pub at: Tick,
    /// No chain brings it sooner than this.
    pub earliest: Tick,
}

impl Blast {
    const fn fixed(splash: Splash, at: Tick) -> Self {
        Self { splash, at, earliest: at }
    }

    /// Soonest first, each at the tick that the others bring it forward to.
    pub fn chained(mut blasts: Vec<Self>) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let soonest = blasts.swap_remove((0..blasts.len()).min_by_key(|&index| blasts[index].at)?);
            for other in blasts.iter_mut().filter(|other| soonest.splash.sets_off(other.splash.cell)) {
                other.at = other.at.min(soonest.at.max(other.earliest));
            }
            Some(soonest)
        })
    }
}

impl World {
    /// The water that keeps its time whatever reaches it: of ghosts, of bosses, and of the cannons whose ticks left are `awaited`.
    pub fn fixed_blasts(&self, awaited: impl Fn(Tick) -> bool) -> impl Iterator<Item = Blast> {
        let wisps = self.wisps.iter().map(|wisp| Blast::fixed(wisp.splash(self), wisp.bursts_at));
        let strikes = self.strikes.iter().map(|&it| Blast::fixed(it, it.until.saturating_sub(WATER_STAYS)));
        let shot = |(cell, aim, left)| Blast::fixed(self.shot(cell, aim), self.tick.saturating_add(left));
        wisps.chain(strikes).chain(self.shots_in(awaited).into_iter().map(shot))
    }
}

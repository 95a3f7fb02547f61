//! When a prediction changes, a player stays where they were drawn, and the difference fades.

use crate::Spot;
use bubble_rules::SEATS;

/// After three of these, about 100 ms, a twentieth of a correction is left.
const FADE_MS: f64 = 33.0;
/// In cells. A larger correction is better seen as a jump than as a glide through walls.
const JUMP: f32 = 2.0;

/// A spot for each seat.
pub type Spots = [Spot; SEATS];

#[derive(Debug, Default)]
pub struct Smoothing {
    errors: Spots,
    now: f64,
}

impl Smoothing {
    pub fn advance(&mut self, now: f64) {
        let left = ((std::mem::replace(&mut self.now, now) - now) / FADE_MS).exp() as f32;
        self.errors = self.errors.map(|Spot { x, y }| Spot { x: x * left, y: y * left });
    }

    pub fn absorb(&mut self, before: &Spots, after: &Spots) {
        for (error, (before, after)) in self.errors.iter_mut().zip(before.iter().zip(after)) {
            let (x, y) = (error.x + before.x - after.x, error.y + before.y - after.y);
            *error = if x.abs().max(y.abs()) > JUMP { Spot::default() } else { Spot { x, y } };
        }
    }

    pub fn apply(&self, spots: &Spots) -> Spots {
        std::array::from_fn(|seat| Spot {
            x: spots[seat].x + self.errors[seat].x,
            y: spots[seat].y + self.errors[seat].y,
        })
    }
}

//! When a prediction changes, a player stays where they were drawn, and the difference fades. A large one is walked off
//! along the lanes, and never through a wall.

use crate::Spot;
use crate::within::Within;
use bubble_rules::{Cell, Player, SEATS, Seat, World};

/// After three of these a twentieth of a correction is left. One's own is quick, since it is steered by.
const OWN_FADE_MS: f32 = 33.0;
const OTHERS_FADE_MS: f32 = 66.0;
/// In cells. A smaller correction touches no wall, and a larger is better seen as a jump.
const STRAIGHT: f32 = 0.3;
const JUMP: f32 = 4.0;

/// A spot for each seat.
pub type Spots = [Spot; SEATS];

#[derive(Debug, Default)]
pub struct Smoothing {
    errors: Spots,
    drawn: Spots,
    now: f64,
}

impl Smoothing {
    pub fn absorb(&mut self, before: &Spots, after: &Spots) {
        for (error, (before, after)) in self.errors.iter_mut().zip(before.iter().zip(after)) {
            *error = Spot { x: error.x + before.x - after.x, y: error.y + before.y - after.y };
        }
    }

    /// Where to draw those whom the prediction has at `spots`.
    pub fn apply(&mut self, spots: &Spots, world: &World, me: Option<Seat>, now: f64) -> Spots {
        let elapsed = (now - std::mem::replace(&mut self.now, now)) as f32;
        for player in &world.players {
            let index = player.seat.index();
            let (spot, error) = (spots[index], self.errors[index]);
            let left = (-elapsed / if Some(player.seat) == me { OWN_FADE_MS } else { OTHERS_FADE_MS }).exp();
            let length = error.distance(Spot::default());
            self.drawn[index] = match length {
                ..STRAIGHT => Spot { x: spot.x + error.x * left, y: spot.y + error.y * left },
                ..JUMP => along_the_lanes(self.drawn[index], spot, length * left, player, world),
                _ => spot,
            };
            self.errors[index] = Spot { x: self.drawn[index].x - spot.x, y: self.drawn[index].y - spot.y };
        }
        self.drawn
    }
}

/// The place that is `short` of `to`, on a way from `from` with one corner. With no such way it is `to`.
fn along_the_lanes(from: Spot, to: Spot, short: f32, player: &Player, world: &World) -> Spot {
    let is_clear = |one: Spot, other: Spot| {
        let span = |a: f32, b: f32| a.min(b) as i32..=a.max(b) as i32;
        let mut cells = span(one.x, other.x).flat_map(|x| span(one.y, other.y).map(move |y| Cell(x, y)));
        player.flies() || player.is_ghost() || cells.all(|cell| world.board.is_open(cell))
    };
    let off_centre =
        |Spot { x, y }: Spot| Spot { x: x.fract(), y: y.fract() }.distance(Spot { x: 0.5, y: 0.5 });
    let corners = [Spot { x: from.x, y: to.y }, Spot { x: to.x, y: from.y }].into_iter();
    let open = corners.filter(|&corner| is_clear(from, corner) && is_clear(corner, to));
    let Some(corner) = open.min_by(|&one, &other| off_centre(one).total_cmp(&off_centre(other))) else {
        return to;
    };
    let toward = |a: Spot, b: Spot, most: f32| Spot {
        x: a.x + (b.x - a.x).within(-most, most),
        y: a.y + (b.y - a.y).within(-most, most),
    };
    let last_leg = to.distance(corner);
    if short <= last_leg { toward(to, corner, short) } else { toward(corner, from, short - last_leg) }
}

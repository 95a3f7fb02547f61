//! Darts in flight.

use crate::{Bubble, Cell, DART_PACE, Direction, Event, Seat, Tick, World};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Its place follows from the clock, so it is sent once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Dart {
    pub seat: Seat,
    /// The thrower's cell. It starts in the next.
    pub from: Cell,
    pub aim: Direction,
    pub thrown_at: Tick,
}

impl Dart {
    /// Where it is in the step that ends at `tick`.
    pub fn cell(&self, tick: Tick) -> Cell {
        self.from.toward(self.aim, 1 + (tick.saturating_sub(self.thrown_at) / DART_PACE) as i32)
    }
}

impl World {
    /// The first bubble that a dart would meet, from `cell` on, if nothing moved.
    pub fn first_bubble(&self, cell: Cell, aim: Direction) -> Option<&Bubble> {
        let mut lane =
            (0..).map(|cells| cell.toward(aim, cells)).take_while(|&cell| self.board.is_open(cell));
        lane.find_map(|cell| self.bubbles.iter().find(|bubble| is_hit(bubble, cell)))
    }

    pub(crate) fn fly_darts(&mut self, events: &mut Vec<Event>) {
        let bursts_at = self.triggered_at();
        let Self { darts, bubbles, board, tick, .. } = self;
        darts.retain(|dart| {
            let cell = dart.cell(*tick);
            let Some(bubble) = bubbles.iter_mut().find(|bubble| is_hit(bubble, cell)) else {
                return board.is_open(cell);
            };
            bubble.light(bursts_at);
            events.push(Event::Darted { seat: dart.seat, cell: bubble.cell() });
            false
        });
    }
}

/// By its claim, or a kicked bubble and a dart could pass each other between two ticks.
fn is_hit(bubble: &Bubble, cell: Cell) -> bool {
    bubble.claims(cell) && bubble.lands_at().is_none()
}

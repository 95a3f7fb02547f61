//! The turning points of a match, and the best of them to show again.

use bubble_protocol::Entrant;
use bubble_rules::{Cell, Event, Owner, Seat, TICKS_PER_SECOND};
use serde::Serialize;
use ts_rs::TS;

const SECOND: usize = TICKS_PER_SECOND as usize;
/// Moments this close together are seen as one play.
const PLAY: usize = 4 * SECOND;
/// A highlight starts this long before its play, to show how it came about, and runs on this long after it.
const RUN_UP: usize = 3 * SECOND;
const RUN_OUT: usize = 3 * SECOND / 2;
/// What the deeds of others in a play add to it, and what a bot's is worth beside a person's.
const BYSTANDERS: f32 = 0.3;
const BOTS: f32 = 0.4;
/// A play that ends the match is worth this much more.
const FINISH: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum MomentKind {
    Trapped,
    TrappedSelf,
    Freed,
    FreedSelf,
    Popped,
    /// With nobody to thank for it.
    Died,
    Delivered,
    Vanquished,
}

/// What `by` did to `seat`. They are the same where there is only one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Moment {
    /// In the replay.
    pub position: usize,
    pub kind: MomentKind,
    pub seat: Seat,
    pub by: Seat,
    pub cell: Cell,
}

/// A stretch of a replay, from one position to another.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct BestPlay {
    /// Comparable between matches.
    pub score: f32,
    pub from: usize,
    pub to: usize,
    /// Its last moment.
    pub climax: Moment,
    /// All to whom the same was done in it.
    pub victims: Vec<Seat>,
}

impl Moment {
    /// Those among the events of one tick.
    pub fn among(events: &[Event], position: usize) -> impl Iterator<Item = Self> {
        let is_popped =
            |seat| events.iter().any(|it| matches!(*it, Event::Popped { seat: it, .. } if it == seat));
        events.iter().filter_map(move |&event| {
            let (kind, seat, by, cell) = match event {
                Event::Trapped { seat, by, cell } if by == seat => {
                    (MomentKind::TrappedSelf, seat, seat, cell)
                }
                Event::Trapped { seat, by: Owner::Ghost(ghost), cell } => {
                    (MomentKind::Trapped, seat, ghost, cell)
                }
                Event::Trapped { seat, by, cell } => (MomentKind::Trapped, seat, by.seat()?, cell),
                Event::Freed { seat, by, cell } if by == seat => (MomentKind::FreedSelf, seat, by, cell),
                Event::Freed { seat, by, cell } => (MomentKind::Freed, seat, by, cell),
                Event::Popped { seat, by, cell } => (MomentKind::Popped, seat, by, cell),
                Event::Died { seat, cell } if !is_popped(seat) => (MomentKind::Died, seat, seat, cell),
                Event::Delivered { seat, cell } => (MomentKind::Delivered, seat, seat, cell),
                Event::Vanquished { seat, cell, .. } => (MomentKind::Vanquished, seat, seat, cell),
                _ => return None,
            };
            Some(Self { position, kind, seat, by, cell })
        })
    }

    /// How much a hall would make of it.
    pub fn weight(&self, roster: &[Entrant]) -> f32 {
        let weight = match self.kind {
            MomentKind::Delivered => 4.0,
            MomentKind::Popped | MomentKind::Freed => 3.0,
            MomentKind::Trapped => 2.0,
            MomentKind::FreedSelf | MomentKind::Vanquished => 1.5,
            MomentKind::TrappedSelf => 0.8,
            MomentKind::Died => 0.3,
        };
        let is_a_bots = roster.iter().any(|it| it.seat == self.by && it.bot.is_some());
        if is_a_bots { weight * BOTS } else { weight }
    }
}

/// Of a replay whose last position is `last`. The later of two equal plays is the better.
pub fn best_play(moments: &[Moment], roster: &[Entrant], last: usize, has_ended: bool) -> Option<BestPlay> {
    let play_up_to = |(index, &climax): (usize, &Moment)| {
        let play = moments[..=index].iter().rev().take_while(|it| it.position + PLAY >= climax.position);
        let own = play.clone().filter(|it| it.by == climax.by);
        let worth = |it: &Moment| it.weight(roster) * if it.by == climax.by { 1.0 } else { BYSTANDERS };
        let finish = if has_ended && climax.position + SECOND >= last { FINISH } else { 1.0 };
        let first = own.clone().last().unwrap_or(&climax).position;
        let mut victims = Vec::new();
        for moment in own.filter(|it| it.kind == climax.kind) {
            victims.extend((!victims.contains(&moment.seat)).then_some(moment.seat));
        }
        let (from, to) = (first.saturating_sub(RUN_UP), climax.position + RUN_OUT);
        BestPlay { score: play.map(worth).sum::<f32>() * finish, from, to, climax, victims }
    };
    moments.iter().enumerate().map(play_up_to).max_by(|one, other| one.score.total_cmp(&other.score))
}

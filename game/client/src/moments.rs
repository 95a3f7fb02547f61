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

#[cfg(test)]
pub(crate) mod tests {
    use super::*;
    use bubble_rules::{Character, Level};

    /// Three people, and a bot in the last seat.
    pub fn roster() -> Vec<Entrant> {
        let entrant = |&seat: &Seat| Entrant {
            seat,
            member: None,
            name: String::new(),
            bot: (seat.index() == 3).then_some(Level::Normal),
            character: Character::Baobao,
            team: seat.index() as _,
            colour: 0,
            wears: Default::default(),
        };
        Seat::ALL[..4].iter().map(entrant).collect()
    }

    pub fn trap(by: usize, seat: usize) -> Event {
        Event::Trapped { seat: Seat::ALL[seat], by: Seat::ALL[by].into(), cell: Cell(1, 1) }
    }

    fn best_of(events: &[(usize, Event)], has_ended: bool) -> Option<BestPlay> {
        let moments = events.iter().flat_map(|&(at, event)| Moment::among(&[event], at).collect::<Vec<_>>());
        best_play(&moments.collect::<Vec<_>>(), &roster(), 3000, has_ended)
    }

    #[test]
    fn a_pop_is_one_moment_and_the_water_of_the_map_none() {
        let ([seat, by, ..], cell) = (Seat::ALL, Cell(1, 1));
        let events = [
            Event::Trapped { seat, by: Owner::Map, cell },
            Event::Popped { seat, by, cell },
            Event::Died { seat, cell },
            Event::Died { seat: by, cell },
        ];
        let kinds: Vec<_> = Moment::among(&events, 0).map(|moment| moment.kind).collect();
        assert_eq!(kinds, [MomentKind::Popped, MomentKind::Died]);
    }

    #[test]
    fn two_traps_in_one_go_beat_two_apart_and_are_shown_from_before_the_first() {
        let play =
            best_of(&[(100, trap(1, 0)), (600, trap(0, 1)), (620, trap(0, 2)), (900, trap(1, 2))], false);
        let BestPlay { from, to, climax, victims, .. } = play.unwrap();
        assert_eq!((from, to, climax.by), (600 - RUN_UP, 620 + RUN_OUT, Seat::ALL[0]));
        assert_eq!(victims, [Seat::ALL[2], Seat::ALL[1]]);
        assert_eq!(best_of(&[], true), None);
    }

    #[test]
    fn a_person_outshines_a_bot_and_the_play_that_ends_a_match_outshines_its_like() {
        let bots = [(100, trap(0, 1)), (600, trap(3, 1)), (601, trap(3, 2))];
        assert_eq!(best_of(&bots, false).unwrap().climax.position, 100);
        let [running, ended] =
            [false, true].map(|has_ended| best_of(&[(3000, trap(0, 1))], has_ended).unwrap());
        assert!(ended.score > running.score);
    }
}

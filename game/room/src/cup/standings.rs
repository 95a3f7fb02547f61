//! The table. It is worked out from the results each time, so one that comes late falls into its place.

use super::{Entrant, Round, Tournament};
use bubble_protocol::CupPhase;
use std::cmp::Reverse;
use std::collections::BTreeMap;

#[derive(Debug)]
pub struct Standing<'a> {
    pub entrant: &'a Entrant,
    pub place: u16,
    pub points: u32,
    /// For each round, the points if they played it.
    pub rounds: Vec<Option<u32>>,
    pub wins: u32,
    pub traps: u32,
    place_in_the_final: Option<u8>,
}

impl Standing<'_> {
    pub fn has_played(&self) -> bool {
        self.rounds.iter().any(Option::is_some)
    }

    fn merit(&self) -> (Option<Reverse<u8>>, u32, u32, u32) {
        (self.place_in_the_final.map(Reverse), self.points, self.wins, self.traps)
    }
}

impl Tournament {
    /// After these rounds, in order of entry. Equals share a place, but a cup that is over has one champion: of equals at the
    /// top, it is the one who did better in the latest round where they differ, and failing that the first to enter.
    pub fn standings(&self, rounds: &[Round]) -> Vec<Standing<'_>> {
        let blank = |entrant| {
            let (place, points, wins, traps, place_in_the_final) = Default::default();
            Standing {
                entrant,
                place,
                points,
                rounds: vec![None; rounds.len()],
                wins,
                traps,
                place_in_the_final,
            }
        };
        let mut by_id: BTreeMap<_, _> = self.ranked().map(|entrant| (entrant.id, blank(entrant))).collect();
        for (index, round) in rounds.iter().enumerate() {
            for finish in round.finishes() {
                let Some(standing) = by_id.get_mut(&finish.entrant) else { continue };
                standing.rounds[index] = Some(finish.points);
                standing.points += finish.points;
                standing.wins += u32::from(finish.won);
                standing.traps += finish.traps;
                standing.place_in_the_final = round.is_final.then_some(finish.place);
            }
        }
        let mut standings: Vec<_> = by_id.into_values().collect();
        let merits: Vec<_> = standings.iter().map(Standing::merit).collect();
        let best = standings
            .iter()
            .rev()
            .filter(|it| it.has_played() && self.phase == CupPhase::Over)
            .max_by(|one, other| {
                one.merit().cmp(&other.merit()).then(one.rounds.iter().rev().cmp(other.rounds.iter().rev()))
            });
        let champion = best.map(|standing| standing.entrant.id);
        for standing in &mut standings {
            let ahead = merits.iter().filter(|&&merit| merit > standing.merit()).count() as u16;
            standing.place = 1 + ahead.max(champion.is_some_and(|id| id != standing.entrant.id).into());
        }
        standings
    }
}

//! What a whole cup earns. Its heats are matches, and have rows of their own.

use crate::feats::Feats;
use crate::{Medal, RecordRow, Verdict};
use bubble_rules::{Character, Mode};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const FOR_A_MEDAL: u32 = 20;

/// How a cup ended for one of its entrants. The record stores these names, so they stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct CupFinish {
    pub place: u32,
    pub entrants: u32,
    pub finalist: bool,
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub struct FinishedCup {
    /// Of its last round.
    pub mode: Mode,
    pub character: Character,
    /// How many heats they played.
    pub played: u32,
    pub finish: CupFinish,
}

impl FinishedCup {
    /// Whoever has played no heat earns nothing.
    pub fn judge(self) -> Option<RecordRow> {
        let mut feats = Feats::default();
        feats.cup = Some(self.finish);
        let medals = Medal::earned_by(&feats);
        (self.played > 0).then(|| RecordRow {
            mode: self.mode,
            character: self.character,
            verdict: if self.finish.place == 1 { Verdict::Win } else { Verdict::Lose },
            traps: 0,
            rescues: 0,
            xp: FOR_A_MEDAL * medals.len() as u32,
            medals,
            daily: None,
            cup: Some(self.finish),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Medal::{CupChampion, CupFinalist, CupPlayer, CupPodium};

    fn earned(place: u32, finalist: bool, played: u32) -> Option<(u32, Vec<Medal>)> {
        let finish = CupFinish { place, entrants: 30, finalist };
        let cup = FinishedCup { mode: Mode::Brawl, character: Character::ALL[0], played, finish };
        cup.judge().map(|row| (row.xp, row.medals))
    }

    #[test]
    fn a_better_place_earns_the_medals_of_every_worse_one() {
        assert_eq!(earned(9, false, 3), Some((20, vec![CupPlayer])));
        assert_eq!(earned(4, true, 4), Some((40, vec![CupPlayer, CupFinalist])));
        assert_eq!(earned(3, true, 4), Some((60, vec![CupPlayer, CupFinalist, CupPodium])));
        assert_eq!(earned(1, true, 4), Some((80, vec![CupPlayer, CupFinalist, CupPodium, CupChampion])));
    }

    #[test]
    fn a_cup_that_ends_before_its_final_has_a_champion_and_no_finalist() {
        assert_eq!(earned(1, false, 2), Some((60, vec![CupPlayer, CupPodium, CupChampion])));
    }

    #[test]
    fn whoever_played_no_heat_earns_nothing() {
        assert_eq!(earned(1, false, 0), None);
    }
}

//! The one judgement of a finished match, which its result, the record, the shelf and its replay all show.

use super::feats::Feats;
use super::medal::Medal;
use crate::message::Message;
use bubble_protocol::{Entrant, Score};
use bubble_rules::{Character, Mode, Outcome, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const FOR_PLAYING: u32 = 30;
const FOR_WINNING: u32 = 30;
const MOST_FOR_DEEDS: u32 = 60;

#[derive(Clone, Debug, Deserialize, TS)]
pub struct FinishedMatch {
    pub mode: Mode,
    pub outcome: Outcome,
    pub roster: Vec<Entrant>,
    /// In the order of `roster`.
    pub scores: Vec<Score>,
    /// Whom to judge it for; none for a watcher.
    pub seat: Option<Seat>,
    #[ts(optional)]
    pub daily: Option<Daily>,
}

/// A try at the challenge of a day, counted from 1970. Only one that is met on time keeps a streak going.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Daily {
    pub day: u32,
    pub score: u32,
    pub met: bool,
    pub on_time: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Win,
    Lose,
    Draw,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Judged {
    /// To a watcher, anyone's victory is a win.
    pub verdict: Verdict,
    pub winners: Vec<Entrant>,
    /// None for a watcher.
    pub row: Option<RecordRow>,
}

/// The record stores these names, so they stay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct RecordRow {
    pub mode: Mode,
    pub character: Character,
    pub verdict: Verdict,
    pub traps: u32,
    pub rescues: u32,
    pub xp: u32,
    pub medals: Vec<Medal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub daily: Option<Daily>,
}

impl FinishedMatch {
    /// `frames` is a JSON array of the match's `match` and `tick` messages, as many as were heard. Only medals need them.
    pub fn judge(&self, frames: &str) -> Judged {
        let is_me = |entrant: &Entrant| Some(entrant.seat) == self.seat;
        // A challenge is met or missed, whoever wins its match.
        let has_won = |entrant: &&Entrant| match self.daily {
            Some(daily) => daily.met && is_me(entrant),
            None => self.outcome == Outcome::Won { team: entrant.team },
        };
        let winners: Vec<_> = self.roster.iter().filter(has_won).cloned().collect();
        let verdict = if winners.iter().any(|winner| self.seat.is_none() || is_me(winner)) {
            Verdict::Win
        } else if self.outcome == Outcome::Draw && self.daily.is_none() {
            Verdict::Draw
        } else {
            Verdict::Lose
        };
        let mine = self.roster.iter().zip(&self.scores).find(|(entrant, _)| is_me(entrant));
        Judged { verdict, winners, row: mine.map(|(me, &score)| self.row(me, score, verdict, frames)) }
    }

    fn row(&self, me: &Entrant, score: Score, verdict: Verdict, frames: &str) -> RecordRow {
        let counts_as_win = verdict == Verdict::Win;
        let feats = Feats::of(self, me, score, counts_as_win, &Message::all(frames).unwrap_or_default());
        let Score { traps, pops, rescues, boxes, items, points, .. } = score;
        let deeds = [(traps, 5), (pops, 5), (rescues, 5), (points, 3), (items, 1), (boxes / 2, 1)];
        let deeds: u32 = deeds.iter().map(|&(count, worth)| count.min(MOST_FOR_DEEDS) * worth).sum();
        RecordRow {
            mode: self.mode,
            character: me.character,
            verdict,
            traps,
            rescues,
            xp: FOR_PLAYING + FOR_WINNING * u32::from(counts_as_win) + deeds.min(MOST_FOR_DEEDS),
            medals: Medal::ALL.into_iter().filter(|medal| medal.row()(&feats)).collect(),
            daily: self.daily,
        }
    }
}

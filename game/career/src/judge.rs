//! The one judgement of a finished match, which its result, the record, the shelf and its replay all show.

use crate::feats::Feats;
use crate::{CupFinish, Medal, Recording};
use bubble_protocol::{Entrant, MemberId, Score, encode};
use bubble_rules::{Character, Level, Mode, Outcome, Seat, TICKS_PER_SECOND, World};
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
    /// The seats of the others who play at the same screen.
    #[serde(default)]
    #[ts(as = "Option<Vec<Seat>>", optional)]
    pub beside: Vec<Seat>,
    #[ts(optional)]
    pub daily: Option<Daily>,
}

/// A match that a member is leaving, or may be.
#[derive(Clone, Copy, Debug)]
pub struct UnfinishedMatch {
    pub member: MemberId,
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
    /// For the screen: a win if anyone who plays at it has won, or where all are watching, if anyone has.
    pub verdict: Verdict,
    /// Of each who played at the screen, the first player first. A challenge is the first player's alone.
    pub verdicts: Vec<(Entrant, Verdict)>,
    pub winners: Vec<Entrant>,
    /// None for a watcher.
    pub row: Option<RecordRow>,
    /// What the row's id ends in. A room's code is used again in time, but not with the same scores.
    pub signature: u32,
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
    /// The row is for a whole cup, and counts as no match.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub cup: Option<CupFinish>,
}

impl FinishedMatch {
    /// Only the row needs the `recording`.
    pub fn judge(&self, recording: Recording) -> Judged {
        // A challenge is met or missed, whoever wins its match.
        let has_won = |entrant: &Entrant| match self.daily {
            Some(daily) => daily.met && Some(entrant.seat) == self.seat,
            None => self.outcome == Outcome::Won { team: entrant.team },
        };
        let is_drawn = self.outcome == Outcome::Draw && self.daily.is_none();
        let verdict_of = |has_won| match (has_won, is_drawn) {
            (true, _) => Verdict::Win,
            (false, true) => Verdict::Draw,
            (false, false) => Verdict::Lose,
        };
        let winners: Vec<_> = self.roster.iter().filter(|it| has_won(it)).cloned().collect();
        let seats = self.seat.iter().chain(self.beside.iter().filter(|_| self.daily.is_none()));
        let here: Vec<_> = seats.filter_map(|&seat| self.roster.iter().find(|it| it.seat == seat)).collect();
        let mine = self.roster.iter().zip(&self.scores).find(|(entrant, _)| Some(entrant.seat) == self.seat);
        Judged {
            verdict: verdict_of(winners.iter().any(|winner| here.is_empty() || here.contains(&winner))),
            verdicts: here.into_iter().map(|it| (it.clone(), verdict_of(has_won(it)))).collect(),
            winners,
            row: mine.map(|(me, &score)| self.row(me, score, verdict_of(has_won(me)), recording)),
            signature: self.signature(),
        }
    }

    /// FNV-1a and a final mix. Records hold these, so it never changes.
    fn signature(&self) -> u32 {
        let text = encode(&(self.outcome, &self.scores));
        let hash = text
            .bytes()
            .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        let hash = (hash ^ hash >> 16).wrapping_mul(0x85eb_ca6b);
        hash ^ hash >> 13
    }

    /// `seats_score` is all that was done in the seat, by whomever.
    fn row(&self, me: &Entrant, seats_score: Score, verdict: Verdict, recording: Recording) -> RecordRow {
        let Recording { mut feats, attendance, is_on_a_custom_stage, .. } = recording;
        let survived = seats_score.survived;
        let (has_played, took_part) = (attendance.has_pressed_a_key, attendance.took_part(survived));
        let hard = self.roster.iter().filter(|it| it.team != me.team && it.bot == Some(Level::Hard));
        feats.maxed &= !attendance.has_inherited;
        feats.throughout = attendance.is_unbroken(survived);
        feats.score = if feats.throughout { seats_score } else { feats.score };
        // Whoever has met a challenge need not play on.
        feats.counts_as_win = verdict == Verdict::Win && (took_part || self.daily.is_some());
        feats.won = took_part && self.outcome == Outcome::Won { team: me.team };
        (feats.objective, feats.players) = (self.mode.row().objective, self.roster.len());
        feats.hard_opponents = hard.count();
        let feats = if has_played { feats } else { Feats::default() };

        let Score { traps, pops, rescues, boxes, items, points, .. } = feats.score;
        let deeds = [(traps, 5), (pops, 5), (rescues, 5), (points, 3), (items, 1), (boxes / 2, 1)];
        let deeds: u32 = deeds.iter().map(|&(count, worth)| count.min(MOST_FOR_DEEDS) * worth).sum();
        let for_the_match = match feats.counts_as_win {
            true => FOR_PLAYING + FOR_WINNING,
            false => attendance.share_of(FOR_PLAYING, survived),
        };
        let xp = for_the_match + deeds.min(MOST_FOR_DEEDS);
        // A stage's maker can hand out any item, and put the goal one step away.
        let (xp, medals) = match is_on_a_custom_stage {
            true => (xp.min(survived / TICKS_PER_SECOND), Vec::new()),
            false => (xp, Medal::earned_by(&feats)),
        };
        RecordRow {
            mode: self.mode,
            character: me.character,
            verdict,
            traps,
            rescues,
            xp,
            medals,
            daily: self.daily,
            cup: None,
        }
    }
}

impl UnfinishedMatch {
    /// The row that leaving now earns. Whoever is out, trapped for good or behind has lost, and a challenge that is met
    /// stays met. With nothing decided, the match does not count.
    pub fn judge(
        &self,
        mode: Mode,
        roster: Vec<Entrant>,
        world: &World,
        recording: Recording,
    ) -> Option<RecordRow> {
        let me = roster.iter().find(|it| it.member == Some(self.member))?.clone();
        let player = world.player(me.seat).filter(|_| world.outcome.is_none())?;
        let is_out = !player.is_in() || (player.is_trapped() && world.rules.returns_after == 0);
        let is_behind =
            world.players.iter().any(|it| it.is_in() && world.tally(it.team) > world.tally(me.team));
        let verdict = match self.daily {
            Some(daily) if daily.met => Verdict::Win,
            None if is_behind => Verdict::Lose,
            _ => is_out.then_some(Verdict::Lose)?,
        };
        let (score, daily) = (recording.feats.score, self.daily);
        let (scores, seat, beside) = Default::default();
        let given_up = FinishedMatch { mode, outcome: Outcome::Lost, roster, scores, seat, beside, daily };
        Some(given_up.row(&me, score, verdict, recording))
    }
}

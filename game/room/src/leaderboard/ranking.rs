//! Places, however many have played. A score's order is three bytes, and a row for each of its prefixes counts the
//! scores by their next byte. So a place is read from three rows, and a change writes five at most.

use crate::storage::Turn;
use bubble_protocol::{ErrorCode, RunScore};
use std::collections::BTreeMap;

/// How many scores go on with each byte.
#[derive(Debug, Default)]
pub struct Tally {
    pub counts: Vec<(u8, u32)>,
}

/// The rows that one question has read, as it has changed them.
#[derive(Default)]
pub struct Ranking(BTreeMap<String, Tally>);

/// Each row that counts this score, and its byte there.
fn path(score: RunScore) -> [(String, u8); 3] {
    let [_, first, second, third] = score.order().to_be_bytes();
    [
        ("tally/".into(), first),
        (format!("tally/{first:02x}"), second),
        (format!("tally/{first:02x}{second:02x}"), third),
    ]
}

impl Ranking {
    fn tally(&mut self, turn: &Turn, key: &str) -> Result<&mut Tally, ErrorCode> {
        let read = if self.0.contains_key(key) { None } else { turn.read(key)? };
        Ok(self.0.entry(key.into()).or_insert(read.unwrap_or_default()))
    }

    pub fn players(&mut self, turn: &Turn) -> Result<u32, ErrorCode> {
        Ok(self.tally(turn, "tally/")?.counts.iter().map(|&(_, count)| count).sum())
    }

    /// One more than the number of better scores.
    pub fn place(&mut self, turn: &Turn, score: RunScore) -> Result<u32, ErrorCode> {
        path(score).iter().try_fold(1, |place, (key, own)| {
            let better = self.tally(turn, key)?.counts.iter().filter(|(byte, _)| byte < own);
            Ok(place + better.map(|&(_, count)| count).sum::<u32>())
        })
    }

    /// Counts `new` in place of `old`.
    pub fn replace(turn: &mut Turn, old: Option<RunScore>, new: Option<RunScore>) -> Result<(), ErrorCode> {
        let mut changed = Self::default();
        for (score, change) in [(old, -1), (new, 1)] {
            for (key, byte) in score.into_iter().flat_map(path) {
                let counts = &mut changed.tally(turn, &key)?.counts;
                let before = counts.extract_if(.., |it| it.0 == byte).next().map_or(0, |it| it.1);
                counts.extend(Some((byte, before.saturating_add_signed(change))).filter(|it| it.1 > 0));
            }
        }
        for (key, tally) in changed.0 {
            if tally.counts.is_empty() { turn.forget(key) } else { turn.save(&key, &tally) }
        }
        Ok(())
    }
}

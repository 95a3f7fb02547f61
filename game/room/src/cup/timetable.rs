//! How long the parts of a cup take, and so how many rounds fit into its time.

use crate::Millis;
use crate::room::HeatTimes;
use bubble_rules::{COUNTDOWN, Mode, OVERTIME, TICKS_PER_SECOND, Tick};

const FIRST_BREAK_MS: Millis = 10_000;
const BREAK_MS: Millis = 15_000;
const BREAK_BEFORE_THE_FINAL_MS: Millis = 20_000;
/// A heat that a restart has held up may run this far past the others' bell.
const SLACK_MS: Millis = 8000;
/// For a result to arrive. With the slack and the longest break, nobody waits more than 30 s for their next countdown.
pub const REPORT_MS: Millis = 2000;

const fn millis(ticks: Tick) -> Millis {
    ticks as Millis * 1000 / TICKS_PER_SECOND as Millis
}

/// From the start of the countdown to the bell.
const PLAY_MS: Millis = millis(COUNTDOWN + Mode::Brawl.row().round.unwrap());
const USUAL_ROUND_MS: Millis = BREAK_MS + PLAY_MS + 1000;
pub const LONGEST_FINAL_MS: Millis = BREAK_BEFORE_THE_FINAL_MS + PLAY_MS + millis(OVERTIME) + REPORT_MS;

/// Those that still fit before the final, even if the last of them and the final take as long as they can.
pub fn heats_within(span: Millis) -> u8 {
    ((span - LONGEST_FINAL_MS - SLACK_MS - REPORT_MS) / USUAL_ROUND_MS).clamp(0, u8::MAX.into()) as u8
}

/// The rounds of a whole cup, with its final.
pub fn rounds_in(minutes: u8) -> u8 {
    heats_within(Millis::from(minutes) * 60_000 + BREAK_MS - FIRST_BREAK_MS) + 1
}

/// Of a round that is drawn now.
pub fn times(is_first: bool, is_final: bool, now: Millis) -> HeatTimes {
    let (wait, extra) = match (is_first, is_final) {
        (_, true) => (BREAK_BEFORE_THE_FINAL_MS, millis(OVERTIME)),
        (true, false) => (FIRST_BREAK_MS, SLACK_MS),
        (false, false) => (BREAK_MS, SLACK_MS),
    };
    let bell_at = now + wait + PLAY_MS;
    HeatTimes { starts_at: now + wait, bell_at, ends_by: bell_at + extra }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortest_cup_has_one_round_and_the_final() {
        assert_eq!([6, 10, 15, 20, 30, 45, 60].map(rounds_in), [2, 4, 6, 8, 12, 19, 25]);
    }
}

//! What a player, or a bot, can do in one tick.

use crate::{Direction, SEATS};
use serde::{Deserialize, Serialize};
use std::fmt::Write;
use ts_rs::TS;

/// A key that acts once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Press {
    /// Lays a bubble, or detonates the player's remote bubbles.
    Bubble,
    /// Uses a needle when trapped, and otherwise the tool in the bag.
    Item,
}

/// One player's keys for one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keys {
    pub hold: Option<Direction>,
    pub press: Option<Press>,
}

/// Everyone's keys for one tick, by seat.
pub type Inputs = [Keys; SEATS];

/// One seat's keys, tick by tick, as text: runs of a letter and a number of ticks. The letter, from `a`, is the
/// direction held (none, up, down, left, right), plus five times the key pressed (none, bubble, item).
///
/// ```
/// use bubble_rules::{Direction, KeyRuns, Keys, Press};
///
/// let left = Keys { hold: Some(Direction::Left), press: None };
/// let keys = [vec![left; 12], vec![Keys { press: Some(Press::Bubble), ..left }]].concat();
/// let mut runs = KeyRuns::default();
/// keys.iter().for_each(|&keys| runs.push(keys));
/// assert_eq!((runs.0.as_str(), runs.iter().collect()), ("d12i1", keys));
/// (0..4).for_each(|_| runs.pop());
/// assert_eq!(runs.0, "d9");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyRuns(pub String);

impl KeyRuns {
    const PRESSES: [Option<Press>; 3] = [None, Some(Press::Bubble), Some(Press::Item)];

    /// Adds one tick.
    pub fn push(&mut self, Keys { hold, press }: Keys) {
        let code = hold.map_or(0, |way| way as u8 + 1) + 5 * press.map_or(0, |press| press as u8 + 1);
        let letter = char::from(b'a' + code);
        let (before, ticks) = self.last_count();
        if self.0[..before].ends_with(letter) {
            self.0.truncate(before);
            _ = write!(self.0, "{}", ticks + 1);
        } else {
            self.0.extend([letter, '1']);
        }
    }

    /// Takes the last tick off.
    pub fn pop(&mut self) {
        let (before, ticks) = self.last_count();
        self.0.truncate(before);
        if ticks > 1 {
            _ = write!(self.0, "{}", ticks - 1);
        } else {
            self.0.pop();
        }
    }

    /// Where the last run's number starts, and that number.
    fn last_count(&self) -> (usize, u32) {
        let before = self.0.trim_end_matches(|c: char| c.is_ascii_digit()).len();
        (before, self.0[before..].parse().unwrap_or(0))
    }

    /// The keys of each tick, up to anything that is not a run.
    pub fn iter(&self) -> impl Iterator<Item = Keys> {
        let counts = self.0.split(|c: char| !c.is_ascii_digit()).skip(1);
        let runs = self.0.chars().filter(|c| !c.is_ascii_digit()).zip(counts).map_while(|(letter, ticks)| {
            let code = (letter as usize).checked_sub('a' as usize)?;
            let hold = (code % 5).checked_sub(1).map(|way| Direction::ALL[way]);
            let press = *Self::PRESSES.get(code / 5)?;
            Some(std::iter::repeat_n(Keys { hold, press }, ticks.parse().ok()?))
        });
        runs.flatten()
    }
}

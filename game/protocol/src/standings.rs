//! A series, as its room's members see it.

use crate::{Entrant, Score};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// For the most of something over a whole series.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Award {
    Traps,
    Pops,
    Rescues,
    Boxes,
    Items,
    /// The shortest life, on average.
    EarlyBath,
}

/// One person, or the bots of one seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Contender {
    /// As they last played. The seat and the team of one who has only waited mean nothing.
    pub entrant: Entrant,
    pub played: u32,
    pub wins: u32,
    /// For their places, and for their turns on the bench.
    pub points: u32,
    pub total: Score,
    /// From 1, with no gaps. Equals share one.
    pub place: u32,
    /// These two are given when the series is over.
    pub champion: bool,
    pub awards: Vec<Award>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Standings {
    /// The number of its first match, which tells one series from the next.
    pub first: u32,
    pub played: u32,
    pub over: bool,
    /// Champions first, then the most points, wins and traps.
    pub contenders: Vec<Contender>,
}

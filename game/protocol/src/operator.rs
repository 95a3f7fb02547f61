//! What the operator's page is told, and what it may order.

use crate::{ClubCode, CupCode, RoomCode};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Of the three things that Cloudflare meters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Usage {
    pub requests: f64,
    pub rows: f64,
    pub gb_seconds: f64,
}

impl Usage {
    pub const FREE_EACH_DAY: Self = Self { requests: 100_000.0, rows: 100_000.0, gb_seconds: 13_000.0 };

    pub fn add(&mut self, other: Self) {
        self.requests += other.requests;
        self.rows += other.rows;
        self.gb_seconds += other.gb_seconds;
    }

    pub const fn times(self, factor: f64) -> Self {
        Self {
            requests: self.requests * factor,
            rows: self.rows * factor,
            gb_seconds: self.gb_seconds * factor,
        }
    }

    /// How many of something at this price.
    pub fn pays_for(self, price: Self) -> u32 {
        (self.requests / price.requests).min(self.rows / price.rows).min(self.gb_seconds / price.gb_seconds)
            as u32
    }

    pub fn reaches(self, limit: Self) -> bool {
        self.requests >= limit.requests || self.rows >= limit.rows || self.gb_seconds >= limit.gb_seconds
    }
}

/// The rooms with somebody in them, private ones too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Crowd {
    pub rooms: usize,
    pub players: usize,
    pub matches: usize,
}

/// A quarter of an hour: the largest crowd in it, and the day's use by its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Sample {
    /// From 0, at midnight UTC.
    pub quarter: u8,
    pub crowd: Crowd,
    pub used: Usage,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct RoomRow {
    pub code: RoomCode,
    pub name: Option<String>,
    pub private: bool,
    pub playing: bool,
    /// The names of those who are connected.
    pub people: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub club: Option<ClubCode>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub cup: Option<CupCode>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SiteStatus {
    pub crowd: Crowd,
    /// People in the lobby.
    pub visitors: usize,
    /// The fullest first, up to a limit.
    pub rooms: Vec<RoomRow>,
    /// Since midnight UTC.
    pub finished_matches: u32,
    pub used: Usage,
    /// The budget, or with none, the free plan's day.
    pub allowance: Usage,
    pub has_budget: bool,
    /// No new room opens.
    pub is_over_budget: bool,
    /// No new match starts either.
    pub stops_matches: bool,
    pub maintenance: bool,
    pub notice: Option<String>,
    pub samples: Vec<Sample>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Order {
    /// Changes nothing.
    #[default]
    Look,
    /// A room. The code is as it was typed.
    Close {
        code: String,
    },
    /// Deletes a club, by its code or its link.
    CloseClub {
        code: String,
    },
    /// Deletes a cup, by its code or its link.
    CloseCup {
        code: String,
    },
    /// An empty one takes the notice down.
    Notice {
        text: String,
    },
    Maintenance {
        on: bool,
    },
}

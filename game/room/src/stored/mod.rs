//! What is written to storage and to files, in types that nothing else uses.
//!
//! The newest version of each format mirrors the domain's types, so the domain may be renamed freely: a stored
//! name never follows. A new field needs only `#[serde(default)]`. Any other change needs a new version, and a
//! frozen module that turns the old JSON into the new. tests/samples holds a sample of each version.

mod club;
mod cup;
mod game;
mod leaderboard;
mod mirror;
mod player;
mod plaza;
mod room;
mod site;
#[cfg(test)]
mod tests;
mod v1;
mod v2;
mod v3;
mod v4;
mod world;

use crate::club::{Charter, History, PlayedMatch};
use crate::cup::Tournament;
use crate::footprint::Footprint;
use crate::game::{LoggedMatch, MatchLog};
use crate::leaderboard::{Entry, Tally};
use crate::player::{FinishedRow, Person, Pointer};
use crate::plaza::{Ledger, Maker, Record, Visit};
use crate::room::HeatResult;
use crate::site::{MatchCount, OperatorState, Space};
use crate::state::State;
use bubble_protocol::encode;
use mirror::Mirror;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// An object's storage, by key.
pub type Rows = BTreeMap<String, String>;

/// A whole room is one row, so that a save is one write.
pub const ROOM_KEY: &str = "room";
/// The row with the file of the room's last finished match.
pub const LAST_MATCH_KEY: &str = "last-match";

/// Turns the text of one version into that of the next.
type Upgrade = fn(&str) -> serde_json::Result<String>;

#[derive(Serialize, Deserialize)]
struct Versioned<Body> {
    version: u32,
    #[serde(flatten)]
    body: Body,
}

/// Something that is stored whole, under a version.
pub(crate) trait Format: Sized {
    type Stored: Mirror<Self> + Serialize + DeserializeOwned;
    /// From version 1 on. The newest version is the one that the last of them gives.
    const UPGRADES: &[Upgrade] = &[];
    const VERSION: u32 = Self::UPGRADES.len() as u32 + 1;

    fn write(&self) -> String {
        if !crate::IS_SERVER {
            return String::new();
        }
        encode(&Versioned { version: Self::VERSION, body: Self::Stored::of(self) })
    }

    fn read(text: &str) -> serde_json::Result<Self> {
        let Versioned { version, body: () } = serde_json::from_str(text)?;
        match version.checked_sub(1).and_then(|done| Self::UPGRADES.get(done as usize..)) {
            Some([]) => serde_json::from_str(text).map(Self::Stored::into_domain),
            Some([upgrade, ..]) => Self::read(&upgrade(text)?),
            None => Err(Error::custom(format!("unknown version {version}"))),
        }
    }
}

impl Format for State {
    type Stored = room::Room;
    const UPGRADES: &[Upgrade] = &[v1::to_version_2, v2::to_version_3, v3::to_version_4, v4::to_version_5];
}

impl Format for LoggedMatch {
    type Stored = game::LoggedMatch;
}

/// The `log` of a match's file by itself. Unlike the whole file, a room in the page can write it.
pub(crate) fn write_log(log: &MatchLog) -> String {
    [r#"{"log":"#, &encode(&game::MatchLog::of(log)), "}"].concat()
}

impl Format for OperatorState {
    type Stored = site::OperatorState;
}

impl Format for MatchCount {
    type Stored = site::MatchCount;
}

impl Format for Space {
    type Stored = site::Space;
}

impl Format for Person {
    type Stored = player::Person;
}

impl Format for Pointer {
    type Stored = player::Pointer;
}

impl Format for FinishedRow {
    type Stored = player::FinishedRow;
}

impl Format for Charter {
    type Stored = club::Charter;
}

impl Format for History {
    type Stored = club::History;
}

impl Format for Tournament {
    type Stored = cup::Tournament;
}

impl Format for HeatResult {
    type Stored = cup::HeatResult;
}

impl Format for PlayedMatch {
    type Stored = club::PlayedMatch;
}

impl Format for Footprint {
    type Stored = leaderboard::Footprint;
}

impl Format for Entry {
    type Stored = leaderboard::Entry;
}

impl Format for Tally {
    type Stored = leaderboard::Tally;
}

impl Format for Ledger {
    type Stored = plaza::Ledger;
}

impl Format for Maker {
    type Stored = plaza::Maker;
}

impl Format for Record {
    type Stored = plaza::Record;
}

impl Format for Visit {
    type Stored = plaza::Visit;
}

/// The log in the file of a match, which need hold nothing else.
pub(crate) fn log_in(file: &str) -> Option<MatchLog> {
    #[derive(Deserialize)]
    struct File {
        log: game::MatchLog,
    }
    serde_json::from_str(file).ok().map(|File { log }| log.into_domain())
}

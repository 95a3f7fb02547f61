//! The rooms that the lobby knows of. It is a hint: the room alone admits people.

use crate::Millis;
use bubble_protocol::limits::ACTIVE_MS;
use bubble_protocol::{RoomCode, RoomState, RoomSummary, Wear};
use bubble_rules::Rules;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A room repeats its report this often, so that the list heals by itself.
pub const RENEW_MS: Millis = 60_000;
/// A report that is not renewed is of a dead room.
const EXPIRY_MS: Millis = RENEW_MS + 30_000;
/// How long a quick join holds a place.
const RESERVATION_MS: Millis = 8000;
/// The time of a room's last act is rounded down to this, so that not every act is a report.
const ACT_ROUNDING_MS: Millis = ACTIVE_MS / 3;
const ENTRY_VERSION: u32 = 3;

/// A public room, as the lobby knows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    pub summary: RoomSummary,
    /// The name and the card of each who is connected.
    pub people: Vec<(String, Option<Wear>)>,
    /// Until when quick join may send people there.
    open_until: Option<Millis>,
}

impl Listing {
    /// `acted_at` is the last act of anyone who is connected; with none, quick join passes the room over.
    pub fn new(summary: RoomSummary, people: Vec<(String, Option<Wear>)>, acted_at: Option<Millis>) -> Self {
        Self {
            summary,
            people,
            open_until: acted_at.map(|at| at - at.rem_euclid(ACT_ROUNDING_MS) + ACTIVE_MS),
        }
    }
}

/// What a room tells the lobby.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub code: RoomCode,
    /// Rises with each report, since they may arrive out of order.
    pub revision: Millis,
    /// None takes the room off the list.
    pub listing: Option<Listing>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    version: u32,
    /// None for a room that quick join has only just promised.
    report: Option<Report>,
    /// The rules that it was promised with.
    #[serde(skip)]
    promised: Rules,
    first_seen: Millis,
    expires_at: Millis,
    /// When each reserved place is let go. It is sooner than the lobby hibernates.
    #[serde(skip)]
    reserved: Vec<Millis>,
}

impl Entry {
    pub fn read(row: &str) -> Option<Self> {
        serde_json::from_str(row).ok().filter(|entry: &Self| entry.version == ENTRY_VERSION)
    }

    fn listing(&self) -> Option<&Listing> {
        self.report.as_ref()?.listing.as_ref()
    }

    fn summary(&self) -> Option<&RoomSummary> {
        self.listing().map(|listing| &listing.summary)
    }

    fn is_active(&self, now: Millis) -> bool {
        self.report.is_none() || self.listing().and_then(|it| it.open_until).is_some_and(|until| now < until)
    }

    fn players(&self) -> usize {
        self.summary().map_or(0, |summary| summary.players.len())
    }

    fn is_playing(&self) -> bool {
        self.summary().is_some_and(|room| room.state == RoomState::Playing)
    }

    /// In a match, the watchers are as good as seated.
    fn has_a_place(&self) -> bool {
        let latecomers = self.summary().filter(|_| self.is_playing()).map_or(0, |room| room.watchers);
        let seats = self.summary().map_or(self.promised.ruleset().seats.into(), |room| room.seats);
        (self.report.is_none() || self.summary().is_some())
            && self.players() + latecomers + self.reserved.len() < seats
    }

    /// Whoever asks for party can play classic too.
    fn suits(&self, wanted: Rules) -> bool {
        self.summary().map_or(self.promised, |room| room.rules) <= wanted
    }
}

#[derive(Debug, Default)]
pub struct Directory(pub BTreeMap<RoomCode, Entry>);

impl Directory {
    fn entry(&mut self, code: RoomCode, now: Millis) -> &mut Entry {
        let new = Entry {
            version: ENTRY_VERSION,
            report: None,
            promised: Rules::default(),
            first_seen: now,
            expires_at: now,
            reserved: Vec::new(),
        };
        self.0.entry(code).or_insert(new)
    }

    /// Takes in a report, unless a newer one came first. Says whether the list now looks different.
    pub fn record(&mut self, report: Report, now: Millis) -> Option<(&Entry, bool)> {
        let entry = self.entry(report.code.clone(), now);
        if entry.report.as_ref().is_some_and(|known| known.revision > report.revision) {
            return None;
        }
        let [was, is] =
            [entry.listing(), report.listing.as_ref()].map(|it| it.map(|it| (&it.summary, &it.people)));
        let (players, is_news) = (entry.players(), was != is);
        (entry.report, entry.expires_at) = (Some(report), now + EXPIRY_MS);
        // Those who have arrived no longer need their places held.
        let arrived = entry.players().saturating_sub(players).min(entry.reserved.len());
        entry.reserved.drain(..arrived);
        Some((entry, is_news))
    }

    /// Holds a place in the oldest active room that has one, a waiting one first, or else in a new room with the `spare` code.
    pub fn reserve(&mut self, spare: RoomCode, rules: Rules, now: Millis) -> RoomCode {
        self.0.values_mut().for_each(|entry| entry.reserved.retain(|&until| until > now));
        let open = self.0.iter().filter(|(_, entry)| {
            entry.expires_at > now && entry.is_active(now) && entry.suits(rules) && entry.has_a_place()
        });
        let oldest = open
            .min_by_key(|(_, entry)| (entry.is_playing(), entry.first_seen))
            .map(|(code, entry)| (code.clone(), entry.promised));
        let (code, promised) = oldest.unwrap_or((spare, rules));
        let entry = self.entry(code.clone(), now);
        entry.reserved.push(now + RESERVATION_MS);
        if entry.report.is_none() {
            (entry.promised, entry.expires_at) = (promised, now + RESERVATION_MS);
        }
        code
    }

    /// Rooms that can be joined come first, then the oldest.
    pub fn rooms(&self, now: Millis) -> Vec<&Listing> {
        let mut entries: Vec<_> = self.0.values().filter(|entry| entry.expires_at > now).collect();
        entries.sort_by_key(|entry| (entry.is_playing() || !entry.has_a_place(), entry.first_seen));
        entries.into_iter().filter_map(Entry::listing).collect()
    }

    pub fn next_expiry(&self) -> Option<Millis> {
        self.0.values().map(|entry| entry.expires_at).min()
    }

    pub fn remove_expired(&mut self, now: Millis) -> Vec<RoomCode> {
        self.0.extract_if(.., |_, entry| entry.expires_at <= now).map(|(code, _)| code).collect()
    }
}

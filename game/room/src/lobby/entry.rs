//! What the lobby knows of one room, and where that puts it.

use crate::Millis;
use bubble_protocol::limits::ACTIVE_MS;
use bubble_protocol::{Crowd, PersonId, RoomCode, RoomRow, RoomState, RoomSummary, Usage, Wear};
use bubble_rules::Rules;
use serde::{Deserialize, Serialize};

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
    /// Those whom it must not.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    removed: Vec<PersonId>,
}

impl Listing {
    /// `acted_at` is the last act of anyone who is connected; with none, quick join passes the room over.
    pub fn new(summary: RoomSummary, people: Vec<(String, Option<Wear>)>, acted_at: Option<Millis>) -> Self {
        Self {
            summary,
            people,
            open_until: acted_at.map(|at| at - at.rem_euclid(ACT_ROUNDING_MS) + ACTIVE_MS),
            removed: Vec::new(),
        }
    }

    pub fn keeping_out(self, removed: Vec<PersonId>) -> Self {
        Self { removed, ..self }
    }
}

/// What a room tells the lobby.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub code: RoomCode,
    /// Rises with each report, since they may arrive out of order.
    pub revision: Millis,
    /// None takes the room off the list.
    pub listing: Option<Listing>,
    /// For the operator, if there is one.
    #[serde(default)]
    pub row: Option<RoomRow>,
    /// What the meter of the room's isolate has to tell, which the host fills in.
    #[serde(default)]
    pub spent: Usage,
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

/// Where an entry stands, for the directory's indexes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct IndexKeys {
    /// In the list: rooms that can be joined come first, then the oldest.
    pub listed: Option<(bool, Millis)>,
    /// For quick join, by its rules: a waiting room first, then the oldest.
    pub open: Option<(Rules, (bool, Millis))>,
    pub people: usize,
    pub crowd: Crowd,
    pub expires_at: Option<Millis>,
    /// When time alone will change any of this.
    pub review_at: Option<Millis>,
}

impl Entry {
    pub fn new(now: Millis) -> Self {
        let (report, promised, reserved) = Default::default();
        Self { version: ENTRY_VERSION, report, promised, first_seen: now, expires_at: now, reserved }
    }

    /// Takes in a report, unless a newer one came first. Says whether the list now looks different.
    pub fn record(&mut self, report: Report, now: Millis) -> Option<bool> {
        if self.report.as_ref().is_some_and(|known| known.revision > report.revision) {
            return None;
        }
        let [was, is] =
            [self.listing(), report.listing.as_ref()].map(|it| it.map(|it| (&it.summary, &it.people)));
        let (players, is_news) = (self.players(), was != is);
        (self.report, self.expires_at) = (Some(report), now + EXPIRY_MS);
        // Those who have arrived no longer need their places held.
        let arrived = self.players().saturating_sub(players).min(self.reserved.len());
        self.reserved.drain(..arrived);
        Some(is_news)
    }

    /// Holds a place. A room that does not exist yet will have the `rules` of the first who is sent there.
    pub fn reserve(&mut self, rules: Rules, now: Millis) {
        if self.report.is_none() {
            if self.reserved.is_empty() {
                self.promised = rules;
            }
            self.expires_at = now + RESERVATION_MS;
        }
        self.reserved.push(now + RESERVATION_MS);
    }

    pub fn index_keys(&mut self, now: Millis) -> IndexKeys {
        self.reserved.retain(|&until| until > now);
        let expires_at = Some(self.expires_at);
        if self.has_expired(now) {
            return IndexKeys { expires_at, ..IndexKeys::default() };
        }
        let rules = self.summary().map_or(self.promised, |room| room.rules);
        let changes =
            [expires_at, self.reserved.first().copied(), self.listing().and_then(|it| it.open_until)];
        IndexKeys {
            listed: self.listing().map(|_| (self.is_playing() || !self.has_a_place(), self.first_seen)),
            open: (self.is_active(now) && self.has_a_place())
                .then_some((rules, (self.is_playing(), self.first_seen))),
            people: self.listing().map_or(0, |listing| listing.people.len()),
            crowd: self.row().map_or_else(Crowd::default, |row| Crowd {
                rooms: 1,
                players: row.people.len(),
                matches: row.playing.into(),
            }),
            expires_at,
            review_at: changes.into_iter().flatten().filter(|&at| at > now).min(),
        }
    }

    pub fn keeps_out(&self, person: &PersonId) -> bool {
        self.listing().is_some_and(|listing| listing.removed.contains(person))
    }

    pub fn has_expired(&self, now: Millis) -> bool {
        self.expires_at <= now
    }

    pub fn read(row: &str) -> Option<Self> {
        serde_json::from_str(row).ok().filter(|entry: &Self| entry.version == ENTRY_VERSION)
    }

    /// One that shows nothing only keeps an overtaken report out, which comes long before the lobby hibernates.
    pub fn is_stored(&self) -> bool {
        self.listing().is_some() || self.row().is_some()
    }

    pub fn listing(&self) -> Option<&Listing> {
        self.report.as_ref()?.listing.as_ref()
    }

    pub fn row(&self) -> Option<&RoomRow> {
        self.report.as_ref()?.row.as_ref()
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
}

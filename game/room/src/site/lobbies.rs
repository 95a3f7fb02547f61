//! What the site knows of each lobby, and what it tells each of the others.

use crate::{LobbyId, Millis, SiteState};
use bubble_protocol::limits::{LISTED_PLAYERS, LISTED_ROOMS};
use bubble_protocol::{Crowd, ErrorCode, LobbyList, RoomSummary, Rules, Usage};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A region with fewer listed rooms looks further, and a lobby with as many needs no other's.
pub const QUIET_ROOMS: usize = 6;
/// A lobby with anybody in it reports at least this often, or at its first event after that.
pub const LOBBY_RENEW_MS: Millis = 2 * 60_000;
/// One that has not for this long is forgotten.
const EXPIRY_MS: Millis = 3 * LOBBY_RENEW_MS;
/// The least time between two reports of a lobby, and what each lobby adds to it. So the site gets 100 a second at most.
pub const LEAST_REST_MS: Millis = 250;
const REST_PER_LOBBY_MS: Millis = 10;

/// A lobby's own rooms and people, in brief.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    /// The first few of them.
    pub list: LobbyList,
    pub listed: usize,
    pub visitors: usize,
    pub crowd: Crowd,
    /// The least rules with which a quick join finds a place.
    pub open: Option<Rules>,
}

/// What a lobby tells the site.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LobbyReport {
    pub id: LobbyId,
    /// When it was made. Reports may arrive out of order.
    pub revision: Millis,
    pub overview: Overview,
    pub spent: Usage,
}

/// What the site tells a lobby.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SiteNews {
    pub revision: Millis,
    pub state: SiteState,
    /// Why no new room may open.
    pub refusal: Option<ErrorCode>,
    /// The other lobbies' rooms and people, for a lobby that has visitors to show them to.
    pub elsewhere: LobbyList,
    /// How long to leave between two reports.
    pub rest: Millis,
}

impl SiteNews {
    pub fn says_the_same_as(&self, other: &Self) -> bool {
        (&self.state, self.refusal, &self.elsewhere) == (&other.state, other.refusal, &other.elsewhere)
    }
}

/// For a quick join that its own lobby has no place for.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Vacancy {
    /// Another that has one.
    pub lobby: Option<LobbyId>,
    /// Why no new room may open.
    pub refusal: Option<ErrorCode>,
}

/// The last report of each.
#[derive(Debug, Default)]
pub struct Lobbies(BTreeMap<LobbyId, LobbyReport>);

impl Lobbies {
    /// Takes in a report, unless a newer one came first. Gives it if it is to be kept.
    pub fn record(&mut self, report: LobbyReport) -> Option<&LobbyReport> {
        let id = report.id;
        self.0
            .get(&id)
            .is_none_or(|known| known.revision <= report.revision)
            .then(|| self.0.insert(id, report))?;
        self.0.get(&id)
    }

    pub fn remove_expired(&mut self, now: Millis) -> Vec<LobbyId> {
        self.0.extract_if(.., |_, report| report.revision + EXPIRY_MS <= now).map(|(id, _)| id).collect()
    }

    /// Those with anything in them.
    pub fn active(&self) -> impl Iterator<Item = (LobbyId, &Overview)> {
        self.0
            .values()
            .map(|it| (it.id, &it.overview))
            .filter(|(_, overview)| **overview != Overview::default())
    }

    pub fn rest(&self) -> Millis {
        LEAST_REST_MS.max(self.0.len() as Millis * REST_PER_LOBBY_MS)
    }

    pub fn crowd(&self) -> Crowd {
        self.active().fold(Crowd::default(), |sum, (_, Overview { crowd, .. })| Crowd {
            rooms: sum.rooms + crowd.rooms,
            players: sum.players + crowd.players,
            matches: sum.matches + crowd.matches,
        })
    }

    /// Where a visitor of `home` may be sent, nearest first: the rest of its region, and while that is quiet, anywhere.
    fn within_reach(&self, home: LobbyId) -> Vec<(LobbyId, &Overview)> {
        let is_local = |id: LobbyId| id.shares_a_region_with(home);
        let listed: usize = self.active().filter(|&(id, _)| is_local(id)).map(|(_, it)| it.listed).sum();
        let mut others: Vec<_> =
            self.active().filter(|&(id, _)| id != home && (is_local(id) || listed < QUIET_ROOMS)).collect();
        others.sort_by_cached_key(|&(id, _)| home.rank_of(id));
        others
    }

    pub fn with_a_place(&self, home: LobbyId, rules: Rules) -> Option<LobbyId> {
        let has_a_place = |(_, it): &(_, &Overview)| it.open.is_some_and(|least| least <= rules);
        self.within_reach(home).into_iter().find(has_a_place).map(|(id, _)| id)
    }

    /// What fills up the lists of `home`.
    pub fn elsewhere(&self, home: LobbyId) -> LobbyList {
        let (listed, online) =
            self.0.get(&home).map_or((0, 0), |it| (it.overview.listed, it.overview.list.online));
        let near = self.within_reach(home);
        let rooms = near.iter().flat_map(|&(id, it)| {
            it.list.rooms.iter().map(move |room| RoomSummary { far: id.is_far_from(home), ..room.clone() })
        });
        let players = near.iter().flat_map(|(_, it)| &it.list.players);
        LobbyList {
            rooms: rooms.take(LISTED_ROOMS.saturating_sub(listed)).collect(),
            players: players.take(LISTED_PLAYERS.saturating_sub(online)).cloned().collect(),
            online: self.active().filter(|&(id, _)| id != home).map(|(_, it)| it.list.online).sum(),
        }
    }

    pub fn has_visitors(&self, id: LobbyId) -> bool {
        self.0.get(&id).is_some_and(|it| it.overview.visitors > 0)
    }
}

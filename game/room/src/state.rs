//! All of a room that outlives its memory.

use crate::access::Access;
use crate::chat::Chat;
use crate::game::LiveMatch;
use crate::membership::Membership;
use crate::rate::Bucket;
use crate::room::{Affiliation, Heat, SelfStart};
use crate::series::Series;
use crate::{LobbyId, Millis, SiteState};
use bubble_protocol::{RoomCode, Settings};

#[derive(Debug)]
pub struct State {
    pub code: RoomCode,
    pub lobby: LobbyId,
    pub access: Access,
    pub membership: Membership,
    pub series: Series,
    pub live: Option<LiveMatch>,
    pub chat: Chat,
    pub opened_at: Millis,
    pub acted_at: Millis,
    /// When a member last left: for an empty room, since when it has been empty.
    pub left_at: Millis,
    /// Saves of changes. They refill too slowly to be forgotten in hibernation.
    pub saves: Bucket,
    pub self_start: SelfStart,
    /// As the lobby last told it.
    pub site: SiteState,
    pub club: Option<Affiliation>,
    pub heat: Option<Heat>,
    /// Nobody can come in. The room stays only until its outbox is empty.
    pub is_closed: bool,
}

impl State {
    pub fn new(code: RoomCode, settings: Settings, lobby: LobbyId, now: Millis) -> Self {
        let (access, membership, live, chat, saves, self_start, site, club, is_closed) = Default::default();
        let (series, [opened_at, acted_at, left_at]) = (Series::new(settings), [now; 3]);
        Self {
            code,
            lobby,
            access,
            membership,
            series,
            live,
            chat,
            opened_at,
            acted_at,
            left_at,
            saves,
            self_start,
            site,
            club,
            heat: None,
            is_closed,
        }
    }
}

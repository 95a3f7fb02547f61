//! What is asked of a lobby and of the site, and the errands that take several questions.
//! The asking itself is the host's, so the same errands run in the Worker and on virtual time.

use crate::lobby::merged;
use crate::{
    LeaderboardAnswer, LeaderboardQuestion, LobbyId, LobbyReport, PlayerAnswer, PlayerName, PlayerQuestion,
    PlazaAnswer, PlazaQuestion, Report, Reservation, Rows, SiteNews, Vacancy,
};
use bubble_protocol::{ErrorCode, Order, PersonId, RoomCode, RoomSummary, Rules, Trial, Usage};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum LobbyQuestion {
    /// Answered by the [`crate::SiteState`], if this lobby has heard it.
    Report(Box<Report>),
    /// What an isolate's meter tells, when it has no report to put that in.
    Spent(Usage),
    /// Answered by a list of [`RoomSummary`], and whether the other lobbies' are in it.
    Rooms,
    /// Answered by the code of a room with a place, if there is one.
    QuickJoin(Seeker, NewRoom),
    /// For the operator. Answered by a list of [`bubble_protocol::RoomRow`].
    Rows,
    Follow(SiteNews),
    /// Answered by the rows that an earlier release kept here for the operator.
    Handover,
}

/// Who asks for a quick join.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seeker {
    pub rules: Rules,
    pub person: Option<PersonId>,
}

/// When a quick join that finds no place is given a new room, with this code.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum NewRoom {
    Never,
    /// It will soon be filled, so there is no need to look further.
    IfBusy(RoomCode),
    Always(RoomCode),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum SiteQuestion {
    /// Answered by that lobby's [`SiteNews`].
    Report(Box<LobbyReport>),
    /// Answered by the [`crate::SiteState`].
    State,
    /// Answered by the other lobbies' rooms, as this one's visitors would see them.
    Rooms(LobbyId),
    /// Answered by a [`Vacancy`].
    Vacancy(LobbyId, Rules),
    /// Answered by the error that a new room gets, if any.
    WhyNoNewRoom,
    /// A finished match. Any answer acknowledges it.
    Finished {
        id: String,
        file: String,
    },
    /// Answered by the site's status, and the lobbies that have its rooms.
    Order(Order),
    Inherit(Rows),
    /// More bytes for a person at this address, or with none for a room's letter. Answered by whether they may have them.
    TakeSpace(u64, Option<String>),
    FreeSpace(u64),
    /// Answered by the [`crate::Headroom`].
    Reserve {
        reservation: Reservation,
        only_if_it_fits: bool,
    },
}

#[expect(async_fn_in_trait, reason = "no future here leaves its thread")]
pub trait Objects {
    async fn ask_lobby<Answer: DeserializeOwned>(
        &self,
        id: LobbyId,
        question: &LobbyQuestion,
    ) -> Result<Answer, ErrorCode>;

    async fn ask_player(
        &self,
        name: &PlayerName,
        question: &PlayerQuestion,
    ) -> Result<PlayerAnswer, ErrorCode>;

    async fn ask_leaderboard(
        &self,
        trial: &Trial,
        question: &LeaderboardQuestion,
    ) -> Result<LeaderboardAnswer, ErrorCode>;

    async fn ask_plaza(&self, question: &PlazaQuestion) -> Result<PlazaAnswer, ErrorCode>;

    /// There is no answer until the site has inherited the operator's state.
    async fn try_site<Answer: DeserializeOwned>(
        &self,
        question: &SiteQuestion,
    ) -> Result<Option<[Answer; 1]>, ErrorCode>;

    async fn ask_site<Answer: DeserializeOwned>(&self, question: &SiteQuestion) -> Result<Answer, ErrorCode> {
        if let Some([answer]) = self.try_site(question).await? {
            return Ok(answer);
        }
        let rows = self.ask_lobby(LobbyId::PLACELESS, &LobbyQuestion::Handover).await?;
        self.try_site::<()>(&SiteQuestion::Inherit(rows)).await?;
        self.try_site(question).await?.map(|[answer]| answer).ok_or(ErrorCode::Unavailable)
    }

    /// The list that a visitor of this lobby sees.
    async fn rooms(&self, home: LobbyId) -> Result<Vec<RoomSummary>, ErrorCode> {
        let (rooms, is_whole) = self.ask_lobby(home, &LobbyQuestion::Rooms).await?;
        if is_whole {
            return Ok(rooms);
        }
        let elsewhere: Vec<_> = self.ask_site(&SiteQuestion::Rooms(home)).await.unwrap_or_default();
        Ok(merged(rooms, &elsewhere))
    }

    /// Holds a place for a quick join, and gives its room and that room's lobby. The room is `spare` if a new one is needed.
    /// The outer error is a lobby that cannot be reached, and the inner one the site's refusal.
    async fn find_a_place(
        &self,
        home: LobbyId,
        seeker: Seeker,
        spare: RoomCode,
    ) -> Result<Result<(RoomCode, LobbyId), ErrorCode>, ErrorCode> {
        let ask = async |lobby, new_room| {
            let code: Option<RoomCode> =
                self.ask_lobby(lobby, &LobbyQuestion::QuickJoin(seeker.clone(), new_room)).await?;
            Ok::<_, ErrorCode>(code.map(|code| (code, lobby)))
        };
        if let Some(place) = ask(home, NewRoom::IfBusy(spare.clone())).await? {
            return Ok(Ok(place));
        }
        let Vacancy { lobby, refusal } =
            self.ask_site(&SiteQuestion::Vacancy(home, seeker.rules)).await.unwrap_or_default();
        if let Some(other) = lobby
            && let Ok(Some(place)) = ask(other, NewRoom::Never).await
        {
            return Ok(Ok(place));
        }
        match refusal {
            Some(refusal) => Ok(Err(refusal)),
            None => ask(home, NewRoom::Always(spare)).await?.map(Ok).ok_or(ErrorCode::Unavailable),
        }
    }
}

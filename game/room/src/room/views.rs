//! The parts put together, as members and the lobby see them.

use super::{Heat, Room};
use crate::game::{LiveMatch, Match};
use crate::state::State;
use crate::{Listing, SocketId};
use bubble_protocol::{
    ErrorCode, MatchResult, MemberId, Refusal, RoomRow, RoomState, RoomSummary, RoomView, Score,
    ServerMessage,
};
use bubble_rules::Seat;

impl State {
    fn phase(&self) -> RoomState {
        if self.live.is_some() { RoomState::Playing } else { RoomState::Waiting }
    }

    pub(super) fn cannot_start(&self) -> Option<Refusal> {
        match self.live {
            Some(_) => Some(ErrorCode::OutOfTurn.into()),
            None if self.heat().is_some() => None,
            None if self.site.over_budget_until.is_some() => Some(ErrorCode::OverBudget.into()),
            None => self.membership.obstacle(self.series.settings(), self.series.seats()),
        }
    }

    /// Whose turn is over when `game` ends, or with none, when the next match does.
    pub(super) fn standing_up(&self, game: Option<&Match>) -> Vec<MemberId> {
        if !self.series.settings().rules.row().takes_turns && self.club.is_none() {
            return Vec::new();
        }
        self.membership
            .standing_up(self.series.seats(), |id| game.is_none_or(|game| game.seat_of(id).is_some()))
    }

    /// The seats in the match of those who have been away for longer than the grace.
    pub(super) fn absent_seats(&self) -> Vec<Seat> {
        let absent = self.membership.members().filter(|member| member.is_absent());
        absent.filter_map(|member| self.live.as_ref()?.game.seat_of(member.id)).collect()
    }

    pub(super) fn view(&self) -> RoomView {
        let settings = self.series.settings();
        RoomView {
            code: self.code.clone(),
            state: self.phase(),
            host: self.membership.host(),
            owner: self.membership.owner().map(|owner| owner.id),
            settings: settings.clone(),
            members: self
                .membership
                .members()
                .map(|member| {
                    member.view(settings.rules, self.series.tally(member.id), self.access.identity(member.id))
                })
                .collect(),
            seats: self.series.seats(),
            bots: self.membership.bots(settings, self.series.seats()),
            queue: self.membership.queue().iter().map(|member| member.id).collect(),
            stands_up: self.standing_up(self.live.as_ref().map(|live| &live.game)),
            removed: self.access.removed(),
            cannot_start: self.cannot_start(),
            can_skip: self.live.as_ref().is_some_and(|live| live.can_skip(&self.absent_seats())),
            can_take_over: self.live.as_ref().is_some_and(LiveMatch::can_be_taken_over),
            standings: self.series.standings(),
            // Only whether there is a countdown. Each sending says how much is left of it.
            starts_in: self.self_start.at.map(|_| 0),
            held: self.self_start.is_held,
            guesses: self.live.as_ref().map(|live| live.guesses.clone()).unwrap_or_default(),
            club: self.club.as_ref().map(|club| club.link.badge.clone()),
            cup: self.heat().map(Heat::badge),
        }
    }

    pub(super) fn summary(&self) -> RoomSummary {
        let settings = self.series.settings();
        RoomSummary {
            code: self.code.clone(),
            far: false,
            name: settings.name.clone(),
            private: settings.private,
            host: self.membership.owner().map(|owner| owner.name.clone()),
            players: self.membership.players().map(|player| player.name.clone()).collect(),
            watchers: self.membership.watchers(),
            state: self.phase(),
            rules: settings.rules,
            seats: self.series.seats(),
            mode: settings.mode,
            map: self.series.listed_map.as_ref().unwrap_or(&settings.map).clone(),
        }
    }

    /// Somebody is connected, or between matches is within their grace. Only such a room renews its report.
    pub(super) fn is_attended(&self) -> bool {
        if self.live.is_some() {
            self.membership.here().next().is_some()
        } else {
            !self.membership.is_deserted()
        }
    }

    /// What the lobby shows: nothing of a private or an unattended room.
    pub(super) fn listing(&self) -> Option<Listing> {
        let is_listed = !self.series.settings().private && self.is_attended();
        is_listed.then(|| {
            let people =
                self.membership.here().map(|member| (member.name.clone(), member.wears.card())).collect();
            let acted_at = self.membership.here().map(|member| member.acted_at).max();
            // Quick join leads into no series, and into a match only where there is a bot to take over.
            let is_open = !self.series.settings().is_series()
                && self.live.as_ref().is_none_or(LiveMatch::can_be_taken_over);
            Listing::new(self.summary(), people, acted_at.filter(|_| is_open))
                .keeping_out(self.access.removed_persons())
        })
    }

    /// What the operator sees, of a private room too.
    pub(super) fn row(&self) -> Option<RoomRow> {
        self.is_attended().then(|| RoomRow {
            code: self.code.clone(),
            name: self.series.settings().name.clone(),
            private: self.series.settings().private,
            playing: self.live.is_some(),
            people: self.membership.here().map(|member| member.name.clone()).collect(),
            club: self.club.as_ref().map(|club| club.link.badge.code.clone()),
            cup: self.heat().map(|heat| heat.terms.cup.clone()),
        })
    }
}

impl Room {
    pub(crate) fn game(&self) -> Option<&Match> {
        self.state.live.as_ref().map(|live| &live.game)
    }

    /// In the running match, or else in their last.
    pub(crate) fn score_of(&self, member: MemberId) -> Option<Score> {
        if let Some(game) = self.game() {
            return game.seat_of(member).map(|seat| game.score_of(seat));
        }
        let MatchResult { roster, scores, .. } = self.state.series.last_result_of(member)?;
        scores.get(roster.iter().position(|entrant| entrant.member == Some(member))?).copied()
    }

    /// Tells the members of the room if it looks different now, and says whether it did.
    pub(super) fn announce(&mut self) -> bool {
        let view = Some(self.state.view());
        let has_changed = view != self.announced;
        if has_changed {
            self.announced = view;
            self.schedule.is_unsaved = true;
            self.send_room(self.state.membership.sockets());
            self.show_the_room();
        }
        has_changed
    }

    pub(super) fn send_room(&mut self, sockets: Vec<SocketId>) {
        self.room_as_of_now().into_iter().for_each(|view| self.send(&sockets, &ServerMessage::Room(view)));
    }

    /// As it was announced, with what is left of its countdown.
    pub(super) fn room_as_of_now(&self) -> Option<RoomView> {
        let starts_in = self.state.self_start.at.map(|at| (at - self.now).max(0) as u32);
        Some(RoomView { starts_in, ..self.announced.clone()? })
    }
}

//! The match among the other parts: its start, who hears of it, and whom it waits for.

use super::Room;
use crate::game::LiveMatch;
use crate::membership::Member;
use crate::state::State;
use crate::{IS_SERVER, Millis, SocketId};
use bubble_protocol::limits::{BOT_EMOTE_RATE, QUICK_STOP_MS};
use bubble_protocol::{ErrorCode, Input, MemberId, Refusal, ServerMessage, Update};
use bubble_rules::{Seat, Tick};

/// The countdown before a held match goes on.
pub const RESUME_MS: Millis = 3000;
/// Inputs that were on their way when the match ended are no fault of the sender's.
const IN_FLIGHT_MS: Millis = 5000;

impl Room {
    pub(super) fn start(&mut self, socket: SocketId) -> Result<(), Refusal> {
        if let Some(refusal) = self.state.cannot_start() {
            // The refusal names members and teams, which the host must see as they are now.
            if !self.is_playing() && !self.announce() {
                self.send_room(vec![socket]);
            }
            return Err(refusal);
        }
        Ok(self.begin_match()?)
    }

    pub(super) fn begin_match(&mut self) -> Result<(), ErrorCode> {
        let State { access, membership, series, live, self_start, .. } = &mut self.state;
        let present = membership.members().filter(|member| IS_SERVER && !member.is_absent());
        access.promote_second_tabs(&present.map(|member| member.id).collect::<Vec<_>>());
        let roster = membership.roster(series.settings(), series.seats(), &mut self.dice);
        *live = Some(LiveMatch::new(series.next_match(roster, &mut self.dice)?));
        *self_start = Default::default();
        self.begin_the_attempt();
        self.announce();
        self.resume(0);
        Ok(())
    }

    pub(super) fn shares_seats(&self) -> bool {
        self.state.series.settings().rules.row().shares_seats
    }

    pub(super) fn skip(&mut self, id: MemberId) -> Result<(), ErrorCode> {
        if !self.shares_seats() || self.seat_in_match(id).is_none() {
            self.for_host(id)?;
        }
        let absent = self.state.absent_seats();
        self.state.live.as_mut().ok_or(ErrorCode::OutOfTurn)?.skip(&absent)
    }

    /// Everyone is sent the match anew, with its new roster.
    pub(super) fn take_over(&mut self, id: MemberId) -> Result<(), ErrorCode> {
        let member = self.state.membership.get(id).ok_or(ErrorCode::NoSuchMember)?;
        let character = member.character_in(self.state.series.settings().rules);
        let live = self
            .state
            .live
            .as_mut()
            .filter(|live| live.can_be_taken_over() && live.game.seat_of(id).is_none());
        live.ok_or(ErrorCode::OutOfTurn)?.game.take_over(member, character);
        self.schedule.is_unsaved = true;
        self.send_match_to_all();
        Ok(())
    }

    /// Where anyone may join a match, whoever left it gets their own seat back. Elsewhere they have had their life.
    pub(super) fn return_to_the_match(&mut self, id: MemberId) {
        let member = self.state.membership.get(id).filter(|member| !member.watches_only);
        let live = self.state.live.as_mut().filter(|live| !live.is_skipping());
        if member.zip(live).is_some_and(|(member, live)| live.game.rejoin(member)) {
            self.send_match_to_all();
        }
    }

    pub(super) fn seat_in_match(&self, id: MemberId) -> Option<Seat> {
        self.state.live.as_ref()?.game.seat_of(id)
    }

    pub(super) fn input(&mut self, id: MemberId, input: Input) -> Result<(), ErrorCode> {
        let Some(live) = &mut self.state.live else { return self.too_late() };
        live.input(live.game.seat_of(id).ok_or(ErrorCode::NotSeated)?, input, self.now);
        Ok(())
    }

    pub(super) fn note_received(&mut self, socket: SocketId, tick: Option<Tick>) {
        let (Some(tick), Some(live), Some(link)) =
            (tick, &mut self.state.live, self.state.access.links.get(socket))
        else {
            return;
        };
        if (link.acknowledged + 1..=live.tick()).contains(&tick) {
            link.acknowledged = tick;
            link.connection.credit(self.now);
        }
        if let Some(seat) = link.member.and_then(|id| live.game.seat_of(id)) {
            live.note_received(seat, tick, self.now);
        }
    }

    pub(super) fn note_reached(&mut self, id: MemberId, tick: Option<Tick>) {
        if let (Some(seat), Some(tick), Some(live)) = (self.seat_in_match(id), tick, &mut self.state.live) {
            live.note_reached(seat, tick);
        }
    }

    pub(super) fn acknowledge(&mut self, socket: SocketId, tick: Tick, at: f64) -> Result<(), ErrorCode> {
        self.note_received(socket, Some(tick));
        let Some(live) = &self.state.live else { return self.too_late() };
        if let Some(tick) = live.clock(self.now) {
            self.send(&[socket], &ServerMessage::Clock { at, tick });
        }
        Ok(())
    }

    /// For a client whose copy of the world has gone wrong.
    pub(super) fn resync(&mut self, socket: SocketId) -> Result<(), ErrorCode> {
        self.send_match(&[socket]);
        if self.is_playing() { Ok(()) } else { self.too_late() }
    }

    fn too_late(&self) -> Result<(), ErrorCode> {
        let was_in_flight = self.match_ended_at.is_some_and(|at| self.now < at + IN_FLIGHT_MS);
        if was_in_flight { Ok(()) } else { Err(ErrorCode::OutOfTurn) }
    }

    pub(super) fn release_keys(&mut self, id: MemberId) {
        if let (Some(seat), Some(live)) = (self.seat_in_match(id), &mut self.state.live) {
            live.game.release_keys(seat);
        }
    }

    pub(super) fn take_off_the_board(&mut self, id: MemberId) {
        if let (Some(seat), Some(live)) = (self.seat_in_match(id), &mut self.state.live) {
            live.game.leave(seat);
        }
    }

    pub(super) fn renew_lease(&mut self) {
        if let Some(live) = &mut self.state.live {
            live.renew_lease(self.now);
        }
    }

    /// Says whether they may concern the rest of the room: somebody's life changed, or a socket was closed.
    pub(super) fn play_due_ticks(&mut self) -> bool {
        let mut is_news = false;
        let stilled = self.stilled_seats();
        if let Some(live) = &mut self.state.live {
            let away = self.state.membership.members().filter(|member| !member.is_here());
            live.game
                .stand_in_for(&away.filter_map(|member| live.game.seat_of(member.id)).collect::<Vec<_>>());
        }
        while let Some(live) = &mut self.state.live
            && let Some(update) = live.play(&stilled, self.now)
        {
            let (tick, is_over, is_skipping) =
                (update.tick, live.game.world.outcome.is_some(), live.is_skipping());
            self.attempt.iter_mut().for_each(|attempt| attempt.follow(&live.game));
            is_news |= is_skipping || update.changes_a_life();
            self.send_update(update);
            if is_over {
                self.end_match();
            } else if self.is_at_the_bell() {
                self.call_time();
                is_news = true;
            } else if is_skipping {
                self.state.access.links.acknowledge_all(tick);
            } else {
                for socket in self.state.access.links.lagging(tick) {
                    self.refuse(socket, ErrorCode::Silent);
                    is_news = true;
                }
            }
        }
        is_news
    }

    /// With whatever else is told as a tick is played.
    pub(super) fn send_update(&mut self, update: Update) {
        let (members, screens) = (self.state.membership.sockets(), self.screens());
        let Some(live) = &mut self.state.live else { return };
        let emote = live.game.bot_emote(&update.events);
        let links = &self.state.access.links;
        let listeners = links.connections(&members).chain(links.connections(&screens));
        let told = self.out.stream(listeners, update, &mut live.strides);
        let is_here = |id| self.state.membership.get(id).is_some_and(Member::is_here);
        if let Some(seats) = live.news_of_connections(is_here) {
            self.send(&members, &ServerMessage::Connections { seats });
        }
        self.relay(|| told);
        if let Some((seat, emote)) = emote.filter(|_| self.bot_emotes.admit(self.now, BOT_EMOTE_RATE)) {
            self.show_everyone(&ServerMessage::BotEmote { seat, emote });
        }
    }

    /// The seats of those who asked for the quick stop, and have fallen quiet.
    fn stilled_seats(&self) -> Vec<Seat> {
        let quiet = self.state.access.links.quiet_since(self.now - QUICK_STOP_MS);
        let has_asked =
            |&id: &MemberId| self.state.membership.get(id).is_some_and(|member| member.options.quick_stop);
        quiet.filter(has_asked).filter_map(|id| self.seat_in_match(id)).collect()
    }

    /// A match is held when nobody is connected, and then waits for everyone who is still alive in it. A heat waits only
    /// for the first, and is held in a pause too.
    pub(super) fn hold_or_resume(&mut self) {
        let is_paused = self.state.is_paused();
        let Some(live) = &mut self.state.live else { return };
        if self.state.membership.is_deserted() {
            self.end_match();
        } else if self.state.membership.here().next().is_none() {
            let was_running = !live.is_held();
            live.hold();
            if was_running {
                self.show_the_match();
            }
        } else if is_paused && !live.is_held() {
            live.hold();
            self.send_match_to_all();
        } else if live.is_held() && !self.awaits_a_player() {
            self.resume(RESUME_MS);
        }
    }

    pub(super) fn awaits_a_player(&self) -> bool {
        let Some(live) = &self.state.live else { return false };
        let away = self.state.membership.members().filter(|member| !member.is_here() && !member.is_absent());
        match self.state.heat() {
            Some(_) => self.state.is_paused(),
            None => away.filter_map(|member| live.game.seat_of(member.id)).any(|seat| live.game.is_in(seat)),
        }
    }

    pub(super) fn resume(&mut self, countdown: Millis) {
        if let Some(live) = &mut self.state.live {
            live.resume(countdown, self.now);
        }
        self.send_match_to_all();
    }

    /// To the members and to the audience.
    pub(super) fn send_match_to_all(&mut self) {
        self.send_match(&self.state.membership.sockets());
        self.show_the_match();
    }

    /// Sends the full state, after which each of these clients starts afresh with no key held.
    pub(super) fn send_match(&mut self, sockets: &[SocketId]) {
        let Some(live) = &mut self.state.live else { return };
        live.strides.admit_a_newcomer();
        let (state, seats) = (live.state(self.now), live.connections.clone());
        for &socket in sockets {
            let Some(link) = self.state.access.links.get(socket) else { continue };
            link.acknowledged = state.world.tick;
            let Some((id, seat)) = link.member.and_then(|id| Some((id, live.game.seat_of(id)?))) else {
                continue;
            };
            live.game.release_keys(seat);
            if IS_SERVER && self.state.access.recorded_as(id).is_some() {
                live.game.record_for(id);
            }
        }
        self.send(sockets, &ServerMessage::Match(Box::new(state)));
        if !seats.is_empty() {
            self.send(sockets, &ServerMessage::Connections { seats });
        }
    }
}

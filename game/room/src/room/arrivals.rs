//! Coming, going, dropping out and coming back, each of which concerns every part.

use super::Room;
use crate::access::Identity;
use crate::membership::{ClientOptions, Holds, Lapse, Member, Seating};
use crate::state::State;
use crate::{Effect, SocketId};
use bubble_protocol::{
    ChatLine, ErrorCode, Hello, MemberId, NORMAL_CLOSE, Outfit, PROTOCOL_VERSION, Refusal, ServerMessage,
    Watching,
};
use bubble_rules::REVISION;

impl Room {
    pub(super) fn dress(&mut self, id: MemberId, wears: Outfit) {
        if let Some(member) = self.state.membership.get_mut(id) {
            member.wears = wears;
        }
    }

    /// The newest socket wins, since the old one may be dead without anyone knowing yet.
    pub(super) fn take_back(&mut self, id: MemberId, socket: SocketId, hello: &Hello) -> Result<(), Refusal> {
        self.state.access.admit_a_return(id, self.now)?;
        self.state.access.ask_for_record(id, hello.record == Some(true));
        self.hang_up_on(id, ErrorCode::Replaced);
        self.receive(id, socket, hello);
        Ok(())
    }

    pub(super) fn join(
        &mut self,
        socket: SocketId,
        hello: &Hello,
        name: &str,
        comer: Option<Identity>,
    ) -> Result<(), Refusal> {
        let may_yield = |member: &Member| member.seat.is_none() || self.state.live.is_none();
        let is_full = self.state.membership.is_full(self.state.series.seats(), self.is_playing());
        let yielding = is_full
            .then(|| self.state.membership.first_to_yield(may_yield).ok_or(ErrorCode::RoomFull))
            .transpose()?;
        self.state.access.admit_a_newcomer(self.now)?;
        yielding.into_iter().for_each(|id| self.remove(id, left));
        let State { access, membership, series, acted_at, .. } = &mut self.state;
        let (identity, former) = comer.map(|comer| access.place_of(comer)).unzip();
        let id = membership.add(name, former.flatten(), self.now);
        if let Some(member) = membership.get_mut(id) {
            member.watches_only = hello.watch == Some(true);
            hello.character.into_iter().for_each(|pick| member.choose(pick));
        }
        access.register(id, identity);
        series.enrol(id);
        *acted_at = self.now;
        if let Some(name) = membership.get(id).map(|member| member.name.clone()) {
            self.say(ChatLine::Joined { name });
        }
        self.return_to_the_match(id);
        self.receive(id, socket, hello);
        Ok(())
    }

    fn receive(&mut self, id: MemberId, socket: SocketId, hello: &Hello) {
        self.dress(id, hello.wears.clone().unwrap_or_default());
        self.connect(id, socket, hello);
        self.yield_to_a_keeper(id);
        self.welcome(id, socket, hello);
    }

    fn connect(&mut self, id: MemberId, socket: SocketId, hello: &Hello) {
        let State { access, membership, live, .. } = &mut self.state;
        if live.is_some() && membership.here().next().is_none() {
            // The outage is over, and the others have one grace in which to notice.
            membership.restart_holds(self.now, |_| true);
        }
        let options =
            ClientOptions { quick_stop: hello.quick_stop == Some(true), sparse: hello.sparse == Some(true) };
        membership.connect(id, socket, options, self.now);
        if let Some(link) = access.links.get(socket) {
            link.member = Some(id);
            link.connection.is_sparse = options.sparse;
        }
        self.fill_seats();
    }

    fn welcome(&mut self, id: MemberId, socket: SocketId, hello: &Hello) {
        let (chat, token) = (self.state.chat_for_a_newcomer(), self.token_for(id, hello));
        let State { membership, series, live, .. } = &mut self.state;
        let watching = match live {
            _ if membership.get(id).is_some_and(|member| member.watches_only) => Some(Watching::Chosen),
            Some(live) => {
                live.game.seat_of(id).is_none_or(|seat| live.game.has_left(seat)).then_some(Watching::Playing)
            }
            None => membership.get(id).is_some_and(|member| member.seat.is_none()).then_some(Watching::Full),
        };
        let welcome = ServerMessage::Welcome {
            version: PROTOCOL_VERSION,
            you: id,
            token,
            watching,
            chat,
            result: series.last_result_of(id).cloned(),
            outdated: hello.content.as_ref().is_some_and(|content| content != REVISION),
        };
        self.out.send([socket], &welcome);
        // A result can also be lost on a connection that still looks open. Only the client knows of that.
        let unseen = series.take_owed(id).or(hello.playing).and_then(|number| series.result(number));
        if let Some(result) = unseen.filter(|_| live.is_none()) {
            self.out.send([socket], &ServerMessage::Result(result.clone()));
        }
        self.announced = None;
        self.announce();
        self.send_match(&[socket]);
    }

    pub(super) fn hang_up_on(&mut self, id: MemberId, why: ErrorCode) {
        if let Some(socket) = self.state.membership.get(id).and_then(|member| member.socket()) {
            self.refuse(socket, why);
        }
    }

    pub(super) fn disconnect(&mut self, socket: SocketId) {
        if let Some(id) = self.state.access.links.close(socket).and_then(|link| link.member) {
            self.state.membership.disconnect(id, self.now);
            self.release_keys(id);
            self.state.live.iter_mut().for_each(|live| live.game.pause_recording(id));
        }
    }

    pub(super) fn leave(&mut self, id: MemberId, socket: SocketId) {
        self.out.push(Effect::Close { socket, code: NORMAL_CLOSE, reason: "left".into() });
        self.disconnect(socket);
        if self.state.heat().is_some() {
            // A stand-in keeps the seat. Their page has judged the match as they left it.
            self.state.access.ask_for_record(id, false);
        } else {
            self.remove(id, left);
        }
    }

    pub(super) fn remove(&mut self, id: MemberId, line: fn(String) -> ChatLine) {
        let was_owner = self.state.membership.is_owner(id);
        let Some(leaver) = self.state.membership.remove(id) else { return };
        let turn = (leaver.seat.is_none() && !leaver.watches_only).then_some(leaver.turn);
        self.state.series.let_go(id);
        self.state.access.let_go(id, turn).into_iter().for_each(|id| self.state.series.forget(id));
        self.state.left_at = self.now;
        self.take_off_the_board(id);
        self.say(line(leaver.name));
        if let Some(heir) = self.state.membership.owner().filter(|_| was_owner) {
            self.say(ChatLine::Host { name: heir.name.clone() });
        }
        self.fill_seats();
    }

    pub(super) fn fill_seats(&mut self) {
        if !self.is_playing() {
            self.state.membership.fill_seats(self.state.series.seating());
        }
    }

    /// After a change of what is played.
    pub(super) fn reseat_after(&mut self, old: Seating) {
        let seating = self.state.series.seating();
        if seating != old {
            self.state.membership.reseat(old, seating);
        }
    }

    pub(super) fn holds(&self) -> Holds {
        Holds { grace: self.config.grace, is_playing: self.is_playing() }
    }

    pub(super) fn drop_the_overdue(&mut self) {
        for socket in self.state.access.links.unwelcome(self.now) {
            self.refuse(socket, ErrorCode::NoHello);
        }
        while let Some((_, id, lapse)) =
            self.state.membership.next_lapse(self.holds()).filter(|it| it.0 <= self.now)
        {
            match lapse {
                Lapse::Leaves => self.remove(id, left),
                Lapse::BecomesAbsent => {
                    self.state.membership.mark_absent(id);
                    if !self.shares_seats() {
                        self.take_off_the_board(id);
                    }
                    self.fill_seats();
                }
            }
        }
        if self.state.heat().is_some() {
            return self.keep_to_the_cups_times();
        }
        self.hold_or_resume();
        self.follow_the_countdown();
        let is_between_matches = !self.is_playing();
        self.schedule.is_unsaved |=
            self.state.membership.pass_over_an_idle_host(is_between_matches, self.now);
    }
}

fn left(name: String) -> ChatLine {
    ChatLine::Left { name }
}

//! The life of a match: its start, the tick loop, holds, and its end.

use super::Room;
use crate::game::Match;
use crate::pace::Pace;
use crate::{Effect, LogLine, Millis, SocketId, lineup};
use bubble_protocol::limits::{INPUT_LEAD, UNACKNOWLEDGED};
use bubble_protocol::{ChatLine, ErrorCode, Input, MemberId, ServerMessage};
use bubble_rules::{Dice, Outcome, Tick};

/// Ticks stop this long after the last alarm or message, so that no loop outlives its room.
const LEASE_MS: Millis = 5000;
/// The countdown before a held match goes on: short if nobody's connection so much as dropped.
const RESUME_MS: Millis = 3000;
pub(super) const QUICK_RESUME_MS: Millis = 1000;
/// Ticks played in each pulse of a skip. Rooms share a thread, so it is not done all at once.
const SKIP_TICKS: Tick = 45;
/// Inputs that were on their way when the match ended are no fault of the sender's.
const IN_FLIGHT_MS: Millis = 5000;

/// The part of a match that lives only in memory.
#[derive(Debug, Default)]
pub(super) struct Loop {
    /// None while the match is held.
    pace: Option<Pace>,
    lease_until: Millis,
    ended_at: Option<Millis>,
}

impl Room {
    /// When the host should next send [`crate::Event::Pulse`]. A waiting room never asks, so it can hibernate.
    pub fn next_pulse(&self) -> Option<Millis> {
        let due = self.ticking.pace?.due(self.stored.game.as_ref()?.world.tick + 1);
        (self.now < self.ticking.lease_until).then_some(due)
    }

    pub(super) fn renew_lease(&mut self) {
        self.ticking.lease_until = self.now + LEASE_MS;
    }

    pub(super) fn start(&mut self) -> Result<(), ErrorCode> {
        if self.is_playing() {
            return Err(ErrorCode::OutOfTurn);
        }
        let stored = &mut self.stored;
        if stored.members.seated().any(|member| !member.ready && Some(member.id) != stored.members.host) {
            return Err(ErrorCode::NotReady);
        }
        let roster = lineup::roster(&stored.members, &stored.settings, &mut self.dice)?;
        let map = lineup::map(&stored.settings.map, &mut self.dice)?;
        stored.matches += 1;
        stored.game =
            Some(Match::new(stored.matches, stored.settings.mode, map, roster, Dice::new(self.dice.bytes())));
        stored.last_result = None;
        self.changed = true;
        self.announce();
        self.resume(0);
        Ok(())
    }

    pub(super) fn skip(&mut self) -> Result<(), ErrorCode> {
        let game = self.stored.game.as_ref().ok_or(ErrorCode::OutOfTurn)?;
        if game.humans().any(|seat| game.is_alive(seat)) {
            return Err(ErrorCode::HumansAlive);
        }
        self.stored.skipping = true;
        Ok(())
    }

    pub(super) fn input(&mut self, id: MemberId, mut input: Input) -> Result<(), ErrorCode> {
        let Some(game) = &mut self.stored.game else { return self.too_late() };
        let seat = self.stored.members.get(id).and_then(|member| member.seat).ok_or(ErrorCode::NotSeated)?;
        let Some(pace) = self.ticking.pace else { return Ok(()) };
        let early = (pace.due(input.tick) - self.now).clamp(-9999, 9999) as i32;
        // While a held match counts down, only the last input counts, whichever tick it names.
        let is_ticking = pace.due(game.world.tick) <= self.now;
        if !is_ticking {
            game.release_keys(seat);
        }
        input.tick = input.tick.min(game.world.tick + if is_ticking { INPUT_LEAD } else { 1 });
        game.queue(seat, input, early)
    }

    pub(super) fn acknowledge(&mut self, socket: SocketId, tick: Tick, at: f64) -> Result<(), ErrorCode> {
        let Some(game) = &self.stored.game else { return self.too_late() };
        let was_sent = tick <= game.world.tick;
        if let Some(link) = self.link(socket).filter(|_| was_sent) {
            link.acknowledged = link.acknowledged.max(tick);
        }
        if let Some(pace) = self.ticking.pace {
            self.out.send([socket], &ServerMessage::Clock { at, tick: pace.clock(self.now) });
        }
        Ok(())
    }

    fn too_late(&self) -> Result<(), ErrorCode> {
        let was_in_flight = self.ticking.ended_at.is_some_and(|at| self.now < at + IN_FLIGHT_MS);
        if was_in_flight { Ok(()) } else { Err(ErrorCode::OutOfTurn) }
    }

    pub(super) fn play_due_ticks(&mut self) {
        while self.next_pulse().is_some_and(|due| due <= self.now) {
            let (Some(game), Some(pace)) = (&mut self.stored.game, &mut self.ticking.pace) else { return };
            let update = if self.stored.skipping {
                let update = game.hurry(SKIP_TICKS);
                *pace = Pace::with(update.tick, self.now);
                self.links.iter_mut().for_each(|link| link.acknowledged = update.tick);
                update
            } else {
                pace.forgive(game.world.tick, self.now);
                game.tick()
            };
            let (tick, is_over) = (update.tick, game.world.outcome.is_some());
            self.broadcast(&ServerMessage::Tick(update));
            if is_over {
                return self.end_match();
            }
            self.drop_the_deaf(tick);
        }
    }

    /// The runtime queues without limit for a client that has stopped reading.
    fn drop_the_deaf(&mut self, tick: Tick) {
        let is_deaf =
            |link: &&super::Link| link.stranger_since.is_none() && link.acknowledged + UNACKNOWLEDGED < tick;
        for socket in self.links.iter().filter(is_deaf).map(|link| link.socket).collect::<Vec<_>>() {
            self.refuse(socket, ErrorCode::Silent);
        }
    }

    /// A match is held when nobody is connected, and then waits for everyone who is still alive in it.
    pub(super) fn hold_or_resume(&mut self) {
        if !self.is_playing() {
            return;
        }
        if self.stored.members.list.is_empty() {
            self.end_match();
        } else if self.stored.members.sockets().next().is_none() {
            self.ticking.pace = None;
        } else if self.ticking.pace.is_none() && !self.awaits_a_player() {
            self.resume(RESUME_MS);
        }
    }

    pub(super) fn awaits_a_player(&self) -> bool {
        let mut away = self.stored.members.list.iter().filter(|member| member.socket().is_none());
        away.any(|member| {
            member.seat.zip(self.stored.game.as_ref()).is_some_and(|(seat, game)| game.is_alive(seat))
        })
    }

    pub(super) fn resume(&mut self, countdown: Millis) {
        self.ticking.pace =
            self.stored.game.as_ref().map(|game| Pace::with(game.world.tick, self.now + countdown));
        self.renew_lease();
        self.send_match(&self.stored.members.sockets().collect::<Vec<_>>());
    }

    /// Sends the full state, after which each of these clients starts afresh with no key held.
    pub(super) fn send_match(&mut self, sockets: &[SocketId]) {
        let Some(game) = &mut self.stored.game else { return };
        let tick = game.world.tick;
        for link in self.links.iter_mut().filter(|link| sockets.contains(&link.socket)) {
            link.acknowledged = tick;
            if let Some(seat) = self.stored.members.on_socket(link.socket).and_then(|member| member.seat) {
                game.release_keys(seat);
            }
        }
        let resumes_in = self.ticking.pace.map(|pace| (pace.due(tick) - self.now).max(0) as u32);
        self.out.send(sockets.iter().copied(), &ServerMessage::Match(Box::new(game.state(resumes_in))));
    }

    /// Returns the room to waiting. A match with no outcome is abandoned.
    pub(super) fn end_match(&mut self) {
        let Some(game) = self.stored.take_match() else { return };
        let (outcome, ticks, humans) = (game.world.outcome, game.world.tick, game.humans().count());
        self.out.push(Effect::Log(LogLine::MatchEnded {
            room: self.stored.code.clone(),
            outcome,
            ticks,
            humans,
        }));
        self.ticking = Loop { ended_at: Some(self.now), ..Loop::default() };

        self.stored.last_result = game.result();
        for member in &mut self.stored.members.list {
            member.missed_result = member.socket().is_none();
            member.wins +=
                u32::from(member.seat.is_some() && outcome == Some(Outcome::Won { team: member.team }));
        }
        match self.stored.last_result.clone() {
            Some(result) => self.broadcast(&ServerMessage::Result(result)),
            None => self.say(ChatLine::Abandoned),
        }
        self.fill_seats();
        self.changed = true;
    }
}

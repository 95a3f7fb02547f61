//! A cup's sockets: who is on each, and what they are told.

use super::{Cup, Tournament};
use crate::rate::Bucket;
use crate::{Claim, Connection, Effect, Heartbeats, LogLine, SocketId};
use bubble_protocol::limits::{COMMAND_RATE, CUP_SOCKETS, MESSAGE_RATE};
use bubble_protocol::{CupCommand, CupMessage, CupPhase, ErrorCode, Hello, PersonId, Refusal, decode_as};
use std::collections::BTreeSet;

/// The WebSocket standard's "try again later".
const TRY_AGAIN: u16 = 1013;

#[derive(Debug)]
pub struct Visitor {
    /// Once it has been welcomed, it takes changes.
    pub connection: Connection,
    /// Who its `hello` says that it is, while their object is asked.
    held: Option<Claim>,
    messages: Bucket,
    commands: Bucket,
}

impl Visitor {
    pub fn new(connection: Connection) -> Self {
        Self { connection, held: None, messages: Bucket::default(), commands: Bucket::default() }
    }

    fn person(&self) -> Option<&PersonId> {
        self.connection.claim.as_ref().map(|claim| &claim.person)
    }
}

impl Cup {
    fn visitor(&mut self, socket: SocketId) -> Option<&mut Visitor> {
        self.visitors.iter_mut().find(|visitor| visitor.connection.id == socket)
    }

    /// Past the limit, the oldest of those who are neither entrant nor organiser gives way.
    pub(super) fn admit(&mut self, socket: SocketId) {
        self.visitors.push(Visitor::new(Connection::new(socket, self.now)));
        if self.visitors.len() > CUP_SOCKETS {
            let has_a_part =
                |it: &PersonId| self.state.organiser.person == *it || self.state.entrant_of(it).is_some();
            let onlookers = self.visitors.iter().filter(|visitor| !visitor.person().is_some_and(has_a_part));
            let oldest = onlookers.map(|it| &it.connection).min_by_key(|it| it.opened_at).map(|it| it.id);
            self.turn_away(oldest.unwrap_or(socket), ErrorCode::LobbyFull);
        }
    }

    pub(super) fn hear(&mut self, socket: SocketId, text: &str) {
        let now = self.now;
        let Some(visitor) = self.visitor(socket) else { return };
        visitor.connection.heard_at = now;
        if !visitor.messages.admit(now, MESSAGE_RATE) {
            return self.turn_away(socket, ErrorCode::Flood);
        }
        if !visitor.commands.admit(now, COMMAND_RATE) {
            return self.refuse(socket, ErrorCode::TooFast.into());
        }
        let is_new = !visitor.connection.takes_changes && visitor.held.is_none();
        let outcome = match (decode_as(text), visitor.connection.claim.clone()) {
            (Err(ErrorCode::TooLarge), _) => return self.turn_away(socket, ErrorCode::TooLarge),
            (Err(code), _) => Err(code.into()),
            (Ok(CupCommand::Unknown), _) => Err(ErrorCode::UnknownMessage.into()),
            (Ok(CupCommand::Hello(hello)), _) if is_new => return self.greet(socket, &hello),
            (Ok(command), Some(claim)) => self.obey(socket, &claim, command),
            (Ok(_), None) => Err(ErrorCode::OutOfTurn.into()),
        };
        outcome.unwrap_or_else(|refusal| self.refuse(socket, refusal));
    }

    /// A device waits until its person's object has answered, since it may have been cut off since it was last here.
    fn greet(&mut self, socket: SocketId, hello: &Hello) {
        if let Err(code) = hello.check_version() {
            return self.turn_away(socket, code);
        }
        let Some(key) = &hello.browser else { return self.welcome(socket, None) };
        let claim = Claim::of(key, hello.person.as_ref());
        self.out.push(Effect::Verify(claim.clone()));
        self.visitor(socket).into_iter().for_each(|visitor| visitor.held = Some(claim.clone()));
    }

    /// While a person's object is down, their first device may still come and play, and so may the last that was here.
    pub(super) fn verified(&mut self, claim: &Claim, is_theirs: Option<bool>) {
        let is_presumed = claim.is_founder || self.state.claims_mut().any(|known| known.is_same_as(claim));
        let waiting = self.visitors.iter_mut().filter_map(|visitor| {
            visitor.held.take_if(|held| held.is_same_as(claim)).map(|_| visitor.connection.id)
        });
        for socket in waiting.collect::<Vec<_>>() {
            match is_theirs.or(is_presumed.then_some(true)) {
                Some(true) => {
                    self.state.note_the_device(claim);
                    self.welcome(socket, Some(claim.clone()));
                }
                Some(false) => {
                    self.welcome(socket, None);
                    self.refuse(socket, ErrorCode::CutOff.into());
                }
                None => self.turn_away(socket, ErrorCode::Unavailable),
            }
        }
    }

    fn welcome(&mut self, socket: SocketId, claim: Option<Claim>) {
        let role = self.saved.role_of(claim.as_ref().map(|claim| &claim.person));
        let Some(Visitor { connection, .. }) = self.visitor(socket) else { return };
        (connection.claim, connection.takes_changes) = (claim.map(Box::new), true);
        let connection = connection.clone();
        self.out.push(Effect::Attach(connection));
        self.out.send([socket], &CupMessage::cup(self.saved.view(&self.listed, self.now), &[], &self.listed));
        if role.is_organiser && self.saved.phase != CupPhase::Over {
            self.ask_for_headroom();
            self.tell_the_club();
        }
        self.out.send([socket], &CupMessage::You(role));
    }

    /// Tells everybody how what is saved now differs from what was `before`.
    pub(super) fn publish(&mut self, before: &Tournament) {
        let old = std::mem::replace(&mut self.listed, self.saved.listed());
        let view = self.saved.view(&self.listed, self.now);
        let welcomed = self.visitors.iter().filter(|visitor| visitor.connection.takes_changes);
        if old != self.listed || view != before.view(&old, self.now) {
            self.out.send(
                welcomed.clone().map(|it| it.connection.id),
                &CupMessage::cup(view, &old, &self.listed),
            );
        }
        for visitor in welcomed {
            let role = self.saved.role_of(visitor.person());
            if role != before.role_of(visitor.person()) {
                self.out.send([visitor.connection.id], &CupMessage::You(role));
            }
        }
    }

    /// Looking at a result changes nothing.
    pub(super) fn note_who_is_here(&mut self) {
        if self.state.phase != CupPhase::Over {
            let here: BTreeSet<_> = self.visitors.iter().filter_map(Visitor::person).collect();
            for entrant in &mut self.state.entrants {
                let is_away = !here.contains(&entrant.claim.person);
                entrant.away_since = is_away.then(|| entrant.away_since.unwrap_or(self.now));
            }
        }
    }

    /// The socket stays open, whatever the error.
    pub(super) fn refuse(&mut self, socket: SocketId, refusal: Refusal) {
        let open = self.visitor(socket).map(|visitor| visitor.connection.id);
        self.out.send(open, &CupMessage::Error(refusal));
    }

    pub(super) fn turn_away(&mut self, socket: SocketId, code: ErrorCode) {
        if self.visitor(socket).is_some() {
            self.refuse(socket, code.into());
            self.out.push(Effect::Close {
                socket,
                code: code.close_code().unwrap_or(TRY_AGAIN),
                reason: code.word(),
            });
            self.out.push(Effect::Log(LogLine::Refused { room: None, code }));
            self.visitors.retain(|visitor| visitor.connection.id != socket);
        }
    }

    pub(super) fn sweep(&mut self, heartbeats: Heartbeats) {
        let connections = self.visitors.iter_mut().map(|visitor| &mut visitor.connection);
        let overdue = self.out.sweep(connections, heartbeats, self.now);
        overdue.into_iter().for_each(|(socket, code)| self.turn_away(socket, code));
    }
}

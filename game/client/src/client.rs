//! One connection's client: messages and keys in, messages and views out.

use crate::View;
use crate::excitement::Excitement;
use crate::message::{Clock, Message, Room, Welcome};
use crate::session::Session;
use bubble_protocol::{ClientMessage, MemberId, RoomState};
use bubble_rules::{Direction, Keys, Press, World};
use serde::Serialize;
use std::collections::VecDeque;

/// The answer to one request may still be on its way when the next digest disagrees.
const RESYNC_EVERY_MS: f64 = 1500.0;

/// How often the server disagreed with the prediction of one's own position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Corrections {
    /// Ticks confirmed while alive, after the countdown.
    pub ticks: u32,
    /// Those that moved one's predicted position.
    pub corrected: u32,
    /// Corrections that are large enough to see.
    pub slips: u32,
}

/// What lasts from one full state of a match to the next.
#[derive(Debug, Default)]
pub(crate) struct Line {
    pub outgoing: VecDeque<ClientMessage>,
    pub seq: u32,
    /// The direction that the player is holding now.
    pub hold: Option<Direction>,
    pub ping: Option<f64>,
    pub corrections: Corrections,
}

/// Times are milliseconds on any one clock.
#[derive(Debug, Default)]
pub struct Client {
    member: Option<MemberId>,
    session: Option<Session>,
    line: Line,
    excitement: Excitement,
    now: f64,
    /// The server's world may have fields that this one lacks, and then no digest would agree.
    is_outdated: bool,
    resynced_at: Option<f64>,
}

impl Client {
    /// Takes every message of the room.
    pub fn receive(&mut self, text: &str, now: f64) {
        let now = self.steady(now);
        let Ok(message) = Message::read(text) else { return self.resync(now) };
        match (message, &mut self.session) {
            (Message::Welcome(Welcome { you, outdated }), _) => {
                (self.member, self.is_outdated) = (Some(you), outdated)
            }
            (Message::Match(state), _) => {
                let me = state
                    .roster
                    .iter()
                    .find(|entrant| entrant.member.is_some() && entrant.member == self.member);
                self.excitement = Excitement::new(state.roster.clone());
                self.session =
                    Some(Session::new(me.map(|entrant| entrant.seat), *state, &mut self.line, now));
            }
            (Message::Tick(mut update), Some(session)) => {
                session.confirm(&mut update, &mut self.line, now);
                self.excitement.follow(&update.events);
                if !self.is_outdated && update.disagrees_with(session.confirmed()) {
                    self.resync(now);
                }
            }
            (Message::Clock(Clock { at, tick }), Some(session)) => {
                self.line.ping = Some(now - at);
                session.clocks.note_arrival(at, tick, now);
            }
            (Message::Room(Room { state: RoomState::Waiting }), Some(session)) => session.is_over = true,
            _ => {}
        }
    }

    /// Asks for the full state of a running match.
    fn resync(&mut self, now: f64) {
        let is_running = self.session.as_ref().is_some_and(|session| !session.is_over);
        if is_running && self.resynced_at.is_none_or(|at| now >= at + RESYNC_EVERY_MS) {
            self.resynced_at = Some(now);
            self.line.outgoing.push_back(ClientMessage::Resync);
        }
    }

    pub fn hold(&mut self, direction: Option<Direction>, now: f64) {
        if std::mem::replace(&mut self.line.hold, direction) != direction {
            self.act(None, now);
        }
    }

    pub fn press(&mut self, press: Press, now: f64) {
        self.act(Some(press), now);
    }

    /// A direction and a press as one input, for a program that decides both at every tick.
    pub fn keys(&mut self, Keys { hold, press }: Keys, now: f64) {
        if std::mem::replace(&mut self.line.hold, hold) != hold || press.is_some() {
            self.act(press, now);
        }
    }

    fn act(&mut self, press: Option<Press>, now: f64) {
        let now = self.steady(now);
        if let Some(session) = &mut self.session {
            session.act(press, &mut self.line, now);
        }
    }

    /// The next message to send.
    pub fn outgoing(&mut self) -> Option<ClientMessage> {
        self.line.outgoing.pop_front()
    }

    pub fn view(&mut self, now: f64) -> Option<View> {
        let now = self.steady(now);
        self.session.as_mut().map(|session| session.view(&mut self.line, now))
    }

    /// The view so many seconds into the replay of one's own downfall, until that is over.
    pub fn kill_cam(&mut self, seconds: f64) -> Option<View> {
        self.session.as_mut()?.kill_cam(seconds)
    }

    /// The predicted world from which the step being drawn starts.
    pub fn predicted(&self) -> Option<&World> {
        self.session.as_ref().map(Session::predicted)
    }

    /// The server's world, as of its last update.
    pub fn confirmed(&self) -> Option<&World> {
        self.session.as_ref().map(Session::confirmed)
    }

    /// How much the match is worth watching just now, from 0 to 1.
    pub fn excitement(&self) -> f32 {
        self.session.as_ref().map_or(0.0, |session| self.excitement.of(session.confirmed()))
    }

    /// The last round trip, in milliseconds.
    pub fn ping(&self) -> Option<f64> {
        self.line.ping
    }

    pub fn corrections(&self) -> Corrections {
        self.line.corrections
    }

    /// A frame's timestamp can be older than that of the key handled just before it.
    fn steady(&mut self, now: f64) -> f64 {
        self.now = self.now.max(now);
        self.now
    }
}

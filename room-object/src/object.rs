//! One room's Durable Object.

use crate::variables::config;
use crate::{Guard, Host, RoomAnswer, RoomQuestion, Socket, State, log, now, refusal};
use bubble_protocol::{ErrorCode, encode};
use bubble_room::{Config, Effect, Event, LAST_MATCH_KEY, LogLine, Room, Rows, Wake};
use wasm_bindgen::prelude::*;
use worker::{Env, web_sys};

#[wasm_bindgen]
pub struct RoomObject {
    host: Host,
    /// None until it is opened, and again once it is gone. Such an object stores nothing.
    room: Option<Room>,
    /// Its storage is that of a later release, as after a rollback. It is left as it is, for that release.
    is_unreadable: bool,
    /// Its storage, until the first event rebuilds the room from it.
    rows: Rows,
}

#[wasm_bindgen]
impl RoomObject {
    #[wasm_bindgen(constructor)]
    pub fn new(state: State, env: Env, guard: Guard) -> Result<Self, JsValue> {
        let host = Host::new(state, env, guard)?;
        Ok(Self { rows: host.rows()?, host, room: None, is_unreadable: false })
    }

    /// Rebuilds the room from storage, unless it is in memory. Every event begins with this.
    pub fn wake(&mut self, after_own_panic: bool) {
        let rows = std::mem::take(&mut self.rows);
        if rows.is_empty() {
            return;
        }
        let wake = if after_own_panic { Wake::Panicked } else { Wake::Blameless };
        match Room::restore(&rows, &self.host.reconnect(), wake, config(&self.host.env), now()) {
            Ok((room, effects)) => {
                self.room = Some(room);
                self.perform(effects);
            }
            Err(_) => {
                self.is_unreadable = true;
                log(&LogLine::Failed { what: "reading a stored room" });
            }
        }
    }

    pub fn ask(&mut self, question: &str) -> Result<String, JsValue> {
        self.wake(false);
        let is_new = self.room.is_none();
        let effects = match (serde_json::from_str(question).map_err(JsError::from)?, &mut self.room) {
            (RoomQuestion::Open(code, settings, lobby), None) if !self.is_unreadable => {
                let (room, effects) =
                    Room::open(code, settings, Config { lobby, ..config(&self.host.env) }, now());
                self.room = Some(room);
                effects
            }
            (RoomQuestion::Club(news, Some((code, settings, lobby))), None) if !self.is_unreadable => {
                let (room, effects) = Room::open_for_a_club(
                    code,
                    settings,
                    news,
                    Config { lobby, ..config(&self.host.env) },
                    now(),
                );
                self.room = Some(room);
                effects
            }
            (RoomQuestion::Heat(order), None) if !self.is_unreadable => {
                let (room, effects) = Room::open_for_a_cup(*order, config(&self.host.env), now());
                self.room = Some(room);
                effects
            }
            (RoomQuestion::Delivered(id), Some(room)) => room.delivered(&id),
            (_, Some(room)) if room.is_closed() => return Ok(encode(&())),
            (RoomQuestion::LastMatch, Some(_)) => {
                return Ok(self.host.row(LAST_MATCH_KEY)?.unwrap_or(encode(&())));
            }
            (RoomQuestion::Verified(claim, is_theirs), Some(room)) => room.verified(now(), &claim, is_theirs),
            (RoomQuestion::Club(news, _), Some(room)) if room.belongs_to(&news) => {
                room.follow_club(now(), news)
            }
            (RoomQuestion::ClubGone(news), Some(room)) if room.belongs_to(&news) => room.shut_down(now()),
            (RoomQuestion::Adopt(founder, news), Some(room)) if room.evening(&founder).is_ok() => {
                room.follow_club(now(), news)
            }
            (RoomQuestion::Heat(order), Some(room)) if room.is_the_heat_of(&order) => {
                room.follow_cup(now(), *order)
            }
            (RoomQuestion::Club(..) | RoomQuestion::Heat(_), _) => return Ok(encode(&())),
            (RoomQuestion::Evening(founder), Some(room)) => return Ok(encode(&room.evening(&founder))),
            (RoomQuestion::Subscribe(wants_snapshot), Some(room)) => room.subscribe(now(), wants_snapshot),
            (RoomQuestion::Relayed(id, answer), Some(room)) => room.relayed(now(), id, answer),
            (RoomQuestion::Close, Some(room)) => room.shut_down(now()),
            (RoomQuestion::Follow(site), Some(room)) => room.follow(now(), site),
            _ => Vec::new(),
        };
        let answer = self.room.as_ref().map(|room| RoomAnswer { is_new, summary: room.summary() });
        self.perform(effects);
        Ok(encode(&answer))
    }

    pub fn accept(&mut self) -> Result<web_sys::Response, JsValue> {
        self.wake(false);
        if self.room.as_ref().is_none_or(Room::is_closed) {
            return Ok(refusal(ErrorCode::RoomNotFound)?.into());
        }
        let (id, response) = self.host.accept()?;
        self.handle(Event::Opened(id));
        Ok(response.into())
    }

    pub fn text(&mut self, socket: &Socket, text: &str) {
        self.wake(false);
        #[cfg(feature = "test-panic")]
        crate::test_hooks::on_text(&mut self.host, text);
        if let Some(id) = self.host.sender(socket) {
            self.handle(Event::Text(id, text));
        }
    }

    pub fn unreadable(&mut self, socket: &Socket, is_binary: bool) {
        self.wake(false);
        if let Some(id) = self.host.sender(socket) {
            self.handle(Event::Unreadable(id, Host::unreadable(is_binary)));
        }
    }

    pub fn closed(&mut self, socket: &Socket) {
        self.wake(false);
        if let Some(id) = self.host.hang_up(socket) {
            self.handle(Event::Closed(id));
        }
    }

    pub fn alarm(&mut self) {
        self.wake(false);
        let heartbeats = self.host.ring();
        self.handle(Event::Alarm(&heartbeats));
    }

    pub fn pulse(&mut self) {
        self.wake(false);
        #[cfg(feature = "test-panic")]
        crate::test_hooks::on_pulse(&self.host, self.room.as_ref());
        self.handle(Event::Pulse);
    }

    pub fn rest(&mut self) -> Option<f64> {
        let room = self.room.as_ref();
        self.host
            .rest(room.and_then(Room::next_pulse), room.filter(|room| !room.is_running()).map(Room::lobby))
    }

    fn handle(&mut self, event: Event) {
        if let Some(room) = &mut self.room {
            let effects = room.handle(now(), event);
            self.perform(effects);
        }
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        self.host.perform(effects);
        self.room.take_if(|room| room.is_gone());
    }
}

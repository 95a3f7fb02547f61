//! A room's end of its relay: what it has yet to send, and when it may. One dispatch is under way at a time.

use super::Dispatch;
use crate::{LobbyId, Millis};
use bubble_protocol::limits::BATCH_MS;
use bubble_protocol::{Batch, ErrorCode, ServerMessage, encode};
use serde_json::value::{RawValue, to_raw_value};

/// More messages than these are not kept for a relay that is slow to answer. A snapshot takes their place.
const MOST_MESSAGES: usize = 256;
const RETRY_MS: Millis = 1000;
/// After so many failures in a row the room stops trying, until the relay asks again.
const MOST_FAILURES: u8 = 5;

#[derive(Debug, Default)]
pub struct Feed {
    /// Since the last dispatch, each with its time. None if the relay may have missed something.
    news: Option<Vec<(Millis, Box<RawValue>)>>,
    wants_snapshot: bool,
    /// The id of the last dispatch.
    last: Millis,
    is_under_way: bool,
    rests_until: Millis,
    failures: u8,
}

impl Feed {
    pub fn add(&mut self, message: &ServerMessage, now: Millis) {
        self.news.take_if(|news| news.len() >= MOST_MESSAGES);
        match &mut self.news {
            Some(news) => news.extend(to_raw_value(message).map(|text| (now, text))),
            None => self.wants_snapshot = true,
        }
    }

    pub fn ask_for_a_snapshot(&mut self) {
        self.wants_snapshot = true;
    }

    pub fn wants_snapshot(&self) -> bool {
        self.wants_snapshot
    }

    pub fn due_at(&self) -> Option<Millis> {
        let has_something = self.wants_snapshot || self.news.as_ref().is_some_and(|news| !news.is_empty());
        (has_something && !self.is_under_way).then_some(self.rests_until)
    }

    /// All that has gathered. Give it a `snapshot` if it wants one.
    pub fn dispatch(
        &mut self,
        snapshot: Option<Vec<ServerMessage>>,
        closing: Option<ErrorCode>,
        lobby: LobbyId,
        now: Millis,
    ) -> Dispatch {
        let aged = |(at, text): (Millis, _)| ((now - at).max(0) as u32, text);
        let news = self
            .news
            .replace(Vec::new())
            .map(|news| (self.last, text_of(news.into_iter().map(aged).collect())));
        let snapshot = snapshot.map(|all| text_of(all.into_iter().map(|message| (0, message)).collect()));
        self.last = now.max(self.last + 1);
        (self.wants_snapshot, self.is_under_way, self.rests_until) = (false, true, now + BATCH_MS);
        Dispatch { id: self.last, news, snapshot, closing, lobby }
    }

    /// Whether this is the dispatch that is under way, which it then no longer is.
    pub fn conclude(&mut self, id: Millis) -> bool {
        id == self.last && std::mem::take(&mut self.is_under_way)
    }

    pub fn succeed(&mut self) {
        self.failures = 0;
    }

    /// Says whether it is worth trying again.
    pub fn fail(&mut self, now: Millis) -> bool {
        (self.news, self.wants_snapshot, self.rests_until) = (None, true, now + RETRY_MS);
        self.failures += 1;
        self.failures < MOST_FAILURES
    }
}

/// Empty for no messages.
fn text_of<Message: serde::Serialize>(messages: Vec<(u32, Message)>) -> String {
    if messages.is_empty() { String::new() } else { encode(&Batch { messages }) }
}

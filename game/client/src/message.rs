//! The part of a room's messages that prediction, replays and medals need. Reading only this lets
//! a later server say things that this client has never heard of.

use bubble_protocol::{MatchState, MemberId, RoomState, Strides, Unreadable, Update, parse, read_tree};
use serde::Deserialize;
use serde_json::{Value, from_str, value::RawValue};

#[derive(Debug, Deserialize)]
pub struct Welcome {
    pub you: MemberId,
    pub outdated: bool,
}

#[derive(Debug, Deserialize)]
pub struct Room {
    pub state: RoomState,
}

#[derive(Debug, Deserialize)]
pub struct Clock {
    pub at: f64,
    pub tick: f64,
}

#[derive(Debug)]
pub enum Message {
    Welcome(Welcome),
    Room(Room),
    Match(Box<MatchState>),
    Tick(Box<Update>),
    Clock(Clock),
    Other,
}

impl Message {
    /// By its `type` first: as a tagged enum, the page would download a second reader of the world.
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let tree = parse(text)?;
        match tree.get("type").and_then(Value::as_str).ok_or(Unreadable)? {
            "welcome" => read_tree(&tree).map(Self::Welcome),
            "room" => read_tree(&tree).map(Self::Room),
            "match" => read_tree(&tree).map(Self::Match),
            "tick" => read_tree(&tree).map(Self::Tick),
            "clock" => read_tree(&tree).map(Self::Clock),
            _ => Ok(Self::Other),
        }
    }

    /// From a JSON array of one connection's messages, with none in place of one that cannot be read. Each update is made whole.
    pub fn each(text: &str) -> Option<Vec<Option<Self>>> {
        let texts: Vec<&RawValue> = from_str(text).ok()?;
        let mut all: Vec<_> = texts.iter().map(|text| Self::read(text.get()).ok()).collect();
        let mut strides = Strides::default();
        for message in all.iter_mut().flatten() {
            match message {
                Self::Match(_) => strides = Strides::default(),
                Self::Tick(update) => strides.fill_in(update),
                _ => {}
            }
        }
        Some(all)
    }
}

//! The part of a room's messages that prediction, replays and medals need. Reading only this lets
//! a later server say things that this client has never heard of.

use bubble_protocol::{MatchState, MemberId, RoomState, Strides, Tree, Unreadable, Update};
use serde::Deserialize;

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
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        Self::of(&Tree::parse(text)?)
    }

    /// By its `type` first: as a tagged enum, the page would download a second reader of the world.
    fn of(tree: &Tree) -> Result<Self, Unreadable> {
        match tree.text_of("type").ok_or(Unreadable)? {
            "welcome" => tree.read().map(Self::Welcome),
            "room" => tree.read().map(Self::Room),
            "match" => tree.read().map(Self::Match),
            "tick" => tree.read().map(Self::Tick),
            "clock" => tree.read().map(Self::Clock),
            _ => Ok(Self::Other),
        }
    }

    /// From a JSON array of one connection's messages, with none in place of one that cannot be read. Each update is made whole.
    pub fn each(text: &str) -> Option<Vec<Option<Self>>> {
        let mut all = Vec::new();
        Tree::parse_each(text, |tree| all.push(Self::of(&tree).ok())).ok()?;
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

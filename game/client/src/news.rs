//! The part of a room's messages that prediction, replays and medals need. Reading only this lets
//! a later server say things that this client has never heard of.

use bubble_protocol::{MatchState, MemberId, RoomState, Strides, Update};
use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum News {
    Welcome {
        you: MemberId,
    },
    Room {
        state: RoomState,
    },
    Match(Box<MatchState>),
    Tick(Box<Update>),
    Clock {
        at: f64,
        tick: f64,
    },
    #[serde(other)]
    Other,
}

impl News {
    /// From a JSON array of one connection's messages. Each update is made whole.
    pub fn all(text: &str) -> Option<Vec<Self>> {
        let (mut all, mut strides) = (serde_json::from_str::<Vec<Self>>(text).ok()?, Strides::default());
        for news in &mut all {
            match news {
                Self::Match(_) => strides = Strides::default(),
                Self::Tick(update) => strides.fill_in(update),
                _ => {}
            }
        }
        Some(all)
    }
}

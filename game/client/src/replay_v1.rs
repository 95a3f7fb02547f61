//! Replays of version 1, which hold protocol 1's worlds and updates.

use bubble_protocol::{Update, encode, v1};
use bubble_rules::{Tick, World};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
struct OldFrame {
    world: Option<v1::World>,
    /// Left out when it is the next tick.
    t: Option<Tick>,
    #[serde(flatten)]
    update: v1::Update,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Frame {
    Full { world: Box<World> },
    Update(Box<Update>),
}

/// Turns the JSON array of such a file's `frames` into that of today's, unless it is not one.
pub fn upgrade_frames(frames: &str) -> Option<String> {
    let mut tick: Tick = 0;
    let upgrade = |OldFrame { world, t, update }| match world.map(World::from) {
        Some(world) => {
            tick = world.tick;
            Frame::Full { world: Box::new(world) }
        }
        None => {
            let mut update = Update::from(update);
            tick = t.unwrap_or(tick.saturating_add(1));
            update.tick = tick;
            Frame::Update(Box::new(update))
        }
    };
    let frames: Vec<OldFrame> = serde_json::from_str(frames).ok()?;
    Some(encode(&frames.into_iter().map(upgrade).collect::<Vec<_>>()))
}

//! Prints every message of a seeded practice match: `seeded SEED LEVEL`.
//! tests/edge/same-match.test.js compares them with those of the wasm build.

use bubble_practice::LocalRoom;
use bubble_protocol::ServerMessage;
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, seed, level] =
        std::env::args().collect::<Vec<_>>().try_into().map_err(|_| "usage: seeded SEED LEVEL")?;
    let mut room = LocalRoom::seeded(seed.parse()?, 0.0);
    room.send(r#"{"type": "hello", "version": 2, "name": "A"}"#, 0.0, None);
    room.send(&format!(r#"{{"type": "configure", "level": "{level}"}}"#), 0.0, None);
    room.send(r#"{"type": "start"}"#, 0.0, None);

    let mut now = 0.0;
    while let Some(next) = room.advance(now) {
        while let Some(text) = room.outgoing() {
            println!("{text}");
            match serde_json::from_str(&text)? {
                ServerMessage::Result(_) => return Ok(()),
                ServerMessage::Tick(update) => {
                    room.send(&format!(r#"{{"type": "ack", "tick": {}}}"#, update.tick), now, None)
                }
                _ => {}
            }
        }
        now = next;
    }
    Err("the match has no result".into())
}

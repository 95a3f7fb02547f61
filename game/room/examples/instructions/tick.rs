//! A room's whole tick: the bots, the rules, the update and the save of each second.

use crate::count;
use bubble_protocol::{RoomCode, Settings};
use bubble_room::{Config, Event, Room};

const MATCHES: u8 = 4;
const COUNTDOWN_MS: i64 = 3000;
/// Early enough that nearly all of the bots are alive.
const UNTIL_MS: i64 = 23_000;

pub fn with_hard_bots() {
    for seed in 0..MATCHES {
        let (mut room, _) =
            Room::open(RoomCode::from_random(0), Settings::default(), Config::new([seed; 32]), 0);
        room.handle(0, Event::Opened(0));
        room.handle(0, Event::Text(0, r#"{"type": "hello", "version": 2, "name": "A"}"#));
        room.handle(
            0,
            Event::Text(0, r#"{"type": "configure", "rules": "party", "level": "hard", "bots": 7}"#),
        );
        room.handle(0, Event::Text(0, r#"{"type": "start"}"#));
        for tick in 1.. {
            let now = room.next_pulse().expect("the match is running");
            match now {
                ..=COUNTDOWN_MS => room.handle(now, Event::Pulse),
                UNTIL_MS.. => break,
                _ => count(|| room.handle(now, Event::Pulse)),
            };
            room.handle(now, Event::Text(0, &format!(r#"{{"type": "ack", "tick": {tick}}}"#)));
            if tick % 300 == 0 {
                room.handle(now, Event::Alarm(&|_| Some(now)));
            }
        }
    }
}

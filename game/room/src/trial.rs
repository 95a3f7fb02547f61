//! The room of a trial. Its first match has the same bots, spawns and drops for everybody.

use crate::attempt::Attempt;
use crate::{Challenge, Config, Event, Millis, Room};
use bubble_protocol::{MapChoice, PROTOCOL_VERSION, Pick, RoomCode, Settings, Trial};
use bubble_rules::{Dice, Level, MapKind, Mode, Rules};
use serde_json::json;

/// None if there is no such stage, or no voyage at that level.
pub fn open(trial: &Trial, now: Millis) -> Option<Room> {
    let ((settings, seed), quest) = match trial {
        Trial::Daily { day } => {
            let challenge = Challenge::of(*day);
            ((challenge.settings(), !u64::from(*day)), Some(challenge.quest))
        }
        Trial::Stage { id, level } => (stage(id, *level)?, None),
    };
    let settings = Settings { private: true, rules: Rules::Party, ..settings };
    let config = Config::new(Dice::from_number(seed).bytes());
    Some(Room::open(RoomCode::from_random(0), settings, config, now).0.with_attempt(Attempt::new(quest)))
}

/// The same, once somebody on socket 0 has come in and started it, as a page does.
pub fn started(trial: &Trial, name: &str, character: Pick, now: Millis) -> Option<Room> {
    let mut room = open(trial, now)?;
    let hello = json!({"type": "hello", "version": PROTOCOL_VERSION, "name": name, "character": character});
    for event in [Event::Opened(0), Event::Text(0, &hello.to_string()), Event::Text(0, r#"{"type":"start"}"#)]
    {
        room.handle(now, event);
    }
    Some(room)
}

pub(crate) fn is_a_stage(id: &str, level: Level) -> bool {
    level >= Level::Normal && MapKind::Stage.row().iter().any(|&(known, _)| known == id)
}

fn stage(id: &str, level: Level) -> Option<(Settings, u64)> {
    let map = MapChoice::Shipped { id: id.into() };
    let seed = id.bytes().fold(level as u64, |seed, byte| seed.rotate_left(7) ^ u64::from(byte));
    is_a_stage(id, level)
        .then_some((Settings { mode: Mode::Monsters, map, level, bots: 0, ..Settings::default() }, seed))
}

#[cfg(test)]
mod tests {
    use super::*;
    use bubble_rules::Character;

    #[test]
    fn a_stage_has_the_same_dice_for_everybody_and_other_dice_on_the_second_voyage() {
        let seed = |id: &str, level, name, character: usize, now| {
            let room = started(
                &Trial::Stage { id: id.into(), level },
                name,
                Pick::Character(Character::ALL[character]),
                now,
            )?;
            Some(room.game()?.log.as_ref()?.seed)
        };
        let first = seed("1-1-jellies", Level::Normal, "A", 0, 0).unwrap();
        assert_eq!(seed("1-1-jellies", Level::Normal, "小明", 3, 99_999), Some(first));
        assert_ne!(seed("1-1-jellies", Level::Hard, "A", 0, 0).unwrap(), first);
        assert_eq!(seed("1-1-jellies", Level::Easy, "A", 0, 0), None);
        assert_eq!(seed("pirate14", Level::Normal, "A", 0, 0), None);
    }
}

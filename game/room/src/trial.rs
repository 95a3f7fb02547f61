//! The room of a trial. Its first match has the same bots, spawns and drops for everybody.

use crate::{Challenge, Config, Millis, Room};
use bubble_protocol::{MapChoice, RoomCode, Settings, Trial};
use bubble_rules::{Dice, Level, MapKind, Mode, Rules};

/// None if there is no such stage, or no voyage at that level.
pub fn open(trial: &Trial, now: Millis) -> Option<Room> {
    let (settings, seed) = match trial {
        Trial::Daily { day } => (Challenge::of(*day).settings(), !u64::from(*day)),
        Trial::Stage { id, level } => stage(id, *level)?,
    };
    let settings = Settings { private: true, rules: Rules::Party, ..settings };
    let config = Config::new(Dice::from_number(seed).bytes());
    Some(Room::open(RoomCode::from_random(0), settings, config, now).0)
}

fn stage(id: &str, level: Level) -> Option<(Settings, u64)> {
    let is_known = level >= Level::Normal && MapKind::Stage.row().iter().any(|&(known, _)| known == id);
    let map = MapChoice::Shipped { id: id.into() };
    let seed = id.bytes().fold(level as u64, |seed, byte| seed.rotate_left(7) ^ u64::from(byte));
    is_known.then_some((Settings { mode: Mode::Monsters, map, level, bots: 0, ..Settings::default() }, seed))
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;
    use crate::Event;
    use bubble_protocol::encode;
    use bubble_rules::Character;

    pub fn started(trial: &Trial, name: &str, character: Character, now: Millis) -> Option<Room> {
        let mut room = open(trial, now)?;
        let hello =
            format!(r#"{{"type":"hello","version":2,"name":"{name}","character":{}}}"#, encode(&character));
        for event in [Event::Opened(0), Event::Text(0, &hello), Event::Text(0, r#"{"type":"start"}"#)] {
            room.handle(now, event);
        }
        Some(room)
    }

    #[test]
    fn a_stage_has_the_same_dice_for_everybody_and_other_dice_on_the_second_voyage() {
        let seed = |id: &str, level, name, character: usize, now| {
            let room = started(&Trial::Stage { id: id.into(), level }, name, Character::ALL[character], now)?;
            Some(room.game()?.log.as_ref()?.seed)
        };
        let first = seed("1-1-jellies", Level::Normal, "A", 0, 0).unwrap();
        assert_eq!(seed("1-1-jellies", Level::Normal, "小明", 3, 99_999), Some(first));
        assert_ne!(seed("1-1-jellies", Level::Hard, "A", 0, 0).unwrap(), first);
        assert_eq!(seed("1-1-jellies", Level::Easy, "A", 0, 0), None);
        assert_eq!(seed("pirate14", Level::Normal, "A", 0, 0), None);
    }
}

//! Who plays a match, and on which map.

use crate::members::Members;
use bubble_protocol::{Entrant, ErrorCode, MapChoice, Settings};
use bubble_rules::{Character, Dice, Map, Mode, SHIPPED_MAPS, Seat, Team};

/// The page has a name for each of `bot-0` to `bot-11`.
const BOT_NAMES: usize = 12;

/// The seated members, and bots in the empty seats, which join the smallest team.
pub fn roster(members: &Members, settings: &Settings, dice: &mut Dice) -> Result<Vec<Entrant>, ErrorCode> {
    let mode = settings.mode;
    let mut sizes: Vec<usize> = (0..mode.teams()).map(|team| members.team_size(team)).collect();
    if sizes.iter().any(|&size| size > mode.team_size()) {
        return Err(ErrorCode::TeamFull);
    }

    let mut names: Vec<usize> = (0..BOT_NAMES).collect();
    dice.shuffle(&mut names);
    names.truncate(settings.bots.into());

    let mut roster = Vec::new();
    for seat in Seat::ALL {
        if let Some(member) = members.in_seat(seat) {
            let (name, character, team) = (member.name.clone(), member.character, member.team);
            roster.push(Entrant {
                seat,
                member: Some(member.id),
                name,
                bot: None,
                character,
                team,
                colour: team,
            });
        } else if let Some(name) = names.pop() {
            let team = match mode {
                Mode::FreeForAll => seat.index(),
                _ => (0..sizes.len()).min_by_key(|&team| sizes[team]).unwrap_or(0),
            };
            sizes[team] += 1;
            let (name, team) = (format!("bot-{name}"), team as Team);
            let character = dice.pick(&Character::ALL).unwrap_or_default();
            roster.push(Entrant {
                seat,
                member: None,
                name,
                bot: Some(settings.level),
                character,
                team,
                colour: team,
            });
        }
    }
    if sizes.iter().filter(|&&size| size > 0).count() < 2 { Err(ErrorCode::NoOpponent) } else { Ok(roster) }
}

pub fn map(choice: &MapChoice, dice: &mut Dice) -> Result<Map, ErrorCode> {
    let map = match choice {
        MapChoice::Shipped { id } => Map::shipped(id),
        MapChoice::Random => dice.pick(SHIPPED_MAPS).and_then(|(id, _)| Map::shipped(id)),
        MapChoice::Custom { text } => Map::parse(text).ok(),
    };
    map.ok_or(ErrorCode::BadMap)
}

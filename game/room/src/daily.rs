//! The day's challenge: a surprise map, a twist and a goal, all made from the date. It is played in a room like any other.

use crate::Room;
use bubble_protocol::{MapChoice, Options, Score, Settings};
use bubble_rules::{Character, Dice, Level, Map, MapSheet, Mode, TICKS_PER_SECOND, Twist, table};
use serde::Serialize;
use ts_rs::TS;

/// What is counted, how much of it meets the challenge, and against whom.
pub struct Terms {
    count: fn(&Score) -> u32,
    target: u32,
    mode: Mode,
    bots: (u8, Level),
}

const BRAWL: Terms =
    Terms { count: |score| score.points, target: 6, mode: Mode::Brawl, bots: (5, Level::Easy) };

table! {
    /// The days take these in turn.
    pub enum Quest: Terms {
        Points  => BRAWL,
        Boxes   => Terms { count: |score| score.boxes, target: 20, bots: (3, Level::Easy), ..BRAWL },
        Traps   => Terms { count: |score| score.traps, target: 3, ..BRAWL },
        Seconds => Terms { count: |score| score.survived / TICKS_PER_SECOND, target: 75, mode: Mode::FreeForAll, bots: (5, Level::Normal) },
        Items   => Terms { count: |score| score.items, target: 10, bots: (3, Level::Easy), ..BRAWL },
        Pops    => Terms { count: |score| score.pops, target: 2, ..BRAWL },
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Challenge {
    /// Days since 1970.
    pub day: u32,
    pub map: MapSheet,
    pub twist: Twist,
    pub quest: Quest,
    pub target: u32,
    /// Everyone plays as this one.
    pub character: Character,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct QuestProgress {
    /// How much of what the quest counts has been done.
    pub score: u32,
    pub met: bool,
}

impl Challenge {
    pub fn of(day: u32) -> Self {
        let mut dice = Dice::from_number(day.into());
        let quest = Quest::ALL[day as usize % Quest::COUNT];
        let twist = match Twist::ALL[dice.roll(Twist::COUNT)] {
            Twist::Bare if quest == Quest::Items => Twist::Starry,
            // Nobody outlasts five bots who all have stars.
            Twist::Starry if quest == Quest::Seconds => Twist::Bare,
            twist => twist,
        };
        let character = Character::ALL[dice.roll(Character::COUNT)];
        Self {
            day,
            map: Map::surprise(day.into()).sheet,
            twist,
            quest,
            target: quest.row().target,
            character,
        }
    }

    pub(crate) fn settings(&self) -> Settings {
        let Terms { mode, bots: (bots, level), .. } = *self.quest.row();
        let map = MapChoice::Custom { text: self.map.to_string() };
        let options = Options { twist: Some(self.twist), ..Options::default() };
        Settings { mode, map, level, bots, options, ..Settings::default() }
    }

    /// How far the room's first member has got.
    pub fn progress(&self, room: &Room) -> QuestProgress {
        self.quest.progress(&room.score_of(1).unwrap_or_default())
    }
}

impl Quest {
    pub(crate) fn progress(self, score: &Score) -> QuestProgress {
        let score = (self.row().count)(score);
        QuestProgress { score, met: score >= self.row().target }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Match;
    use crate::{Millis, trial};
    use bubble_bots::{Bot, Sight};
    use bubble_protocol::{Input, Pick, Trial};
    use bubble_rules::Seat;

    /// 2026-12-27.
    const FIRST_DAY: u32 = 20_814;

    fn started(challenge: &Challenge, name: &str, now: Millis) -> Room {
        trial::started(&Trial::Daily { day: challenge.day }, name, Pick::Character(challenge.character), now)
            .unwrap()
    }

    fn is_met_by(mut bot: Bot, mut game: Match, challenge: &Challenge) -> bool {
        let seat = Seat::ALL[0];
        while game.world.outcome.is_none() && game.is_in(seat) {
            let keys = bot.keys(&Sight::of(&game.world, seat));
            game.queue(seat, Input { hold: keys.hold, press: keys.press, ..Input::default() }, 0);
            game.tick(&[], &|_, _| false);
            if challenge.quest.progress(&game.score_of(seat)).met {
                return true;
            }
        }
        false
    }

    #[test]
    fn a_bot_meets_each_challenge_of_a_year_within_twenty_tries() {
        let can_be_met = |challenge: &Challenge| {
            let room = started(challenge, "A", 0);
            let level = |seed| {
                if challenge.quest == Quest::Seconds || seed % 2 == 1 { Level::Hard } else { Level::Normal }
            };
            let mut bots = (0..20).map(|seed| Bot::new(level(seed), Seat::ALL[0], seed));
            bots.any(|bot| is_met_by(bot, room.game().unwrap().clone(), challenge))
        };
        let unmet =
            (FIRST_DAY..=FIRST_DAY + 365).map(Challenge::of).filter(|challenge| !can_be_met(challenge));
        assert_eq!(unmet.map(|it| (it.day, it.quest, it.twist)).collect::<Vec<_>>(), []);
    }

    #[test]
    fn a_day_is_the_same_match_for_everyone_and_the_next_day_is_not() {
        let world = |day, name, now| started(&Challenge::of(day), name, now).game().unwrap().world.clone();
        assert_eq!(world(FIRST_DAY, "A", 0), world(FIRST_DAY, "小明", 99_999));
        assert_ne!(world(FIRST_DAY, "A", 0).board, world(FIRST_DAY + 1, "A", 0).board);
    }
}

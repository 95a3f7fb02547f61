//! How a bot sizes up what it has noticed: the field as it believes it to be, and how boldly to play there.

use super::noticing::AT_THE_LAST_MOMENT;
use super::{BOREDOM, Bot};
use crate::cells::Cells;
use crate::difficulty::Difficulty;
use crate::field::{Field, Fuse};
use crate::situation::Situation;
use crate::{attack, hunting};
use bubble_rules::{FUSE, Owner, Player, Tick, World};

/// After this long without laying a bubble, a wary bot takes its chances until it has.
const IMPATIENCE: Tick = 4 * FUSE;
/// The percent of the round that a bot keeps in hand for each opponent still standing.
const CLOCK_PER_OPPONENT: i32 = 8;
/// A bot rests from digging no longer than this for each cell that it can walk to.
const REST_PER_CELL: Tick = 24;
/// The percent of the round after which it digs without rest.
const RESTS_UNTIL: i32 = 40;
/// The percent of the round at which the endgame begins.
const ENDGAME: i32 = 65;

impl Bot {
    pub(super) fn situation<'a>(&self, world: &'a World, me: &'a Player) -> Situation<'a> {
        let is_distracted = !self.is_unopposed(world);
        let heeds_the_sea = |cell, left| {
            !is_distracted
                || left <= FUSE - AT_THE_LAST_MOMENT
                || self.randomness.at(cell).roll(100) >= self.difficulty(world).dawdles
        };
        let mut field = Field::read(world, |bubble| self.as_seen(world, me, bubble), heeds_the_sea);
        let Difficulty { reaction, lapse, .. } = self.difficulty(world);
        field.hazards.extend(hunting::hazards(world, reaction + lapse));
        field.strikes = hunting::strikes(world, reaction + lapse);
        // The bush goes when the bubble bursts. Until then, guess that it is like the bot's own.
        if let Some((cell, _)) = self.memory.bumped.filter(|&(_, tick)| world.tick < tick + FUSE)
            && field.bushes.has(cell)
        {
            field.unnoticed.add(cell);
            let mut guess = Fuse { full: 0, due: FUSE / 2, ..Fuse::imagined(world, me, cell, 0) };
            guess.bubble.owner = Owner::Map;
            field.fuses.push(guess);
        }
        let mut situation = Situation::new(world, me, self.difficulty(world), self.randomness, field);
        situation.is_resting = self.is_resting(&situation);
        situation.has_stood = situation.is_resting && world.tick > self.memory.busy_at + FUSE;
        // A wary bot leaves a crowd to fight among itself, while there is time to deal with whoever is left.
        let crowd = situation.opponents.len() as i32;
        situation.is_holding_back = situation.difficulty.wariness.is_some()
            && crowd > 1
            && world.rules.returns_after == 0
            && world.tick < self.memory.brawl_until
            && situation.urgency + CLOCK_PER_OPPONENT * crowd < 100;
        // Fear of what an opponent might do must not keep it from the fight for ever.
        if !situation.is_holding_back && world.tick > self.memory.laid_at.max(world.starts_at) + IMPATIENCE {
            situation.difficulty.wariness = None;
        }
        // Fair play is for those who are playing.
        if self.is_unopposed(world) {
            let Difficulty { cooldown, .. } = situation.difficulty;
            situation.difficulty = Difficulty {
                most_squeeze: attack::CORNERED,
                cooldown: cooldown.min(FUSE / 2),
                opening: 0,
                item_range: i32::MAX,
                ..situation.difficulty
            };
        }
        // With a draw in sight, it fears only what opponents can do from where they stand.
        if situation.urgency >= ENDGAME {
            situation.difficulty.wariness = situation.difficulty.wariness.map(|_| 0);
        }
        situation
    }

    /// No opponent has moved for a long time.
    fn is_unopposed(&self, world: &World) -> bool {
        world.tick > self.memory.stirred_at.max(world.starts_at) + IMPATIENCE
    }

    /// Whether it is too soon for another bubble that is only for boxes.
    fn is_resting(&self, Situation { world, me, field, difficulty, urgency, .. }: &Situation) -> bool {
        let since_laying = world.tick.saturating_sub(self.memory.laid_at);
        let room = || Cells::of(me.cell()).grown(field.floor, 8).count() as Tick;
        world.objective.traits().is_survival
            && *urgency < RESTS_UNTIL
            && !self.is_unopposed(world)
            && self.memory.laid_at > 0
            && since_laying < difficulty.dig_rest
            && world.tick < self.memory.busy_at + BOREDOM + BOREDOM / 3
            && since_laying < FUSE + REST_PER_CELL * room()
    }
}

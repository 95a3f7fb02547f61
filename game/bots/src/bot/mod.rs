//! One bot: what it remembers, and when it thinks.

mod appraisal;
mod noticing;
mod planning;

use crate::difficulty::{ALLY, Difficulty};
use crate::goal::Goal;
use crate::randomness::Randomness;
use crate::sight::Sight;
use crate::steering::Steering;
use crate::temperament::Temperament;
use crate::{choice, errands, last_stand, out_of_play, pressing, tools};
use bubble_rules::{
    Cell, Direction, Effect, FUSE, Keys, Level, Life, Player, Press, RIVAL_SEAT, Seat, Tick, Tool, World,
};
use noticing::are_opponents_fighting;
use serde::{Deserialize, Serialize};

/// After this long at a goal with nothing coming of it, the bot tries elsewhere for as long again.
const BOREDOM: Tick = FUSE + 20;
/// How long opponents are taken to be busy with each other after one of them is hit.
const INFIGHTING: Tick = 450;

/// Plays one seat. It can be saved at any tick, and then plays on as it would have.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bot {
    pub level: Level,
    pub seat: Seat,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    temperament: Option<Temperament>,
    #[serde(default, rename = "attentive", skip_serializing_if = "std::ops::Not::not")]
    is_attentive: bool,
    #[serde(default, rename = "luck")]
    randomness: Randomness,
    #[serde(default)]
    memory: Memory,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Memory {
    #[serde(rename = "stride")]
    steering: Option<Steering>,
    /// When to think again at the latest.
    until: Tick,
    /// A digest of what it had noticed when it last thought.
    news: u32,
    goal: Option<Goal>,
    /// When it last moved or laid a bubble.
    busy_at: Tick,
    laid_at: Tick,
    /// Until when the opponents are taken to be busy with each other.
    brawl_until: Tick,
    /// When it last saw an opponent walk.
    stirred_at: Tick,
    /// When it last turned back.
    turned_at: Tick,
    given_up: Option<(Cell, Tick)>,
    /// A bush that it could not walk into, and when. There must be a bubble in it.
    bumped: Option<(Cell, Tick)>,
}

enum Action {
    Press(Option<Press>),
    /// Aimed this way, whichever way the bot was going.
    Tool(Direction),
}

impl Bot {
    /// The seed decides its random choices, so that two bots in one place do not act alike.
    pub fn new(level: Level, seat: Seat, seed: u64) -> Self {
        let randomness = Randomness::new(seed).about(seat.index() as u32);
        Self { level, seat, temperament: None, is_attentive: false, randomness, memory: Memory::default() }
    }

    /// The same bot with a character.
    pub fn with(self, temperament: Option<Temperament>) -> Self {
        Self { temperament, ..self }
    }

    /// The same bot without its slips of attention, as befits one that keeps a person's seat for them.
    pub fn attentive(self) -> Self {
        Self { is_attentive: true, ..self }
    }

    /// A `hard` bot plays to win, whatever its character.
    fn difficulty(&self, world: &World) -> Difficulty {
        if world.objective.traits().is_cooperative && self.level == Level::Normal && self.seat != RIVAL_SEAT {
            return ALLY;
        }
        let row = Difficulty::of(self.level);
        let row = self.temperament.filter(|_| self.level != Level::Hard).map_or(row, |it| it.bend(row));
        if self.is_attentive {
            Difficulty {
                overlooks: 0,
                misjudges: 0,
                forgets: 0,
                dawdles: 0,
                strays: 0,
                item_range: i32::MAX,
                ..row
            }
        } else {
            row
        }
    }

    /// The keys for the step that follows `sight`. Ask once a tick.
    pub fn keys(&mut self, sight: &Sight) -> Keys {
        let world = sight.world();
        let Some(me) = world.player(self.seat) else { return Keys::default() };
        let Keys { hold, press } = self.intent(world, me);
        Keys { hold: hold.map(|way| me.meaning_of(way, world.tick + 1)), press }
    }

    /// Its `hold` is the way to go, whatever key leads there.
    fn intent(&mut self, world: &World, me: &Player) -> Keys {
        let difficulty = self.difficulty(world);
        let sets_off = world.starts_at + self.randomness.roll(difficulty.reaction + difficulty.lapse);
        if world.tick < sets_off || world.outcome.is_some() {
            return Keys::default();
        }
        if !me.is_alive() {
            return out_of_play::haunt(world, me, self.randomness);
        }
        if me.is_trapped() {
            self.memory.steering = None;
            return Keys { hold: out_of_play::drift(world, me), press: self.struggle(world, me) };
        }
        if [Effect::Airborne, Effect::Skidding].iter().any(|&effect| me.is_under(effect, world.tick + 1))
            || errands::has_arrived(world, me)
        {
            self.memory.steering = None;
            return Keys::default();
        }

        if let Some(keys) = last_stand::keys(world, me).filter(|_| !difficulty.plays_fair()) {
            self.memory.steering = None;
            return keys;
        }
        if world.players.iter().any(|other| other.is_free() && other.walking && other.team != me.team) {
            self.memory.stirred_at = world.tick;
        }
        if are_opponents_fighting(world, me) {
            self.memory.brawl_until = world.tick + INFIGHTING;
        }
        let news = self.news(world, me);
        let is_watching = difficulty.is_cunning && world.has_remote_out(me.seat);
        if let Some(steering) = self.memory.steering
            && let Ok(hold) = steering.key(world, me)
        {
            if world.tick < self.memory.until && news == self.memory.news {
                if let Some(aim) = self.darts(world, me) {
                    return self.use_tool(aim);
                }
                let press = (is_watching && self.detonates(world, me)).then_some(Press::Bubble);
                return Keys { hold, press };
            }
            self.note_bump(world, me, steering);
        }
        self.memory.news = news;
        let press = match self.think(world, me) {
            Action::Press(press) => press,
            Action::Tool(aim) => return self.use_tool(aim),
        };
        let hold = self.memory.steering.and_then(|steering| steering.key(world, me).ok()?);
        if hold == Some(me.facing.opposite()) {
            self.memory.turned_at = world.tick;
        }
        Keys { hold, press }
    }

    /// What it does to the board is not in the plan, so the bot thinks again.
    fn use_tool(&mut self, aim: Direction) -> Keys {
        self.memory.steering = None;
        Keys { hold: Some(aim), press: Some(Press::Item) }
    }

    /// A cunning bot watches for its chance between decisions too.
    fn darts(&self, world: &World, me: &Player) -> Option<Direction> {
        let has_a_target =
            || Direction::ALL.iter().any(|&aim| world.first_bubble(me.cell().next(aim), aim).is_some());
        let is_watching = me.bag.uses(Tool::Dart) > 0 && self.difficulty(world).is_cunning && has_a_target();
        let situation = is_watching.then(|| self.situation(world, me))?;
        tools::dart(&situation, &situation.known_forecast())
    }

    fn struggle(&self, world: &World, me: &Player) -> Option<Press> {
        let Life::Trapped { until } = me.life else { return None };
        let remembers = self.randomness.about(until).roll(100) >= self.difficulty(world).forgets;
        let situation = (me.bag.needles > 0 && remembers).then(|| self.situation(world, me))?;
        pressing::uses_needle(&situation, &situation.known_forecast()).then_some(Press::Item)
    }

    fn detonates(&self, world: &World, me: &Player) -> bool {
        let situation = self.situation(world, me);
        pressing::detonates(&situation, &situation.known_forecast(), &choice::possible(&situation))
    }
}

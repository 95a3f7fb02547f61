//! One bot: what it remembers, when it thinks, and the order of its thoughts.

use crate::cells::Cells;
use crate::choice::{self, Outlook, PAUSE, Safety};
use crate::difficulty::{ALLY, Difficulty};
use crate::field::{Field, Fuse};
use crate::goal::{self, Goal, Task};
use crate::move_ranking::{self, Mood};
use crate::randomness::Randomness;
use crate::route::Routes;
use crate::sight::Sight;
use crate::situation::{Situation, is_on_my_side};
use crate::steering::Steering;
use crate::temperament::Temperament;
use crate::worst_case::{CRAMPED, SUDDEN};
use crate::{attack, hunting, last_stand, out_of_play, pressing, tools};
use bubble_rules::{
    Bubble, Cell, Direction, Effect, FUSE, Keys, LEAN, Level, Life, Objective, Owner, Player, Press, SLIDE,
    Seat, Tick, Tool, World,
};
use serde::{Deserialize, Serialize};

/// After this long at a goal with nothing coming of it, the bot tries elsewhere for as long again.
const BOREDOM: Tick = FUSE + 20;
/// After this long without laying a bubble, a wary bot takes its chances until it has.
const IMPATIENCE: Tick = 4 * FUSE;
/// For this long after turning back, only danger makes it turn back again.
const STEADINESS: Tick = 15;
/// How long opponents are taken to be busy with each other after one of them is hit.
const INFIGHTING: Tick = 450;
/// The percent of the round that a bot keeps in hand for each opponent still standing.
const CLOCK_PER_OPPONENT: i32 = 8;
/// A bubble that was overlooked is taken in at this age: in time for one step, and seldom for two.
const AT_THE_LAST_MOMENT: Tick = FUSE - 6;
/// A bot rests from digging no longer than this for each cell that it can walk to.
const REST_PER_CELL: Tick = 24;
/// The percent of the round after which it digs without rest.
const RESTS_UNTIL: i32 = 40;
/// The percent of the round at which the endgame begins.
const ENDGAME: i32 = 65;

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
        if world.objective == Objective::Monsters && self.level == Level::Normal {
            return ALLY;
        }
        let row = Difficulty::of(self.level);
        let row = self.temperament.filter(|_| self.level != Level::Hard).map_or(row, |it| it.bend(row));
        if self.is_attentive {
            Difficulty { overlooks: 0, misjudges: 0, forgets: 0, dawdles: 0, item_range: i32::MAX, ..row }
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
        if [Effect::Airborne, Effect::Skidding].iter().any(|&effect| me.is_under(effect, world.tick + 1)) {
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

    fn has_noticed(&self, world: &World, me: &Player, bubble: &Bubble) -> bool {
        let (Difficulty { reaction, lapse, overlooks, .. }, chance) =
            (self.difficulty(world), self.randomness.about(bubble.id));
        let is_overlooked = self.slips(world, bubble, 0, overlooks);
        world.age_of(bubble)
            >= if is_overlooked { AT_THE_LAST_MOMENT } else { reaction + chance.roll(lapse + 1) }
            || is_on_my_side(world, me, bubble.owner)
    }

    /// Whether it makes this kind of mistake about a bubble. In the opening there is little else to watch, and it makes fewer.
    fn slips(&self, world: &World, bubble: &Bubble, kind: u32, percent: u32) -> bool {
        let is_early = world.objective == Objective::LastStanding
            && world.tick - world.age_of(bubble) < world.starts_at + self.difficulty(world).careful_for;
        self.randomness.about(bubble.id).about(kind).roll(if is_early { 400 } else { 100 }) < percent
    }

    /// A bubble as the bot takes it to be, if it has taken it in.
    fn as_seen(&self, world: &World, me: &Player, bubble: &Bubble) -> Option<Bubble> {
        let is_misjudged = self.slips(world, bubble, 1, self.difficulty(world).misjudges)
            && !is_on_my_side(world, me, bubble.owner);
        self.has_noticed(world, me, bubble)
            .then_some(Bubble { power: if is_misjudged { 1 } else { bubble.power }, ..*bubble })
    }

    /// Changes whenever something happens that a plan may not have allowed for.
    fn news(&self, world: &World, me: &Player) -> u32 {
        let noticed = world.bubbles.iter().filter(|bubble| self.has_noticed(world, me, bubble));
        let is_kicked = |bubble: &Bubble| !bubble.blocks(bubble.cell());
        let bubbles = noticed
            .fold(0, |sum: u32, bubble| sum.wrapping_add(bubble.id * 2 + u32::from(is_kicked(bubble))));
        let is_blocked = matches!(self.memory.steering,
            Some(Steering::Walk(cell, direction)) if me.cell() == cell && !world.admits(me, cell.next(direction)));
        let bubbles = bubbles.wrapping_add(world.wisps.iter().map(|wisp| wisp.bursts_at).sum());
        let legs = world.monsters.iter().map(|monster| monster.now.until);
        let bubbles = legs.fold(bubbles, u32::wrapping_add);
        let passing = world.slides.len() + world.darts.len();
        bubbles ^ (passing as u32) << 20 ^ (me.stride() as u32) << 24 ^ u32::from(is_blocked) << 31
    }

    fn note_bump(&mut self, world: &World, me: &Player, steering: Steering) {
        if let Steering::Walk(cell, direction) = steering
            && world.tick >= self.memory.until
            && me.cell() == cell
            && world.board.hides(cell.next(direction))
        {
            self.memory.bumped = Some((cell.next(direction), world.tick));
        }
    }

    fn situation<'a>(&self, world: &'a World, me: &'a Player) -> Situation<'a> {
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
        world.objective == Objective::LastStanding
            && *urgency < RESTS_UNTIL
            && !self.is_unopposed(world)
            && self.memory.laid_at > 0
            && since_laying < difficulty.dig_rest
            && world.tick < self.memory.busy_at + BOREDOM + BOREDOM / 3
            && since_laying < FUSE + REST_PER_CELL * room()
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

    /// The press comes first, since a new bubble changes where the bot should go.
    fn think(&mut self, world: &World, me: &Player) -> Action {
        let situation = &self.situation(world, me);
        let possible = &choice::possible(situation);
        let forecast = &situation.known_forecast();
        let since_laying = world.tick.saturating_sub(self.memory.laid_at);

        let is_rested = since_laying >= situation.difficulty.cooldown || self.memory.laid_at == 0;
        if let Some(laying) =
            is_rested.then(|| pressing::laying(situation, forecast, self.memory.goal)).flatten()
        {
            let outlook = Outlook::new(situation, possible, &laying.fuses, &laying.forecast);
            let daring = if laying.squeeze == attack::CORNERED { SUDDEN } else { CRAMPED + 1 };
            if outlook.safety == Safety::Comfortable && outlook.least_risk() < daring {
                (self.memory.laid_at, self.memory.busy_at, self.memory.goal) = (world.tick, world.tick, None);
                self.set_out(situation, &outlook);
                return Action::Press(Some(laying.press));
            }
        }

        let outlook = Outlook::new(situation, possible, &situation.field.fuses, forecast);
        if let Some(aim) = tools::aim(situation, &outlook) {
            return Action::Tool(aim);
        }
        if let Some(direction) = pressing::kick(situation, &outlook) {
            self.begin(world, Steering::Shove(me.cell(), direction), situation.gait.half_pace() + 1);
            return Action::Press(None);
        }
        self.set_out(situation, &outlook);
        Action::Press(pressing::detonates(situation, forecast, possible).then_some(Press::Bubble))
    }

    fn set_out(&mut self, situation: &Situation, outlook: &Outlook) {
        let (world, here) = (situation.world, situation.me.cell());
        let memory = &mut self.memory;
        if world.tick > memory.busy_at.max(world.starts_at) + BOREDOM {
            (memory.given_up, memory.busy_at) =
                (Some((memory.goal.map_or(here, |goal| goal.0), world.tick)), world.tick);
        }
        memory.given_up = memory.given_up.filter(|&(_, tick)| world.tick < tick + BOREDOM);
        let routes = Routes::new(situation, outlook);
        let given_up = memory.given_up.map(|(cell, _)| cell);
        let goal = goal::choose(situation, outlook.forecast, &routes, memory.goal, given_up);
        let is_new = std::mem::replace(&mut memory.goal, goal) != goal;

        let mood = Mood {
            has_just_turned: world.tick < memory.turned_at + STEADINESS,
            is_restless: memory.given_up.is_some_and(|(_, tick)| tick == world.tick),
        };
        let onward = goal.map_or(Cells::NONE, |goal| routes.first_steps(goal.0));
        let choice = move_ranking::choose(situation, outlook, onward, mood);
        let is_there = goal.is_some_and(|goal| goal.0 == here);
        let (steering, ticks) = match (choice.direction, goal) {
            (Some(direction), _) => {
                self.memory.busy_at = world.tick;
                (Steering::Walk(here, direction), choice.leaves)
            }
            (None, Some(Goal(_, Task::Push(direction)))) if is_there => {
                (Steering::Shove(here, direction), LEAN + SLIDE)
            }
            (None, Some(Goal(_, Task::Ambush | Task::Snipe))) if is_there => (Steering::Stay(here), 1),
            (None, _) => (Steering::Stay(here), if is_there && is_new { 1 } else { PAUSE }),
        };
        self.begin(world, steering, if outlook.safety == Safety::Comfortable { ticks } else { 1 });
    }

    fn begin(&mut self, world: &World, steering: Steering, ticks: Tick) {
        (self.memory.steering, self.memory.until) = (Some(steering), world.tick + ticks);
    }
}

/// Whether one opponent's water has just hit another.
fn are_opponents_fighting(world: &World, me: &Player) -> bool {
    world.water.iter().filter(|splash| !is_on_my_side(world, me, splash.owner)).any(|splash| {
        let is_hit =
            |other: &Player| other.is_alive() && other.team != me.team && splash.covers(other.cell());
        world.players.iter().any(is_hit)
    })
}

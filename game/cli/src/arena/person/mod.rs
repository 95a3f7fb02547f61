//! Models of a person, to measure the game by. They see late, attend to what is near, mistime their turns and make
//! mistakes. They share nothing with the bots but the `Sight`, so that tuning a bot does not move the yardstick.
//! They know survival and the stages, and of the tools only the needle.

mod monsters;
mod picture;
mod route;
mod skill;
mod wish;

use bubble_bots::Sight;
use bubble_rules::{
    Bubble, CELL, Cell, Dice, Direction, Keys, Player, Press, Seat, TICKS_PER_SECOND, Tick, World,
};
use picture::Picture;
use skill::Skill;
use std::collections::{BTreeMap, VecDeque};
use wish::{Mind, Wish};

pub use skill::Model;

/// Someone who is waiting looks again this often.
const GLANCE: Tick = 3;
/// How long someone's eyes stay off the monsters, when they stray.
const LAPSE: Tick = 20;

pub struct Person {
    pub seat: Seat,
    skill: Skill,
    dice: Dice,
    /// The last few sights, oldest first.
    past: VecDeque<World>,
    /// By id, the age at which they take in each bubble that has been near.
    noticing: BTreeMap<u32, Tick>,
    known_bubbles: usize,
    step: Option<Step>,
    looks_at: Tick,
    looks_away_until: Tick,
    laid_at: Tick,
    /// They will lay their next bubble without looking for the way out.
    is_rash: bool,
}

#[derive(Clone, Copy)]
struct Step {
    way: Direction,
    to: Cell,
    /// They let go this many units before the middle of that cell, or after it if it is negative.
    early: i32,
    until: Tick,
}

impl Person {
    pub fn new(model: Model, seat: Seat, seed: u64) -> Self {
        let (past, noticing, known_bubbles, step, looks_at, looks_away_until, laid_at, is_rash) =
            Default::default();
        let (skill, dice) = (model.skill(), Dice::from_number(seed));
        Self {
            seat,
            skill,
            dice,
            past,
            noticing,
            known_bubbles,
            step,
            looks_at,
            looks_away_until,
            laid_at,
            is_rash,
        }
    }

    /// The keys for the step that follows `sight`. Ask once a tick.
    pub fn keys(&mut self, sight: &Sight) -> Keys {
        let world = sight.world();
        let mut past = std::mem::take(&mut self.past);
        past.drain(..past.len().saturating_sub(self.skill.reaction as usize));
        let seen = self.glimpse(world, past.back());
        past.push_back(seen);
        let keys = match (world.player(self.seat), past[0].player(self.seat)) {
            (Some(me), Some(was)) if me.is_trapped() => {
                Keys { hold: None, press: was.is_trapped().then_some(Press::Item) }
            }
            (Some(me), Some(was)) if me.is_free() && past[0].tick >= world.starts_at => {
                let Keys { hold, press } = self.play(world, &past[0], me);
                // A curse that turns the keys round is noticed late too.
                Keys { hold: hold.map(|way| was.meaning_of(way, past[0].tick)), press }
            }
            _ => Keys::default(),
        };
        self.past = past;
        keys
    }

    fn play(&mut self, world: &World, late: &World, me: &Player) -> Keys {
        let bubbles = self.bubbles_in_mind(world, late, me);
        let is_news = std::mem::replace(&mut self.known_bubbles, bubbles.len()) < bubbles.len();
        self.step.take_if(|step| {
            world.tick >= step.until
                || me.at.ahead(step.way, step.to.centre()) <= me.stride() / 2 + step.early
        });
        if !is_news && (self.step.is_some() || world.tick < self.looks_at) {
            return Keys { hold: self.step.map(|step| step.way), press: None };
        }
        let picture = Picture::new(late, me, world.tick, self.skill, bubbles);
        let is_rested = self.laid_at == 0 || world.tick >= self.laid_at + self.skill.rest;
        let (way, press) = match Mind::new(world, &picture, is_rested, self.is_rash).wish() {
            Wish::Lay => {
                (self.laid_at, self.is_rash) = (world.tick, self.dice.percent(self.skill.rashness));
                (None, Some(Press::Bubble))
            }
            Wish::Go(way) if way.is_some() && self.dice.percent(self.skill.wrong_turns) => {
                (self.dice.pick(&Direction::ALL), None)
            }
            Wish::Go(way) => (way, None),
        };
        let mistiming = self.skill.mistiming as i32;
        let early = (self.dice.roll(2 * mistiming as usize + 1) as i32 - mistiming) * me.stride();
        // Whoever is not getting on tries something else.
        let until = world.tick + (CELL / me.stride().max(1)) as Tick + GLANCE;
        self.step = way.map(|way| Step { way, to: me.cell().next(way), early, until });
        self.looks_at = world.tick + if way.is_none() && press.is_none() { GLANCE } else { 0 };
        Keys { hold: way, press }
    }

    /// Their own at once, and others' when they have been near for long enough.
    fn bubbles_in_mind(&mut self, world: &World, late: &World, me: &Player) -> Vec<Bubble> {
        for bubble in late.bubbles.iter().filter(|bubble| self.skill.attends_to(me, bubble.cell())) {
            let overlooked = || if self.dice.percent(self.skill.overlooks) { TICKS_PER_SECOND } else { 0 };
            self.noticing.entry(bubble.id).or_insert_with(overlooked);
        }
        let is_noticed = |bubble: &&Bubble| {
            bubble.owner == me.seat
                || self.noticing.get(&bubble.id).is_some_and(|&age| late.age_of(bubble) >= age)
        };
        let just_laid = world
            .bubbles
            .iter()
            .filter(|it| it.owner == me.seat && late.bubbles.iter().all(|old| old.id != it.id));
        late.bubbles.iter().filter(is_noticed).chain(just_laid).copied().collect()
    }

    /// The board as they take it in. While they look away from the monsters, those stay as they last saw them.
    fn glimpse(&mut self, world: &World, last: Option<&World>) -> World {
        let mut seen = world.clone();
        let Some(last) = last.filter(|_| !world.monsters.is_empty()) else { return seen };
        if world.tick.is_multiple_of(TICKS_PER_SECOND) && self.dice.percent(self.skill.overlooks) {
            self.looks_away_until = world.tick + LAPSE;
        }
        if world.tick < self.looks_away_until {
            (seen.monsters, seen.strikes) = (last.monsters.clone(), last.strikes.clone());
        }
        seen
    }
}

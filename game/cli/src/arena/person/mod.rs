//! Models of a person, to measure the game by. They see late, attend to what is near, mistime their turns and make
//! mistakes. They share nothing with the bots but the `Sight`, so that tuning a bot does not move the yardstick.
//! They know survival alone, and of the tools only the needle.

mod picture;
mod skill;

use bubble_bots::Sight;
use bubble_rules::{
    Bubble, CELL, Cell, Dice, Direction, FUSE, Gift, HEIGHT, Item, Keys, Player, Press, Seat,
    TICKS_PER_SECOND, Tick, WIDTH, World,
};
use picture::{Picture, Reach};
use skill::Skill;
use std::collections::{BTreeMap, VecDeque};

pub use skill::Model;

/// Someone who is waiting looks again this often.
const GLANCE: Tick = 3;
/// A way out that is longer than this does not look like one.
const LONGEST_ESCAPE: u32 = 5;
const LONGEST_ERRAND: u32 = 9;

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

enum Wish {
    Go(Option<Direction>),
    Lay,
}

impl Person {
    pub fn new(model: Model, seat: Seat, seed: u64) -> Self {
        let (past, noticing, known_bubbles, step, looks_at, laid_at, is_rash) = Default::default();
        let (skill, dice) = (model.skill(), Dice::from_number(seed));
        Self { seat, skill, dice, past, noticing, known_bubbles, step, looks_at, laid_at, is_rash }
    }

    /// The keys for the step that follows `sight`. Ask once a tick.
    pub fn keys(&mut self, sight: &Sight) -> Keys {
        let world = sight.world();
        let mut past = std::mem::take(&mut self.past);
        past.drain(..past.len().saturating_sub(self.skill.reaction as usize));
        past.push_back(world.clone());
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
        let (way, press) = match self.wish(world, &picture) {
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

    /// In the order in which people care: getting clear, a pop, a bubble at someone, an item, and then boxes.
    fn wish(&mut self, world: &World, picture: &Picture) -> Wish {
        let (Picture { me, world: late, .. }, here) = (picture, picture.me.cell());
        let others = || late.players.iter().filter(|other| other.is_alive() && other.seat != me.seat);
        let opponents: Vec<_> =
            others().filter(|it| it.is_free() && it.team != me.team).map(Player::cell).collect();
        let is_aimed = |cell: Cell| {
            let cross = picture.cross(cell, me.stats.power);
            opponents
                .iter()
                .any(|&other| picture.is_near(other) && (cross.covers(other) || other.distance(cell) <= 2))
        };
        let breaks = |cell: Cell| {
            let is_target = |hit: Cell| late.board.blocks.get(hit).is_breakable() && picture.is_safe(hit);
            picture.cross(cell, me.stats.power).cells().any(is_target)
        };
        let escapes = |picture: &Picture| {
            picture
                .shelter()
                .is_some_and(|reach| reach.steps <= LONGEST_ESCAPE && !picture.is_cramped(reach.cell))
        };
        let with_bubble = |cell| {
            picture.with(Bubble::new(
                world.bubble_id(me.seat),
                me.seat,
                cell,
                me.stats.power,
                Some(world.tick + FUSE),
            ))
        };
        let is_clear = self.skill.times_fuses
            || Direction::ALL
                .iter()
                .all(|&way| picture.is_safe(here.next(way)) || !late.board.is_open(here.next(way)));
        let is_ready = is_clear
            && world.can_lay(me)
            && (self.laid_at == 0 || world.tick >= self.laid_at + self.skill.rest);
        let may_lay = || is_ready && (escapes(&with_bubble(here)) || self.is_rash);
        let dares = || self.skill.times_fuses && is_aimed(here) && may_lay();

        if !picture.is_safe(here) && !dares() {
            let anywhere = || picture.reachable().last().and_then(|reach| reach.way);
            return Wish::Go(picture.shelter().map_or_else(anywhere, |reach| reach.way));
        }
        let mut places = picture.reachable();
        places.retain(|reach| picture.is_safe(reach.cell));
        let has_room = |cell| !picture.is_cramped(cell);
        let nearest = |most: u32, is_wanted: &dyn Fn(Cell) -> bool| -> Option<Reach> {
            places.iter().take_while(|reach| reach.steps <= most).find(|reach| is_wanted(reach.cell)).copied()
        };
        let is_trapped =
            |cell| picture.is_near(cell) && others().any(|other| other.is_trapped() && other.cell() == cell);
        let is_prize =
            |cell| picture.is_near(cell) && late.item_at(cell).is_some_and(|item| is_wanted(me, item));
        if let Some(reach) = nearest(LONGEST_ERRAND, &|cell| cell != here && is_trapped(cell)) {
            return Wish::Go(reach.way);
        }
        if is_aimed(here) && may_lay() {
            return Wish::Lay;
        }
        if let Some(reach) = nearest(LONGEST_ERRAND, &|cell| cell != here && is_prize(cell)) {
            return Wish::Go(reach.way);
        }
        let middle = Cell(WIDTH / 2, HEIGHT / 2);
        let is_further_in = |cell: Cell| {
            late.is_tide_in() && here.distance(middle) > 4 && cell.distance(middle) < here.distance(middle)
        };
        if let Some(reach) = nearest(LONGEST_ERRAND, &is_further_in) {
            return Wish::Go(reach.way);
        }
        if breaks(here) && may_lay() {
            return Wish::Lay;
        }
        let goes_on = |cell| cell != here || !is_ready;
        let goal = (nearest(self.skill.pursuit, &|cell| {
            is_ready && cell != here && is_aimed(cell) && has_room(cell)
        }))
        .or_else(|| nearest(LONGEST_ERRAND, &|cell| goes_on(cell) && breaks(cell) && has_room(cell)))
        .or_else(|| {
            let distance =
                |reach: &Reach| opponents.iter().map(|other| other.distance(reach.cell).max(2)).min();
            places.iter().min_by_key(|reach| (!has_room(reach.cell), distance(reach))).copied()
        });
        Wish::Go(goal.and_then(|reach| reach.way))
    }
}

/// Anyone soon learns to leave the imp alone.
fn is_wanted(me: &Player, item: Item) -> bool {
    me.can_take(item) && !matches!(item.row().gift, Gift::Curse(_))
}

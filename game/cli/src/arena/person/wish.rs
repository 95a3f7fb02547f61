//! What a person wants to do next, given their picture of the board.

use super::monsters;
use super::picture::{Picture, Reach};
use super::route::Route;
use bubble_rules::{
    Act, Bubble, Cell, Direction, Errand, FUSE, Gift, HEIGHT, Item, Monster, Player, TICKS_PER_SECOND, Tick,
    WIDTH, Want, World,
};

/// A way out that is longer than this does not look like one.
const LONGEST_ESCAPE: u32 = 5;
const LONGEST_ERRAND: u32 = 9;
/// However strong their water, people lay this near to a monster.
const RANGE: u8 = 3;
/// They go out to meet a monster that is so near to what they defend, and otherwise stray no further than `POST`.
const WATCH: i32 = 8;
const POST: i32 = 4;
/// A monster so near to what they defend, or to them on their way somewhere, is the one that they fight.
const PRESSING: i32 = 3;
/// On a stage that does not hurry them, they dig for items for this long at most.
const EQUIPPING: Tick = 40 * TICKS_PER_SECOND;

pub enum Wish {
    Go(Option<Direction>),
    Lay,
}

/// One moment's choice.
pub struct Mind<'a> {
    world: &'a World,
    picture: &'a Picture<'a>,
    opponents: Vec<Cell>,
    wants: Vec<Want>,
    /// The sea is coming, or a monster is upon what they defend. They go out of their way for nothing else.
    is_pressed: bool,
    /// Where water may catch a monster.
    quarry: Vec<Cell>,
    /// The safe cells that they can get to, nearest first.
    places: Vec<Reach>,
    /// They have a bubble in hand, and the calm to lay it.
    is_ready: bool,
    is_rash: bool,
}

impl<'a> Mind<'a> {
    pub fn new(world: &'a World, picture: &'a Picture<'a>, is_rested: bool, is_rash: bool) -> Self {
        let (&Picture { me, world: late, skill, .. }, here) = (picture, picture.me.cell());
        let opponents = late.players.iter().filter(|it| it.is_free() && it.team != me.team);
        let wants = late.wanted(me.seat);
        let near = |cell: Cell| late.monsters.iter().filter(move |it| it.now.to.distance(cell) <= PRESSING);
        let intruders: Vec<_> = late.ward().into_iter().flat_map(near).collect();
        let is_pressed = !intruders.is_empty() || late.goal.flood.is_some();
        let prey = match wants.first() {
            _ if !intruders.is_empty() => intruders,
            Some(Want { errand: Errand::Reach, .. }) => near(here).collect(),
            _ => picture.monsters().collect(),
        };
        let quarry = prey.into_iter().flat_map(|it| monsters::targets(late, it, skill.times_fuses));
        let is_clear = |way| picture.is_dry(here.next(way)) || !late.board.is_open(here.next(way));
        let is_calm = skill.times_fuses || Direction::ALL.into_iter().all(is_clear);
        Self {
            world,
            picture,
            opponents: opponents.map(Player::cell).collect(),
            wants,
            is_pressed,
            quarry: quarry.collect(),
            places: picture.reachable().into_iter().filter(|reach| picture.is_safe(reach.cell)).collect(),
            is_ready: is_calm && is_rested && world.can_lay(me),
            is_rash,
        }
    }

    /// In the order in which people care: getting clear, a pop, a bubble at someone, an item, the goal, and then boxes.
    pub fn wish(&self) -> Wish {
        let (picture, here) = (self.picture, self.picture.me.cell());
        let Picture { me, world: late, skill, .. } = picture;
        let attack = || (self.is_aimed(here) && self.may_lay()).then_some(Wish::Lay);
        if !picture.is_safe(here) {
            let anywhere = || picture.reachable().last().and_then(|reach| reach.way);
            let flight = || Wish::Go(picture.shelter().map_or_else(anywhere, |reach| reach.way));
            // Anyone drops a bubble before a monster that is coming, but only the practised do with water on its way.
            return (skill.times_fuses || picture.is_dry(here)).then(attack).flatten().unwrap_or_else(flight);
        }
        let is_busy = self.is_busy();
        // A tool is for later, and so not worth a step to someone who is busy.
        let is_worth_it =
            |item: Item| is_wanted(me, item) && !(is_busy && matches!(item.row().gift, Gift::Tool(..)));
        let is_prize = |cell| picture.is_near(cell) && late.item_at(cell).is_some_and(is_worth_it);
        let (for_a_pop, detour) = match (self.is_pressed, is_busy) {
            (true, _) => (PRESSING as u32, 1),
            (false, true) => (LONGEST_ERRAND, skill.pursuit),
            (false, false) => (LONGEST_ERRAND, LONGEST_ERRAND),
        };
        let middle = Cell(WIDTH / 2, HEIGHT / 2);
        let is_further_in = |cell: Cell| {
            late.is_tide_in() && here.distance(middle) > 4 && cell.distance(middle) < here.distance(middle)
        };
        (self.go(for_a_pop, |cell| cell != here && self.has_the_trapped(cell)))
            .or_else(attack)
            .or_else(|| self.go(detour, |cell| cell != here && is_prize(cell)))
            .or_else(|| self.go(LONGEST_ERRAND, is_further_in))
            .or_else(|| self.errand())
            .unwrap_or_else(|| self.roam())
    }

    /// Whether the stage has their mind. While they are weak, and nothing hurries them, the boxes about come first.
    fn is_busy(&self) -> bool {
        let Picture { me, world: late, .. } = self.picture;
        let is_weak = me.stats.power < RANGE && late.played() < EQUIPPING;
        let digs = || is_weak && self.go(LONGEST_ERRAND, |cell| self.breaks(cell)).is_some();
        !self.wants.is_empty() || !late.monsters.is_empty() && !digs()
    }

    /// What the stage asks of them.
    fn errand(&self) -> Option<Wish> {
        let (monsters, here) = (&self.picture.world.monsters, self.picture.me.cell());
        match self.wants.first() {
            None => self.is_busy().then(|| self.hunt(monsters)).flatten(),
            Some(&Want { cell: ward, errand: Errand::Defend }) => {
                let distance = |monster: &&Monster| monster.now.to.distance(ward);
                let nearest = monsters.iter().min_by_key(distance).filter(|it| distance(it) <= WATCH);
                let back = || (here.distance(ward) > POST).then(|| self.follow(&[ward])).flatten();
                nearest.and_then(|&monster| self.hunt(&[monster])).or_else(back)
            }
            Some(_) => self.follow(&Vec::from_iter(self.wants.iter().map(|want| want.cell))),
        }
    }

    fn hunt(&self, prey: &[Monster]) -> Option<Wish> {
        let Picture { world: late, skill, .. } = self.picture;
        let cells = prey.iter().flat_map(|monster| match monster.now.act {
            Act::Trapped => vec![monster.now.to],
            _ => monsters::targets(late, monster, skill.times_fuses),
        });
        if !self.is_ready {
            return Some(Wish::Go(None));
        }
        self.pursue().or_else(|| self.follow(&cells.collect::<Vec<_>>()))
    }

    /// Toward the nearest of `cells`, breaking what is in the way.
    fn follow(&self, cells: &[Cell]) -> Option<Wish> {
        let (board, here) = (&self.picture.world.board, self.picture.me.cell());
        let route = Route::to(board, cells);
        let worth = |reach: &Reach| Some((2 * route.left(reach.cell)? + reach.steps, reach.way));
        if let (_, Some(way)) = self.places.iter().filter_map(worth).min_by_key(|&(cost, _)| cost)? {
            return Some(Wish::Go(Some(way)));
        }
        let way = route.way_on(board, here);
        let is_blocked =
            |&way: &Direction| !board.is_open(here.next(way)) && self.picture.is_dry(here.next(way));
        if way.as_ref().is_some_and(is_blocked) && self.may_lay() {
            return Some(Wish::Lay);
        }
        let leads_out =
            |&way: &Direction| board.exit(here.next(way)).is_some_and(|it| self.picture.is_safe(it));
        Some(Wish::Go(way.filter(leads_out)))
    }

    /// With nothing pressing: boxes, a fight nearby, or else toward an opponent.
    fn roam(&self) -> Wish {
        let here = self.picture.me.cell();
        if self.breaks(here) && self.may_lay() {
            return Wish::Lay;
        }
        let has_room = |cell| !self.picture.is_cramped(cell);
        let is_a_site = |cell| (cell != here || !self.is_ready) && self.breaks(cell) && has_room(cell);
        self.pursue().or_else(|| self.go(LONGEST_ERRAND, is_a_site)).unwrap_or_else(|| {
            let distance = |cell| self.opponents.iter().map(|other| other.distance(cell).max(2)).min();
            let best = self.places.iter().min_by_key(|reach| (!has_room(reach.cell), distance(reach.cell)));
            Wish::Go(best.and_then(|reach| reach.way))
        })
    }

    /// To a cell nearby from which a bubble is well aimed.
    fn pursue(&self) -> Option<Wish> {
        let Picture { me, skill, .. } = self.picture;
        self.go(skill.pursuit, |cell| {
            self.is_ready && cell != me.cell() && self.is_aimed(cell) && !self.picture.is_cramped(cell)
        })
    }

    /// To the nearest wanted place, if it is at `most` so many steps away.
    fn go(&self, most: u32, is_wanted: impl Fn(Cell) -> bool) -> Option<Wish> {
        let mut near = self.places.iter().take_while(|reach| reach.steps <= most);
        near.find(|reach| is_wanted(reach.cell)).map(|reach| Wish::Go(reach.way))
    }

    fn has_the_trapped(&self, cell: Cell) -> bool {
        let Picture { me, world: late, .. } = self.picture;
        let is_there = |other: &Player| other.seat != me.seat && other.is_trapped() && other.cell() == cell;
        let mut caught = late.monsters.iter().filter(|monster| monster.now.act == Act::Trapped);
        self.picture.is_near(cell) && late.players.iter().any(is_there)
            || caught.any(|monster| monster.body_in(monster.now.to).any(|part| part == cell))
    }

    fn is_aimed(&self, cell: Cell) -> bool {
        let cross = self.picture.cross(cell, self.picture.me.stats.power);
        let is_threatened =
            |&other: &Cell| self.picture.is_near(other) && (cross.covers(other) || other.distance(cell) <= 2);
        let is_in_range = |&target: &Cell| cross.covers(target) && target.distance(cell) <= RANGE.into();
        self.opponents.iter().any(is_threatened) || self.quarry.iter().any(is_in_range)
    }

    fn breaks(&self, cell: Cell) -> bool {
        let Picture { me, world: late, .. } = self.picture;
        let is_target = |hit: Cell| late.board.blocks.get(hit).is_breakable() && self.picture.is_dry(hit);
        self.picture.cross(cell, me.stats.power).cells().any(is_target)
    }

    /// Where they stand.
    fn may_lay(&self) -> bool {
        let (world, me) = (self.world, self.picture.me);
        let escapes = || {
            let (id, bursts_at) = (world.bubble_id(me.seat), Some(world.tick + FUSE));
            let then = self.picture.with(Bubble::new(id, me.seat, me.cell(), me.stats.power, bursts_at));
            then.shelter().is_some_and(|reach| reach.steps <= LONGEST_ESCAPE && !then.is_cramped(reach.cell))
        };
        self.is_ready && (self.is_rash || !world.board.ground.get(me.cell()).row().pricks && escapes())
    }
}

/// Anyone soon learns to leave the imp alone.
fn is_wanted(me: &Player, item: Item) -> bool {
    me.can_take(item) && !matches!(item.row().gift, Gift::Curse(_))
}

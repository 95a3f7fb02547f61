//! Where to go next: of all that the bot can safely reach, what is worth most for the time it takes.

use crate::cells::Cells;
use crate::destination::Destination;
use crate::forecast::Forecast;
use crate::route::Routes;
use crate::situation::Situation;
use crate::{attack, hunting, item_worth, teamwork};
use bubble_rules::{Cell, Direction, FUSE, HEIGHT, Life, Tick, WIDTH};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    /// Get out of harm's way, or stroll.
    Rest,
    Collect,
    /// Pop a trapped opponent, or free a trapped friend.
    Touch,
    /// Lay a bubble for the boxes, crates or bushes that it clears.
    Break,
    Push(Direction),
    /// Get an opponent in line.
    Chase,
    /// Lay a bubble that cuts off an opponent's ways out.
    Ambush,
    /// Wait in the path of coming water, and lay a bubble just before it arrives.
    Snipe,
    /// Go where the mode wants it.
    #[serde(rename = "post")]
    Destination,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Goal(pub Cell, pub Task);

/// Ticks added to every journey, so that the nearest trifle does not always win.
const PATIENCE: i32 = 24;
/// What the goal already chosen gains, in percent. Without it, two equal goals make a bot dither.
const LOYALTY: i32 = 50;

// What tasks are worth, where breaking one box is worth about 100.
const RESCUE: i32 = 4000;
const POP: i32 = 1200;
const SNIPE: i32 = 600;
const PER_SQUEEZE: i32 = 5;
/// Waiting by a box that bars the way is worth this many times less than breaking it.
const WAITING: i32 = 8;
/// A destination that is more steps away than this is dug to.
const DETOUR: u32 = 26;

struct Search<'a> {
    situation: &'a Situation<'a>,
    forecast: &'a Forecast,
    routes: &'a Routes,
    current: Option<Goal>,
    given_up: Option<Cell>,
    best: Option<(i32, Goal)>,
}

pub fn choose(
    situation: &Situation,
    forecast: &Forecast,
    routes: &Routes,
    current: Option<Goal>,
    given_up: Option<Cell>,
) -> Option<Goal> {
    let mut search = Search { situation, forecast, routes, current, given_up, best: None };
    let must_flee = !situation.difficulty.is_cunning && forecast.threatened.has(situation.me.cell());
    let destination = Destination::of(situation);
    if !must_flee && situation.me.is_laden() {
        search.offer_destination(destination);
        search.push();
    } else if !must_flee {
        search.touch();
        let blocked = search.offer_destination(destination);
        search.collect();
        search.meet_supplies();
        let Situation { world, me, difficulty, .. } = situation;
        if situation.spare_bubbles(me) > 0 && !world.has_remote_out(me.seat) {
            search.ambush();
            if situation.urgency >= difficulty.snipes_from {
                search.snipe();
            }
        }
        search.chase();
        search.demolish(blocked);
        search.push();
    }
    if search.best.is_none() {
        search.rest();
    }
    search.best.map(|(_, goal)| goal)
}

impl Search<'_> {
    /// Offers each of `cells` that can be reached. `worth` gets the cell and the time of arrival, and
    /// is not asked once even `most` would be too little that far away.
    fn offer(&mut self, task: Task, cells: Cells, most: i32, worth: impl Fn(Cell, Tick) -> i32) {
        if cells.is_empty() {
            return;
        }
        // A taste for some cells over others, which changes now and then, makes each opening different.
        let taste = self.situation.randomness.about(self.situation.world.tick / 256);
        let Situation { opponents, field, difficulty, .. } = self.situation;
        let others = opponents.iter().filter(|_| difficulty.is_shy);
        let feared = others.fold(Cells::NONE, |cells, other| cells | other.near.grown(field.board, 1));
        for (steps, ring) in self.routes.rings() {
            let arrival = self.routes.arrival(steps);
            for cell in (ring & cells).iter() {
                let goal = Goal(cell, task);
                let loyalty = if self.current == Some(goal) { LOYALTY } else { 0 };
                let is_feared = task != Task::Touch && feared.has(cell);
                let liking = if is_feared { 25 } else { 100 } + taste.at(cell).roll(45) as i32 + loyalty;
                let score = |worth: i32| worth * liking * 16 / (arrival as i32 + PATIENCE);
                let to_beat = self.best.map_or(0, |(score, _)| score);
                if score(most) > to_beat && self.given_up != Some(cell) {
                    let score = score(worth(cell, arrival));
                    if score > to_beat {
                        self.best = Some((score, goal));
                    }
                }
            }
        }
    }

    /// Where the bot may stand for as long as it likes.
    fn calm(&self) -> Cells {
        self.situation.field.board - self.forecast.threatened - self.situation.mined
    }

    fn touch(&mut self) {
        let Situation { world, me, difficulty, .. } = self.situation;
        for other in &world.players {
            let is_friend = other.team == me.team;
            if let Life::Trapped { until } = other.life
                && (is_friend || world.tick + world.rules.trapped() >= until + difficulty.mercy)
            {
                let worth = if is_friend { RESCUE } else { POP };
                let in_time = |_, arrival| if world.tick + arrival < until { worth } else { 0 };
                self.offer(Task::Touch, Cells::of(other.cell()), worth, in_time);
            }
        }
        for (cells, until) in hunting::trapped(world) {
            self.offer(
                Task::Touch,
                cells,
                RESCUE,
                |_, arrival| {
                    if world.tick + arrival < until { 2 * POP } else { 0 }
                },
            );
        }
    }

    /// Gives the destination back if boxes are in the way.
    fn offer_destination(&mut self, destination: Option<Destination>) -> Option<Destination> {
        let (Destination { cells, worth, obstacle }, situation) = (destination?, self.situation);
        let Situation { me, field, .. } = situation;
        // A place to wait in has to be calm, and a cell to touch does not.
        let cells = if cells.count() > 1 { cells & self.calm() } else { cells };
        let worth = if obstacle.is_some() { worth / WAITING } else { worth };
        self.offer(Task::Destination, cells, worth, |_, _| worth);
        let here = Cells::of(me.cell());
        destination
            .filter(|destination| obstacle.is_some() || !here.reaches(destination.cells, field.floor, DETOUR))
    }

    fn collect(&mut self) {
        let (situation, forecast) = (self.situation, self.forecast);
        let greed = situation.difficulty.greed;
        let is_mine = |&cell: &Cell| {
            situation.opponent_distance(cell).is_none_or(|steps| steps > cell.distance(situation.me.cell()))
        };
        let wanted = item_worth::wanted(situation);
        let is_for_me = |cell: &Cell| {
            cell.distance(situation.me.cell()) <= situation.difficulty.item_range
                && (!situation.is_opening() || is_mine(cell))
        };
        let wanted = wanted.iter().filter(is_for_me).collect();
        self.offer(Task::Collect, wanted, greed * item_worth::MOST, |cell, arrival| {
            let burns_first = forecast.wet_at(cell, 1).is_some_and(|time| time < arrival);
            let item = situation.world.item_at(cell).filter(|_| !burns_first);
            item.map_or(0, |item| greed * item_worth::worth(situation, item))
        });
    }

    fn meet_supplies(&mut self) {
        let Situation { world, difficulty, .. } = self.situation;
        for supply in world.supplies.iter().filter(|_| difficulty.is_cunning) {
            let worth = difficulty.greed * item_worth::worth(self.situation, supply.item);
            let lands = supply.lands_at.saturating_sub(world.tick);
            let with_the_wait = |_, arrival: Tick| {
                worth * (arrival as i32 + PATIENCE) / (arrival.max(lands) as i32 + PATIENCE)
            };
            self.offer(Task::Collect, Cells::of(supply.cell), worth, with_the_wait);
        }
    }

    fn ambush(&mut self) {
        let (situation, forecast) = (self.situation, self.forecast);
        let Situation { me, difficulty, field, .. } = situation;
        let nearby =
            Cells::of(me.cell()).grown(field.floor, difficulty.ambush_steps as u32) & field.bubble_cells();
        let hunted =
            situation.worth_chasing().fold(Cells::NONE, |near, other| near | other.near) & field.floor;
        let friends = teamwork::elbow_room(situation);
        let is_aimed = |cross: Cells| cross.meets(hunted) && !cross.meets(friends);
        let spots = nearby.iter().filter(|&cell| is_aimed(situation.my_cross(cell))).collect();
        let least = situation.least_squeeze();
        self.offer(Task::Ambush, spots, attack::CORNERED * PER_SQUEEZE, |cell, arrival| {
            let squeeze = attack::ambush(situation, forecast, cell, arrival);
            if squeeze >= least { squeeze * PER_SQUEEZE } else { 0 }
        });
    }

    fn snipe(&mut self) {
        let (situation, forecast) = (self.situation, self.forecast);
        let field = &situation.field;
        let in_line = situation
            .worth_chasing()
            .fold(Cells::NONE, |cells, other| cells | situation.my_cross(other.bound_for));
        let getaway = attack::getaway(situation);
        let spots =
            (in_line & forecast.threatened & field.bubble_cells()) - forecast.at(1).bubbles - situation.mined;
        self.offer(Task::Snipe, spots, SNIPE, |cell, arrival| match forecast.wet_at(cell, arrival) {
            Some(time)
                if time + 1 >= arrival + getaway && attack::surprises(situation, forecast, cell, time) =>
            {
                // Waiting costs half as much as walking.
                let (walk, wait) = (arrival as i32 + PATIENCE, time.saturating_sub(getaway + arrival) as i32);
                SNIPE * walk / (walk + wait / 2)
            }
            _ => 0,
        });
    }

    fn chase(&mut self) {
        let situation = self.situation;
        let Situation { me, field, urgency, difficulty, .. } = situation;
        let worth = (30 + urgency * (12 + urgency) / 12) * difficulty.hunger / 100;
        let range = me.stats.power.min(if difficulty.is_cunning { 4 } else { 2 });
        let (calm, friends) = (self.calm(), teamwork::elbow_room(situation));
        let serves = |cell| !situation.my_cross(cell).meets(friends) && has_shelter(situation, calm, cell);

        for other in situation.worth_chasing() {
            let cell = other.player.cell();
            let in_line = Cells::cross(cell, field.channels, range) - Cells::of(cell);
            let sheltered = |cell, _| if serves(cell) { worth } else { 0 };
            self.offer(Task::Chase, in_line & field.bubble_cells() & (calm - field.belts), worth, sheltered);
        }
    }

    fn demolish(&mut self, destination: Option<Destination>) {
        let situation = self.situation;
        let Situation { me, field, urgency, .. } = situation;
        let targets = targets(situation, self.forecast);
        if targets.is_empty() || situation.is_resting {
            return;
        }
        let hits = Direction::ALL.map(|direction| targets.rays(direction, field.channels, me.stats.power));
        let spots = (hits[0] | hits[1] | hits[2] | hits[3]) & field.bubble_cells();
        let (calm, wanted) = (self.calm(), item_worth::wanted(situation));
        let friends = teamwork::elbow_room(situation);
        let most = 340 + 2 * urgency + destination.map_or(0, |destination| destination.worth);
        self.offer(Task::Break, spots & calm, most, |cell, _| {
            let cross = situation.my_cross(cell);
            if cross.meets(friends) || !has_shelter(situation, calm, cell) {
                return 0;
            }
            let boxes = hits.iter().filter(|hits| hits.has(cell)).count() as i32;
            // A person breaks the box in front of them, and does not look for the spot that breaks three.
            let boxes = if situation.is_opening() { 1 } else { boxes };
            // As the clock runs down, it digs toward the opponents.
            let nearness = situation.opponent_distance(cell).map_or(0, |steps| (20 - steps).max(0));
            let worth = 20 + 80 * boxes + nearness * nearness * urgency / 200;
            let worth =
                worth + destination.map_or(0, |destination| destination.worth_of_digging(cell, cross));
            let is_aside = destination.and_then(|it| it.obstacle).is_some_and(|it| !cross.has(it));
            // A belt would carry the bubble past its boxes.
            if field.belts.has(cell) || cross.meets(wanted) || is_aside { worth / 4 } else { worth }
        });
    }

    fn push(&mut self) {
        let situation = self.situation;
        let Situation { world, me, field, difficulty, .. } = situation;
        if me.flies() || field.breakable.is_empty() || (!difficulty.is_cunning && self.best.is_some()) {
            return;
        }
        let open = situation.gait.open(self.forecast, 1);
        let region = Cells::of(me.cell()).grown(open, 12);
        let mut vacant = open - field.items - field.bases - field.portals.cells();
        for other in world.players.iter().filter(|other| other.is_alive() && other.seat != me.seat) {
            vacant = vacant - other.corners().into_iter().collect();
        }
        let (calm, wanted) = (self.calm(), item_worth::wanted(situation));
        for direction in Direction::ALL {
            let back = direction.opposite();
            let spots = (vacant.shifted(back) & field.breakable & calm).shifted(back) & (calm - field.belts);
            self.offer(Task::Push(direction), spots, 400, |cell, _| {
                let (from, to) = (cell.next(direction), cell.toward(direction, 2));
                if !world.board.blocks.get(from).row().pushable
                    || world.slides.iter().any(|slide| slide.covers(from))
                {
                    return 0;
                }
                let opened = Cells::of(cell).grown((open | Cells::of(from)) - Cells::of(to), 12);
                let gain = opened.count() - region.count();
                let finds_an_item = (opened - region).meets(wanted);
                if finds_an_item { 400 } else { (10 + 25 * gain).clamp(2, 160) }
            });
        }
    }

    fn rest(&mut self) {
        let situation = self.situation;
        let is_fleeing = !self.calm().has(situation.me.cell());
        let is_waiting = situation.spare_bubbles(situation.me) < situation.me.stats.bubbles.into();
        let chance = situation.randomness.about(situation.world.tick / 64);
        let is_flooding = !situation.field.sinking.is_empty();
        let restless = situation.field.belts | situation.gait.ice | teamwork::in_the_way(situation);
        self.offer(Task::Rest, self.calm(), 100, |cell, _| match restless.has(cell) {
            true => 10,
            false if is_flooding => 100 - 7 * cell.distance(Cell(WIDTH / 2, HEIGHT / 2)),
            false if situation.is_holding_back || (situation.difficulty.is_shy && !is_fleeing) => {
                10 + 10 * situation.opponent_distance(cell).unwrap_or(0).min(6)
                    + chance.at(cell).roll(30) as i32
            }
            false if is_fleeing || is_waiting => 100,
            false if situation.has_stood && cell == situation.me.cell() => 5,
            false => 20 + chance.at(cell).roll(80) as i32,
        });
    }
}

/// What is worth a bubble and not yet doomed: boxes and crates, bushes when nobody is in sight, and
/// items that are only in the way.
pub fn targets(situation: &Situation, forecast: &Forecast) -> Cells {
    let field = &situation.field;
    let hideouts = if situation.opponents.is_empty() { field.bushes } else { Cells::NONE };
    (field.breakable | hideouts | item_worth::unwanted(situation)) - forecast.threatened
}

/// Whether a calm cell out of its reach is near enough to a bubble laid in `cell`.
fn has_shelter(situation: &Situation, calm: Cells, cell: Cell) -> bool {
    let Situation { field, gait, me, .. } = situation;
    let bubbles = field.fuses.iter().map(|fuse| fuse.bubble.cell()).collect();
    let open = if me.flies() { field.board } else { field.floor } - bubbles - item_worth::unwanted(situation);
    Cells::of(cell).reaches(calm - situation.my_cross(cell), open, (FUSE - 10) / gait.pace)
}

//! One player on the board.

use crate::{
    Ability, BELT_SPEED, Bag, CELL, Cell, Character, Direction, Effect, Effects, Gift, HALF_BODY, Item,
    LADEN_SPEED, Mount, Point, Seat, Stats, Team, Tick, stride,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Where a player stands in the match. Systems ask [`Player::is_free`] and [`Player::is_alive`] rather
/// than list the states, so a new way of being off the board changes none of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Life {
    /// On the board, and able to act.
    Free,
    /// In a bubble, and dead at `until`.
    Trapped { until: Tick },
    /// Popped or drowned.
    Dead,
    /// The same, under rules with ghosts. They may lay a pale bubble from `ready_at` on.
    #[serde(rename_all = "camelCase")]
    Ghost { ready_at: Tick },
    /// The same, under rules that bring them back `at` that tick.
    Returning { at: Tick },
    /// Gone from the match, so that nothing may bring them back.
    Left,
}

/// One seat's body, and all that it has gathered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Player {
    pub seat: Seat,
    pub team: Team,
    pub character: Character,
    /// The centre of the body.
    pub at: Point,
    pub facing: Direction,
    /// Holding the key for `facing`, whether or not something is in the way.
    pub walking: bool,
    pub life: Life,
    pub stats: Stats,
    /// Under a star, what `stats` will be when it is over.
    #[serde(default)]
    pub plain_stats: Option<Stats>,
    #[serde(flatten)]
    pub bag: Bag,
    pub mount: Option<Mount>,
    pub effects: Effects,
    /// Since when the player has been pressing against a crate.
    pub leaning_since: Option<Tick>,
    /// Everything picked up so far, for the loot that death scatters.
    pub taken: Vec<Item>,
    /// Opponents trapped, under rules in which that breaks a tie.
    #[serde(default)]
    pub traps: u16,
}

impl Player {
    /// At the start of a match.
    pub fn new(seat: Seat, team: Team, character: Character, spawn: Cell) -> Self {
        Self {
            seat,
            team,
            character,
            at: spawn.centre(),
            facing: Direction::Down,
            walking: false,
            life: Life::Free,
            stats: character.row().start,
            plain_stats: None,
            bag: Bag::default(),
            mount: None,
            effects: Effects::default(),
            leaning_since: None,
            taken: Vec::new(),
            traps: 0,
        }
    }

    /// The cell under the centre. It alone decides hits, pick-ups and where a bubble is laid.
    pub const fn cell(&self) -> Cell {
        self.at.cell()
    }

    /// On the board, and able to act.
    pub fn is_free(&self) -> bool {
        self.life == Life::Free
    }

    /// On the board, in a bubble.
    pub fn is_trapped(&self) -> bool {
        matches!(self.life, Life::Trapped { .. })
    }

    /// On the board: free or trapped.
    pub fn is_alive(&self) -> bool {
        self.is_free() || self.is_trapped()
    }

    /// On the board, or about to be again.
    pub fn is_in(&self) -> bool {
        self.is_alive() || matches!(self.life, Life::Returning { .. })
    }

    /// Whether they carry a pearl.
    pub fn is_laden(&self) -> bool {
        self.effects[Effect::Laden] > 0
    }

    /// Out, and still floating about.
    pub fn is_ghost(&self) -> bool {
        matches!(self.life, Life::Ghost { .. })
    }

    /// Whether `effect` holds in the step that ends at `tick`.
    pub fn is_under(&self, effect: Effect, tick: Tick) -> bool {
        tick < self.effects[effect]
    }

    /// Free, and not in a jump.
    pub fn is_afoot(&self, tick: Tick) -> bool {
        self.is_free() && !self.is_under(Effect::Airborne, tick)
    }

    /// The first tick at which water can harm the player.
    pub fn safe_until(&self) -> Tick {
        self.effects[Effect::Protected]
            .max(self.effects[Effect::Shielded])
            .max(self.effects[Effect::Airborne])
    }

    /// The curse that the player bears.
    pub fn curse(&self, tick: Tick) -> Option<Effect> {
        Effect::CURSES.into_iter().find(|&curse| self.is_under(curse, tick))
    }

    /// The way that a key leads, which is also the key that leads that way.
    pub fn meaning_of(&self, key: Direction, tick: Tick) -> Direction {
        if self.is_under(Effect::Reversed, tick) && self.is_free() { key.opposite() } else { key }
    }

    /// Whether walking into a bubble would kick it. A rider cannot.
    pub fn kicks(&self) -> bool {
        self.bag.abilities[Ability::Kick] && self.mount.is_none()
    }

    /// Whether the mount crosses obstacles.
    pub fn flies(&self) -> bool {
        self.mount.is_some_and(|mount| mount.row().flies)
    }

    /// On foot or riding, in px/s.
    pub fn speed(&self) -> u16 {
        let speed = self.mount.map_or(self.stats.speed, |mount| mount.row().speed);
        if self.is_laden() { speed.min(LADEN_SPEED) } else { speed }
    }

    /// Units walked, or ridden, in a tick.
    pub fn stride(&self) -> i32 {
        stride(self.speed())
    }

    /// The same on a belt that runs the other way.
    pub fn stride_against_a_belt(&self) -> i32 {
        self.stride() - stride(BELT_SPEED)
    }

    /// Whether any part of the body is in `cell`.
    pub fn overlaps(&self, cell: Cell) -> bool {
        self.at.gap(cell.centre()) < CELL / 2 + HALF_BODY
    }

    /// The cells under the body's four corners, which may repeat.
    pub fn corners(&self) -> [Cell; 4] {
        let reach = HALF_BODY - 1;
        [(-reach, -reach), (reach, -reach), (-reach, reach), (reach, reach)]
            .map(|(dx, dy)| Point(self.at.0 + dx, self.at.1 + dy).cell())
    }

    /// A flyer picks up nothing, and a rider, or whoever has a pearl, leaves mounts lying.
    pub fn can_take(&self, item: Item) -> bool {
        self.is_free()
            && !self.flies()
            && !((self.mount.is_some() || self.is_laden()) && item.mount().is_some())
    }

    /// An item past a cap is taken and does nothing.
    pub fn take(&mut self, item: Item, now: Tick) {
        self.receive(item.row().gift, now);
        self.taken.push(item);
    }

    /// Carries out what an item gives. An effect that is given again is never cut short.
    pub fn receive(&mut self, gift: Gift, now: Tick) {
        let cap = self.character.row().cap;
        let lasting = self.plain_stats.as_mut().unwrap_or(&mut self.stats);
        match gift {
            Gift::Raise(stat, levels) => lasting.raise(stat, levels, cap),
            Gift::Max(stat) => lasting.raise(stat, u8::MAX, cap),
            Gift::Needle => self.bag.add_needle(),
            Gift::Tool(tool) => self.bag.add_tool(tool),
            Gift::Ability(ability) => self.bag.abilities[ability] = true,
            Gift::Effect(effect, ticks) => self.effects[effect] = self.effects[effect].max(now + ticks),
            // By the cell and not by the dice, so that the page predicts it.
            Gift::Curse(ticks) => {
                let dealt = Effect::CURSES[(self.cell().distance(Cell(0, 0)) % 2) as usize];
                let curse = self.curse(now).unwrap_or(dealt);
                self.effects[curse] = now + ticks;
            }
            Gift::Mount(mount) => self.mount = Some(mount),
        }
    }

    /// Takes again those of `items` that last, and that still do anything.
    pub(crate) fn regain(&mut self, items: &[Item]) {
        for &item in items.iter().filter(|item| item.lasts()) {
            let before = (self.stats, self.bag);
            self.receive(item.row().gift, 0);
            self.taken.extend((before != (self.stats, self.bag)).then_some(item));
        }
    }

    /// Carries over what they had at the end of the last stage, whichever character they were. This stage's own tool or mount stays.
    pub fn inherit(&mut self, old: &Self) {
        self.regain(&old.taken);
        (self.bag.needles, self.bag.tool) =
            (self.bag.needles.max(old.bag.needles), self.bag.tool.or(old.bag.tool));
        self.mount = self.mount.or(old.mount);
    }

    pub(crate) fn get_free(&mut self, now: Tick, protection: Tick) {
        self.life = Life::Free;
        self.receive(Gift::Effect(Effect::Protected, protection), now);
    }

    pub(crate) fn stand_still(&mut self) {
        self.walking = false;
        self.leaning_since = None;
    }
}

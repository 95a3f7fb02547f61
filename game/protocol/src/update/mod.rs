//! What changed in a tick. Applying an update needs no rules, so a replay outlives any change to them.
//!
//! Updates are nearly all of the traffic, hence the one-letter keys and the tuples.

mod patch;
mod rows;
mod strides;

use crate::encode;
use bubble_rules::{
    Cell, Dart, Direction, Event, Grid, Loot, Lull, Objective, Outcome, Player, Point, Progress, Seat, Slide,
    Supply, TICKS_PER_SECOND, Tick, Tile, Wisp, World,
};
use crc::{CRC_32_ISO_HDLC, Crc};
use patch::PlayerPatch;
use rows::{BubbleRow, MonsterRow, SplashRow};
use serde::{Deserialize, Serialize};
pub use strides::Strides;
use ts_rs::TS;

/// `[seat, seq, early]`: that input has acted, having come `early` ms before the tick it was meant for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Applied(pub Seat, pub u32, pub i32);

/// `[seat, dx, dy, gait]`. The gait is 0 to 3 for facing up, down, left or right, plus 4 when not walking.
/// On the wire, [`Strides`] may add 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Move(Seat, i32, i32, u8);

/// What changed from one tick to a later one. docs/makers/protocol.md gives its keys.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Update {
    #[serde(rename = "t")]
    pub tick: Tick,
    /// The tick that it starts from, unless that is the one before.
    #[serde(rename = "f", default, skip_serializing_if = "Option::is_none")]
    from: Option<Tick>,
    #[serde(rename = "m", default, skip_serializing_if = "Vec::is_empty")]
    moves: Vec<Move>,
    #[serde(rename = "p", default, skip_serializing_if = "Vec::is_empty")]
    players: Vec<PlayerPatch>,
    /// New or changed.
    #[serde(rename = "b", default, skip_serializing_if = "Vec::is_empty")]
    bubbles: Vec<BubbleRow>,
    /// The ids of the bubbles that are gone.
    #[serde(rename = "x", default, skip_serializing_if = "Vec::is_empty")]
    burst: Vec<u32>,
    /// New water. Old water goes at its `until`.
    #[serde(rename = "w", default, skip_serializing_if = "Vec::is_empty")]
    water: Vec<SplashRow>,
    #[serde(rename = "c", default, skip_serializing_if = "Vec::is_empty")]
    blocks: Vec<(i32, i32, char)>,
    #[serde(rename = "g", default, skip_serializing_if = "Vec::is_empty")]
    ground: Vec<(i32, i32, char)>,
    /// The cells whose item is gone.
    #[serde(rename = "r", default, skip_serializing_if = "Vec::is_empty")]
    removed: Vec<Cell>,
    /// New items.
    #[serde(rename = "n", default, skip_serializing_if = "Vec::is_empty")]
    items: Vec<Loot>,
    /// All the sliding crates, when any has changed.
    #[serde(rename = "s", default, skip_serializing_if = "Option::is_none")]
    slides: Option<Vec<Slide>>,
    /// Likewise the supplies in the air, the pale bubbles and the darts.
    #[serde(rename = "u", default, skip_serializing_if = "Option::is_none")]
    supplies: Option<Vec<Supply>>,
    #[serde(rename = "h", default, skip_serializing_if = "Option::is_none")]
    wisps: Option<Vec<Wisp>>,
    #[serde(rename = "d", default, skip_serializing_if = "Option::is_none")]
    darts: Option<Vec<Dart>>,
    /// And a boss's strikes.
    #[serde(rename = "a", default, skip_serializing_if = "Option::is_none")]
    strikes: Option<Vec<SplashRow>>,
    /// And the arenas that a boss has left.
    #[serde(rename = "y", default, skip_serializing_if = "Option::is_none")]
    #[ts(as = "Option<Vec<String>>")]
    arenas: Option<Vec<Grid>>,
    /// New monsters, and those on a new leg. Where they are in between follows from the tick.
    #[serde(rename = "k", default, skip_serializing_if = "Vec::is_empty")]
    monsters: Vec<MonsterRow>,
    /// The ids of the monsters that are gone.
    #[serde(rename = "v", default, skip_serializing_if = "Vec::is_empty")]
    vanquished: Vec<u8>,
    /// The objective's state, when it has changed.
    #[serde(rename = "j", default, skip_serializing_if = "Option::is_none")]
    objective: Option<Objective>,
    /// Likewise the lull's.
    #[serde(rename = "l", default, skip_serializing_if = "Option::is_none")]
    lull: Option<Lull>,
    /// And that of a stage's goal.
    #[serde(rename = "q", default, skip_serializing_if = "Option::is_none")]
    progress: Option<Progress>,
    #[serde(rename = "o", default, skip_serializing_if = "Option::is_none")]
    outcome: Option<Outcome>,
    #[serde(rename = "e", default, skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<Event>,
    #[serde(rename = "i", default, skip_serializing_if = "Vec::is_empty")]
    pub applied: Vec<Applied>,
    /// Of the world that it leads to, about once a second.
    #[serde(rename = "z", default, skip_serializing_if = "Option::is_none")]
    digest: Option<u32>,
}

/// The CRC-32 of a world's JSON.
pub(crate) fn digest(world: &World) -> u32 {
    checksum(&encode(world))
}

/// The CRC-32 of a text.
pub fn checksum(text: &str) -> u32 {
    const CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    CRC_32.checksum(text.as_bytes())
}

impl Update {
    /// What turns `old` into `new`, a later state of the same match.
    pub fn between(old: &World, new: &World) -> Self {
        let players = || old.players.iter().zip(&new.players);
        let (removed, items) = changes(&old.items, &new.items, Loot::eq);
        let (burst, laid) = changes(&old.bubbles, &new.bubbles, |old, new| old.id == new.id);
        Self {
            tick: new.tick,
            from: (new.tick != old.tick + 1).then_some(old.tick),
            moves: players().filter_map(|(old, new)| Move::between(old, new)).collect(),
            players: players().filter_map(|(old, new)| PlayerPatch::between(old, new)).collect(),
            bubbles: new
                .bubbles
                .iter()
                .filter(|bubble| !old.bubbles.contains(bubble) || laid.contains(bubble))
                .map(Into::into)
                .collect(),
            burst: burst.iter().map(|bubble| bubble.id).collect(),
            water: new.water.iter().filter(|splash| !old.water.contains(splash)).map(Into::into).collect(),
            blocks: grid_changes(&old.board.blocks, &new.board.blocks),
            ground: grid_changes(&old.board.ground, &new.board.ground),
            removed: removed.iter().map(|loot| loot.cell).collect(),
            items: items.to_vec(),
            slides: (old.slides != new.slides).then(|| new.slides.clone()),
            supplies: (old.supplies != new.supplies).then(|| new.supplies.clone()),
            wisps: (old.wisps != new.wisps).then(|| new.wisps.clone()),
            darts: (old.darts != new.darts).then(|| new.darts.clone()),
            strikes: (old.strikes != new.strikes).then(|| new.strikes.iter().map(Into::into).collect()),
            arenas: (old.arenas.len() != new.arenas.len()).then(|| new.arenas.clone()),
            monsters: new.monsters.iter().filter(|it| !old.monsters.contains(it)).map(Into::into).collect(),
            vanquished: (old.monsters.iter().map(|monster| monster.id))
                .filter(|&id| new.monsters.iter().all(|monster| monster.id != id))
                .collect(),
            objective: (old.objective != new.objective).then_some(new.objective),
            lull: (old.lull != new.lull).then_some(new.lull),
            progress: (old.progress != new.progress).then_some(new.progress),
            outcome: new.outcome,
            ..Self::default()
        }
    }

    /// Adds the digest of `world`, which it leads to, if it completes a second of the match.
    pub fn with_digest_of(self, world: &World) -> Self {
        let is_due = self.start() / TICKS_PER_SECOND < self.tick / TICKS_PER_SECOND;
        Self { digest: is_due.then(|| digest(world)), ..self }
    }

    /// Whether its digest shows that `world`, to which it has been applied, is not the sender's.
    pub fn disagrees_with(&self, world: &World) -> bool {
        self.digest.is_some_and(|sent| sent != digest(world))
    }

    fn start(&self) -> Tick {
        self.from.unwrap_or(self.tick.saturating_sub(1))
    }

    /// The update that says nothing but its tick.
    pub fn idle(tick: Tick) -> Self {
        Self { tick, ..Self::default() }
    }

    /// The idle tick that was not sent between the tick last `heard` and this update, if there was one.
    pub fn idle_since(&self, heard: Tick) -> Option<Self> {
        (self.start() > heard).then(|| Self::idle(self.start()))
    }

    pub fn changes_a_life(&self) -> bool {
        self.players.iter().any(|patch| patch.life.is_some())
    }

    /// Brings `world` to this tick.
    pub fn apply(&self, world: &mut World) {
        world.tick = self.tick;
        self.moves.iter().for_each(|step| step.apply(world));
        self.players.iter().for_each(|patch| patch.apply(world));
        world.bubbles.retain(|bubble| !self.burst.contains(&bubble.id));
        for bubble in self.bubbles.iter().map(BubbleRow::bubble) {
            match world.bubbles.iter_mut().find(|known| known.id == bubble.id) {
                Some(known) => *known = bubble,
                None => world.bubbles.push(bubble),
            }
        }
        world.water.retain(|splash| splash.until > self.tick);
        world.water.extend(self.water.iter().map(SplashRow::splash));
        change_grid(&mut world.board.blocks, &self.blocks);
        change_grid(&mut world.board.ground, &self.ground);
        world.items.retain(|loot| !self.removed.contains(&loot.cell));
        world.items.extend(&self.items);
        self.slides.iter().for_each(|all| world.slides.clone_from(all));
        self.supplies.iter().for_each(|all| world.supplies.clone_from(all));
        self.wisps.iter().for_each(|all| world.wisps.clone_from(all));
        self.darts.iter().for_each(|all| world.darts.clone_from(all));
        self.strikes.iter().for_each(|all| world.strikes = all.iter().map(SplashRow::splash).collect());
        self.arenas.iter().for_each(|all| world.arenas.clone_from(all));
        for monster in self.monsters.iter().map(MonsterRow::monster) {
            match world.monsters.binary_search_by_key(&monster.id, |known| known.id) {
                Ok(index) => world.monsters[index] = monster,
                Err(index) => world.monsters.insert(index, monster),
            }
        }
        world.monsters.retain(|monster| !self.vanquished.contains(&monster.id));
        world.objective = self.objective.unwrap_or(world.objective);
        world.lull = self.lull.unwrap_or(world.lull);
        world.progress = self.progress.unwrap_or(world.progress);
        world.outcome = self.outcome;
    }
}

impl Move {
    const STANDING: u8 = 4;

    fn between(old: &Player, new: &Player) -> Option<Self> {
        let gait = new.facing as u8 + if new.walking { 0 } else { Self::STANDING };
        ((old.at, old.facing, old.walking) != (new.at, new.facing, new.walking))
            .then(|| Self(new.seat, new.at.0 - old.at.0, new.at.1 - old.at.1, gait))
    }

    fn apply(self, world: &mut World) {
        let Self(seat, dx, dy, gait) = self;
        if let Some(player) = world.player_mut(seat) {
            player.at = Point(player.at.0.saturating_add(dx), player.at.1.saturating_add(dy));
            player.facing = Direction::ALL[usize::from(gait % Self::STANDING)];
            player.walking = gait < Self::STANDING;
        }
    }
}

/// What to remove from `old` and what to append to it. Whatever has changed its place in the order is both, as when a
/// late key has laid a bubble before others.
fn changes<'a, T>(old: &'a [T], new: &'a [T], is_same: impl Fn(&T, &T) -> bool) -> (Vec<&'a T>, &'a [T]) {
    let mut kept = 0;
    let is_removed = |old: &&T| {
        let stays = new.get(kept).is_some_and(|new| is_same(old, new));
        kept += usize::from(stays);
        !stays
    };
    let removed = old.iter().filter(is_removed).collect();
    (removed, &new[kept..])
}

fn grid_changes(old: &Grid, new: &Grid) -> Vec<(i32, i32, char)> {
    let changed = old.0.iter().zip(&new.0).enumerate().filter(|(_, (old, new))| old != new);
    changed
        .map(|(index, (_, new))| (Cell::from_index(index), new))
        .map(|(Cell(x, y), new)| (x, y, new.glyph()))
        .collect()
}

fn change_grid(grid: &mut Grid, changes: &[(i32, i32, char)]) {
    for &(x, y, glyph) in changes {
        grid.set(Cell(x, y), Tile::from_glyph(glyph).unwrap_or_default());
    }
}

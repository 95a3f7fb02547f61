//! The drawn world: all that the canvas needs for one frame. Lengths are in cells, times in seconds.

mod modes;

use crate::{Cover, Downfall};
use bubble_rules::{
    Bubble, CANNON_WARNING, CELL, Cell, Character, DART_PACE, Dart, Direction, Effect, Event, FALL,
    GHOST_REST, Item, LEAP, Life, Loot, Motion, Mount, OVERTIME, Objective, Owner, Player, Point, SLIDE,
    Seat, Splash, Stats, Supply, TICKS_PER_SECOND, TIDE_WARNING, Team, Tick, Tile, WATER_STAYS, World,
};
pub use modes::ModeView;
use serde::Serialize;
use ts_rs::TS;

/// A place on the board. The centre of the top left cell is (0.5, 0.5).
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
pub struct Spot {
    pub x: f32,
    pub y: f32,
}

impl Spot {
    /// In cells, along the lanes.
    pub fn distance(self, other: Self) -> f32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    pub(crate) fn between(from: Point, to: Point, share: f64) -> Self {
        let mix = |from, to| {
            ((f64::from(from) + (f64::from(to) - f64::from(from)) * share) / f64::from(CELL)) as f32
        };
        Self { x: mix(from.0, to.0), y: mix(from.1, to.1) }
    }

    /// A player in the step that ends at `tick`. A jump is drawn from where it began, and a portal is no way to walk.
    pub(crate) fn of(before: &Player, after: &Player, tick: Tick, share: f64) -> Self {
        match leap(after.effects[Effect::Airborne], f64::from(tick) + share) {
            Some(flown) => Self::between(after.at.toward(after.facing, -2 * CELL), after.at, flown),
            None if before.at.gap(after.at) > CELL => Self::between(after.at, after.at, 0.0),
            None => Self::between(before.at, after.at, share),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum PlayerState {
    Free,
    Trapped,
    Dead,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PlayerView {
    pub seat: Seat,
    pub character: Character,
    pub team: Team,
    #[serde(flatten)]
    pub spot: Spot,
    pub facing: Direction,
    pub walking: bool,
    pub state: PlayerState,
    /// The share of the trapped time that is left, from 1 down to 0.
    pub trapped: f32,
    pub protected: bool,
    /// What holds of them now, each with the seconds that it has left.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<(Effect, f32)>>", optional)]
    pub effects: Vec<(Effect, f32)>,
    /// For one who is dead and a ghost: how near their next pale bubble is, from 0 to 1. In the tide it stays 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub ghost: Option<f32>,
    /// For one who is dead for a while: the whole seconds until they are back.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub returns: Option<u32>,
    /// In a brawl.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub points: Option<u16>,
    /// Their team leads a brawl.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub crowned: bool,
    pub mount: Option<Mount>,
    /// A rider's speed is the mount's.
    #[serde(flatten)]
    pub stats: Stats,
    /// One entry for each needle, use of the tool, and ability.
    pub bag: Vec<Item>,
    /// What the item key would use.
    pub hand: Item,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub cover: Option<Cover>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct ItemView {
    pub cell: Cell,
    pub item: Item,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub cover: Option<Cover>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct BubbleView {
    #[serde(flatten)]
    pub spot: Spot,
    pub owner: Owner,
    /// Seconds left. A remote bubble has none.
    pub fuse: Option<f32>,
    /// From 0 as it is laid to 1 as it is full, and on to 2 while it settles. None after that, or if it never had to fill.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub filled: Option<f32>,
    /// Water, a remote's key or a dart has set it off, and it is about to burst.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub lit: bool,
    /// How much of a throw is behind it, from 0 to 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub flown: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub cover: Option<Cover>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct SupplyView {
    pub cell: Cell,
    pub item: Item,
    /// From 1 as it is let go to 0 as it lands. Above 1, the flyer has yet to get there.
    pub height: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct DartView {
    #[serde(flatten)]
    pub spot: Spot,
    pub aim: Direction,
}

/// A cannon that is about to fire.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct ShotView {
    pub cell: Cell,
    pub aim: Direction,
    /// The open cells of its lane.
    pub reach: u8,
    /// The share of its warning that has passed.
    pub passed: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct WaterView {
    pub cell: Cell,
    /// Wet cells up, down, left and right.
    pub reach: [u8; 4],
    /// From 0 at the burst to 1 as it clears.
    pub age: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct View {
    /// Fractional, for animation.
    pub tick: f64,
    /// Seconds until everyone may move.
    pub countdown: f32,
    /// The match is held for its players to return.
    pub waiting: bool,
    /// Nothing has come from the room for a while.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub stalled: bool,
    /// Seconds left in the round, or in its sudden death.
    pub remaining: f32,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub overtime: bool,
    /// None when the last one standing wins.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub mode: Option<ModeView>,
    pub me: Option<Seat>,
    /// 195 characters each, row by row, as in a map file.
    pub ground: String,
    pub blocks: String,
    /// In mid-slide, and so not in `blocks`.
    pub crates: Vec<Spot>,
    pub items: Vec<ItemView>,
    pub supplies: Vec<SupplyView>,
    /// The cells that the sea is about to take, each with the share of its warning that has passed.
    pub sinking: Vec<(Cell, f32)>,
    pub tide: bool,
    /// The pale ones of ghosts among them.
    pub bubbles: Vec<BubbleView>,
    pub darts: Vec<DartView>,
    pub shots: Vec<ShotView>,
    pub water: Vec<WaterView>,
    pub players: Vec<PlayerView>,
    /// New since the last frame.
    pub events: Vec<Event>,
    /// The indices of the events that a bush hides. They are heard, and not shown.
    pub unseen: Vec<usize>,
    /// For each cell, how soon water will come: `.` for never, or `0` to `9`. Empty when none will.
    pub guide: String,
    /// Why `me` is out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub downfall: Option<Downfall>,
}

pub(crate) fn seconds(ticks: f64) -> f32 {
    (ticks / f64::from(TICKS_PER_SECOND)) as f32
}

/// The share of `span` that is left at `time`, when it ends at `until`.
fn share_left(until: Tick, span: Tick, time: f64) -> f64 {
    ((f64::from(until) - time) / f64::from(span)).clamp(0.0, 1.0)
}

/// How much of a jump or a throw that ends at `until` is over at `time`, while it lasts.
fn leap(until: Tick, time: f64) -> Option<f64> {
    (time < f64::from(until)).then(|| 1.0 - share_left(until, LEAP, time))
}

/// See [`BubbleView::filled`].
fn filled(world: &World, bubble: &Bubble, time: f64) -> Option<f32> {
    let full_at = world.full_at(bubble);
    let filled = (full_at > 0).then(|| 1.0 + (time - f64::from(full_at)) / f64::from(world.rules.filling))?;
    (filled < 2.0).then_some(filled.max(0.0) as f32)
}

impl View {
    /// A moment in the step from `before` to `after`. Things that move are part of the way there;
    /// all else is already as in `after`, so that a key shows without waiting for the tick to end.
    pub(crate) fn between(before: &World, after: &World, share: f64) -> Self {
        let time = f64::from(after.tick) - 1.0 + share;
        let mut blocks = after.board.blocks.clone();
        for (cell, block) in Cell::all().zip(&mut blocks.0) {
            if *block == Tile::Wreck || after.slides.iter().any(|slide| slide.covers(cell)) {
                *block = Tile::Floor;
            }
        }
        let crates = after.slides.iter().map(|slide| {
            let left = share_left(slide.until, SLIDE, time + 1.0);
            Spot::between(slide.to.centre(), slide.from.centre(), left)
        });
        let bubbles = after.bubbles.iter().map(|bubble| {
            let from = before.bubbles.iter().find(|old| old.id == bubble.id).unwrap_or(bubble);
            let fuse = bubble.bursts_at.map(|at| seconds(f64::from(at) - 1.0 - time));
            let (from, flown) = match bubble.motion {
                Some(Motion::Thrown { from, until }) => {
                    (from.centre(), leap(until, time + 1.0).or(Some(1.0)))
                }
                _ => (from.at, None),
            };
            let spot = Spot::between(from, bubble.at, flown.unwrap_or(share));
            BubbleView {
                spot,
                owner: bubble.owner,
                fuse,
                filled: filled(after, bubble, time + 1.0),
                lit: after.is_lit(bubble),
                flown: flown.map(|share| share as f32),
                cover: None,
            }
        });
        let darts = after.darts.iter().map(|&Dart { from, aim, thrown_at, .. }| {
            let cells = 0.5 + (time + 1.0 - f64::from(thrown_at)) / f64::from(DART_PACE);
            DartView { spot: Spot::between(from.centre(), from.next(aim).centre(), cells), aim }
        });
        let shots = after.shots_in(|left| (1..=CANNON_WARNING).contains(&left)).into_iter().map(
            |(cell, aim, left)| {
                let reach =
                    after.shot(cell, aim).cells().filter(|&cell| after.board.is_open(cell)).count() as u8;
                ShotView { cell, aim, reach, passed: 1.0 - left as f32 / CANNON_WARNING as f32 }
            },
        );
        let wisps = after.wisps.iter().map(|wisp| BubbleView {
            spot: Spot::between(wisp.cell.centre(), wisp.cell.centre(), 0.0),
            owner: Owner::Ghost(wisp.seat),
            fuse: Some(seconds(f64::from(wisp.bursts_at) - 1.0 - time)),
            filled: None,
            lit: false,
            flown: None,
            cover: None,
        });
        let supplies = after.supplies.iter().map(|&Supply { cell, item, lands_at }| SupplyView {
            cell,
            item,
            height: ((f64::from(lands_at) - 1.0 - time) / f64::from(FALL)).max(0.0) as f32,
        });
        let sinking = after
            .sinking_within(TIDE_WARNING)
            .map(|(cell, left)| (cell, 1.0 - left as f32 / TIDE_WARNING as f32));
        let players = after.players.iter().map(|player| {
            let from = before.player(player.seat).unwrap_or(player);
            PlayerView::new(player, after, Spot::of(from, player, after.tick, share), time)
        });
        let (starts_at, round) = (f64::from(after.starts_at), f64::from(after.rules.round));
        let overtime = after.tally(0).is_some() && after.tick > after.ends_at() && after.outcome.is_none();
        let bell = f64::from(after.ends_at()) + if overtime { OVERTIME.into() } else { 0.0 };
        Self {
            tick: time,
            countdown: seconds((starts_at - time).max(0.0)),
            waiting: false,
            stalled: false,
            remaining: seconds((bell - time).clamp(0.0, round)),
            overtime,
            mode: ModeView::of(before, after, share),
            me: None,
            ground: after.board.ground.text(),
            blocks: blocks.text(),
            crates: crates.collect(),
            items: after
                .items
                .iter()
                .map(|&Loot { cell, item }| ItemView { cell, item, cover: None })
                .collect(),
            supplies: supplies.collect(),
            sinking: sinking.collect(),
            tide: after.is_tide_in(),
            bubbles: bubbles.chain(wisps).collect(),
            darts: darts.collect(),
            shots: shots.collect(),
            water: after.water.iter().map(|splash| WaterView::new(splash, after, time)).collect(),
            players: players.collect(),
            events: Vec::new(),
            unseen: Vec::new(),
            guide: String::new(),
            downfall: None,
        }
    }

    /// Takes back every predicted trap, escape, death, lost mount, point and change to a bag.
    pub(crate) fn confirm_fates(&mut self, confirmed: &World) {
        for (view, player) in self.players.iter_mut().zip(&confirmed.players) {
            let sure = PlayerView::new(player, confirmed, view.spot, self.tick);
            (view.state, view.trapped, view.protected) = (sure.state, sure.trapped, sure.protected);
            (view.ghost, view.bag, view.hand) = (sure.ghost, sure.bag, sure.hand);
            (view.returns, view.points, view.crowned) = (sure.returns, sure.points, sure.crowned);
            view.mount = view.mount.or(player.mount);
        }
        if let Some(ModeView::Brawl { .. }) = self.mode {
            self.mode = ModeView::of(confirmed, confirmed, 1.0);
        }
    }
}

impl PlayerView {
    fn new(player: &Player, world: &World, spot: Spot, time: f64) -> Self {
        let &Player { seat, character, team, facing, walking, mount, stats, bag, .. } = player;
        let held = |item| std::iter::repeat_n(item, bag.count(item).into());
        let (state, trapped) = match player.life {
            Life::Free => (PlayerState::Free, 0.0),
            Life::Trapped { until } => {
                (PlayerState::Trapped, share_left(until, world.rules.trapped(), time) as f32)
            }
            Life::Dead | Life::Ghost { .. } | Life::Returning { .. } | Life::Left => (PlayerState::Dead, 0.0),
        };
        let ghost = match player.life {
            Life::Ghost { .. } if world.is_tide_in() => Some(0.0),
            Life::Ghost { ready_at } => Some(1.0 - share_left(ready_at, GHOST_REST, time) as f32),
            _ => None,
        };
        let returns = match player.life {
            Life::Returning { at } => Some(at.saturating_sub(world.tick).div_ceil(TICKS_PER_SECOND)),
            _ => None,
        };
        let points = if let Objective::Brawl(brawl) = world.objective {
            Some(brawl.points[seat.index()])
        } else {
            None
        };
        let protected = player.is_under(Effect::Protected, time as Tick);
        let lasting =
            player.effects.iter().filter(|&(_, until)| time + 1.0 < f64::from(until) && player.is_free());
        Self {
            effects: lasting
                .map(|(effect, until)| (effect, seconds(f64::from(until) - 1.0 - time)))
                .collect(),
            seat,
            character,
            team,
            spot,
            facing,
            walking,
            state,
            trapped,
            protected,
            ghost,
            returns,
            points,
            crowned: points.is_some() && world.leader() == Some(team),
            mount,
            stats: Stats { speed: player.speed(), ..stats },
            bag: Item::ALL.into_iter().flat_map(held).collect(),
            hand: player.item_at_hand(),
            cover: None,
        }
    }
}

impl WaterView {
    fn new(splash: &Splash, world: &World, time: f64) -> Self {
        let reach = std::array::from_fn(|arm| {
            let tip = splash.cell.toward(Direction::ALL[arm], splash.reach[arm].into());
            splash.reach[arm].saturating_sub(world.board.blocks.get(tip).is_solid().into())
        });
        Self { cell: splash.cell, reach, age: 1.0 - share_left(splash.until, WATER_STAYS, time + 1.0) as f32 }
    }
}

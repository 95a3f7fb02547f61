//! The drawn world: all that the canvas needs for one frame. Lengths are in cells, times in seconds.

mod goal;
mod modes;
mod players;
mod spot;
mod things;

use crate::Downfall;
use crate::within::Within;
use bubble_rules::{
    Cell, Event, LEAP, Loot, OVERTIME, SLIDE, Seat, TICKS_PER_SECOND, TIDE_WARNING, Tick, Tile, World,
};
pub use goal::GoalView;
pub use modes::ModeView;
pub use players::{PlayerState, PlayerView};
use serde::Serialize;
pub use spot::Spot;
pub use things::{BubbleView, DartView, ItemView, ShotView, SupplyView, WaterView};
use ts_rs::TS;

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
    ((f64::from(until) - time) / f64::from(span)).within(0.0, 1.0)
}

/// How much of a jump or a throw that ends at `until` is over at `time`, while it lasts.
fn leap(until: Tick, time: f64) -> Option<f64> {
    (time < f64::from(until)).then(|| 1.0 - share_left(until, LEAP, time))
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
        for mark in after.signs().marks.iter().filter(|mark| mark.is_a_block) {
            blocks.set(mark.at.cell(), Tile::Floor);
        }
        let crates = after.slides.iter().map(|slide| {
            let left = share_left(slide.until, SLIDE, time + 1.0);
            Spot::between(slide.to.centre(), slide.from.centre(), left)
        });
        let bubbles = after.bubbles.iter().map(|bubble| BubbleView::new(bubble, before, after, share, time));
        let wisps = after.wisps.iter().map(|wisp| BubbleView::of_a_ghost(wisp, time));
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
            remaining: seconds((bell - time).within(0.0, round)),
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
            supplies: after.supplies.iter().map(|supply| SupplyView::new(supply, time)).collect(),
            sinking: sinking.collect(),
            tide: after.is_tide_in(),
            bubbles: bubbles.chain(wisps).collect(),
            darts: after.darts.iter().map(|dart| DartView::new(dart, time)).collect(),
            shots: ShotView::all_in(after),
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

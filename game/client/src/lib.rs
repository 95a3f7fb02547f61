//! A player's side of a match: the clock, prediction and smoothing.
//!
//! Three worlds are kept apart. The *confirmed* one is the server's, rebuilt from updates. The
//! *predicted* ones run on from it, with the server's own rules and the keys that it has yet to
//! hear. The *drawn* one is a [`View`], made afresh for each frame. Messages and times come in as
//! arguments: this crate must not know of sockets, timers or the canvas.

mod client;
mod clock;
mod cover;
mod downfall;
mod event_filter;
mod excitement;
mod forecast;
mod guide;
mod judging;
mod lesson;
mod message;
mod moments;
mod overdue;
mod replay;
mod session;
mod smoothing;
mod validation;
mod view;
mod within;

pub use bubble_career::{
    Daily, FinishedCup, FinishedMatch, Judged, LEVELS, Medal, RecordRow, UnfinishedMatch, Unlock, Verdict,
    WARDROBE,
};
pub use client::{Client, Corrections};
pub use cover::Cover;
pub use downfall::Downfall;
pub use judging::{judge_leaving, judge_match};
pub use lesson::*;
pub use moments::{BestPlay, Moment, MomentKind};
pub use replay::Replay;
pub use validation::Ending;
pub use view::{
    BubbleView, GoalView, ItemView, ModeView, PlayerState, PlayerView, Spot, SupplyView, View, WaterView,
};

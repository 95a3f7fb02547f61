//! Timed effects. Each is only the tick at which it ends, so none needs a step to count it down.

use crate::table;
use crate::{PerRow, Tick};

table! {
    /// Something that holds of a player for a while.
    pub enum Effect {
        /// Water does no harm, after a narrow escape.
        Protected,
        /// The same, behind a shield.
        Shielded,
        /// In a jump, and already in the cell where it ends. Water and players pass below.
        Airborne,
        /// On a peel, in the direction faced.
        Skidding,
        /// Every figure is at its cap.
        Starred,
        /// A curse: each direction key means its opposite.
        Reversed,
        /// A curse: bubbles lay themselves.
        Hiccups,
        /// Has just passed a curse on, and cannot catch one.
        Warded,
        /// Carrying a pearl, slowly and with no bubble to lay. It lasts until the raid says otherwise.
        Laden,
    }
}

impl Effect {
    /// What an imp does. Each is passed on by touch.
    pub const CURSES: [Self; 2] = [Self::Reversed, Self::Hiccups];
}

/// For each effect, the first tick at which it no longer holds.
pub type Effects = PerRow<Effect, Tick, { Effect::COUNT }>;

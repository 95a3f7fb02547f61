//! Timed effects. Each is only the tick at which it ends, so none needs a step to count it down.

use crate::table::table;
use crate::{PerRow, Tick};

table! {
    /// Something that holds of a player for a while.
    pub enum Effect {
        /// Water does no harm.
        Protected,
    }
}

/// For each effect, the first tick at which it no longer holds.
pub type Effects = PerRow<Effect, Tick, { Effect::COUNT }>;

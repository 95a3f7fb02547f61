//! The matches that are the same for everybody, so that their scores can be compared.

use bubble_rules::Level;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

// A stage that is redrawn so that earlier times no longer compare needs a new id, since its leaderboard goes by that.
/// Names one such match. It is played alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Trial {
    /// The challenge of a day, counted from 1970.
    Daily { day: u32 },
    /// A stage of the adventure: at `normal` on the first voyage, and at `hard` on the second.
    Stage { id: String, level: Level },
}

//! How well bots play, and how hard monsters are.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// From the gentlest up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Hard,
}

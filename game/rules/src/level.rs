//! How well bots play. The rules ignore it; it is here because bots and messages both name it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How well a bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Hard,
}

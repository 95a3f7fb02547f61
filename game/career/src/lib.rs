//! How a match went for a player, and what it earns them: experience and medals, and through those things to wear. None of it is in any rule.
//!
//! The page and the room judge a match by this same code, from the same updates. It must not know where those come from.

mod attendance;
mod chains;
mod cup;
mod feats;
mod judge;
mod medal;
mod recording;

use bubble_protocol::Wear;
use serde::Serialize;
use ts_rs::TS;

pub use chains::Chains;
pub use cup::{CupFinish, FinishedCup};
pub use judge::{Daily, FinishedMatch, Judged, RecordRow, UnfinishedMatch, Verdict};
pub use medal::Medal;
pub use recording::Recording;

/// The experience at which each level begins, from the first. The steps grow to a dozen matches or so.
pub const LEVELS: [u32; 50] = {
    let (mut levels, mut level) = ([0; 50], 1);
    while level < levels.len() {
        levels[level] = levels[level - 1] + if level < 15 { 20 + 40 * level as u32 } else { 600 };
        level += 1;
    }
    levels
};

/// What opens something to wear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Unlock {
    Level(u8),
    Medal(Medal),
    /// Of the adventure, on both voyages together.
    Stars(u8),
}

pub const WARDROBE: [(Wear, Unlock); Wear::COUNT] = [
    (Wear::HatStraw, Unlock::Level(2)),
    (Wear::SkinDots, Unlock::Level(3)),
    (Wear::EntranceHearts, Unlock::Level(4)),
    (Wear::HatSailor, Unlock::Level(5)),
    (Wear::SkinBow, Unlock::Level(7)),
    (Wear::HatFlower, Unlock::Level(9)),
    (Wear::SkinFish, Unlock::Level(12)),
    (Wear::EntranceFireworks, Unlock::Level(15)),
    (Wear::SkinPetals, Unlock::Level(20)),
    (Wear::CardDragon, Unlock::Level(25)),
    (Wear::HatParty, Unlock::Medal(Medal::Winner)),
    (Wear::SkinSparks, Unlock::Medal(Medal::Chain)),
    (Wear::CardBuoy, Unlock::Medal(Medal::LastSecond)),
    (Wear::CardCrown, Unlock::Medal(Medal::Brawler)),
    (Wear::CardPearl, Unlock::Medal(Medal::Pearls)),
    (Wear::EntrancePearls, Unlock::Medal(Medal::SuddenDeath)),
    (Wear::HatShell, Unlock::Medal(Medal::Islander)),
    (Wear::HatSquid, Unlock::Medal(Medal::Boss)),
    (Wear::CardKraken, Unlock::Medal(Medal::Dry)),
    (Wear::EntranceKraken, Unlock::Medal(Medal::Alone)),
    // Two stars a stage bring each of the first six on the island that it is from.
    (Wear::HatDuckling, Unlock::Stars(6)),
    (Wear::HatTricorn, Unlock::Stars(20)),
    (Wear::CardPyramid, Unlock::Stars(32)),
    (Wear::SkinSnowflakes, Unlock::Stars(44)),
    (Wear::SkinCogs, Unlock::Stars(56)),
    (Wear::EntranceLanterns, Unlock::Stars(70)),
    (Wear::HatBobble, Unlock::Stars(108)),
    (Wear::CardCompass, Unlock::Stars(160)),
    (Wear::HatDragon, Unlock::Stars(216)),
];

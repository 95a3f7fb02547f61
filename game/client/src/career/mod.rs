//! What a match earns a player: experience and medals, and through those things to wear. None of it is in any rule.

mod feats;
mod medal;

use crate::news::News;
use bubble_protocol::{MemberId, Score, Wear};
use feats::Feats;
use serde::Serialize;
use ts_rs::TS;

pub use medal::Medal;

const FOR_PLAYING: u32 = 30;
const FOR_WINNING: u32 = 30;
const MOST_FOR_DEEDS: u32 = 60;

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
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Earned {
    pub xp: u32,
    pub medals: Vec<Medal>,
}

impl Earned {
    /// From a JSON array of a match's messages, which ends in its `result`. None for someone who did not play in it.
    pub fn by(member: MemberId, messages: &str) -> Option<Self> {
        Feats::of(member, &News::all(messages)?).as_ref().map(Self::from)
    }
}

impl From<&Feats> for Earned {
    fn from(feats: &Feats) -> Self {
        let Score { traps, pops, rescues, boxes, items, points, .. } = feats.score;
        let deeds = [(traps, 5), (pops, 5), (rescues, 5), (points, 3), (items, 1), (boxes / 2, 1)];
        let deeds: u32 = deeds.iter().map(|&(count, worth)| count.min(MOST_FOR_DEEDS) * worth).sum();
        Self {
            xp: FOR_PLAYING + FOR_WINNING * u32::from(feats.won) + deeds.min(MOST_FOR_DEEDS),
            medals: Medal::ALL.into_iter().filter(|medal| medal.row()(feats)).collect(),
        }
    }
}

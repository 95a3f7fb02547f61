//! Things to wear. No rule knows of them, and what earns each is the player's own business: the server only passes on those that it knows.

use crate::from_word;
use bubble_rules::table;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// One thing is worn in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Slot {
    Hat,
    /// On the player's bubbles.
    Skin,
    Card,
    Entrance,
}

table! {
    /// Something to wear.
    pub enum Wear: Slot {
        HatStraw => Slot::Hat,
        HatSailor => Slot::Hat,
        HatParty => Slot::Hat,
        HatFlower => Slot::Hat,
        HatShell => Slot::Hat,
        HatSquid => Slot::Hat,
        HatDuckling => Slot::Hat,
        HatTricorn => Slot::Hat,
        HatBobble => Slot::Hat,
        HatDragon => Slot::Hat,
        SkinDots => Slot::Skin,
        SkinBow => Slot::Skin,
        SkinFish => Slot::Skin,
        SkinPetals => Slot::Skin,
        SkinSparks => Slot::Skin,
        SkinSnowflakes => Slot::Skin,
        SkinCogs => Slot::Skin,
        CardBuoy => Slot::Card,
        CardPearl => Slot::Card,
        CardCrown => Slot::Card,
        CardKraken => Slot::Card,
        CardDragon => Slot::Card,
        CardPyramid => Slot::Card,
        CardCompass => Slot::Card,
        EntranceHearts => Slot::Entrance,
        EntranceFireworks => Slot::Entrance,
        EntrancePearls => Slot::Entrance,
        EntranceKraken => Slot::Entrance,
        EntranceLanterns => Slot::Entrance,
    }
}

/// What somebody wears. It is read from any list of strings: unknown ones are left out, and the last for a slot counts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(from = "Vec<String>")]
pub struct Outfit(Vec<Wear>);

impl From<Vec<String>> for Outfit {
    fn from(ids: Vec<String>) -> Self {
        let mut worn = Vec::new();
        for wear in ids.iter().filter_map(|id| from_word::<Wear>(id).ok()) {
            worn.retain(|other: &Wear| other.row() != wear.row());
            worn.push(wear);
        }
        Self(worn)
    }
}

impl Outfit {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn card(&self) -> Option<Wear> {
        self.0.iter().copied().find(|wear| *wear.row() == Slot::Card)
    }
}

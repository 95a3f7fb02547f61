//! The fields of a player that changed, other than place and gait.

use bubble_rules::{Abilities, Effects, HeldTool, Item, Life, Mount, Player, Seat, Stats, Tick, World};
use serde::{Deserialize, Deserializer, Serialize};
use ts_rs::TS;

/// Tells a field that is `null` from one that is absent.
fn present<'de, T: Deserialize<'de>, D: Deserializer<'de>>(deserializer: D) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

macro_rules! player_patch {
    ($($field:ident $(in $part:ident)?: $type:ty),* $(,)?) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
        #[serde(rename_all = "camelCase")]
        pub struct PlayerPatch {
            pub seat: Seat,
            $(
                #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
                #[ts(optional)]
                pub $field: Option<$type>,
            )*
        }

        impl PlayerPatch {
            pub fn between(old: &Player, new: &Player) -> Option<Self> {
                ($(old$(.$part)?.$field != new$(.$part)?.$field)||*).then(|| Self {
                    seat: new.seat,
                    $($field: (old$(.$part)?.$field != new$(.$part)?.$field).then(|| new$(.$part)?.$field.to_owned()),)*
                })
            }

            pub fn apply(&self, world: &mut World) {
                if let Some(player) = world.player_mut(self.seat) {
                    $(self.$field.iter().for_each(|value| value.clone_into(&mut player$(.$part)?.$field));)*
                }
            }
        }
    };
}

player_patch! {
    life: Life,
    stats: Stats,
    plain_stats: Option<Stats>,
    needles in bag: u8,
    tool in bag: Option<HeldTool>,
    abilities in bag: Abilities,
    mount: Option<Mount>,
    effects: Effects,
    leaning_since: Option<Tick>,
    taken: Vec<Item>,
    traps: u16,
}

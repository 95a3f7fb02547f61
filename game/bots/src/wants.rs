//! What each item is worth to a bot. Breaking one box is worth about 100.

use crate::cells::Cells;
use crate::situation::Situation;
use bubble_rules::{BAG_LIMIT, Item, Mount};

/// No item is worth more.
pub const MOST: i32 = 650;

/// Below zero, the bot walks round it.
pub fn worth(situation: &Situation, item: Item) -> i32 {
    let me = situation.me;
    let (stats, cap) = (me.stats, me.character.cap());
    let when = |is_useful: bool, worth: i32| if is_useful { worth } else { 0 };
    match item {
        _ if !me.can_take(item) => 0,
        Item::Power => when(stats.power < cap.power, 300),
        Item::MaxPower => when(stats.power < cap.power, 450),
        Item::Bubble => when(stats.bubbles < cap.bubbles, MOST),
        Item::Speed => when(stats.speed < cap.speed, 450),
        Item::MaxSpeed => when(stats.speed < cap.speed, MOST),
        Item::Needle => when(me.needles < BAG_LIMIT, 600),
        Item::Remote => when(me.remotes < BAG_LIMIT, 400),
        Item::Kick => when(!me.kick, 350),
        // Any mount is a spare life, but the green turtle is too slow to keep it.
        Item::Mount(Mount::Turtle) => -1,
        // A flyer picks up nothing, so the UFO is for one who has enough, or has nothing left to gather.
        Item::Mount(Mount::Ufo) => {
            let is_equipped = stats.power >= 3 && stats.bubbles >= 3;
            if is_equipped || situation.field.breakable.count() < 10 { 500 } else { -1 }
        }
        Item::Mount(Mount::Owl) => 450,
        Item::Mount(Mount::PirateTurtle) => MOST,
    }
}

pub fn unwanted(situation: &Situation) -> Cells {
    lying(situation, &|worth| worth < 0)
}

pub fn wanted(situation: &Situation) -> Cells {
    lying(situation, &|worth| worth > 0)
}

fn lying(situation: &Situation, counts: &dyn Fn(i32) -> bool) -> Cells {
    let items = situation.world.items.iter();
    items.filter(|loot| counts(worth(situation, loot.item))).map(|loot| loot.cell).collect()
}

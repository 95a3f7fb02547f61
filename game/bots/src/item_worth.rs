//! What each item is worth to a bot. Breaking one box is worth about 100.

use crate::cells::Cells;
use crate::situation::Situation;
use bubble_rules::{Ability, BAG_LIMIT, Gift, Item, Mount, Stat, Tool};

/// No item is worth more.
pub const MOST: i32 = 650;
/// Anything slower than this, in px/s, does not get away from water.
const SLUGGISH: u16 = 120;
/// One this fast outruns nearly anyone on foot.
const SWIFT: u16 = 200;

/// It goes by what an item gives, so a new row of a known kind needs nothing here. Below zero, the bot walks round it.
pub fn worth(situation: &Situation, item: Item) -> i32 {
    let me = situation.me;
    let has_room = |stat| me.stats.get(stat) < me.character.row().cap.get(stat);
    let when = |is_useful: bool, worth: i32| if is_useful { worth } else { 0 };
    match item.row().gift {
        _ if !me.can_take(item) => 0,
        Gift::Raise(Stat::Speed, _) if me.stats.speed <= SLUGGISH => MOST,
        Gift::Raise(stat, levels) => when(has_room(stat), of_levels(stat, levels)),
        Gift::Max(stat) => when(has_room(stat), of_levels(stat, u8::MAX)),
        Gift::Needle => when(me.bag.needles < BAG_LIMIT, 600),
        Gift::Tool(tool) => match me.bag.tool {
            // The one would drop, and lie there to be fetched again.
            Some(held) if held.kind != tool && of_tool(held.kind) >= of_tool(tool) => -1,
            Some(held) if held.kind != tool => of_tool(tool) / 2,
            _ => when(me.bag.uses(tool) < BAG_LIMIT, of_tool(tool)),
        },
        Gift::Ability(ability @ Ability::Kick) => when(!me.bag.abilities[ability], 350),
        Gift::Effect(..) => 300,
        Gift::Curse(_) => -1,
        Gift::Mount(mount) => of_mount(situation, mount),
    }
}

fn of_tool(tool: Tool) -> i32 {
    match tool {
        Tool::Shield => 600,
        Tool::Spring => 500,
        Tool::Dart => 450,
        Tool::Remote => 400,
        Tool::Glove => 350,
        Tool::Banana => 150,
    }
}

/// More than one level at once is worth about half as much again.
fn of_levels(stat: Stat, levels: u8) -> i32 {
    let one = match stat {
        Stat::Power => 300,
        Stat::Speed => 450,
        Stat::Bubbles => MOST,
    };
    if levels > 1 { MOST.min(one * 3 / 2) } else { one }
}

/// Any mount is a spare life, to a rider who is quick enough to keep it.
fn of_mount(situation: &Situation, mount: Mount) -> i32 {
    let stats = situation.me.stats;
    // A flyer picks up nothing, so flying is for one who has enough, or has nothing left to gather.
    let has_gathered = || (stats.power >= 3 && stats.bubbles >= 3) || situation.field.breakable.count() < 10;
    match mount.row().speed {
        ..SLUGGISH => -1,
        _ if mount.row().flies && has_gathered() => 500,
        _ if mount.row().flies => -1,
        SWIFT.. => MOST,
        _ => 450,
    }
}

/// Peels among them.
pub fn unwanted(situation: &Situation) -> Cells {
    lying(situation, |worth| worth < 0) | situation.field.peels
}

pub fn wanted(situation: &Situation) -> Cells {
    lying(situation, |worth| worth > 0)
}

fn lying(situation: &Situation, counts: impl Fn(i32) -> bool) -> Cells {
    let items = situation.world.items.iter();
    items.filter(|loot| counts(worth(situation, loot.item))).map(|loot| loot.cell).collect()
}

//! What a player carries: needles, one tool, and abilities.

use crate::table;
use crate::{Gift, Item, Life, PerRow, Player};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The needles that a bag holds, and the uses of its tool.
pub const BAG_LIMIT: u8 = 2;

table! {
    /// What a free player uses with the item key. It is named after the item that gives it.
    pub enum Tool {
        /// Lays a bubble with no fuse, which the bubble key bursts.
        Remote,
        /// Throws the bubble ahead, or the one underfoot, over obstacles.
        Glove,
        /// Flies straight, and bursts the first bubble in its way.
        Dart,
        /// A while in which water does no harm.
        Shield,
        /// Jumps over the cell ahead, whatever is in it.
        Spring,
        /// Leaves a peel on the floor.
        Banana,
    }
}

table! {
    /// What a player can do with no key of its own. It is named after the item that gives it.
    pub enum Ability {
        /// Walking into a bubble sends it sliding.
        Kick,
    }
}

/// Which abilities a player has.
pub type Abilities = PerRow<Ability, bool, { Ability::COUNT }>;

/// The tool in a bag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct HeldTool {
    pub kind: Tool,
    /// At least one.
    pub uses: u8,
}

/// What a player carries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Bag {
    /// Each frees its trapped holder once.
    pub needles: u8,
    pub tool: Option<HeldTool>,
    pub abilities: Abilities,
}

impl Tool {
    /// The item that gives it.
    pub fn item(self) -> Item {
        Item::ALL.into_iter().find(|item| item.row().gift == Gift::Tool(self)).unwrap_or(Item::Remote)
    }
}

impl HeldTool {
    /// With no uses there is no tool.
    pub fn new(kind: Tool, uses: u8) -> Option<Self> {
        (uses > 0).then_some(Self { kind, uses })
    }
}

impl Bag {
    /// How many more times `tool` can be used.
    pub fn uses(&self, tool: Tool) -> u8 {
        self.tool.filter(|held| held.kind == tool).map_or(0, |held| held.uses)
    }

    /// How many it holds of what this item gives.
    pub fn count(&self, item: Item) -> u8 {
        match item.row().gift {
            Gift::Needle => self.needles,
            Gift::Tool(tool) => self.uses(tool),
            Gift::Ability(ability) => self.abilities[ability].into(),
            Gift::Raise(..) | Gift::Max(_) | Gift::Effect(..) | Gift::Curse(_) | Gift::Mount(_) => 0,
        }
    }

    pub(crate) fn add_needle(&mut self) {
        self.needles = BAG_LIMIT.min(self.needles.saturating_add(1));
    }

    pub(crate) fn add_tool(&mut self, tool: Tool) {
        self.tool = HeldTool::new(tool, BAG_LIMIT.min(self.uses(tool).saturating_add(1)));
    }

    pub(crate) fn spend_tool(&mut self) {
        self.tool = self.tool.and_then(|held| HeldTool::new(held.kind, held.uses.saturating_sub(1)));
    }
}

impl Player {
    /// What the item key would use: the tool while free, a needle while trapped. With no tool, the needles are at the ready.
    pub fn item_at_hand(&self) -> Item {
        self.bag.tool.filter(|_| self.life == Life::Free).map_or(Item::Needle, |held| held.kind.item())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cell, Character, Seat};

    #[test]
    fn the_item_key_offers_the_tool_while_free_and_otherwise_the_needles() {
        let mut player = Player::new(Seat::ALL[0], 0, Character::Baobao, Cell(0, 0));
        let at_hand = |player: &Player| (player.item_at_hand(), player.bag.count(player.item_at_hand()));
        assert_eq!(at_hand(&player), (Item::Needle, 0));
        player.bag = Bag { needles: 1, tool: HeldTool::new(Tool::Remote, 2), ..Bag::default() };
        assert_eq!(at_hand(&player), (Item::Remote, 2));
        player.life = Life::Trapped { until: 100 };
        assert_eq!(at_hand(&player), (Item::Needle, 1));
    }
}

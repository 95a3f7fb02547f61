//! Where the mode wants a bot to be, whatever else it does on the way.

use crate::cells::Cells;
use crate::situation::Situation;
use crate::{hunting, raiding};
use bubble_rules::{Cell, Objective};

#[derive(Clone, Copy)]
pub struct Destination {
    pub cells: Cells,
    /// On the scale of the other tasks, where breaking one box is worth about 100.
    pub worth: i32,
}

impl Destination {
    pub fn of(situation: &Situation) -> Option<Self> {
        match &situation.world.objective {
            Objective::Raid(raid) => raiding::destination(situation, raid),
            Objective::Monsters => hunting::destination(situation),
            Objective::LastStanding | Objective::Brawl(_) => None,
        }
    }

    /// What it is worth to break boxes from `cell`, while they are in the way.
    pub fn worth_of_digging(&self, cell: Cell) -> i32 {
        let nearness = self.cells.iter().map(|target| 24 - target.distance(cell)).max().unwrap_or(0).max(0);
        self.worth * nearness.pow(3) / 24_i32.pow(3)
    }
}

//! Where the mode wants a bot to be, whatever else it does on the way.

use crate::cells::Cells;
use crate::situation::Situation;
use crate::{errands, raiding};
use bubble_rules::{Cell, Objective};

#[derive(Clone, Copy)]
pub struct Destination {
    pub cells: Cells,
    /// On the scale of the other tasks, where breaking one box is worth about 100.
    pub worth: i32,
    /// The box that bars the way. Then `cells` are only where to wait for it to break.
    pub obstacle: Option<Cell>,
}

impl Destination {
    pub fn to(cells: Cells, worth: i32) -> Self {
        Self { cells, worth, obstacle: None }
    }

    pub fn of(situation: &Situation) -> Option<Self> {
        match &situation.world.objective {
            Objective::Raid(raid) => raiding::destination(situation, raid),
            Objective::Monsters => errands::destination(situation),
            Objective::LastStanding | Objective::Brawl(_) => None,
        }
    }

    /// What it is worth to break boxes from `cell` with water that wets `cross`, while they are in the way.
    pub fn worth_of_digging(&self, cell: Cell, cross: Cells) -> i32 {
        if let Some(obstacle) = self.obstacle {
            return if cross.has(obstacle) { self.worth } else { 0 };
        }
        let nearness = self.cells.iter().map(|target| 24 - target.distance(cell)).max().unwrap_or(0).max(0);
        self.worth * nearness.pow(3) / 24_i32.pow(3)
    }
}

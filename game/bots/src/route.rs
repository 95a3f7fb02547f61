//! Where the bot can safely be after each step, and the first step of the quickest way to a cell.

use crate::cells::Cells;
use crate::choice::Outlook;
use crate::field::Portals;
use crate::item_worth;
use crate::situation::Situation;
use bubble_rules::{Cell, Tick};

/// The work budget, and enough to cross the board.
const MOST_STEPS: usize = 32;

pub struct Routes {
    /// After 0, 1, 2… steps, where a wait counts as a step.
    layers: Vec<Cells>,
    first: Tick,
    pace: Tick,
    portals: Portals,
}

impl Routes {
    pub fn new(situation: &Situation, outlook: &Outlook) -> Self {
        let (here, gait) = (situation.me.cell(), &situation.gait);
        let Outlook { escape, forecast, choices, .. } = outlook;
        let unless_in = |cells: Cells| if cells.has(here) { Cells::NONE } else { cells };
        let mut shunned = item_worth::unwanted(situation) | unless_in(situation.mined);
        if !situation.difficulty.is_cunning {
            shunned |= unless_in(forecast.threatened);
        }
        shunned = shunned - Cells::of(here);

        let first = gait.half_pace();
        let mut reach = choices.iter().map(|choice| choice.cell).collect::<Cells>() - shunned;
        if !escape.safe_cells(first + gait.pace - 1).has(here) {
            reach = reach - Cells::of(here);
        }
        let mut layers = Vec::with_capacity(MOST_STEPS + 1);
        layers.extend([Cells::of(here), reach]);
        let mut time = first + gait.pace;
        while layers.len() <= MOST_STEPS {
            let waiting = (reach & escape.safe_cells(time + gait.pace - 1)) - escape.wet(time) - gait.ice;
            let further =
                waiting | ((gait.portals.through(reach.neighbours()) & escape.entries(time)) - shunned);
            if further == reach && time > forecast.ends {
                break;
            }
            layers.push(further);
            (reach, time) = (further, time + gait.pace);
        }
        Self { layers, first, pace: gait.pace, portals: gait.portals }
    }

    /// Each number of steps, with the cells first reached by it.
    pub fn rings(&self) -> impl Iterator<Item = (usize, Cells)> {
        let mut seen = Cells::NONE;
        self.layers.iter().enumerate().map(move |(steps, &layer)| {
            let ring = layer - seen;
            seen |= layer;
            (steps, ring)
        })
    }

    /// When the bot is in the middle of a cell that is `steps` away.
    pub fn arrival(&self, steps: usize) -> Tick {
        1 + steps as Tick * self.pace.max(self.first)
    }

    /// The cells that begin a quickest way to `goal`. The bot's own is one if waiting loses no time.
    pub fn first_steps(&self, goal: Cell) -> Cells {
        let Some(steps) = (1..self.layers.len()).find(|&steps| self.layers[steps].has(goal)) else {
            return Cells::NONE;
        };
        let step_back = |way: Cells, &layer: &Cells| (way | self.portals.through(way).neighbours()) & layer;
        self.layers[1..steps].iter().rfold(Cells::of(goal), step_back)
    }
}

//! The board as a bot believes it to be, in the form that its searches need.
//!
//! From here on a time is a number of ticks from now, and 1 is the step whose keys are being chosen.

use crate::cells::Cells;
use crate::forecast::HORIZON;
use bubble_rules::{Bubble, Cell, FUSE, Player, Tick, Tile, World};

/// A remote bubble is planned for as if it burst this late: it has to be left, but not by any set time.
pub const REMOTE_FUSE: Tick = FUSE + 5;

/// A bubble, real or imagined, that lies from `laid` until `due` at the latest.
#[derive(Clone, Copy)]
pub struct Fuse {
    pub bubble: Bubble,
    pub laid: Tick,
    pub due: Tick,
}

impl Fuse {
    /// The bubble that `player` would lay in `cell` at time `laid`.
    pub fn imagined(player: &Player, cell: Cell, laid: Tick) -> Self {
        let (owner, power, due) = (player.seat.into(), player.stats.power, laid + FUSE);
        let bubble = Bubble { id: 0, owner, at: cell.centre(), power, bursts_at: Some(due), motion: None };
        Self { bubble, laid, due }
    }
}

pub struct Field {
    pub board: Cells,
    /// Without an obstacle.
    pub floor: Cells,
    /// With nothing that stops water.
    pub channels: Cells,
    pub breakable: Cells,
    pub items: Cells,
    pub belts: Cells,
    pub bushes: Cells,
    pub fuses: Vec<Fuse>,
    /// Bubbles that the bot has not yet taken in. They are in its way all the same.
    pub unnoticed: Cells,
    /// Standing water, and when it will be gone.
    pub water: Vec<(Cells, Tick)>,
    /// What is as deadly but sets off no bubble, from when and until when: the water of ghosts, and the sea.
    pub hazards: Vec<(Cells, Tick, Tick)>,
    /// What the sea will have taken by the horizon.
    pub sinking: Cells,
}

impl Field {
    pub fn read(world: &World, has_noticed: &dyn Fn(&Bubble) -> bool) -> Self {
        let (blocks, ground) = (&world.board.blocks.0, &world.board.ground.0);
        let mut board = Cells::rectangle(world.board.width, world.board.height);
        if world.is_tide_in() {
            board = board - Cells::matching(|index| blocks[index].row().engulfs);
        }
        let from_now = |tick: Tick| tick.saturating_sub(world.tick);
        let mut field = Self {
            board,
            floor: board - Cells::matching(|index| blocks[index].is_obstacle()),
            channels: board - Cells::matching(|index| blocks[index].row().stops_water),
            breakable: Cells::matching(|index| blocks[index].is_breakable()),
            items: world.items.iter().map(|loot| loot.cell).collect(),
            belts: Cells::NONE,
            bushes: Cells::NONE,
            fuses: Vec::with_capacity(world.bubbles.len()),
            unnoticed: Cells::NONE,
            water: Vec::with_capacity(world.water.len()),
            hazards: Vec::new(),
            sinking: Cells::NONE,
        };
        if ground.iter().any(|&tile| tile != Tile::Floor) {
            field.belts = Cells::matching(|index| ground[index].row().carries.is_some());
            field.bushes = Cells::matching(|index| ground[index].row().hides);
        }
        for &bubble in &world.bubbles {
            if has_noticed(&bubble) {
                let due = bubble.bursts_at.map_or(REMOTE_FUSE, from_now);
                field.fuses.push(Fuse { bubble, laid: 0, due });
            } else {
                field.unnoticed.add(bubble.cell());
            }
        }
        for splash in &world.water {
            let (cells, until) = (splash.cells().collect(), from_now(splash.until));
            if splash.owner.chains() {
                field.water.push((cells, until))
            } else {
                field.hazards.push((cells, 0, until))
            }
        }
        for wisp in &world.wisps {
            let splash = wisp.splash(world);
            field.hazards.push((splash.cells().collect(), from_now(wisp.bursts_at), from_now(splash.until)));
        }
        // The last dry cell is left out, so that there is always somewhere to make for.
        let last = world.last_dry_cell().map(|(cell, _)| cell);
        for (cell, left) in world.sinking_within(HORIZON).filter(|&(cell, _)| Some(cell) != last) {
            field.sinking.add(cell);
            match field.hazards.iter_mut().find(|&&mut (_, from, until)| (from, until) == (left, Tick::MAX)) {
                Some((cells, ..)) => cells.add(cell),
                None => field.hazards.push((Cells::of(cell), left, Tick::MAX)),
            }
        }
        field
    }

    /// The known bubbles and one more.
    pub fn fuses_with(&self, fuse: Fuse) -> Vec<Fuse> {
        [&self.fuses[..], &[fuse]].concat()
    }
}

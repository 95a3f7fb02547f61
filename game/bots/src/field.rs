//! The board as a bot believes it to be, in the form that its searches need.
//!
//! From here on a time is a number of ticks from now, and 1 is the step whose keys are being chosen.

use crate::cells::Cells;
use crate::forecast::HORIZON;
use bubble_rules::{Board, Bubble, Cell, DART_PACE, Direction, FUSE, Player, Tick, Tile, WATER_STAYS, World};

/// Cannons keep time, so a bot knows of a shot for as long before as a bubble of its own would matter.
const SHOTS_AHEAD: Tick = FUSE + WATER_STAYS;

/// A remote bubble is planned for as if it burst this late: it has to be left, but not by any set time.
pub const REMOTE_FUSE: Tick = FUSE + 5;

/// A bubble, real or imagined, that lies from `laid` until `due` at the latest.
#[derive(Clone, Copy)]
pub struct Fuse {
    pub bubble: Bubble,
    pub laid: Tick,
    /// Water that comes sooner bursts it only then.
    pub full: Tick,
    pub due: Tick,
}

impl Fuse {
    /// The bubble that `player` would lay in `cell` at time `laid`.
    pub fn imagined(world: &World, player: &Player, cell: Cell, laid: Tick) -> Self {
        let (full, due) = (laid + world.rules.filling, laid + FUSE);
        Self { bubble: Bubble::new(0, player.seat, cell, player.stats.power, Some(due)), laid, full, due }
    }
}

/// The pairs of portals.
#[derive(Clone, Copy, Default)]
pub struct Portals(Option<[Cells; 2]>);

impl Portals {
    /// Where one is after stepping into each of `cells`, and likewise where one must have stepped.
    #[inline]
    pub fn through(&self, cells: Cells) -> Cells {
        self.0.as_ref().map_or(cells, |pairs| pairs.iter().fold(cells, Self::swapped))
    }

    /// Out of line, which keeps the searches of a board with no portals in registers.
    #[inline(never)]
    fn swapped(cells: Cells, &pair: &Cells) -> Cells {
        if (cells & pair).count() == 1 { (cells | pair) - (cells & pair) } else { cells }
    }

    pub fn cells(&self) -> Cells {
        self.0.map_or(Cells::NONE, |[one, other]| one | other)
    }
}

#[derive(Default)]
pub struct Field {
    pub board: Cells,
    /// Without an obstacle.
    pub floor: Cells,
    /// With nothing that stops water.
    pub channels: Cells,
    pub breakable: Cells,
    /// Those of them that take two hits.
    pub tough: Cells,
    pub items: Cells,
    pub belts: Cells,
    pub bushes: Cells,
    pub ice: Cells,
    pub spikes: Cells,
    pub peels: Cells,
    pub bases: Cells,
    pub portals: Portals,
    /// The cannons that will soon fire, with their aim and when.
    pub shots: Vec<(Cell, Direction, Tick)>,
    /// Where a boss's water will fall, and when.
    pub strikes: Vec<(Cells, Tick)>,
    pub fuses: Vec<Fuse>,
    /// Bubbles that the bot has not yet taken in. They are in its way all the same.
    pub unnoticed: Cells,
    /// Standing water, and when it will be gone.
    pub water: Vec<(Cells, Tick)>,
    /// What is as deadly but sets off no bubble, from when and until when: the water of ghosts, monsters, and the sea.
    pub hazards: Vec<(Cells, Tick, Tick)>,
    /// What the sea will have taken by the horizon.
    pub sinking: Cells,
}

impl Field {
    pub fn read(
        world: &World,
        as_seen: impl Fn(&Bubble) -> Option<Bubble>,
        heeds_the_sea: impl Fn(Cell, Tick) -> bool,
    ) -> Self {
        let from_now = |tick: Tick| tick.saturating_sub(world.tick);
        let mut field = Self::of_terrain(&world.board);
        field.items = world.items.iter().map(|loot| loot.cell).collect();
        field.shots = world.shots_in(|left| (1..=SHOTS_AHEAD).contains(&left));
        for &bubble in &world.bubbles {
            let full = from_now(world.full_at(&bubble));
            let due = bubble.bursts_at.map_or(REMOTE_FUSE, from_now);
            match bubble.lands_at() {
                Some(tick) => {
                    let bubble = Bubble { motion: None, ..bubble };
                    field.fuses.push(Fuse { bubble, laid: from_now(tick), full, due });
                }
                None => match as_seen(&bubble) {
                    Some(bubble) => field.fuses.push(Fuse { bubble, laid: 0, full, due }),
                    None => field.unnoticed.add(bubble.cell()),
                },
            }
        }
        for dart in &world.darts {
            if let Some((index, time)) = field.darted(world, dart.cell(world.tick + 1), dart.aim) {
                field.fuses[index].due = field.fuses[index].due.min(time);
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
        for (cell, left) in world
            .sinking_within(HORIZON)
            .filter(|&(cell, left)| Some(cell) != last && heeds_the_sea(cell, left))
        {
            field.sinking.add(cell);
            match field.hazards.iter_mut().find(|&&mut (_, from, until)| (from, until) == (left, Tick::MAX)) {
                Some((cells, ..)) => cells.add(cell),
                None => field.hazards.push((Cells::of(cell), left, Tick::MAX)),
            }
        }
        field
    }

    /// One pass sorts the cells by tile, and the tile table says what each sort is.
    fn of_terrain(board: &Board) -> Self {
        let mut sorts = [Cells::NONE; Tile::COUNT];
        for layer in [&board.blocks, &board.ground] {
            for (index, &tile) in layer.0.iter().enumerate().filter(|&(_, &tile)| tile != Tile::Floor) {
                sorts[tile as usize].add(Cell::from_index(index));
            }
        }
        let all = |is_in: fn(Tile) -> bool| {
            let tiles = Tile::ALL.into_iter().filter(|&tile| is_in(tile));
            tiles.fold(Cells::NONE, |cells, tile| cells | sorts[tile as usize])
        };
        let pair =
            |tile: Tile| Some(sorts[tile as usize]).filter(|cells| cells.count() == 2).unwrap_or_default();
        let has_portals = !all(|tile| tile.row().warps).is_empty();
        let board = Cells::rectangle(board.width, board.height) - all(|tile| tile.row().engulfs);
        Self {
            board,
            floor: board - all(Tile::is_obstacle),
            channels: board - all(|tile| tile.row().stops_water),
            breakable: all(Tile::is_breakable),
            tough: all(|tile| tile.row().washed.is_some_and(Tile::is_obstacle)),
            belts: all(|tile| tile.row().carries.is_some()),
            bushes: all(|tile| tile.row().hides),
            ice: all(|tile| tile.row().slippery),
            spikes: all(|tile| tile.row().pricks),
            peels: all(|tile| tile.row().trips),
            bases: all(|tile| tile.row().base.is_some()),
            portals: Portals(has_portals.then(|| [Tile::Portal, Tile::OtherPortal].map(pair))),
            ..Self::default()
        }
    }

    /// Which of the known bubbles a dart meets that is in `cell` at time 1, and when that makes it burst.
    pub fn darted(&self, world: &World, cell: Cell, aim: Direction) -> Option<(usize, Tick)> {
        let hit = world.first_bubble(cell, aim)?;
        Some((
            self.index_of(hit)?,
            1 + cell.distance(hit.cell()) as Tick * DART_PACE + world.rules.trigger_fuse,
        ))
    }

    pub fn index_of(&self, bubble: &Bubble) -> Option<usize> {
        self.fuses.iter().position(|fuse| fuse.bubble.id == bubble.id)
    }

    /// Where a bubble can be laid and left.
    pub fn bubble_cells(&self) -> Cells {
        self.floor - self.spikes - self.bases - self.portals.cells()
    }

    /// The known bubbles and one more.
    pub fn fuses_with(&self, fuse: Fuse) -> Vec<Fuse> {
        [&self.fuses[..], &[fuse]].concat()
    }
}

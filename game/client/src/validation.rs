//! Whether what claims to be a recorded match could be one. This bounds the memory and the drawing that a
//! made-up file can ask for, and leaves nothing in it that the page could not show.

use bubble_protocol::{Entrant, MatchState, Score, Update};
use bubble_rules::{CELLS, Motion, Outcome, RIVAL_SEAT, RIVALS, SEATS, Seat, World};
use serde::Deserialize;

/// Twelve of the longest emoji, in UTF-16 units.
const NAME_UNITS: usize = 240;
/// More than every cell of the board breaking, burning and bursting at once.
const EVENTS_PER_FRAME: usize = 1000;
/// Far past any match, and far from overflowing.
const LAST_TICK: u32 = 1 << 20;
const HIGHEST_SCORE: u32 = 99_999;

/// What a replay file holds beside its frames.
#[derive(Debug, Deserialize)]
pub struct Ending {
    /// That of the player who recorded it.
    seat: Option<Seat>,
    outcome: Outcome,
    scores: Vec<Score>,
}

fn is_short(text: &str) -> bool {
    text.encode_utf16().count() <= NAME_UNITS
}

fn seats(roster: &[Entrant], seat: Seat) -> usize {
    roster.iter().filter(|entrant| entrant.seat == seat).count()
}

pub(crate) fn is_sound_start(MatchState { mode, map, roster, world, .. }: &MatchState) -> bool {
    let is_sound = |entrant: &Entrant| {
        seats(roster, entrant.seat) == 1
            && is_short(&entrant.name)
            && usize::from(entrant.colour) < SEATS
            && (entrant.team < mode.teams() || (entrant.seat, entrant.team) == (RIVAL_SEAT, RIVALS))
    };
    roster.iter().all(is_sound)
        && world.players.iter().all(|player| seats(roster, player.seat) == 1)
        && [&map.name, &map.rows.concat()].into_iter().chain(&map.english_name).all(|text| is_short(text))
}

pub(crate) fn is_sound_update(update: &Update) -> bool {
    update.events.len() <= EVENTS_PER_FRAME
}

pub(crate) fn fits_a_board(world: &World) -> bool {
    let lists = [
        world.bubbles.len(),
        world.water.len(),
        world.items.len(),
        world.slides.len(),
        world.supplies.len(),
        world.wisps.len(),
        world.darts.len(),
        world.monsters.len(),
        world.strikes.len(),
        world.arenas.len(),
        world.goal.way.len(),
        world.goal.waves.len(),
        world.goal.cells().count() / 2,
    ];
    let taken = world.players.iter().map(|player| player.taken.len());
    let cells = world.water.iter().map(|splash| splash.cell).chain(world.wisps.iter().map(|wisp| wisp.cell));
    let thrown = world.bubbles.iter().filter_map(|bubble| match bubble.motion {
        Some(Motion::Thrown { from, .. }) => Some(from),
        _ => None,
    });
    let cells = cells.chain(thrown).chain(world.darts.iter().map(|dart| dart.from));
    let monsters = world.monsters.iter().flat_map(|monster| [monster.from, monster.now.to, monster.next.to]);
    let cells = cells
        .chain(monsters)
        .chain(world.objective.lying())
        .chain(world.strikes.iter().map(|strike| strike.cell));
    let mut cells =
        cells.chain(world.goal.cells()).chain(world.slides.iter().flat_map(|slide| [slide.from, slide.to]));
    world.players.len() <= SEATS
        && world.starts_at.max(world.rules.round).max(world.tick) <= LAST_TICK
        && world.lull.since.max(world.lull.tide_called_at.unwrap_or(0)) <= LAST_TICK
        && world.wisps.iter().all(|wisp| wisp.bursts_at <= LAST_TICK)
        && world.monsters.iter().all(|monster| monster.now.until.max(monster.next.until) <= LAST_TICK)
        && lists.into_iter().chain(taken).all(|length| length <= CELLS)
        && cells.all(|cell| cell.index().is_some())
}

impl Ending {
    pub(crate) fn fits(&self, roster: &[Entrant]) -> bool {
        let is_sound = |&Score { traps, pops, rescues, boxes, items, survived, points }: &Score| {
            [traps, pops, rescues, boxes, items, survived, points].iter().all(|&count| count <= HIGHEST_SCORE)
        };
        self.seat.is_none_or(|seat| seats(roster, seat) == 1)
            && self.scores.len() == roster.len()
            && self.scores.iter().all(is_sound)
            && match self.outcome {
                Outcome::Won { team } => roster.iter().any(|entrant| entrant.team == team),
                Outcome::Draw | Outcome::Lost => true,
            }
    }
}

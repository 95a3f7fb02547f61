//! Reading a stage's file, and whether what it says can be played.

use super::headings::NAMES;
use super::{
    Placed, STAGE_MONSTERS, STAGE_SPAWNS, Stage, StageProblem as Problem, StageSheet, Star, StarKind, arenas,
};
use crate::map::{Parsed, breachable_from, heading_of, lines_of, read_file, read_with};
use crate::{Cell, GoalKind, MOST_PEARLS, Map, MapFault, Monster, Species, TICKS_PER_SECOND, Tile};

/// No part of a monster starts fewer steps from a spawn.
pub const SPAWN_CLEARANCE: i32 = 3;
pub const MOST_WAVES: usize = 8;
/// With those that come with a crowd.
pub const WAVE_MONSTERS: usize = 8;

/// The headings that are of use only to the goals that need or take them.
pub const SPECIAL: [&str; 6] = ["castle", "way", "raft", "gather", "hearts", "rival"];
const OF_A_RIVAL: [&str; 6] = ["rival", "called", "greets", "gloats", "yields", "carries"];

/// Problems, each with the heading that is at fault.
type Problems = Vec<(Problem, &'static str)>;

/// Whether a file has a heading that only a stage has.
pub fn is_stage(text: &str) -> bool {
    lines_of(text).filter_map(heading_of).any(|it| it == arenas::HEADING || NAMES.contains(&it.as_str()))
}

/// Reads and checks a stage's file. The error holds at least one fault.
pub fn read(bytes: &[u8]) -> Result<Map, Vec<MapFault>> {
    let (map, faults) = read_file(bytes, Written::read).map_err(|fault| vec![fault])?.checked();
    if faults.is_empty() { Ok(map) } else { Err(faults) }
}

/// A well-formed stage, and where in its file each part was written.
pub struct Written<'a> {
    text: &'a str,
    pub parsed: Parsed,
    pub sheet: StageSheet,
    arena_lines: Vec<usize>,
}

impl<'a> Written<'a> {
    pub fn read(text: &'a str) -> Result<Self, MapFault> {
        let mut sheet = StageSheet::default();
        let parsed = read_with(
            arenas::first_board(text),
            Some(&mut |heading, value| Ok(sheet.read(heading, value)?)),
        )?;
        let arena_lines;
        (sheet.arenas, arena_lines) = arenas::read(text)?;
        Ok(Self { text, parsed, sheet, arena_lines })
    }

    /// The stage, and what makes it unplayable.
    pub fn checked(self) -> (Map, Vec<MapFault>) {
        let Self { text, mut parsed, sheet, arena_lines } = self;
        let stage = Stage { text: text.into(), ..sheet.stage() };
        let check = Check { sheet: &sheet, stage: &stage };
        let problems = [check.misfits(), check.misplaced(&parsed.map)].concat();
        parsed.map.arenas = arenas::grids(&parsed.map.board, &sheet.arenas);
        if let Some(castle) = sheet.castle {
            parsed.map.board.blocks.set(castle, Tile::Solid);
        }
        let mut faults = parsed.faults(STAGE_SPAWNS..=STAGE_SPAWNS);
        let headings = Vec::from_iter(lines_of(text).map(heading_of));
        let line_of = |heading| headings.iter().position(|it| it.as_deref() == Some(heading));
        for (problem, heading) in problems {
            let line = line_of(heading).or(line_of("goal")).unwrap_or(0) + 1;
            faults.push(MapFault { cell: problem.cell(), problem: problem.into(), line, column: 1 });
        }
        for (index, (arena, line)) in parsed.map.arenas.iter().skip(1).zip(arena_lines).enumerate() {
            faults.extend((!arenas::is_sound(arena)).then(|| arenas::fault(index, line)));
        }
        let mut map = parsed.map;
        (map.monsters, map.extras, map.stage) = (sheet.monsters, sheet.extras, Some(Box::new(stage)));
        (map, faults)
    }
}

/// What a file says, and the stage that follows from it.
struct Check<'a> {
    sheet: &'a StageSheet,
    stage: &'a Stage,
}

impl Check<'_> {
    /// Headings and figures that do not go together.
    fn misfits(&self) -> Problems {
        let (sheet, goal, mut problems) = (self.sheet, self.stage.goal.kind, Problems::new());
        let has = |heading: &str| sheet.has(heading);
        for any_of in goal.row().needs.iter().filter(|any_of| !any_of.iter().any(|heading| has(heading))) {
            problems.push((Problem::Missing { goal, any_of: any_of.to_vec() }, "goal"));
        }
        for heading in SPECIAL.into_iter().filter(|heading| has(heading) && !goal.uses(heading)) {
            problems.push((Problem::Useless { goal, heading }, heading));
        }
        if let Some(given) = OF_A_RIVAL.into_iter().find(|heading| has(heading)) {
            let missing = OF_A_RIVAL[..5].iter().filter(|heading| !has(heading));
            problems.extend(missing.map(|heading| (Problem::HalfARival { heading }, given)));
        }
        let found = sheet.monsters.len() + sheet.extras.len();
        problems.extend((found > STAGE_MONSTERS).then_some((Problem::MonsterCount { found }, "monsters")));
        problems.extend(self.first_bad_wave().map(|index| (Problem::BadWave { wave: index + 1 }, "wave")));
        problems.extend((has("way") && sheet.whole_way().is_none()).then_some((Problem::BadWay, "way")));
        let are_same = sheet.stars.is_some_and(|[second, third]| second == third);
        problems.extend(are_same.then_some((Problem::SameStars, "stars")));
        let pearls = &sheet.pearls;
        if pearls.len() > MOST_PEARLS
            || (1..pearls.len()).any(|index| pearls[..index].contains(&pearls[index]))
        {
            problems.push((Problem::BadPearls, "pearls"));
        } else if sheet.gather.is_some_and(|gather| usize::from(gather) > pearls.len()) {
            problems.push((Problem::TooFewPearls { found: pearls.len() }, "gather"));
        }
        problems
    }

    fn first_bad_wave(&self) -> Option<usize> {
        let waves = &self.sheet.waves;
        waves.iter().enumerate().position(|(index, wave)| {
            index >= MOST_WAVES
                || wave.monsters.is_empty()
                || wave.monsters.len() + wave.extras.len() > WAVE_MONSTERS
                || wave.monsters.iter().chain(&wave.extras).any(|(_, species)| species.is_boss())
                || wave.after >= self.sheet.round()
                || waves[..index].last().is_some_and(|before| before.after > wave.after)
        })
    }

    /// Whether the stage has what a star asks for. That somebody can earn it takes play to show.
    fn can_give(&self, Star { kind, amount }: Star, map: &Map) -> bool {
        let (goal, amount) = (&self.stage.goal, amount as usize);
        let has_a_boss = self.sheet.monsters.iter().any(|(_, species)| species.is_boss());
        // One player on `normal` is a crowd of one.
        let waves = goal.waves.iter().map(|wave| &wave.monsters).zip(&self.stage.wave_extras);
        let groups = waves.chain([(&self.sheet.monsters, &self.sheet.extras)]);
        let most = match kind {
            StarKind::Clear | StarKind::Unhurt | StarKind::Bubbles | StarKind::Chain => return true,
            // A boss calls for help, and boxes grow around it.
            StarKind::Boxes | StarKind::Pops if has_a_boss => return true,
            StarKind::Time => (self.sheet.round() / TICKS_PER_SECOND) as usize,
            StarKind::Boxes => map.board.blocks.0.iter().filter(|tile| tile.is_breakable()).count(),
            StarKind::Pops => groups.map(|(sure, extras)| sure.len() + extras.len().min(1)).sum(),
            StarKind::Hearts => goal.hearts.into(),
            StarKind::Pearls if goal.gather == 0 => goal.pearls.len(),
            StarKind::Pearls => goal.gather.into(),
            StarKind::Lead => self.stage.rival.as_ref().map_or(0, |_| goal.gather.into()),
        };
        (1..=most).contains(&amount)
    }

    /// What is where it cannot be, and the stars that the board rules out.
    fn misplaced(&self, map: &Map) -> Problems {
        let (stage, board, mut problems) = (&self.stage, &map.board, Problems::new());
        let main = map.spawns.first().map(|&spawn| breachable_from(board, spawn)).unwrap_or_default();
        let is_open = |cell: Cell| board.holds_things(cell) && main.contains(&cell);
        let is_open_or_boxed = |cell: Cell| is_open(cell) || (main.contains(&cell) && !board.is_open(cell));

        let waves = stage.goal.waves.iter().map(|wave| &wave.monsters).chain(&stage.wave_extras);
        let lists = [("monsters", &self.sheet.monsters), ("extras", &self.sheet.extras)];
        for (heading, monsters) in lists.into_iter().chain(waves.map(|monsters| ("wave", monsters))) {
            for &(cell, species) in monsters {
                let is_near =
                    |part: Cell| map.spawns.iter().any(|spawn| spawn.distance(part) < SPAWN_CLEARANCE);
                if !body(cell, species).all(|part| is_open(part) && self.sheet.castle != Some(part)) {
                    problems.push((Problem::OutOfReach { what: Placed::Monster, cell }, heading));
                } else if heading != "wave" && body(cell, species).any(is_near) {
                    problems.push((Problem::MonsterAtSpawn { cell }, heading));
                }
            }
        }

        let way = if self.sheet.castle.is_some() { &[] } else { &stage.goal.way[..] };
        let fixed = [
            ("castle", Placed::Castle, self.sheet.castle),
            ("raft", Placed::Raft, stage.goal.raft),
            ("rival", Placed::Rival, stage.rival.as_ref().map(|rival| rival.cell)),
        ];
        let fixed = fixed.into_iter().filter_map(|(heading, what, cell)| Some((heading, what, cell?)));
        let mut taken: Vec<_> =
            map.spawns.iter().copied().chain(map.mounts.iter().map(|it| it.cell)).collect();
        for (heading, what, cell) in
            fixed.chain(stage.items.iter().map(|it| ("items", Placed::Item, it.cell)))
        {
            problems.extend((!is_open(cell)).then_some((Problem::OutOfReach { what, cell }, heading)));
            problems.extend(taken.contains(&cell).then_some((Problem::Taken { what, cell }, heading)));
            taken.push(cell);
        }
        let boxed = [("way", Placed::Way, way), ("pearls", Placed::Pearl, &stage.goal.pearls)];
        for (heading, what, cells) in boxed {
            let astray =
                cells.iter().filter(|&&cell| !is_open_or_boxed(cell) || self.sheet.castle == Some(cell));
            problems.extend(astray.map(|&cell| (Problem::OutOfReach { what, cell }, heading)));
        }
        if let Some(&cell) = way.first().filter(|&&cell| board.blocks.get(cell).is_breakable()) {
            problems.push((Problem::Taken { what: Placed::Duckling, cell }, "way"));
        }
        let first = stage.first.filter(|first| !map.spawns.contains(first));
        problems.extend(first.map(|cell| (Problem::NoSpawn { cell }, "first")));
        for star in stage.stars.into_iter().filter(|&star| !self.can_give(star, map)) {
            problems.push((Problem::ImpossibleStar { star }, "stars"));
        }
        problems
    }
}

fn body(cell: Cell, species: Species) -> impl Iterator<Item = Cell> {
    Monster::new(0, species, cell, 0, 0, 0).body_in(cell)
}

impl GoalKind {
    pub(super) fn uses(self, heading: &str) -> bool {
        self.row().needs.iter().chain([&self.row().takes]).any(|headings| headings.contains(&heading))
    }
}

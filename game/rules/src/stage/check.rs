//! Reading a stage's file, and whether what it says can be played.

use super::headings::Draft;
use super::problem::Problem;
use super::{STAGE_MONSTERS, STAGE_SPAWNS, Star, StarKind, arenas};
use crate::map::{breachable_from, decode, read_with};
use crate::{Cell, GoalKind, MOST_PEARLS, Map, MapFault, Mode, Monster, Species, TICKS_PER_SECOND, Tile};
use std::fmt::Debug;

/// No part of a monster starts fewer steps from a spawn.
pub const SPAWN_CLEARANCE: i32 = 3;
pub const MOST_WAVES: usize = 8;
/// With those that come with a crowd.
pub const WAVE_MONSTERS: usize = 8;
const USUAL_HEARTS: u8 = 3;

/// The headings that are of use only to the goals that need or take them.
const SPECIAL: [&str; 6] = ["castle", "way", "raft", "gather", "hearts", "rival"];
const OF_A_RIVAL: [&str; 6] = ["rival", "called", "greets", "gloats", "yields", "carries"];

/// Problems, each with the heading that is at fault.
type Problems = Vec<(Problem, &'static str)>;

/// Reads and checks a stage's file. The error holds at least one fault.
pub fn read(bytes: &[u8]) -> Result<Map, Vec<MapFault>> {
    let (text, mut draft) = (decode(bytes).map_err(|fault| vec![fault])?, Draft::default());
    let (first, phases) = arenas::split(text);
    let parsed = read_with(first, Some(&mut |heading, value, line| Ok(draft.read(heading, value, line)?)));
    let mut parsed = parsed.map_err(|fault| vec![fault])?;
    parsed.map.arenas =
        arenas::read(&parsed.map.board, phases, first.lines().count()).map_err(|fault| vec![fault])?;
    draft.complete();
    let mut problems = draft.misfits();
    problems.extend(draft.misplaced(&parsed.map));
    if let Some(castle) = draft.castle {
        parsed.map.board.blocks.set(castle, Tile::Solid);
    }
    let mut faults = parsed.faults(STAGE_SPAWNS..=STAGE_SPAWNS);
    for (problem, heading) in problems {
        let line = draft.line_of(heading).or(draft.line_of("goal")).unwrap_or(1);
        faults.push(MapFault { problem: problem.into(), line, column: 1, cell: None });
    }
    let Draft { mut stage, monsters, extras, .. } = draft;
    stage.text = text.into();
    let mut map = parsed.map;
    (map.monsters, map.extras, map.stage) = (monsters, extras, Some(Box::new(stage)));
    if faults.is_empty() { Ok(map) } else { Err(faults) }
}

/// A goal or a star, as a file spells it.
fn spelling(id: impl Debug) -> String {
    format!("{id:?}").to_ascii_lowercase()
}

impl Draft {
    /// Fills in what the file has left unsaid.
    fn complete(&mut self) {
        let (round, has_stars) = (self.round(), self.line_of("stars").is_some());
        let stage = &mut self.stage;
        let goal = &mut stage.goal;
        if let Some(rival) = &mut stage.rival {
            [rival.name, rival.greets, rival.gloats, rival.yields] = self.speech.clone();
            rival.carries = self.carries.clone().unwrap_or_else(|| stage.kit.clone());
        }
        if goal.hearts == 0 && goal.kind.uses("hearts") {
            goal.hearts = USUAL_HEARTS;
        }
        if goal.gather == 0 && goal.kind.uses("gather") {
            let pearls = goal.pearls.len().min(MOST_PEARLS) as u8;
            goal.gather = if stage.rival.is_some() { pearls / 2 + 1 } else { pearls };
        }
        goal.way.extend(self.castle);
        if !has_stars {
            stage.stars[1] = Star { kind: StarKind::Time, amount: round / TICKS_PER_SECOND / 2 };
            stage.stars[2].kind = StarKind::Unhurt;
        }
    }

    fn round(&self) -> u32 {
        self.stage.round.or(Mode::Monsters.row().round).unwrap_or_default()
    }

    /// Headings and figures that do not go together.
    fn misfits(&self) -> Problems {
        let (stage, mut problems) = (&self.stage, Problems::new());
        let (goal, row) = (&stage.goal, stage.goal.kind.row());
        let has = |heading: &str| match heading {
            "monsters" => !self.monsters.is_empty(),
            "pearls" => !goal.pearls.is_empty(),
            _ => self.line_of(heading).is_some(),
        };
        for &any_of in row.needs.iter().filter(|any_of| !any_of.iter().any(|heading| has(heading))) {
            problems.push((Problem::Missing { goal: spelling(goal.kind), any_of }, "goal"));
        }
        for heading in SPECIAL.into_iter().filter(|heading| has(heading) && !goal.kind.uses(heading)) {
            problems.push((Problem::Useless { goal: spelling(goal.kind), heading }, heading));
        }
        if let Some(given) = OF_A_RIVAL.into_iter().find(|heading| has(heading)) {
            let missing = OF_A_RIVAL[..5].iter().filter(|heading| !has(heading));
            problems.extend(missing.map(|heading| (Problem::HalfARival(heading), given)));
        }
        let listed = self.monsters.len() + self.extras.len();
        problems.extend((listed > STAGE_MONSTERS).then_some((Problem::MonsterCount(listed), "monsters")));
        problems.extend((!self.are_waves_sound()).then_some((Problem::BadWave, "wave")));
        let pearls = &goal.pearls;
        if pearls.len() > MOST_PEARLS
            || (1..pearls.len()).any(|index| pearls[..index].contains(&pearls[index]))
        {
            problems.push((Problem::BadPearls, "pearls"));
        } else if has("gather") && usize::from(goal.gather) > pearls.len() {
            problems.push((Problem::TooFewPearls(pearls.len()), "gather"));
        }
        problems
    }

    fn are_waves_sound(&self) -> bool {
        let waves = &self.stage.goal.waves;
        let is_sound = waves.iter().zip(&self.stage.wave_extras).all(|(wave, extras)| {
            !wave.monsters.is_empty()
                && wave.monsters.len() + extras.len() <= WAVE_MONSTERS
                && wave.monsters.iter().chain(extras).all(|(_, species)| !species.is_boss())
                && wave.after < self.round()
        });
        is_sound && waves.len() <= MOST_WAVES && waves.is_sorted_by_key(|wave| wave.after)
    }

    /// Whether the stage has what a star asks for. That somebody can earn it takes play to show.
    fn can_give(&self, Star { kind, amount }: Star, map: &Map) -> bool {
        let (goal, amount) = (&self.stage.goal, amount as usize);
        let has_a_boss = self.monsters.iter().any(|(_, species)| species.is_boss());
        // One player on `normal` is a crowd of one.
        let waves = goal.waves.iter().map(|wave| &wave.monsters).zip(&self.stage.wave_extras);
        let groups = waves.chain([(&self.monsters, &self.extras)]);
        let most = match kind {
            StarKind::Clear | StarKind::Unhurt | StarKind::Bubbles | StarKind::Chain => return true,
            // A boss calls for help, and boxes grow around it.
            StarKind::Boxes | StarKind::Pops if has_a_boss => return true,
            StarKind::Time => (self.round() / TICKS_PER_SECOND) as usize,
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
        let lists = [("monsters", &self.monsters), ("extras", &self.extras)];
        for (heading, monsters) in lists.into_iter().chain(waves.map(|monsters| ("wave", monsters))) {
            for &(cell, species) in monsters {
                let is_near =
                    |part: Cell| map.spawns.iter().any(|spawn| spawn.distance(part) < SPAWN_CLEARANCE);
                if !body(cell, species).all(|part| is_open(part) && self.castle != Some(part)) {
                    problems.push((Problem::OutOfReach { what: "the monster", cell }, heading));
                } else if heading != "wave" && body(cell, species).any(is_near) {
                    problems.push((Problem::MonsterAtSpawn(cell), heading));
                }
            }
        }

        let way = if self.castle.is_some() { &[] } else { &stage.goal.way[..] };
        let fixed = [
            ("castle", "the sandcastle", self.castle),
            ("raft", "the raft", stage.goal.raft),
            ("rival", "the rival", stage.rival.as_ref().map(|rival| rival.cell)),
        ];
        let fixed = fixed.into_iter().filter_map(|(heading, what, cell)| Some((heading, what, cell?)));
        let mut taken: Vec<_> =
            map.spawns.iter().copied().chain(map.mounts.iter().map(|it| it.cell)).collect();
        for (heading, what, cell) in fixed.chain(stage.items.iter().map(|it| ("items", "the item", it.cell)))
        {
            problems.extend((!is_open(cell)).then_some((Problem::OutOfReach { what, cell }, heading)));
            problems.extend(taken.contains(&cell).then_some((Problem::Taken { what, cell }, heading)));
            taken.push(cell);
        }
        let boxed = [("way", "the way", way), ("pearls", "the pearl", &stage.goal.pearls)];
        for (heading, what, cells) in boxed {
            let astray = cells.iter().filter(|&&cell| !is_open_or_boxed(cell) || self.castle == Some(cell));
            problems.extend(astray.map(|&cell| (Problem::OutOfReach { what, cell }, heading)));
        }
        if let Some(&cell) = way.first().filter(|&&cell| board.blocks.get(cell).is_breakable()) {
            problems.push((Problem::Taken { what: "the duckling", cell }, "way"));
        }
        let first = stage.first.filter(|first| !map.spawns.contains(first));
        problems.extend(first.map(|first| (Problem::NoSpawn(first), "first")));
        for star in stage.stars.into_iter().filter(|&star| !self.can_give(star, map)) {
            problems
                .push((Problem::ImpossibleStar(format!("{} {}", spelling(star.kind), star.amount)), "stars"));
        }
        problems
    }
}

fn body(cell: Cell, species: Species) -> impl Iterator<Item = Cell> {
    Monster::new(0, species, cell, 0, 0, 0).body_in(cell)
}

impl GoalKind {
    fn uses(self, heading: &str) -> bool {
        self.row().needs.iter().chain([&self.row().takes]).any(|headings| headings.contains(&heading))
    }
}

//! The statistics of many matches. `--json` prints this as it is.

use super::game::{MatchStats, SeatStats, Timing};
use super::lineup::{Entrant, Lineup};
use super::pacing::Pacing;
use super::rating::ProgramReport;
use crate::words::word;
use bubble_rules::{Cell, Character, Outcome, Rules, TICKS_PER_SECOND, Tick};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

/// How many seeds are listed as worth watching.
pub const EXAMPLES: usize = 8;

/// `count` out of `of`, with its 95% Wilson interval.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Share {
    pub count: usize,
    pub of: usize,
    pub low: f64,
    pub high: f64,
}

/// The 95% interval of a share.
pub fn wilson(hits: f64, tries: f64) -> (f64, f64) {
    const Z: f64 = 1.96;
    let centre = (hits + Z * Z / 2.0) / (tries + Z * Z);
    let spread = Z * (hits * (tries - hits) / tries.max(1.0) + Z * Z / 4.0).sqrt() / (tries + Z * Z);
    ((centre - spread).max(0.0), (centre + spread).min(1.0))
}

impl Share {
    fn new(count: usize, of: usize) -> Self {
        let (low, high) = wilson(count as f64, of as f64);
        Self { count, of, low, high }
    }

    pub fn among<T>(all: impl IntoIterator<Item = T>, counts: impl Fn(T) -> bool) -> Self {
        let (count, of) =
            all.into_iter().fold((0, 0), |(count, of), one| (count + usize::from(counts(one)), of + 1));
        Self::new(count, of)
    }

    pub fn fraction(self) -> f64 {
        self.count as f64 / self.of.max(1) as f64
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub rules: Rules,
    pub map: String,
    pub matches: usize,
    pub draws: usize,
    /// Matches won by a side with a bot of that level in it.
    pub wins: BTreeMap<String, usize>,
    /// Each team's share of the matches that were not drawn. Against monsters, that is the stages cleared.
    pub teams: Vec<Share>,
    pub draw_share: Share,
    pub draw_seeds: Vec<u64>,
    /// Matches whose last loser had been trapped by a ghost.
    pub ghost_decided: Share,
    pub levels: Vec<LevelReport>,
    pub spawns: Vec<SpawnReport>,
    pub characters: Vec<CharacterReport>,
    pub mean_seconds: f64,
    pub median_seconds: f64,
    /// The share of the boxes at 30 s and at 60 s, in the median match.
    pub boxes_standing: [f64; 2],
    /// Of all the time after the first 45 s, the share that lay in gaps of over 15 s with nobody hit.
    pub lull_share: f64,
    /// All the bots together.
    pub tick_mean_micros: f64,
    pub tick_p99_micros: usize,
    /// The outside programs, and the files of the first matches that one of them lost.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub programs: Vec<ProgramReport>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub losses: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct LevelReport {
    pub level: Entrant,
    pub wins: Share,
    /// Of the matches of each of its bots: those in which it was trapped with no opponent's bubble involved.
    pub self_traps: Share,
    pub self_trap_seeds: Vec<u64>,
    /// Those in which its own water trapped it, whoever else had a hand in that.
    pub own_water_traps: Share,
    pub friend_traps: Share,
    pub rescues: u32,
    pub median_life_seconds: f64,
    /// Opponents that one of its seats traps in a match, and the share of the items that it takes.
    pub traps_per_match: f64,
    pub item_share: f64,
    /// The spawn and character with which it won least often.
    pub worst_start: Option<Start>,
}

#[derive(Serialize)]
pub struct Start {
    pub spawn: Cell,
    pub character: Character,
    pub wins: Share,
}

#[derive(Serialize)]
pub struct SpawnReport {
    pub spawn: Cell,
    /// Of the decided matches.
    pub wins: Share,
}

#[derive(Serialize)]
pub struct CharacterReport {
    pub character: Character,
    /// Of the times that it was played, draws included.
    pub wins: Share,
}

impl Report {
    pub fn of(lineup: &Lineup, (matches, timing): &(Vec<MatchStats>, Timing)) -> Self {
        let entrants: BTreeSet<Entrant> = lineup.seats.iter().map(|&(entrant, _)| entrant).collect();
        let levels: Vec<_> = entrants.iter().map(|&level| LevelReport::of(level, lineup, matches)).collect();
        let is_draw = |stats: &MatchStats| stats.outcome == Some(Outcome::Draw);
        let decided = || matches.iter().filter(|stats| !is_draw(stats));
        let team_wins = |team| Share::among(decided(), |stats| stats.outcome == Some(Outcome::Won { team }));
        let spawn_report = |&spawn| {
            let is_winner = |seat: &SeatStats| seat.won && seat.spawn == spawn;
            SpawnReport { spawn, wins: Share::among(decided(), |stats| stats.seats.iter().any(is_winner)) }
        };
        let character_report = |&character| {
            let played =
                matches.iter().flat_map(|stats| &stats.seats).filter(|seat| seat.character == character);
            CharacterReport { character, wins: Share::among(played, |seat| seat.won) }
        };
        let lengths = || matches.iter().map(|stats| seconds(stats.ticks));
        let total =
            |of: fn(&Pacing) -> Tick| matches.iter().map(|stats| seconds(of(&stats.pacing))).sum::<f64>();
        let draw_share = Share::among(matches, is_draw);
        Self {
            rules: lineup.rules,
            map: lineup.map.sheet.name.clone(),
            matches: matches.len(),
            draws: draw_share.count,
            wins: levels.iter().map(|report| (word(report.level), report.wins.count)).collect(),
            teams: (0..=lineup.seats.last().map_or(0, |&(_, team)| team)).map(team_wins).collect(),
            draw_share,
            draw_seeds: seeds_where(matches, is_draw),
            ghost_decided: Share::among(matches, |stats| stats.ghost_decided && !is_draw(stats)),
            levels,
            spawns: lineup.map.spawns.iter().map(spawn_report).collect(),
            characters: lineup.rules.row().characters.iter().map(character_report).collect(),
            mean_seconds: lengths().sum::<f64>() / matches.len() as f64,
            median_seconds: median(lengths()),
            boxes_standing: [0, 1]
                .map(|at| median(matches.iter().map(|stats| stats.pacing.boxes_standing[at]))),
            lull_share: total(|pacing| pacing.in_lulls) / total(|pacing| pacing.after_opening).max(1.0),
            tick_mean_micros: timing.mean_micros(),
            tick_p99_micros: timing.p99_micros(),
            programs: ProgramReport::each(matches),
            losses: Vec::new(),
        }
    }
}

impl LevelReport {
    fn of(level: Entrant, lineup: &Lineup, matches: &[MatchStats]) -> Self {
        let seats = || matches.iter().flat_map(|stats| &stats.seats).filter(|seat| seat.entrant == level);
        let anyone = |stats: &MatchStats, did: fn(&SeatStats) -> bool| {
            stats.seats.iter().any(|seat| seat.entrant == level && did(seat))
        };
        let starts = lineup.map.spawns.iter().flat_map(|&spawn| {
            Character::ALL.map(|character| {
                let from_there = seats().filter(|seat| seat.spawn == spawn && seat.character == character);
                Start { spawn, character, wins: Share::among(from_there, |seat| seat.won) }
            })
        });
        let mean =
            |of: fn(&SeatStats) -> u32| f64::from(seats().map(of).sum::<u32>()) / seats().count() as f64;
        let all_items: u32 = matches.iter().flat_map(|stats| &stats.seats).map(|seat| seat.items).sum();
        Self {
            level,
            wins: Share::among(matches, |stats| anyone(stats, |seat| seat.won)),
            self_traps: Share::among(seats(), |seat| seat.self_trapped),
            self_trap_seeds: seeds_where(matches, |stats| anyone(stats, |seat| seat.self_trapped)),
            own_water_traps: Share::among(seats(), |seat| seat.trapped_by_own_water),
            friend_traps: Share::among(seats(), |seat| seat.trapped_a_friend),
            rescues: seats().map(|seat| seat.rescues).sum(),
            median_life_seconds: median(seats().map(|seat| seconds(seat.life))),
            traps_per_match: mean(|seat| seat.traps),
            item_share: mean(|seat| seat.items) * matches.len() as f64 / f64::from(all_items.max(1)),
            worst_start: (starts.filter(|start| start.wins.of > 0))
                .min_by(|one, other| one.wins.fraction().total_cmp(&other.wins.fraction())),
        }
    }
}

fn seconds(ticks: Tick) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}

/// Of one value or more.
pub fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
}

fn seeds_where(matches: &[MatchStats], is_wanted: impl Fn(&MatchStats) -> bool) -> Vec<u64> {
    matches.iter().filter(|stats| is_wanted(stats)).map(|stats| stats.seed).take(EXAMPLES).collect()
}

#[cfg(test)]
mod tests {
    use super::Share;

    #[test]
    fn an_interval_is_wilsons() {
        let in_thousandths = |share: Share| [share.low, share.high].map(|end| (end * 1000.0).round());
        assert_eq!(in_thousandths(Share::new(50, 100)), [404.0, 596.0]);
        assert_eq!(in_thousandths(Share::new(0, 10)), [0.0, 278.0]);
        assert_eq!(in_thousandths(Share::new(0, 0)), [0.0, 1000.0]);
    }
}

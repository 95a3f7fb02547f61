//! How an outside program has done: its rating against each level, and its forfeits.

use super::game::MatchStats;
use super::lineup::Entrant;
use super::programs::Showing;
use super::report::{EXAMPLES, Share, wilson};
use crate::program::{CommandLine, Forfeit};
use bubble_rules::{Level, Tick};
use serde::Serialize;
use std::collections::BTreeSet;

/// These are listed even if the program never met them.
pub const YARDSTICKS: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ProgramReport {
    pub program: Entrant,
    pub ratings: Vec<Rating>,
    /// Of its seats in all the matches.
    pub forfeits: Share,
    pub first_forfeits: Vec<ForfeitReport>,
}

#[derive(Serialize)]
pub struct ForfeitReport {
    pub seed: u64,
    pub tick: Tick,
    #[serde(flatten)]
    pub forfeit: Forfeit,
}

/// A difference in Elo points, with its 95% interval. A figure is None where the matches put no bound on it: the rating
/// and one end when they all went one way, and all three when there were none.
#[derive(Debug, Serialize)]
pub struct Rating {
    pub against: Entrant,
    pub matches: usize,
    /// The share of those in which it was placed ahead of such an opponent. Being level counts half.
    pub score: Option<f64>,
    pub elo: Option<f64>,
    pub low: Option<f64>,
    pub high: Option<f64>,
}

impl ProgramReport {
    /// One for each program that played.
    pub fn each(matches: &[MatchStats]) -> Vec<Self> {
        let showings = matches.iter().take(1).flat_map(|stats| &stats.showings);
        let commands: BTreeSet<_> = showings.map(|showing| showing.command).collect();
        commands.into_iter().map(|command| Self::of(command, matches)).collect()
    }

    fn of(command: &'static CommandLine, matches: &[MatchStats]) -> Self {
        let program = Entrant::Program(command);
        let all = || matches.iter().flat_map(|stats| own(stats, command).map(|it| (stats.seed, it)));
        let met = all().flat_map(|(_, showing)| &showing.scores).map(|&(opponent, _)| opponent);
        let opponents: BTreeSet<_> =
            met.chain(YARDSTICKS.map(Entrant::Bot)).filter(|&opponent| opponent != program).collect();
        // The seats of one match are no independent trials, so they make one score between them.
        let score_in = |stats, against| {
            let scores = own(stats, command).flat_map(|showing| &showing.scores);
            mean(&scores.filter(|it| it.0 == against).map(|it| it.1).collect::<Vec<_>>())
        };
        let rating = |against| {
            Rating::new(against, &Vec::from_iter(matches.iter().filter_map(|stats| score_in(stats, against))))
        };
        let forfeits = all().filter_map(|(seed, showing)| {
            showing.forfeit.clone().map(|(tick, forfeit)| ForfeitReport { seed, tick, forfeit })
        });
        Self {
            program,
            ratings: opponents.into_iter().map(rating).collect(),
            forfeits: Share::among(all(), |(_, showing)| showing.forfeit.is_some()),
            first_forfeits: forfeits.take(EXAMPLES).collect(),
        }
    }
}

fn own<'a>(stats: &'a MatchStats, command: &'a CommandLine) -> impl Iterator<Item = &'a Showing> {
    stats.showings.iter().filter(move |showing| showing.command == command)
}

fn mean(scores: &[f64]) -> Option<f64> {
    (!scores.is_empty()).then(|| scores.iter().sum::<f64>() / scores.len() as f64)
}

impl Rating {
    /// Scores between 0 and 1 vary less than wins and losses do, so Wilson's interval errs on the wide side.
    fn new(against: Entrant, scores: &[f64]) -> Self {
        let score = mean(scores);
        let (low, high) = wilson(scores.iter().sum(), scores.len() as f64);
        Self {
            against,
            matches: scores.len(),
            score,
            elo: score.and_then(elo),
            low: score.filter(|&score| score > 0.0).and(elo(low)),
            high: score.filter(|&score| score < 1.0).and(elo(high)),
        }
    }
}

/// The lead with which one expects this score.
fn elo(score: f64) -> Option<f64> {
    Some((400.0 * (score / (1.0 - score)).log10()).round()).filter(|elo| elo.is_finite())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rated(wins: usize, losses: usize) -> [Option<f64>; 3] {
        let Rating { low, elo, high, .. } =
            Rating::new(Entrant::Idle, &[vec![1.0; wins], vec![0.0; losses]].concat());
        [low, elo, high]
    }

    #[test]
    fn a_rating_is_given_only_as_far_as_the_matches_bound_it() {
        assert_eq!(rated(75, 25), [Some(113.0), Some(191.0), Some(269.0)]);
        assert_eq!(rated(10, 0), [Some(166.0), None, None]);
        assert_eq!(rated(0, 10), [None, None, Some(-166.0)]);
        assert_eq!(rated(0, 0), [None; 3]);
    }
}

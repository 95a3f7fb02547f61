//! Places, and the points for them. A series and a club count alike.

use bubble_protocol::{Entrant, MatchResult, Score};
use bubble_rules::Outcome;

const FOR_PLAYING: u32 = 1;
const FOR_BEATING_A_PERSON: u32 = 2;
const FOR_BEATING_A_BOT: u32 = 1;
/// One each. A brawl has so many that they would outweigh its places.
const MOST_TRAPS: u32 = 3;
/// Against the game there is at most a rival to beat. A custom stage gives none, since it may be cleared in one step.
const FOR_CLEARING_A_STAGE: u32 = 5;

/// From 1, in the order of the roster. The winners come first; then teams by their points where the mode counts those,
/// and else by how long they lasted; and last whoever has left.
pub fn places(result: &MatchResult) -> Vec<u8> {
    let counts_points = result.mode.row().objective.traits().counts_points;
    let merit = |entrant: &Entrant| {
        let team = result.roster.iter().zip(&result.scores).filter(|(it, _)| it.team == entrant.team);
        let feat = |best: u32, (_, score): (_, &Score)| {
            if counts_points { best + score.points } else { best.max(score.survived) }
        };
        let has_left = result.decision.as_ref().is_some_and(|it| it.left.contains(&entrant.seat));
        (!has_left).then(|| (result.outcome.favours(entrant.team), team.fold(0, feat)))
    };
    let merits: Vec<_> = result.roster.iter().map(merit).collect();
    merits.iter().map(|own| 1 + merits.iter().filter(|other| *other > own).count() as u8).collect()
}

pub fn with_points(mut result: MatchResult) -> MatchResult {
    result.points = points(&result);
    result.bench_points = bench_points(&result);
    result
}

/// In the order of the roster.
fn points(result: &MatchResult) -> Vec<u32> {
    let placed: Vec<_> = result.roster.iter().zip(places(result)).collect();
    let is_custom = result.stage.as_ref().is_some_and(|stage| stage.id.is_none());
    let pays_for_clearing = result.mode.is_cooperative() && !is_custom;
    let of = |(&(entrant, place), score): (&(&Entrant, u8), &Score)| {
        let beaten = placed.iter().filter(|(other, theirs)| other.team != entrant.team && *theirs > place);
        let worth =
            |other: &Entrant| if other.bot.is_some() { FOR_BEATING_A_BOT } else { FOR_BEATING_A_PERSON };
        let has_cleared = pays_for_clearing && place == 1 && matches!(result.outcome, Outcome::Won { .. });
        FOR_PLAYING
            + beaten.map(|(other, _)| worth(other)).sum::<u32>()
            + score.traps.min(MOST_TRAPS)
            + if has_cleared { FOR_CLEARING_A_STAGE } else { 0 }
    };
    placed.iter().zip(&result.scores).map(of).collect()
}

/// For each who waited for a seat: the average of the people who played, so that a turn on the bench costs nothing.
fn bench_points(result: &MatchResult) -> u32 {
    let people = result.roster.iter().zip(&result.points).filter(|(entrant, _)| entrant.bot.is_none());
    let (count, sum) = people.fold((0, 0), |(count, sum), (_, points)| (count + 1, sum + points));
    (sum + count / 2) / count.max(1)
}

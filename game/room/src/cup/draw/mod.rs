//! The draw: tables of even size, with like points together, and as few second meetings as that allows.

use super::Round;
use bubble_protocol::{EntrantId, Side};
use bubble_rules::{Mode, SEATS, Team};
use std::collections::BTreeMap;

const TEAM: usize = Mode::TeamBrawl.team_size();
/// Meeting somebody again is as bad as sitting this many points away from the table's average.
const REPEAT: i64 = 2;
/// People are exchanged between tables that are at most this far apart, and for at most this many passes.
const REACH: usize = 4;
const PASSES: usize = 6;

#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub id: EntrantId,
    pub side: Option<Side>,
    pub points: u32,
}

/// Each is an index into the candidates, with a team.
type Seats = Vec<(usize, Team)>;

/// The candidates come with the best first, and so do the tables.
pub fn tables(candidates: &[Candidate], has_teams: bool, earlier: &[Round]) -> Vec<Vec<(EntrantId, Team)>> {
    let mut sides = BTreeMap::<_, Vec<usize>>::new();
    candidates.iter().enumerate().for_each(|(index, it)| sides.entry(it.side).or_default().push(index));
    let sides: Vec<_> = sides.into_values().collect();
    let is_by_side = has_teams && sides.len() > 1;
    let mut tables = if is_by_side { side_against_side(&sides, earlier.len()) } else { mixed(&sides) };
    avoid_repeats(&mut tables, candidates, &meetings(candidates, earlier));
    for seats in &mut tables {
        seats.sort();
        for (nth, seat) in seats.iter_mut().enumerate().filter(|_| !is_by_side) {
            // The best and the fourth play the second and the third, and so on.
            seat.1 = if has_teams { nth.div_ceil(2) % 2 } else { nth } as Team;
        }
    }
    tables.sort();
    tables
        .iter()
        .map(|seats| seats.iter().map(|&(index, team)| (candidates[index].id, team)).collect())
        .collect()
}

/// Into this many parts, whose sizes differ by one at most. The first are the larger.
fn cut(mut people: &[usize], parts: usize) -> Vec<&[usize]> {
    let part = |left: usize| people.split_off(..people.len().div_ceil(left)).unwrap_or_default();
    (1..=parts).rev().map(part).collect()
}

/// Each table has its share of every side.
fn mixed(sides: &[Vec<usize>]) -> Vec<Seats> {
    let depth = |nth: usize, of: usize| (2 * nth + 1) * 1_000_000 / of;
    let people =
        sides.iter().flat_map(|side| side.iter().enumerate().map(|(nth, &it)| (depth(nth, side.len()), it)));
    let mut people: Vec<_> = people.collect();
    people.sort();
    let people: Vec<_> = people.into_iter().map(|(_, index)| index).collect();
    let tables = cut(&people, people.len().div_ceil(SEATS));
    tables.iter().map(|table| table.iter().map(|&index| (index, 0)).collect()).collect()
}

/// Each team is of one side, and plays another side's wherever there is one left.
fn side_against_side(sides: &[Vec<usize>], round: usize) -> Vec<Seats> {
    let mut teams: Vec<_> =
        sides.iter().zip(team_counts(sides)).map(|(side, count)| cut(side, count)).collect();
    // So that the same two sides do not always meet.
    teams[1..].rotate_left(round % (sides.len() - 1));
    let mut take = |not: Option<usize>| {
        let waiting = (0..teams.len()).rev().filter(|&side| !teams[side].is_empty());
        let side = waiting.max_by_key(|&side| (Some(side) != not, teams[side].len()))?;
        Some((side, teams[side].remove(0)))
    };
    let mut tables = Vec::new();
    while let Some((side, first)) = take(None) {
        let (other, second) = take(Some(side)).unwrap_or((side, &[]));
        // Of two sides, each keeps its colour.
        let colour = Team::from(other < side);
        let seats = first.iter().map(|&it| (it, colour)).chain(second.iter().map(|&it| (it, 1 - colour)));
        tables.push(seats.collect());
    }
    tables
}

/// How many teams each side makes. The smaller sides spread thin, down to pairs, to meet all the largest one's.
fn team_counts(sides: &[Vec<usize>]) -> Vec<usize> {
    let mut counts: Vec<_> = sides.iter().map(|side| side.len().div_ceil(TEAM)).collect();
    loop {
        let (total, most) = (counts.iter().sum::<usize>(), counts.iter().copied().max().unwrap_or(0));
        let roomiest = |may_split: &dyn Fn(usize) -> bool| {
            (0..sides.len())
                .filter(|&it| may_split(it))
                .max_by_key(|&it| sides[it].len() * 100 / (counts[it] + 1))
        };
        let to_meet_the_largest =
            roomiest(&|it| 2 * most > total && counts[it] < most && sides[it].len() >= 2 * (counts[it] + 1));
        match to_meet_the_largest.or_else(|| roomiest(&|it| total % 2 == 1 && sides[it].len() > counts[it])) {
            Some(side) => counts[side] += 1,
            None => return counts,
        }
    }
}

/// How often each two candidates have sat at one table.
fn meetings(candidates: &[Candidate], earlier: &[Round]) -> Vec<Vec<u8>> {
    let indices: BTreeMap<_, _> = candidates.iter().enumerate().map(|(index, it)| (it.id, index)).collect();
    let mut met = vec![vec![0u8; candidates.len()]; candidates.len()];
    for table in earlier.iter().flat_map(|round| &round.tables) {
        let seated = table.seats.iter().filter_map(|(id, _)| indices.get(id).copied());
        for one in seated.clone() {
            seated.clone().for_each(|other| met[one][other] += 1);
        }
    }
    met
}

/// Exchanges two of one side wherever that makes for a better draw.
fn avoid_repeats(tables: &mut [Seats], candidates: &[Candidate], met: &[Vec<u8>]) {
    let points = |index: usize| i64::from(candidates[index].points);
    let average = |seats: &Seats| seats.iter().map(|seat| points(seat.0)).sum::<i64>() / seats.len() as i64;
    let averages: Vec<_> = tables.iter().map(average).collect();
    let places: Vec<_> = tables
        .iter()
        .enumerate()
        .flat_map(|(table, it)| (0..it.len()).map(move |nth| (table, nth)))
        .collect();
    for _ in 0..PASSES {
        let mut has_improved = false;
        for &here in &places {
            for &there in places.iter().filter(|there| (here.0 + 1..=here.0 + REACH).contains(&there.0)) {
                let (one, other) = (tables[here.0][here.1].0, tables[there.0][there.1].0);
                let cost = |who: usize, (table, nth): (usize, usize)| {
                    let others = tables[table].iter().enumerate().filter(|(index, _)| *index != nth);
                    let repeats: i64 = others.map(|(_, seat)| i64::from(met[who][seat.0])).sum();
                    REPEAT * repeats + (points(who) - averages[table]).abs()
                };
                if candidates[one].side == candidates[other].side
                    && cost(one, there) + cost(other, here) < cost(one, here) + cost(other, there)
                {
                    (tables[here.0][here.1].0, tables[there.0][there.1].0) = (other, one);
                    has_improved = true;
                }
            }
        }
        if !has_improved {
            break;
        }
    }
}

/// For a latecomer of this side: a table, and a team at it. It is the smallest with room, and of those the lowest.
pub fn free_seat(
    round: &Round,
    side: Option<Side>,
    side_of: impl Fn(EntrantId) -> Option<Side>,
) -> Option<(usize, Team)> {
    let teams =
        (0..round.mode.teams()).flat_map(|team| (0..round.tables.len()).rev().map(move |it| (it, team)));
    let members =
        |(table, team): (usize, Team)| round.tables[table].seats.iter().filter(move |it| it.1 == team);
    let has_room = |&team: &(usize, Team)| {
        round.tables[team.0].finishes.is_none()
            && members(team).count() < round.mode.team_size()
            && members(team).all(|seat| side_of(seat.0) == side)
    };
    teams.filter(has_room).min_by_key(|&team| {
        (round.tables[team.0].seats.len(), members(team).count(), std::cmp::Reverse(team.0))
    })
}

#[cfg(test)]
mod tests;

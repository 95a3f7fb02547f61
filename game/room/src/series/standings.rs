//! Adding the matches of a series up to a champion.

use bubble_protocol::{Award, Contender, Entrant, MatchResult, Options, Standings, Tally};
use bubble_rules::{Outcome, sort_few};
use std::cmp::Reverse;

/// A person is followed from seat to seat, and a bot is its seat.
pub fn is_same(one: &Entrant, other: &Entrant) -> bool {
    one.member == other.member && (one.member.is_some() || one.seat == other.seat)
}

pub fn begun_at(first: u32) -> Standings {
    Standings { first, played: 0, over: false, contenders: Vec::new() }
}

/// When a series is over, and what makes its champion.
#[derive(Clone, Copy, Debug)]
pub enum Goal {
    /// The first to have so many.
    Wins(u8),
    /// The most points after so many.
    Rounds(usize),
}

/// Everyone on the winning side has a win, and everyone on the `bench` has points too.
pub fn count(standings: &mut Standings, result: &MatchResult, bench: &[Entrant], goal: Goal) {
    let Standings { played, over, contenders, .. } = standings;
    let mut take = |entrant: &Entrant, change: &dyn Fn(Contender) -> Contender| {
        let known = contenders.extract_if(.., |it| is_same(&it.entrant, entrant)).next();
        let (played, wins, points, total, place, champion, awards) = Default::default();
        let new =
            Contender { entrant: entrant.clone(), played, wins, points, total, place, champion, awards };
        contenders.push(change(known.unwrap_or(new)));
    };
    // A stage's rival is in no mode's teams, and is no contender.
    let scored = result.roster.iter().zip(&result.scores).enumerate();
    for (index, (entrant, score)) in scored.filter(|(_, (entrant, _))| entrant.team < result.mode.teams()) {
        take(entrant, &|old| Contender {
            entrant: entrant.clone(),
            played: old.played + 1,
            wins: old.wins + u32::from(result.outcome == Outcome::Won { team: entrant.team }),
            points: old.points + result.points.get(index).unwrap_or(&0),
            total: old.total + *score,
            ..old
        });
    }
    bench.iter().for_each(|entrant| {
        take(entrant, &|old| Contender { points: old.points + result.bench_points, ..old })
    });
    *played += 1;
    *over = match goal {
        Goal::Wins(wins) => {
            contenders.iter().any(|it| it.wins >= wins.into()) || *played >= Options::LONGEST_SERIES
        }
        Goal::Rounds(rounds) => *played as usize >= rounds,
    };
    if *over {
        crown(contenders, result, goal);
    }
    sort_few(contenders, |it| Reverse(rank(it)));
    if *over {
        let tally =
            |it: &Contender| (Tally { played: it.played, total: it.total, ..Tally::default() }, it.champion);
        let awards = awards(&contenders.iter().map(tally).collect::<Vec<_>>());
        contenders.iter_mut().zip(awards).for_each(|(contender, awards)| contender.awards = awards);
    }
}

/// Champions are equals, whoever of them did the most.
fn rank(contender: &Contender) -> (bool, [u32; 3]) {
    let &Contender { champion, points, wins, total, .. } = contender;
    (champion, if champion { [0; 3] } else { [points, wins, total.traps] })
}

/// Places follow from the rest, and so are not stored.
pub fn with_places(mut standings: Standings) -> Standings {
    let equals = standings.contenders.chunk_by_mut(|one, other| rank(one) == rank(other));
    for (place, equals) in (1..).zip(equals) {
        equals.iter_mut().for_each(|it| it.place = place);
    }
    standings
}

/// In a playlist the most points, and then the most wins. Otherwise the most wins, and then the most traps.
/// Those who have as many wins as a teammate of the `last` match stand or fall together.
fn crown(contenders: &mut [Contender], last: &MatchResult, goal: Goal) {
    let team = |of: &Contender| last.roster.iter().find(|it| is_same(it, &of.entrant)).map(|it| it.team);
    let merit = |of: &Contender| {
        let is_beside =
            |it: &&Contender| *it == of || (team(of).is_some() && team(it) == team(of) && it.wins == of.wins);
        match goal {
            Goal::Wins(_) => (of.wins, contenders.iter().filter(is_beside).map(|it| it.total.traps).sum()),
            Goal::Rounds(_) => (of.points, of.wins),
        }
    };
    let merits: Vec<_> = contenders.iter().map(merit).collect();
    let best = merits.iter().max().filter(|&&best| best > (0, 0));
    for (contender, merit) in contenders.iter_mut().zip(&merits) {
        contender.champion = Some(merit) == best;
    }
}

/// For each of a table's rows, which say whether they are its champion's. An award goes to one alone, and in a tie to
/// whoever is further from the podium.
pub fn awards(rows: &[(Tally, bool)]) -> Vec<Vec<Award>> {
    type Merit = fn(&(Tally, bool)) -> u32;
    let merits: [(Award, Merit); 6] = [
        (Award::Traps, |it| it.0.total.traps),
        (Award::Pops, |it| it.0.total.pops),
        (Award::Rescues, |it| it.0.total.rescues),
        (Award::Boxes, |it| it.0.total.boxes),
        (Award::Items, |it| it.0.total.items),
        (Award::EarlyBath, |&(it, is_champion)| {
            it.total
                .survived
                .checked_div(it.played)
                .filter(|_| !is_champion)
                .map_or(0, |life| u32::MAX - life)
        }),
    ];
    let mut awards = vec![Vec::new(); rows.len()];
    for (award, merit) in merits {
        let best = (0..rows.len()).filter(|&row| merit(&rows[row]) > 0).max_by_key(|&row| merit(&rows[row]));
        best.into_iter().for_each(|row| awards[row].push(award));
    }
    awards
}

/// A bot who is known keeps its name and its character, and no other takes that name.
pub fn keep_the_bots<'a>(known: impl Iterator<Item = &'a Entrant>, roster: &mut [Entrant]) {
    for known in known.filter(|it| it.bot.is_some()) {
        let Some(same) = roster.iter().position(|it| is_same(it, known)) else { continue };
        let dealt = std::mem::replace(&mut roster[same].name, known.name.clone());
        roster[same].character = known.character;
        let is_namesake =
            |it: &&mut Entrant| it.bot.is_some() && it.seat != known.seat && it.name == known.name;
        roster.iter_mut().filter(is_namesake).for_each(|it| it.name.clone_from(&dealt));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use bubble_protocol::Score;
    use bubble_rules::{Seat, Team};

    /// Each match is its winning team and the traps of each player. Draws fill the series up.
    fn places(teams: &[Team], target: u8, matches: &[(Team, &[u32])]) -> Vec<(u32, u32, bool)> {
        let entrant = |(member, &team): (u32, &Team)| {
            let (name, bot, character, colour, wears) = Default::default();
            Entrant {
                seat: Seat::ALL[member as usize],
                member: Some(member),
                name,
                bot,
                character,
                team,
                colour,
                wears,
            }
        };
        let (mut standings, mut matches) = (begun_at(1), matches.iter());
        while !standings.over {
            let (outcome, traps) = matches
                .next()
                .map_or((Outcome::Draw, &[0; 8][..]), |&(team, traps)| (Outcome::Won { team }, traps));
            let scores = traps.iter().map(|&traps| Score { traps, ..Score::default() }).collect();
            let (number, rules, mode, points, bench_points, decision, stage) = Default::default();
            let roster = (0..).zip(teams).map(entrant).collect();
            count(
                &mut standings,
                &MatchResult {
                    number,
                    rules,
                    mode,
                    outcome,
                    roster,
                    scores,
                    points,
                    bench_points,
                    decision,
                    stage,
                },
                &[],
                Goal::Wins(target),
            );
        }
        let contenders = with_places(standings).contenders;
        contenders.iter().map(|it| (it.entrant.member.unwrap(), it.place, it.champion)).collect()
    }

    #[test]
    fn after_the_longest_series_traps_decide_between_equal_wins() {
        assert_eq!(places(&[0, 1], 3, &[(0, &[0, 0]), (1, &[0, 1])]), [(1, 1, true), (0, 2, false)]);
        assert_eq!(places(&[0, 1], 3, &[(0, &[1, 0]), (1, &[0, 1])]), [(0, 1, true), (1, 1, true)]);
        assert_eq!(places(&[0, 1], 3, &[]), [(0, 1, false), (1, 1, false)]);
    }

    #[test]
    fn equal_losers_share_a_place() {
        let losers = (1..5).map(|member| (member, 2, false));
        assert_eq!(places(&[0, 1, 2, 3, 4], 1, &[(0, &[4, 0, 0, 0, 0])])[1..], losers.collect::<Vec<_>>());
    }

    #[test]
    fn a_team_is_champion_together_and_its_traps_are_added_up() {
        let tied = places(&[0, 0, 1, 1], 3, &[(0, &[3, 0, 0, 0]), (1, &[0, 0, 1, 3])]);
        assert_eq!(tied, [(2, 1, true), (3, 1, true), (0, 2, false), (1, 3, false)]);
    }
}

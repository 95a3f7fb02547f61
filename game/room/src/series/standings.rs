//! Adding the matches of a series up to a champion.

use bubble_protocol::{Award, Contender, Entrant, MatchResult, Options, Score, Standings};
use bubble_rules::Outcome;
use std::cmp::Reverse;

/// A person is followed from seat to seat, and a bot is its seat.
pub fn is_same(one: &Entrant, other: &Entrant) -> bool {
    one.member == other.member && (one.member.is_some() || one.seat == other.seat)
}

pub fn begun_at(first: u32) -> Standings {
    Standings { first, played: 0, over: false, contenders: Vec::new() }
}

/// Everyone on the winning side has a win. The series is over when someone has `target` of them.
pub fn count(standings: &mut Standings, result: &MatchResult, target: u8) {
    let Standings { played, over, contenders, .. } = standings;
    for (entrant, score) in result.roster.iter().zip(&result.scores) {
        let known = contenders.extract_if(.., |it| is_same(&it.entrant, entrant)).next();
        let (played, wins, total) =
            known.map_or((0, 0, Score::default()), |it| (it.played, it.wins, it.total));
        contenders.push(Contender {
            entrant: entrant.clone(),
            played: played + 1,
            wins: wins + u32::from(result.outcome == Outcome::Won { team: entrant.team }),
            total: sum(total, *score),
            champion: false,
            awards: Vec::new(),
        });
    }
    contenders.sort_by_key(|it| Reverse((it.wins, it.total.traps)));
    *played += 1;
    let most = contenders.first().map_or(0, |leader| leader.wins);
    *over = most >= target.into() || *played >= Options::LONGEST_SERIES;
    if *over {
        contenders.iter_mut().for_each(|it| it.champion = it.wins == most && most > 0);
        give_awards(contenders);
    }
}

fn sum(one: Score, other: Score) -> Score {
    Score {
        traps: one.traps + other.traps,
        pops: one.pops + other.pops,
        rescues: one.rescues + other.rescues,
        boxes: one.boxes + other.boxes,
        items: one.items + other.items,
        survived: one.survived + other.survived,
        points: one.points + other.points,
    }
}

/// Each goes to one contender alone, and in a tie to whoever is further from the podium.
fn give_awards(contenders: &mut [Contender]) {
    type Merit = fn(&Contender) -> u32;
    let merits: [(Award, Merit); 6] = [
        (Award::Traps, |it| it.total.traps),
        (Award::Pops, |it| it.total.pops),
        (Award::Rescues, |it| it.total.rescues),
        (Award::Boxes, |it| it.total.boxes),
        (Award::Items, |it| it.total.items),
        (Award::EarlyBath, |it| if it.champion { 0 } else { u32::MAX - it.total.survived / it.played }),
    ];
    for (award, merit) in merits {
        let best = contenders.iter_mut().filter(|it| merit(it) > 0).max_by_key(|it| merit(it));
        best.into_iter().for_each(|it| it.awards.push(award));
    }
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

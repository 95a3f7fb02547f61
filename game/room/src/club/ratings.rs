//! How well each member plays, by the Weng-Lin method, which takes any number of teams of any size.

use bubble_protocol::{ClubMatch, PersonId, Placing, Rating};
use bubble_rules::Level;
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

/// Points of rating for each of the method's own units.
const SCALE: f64 = 30.0;

#[derive(Clone, Debug)]
pub struct Skill {
    pub person: PersonId,
    pub mean: f64,
    pub uncertainty: f64,
}

impl Skill {
    pub fn points(&self) -> i32 {
        Rating::FIRST + ((self.mean - WengLinRating::new().rating) * SCALE).round() as i32
    }
}

pub fn ranked(points: i32) -> Rating {
    Rating { points, rank: Rating::RANKS.iter().filter(|&&least| points >= least).count() }
}

/// A guest is taken for a newcomer, and a bot for what its level says.
fn rating_of(placing: &Placing, skills: &[Skill]) -> WengLinRating {
    let (known, newcomer) =
        (skills.iter().find(|it| Some(&it.person) == placing.person.as_ref()), WengLinRating::new());
    let beyond = |level| match level {
        Level::Gentle => -10.0,
        Level::Easy => -6.0,
        Level::Normal => 0.0,
        Level::Hard => 12.0,
    };
    let unknown = WengLinRating { rating: newcomer.rating + placing.bot.map_or(0.0, beyond), ..newcomer };
    known.map_or(unknown, |it| WengLinRating { rating: it.mean, uncertainty: it.uncertainty })
}

/// Only teams with a member in them count, so nobody climbs by beating bots. Gives how many skills have changed, which
/// are then the last of the list.
pub fn rate(skills: &mut Vec<Skill>, played: &ClubMatch) -> usize {
    let mut players: Vec<_> = played.players.iter().collect();
    players.sort_by_key(|placing| placing.team);
    let teams: Vec<_> = players
        .chunk_by(|one, other| one.team == other.team)
        .filter(|team| team.iter().any(|it| it.person.is_some()))
        .collect();
    if teams.len() < 2 {
        return 0;
    }
    let before: Vec<Vec<_>> =
        teams.iter().map(|team| team.iter().map(|it| rating_of(it, skills)).collect()).collect();
    let place = |team: &[&Placing]| {
        MultiTeamOutcome::new(team.iter().map(|it| it.place.into()).min().unwrap_or_default())
    };
    let placed: Vec<_> =
        before.iter().zip(&teams).map(|(ratings, team)| (&ratings[..], place(team))).collect();
    let after = weng_lin_multi_team(&placed, &WengLinConfig::new()).into_iter().flatten();
    let skill = |(placing, new): (&&Placing, WengLinRating)| {
        Some(Skill { person: placing.person.clone()?, mean: new.rating, uncertainty: new.uncertainty })
    };
    let changed: Vec<_> = teams.into_iter().flatten().zip(after).filter_map(skill).collect();
    skills.retain(|old| changed.iter().all(|new| new.person != old.person));
    skills.extend(changed.iter().cloned());
    changed.len()
}

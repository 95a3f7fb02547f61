//! A club's matches. The latest are kept whole, and the tables and ratings are worked out from them each time, so
//! striking one out undoes all of it. Older ones are folded into sums.

use super::Skill;
use super::ratings::rate;
use crate::Effect;
use bubble_protocol::limits::{CLUB_MATCHES, CLUB_MEMBERS};
use bubble_protocol::{ClubMatch, PersonId, Tally};

/// A letter comes again within minutes, unless its room or the club is down, and then no newer ones come either.
const REMEMBERED: usize = 200;
const MONTHS: usize = 240;

pub type Tallies = Vec<(PersonId, Tally)>;

#[derive(Debug)]
pub struct Month {
    pub period: String,
    pub tallies: Tallies,
}

#[derive(Debug, Default)]
pub struct History {
    /// The oldest first. A person's name is not kept here, but with the members.
    pub matches: Vec<ClubMatch>,
    /// What the matches before those came to. A month that has none of those left keeps only its champions.
    pub months: Vec<Month>,
    pub earlier_skills: Vec<Skill>,
    /// The ids of the last that were folded.
    pub folded: Vec<String>,
}

pub fn replay_key(id: &str) -> String {
    format!("replay/{id}")
}

fn add_to(tallies: &mut Tallies, played: &ClubMatch) {
    let mut change = |person: &PersonId, change: &dyn Fn(&mut Tally)| {
        let row = tallies.iter().position(|row| row.0 == *person).unwrap_or_else(|| {
            tallies.push((person.clone(), Tally::default()));
            tallies.len() - 1
        });
        change(&mut tallies[row].1);
    };
    for (person, placing) in played.players.iter().filter_map(|it| Some((it.person.as_ref()?, it))) {
        change(person, &|tally| {
            (tally.points, tally.total) = (tally.points + placing.points, tally.total + placing.score);
            (tally.played, tally.wins) = (tally.played + 1, tally.wins + u32::from(placing.won));
        });
    }
    played.bench.iter().for_each(|person| change(person, &|tally| tally.points += played.bench_points));
    played.guessed.iter().for_each(|person| change(person, &|tally| tally.honour += 1));
}

/// What a table is ordered by.
pub fn merit(tally: &Tally) -> (u32, u32) {
    (tally.points, tally.wins)
}

pub fn champions(mut tallies: Tallies) -> Tallies {
    let best = tallies.iter().map(|row| merit(&row.1)).max();
    tallies.retain(|row| Some(merit(&row.1)) == best);
    tallies
}

impl History {
    pub fn has_counted(&self, id: &str) -> bool {
        self.matches.iter().map(|it| &it.id).chain(&self.folded).any(|known| known == id)
    }

    /// In the order of their ends, whatever the order of their letters.
    pub fn add(&mut self, mut played: ClubMatch, out: &mut Vec<Effect>) {
        played.players.iter_mut().filter(|it| it.person.is_some()).for_each(|it| it.name.clear());
        self.matches.insert(self.matches.partition_point(|it| it.ended_at <= played.ended_at), played);
        if self.matches.len() > CLUB_MATCHES {
            let oldest = self.matches.remove(0);
            out.extend(oldest.has_replay.then(|| Effect::Forget { key: replay_key(&oldest.id) }));
            self.fold(oldest);
        }
    }

    fn fold(&mut self, oldest: ClubMatch) {
        if !oldest.is_struck {
            if self.months.iter().all(|month| month.period != oldest.month) {
                self.months.push(Month { period: oldest.month.clone(), tallies: Vec::new() });
            }
            self.months
                .iter_mut()
                .filter(|it| it.period == oldest.month)
                .for_each(|it| add_to(&mut it.tallies, &oldest));
            rate(&mut self.earlier_skills, &oldest);
        }
        for month in
            self.months.iter_mut().filter(|month| self.matches.iter().all(|it| it.month > month.period))
        {
            month.tallies = champions(std::mem::take(&mut month.tallies));
        }
        self.folded.push(oldest.id);
        self.folded.drain(..self.folded.len().saturating_sub(REMEMBERED));
        self.months.drain(..self.months.len().saturating_sub(MONTHS));
        self.earlier_skills.drain(..self.earlier_skills.len().saturating_sub(2 * CLUB_MEMBERS));
    }

    /// Those that count.
    pub fn standing(&self) -> impl DoubleEndedIterator<Item = &ClubMatch> {
        self.matches.iter().filter(|it| !it.is_struck)
    }

    pub fn evening(&self, evening: &str) -> Tallies {
        let mut tallies = Vec::new();
        self.standing().filter(|it| it.evening == evening).for_each(|played| add_to(&mut tallies, played));
        tallies
    }

    pub fn month(&self, month: &str) -> Tallies {
        let mut tallies =
            self.months.iter().find(|it| it.period == month).map(|it| it.tallies.clone()).unwrap_or_default();
        self.standing().filter(|it| it.month == month).for_each(|played| add_to(&mut tallies, played));
        tallies
    }

    /// Everybody's now. `after` is told of each change on the way there.
    pub fn skills(&self, mut after: impl FnMut(&ClubMatch, &PersonId, i32)) -> Vec<Skill> {
        let mut skills = self.earlier_skills.clone();
        for played in self.standing() {
            let rated = rate(&mut skills, played);
            skills.iter().rev().take(rated).for_each(|skill| after(played, &skill.person, skill.points()));
        }
        skills
    }
}

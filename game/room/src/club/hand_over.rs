//! Two persons become one, as when somebody's last device joins another of theirs.

use super::history::Tallies;
use super::{Charter, Club, ClubAnswer, History, Member};
use bubble_protocol::limits::CLUB_RATE;
use bubble_protocol::{ClubMatch, ClubReply, ErrorCode, PersonId};

impl Club<'_> {
    /// If both are in the club, one member is left, with the higher role and the points of both.
    pub(super) fn hand_over(
        &mut self,
        mut charter: Charter,
        from: &PersonId,
        to: &PersonId,
    ) -> Result<ClubAnswer, ErrorCode> {
        let giver = charter.member(from).cloned().ok_or(ErrorCode::NotAMember)?;
        if from != to {
            if !charter.changes.admit(self.turn.now, CLUB_RATE) {
                return Err(ErrorCode::RateLimited);
            }
            let mut history = self.history()?;
            history.hand_over(&giver, to);
            charter.hand_over(&giver, to);
            self.rate(&mut charter, &history);
            self.save(&mut charter, Some(&history));
        }
        Ok(charter.answer(ClubReply::Done, &[to]))
    }
}

impl Charter {
    fn hand_over(&mut self, giver: &Member, to: &PersonId) {
        let heir = self.members.extract_if(.., |it| it.person == *to).next();
        let heir = heir.unwrap_or_else(|| Member { person: to.clone(), ..giver.clone() });
        if let Some(place) = self.members.iter_mut().find(|it| it.person == giver.person) {
            let (role, seen_at) = (heir.role.max(giver.role), heir.seen_at.max(giver.seen_at));
            *place = Member { role, seen_at, ..heir };
        }
    }
}

impl History {
    fn hand_over(&mut self, giver: &Member, to: &PersonId) {
        let from = &giver.person;
        self.matches.iter_mut().for_each(|played| hand_over_a_match(played, giver, to));
        self.months.iter_mut().for_each(|month| hand_over_a_tally(&mut month.tallies, from, to));
        // Ratings cannot be added up, so the surer one stays.
        let theirs = self.earlier_skills.extract_if(.., |it| it.person == *from || it.person == *to);
        if let Some(mut skill) = theirs.min_by(|one, other| one.uncertainty.total_cmp(&other.uncertainty)) {
            skill.person = to.clone();
            self.earlier_skills.push(skill);
        }
    }
}

/// Nobody earns twice from one match. Where both played, the giver becomes a guest.
fn hand_over_a_match(played: &mut ClubMatch, giver: &Member, to: &PersonId) {
    let has_played = |played: &ClubMatch| played.players.iter().any(|it| it.person.as_ref() == Some(to));
    let is_taken = has_played(played);
    if let Some(placing) = played.players.iter_mut().find(|it| it.person.as_ref() == Some(&giver.person)) {
        (placing.person, placing.name) =
            if is_taken { (None, giver.name.clone()) } else { (Some(to.clone()), String::new()) };
    }
    let may_have_watched = !has_played(played);
    for watchers in [&mut played.bench, &mut played.guessed] {
        let listed = watchers.extract_if(.., |it| *it == giver.person || it == to).count();
        watchers.extend((listed > 0 && may_have_watched).then(|| to.clone()));
    }
}

fn hand_over_a_tally(tallies: &mut Tallies, from: &PersonId, to: &PersonId) {
    let theirs = tallies.extract_if(.., |(person, _)| person == from || person == to);
    let sum = theirs.map(|(_, tally)| tally).reduce(|mut sum, tally| {
        (sum.points, sum.played) = (sum.points + tally.points, sum.played + tally.played);
        (sum.wins, sum.honour) = (sum.wins + tally.wins, sum.honour + tally.honour);
        sum.total = sum.total + tally.total;
        sum
    });
    tallies.extend(sum.map(|sum| (to.clone(), sum)));
}

//! What a club shows its members: its tables, its matches, and the page of each member.

use super::history::{Tallies, champions, merit};
use super::ratings::ranked;
use super::{Charter, Club, History, Member};
use crate::series::awards;
use bubble_protocol::limits::HISTORY_PAGE;
use bubble_protocol::{
    ClubMatch, ClubMember, ClubReply, ClubRole, ClubTable, ClubView, FormEntry, MemberPage, PersonId,
    Placing, TableRow, Versus,
};
use std::cmp::{Ordering, Reverse};
use std::collections::BTreeSet;

const FORM: usize = 10;

impl Club<'_> {
    pub(super) fn screen(&self, charter: &Charter, history: &History) -> ClubReply {
        let (_, evening) = self.periods(charter, self.turn.now);
        ClubReply::Screen {
            badge: charter.link.badge.clone(),
            tonight: charter.table_of_members(&evening, history.evening(&evening)).rows,
            cup: charter.cups.first().cloned(),
        }
    }

    pub(super) fn view(&self, charter: &Charter, history: &History, me: &PersonId) -> ClubReply {
        let (month, evening) = self.periods(charter, self.turn.now);
        let last_evening = history.standing().next_back().map_or(&evening, |last| &last.evening);
        let months = history.months.iter().map(|it| &it.period).chain(history.standing().map(|it| &it.month));
        let past: BTreeSet<_> = months.filter(|&period| *period < month).collect();
        let least =
            if charter.role_of(me) >= Some(ClubRole::Keeper) { ClubRole::Removed } else { ClubRole::Member };
        let member = |Member { person, name, character, role, rating, .. }| ClubMember {
            person,
            name,
            character,
            role,
            rating: rating.map(ranked),
        };
        ClubReply::Club(Box::new(ClubView {
            badge: charter.link.badge.clone(),
            time_zone: charter.time_zone.clone(),
            needs_approval: charter.needs_approval,
            quiet: charter.link.quiet,
            rolled_names: charter.link.rolled_names,
            me: me.clone(),
            members: charter.members.iter().filter(|it| it.role >= least).cloned().map(member).collect(),
            tonight: charter.table_of_members(last_evening, history.evening(last_evening)),
            is_tonight: *last_evening == evening,
            month: charter.table_of_members(&month, history.month(&month)),
            champions: past
                .into_iter()
                .rev()
                .map(|period| charter.table(period, champions(history.month(period))))
                .collect(),
            playlists: charter.playlists.clone(),
            maps: charter.maps.clone(),
            matches: charter.matches,
            cups: charter.cups.clone(),
        }))
    }
}

impl Charter {
    fn table_of_members(&self, period: &str, mut tallies: Tallies) -> ClubTable {
        tallies.retain(|row| self.role_of(&row.0) >= Some(ClubRole::Member));
        self.table(period, tallies)
    }

    fn name_of(&self, person: &PersonId) -> String {
        self.members().find(|it| it.person == *person).map(|it| it.name.clone()).unwrap_or_default()
    }

    fn table(&self, period: &str, mut tallies: Tallies) -> ClubTable {
        tallies.sort_by_key(|row| Reverse(merit(&row.1)));
        let equals = (1..).zip(tallies.chunk_by(|one, other| merit(&one.1) == merit(&other.1)));
        let placed: Vec<_> =
            equals.flat_map(|(place, rows)| rows.iter().map(move |row| (place, row))).collect();
        let awards = awards(&placed.iter().map(|(place, row)| (row.1, *place == 1)).collect::<Vec<_>>());
        let row = |((place, (person, tally)), awards): ((u32, &(PersonId, _)), _)| TableRow {
            person: person.clone(),
            name: self.name_of(person),
            character: self.member(person).map(|it| it.character).unwrap_or_default(),
            place,
            tally: *tally,
            awards,
        };
        ClubTable { period: period.into(), rows: placed.into_iter().zip(awards).map(row).collect() }
    }

    pub(super) fn page_of_history(&self, history: History, from: usize) -> ClubReply {
        let has_more = history.matches.len() > from.saturating_add(HISTORY_PAGE);
        let mut matches: Vec<_> = history.matches.into_iter().rev().skip(from).take(HISTORY_PAGE).collect();
        for Placing { person, name, .. } in matches.iter_mut().flat_map(|it| &mut it.players) {
            person.iter().for_each(|person| *name = self.name_of(person));
        }
        ClubReply::History { matches, has_more }
    }

    pub(super) fn page_of(&self, person: &PersonId, history: &History) -> MemberPage {
        fn placing<'a>(played: &'a ClubMatch, person: &PersonId) -> Option<&'a Placing> {
            played.players.iter().find(|it| it.person.as_ref() == Some(person))
        }
        let theirs: Vec<_> =
            history.standing().filter_map(|played| Some((played, placing(played, person)?))).collect();
        let against = |friend: &Member| {
            let (ahead, behind, level, together) = Default::default();
            let mut versus = Versus { person: friend.person.clone(), ahead, behind, level, together };
            for (own, other) in
                theirs.iter().filter_map(|&(played, own)| Some((own, placing(played, &friend.person)?)))
            {
                *match own.place.cmp(&other.place) {
                    _ if own.team == other.team => &mut versus.together,
                    Ordering::Less => &mut versus.ahead,
                    Ordering::Equal => &mut versus.level,
                    Ordering::Greater => &mut versus.behind,
                } += 1;
            }
            versus
        };
        let met = |it: &Versus| it.ahead + it.behind + it.level + it.together;
        let mut versus: Vec<_> =
            self.members().filter(|it| it.person != *person).map(against).filter(|it| met(it) > 0).collect();
        versus.sort_by_key(|it| Reverse(met(it)));
        let mut curve = Vec::new();
        history.skills(|played, whose, points| {
            curve.extend((whose == person).then_some((played.ended_at, points)))
        });
        let characters = || theirs.iter().map(|(_, own)| own.character);
        let entry = |(played, own): &(&ClubMatch, &Placing)| FormEntry {
            place: own.place,
            players: played.players.len(),
            won: own.won,
        };
        MemberPage {
            form: theirs[theirs.len().saturating_sub(FORM)..].iter().map(entry).collect(),
            favourite: characters().max_by_key(|&one| characters().filter(|&other| other == one).count()),
            curve,
            versus,
        }
    }
}

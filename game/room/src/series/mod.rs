//! The series: what the matches of a room are played by, and what they have come to for each member.

mod maps;
mod points;
mod settings;
mod standings;
mod voyage;

use crate::game::{Header, Match};
use crate::membership::Seating;
use bubble_protocol::{Entrant, ErrorCode, MapChoice, MatchResult, MemberId, Settings, Standings};
use bubble_rules::{Dice, FEWEST_SPAWNS, Island, Map, Outcome};
use maps::candidates;
use standings::Goal;

pub use maps::checked as checked_map;
pub use points::{places, with_points};
pub use settings::checked_playlist;
pub use standings::awards;
pub use voyage::Voyage;

/// A room draws its surprise maps from this many seeds, so that the one in a name is short enough to pass on.
const SURPRISES: usize = 100_000;

#[derive(Debug)]
pub struct MemberRecord {
    pub member: MemberId,
    pub wins: u32,
    pub honour: u32,
    /// The number of the last match that they played or watched.
    pub last_match: Option<u32>,
    /// They were away when it ended, and have not been back.
    pub is_owed: bool,
}

#[derive(Debug)]
pub struct Series {
    pub settings: Settings,
    /// Those of the chosen map, which is too dear to read each time that the room is looked at.
    pub spawns: usize,
    /// A custom map as the lobby lists it: no more than its name and its picture, as the rules play it.
    pub listed_map: Option<MapChoice>,
    /// Started so far.
    pub matches: u32,
    pub records: Vec<MemberRecord>,
    /// The latest, and any other that is a member's last.
    pub results: Vec<MatchResult>,
    /// Of the series under way, or just over, if the options ask for one.
    pub standings: Option<Standings>,
    /// The name of the last match's map, which a random choice does not repeat.
    pub last_map: String,
    pub voyage: Voyage,
}

impl Series {
    pub fn new(settings: Settings) -> Self {
        let (records, results, standings, last_map, voyage) = Default::default();
        let mut series = Self {
            spawns: 0,
            listed_map: None,
            settings,
            matches: 0,
            records,
            results,
            standings,
            last_map,
            voyage,
        };
        series.read_the_map();
        series
    }

    /// After each change of the map or the rules.
    fn read_the_map(&mut self) {
        let maps = candidates(&self.settings);
        self.spawns = maps.iter().map(|map| map.spawns.len()).min().unwrap_or(FEWEST_SPAWNS);
        let custom = maps.first().filter(|_| matches!(self.settings.map, MapChoice::Custom { .. }));
        self.listed_map = custom.map(|map| MapChoice::Custom { text: map.sheet.to_string() });
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// How many can play at once.
    pub fn seats(&self) -> usize {
        self.settings.mode.seats().min(self.settings.rules.ruleset().seats.into()).min(self.spawns)
    }

    pub fn seating(&self) -> Seating {
        Seating { mode: self.settings.mode, seats: self.seats() }
    }

    pub fn matches(&self) -> u32 {
        self.matches
    }

    pub fn standings(&self) -> Option<Standings> {
        self.standings.clone().map(standings::with_places)
    }

    fn is_unfinished(&self) -> bool {
        self.standings.as_ref().is_some_and(|standings| !standings.over)
    }

    /// Whether the next match starts with nobody asking: it is the next of a series or of a voyage, or quick join made the room.
    pub fn goes_on_by_itself(&self) -> bool {
        let Settings { rules, automatic, .. } = self.settings;
        self.is_unfinished()
            || self.voyage.is_under_way
            || (automatic && rules.row().has_options && !self.settings.is_series())
    }

    /// Counts another match, and sets it up. The bots of a series or a voyage keep their names.
    pub fn next_match(&mut self, mut roster: Vec<Entrant>, dice: &mut Dice) -> Result<Match, ErrorCode> {
        let is_made_up = self.settings.map == MapChoice::Surprise;
        let mut maps = if is_made_up {
            vec![Map::surprise(dice.roll(SURPRISES) as u64)]
        } else {
            candidates(&self.settings)
        };
        let varies = maps.len() > 1 && self.settings.rules.row().has_options;
        maps.retain(|map| !varies || map.sheet.name != self.last_map);
        let drawn = if self.settings.map == MapChoice::Random { dice.roll(maps.len()) } else { 0 };
        let map = maps.drain(..).nth(drawn).ok_or(ErrorCode::BadMap)?;
        self.matches += 1;
        self.last_map.clone_from(&map.sheet.name);
        self.standings.take_if(|standings| standings.over);
        let contenders = self.standings.iter().flat_map(|standings| &standings.contenders);
        standings::keep_the_bots(contenders.map(|it| &it.entrant).chain(self.voyage.crew()), &mut roster);
        self.voyage.is_under_way = false;
        let carried = self.voyage.carried(&roster);
        let header = Header::new(self.matches, &self.settings, &map, roster, carried);
        Ok(Match::new(header, map, dice.bytes()))
    }

    /// A stage that is cleared leads to the next. A voyage is an island: after its last stage, the next waits to be asked for, and starts afresh.
    pub fn advance_voyage(&mut self, game: &Match) {
        if let (Some(Outcome::Won { .. }), MapChoice::Shipped { id }) =
            (game.world.outcome, &mut self.settings.map)
            && self.settings.playlist.is_none()
            && let Some((next, is_a_new_voyage)) = Island::stage_after(id)
        {
            *id = next.into();
            self.voyage = if is_a_new_voyage { Voyage::default() } else { Voyage::after(game) };
        }
    }

    pub fn enrol(&mut self, member: MemberId) {
        if self.record_of(member).is_none() {
            self.records.push(MemberRecord { member, wins: 0, honour: 0, last_match: None, is_owed: false });
        }
    }

    /// Whoever has left keeps their wins for a return, and is owed no result.
    pub fn let_go(&mut self, member: MemberId) {
        self.records
            .iter_mut()
            .filter(|it| it.member == member)
            .for_each(|it| (it.last_match, it.is_owed) = (None, false));
    }

    pub fn forget(&mut self, member: MemberId) {
        self.records.retain(|record| record.member != member);
    }

    /// Counts the wins. The result becomes the last of each `witness`, and is owed to those who are not here.
    pub fn record(
        &mut self,
        result: MatchResult,
        bench: &[Entrant],
        is_witness: impl Fn(MemberId) -> bool,
        is_here: impl Fn(MemberId) -> bool,
    ) {
        for record in &mut self.records {
            let entrant = result.roster.iter().find(|entrant| entrant.member == Some(record.member));
            record.wins +=
                u32::from(entrant.is_some_and(|it| result.outcome == Outcome::Won { team: it.team }));
            if entrant.is_some() || is_witness(record.member) {
                (record.last_match, record.is_owed) = (Some(result.number), !is_here(record.member));
            }
        }
        if self.settings.counts_its_matches() {
            let Settings { playlist, options, .. } = &self.settings;
            let goal =
                playlist.as_ref().map_or(Goal::Wins(options.wins), |list| Goal::Rounds(list.rounds.len()));
            standings::count(
                self.standings.get_or_insert(standings::begun_at(result.number)),
                &result,
                bench,
                goal,
            );
        }
        self.results.retain(|kept| self.records.iter().any(|it| it.last_match == Some(kept.number)));
        self.results.push(result);
    }

    pub fn honour(&mut self, members: &[MemberId]) {
        self.records.iter_mut().filter(|it| members.contains(&it.member)).for_each(|it| it.honour += 1);
    }

    /// Their wins, and their points of honour.
    pub fn tally(&self, member: MemberId) -> (u32, u32) {
        self.record_of(member).map_or((0, 0), |record| (record.wins, record.honour))
    }

    pub fn result(&self, number: u32) -> Option<&MatchResult> {
        self.results.iter().find(|result| result.number == number)
    }

    pub fn last_result_of(&self, member: MemberId) -> Option<&MatchResult> {
        self.result(self.record_of(member)?.last_match?)
    }

    /// The number of the match whose result this member missed. It is owed no longer.
    pub fn take_owed(&mut self, member: MemberId) -> Option<u32> {
        let record = self.records.iter_mut().find(|record| record.member == member)?;
        record.last_match.filter(|_| std::mem::take(&mut record.is_owed))
    }

    fn record_of(&self, member: MemberId) -> Option<&MemberRecord> {
        self.records.iter().find(|record| record.member == member)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_is_kept_for_as_long_as_it_is_somebodys_last() {
        let mut series = Series::new(Settings::default());
        [1, 2].into_iter().for_each(|member| series.enrol(member));
        for number in 1..=9 {
            let (rules, mode, roster, scores, points, bench_points) = Default::default();
            let result = MatchResult {
                number,
                rules,
                mode,
                outcome: Outcome::Draw,
                roster,
                scores,
                points,
                bench_points,
                decision: None,
                stage: None,
            };
            series.record(result, &[], |member| member == 1 || number <= 3, |member| member == 1);
        }
        assert_eq!(series.results.iter().map(|result| result.number).collect::<Vec<_>>(), [3, 9]);
        assert_eq!([1, 2, 2].map(|member| series.take_owed(member)), [None, Some(3), None]);
    }
}

//! The series: what the matches of a room are played by, and what they have come to for each member.

use bubble_protocol::{
    Configure, ErrorCode, MapChoice, MatchResult, MemberId, Refusal, Settings, clean_room_name,
};
use bubble_rules::{Dice, Map, Outcome, SHIPPED_MAPS};
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
struct Standing {
    member: MemberId,
    wins: u32,
    /// The number of the last match that they played or watched.
    last_match: Option<u32>,
    /// They were away when it ended, and have not been back.
    is_owed: bool,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Series {
    settings: Settings,
    /// Started so far.
    matches: u32,
    standings: Vec<Standing>,
    /// The latest, and any other that is a member's last.
    results: Vec<MatchResult>,
}

impl Series {
    pub fn new(settings: Settings) -> Self {
        Self { settings, ..Self::default() }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn matches(&self) -> u32 {
        self.matches
    }

    /// All of the changes, or none.
    pub fn configure(&mut self, changes: Configure) -> Result<(), Refusal> {
        let Configure { name, private, mode, map, level, bots } = changes;
        if bots.is_some_and(|bots| bots > Settings::MOST_BOTS) {
            return Err(ErrorCode::Malformed.into());
        }
        let name = name.as_deref().map(clean_room_name).transpose()?;
        let map = map.map(checked).transpose()?;
        let old = self.settings.clone();
        self.settings = Settings {
            name: name.unwrap_or(old.name),
            private: private.unwrap_or(old.private),
            mode: mode.unwrap_or(old.mode),
            map: map.unwrap_or(old.map),
            level: level.unwrap_or(old.level),
            bots: bots.unwrap_or(old.bots),
        };
        Ok(())
    }

    /// Counts another match, and gives its number and its map.
    pub fn next_match(&mut self, dice: &mut Dice) -> Result<(u32, Map), ErrorCode> {
        let map = match &self.settings.map {
            MapChoice::Shipped { id } => Map::shipped(id),
            MapChoice::Random => dice.pick(SHIPPED_MAPS).and_then(|(id, _)| Map::shipped(id)),
            MapChoice::Custom { text } => Map::parse(text).ok(),
        };
        let map = map.ok_or(ErrorCode::BadMap)?;
        self.matches += 1;
        Ok((self.matches, map))
    }

    pub fn enrol(&mut self, member: MemberId) {
        self.standings.push(Standing { member, wins: 0, last_match: None, is_owed: false });
    }

    pub fn forget(&mut self, member: MemberId) {
        self.standings.retain(|standing| standing.member != member);
    }

    /// Counts the wins. The result becomes the last of each `witness`, and is owed to those who are not here.
    pub fn record(
        &mut self,
        result: MatchResult,
        is_witness: impl Fn(MemberId) -> bool,
        is_here: impl Fn(MemberId) -> bool,
    ) {
        for standing in &mut self.standings {
            let entrant = result.roster.iter().find(|entrant| entrant.member == Some(standing.member));
            standing.wins +=
                u32::from(entrant.is_some_and(|it| result.outcome == Outcome::Won { team: it.team }));
            if entrant.is_some() || is_witness(standing.member) {
                (standing.last_match, standing.is_owed) = (Some(result.number), !is_here(standing.member));
            }
        }
        self.results.retain(|kept| self.standings.iter().any(|it| it.last_match == Some(kept.number)));
        self.results.push(result);
    }

    pub fn wins(&self, member: MemberId) -> u32 {
        self.standing(member).map_or(0, |standing| standing.wins)
    }

    pub fn result(&self, number: u32) -> Option<&MatchResult> {
        self.results.iter().find(|result| result.number == number)
    }

    pub fn last_result_of(&self, member: MemberId) -> Option<&MatchResult> {
        self.result(self.standing(member)?.last_match?)
    }

    /// The number of the match whose result this member missed. It is owed no longer.
    pub fn take_owed(&mut self, member: MemberId) -> Option<u32> {
        let standing = self.standings.iter_mut().find(|standing| standing.member == member)?;
        standing.last_match.filter(|_| std::mem::take(&mut standing.is_owed))
    }

    fn standing(&self, member: MemberId) -> Option<&Standing> {
        self.standings.iter().find(|standing| standing.member == member)
    }
}

/// A custom map is kept in its clean form, which is what everyone else is shown.
fn checked(choice: MapChoice) -> Result<MapChoice, ErrorCode> {
    let checked = match &choice {
        MapChoice::Shipped { id } => Map::shipped(id).map(|_| choice),
        MapChoice::Random => Some(choice),
        MapChoice::Custom { text } => {
            Map::parse(text).ok().map(|map| MapChoice::Custom { text: map.sheet.to_string() })
        }
    };
    checked.ok_or(ErrorCode::BadMap)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_is_kept_for_as_long_as_it_is_somebodys_last() {
        let mut series = Series::default();
        [1, 2].into_iter().for_each(|member| series.enrol(member));
        for number in 1..=9 {
            let (mode, roster, scores) = Default::default();
            let result = MatchResult { number, mode, outcome: Outcome::Draw, roster, scores };
            series.record(result, |member| member == 1 || number <= 3, |member| member == 1);
        }
        assert_eq!(series.results.iter().map(|result| result.number).collect::<Vec<_>>(), [3, 9]);
        assert_eq!([1, 2, 2].map(|member| series.take_owed(member)), [None, Some(3), None]);
    }
}

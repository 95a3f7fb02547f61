//! The series: what the matches of a room are played by, and what they have come to for each member.

mod standings;

use crate::table::Seating;
use bubble_protocol::{
    Configure, Entrant, ErrorCode, MapChoice, MatchResult, MemberId, Options, Refusal, Settings, Standings,
    clean_room_name,
};
use bubble_rules::{Dice, FEWEST_SPAWNS, Map, Mode, Outcome, Rules};
use serde::{Deserialize, Serialize};

/// A room draws its surprise maps from this many seeds, so that the one in a name is short enough to pass on.
const SURPRISES: usize = 100_000;

#[derive(Debug, Serialize, Deserialize)]
struct Standing {
    member: MemberId,
    wins: u32,
    /// The number of the last match that they played or watched.
    last_match: Option<u32>,
    /// They were away when it ended, and have not been back.
    is_owed: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Series {
    settings: Settings,
    /// Those of the chosen map, which is too dear to read each time that the room is looked at.
    spawns: usize,
    /// Started so far.
    matches: u32,
    standings: Vec<Standing>,
    /// The latest, and any other that is a member's last.
    results: Vec<MatchResult>,
    /// Of the contest under way, or just over, if the options ask for one.
    #[serde(default)]
    contest: Option<Standings>,
    /// The name of the last match's map, which a random choice does not repeat.
    #[serde(default)]
    last_map: String,
}

impl Series {
    pub fn new(settings: Settings) -> Self {
        let (standings, results, contest, last_map) = Default::default();
        Self { spawns: spawns(&settings), settings, matches: 0, standings, results, contest, last_map }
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

    /// All of the changes, or none.
    pub fn configure(&mut self, changes: Configure) -> Result<(), Refusal> {
        let Configure { name, private, rules, mode, map, level, bots, options } = changes;
        let (old, usual) = (self.settings.clone(), Settings::default());
        let rules = rules.unwrap_or(old.rules);
        let (modes, most_bots) = (rules.row().modes, rules.ruleset().seats - 1);
        if bots.is_some_and(|bots| bots > most_bots) || options.is_some_and(|options| !options.are_allowed())
        {
            return Err(ErrorCode::Malformed.into());
        }
        if mode.is_some_and(|mode| !modes.contains(&mode)) || (options.is_some() && !rules.row().has_options)
        {
            return Err(ErrorCode::NotInRules.into());
        }
        let name = name.as_deref().map(clean_room_name).transpose()?;
        let map = map.map(|map| checked(map, rules).ok_or(ErrorCode::BadMap)).transpose()?;
        // Whoever picks four against four in a room that bots fill wants them to fill both teams.
        let needs_more_bots =
            |mode: &Mode| *mode != old.mode && mode.team_size() > 1 && old.bots == usual.bots;
        let bots = bots.or(mode.filter(needs_more_bots).map(|mode| mode.seats() as u8 - 1));
        self.settings = Settings {
            name: name.unwrap_or(old.name),
            private: private.unwrap_or(old.private),
            rules,
            mode: mode.unwrap_or(if modes.contains(&old.mode) { old.mode } else { usual.mode }),
            map: map.or_else(|| checked(old.map, rules)).unwrap_or(usual.map),
            level: level.unwrap_or(old.level),
            bots: bots.unwrap_or(old.bots).min(most_bots),
            options: if rules.row().has_options {
                options.unwrap_or(old.options)
            } else {
                Options::default()
            },
            automatic: old.automatic,
        };
        self.contest.take_if(|_| self.settings.options.wins != old.options.wins);
        self.spawns = spawns(&self.settings);
        Ok(())
    }

    pub fn contest(&self) -> Option<&Standings> {
        self.contest.as_ref()
    }

    /// Whether the next match starts with nobody asking: it is the next of a series, or quick join made the room.
    pub fn goes_on_by_itself(&self) -> bool {
        let Settings { rules, automatic, options, .. } = self.settings;
        let is_unfinished = self.contest().is_some_and(|standings| !standings.over);
        is_unfinished || (automatic && rules.row().has_options && options.wins == 0)
    }

    /// Counts another match, and gives its number and its map. The bots of a series keep their names.
    pub fn next_match(&mut self, roster: &mut [Entrant], dice: &mut Dice) -> Result<(u32, Map), ErrorCode> {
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
        self.contest.take_if(|standings| standings.over);
        self.contest.iter().for_each(|standings| standings::keep_the_bots(standings, roster));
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
        if let target @ 1.. = self.settings.options.wins {
            standings::count(self.contest.get_or_insert(standings::begun_at(result.number)), &result, target);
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

/// The maps that the next match may be on, as its rules play them.
fn candidates(Settings { map, rules, .. }: &Settings) -> Vec<Map> {
    let maps: Vec<_> = match map {
        MapChoice::Shipped { id } => Vec::from_iter(Map::shipped(id)),
        MapChoice::Random => rules.row().maps.iter().filter_map(|id| Map::shipped(id)).collect(),
        // They all seat as many as this one.
        MapChoice::Surprise => vec![Map::surprise(0)],
        MapChoice::Custom { text } => Vec::from_iter(Map::parse(text).ok()),
    };
    maps.iter().map(|map| map.seating(rules.ruleset().seats.into())).collect()
}

fn spawns(settings: &Settings) -> usize {
    candidates(settings).iter().map(|map| map.spawns.len()).min().unwrap_or(FEWEST_SPAWNS)
}

/// The choice, if `rules` can play it. A custom map is kept as they play it and in its clean form, which is
/// what everyone else is shown.
fn checked(choice: MapChoice, rules: Rules) -> Option<MapChoice> {
    match &choice {
        MapChoice::Shipped { id } => rules.row().maps.contains(&id.as_str()).then_some(choice),
        MapChoice::Random => Some(choice),
        MapChoice::Surprise => rules.row().surprises.then_some(choice),
        MapChoice::Custom { text } => {
            let map = Map::parse(text).ok()?.seating(rules.ruleset().seats.into());
            rules.can_play(&map.sheet).then(|| MapChoice::Custom { text: map.sheet.to_string() })
        }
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
            let (rules, mode, roster, scores) = Default::default();
            let result = MatchResult { number, rules, mode, outcome: Outcome::Draw, roster, scores };
            series.record(result, |member| member == 1 || number <= 3, |member| member == 1);
        }
        assert_eq!(series.results.iter().map(|result| result.number).collect::<Vec<_>>(), [3, 9]);
        assert_eq!([1, 2, 2].map(|member| series.take_owed(member)), [None, Some(3), None]);
    }
}

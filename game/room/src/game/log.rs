//! A match is a function of its header, its seed and the keys as they acted. This is the log of those, and its replay.

use super::Match;
use crate::stored::Format;
use bubble_protocol::limits::RUN_TICKS;
use bubble_protocol::{Entrant, MatchResult, Options, Settings};
use bubble_rules::{
    Inputs, KeyRuns, Keys, Level, Map, Mode, OVERTIME, Player, REVISION, Rules, SEATS, Seat, Tick,
};
use std::iter::Peekable;
use std::vec::IntoIter;

/// All that is settled before the first tick, but for the seed.
#[derive(Clone, Debug)]
pub struct Header {
    /// That of the rules which it began under.
    pub revision: String,
    pub number: u32,
    pub rules: Rules,
    pub mode: Mode,
    pub level: Level,
    pub options: Options,
    /// The text of a map's file, or of a stage's.
    pub map: String,
    /// The id of that stage, if it ships with the game.
    pub stage: Option<String>,
    pub roster: Vec<Entrant>,
    /// Who each seat was at the end of the last stage, and inherits from.
    pub carried: Vec<(Seat, Player)>,
}

/// What happens to a match between two ticks.
#[derive(Clone, Debug)]
pub enum Change {
    Left(Seat),
    /// A bot's seat.
    TookOver(Entrant),
    /// In a seat that nobody plays.
    Joined(Entrant),
    /// A cup calls time: the next tick is the last.
    Stopped,
}

#[derive(Clone, Debug)]
pub struct MatchLog {
    pub header: Header,
    pub seed: [u8; 32],
    /// By seat, whether a person or a bot pressed them.
    pub keys: [KeyRuns; SEATS],
    /// Each with the tick that it came after.
    pub changes: Vec<(Tick, Change)>,
}

/// What leaves a room when a match has its result.
#[derive(Clone, Debug)]
pub struct LoggedMatch {
    /// Random, and the same each time that it is delivered.
    pub id: String,
    pub result: MatchResult,
    /// None for a match that was begun by a release which kept no log.
    pub log: Option<MatchLog>,
}

/// Why a file does not prove its result.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mismatch {
    #[error("not the file of a match: {0}")]
    Unreadable(String),
    #[error("it has no log")]
    NoLog,
    #[error("no room could have played it: check its map, options and roster")]
    Header,
    #[error("the keys of seat {0} stop at tick {1}, before the match does")]
    TooFewKeys(usize, Tick),
    #[error("it goes on after the match has ended, at tick {0}")]
    TooLong(Tick),
    #[error("its keys lead to another result")]
    OtherResult,
    #[error("{0}; it was played under revision {1} of the rules, and this is {REVISION}")]
    OtherRules(Box<Mismatch>, String),
}

impl Header {
    pub fn new(
        number: u32,
        settings: &Settings,
        map: &Map,
        roster: Vec<Entrant>,
        carried: Vec<(Seat, Player)>,
    ) -> Self {
        let &Settings { rules, mode, level, options, .. } = settings;
        let stage = map.stage.as_ref().and_then(|stage| stage.id).map(String::from);
        let map = map.stage.as_ref().map_or_else(|| map.sheet.to_string(), |stage| stage.text.clone());
        Self { revision: REVISION.into(), number, rules, mode, level, options, map, stage, roster, carried }
    }
}

impl MatchLog {
    /// Its map, if a room could have started such a match and let such people in.
    fn checked_map(&self) -> Option<Map> {
        let Header { revision, rules, mode, options, map, stage, roster, .. } = &self.header;
        let kind = mode.row().map_kind;
        // Under another revision the stage of that id may have been another.
        let is_shipped = |id: &String| revision != REVISION || kind.row().contains(&(id, map));
        let map = Map::parse_as(kind, map).ok()?;
        let seats = map.spawns.len().min(rules.ruleset().seats.into());
        let fits = |entrant: &Entrant| entrant.seat.index() < seats && entrant.team < mode.teams();
        let is_possible = |(_, change): &(Tick, Change)| match change {
            Change::Left(_) => true,
            Change::Stopped => mode.row().objective.traits().can_be_stopped,
            Change::TookOver(entrant) => fits(entrant),
            Change::Joined(entrant) => fits(entrant) && mode.row().is_open,
        };
        let is_valid = map.kind() == kind
            && stage.iter().all(is_shipped)
            && options.are_allowed()
            && rules.row().modes.contains(mode)
            && roster.is_sorted_by(|one, next| one.seat < next.seat)
            && roster.iter().all(fits)
            && self.changes.iter().all(is_possible);
        is_valid.then_some(map)
    }

    /// Plays the match again.
    pub fn replay(&self) -> Result<MatchResult, Mismatch> {
        Rerun::of(self)?.play_on(usize::MAX)?.ok_or(Mismatch::OtherResult)
    }
}

/// A log while it is played again.
pub struct Rerun {
    game: Match,
    /// These two hold what is yet to come.
    keys: [IntoIter<Keys>; SEATS],
    changes: Peekable<IntoIter<(Tick, Change)>>,
}

impl Rerun {
    pub fn of(log: &MatchLog) -> Result<Self, Mismatch> {
        let mut game = Match::new(log.header.clone(), log.checked_map().ok_or(Mismatch::Header)?, log.seed);
        game.log = None;
        // A few letters can stand for any number of keys. These are enough to tell that there are too many.
        let unpack = |runs: &KeyRuns| Vec::from_iter(runs.iter().take(RUN_TICKS as usize + 2)).into_iter();
        Ok(Self {
            game,
            keys: log.keys.each_ref().map(unpack),
            changes: log.changes.clone().into_iter().peekable(),
        })
    }

    /// Plays up to so many `ticks`, and gives the result once the match is over.
    pub fn play_on(&mut self, ticks: usize) -> Result<Option<MatchResult>, Mismatch> {
        let Self { game, keys, changes } = self;
        for _ in 0..ticks {
            if game.world.outcome.is_some() || game.world.tick > game.world.ends_at() + OVERTIME {
                if changes.peek().is_some() || keys.iter().any(|keys| keys.len() > 0) {
                    return Err(Mismatch::TooLong(game.world.tick));
                }
                return game.result().ok_or(Mismatch::OtherResult).map(Some);
            }
            while let Some((_, change)) = changes.next_if(|(tick, _)| *tick == game.world.tick) {
                game.change(change);
            }
            let mut inputs = Inputs::default();
            for (seat, input) in inputs.iter_mut().enumerate() {
                *input = keys[seat].next().ok_or(Mismatch::TooFewKeys(seat, game.world.tick))?;
            }
            game.advance(&inputs);
        }
        Ok(None)
    }

    /// Those who are no bots, and have not left.
    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.game.humans().filter(|&seat| !self.game.has_left(seat))
    }
}

impl LoggedMatch {
    /// Plays the file of a finished match again, and gives its result if the log leads to that.
    pub fn verify(file: &str) -> Result<MatchResult, Mismatch> {
        let Self { result, log, .. } =
            Self::read(file).map_err(|error| Mismatch::Unreadable(error.to_string()))?;
        let log = log.ok_or(Mismatch::NoLog)?;
        let compare = |mut replayed: MatchResult| {
            // An earlier release's file gives no decision, and no points.
            replayed.decision.take_if(|_| result.decision.is_none());
            if result.points.is_empty() {
                (replayed.points, replayed.bench_points) = Default::default();
            }
            (replayed == result).then_some(replayed).ok_or(Mismatch::OtherResult)
        };
        match log.replay().and_then(compare) {
            Err(why) if log.header.revision != REVISION => {
                Err(Mismatch::OtherRules(why.into(), log.header.revision))
            }
            verdict => verdict,
        }
    }
}

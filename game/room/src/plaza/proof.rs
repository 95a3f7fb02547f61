//! Playing a maker's match again, to see that it was finished on their map, and that a stage was cleared.

use crate::checking::SLICE_WORK;
use crate::game::{Change, MatchLog, Rerun};
use crate::stored::log_in;
use bubble_protocol::PublishRefusal;
use bubble_rules::{CREW, Map, MapFile, Outcome, REVISION};

pub enum Proof {
    /// The map plays just as the one that it replaces.
    NotNeeded,
    /// The file of a match, and the text of the map that it must be on.
    Unread {
        file: String,
        map: String,
    },
    Playing {
        rerun: Box<Rerun>,
        has_other_rules: bool,
    },
}

impl Proof {
    /// One slice, and something once it has held. Reading the file is a slice of its own.
    pub fn work(&mut self) -> Result<Option<()>, PublishRefusal> {
        match self {
            Self::NotNeeded => Ok(Some(())),
            Self::Unread { file, map } => {
                let log = log_in(file).ok_or(PublishRefusal::BadProof)?;
                let seats = log.header.rules.ruleset().seats.into();
                if as_played(&log.header.map, seats) != as_played(map, seats) {
                    return Err(PublishRefusal::OtherMap);
                }
                let has_other_rules = log.header.revision != REVISION;
                let rerun =
                    Some(&log).filter(|log| is_a_whole_match(log)).and_then(|log| Rerun::of(log).ok());
                *self =
                    Self::Playing { rerun: rerun.ok_or(PublishRefusal::BadProof)?.into(), has_other_rules };
                Ok(None)
            }
            Self::Playing { rerun, has_other_rules } => match rerun.play_on(SLICE_WORK) {
                Ok(None) => Ok(None),
                Ok(Some(_)) if rerun.people().next().is_none() => Err(PublishRefusal::BadProof),
                Ok(Some(result))
                    if result.mode.is_cooperative() && result.outcome != (Outcome::Won { team: CREW }) =>
                {
                    Err(PublishRefusal::NotCleared)
                }
                Ok(Some(_)) => Ok(Some(())),
                // Most new revisions play most logs alike, so one of another revision is refused only when it has failed.
                Err(_) if *has_other_rules => Err(PublishRefusal::OtherRules),
                Err(_) => Err(PublishRefusal::BadProof),
            },
        }
    }
}

/// All that a match with so many seats takes from the map.
fn as_played(text: &str, seats: usize) -> Option<MapFile> {
    let mut file = MapFile::read(text).ok()?.played();
    (file.sheet.rows, file.classic) = (Map::parse_any(text).ok()?.seating(seats).sheet.rows, Vec::new());
    Some(file)
}

/// It has opponents, nobody has brought anything along from another stage, and no cup has cut it short.
fn is_a_whole_match(MatchLog { header, changes, .. }: &MatchLog) -> bool {
    let has_sides =
        |team| header.mode.is_cooperative() || header.roster.iter().any(|other| other.team != team);
    header.roster.first().is_some_and(|first| has_sides(first.team))
        && header.carried.is_empty()
        && !changes.iter().any(|(_, change)| matches!(change, Change::Stopped))
}

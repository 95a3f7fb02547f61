//! What a leaderboard stores, and shows of it.
//!
//! | Key | Holds |
//! | --- | --- |
//! | `entry/PERSON`, `replay/PERSON` | Their best run |
//! | `rank/ORDER/TIME/PERSON` | Nothing. In the order of these keys a page is listed |
//! | `tally/PREFIX` | The counts of `ranking` |
//! | `mark/MARK` | The person who was first with a run of that mark |
//! | `footprint` | Its share of the site's space |

use super::check::Checked;
use super::ranking::Ranking;
use super::{Runner, days};
use crate::footprint::{FOOTPRINT_KEY, Footprint};
use crate::storage::Turn;
use crate::{Effect, Index, Millis, Policy};
use bubble_protocol::limits::{LEADERBOARD_CLUB_ROWS, LEADERBOARD_PAGE};
use bubble_protocol::{
    ErrorCode, Fingerprint, LeaderboardReply, LeaderboardRow, LeaderboardView, Look, PersonId, RunRefusal,
    RunScore, Trial,
};
use bubble_rules::Character;

const RANK_PREFIX: &str = "rank/";
/// What an entry's rows take besides its replay.
const ENTRY_BYTES: u64 = 2000;
/// A person's last best runs stay theirs, since somebody may have watched them.
const MARKS: usize = 2 * 8;

#[derive(Debug)]
pub struct Entry {
    pub name: String,
    pub character: Character,
    pub score: RunScore,
    pub came_at: Millis,
    pub marks: Vec<Fingerprint>,
    pub bytes: u64,
}

impl Entry {
    /// Between equal scores the earlier comes first.
    fn rank_key(&self, person: &PersonId) -> String {
        format!("{RANK_PREFIX}{:06x}/{:012x}/{}", self.score.order(), self.came_at, person.as_str())
    }
}

fn key(kind: &str, id: &Fingerprint) -> String {
    format!("{kind}/{}", id.as_str())
}

pub struct Rows<'a> {
    pub turn: Turn<'a>,
    trial: &'a Trial,
    policy: Policy,
}

impl<'a> Rows<'a> {
    pub fn new(turn: Turn<'a>, trial: &'a Trial, policy: Policy) -> Self {
        Self { turn, trial, policy }
    }

    pub fn view(
        &mut self,
        index: Index,
        me: &PersonId,
        name: Option<String>,
        Look { after, score, .. }: Look,
        members: Option<Vec<PersonId>>,
    ) -> Result<LeaderboardView, ErrorCode> {
        let mut mine = self.entry(me)?;
        if let Some((entry, name)) = mine.as_mut().zip(name).filter(|(entry, name)| entry.name != *name) {
            entry.name = name;
            self.turn.save(&key("entry", me), entry);
        }
        let (persons, next) = members.map_or_else(|| page(index, after), |members| (members, None));
        let mut entries = Vec::new();
        for person in persons {
            entries.extend(self.entry(&person)?.map(|entry| (person, entry)));
        }
        entries.sort_by_cached_key(|(person, entry)| entry.rank_key(person));
        entries.truncate(LEADERBOARD_CLUB_ROWS);

        let mut ranking = Ranking::default();
        let mut row = |person: &PersonId, entry: &Entry| {
            Ok(LeaderboardRow {
                place: ranking.place(&self.turn, entry.score)?,
                person: person.clone(),
                // The operator may have blocked a word since.
                name: self.policy.masked(entry.name.clone()),
                character: entry.character,
                score: entry.score,
                is_late: days::is_late(self.trial, entry.came_at),
            })
        };
        let rows = entries
            .iter()
            .map(|(person, entry)| row(person, mine.as_ref().filter(|_| person == me).unwrap_or(entry)));
        Ok(LeaderboardView {
            rows: rows.collect::<Result<_, ErrorCode>>()?,
            mine: mine.as_ref().map(|entry| row(me, entry)).transpose()?,
            next,
            players: ranking.players(&self.turn)?,
            would_be: score.map(|score| ranking.place(&self.turn, score)).transpose()?,
            can_watch: days::can_be_watched(self.trial, self.turn.now),
            is_listed: false,
        })
    }

    pub fn replay(&self, person: &PersonId) -> Result<String, ErrorCode> {
        (self.turn.storage)(&key("replay", person)).ok_or(ErrorCode::NotFound)
    }

    /// Takes up what has been `granted`, and gives what is to be asked for if a run of so many `bytes` would not fit.
    /// The runs that are waiting may overdraw it, and the next to come then makes up for them.
    pub fn make_room(&mut self, granted: u64, bytes: u64) -> Result<Option<u64>, ErrorCode> {
        let mut footprint = self.footprint()?;
        if granted == 0 {
            return Ok(footprint.lacking(bytes));
        }
        if let Some(at) = days::expires_at(self.trial).filter(|_| footprint.granted == 0) {
            self.turn.wake_at(at);
        }
        footprint.granted += granted;
        self.turn.save(FOOTPRINT_KEY, &footprint);
        Ok(None)
    }

    /// Lists a run, unless it is somebody else's, or its runner has as good a one.
    pub fn list(
        &mut self,
        Runner { person, name }: &Runner,
        came_at: Millis,
        Checked { score, character, marks: new_marks, replay }: Checked,
    ) -> Result<LeaderboardReply, ErrorCode> {
        let owners: Vec<_> = new_marks.iter().map(|mark| (self.turn.storage)(&key("mark", mark))).collect();
        if owners.iter().flatten().any(|owner| owner != person.as_str()) {
            return Ok(LeaderboardReply::Refused { why: RunRefusal::Copy });
        }
        let old = self.entry(person)?;
        if old.as_ref().is_some_and(|old| old.score.order() <= score.order()) {
            return Ok(LeaderboardReply::Counted { score });
        }
        let mut marks = old.as_ref().map(|old| old.marks.clone()).unwrap_or_default();
        for (mark, _) in new_marks.into_iter().zip(owners).filter(|(_, owner)| owner.is_none()) {
            self.put(key("mark", &mark), person.as_str().into());
            marks.push(mark);
        }
        for oldest in marks.drain(..marks.len().saturating_sub(MARKS)) {
            self.turn.forget(key("mark", &oldest));
        }
        let bytes = ENTRY_BYTES + replay.len() as u64;
        let entry = Entry { name: name.clone(), character, score, came_at, marks, bytes };
        self.put(key("replay", person), replay);
        self.put(entry.rank_key(person), String::new());
        self.turn.save(&key("entry", person), &entry);
        self.replace(person, old.as_ref(), Some(&entry))?;
        Ok(LeaderboardReply::Counted { score })
    }

    /// Leaves nothing of them.
    pub fn withdraw(&mut self, person: &PersonId) -> Result<(), ErrorCode> {
        let Some(entry) = self.entry(person)? else { return Ok(()) };
        let marks = entry.marks.iter().map(|mark| key("mark", mark));
        marks.chain([key("entry", person), key("replay", person)]).for_each(|key| self.turn.forget(key));
        self.replace(person, Some(&entry), None)
    }

    /// In the order, the counts and the space.
    fn replace(
        &mut self,
        person: &PersonId,
        old: Option<&Entry>,
        new: Option<&Entry>,
    ) -> Result<(), ErrorCode> {
        old.into_iter().for_each(|old| self.turn.forget(old.rank_key(person)));
        Ranking::replace(&mut self.turn, old.map(|it| it.score), new.map(|it| it.score))?;
        let (mut footprint, [freed, taken]) =
            (self.footprint()?, [old, new].map(|it| it.map_or(0, |it| it.bytes)));
        footprint.used = (footprint.used + taken).saturating_sub(freed);
        if new.is_none() {
            let spare = freed.min(footprint.granted.saturating_sub(footprint.used));
            footprint.granted -= spare;
            self.turn.out.push(Effect::FreeSpace(spare));
        }
        self.turn.save(FOOTPRINT_KEY, &footprint);
        Ok(())
    }

    fn entry(&self, person: &PersonId) -> Result<Option<Entry>, ErrorCode> {
        self.turn.read(&key("entry", person))
    }

    fn footprint(&self) -> Result<Footprint, ErrorCode> {
        Ok(self.turn.read(FOOTPRINT_KEY)?.unwrap_or(Footprint::EMPTY))
    }

    fn put(&mut self, key: String, value: String) {
        self.turn.out.push(Effect::Save { key, value, confirmed: true });
    }
}

/// The persons of the page that comes `after` another, and what leads to the next.
fn page(index: Index, after: Option<String>) -> (Vec<PersonId>, Option<String>) {
    let is_plain =
        |after: &String| after.len() <= 64 && after.bytes().all(|it| it.is_ascii_hexdigit() || it == b'/');
    let after = format!("{RANK_PREFIX}{}", after.filter(is_plain).unwrap_or_default());
    let mut keys = index(RANK_PREFIX, &after, LEADERBOARD_PAGE + 1);
    let has_more = keys.len() > LEADERBOARD_PAGE;
    keys.truncate(LEADERBOARD_PAGE);
    let next = keys.last().filter(|_| has_more).map(|last| last[RANK_PREFIX.len()..].into());
    let person = |key: &String| key.rsplit('/').next()?.to_owned().try_into().ok();
    (keys.iter().filter_map(person).collect(), next)
}

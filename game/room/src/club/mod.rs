//! A club: its members, the matches of its rooms, and the tables that follow from those. It has no memory, and reads
//! what it needs for each question. It must not know what goes on in a room.

mod hand_over;
mod history;
mod keepers;
mod members;
mod ratings;
mod requests;
mod tables;

use crate::rate::Bucket;
use crate::storage::{Storage, Turn};
use crate::stored::Format;
use crate::{Effect, Millis, Policy};
use bubble_protocol::limits::{CLUB_CUPS, CLUB_SPACE, EMBLEMS};
use bubble_protocol::{
    ClubBadge, ClubChanges, ClubCode, ClubMatch, ClubReply, ClubRequest, ClubRole, CupPhase, CupSummary,
    ErrorCode, PersonId, Playlist, Rating, RoomCode, Settings,
};
use bubble_rules::{Character, Rules};
use serde::{Deserialize, Serialize};

pub use history::{History, Month};
pub use members::Member;
pub use ratings::Skill;

const CHARTER_KEY: &str = "club";
const HISTORY_KEY: &str = "history";

/// The date in a time zone at a time, such as `2027-01-08`; none for a zone that there is not.
pub type LocalDate<'a> = &'a dyn Fn(&str, Millis) -> Option<String>;

/// All of a club but its matches.
#[derive(Debug)]
pub struct Charter {
    pub link: ClubLink,
    pub time_zone: String,
    pub needs_approval: bool,
    /// In order of joining.
    pub members: Vec<Member>,
    /// Its latest, which may have closed since, and when that was chosen.
    pub room: Option<(RoomCode, Millis)>,
    /// What its last match was played with.
    pub settings: Settings,
    pub playlists: Vec<Playlist>,
    pub maps: Vec<String>,
    pub matches: u32,
    pub changes: Bucket,
    /// Those under way come first, then those yet to start, and then the rest. Of each, the latest is first.
    pub cups: Vec<CupSummary>,
}

/// What a club's room knows of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClubLink {
    pub badge: ClubBadge,
    pub quiet: bool,
    pub rolled_names: bool,
    /// Rises with each change of the club.
    pub revision: u32,
}

impl ClubLink {
    pub fn switches(&self) -> (bool, bool) {
        (self.quiet, self.rolled_names)
    }
}

/// It lets a member into the club's room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pass {
    pub person: PersonId,
    pub is_keeper: bool,
    pub rating: i32,
}

/// What a club tells its room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClubNews {
    pub link: ClubLink,
    pub passes: Vec<Pass>,
    pub barred: Vec<PersonId>,
}

/// A room's letter to its club.
#[derive(Debug)]
pub struct PlayedMatch {
    pub played: ClubMatch,
    pub settings: Settings,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Newcomer {
    pub person: PersonId,
    pub name: String,
    pub character: Character,
}

/// A room, as it becomes a club's.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Evening {
    pub room: RoomCode,
    pub settings: Settings,
    pub people: Vec<Newcomer>,
}

/// Their object has confirmed that they are this person.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Caller {
    pub person: PersonId,
    pub name: Option<String>,
    pub character: Option<Character>,
}

/// What a request may need that a club cannot make or know itself.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Spares {
    /// For a new room's code, or a new link.
    pub random: u64,
    /// The room that it last named, if that has turned out to be gone.
    pub gone: Option<RoomCode>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ClubQuestion {
    /// The changes give its name, its emblem and its time zone. It is refused if there is a club already.
    Found(ClubCode, Caller, ClubChanges, Option<Box<Evening>>),
    Ask(ClubCode, Caller, ClubRequest, Spares),
    /// From the first person to the second. Their objects have confirmed a device of each.
    HandOver(PersonId, PersonId),
    /// The file of a room's letter.
    Played(String),
    /// Answered by nothing. With `true`, that cup is no more.
    Cup(CupSummary, bool),
    /// Answered by the `members`, if this person is one.
    Members(PersonId),
    /// The operator's order.
    Close,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ClubAnswer {
    pub reply: ClubReply,
    pub link: ClubLink,
    /// Its room, and what that should be told.
    pub room: Option<(RoomCode, ClubNews)>,
    /// That room may not be open yet, and is to be opened with these. An older code is never opened again, since
    /// records tell matches apart by it.
    pub opening: Option<Settings>,
    /// The club is no more, so its room is to close.
    pub is_gone: bool,
    /// Only where they were asked for.
    #[serde(default)]
    pub members: Vec<PersonId>,
}

pub struct Club<'a> {
    turn: Turn<'a>,
    local_date: LocalDate<'a>,
    policy: Policy,
}

impl<'a> Club<'a> {
    pub fn new(storage: Storage<'a>, local_date: LocalDate<'a>, policy: Policy, now: Millis) -> Self {
        Self { turn: Turn::new(storage, now), local_date, policy }
    }

    /// A refusal changes nothing.
    pub fn answer(mut self, question: ClubQuestion) -> (Result<ClubAnswer, ErrorCode>, Vec<Effect>) {
        let answer = self.hear(question);
        let effects = if answer.is_ok() { self.turn.out } else { Vec::new() };
        (answer, effects)
    }

    fn hear(&mut self, question: ClubQuestion) -> Result<ClubAnswer, ErrorCode> {
        match (question, self.turn.read::<Charter>(CHARTER_KEY)?) {
            (ClubQuestion::Found(code, founder, changes, evening), None) => {
                self.found(code, &founder, changes, evening)
            }
            (ClubQuestion::Found(..), Some(_)) => Err(ErrorCode::OutOfTurn),
            (_, None) => Err(ErrorCode::ClubNotFound),
            (ClubQuestion::Ask(code, caller, request, spares), Some(charter)) => {
                self.serve(charter, &code, &caller, request, spares)
            }
            (ClubQuestion::HandOver(from, to), Some(charter)) => self.hand_over(charter, &from, &to),
            (ClubQuestion::Played(file), Some(charter)) => {
                self.count(charter, PlayedMatch::read(&file).map_err(|_| ErrorCode::Unavailable)?)
            }
            (ClubQuestion::Cup(cup, is_withdrawn), Some(charter)) => {
                Ok(self.list(charter, cup, is_withdrawn))
            }
            (ClubQuestion::Members(asker), Some(charter)) => {
                let members: Vec<_> = charter.members().map(|member| member.person.clone()).collect();
                let answer = ClubAnswer { members, ..charter.answer(ClubReply::Done, &[]) };
                if answer.members.contains(&asker) { Ok(answer) } else { Err(ErrorCode::NotAMember) }
            }
            (ClubQuestion::Close, Some(charter)) => Ok(self.delete(&charter)),
        }
    }

    fn found(
        &mut self,
        code: ClubCode,
        founder: &Caller,
        changes: ClubChanges,
        evening: Option<Box<Evening>>,
    ) -> Result<ClubAnswer, ErrorCode> {
        let (name, time_zone, needs_approval, members, playlists, maps, matches, bucket, revision) =
            Default::default();
        let usual = Settings { rules: Rules::Party, ..Settings::default() };
        let (room, settings, people) = evening
            .map_or((None, usual, Vec::new()), |it| (Some((it.room, Millis::MIN)), it.settings, it.people));
        let Settings { quiet, rolled_names, .. } = settings;
        let link =
            ClubLink { badge: ClubBadge { code, name, emblem: EMBLEMS }, quiet, rolled_names, revision };
        let mut charter = Charter {
            link,
            time_zone,
            needs_approval,
            members,
            room,
            settings,
            playlists,
            maps,
            matches,
            changes: bucket,
            cups: Vec::new(),
        };
        self.change(&mut charter, changes)?;
        charter.add(self.newcomer(founder)?, ClubRole::Founder, self.turn.now)?;
        for person in people {
            if charter.member(&person.person).is_none() {
                charter.add(person, ClubRole::Member, self.turn.now)?;
            }
        }
        self.turn.save(CHARTER_KEY, &charter);
        let everybody: Vec<_> = charter.members.iter().map(|member| &member.person).collect();
        Ok(charter.answer(self.view(&charter, &History::default(), &founder.person), &everybody))
    }

    /// Counts a match, unless it has been. The answer gives its players their new ratings.
    fn count(
        &mut self,
        mut charter: Charter,
        PlayedMatch { mut played, settings }: PlayedMatch,
    ) -> Result<ClubAnswer, ErrorCode> {
        let mut history = self.history()?;
        let persons: Vec<_> = played.players.iter().filter_map(|it| it.person.clone()).collect();
        if !history.has_counted(&played.id) {
            (played.month, played.evening) = self.periods(&charter, played.ended_at);
            if history.matches.last().is_none_or(|last| last.ended_at <= played.ended_at) {
                charter.settings = settings;
            }
            charter.matches += 1;
            history.add(played, &mut self.turn.out);
            self.rate(&mut charter, &history);
            self.save(&mut charter, Some(&history));
        }
        Ok(charter.answer(ClubReply::Done, &persons.iter().collect::<Vec<_>>()))
    }

    /// Its news can arrive out of order, and never takes a cup back to an earlier stage.
    fn list(&mut self, mut charter: Charter, cup: CupSummary, is_withdrawn: bool) -> ClubAnswer {
        let before = charter.cups.clone();
        let known = charter.cups.extract_if(.., |known| known.code == cup.code).next();
        let stage = |it: &CupSummary| (it.ended_at.is_some(), it.phase != CupPhase::Gathering);
        let cup = known.filter(|known| stage(known) > stage(&cup)).unwrap_or(cup);
        if !is_withdrawn {
            let rank =
                |it: &CupSummary| (it.ended_at.is_none(), stage(it), it.ended_at.unwrap_or(it.opened_at));
            charter.cups.insert(charter.cups.partition_point(|it| rank(it) > rank(&cup)), cup);
            charter.cups.truncate(CLUB_CUPS);
        }
        if charter.cups != before {
            self.turn.save(CHARTER_KEY, &charter);
        }
        charter.answer(ClubReply::Done, &[])
    }

    fn delete(&mut self, charter: &Charter) -> ClubAnswer {
        self.turn.out.extend([Effect::Wipe, Effect::FreeSpace(CLUB_SPACE)]);
        ClubAnswer { is_gone: true, ..charter.answer(ClubReply::Done, &[]) }
    }

    fn history(&self) -> Result<History, ErrorCode> {
        Ok(self.turn.read(HISTORY_KEY)?.unwrap_or_default())
    }

    fn rate(&self, charter: &mut Charter, history: &History) {
        let skills = history.skills(|_, _, _| ());
        for member in &mut charter.members {
            member.rating = skills.iter().find(|it| it.person == member.person).map(Skill::points);
        }
    }

    fn save(&mut self, charter: &mut Charter, history: Option<&History>) {
        charter.link.revision += 1;
        self.turn.save(CHARTER_KEY, charter);
        history.into_iter().for_each(|history| self.turn.save(HISTORY_KEY, history));
    }

    /// The month and the evening that a time falls in. An evening lasts until five in the morning.
    fn periods(&self, charter: &Charter, at: Millis) -> (String, String) {
        let date = |at| (self.local_date)(&charter.time_zone, at).unwrap_or_default();
        (date(at).chars().take("2027-01".len()).collect(), date(at - 5 * 60 * 60_000))
    }
}

impl Charter {
    /// Its room is given the passes of these, if they are members.
    fn answer(&self, reply: ClubReply, persons: &[&PersonId]) -> ClubAnswer {
        let pass = |member: &Member| Pass {
            person: member.person.clone(),
            is_keeper: member.role >= ClubRole::Keeper,
            rating: member.rating.unwrap_or(Rating::FIRST),
        };
        let passes = self.members().filter(|member| persons.contains(&&member.person)).map(pass).collect();
        let barred = self
            .members
            .iter()
            .filter(|it| it.role == ClubRole::Removed)
            .map(|it| it.person.clone())
            .collect();
        let news = ClubNews { link: self.link.clone(), passes, barred };
        ClubAnswer {
            reply,
            link: self.link.clone(),
            room: self.room.clone().map(|(code, _)| (code, news)),
            opening: None,
            is_gone: false,
            members: Vec::new(),
        }
    }
}

//! The Player object. One of a person's name keeps their devices and their things; one of a code's name only points
//! to the person whose code that is. It has no memory, and reads what it needs for each question.
//!
//! It must not know what the things mean. The page merges them, in `public/app/sync`.

mod errands;
mod listing;
mod person;
mod things;

use crate::storage::{Storage, Turn};
use crate::{Claim, Effect, Millis};
use bubble_career::RecordRow;
use bubble_protocol::{
    Changes, CodeKind, DeviceId, ErrorCode, Fingerprint, PersonId, PlayerReply, Trial, encode,
};
use serde::{Deserialize, Serialize};
use std::fmt;

pub(crate) use errands::{confirm, listing};
pub use errands::{deliver_to, serve_player, verify};
pub use listing::{Departure, Listing};
pub use person::{Code, Device, Person};
pub use things::{Thing, Things};

const PERSON_KEY: &str = "person";
const POINTER_KEY: &str = "pointer";

#[derive(Clone, Debug)]
pub enum PlayerName {
    Person(PersonId),
    /// By the code's hash.
    Code(Fingerprint),
}

impl fmt::Display for PlayerName {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Person(id) => out.write_str(id.as_str()),
            Self::Code(hash) => write!(out, "code-{}", hash.as_str()),
        }
    }
}

#[derive(Debug)]
pub struct Pointer {
    pub person: PersonId,
}

/// A room's letter to a person.
#[derive(Debug)]
pub struct FinishedRow {
    pub claim: Claim,
    /// The one that the page gives the same match.
    pub id: String,
    /// As the record holds it.
    pub row: String,
}

impl FinishedRow {
    pub fn new(claim: Claim, id: String, played: Millis, row: &RecordRow) -> Self {
        #[derive(Serialize)]
        struct Played<'a> {
            id: &'a str,
            played: Millis,
            #[serde(flatten)]
            row: &'a RecordRow,
        }
        Self { row: encode(&Played { id: &id, played, row }), claim, id }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum PlayerQuestion {
    /// From a device, which must be the person's. `space` is what the site has just granted.
    Own {
        claim: Claim,
        label: Option<String>,
        order: Order,
        space: u64,
    },
    /// From a device that has the code with this hash, and with none from one that only asks whose it is.
    Redeem {
        code: Fingerprint,
        device: Option<(DeviceId, String)>,
    },
    /// To a code's object. It lasts until that time, or until it is dropped.
    Point(PersonId, Option<Millis>),
    Follow,
    DropPointer,
    /// These no longer show the person.
    Departed(Departure),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Order {
    Verify,
    Sync(Changes),
    /// A room's result, by its id.
    Record(String, String),
    /// The same from a device, for which it counts as a change.
    Left(String, String),
    Account,
    CutOff(DeviceId),
    SetCode(CodeKind, Fingerprint),
    Delete,
    /// Answered by whether they are listed, after their `choice`. If so, that trial's leaderboard may list them from now on.
    Listing {
        choice: Option<bool>,
        trial: Option<Trial>,
    },
    /// The plaza may have maps of theirs from now on.
    EnterThePlaza,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum PlayerAnswer {
    Done,
    Reply(PlayerReply),
    /// The name of the person whose code it is.
    Name(Option<String>),
    PointsTo(PersonId),
    IsListed(bool),
    Refused(ErrorCode),
    /// Nothing was changed. Ask the site for these bytes, and then ask again.
    NeedsSpace(u64),
}

pub struct Player<'a>(Turn<'a>);

impl<'a> Player<'a> {
    pub fn new(storage: Storage<'a>, now: Millis) -> Self {
        Self(Turn::new(storage, now))
    }

    pub fn answer(mut self, question: PlayerQuestion) -> (PlayerAnswer, Vec<Effect>) {
        let answer = self.hear(question).unwrap_or_else(PlayerAnswer::Refused);
        (answer, self.0.out)
    }

    /// A pointer's alarm is its end. A person's is set once, and put off here if they have been back.
    pub fn ring(mut self) -> Vec<Effect> {
        match self.0.read::<Person>(PERSON_KEY) {
            Ok(Some(person)) if person.listing.is_leaving() => person.listing.depart(&mut self.0),
            Ok(Some(person)) if self.0.now < person.expires_at() => self.0.wake_at(person.expires_at()),
            Ok(Some(mut person)) if person.listing.may_be_shown() => {
                person.listing.leave_everything();
                self.0.save(PERSON_KEY, &person);
                person.listing.depart(&mut self.0);
            }
            Ok(Some(mut person)) => {
                person.drop_codes(&mut self.0.out);
                self.0.out.extend([Effect::Wipe, Effect::FreeSpace(person.space)]);
            }
            Ok(None) => self.0.out.push(Effect::Wipe),
            Err(_) => {}
        }
        self.0.out
    }

    fn hear(&mut self, question: PlayerQuestion) -> Result<PlayerAnswer, ErrorCode> {
        match question {
            PlayerQuestion::Own { claim, label, order, space } => {
                return self.obey(&claim, label, order, space);
            }
            PlayerQuestion::Redeem { code, device } => return self.redeem(&code, device),
            PlayerQuestion::Follow => {
                let Pointer { person } = self.0.read(POINTER_KEY)?.ok_or(ErrorCode::WrongCode)?;
                return Ok(PlayerAnswer::PointsTo(person));
            }
            PlayerQuestion::Point(person, until) => {
                self.0.save(POINTER_KEY, &Pointer { person });
                until.into_iter().for_each(|at| self.0.wake_at(at));
            }
            PlayerQuestion::DropPointer => self.0.out.push(Effect::Wipe),
            PlayerQuestion::Departed(done) => {
                if let Some(mut person) = self.0.read::<Person>(PERSON_KEY)? {
                    person.listing.note(&done);
                    self.0.save(PERSON_KEY, &person);
                }
            }
        }
        Ok(PlayerAnswer::Done)
    }
}

//! A cup: what making one takes, what its sockets say, and what they are told.

use crate::lobby::pieces;
use crate::{CupCode, DeviceKey, Hello, Outfit, PersonId, Piece, Refusal, RoomCode};
use bubble_rules::{Character, Mode, Team, Twist};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Public, and never given to anybody else within a cup.
pub type EntrantId = u16;
/// Counts a cup's sides, from 0.
pub type Side = u8;

/// The body of `POST /api/cups`.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct CreateCup {
    /// Its person is the organiser.
    pub browser: DeviceKey,
    pub person: Option<PersonId>,
    /// Without one, the page gives it a usual name.
    pub name: Option<String>,
    pub minutes: u8,
    pub programme: Option<Programme>,
    /// The names of a team cup's sides.
    pub sides: Option<Vec<String>>,
    /// The code or the link of a club that the organiser is in.
    pub club: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct DeviceOfPerson {
    pub browser: DeviceKey,
    pub person: Option<PersonId>,
}

/// The body of `POST /api/cups/CODE/hand-over`: the first person's part in the cup becomes the second's.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct CupHandOver {
    pub from: DeviceOfPerson,
    pub to: DeviceOfPerson,
}

/// What the rounds play. Each is a kind of brawl, since a brawl runs to the bell, and so all heats end together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Programme {
    #[default]
    Brawl,
    Teams,
    /// Those two in turn.
    Mixed,
    /// Brawls, each with another twist.
    Carnival,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum CupPhase {
    #[default]
    Gathering,
    /// The round's tables are drawn, and people are on their way to them.
    Break,
    Playing,
    Over,
}

/// What anybody with the code may see without a socket, and what a club lists.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CupSummary {
    pub code: CupCode,
    pub name: Option<String>,
    pub phase: CupPhase,
    pub entrants: usize,
    pub sides: Vec<String>,
    #[ts(type = "number")]
    pub opened_at: i64,
    #[ts(type = "number | null")]
    pub ended_at: Option<i64>,
    /// Their name and their character.
    pub champion: Option<(String, Character)>,
}

/// What a heat's room shows of its cup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HeatBadge {
    pub code: CupCode,
    /// Both count from 1.
    pub round: u8,
    pub table: u8,
    pub is_final: bool,
    pub is_paused: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum CupCommand {
    /// The first message. Only its `version`, `browser` and `person` count, and one with no key can only look on.
    Hello(Hello),
    /// Sent again, it changes these, though not the side of one who has been seated.
    Enter {
        name: String,
        #[ts(optional)]
        character: Option<Character>,
        /// Without one, the smallest.
        #[ts(optional)]
        side: Option<Side>,
        #[ts(optional)]
        wears: Option<Outfit>,
    },
    /// Whoever has played keeps their points, and may enter again.
    Leave,
    // The rest are the organiser's.
    /// Before the start.
    Plan {
        minutes: u8,
        programme: Programme,
    },
    Start,
    Pause {
        paused: bool,
    },
    Remove {
        entrant: EntrantId,
    },
    Readmit {
        entrant: EntrantId,
    },
    /// Turns chat off in the heats.
    Quiet {
        quiet: bool,
    },
    /// Running heats end as they stand, and count.
    End,
    Delete,
    #[serde(other)]
    #[ts(skip)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum CupMessage {
    /// After `hello`, and after every change. The entrants are in order of entry, and in terms of the last list.
    Cup {
        cup: Box<CupView>,
        entrants: Vec<Piece<CupEntrant>>,
    },
    /// After the first `cup`, and after any that changes it.
    You(CupRole),
    Error(Refusal),
}

impl CupMessage {
    pub fn cup(cup: CupView, old: &[CupEntrant], new: &[CupEntrant]) -> Self {
        Self::Cup { cup: Box::new(cup), entrants: pieces(old, new) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CupView {
    pub code: CupCode,
    pub name: Option<String>,
    /// The name of its club.
    pub club: Option<String>,
    pub minutes: u8,
    pub programme: Programme,
    pub quiet: bool,
    pub phase: CupPhase,
    /// The one that is about to be played, or is being played, or was played last.
    pub round: Option<CupRound>,
    /// With the final. A pause can cost some, since the cup still ends in time.
    pub rounds: u8,
    /// Milliseconds, from when this was sent, until a break ends or the bell rings. A pause stops it.
    pub next_in: Option<u32>,
    /// While it is paused: milliseconds until it goes on by itself.
    pub resumes_in: Option<u32>,
    /// None in a cup where all play for themselves.
    pub sides: Vec<SideView>,
    /// Before the start: whether the day's budget will carry it. None where there is no budget.
    pub budget: Option<Verdict>,
    /// One, once it is over, unless nobody has played.
    pub champion: Option<EntrantId>,
    #[ts(type = "number | null")]
    pub ended_at: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CupRound {
    /// From 1.
    pub number: u8,
    pub is_final: bool,
    pub mode: Mode,
    /// The id of a shipped map. Every table has the same.
    pub map: String,
    pub twist: Option<Twist>,
    /// The leaders' comes first.
    pub tables: Vec<CupTable>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct CupTable {
    /// None until the room is open.
    pub room: Option<RoomCode>,
    /// Each entrant, with their team.
    pub seats: Vec<(EntrantId, Team)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct SideView {
    pub name: String,
    pub entrants: usize,
    pub points: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "BudgetVerdict")]
pub struct Verdict {
    pub fits: bool,
    /// The most entrants that it carries for this long.
    pub entrants: usize,
    /// The longest cup that it carries with these entrants, or 0.
    pub minutes: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct CupEntrant {
    pub id: EntrantId,
    pub name: String,
    pub character: Character,
    #[serde(default, skip_serializing_if = "Outfit::is_empty")]
    #[ts(as = "Option<Outfit>", optional)]
    pub wears: Outfit,
    pub side: Option<Side>,
    pub presence: EntrantPresence,
    /// One more than the number of those who are ahead. A final puts its players first, in its own order.
    pub place: u16,
    pub points: u32,
    /// For each round that is over: their points, or none if they did not play it.
    pub rounds: Vec<Option<u32>>,
    pub wins: u32,
    pub traps: u32,
    pub finalist: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum EntrantPresence {
    Here,
    /// Disconnected.
    Away,
    Left,
}

/// What one socket is to the cup.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CupRole {
    /// Also of one who has played and left.
    pub entrant: Option<EntrantId>,
    pub is_organiser: bool,
    pub is_removed: bool,
    /// Their table in the round that is on, from 1.
    pub table: Option<u8>,
    /// Its room, once that is open. They join it with the same key.
    pub room: Option<RoomCode>,
    /// For the organiser: those who are kept out, with their names.
    pub removed: Vec<(EntrantId, String)>,
}

//! All of a cup that outlives its memory, and what founding one takes.

use super::{CupClub, Entrant, Round};
use crate::rate::Bucket;
use crate::stored::Format;
use crate::{Claim, LobbyId, Millis, Policy};
use bubble_protocol::limits::{CUP_MINUTES, CUP_SIDES, CUP_SPACE, NAME_GRAPHEMES};
use bubble_protocol::{
    CreateCup, CupCode, CupPhase, EntrantId, ErrorCode, Programme, clean_name, clean_room_name,
};
use bubble_rules::plain_form;
use serde::{Deserialize, Serialize};

/// What a cup that is over may yet grow by, as a late result comes in.
const SPARE_BYTES: u64 = 4096;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Founding {
    pub code: CupCode,
    /// The one that its rooms report to.
    pub lobby: LobbyId,
    pub organiser: Claim,
    pub club: Option<CupClub>,
    name: Option<String>,
    minutes: u8,
    programme: Programme,
    sides: Vec<String>,
}

impl Founding {
    /// The wish in its clean form, with no club yet.
    pub fn of(wish: &CreateCup, code: CupCode, lobby: LobbyId, policy: Policy) -> Result<Self, ErrorCode> {
        let name = clean_room_name(wish.name.as_deref().unwrap_or_default()).map_err(|it| it.code)?;
        let sides = wish.sides.iter().flatten().map(|side| clean_name(side, NAME_GRAPHEMES));
        let sides = sides.collect::<Result<Vec<_>, _>>()?;
        let is_repeated =
            |index: usize| sides[..index].iter().any(|other| plain_form(other) == plain_form(&sides[index]));
        if !CUP_MINUTES.contains(&wish.minutes)
            || !(sides.is_empty() || CUP_SIDES.contains(&sides.len()))
            || (0..sides.len()).any(is_repeated)
        {
            return Err(ErrorCode::Malformed);
        }
        name.iter().chain(&sides).try_for_each(|name| policy.check(name, ErrorCode::BlockedWord))?;
        let (organiser, programme) =
            (Claim::of(&wish.browser, wish.person.as_ref()), wish.programme.unwrap_or_default());
        Ok(Self { code, lobby, organiser, club: None, name, minutes: wish.minutes, programme, sides })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    pub code: CupCode,
    pub lobby: LobbyId,
    pub organiser: Claim,
    pub club: Option<CupClub>,
    pub name: Option<String>,
    pub minutes: u8,
    pub programme: Programme,
    pub sides: Vec<String>,
    pub quiet: bool,
    pub phase: CupPhase,
    /// In order of entry.
    pub entrants: Vec<Entrant>,
    pub last_id: EntrantId,
    /// All but the last are closed, and that one too once the cup is over.
    pub rounds: Vec<Round>,
    /// With the final. It is settled at the start, and can only fall.
    pub planned: u8,
    /// The end of the time that was asked for.
    pub ends_by: Millis,
    /// The round's times are as late as they would be if the pause ran its full length.
    pub paused_until: Option<Millis>,
    /// The round that is on is the last.
    pub is_ending: bool,
    pub opened_at: Millis,
    pub ended_at: Option<Millis>,
    /// The matches that the day's budget had room for when the site last said.
    pub headroom: Option<u32>,
    /// What it holds of the site's space.
    pub space: u64,
    pub saves: Bucket,
}

impl Tournament {
    pub fn new(founding: Founding, now: Millis) -> Self {
        let Founding { code, lobby, organiser, club, name, minutes, programme, sides } = founding;
        let (phase, entrants, last_id, rounds, planned, ends_by) = Default::default();
        let (paused_until, is_ending, ended_at, headroom, saves) = Default::default();
        Self {
            code,
            lobby,
            organiser,
            quiet: club.as_ref().is_some_and(|club| club.quiet),
            club,
            name,
            minutes,
            programme,
            sides,
            phase,
            entrants,
            last_id,
            rounds,
            planned,
            ends_by,
            paused_until,
            is_ending,
            opened_at: now,
            ended_at,
            headroom,
            space: CUP_SPACE,
            saves,
        }
    }

    pub fn set_quiet(&mut self, quiet: bool) {
        if std::mem::replace(&mut self.quiet, quiet) != quiet {
            self.revise(|_| {});
        }
    }

    /// Once it is over, and only once: the bytes that it will never need.
    pub fn give_up_spare_space(&mut self) -> Option<u64> {
        (self.phase == CupPhase::Over && self.space == CUP_SPACE).then(|| {
            self.space = (self.write().len() as u64 + SPARE_BYTES).min(CUP_SPACE - 1);
            CUP_SPACE - self.space
        })
    }
}

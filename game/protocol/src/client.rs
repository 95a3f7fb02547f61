//! What a client says.

use crate::limits::{MESSAGE_BYTES, NAME_GRAPHEMES};
use crate::{
    DeviceKey, ErrorCode, Input, MapChoice, MemberId, OptionChanges, Options, Outfit, PROTOCOL_VERSION,
    PersonId, Playlist, Refusal, clean_name,
};
use bubble_rules::{Character, Level, Mode, Rules, Seat, Team, Tick};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ClientMessage {
    /// The first message on every socket, and the only one on the lobby's.
    Hello(Hello),
    Choose {
        character: Pick,
    },
    /// Gives up the seat and the place in the queue, or asks for them again.
    Watch {
        watch: bool,
    },
    Ready {
        ready: bool,
    },
    Team {
        team: Team,
    },
    Chat {
        text: String,
    },
    /// Gives up the seat at once, and closes the socket.
    Leave,
    /// Somebody is at the screen. It gets no answer.
    Active,
    /// Host only; the name, the privacy and the two switches are the owner's.
    Configure(Configure),
    /// Owner only.
    Remove {
        member: MemberId,
    },
    /// Owner only: lets someone who was removed come in again.
    Readmit {
        member: MemberId,
    },
    /// Host only.
    Start,
    /// Keeps the next match from starting by itself, or lets it again.
    Hold {
        hold: bool,
    },
    /// Once no human is alive: the bots finish at speed. In classic it is the host's, and in party any player's too.
    Skip,
    /// For a latecomer: plays on in the place of a living bot.
    TakeOver,
    Emote {
        emote: Emote,
        /// From somebody who watches a match: whom it cheers.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        seat: Option<Seat>,
    },
    /// From somebody who watches the start of a match: who will win it.
    Guess {
        seat: Seat,
    },
    /// Host only: deals the teams as evenly as it can.
    Balance,
    /// Shows on the seat at once, and on the board from the next match.
    Wear {
        wears: Outfit,
    },
    /// This member looks at a screen, and has no board of their own. It lasts as long as the socket.
    Controller {
        controller: bool,
    },
    /// From a screen: it shows this room large enough to play by.
    Feature {
        featured: bool,
    },
    Input(Input),
    /// About once a second in a match: the last tick received. `at` comes back in a `clock`.
    Ack {
        tick: Tick,
        #[serde(default)]
        at: f64,
        /// The client has sent all its keys up to this tick, so the room need wait for none before it tells of a hit.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        reached: Option<Tick>,
    },
    /// Asks for the full state of the match, after an update that could not be read or a digest that disagrees.
    Resync,
    #[serde(other)]
    #[ts(skip)]
    Unknown,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct Hello {
    pub version: u32,
    #[serde(default)]
    pub name: String,
    /// From an earlier `welcome`, to return to the same seat.
    pub token: Option<String>,
    pub character: Option<Pick>,
    /// Comes only to watch. It is read when joining, and not when coming back.
    pub watch: Option<bool>,
    /// Comes as a screen, which has no name and is no member.
    pub screen: Option<bool>,
    /// The revision of the rules that the client predicts with, if it does.
    pub content: Option<String>,
    /// The number of a match whose end the client has not seen. If that has ended, its result is sent again.
    pub playing: Option<u32>,
    pub browser: Option<DeviceKey>,
    /// Whose device that is, if it is not their first.
    pub person: Option<PersonId>,
    /// Which of the others at that device's screen this is.
    pub guest: Option<u8>,
    /// Asks the room to send each result to the person's record.
    pub record: Option<bool>,
    /// Promises to keep sending while a direction is held, and asks to stand still when that stops.
    pub quick_stop: Option<bool>,
    /// Asks to be spared some of the updates that say nothing.
    pub sparse: Option<bool>,
    pub wears: Option<Outfit>,
    /// Asks the lobby for `changes` in place of each whole list after the first.
    pub changes: Option<bool>,
}

impl Hello {
    pub fn check_version(&self) -> Result<(), ErrorCode> {
        if self.version == PROTOCOL_VERSION { Ok(()) } else { Err(ErrorCode::WrongVersion) }
    }

    /// The clean name of someone who has no token.
    pub fn clean_name(&self) -> Result<String, Refusal> {
        clean_name(&self.name, NAME_GRAPHEMES)
            .map_err(|_| Refusal::of_text(ErrorCode::BadName, NAME_GRAPHEMES))
    }
}

/// A choice of character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "CharacterPick")]
pub enum Pick {
    /// Another for each match.
    Random,
    #[serde(untagged)]
    Character(Character),
}

/// A face that a member makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Emote {
    Laugh,
    Love,
    Shock,
    Cry,
    Fume,
    Tease,
}

/// Changes the settings that it names.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct Configure {
    /// An empty name restores the default.
    pub name: Option<String>,
    pub private: Option<bool>,
    pub quiet: Option<bool>,
    pub rolled_names: Option<bool>,
    /// Whatever else the new rules lack goes back to its default.
    pub rules: Option<Rules>,
    pub mode: Option<Mode>,
    pub map: Option<MapChoice>,
    pub level: Option<Level>,
    /// Fewer than the rules have seats.
    pub bots: Option<u8>,
    /// All of them. One that is left out goes back to its default.
    pub options: Option<Options>,
    /// Only those that it names, so it cannot undo a change that its sender has yet to hear of.
    pub adjust: Option<OptionChanges>,
    /// One with no rounds ends the playlist, as does any choice of mode, map or number of wins.
    pub playlist: Option<Playlist>,
    /// Asks to be refused rather than end a series that is under way.
    pub keep_series: Option<bool>,
}

pub fn decode(text: &str) -> Result<ClientMessage, ErrorCode> {
    decode_as(text)
}

pub fn decode_as<Message: serde::de::DeserializeOwned>(text: &str) -> Result<Message, ErrorCode> {
    if text.len() > MESSAGE_BYTES {
        return Err(ErrorCode::TooLarge);
    }
    crate::read(text).map_err(|_| ErrorCode::Malformed)
}

//! `POST /api/me`: what a person's devices ask of the object that keeps their things.

use crate::code::{letters, without_gaps};
use crate::{DeviceId, DeviceKey, PersonId};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use ts_rs::TS;

/// Counts the changes to a person's things.
pub type Revision = u32;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct PlayerCall {
    pub browser: DeviceKey,
    /// Needed by any device but the person's first.
    pub person: Option<PersonId>,
    /// What the list of devices calls this one.
    pub label: Option<String>,
    pub request: PlayerRequest,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum PlayerRequest {
    /// Sets the cookie. A key that `is_new` gives way to the one that the cookie already holds.
    Greet {
        is_new: bool,
    },
    Sync(Changes),
    /// The record's row for a match that was left, from a page that is closing and so cannot hear the news first.
    /// It is kept as a room's result is, and answered by `saved`.
    Left {
        id: String,
        row: String,
    },
    Account,
    CutOff {
        device: DeviceId,
    },
    /// In place of the last of its kind.
    MakeCode {
        kind: CodeKind,
    },
    /// Whose code it is. This does not use it up.
    LookUp {
        code: String,
    },
    /// This device becomes that person's.
    Join {
        code: String,
    },
    Delete,
}

/// They are made only if the device has seen all before them. With none, it only asks what is new.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Changes {
    pub since: Revision,
    /// By key. Null removes a thing.
    pub changes: BTreeMap<String, Option<String>>,
    /// A random name for them. After a lost answer the device asks again under it, and hears whether they were made.
    pub batch: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum PlayerReply {
    Identity {
        browser: DeviceKey,
        person: PersonId,
    },
    UpToDate,
    /// The batch is made, and led to this revision.
    Saved {
        revision: Revision,
    },
    /// The changes are not made. These things are newer than `since`, up to `revision`. The last part of the news
    /// also has the `keys` of all that there are.
    News {
        revision: Revision,
        things: BTreeMap<String, String>,
        keys: Option<Vec<String>>,
    },
    /// The server has lost what the device last heard, as after a restore. The device starts from 0, and offers all that it has.
    StartOver,
    Account(Account),
    Code {
        code: String,
    },
    /// `name` is the text of that setting.
    Owner {
        person: PersonId,
        name: Option<String>,
    },
    Deleted,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PlayerResponse {
    pub reply: PlayerReply,
    /// The site's new address, if its host has set one.
    pub moved_to: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Account {
    pub devices: Vec<DeviceView>,
    #[ts(type = "number | null")]
    pub card_made_at: Option<i64>,
    /// Of the things that are kept.
    pub bytes: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DeviceView {
    pub id: DeviceId,
    pub label: String,
    /// To within a day.
    #[ts(type = "number")]
    pub seen_at: i64,
    pub is_this: bool,
}

/// A secret that makes a device one of a person's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum CodeKind {
    /// Good once, and for ten minutes.
    Transfer,
    /// Good until it is replaced.
    Card,
}

impl CodeKind {
    /// They hold 53 and 89 bits. With 100 transfer codes open, an address at its limit needs a million years to guess one.
    const fn length(self) -> usize {
        match self {
            Self::Transfer => 12,
            Self::Card => 20,
        }
    }

    pub fn code_from(self, random: u128) -> String {
        letters(random, self.length())
    }

    /// Reads a code as people type it, or from a link that ends in one.
    pub fn code_in(typed: &str) -> Option<String> {
        let code = without_gaps(bubble_rules::plain_form(typed).rsplit('=').next()?)?;
        [Self::Transfer, Self::Card].iter().any(|kind| kind.length() == code.len()).then_some(code)
    }
}

//! `POST /api/plaza` and `POST /api/admin/plaza`: the maps that people publish, and what the operator does about them.

use crate::{DeviceKey, MapChoice, PersonId};
use bubble_rules::MapKind;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct PlazaCall {
    pub browser: DeviceKey,
    pub person: Option<PersonId>,
    /// The caller's, as it is now. Publishing needs it, and `mine` puts it on their maps.
    pub name: Option<String>,
    pub request: PlazaRequest,
}

/// To like, report, update or withdraw a map that is not there for the caller gets the error `not-found`.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum PlazaRequest {
    /// Answered by `page`.
    Browse(PlazaQuery),
    /// Answered by `card`, as are the next two, or by `done` if there is none. A map that is not listed opens only for its maker.
    Open {
        id: String,
    },
    /// The map of which this text is a copy.
    Find {
        text: String,
    },
    Like {
        id: String,
        is_liked: bool,
    },
    /// The caller has finished a match on it. Answered by `done`, whether or not the plaza has that map.
    Played {
        map: MapChoice,
    },
    /// Answered by `done`. It counts once for each person and each revision of the map.
    Report {
        id: String,
        reason: ReportReason,
        /// As long as a line of chat at most. Only the operator sees it.
        #[ts(optional)]
        note: Option<String>,
    },
    /// Answered by `mine`, as is the next.
    Mine,
    /// Deletes one of the caller's maps, with its counts.
    Withdraw {
        id: String,
    },
    /// The caller's last device has joined the person whom these two name, and the caller's maps become theirs. Answered by `done`.
    HandOver {
        browser: DeviceKey,
        person: PersonId,
    },
    /// Answered by `checking`, `published` or `refused`.
    Publish(Submission),
    /// What has become of a map that was `checking`. The answer may also be `unknown`.
    Verdict {
        ticket: u32,
    },
}

impl PlazaRequest {
    pub fn only_reads(&self) -> bool {
        matches!(self, Self::Browse(_) | Self::Open { .. } | Self::Find { .. } | Self::Verdict { .. })
    }
}

/// `search` overrules `maker`, and each of them overrules `order`. `kind` narrows them all.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct PlazaQuery {
    pub order: Option<PlazaSort>,
    pub kind: Option<MapKind>,
    /// Any part of either name. Case, spaces and full-width forms make no difference.
    pub search: Option<String>,
    /// The id of a [`PlazaMaker`], whose newest map comes first.
    pub maker: Option<String>,
    /// The `next` of the page before.
    pub after: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum PlazaSort {
    /// By the time of publishing, which an update does not change. The shipped maps come last.
    #[default]
    New,
    /// By plays and likes together.
    Popular,
    /// Only those that the operator has chosen, the latest choice first.
    Featured,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Submission {
    /// The whole file of a map or a stage, with a name.
    pub text: String,
    /// The file of a match that was finished on it, of which only `log` is read. The map's words and theme may have
    /// changed since. An update that changes nothing else needs none.
    pub proof: Option<String>,
    /// The caller's map that this replaces. It keeps its id, its counts and its source, and is no longer featured.
    pub id: Option<String>,
    /// The id of the map that it was made from.
    pub source: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum PlazaReply {
    /// `next` is null on the last page.
    Page {
        maps: Vec<PlazaMap>,
        next: Option<String>,
    },
    /// `source` is null unless the map is a remix of one that is still listed.
    Card {
        map: Box<PlazaMap>,
        source: Option<Box<PlazaMap>>,
    },
    /// All of the caller's, the newest first, and the most that they may have.
    Mine {
        maps: Vec<PlazaMap>,
        limit: usize,
        is_barred: bool,
        needs_approval: bool,
    },
    Done,
    Checking {
        ticket: u32,
    },
    /// Its `state` says whether others can see it yet.
    Published {
        map: Box<PlazaMap>,
    },
    /// For a `copy`, `original` is the map that was there first, if the caller may see it.
    Refused {
        why: PublishRefusal,
        original: Option<Box<PlazaMap>>,
    },
    /// The plaza has lost its memory of that check, so send the map again.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum PublishRefusal {
    /// It does not pass the map check.
    BadMap,
    NoName,
    /// In its names, its idea or its rival's words. The maker's own name gets the error `blocked-name`.
    BlockedWord,
    /// It differs from another only in its words, its looks, or by a mirror.
    Copy,
    /// The maker has as many as they may.
    TooMany,
    Barred,
    NoProof,
    /// The proof is of a match on another map, or on this one before it was changed.
    OtherMap,
    /// The proof is no log of a whole match that a person played to its end.
    BadProof,
    /// The proof has failed, and was played under other rules than the server's. It takes a new match.
    OtherRules,
    NotCleared,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PlazaMap {
    /// Eight letters and digits, or for one of ours the id that it ships under.
    pub id: String,
    /// The whole file. The next four fields repeat what it says.
    pub text: String,
    pub name: String,
    pub english_name: Option<String>,
    /// In Chinese and in English. It may be empty.
    pub idea: [String; 2],
    pub kind: MapKind,
    pub maker: PlazaMaker,
    /// It ships with the game.
    pub is_ours: bool,
    pub is_remix: bool,
    pub is_featured: bool,
    pub state: MapState,
    pub plays: u32,
    pub likes: u32,
    /// These two are said of the caller.
    pub is_liked: bool,
    pub is_mine: bool,
    /// From 1, and one more for each update.
    pub revision: u32,
    /// In milliseconds since 1970. Ours have neither.
    #[ts(type = "number | null")]
    pub published_at: Option<i64>,
    #[ts(type = "number | null")]
    pub updated_at: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PlazaMaker {
    /// The plaza's own, which tells nothing of who they are elsewhere. That of the shipped maps is `ours`.
    pub id: String,
    /// Empty for `ours`, which the page words.
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum MapState {
    Listed,
    /// For the operator's approval.
    Waiting,
    /// By the operator, or because its maker is barred.
    Hidden,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ReportReason {
    Offensive,
    /// It is somebody else's work.
    Stolen,
    Broken,
    Other,
}

/// The operator's request: an order, if there is one, and then a page of one of their lists.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct ModerationCall {
    pub order: Option<ModerationOrder>,
    pub list: Option<ModerationList>,
    /// The `next` of the page before.
    pub after: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ModerationList {
    /// The most reported first.
    #[default]
    Reported,
    /// The longest waiting first.
    Waiting,
    Hidden,
    /// These two are as everybody sees them.
    Featured,
    New,
}

/// An `id` may also be the map's link. One of ours cannot be hidden or erased, nor its maker barred: that is `malformed`.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ModerationOrder {
    /// Hiding a map settles its reports, and is also how one that waits is turned down.
    Hide {
        id: String,
        on: bool,
    },
    Feature {
        id: String,
        on: bool,
    },
    /// Only the revision that the operator has seen. After an update the error is `out-of-turn`.
    Approve {
        id: String,
        revision: u32,
    },
    /// Deletes it, so that its real maker can publish it. One that is only hidden still counts as the original.
    Erase {
        id: String,
    },
    /// Forgets its reports.
    Dismiss {
        id: String,
    },
    /// Hides all their maps, and refuses their new ones and their reports.
    Bar {
        maker: String,
        on: bool,
    },
    /// For new maps and updates from now on.
    RequireApproval {
        on: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ModerationView {
    pub needs_approval: bool,
    /// How many of people's maps there are, and how many maps are in each of these two lists.
    pub published: u32,
    pub reported: u32,
    pub waiting: u32,
    pub rows: Vec<ModerationRow>,
    pub next: Option<String>,
    /// Up to a limit.
    pub barred: Vec<PlazaMaker>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ModerationRow {
    /// With no word masked.
    pub map: PlazaMap,
    pub is_maker_barred: bool,
    /// How many have given each reason.
    pub reports: Vec<(ReportReason, u32)>,
    /// The latest few, the last last.
    pub notes: Vec<String>,
}

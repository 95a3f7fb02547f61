//! The plaza's lists. A map has a key in each list that shows it, so a page is a run of keys, however many maps there are.
//!
//! | After `list/` | In order of |
//! | --- | --- |
//! | `KIND/new/`, `KIND/by-MAKER/` | The time of publishing |
//! | `KIND/popular/`, `KIND/featured/` | Popularity; the time of the operator's choice |
//! | `KIND/find/SHARED/` | The endings of its names: see [`endings`] |
//! | `reported/`, `waiting/`, `hidden/` | The number of reports; the time of the last update |
//!
//! `KIND` is the map's, and also `all`. A map's old keys are worked out from its old record, so what they are must never change.

use super::Record;
use super::rows::{Rows, is_an_id};
use crate::censor::folded;
use crate::{Index, Millis};
use bubble_protocol::limits::{PLAZA_PAGE, SEARCH_CHARS};
use bubble_protocol::{ErrorCode, MapState, ModerationList, PlazaQuery, PlazaReply, PlazaSort};
use bubble_rules::MapKind;
use std::collections::BTreeSet;

/// A like counts for as much as this many plays.
const LIKE_WORTH: i64 = 3;
/// More than any key has.
const CURSOR_BYTES: usize = 256;

/// Twelve digits that are the lower for the larger number.
fn descending(number: Millis) -> String {
    format!("{:012x}", (1 << 47) - number)
}

fn scope(kind: Option<MapKind>) -> &'static str {
    match kind {
        None => "list/all/",
        Some(MapKind::Plain) => "list/plain/",
        Some(MapKind::Raid) => "list/raid/",
        Some(MapKind::Stage) => "list/stage/",
    }
}

fn searched(text: &str) -> Vec<char> {
    folded(text).chars().take(SEARCH_CHARS).collect()
}

/// The keys by which these names are found. A name holds a text if one of its endings begins with that, so each ending has a key.
///
/// 泡泡湾 holds 泡 twice, and must be found once. So the endings are sorted, and each is filed under how many characters it shares with the
/// one before. Of those that begin with a text, just the first shares fewer than the text has, and a search looks only under those numbers.
fn endings<'a>(names: impl Iterator<Item = &'a String>) -> Vec<String> {
    let names: Vec<_> = names.map(|name| searched(name)).collect();
    let mut endings: Vec<_> =
        names.iter().flat_map(|name| (0..name.len()).map(move |at| (&name[at..], at))).collect();
    endings.sort();
    endings.dedup_by_key(|&mut (ending, _)| ending);
    let mut before: &[char] = &[];
    let key = |(ending, at): (_, usize)| {
        let shared = std::mem::replace(&mut before, ending)
            .iter()
            .zip(ending)
            .take_while(|(one, other)| one == other)
            .count();
        // No search holds a space, and it comes before all else: so a whole name is found first.
        format!("find/{shared:02}/{} {at:02}", String::from_iter(ending))
    };
    endings.into_iter().map(key).collect()
}

impl Record {
    pub fn list_keys(&self) -> BTreeSet<String> {
        let (newest, mut keys) = (descending(self.published_at), Vec::new());
        match self.state() {
            MapState::Waiting => keys.push(format!("list/waiting/{:012x}", self.updated_at)),
            MapState::Hidden => keys.push(format!("list/hidden/{}", descending(self.updated_at))),
            MapState::Listed => {
                let popularity = descending(i64::from(self.plays) + LIKE_WORTH * i64::from(self.likes));
                let mut places = endings(self.content.english_name.iter().chain([&self.content.name]));
                places.extend([
                    format!("new/{newest}"),
                    format!("by-{}/{newest}", self.maker),
                    format!("popular/{popularity}/{newest}"),
                ]);
                places.extend(self.featured_at.map(|at| format!("featured/{}", descending(at))));
                for scope in [scope(None), scope(Some(self.content.kind))] {
                    keys.extend(places.iter().map(|place| format!("{scope}{place}")));
                }
            }
        }
        let reports: i64 = self.reports.iter().map(|&(_, count)| i64::from(count)).sum();
        keys.extend((reports > 0).then(|| format!("list/reported/{}", descending(reports))));
        keys.into_iter().map(|key| format!("{key}/{}", self.id)).collect()
    }
}

/// The keys that begin with `base`, and go on with one of the `parts`, which are in order.
pub struct List {
    base: String,
    parts: Vec<String>,
}

impl List {
    fn whole(base: String) -> Self {
        Self { base, parts: vec![String::new()] }
    }

    fn asked_for(PlazaQuery { order, kind, search, maker, .. }: &PlazaQuery) -> Result<Self, ErrorCode> {
        let (scope, search) = (scope(*kind), searched(search.as_deref().unwrap_or_default()));
        if !search.is_empty() {
            let parts = (0..search.len()).map(|shared| format!("{shared:02}/{}", String::from_iter(&search)));
            return Ok(Self { base: format!("{scope}find/"), parts: parts.collect() });
        }
        Ok(Self::whole(match (maker, order.unwrap_or_default()) {
            (Some(maker), _) if is_an_id(maker) => format!("{scope}by-{maker}/"),
            (Some(_), _) => return Err(ErrorCode::Malformed),
            (None, PlazaSort::New) => format!("{scope}new/"),
            (None, PlazaSort::Popular) => format!("{scope}popular/"),
            (None, PlazaSort::Featured) => format!("{scope}featured/"),
        }))
    }

    pub fn for_the_operator(list: ModerationList) -> Self {
        Self::whole(String::from(match list {
            ModerationList::Reported => "list/reported/",
            ModerationList::Waiting => "list/waiting/",
            ModerationList::Hidden => "list/hidden/",
            ModerationList::Featured => "list/all/featured/",
            ModerationList::New => "list/all/new/",
        }))
    }

    /// The maps of the page that comes `after` another, and what leads to the next.
    pub fn page(
        &self,
        rows: &Rows,
        index: Index,
        after: Option<String>,
    ) -> Result<(Vec<Record>, Option<String>), ErrorCode> {
        let (after, mut keys) = (after.unwrap_or_default(), Vec::new());
        if after.len() > CURSOR_BYTES || after.contains(char::is_control) {
            return Err(ErrorCode::Malformed);
        }
        for part in self.parts.iter().filter(|part| after < **part || after.starts_with(*part)) {
            let [prefix, start] =
                [part, part.max(&after)].map(|rest| [&self.base, rest].map(String::as_str).concat());
            keys.extend(index(&prefix, &start, PLAZA_PAGE + 1 - keys.len()));
            if keys.len() > PLAZA_PAGE {
                break;
            }
        }
        let next = (keys.len() > PLAZA_PAGE).then(|| keys[PLAZA_PAGE - 1][self.base.len()..].into());
        let ids = keys.iter().take(PLAZA_PAGE).filter_map(|key| key.rsplit('/').next());
        Ok((ids.filter_map(|id| rows.record(id).transpose()).collect::<Result<_, _>>()?, next))
    }
}

impl Rows<'_> {
    pub fn browse(
        &self,
        index: Index,
        viewer: Option<&str>,
        query: PlazaQuery,
    ) -> Result<PlazaReply, ErrorCode> {
        let (records, next) = List::asked_for(&query)?.page(self, index, query.after)?;
        let maps = records.into_iter().filter(Record::is_listed).map(|record| self.view(viewer, record));
        Ok(PlazaReply::Page { maps: maps.collect::<Result<_, _>>()?, next })
    }
}

//! The rooms that the lobby knows of. It is a hint: the room alone admits people.
//! Every question is answered from an index, so none costs much more with ten thousand rooms than with a hundred.

use super::entry::{Entry, IndexKeys, Listing, Report};
use crate::{Millis, Seeker};
use bubble_protocol::{Crowd, RoomCode, RoomRow, encode};
use bubble_rules::Rules;
use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

/// Where an entry is kept. The indexes hold these, which are quicker to compare than codes.
type Place = usize;

/// Places, in the order of a key.
#[derive(Debug)]
struct Index<Key>(BTreeSet<(Key, Place)>);

impl<Key> Default for Index<Key> {
    fn default() -> Self {
        Self(BTreeSet::new())
    }
}

impl<Key: Copy + Ord> Index<Key> {
    fn shift(&mut self, place: Place, from: Option<Key>, to: Option<Key>) {
        if from != to {
            from.into_iter().for_each(|key| _ = self.0.remove(&(key, place)));
            self.0.extend(to.map(|key| (key, place)));
        }
    }

    fn first_by(&self, latest: Key) -> Option<Place> {
        self.0.first().filter(|(key, _)| *key <= latest).map(|&(_, place)| place)
    }
}

#[derive(Debug, Default)]
pub struct Directory {
    places: HashMap<RoomCode, Place>,
    entries: Vec<(RoomCode, Entry, IndexKeys)>,
    /// Places whose entry has been removed.
    vacant: Vec<Place>,
    listed: Index<(bool, Millis)>,
    /// One for each of the rule sets.
    open: [Index<(bool, Millis)>; Rules::COUNT],
    expiries: Index<Millis>,
    reviews: Index<Millis>,
    people: usize,
    crowd: Crowd,
}

impl Directory {
    /// Its keys in the indexes are worked out when the directory next catches up.
    pub fn restore(&mut self, code: RoomCode, entry: Entry) {
        let place = self.add(code, entry);
        self.file(place, IndexKeys { review_at: Some(Millis::MIN), ..IndexKeys::default() });
    }

    /// Refiles the entries that time has changed.
    pub fn catch_up(&mut self, now: Millis) {
        while let Some(place) = self.reviews.first_by(now) {
            self.change(place, now, |_| ());
        }
    }

    /// Takes in a report, unless a newer one came first. Gives the row to keep, if any, and whether the list looks different.
    pub fn record(&mut self, report: Report, now: Millis) -> Option<(Option<String>, bool)> {
        self.catch_up(now);
        let place = self.place_of(&report.code, now);
        self.change(place, now, |entry| {
            entry.record(report, now).map(|is_news| (entry.is_stored().then(|| encode(entry)), is_news))
        })
    }

    /// Holds a place in the oldest active room that has one, a waiting one first, or else in a new room with the
    /// `spare` code, if there is one. Whoever asks for party can play classic too.
    pub fn reserve(&mut self, spare: Option<RoomCode>, seeker: &Seeker, now: Millis) -> Option<RoomCode> {
        self.catch_up(now);
        let wanted = seeker.rules;
        let admits = |&&(_, place): &&(_, Place)| {
            seeker.person.as_ref().is_none_or(|it| !self.entries[place].1.keeps_out(it))
        };
        let best = self.open[..=wanted as usize].iter().filter_map(|index| index.0.iter().find(admits)).min();
        let place = best.map(|&(_, place)| place).or_else(|| Some(self.place_of(&spare?, now)))?;
        self.change(place, now, |entry| entry.reserve(wanted, now));
        Some(self.entries[place].0.clone())
    }

    pub fn rooms(&self, now: Millis) -> impl Iterator<Item = &Listing> {
        let entries = self.listed.0.iter().map(|&(_, place)| &self.entries[place].1);
        entries.filter(move |entry| !entry.has_expired(now)).filter_map(Entry::listing)
    }

    pub fn listed(&self) -> usize {
        self.listed.0.len()
    }

    /// The least rules with which [`Self::reserve`] would find a place.
    pub fn least_open_rules(&self) -> Option<Rules> {
        Rules::ALL.into_iter().find(|&rules| !self.open[rules as usize].0.is_empty())
    }

    /// In the listed rooms.
    pub fn people(&self) -> usize {
        self.people
    }

    pub fn crowd(&self) -> Crowd {
        self.crowd
    }

    /// For the operator, the fullest first. This alone goes through every room.
    pub fn rows(&self) -> Vec<&RoomRow> {
        let counted = self.entries.iter().filter(|(.., index_keys)| index_keys.crowd.rooms > 0);
        let mut rows: Vec<_> = counted.filter_map(|(_, entry, _)| entry.row()).collect();
        rows.sort_by_key(|row| (Reverse(row.people.len()), &row.code));
        rows
    }

    pub fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    pub fn next_expiry(&self) -> Option<Millis> {
        self.expiries.0.first().map(|&(at, _)| at)
    }

    /// Gives the codes of those that have a row.
    pub fn remove_expired(&mut self, now: Millis) -> Vec<RoomCode> {
        let mut removed = Vec::new();
        while let Some(place) = self.expiries.first_by(now) {
            self.file(place, IndexKeys::default());
            self.vacant.push(place);
            let (code, entry, _) = &self.entries[place];
            self.places.remove(code);
            removed.extend(entry.is_stored().then(|| code.clone()));
        }
        removed
    }

    fn place_of(&mut self, code: &RoomCode, now: Millis) -> Place {
        self.places.get(code).copied().unwrap_or_else(|| self.add(code.clone(), Entry::new(now)))
    }

    fn add(&mut self, code: RoomCode, entry: Entry) -> Place {
        let place = self.vacant.pop().unwrap_or(self.entries.len());
        self.places.insert(code.clone(), place);
        let filed = (code, entry, IndexKeys::default());
        match self.entries.get_mut(place) {
            Some(vacant) => *vacant = filed,
            None => self.entries.push(filed),
        }
        place
    }

    fn change<T>(&mut self, place: Place, now: Millis, change: impl FnOnce(&mut Entry) -> T) -> T {
        let entry = &mut self.entries[place].1;
        let (result, index_keys) = (change(entry), entry.index_keys(now));
        self.file(place, index_keys);
        result
    }

    fn file(&mut self, place: Place, new: IndexKeys) {
        let old = std::mem::replace(&mut self.entries[place].2, new);
        self.listed.shift(place, old.listed, new.listed);
        for (rules, index) in Rules::ALL.into_iter().zip(&mut self.open) {
            let rank = |index_keys: IndexKeys| index_keys.open.filter(|it| it.0 == rules).map(|it| it.1);
            index.shift(place, rank(old), rank(new));
        }
        self.expiries.shift(place, old.expires_at, new.expires_at);
        self.reviews.shift(place, old.review_at, new.review_at);
        self.people = self.people + new.people - old.people;
        self.crowd = Crowd {
            rooms: self.crowd.rooms + new.crowd.rooms - old.crowd.rooms,
            players: self.crowd.players + new.crowd.players - old.crowd.players,
            matches: self.crowd.matches + new.crowd.matches - old.crowd.matches,
        };
    }
}

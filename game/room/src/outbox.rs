//! Letters on their way out of a room, which never waits for their receivers: a finished match for the site, its row for
//! each player's record, and its places for the room's club or cup.
//!
//! Each becomes a row in the same write that ends its match, is sent after that write and again at every alarm,
//! and is forgotten once it is acknowledged. So it arrives at least once, and the receiver counts it by its id.

use crate::club::PlayedMatch;
use crate::effect::Effects;
use crate::player::FinishedRow;
use crate::room::HeatResult;
use crate::stored::{Format, LAST_MATCH_KEY, Rows};
use crate::{Effect, LoggedMatch};
use bubble_protocol::limits::EVENING_MATCHES;
use bubble_protocol::{ClubCode, CupCode, PersonId};

/// A row's key is this and the letter's id: that of its match, and then a slash and a person's id, `@` and a club's code,
/// or `#` and a cup's.
const PREFIX: &str = "outbox/";
/// The same for the last letters of a room that has no club to send them to.
const EVENING: &str = "evening/";
/// After a long outage, each alarm sends this many.
const AT_ONCE: usize = 36;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Receiver {
    Site,
    Player(PersonId),
    Club(ClubCode),
    Cup(CupCode),
}

#[derive(Debug, Default)]
pub struct Outbox {
    /// Ids and files. On disk, their matches are still running.
    unsaved: Vec<(String, String)>,
    /// Files, by id.
    unacknowledged: Rows,
    /// Files by the key of their row, and the keys of those that are not saved yet.
    evening: Rows,
    unsaved_evening: Vec<String>,
}

fn receiver_of(id: &str) -> Receiver {
    let club = id.split_once('@').and_then(|(_, club)| ClubCode::in_text(club)).map(Receiver::Club);
    let person =
        || id.split_once('/').and_then(|(_, person)| person.to_owned().try_into().ok()).map(Receiver::Player);
    let cup = || id.split_once('#').and_then(|(_, cup)| CupCode::in_text(cup)).map(Receiver::Cup);
    club.or_else(cup).or_else(person).unwrap_or(Receiver::Site)
}

fn send(id: &str, file: &str, out: &mut Effects) {
    out.push(Effect::Deliver { id: id.into(), to: receiver_of(id), file: file.into() });
}

impl Outbox {
    pub fn restore(rows: &Rows) -> Self {
        let own =
            rows.iter().filter_map(|(key, file)| Some((key.strip_prefix(PREFIX)?.into(), file.clone())));
        let evening = rows.clone().into_iter().filter(|(key, _)| key.starts_with(EVENING)).collect();
        Self { unacknowledged: own.collect(), evening, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.unsaved.is_empty() && self.unacknowledged.is_empty()
    }

    pub fn add(&mut self, finished: &LoggedMatch, rows: Vec<FinishedRow>) {
        self.unsaved.push((finished.id.clone(), finished.write()));
        self.unsaved.extend(
            rows.iter().map(|row| (format!("{}/{}", finished.id, row.claim.person.as_str()), row.write())),
        );
    }

    pub fn add_for_a_club(&mut self, letter: &PlayedMatch, number: u32, club: Option<&ClubCode>) {
        if let Some(club) = club {
            self.unsaved.push((format!("{}@{}", letter.played.id, club.as_str()), letter.write()));
        } else {
            let key = format!("{EVENING}{}", number % EVENING_MATCHES);
            self.evening.insert(key.clone(), letter.write());
            self.unsaved_evening.push(key);
        }
    }

    pub fn add_for_a_cup(&mut self, letter: &HeatResult, cup: &CupCode) {
        self.unsaved.push((format!("{}#{}", letter.room, cup.as_str()), letter.write()));
    }

    /// The letters that were kept for want of a club, the oldest first.
    pub fn evening(&self) -> Vec<PlayedMatch> {
        let mut letters: Vec<_> =
            self.evening.values().filter_map(|file| PlayedMatch::read(file).ok()).collect();
        letters.sort_by_key(|letter| letter.played.ended_at);
        letters
    }

    pub fn send_the_evening(&mut self, club: &ClubCode) {
        self.evening().iter().for_each(|letter| self.add_for_a_club(letter, 0, Some(club)));
    }

    /// Call this with each save of the room.
    pub fn save(&mut self, out: &mut Effects) {
        for key in self.unsaved_evening.drain(..) {
            out.push(Effect::Save { value: self.evening[&key].clone(), key, confirmed: true });
        }
        for (id, file) in self.unsaved.drain(..) {
            let is_the_match = receiver_of(&id) == Receiver::Site;
            for key in
                [format!("{PREFIX}{id}")].into_iter().chain(is_the_match.then(|| LAST_MATCH_KEY.into()))
            {
                out.push(Effect::Save { key, value: file.clone(), confirmed: true });
            }
            send(&id, &file, out);
            self.unacknowledged.insert(id, file);
        }
    }

    pub fn send_again(&self, out: &mut Effects) {
        if crate::IS_SERVER {
            self.unacknowledged.iter().take(AT_ONCE).for_each(|(id, file)| send(id, file, out));
        }
    }

    pub fn acknowledge(&mut self, id: &str, out: &mut Effects) {
        if self.unacknowledged.remove(id).is_some() {
            out.push(Effect::Forget { key: format!("{PREFIX}{id}") });
        }
    }
}

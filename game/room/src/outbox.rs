//! Letters on their way out of a room, which never waits for their receivers: a finished match for the site, and
//! its row for each player's record.
//!
//! Each becomes a row in the same write that ends its match, is sent after that write and again at every alarm,
//! and is forgotten once it is acknowledged. So it arrives at least once, and the receiver counts it by its id.

use crate::effect::Effects;
use crate::player::FinishedRow;
use crate::stored::{Format, LAST_MATCH_KEY, Rows};
use crate::{Effect, LoggedMatch};
use bubble_protocol::PersonId;

/// A row's key is this and the letter's id: that of its match, and for a person a slash and theirs.
const PREFIX: &str = "outbox/";
/// After a long outage, each alarm sends this many.
const AT_ONCE: usize = 36;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Receiver {
    Site,
    Player(PersonId),
}

#[derive(Debug, Default)]
pub struct Outbox {
    /// Ids and files. On disk, their matches are still running.
    unsaved: Vec<(String, String)>,
    /// Files, by id.
    unacknowledged: Rows,
}

fn receiver_of(id: &str) -> Receiver {
    id.split_once('/')
        .and_then(|(_, person)| person.to_owned().try_into().ok())
        .map_or(Receiver::Site, Receiver::Player)
}

fn send(id: &str, file: &str, out: &mut Effects) {
    out.push(Effect::Deliver { id: id.into(), to: receiver_of(id), file: file.into() });
}

impl Outbox {
    pub fn restore(rows: &Rows) -> Self {
        let own =
            rows.iter().filter_map(|(key, file)| Some((key.strip_prefix(PREFIX)?.into(), file.clone())));
        Self { unsaved: Vec::new(), unacknowledged: own.collect() }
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

    /// Call this with each save of the room.
    pub fn save(&mut self, out: &mut Effects) {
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
        self.unacknowledged.iter().take(AT_ONCE).for_each(|(id, file)| send(id, file, out));
    }

    pub fn acknowledge(&mut self, id: &str, out: &mut Effects) {
        if self.unacknowledged.remove(id).is_some() {
            out.push(Effect::Forget { key: format!("{PREFIX}{id}") });
        }
    }
}

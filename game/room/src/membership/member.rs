//! One player or watcher in a room.

use crate::access::{Identity, Role};
use crate::rate::Bucket;
use crate::{Millis, SocketId};
use bubble_protocol::{Entrant, MemberId, MemberView, Outfit, Pick};
use bubble_rules::{Character, Rules, Seat, Team};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Here(SocketId),
    /// Within the grace: loses nothing.
    AwaySince(Millis),
    /// Past the grace: out of a classic match, and yields the seat to a watcher.
    AbsentSince(Millis),
}

/// What a client asked for in its last `hello`.
#[derive(Clone, Copy, Debug, Default)]
pub struct ClientOptions {
    pub quick_stop: bool,
    pub sparse: bool,
}

#[derive(Clone, Debug)]
pub struct Member {
    pub id: MemberId,
    pub name: String,
    pub presence: Presence,
    pub options: ClientOptions,
    pub acted_at: Millis,
    /// Kept the others waiting as the host, and is passed over until they act.
    pub is_idle: bool,
    pub seat: Option<Seat>,
    /// When they last sat down or began to wait, as a count: the lowest has sat, or waited, longest.
    pub turn: u32,
    pub watches_only: bool,
    /// It is kept while the rules lack it, or the pick is random.
    pub character: Character,
    pub is_random: bool,
    pub team: Team,
    pub ready: bool,
    pub wears: Outfit,
    /// It has run dry by the time that a room hibernates.
    pub emotes: Bucket,
}

impl Member {
    pub fn socket(&self) -> Option<SocketId> {
        if let Presence::Here(socket) = self.presence { Some(socket) } else { None }
    }

    pub fn is_here(&self) -> bool {
        self.socket().is_some()
    }

    pub fn absent_since(&self) -> Option<Millis> {
        if let Presence::AbsentSince(since) = self.presence { Some(since) } else { None }
    }

    pub fn is_absent(&self) -> bool {
        self.absent_since().is_some()
    }

    pub fn act(&mut self, now: Millis) {
        (self.acted_at, self.is_idle) = (now, false);
    }

    pub fn choose(&mut self, pick: Pick) {
        self.is_random = pick == Pick::Random;
        if let Pick::Character(character) = pick {
            self.character = character;
        }
    }

    /// Their choice, or the default if `rules` lack it.
    pub fn character_in(&self, rules: Rules) -> Character {
        if rules.row().characters.contains(&self.character) { self.character } else { Character::default() }
    }

    /// For a table that they are on before they have played.
    pub fn on_the_bench(&self, rules: Rules) -> Entrant {
        let (name, wears, character) = (self.name.clone(), self.wears.clone(), self.character_in(rules));
        let colour = (self.id as usize % Seat::ALL.len()) as u8;
        Entrant {
            seat: Seat::ALL[0],
            member: Some(self.id),
            name,
            bot: None,
            character,
            team: 0,
            colour,
            wears,
        }
    }

    pub fn view(&self, rules: Rules, (wins, honour): (u32, u32), identity: Option<&Identity>) -> MemberView {
        let &Self { id, seat, is_random: random, watches_only: watch, team, ready, .. } = self;
        let character = self.character_in(rules);
        let (away, absent) = (!self.is_here(), self.is_absent());
        MemberView {
            id,
            name: self.name.clone(),
            seat,
            character,
            random,
            watch,
            team,
            ready,
            away,
            absent,
            wins,
            honour,
            wears: self.wears.clone(),
            person: identity.map(|it| it.claim.person.clone()),
            guest: identity.is_some_and(|it| it.role != Role::Themself),
        }
    }
}

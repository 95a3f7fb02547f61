//! A cup: many rooms at once, round after round, and a final. It tells each room whom to seat and when to start, and is
//! sent each result. It must not know what goes on in a room, and no room waits for it.
//!
//! An event changes the [`Tournament`]. Sockets and other objects hear only of what has been saved, so a cup that has
//! lost its memory knows what they know.

mod audience;
mod budget;
mod club;
mod commands;
mod draw;
mod entrants;
mod errands;
mod rounds;
mod standings;
mod timetable;
mod tournament;
mod views;

use crate::effect::Effects;
use crate::room::HeatResult;
use crate::site::{DAY_MS, Headroom};
use crate::stored::Format;
use crate::{Claim, Config, Connection, Effect, Event, LobbyId, Millis, Policy, Rows, SocketId};
use audience::Visitor;
use bubble_protocol::limits::{CUP_UNSTARTED_DAYS, KEPT_DAYS, Rate};
use bubble_protocol::{CupEntrant, CupPhase, CupSummary, ErrorCode, RoomCode};
use bubble_rules::Dice;
use errands::Sent;
use serde::{Deserialize, Serialize};

pub use club::CupClub;
pub use entrants::{Entrant, Status};
pub use errands::CupErrand;
pub use rounds::{Round, Table};
pub use tournament::{Founding, Tournament};

/// A whole cup is one row.
const CUP_KEY: &str = "cup";
/// Changes that follow one another are gathered for this long, and past the rate for longer.
const GATHER_MS: Millis = 250;
const SAVE_RATE: Rate = Rate { per_minute: 30, burst: 600 };
/// An alarm can be a minute late, so a deadline that is this near has a timer too.
const PUNCTUAL_MS: Millis = 30_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum CupQuestion {
    /// Answered by the summary, unless there is a cup already.
    Open(Box<Founding>),
    Summary,
    /// The file of a heat's letter. Any answer acknowledges it.
    Played(String),
    /// Whether a device is the person's, if their object could say.
    Verified(Claim, Option<bool>),
    /// The answer to [`CupErrand::Order`]. The room did not take it if its code is another's.
    Ordered {
        room: RoomCode,
        revision: u32,
        has_taken_it: bool,
    },
    /// The answer to [`CupErrand::Reserve`], or the default if the site could not say.
    Headroom {
        headroom: Headroom,
        is_for_the_start: bool,
    },
    /// The answer to [`CupErrand::TellClub`], with the club's two switches unless it is no more.
    ClubTold(CupSummary, Option<(bool, bool)>),
    /// One person has become another. Both devices have been verified.
    HandOver(Claim, Claim),
    /// The operator's order.
    Close,
}

#[derive(Debug)]
pub struct Cup {
    state: Tournament,
    saved: Tournament,
    /// The entrants of `saved`, as sockets have them.
    listed: Vec<CupEntrant>,
    saved_at: Millis,
    /// The change in hand is not to be gathered with later ones.
    is_urgent: bool,
    visitors: Vec<Visitor>,
    /// The organiser's socket, while the site is asked whether the cup may start.
    starter: Option<SocketId>,
    sent: Sent,
    alarm: Option<Millis>,
    is_gone: bool,
    policy: Policy,
    dice: Dice,
    /// The time of the event in hand.
    now: Millis,
    out: Effects,
}

impl Cup {
    pub fn open(founding: Founding, config: Config, now: Millis) -> (Self, Vec<Effect>) {
        let mut cup = Self::around(Tournament::new(founding, now), Vec::new(), config, now);
        cup.save();
        cup.ask_for_headroom();
        let effects = cup.settle();
        (cup, effects)
    }

    /// Rebuilds a cup from its storage and the sockets that are still open. The next event makes good whatever is overdue.
    pub fn restore(
        rows: &Rows,
        sockets: Vec<Connection>,
        config: Config,
        now: Millis,
    ) -> serde_json::Result<Self> {
        let state = Tournament::read(rows.get(CUP_KEY).map_or("", String::as_str))?;
        Ok(Self::around(state, sockets, config, now))
    }

    fn around(state: Tournament, sockets: Vec<Connection>, config: Config, now: Millis) -> Self {
        Self {
            listed: state.listed(),
            saved: state.clone(),
            state,
            saved_at: Millis::MIN,
            is_urgent: false,
            visitors: sockets.into_iter().map(Visitor::new).collect(),
            starter: None,
            sent: Sent::default(),
            alarm: None,
            is_gone: false,
            policy: config.policy,
            dice: Dice::new(config.seed),
            now,
            out: Effects::default(),
        }
    }

    pub fn summary(&self) -> CupSummary {
        self.saved.summary(&self.listed)
    }

    pub fn lobby(&self) -> LobbyId {
        self.state.lobby
    }

    /// It has wiped its storage.
    pub fn is_gone(&self) -> bool {
        self.is_gone
    }

    /// An error leaves a letter with its room, for a release that can read it.
    pub fn answer(&mut self, now: Millis, question: CupQuestion) -> serde_json::Result<Vec<Effect>> {
        self.now = now;
        match question {
            CupQuestion::Open(_) | CupQuestion::Summary => return Ok(Vec::new()),
            CupQuestion::Played(file) => {
                self.state.count(HeatResult::read(&file)?);
                // The answer lets the room forget it.
                self.is_urgent = true;
            }
            CupQuestion::Verified(claim, is_theirs) => self.verified(&claim, is_theirs),
            CupQuestion::Ordered { room, revision, has_taken_it } => {
                self.state.note_the_answer(&room, revision, has_taken_it, &mut self.dice)
            }
            CupQuestion::Headroom { headroom, is_for_the_start } => {
                self.state.headroom = headroom.matches;
                if is_for_the_start {
                    self.start_if_it_may(headroom.is_in_maintenance);
                }
            }
            CupQuestion::ClubTold(summary, switches) => self.state.follow_club(summary, switches),
            CupQuestion::HandOver(giver, heir) => {
                self.state.hand_over(&giver.person, &heir);
                self.is_urgent = true;
            }
            CupQuestion::Close => self.delete(),
        }
        Ok(self.settle())
    }

    pub fn handle(&mut self, now: Millis, event: Event) -> Vec<Effect> {
        self.now = now;
        match event {
            Event::Opened(socket) => self.admit(socket),
            Event::Text(socket, text) => self.hear(socket, text),
            Event::Unreadable(socket, code) => self.turn_away(socket, code),
            Event::Closed(socket) => self.visitors.retain(|visitor| visitor.connection.id != socket),
            Event::Alarm(heartbeats) => {
                self.alarm = None;
                self.sweep(heartbeats);
            }
            Event::Pulse => {}
        }
        self.settle()
    }

    /// When the host should next send [`Event::Pulse`]. With nothing to save and no deadline near, a cup can hibernate.
    pub fn next_pulse(&self) -> Option<Millis> {
        let deadline = self.next_deadline().filter(|&at| at <= self.now + PUNCTUAL_MS);
        let save = (self.state != self.saved).then(|| self.may_save_at());
        deadline.into_iter().chain(save).min()
    }

    fn settle(&mut self) -> Vec<Effect> {
        if self.now >= self.expires_at() {
            self.wipe();
        }
        if !self.is_gone {
            self.note_who_is_here();
            self.is_urgent |= self.state.advance(self.now, self.sent.overdue_since, &mut self.dice);
            let is_due = std::mem::take(&mut self.is_urgent) || self.now >= self.may_save_at();
            if is_due && self.state != self.saved {
                self.save();
            }
            self.run_errands();
            self.out.count_against(self.visitors.iter_mut().map(|visitor| &mut visitor.connection));
            self.set_the_alarm();
        }
        self.out.take()
    }

    fn may_save_at(&self) -> Millis {
        (self.saved_at + GATHER_MS).max(self.state.saves.admits_at(SAVE_RATE))
    }

    /// The write holds back all that is sent after it.
    fn save(&mut self) {
        self.state.saves.admit(self.now, SAVE_RATE);
        let spare = self.state.give_up_spare_space();
        self.out.put_first(Effect::Save { key: CUP_KEY.into(), value: self.state.write(), confirmed: true });
        spare.into_iter().for_each(|bytes| self.out.push(Effect::FreeSpace(bytes)));
        self.saved_at = self.now;
        let before = std::mem::replace(&mut self.saved, self.state.clone());
        self.publish(&before);
        if (before.rounds.len(), before.ended_at) != (self.saved.rounds.len(), self.saved.ended_at) {
            self.sent.overdue_since = None;
            self.renew_the_reservation();
            self.tell_the_club();
        }
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.state.next_deadline(self.sent.overdue_since).into_iter().chain(self.next_errand_at()).min()
    }

    /// The alarm only ever moves sooner: one that comes for nothing costs less than a write at each change.
    fn set_the_alarm(&mut self) {
        let looks = self.visitors.iter().map(|visitor| visitor.connection.next_look_at(self.now));
        let deadlines = looks.chain(self.next_deadline());
        let at = deadlines.fold(self.expires_at(), Millis::min);
        if self.alarm.is_none_or(|alarm| at < alarm) {
            self.alarm = Some(at);
            self.out.push(Effect::WakeAt { at, confirmed: true });
        }
    }

    fn expires_at(&self) -> Millis {
        match self.state.phase {
            CupPhase::Gathering => self.state.opened_at + CUP_UNSTARTED_DAYS * DAY_MS,
            _ => self.state.ended_at.map_or(Millis::MAX, |at| at + KEPT_DAYS * DAY_MS),
        }
    }

    /// Its heats end, and its club forgets it.
    fn delete(&mut self) {
        self.state.end(self.now);
        self.saved = self.state.clone();
        self.send_orders();
        self.reserve(0, false);
        self.withdraw_from_the_club();
        self.wipe();
    }

    fn wipe(&mut self) {
        if !std::mem::replace(&mut self.is_gone, true) {
            if self.state.phase == CupPhase::Gathering {
                self.withdraw_from_the_club();
            }
            let sockets: Vec<_> = self.visitors.iter().map(|visitor| visitor.connection.id).collect();
            sockets.into_iter().for_each(|socket| self.turn_away(socket, ErrorCode::CupNotFound));
            self.out.push(Effect::Wipe);
            self.out.push(Effect::FreeSpace(self.state.space));
        }
    }
}

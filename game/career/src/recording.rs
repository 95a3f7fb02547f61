//! One member's part in a match, gathered from the full states and the updates that they are sent.

use crate::attendance::Attendance;
use crate::feats::Feats;
use bubble_protocol::{MatchState, MemberId, Update, count_scores};
use bubble_rules::{Event, SEATS, Seat, World};
use serde::{Deserialize, Serialize};

/// A room stores it as it is, so give a field whose type changes a new name: one that is missing starts afresh.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Recording {
    /// Those that the events alone tell.
    pub(crate) feats: Feats,
    pub(crate) attendance: Attendance,
    pub(crate) is_on_a_custom_stage: bool,
    /// Their seat, if what it does in the update in hand is their own.
    #[serde(skip)]
    acting: Option<Seat>,
}

impl Recording {
    /// Takes a full state.
    pub fn meet(
        &mut self,
        member: Option<MemberId>,
        MatchState { roster, world, stage_text, .. }: &MatchState,
    ) {
        self.is_on_a_custom_stage = stage_text.is_some();
        let me = roster.iter().find(|it| member.is_some() && it.member == member);
        self.attendance.meet(me.map(|me| me.seat), world);
        self.feats.met_a_boss |= world.monsters.iter().any(|monster| monster.species.is_boss());
    }

    /// Takes an update, with the world that it starts from. [`Self::after`] comes next.
    pub fn before(&mut self, world: &World, update: &Update) {
        self.acting = self.attendance.follow(world, update);
        // A rescue is judged by the time that was left before it.
        self.acting.into_iter().for_each(|me| self.feats.rescue(me, world, &update.events));
    }

    /// Takes the world that the update has led to, and its events.
    pub fn after(&mut self, world: &World, events: &[Event]) {
        self.attendance.see(world);
        if let Some(me) = self.acting {
            self.feats.tick(me, world, events);
            let mut scores = [self.feats.score; SEATS];
            count_scores(&mut scores, events, world);
            self.feats.score = scores[me.index()];
        }
    }

    /// A message could not be read.
    pub fn miss(&mut self) {
        self.feats.was_hit = true;
    }
}

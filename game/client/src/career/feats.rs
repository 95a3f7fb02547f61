//! What one player did in a match, gathered from its events. What a bot did in their seat is not theirs.

use super::attendance::Attendance;
use crate::chains::Chains;
use crate::message::Message;
use bubble_protocol::{Entrant, MemberId, Score, count_scores};
use bubble_rules::{
    Event, Life, Mode, Mount, Objective, Owner, SEATS, Seat, TICKS_PER_SECOND, Tick, Tool, World,
};

/// The tide has taken all but the arena when the clock shows this.
const ISLAND: Tick = 15 * TICKS_PER_SECOND;

#[derive(Debug, Default)]
pub struct Feats {
    /// Of their own deeds.
    pub score: Score,
    /// In the record. A challenge does when it is met.
    pub counts_as_win: bool,
    /// The match itself, and they took part in it.
    pub won: bool,
    pub objective: Objective,
    pub players: usize,
    pub hard_opponents: usize,
    /// They had their seat from the countdown on, and no bot played it.
    pub throughout: bool,
    pub longest_chain: usize,
    /// Opponents trapped in one tick.
    pub most_at_once: usize,
    /// Ticks after the countdown.
    pub first_trap: Option<Tick>,
    /// They popped someone who had trapped them.
    pub took_revenge: bool,
    pub rescued_at_the_last: bool,
    pub needles: usize,
    pub maxed: bool,
    pub mounts: Vec<Mount>,
    pub tools: Vec<Tool>,
    pub haunted: bool,
    pub outlasted_the_tide: bool,
    pub went_to_overtime: bool,
    pub met_a_boss: bool,
    /// Or may have been, in an update that cannot be read.
    pub was_hit: bool,
    trappers: Vec<Seat>,
    chains: Chains,
}

fn note<T: PartialEq>(list: &mut Vec<T>, thing: T) {
    if !list.contains(&thing) {
        list.push(thing);
    }
}

/// What a page's frames show of a match and of one member in it.
#[derive(Debug, Default)]
pub struct Recording {
    /// Those that the events alone tell.
    pub feats: Feats,
    pub attendance: Attendance,
    /// As they were at the last frame.
    pub mode: Mode,
    pub roster: Vec<Entrant>,
    pub world: World,
}

impl Recording {
    /// `frames` is a JSON array of `match` and `tick` messages. One that cannot be read costs only what it held.
    pub fn of(member: Option<MemberId>, frames: &str) -> Self {
        let (mut recording, mut scores) = (Self::default(), [Score::default(); SEATS]);
        let Self { feats, attendance, mode, roster, world } = &mut recording;
        for message in Message::each(frames).unwrap_or_default() {
            match message {
                Some(Message::Match(state)) => {
                    let me = state.roster.iter().find(|it| member.is_some() && it.member == member);
                    attendance.meet(me.map(|me| me.seat), world, &state.world);
                    (*mode, *roster, *world) = (state.mode, state.roster, state.world);
                    feats.met_a_boss |= world.monsters.iter().any(|monster| monster.species.is_boss());
                }
                Some(Message::Tick(update)) => {
                    let me = attendance.follow(world, &update);
                    // A rescue is judged by the time that was left before it.
                    me.into_iter().for_each(|me| feats.rescue(me, world, &update.events));
                    update.apply(world);
                    if let Some(me) = me {
                        feats.tick(me, world, &update.events);
                        count_scores(&mut scores, &update.events, world);
                        feats.score = scores[me.index()];
                    }
                }
                Some(_) => {}
                None => feats.was_hit = true,
            }
        }
        feats.maxed &= !attendance.has_inherited;
        recording
    }
}

impl Feats {
    fn rescue(&mut self, me: Seat, before: &World, events: &[Event]) {
        for &event in events {
            if let Event::Freed { seat, by, .. } = event
                && (by == me && seat != me)
                && let Some(Life::Trapped { until }) = before.player(seat).map(|player| player.life)
            {
                self.rescued_at_the_last |= until.saturating_sub(before.tick) <= TICKS_PER_SECOND;
            }
        }
    }

    fn tick(&mut self, me: Seat, world: &World, events: &[Event]) {
        let Some(player) = world.player(me) else { return };
        let is_opponent = |seat| world.team_of(seat) != Some(player.team);
        self.chains.follow(world, events);
        if events.iter().any(|event| matches!(event, Event::Burst { .. })) {
            self.longest_chain = self.longest_chain.max(self.chains.longest_with(me));
        }
        let mut traps = 0;
        for &event in events {
            match event {
                Event::Trapped { seat, by, .. } if seat == me => {
                    self.was_hit = true;
                    by.seat().into_iter().for_each(|by| note(&mut self.trappers, by));
                }
                Event::Trapped { seat, by, .. } if is_opponent(seat) => {
                    traps += usize::from(by == me);
                    self.haunted |= by == Owner::Ghost(me);
                }
                Event::Unseated { seat, .. } => self.was_hit |= seat == me,
                Event::Popped { seat, by, .. } => {
                    self.took_revenge |= by == me && self.trappers.contains(&seat)
                }
                Event::Freed { seat, by, .. } => self.needles += usize::from(seat == me && by == me),
                Event::Used { seat, tool, .. } if seat == me => note(&mut self.tools, tool),
                Event::Laid { seat, .. } if seat == me && world.has_remote_out(me) => {
                    note(&mut self.tools, Tool::Remote)
                }
                Event::Picked { seat, item, .. } if seat == me => {
                    item.mount().into_iter().for_each(|mount| note(&mut self.mounts, mount))
                }
                _ => {}
            }
        }
        if traps > 0 {
            self.first_trap.get_or_insert(world.tick.saturating_sub(world.starts_at));
        }
        self.most_at_once = self.most_at_once.max(traps);
        self.maxed |= player.plain_stats.unwrap_or(player.stats) == player.character.row().cap
            && world.rules.head_start <= 1;
        self.outlasted_the_tide |=
            world.rules.tide && player.is_alive() && world.tick + ISLAND >= world.ends_at();
        self.went_to_overtime |= world.tick > world.ends_at();
    }
}

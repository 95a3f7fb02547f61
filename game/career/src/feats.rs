//! What one player did in a match, gathered from its events. What a bot did in their seat is not theirs.

use crate::{Chains, CupFinish};
use bubble_protocol::Score;
use bubble_rules::{Event, Life, Mount, Objective, Owner, Seat, TICKS_PER_SECOND, Tick, Tool, World};
use serde::{Deserialize, Serialize};

/// The tide has taken all but the arena when the clock shows this.
const ISLAND: Tick = 15 * TICKS_PER_SECOND;

/// What is skipped is filled in at the end, or lasts only a moment.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Feats {
    /// Of their own deeds.
    pub score: Score,
    /// In the record. A challenge does when it is met.
    #[serde(skip)]
    pub counts_as_win: bool,
    /// The match itself, and they took part in it.
    #[serde(skip)]
    pub won: bool,
    #[serde(skip)]
    pub objective: Objective,
    #[serde(skip)]
    pub players: usize,
    #[serde(skip)]
    pub hard_opponents: usize,
    /// They had their seat from the countdown on, and no bot played it.
    #[serde(skip)]
    pub throughout: bool,
    /// These are the feats of a whole cup, and of no one match.
    #[serde(skip)]
    pub cup: Option<CupFinish>,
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
    #[serde(skip)]
    chains: Chains,
}

fn note<T: PartialEq>(list: &mut Vec<T>, thing: T) {
    if !list.contains(&thing) {
        list.push(thing);
    }
}

impl Feats {
    pub fn rescue(&mut self, me: Seat, before: &World, events: &[Event]) {
        for &event in events {
            if let Event::Freed { seat, by, .. } = event
                && (by == me && seat != me)
                && let Some(Life::Trapped { until }) = before.player(seat).map(|player| player.life)
            {
                self.rescued_at_the_last |= until.saturating_sub(before.tick) <= TICKS_PER_SECOND;
            }
        }
    }

    pub fn tick(&mut self, me: Seat, world: &World, events: &[Event]) {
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
                Event::Unseated { seat, .. } | Event::Swept { seat, .. } => self.was_hit |= seat == me,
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

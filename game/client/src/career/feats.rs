//! What one player did in a match, gathered from its events. What a bot did in their seat before they came is not theirs.

use super::FinishedMatch;
use crate::message::Message;
use bubble_protocol::{Entrant, Score};
use bubble_rules::{
    Event, Level, Life, Mount, Objective, Outcome, Owner, Seat, Splash, TICKS_PER_SECOND, Tick, Tool,
    WATER_STAYS, World,
};

/// The tide has taken all but the arena when the clock shows this.
const ISLAND: Tick = 15 * TICKS_PER_SECOND;

#[derive(Debug, Default)]
pub struct Feats {
    pub score: Score,
    /// In the record. A challenge does when it is met.
    pub counts_as_win: bool,
    /// The match itself.
    pub won: bool,
    pub objective: Objective,
    pub players: usize,
    pub hard_opponents: usize,
    /// They had their seat in the countdown.
    pub from_the_start: bool,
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
    pub was_hit: bool,
    trappers: Vec<Seat>,
}

fn note<T: PartialEq>(list: &mut Vec<T>, thing: T) {
    if !list.contains(&thing) {
        list.push(thing);
    }
}

impl Feats {
    pub fn of(
        finished: &FinishedMatch,
        me: &Entrant,
        score: Score,
        counts_as_win: bool,
        messages: &[Message],
    ) -> Self {
        let is_me = |entrant: &Entrant| entrant.member == me.member;
        let hard = finished.roster.iter().filter(|it| it.team != me.team && it.bot == Some(Level::Hard));
        let mut feats = Self {
            score,
            counts_as_win,
            won: finished.outcome == Outcome::Won { team: me.team },
            objective: finished.mode.row().objective,
            players: finished.roster.len(),
            hard_opponents: hard.count(),
            ..Self::default()
        };
        let (mut world, mut seat) = (World::default(), None);
        for message in messages {
            match message {
                Message::Match(state) => {
                    world.clone_from(&state.world);
                    seat = state.roster.iter().find(|it| is_me(it)).map(|entrant| entrant.seat);
                    feats.from_the_start |= seat.is_some() && world.tick <= world.starts_at;
                    feats.met_a_boss |= world.monsters.iter().any(|monster| monster.species.is_boss());
                }
                Message::Tick(update) => {
                    // A rescue is judged by the time that was left before it.
                    seat.into_iter().for_each(|me| feats.rescue(me, &world, &update.events));
                    update.apply(&mut world);
                    seat.into_iter().for_each(|me| feats.tick(me, &world, &update.events));
                }
                _ => {}
            }
        }
        feats
    }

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
                Event::Burst { by, .. } if by == me => {
                    self.longest_chain = self.longest_chain.max(chain(me, world))
                }
                _ => {}
            }
        }
        if traps > 0 {
            self.first_trap.get_or_insert(world.tick.saturating_sub(world.starts_at));
        }
        if world.has_remote_out(me) {
            note(&mut self.tools, Tool::Remote);
        }
        player.mount.into_iter().for_each(|mount| note(&mut self.mounts, mount));
        self.most_at_once = self.most_at_once.max(traps);
        self.maxed |= player.plain_stats.unwrap_or(player.stats) == player.character.row().cap
            && world.rules.head_start <= 1;
        self.outlasted_the_tide |=
            world.rules.tide && player.is_alive() && world.tick + ISLAND >= world.ends_at();
        self.went_to_overtime |= world.tick > world.ends_at();
    }
}

/// The most bubbles that burst together in this tick, in one chain with one of `me`'s.
fn chain(me: Seat, world: &World) -> usize {
    let is_fresh =
        |splash: &&Splash| splash.until == world.tick + WATER_STAYS && splash.owner.seat().is_some();
    let fresh: Vec<_> = world.water.iter().filter(is_fresh).collect();
    let length = |first: &Splash| {
        let mut linked = vec![first];
        while let Some(next) = (fresh.iter()).find(|it| {
            !linked.contains(it) && linked.iter().any(|known| known.covers(it.cell) || it.covers(known.cell))
        }) {
            linked.push(next);
        }
        linked.len()
    };
    fresh.iter().filter(|splash| splash.owner == me).map(|splash| length(splash)).max().unwrap_or(0)
}

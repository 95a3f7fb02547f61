//! One match: the world, the keys of people and bots, and the scores. It has no clock: [`LiveMatch`] adds that.

mod characters;
mod latecomers;
mod latency;
mod live;
mod log;
mod pace;
mod recordings;
mod rewind;
mod staging;
mod stand_ins;
mod telling;
mod tryout;

use crate::IS_SERVER;
use crate::series::with_points;
use bubble_bots::{Bot, Sight};
use bubble_protocol::limits::QUEUED_INPUTS;
use bubble_protocol::{
    Applied, Entrant, Input, InputQueue, MatchResult, MatchState, MemberId, Score, Update, count_scores,
};
use bubble_rules::{
    Deeds, Dice, Event, Inputs, Keys, Life, Map, MapSheet, Mode, Player, Rules, Ruleset, SEATS, Seat, Tick,
    World, sort_few,
};
use characters::temperament_of;
use rewind::Past;

pub use live::LiveMatch;
pub use log::{Change, Header, LoggedMatch, MatchLog, Mismatch, Rerun};
pub use recordings::Recorded;
pub use staging::{Staging, rival_on};
pub use tryout::TryoutMatch;

#[derive(Clone, Debug)]
pub struct Match {
    pub number: u32,
    pub rules: Rules,
    pub mode: Mode,
    pub map: MapSheet,
    pub roster: Vec<Entrant>,
    pub world: World,
    pub dice: Dice,
    /// Stand-ins among them.
    pub bots: Vec<(Seat, Bot)>,
    /// Their bots still walk, but press nothing.
    pub handing_over: Vec<Seat>,
    pub scores: [Score; SEATS],
    pub staging: Option<Staging>,
    pub deeds: Deeds,
    /// They die in the next tick.
    pub leavers: Vec<Seat>,
    /// None for a match that was begun by a release which kept no log.
    pub log: Option<MatchLog>,
    /// Each waiting input notes how many milliseconds early it came.
    pub queues: [InputQueue<i32>; SEATS],
    /// When each seat's last input acted, or its keys were released. No later one goes back beyond that.
    pub acted_at: [Tick; SEATS],
    pub past: Past,
    /// What has happened, and is in no update yet.
    pub untold: Vec<(Tick, Event)>,
    /// What the players take the world to be, while a hit is held back.
    pub told: Option<Box<World>>,
    pub recorded: Vec<Recorded>,
    /// The next tick is the last.
    pub is_stopped: bool,
}

impl Match {
    /// `map` is the one that the header holds as text.
    pub fn new(header: Header, map: Map, seed: [u8; 32]) -> Self {
        let Header { number, rules, mode, level, options, .. } = header;
        let (mut roster, mut dice) = (header.roster.clone(), Dice::new(seed));
        let players: Vec<_> =
            roster.iter().map(|entrant| (entrant.seat, entrant.character, entrant.team)).collect();
        let ruleset = Ruleset { level, ..options.ruleset(rules) };
        let mut world = World::start_seated(ruleset, mode, &map, &players, &mut dice);
        for (seat, old) in &header.carried {
            world.player_mut(*seat).into_iter().for_each(|player| player.inherit(old));
        }
        roster.extend(staging::rival_on(&map, level));
        let staging = Staging::of(&header, &map);
        let bots =
            (roster.iter().filter_map(|entrant| Some((entrant.seat, entrant.bot?, temperament_of(entrant)))))
                .map(|(seat, level, temperament)| {
                    (seat, Bot::new(level, seat, u64::from_le_bytes(dice.bytes())).with(temperament))
                })
                .collect();
        let (handing_over, scores, leavers, queues, keys, changes) = Default::default();
        let (acted_at, past, untold, told, recorded, deeds) = Default::default();
        let (map, log) = (map.sheet, Some(MatchLog { header, seed, keys, changes }));
        Self {
            number,
            rules,
            mode,
            map,
            roster,
            world,
            dice,
            bots,
            handing_over,
            scores,
            staging,
            deeds,
            leavers,
            log,
            queues,
            acted_at,
            past,
            untold,
            told,
            recorded,
            is_stopped: false,
        }
    }

    pub fn seat_of(&self, member: MemberId) -> Option<Seat> {
        self.roster.iter().find(|entrant| entrant.member == Some(member)).map(|entrant| entrant.seat)
    }

    /// A full queue is what piled up in a stall. It is stale, and the newest input is the one that matters.
    pub fn queue(&mut self, seat: Seat, input: Input, early: i32) {
        self.dismiss_the_bot(seat);
        if self.queues[seat.index()].waiting() >= QUEUED_INPUTS {
            self.release_keys(seat);
        }
        self.queues[seat.index()].push(input, early);
    }

    pub fn release_keys(&mut self, seat: Seat) {
        self.queues[seat.index()] = InputQueue::default();
        self.acted_at[seat.index()] = self.world.tick;
    }

    pub fn leave(&mut self, seat: Seat) {
        self.change(Change::Left(seat));
    }

    /// Plays one more tick, after which the leader has won.
    pub fn stop(&mut self) -> Update {
        self.change(Change::Stopped);
        self.tick(&[], &|_, _| false)
    }

    /// This, [`Self::advance`] and [`Self::rewind`] are all that alters a match, so the log misses nothing.
    fn change(&mut self, change: Change) {
        self.log.iter_mut().for_each(|log| log.changes.push((self.world.tick, change.clone())));
        self.past = Past::default();
        let (entrant, points) = match change {
            Change::Left(seat) => return self.leavers.push(seat),
            Change::Stopped => return self.is_stopped = true,
            // A newcomer's scores start from nothing, but for the points that are still in play.
            Change::TookOver(entrant) => (entrant.clone(), self.score_of(entrant.seat).points),
            Change::Joined(entrant) => {
                for world in self.told.as_deref_mut().into_iter().chain([&mut self.world]) {
                    world.join(entrant.seat, entrant.character, entrant.team);
                }
                (entrant, 0)
            }
        };
        self.scores[entrant.seat.index()] = Score { points, ..Score::default() };
        self.roster.retain(|known| known.seat != entrant.seat);
        self.roster.push(entrant);
        sort_few(&mut self.roster, |entrant| entrant.seat);
    }

    /// On the board, or coming back to it.
    pub fn is_in(&self, seat: Seat) -> bool {
        self.world.player(seat).is_some_and(Player::is_in) && !self.leavers.contains(&seat)
    }

    pub fn has_left(&self, seat: Seat) -> bool {
        self.world.player(seat).is_some_and(|player| player.life == Life::Left)
            || self.leavers.contains(&seat)
    }

    pub fn humans(&self) -> impl Iterator<Item = Seat> {
        self.roster.iter().filter(|entrant| entrant.bot.is_none()).map(|entrant| entrant.seat)
    }

    /// Plays one tick, and says what changed. Those in the `stilled` seats keep their keys, but do not walk.
    /// A hit on a seat at a tick is not told while it `is_in_doubt`.
    pub fn tick(&mut self, stilled: &[Seat], is_in_doubt: &dyn Fn(Seat, Tick) -> bool) -> Update {
        let before = self.told_world().clone();
        let mut applied = Vec::new();
        self.step(stilled, &mut applied);
        let mut update = self.tell(&before, is_in_doubt);
        update.applied = applied;
        if IS_SERVER {
            self.record(&before, &update);
        }
        update
    }

    /// Plays up to `ticks` with nobody watching closely: one update, and no events.
    pub fn fast_forward(&mut self, ticks: Tick) -> Update {
        let before = self.told_world().clone();
        while self.world.tick < before.tick + ticks && self.world.outcome.is_none() {
            self.step(&[], &mut Vec::new());
        }
        self.untold.clear();
        let update = self.tell(&before, &|_, _| false);
        if IS_SERVER {
            self.record(&before, &update);
        }
        update
    }

    fn step(&mut self, stilled: &[Seat], applied: &mut Vec<Applied>) {
        let tick = self.world.tick + 1;
        let mut inputs: Inputs = Seat::ALL.map(|seat| {
            let put_off = if IS_SERVER { self.rewind(seat, applied) } else { None };
            let keys = self.queues[seat.index()].keys_for(tick, |input, early| {
                applied.push(Applied(seat, input.seq, early));
                self.acted_at[seat.index()] = tick;
            });
            Keys { press: keys.press.or(put_off), ..keys }
        });
        stilled.iter().for_each(|seat| inputs[seat.index()].hold = None);
        for (seat, bot) in &mut self.bots {
            inputs[seat.index()] = bot.keys(&Sight::of(&self.world, *seat));
            if self.handing_over.contains(seat) {
                inputs[seat.index()].press = None;
            }
        }
        // A leaving is not a key, and could not be played again.
        let is_kept = IS_SERVER && self.leavers.is_empty();
        let start = (is_kept && self.past.wants_a_snapshot()).then(|| self.snapshot());
        let events = self.advance(&inputs);
        self.untold.extend(events.iter().map(|&event| (tick, event)));
        if is_kept {
            self.past.push(start, tick, inputs, events);
        }
    }

    fn advance(&mut self, inputs: &Inputs) -> Vec<Event> {
        for (runs, &keys) in self.log.iter_mut().flat_map(|log| &mut log.keys).zip(inputs) {
            runs.push(keys);
        }
        let mut events: Vec<_> =
            self.leavers.drain(..).flat_map(|seat| self.world.leave(seat, &mut self.dice)).collect();
        events.extend(self.world.step(inputs, &mut self.dice));
        if self.is_stopped {
            self.world.call_time();
        }
        count_scores(&mut self.scores, &events, &self.world);
        self.deeds.count(&events, &self.world);
        events
    }

    pub fn score_of(&self, seat: Seat) -> Score {
        self.scores[seat.index()]
    }

    pub fn state(&self, resumes_in: Option<u32>) -> MatchState {
        let (map, roster, world) = (self.map.clone(), self.roster.clone(), self.told_world().clone());
        let (stage, stage_text) = self.staging.clone().map_or((None, None), |it| (it.id, it.text));
        MatchState { number: self.number, mode: self.mode, map, roster, world, resumes_in, stage, stage_text }
    }

    pub fn result(&self) -> Option<MatchResult> {
        let result = MatchResult {
            number: self.number,
            rules: self.rules,
            mode: self.mode,
            outcome: self.world.outcome?,
            roster: self.roster.clone(),
            scores: self.roster.iter().map(|entrant| self.scores[entrant.seat.index()]).collect(),
            points: Vec::new(),
            bench_points: 0,
            decision: self.world.decision(),
            stage: self.stage_result(),
        };
        Some(with_points(result))
    }
}

//! One match: the world, the keys of people and bots, and the scores. It has no clock: [`LiveMatch`] adds that.

mod latecomers;
mod live;
mod pace;
mod score;
mod stand_ins;

use bubble_bots::{Bot, Sight};
use bubble_protocol::limits::QUEUED_INPUTS;
use bubble_protocol::{
    Applied, Entrant, Input, InputQueue, MatchResult, MatchState, MemberId, Score, Settings, Update,
};
use bubble_rules::{
    Dice, Event, Inputs, Map, MapSheet, Mode, Player, Rules, Ruleset, SEATS, Seat, Tick, World,
};
use serde::{Deserialize, Serialize};

pub use live::LiveMatch;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Match {
    pub number: u32,
    #[serde(default)]
    rules: Rules,
    mode: Mode,
    map: MapSheet,
    pub roster: Vec<Entrant>,
    pub world: World,
    dice: Dice,
    /// Stand-ins among them.
    bots: Vec<(Seat, Bot)>,
    /// Their bots still walk, but press nothing.
    #[serde(skip)]
    handing_over: Vec<Seat>,
    scores: [Score; SEATS],
    /// They die in the next tick.
    leavers: Vec<Seat>,
    /// Each waiting input notes how many milliseconds early it came.
    #[serde(skip)]
    queues: [InputQueue<i32>; SEATS],
}

impl Match {
    pub fn new(number: u32, settings: &Settings, map: Map, roster: Vec<Entrant>, mut dice: Dice) -> Self {
        let players: Vec<_> =
            roster.iter().map(|entrant| (entrant.seat, entrant.character, entrant.team)).collect();
        let &Settings { rules, mode, level, .. } = settings;
        let ruleset = Ruleset { level, ..settings.options.ruleset(rules) };
        let world = World::start_seated(ruleset, mode, &map, &players, &mut dice);
        let bots = (roster.iter().filter_map(|entrant| Some((entrant.seat, entrant.bot?))))
            .map(|(seat, level)| (seat, Bot::new(level, seat, u64::from_le_bytes(dice.bytes()))))
            .collect();
        let (handing_over, scores, leavers, queues) = Default::default();
        let map = map.sheet;
        Self { number, rules, mode, map, roster, world, dice, bots, handing_over, scores, leavers, queues }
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
    }

    pub fn leave(&mut self, seat: Seat) {
        self.leavers.push(seat);
    }

    /// On the board, or coming back to it.
    pub fn is_in(&self, seat: Seat) -> bool {
        self.world.player(seat).is_some_and(Player::is_in) && !self.leavers.contains(&seat)
    }

    pub fn humans(&self) -> impl Iterator<Item = Seat> {
        self.roster.iter().filter(|entrant| entrant.bot.is_none()).map(|entrant| entrant.seat)
    }

    /// Plays one tick, and says what changed. Those in the `stilled` seats keep their keys, but do not walk.
    pub fn tick(&mut self, stilled: &[Seat]) -> Update {
        let before = self.world.clone();
        let mut applied = Vec::new();
        let events = self.step(stilled, &mut applied);
        let mut update = Update::between(&before, &self.world);
        (update.events, update.applied) = (events, applied);
        update
    }

    /// Plays up to `ticks` with nobody watching closely: one update, and no events.
    pub fn hurry(&mut self, ticks: Tick) -> Update {
        let before = self.world.clone();
        while self.world.tick < before.tick + ticks && self.world.outcome.is_none() {
            self.step(&[], &mut Vec::new());
        }
        Update::between(&before, &self.world)
    }

    fn step(&mut self, stilled: &[Seat], applied: &mut Vec<Applied>) -> Vec<Event> {
        let tick = self.world.tick + 1;
        let mut inputs: Inputs = Seat::ALL.map(|seat| {
            self.queues[seat.index()]
                .keys_for(tick, |input, early| applied.push(Applied(seat, input.seq, early)))
        });
        stilled.iter().for_each(|seat| inputs[seat.index()].hold = None);
        for (seat, bot) in &mut self.bots {
            inputs[seat.index()] = bot.keys(&Sight::of(&self.world, *seat));
            if self.handing_over.contains(seat) {
                inputs[seat.index()].press = None;
            }
        }
        let mut events: Vec<_> =
            self.leavers.drain(..).flat_map(|seat| self.world.leave(seat, &mut self.dice)).collect();
        events.extend(self.world.step(&inputs, &mut self.dice));
        score::count(&mut self.scores, &events, &self.world);
        events
    }

    pub fn score_of(&self, seat: Seat) -> Score {
        self.scores[seat.index()]
    }

    pub fn state(&self, resumes_in: Option<u32>) -> MatchState {
        let (map, roster, world) = (self.map.clone(), self.roster.clone(), self.world.clone());
        MatchState { number: self.number, mode: self.mode, map, roster, world, resumes_in }
    }

    pub fn result(&self) -> Option<MatchResult> {
        Some(MatchResult {
            number: self.number,
            rules: self.rules,
            mode: self.mode,
            outcome: self.world.outcome?,
            roster: self.roster.clone(),
            scores: self.roster.iter().map(|entrant| self.scores[entrant.seat.index()]).collect(),
        })
    }
}

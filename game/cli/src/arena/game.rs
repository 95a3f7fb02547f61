//! One match between bots.

use super::blame::Blame;
use super::lineup::{Entrant, Lineup};
use bubble_bots::{Bot, Sight};
use bubble_rules::{
    Cell, Character, Dice, Event, Inputs, Outcome, Owner, Ruleset, SEATS, Seat, Team, Tick, World,
};
use std::time::{Duration, Instant};

/// What one seat did in one match.
pub struct Showing {
    pub entrant: Entrant,
    pub character: Character,
    pub spawn: Cell,
    /// Itself, or through its team.
    pub won: bool,
    pub trapped_by_own_water: bool,
    pub self_trapped: bool,
    pub trapped_a_friend: bool,
    pub rescues: u32,
}

pub struct Record {
    pub seed: u64,
    pub is_draw: bool,
    pub winner: Option<Team>,
    /// Whoever went out last had been trapped by a ghost.
    pub ghost_decided: bool,
    /// From the end of the countdown.
    pub ticks: Tick,
    pub seats: Vec<Showing>,
}

pub struct Game {
    pub world: World,
    pub record: Record,
    dice: Dice,
    bots: Vec<(Seat, Bot)>,
    blame: Blame,
    /// Whether each seat's last trap was a ghost's.
    haunted: [bool; SEATS],
}

impl Game {
    /// The seed deals the characters and the spawns, rolls the drops, and seeds the bots.
    pub fn new(lineup: &Lineup, seed: u64) -> Self {
        let mut dice = Dice::from_number(seed);
        let characters = lineup.rules.deal(lineup.seats.len(), &[], &mut dice);
        let players: Vec<_> = (Seat::ALL.into_iter().zip(characters).zip(&lineup.seats))
            .map(|((seat, character), &(_, team))| (seat, character, team))
            .collect();
        let rules = Ruleset { level: lineup.level, ..lineup.rules.ruleset() };
        let world = World::start_seated(rules, lineup.mode, &lineup.map, &players, &mut dice);
        let (mut bots, mut seats) = (Vec::new(), Vec::new());
        for (player, &(entrant, _)) in world.players.iter().zip(&lineup.seats) {
            if let Entrant::Bot(level) = entrant {
                bots.push((player.seat, Bot::new(level, player.seat, u64::from_le_bytes(dice.bytes()))));
            }
            seats.push(Showing {
                entrant,
                character: player.character,
                spawn: player.cell(),
                won: false,
                trapped_by_own_water: false,
                self_trapped: false,
                trapped_a_friend: false,
                rescues: 0,
            });
        }
        let record = Record { seed, is_draw: false, winner: None, ghost_decided: false, ticks: 0, seats };
        Self { world, record, dice, bots, blame: Blame::default(), haunted: [false; SEATS] }
    }

    pub fn play(mut self, timing: &mut Timing) -> Record {
        while self.world.outcome.is_none() {
            let started = Instant::now();
            let inputs = self.think();
            if self.world.tick >= self.world.starts_at {
                timing.add(started.elapsed());
            }
            self.step(&inputs);
        }
        self.record
    }

    pub fn think(&mut self) -> Inputs {
        let mut inputs = Inputs::default();
        for (seat, bot) in &mut self.bots {
            inputs[seat.index()] = bot.keys(&Sight::of(&self.world, *seat));
        }
        inputs
    }

    pub fn step(&mut self, inputs: &Inputs) -> Vec<Event> {
        let events = self.world.step(inputs, &mut self.dice);
        self.blame.observe(&self.world);
        events.iter().for_each(|event| self.count(event));
        self.record.ticks = self.world.tick.saturating_sub(self.world.starts_at);
        self.record.is_draw = self.world.outcome == Some(Outcome::Draw);
        if let Some(Outcome::Won { team }) = self.world.outcome {
            self.record.winner = Some(team);
            for (showing, player) in self.record.seats.iter_mut().zip(&self.world.players) {
                showing.won = player.team == team;
            }
        }
        events
    }

    fn count(&mut self, event: &Event) {
        let team = |seat: Seat| self.world.players[seat.index()].team;
        let seats = &mut self.record.seats;
        match *event {
            Event::Trapped { seat, by, .. } => {
                self.haunted[seat.index()] = matches!(by, Owner::Ghost(_));
                seats[seat.index()].trapped_by_own_water |= by == seat;
                seats[seat.index()].self_trapped |= !self.blame.involves_an_opponent(&self.world, seat);
                if let Some(by) = by.seat() {
                    seats[by.index()].trapped_a_friend |= by != seat && team(by) == team(seat);
                }
            }
            Event::Freed { seat, by, .. } => {
                self.haunted[seat.index()] = false;
                seats[by.index()].rescues += u32::from(by != seat);
            }
            Event::Died { seat, .. } => self.record.ghost_decided = self.haunted[seat.index()],
            _ => {}
        }
    }
}

/// Ticks that took longer are counted as this long in percentiles.
const LONGEST_MICROS: usize = 10_000;

/// How long all the bots together took over each tick.
pub struct Timing {
    ticks_by_micros: Vec<u64>,
    total: Duration,
}

impl Default for Timing {
    fn default() -> Self {
        Self { ticks_by_micros: vec![0; LONGEST_MICROS + 1], total: Duration::ZERO }
    }
}

impl Timing {
    fn add(&mut self, time: Duration) {
        self.ticks_by_micros[(time.as_micros() as usize).min(LONGEST_MICROS)] += 1;
        self.total += time;
    }

    pub fn merge(&mut self, other: &Self) {
        self.ticks_by_micros.iter_mut().zip(&other.ticks_by_micros).for_each(|(own, more)| *own += more);
        self.total += other.total;
    }

    fn ticks(&self) -> u64 {
        self.ticks_by_micros.iter().sum()
    }

    pub fn mean_micros(&self) -> f64 {
        self.total.as_secs_f64() * 1e6 / self.ticks().max(1) as f64
    }

    /// Rounded up to a whole microsecond.
    pub fn p99_micros(&self) -> usize {
        let (wanted, mut seen) = (self.ticks() * 99 / 100, 0);
        let below = self.ticks_by_micros.iter().take_while(|&&ticks| {
            seen += ticks;
            seen < wanted
        });
        below.count() + 1
    }
}

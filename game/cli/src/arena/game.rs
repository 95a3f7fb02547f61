//! One match between bots and models of people.

use super::lineup::{Entrant, Lineup};
use super::pacing::Pacing;
use super::person::Person;
use super::programs::{Programs, Showing};
use super::trap_causes::TrapCauses;
use bubble_bots::{Bot, Sight, Temperament};
use bubble_room::Opening;
use bubble_rules::{
    Cell, Character, Deeds, Dice, Event, Inputs, Life, Outcome, Owner, RIVAL_SEAT, Ruleset, SEATS, Seat,
    Star, Tick, World,
};
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

/// What one seat did in one match.
pub struct SeatStats {
    pub entrant: Entrant,
    pub character: Character,
    pub spawn: Cell,
    /// Itself, or through its team.
    pub won: bool,
    pub trapped_by_own_water: bool,
    pub self_trapped: bool,
    pub trapped_a_friend: bool,
    pub rescues: u32,
    /// Of opponents.
    pub traps: u32,
    pub items: u32,
    /// From the end of the countdown until it first died, or the match ended.
    pub life: Tick,
}

pub struct MatchStats {
    pub seed: u64,
    pub outcome: Option<Outcome>,
    /// Whoever went out last had been trapped by a ghost.
    pub ghost_decided: bool,
    /// From the end of the countdown.
    pub ticks: Tick,
    /// It lasted until the bell.
    pub rang: bool,
    /// Those of a stage that it earned.
    pub stars: [bool; 3],
    pub pacing: Pacing,
    /// Those of the lineup, and so not a stage's rival.
    pub seats: Vec<SeatStats>,
    /// One for each outside program, once the match is over.
    pub showings: Vec<Showing>,
    /// The file, if one of those lost.
    pub replay: Option<Vec<u8>>,
}

pub struct Game {
    pub world: World,
    pub stats: MatchStats,
    dice: Dice,
    bots: Vec<Bot>,
    people: Vec<Person>,
    programs: Option<Programs>,
    causes: TrapCauses,
    stars: Option<[Star; 3]>,
    deeds: Deeds,
    /// Whether each seat's last trap was a ghost's.
    haunted: [bool; SEATS],
}

impl Game {
    /// The seed deals the characters and the spawns, rolls the drops, and seeds the bots.
    pub fn new(lineup: &Lineup, seed: u64) -> Self {
        let mut dice = Dice::from_number(seed);
        let characters = lineup.rules.deal(lineup.seats.len(), &[], &mut dice);
        if let Some(opening) = lineup.trial.as_ref().and_then(|trial| Opening::of(trial, characters[0])) {
            return Self {
                dice: opening.dice,
                ..Self::seated(lineup, seed, opening.world, dice, opening.bots)
            };
        }
        let players: Vec<_> = (Seat::ALL.into_iter().zip(characters).zip(&lineup.seats))
            .map(|((seat, character), &(_, team))| (seat, character, team))
            .collect();
        let rules = Ruleset { level: lineup.level, ..lineup.rules.ruleset() };
        let world = World::start_seated(rules, lineup.mode, &lineup.map, &players, &mut dice);
        let rival = lineup.map.stage.as_ref().and_then(|stage| stage.rival.as_ref());
        let rival = rival.map(|it| Bot::new(it.level_at(lineup.level), RIVAL_SEAT, seed));
        Self::seated(lineup, seed, world, dice, Vec::from_iter(rival))
    }

    /// The lineup takes its seats in a world that has not begun, beside the `bots` that come with it.
    fn seated(lineup: &Lineup, seed: u64, world: World, mut dice: Dice, mut bots: Vec<Bot>) -> Self {
        let mut temperaments = Temperament::BY_NAME;
        Dice::from_number(!seed).shuffle(&mut temperaments);
        let mut temperaments = temperaments.into_iter();
        let (mut people, mut seats) = (Vec::new(), Vec::new());
        for (player, &(entrant, _)) in world.players.iter().zip(&lineup.seats) {
            let mut seed = || u64::from_le_bytes(dice.bytes());
            match entrant {
                Entrant::Bot(level) => {
                    bots.push(Bot::new(level, player.seat, seed()).with(temperaments.next()))
                }
                Entrant::Person(model) => people.push(Person::new(model, player.seat, seed())),
                Entrant::Idle | Entrant::Program(_) => {}
            }
            seats.push(SeatStats {
                entrant,
                character: player.character,
                spawn: player.cell(),
                won: false,
                trapped_by_own_water: false,
                self_trapped: false,
                trapped_a_friend: false,
                rescues: 0,
                traps: 0,
                items: 0,
                life: 0,
            });
        }
        let stats = MatchStats {
            seed,
            outcome: None,
            ghost_decided: false,
            ticks: 0,
            rang: false,
            stars: [false; 3],
            pacing: Pacing::new(&world),
            seats,
            showings: Vec::new(),
            replay: None,
        };
        let (stars, (causes, deeds, haunted)) =
            (lineup.map.stage.as_ref().map(|it| it.stars), Default::default());
        let programs = Programs::start(lineup, &world);
        Self { world, stats, dice, bots, people, programs, causes, stars, deeds, haunted }
    }

    /// To the end. It also gives the time that the bots took over each tick after the countdown.
    pub fn play(mut self) -> (MatchStats, Vec<Duration>) {
        let mut times = Vec::new();
        while self.world.outcome.is_none() {
            let started = Instant::now();
            let inputs = self.think();
            times.extend((self.world.tick >= self.world.starts_at).then(|| started.elapsed()));
            self.step(&inputs);
        }
        (self.stats, times)
    }

    pub fn think(&mut self) -> Inputs {
        let mut inputs = Inputs::default();
        for bot in &mut self.bots {
            inputs[bot.seat.index()] = bot.keys(&Sight::of(&self.world, bot.seat));
        }
        for person in &mut self.people {
            inputs[person.seat.index()] = person.keys(&Sight::of(&self.world, person.seat));
        }
        self.programs.iter_mut().for_each(|programs| programs.think(&self.world, &mut inputs));
        inputs
    }

    pub fn step(&mut self, inputs: &Inputs) -> Vec<Event> {
        let leavers = self.programs.iter_mut().flat_map(|programs| programs.leavers.drain(..));
        let mut events: Vec<_> = leavers.flat_map(|seat| self.world.leave(seat, &mut self.dice)).collect();
        events.extend(self.world.step(inputs, &mut self.dice));
        self.programs.iter_mut().for_each(|programs| programs.record(&self.world, &events));
        self.causes.observe(&self.world);
        self.deeds.count(&events, &self.world);
        events.iter().for_each(|event| self.count(event));
        self.stats.ticks = self.world.tick.saturating_sub(self.world.starts_at);
        self.stats.rang = self.world.tick >= self.world.ends_at();
        self.stats.outcome = self.world.outcome;
        self.stats.pacing.observe(&self.world, &events);
        for (seat, player) in self.stats.seats.iter_mut().zip(&self.world.players) {
            seat.life += Tick::from(player.is_alive() && seat.life + 1 == self.stats.ticks);
        }
        if let Some(Outcome::Won { team }) = self.world.outcome {
            for (seat, player) in self.stats.seats.iter_mut().zip(&self.world.players) {
                seat.won = player.team == team && player.life != Life::Left;
            }
            self.stats.stars =
                self.stars.map(|stars| self.deeds.stars(&stars, &self.world)).unwrap_or_default();
        }
        if let Some(outcome) = self.world.outcome
            && let Some(programs) = self.programs.take()
        {
            (self.stats.showings, self.stats.replay) = programs.finish(&self.world, outcome);
        }
        events
    }

    fn count(&mut self, event: &Event) {
        let (world, seats) = (&self.world, &mut self.stats.seats);
        match *event {
            Event::Trapped { seat, by, .. } => {
                self.haunted[seat.index()] = matches!(by, Owner::Ghost(_));
                if let Some(victim) = seats.get_mut(seat.index()) {
                    victim.trapped_by_own_water |= by == seat;
                    victim.self_trapped |= !self.causes.involves_an_opponent(world, seat);
                }
                if let Some(trapper) = by.seat().and_then(|by| seats.get_mut(by.index())) {
                    let is_a_friend = world.team_of(by) == world.team_of(seat);
                    trapper.trapped_a_friend |= by != seat && is_a_friend;
                    trapper.traps += u32::from(!is_a_friend);
                }
            }
            Event::Freed { seat, by, .. } => {
                self.haunted[seat.index()] = false;
                seats.get_mut(by.index()).into_iter().for_each(|it| it.rescues += u32::from(by != seat));
            }
            Event::Picked { seat, .. } => {
                seats.get_mut(seat.index()).into_iter().for_each(|it| it.items += 1)
            }
            Event::Died { seat, .. } => self.stats.ghost_decided = self.haunted[seat.index()],
            _ => {}
        }
    }
}

/// How long all the bots together took over each tick.
#[derive(Default)]
pub struct Timing {
    ticks_by_micros: BTreeMap<usize, u64>,
    ticks: u64,
    total: Duration,
}

impl Timing {
    pub fn add(&mut self, time: Duration) {
        *self.ticks_by_micros.entry(time.as_micros() as usize).or_default() += 1;
        self.ticks += 1;
        self.total += time;
    }

    pub fn mean_micros(&self) -> f64 {
        self.total.as_secs_f64() * 1e6 / self.ticks.max(1) as f64
    }

    /// Rounded up to a whole microsecond.
    pub fn p99_micros(&self) -> usize {
        let mut seen = 0;
        let p99 = self.ticks_by_micros.iter().find(|&(_, ticks)| {
            seen += ticks;
            seen >= self.ticks * 99 / 100
        });
        p99.map_or(0, |(&micros, _)| micros) + 1
    }
}

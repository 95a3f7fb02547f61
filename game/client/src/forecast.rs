//! The predicted worlds: the confirmed one, played on with the server's own rules.

use crate::Spot;
use bubble_protocol::InputQueue;
use bubble_rules::{CELL, Event, Inputs, NoDrops, Seat, Tick, World};

/// Other players are assumed to hold their keys for this many ticks, and then to stand.
/// The first may be an idle tick, of which the server sends no word.
const EXTRAPOLATION: Tick = 3;
/// In a stall they are drawn walking on, ever slower, for at most this many ticks' worth: most have turned by then.
const COAST: usize = 10;
/// The furthest that prediction runs: a stall of 1.5 s on a round trip of 600 ms. In a longer stall the board waits.
pub const HORIZON: Tick = 66;

#[derive(Debug)]
pub struct Forecast {
    me: Option<Seat>,
    /// A world for each tick, starting with the confirmed one.
    worlds: Vec<World>,
    events: Vec<(Tick, Event)>,
    /// One's own inputs that have not acted in `worlds`.
    inputs: InputQueue,
}

impl Forecast {
    pub fn new(confirmed: &World, me: Option<Seat>, inputs: &InputQueue) -> Self {
        Self { me, worlds: vec![confirmed.clone()], events: Vec::new(), inputs: inputs.clone() }
    }

    /// The world that it runs on from.
    pub fn start(&self) -> &World {
        &self.worlds[0]
    }

    /// Predicts far enough to draw the moment `time`.
    pub fn reach(&mut self, time: f64) {
        let confirmed = self.worlds[0].tick;
        while let Some(last) = self.worlds.last().filter(|last| f64::from(last.tick) <= time) {
            let mut world = last.clone();
            let mut keys = Inputs::default();
            if world.tick < confirmed + EXTRAPOLATION {
                for player in self.worlds[0].players.iter().filter(|player| player.walking) {
                    keys[player.seat.index()].hold = Some(player.meaning_of(player.facing, world.tick + 1));
                }
            }
            if let Some(me) = self.me {
                keys[me.index()] = self.inputs.keys_for(world.tick + 1, |_, ()| {});
            }
            let events = world.step(&keys, &mut NoDrops);
            self.events.extend(events.into_iter().map(|event| (world.tick, event)));
            self.worlds.push(world);
        }
    }

    /// The worlds just before and just after `time`, and how far it is from one to the other.
    pub fn around(&self, time: f64) -> (&World, &World, f64) {
        let ahead = time - f64::from(self.worlds[0].tick);
        let world = |index: usize| &self.worlds[index.min(self.worlds.len() - 1)];
        (world(ahead as usize), world(ahead as usize + 1), ahead.fract())
    }

    pub fn spot(&self, seat: Seat, time: f64) -> Spot {
        let (before, after, share) = self.around(time);
        let places = before.player(seat).zip(after.player(seat));
        places.map_or_else(Spot::default, |(from, to)| Spot::of(from, to, after.tick, share))
    }

    /// Where to draw another player. A walker who is not heard of slows down so as never to reach the end of their lane.
    pub fn guess(&self, seat: Seat, time: f64) -> Spot {
        let unheard = time - f64::from(self.worlds[0].tick + EXTRAPOLATION);
        let world = self.worlds.get(EXTRAPOLATION as usize).filter(|_| unheard > 0.0);
        let walker =
            world.and_then(|world| world.player(seat).filter(|it| it.walking && it.is_afoot(world.tick)));
        let Some((world, walker)) = world.zip(walker) else { return self.spot(seat, time) };
        let (mut lane, mut walker) = (vec![walker.at], walker.clone());
        while lane.len() <= COAST {
            let (from, way) = (walker.at, walker.facing);
            world.rehearse_walk(&mut walker, way);
            if !(1..CELL / 2).contains(&from.gap(walker.at)) {
                break;
            }
            lane.push(walker.at);
        }
        let room = (lane.len() - 1) as f64;
        let walked = room * unheard / (room + unheard);
        let place = |nth: usize| lane[nth.min(lane.len() - 1)];
        Spot::between(place(walked as usize), place(walked as usize + 1), walked.fract())
    }

    /// The ticks at which one's own player is predicted to be hit.
    pub fn own_hits(&self) -> impl Iterator<Item = Tick> {
        self.events
            .iter()
            .filter(|(_, event)| self.me.is_some() && event.victim() == self.me)
            .map(|&(tick, _)| tick)
    }

    /// What may be shown before the server confirms it: one's own deeds, and what fuses do.
    /// Traps, deaths and drops wait.
    pub fn safe_events(&self) -> impl Iterator<Item = (Tick, Event)> {
        self.events.iter().copied().filter(|&(_, event)| match event {
            Event::Laid { seat, .. }
            | Event::Kicked { seat, .. }
            | Event::Haunted { seat, .. }
            | Event::Pushed { seat, .. }
            | Event::Used { seat, .. }
            | Event::Darted { seat, .. }
            | Event::Slipped { seat, .. }
            | Event::Warped { seat, .. }
            | Event::Gathered { seat, .. }
            | Event::Boarded { seat, .. }
            | Event::Stole { seat, .. }
            | Event::Vanquished { seat, .. }
            | Event::Picked { seat, .. } => Some(seat) == self.me,
            Event::Burst { .. }
            | Event::Broke { .. }
            | Event::Cleared { .. }
            | Event::Worn { .. }
            | Event::Fired { .. }
            | Event::Struck { .. }
            | Event::Caught { .. }
            | Event::Gulped { .. }
            | Event::Arrived { .. }
            | Event::Sank { .. }
            | Event::Roared { .. }
            | Event::Stomped { .. }
            | Event::Booted { .. }
            | Event::Lobbed { .. }
            | Event::Surfaced { .. }
            | Event::Quaked { .. }
            | Event::Burned { .. } => true,
            _ => false,
        })
    }
}

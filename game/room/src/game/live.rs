//! A match on the clock: when its ticks fall, holding and resuming it, and giving it up.

use super::Match;
use super::latency::Latency;
use super::pace::Pace;
use crate::{IS_SERVER, Millis};
use bubble_protocol::limits::{GUESS_TICKS, INPUT_LEAD, QUICK_STOP_MS};
use bubble_protocol::{ErrorCode, Input, MatchState, MemberId, SeatConnection, Strides, Update};
use bubble_rules::{COUNTDOWN, SEATS, Seat, TICKS_PER_SECOND, Tick};

/// Ticks stop this long after the last alarm or message, so that no loop outlives its room.
const LEASE_MS: Millis = 35_000;
/// Ticks played in each pulse of a skip. Rooms share a thread, so it is not done all at once.
const SKIP_TICKS: Tick = 45;
/// A match that panics this often, without playing [`FORGIVEN_AFTER`] further, is given up.
const MOST_PANICS: u8 = 3;
const FORGIVEN_AFTER: Tick = 5 * TICKS_PER_SECOND;
/// The players' connections are looked at as the countdown ends, and then this often.
const CONNECTIONS_EVERY: Tick = 5 * TICKS_PER_SECOND;

/// It is held when new, and when just read from storage.
#[derive(Debug)]
pub struct LiveMatch {
    pub game: Match,
    pub is_skipping: bool,
    /// Panics so far, and the tick from which it was last restored after one.
    pub panics: (u8, Tick),
    /// It is held for its players, and those who are connected have been told so.
    pub is_waiting: bool,
    /// None while it is held.
    pub pace: Option<Pace>,
    pub lease_until: Millis,
    /// The end of the last countdown. Until then there was no tick to acknowledge, so nobody counts as quiet.
    pub resumed_at: Millis,
    pub strides: Strides,
    pub latencies: [Latency; SEATS],
    /// What everyone was last told of them.
    pub connections: Vec<SeatConnection>,
    pub guesses: Vec<(MemberId, Seat)>,
}

impl LiveMatch {
    pub fn new(game: Match) -> Self {
        let (is_skipping, panics, is_waiting, pace, lease_until, resumed_at, strides) = Default::default();
        let (latencies, connections, guesses) = Default::default();
        Self {
            game,
            is_skipping,
            panics,
            is_waiting,
            pace,
            lease_until,
            resumed_at,
            strides,
            latencies,
            connections,
            guesses,
        }
    }

    pub fn tick(&self) -> Tick {
        self.game.world.tick
    }

    pub fn is_held(&self) -> bool {
        self.pace.is_none()
    }

    /// Neither held nor counting down to go on.
    pub fn is_ticking(&self, now: Millis) -> bool {
        self.pace.is_some_and(|pace| pace.due(self.tick()) <= now)
    }

    pub fn hold(&mut self) {
        (self.pace, self.is_waiting) = (None, true);
    }

    pub fn resume(&mut self, countdown: Millis, now: Millis) {
        self.pace = Some(Pace::with(self.tick(), now + countdown));
        (self.resumed_at, self.is_waiting) = (now + countdown, false);
        self.renew_lease(now);
    }

    pub fn renew_lease(&mut self, now: Millis) {
        self.lease_until = now + LEASE_MS;
    }

    pub fn next_tick_at(&self, now: Millis) -> Option<Millis> {
        self.pace.filter(|_| now < self.lease_until).map(|pace| pace.due(self.tick() + 1))
    }

    /// The time in ticks, unless it is held.
    pub fn clock(&self, now: Millis) -> Option<f64> {
        self.pace.map(|pace| pace.clock(now))
    }

    pub fn state(&self, now: Millis) -> MatchState {
        self.game.state(self.pace.map(|pace| (pace.due(self.tick()) - now).max(0) as u32))
    }

    /// The seat's client has just acknowledged `tick`.
    pub fn note_received(&mut self, seat: Seat, tick: Tick, now: Millis) {
        // A full state of an earlier tick was not sent when that was due.
        if let Some(due) = self
            .pace
            .map(|pace| pace.due(tick))
            .filter(|&due| IS_SERVER && due > self.resumed_at && due <= now)
        {
            self.latencies[seat.index()].note(tick, now - due);
        }
    }

    /// The seat's client will send no more keys for `tick` or before.
    pub fn note_reached(&mut self, seat: Seat, tick: Tick) {
        self.latencies[seat.index()].reach(tick.min(self.game.world.tick + INPUT_LEAD));
    }

    /// The connections of the people who are here, if it is time to tell of a change in them.
    pub fn news_of_connections(&mut self, is_here: impl Fn(MemberId) -> bool) -> Option<Vec<SeatConnection>> {
        if !IS_SERVER || self.tick() % CONNECTIONS_EVERY != COUNTDOWN {
            return None;
        }
        let here = self.game.roster.iter().filter(|entrant| entrant.member.is_some_and(&is_here));
        let now: Vec<_> = here.filter_map(|it| self.latencies[it.seat.index()].of(it.seat)).collect();
        (std::mem::replace(&mut self.connections, now.clone()) != now).then_some(now)
    }

    pub fn input(&mut self, seat: Seat, mut input: Input, now: Millis) {
        let Some(pace) = self.pace else { return };
        let early = (pace.due(input.tick) - now).clamp(-9999, 9999) as i32;
        // While a held match counts down, only the last input counts, whichever tick it names.
        let is_ticking = self.is_ticking(now);
        if !is_ticking {
            self.game.release_keys(seat);
        }
        input.tick = input.tick.min(self.tick() + if is_ticking { INPUT_LEAD } else { 1 });
        let (latency, next) = (&mut self.latencies[seat.index()], self.game.world.tick + 1);
        let meant = input.tick;
        if IS_SERVER && meant < next {
            input.tick = latency.tick_for(input, self.game.queues[seat.index()].waiting() > 0, next, now);
        }
        latency.reach(meant.saturating_sub(1));
        self.game.queue(seat, input, early);
    }

    /// Plays the next tick if it is due. Those in the `stilled` seats do not walk in it.
    pub fn play(&mut self, stilled: &[Seat], now: Millis) -> Option<Update> {
        self.next_tick_at(now).filter(|&due| due <= now)?;
        if self.is_skipping {
            let update = self.game.fast_forward(SKIP_TICKS);
            self.pace = Some(Pace::with(update.tick, now));
            return Some(update);
        }
        self.pace.as_mut()?.forgive(self.game.world.tick, now);
        let stilled = if now < self.resumed_at + QUICK_STOP_MS { &[] } else { stilled };
        Some(if IS_SERVER {
            self.tick_allowing_for_latency(stilled, now)
        } else {
            self.game.tick(stilled, &|_, _| false)
        })
    }

    fn tick_allowing_for_latency(&mut self, stilled: &[Seat], now: Millis) -> Update {
        let (played, held) = (self.tick() + 1, self.game.held_hits());
        let people: Vec<_> = self.game.humans().filter(|&seat| !self.game.is_a_bots(seat)).collect();
        let update = self.game.tick(stilled, &|seat, tick| {
            people.contains(&seat) && self.latencies[seat.index()].may_undo(tick, played, now)
        });
        let told = update.events.iter().filter_map(|event| event.victim());
        let standing: Vec<_> = told.chain(self.game.held_hits()).collect();
        for seat in held.into_iter().filter(|seat| !standing.contains(seat)) {
            self.latencies[seat.index()].count_a_reprieve(now);
        }
        update
    }

    /// A later guess takes the place of an earlier.
    pub fn guess(&mut self, member: MemberId, seat: Seat) -> Result<(), ErrorCode> {
        let world = &self.game.world;
        if world.tick > world.starts_at + GUESS_TICKS || self.game.seat_of(member).is_some() {
            return Err(ErrorCode::OutOfTurn);
        }
        world.player(seat).ok_or(ErrorCode::NoSuchMember)?;
        self.guesses.retain(|guess| guess.0 != member);
        self.guesses.push((member, seat));
        Ok(())
    }

    /// Of those who are still only watching.
    pub fn right_guessers(&self) -> Vec<MemberId> {
        let world = &self.game.world;
        let has_won =
            |seat| world.team_of(seat).is_some_and(|team| world.outcome.is_some_and(|it| it.favours(team)));
        let right = self
            .guesses
            .iter()
            .filter(|&&(member, seat)| has_won(seat) && self.game.seat_of(member).is_none());
        right.map(|&(member, _)| member).collect()
    }

    pub fn is_skipping(&self) -> bool {
        self.is_skipping
    }

    pub fn can_be_taken_over(&self) -> bool {
        !self.is_skipping && self.game.spare_seat().is_some()
    }

    /// Nobody waits for the stand-ins of the `absent`.
    pub fn can_skip(&self, absent: &[Seat]) -> bool {
        self.game.humans().all(|seat| !self.game.is_in(seat) || absent.contains(&seat))
    }

    pub fn skip(&mut self, absent: &[Seat]) -> Result<(), ErrorCode> {
        self.is_skipping = self.can_skip(absent);
        if self.is_skipping { Ok(()) } else { Err(ErrorCode::HumansAlive) }
    }

    pub fn note_panic(&mut self) {
        let (panics, restored_at) = self.panics;
        self.panics = (if self.tick() >= restored_at + FORGIVEN_AFTER { 1 } else { panics + 1 }, self.tick());
    }

    pub fn has_failed(&self) -> bool {
        self.panics.0 >= MOST_PANICS
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Header;
    use crate::membership::Membership;
    use bubble_protocol::Settings;
    use bubble_rules::{Dice, Map, STANDARD_MAP};

    #[test]
    fn ticks_fall_only_between_a_countdown_and_a_hold() {
        let (settings, mut dice) = (Settings::default(), Dice::new([1; 32]));
        let (map, roster) =
            (Map::shipped(STANDARD_MAP).unwrap(), Membership::default().roster(&settings, 6, &mut dice));
        let mut live = LiveMatch::new(Match::new(
            Header::new(1, &settings, &map, roster, Vec::new()),
            map,
            dice.bytes(),
        ));
        let played_by = |live: &mut LiveMatch, now| std::iter::from_fn(|| live.play(&[], now)).count();
        assert_eq!(played_by(&mut live, 1000), 0);
        live.resume(3000, 1000);
        assert_eq!([4000, 4100].map(|now| played_by(&mut live, now)), [0, 3]);
        live.hold();
        assert_eq!(played_by(&mut live, 4200), 0);
    }
}

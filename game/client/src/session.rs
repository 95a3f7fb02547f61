//! A match from one full state on: inputs are stamped and predicted, and updates confirm or correct them.

use crate::client::Line;
use crate::clock::Clocks;
use crate::cover::Viewer;
use crate::downfall::KillCam;
use crate::event_filter::EventFilter;
use crate::forecast::{Forecast, HORIZON};
use crate::overdue::Overdue;
use crate::smoothing::{Smoothing, Spots};
use crate::view::ModeView;
use crate::view::{View, seconds};
use crate::within::Within;
use bubble_protocol::limits::{QUEUED_INPUTS, REWIND};
use bubble_protocol::{Applied, ClientMessage, Input, InputQueue, MatchState, Strides, TICK_MS, Update};
use bubble_rules::{COUNTDOWN, Player, Press, Seat, TICKS_PER_SECOND, Tick, World};
use std::collections::VecDeque;

/// An input acknowledges too, so one who keeps sending them needs an `ack` only to measure the round trip.
const ACK_EVERY: Tick = 5 * TICKS_PER_SECOND;
const QUIET_ACK_EVERY: Tick = TICKS_PER_SECOND;
/// The server stops a walker from whom it hears nothing, so one who has sent no input for this long acknowledges.
const WALKING_ACK_EVERY: Tick = 12;
const ACK_SLACK: Tick = 3;
/// The connection counts as stalled when the updates are this far overdue.
const STALLED: Tick = TICKS_PER_SECOND / 2;
/// In cells. A smaller correction of one's own position passes unnoticed.
const SLIP: f32 = 0.35;
/// As a limit on one's own time, none.
const PRESENT: f64 = f64::INFINITY;

#[derive(Debug)]
pub struct Session {
    me: Option<Seat>,
    confirmed: World,
    strides: Strides,
    /// One's own inputs that the server has not confirmed.
    pending: InputQueue,
    /// The same, with when each was sent.
    sent: VecDeque<(Input, f64)>,
    overdue: Option<Overdue>,
    forecast: Forecast,
    /// An update has come since the forecast was made. After a stall many come at once, and one new forecast does for all.
    is_stale: bool,
    pub clocks: Clocks,
    smoothing: Smoothing,
    /// One's own time in the last view.
    drawn_at: f64,
    event_filter: EventFilter,
    kill_cam: KillCam,
    /// The tick from which a restored match goes on, after its countdown.
    resumes_at: Tick,
    /// The match waits for its players.
    is_held: bool,
    pub is_over: bool,
    acknowledged: Tick,
    /// When anything was last sent, by the clock of the updates.
    spoke_at: Tick,
    /// The room has been told that no more keys will come for this tick.
    reached: Tick,
}

impl Session {
    pub fn new(me: Option<Seat>, state: MatchState, line: &mut Line, now: f64) -> Self {
        let (tick, countdown) = (state.world.tick, state.resumes_in.unwrap_or(0));
        let mut session = Self {
            me,
            forecast: Forecast::new(&state.world, me, &InputQueue::default()),
            is_stale: false,
            overdue: None,
            reached: 0,
            confirmed: state.world,
            strides: Strides::default(),
            pending: InputQueue::default(),
            sent: VecDeque::new(),
            clocks: Clocks::new(tick.into(), now + f64::from(countdown), line.ping.unwrap_or(0.0), now),
            smoothing: Smoothing::default(),
            drawn_at: 0.0,
            event_filter: EventFilter::default(),
            kill_cam: KillCam::default(),
            resumes_at: if countdown > 0 { tick } else { 0 },
            is_held: state.resumes_in.is_none(),
            is_over: false,
            acknowledged: tick,
            spoke_at: tick,
        };
        session.acknowledge(line, now);
        if line.hold.is_some() {
            session.act(None, line, now);
        }
        session
    }

    /// Sends the keys to the server, and predicts their effect at once.
    pub fn act(&mut self, press: Option<Press>, line: &mut Line, now: f64) {
        if self.is_held || self.is_over || !self.has_keys() {
            return;
        }
        self.refresh(line, now);
        // The key takes over from where the player was last drawn, not from where they have got to unseen.
        let before = self.spots(now, self.drawn_at);
        let time = self.own_time();
        if self.clocks.own() < self.resumes_at.into() {
            // As on the server, only the last input of the countdown counts.
            self.pending = InputQueue::default();
        } else if press.is_some() && self.pending.waiting() >= QUEUED_INPUTS / 2 {
            // In a long stall, leave the server's queue room for the last direction.
            return;
        }

        // An input joins the step being drawn, so it shows in the next frame. But a step that is
        // mostly walked is finished before stopping, or the player would be seen to slip back.
        let is_stop = press.is_none() && line.hold.is_none();
        let tick = if is_stop { time.round() } else { time } as Tick + 1;
        line.seq += 1;
        let input = Input { seq: line.seq, tick, hold: line.hold, press, ack: Some(self.confirmed.tick) };
        line.outgoing.push_back(ClientMessage::Input(input));
        (self.spoke_at, self.reached) = (self.clocks.others() as Tick, tick - 1);
        self.pending.push(input, ());
        self.overdue.iter_mut().for_each(|overdue| overdue.inputs.push(input, ()));
        self.sent.push_back((input, now));
        self.predict_again(&before, now, self.drawn_at);
    }

    pub fn confirm(&mut self, update: &mut Update, line: &mut Line, now: f64) {
        let mut idle = update.idle_since(self.confirmed.tick);
        idle.iter_mut().for_each(|idle| self.apply(idle, now));
        self.apply(update, now);
        self.clocks.note_update(update.tick.into(), now);
        self.event_filter.offer(update.events.iter().map(|&event| (update.tick, event)));
        self.event_filter.forget_before(update.tick);
        self.is_stale = true;
        if self.is_playing() {
            line.corrections.ticks += 1 + u32::from(idle.is_some());
        }
        self.clocks.advance(now);
        if self.is_time_to_acknowledge(line, update.tick) {
            self.acknowledge(line, now);
        }
    }

    fn apply(&mut self, update: &mut Update, now: f64) {
        let is_due = |pending: &InputQueue| {
            pending.next_tick().is_some_and(|tick| (tick..tick + REWIND).contains(&update.tick))
        };
        let start =
            || is_due(&self.pending).then(|| Overdue::new(self.confirmed.clone(), self.pending.clone()));
        let (overdue, life) = (self.overdue.take().or_else(start), self.own_player().map(|me| me.life));
        for &Applied(seat, seq, early) in &update.applied {
            if Some(seat) == self.me {
                self.confirm_input(seq, early, now);
            }
        }
        let is_still_due = is_due(&self.pending);

        self.strides.fill_in(update);
        update.apply(&mut self.confirmed);
        let Some(me) = self.me else { return };
        self.kill_cam.note(me, &self.confirmed, &update.events);
        self.overdue = overdue.filter(|_| is_still_due && life == self.own_player().map(|me| me.life));
        self.overdue.iter_mut().for_each(|overdue| overdue.follow(me, &self.confirmed));
    }

    fn confirm_input(&mut self, seq: u32, early: i32, now: f64) {
        self.pending.confirm(seq);
        while let Some((input, sent)) = self.sent.pop_front_if(|(input, _)| input.seq <= seq) {
            if input.seq == seq {
                self.clocks.note_arrival(sent, f64::from(input.tick) - f64::from(early) / TICK_MS, now);
            }
        }
    }

    fn is_time_to_acknowledge(&self, line: &Line, tick: Tick) -> bool {
        let is_walking = line.hold.is_some() && self.has_keys();
        let may_be_quiet_for = if is_walking { WALKING_ACK_EVERY } else { QUIET_ACK_EVERY };
        !self.is_held
            && !self.is_over
            && tick >= (self.acknowledged + ACK_EVERY).min(self.spoke_at + may_be_quiet_for)
    }

    fn acknowledge(&mut self, line: &mut Line, now: f64) {
        let time = self.clocks.others() as Tick;
        (self.acknowledged, self.spoke_at, self.reached) = (time, time, self.drawn_at as Tick);
        let reached = self.me.map(|_| self.reached);
        line.outgoing.push_back(ClientMessage::Ack { tick: self.confirmed.tick, at: now, reached });
    }

    pub fn view(&mut self, line: &mut Line, now: f64) -> View {
        self.refresh(line, now);
        let spots = self.spots(now, PRESENT);
        let time = self.own_time();
        self.drawn_at = time;
        // The room holds a hit back until it knows that no key is on its way.
        let is_hit = self.forecast.own_hits().any(|tick| tick > self.reached && f64::from(tick) <= time);
        // An `ack` measures best when an update prompts it, but in a stall none does.
        if is_hit
            || self.is_time_to_acknowledge(line, (self.clocks.others() as Tick).saturating_sub(ACK_SLACK))
        {
            self.acknowledge(line, now);
        }
        self.event_filter
            .offer(self.forecast.safe_events().filter(|&(tick, _)| f64::from(tick) <= time + 1.0));

        let events = self.event_filter.take();
        let (before, after, share) = self.forecast.around(time);
        let mut view = View::between(before, after, share);
        view.confirm_fates(&self.confirmed);
        if let (Some(ModeView::Monsters { goal, .. }), Some(me)) = (&mut view.mode, self.me) {
            goal.point_the_way(after, me);
        }
        let drawn = self.smoothing.apply(&spots, self.forecast.start(), self.me, now);
        for player in &mut view.players {
            player.spot = drawn[player.seat.index()];
            // The forecast has others standing after a few ticks; on screen they walk on.
            if let Some(other) =
                self.confirmed.player(player.seat).filter(|other| Some(other.seat) != self.me)
            {
                (player.facing, player.walking) = (other.facing, other.walking);
            }
        }

        let goes_at = f64::from(self.confirmed.starts_at.max(self.resumes_at));
        let countdown =
            if self.is_held { 0.0 } else { (goes_at - self.own_clock()).within(0.0, COUNTDOWN.into()) };
        View {
            // Animation goes on even when the world cannot.
            tick: self.own_clock().max(0.0),
            countdown: seconds(countdown),
            waiting: self.is_held,
            stalled: !self.is_held
                && !self.is_over
                && self.clocks.others() > f64::from(self.confirmed.tick + STALLED),
            me: self.me,
            events,
            downfall: self.kill_cam.downfall(),
            ..view
        }
        .covered(after, Viewer::Live(self.me))
    }

    pub fn confirmed(&self) -> &World {
        &self.confirmed
    }

    pub fn predicted(&self) -> &World {
        self.forecast.around(self.drawn_at).0
    }

    pub fn kill_cam(&mut self, seconds: f64) -> Option<View> {
        self.kill_cam.view(self.me?, seconds)
    }

    fn own_player(&self) -> Option<&Player> {
        self.confirmed.player(self.me?)
    }

    fn has_keys(&self) -> bool {
        self.own_player().is_some_and(|me| me.is_in() || me.is_ghost())
    }

    /// Alive, and past the countdown.
    fn is_playing(&self) -> bool {
        self.confirmed.tick > self.confirmed.starts_at && self.own_player().is_some_and(Player::is_alive)
    }

    /// A watcher has nothing to be early for.
    fn own_clock(&self) -> f64 {
        if self.me.is_some() { self.clocks.own() } else { self.clocks.others() }
    }

    fn own_time(&self) -> f64 {
        self.within_reach(self.own_clock())
    }

    fn within_reach(&self, clock: f64) -> f64 {
        let confirmed = f64::from(self.forecast.start().tick);
        if self.is_held { confirmed } else { clock.within(confirmed, confirmed + f64::from(HORIZON)) }
    }

    /// Where the prediction has each player at `now`, before smoothing; but oneself no later than the time `until`.
    fn spots(&mut self, now: f64, until: f64) -> Spots {
        self.clocks.advance(now);
        let (own, others) = (self.own_time(), self.within_reach(self.clocks.others()));
        self.forecast.reach(own.max(others));
        let own = self.within_reach(own.min(until));
        Seat::ALL.map(|seat| {
            if Some(seat) == self.me {
                self.forecast.spot(seat, own)
            } else {
                self.forecast.guess(seat, others)
            }
        })
    }

    /// Predicts again from the updates that have come.
    fn refresh(&mut self, line: &mut Line, now: f64) {
        if !std::mem::take(&mut self.is_stale) {
            return;
        }
        let was_alive = |me: &Seat| self.forecast.start().player(*me).is_some_and(Player::is_alive);
        let me = self.me.filter(|me| was_alive(me) && self.is_playing());
        let before = self.spots(now, PRESENT);
        let after = self.predict_again(&before, now, PRESENT);
        if let Some(moved) = me.map(|me| before[me.index()].distance(after[me.index()])) {
            line.corrections.corrected += u32::from(moved > 0.0);
            line.corrections.slips += u32::from(moved > SLIP);
        }
    }

    fn predict_again(&mut self, before: &Spots, now: f64, until: f64) -> Spots {
        self.forecast = match &self.overdue {
            Some(Overdue { world, inputs, .. }) => Forecast::new(world, self.me, inputs),
            None => Forecast::new(&self.confirmed, self.me, &self.pending),
        };
        let after = self.spots(now, until);
        self.smoothing.absorb(before, &after);
        after
    }
}

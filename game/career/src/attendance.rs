//! Which part of a seat's match its player played. A page hears nothing while a stand-in plays, so that is a gap in its frames.

use bubble_protocol::{Applied, Update};
use bubble_rules::{Player, Seat, TICKS_PER_SECOND, Tick, WATER_STAYS, World};
use serde::{Deserialize, Serialize};

/// Whoever has pressed no key for this long is idling.
const IDLE_AFTER: Tick = 20 * TICKS_PER_SECOND;
/// Playing a match's last stretch, if it is this long, is as good as playing half of it.
const FINISH: Tick = 30 * TICKS_PER_SECOND;
/// A gap this short hides no more than an idle tick that was not sent, or an update that was lost.
const SLACK: Tick = 2;

/// The seat, as it was in the last frame.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Seen {
    tick: Tick,
    is_in: bool,
    items: usize,
    /// Its latest. Ids only rise.
    bubble: Option<u32>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Attendance {
    /// None while they watch.
    pub seat: Option<Seat>,
    pub has_pressed_a_key: bool,
    /// A bot has picked something up for them.
    pub has_inherited: bool,
    /// A bot may have played the seat.
    has_gap: bool,
    /// Until then the seat's water is of a bot's bubbles.
    own_from: Tick,
    /// Of their last key, or of their coming.
    active_at: Tick,
    /// Ticks that they played, in all and since they were last away or idle.
    played: Tick,
    stretch: Tick,
    /// The last tick that they heard while they were in, counted from the countdown's end.
    heard_until: Tick,
    seen: Option<Seen>,
}

impl Attendance {
    /// A full state has come, and gives them `seat`.
    pub fn meet(&mut self, seat: Option<Seat>, world: &World) {
        let before = self.seen.filter(|_| self.seat == seat);
        self.seat = seat;
        self.see(world);
        let Some(player) = seat.and_then(|seat| world.player(seat)) else { return };
        if before.is_some_and(|before| !before.is_in || world.tick <= before.tick + SLACK) {
            return;
        }
        (self.active_at, self.stretch) = (world.tick.max(world.starts_at), 0);
        self.has_gap |= world.tick > world.starts_at;
        self.has_inherited |= self.has_gap && player.taken.len() > before.map_or(0, |it| it.items);
        let is_known = |id| Some(id) <= before.and_then(|it| it.bubble);
        let bubbles = world.bubbles.iter().filter(|it| it.owner == player.seat && !is_known(it.id));
        let water =
            world.water.iter().filter(|splash| splash.owner == player.seat).map(|splash| splash.until);
        let dry_at = bubbles.filter_map(|bubble| Some(bubble.bursts_at? + WATER_STAYS)).chain(water).max();
        self.own_from = dry_at.unwrap_or(0);
    }

    /// Notes the world that a frame has led to.
    pub fn see(&mut self, world: &World) {
        self.seen = self.seat.and_then(|seat| world.player(seat)).map(|player| Seen {
            tick: world.tick,
            is_in: player.is_in(),
            items: player.taken.len(),
            bubble: world.bubbles.iter().filter(|it| it.owner == player.seat).map(|it| it.id).max(),
        });
    }

    /// Takes the update that follows `world`. Gives their seat, if what is done from it in that tick is their own.
    pub fn follow(&mut self, world: &World, update: &Update) -> Option<Seat> {
        let seat = self.seat?;
        if update.applied.iter().any(|&Applied(whose, ..)| whose == seat) {
            (self.has_pressed_a_key, self.active_at) = (true, update.tick.max(world.starts_at));
        }
        if world.player(seat).is_some_and(Player::is_in) {
            let ticks = update.tick.saturating_sub(world.tick.max(world.starts_at));
            let is_idle = update.tick > self.active_at + IDLE_AFTER;
            self.stretch = if is_idle { 0 } else { self.stretch + ticks };
            self.played += if is_idle { 0 } else { ticks };
            self.heard_until = update.tick.saturating_sub(world.starts_at);
        }
        (update.tick >= self.own_from).then_some(seat)
    }

    /// No bot played any of the ticks that the seat `survived`.
    pub fn is_unbroken(&self, survived: Tick) -> bool {
        self.seat.is_some() && !self.has_gap && self.saw_the_end(survived)
    }

    /// They played enough of those ticks for the match, and a win in it, to be theirs.
    pub fn took_part(&self, survived: Tick) -> bool {
        let has_finished = self.stretch >= FINISH && self.saw_the_end(survived);
        self.has_pressed_a_key && (2 * self.played >= survived || has_finished)
    }

    /// All of `whole` if they took part, and otherwise as much of it as they played.
    pub fn share_of(&self, whole: u32, survived: Tick) -> u32 {
        let played = if self.has_pressed_a_key { self.played } else { 0 };
        if self.took_part(survived) { whole } else { whole * played / survived.max(1) }
    }

    fn saw_the_end(&self, survived: Tick) -> bool {
        self.heard_until + SLACK >= survived
    }
}

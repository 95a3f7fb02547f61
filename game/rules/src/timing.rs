//! How long things take.

/// A count of steps: a moment of a match, or a span of them.
pub type Tick = u32;

/// The rate at which a match is played.
pub const TICKS_PER_SECOND: Tick = 30;
/// Everyone is frozen for the 3-2-1.
pub const COUNTDOWN: Tick = 90;
/// From laying a bubble to its burst.
pub const FUSE: Tick = 75;
/// In party, from laying a bubble until it is full and water can burst it.
pub const FILLING: Tick = 24;
/// In party, from a remote's key or a dart's hit to the burst. It gives the other screens time to hear of it.
pub const TRIGGER_FUSE: Tick = 12;
/// From a burst until its water is gone.
pub const WATER_STAYS: Tick = 15;
/// From being trapped to being dead.
pub const TRAPPED: Tick = 120;
/// After losing a mount or getting free. It outlasts the water that caused it.
pub const PROTECTED: Tick = 19;
/// Leaning on a crate before it moves.
pub const LEAN: Tick = 12;
/// A crate's slide into the next cell.
pub const SLIDE: Tick = 6;
/// From becoming a ghost to the first pale bubble, and from each to the next.
pub const GHOST_REST: Tick = 8 * TICKS_PER_SECOND;
/// A thrown bubble's time in the air, and a jumper's.
pub const LEAP: Tick = 12;
/// A dart's time in each cell.
pub const DART_PACE: Tick = 2;
/// A shield's protection.
pub const SHIELD: Tick = 3 * TICKS_PER_SECOND;
/// A star's strength.
pub const STAR: Tick = 6 * TICKS_PER_SECOND;
/// An imp's curse, whoever bears it.
pub const CURSE: Tick = 6 * TICKS_PER_SECOND;
/// From passing a curse on until one can be caught again.
pub const WARD: Tick = 45;
/// Between two bubbles that lay themselves.
pub const HICCUP: Tick = 20;
/// The longest skid. Only one that runs round through portals lasts so long.
pub const SKID: Tick = 2 * TICKS_PER_SECOND;
/// Between two shots of one cannon.
pub const RELOAD: Tick = 8 * TICKS_PER_SECOND;
/// A cannon's lane is marked for this long before it fires.
pub const CANNON_WARNING: Tick = 2 * TICKS_PER_SECOND;
/// A dropped pearl goes home by itself after this long.
pub const LIES_FOR: Tick = 12 * TICKS_PER_SECOND;
/// From trapping a monster until it breaks free.
pub const CAUGHT: Tick = 6 * TICKS_PER_SECOND;
/// After a tie at the bell, the longest wait for somebody to take the lead.
pub const OVERTIME: Tick = 30 * TICKS_PER_SECOND;

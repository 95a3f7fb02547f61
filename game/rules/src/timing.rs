//! How long things take.

/// A count of steps: a moment of a match, or a span of them.
pub type Tick = u32;

/// The rate at which a match is played.
pub const TICKS_PER_SECOND: Tick = 30;
/// Everyone is frozen for the 3-2-1.
pub const COUNTDOWN: Tick = 90;
/// From laying a bubble to its burst.
pub const FUSE: Tick = 75;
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

//! How long things take.

/// A count of steps: a moment of a match, or a span of them.
pub type Tick = u32;

pub const TICKS_PER_SECOND: Tick = 30;
/// Everyone is frozen for the 3-2-1.
pub const COUNTDOWN: Tick = 90;
/// From the end of the countdown to a draw.
pub const ROUND: Tick = 5400;
pub const FUSE: Tick = 75;
pub const WATER_STAYS: Tick = 15;
/// From being trapped to being dead.
pub const TRAPPED: Tick = 120;
/// After losing a mount or getting free. It outlasts the water that caused it.
pub const PROTECTED: Tick = 19;
/// Leaning on a crate before it moves.
pub const LEAN: Tick = 12;
/// A crate's slide into the next cell.
pub const SLIDE: Tick = 6;

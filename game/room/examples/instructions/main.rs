//! Seeded work for callgrind, which tests/bench/engine.js runs: `instructions CASE`.
//! Only what happens inside [`count`] is counted, and the program prints how often that was called.

mod lobby;
mod step;
mod tick;

use bubble_rules::Rules;
use std::hint::black_box;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

static CALLS: AtomicU32 = AtomicU32::new(0);

#[inline(never)]
fn count<T>(work: impl FnOnce() -> T) -> T {
    CALLS.fetch_add(1, Relaxed);
    black_box(work())
}

fn main() {
    match std::env::args().nth(1).unwrap_or_default().as_str() {
        "step-classic" => step::busy_steps(Rules::Classic),
        "step-party" => step::busy_steps(Rules::Party),
        "tick" => tick::with_hard_bots(),
        "report-100" => lobby::reports(100),
        "report-10000" => lobby::reports(10_000),
        "quick-join-100" => lobby::quick_joins(100),
        "quick-join-10000" => lobby::quick_joins(10_000),
        _ => eprintln!("Run this with `npm run bench -- instructions`."),
    }
    println!("{}", CALLS.load(Relaxed));
}

//! The lobby's directory with a hundred rooms and with ten thousand. tests/bench/lobby.js compares them.

use bubble_protocol::{RoomCode, RoomSummary, Settings, Usage};
use bubble_room::{Config, Listing, Lobby, Millis, Report, Room};
use bubble_rules::Rules;
use criterion::{BatchSize, Criterion, criterion_group, criterion_main};
use std::cell::{Cell, RefCell};

/// Rooms take turns in a scattered order, and come to each turn with another number of players.
fn report(model: &RoomSummary, turn: u64, rooms: u64, now: Millis) -> Report {
    let (code, players) =
        (RoomCode::from_random(turn * 7919 % rooms), 1 + (turn + turn / rooms) as usize % 6);
    let summary =
        RoomSummary { code: code.clone(), players: vec!["海盗船长".into(); players], ..model.clone() };
    let listing = Listing::new(summary, vec![("海盗船长".into(), None); players], Some(now));
    Report { code, revision: now, listing: Some(listing), row: None, spent: Usage::default() }
}

fn lobby(criterion: &mut Criterion) {
    let model =
        Room::open(RoomCode::from_random(0), Settings::default(), Config::new([0; 32]), 0).0.summary();
    for rooms in [100, 10_000] {
        let (lobby, turn) = (RefCell::new(Lobby::default()), Cell::new(0));
        // Each room reports every 20 s, however many there are.
        let next = || {
            let now = (turn.replace(turn.get() + 1) * 20_000 / rooms) as Millis;
            (now, report(&model, turn.get(), rooms, now))
        };
        let hear = |(now, report)| lobby.borrow_mut().report(now, report);
        (0..rooms).for_each(|_| _ = hear(next()));
        criterion.bench_function(&format!("report/{rooms}"), |it| {
            it.iter_batched(next, hear, BatchSize::PerIteration)
        });
        criterion.bench_function(&format!("quick-join/{rooms}"), |it| {
            let moment = || {
                let (now, report) = next();
                hear((now, report));
                (now, RoomCode::from_random(rooms))
            };
            let join = |(now, spare)| lobby.borrow_mut().quick_join(now, spare, Rules::Party);
            it.iter_batched(moment, join, BatchSize::PerIteration)
        });
    }
}

criterion_group!(benches, lobby);
criterion_main!(benches);

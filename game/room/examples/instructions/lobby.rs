//! The lobby's directory with a hundred rooms and with ten thousand.

use crate::count;
use bubble_protocol::{RoomCode, RoomSummary, Settings, Usage};
use bubble_room::{
    Config, Listing, Lobby, LobbyId, LobbyQuestion, Millis, NewRoom, Policy, Report, Room, Seeker,
};
use bubble_rules::Rules;

const TURNS: usize = 20_000;

/// Rooms take turns in a scattered order, and come to each turn with another number of players.
fn report(model: &RoomSummary, turn: u64, rooms: u64, now: Millis) -> Report {
    let (code, players) =
        (RoomCode::from_random(turn * 7919 % rooms), 1 + (turn + turn / rooms) as usize % 6);
    let summary =
        RoomSummary { code: code.clone(), players: vec!["海盗船长".into(); players], ..model.clone() };
    let listing = Listing::new(summary, vec![("海盗船长".into(), None); players], Some(now));
    Report { code, revision: now, listing: Some(listing), row: None, spent: Usage::default() }
}

/// A lobby that has heard from every room, and the reports that follow. Each room reports every 20 s.
fn full_lobby(rooms: u64) -> (Lobby, impl Iterator<Item = (Millis, LobbyQuestion)>) {
    let model =
        Room::open(RoomCode::from_random(0), Settings::default(), Config::new([0; 32]), 0).0.summary();
    let mut reports = (1..).map(move |turn| {
        let now = (turn * 20_000 / rooms) as Millis;
        (now, LobbyQuestion::Report(report(&model, turn, rooms, now).into()))
    });
    let mut lobby = Lobby::restore(LobbyId::PLACELESS, Default::default(), Vec::new(), Policy::NONE);
    for (now, report) in reports.by_ref().take(rooms as usize) {
        lobby.answer(now, report);
    }
    (lobby, reports.take(TURNS))
}

pub fn reports(rooms: u64) {
    let (mut lobby, reports) = full_lobby(rooms);
    for (now, report) in reports {
        count(|| lobby.answer(now, report));
    }
}

pub fn quick_joins(rooms: u64) {
    let (mut lobby, reports) = full_lobby(rooms);
    for (now, report) in reports {
        lobby.answer(now, report);
        let spare = RoomCode::from_random(rooms);
        count(|| {
            lobby.answer(
                now,
                LobbyQuestion::QuickJoin(
                    Seeker { rules: Rules::Party, person: None },
                    NewRoom::Always(spare),
                ),
            )
        });
    }
}

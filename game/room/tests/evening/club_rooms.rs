//! A room and its club: who may come in, and how results get there.

use crate::clubs::{ask_with, code, found, open, person, points};
use crate::persons::{drown, enter, leave, onto_the_sofa, party};
use crate::sim::{MINUTE, SECOND, Sim, browser_of};
use bubble_protocol::{ErrorCode, RoomCode};
use bubble_room::{Caller, Claim, ClubAnswer, ClubQuestion, Room, SocketId, Spares};
use serde_json::{Value, json};

fn tell_the_room(sim: &mut Sim, answer: ClubAnswer) {
    let effects = sim.room.follow_club(sim.now, answer.room.unwrap().1);
    sim.perform(effects);
}

fn order(sim: &mut Sim, name: &str, request: Value) {
    tell_the_room(sim, ask_with(&sim.cloud, &code(), name, request).unwrap());
}

/// By the club's big button.
fn come(sim: &mut Sim, name: &str) -> SocketId {
    order(sim, name, json!({"type": "play"}));
    enter(sim, name)
}

/// The room of a club that "Keeper" has founded, with no bots. These have come.
fn club_room<const N: usize>(names: [&str; N]) -> (Sim, [SocketId; N]) {
    let mut sim = Sim::new();
    found(&sim.cloud, "Keeper", None);
    let ClubAnswer { room, opening, .. } =
        ask_with(&sim.cloud, &code(), "Keeper", json!({"type": "play"})).unwrap();
    let (code, news) = room.unwrap();
    let effects;
    (sim.room, effects) = Room::open_for_a_club(code, opening.unwrap(), news, sim.config, sim.now);
    sim.perform(effects);
    let tabs = names.map(|name| come(&mut sim, name));
    sim.send(tabs[0], json!({"type": "configure", "bots": 0}));
    (sim, tabs)
}

#[test]
fn only_those_whom_the_club_has_sent_come_in_and_the_room_is_never_listed() {
    let (mut sim, [a]) = club_room(["A"]);
    let tries = [enter(&mut sim, "Stranger"), sim.join("Program"), onto_the_sofa(&mut sim, "A", 1)];
    assert_eq!(tries.map(|tab| sim[tab].closed), [Some(4013), Some(4013), None]);
    assert_eq!(sim.refusal(a, json!({"type": "configure", "private": false})), Some(ErrorCode::NotKeeper));
    assert!(sim.reports.iter().all(|report| report.listing.is_none()));

    order(&mut sim, "Keeper", json!({"type": "set-role", "person": person("A"), "role": "removed"}));
    let again = enter(&mut sim, "A");
    assert_eq!([a, tries[2], again].map(|tab| sim[tab].closed), [Some(4002), Some(4002), Some(4013)]);
}

#[test]
fn a_screen_needs_no_pass_and_is_not_told_the_clubs_code() {
    let (mut sim, [a]) = club_room(["A"]);
    let screen = sim.greet(json!({"screen": true}));
    assert_eq!(sim[screen].names(), ["A"]);
    assert_eq!([a, screen].map(|tab| json!(sim[tab].heard).to_string().contains(code().id())), [true, false]);
}

#[test]
fn a_keeper_owns_the_room_on_arriving_and_the_clubs_switches_hold_in_it() {
    let (mut sim, [pupil]) = club_room(["Pupil"]);
    order(&mut sim, "Keeper", json!({"type": "change", "quiet": true, "rolledNames": true}));
    let tries = [
        json!({"type": "chat", "text": "hi"}),
        json!({"type": "configure", "quiet": false}),
        json!({"type": "emote", "emote": "love"}),
    ];
    assert_eq!(
        tries.map(|it| sim.refusal(pupil, it)),
        [Some(ErrorCode::ChatOff), Some(ErrorCode::NotKeeper), None]
    );
    let keeper = come(&mut sim, "Keeper");
    let in_the_club: Vec<_> =
        open(&sim.cloud, "Keeper").members.into_iter().rev().map(|it| it.name).collect();
    assert_eq!(
        (sim[pupil].names(), sim[pupil].room().owner),
        (in_the_club.iter().map(String::as_str).collect(), Some(sim[keeper].id))
    );
    assert!(!in_the_club.contains(&"Pupil".into()));
}

#[test]
fn a_result_counts_once_through_an_outage_and_kills_and_the_next_room_has_the_same_options() {
    let (mut sim, [a, b]) = club_room(["A", "B"]);
    sim.send(a, json!({"type": "configure", "adjust": {"minutes": 2}}));
    sim.cloud.are_players_down.set(true);
    drown(&mut sim, a, &[b]);
    sim.wait_for_result(a);
    let unsent = sim.rows.clone();
    sim.cloud.are_players_down.set(false);
    for _ in 0..2 {
        sim.rows = unsent.clone();
        sim.restart(SECOND);
        sim.wait(2 * MINUTE);
    }
    assert_eq!(points(&open(&sim.cloud, "A").tonight), [("A", 3), ("B", 1)]);

    let press = |random| {
        let (caller, spares) = (
            Caller { person: person("A"), name: Some("A".into()), character: None },
            Spares { random, gone: Some(RoomCode::from_random(7)) },
        );
        let answer = sim
            .cloud
            .ask_club(&code(), ClubQuestion::Ask(code(), caller, bubble_protocol::ClubRequest::Play, spares))
            .unwrap();
        (answer.room.unwrap().0, answer.opening.unwrap().options.minutes)
    };
    assert_eq!([8, 9].map(press), [8, 8].map(|number| (RoomCode::from_random(number), 2)));
}

#[test]
fn a_room_becomes_a_club_with_its_people_and_its_results() {
    let (mut sim, [a, b, c]) = party(["A", "B", "C"], json!({"bots": 0}));
    for winner in [c, a] {
        drown(&mut sim, a, &[a, b, c].into_iter().filter(|&tab| tab != winner).collect::<Vec<_>>());
        sim.wait_for_result(a);
    }
    leave(&mut sim, c);
    sim.forget(bubble_room::Wake::Blameless);
    let evening = |sim: &Sim, name| sim.room.evening(&Claim::of(&browser_of(name).try_into().unwrap(), None));
    assert_eq!(evening(&sim, "B").err(), Some(ErrorCode::NotHost));
    let answer = found(&sim.cloud, "A", evening(&sim, "A").ok());
    tell_the_room(&mut sim, answer);
    assert_eq!(points(&open(&sim.cloud, "B").tonight), [("A", 6), ("C", 6), ("B", 2)]);
    assert!(sim[b].room().club.is_some() && sim[b].room().settings.private && evening(&sim, "A").is_err());
}

#[test]
fn one_press_puts_the_strongest_with_the_weakest() {
    let (mut sim, tabs) = club_room(["A", "B", "C", "D"]);
    sim.send(tabs[0], json!({"type": "start"}));
    for &loser in tabs[1..].iter().rev() {
        sim.wait(4 * SECOND);
        sim.send(loser, crate::matches::input(1, None, Some("bubble")));
    }
    sim.wait_for_result(tabs[0]);
    sim.send(tabs[0], json!({"type": "configure", "mode": "team-brawl"}));
    assert_eq!(sim.refusal(tabs[1], json!({"type": "balance"})), Some(ErrorCode::NotHost));
    sim.send(tabs[0], json!({"type": "balance"}));
    let [a, b, c, d] = tabs.map(|tab| sim[tab].me().team);
    assert!(a == d && b == c && a != b);
}

#[test]
fn a_clubs_room_stored_by_version_4_opens_whole() {
    let (mut sim, host) = crate::compatibility::open_whole("room-v4-club");
    let stranger = enter(&mut sim, "Stranger");
    assert_eq!((sim[stranger].closed, sim[host].room().guesses.len()), (Some(4013), 1));
}

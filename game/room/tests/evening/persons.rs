//! A room follows persons: through leaving and coming back, onto other devices, and into their records.

use crate::cloud::run;
use crate::matches::input;
use crate::party::configure;
use crate::players::Device;
use crate::sim::{MINUTE, SECOND, Sim, browser_of};
use bubble_protocol::{ChatLine, ErrorCode, RoomCode, ServerMessage, Watching};
use bubble_room::{LobbyId, Objects, Seeker, SocketId};
use bubble_rules::{Life, Rules};
use serde_json::{Value, json};

/// As the page comes.
fn come(sim: &mut Sim, device: &Device) -> SocketId {
    sim.greet(json!({"name": device.name, "browser": browser_of(&device.name), "person": device.person, "record": true}))
}

pub fn enter(sim: &mut Sim, name: &str) -> SocketId {
    come(sim, &Device::new(name))
}

pub fn onto_the_sofa(sim: &mut Sim, host: &str, guest: u8) -> SocketId {
    sim.greet(json!({"name": host, "browser": browser_of(host), "guest": guest}))
}

pub fn party<const N: usize>(names: [&str; N], mut settings: Value) -> (Sim, [SocketId; N]) {
    let (mut sim, tabs) = Sim::entered(enter, names);
    settings["rules"] = json!("party");
    configure(&mut sim, settings);
    (sim, tabs)
}

pub fn leave(sim: &mut Sim, tab: SocketId) {
    sim.send(tab, json!({"type": "leave"}));
}

/// Starts a match, in which these lay a bubble and stay on it.
pub fn drown(sim: &mut Sim, host: SocketId, losers: &[SocketId]) {
    sim.send(host, json!({"type": "start"}));
    sim.wait(4 * SECOND);
    losers.iter().for_each(|&loser| sim.send(loser, input(1, None, Some("bubble"))));
}

/// The rows that rooms have sent to a person.
fn results(sim: &Sim, name: &str) -> Vec<Value> {
    Device::new(name).fetch(&sim.cloud).1.values().map(|row| serde_json::from_str(row).unwrap()).collect()
}

#[test]
fn whoever_leaves_a_series_or_is_let_go_comes_back_with_their_wins_and_stands_on_the_podium_once() {
    for is_let_go in [false, true] {
        let (mut sim, [host, winner]) = party(["A", "B"], json!({"bots": 0, "options": {"wins": 2}}));
        drown(&mut sim, host, &[host]);
        sim.wait_for_result(host);
        sim.send(host, json!({"type": "hold", "hold": true}));
        if is_let_go {
            sim.drop(winner)
        } else {
            leave(&mut sim, winner)
        }
        sim.wait(4 * MINUTE);
        assert_eq!(sim[host].names(), ["A"]);
        sim.forget(bubble_room::Wake::Blameless);
        let back = sim.greet(json!({"name": "B again", "browser": browser_of("B")}));
        assert_eq!((sim[back].id, sim[back].me().wins), (sim[winner].id, 1));
        drown(&mut sim, host, &[host]);
        sim.wait_for_result(host);
        let contenders = &sim[host].room().standings.as_ref().unwrap().contenders;
        let podium: Vec<_> =
            contenders.iter().map(|it| (it.entrant.name.as_str(), it.wins, it.champion)).collect();
        assert_eq!(podium, [("B again", 2, true), ("A", 0, false)]);
    }
}

#[test]
fn leaving_and_coming_back_gives_no_second_life_but_a_brawl_has_the_seat_again() {
    for (mode, is_back_in) in [("free-for-all", false), ("brawl", true)] {
        let (mut sim, [host, other]) = party(["A", "B"], json!({"mode": mode, "level": "gentle"}));
        drown(&mut sim, host, &[other]);
        sim.wait(10 * SECOND);
        leave(&mut sim, other);
        sim.wait(SECOND);
        let back = enter(&mut sim, "B");
        assert_eq!(sim.refusal(back, json!({"type": "take-over"})), Some(ErrorCode::OutOfTurn));
        let watches =
            matches!(sim[back].heard[0], ServerMessage::Welcome { watching: Some(Watching::Playing), .. });
        assert_eq!([sim[host].player(1).life != Life::Left, !watches], [is_back_in; 2], "{mode}");
        sim.wait_for_result(host);
    }
}

#[test]
fn whoever_leaves_the_queue_comes_back_to_their_place_in_it() {
    let (mut sim, tabs) = party(["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"], json!({}));
    let queue = sim[0].room().queue.clone();
    leave(&mut sim, tabs[8]);
    enter(&mut sim, "8");
    assert_eq!((queue.len(), &sim[0].room().queue), (2, &queue));
}

#[test]
fn quick_join_sends_nobody_to_a_room_that_has_removed_them() {
    let (mut sim, [owner, pest]) = Sim::entered(enter, ["A", "Pest"]);
    sim.send(owner, json!({"type": "remove", "member": sim[pest].id}));
    sim.cloud.report(LobbyId::PLACELESS, sim.reports.last().unwrap().clone());
    let found = ["Pest", "Pest", "B"].map(|name| {
        let seeker = Seeker { rules: Rules::Party, person: Some(Device::new(name).person) };
        run(sim.cloud.find_a_place(LobbyId::PLACELESS, seeker, RoomCode::from_random(99))).unwrap().unwrap().0
    });
    assert_eq!([&found[0], &found[1]], [&RoomCode::from_random(99); 2]);
    assert!([RoomCode::from_random(7), RoomCode::from_random(99)].contains(&found[2]));
}

#[test]
fn a_removed_sofa_guest_stays_out_on_any_controller_and_their_host_stays_in() {
    for host in ["A", "B"] {
        let (mut sim, [owner, _]) = Sim::entered(enter, ["A", "B"]);
        let [pest, friend] = [1, 2].map(|guest| onto_the_sofa(&mut sim, host, guest));
        assert!(sim[pest].me().guest && sim[pest].me().person == sim[owner].member(host).person);
        sim.send(owner, json!({"type": "remove", "member": sim[pest].id}));
        let tries = [
            onto_the_sofa(&mut sim, host, 1),
            onto_the_sofa(&mut sim, host, 3),
            sim.rejoin(friend),
            enter(&mut sim, host),
        ];
        assert_eq!(tries.map(|tab| sim[tab].closed), [Some(4002), Some(4002), None, None]);
        sim.send(owner, json!({"type": "readmit", "member": sim[pest].id}));
        let back = onto_the_sofa(&mut sim, host, 1);
        assert_eq!(sim[back].id, sim[pest].id);
    }
}

#[test]
fn what_a_person_says_bears_their_id_under_any_name_and_a_program_has_none() {
    let (mut sim, [host, talker]) = Sim::entered(enter, ["A", "B"]);
    leave(&mut sim, talker);
    for tab in [sim.greet(json!({"name": "Not B", "browser": browser_of("B")})), sim.join("B")] {
        sim.send(tab, json!({"type": "chat", "text": "hi"}));
    }
    let said = sim[host]
        .chat
        .iter()
        .filter_map(|it| if let ChatLine::Said { person, .. } = it { Some(person.clone()) } else { None });
    assert_eq!(said.collect::<Vec<_>>(), [Some(Device::new("B").person), None]);
}

#[test]
fn a_second_tab_and_a_sofa_are_not_recorded_until_the_first_tab_has_gone() {
    let (mut sim, [host, first, second]) = party(["A", "B", "B"], json!({"bots": 0}));
    let guest = onto_the_sofa(&mut sim, "B", 1);
    assert_eq!([first, second, guest].map(|tab| sim[tab].me().guest), [false, true, true]);
    drown(&mut sim, host, &[host, first, guest]);
    sim.wait_for_result(host);
    assert_eq!(results(&sim, "B").iter().map(|row| &row["verdict"]).collect::<Vec<_>>(), ["lose"]);
    leave(&mut sim, first);
    drown(&mut sim, host, &[host, guest]);
    sim.wait_for_result(host);
    assert_eq!(results(&sim, "B").iter().map(|row| &row["verdict"]).collect::<Vec<_>>(), ["lose", "win"]);
}

#[test]
fn a_result_reaches_the_record_once_with_the_tab_closed_through_a_kill_and_an_outage() {
    let (mut sim, [host, closer]) = party(["A", "B"], json!({"bots": 0}));
    let (program, unasked) = (sim.join("C"), sim.visit("D"));
    drown(&mut sim, host, &[closer]);
    sim.wait(10 * SECOND);
    sim.restart(MINUTE);
    let [host, program, unasked] = [host, program, unasked].map(|tab| sim.rejoin(tab));
    sim.wait(4 * SECOND);
    sim.cloud.are_players_down.set(true);
    [program, unasked].iter().for_each(|&tab| sim.send(tab, input(1, None, Some("bubble"))));
    sim.wait_for_result(host);
    let unsent = sim.rows.clone();
    sim.cloud.are_players_down.set(false);
    assert!(results(&sim, "B").is_empty());
    // The second time, the room has lost that its letters were answered.
    for _ in 0..2 {
        sim.rows = unsent.clone();
        sim.restart(SECOND);
        sim.wait(2 * MINUTE);
    }
    let rows = ["A", "B", "D"].map(|name| {
        json!(results(&sim, name).iter().map(|it| [&it["verdict"], &it["xp"]]).collect::<Vec<_>>())
    });
    // The winner pressed no key, and so earns nothing.
    assert_eq!(rows, [json!([["win", 0]]), json!([["lose", 31]]), json!([])]);
    assert!(sim.rows.keys().all(|key| !key.starts_with("outbox/")));
}

#[test]
fn another_device_of_a_person_takes_their_seat_and_a_forger_or_one_that_is_cut_off_is_not_them() {
    let (mut sim, [host, phone]) = Sim::entered(enter, ["A", "phone"]);
    let first = Device::new("phone");
    let laptop = Device::joining("laptop", &sim.cloud, &first.code(&sim.cloud, "transfer")).unwrap();
    sim.drop(phone);
    let forger = come(&mut sim, &Device { name: "forger".into(), person: first.person.clone() });
    assert_eq!(sim[forger].me().person, Some(Device::new("forger").person));
    let moved = come(&mut sim, &laptop);
    assert_eq!((sim[moved].id, sim[moved].me().guest), (sim[phone].id, false));

    laptop.cut_off(&sim.cloud, "phone");
    sim.drop(moved);
    let (by_token, by_key) = (sim.rejoin(phone), come(&mut sim, &first));
    assert_eq!((sim[by_token].closed, &sim[by_key].me().person), (Some(4003), &None));
    assert!(sim[host].member("laptop").away);

    let mut elsewhere = Sim::new();
    elsewhere.cloud = sim.cloud;
    let tab = come(&mut elsewhere, &first);
    assert_eq!(elsewhere[tab].me().person, None);
}

#[test]
fn everybody_gets_a_seat_while_the_players_objects_are_down() {
    let mut sim = Sim::new();
    let laptop =
        Device::joining("laptop", &sim.cloud, &Device::new("B").code(&sim.cloud, "transfer")).unwrap();
    sim.cloud.are_players_down.set(true);
    let tabs = [enter(&mut sim, "A"), come(&mut sim, &laptop)];
    assert_eq!(
        tabs.map(|tab| sim[tab].me().person.clone()),
        ["A", "laptop"].map(|name| Some(Device::new(name).person))
    );
    assert!(["A", "laptop"].iter().all(|name| !sim.saved.as_ref().unwrap().contains(&browser_of(name))));
}

//! What entrants and an organiser can do to a cup.

use crate::hall::Hall;
use crate::sim::{MINUTE, SECOND, browser_of};
use bubble_protocol::{CupPhase, EntrantPresence, ErrorCode};
use bubble_room::{Claim, CupQuestion};
use serde_json::{Value, json};

fn started(count: usize, wish: Value) -> Hall {
    let mut hall = Hall::gathered(count, wish);
    assert_eq!(hall.say(0, json!({"type": "start"})), None);
    hall.wait(SECOND);
    hall
}

pub fn playing(count: usize, minutes: u8) -> Hall {
    let mut hall = started(count, json!({"minutes": minutes}));
    hall.wait_for(CupPhase::Playing, 1);
    hall.wait(20 * SECOND);
    hall
}

fn sizes(hall: &Hall) -> Vec<usize> {
    hall.round().tables.iter().map(|table| table.seats.len()).collect()
}

#[test]
fn only_the_organiser_starts_and_only_with_four_who_are_here() {
    let mut hall = Hall::gathered(4, json!({"minutes": 6}));
    let start = json!({"type": "start"});
    assert_eq!(hall.say(1, start.clone()), Some(ErrorCode::NotOrganiser));
    hall.go_offline(3, 2 * MINUTE);
    hall.wait(MINUTE + SECOND);
    assert_eq!(hall.say(0, start.clone()), Some(ErrorCode::TooFewEntrants));
    hall.wait(MINUTE);
    assert_eq!([0, 0].map(|phone| hall.say(phone, start.clone())), [None, Some(ErrorCode::OutOfTurn)]);
}

#[test]
fn a_name_is_cleaned_and_numbered_and_the_257th_is_refused() {
    let mut hall = Hall::gathered(257, json!({"minutes": 6}));
    let refused: Vec<_> = hall.phones.iter().flat_map(|phone| &phone.errors).collect();
    assert_eq!((hall.entrants.len(), refused), (256, vec![&ErrorCode::CupFull]));
    assert_eq!(hall.say(1, json!({"type": "enter", "name": " \t"})), Some(ErrorCode::BadName));
    hall.say(1, json!({"type": "enter", "name": " Ｐ０\r\n"}));
    assert_eq!(
        hall.entrants.iter().find(|it| Some(it.id) == hall.phones[1].you.entrant).unwrap().name,
        "P02"
    );
}

#[test]
fn a_latecomer_takes_a_free_seat_in_a_break_and_otherwise_plays_from_the_next_round() {
    let mut hall = started(9, json!({"minutes": 8}));
    let early = hall.arrive();
    hall.wait_for(CupPhase::Playing, 1);
    assert_eq!(sizes(&hall), [5, 5]);
    let late = hall.arrive();
    hall.wait_for(CupPhase::Break, 3);
    let played =
        [early, late].map(|phone| hall.row(phone).rounds.iter().map(Option::is_some).collect::<Vec<_>>());
    assert_eq!(played, [[true, true], [false, true]]);
    assert!(hall.phones.iter().all(|phone| phone.errors.is_empty()));
}

#[test]
fn whoever_drops_has_their_seat_back_and_whoever_never_comes_earns_nothing_and_is_not_drawn_again() {
    let mut hall = Hall::gathered(6, json!({"minutes": 8}));
    hall.go_offline(5, 10 * MINUTE);
    hall.say(0, json!({"type": "start"}));
    hall.wait_for(CupPhase::Playing, 1);
    hall.go_offline(1, 90 * SECOND);
    hall.wait_for(CupPhase::Break, 2);
    assert_eq!(hall.phones[1].results[&1].1.roster.len(), 6);
    assert_eq!((hall.row(1).rounds[0].is_some(), hall.row(5).rounds[0]), (true, None));
    assert_eq!((hall.row(5).presence, sizes(&hall)), (EntrantPresence::Away, vec![5]));
}

#[test]
fn whoever_leaves_keeps_their_points_and_holds_nobody_up() {
    let mut hall = playing(5, 8);
    hall.say_at_the_table(1, json!({"type": "leave"}));
    hall.say(1, json!({"type": "leave"}));
    hall.wait_for(CupPhase::Break, 2);
    assert!(hall.phones[0].results[&1].0 <= hall.phones[0].countdowns[&1] + 123 * SECOND);
    assert_eq!(
        (hall.row(1).presence, hall.row(1).points > 0, sizes(&hall)),
        (EntrantPresence::Left, true, vec![4])
    );
    hall.say(2, json!({"type": "leave"}));
    assert_eq!((sizes(&hall), hall.phones[0].room.as_ref().unwrap().members.len()), (vec![3], 3));
    hall.say(1, json!({"type": "enter", "name": "P1"}));
    assert_eq!(sizes(&hall), [4]);
}

#[test]
fn a_heat_has_no_host_and_its_players_cannot_change_it() {
    let mut hall = started(4, json!({"minutes": 6, "programme": "teams"}));
    let room = hall.phones[0].room.clone().unwrap();
    assert_eq!((room.host, room.owner, room.cannot_start, room.settings.private), (None, None, None, true));
    for message in [
        json!({"type": "start"}),
        json!({"type": "configure", "bots": 3}),
        json!({"type": "watch", "watch": true}),
        json!({"type": "team", "team": 1}),
        json!({"type": "hold", "hold": true}),
        json!({"type": "remove", "member": 2}),
    ] {
        assert!(hall.say_at_the_table(0, message.clone()).is_some(), "{message}");
    }
    assert_eq!(hall.phones[0].room.as_ref().unwrap().members, room.members);
}

#[test]
fn a_pause_holds_the_heats_and_costs_later_rounds_and_no_play() {
    let mut hall = playing(9, 15);
    assert_eq!(hall.cup().rounds, 6);
    hall.say(0, json!({"type": "pause", "paused": true}));
    let left = hall.cup().next_in;
    hall.wait(5 * MINUTE);
    hall.kill_all(SECOND);
    hall.wait(5 * SECOND);
    assert!(
        hall.phones.iter().all(|it| it.is_held && it.room.as_ref().unwrap().cup.as_ref().unwrap().is_paused)
    );
    assert_eq!(hall.cup().next_in, left);
    hall.say(0, json!({"type": "pause", "paused": false}));
    assert_eq!(hall.cup().rounds, 3);
    hall.wait_for(CupPhase::Break, 2);
    let played =
        hall.finished.values().map(|result| result.scores.iter().map(|it| it.survived).max().unwrap());
    assert_eq!(played.collect::<Vec<_>>(), [3600, 3600]);
}

#[test]
fn it_goes_on_when_the_organiser_vanishes_even_in_a_pause() {
    let mut hall = started(5, json!({"minutes": 6}));
    hall.say(0, json!({"type": "pause", "paused": true}));
    hall.go_offline(0, 20 * MINUTE);
    hall.wait(9 * MINUTE);
    assert!(hall.phones[1].countdowns.is_empty());
    hall.wait(11 * MINUTE + 2 * SECOND);
    assert_eq!(
        (hall.cup().phase, hall.phones[1].results.len(), hall.row(0).finalist),
        (CupPhase::Over, 2, false)
    );
}

#[test]
fn whoever_is_removed_is_out_of_their_heat_and_the_table_until_readmitted() {
    let mut hall = playing(6, 8);
    hall.wait_for(CupPhase::Playing, 2);
    let row = hall.row(1).clone();
    hall.say(0, json!({"type": "remove", "entrant": row.id}));
    assert_eq!((hall.phones[1].you.is_removed, hall.entrants.len(), sizes(&hall)), (true, 5, vec![5]));
    assert_eq!(hall.phones[0].room.as_ref().unwrap().members.len(), 5);
    assert_eq!([0, 2].map(|phone| hall.phones[phone].you.removed.len()), [1, 0]);
    assert_eq!(hall.say(1, json!({"type": "enter", "name": "天使"})), Some(ErrorCode::Removed));
    hall.say(0, json!({"type": "readmit", "entrant": row.id}));
    hall.wait_for(CupPhase::Break, 3);
    assert_eq!((hall.row(1).rounds[0], sizes(&hall)), (row.rounds[0], vec![6]));
}

#[test]
fn chat_goes_off_in_the_running_heats_and_the_later_ones() {
    let (mut hall, chat) = (playing(4, 6), json!({"type": "chat", "text": "嗨"}));
    assert_eq!(hall.say_at_the_table(1, chat.clone()), None);
    hall.say(0, json!({"type": "quiet", "quiet": true}));
    assert_eq!(hall.say_at_the_table(1, chat.clone()), Some(ErrorCode::ChatOff));
    hall.wait_for(CupPhase::Playing, 2);
    assert_eq!(hall.say_at_the_table(1, chat), Some(ErrorCode::ChatOff));
}

#[test]
fn ending_early_counts_the_heats_as_they_stand_and_no_round_that_has_not_begun() {
    for (wait_for_the_break, paused) in [(false, false), (false, true), (true, false), (true, true)] {
        let mut hall = playing(9, 20);
        if wait_for_the_break {
            hall.wait_for(CupPhase::Break, 2);
        }
        hall.say(0, json!({"type": "pause", "paused": paused}));
        hall.say(0, json!({"type": "end"}));
        assert_eq!((hall.cup().phase, hall.cup().rounds), (CupPhase::Over, 1));
        assert!(hall.entrants.iter().all(|row| row.rounds.len() == 1 && row.points > 0));
        assert_eq!(hall.entrants.iter().filter(|row| row.place == 1).count(), 1);
        assert_eq!(hall.say(1, json!({"type": "enter", "name": "P1"})), Some(ErrorCode::CupOver));
        hall.wait(2 * MINUTE);
        assert_eq!(hall.finished.len(), 2);
    }
}

#[test]
fn points_add_up_by_side_and_teams_go_by_side() {
    let mut hall = Hall::gathered(0, json!({"minutes": 6, "programme": "teams", "sides": ["一班", "二班"]}));
    for side in [Some(0), Some(0), Some(0), Some(0), Some(0), None, None, None] {
        let phone = hall.arrive();
        hall.phones[phone].side = side;
        hall.wait(2 * SECOND);
    }
    hall.say(0, json!({"type": "start"}));
    let side_of = |id| hall.entrants.iter().find(|row| row.id == id).unwrap().side;
    assert!(
        hall.round()
            .tables
            .iter()
            .flat_map(|it| &it.seats)
            .filter(|it| side_of(it.0) == Some(1))
            .all(|it| it.1 == 1)
    );
    hall.say(1, json!({"type": "enter", "name": "P1", "side": 1}));
    hall.wait_for_the_end();
    let sum =
        |phones: std::ops::Range<usize>| (phones.len(), phones.map(|phone| hall.row(phone).points).sum());
    assert_eq!(
        hall.cup().sides.iter().map(|it| (it.entrants, it.points)).collect::<Vec<_>>(),
        [sum(0..5), sum(5..8)]
    );
}

#[test]
fn a_room_that_is_down_at_the_bell_holds_nobody_up_and_counts_when_it_is_back() {
    let mut hall = playing(16, 8);
    let room = hall.phones[1].you.room.clone();
    hall.kill(&room, 3 * MINUTE);
    hall.wait_for(CupPhase::Playing, 2);
    let other = hall.phones.iter().find(|phone| phone.results.contains_key(&1)).unwrap();
    assert!(other.countdowns[&2] - other.results[&1].0 <= 30 * SECOND);
    assert_eq!(hall.row(1).rounds, [None]);
    hall.wait(MINUTE + 30 * SECOND);
    assert!(hall.row(1).rounds[0].is_some());
}

#[test]
fn a_table_whose_code_is_taken_gets_another() {
    let codes =
        |hall: &Hall| hall.round().tables.iter().map(|it| it.room.clone().unwrap()).collect::<Vec<_>>();
    let taken = codes(&started(4, json!({"minutes": 6})));
    let mut hall = Hall::gathered(4, json!({"minutes": 6}));
    hall.occupy(taken[0].clone());
    hall.say(0, json!({"type": "start"}));
    hall.wait(2 * SECOND);
    assert!(hall.heats.contains_key(&taken[0]) && codes(&hall) != taken);
    assert!(hall.phones.iter().all(|phone| phone.room.is_some()));
}

#[test]
fn a_final_counts_that_was_played_while_the_cup_was_down() {
    let mut hall = started(4, json!({"minutes": 6}));
    hall.wait_for(CupPhase::Break, 2);
    hall.wait(2 * SECOND);
    let room = hall.phones[0].you.room.clone();
    hall.kill(&None, 4 * MINUTE);
    hall.wait(3 * MINUTE + 30 * SECOND);
    let letter = hall.hosts[&room].rows.iter().find(|(key, _)| key.contains('#')).unwrap().1.clone();
    // Its letter is the first thing that the cup hears.
    hall.kill(&None, 0);
    hall.ask(CupQuestion::Played(letter));
    hall.wait_for_the_end();
    assert!(hall.entrants.iter().all(|row| row.rounds.len() == 2 && row.rounds[1].is_some()));
}

#[test]
fn a_device_that_is_cut_off_is_the_organiser_no_longer() {
    let mut hall = Hall::gathered(4, json!({"minutes": 6}));
    hall.cut_off.push(Claim::of(&browser_of("P0").try_into().unwrap(), None));
    hall.go_offline(0, 0);
    hall.wait(2 * SECOND);
    assert_eq!((hall.phones[0].errors[0], hall.phones[0].you.is_organiser), (ErrorCode::CutOff, false));
    assert_eq!(hall.say(0, json!({"type": "delete"})), Some(ErrorCode::OutOfTurn));
}

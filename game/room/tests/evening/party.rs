//! Party rooms: eight seats, eight characters, the larger teams, and turns.

use crate::matches::input;
use crate::sim::{SECOND, Sim};
use bubble_protocol::{ErrorCode, MapChoice, MemberId, ServerMessage, Watching};
use bubble_room::{SocketId, Wake};
use bubble_rules::{Character, Map, Mode, REVISION, Rules};
use serde_json::{Value, json};
use std::collections::BTreeSet;

pub const SIX_SPAWNS: &str = include_str!("../../../../tests/samples/map-v1.txt");
pub const EIGHT_SPAWNS: &str = include_str!("../../../../tests/samples/map-v2.txt");

/// A party room of members 1 to `people`, whose sockets are 0 to `people - 1`.
pub fn party(people: u32) -> Sim {
    let mut sim = Sim::new();
    sim.join("P1");
    configure(&mut sim, json!({"rules": "party"}));
    (2..=people).for_each(|id| _ = sim.join(&format!("P{id}")));
    sim
}

#[track_caller]
pub fn configure(sim: &mut Sim, mut changes: Value) {
    changes["type"] = json!("configure");
    assert_eq!(sim.refusal(0, changes), None);
}

fn hello(sim: &mut Sim, mut more: Value) -> SocketId {
    more["name"] = json!("New");
    sim.greet(more)
}

#[track_caller]
fn start(sim: &mut Sim) -> Vec<bubble_protocol::Entrant> {
    assert_eq!(sim.refusal(0, json!({"type": "start"})), None);
    sim[0].state.as_ref().unwrap().roster.clone()
}

/// Everyone drowns in their own water. Gives the members who played.
pub fn play_a_match(sim: &mut Sim) -> BTreeSet<MemberId> {
    let players: BTreeSet<_> = start(sim).iter().filter_map(|entrant| entrant.member).collect();
    sim.wait(4 * SECOND);
    for &id in &players {
        sim.send(id - 1, input(1, None, Some("bubble")));
    }
    sim.wait_for_result(0);
    players
}

fn seated(sim: &Sim) -> Vec<MemberId> {
    sim[0].room().members.iter().filter(|member| member.seat.is_some()).map(|member| member.id).collect()
}

#[test]
fn a_room_is_classic_unless_asked_and_classic_has_none_of_the_new_things() {
    let (mut sim, [host]) = Sim::gathered(["Ann"]);
    assert_eq!((sim[host].room().settings.rules, sim[host].room().seats), (Rules::Classic, 6));
    for (message, code) in [
        (json!({"type": "choose", "character": "luobo"}), ErrorCode::NotInRules),
        (json!({"type": "configure", "mode": "four-pairs"}), ErrorCode::NotInRules),
        (json!({"type": "configure", "bots": 6}), ErrorCode::Malformed),
        (json!({"type": "configure", "rules": "party", "bots": 8}), ErrorCode::Malformed),
    ] {
        assert_eq!(sim.refusal(host, message), Some(code));
    }
    start(&mut sim);
    assert_eq!(sim[host].state.as_ref().unwrap().map, Map::standard().seating(6).sheet);
}

#[test]
fn eight_people_play_in_eight_colours_from_eight_spawns() {
    let mut sim = party(8);
    let roster = start(&mut sim);
    assert_eq!(roster.iter().map(|entrant| entrant.colour).collect::<Vec<_>>(), [0, 1, 2, 3, 4, 5, 6, 7]);
    let cells: BTreeSet<_> = sim[7].world().players.iter().map(|player| player.cell()).collect();
    assert!(cells.iter().eq(&BTreeSet::from_iter(Map::standard().spawns)));
}

#[test]
fn bots_fill_a_room_to_six_unless_the_host_asks_for_more() {
    for (people, bots, players) in
        [(1, 5, 6), (3, 5, 6), (7, 5, 7), (1, 2, 3), (3, 6, 7), (1, 7, 8), (5, 7, 8)]
    {
        let mut sim = party(people);
        configure(&mut sim, json!({"bots": bots}));
        let shown: Vec<_> = sim[0].room().bots.iter().map(|bot| (bot.seat, bot.team)).collect();
        let roster = start(&mut sim);
        assert_eq!(roster.len(), players, "{people} people and {bots} bots");
        assert!(roster.iter().filter(|it| it.bot.is_some()).map(|bot| (bot.seat, bot.team)).eq(shown));
    }
}

#[test]
fn bots_fill_both_of_the_larger_team_modes() {
    for (mode, teams) in
        [("four-on-four", [0, 0, 0, 0, 1, 1, 1, 1]), ("four-pairs", [0, 0, 1, 1, 2, 2, 3, 3])]
    {
        let mut sim = party(3);
        configure(&mut sim, json!({"mode": mode}));
        let mut found: Vec<_> = start(&mut sim).iter().map(|entrant| entrant.team).collect();
        found.sort();
        assert_eq!(found, teams);
    }
}

#[test]
fn a_map_or_a_mode_of_six_seats_six_and_those_who_lose_their_seats_are_next() {
    let six = [
        json!({"map": {"kind": "custom", "text": SIX_SPAWNS}}),
        json!({"mode": "pairs"}),
        json!({"rules": "classic"}),
    ];
    for changes in six {
        let mut sim = party(9);
        configure(&mut sim, changes);
        assert_eq!((sim[8].room().seats, &sim[8].room().queue[..]), (6, &[7, 8, 9][..]));
        assert_eq!(sim.room.summary().seats, 6);
        let eight = json!({"kind": "custom", "text": EIGHT_SPAWNS});
        configure(&mut sim, json!({"rules": "party", "mode": "free-for-all", "map": eight}));
        assert_eq!((sim[8].room().seats, &sim[8].room().queue[..]), (8, &[9][..]));
    }
}

#[test]
fn a_player_whose_seat_is_gone_moves_to_a_free_one() {
    let mut sim = party(8);
    sim.send(1, json!({"type": "leave"}));
    sim.send(2, json!({"type": "leave"}));
    configure(&mut sim, json!({"rules": "classic"}));
    assert_eq!(
        start(&mut sim).iter().map(|it| (it.member.unwrap(), it.colour)).collect::<Vec<_>>(),
        [(1, 0), (7, 1), (8, 2), (4, 3), (5, 4), (6, 5)]
    );
}

#[test]
fn turning_classic_resets_what_classic_lacks_and_a_character_comes_back_with_party() {
    let mut sim = party(1);
    sim.send(0, json!({"type": "choose", "character": "ahai"}));
    configure(&mut sim, json!({"mode": "four-on-four", "map": {"kind": "custom", "text": EIGHT_SPAWNS}}));
    configure(&mut sim, json!({"rules": "classic"}));
    let settings = &sim[0].room().settings;
    assert_eq!(
        (settings.mode, settings.bots, sim[0].me().character),
        (Mode::FreeForAll, 5, Character::Baobao)
    );
    assert!(matches!(&settings.map, MapChoice::Custom { text } if text.starts_with("version: 2")));
    configure(&mut sim, json!({"rules": "party"}));
    assert_eq!(sim[0].me().character, Character::Ahai);
}

#[test]
fn bots_play_the_characters_that_nobody_chose() {
    let mut sim = party(1);
    sim.send(0, json!({"type": "choose", "character": "tiedan"}));
    configure(&mut sim, json!({"bots": 7}));
    let roster = start(&mut sim);
    assert_eq!(roster[0].character, Character::Tiedan);
    assert_eq!(
        roster.iter().map(|entrant| entrant.character).collect::<BTreeSet<_>>(),
        Character::ALL.into()
    );
}

#[test]
fn a_random_pick_is_dealt_anew_for_each_match_from_the_characters_of_the_rules() {
    for (rules, fewest) in [(Rules::Party, 4), (Rules::Classic, 2)] {
        let mut sim = party(1);
        let guest = hello(&mut sim, json!({"character": "random"}));
        configure(&mut sim, json!({"rules": rules, "bots": 0}));
        let played: BTreeSet<_> = (0..10)
            .map(|_| {
                play_a_match(&mut sim);
                sim[guest].player(1).character
            })
            .collect();
        assert!(sim[guest].me().random && played.len() >= fewest, "{played:?}");
        assert!(played.iter().all(|character| rules.row().characters.contains(character)));
    }
}

#[test]
fn ten_friends_each_sit_out_one_match_in_five_and_everyone_sees_who_is_next() {
    let mut sim = party(10);
    for out in [[9, 10], [1, 2], [3, 4], [5, 6], [7, 8], [9, 10]] {
        assert!((0..10).all(|socket| sim[socket].room().queue == out), "{:?}", sim[0].room().queue);
        let stands_up = sim[0].room().stands_up.clone();
        let played = play_a_match(&mut sim);
        assert!(played.len() == 8 && out.iter().all(|id| !played.contains(id)));
        assert_eq!(sim[0].room().queue, stands_up);
        sim.forget(Wake::Blameless);
    }
}

#[test]
fn nobody_stands_up_while_a_seat_is_free_for_the_latecomer() {
    let mut sim = party(7);
    start(&mut sim);
    let late = [sim.join("Late"), sim.join("Later")];
    assert_eq!((&sim[0].room().queue[..], &sim[0].room().stands_up[..]), (&[8, 9][..], &[1][..]));
    sim.send(late[1], json!({"type": "leave"}));
    assert!(sim[0].room().stands_up.is_empty());
}

#[test]
fn classic_takes_no_turns() {
    let mut sim = party(7);
    configure(&mut sim, json!({"rules": "classic"}));
    assert_eq!(play_a_match(&mut sim), play_a_match(&mut sim));
}

#[test]
fn whoever_only_watches_gives_up_the_seat_gets_no_turn_and_later_joins_the_back_of_the_queue() {
    let mut sim = party(10);
    sim.send(2, json!({"type": "watch", "watch": true}));
    assert!(sim[0].member("P3").watch);
    assert_eq!((seated(&sim), &sim[0].room().queue[..]), (vec![1, 2, 4, 5, 6, 7, 8, 9], &[10][..]));
    assert!((0..2).all(|_| !play_a_match(&mut sim).contains(&3)));
    sim.send(2, json!({"type": "watch", "watch": false}));
    assert_eq!(sim[0].room().queue, [2, 3]);

    start(&mut sim);
    assert_eq!(sim.refusal(3, json!({"type": "watch", "watch": true})), Some(ErrorCode::OutOfTurn));
}

#[test]
fn those_who_come_to_watch_take_no_seat_and_the_room_holds_no_more_for_it() {
    let mut sim = party(1);
    let watcher = hello(&mut sim, json!({"watch": true}));
    assert!(matches!(sim[watcher].heard[0], ServerMessage::Welcome { watching: Some(Watching::Chosen), .. }));
    (0..11).for_each(|_| _ = hello(&mut sim, json!({"watch": true})));
    (0..7).for_each(|_| _ = sim.join("Player"));
    assert_eq!(seated(&sim).len(), 8);
    sim.send(0, json!({"type": "watch", "watch": true}));
    let last = sim.join("Last");
    assert_eq!(sim[last].errors, [ErrorCode::RoomFull]);
}

#[test]
fn a_page_with_other_rules_is_told_and_has_its_seat_when_it_returns_updated() {
    let mut sim = party(1);
    let is_outdated =
        |sim: &Sim, socket| matches!(sim[socket].heard[0], ServerMessage::Welcome { outdated: true, .. });
    let stale = hello(&mut sim, json!({"content": "0123456789abcdef"}));
    assert!(is_outdated(&sim, stale) && !is_outdated(&sim, 0));
    start(&mut sim);
    sim.drop(stale);
    sim.wait(5 * SECOND);
    let token = sim[stale].token.clone();
    let fresh = hello(&mut sim, json!({"content": REVISION, "token": token}));
    assert!(!is_outdated(&sim, fresh) && sim[fresh].id == sim[stale].id && sim[fresh].player(1).is_alive());
}

#[test]
fn others_see_what_is_worn_less_what_the_server_does_not_know() {
    let mut sim = party(1);
    let guest = hello(&mut sim, json!({"wears": ["hat-straw", "<img>", "skin-fish", "hat-party"]}));
    assert_eq!(json!(sim[0].member("New").wears), json!(["skin-fish", "hat-party"]));
    sim.send(guest, json!({"type": "wear", "wears": ["card-crown"]}));
    sim.forget(Wake::Blameless);
    assert_eq!(json!(start(&mut sim)[1].wears), json!(["card-crown"]));
    let people = &sim.reports.last().unwrap().listing.as_ref().unwrap().people;
    assert_eq!(json!(people), json!([["P1", null], ["New", "card-crown"]]));
    assert_eq!(sim.refusal(guest, json!({"type": "wear", "wears": 7})), Some(ErrorCode::Malformed));
}

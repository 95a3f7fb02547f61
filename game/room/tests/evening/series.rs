//! An evening of party: options, a series and its champion, matches that start by themselves, and seats that change hands.

use crate::lobby::Alone;
use crate::matches::input;
use crate::party::{configure, party};
use crate::sim::{MINUTE, SECOND, Sim};
use bubble_protocol::{Award, ErrorCode, Options, RoomCode, ServerMessage, Settings, Standings};
use bubble_room::{Room, SocketId};
use bubble_rules::{Life, Mode, Rules};
use serde_json::json;

fn series(people: u32, wins: u8) -> Sim {
    let mut sim = party(people);
    configure(&mut sim, json!({"bots": 0, "options": {"wins": wins}}));
    sim.send(0, json!({"type": "start"}));
    sim
}

/// In the match that has just begun, these drown in their own water.
fn lose(sim: &mut Sim, losers: &[SocketId], witness: SocketId) -> Option<Standings> {
    sim.wait(4 * SECOND);
    for &loser in losers {
        sim.send(loser, input(1, None, Some("bubble")));
    }
    sim.wait_for_result(witness);
    sim[witness].room().standings.clone()
}

fn wins(standings: &Standings) -> Vec<(&str, u32, bool)> {
    standings.contenders.iter().map(|it| (it.entrant.name.as_str(), it.wins, it.champion)).collect()
}

fn number(sim: &Sim, socket: SocketId) -> Option<u32> {
    sim[socket].state.as_ref().map(|state| state.number)
}

#[test]
fn options_edit_the_rules_of_party_alone_and_only_to_listed_values() {
    let mut sim = party(2);
    let options =
        json!({"minutes": 5, "dropPercent": 60, "extraPower": 2, "tide": false, "ghosts": false, "wins": 0});
    for bad in
        [json!({"minutes": 200}), json!({"wins": 4}), json!({"dropPercent": 0}), json!({"extraPower": 9})]
    {
        assert_eq!(sim.refusal(0, json!({"type": "configure", "options": bad})), Some(ErrorCode::Malformed));
    }
    let classic = json!({"type": "configure", "rules": "classic", "options": options});
    assert_eq!(sim.refusal(0, classic), Some(ErrorCode::NotInRules));
    configure(&mut sim, json!({"options": options}));
    assert_eq!(json!(sim[1].room().settings.options), options);
    sim.send(0, json!({"type": "start"}));
    let rules = sim[1].world().rules;
    assert_eq!(
        (rules.round, rules.drop_percent, rules.tide, rules.ghosts, sim[1].player(0).stats.power),
        (9000, 60, false, false, 3)
    );
}

#[test]
fn an_adjustment_leaves_the_other_options_as_they_are() {
    let mut sim = party(1);
    configure(&mut sim, json!({"adjust": {"minutes": 5}}));
    configure(&mut sim, json!({"adjust": {"tide": false}}));
    assert_eq!(sim[0].room().settings.options, Options { minutes: 5, tide: false, ..Options::default() });
    assert_eq!(
        sim.refusal(0, json!({"type": "configure", "adjust": {"wins": 4}})),
        Some(ErrorCode::Malformed)
    );
}

#[test]
fn whoever_asks_to_keep_a_series_is_refused_every_change_that_would_end_it() {
    let mut sim = series(2, 2);
    let standings = lose(&mut sim, &[1], 0);
    let stage = json!({"kind": "shipped", "id": Mode::Monsters.row().map_kind.standard()});
    for (field, value) in [
        ("adjust", json!({"wins": 3})),
        ("rules", json!("classic")),
        ("mode", json!("monsters")),
        ("map", stage),
    ] {
        let change = json!({"type": "configure", "keepSeries": true, field: value});
        assert_eq!(sim.refusal(0, change), Some(ErrorCode::EndsSeries), "{field}");
    }
    configure(&mut sim, json!({"keepSeries": true, "mode": "brawl", "adjust": {"minutes": 2}}));
    assert_eq!(sim[1].room().standings, standings);
    configure(&mut sim, json!({"adjust": {"wins": 3}}));
    assert_eq!(sim[1].room().standings, None);
}

#[test]
fn a_series_goes_on_by_itself_through_a_restart_and_a_latecomer_to_a_champion() {
    let mut sim = series(2, 2);
    assert_eq!(wins(&lose(&mut sim, &[1], 0).unwrap()), [("P1", 1, false), ("P2", 0, false)]);
    assert!(sim[1].room().starts_in.is_some_and(|ms| ms > 20_000));
    sim.restart(MINUTE);
    let [one, two] = [0, 1].map(|old| sim.rejoin(old));
    let late = sim.join("Late");
    assert_eq!(number(&sim, one), None);
    sim.wait(15 * SECOND);
    assert_eq!(number(&sim, late), Some(2));

    let standings = lose(&mut sim, &[two, late], one).unwrap();
    assert_eq!(wins(&standings), [("P1", 2, true), ("P2", 0, false), ("Late", 0, false)]);
    assert!(standings.over && standings.contenders[2].awards.contains(&Award::EarlyBath));
    sim.wait(MINUTE);
    assert!(!sim[one].is_playing());
    sim.send(one, json!({"type": "start"}));
    assert_eq!(sim[two].room().standings, None);
}

#[test]
fn any_player_holds_the_next_match_and_so_does_not_being_ready() {
    let mut sim = series(2, 3);
    lose(&mut sim, &[1], 0);
    for (kind, stopped) in [("hold", true), ("ready", false)] {
        let [stop, go] = [stopped, !stopped].map(|value| json!({"type": kind, kind: value}));
        sim.send(0, json!({"type": "active"}));
        sim.send(1, stop);
        sim.wait(MINUTE);
        assert_eq!((sim[0].is_playing(), sim[0].room().starts_in), (false, None));
        sim.send(1, go);
        assert_eq!(sim[0].room().starts_in, Some(15_000));
    }
    sim.wait(15 * SECOND);
    assert_eq!(number(&sim, 0), Some(2));
}

#[test]
fn after_twelve_matches_the_leaders_are_champions_and_a_team_wins_together() {
    let mut sim = party(4);
    configure(&mut sim, json!({"bots": 0, "mode": "four-on-four", "options": {"wins": 5}}));
    sim.send(0, json!({"type": "start"}));
    let mut standings = lose(&mut sim, &[1, 3], 0).unwrap();
    while !standings.over {
        sim.wait(25 * SECOND);
        standings = lose(&mut sim, &[0, 1, 2, 3], 0).unwrap();
    }
    assert_eq!(
        (standings.played, &wins(&standings)[..3]),
        (12, &[("P1", 1, true), ("P3", 1, true), ("P2", 0, false)][..])
    );
}

#[test]
fn those_who_take_turns_all_stand_in_a_series_whose_map_changes_and_whose_bots_stay() {
    let mut sim = series(9, 3);
    lose(&mut sim, &[0, 2, 3, 4, 5, 6, 7], 0);
    sim.wait(25 * SECOND);
    assert_eq!(
        lose(&mut sim, &[2, 3, 4, 5, 6, 7, 8], 0).map(|it| (it.contenders.len(), it.contenders[0].wins)),
        Some((9, 2))
    );

    let mut sim = party(1);
    configure(&mut sim, json!({"map": {"kind": "random"}, "options": {"wins": 5}}));
    let matches = [(); 4].map(|()| {
        sim.send(0, json!({"type": "start"}));
        let state = sim[0].state.clone().unwrap();
        sim.wait_for_result(0);
        (state.map.name, state.roster)
    });
    assert!(matches.windows(2).all(|pair| pair[0].0 != pair[1].0 && pair[0].1 == pair[1].1));
}

#[test]
fn only_a_room_that_quick_join_made_starts_by_itself_and_not_once_it_is_unattended() {
    for automatic in [false, true] {
        let mut sim = Sim::new();
        let settings = Settings { rules: Rules::Party, automatic, ..Settings::default() };
        sim.room = Room::open(RoomCode::from_random(7), settings, sim.config, sim.now).0;
        let tab = sim.join("Ann");
        assert_eq!(sim[tab].room().starts_in, automatic.then_some(15_000));
        sim.wait(15 * SECOND);
        assert_eq!(sim[tab].is_playing(), automatic);
        sim.wait(8 * MINUTE);
        assert_eq!((sim[tab].is_playing(), sim[tab].room().starts_in), (false, None));
    }
}

#[test]
fn an_easy_bot_stands_in_past_the_grace_until_the_player_returns() {
    let mut sim = party(1);
    let guest = sim.visit("Bo");
    configure(&mut sim, json!({"bots": 0}));
    sim.send(0, json!({"type": "start"}));
    sim.wait(4 * SECOND);
    let spawn = sim[0].player(1).at;
    sim.drop(guest);
    sim.wait(20 * SECOND);
    assert!(sim[0].player(1).life == Life::Free && sim[0].player(1).at != spawn);
    let back = sim.rejoin(guest);
    assert!(matches!(sim[back].heard[0], ServerMessage::Welcome { watching: None, .. }));
    // It walks on until any bubble that it has just laid has burst.
    sim.wait(3 * SECOND);
    let at = sim[0].player(1).at;
    sim.wait(SECOND);
    assert_eq!(sim[0].player(1).at, at);
}

#[test]
fn a_latecomer_takes_over_a_living_bot_once_and_any_player_may_skip_when_no_human_is_left() {
    let mut sim = party(1);
    sim.send(0, json!({"type": "start"}));
    sim.wait(4 * SECOND);
    let [late, watcher] = ["Late", "Watcher"].map(|name| sim.join(name));
    assert_eq!(
        [(); 2].map(|()| sim.refusal(late, json!({"type": "take-over"}))),
        [None, Some(ErrorCode::OutOfTurn)]
    );
    let entrant = sim[0].state.as_ref().unwrap().roster[1].clone();
    assert_eq!((entrant.name.as_str(), entrant.member, entrant.bot), ("Late", Some(sim[late].id), None));
    assert_eq!(sim.refusal(late, json!({"type": "skip"})), Some(ErrorCode::HumansAlive));

    while !sim[late].room().can_skip {
        [0, late].into_iter().for_each(|it| sim.send(it, input(1, None, Some("bubble"))));
        sim.wait(SECOND);
    }
    assert_eq!(sim.refusal(watcher, json!({"type": "skip"})), Some(ErrorCode::NotHost));
    assert_eq!(sim.refusal(late, json!({"type": "skip"})), None);
}

#[test]
fn quick_join_leads_into_a_party_match_with_a_living_bot_but_not_into_a_series_or_a_classic_match() {
    for (changes, is_open) in
        [(json!({}), true), (json!({"options": {"wins": 2}}), false), (json!({"rules": "classic"}), false)]
    {
        let mut sim = party(1);
        configure(&mut sim, changes);
        sim.send(0, json!({"type": "start"}));
        let (mut lobby, report) = (Alone::new(), sim.reports.pop().unwrap());
        lobby.report(sim.now, report.clone());
        assert_eq!(
            lobby.quick_join(sim.now, RoomCode::from_random(99), Rules::Party) == report.code,
            is_open
        );
    }
}

#[test]
fn bots_make_faces_now_and_then() {
    let mut sim = party(1);
    configure(&mut sim, json!({"mode": "brawl", "level": "easy"}));
    sim.send(0, json!({"type": "start"}));
    sim.wait(2 * MINUTE);
    let is_a_bots =
        |it: &&ServerMessage| matches!(it, ServerMessage::BotEmote { seat, .. } if seat.index() > 0);
    let faces = sim[0].heard.iter().filter(is_a_bots).count();
    assert!((5..=26).contains(&faces), "{faces}");
}

#[test]
fn an_emote_reaches_everyone_within_its_rate_and_costs_no_write() {
    let mut sim = party(2);
    let writes = sim.writes;
    let refusals = [(); 5].map(|()| sim.refusal(1, json!({"type": "emote", "emote": "laugh"})));
    assert_eq!(refusals, [None, None, None, None, Some(ErrorCode::TooFast)]);
    let heard =
        sim[0].heard.iter().filter(|message| matches!(message, ServerMessage::Emote { member: 2, .. }));
    assert_eq!((heard.count(), sim.writes), (4, writes));
}

//! Points for places, playlists, and what there is for those who wait.

use crate::matches::input;
use crate::party::{configure, party, play_a_match};
use crate::sim::{SECOND, Sim};
use bubble_protocol::{ErrorCode, Playlist, ServerMessage};
use bubble_rules::{Mode, Seat};
use serde_json::json;
use std::collections::BTreeSet;

/// These go out one after another.
fn go_out_in_turn(sim: &mut Sim, losers: &[u32]) {
    sim.send(0, json!({"type": "start"}));
    for &loser in losers {
        sim.wait(4 * SECOND);
        sim.send(loser, input(1, None, Some("bubble")));
    }
}

#[test]
fn outlasting_counts_so_the_runner_up_is_second_and_the_bench_gets_the_average() {
    let mut sim = party(9);
    configure(&mut sim, json!({"options": {"wins": 1}}));
    go_out_in_turn(&mut sim, &[1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(sim.wait_for_result(0).points, [15, 1, 3, 5, 7, 9, 11, 13]);
    let contenders = &sim[0].room().standings.as_ref().unwrap().contenders;
    let table: Vec<_> = contenders.iter().take(6).map(|it| (it.entrant.name.as_str(), it.points)).collect();
    assert_eq!(table, [("P1", 15), ("P8", 13), ("P7", 11), ("P6", 9), ("P9", 8), ("P5", 7)]);
}

#[test]
fn in_every_mode_a_winner_has_more_for_each_person_beaten_than_for_each_bot() {
    for mode in Mode::ALL {
        let mut sim = party(2);
        configure(&mut sim, json!({"mode": mode, "level": "easy"}));
        sim.send(0, json!({"type": "start"}));
        let result = sim.wait_for_result(0);
        let won = |team| result.outcome == bubble_rules::Outcome::Won { team };
        for ((entrant, score), &points) in result.roster.iter().zip(&result.scores).zip(&result.points) {
            let beaten = result.roster.iter().filter(|other| other.team != entrant.team);
            let all = if mode.is_cooperative() {
                5
            } else {
                beaten.map(|other| if other.bot.is_some() { 1 } else { 2 }).sum()
            };
            let for_the_place = points - 1 - score.traps.min(3);
            assert!(
                if won(entrant.team) { for_the_place == all } else { for_the_place < all },
                "{mode:?} {result:?}"
            );
        }
    }
}

#[test]
fn with_twelve_each_shipped_playlist_goes_on_by_itself_and_nobody_waits_two_matches() {
    for playlist in Playlist::shipped() {
        let mut sim = party(12);
        configure(&mut sim, json!({"playlist": playlist}));
        sim.send(0, json!({"type": "start"}));
        let mut waited = BTreeSet::new();
        for round in &playlist.rounds {
            let state = sim[0].state.clone().unwrap();
            let waiting: BTreeSet<_> =
                (1..=12).filter(|&id| state.roster.iter().all(|it| it.member != Some(id))).collect();
            assert!(
                state.mode == round.mode && waiting.len() == 4 && waiting.is_disjoint(&waited),
                "{}",
                playlist.name
            );
            waited = waiting;
            // Standing still, a brawl or a raid lasts into sudden death.
            while sim.tab(0).result.take().is_none() {
                sim.wait(SECOND);
                sim.send(0, json!({"type": "active"}));
            }
            sim.wait(25 * SECOND);
        }
        let room = sim[0].room();
        assert!(
            room.standings.as_ref().unwrap().over
                && !sim[0].is_playing()
                && room.settings.mode == playlist.rounds[0].mode
        );
    }
}

#[test]
fn a_playlist_crowns_the_most_points_and_ends_with_any_other_choice() {
    let mut sim = party(3);
    let round = json!({"mode": "free-for-all", "map": {"kind": "random"}});
    configure(&mut sim, json!({"bots": 0, "playlist": {"name": "两局", "rounds": [round, round]}}));
    go_out_in_turn(&mut sim, &[0, 1]);
    sim.wait_for_result(0);
    for change in [
        json!({"mode": "brawl"}),
        json!({"adjust": {"wins": 2}}),
        json!({"playlist": {"name": "", "rounds": []}}),
    ] {
        let mut message = change;
        (message["type"], message["keepSeries"]) = (json!("configure"), json!(true));
        assert_eq!(sim.refusal(0, message), Some(ErrorCode::EndsSeries));
    }
    configure(&mut sim, json!({"adjust": {"minutes": 2}, "keepSeries": true}));
    go_out_in_turn(&mut sim, &[0, 2]);
    sim.wait_for_result(0);
    let contenders = &sim[0].room().standings.as_ref().unwrap().contenders;
    assert_eq!(
        contenders.iter().map(|it| (it.points, it.champion)).collect::<Vec<_>>(),
        [(8, true), (8, true), (2, false)]
    );
    configure(&mut sim, json!({"mode": "brawl"}));
    assert!(sim[0].room().settings.playlist.is_none() && sim[0].room().standings.is_none());
    let any_stage = json!([{"mode": "monsters", "map": {"kind": "random"}}]);
    for (rounds, code) in [(json!(vec![&round; 13]), ErrorCode::Malformed), (any_stage, ErrorCode::BadMap)] {
        assert_eq!(
            sim.refusal(0, json!({"type": "configure", "playlist": {"name": "A", "rounds": rounds}})),
            Some(code)
        );
    }
}

#[test]
fn those_who_wait_cheer_and_guess_the_winner_for_a_point_of_honour() {
    let mut sim = party(11);
    let guess = |seat| json!({"type": "guess", "seat": seat});
    assert_eq!(sim.refusal(8, guess(0)), Some(ErrorCode::OutOfTurn));
    sim.send(0, json!({"type": "start"}));
    let early = [(8, 1), (8, 0), (9, 1), (0, 0)].map(|(tab, seat)| sim.refusal(tab, guess(seat)));
    assert_eq!(early, [None, None, None, Some(ErrorCode::OutOfTurn)]);
    sim.send(10, json!({"type": "emote", "emote": "love", "seat": 0}));
    assert!(
        matches!(sim[0].heard.last(), Some(&ServerMessage::Emote { seat, .. }) if seat == Some(Seat::ALL[0]))
    );
    sim.wait(24 * SECOND);
    assert_eq!(sim.refusal(10, guess(0)), Some(ErrorCode::OutOfTurn));
    (1..8).for_each(|loser| sim.send(loser, input(1, None, Some("bubble"))));
    sim.wait_for_result(0);
    assert_eq!([8, 9, 10].map(|tab| sim[tab].me().honour), [1, 0, 0]);
    play_a_match(&mut sim);
    assert_eq!(sim[8].me().honour, 1);
}

#[test]
fn an_owner_can_turn_chat_off_and_allow_only_rolled_names_at_any_time() {
    let (mut sim, [owner, other]) = Sim::playing(["Jolly Otter", "坏名字"]);
    let switches = json!({"type": "configure", "quiet": true, "rolledNames": true});
    assert_eq!(
        [other, owner].map(|tab| sim.refusal(tab, switches.clone())),
        [Some(ErrorCode::NotHost), None]
    );
    let late = sim.join("Jolly Otter");
    sim.send(owner, switches);
    assert_eq!(sim[late].names(), ["Jolly Otter", "飞天海豚", "Jolly Otter2"]);
    assert_eq!(sim.refusal(late, json!({"type": "chat", "text": "hi"})), Some(ErrorCode::ChatOff));
}

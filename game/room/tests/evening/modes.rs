//! Brawls, raids and voyages in a room.

use crate::party::{configure, party};
use crate::sim::{SECOND, Sim};
use bubble_protocol::{ErrorCode, MapChoice};
use bubble_room::Wake;
use bubble_rules::{Life, MapKind, Mode, Outcome};
use serde_json::{Value, json};

fn playing(people: u32, settings: Value) -> Sim {
    let mut sim = party(people);
    configure(&mut sim, settings);
    assert_eq!(sim.refusal(0, json!({"type": "start"})), None);
    sim
}

fn shipped(id: &str) -> MapChoice {
    MapChoice::Shipped { id: id.into() }
}

/// Changes the saved world, and wakes the room from that.
fn tamper(sim: &mut Sim, change: impl FnOnce(&mut Value)) {
    sim.wait(4 * SECOND);
    let mut saved: Value = serde_json::from_str(sim.saved.as_ref().unwrap()).unwrap();
    change(&mut saved["live"]["game"]["world"]);
    (sim.saved, sim.verifies) = (Some(saved.to_string()), false);
    sim.forget(Wake::Blameless);
}

#[test]
fn a_mode_brings_a_map_of_its_kind_and_a_map_its_mode() {
    let mut sim = party(1);
    let mut after = |changes| {
        configure(&mut sim, changes);
        (sim[0].room().settings.mode, sim[0].room().settings.map.clone())
    };
    assert_eq!(after(json!({"mode": "raid"})), (Mode::Raid, shipped("harbour")));
    assert_eq!(after(json!({"map": {"kind": "random"}})), (Mode::Raid, MapChoice::Random));
    assert_eq!(after(json!({"mode": "monsters"})), (Mode::Monsters, shipped("1-1-jellies")));
    assert_eq!(after(json!({"mode": "brawl"})), (Mode::Brawl, shipped("pirate14")));
    assert_eq!(after(json!({"map": {"kind": "custom", "text": MapKind::Raid.row()[1].1}})).0, Mode::Raid);
    assert_eq!(after(json!({"rules": "classic"})), (Mode::FreeForAll, shipped("pirate14")));
    for (changes, code) in [
        (json!({"mode": "brawl"}), ErrorCode::NotInRules),
        (json!({"map": shipped("harbour")}), ErrorCode::BadMap),
        (json!({"rules": "party", "mode": "raid", "map": shipped("lake")}), ErrorCode::BadMap),
        (
            json!({"rules": "party", "map": {"kind": "custom", "text": MapKind::Stage.row()[0].1}}),
            ErrorCode::BadMap,
        ),
    ] {
        let mut message = changes;
        message["type"] = json!("configure");
        assert_eq!(sim.refusal(0, message), Some(code));
    }
}

#[test]
fn each_mode_goes_on_after_a_restart_to_a_result_whose_points_are_those_of_the_board() {
    for mode in ["brawl", "team-brawl", "raid", "monsters"] {
        let mut sim = playing(1, json!({"mode": mode}));
        sim.wait(20 * SECOND);
        sim.restart(5 * SECOND);
        let back = sim.rejoin(0);
        assert!(sim[back].world().tick > 500, "{mode}");
        sim.wait(10 * SECOND);
        let result = sim.wait_for_result(back);
        assert!(result.scores.iter().any(|score| score.points > 0), "{mode}");
        if mode == "brawl" {
            let tallies =
                result.roster.iter().map(|entrant| sim[back].world().tally(entrant.team).map(u32::from));
            assert!(tallies.eq(result.scores.iter().map(|score| Some(score.points))));
        }
    }
}

#[test]
fn nobody_can_skip_while_a_person_is_on_the_way_back() {
    let mut sim = playing(1, json!({"mode": "brawl"}));
    tamper(&mut sim, |world| world["players"][0]["life"] = json!({"returning": {"at": 1000}}));
    assert_eq!(sim.refusal(0, json!({"type": "skip"})), Some(ErrorCode::HumansAlive));
}

#[test]
fn a_latecomer_joins_a_brawl_with_no_bots_in_the_smaller_team_but_not_a_raid() {
    for (mode, team) in [("brawl", Some(3)), ("team-brawl", Some(1)), ("raid", None)] {
        let mut sim = playing(3, json!({"mode": mode, "bots": 0}));
        sim.wait(10 * SECOND);
        let late = sim.join("Late");
        assert_eq!(sim[late].room().can_take_over, team.is_some());
        sim.send(late, json!({"type": "take-over"}));
        sim.wait(4 * SECOND);
        let joined = sim[0].world().players.get(3);
        assert_eq!(joined.map(|player| (player.team, player.life)), team.map(|team| (team, Life::Free)));
        assert_eq!(sim.refusal(late, json!({"type": "take-over"})), Some(ErrorCode::OutOfTurn));
    }
}

#[test]
fn a_cleared_stage_leads_on_by_itself_with_the_items_and_the_fallen_and_a_lost_one_is_tried_again() {
    let mut sim = playing(2, json!({"mode": "monsters", "bots": 0}));
    let power = sim[0].player(1).stats.power;
    tamper(&mut sim, |world| {
        world["monsters"] = json!([]);
        world["players"][1]["life"] = json!("dead");
        world["players"][1]["taken"] = json!(["power", "power", "imp"]);
    });
    assert_eq!(sim.wait_for_result(0).outcome, Outcome::Won { team: 0 });
    assert_eq!(sim[0].room().settings.map, shipped("duck-crossing"));
    sim.forget(Wake::Blameless);
    while !sim[0].is_playing() {
        assert!(sim[0].room().starts_in.is_some());
        sim.wait(SECOND);
    }
    assert_eq!((sim[0].player(1).life, sim[0].player(1).stats.power), (Life::Free, power + 2));

    tamper(&mut sim, |world| (0..2).for_each(|seat| world["players"][seat]["life"] = json!("dead")));
    assert_eq!(sim.wait_for_result(0).outcome, Outcome::Lost);
    assert_eq!((&sim[0].room().settings.map, sim[0].room().starts_in), (&shipped("duck-crossing"), None));
    assert_eq!(sim.refusal(0, json!({"type": "start"})), None);
    assert_eq!(sim[0].player(1).stats.power, power + 2);
}

#[test]
fn one_person_may_sail_alone_and_after_a_boss_the_next_voyage_starts_afresh() {
    let mut sim = playing(1, json!({"map": shipped("1-4-kraken"), "bots": 0}));
    tamper(&mut sim, |world| {
        (world["monsters"], world["players"][0]["taken"]) = (json!([]), json!(["kick"]))
    });
    sim.wait_for_result(0);
    assert_eq!((&sim[0].room().settings.map, sim[0].room().starts_in), (&shipped("2-1-hermits"), None));
    sim.send(0, json!({"type": "start"}));
    assert!(!sim[0].player(0).kicks());
}

#[test]
fn a_restored_room_keeps_the_arenas_to_come_and_tells_its_players_of_each_change() {
    let mut sim = playing(1, json!({"map": shipped("walrus"), "bots": 0}));
    tamper(&mut sim, |world| {
        world["monsters"][0]["health"] = json!(15);
        world["players"][0]["effects"] = json!({"shielded": 9999});
    });
    let ice = |sim: &Sim| sim[0].world().board.ground.text().matches('=').count();
    assert_eq!((sim[0].world().arenas.len(), ice(&sim)), (3, 0));
    sim.wait(15 * SECOND);
    assert_eq!(sim[0].world().arenas.len(), 2);
    assert!(ice(&sim) > 30);
}

//! Brawls and raids in a room.

use crate::party::{configure, party};
use crate::sim::{SECOND, Sim};
use bubble_protocol::{ErrorCode, MapChoice};
use bubble_room::Wake;
use bubble_rules::{Life, MapKind, Mode};
use serde_json::{Value, json};

pub fn playing(people: u32, settings: Value) -> Sim {
    let mut sim = party(people);
    configure(&mut sim, settings);
    assert_eq!(sim.refusal(0, json!({"type": "start"})), None);
    sim
}

pub fn shipped(id: &str) -> MapChoice {
    MapChoice::Shipped { id: id.into() }
}

/// Changes the saved world, and wakes the room from that.
pub fn tamper(sim: &mut Sim, change: impl FnOnce(&mut Value)) {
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
        (json!({"map": {"kind": "custom", "text": MapKind::Stage.row()[0].1}}), ErrorCode::BadMap),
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

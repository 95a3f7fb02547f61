//! Stages in a room: voyages, goals, rivals and stars.

use crate::modes::{playing, shipped, tamper};
use crate::sim::{SECOND, Sim};
use bubble_protocol::{ErrorCode, StageResult};
use bubble_room::{LoggedMatch, Mismatch, Wake};
use bubble_rules::{GoalKind, Island, Item, Level, Life, Map, Outcome, RIVAL_SEAT, RIVALS, Reason};
use serde_json::{Value, json};

/// The first stage with this goal that another follows on its island.
fn stage_for(kind: GoalKind) -> &'static str {
    let mut ids = Island::all().into_iter().flat_map(|island| island.stages.into_iter().rev().skip(1).rev());
    ids.find(|id| Map::shipped(id).unwrap().stage.unwrap().goal.kind == kind).unwrap()
}

fn on(id: &str, people: u32, bots: u8) -> Sim {
    playing(people, json!({"map": shipped(id), "bots": bots}))
}

fn pop_them_all(world: &mut Value) {
    (world["monsters"], world["goal"]["waves"]) = (json!([]), json!([]));
}

fn marked_items(sim: &Sim, seat: usize) -> Vec<Item> {
    let marked = [Item::Imp, Item::MaxSpeed];
    sim[0].player(seat).taken.iter().copied().filter(|item| marked.contains(item)).collect()
}

#[test]
fn a_cleared_stage_leads_on_by_itself_with_the_items_and_the_fallen_and_a_lost_one_is_tried_again() {
    let first = stage_for(GoalKind::Pop);
    let (mut sim, next) = (on(first, 2, 0), shipped(Island::stage_after(first).unwrap().0));
    tamper(&mut sim, |world| {
        pop_them_all(world);
        (world["players"][1]["life"], world["players"][1]["taken"]) =
            (json!("dead"), json!(["max-speed", "imp"]));
    });
    assert_eq!(sim.wait_for_result(0).outcome, Outcome::Won { team: 0 });
    assert_eq!(sim[0].room().settings.map, next);
    sim.forget(Wake::Blameless);
    while !sim[0].is_playing() {
        assert!(sim[0].room().starts_in.is_some());
        sim.wait(SECOND);
    }
    assert_eq!((sim[0].player(1).life, marked_items(&sim, 1)), (Life::Free, vec![Item::MaxSpeed]));

    tamper(&mut sim, |world| (0..2).for_each(|seat| world["players"][seat]["life"] = json!("dead")));
    assert_eq!(sim.wait_for_result(0).outcome, Outcome::Lost);
    assert_eq!((&sim[0].room().settings.map, sim[0].room().starts_in), (&next, None));
    assert_eq!(sim.refusal(0, json!({"type": "start"})), None);
    assert_eq!(marked_items(&sim, 1), [Item::MaxSpeed]);
}

#[test]
fn a_stages_kit_is_not_carried_to_the_next() {
    let kit_of = |id| Map::shipped(id).unwrap().stage.unwrap().kit;
    let first = stage_for(GoalKind::Duel);
    assert_ne!(kit_of(first), []);
    let mut sim = on(first, 1, 0);
    tamper(&mut sim, |world| world["progress"]["hearts"][1] = json!(0));
    sim.wait_for_result(0);
    while !sim[0].is_playing() {
        sim.wait(SECOND);
    }
    assert_eq!(sim[0].player(0).taken, kit_of(Island::stage_after(first).unwrap().0));
}

#[test]
fn one_person_may_sail_alone_and_after_a_boss_the_next_island_starts_afresh() {
    let islands = Island::all();
    let mut sim = on(islands[0].stages.last().unwrap(), 1, 0);
    tamper(&mut sim, |world| {
        pop_them_all(world);
        world["players"][0]["taken"] = json!(["max-speed"]);
    });
    sim.wait_for_result(0);
    assert_eq!(
        (&sim[0].room().settings.map, sim[0].room().starts_in),
        (&shipped(islands[1].stages[0]), None)
    );
    sim.send(0, json!({"type": "start"}));
    assert_eq!(marked_items(&sim, 0), []);
}

/// The simulation checks each update's digest, and plays the log again.
#[test]
fn each_goal_goes_on_after_a_restart_to_a_result_that_its_log_proves() {
    for id in GoalKind::ALL.map(stage_for) {
        let mut sim = on(id, 1, 2);
        sim.wait(12 * SECOND);
        let goal = sim[0].world().goal.clone();
        sim.restart(5 * SECOND);
        let back = sim.rejoin(0);
        let state = sim[back].state.as_ref().unwrap();
        assert_eq!((state.stage.as_deref(), &state.world.goal), (Some(id), &goal));
        let result = sim.wait_for_result(back);
        let (ticks, is_cleared) = (sim[back].world().played(), result.outcome != Outcome::Lost);
        let stars = [is_cleared, false, false];
        assert_eq!(
            result.stage,
            Some(StageResult { id: Some(id.into()), text: None, level: Level::Normal, ticks, stars })
        );

        let file = &sim.delivered[0].1;
        assert_eq!(LoggedMatch::verify(file), Ok(result));
        assert_eq!(LoggedMatch::verify(&file.replacen("stars:", "Stars:", 1)), Err(Mismatch::Header), "{id}");
    }
}

#[test]
fn a_stars_count_outlives_a_restart_and_beside_a_bot_only_the_first_is_earned() {
    let id = stage_for(GoalKind::Pop);
    let stars_after = |bots, hurts: u32| {
        let mut sim = on(id, 1, bots);
        tamper(&mut sim, pop_them_all);
        let mut saved: Value = serde_json::from_str(sim.saved.as_ref().unwrap()).unwrap();
        let game = &mut saved["live"]["game"];
        (game["staging"]["stars"][1], game["staging"]["stars"][2]) =
            (json!({"kind": "time", "amount": 60}), json!({"kind": "unhurt", "amount": 0}));
        game["deeds"]["hurts"] = json!(hurts);
        sim.saved = Some(saved.to_string());
        sim.forget(Wake::Blameless);
        sim.wait_for_result(0).stage.unwrap().stars
    };
    assert_eq!([stars_after(0, 0), stars_after(0, 1)], [[true; 3], [true, true, false]]);
    assert_eq!(stars_after(1, 0), [true, false, false]);
}

#[test]
fn a_rival_plays_beside_four_and_nobody_takes_it_over_and_it_wins_what_they_lose() {
    let mut sim = on(stage_for(GoalKind::Duel), 4, 0);
    let rival = sim[0].state.as_ref().unwrap().roster[4].clone();
    assert!(rival.name.starts_with("rival:") && (rival.seat, rival.team) == (RIVAL_SEAT, RIVALS));
    let late = sim.join("Late");
    assert_eq!(sim.refusal(late, json!({"type": "take-over"})), Some(ErrorCode::OutOfTurn));
    assert_eq!(sim.refusal(late, json!({"type": "guess", "seat": RIVAL_SEAT})), None);
    tamper(&mut sim, |world| world["progress"]["hearts"][0] = json!(0));
    let result = sim.wait_for_result(0);
    assert_eq!((result.decision.unwrap().reason, &result.points[..4]), (Reason::Bested, &[1; 4][..]));
    assert_eq!((result.bench_points, sim[late].me().honour), (1, 1));
}

#[test]
fn a_beaten_rival_is_worth_a_point_and_does_not_sail_on() {
    let mut sim = on(stage_for(GoalKind::Duel), 1, 3);
    tamper(&mut sim, |world| world["progress"]["hearts"][1] = json!(0));
    assert_eq!(sim.wait_for_result(0).points[0], 7);
    while !sim[0].is_playing() {
        sim.wait(SECOND);
    }
    let roster = &sim[0].state.as_ref().unwrap().roster;
    assert!(roster[1..4].iter().all(|entrant| entrant.name.starts_with("bot-")), "{roster:?}");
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

//! Anybody's stage in a room, and a map's tryout by bots.

use crate::modes::{playing, shipped, tamper};
use crate::party::{configure, party};
use crate::sim::{SECOND, Sim};
use bubble_protocol::{ErrorCode, MapChoice, StageResult};
use bubble_room::{BlockedWords, LoggedMatch, Policy, TryoutMatch};
use bubble_rules::{Level, Map, MapKind, Mode, Outcome};
use serde_json::json;

fn text_of(id: &str) -> &'static str {
    MapKind::ALL.iter().flat_map(|kind| *kind.row()).find(|(known, _)| *known == id).unwrap().1
}

fn custom(text: &str) -> MapChoice {
    MapChoice::Custom { text: text.into() }
}

/// A duel, with a rival who has a name and lines.
const DUEL: &str = "treasure-lantern";

fn win_the_duel(sim: &mut Sim) {
    tamper(sim, |world| world["progress"]["hearts"][1] = json!(0));
}

#[test]
fn a_custom_stage_brings_its_mode_outlives_a_restart_and_ends_in_a_result_that_its_log_proves() {
    let text = text_of(DUEL).replace("seconds: 140", "seconds: 20").replace("time 110", "time 15");
    let text = text.replace("wave: 40", "wave: 4").replace("wave: 80", "wave: 8");
    let typed = format!("\u{feff}{}", text.replace('\n', " \r\n"));
    let mut sim = playing(1, json!({"map": custom(&typed), "bots": 1}));
    sim.wait(6 * SECOND);
    sim.restart(5 * SECOND);
    let back = sim.rejoin(0);
    let state = sim[back].state.as_ref().unwrap();
    assert_eq!((state.mode, &state.stage, state.stage_text.as_ref()), (Mode::Monsters, &None, Some(&text)));

    let result = sim.wait_for_result(back);
    let StageResult { id, text: played, .. } = result.stage.clone().unwrap();
    assert_eq!((id, played.as_ref()), (None, Some(&text)));
    assert_eq!(LoggedMatch::verify(&sim.delivered[0].1), Ok(result));
}

#[test]
fn even_a_copy_of_a_shipped_stage_is_no_stop_of_a_voyage_and_pays_nothing_for_being_cleared() {
    let map = custom(text_of(DUEL));
    let mut sim = playing(1, json!({"map": map, "bots": 0}));
    win_the_duel(&mut sim);
    let result = sim.wait_for_result(0);
    let stage = result.stage.unwrap();
    assert_eq!((stage.id, stage.stars, result.points[0]), (None, [true; 3], 2));
    assert_eq!((&sim[0].room().settings.map, sim[0].room().starts_in), (&map, None));
}

#[test]
fn a_room_keeps_a_map_whole_through_classic_and_the_lobby_lists_only_what_is_played() {
    let (mut sim, map) = (party(1), custom(text_of("pirate14")));
    configure(&mut sim, json!({"map": map, "rules": "classic"}));
    let for_six = Map::standard().seating(6).sheet;
    assert_eq!((&sim[0].room().settings.map, sim.room.summary().map), (&map, custom(&for_six.to_string())));
    sim.send(0, json!({"type": "start"}));
    assert_eq!(sim[0].state.as_ref().unwrap().map, for_six);
}

#[test]
fn stages_are_rounds_of_a_playlist_in_which_a_rival_is_no_contender_and_nobody_sails_on() {
    let rounds = [shipped(DUEL), custom(text_of(DUEL))].map(|map| json!({"mode": "monsters", "map": map}));
    let mut sim = playing(2, json!({"playlist": {"name": "两关", "rounds": rounds}, "bots": 0}));
    win_the_duel(&mut sim);
    sim.wait_for_result(0);
    configure(&mut sim, json!({"level": "hard", "keepSeries": true}));
    assert_eq!(sim[0].room().settings.map, custom(text_of(DUEL)));
    while !sim[0].is_playing() {
        sim.wait(SECOND);
    }
    win_the_duel(&mut sim);
    sim.wait_for_result(0);
    let standings = sim[0].room().standings.as_ref().unwrap();
    let table: Vec<_> = standings.contenders.iter().map(|it| (it.entrant.bot, it.points)).collect();
    assert_eq!((standings.over, table), (true, vec![(None, 9); 2]));
}

#[test]
fn a_custom_rival_has_no_words_where_chat_is_off_or_names_are_rolled() {
    for switch in ["quiet", "rolledNames"] {
        let sim = playing(1, json!({"map": custom(text_of(DUEL)), switch: true}));
        let state = sim[0].state.as_ref().unwrap();
        assert_eq!(state.roster.last().unwrap().name, "rival:?|?");
        let played = state.stage_text.as_ref().unwrap();
        for words in ["守灯人", "warm up first", "刚热完身", "Well fought"] {
            assert!(text_of(DUEL).contains(words) && !played.contains(words), "{played}");
        }
    }
}

#[test]
fn every_word_of_a_stage_passes_the_blocked_words() {
    let censor = Box::leak(Box::new(BlockedWords::new("墨鱼").unwrap()));
    let policy = Policy { censor: Some(censor), ..Policy::NONE };
    assert_eq!(policy.check_map(&custom(text_of(DUEL))), Ok(()));
    for words in
        ["聚宝灯", "Treasure", "越吃越强", "Beat him", "守灯人", "warm up first", "刚热完身", "Well fought"]
    {
        let map = custom(&text_of(DUEL).replace(words, "墨 鱼"));
        assert_eq!(policy.check_map(&map), Err(ErrorCode::BlockedWord), "{words}");
    }
}

#[test]
fn a_tryout_fills_every_spawn_and_follows_from_its_seed() {
    let play = |id, bots, seed| TryoutMatch::play(Map::shipped(id).unwrap(), bots, Level::Easy, seed);
    let tried = play("pirate14", 8, 1).unwrap();
    let mut cells: Vec<_> = tried.spawns.iter().map(|&(cell, _)| cell).collect();
    cells.sort_by_key(|cell| cell.index());
    assert_eq!(cells, Map::standard().spawns);
    assert!(matches!(tried.outcome, Outcome::Won { .. }) && !tried.hits.is_empty());

    let raid = play("harbour", 8, 1).unwrap();
    assert_eq!(raid.spawns.iter().filter(|&&(_, team)| team == 0).count() * 2, raid.spawns.len());

    let duels: Vec<_> = (0..8).map(|seed| play(DUEL, 1, seed).unwrap()).collect();
    assert!(
        duels
            .iter()
            .all(|it| it.spawns.len() == 1 && it.stars[0] == (it.outcome == Outcome::Won { team: 0 }))
    );
    assert_eq!((play(DUEL, 1, 0).as_ref(), play(DUEL, 0, 0)), (Some(&duels[0]), None));
    assert_ne!(duels[0], duels[1]);
}

use crate::stage::{MINUTE, SECOND, Stage};
use bubble_protocol::{ChatLine, ErrorCode, MapChoice, ServerMessage, Watching};
use bubble_rules::{Character, Level, Map, Mode};
use serde_json::json;

const SIX: [&str; 6] = ["A", "B", "C", "D", "E", "F"];

#[test]
fn the_first_to_join_is_host_and_everyone_starts_ready() {
    let mut stage = Stage::new();
    let [a, b] = ["A", "B"].map(|name| stage.join(name));
    assert_eq!(stage[b].room().host, Some(stage[a].id));
    assert!(stage[b].room().members.iter().all(|member| member.ready && member.seat.is_some()));
    assert_eq!(stage[a].chat, ["A", "B"].map(|name| ChatLine::Joined { name: name.into() }));
    assert_eq!(stage[a].chat, stage[b].chat);
}

#[test]
fn host_passes_to_the_next_seat_when_the_host_leaves() {
    let mut stage = Stage::new();
    let [a, b, c] = ["A", "B", "C"].map(|name| stage.join(name));
    stage.send(a, json!({"type": "leave"}));
    assert_eq!(stage[a].closed, Some(1000));
    assert_eq!(
        stage[c].chat[3..],
        [ChatLine::Left { name: "A".into() }, ChatLine::Host { name: "B".into() }]
    );

    let newcomer = stage.join("D");
    assert_eq!(stage[newcomer].me().seat.unwrap().index(), 0);
    stage.send(b, json!({"type": "leave"}));
    assert_eq!(stage[c].room().host, Some(stage[c].id));
}

#[test]
fn a_duplicate_name_gets_a_number_in_any_spelling() {
    let mut stage = Stage::new();
    let tabs = ["Bob", " Ｂｏｂ ", "B\u{202e}ob"].map(|name| stage.join(name));
    assert_eq!(stage[tabs[0]].names(), ["Bob", "Bob2", "Bob3"]);
}

#[test]
fn a_seventh_player_watches_is_told_why_and_takes_the_next_free_seat() {
    let mut stage = Stage::new();
    let tabs = SIX.map(|name| stage.join(name));
    let [seventh, eighth] = ["G", "H"].map(|name| stage.join(name));
    assert!(matches!(stage[seventh].heard[0], ServerMessage::Welcome { watching: Some(Watching::Full), .. }));
    assert_eq!(stage[seventh].me().seat, None);

    stage.send(tabs[3], json!({"type": "leave"}));
    assert_eq!(stage[seventh].me().seat.unwrap().index(), 3);
    assert_eq!(stage[eighth].me().seat, None);
}

#[test]
fn a_thirteenth_watcher_is_turned_away() {
    let mut stage = Stage::new();
    let tabs: Vec<_> = (0..19).map(|_| stage.join("A")).collect();
    assert_eq!(stage[tabs[17]].closed, None);
    assert_eq!(
        (stage[tabs[18]].errors.as_slice(), stage[tabs[18]].closed),
        ([ErrorCode::RoomFull].as_slice(), Some(4005))
    );
}

#[test]
fn the_host_starts_only_when_all_are_ready_and_bots_fill_the_rest() {
    let mut stage = Stage::new();
    let [a, b] = ["A", "B"].map(|name| stage.join(name));
    stage.send(b, json!({"type": "choose", "character": "pirate"}));
    stage.send(b, json!({"type": "ready", "ready": false}));
    assert_eq!(stage.refusal(a, json!({"type": "start"})), Some(ErrorCode::NotReady));
    stage.send(b, json!({"type": "ready", "ready": true}));
    assert_eq!(stage.refusal(a, json!({"type": "start"})), None);

    let roster = &stage[b].state.as_ref().unwrap().roster;
    assert_eq!(roster.iter().filter(|entrant| entrant.bot == Some(Level::Normal)).count(), 4);
    assert_eq!(roster.iter().map(|entrant| entrant.colour).collect::<Vec<_>>(), [0, 1, 2, 3, 4, 5]);
    assert_eq!(stage[b].player(1).character, Character::Pirate);
}

#[test]
fn the_host_chooses_how_many_bots_and_their_level() {
    let mut stage = Stage::new();
    let a = stage.join("A");
    stage.send(a, json!({"type": "configure", "bots": 0}));
    assert_eq!(stage.refusal(a, json!({"type": "start"})), Some(ErrorCode::NoOpponent));
    stage.send(a, json!({"type": "configure", "bots": 2, "level": "hard"}));
    stage.send(a, json!({"type": "start"}));
    let bots: Vec<_> = stage[a].state.as_ref().unwrap().roster.iter().map(|entrant| entrant.bot).collect();
    assert_eq!(bots, [None, Some(Level::Hard), Some(Level::Hard)]);
}

#[test]
fn players_pick_a_side_bots_fill_the_sides_and_colours_follow() {
    for (mode, sizes) in [(Mode::ThreeOnThree, vec![3, 3]), (Mode::Pairs, vec![2, 2, 2])] {
        let mut stage = Stage::new();
        let [a, b] = ["A", "B"].map(|name| stage.join(name));
        stage.send(a, json!({"type": "configure", "mode": mode}));
        assert_eq!(stage[b].me().team, 1);
        stage.send(b, json!({"type": "team", "team": 0}));
        stage.send(a, json!({"type": "start"}));

        let roster = &stage[a].state.as_ref().unwrap().roster;
        let size = |team| roster.iter().filter(|entrant| entrant.team == team).count();
        assert_eq!((0..mode.teams()).map(size).collect::<Vec<_>>(), sizes);
        assert_eq!((roster[0].team, roster[1].team), (0, 0));
        assert!(roster.iter().all(|entrant| entrant.colour == entrant.team));
    }
}

#[test]
fn six_people_can_swap_sides_but_not_start_uneven() {
    let mut stage = Stage::new();
    let [a, b, ..] = SIX.map(|name| stage.join(name));
    stage.send(a, json!({"type": "configure", "mode": "three-on-three"}));
    stage.send(b, json!({"type": "team", "team": 0}));
    assert_eq!(stage.refusal(a, json!({"type": "start"})), Some(ErrorCode::TeamFull));
    stage.send(a, json!({"type": "team", "team": 1}));
    assert_eq!(stage.refusal(a, json!({"type": "start"})), None);
}

#[test]
fn a_private_room_leaves_the_list_and_a_renamed_one_is_reported() {
    let mut stage = Stage::new();
    let a = stage.join("A");
    stage.send(a, json!({"type": "configure", "name": "  周五　夜 "}));
    assert_eq!(
        stage.reports.last().unwrap().listing.as_ref().unwrap().summary.name.as_deref(),
        Some("周五 夜")
    );
    stage.send(a, json!({"type": "configure", "private": true, "name": ""}));
    assert_eq!(stage.reports.last().unwrap().listing, None);
    assert_eq!(stage[a].room().settings.name, None);

    let reports = stage.reports.len();
    stage.wait(5 * MINUTE);
    assert_eq!(stage.reports.len(), reports);
}

#[test]
fn a_removed_player_is_told_and_cannot_return_by_token() {
    let mut stage = Stage::new();
    let [a, b] = ["A", "B"].map(|name| stage.join(name));
    stage.send(a, json!({"type": "remove", "member": stage[b].id}));
    assert_eq!(stage[b].closed, Some(4002));
    assert_eq!(stage[a].chat.last(), Some(&ChatLine::Removed { name: "B".into() }));
    let again = stage.rejoin(b);
    assert_eq!(stage[again].errors, [ErrorCode::UnknownToken]);
}

#[test]
fn a_custom_map_is_checked_cleaned_and_played() {
    let mut stage = Stage::new();
    let a = stage.join("A");
    let clean = Map::shipped("village10").unwrap().seating(6).sheet.to_string();
    let configure =
        |text: &str| json!({"type": "configure", "private": true, "map": {"kind": "custom", "text": text}});
    assert_eq!(stage.refusal(a, configure(&clean.replacen('S', ".", 1))), Some(ErrorCode::BadMap));
    assert!(!stage[a].room().settings.private, "a refused change is refused whole");

    stage.send(a, configure(&format!("\u{feff}{}", clean.replace('\n', " \r\n"))));
    assert_eq!(stage[a].room().settings.map, MapChoice::Custom { text: clean.clone() });
    stage.send(a, json!({"type": "start"}));
    assert_eq!(stage[a].state.as_ref().unwrap().map.to_string(), clean);
}

#[test]
fn a_newcomer_reads_the_last_thirty_lines_of_chat() {
    let mut stage = Stage::new();
    let a = stage.join("A");
    for line in 0..40 {
        stage.send(a, json!({"type": "chat", "text": format!("<b>{line}</b>，好")}));
        stage.wait(SECOND);
    }
    let b = stage.join("B");
    assert_eq!(stage[b].chat.len(), 30);
    assert_eq!(
        stage[b].chat[28],
        ChatLine::Said { member: stage[a].id, name: "A".into(), text: "<b>39</b>，好".into() }
    );
}

#[test]
fn a_token_is_told_to_its_holder_alone() {
    let (mut stage, [a, b]) = Stage::playing(["A", "B"]);
    stage.rejoin(a);
    let public = serde_json::to_string(&(&stage[b].heard, &stage.reports, &stage.log)).unwrap();
    assert!(!public.contains(&stage[a].token));
    assert!(!public.contains("seed"), "nor do the dice leave the server");
}

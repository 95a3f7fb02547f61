use crate::sim::{MINUTE, SECOND, Sim};
use bubble_protocol::{ChatLine, ErrorCode, MapChoice, ServerMessage, Watching};
use bubble_rules::{Character, Level, Map, Mode};
use serde_json::json;

const SIX: [&str; 6] = ["A", "B", "C", "D", "E", "F"];

#[test]
fn the_first_to_join_is_host_and_everyone_starts_ready() {
    let (sim, [a, b]) = Sim::gathered(["A", "B"]);
    assert_eq!(sim[b].room().host, Some(sim[a].id));
    assert!(sim[b].room().members.iter().all(|member| member.ready && member.seat.is_some()));
    assert_eq!(sim[a].chat, ["A", "B"].map(|name| ChatLine::Joined { name: name.into() }));
    assert_eq!(sim[a].chat, sim[b].chat);
}

#[test]
fn host_passes_to_the_next_seat_when_the_host_leaves() {
    let (mut sim, [a, b, c]) = Sim::gathered(["A", "B", "C"]);
    sim.send(a, json!({"type": "leave"}));
    assert_eq!(sim[a].closed, Some(1000));
    assert_eq!(sim[c].chat[3..], [ChatLine::Left { name: "A".into() }, ChatLine::Host { name: "B".into() }]);

    let newcomer = sim.join("D");
    assert_eq!(sim[newcomer].me().seat.unwrap().index(), 0);
    sim.send(b, json!({"type": "leave"}));
    assert_eq!(sim[c].room().host, Some(sim[c].id));
}

#[test]
fn a_duplicate_name_gets_a_number_in_any_spelling() {
    let (sim, tabs) = Sim::gathered(["Bob", " Ｂｏｂ ", "B\u{202e}ob"]);
    assert_eq!(sim[tabs[0]].names(), ["Bob", "Bob2", "Bob3"]);
}

#[test]
fn a_seventh_player_watches_is_told_why_and_takes_the_next_free_seat() {
    let (mut sim, tabs) = Sim::gathered(SIX);
    let [seventh, eighth] = ["G", "H"].map(|name| sim.join(name));
    assert!(matches!(sim[seventh].heard[0], ServerMessage::Welcome { watching: Some(Watching::Full), .. }));
    assert_eq!(sim[seventh].me().seat, None);

    sim.send(tabs[3], json!({"type": "leave"}));
    assert_eq!(sim[seventh].me().seat.unwrap().index(), 3);
    assert_eq!(sim[eighth].me().seat, None);
}

#[test]
fn a_thirteenth_watcher_is_turned_away() {
    let mut sim = Sim::new();
    let tabs: Vec<_> = (0..19).map(|_| sim.join("A")).collect();
    assert_eq!(sim[tabs[17]].closed, None);
    assert_eq!(
        (sim[tabs[18]].errors.as_slice(), sim[tabs[18]].closed),
        ([ErrorCode::RoomFull].as_slice(), Some(4005))
    );
}

#[test]
fn the_host_starts_only_when_all_are_ready_and_bots_fill_the_rest() {
    let (mut sim, [a, b]) = Sim::gathered(["A", "B"]);
    sim.send(b, json!({"type": "choose", "character": "pirate"}));
    sim.send(b, json!({"type": "ready", "ready": false}));
    assert_eq!(sim.refusal(a, json!({"type": "start"})), Some(ErrorCode::NotReady));
    sim.send(b, json!({"type": "ready", "ready": true}));
    assert_eq!(sim.refusal(a, json!({"type": "start"})), None);

    let roster = &sim[b].state.as_ref().unwrap().roster;
    assert_eq!(roster.iter().filter(|entrant| entrant.bot == Some(Level::Normal)).count(), 4);
    assert_eq!(roster.iter().map(|entrant| entrant.colour).collect::<Vec<_>>(), [0, 1, 2, 3, 4, 5]);
    assert_eq!(sim[b].player(1).character, Character::Pirate);
}

#[test]
fn the_host_chooses_how_many_bots_and_their_level() {
    let (mut sim, [a]) = Sim::gathered(["A"]);
    sim.send(a, json!({"type": "configure", "bots": 0}));
    assert_eq!(sim.refusal(a, json!({"type": "start"})), Some(ErrorCode::NoOpponent));
    sim.send(a, json!({"type": "configure", "bots": 2, "level": "hard"}));
    sim.send(a, json!({"type": "start"}));
    let bots: Vec<_> = sim[a].state.as_ref().unwrap().roster.iter().map(|entrant| entrant.bot).collect();
    assert_eq!(bots, [None, Some(Level::Hard), Some(Level::Hard)]);
}

#[test]
fn players_pick_a_side_bots_fill_the_sides_and_colours_follow() {
    for (mode, sizes) in [(Mode::ThreeOnThree, vec![3, 3]), (Mode::Pairs, vec![2, 2, 2])] {
        let (mut sim, [a, b]) = Sim::gathered(["A", "B"]);
        sim.send(a, json!({"type": "configure", "mode": mode}));
        assert_eq!(sim[b].me().team, 1);
        sim.send(b, json!({"type": "team", "team": 0}));
        sim.send(a, json!({"type": "start"}));

        let roster = &sim[a].state.as_ref().unwrap().roster;
        let size = |team| roster.iter().filter(|entrant| entrant.team == team).count();
        assert_eq!((0..mode.teams()).map(size).collect::<Vec<_>>(), sizes);
        assert_eq!((roster[0].team, roster[1].team), (0, 0));
        assert!(roster.iter().all(|entrant| entrant.colour == entrant.team));
    }
}

#[test]
fn six_people_can_swap_sides_but_not_start_uneven() {
    let (mut sim, [a, b, ..]) = Sim::gathered(SIX);
    sim.send(a, json!({"type": "configure", "mode": "three-on-three"}));
    sim.send(b, json!({"type": "team", "team": 0}));
    assert_eq!(sim.refusal(a, json!({"type": "start"})), Some(ErrorCode::TeamFull));
    sim.send(a, json!({"type": "team", "team": 1}));
    assert_eq!(sim.refusal(a, json!({"type": "start"})), None);
}

#[test]
fn a_private_room_leaves_the_list_and_a_renamed_one_is_reported() {
    let (mut sim, [a]) = Sim::gathered(["A"]);
    sim.send(a, json!({"type": "configure", "name": "  周五　夜 "}));
    assert_eq!(
        sim.reports.last().unwrap().listing.as_ref().unwrap().summary.name.as_deref(),
        Some("周五 夜")
    );
    sim.send(a, json!({"type": "configure", "private": true, "name": ""}));
    assert_eq!(sim.reports.last().unwrap().listing, None);
    assert_eq!(sim[a].room().settings.name, None);

    let reports = sim.reports.len();
    sim.wait(5 * MINUTE);
    assert_eq!(sim.reports.len(), reports);
}

#[test]
fn a_removed_player_is_told_and_cannot_return_by_token() {
    let (mut sim, [a, b]) = Sim::gathered(["A", "B"]);
    sim.send(a, json!({"type": "remove", "member": sim[b].id}));
    assert_eq!(sim[b].closed, Some(4002));
    assert_eq!(sim[a].chat.last(), Some(&ChatLine::Removed { name: "B".into() }));
    let again = sim.rejoin(b);
    assert_eq!(sim[again].errors, [ErrorCode::UnknownToken]);
}

#[test]
fn a_custom_map_is_checked_cleaned_and_played() {
    let (mut sim, [a]) = Sim::gathered(["A"]);
    let clean = Map::shipped("village10").unwrap().seating(6).sheet.to_string();
    let configure =
        |text: &str| json!({"type": "configure", "private": true, "map": {"kind": "custom", "text": text}});
    assert_eq!(sim.refusal(a, configure(&clean.replacen('S', ".", 1))), Some(ErrorCode::BadMap));
    assert!(!sim[a].room().settings.private, "a refused change is refused whole");

    sim.send(a, configure(&format!("\u{feff}{}", clean.replace('\n', " \r\n"))));
    assert_eq!(sim[a].room().settings.map, MapChoice::Custom { text: clean.clone() });
    sim.send(a, json!({"type": "start"}));
    assert_eq!(sim[a].state.as_ref().unwrap().map.to_string(), clean);
}

#[test]
fn a_newcomer_reads_the_last_thirty_lines_of_chat() {
    let (mut sim, [a]) = Sim::gathered(["A"]);
    for line in 0..40 {
        sim.send(a, json!({"type": "chat", "text": format!("<b>{line}</b>，好")}));
        sim.wait(SECOND);
    }
    let b = sim.join("B");
    assert_eq!(sim[b].chat.len(), 30);
    assert_eq!(
        sim[b].chat[28],
        ChatLine::Said { member: sim[a].id, name: "A".into(), text: "<b>39</b>，好".into(), person: None }
    );
}

#[test]
fn a_token_is_told_to_its_holder_alone() {
    let (mut sim, [a, b]) = Sim::playing(["A", "B"]);
    sim.rejoin(a);
    let public = serde_json::to_string(&(&sim[b].heard, &sim.reports, &sim.log)).unwrap();
    assert!(!public.contains(&sim[a].token));
    assert!(!public.contains("seed"), "nor do the dice leave the server");
}

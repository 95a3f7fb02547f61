//! Blocked words, the operator's orders, and the guard on the day's budget.

use crate::stage::{SECOND, Stage};
use bubble_protocol::{ChatLine, Crowd, ErrorCode, Order, RoomCode, Usage};
use bubble_room::{BlockedWords, Config, Effect, Event, Lobby, Policy};
use bubble_rules::{Map, Rules, STANDARD_MAP};
use serde_json::json;

const DAY: i64 = 86_400 * SECOND;
const WATCHED: Policy = Policy { is_watched: true, ..Policy::NONE };

fn under(policy: Policy) -> Stage {
    Stage::with(Config { policy, ..Config::new([1; 32]) })
}

fn blocking(list: &str) -> Policy {
    Policy { censor: Some(Box::leak(Box::new(BlockedWords::new(list).unwrap()))), ..Policy::NONE }
}

/// Hands the room's reports to a lobby that hibernates after each, and gives it as it next wakes.
fn told(stage: &mut Stage, rows: &mut Vec<(String, String)>) -> Lobby {
    let wake = |rows: &[(String, String)]| Lobby::restore(rows.to_vec(), Vec::new(), stage.config.policy);
    for report in std::mem::take(&mut stage.reports) {
        for effect in wake(rows).report(stage.now, report) {
            if let Effect::Save { key, value, .. } = effect {
                rows.retain(|row| row.0 != key);
                rows.push((key, value));
            }
        }
    }
    wake(rows)
}

#[test]
fn a_blocked_word_is_masked_in_chat_and_refused_in_any_name() {
    let mut stage = under(blocking("squid,墨鱼"));
    let (ann, refused) = (stage.join("Ann"), stage.join("Ｓ quid王"));
    assert_eq!(
        (&stage[refused].errors[..], stage[refused].closed),
        (&[ErrorCode::BlockedName][..], Some(4010))
    );

    stage.send(ann, json!({"type": "chat", "text": "你好 墨 鱼!"}));
    assert!(matches!(stage[ann].chat.last(), Some(ChatLine::Said { text, .. }) if text == "你好 * *!"));

    let mut sheet = Map::shipped(STANDARD_MAP).unwrap().seating(6).sheet;
    let custom = |text: String| json!({"type": "configure", "map": {"kind": "custom", "text": text}});
    assert_eq!(stage.refusal(ann, custom(sheet.to_string())), None);
    sheet.english_name = Some("SQUID bay".into());
    assert_eq!(stage.refusal(ann, custom(sheet.to_string())), Some(ErrorCode::BlockedWord));
    assert_eq!(
        stage.refusal(ann, json!({"type": "configure", "name": "墨鱼之家"})),
        Some(ErrorCode::BlockedWord)
    );
}

#[test]
fn the_lobby_refuses_a_blocked_name() {
    let mut lobby = Lobby::restore([], Vec::new(), blocking("squid"));
    lobby.handle(0, Event::Opened(1));
    let effects = lobby.handle(0, Event::Text(1, r#"{"type": "hello", "version": 2, "name": "squid"}"#));
    let refusal = Effect::Send { to: vec![1], text: r#"{"type":"error","code":"blocked-name"}"#.into() };
    assert_eq!(
        effects[..2],
        [refusal, Effect::Close { socket: 1, code: 4010, reason: "blocked-name".into() }]
    );
}

#[test]
fn a_private_room_reports_only_where_somebody_counts() {
    for (policy, rooms) in [(Policy::NONE, 0), (WATCHED, 1)] {
        let mut stage = under(policy);
        let ann = stage.join("Ann");
        stage.send(ann, json!({"type": "configure", "private": true}));
        stage.reports.clear();
        stage.wait(60 * SECOND);
        assert_eq!(stage.reports.is_empty(), rooms == 0);
        let mut lobby = told(&mut stage, &mut Vec::new());
        assert_eq!(
            (lobby.obey(stage.now, Order::Look).0.rooms.len(), lobby.rooms(stage.now).len()),
            (rooms, 0)
        );
    }
}

#[test]
fn the_days_use_follows_what_was_written_and_starts_again_at_midnight() {
    let (mut stage, mut rows) = (under(WATCHED), Vec::new());
    let [ann, _] = ["Ann", "Bo"].map(|name| stage.join(name));
    stage.send(ann, json!({"type": "configure", "bots": 0}));
    stage.send(ann, json!({"type": "start"}));
    // Until just after the room's second minute is reported.
    stage.wait(120 * SECOND + 100);
    let mut lobby = told(&mut stage, &mut rows);
    let status = lobby.obey(stage.now, Order::Look).0;
    assert_eq!(status.crowd, Crowd { rooms: 1, players: 2, matches: 1 });
    assert!((status.used.rows / stage.writes as f64 - 1.0).abs() < 0.05, "{status:?} for {}", stage.writes);
    assert!((status.used.gb_seconds - 120.0 * 0.128).abs() < 0.1);

    let tomorrow = lobby.obey(stage.now + DAY, Order::Look).0;
    assert!(tomorrow.used.rows < 5.0 && tomorrow.samples.len() == 1 && tomorrow.crowd == Crowd::default());
}

#[test]
fn near_the_budget_no_room_is_made_but_the_open_ones_play_on_and_fill_up() {
    let budget = Some(Usage { rows: 200.0, ..Usage::FREE_EACH_DAY });
    let (mut stage, mut rows) = (under(Policy { budget, ..Policy::NONE }), Vec::new());
    let [ann, _] = ["Ann", "Bo"].map(|name| stage.join(name));
    assert_eq!(told(&mut stage, &mut rows).why_no_new_room(stage.now), None);
    stage.send(ann, json!({"type": "configure", "bots": 0}));
    stage.send(ann, json!({"type": "start"}));
    let mut lobby = told(&mut stage, &mut rows);
    assert_eq!(
        lobby.quick_join(stage.now, RoomCode::from_random(1), Rules::Classic).0,
        Err(ErrorCode::OverBudget)
    );

    stage.wait_for_result(ann);
    stage.send(ann, json!({"type": "ready", "ready": false}));
    let mut lobby = told(&mut stage, &mut rows);
    assert_eq!(lobby.why_no_new_room(stage.now), Some(ErrorCode::OverBudget));
    assert_eq!(
        lobby.quick_join(stage.now, RoomCode::from_random(1), Rules::Classic).0,
        Ok(stage.room.summary().code)
    );
    assert_eq!(lobby.why_no_new_room(stage.now + DAY), None);
}

#[test]
fn a_room_that_is_shut_down_tells_everyone_and_leaves_nothing() {
    let (mut stage, tabs) = Stage::playing(["A", "B"]);
    let effects = stage.room.shut_down(stage.now);
    stage.perform(effects);
    assert!(
        tabs.iter()
            .all(|&tab| stage[tab].errors == [ErrorCode::RoomClosed] && stage[tab].closed == Some(4006))
    );
    assert_eq!((stage.saved, stage.reports.pop().unwrap().listing), (None, None));
}

#[test]
fn the_desk_of_version_1_opens_whole() {
    let rows = || [("desk".to_owned(), include_str!("../../../../tests/samples/desk-v1.json").to_owned())];
    let now = 20_833 * DAY + 8 * 3600 * SECOND;
    let mut lobby = Lobby::restore(rows(), Vec::new(), WATCHED);
    let status = lobby.obey(now, Order::Look).0;
    assert_eq!((status.notice.as_deref(), status.samples[0].crowd.players), (Some("今晚十点维护"), 11));
    assert_eq!((status.used.gb_seconds, lobby.why_no_new_room(now)), (70.25, Some(ErrorCode::Maintenance)));
    assert_eq!(Lobby::restore(rows(), Vec::new(), Policy::NONE).why_no_new_room(now), None);
}

//! Blocked words, the operator's orders, and the guard on the day's budget.

use crate::cloud::{Cloud, run};
use crate::sim::{MINUTE, SECOND, Sim};
use bubble_protocol::limits::CHAT_HISTORY;
use bubble_protocol::{ChatLine, Crowd, ErrorCode, Order, RoomRow, Usage};
use bubble_room::{
    BlockedWords, Config, Effect, Event, Lobby, LobbyId, LobbyQuestion, Objects, Policy, Rows, SiteQuestion,
    SiteState, Wake, price,
};
use bubble_rules::{Map, STANDARD_MAP};
use serde_json::json;

const DAY: i64 = 86_400 * SECOND;
pub const WATCHED: Policy = Policy { is_watched: true, ..Policy::NONE };

fn under(policy: Policy) -> Sim {
    Sim::with(Config { policy, ..Config::new([1; 32]) })
}

fn blocking(list: &str) -> Policy {
    Policy { censor: Some(Box::leak(Box::new(BlockedWords::new(list).unwrap()))), ..Policy::NONE }
}

const HOME: LobbyId = LobbyId::PLACELESS;

/// Hands the room's reports to a lobby and a site that lose their memory after each.
fn told(sim: &mut Sim) -> Cloud {
    let cloud = Cloud::new(sim.config.policy, sim.now);
    for report in std::mem::take(&mut sim.reports) {
        cloud.report(HOME, report);
        cloud.restart();
    }
    cloud
}

fn charge(cloud: &Cloud, rows: f64) {
    run(cloud.ask_lobby::<()>(HOME, &LobbyQuestion::Spent(price::ROW.times(rows)))).unwrap();
    cloud.wait(SECOND);
}

fn why_no_new_room(cloud: &Cloud) -> Option<ErrorCode> {
    cloud.site(SiteQuestion::WhyNoNewRoom)
}

fn follow(sim: &mut Sim, site: SiteState) {
    let effects = sim.room.follow(sim.now, site);
    sim.perform(effects);
}

#[test]
fn a_blocked_word_is_masked_in_chat_and_refused_in_any_name() {
    let mut sim = under(blocking("squid,墨鱼"));
    let (ann, refused) = (sim.join("Ann"), sim.join("Ｓ quid王"));
    assert_eq!((&sim[refused].errors[..], sim[refused].closed), (&[ErrorCode::BlockedName][..], Some(4010)));

    sim.send(ann, json!({"type": "chat", "text": "你好 墨 鱼!"}));
    assert!(matches!(sim[ann].chat.last(), Some(ChatLine::Said { text, .. }) if text == "你好 * *!"));

    let mut sheet = Map::shipped(STANDARD_MAP).unwrap().seating(6).sheet;
    let custom = |text: String| json!({"type": "configure", "map": {"kind": "custom", "text": text}});
    assert_eq!(sim.refusal(ann, custom(sheet.to_string())), None);
    sheet.english_name = Some("SQUID bay".into());
    assert_eq!(sim.refusal(ann, custom(sheet.to_string())), Some(ErrorCode::BlockedWord));
    assert_eq!(
        sim.refusal(ann, json!({"type": "configure", "name": "墨鱼之家"})),
        Some(ErrorCode::BlockedWord)
    );
}

#[test]
fn the_lobby_refuses_a_blocked_name() {
    let mut lobby = Lobby::restore(HOME, Rows::new(), Vec::new(), blocking("squid"));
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
        let mut sim = under(policy);
        let ann = sim.join("Ann");
        sim.send(ann, json!({"type": "configure", "private": true}));
        sim.reports.clear();
        sim.wait(60 * SECOND);
        assert_eq!(sim.reports.is_empty(), rooms == 0);
        let cloud = told(&mut sim);
        let rows: Vec<RoomRow> = run(cloud.ask_lobby(HOME, &LobbyQuestion::Rows)).unwrap();
        assert_eq!((rows.len(), run(cloud.rooms(HOME)).unwrap().len()), (rooms, 0));
    }
}

#[test]
fn the_days_use_is_what_the_meters_tell_and_what_running_matches_have_yet_to_and_starts_again_at_midnight() {
    let mut sim = under(WATCHED);
    let ann = sim.join("Ann");
    sim.send(ann, json!({"type": "start"}));
    sim.reports.last_mut().unwrap().spent = price::ROW.times(7.0);
    let cloud = told(&mut sim);
    charge(&cloud, 20.0);
    let status = cloud.order(Order::Look);
    assert_eq!((status.crowd, status.used.rows), (Crowd { rooms: 1, players: 1, matches: 1 }, 139.0));

    cloud.wait(DAY);
    let tomorrow = cloud.order(Order::Look);
    assert_eq!((tomorrow.used.rows, tomorrow.samples.len(), tomorrow.crowd), (0.0, 1, Crowd::default()));
}

#[test]
fn near_the_budget_no_room_opens_and_then_no_match_starts_until_midnight() {
    let mut sim = under(Policy { budget: Some(Usage::FREE_EACH_DAY), ..Policy::NONE });
    let [ann, _] = ["Ann", "Bo"].map(|name| sim.join(name));
    let (cloud, code) = (told(&mut sim), sim.room.summary().code);
    let after = |rows| {
        charge(&cloud, rows);
        (
            why_no_new_room(&cloud),
            cloud.quick_join(HOME, 1).map(|(code, _)| code),
            cloud.site::<SiteState>(SiteQuestion::State),
        )
    };
    assert_eq!(after(89_000.0), (None, Ok(code.clone()), SiteState::default()));
    assert_eq!(after(1000.0), (Some(ErrorCode::OverBudget), Ok(code), SiteState::default()));
    let (_, joined, site) = after(5000.0);
    cloud.wait(DAY);
    assert_eq!((joined, why_no_new_room(&cloud)), (Err(ErrorCode::OverBudget), None));

    sim.now = site.over_budget_until.unwrap() - 5 * MINUTE;
    sim.send(ann, json!({"type": "active"}));
    follow(&mut sim, site);
    sim.forget(Wake::Blameless);
    assert_eq!(sim[ann].room().cannot_start, Some(ErrorCode::OverBudget.into()));
    assert_eq!(sim.refusal(ann, json!({"type": "start"})), Some(ErrorCode::OverBudget));
    sim.wait(6 * MINUTE);
    assert_eq!((sim.now % DAY, sim.refusal(ann, json!({"type": "start"}))), (MINUTE, None));
}

#[test]
fn a_notice_is_said_once_in_a_room_that_opens_later_and_is_shown_to_all_who_come_while_it_stands() {
    let cloud = Cloud::new(WATCHED, 0);
    let post = |text: &str| {
        cloud.order(Order::Notice { text: text.into() });
        cloud.site::<SiteState>(SiteQuestion::State)
    };
    let [posted, repeated, taken_down] = [post("十点维护"), post("十点维护"), post("")];
    let notices =
        |sim: &Sim, tab| sim[tab].chat.iter().filter(|it| matches!(it, ChatLine::Notice { .. })).count();
    let mut sim = under(WATCHED);
    let ann = sim.join("Ann");
    let heard = [&posted, &posted, &repeated, &posted].map(|site| {
        follow(&mut sim, site.clone());
        sim.forget(Wake::Blameless);
        notices(&sim, ann)
    });
    assert_eq!(heard, [1, 1, 2, 2]);

    for _ in 0..CHAT_HISTORY {
        sim.send(ann, json!({"type": "chat", "text": "好"}));
    }
    let bo = sim.join("Bo");
    follow(&mut sim, taken_down);
    let cy = sim.join("Cy");
    assert_eq!([bo, cy].map(|tab| notices(&sim, tab)), [1, 0]);
}

#[test]
fn a_room_that_is_shut_down_tells_everyone_and_leaves_nothing() {
    let (mut sim, tabs) = Sim::playing(["A", "B"]);
    let effects = sim.room.shut_down(sim.now);
    sim.perform(effects);
    assert!(
        tabs.iter().all(|&tab| sim[tab].errors == [ErrorCode::RoomClosed] && sim[tab].closed == Some(4006))
    );
    assert_eq!((sim.saved, sim.reports.pop().unwrap().listing), (None, None));
}

/// After an upgrade from a release whose one lobby kept this row.
fn upgraded(policy: Policy, desk: &str, now: i64) -> Cloud {
    let cloud = Cloud::new(policy, now);
    cloud.storage.borrow_mut().insert("lobby".into(), [("desk".into(), desk.into())].into());
    cloud
}

#[test]
fn the_operators_state_of_version_1_moves_whole_from_the_lobby_to_the_site_and_only_once() {
    let (desk, now) =
        (include_str!("../../../../tests/samples/desk-v1.json"), 20_833 * DAY + 8 * 3600 * SECOND);
    let cloud = upgraded(WATCHED, desk, now);
    cloud.call(HOME, |lobby, now| lobby.handle(now, Event::Alarm(&|_| None)));
    assert_eq!(why_no_new_room(&cloud), Some(ErrorCode::Maintenance));
    let status = cloud.order(Order::Maintenance { on: false });
    assert_eq!((status.notice.as_deref(), status.samples[0].crowd.players), (Some("今晚十点维护"), 11));
    cloud.restart();
    assert_eq!((status.used.gb_seconds, why_no_new_room(&cloud)), (70.25, None));
    assert_eq!(why_no_new_room(&upgraded(Policy::NONE, desk, now)), None);
}

#[test]
fn a_finished_match_is_counted_once_by_its_id_across_a_restart_and_only_for_its_day() {
    let cloud = Cloud::new(WATCHED, 0);
    for id in ["a", "a", "b", "b"] {
        cloud.site::<()>(SiteQuestion::Finished { id: id.into(), file: String::new() });
        cloud.restart();
    }
    assert_eq!(cloud.order(Order::Look).finished_matches, 2);
    cloud.wait(DAY);
    assert_eq!(cloud.order(Order::Look).finished_matches, 0);
}

#[test]
fn an_operators_state_of_a_later_release_is_never_overwritten() {
    let later = r#"{"version": 99}"#;
    let cloud = upgraded(WATCHED, later, 0);
    for _ in 0..2 {
        cloud.order(Order::Maintenance { on: true });
        cloud.restart();
    }
    assert_eq!(cloud.stored("site")["desk"], later);
}

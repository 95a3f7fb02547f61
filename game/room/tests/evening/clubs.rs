//! A club by itself: its members, its keepers, and the tables that follow from its matches.

use crate::cloud::Cloud;
use crate::players::Device;
use crate::sim::MINUTE;
use bubble_protocol::limits::CLUB_SPACE;
use bubble_protocol::{ClubChanges, ClubCode, ClubReply, ClubRole, ClubTable, ClubView, ErrorCode, PersonId};
use bubble_room::{BlockedWords, Caller, ClubAnswer, ClubQuestion, Evening, Policy, Spares};
use bubble_rules::{Dice, Map};
use serde_json::{Value, json};

const HOUR: i64 = 60 * MINUTE;
const DAY: i64 = 24 * HOUR;
/// Midnight UTC on the first of a month.
const MONTH: i64 = 700 * 30 * DAY;

pub fn person(name: &str) -> PersonId {
    Device::new(name).person
}

fn caller(name: &str) -> Caller {
    Caller { person: person(name), name: Some(name.into()), character: None }
}

pub fn code() -> ClubCode {
    ClubCode::from_random(123_456_789_012_345_678)
}

pub fn found(cloud: &Cloud, founder: &str, evening: Option<Evening>) -> ClubAnswer {
    let changes = ClubChanges {
        name: Some(" 周五夜 ".into()),
        emblem: Some(3),
        time_zone: Some("Asia/Shanghai".into()),
        ..Default::default()
    };
    cloud
        .ask_club(&code(), ClubQuestion::Found(code(), caller(founder), changes, evening.map(Box::new)))
        .unwrap()
}

pub fn ask_with(cloud: &Cloud, code: &ClubCode, name: &str, request: Value) -> Result<ClubAnswer, ErrorCode> {
    let request = serde_json::from_value(request).map_err(|_| ErrorCode::Malformed)?;
    cloud.ask_club(
        code,
        ClubQuestion::Ask(code.clone(), caller(name), request, Spares { random: 7, gone: None }),
    )
}

pub fn ask(cloud: &Cloud, name: &str, request: Value) -> Result<ClubReply, ErrorCode> {
    ask_with(cloud, &code(), name, request).map(|answer| answer.reply)
}

pub fn open(cloud: &Cloud, name: &str) -> ClubView {
    let Ok(ClubReply::Club(view)) = ask(cloud, name, json!({"type": "open"})) else {
        panic!("{name} is not in")
    };
    *view
}

fn set_role(cloud: &Cloud, by: &str, name: &str, role: &str) -> Result<(), ErrorCode> {
    ask(cloud, by, json!({"type": "set-role", "person": person(name), "role": role})).map(|_| ())
}

/// Founded by the first.
pub fn club_of(names: &[&str]) -> Cloud {
    let cloud = Cloud::new(Policy::NONE, MONTH + DAY);
    found(&cloud, names[0], None);
    names.iter().for_each(|name| _ = open(&cloud, name));
    cloud
}

/// A room's letter of a match that ends now, with these in the order of their places. Each beats the next by 2 points.
fn letter(cloud: &Cloud, number: usize, names: &[&str]) -> String {
    let sample: Value = serde_json::from_str(include_str!("../../../../tests/samples/club-v1.json")).unwrap();
    let mut letter: Value = serde_json::from_str(sample["letter"].as_str().unwrap()).unwrap();
    let model = letter["played"]["players"][0].clone();
    let placing = |(index, name): (usize, &&str)| {
        let mut it = model.clone();
        (it["person"], it["name"], it["team"]) = (json!(person(name)), json!(name), json!(index));
        (it["place"], it["won"], it["points"]) =
            (json!(index + 1), json!(index == 0), json!(2 * (names.len() - index) - 1));
        it
    };
    let played = &mut letter["played"];
    (played["id"], played["ended_at"]) = (json!(format!("HJK347/{number}")), json!(cloud.now.get()));
    (played["players"], played["bench"], played["guessed"]) =
        (names.iter().enumerate().map(placing).collect(), json!([]), json!([]));
    letter.to_string()
}

fn play(cloud: &Cloud, number: usize, names: &[&str]) {
    cloud.ask_club(&code(), ClubQuestion::Played(letter(cloud, number, names))).unwrap();
}

pub fn points(table: &ClubTable) -> Vec<(&str, u32)> {
    table.rows.iter().map(|row| (row.name.as_str(), row.tally.points)).collect()
}

#[test]
fn opening_the_link_joins_and_only_members_see_anything_but_its_name() {
    let cloud = club_of(&["A"]);
    let Ok(ClubReply::Glance { badge, role: None, matches: None, cup: None }) =
        ask(&cloud, "B", json!({"type": "glance"}))
    else {
        panic!()
    };
    assert_eq!((badge.name.as_str(), badge.emblem), ("周五夜", 3));
    for request in [
        json!({"type": "history", "from": 0}),
        json!({"type": "member", "person": person("A")}),
        json!({"type": "delete"}),
    ] {
        assert_eq!(ask(&cloud, "B", request), Err(ErrorCode::NotAMember));
    }
    assert_eq!(
        ask_with(&cloud, &code().renewed(1), "B", json!({"type": "open"})).err(),
        Some(ErrorCode::ClubNotFound)
    );
    (1..300).for_each(|number| _ = open(&cloud, &number.to_string()));
    assert_eq!(
        (open(&cloud, "A").members.len(), ask(&cloud, "B", json!({"type": "open"}))),
        (300, Err(ErrorCode::ClubFull))
    );
}

#[test]
fn a_renewed_link_keeps_strangers_out_and_lets_members_in() {
    let cloud = club_of(&["A", "B", "Pest"]);
    set_role(&cloud, "A", "Pest", "removed").unwrap();
    ask(&cloud, "A", json!({"type": "renew-link"})).unwrap();
    let new = open(&cloud, "B").badge.code;
    assert_eq!(
        (new != code(), ask(&cloud, "C", json!({"type": "glance"}))),
        (true, Err(ErrorCode::ClubNotFound))
    );
    let told = json!(ask(&cloud, "Pest", json!({"type": "play"})).unwrap());
    assert_eq!((&told["role"], &told["badge"]["code"]), (&json!("removed"), &json!(code())));
    assert!(matches!(
        ask_with(&cloud, &new, "C", json!({"type": "open"})).unwrap().reply,
        ClubReply::Club(_)
    ));
}

#[test]
fn the_big_screen_shows_tonight_to_whoever_could_walk_in_and_joins_nobody() {
    let cloud = club_of(&["A", "B", "C"]);
    let tonight = |name| {
        ask(&cloud, name, json!({"type": "screen"})).map(|reply| match reply {
            ClubReply::Screen { tonight, .. } => tonight.into_iter().map(|row| row.name).collect::<String>(),
            other => panic!("{other:?}"),
        })
    };
    play(&cloud, 1, &["B", "A"]);
    assert_eq!(tonight("projector").as_deref(), Ok("BA"));
    assert_eq!(open(&cloud, "A").members.len(), 3);

    set_role(&cloud, "A", "C", "removed").unwrap();
    assert_eq!(tonight("C"), Err(ErrorCode::NotAMember));
    ask(&cloud, "A", json!({"type": "change", "needsApproval": true})).unwrap();
    assert_eq!(tonight("projector"), Err(ErrorCode::NotAMember));
    assert_eq!(tonight("B").as_deref(), Ok("BA"));

    cloud.now.set(cloud.now.get() + DAY);
    assert_eq!(tonight("B").as_deref(), Ok(""));
}

#[test]
fn keepers_approve_remove_and_readmit_but_only_the_founder_deals_with_keepers() {
    let cloud = club_of(&["A", "B", "C"]);
    assert_eq!(set_role(&cloud, "B", "C", "removed"), Err(ErrorCode::NotKeeper));
    set_role(&cloud, "A", "B", "keeper").unwrap();
    ask(&cloud, "B", json!({"type": "change", "needsApproval": true})).unwrap();
    assert!(matches!(
        ask(&cloud, "D", json!({"type": "play"})),
        Ok(ClubReply::Glance { role: Some(ClubRole::Waiting), .. })
    ));
    assert_eq!(["B", "C"].map(|name| open(&cloud, name).members.len()), [4, 3]);
    let orders = [("A", "removed"), ("C", "keeper"), ("D", "member"), ("C", "removed"), ("C", "member")];
    assert_eq!(
        orders.map(|(name, role)| set_role(&cloud, "B", name, role).is_ok()),
        [false, false, true, true, true]
    );
    assert_eq!(open(&cloud, "D").members.len(), 4);
}

#[test]
fn a_club_outlives_its_founder_and_goes_with_its_last_member() {
    let founder = |cloud: &Cloud, name| {
        open(cloud, name).members.into_iter().find(|it| it.role == ClubRole::Founder).unwrap().name
    };
    let cloud = club_of(&["A", "B", "C"]);
    cloud.wait(59 * DAY);
    assert_eq!(founder(&cloud, "C"), "A");
    cloud.wait(DAY);
    assert_eq!(founder(&cloud, "C"), "C");
    ask(&cloud, "C", json!({"type": "leave"})).unwrap();
    assert_eq!(founder(&cloud, "A"), "A");
    ["A", "B"].iter().for_each(|name| _ = ask(&cloud, name, json!({"type": "leave"})).unwrap());
    assert!(cloud.stored(code().id()).is_empty());
}

#[test]
fn the_month_turns_at_midnight_in_the_clubs_zone_and_the_evening_goes_on() {
    let cloud = club_of(&["A", "B"]);
    cloud.now.set(MONTH + 30 * DAY - 8 * HOUR - MINUTE);
    (0..2).for_each(|number| play(&cloud, number, &["A", "B"]));
    cloud.wait(MINUTE);
    play(&cloud, 2, &["B", "A"]);
    let view = open(&cloud, "A");
    assert_eq!((points(&view.tonight), view.is_tonight), (vec![("A", 7), ("B", 5)], true));
    assert_eq!((points(&view.month), points(&view.champions[0])), (vec![("B", 3), ("A", 1)], vec![("A", 6)]));
    cloud.wait(5 * HOUR);
    assert!(!open(&cloud, "A").is_tonight);
}

#[test]
fn a_match_counts_once_in_any_order_and_one_that_is_struck_out_is_as_if_it_had_not_been() {
    let names = ["A", "B", "C", "D"];
    let (plain, muddled, mut dice) = (club_of(&names), club_of(&names), Dice::from_number(37));
    let mut letters = Vec::new();
    for number in 0..30 {
        let mut order = names;
        dice.shuffle(&mut order);
        plain.wait(MINUTE);
        letters.push(letter(&plain, number, &order[..2 + dice.roll(3)]));
        if number != 9 {
            plain.ask_club(&code(), ClubQuestion::Played(letters[number].clone())).unwrap();
        }
    }
    letters.extend(letters.clone());
    dice.shuffle(&mut letters);
    letters.into_iter().for_each(|file| _ = muddled.ask_club(&code(), ClubQuestion::Played(file)).unwrap());
    ask(&muddled, "A", json!({"type": "strike", "id": "HJK347/9", "isStruck": true})).unwrap();
    assert_eq!(open(&plain, "A"), ClubView { matches: 29, ..open(&muddled, "A") });
}

#[test]
fn a_members_page_has_their_form_their_rating_and_their_record_against_each_friend() {
    let cloud = club_of(&["A", "B", "C"]);
    (0..12).for_each(|number| play(&cloud, number, if number < 9 { &["A", "B", "C"] } else { &["B", "A"] }));
    let Ok(ClubReply::Member(page)) = ask(&cloud, "C", json!({"type": "member", "person": person("A")}))
    else {
        panic!()
    };
    assert_eq!(page.form.iter().map(|it| it.place).collect::<Vec<_>>(), [1, 1, 1, 1, 1, 1, 1, 2, 2, 2]);
    let versus: Vec<_> = page.versus.into_iter().map(|it| (it.person, it.ahead, it.behind)).collect();
    assert_eq!(versus, [(person("B"), 9, 3), (person("C"), 9, 0)]);
    let curve: Vec<_> = page.curve.iter().map(|it| it.1).collect();
    assert!(curve[..9].is_sorted() && curve[11] < curve[8] && page.favourite.is_some(), "{curve:?}");
    let ratings: Vec<_> = open(&cloud, "A").members.iter().map(|it| it.rating.unwrap()).collect();
    assert!(ratings[0].points == curve[11] && ratings[2].rank < ratings[0].rank, "{ratings:?}");
}

#[test]
fn a_full_club_keeps_200_matches_and_its_sums_within_its_space() {
    let names: Vec<_> = (0..300).map(|number| format!("名字很长的第{number}位")).collect();
    let names: Vec<_> = names.iter().map(String::as_str).collect();
    let cloud = club_of(&names);
    for number in 0..260 {
        cloud.wait(if number == 20 { 30 * DAY } else { MINUTE });
        let players = &names[number % 37 * 8..][..8];
        play(&cloud, number, players);
        if number > 245 {
            ask(
                &cloud,
                players[1],
                json!({"type": "keep-replay", "id": format!("HJK347/{number}"), "file": "x".repeat(120_000)}),
            )
            .unwrap();
        }
    }
    let view = open(&cloud, names[0]);
    assert_eq!(
        (view.month.rows.iter().map(|row| row.tally.played).sum::<u32>(), view.champions[0].rows.len()),
        (240 * 8, 20)
    );
    let Ok(ClubReply::History { matches, has_more: false }) =
        ask(&cloud, names[0], json!({"type": "history", "from": 180}))
    else {
        panic!()
    };
    assert_eq!((matches[19].id.as_str(), matches[19].players[0].name.as_str()), ("HJK347/60", names[184]));
    play(&cloud, 30, &names[..2]);
    assert_eq!(open(&cloud, names[0]).matches, 260);
    let replay = |number: usize| {
        ask(&cloud, names[0], json!({"type": "replay", "id": format!("HJK347/{number}")})).is_ok()
    };
    assert_eq!([249, 250].map(replay), [false, true]);
    let bytes: usize = cloud.stored(code().id()).values().map(String::len).sum();
    // The shelf and the playlists may take 200 KB more.
    assert!(bytes as u64 + 200_000 < CLUB_SPACE, "{bytes}");
}

#[test]
fn whoever_leaves_takes_their_name_along_and_finds_their_points_again() {
    let cloud = club_of(&["A", "小满"]);
    play(&cloud, 1, &["小满", "A"]);
    ask(&cloud, "小满", json!({"type": "leave"})).unwrap();
    assert!(!json!(cloud.stored(code().id())).to_string().contains("小满"));
    assert_eq!(points(&open(&cloud, "A").month), [("A", 1)]);
    assert_eq!(points(&open(&cloud, "小满").month), [("小满", 3), ("A", 1)]);
}

#[test]
fn names_pass_the_blocked_words_and_a_class_has_only_rolled_ones() {
    let policy =
        Policy { censor: Some(Box::leak(Box::new(BlockedWords::new("笨蛋").unwrap()))), ..Policy::NONE };
    let cloud = Cloud::new(policy, MONTH);
    found(&cloud, "老师", None);
    let map = Map::surprise(1).sheet;
    let rounds = json!([{"mode": "brawl", "map": {"kind": "random"}}]);
    let bad = [
        json!({"type": "change", "name": "大 笨 蛋"}),
        json!({"type": "add-map", "text": map.to_string().replace(&map.name, "笨蛋")}),
        json!({"type": "save-playlist", "playlist": {"name": "笨蛋", "rounds": rounds}}),
    ];
    assert_eq!(bad.map(|request| ask(&cloud, "老师", request).unwrap_err()), [ErrorCode::BlockedWord; 3]);
    assert_eq!(ask(&cloud, "笨蛋", json!({"type": "open"})), Err(ErrorCode::BlockedName));
    ask(&cloud, "老师", json!({"type": "change", "rolledNames": true})).unwrap();
    open(&cloud, "Rude");
    let names: Vec<_> = open(&cloud, "快乐海豚").members.into_iter().map(|it| it.name).collect();
    assert_eq!(names, ["淘气海豚", "Super Crab", "快乐海豚"]);
}

#[test]
fn members_add_to_the_shelf_and_the_playlists_and_only_keepers_take_away() {
    let cloud = club_of(&["A", "B"]);
    let text = |seed| Map::surprise(seed).sheet.to_string();
    let add = |text: String| ask(&cloud, "B", json!({"type": "add-map", "text": text})).map(|_| ());
    (0..30).for_each(|seed| add(text(seed)).unwrap());
    let tries = [format!("\u{feff}{}", text(0).replace('\n', "\r\n")), text(30), "no map".into()];
    assert_eq!(tries.map(add), [Ok(()), Err(ErrorCode::TooMuchKept), Err(ErrorCode::BadMap)]);
    let save = |by, mode| {
        let playlist =
            json!({"name": "周五", "rounds": [{"mode": mode, "map": {"kind": "custom", "text": text(0)}}]});
        ask(&cloud, by, json!({"type": "save-playlist", "playlist": playlist})).map(|_| ())
    };
    let saves = [save("B", "brawl"), save("B", "pairs"), save("A", "raid"), save("A", "pairs")];
    assert_eq!(saves, [Ok(()), Err(ErrorCode::NotKeeper), Err(ErrorCode::BadMap), Ok(())]);
    assert_eq!(
        ["B", "A"].map(|by| ask(&cloud, by, json!({"type": "remove-map", "text": text(0)})).is_ok()),
        [false, true]
    );
    let view = open(&cloud, "B");
    assert_eq!((view.maps.len(), view.playlists.len()), (29, 1));
}

#[test]
fn a_club_stored_by_version_1_opens_whole() {
    let sample: Value = serde_json::from_str(include_str!("../../../../tests/samples/club-v1.json")).unwrap();
    let cloud = Cloud::new(Policy::NONE, sample["now"].as_i64().unwrap());
    cloud
        .storage
        .borrow_mut()
        .insert(code().id().into(), serde_json::from_value(sample["rows"].clone()).unwrap());
    crate::compatibility::assert_covers(&json!(open(&cloud, "A")), &sample["view"]);
    cloud.ask_club(&code(), ClubQuestion::Played(sample["letter"].as_str().unwrap().into())).unwrap();
    assert_eq!(open(&cloud, "A").matches, 2);
}

fn hand_over(cloud: &Cloud, from: &str, to: &str) -> Result<(), ErrorCode> {
    cloud.ask_club(&code(), ClubQuestion::HandOver(person(from), person(to))).map(|_| ())
}

#[test]
fn a_place_is_handed_over_with_its_role_its_rating_and_its_points_however_old() {
    let cloud = club_of(&["Phone", "B"]);
    (0..210).for_each(|number| play(&cloud, number, &["Phone", "B"]));
    ask(&cloud, "Phone", json!({"type": "change", "needsApproval": true})).unwrap();
    let before = open(&cloud, "B").members.remove(0);
    assert_eq!(hand_over(&cloud, "Phone", "Phone"), Ok(()));
    assert_eq!(hand_over(&cloud, "Phone", "Laptop"), Ok(()));
    let view = open(&cloud, "Laptop");
    assert_eq!(points(&view.month), [("Laptop", 630), ("B", 210)]);
    assert_eq!((view.members[0].role, view.members[0].rating), (ClubRole::Founder, before.rating));
    assert_eq!(hand_over(&cloud, "Phone", "Laptop"), Err(ErrorCode::NotAMember));
}

#[test]
fn two_members_who_become_one_add_up_but_earn_once_from_a_match_of_both() {
    let cloud = club_of(&["Phone", "Laptop", "B"]);
    (0..204).for_each(|number| play(&cloud, number, &[["Phone", "Laptop"][number % 2], "B"]));
    play(&cloud, 204, &["Phone", "B", "Laptop"]);
    hand_over(&cloud, "Phone", "Laptop").unwrap();
    let view = open(&cloud, "B");
    assert_eq!(points(&view.month), [("Laptop", 3 * 204 + 1), ("B", 204 + 3)]);
    assert_eq!(
        view.members.iter().map(|it| it.role).collect::<Vec<_>>(),
        [ClubRole::Founder, ClubRole::Member]
    );
}

#[test]
fn a_removal_is_handed_over_too() {
    let cloud = club_of(&["A", "Pest"]);
    set_role(&cloud, "A", "Pest", "removed").unwrap();
    hand_over(&cloud, "Pest", "Other").unwrap();
    assert_eq!(json!(ask(&cloud, "Other", json!({"type": "open"})).unwrap())["role"], "removed");
}

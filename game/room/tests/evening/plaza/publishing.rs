//! Which maps the plaza takes.

use super::*;
use crate::party::EIGHT_SPAWNS;
use bubble_protocol::limits::PLAZA_MAPS;
use bubble_rules::{Map, MapKind};

fn original(reply: Reply) -> Option<String> {
    let Reply::Refused { why: Why::Copy, original } = reply else { panic!("{reply:?}") };
    original.map(|map| map.id)
}

/// Each row from right to left, with the glyphs that point sideways turned round.
fn mirrored(text: &str) -> String {
    let (headings, rows) = text.split_once("\n\n").unwrap();
    let turn = |glyph| "<>{}".find(glyph).map_or(glyph, |at| char::from(b"><}{"[at]));
    let rows = rows.lines().map(|row| row.chars().rev().map(turn).collect::<String>());
    format!("{headings}\n\n{}\n", Vec::from_iter(rows).join("\n"))
}

#[test]
fn a_map_is_taken_with_a_match_that_was_finished_on_it_under_any_name_and_either_rules() {
    let (cloud, ann) = (cloud(), Device::new("Ann"));
    let proof = played(&field(1, "草稿"), "party");
    let untidy = format!("\u{feff}theme： SNOW\n{}", field(1, " Ｃove  1 ")).replace('\n', "\r\n");
    let map = ann.publish_with(&cloud, &untidy, json!({"proof": proof}));
    assert_eq!((map.name.as_str(), map.maker.name.as_str(), map.id.len()), ("Cove 1", "Ann", 8));
    assert!(map.text.contains("theme: snow\n") && !map.text.contains('\r'));

    // Classic plays it with two spawns fewer, and a play of that form counts too.
    let eight = ann.publish_with(&cloud, EIGHT_SPAWNS, json!({"proof": played(EIGHT_SPAWNS, "classic")}));
    ann.play(&cloud, &Map::parse(EIGHT_SPAWNS).unwrap().seating(6).sheet.to_string());
    assert_eq!(open(&cloud, &eight.id).unwrap().plays, 1);
}

#[test]
fn a_map_without_a_sound_proof_is_refused_with_the_cause() {
    let (cloud, ann, text) = (cloud(), Device::new("Ann"), field(1, "海湾"));
    let good = proof_of(&text);
    let alter = |path, value| json!(altered(&good, path, value));
    let log = serde_json::from_str::<Value>(&good).unwrap()["log"].clone();
    let cut_short = altered(&good, "/log/keys/0", json!("a50"));
    let all_bots = altered(
        &altered(&good, "/log/header/roster/0/bot", json!("easy")),
        "/log/header/roster/1/bot",
        json!("easy"),
    );
    for (proof, why) in [
        (json!(null), Why::NoProof),
        (json!(proof_of(&field(2, "海湾"))), Why::OtherMap),
        (json!("{}"), Why::BadProof),
        (json!(cut_short), Why::BadProof),
        (alter("/log/keys/0", json!("a4000000000")), Why::BadProof),
        (alter("/log/header/roster", json!([log["header"]["roster"][0]])), Why::BadProof),
        (alter("/log/changes", json!([[5, "stopped"]])), Why::BadProof),
        (json!(all_bots), Why::BadProof),
        (json!(altered(&cut_short, "/log/header/revision", json!("old"))), Why::OtherRules),
    ] {
        assert_eq!(ann.offer(&cloud, &text, json!({"proof": proof})), refused(why), "{proof}");
    }
    assert_eq!(ann.offer(&cloud, &text.replacen('S', "#", 1), json!({})), refused(Why::BadMap));
    assert_eq!(ann.offer(&cloud, &field(1, " "), json!({})), refused(Why::NoName));
    assert!(ann.mine(&cloud).is_empty());
    ann.publish_with(&cloud, &text, json!({"proof": alter("/log/header/revision", json!("old"))}));
}

#[test]
fn a_stage_must_have_been_cleared_just_as_it_is() {
    let (cloud, ann, text) = (cloud(), Device::new("Ann"), stage(1, ""));
    assert_eq!(ann.offer(&cloud, &text, json!({"proof": walked(&text, "left")})), refused(Why::NotCleared));
    assert_eq!(
        ann.offer(&cloud, &text, json!({"proof": walked(&stage(1, "kit: speed"), "right")})),
        refused(Why::OtherMap)
    );
    assert_eq!(
        ann.publish_with(&cloud, &text, json!({"proof": walked(&text, "right")})).kind,
        MapKind::Stage
    );
}

#[test]
fn a_copy_is_refused_however_it_is_named_themed_or_mirrored() {
    let (cloud, [ann, bo]) = (cloud(), ["Ann", "Bo"].map(Device::new));
    let toys = |row| field(1, "海湾").replacen("...............", row, 1);
    let text = toys(">>{.@.@..&.&.#^");
    let id = ann.publish_with(&cloud, &text, json!({"proof": played(&text, "party")})).id;
    let (headings, rows) = text.split_once("\n\n").unwrap();
    let upside_down =
        format!("{headings}\n\n{}", Vec::from_iter(rows.lines().rev()).join("\n").replace('^', "v"));
    let copies = [
        text.replace("海湾", "我的"),
        format!("theme: desert\n{text}"),
        mirrored(&text),
        mirrored(&upside_down),
        upside_down,
        toys(">>{.&.&..@.@.H^"),
    ];
    for copy in copies {
        assert_eq!(original(bo.offer(&cloud, &copy, json!({}))).as_ref(), Some(&id), "{copy}");
    }
    assert_eq!(original(ann.offer(&cloud, &mirrored(&text), json!({}))).as_ref(), Some(&id));
    bo.publish(&cloud, &toys("<<{.@.@..&.&.#^"));

    let id = ann.publish(&cloud, &stage(1, "")).id;
    let other_way =
        mirrored(&stage(1, "stars: time 9, unhurt")).replace("1,9", "13,9").replace("2,9", "12,9");
    assert_eq!(original(bo.offer(&cloud, &other_way, json!({}))), Some(id));
    bo.publish(&cloud, &stage(1, "items: 7,3,power"));
}

#[test]
fn of_two_who_send_one_map_at_once_the_first_has_it_and_sending_it_again_makes_no_second() {
    let (cloud, makers, text) = (cloud(), ["Ann", "Bo"].map(Device::new), field(1, "海湾"));
    let [first, second] = makers.each_ref().map(|it| it.hand_in_map(&cloud, &text, json!({})).unwrap());
    let Ok(Reply::Published { map }) = makers[0].await_verdict(&cloud, first) else { panic!() };
    assert_eq!(original(makers[1].await_verdict(&cloud, second).unwrap()), Some(map.id.clone()));
    assert_eq!(makers[0].publish(&cloud, &text), *map);
}

#[test]
fn a_check_goes_in_slices_and_one_that_a_restart_has_lost_is_unknown() {
    let (cloud, ann, text) = (cloud(), Device::new("Ann"), stage(1, ""));
    let reply = ann.hand_in_map(&cloud, &text, json!({"proof": walked(&text, "left")})).unwrap();
    // Its 23 seconds are 690 ticks, and a slice is 96.
    assert!((0..7).all(|_| cloud.pulse_the_plaza()) && cloud.plaza.borrow().next_pulse().is_some());
    deploy(&cloud, &[]);
    assert_eq!(ann.await_verdict(&cloud, reply), Ok(Reply::Unknown));
}

#[test]
fn an_update_keeps_the_id_and_the_counts_and_needs_a_proof_only_if_it_plays_otherwise() {
    let (cloud, [ann, bo]) = (cloud(), ["Ann", "Bo"].map(Device::new));
    let first = ann.publish(&cloud, &field(1, "海湾"));
    bo.like(&cloud, &first.id, true);
    let unproven = json!({"id": first.id, "proof": null});
    assert_eq!(ann.publish_with(&cloud, &field(1, "港口"), unproven.clone()).revision, 2);
    assert_eq!(ann.offer(&cloud, &field(2, "港口"), unproven), refused(Why::NoProof));
    let last = ann.publish_with(&cloud, &field(2, "港口"), json!({"id": first.id}));
    assert_eq!(
        (&last.id, last.likes, last.revision, last.published_at),
        (&first.id, 1, 3, first.published_at)
    );
    assert_eq!(["海湾", "港口"].map(|search| names(&cloud, json!({"search": search})).len()), [0, 1]);
    assert_eq!(bo.hand_in_map(&cloud, &field(3, "抢"), json!({"id": first.id})), Err(ErrorCode::NotFound));
    assert_eq!(bo.withdraw(&cloud, &first.id), Err(ErrorCode::NotFound));

    // A club may still hold the first revision, which only its maker can publish by itself.
    bo.play(&cloud, &first.text);
    assert_eq!(open(&cloud, &first.id).unwrap().plays, 1);
    assert_eq!(original(bo.offer(&cloud, &first.text, json!({}))), Some(first.id.clone()));
    let again = ann.publish(&cloud, &first.text);
    ann.withdraw(&cloud, &first.id).unwrap();
    assert_eq!(original(bo.offer(&cloud, &first.text, json!({}))), Some(again.id));
}

#[test]
fn a_remix_names_its_source_while_that_is_listed_and_an_update_cannot_drop_it() {
    let (cloud, [ann, bo]) = (cloud(), ["Ann", "Bo"].map(Device::new));
    let source = ann.publish(&cloud, &field(1, "海湾")).id;
    let id = bo.publish_with(&cloud, &field(2, "改"), json!({"source": source})).id;
    bo.publish_with(&cloud, &field(3, "再改"), json!({"id": id, "source": "pirate14"}));
    let shown = || ann.card(&cloud, &id).map(|(map, source)| (map.is_remix, source)).unwrap();
    assert_eq!(shown(), (true, Some("海湾".into())));
    order(&cloud, json!({"type": "hide", "id": source, "on": true}));
    assert_eq!(shown(), (true, None));
    order(&cloud, json!({"type": "hide", "id": source, "on": false}));
    ann.withdraw(&cloud, &source).unwrap();
    assert_eq!(shown(), (true, None));
}

#[test]
fn a_person_has_a_limit_of_maps_within_which_they_can_update() {
    let (cloud, ann) = (cloud(), Device::new("Ann"));
    let ids =
        Vec::from_iter((0..PLAZA_MAPS as u32).map(|number| ann.publish(&cloud, &field(number, "图")).id));
    assert_eq!(ann.offer(&cloud, &field(100, "图"), json!({})), refused(Why::TooMany));
    ann.publish_with(&cloud, &field(100, "图"), json!({"id": ids[0]}));
    assert!(ann.mine(&cloud).iter().map(|map| &map.id).eq(ids.iter().rev()));
    ann.withdraw(&cloud, &ids[1]).unwrap();
    ann.publish(&cloud, &field(101, "图"));
}

#[test]
fn every_word_that_is_shown_passes_the_blocked_words_and_one_that_is_blocked_later_is_masked() {
    let (mut cloud, ann) = (cloud_with(blocking("墨鱼,oo")), Device::new("Ann"));
    let words = ["english", "maker", "idea", "called", "greets", "gloats", "yields"];
    let saying = |bad: &str| {
        let lines = words.map(|it| format!("{it}: {}", if it == bad { "好 | 墨 鱼" } else { "螃蟹" }));
        stage(3, &format!("rival: 13,2,pirate,easy\n{}", lines.join("\n")))
    };
    for text in words.map(saying).into_iter().chain([field(3, "墨\u{200b}鱼")]) {
        assert_eq!(ann.offer(&cloud, &text, json!({})), refused(Why::BlockedWord), "{text}");
    }
    assert_eq!(
        Device::new("墨鱼").hand_in_map(&cloud, &field(3, "图"), json!({})),
        Err(ErrorCode::BlockedName)
    );
    // Its rows spell a blocked word, and a heading that is overruled is not kept.
    let text = format!("name: 墨鱼\n{}", saying(""));
    let map = ann.publish_with(&cloud, &text, json!({"proof": walked(&text, "right")}));
    assert!(map.text.contains("oo") && !map.text.contains('墨'));

    cloud.policy = blocking("螃蟹,珍珠,ann");
    deploy(&cloud, &[]);
    let masked = open(&cloud, &map.id).unwrap();
    assert_eq!([&masked.name, &masked.idea[0], &masked.maker.name], ["捡**", "**", "***"]);
    assert!(!json!(masked).to_string().contains('蟹') && Map::parse_any(&masked.text).is_ok());
}

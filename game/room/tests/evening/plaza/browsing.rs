//! What the plaza lists and counts.

use super::*;
use bubble_protocol::limits::PLAZA_PAGE;
use bubble_rules::Dice;

#[test]
fn maps_are_listed_by_age_popularity_choice_kind_and_maker() {
    let (cloud, [ann, bo, cy]) = (cloud(), ["Ann", "Bo", "Cy"].map(Device::new));
    let maps = [(&ann, field(1, "甲")), (&bo, field(2, "乙")), (&ann, stage(3, "")), (&bo, field(4, "丁"))]
        .map(|(maker, text)| maker.publish(&cloud, &text));
    [&bo, &cy].iter().for_each(|it| it.play(&cloud, &maps[0].text));
    cy.like(&cloud, &maps[1].id, true);
    for index in [2, 0] {
        order(&cloud, json!({"type": "feature", "id": maps[index].id, "on": true}));
    }
    for (query, listed) in [
        (json!({}), "丁 捡珍珠 乙 甲"),
        (json!({"order": "popular", "search": " \u{3000}"}), "乙 甲 丁 捡珍珠"),
        (json!({"order": "featured"}), "甲 捡珍珠"),
        (json!({"order": "popular", "kind": "plain"}), "乙 甲 丁"),
        (json!({"kind": "raid"}), ""),
        (json!({"maker": maps[0].maker.id}), "捡珍珠 甲"),
        (json!({"maker": maps[0].maker.id, "kind": "stage"}), "捡珍珠"),
        (json!({"search": "珍", "kind": "plain"}), ""),
    ] {
        assert_eq!(names(&cloud, query.clone()).join(" "), listed, "{query}");
    }
}

#[test]
fn a_play_and_a_like_count_once_for_each_person_on_all_their_devices() {
    let (cloud, [ann, bo]) = (cloud(), ["Ann", "Bo"].map(Device::new));
    let map = ann.publish(&cloud, &field(1, "海湾"));
    let phone = Device { person: bo.person.clone(), ..Device::new("phone") };
    phone.ask(&cloud, json!({"type": "join", "code": bo.code(&cloud, "transfer")})).unwrap();
    for device in [&bo, &phone, &bo, &ann] {
        device.play(&cloud, &field(1, "改了名"));
        device.like(&cloud, &map.id, true);
    }
    bo.play(&cloud, &field(2, "海湾"));
    bo.play(&cloud, "no map");
    let counts = |device: &Device| {
        device.card(&cloud, &map.id).map(|(it, _)| (it.plays, it.likes, it.is_liked, it.is_mine))
    };
    assert_eq!(counts(&phone), Some((2, 2, true, false)));
    [&bo, &phone, &Device::new("Cy")].iter().for_each(|it| it.like(&cloud, &map.id, false));
    assert_eq!([counts(&bo), counts(&ann)], [Some((2, 1, false, false)), Some((2, 1, true, true))]);
}

#[test]
fn a_search_finds_any_part_of_either_name_however_it_is_typed() {
    let (cloud, ann) = (cloud(), Device::new("Ann"));
    ann.publish(&cloud, &format!("english: Bubble Cove/2\n{}", field(1, "泡泡海湾")));
    ann.publish(&cloud, &field(2, "海湾"));
    ann.publish(&cloud, &field(3, "물풍선 Éclair"));
    for (search, found) in [
        ("泡", "泡泡海湾"),
        ("海湾", "海湾 泡泡海湾"),
        (" ＬＥ　cove／２", "泡泡海湾"),
        ("풍선e\u{301}C", "물풍선 Éclair"),
        ("湾b", ""),
        ("泡湾", ""),
    ] {
        assert_eq!(names(&cloud, json!({"search": search})).join(" "), found, "{search}");
    }
}

#[test]
fn a_search_gives_each_match_once_in_full_pages_of_a_bounded_number_of_reads() {
    let (cloud, mut dice) = (cloud(), Dice::from_number(40));
    let mut word =
        |longest| String::from_iter((0..=dice.roll(longest)).map(|_| ['泡', '泡', '湾', 'a'][dice.roll(4)]));
    let maps = Vec::from_iter((0..60).map(|number| {
        let text = format!("english: {}\n{}", word(6), field(number, &word(9)));
        Device::new(&format!("P{}", number / 10)).publish(&cloud, &text)
    }));
    for search in (0..40).map(|_| word(5)) {
        let holds =
            |map: &&PlazaMap| map.english_name.iter().chain([&map.name]).any(|name| name.contains(&search));
        let mut wanted = Vec::from_iter(maps.iter().filter(holds).map(|map| map.id.clone()));
        let mut found =
            Vec::from_iter(browse(&cloud, json!({"search": search})).into_iter().map(|map| map.id));
        [&mut wanted, &mut found].into_iter().for_each(|ids| ids.sort());
        assert_eq!(found, wanted, "{search}");

        cloud.reads.set(0);
        Device::new("Bo").visit(&cloud, json!({"type": "browse", "search": search})).unwrap();
        // The ledger, one key too many, and for each map its key, its record and the caller's visit.
        assert!(cloud.reads.get() <= 2 + 3 * PLAZA_PAGE, "{}", cloud.reads.get());
    }
    assert!(browse(&cloud, json!({})).iter().map(|map| &map.id).eq(maps.iter().rev().map(|map| &map.id)));
}

#[test]
fn every_shipped_map_is_there_as_ours_after_peoples_and_cannot_be_copied_or_hidden() {
    let (cloud, ann, shipped) = (Cloud::new(Policy::NONE, START), Device::new("Ann"), Plaza::shipped());
    ann.publish(&cloud, &field(1, "海湾"));
    let all = browse(&cloud, json!({}));
    assert!(all[1..].iter().map(|map| (map.id.as_str(), map.text.as_str())).eq(shipped.iter().copied()));
    assert!(!all[0].is_ours && all[1..].iter().all(|map| map.is_ours && map.maker.id == "ours"));
    assert_eq!(browse(&cloud, json!({"order": "featured"})).len(), 3);
    for (id, text) in shipped {
        let reply = ann.offer(&cloud, &text.replace("name: ", "name: 我的"), json!({}));
        assert!(
            matches!(&reply, Reply::Refused { why: Why::Copy, original: Some(it) } if it.id == id),
            "{id}"
        );
    }
    for order in [
        json!({"type": "hide", "id": "pirate14", "on": true}),
        json!({"type": "bar", "maker": "ours", "on": true}),
    ] {
        assert_eq!(moderate(&cloud, json!({"order": order})), Err(ErrorCode::Malformed));
    }
}

#[test]
fn a_deploy_adds_changes_and_drops_shipped_maps_and_their_counts_stay() {
    let (cloud, ann) = (cloud(), Device::new("Ann"));
    let [cove, harbour, reef, contributed] = [(1, "海湾"), (2, "港口"), (3, "礁石"), (4, "投稿")]
        .map(|(number, name)| &*field(number, name).leak());
    deploy(&cloud, &[("cove", cove), ("reef", reef)]);
    let own = ann.publish(&cloud, contributed);
    ann.visit(&cloud, json!({"type": "played", "map": {"kind": "shipped", "id": "cove"}})).unwrap();

    deploy(&cloud, &[("gift", contributed), ("cove", harbour)]);
    let listed = browse(&cloud, json!({"maker": "ours"}))
        .into_iter()
        .map(|map| format!("{} {} {}", map.id, map.name, map.plays));
    assert_eq!(Vec::from_iter(listed), ["gift 投稿 0", "cove 港口 1"]);
    assert!(["海湾", "礁石"].iter().all(|search| names(&cloud, json!({"search": search})).is_empty()));
    ann.publish_with(&cloud, &field(4, "原作"), json!({"id": own.id}));
    ann.publish(&cloud, reef);

    let before = cloud.stored(PLAZA);
    deploy(&cloud, &[("gift", contributed), ("cove", harbour)]);
    assert!(open(&cloud, "gift").is_some() && cloud.stored(PLAZA) == before);
}

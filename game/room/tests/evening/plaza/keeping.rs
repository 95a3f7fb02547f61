//! What the plaza stores of people, for how long, and what no request can do to it.

use super::*;
use crate::bending::bent;
use bubble_protocol::limits::KEPT_DAYS;
use bubble_rules::Dice;

fn space_taken(cloud: &Cloud) -> u64 {
    serde_json::from_str::<Value>(&cloud.stored(PLAZA)["footprint"]).unwrap()["granted"].as_u64().unwrap()
}

#[test]
fn a_withdrawn_map_leaves_no_row_however_many_have_played_it_and_its_space_goes_back() {
    let (cloud, ann) = (cloud(), Device::new("Ann"));
    let map = ann.publish(&cloud, &field(1, "海湾"));
    (0..1500).for_each(|number| Device::new(&format!("P{number}")).like(&cloud, &map.id, true));
    let most = space_taken(&cloud);
    assert!(matches!(ann.withdraw(&cloud, &map.id), Ok(Reply::Mine { maps, .. }) if maps.is_empty()));
    (0..10).for_each(|_| cloud.wait(SECOND));
    assert_eq!(keys(&cloud), ["footprint", "ledger"]);
    assert!(space_taken(&cloud) < most && !cloud.alarms.borrow().contains_key(PLAZA));
    assert!(ann.withdraw(&cloud, &map.id).is_ok());
    assert_eq!(ann.publish(&cloud, &map.text).likes, 0);
}

#[test]
fn a_full_site_takes_no_map_and_can_still_be_browsed() {
    let (cloud, ann) = (cloud_with(Policy { space: 100_000, ..Policy::NONE }), Device::new("Ann"));
    deploy(&cloud, &[("cove", field(1, "海湾").leak())]);
    assert_eq!(ann.hand_in_map(&cloud, &field(2, "图"), json!({})), Err(ErrorCode::SiteFull));
    assert_eq!(names(&cloud, json!({})), ["海湾"]);
}

#[test]
fn the_maps_and_the_name_of_a_deleted_or_expired_person_go_even_if_the_plaza_is_down_then() {
    for is_deleted in [true, false] {
        let (cloud, ann) = (cloud(), Device::new("Annabel"));
        ann.publish(&cloud, &field(1, "海湾"));
        ann.hand_in_map(&cloud, &field(2, "港口"), json!({})).unwrap();
        cloud.is_the_plaza_down.set(true);
        match is_deleted {
            true => _ = ann.ask(&cloud, json!({"type": "delete"})).unwrap(),
            false => cloud.wait((KEPT_DAYS + 1) * 24 * 60 * MINUTE),
        }
        cloud.is_the_plaza_down.set(false);
        assert_eq!(names(&cloud, json!({})), ["海湾"]);
        (0..3).for_each(|_| cloud.wait(MINUTE));
        assert!(!cloud.pulse_the_plaza());
        assert_eq!(keys(&cloud), ["footprint", "ledger"]);
        assert_eq!(cloud.stored(ann.person.as_str()).is_empty(), !is_deleted);
    }
}

#[test]
fn leaving_the_leaderboards_leaves_a_persons_maps_and_joining_another_person_takes_them_along() {
    let (cloud, [ann, bo]) = (cloud(), ["Ann", "Bo"].map(Device::new));
    let map = ann.publish(&cloud, &field(1, "海湾"));
    let unlist = json!({"browser": browser_of("Ann"), "request": {"type": "choose", "isListed": false}});
    let no_clubs = async |_, _| Err(ErrorCode::ClubNotFound);
    run(bubble_room::serve_leaderboard(
        &cloud,
        no_clubs,
        serde_json::from_value(unlist).unwrap(),
        "",
        cloud.policy,
    ))
    .unwrap();

    let hand_over = |key| {
        ann.visit(&cloud, json!({"type": "hand-over", "browser": browser_of(key), "person": bo.person}))
    };
    assert_eq!(hand_over("Ann"), Err(ErrorCode::CutOff));
    assert_eq!([hand_over("Bo"), hand_over("Bo")], [Ok(Reply::Done), Ok(Reply::Done)]);
    ann.ask(&cloud, json!({"type": "delete"})).unwrap();
    assert_eq!(
        Vec::from_iter(bo.mine(&cloud).into_iter().map(|it| (it.id, it.maker.name))),
        [(map.id, "Bo".into())]
    );
    bo.ask(&cloud, json!({"type": "delete"})).unwrap();
    assert!(names(&cloud, json!({})).is_empty());
}

#[test]
fn no_answer_and_no_row_holds_a_persons_id_and_knowing_it_gives_nothing() {
    let (cloud, ann) = (cloud(), Device::new("Ann"));
    let map = ann.publish(&cloud, &field(1, "海湾"));
    ann.like(&cloud, &map.id, true);
    let all =
        json!([cloud.stored(PLAZA), ann.mine(&cloud), moderate(&cloud, json!({"list": "new"}))]).to_string();
    assert!(!all.contains(&ann.person.as_str()[..12]) && !all.contains(&browser_of("Ann")));

    let other_device = Device { person: ann.person.clone(), ..Device::new("Bo") };
    let (seen, _) = other_device.card(&cloud, &map.id).unwrap();
    assert!(!seen.is_mine && !seen.is_liked);
    assert_eq!(other_device.withdraw(&cloud, &map.id), Err(ErrorCode::CutOff));

    let elsewhere = Cloud::new(Policy::NONE, START + 1);
    deploy(&elsewhere, &[]);
    assert_ne!(ann.publish(&elsewhere, &map.text).maker.id, map.maker.id);
}

#[test]
fn no_bent_request_or_order_panics_or_leaves_the_lists_out_of_step() {
    let (cloud, ann, mut dice) = (cloud(), Device::new("Ann"), Dice::from_number(7));
    let map = ann.publish(&cloud, &field(1, "海湾"));
    let requests = [
        json!({"type": "publish", "text": field(1, "港口"), "id": map.id, "source": "pirate14"}),
        json!({"type": "browse", "search": "海湾", "kind": "plain", "after": "00/海 00/a"}),
        json!({"type": "browse", "maker": map.maker.id, "order": "popular", "after": "7e5ce7a3b000/b"}),
        json!({"type": "find", "text": stage(1, "")}),
        json!({"type": "played", "map": {"kind": "custom", "text": map.text}}),
        json!({"type": "report", "id": map.id, "reason": "other", "note": "不好"}),
        json!({"type": "like", "id": map.id, "isLiked": true}),
        json!({"type": "open", "id": map.id}),
        json!({"order": {"type": "feature", "id": map.id, "on": true}, "list": "new", "after": "7/a"}),
        json!({"order": {"type": "bar", "maker": map.maker.id, "on": false}}),
    ];
    let mut understood = 0;
    for _ in 0..1500 {
        let request = bent(&requests, &mut dice);
        cloud.now.update(|now| now + MINUTE / 4);
        let reply = ann.visit(&cloud, request.clone()).and_then(|reply| ann.await_verdict(&cloud, reply));
        understood += usize::from(reply.is_ok() || moderate(&cloud, request).is_ok());
    }
    assert!(understood > 200, "{understood}");
    order(&cloud, json!({"type": "bar", "maker": map.maker.id, "on": false}));
    ann.withdraw(&cloud, &map.id).unwrap();
    cloud.wait(SECOND);
    assert_eq!(keys(&cloud), ["footprint", "ledger"]);
}

#[test]
fn no_bent_proof_panics() {
    let (cloud, ann, mut dice) = (cloud(), Device::new("Ann"), Dice::from_number(8));
    let maps = [field(1, "海湾"), stage(1, "")]
        .map(|text| (serde_json::from_str::<Value>(&proof_of(&text)).unwrap()["log"].clone(), text));
    let mut verdicts = [0; 2];
    for round in 0..800 {
        let (mut log, text) = maps[round % 2].clone();
        let part = ["", "/header", "/header/roster", "/header/options"][dice.roll(4)];
        let part = log.pointer_mut(part).unwrap();
        *part = bent(std::slice::from_ref(part), &mut dice);
        let reply = ann.offer(&cloud, &text, json!({"proof": json!({"log": log}).to_string()}));
        verdicts[usize::from(matches!(reply, Reply::Published { .. }))] += 1;
        ann.mine(&cloud).iter().for_each(|map| _ = ann.withdraw(&cloud, &map.id));
    }
    assert!(verdicts.iter().all(|&count| count > 20), "{verdicts:?}");
}

#[test]
fn a_plaza_and_its_makers_stored_by_version_1_open_whole() {
    let (cloud, [ann, bo]) = (cloud(), ["Ann", "Bo"].map(Device::new));
    *cloud.storage.borrow_mut() =
        serde_json::from_str(include_str!("../../../../../tests/samples/plaza-v1.json")).unwrap();
    cloud.restart();
    deploy(&cloud, &[]);
    let view = moderate(&cloud, json!({})).unwrap();
    assert_eq!(
        (view.published, view.waiting, view.needs_approval, &view.rows[0].notes[..]),
        (3, 1, true, &["出不去".to_owned()][..])
    );
    let (remix, source) = bo.card(&cloud, &browse(&cloud, json!({"search": "珍珠"}))[0].id).unwrap();
    assert_eq!((remix.is_mine, source), (true, Some("泡泡海湾".into())));
    let (map, _) = bo.card(&cloud, &browse(&cloud, json!({"order": "featured"}))[0].id).unwrap();
    assert_eq!((map.plays, map.likes, map.is_liked), (1, 1, true));
    // So a shape is still worked out as it was,
    for text in [&map.text, &remix.text] {
        assert!(matches!(
            Device::new("Cy").offer(&cloud, text, json!({})),
            Reply::Refused { why: Why::Copy, .. }
        ));
    }
    // and so is every key.
    [ann, bo].iter().for_each(|it| _ = it.ask(&cloud, json!({"type": "delete"})).unwrap());
    cloud.wait(SECOND);
    assert_eq!(keys(&cloud), ["footprint", "ledger"]);
}

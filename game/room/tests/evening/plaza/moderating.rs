//! Reports, and what the operator does about them.

use super::*;
use bubble_protocol::{MapState, ReportReason};

fn list(cloud: &Cloud, list: &str) -> Vec<String> {
    moderate(cloud, json!({"list": list})).unwrap().rows.into_iter().map(|row| row.map.name).collect()
}

fn is_shown_anywhere(cloud: &Cloud, map: &PlazaMap) -> bool {
    let queries = [
        json!({}),
        json!({"order": "popular"}),
        json!({"order": "featured"}),
        json!({"search": map.name}),
        json!({"maker": map.maker.id}),
    ];
    let found = Device::new("passer-by").visit(cloud, json!({"type": "find", "text": map.text}));
    queries.into_iter().flat_map(|query| browse(cloud, query)).any(|it| it.id == map.id)
        || open(cloud, &map.id).is_some()
        || found != Ok(Reply::Done)
}

#[test]
fn the_operator_sees_each_persons_report_once_with_the_most_reported_map_first() {
    let (cloud, [ann, bo, cy]) = (cloud(), ["Ann", "Bo", "Cy"].map(Device::new));
    let [one, other] =
        [(1, "甲"), (2, "乙")].map(|(number, name)| ann.publish(&cloud, &field(number, name)).id);
    let report = |who: &Device, id, reason, note: &str| {
        who.visit(&cloud, json!({"type": "report", "id": id, "reason": reason, "note": note}))
    };
    for (who, id, reason, note) in [
        (&bo, &one, "broken", ""),
        (&bo, &other, "stolen", " 是我的\r\n"),
        (&bo, &other, "other", "again"),
        (&cy, &other, "stolen", ""),
    ] {
        assert_eq!(report(who, id, reason, note), Ok(Reply::Done));
    }
    assert_eq!(report(&cy, &one, "other", &"长".repeat(121)), Err(ErrorCode::TextTooLong));
    let view = moderate(&cloud, json!({})).unwrap();
    assert_eq!((view.published, view.reported, list(&cloud, "reported").join(" ")), (2, 2, "乙 甲".into()));
    assert_eq!(
        (&view.rows[0].reports, &view.rows[0].notes),
        (&vec![(ReportReason::Stolen, 2)], &vec!["是我的".to_owned()])
    );

    order(
        &cloud,
        json!({"type": "hide", "id": format!(" https://bay.example/?map={} ", other.to_uppercase()), "on": true}),
    );
    order(&cloud, json!({"type": "dismiss", "id": one}));
    report(&bo, &one, "broken", "").unwrap();
    assert!(list(&cloud, "reported").is_empty());
    ann.publish_with(&cloud, &field(1, "丙"), json!({"id": one}));
    report(&bo, &one, "offensive", "").unwrap();
    assert_eq!(list(&cloud, "reported"), ["丙"]);
}

#[test]
fn a_hidden_map_stays_so_through_an_update_and_cannot_come_back_by_being_withdrawn() {
    let (cloud, [ann, bo]) = (cloud(), ["Ann", "Bo"].map(Device::new));
    let map = ann.publish(&cloud, &field(1, "海湾"));
    let set = |what, on| order(&cloud, json!({"type": what, "id": map.id, "on": on}));
    set("feature", true);
    set("hide", true);
    let updated = ann.publish_with(&cloud, &field(2, "港口"), json!({"id": map.id}));
    assert_eq!((ann.mine(&cloud)[0].state, list(&cloud, "hidden")), (MapState::Hidden, vec!["港口".into()]));
    assert!(!is_shown_anywhere(&cloud, &updated));
    assert_eq!(
        bo.visit(&cloud, json!({"type": "like", "id": map.id, "isLiked": true})),
        Err(ErrorCode::NotFound)
    );
    assert!(matches!(ann.offer(&cloud, &map.text, json!({})), Reply::Refused { why: Why::Copy, .. }));
    set("hide", false);
    assert!(is_shown_anywhere(&cloud, &updated) && list(&cloud, "featured").is_empty());

    set("hide", true);
    assert_eq!(bo.offer(&cloud, &updated.text, json!({})), refused(Why::Copy));
    ann.withdraw(&cloud, &map.id).unwrap();
    assert_eq!(ann.offer(&cloud, &updated.text, json!({})), refused(Why::Copy));
    // It may have been hidden for being Bo's.
    bo.publish(&cloud, &updated.text);
}

#[test]
fn a_stolen_map_that_is_erased_is_free_for_its_maker() {
    let (cloud, [thief, ann]) = (cloud(), ["Thief", "Ann"].map(Device::new));
    let map = thief.publish(&cloud, &field(1, "海湾"));
    order(&cloud, json!({"type": "bar", "maker": map.maker.id, "on": true}));
    order(&cloud, json!({"type": "erase", "id": map.id}));
    assert!(thief.mine(&cloud).is_empty() && ann.publish(&cloud, &map.text).is_mine);
}

#[test]
fn nothing_passes_approval_by_as_an_update_a_new_name_or_a_change_after_the_operator_has_looked() {
    let (cloud, ann) = (cloud(), Device::new("Ann"));
    let early = ann.publish(&cloud, &field(1, "早"));
    order(&cloud, json!({"type": "require-approval", "on": true}));
    let map = ann.publish(&cloud, &field(2, "海湾"));
    assert!(
        map.state == MapState::Waiting
            && !is_shown_anywhere(&cloud, &map)
            && is_shown_anywhere(&cloud, &early)
    );
    let approve = |revision| {
        moderate(&cloud, json!({"order": {"type": "approve", "id": map.id, "revision": revision}}))
    };
    let rename = |name| ann.publish_with(&cloud, &field(2, name), json!({"id": map.id, "proof": null}));
    let updated = rename("港口");
    assert_eq!((approve(1), list(&cloud, "waiting")), (Err(ErrorCode::OutOfTurn), vec!["港口".into()]));
    assert!(approve(2).unwrap().waiting == 0 && is_shown_anywhere(&cloud, &updated));

    ann.visit_as("Rude", &cloud, json!({"type": "mine"})).unwrap();
    assert!(browse(&cloud, json!({})).iter().all(|map| map.maker.name == "Ann"));
    let updated = rename("礁石");
    for on in [true, false] {
        order(&cloud, json!({"type": "hide", "id": map.id, "on": on}));
        assert!(!is_shown_anywhere(&cloud, &updated));
    }
    assert_eq!(order(&cloud, json!({"type": "require-approval", "on": false})).waiting, 1);
    ann.visit_as("Anna", &cloud, json!({"type": "mine"})).unwrap();
    assert_eq!(open(&cloud, &early.id).unwrap().maker.name, "Anna");
}

#[test]
fn a_barred_maker_shows_nothing_publishes_nothing_and_reports_nothing_until_that_is_lifted() {
    let (cloud, [ann, bo]) = (cloud(), ["Ann", "Bo"].map(Device::new));
    let [fine, hidden] = [1, 2].map(|number| ann.publish(&cloud, &field(number, "海湾")));
    let others = bo.publish(&cloud, &field(3, "港口")).id;
    order(&cloud, json!({"type": "hide", "id": hidden.id, "on": true}));
    let waiting = ann.hand_in_map(&cloud, &field(4, "图"), json!({})).unwrap();
    let bar = |on| order(&cloud, json!({"type": "bar", "maker": fine.maker.id, "on": on}));
    assert_eq!(bar(true).barred, std::slice::from_ref(&fine.maker));
    assert_eq!(ann.await_verdict(&cloud, waiting), Ok(refused(Why::Barred)));
    assert_eq!(ann.offer(&cloud, &field(5, "图"), json!({"id": fine.id})), refused(Why::Barred));
    ann.visit(&cloud, json!({"type": "report", "id": others, "reason": "other"})).unwrap();
    assert!(!is_shown_anywhere(&cloud, &fine) && list(&cloud, "reported").is_empty());
    assert!(bar(false).barred.is_empty());
    assert_eq!([&fine, &hidden].map(|map| is_shown_anywhere(&cloud, map)), [true, false]);
}

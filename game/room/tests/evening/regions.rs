//! Many lobbies, and the site that makes them one place.

use crate::cloud::{Cloud, run};
use crate::lobby::{code, report};
use crate::operator::WATCHED;
use crate::sim::{MINUTE, SECOND};
use bubble_protocol::{Crowd, LobbyMessage, Order, RoomRow, RoomSummary};
use bubble_room::{Connection, Event, Listing, Lobby, LobbyId, Objects, Policy, Report, Rows, SiteQuestion};
use bubble_rules::Dice;

fn lobby(name: &str) -> LobbyId {
    name.to_owned().into()
}

fn shown(rooms: &[RoomSummary]) -> Vec<(u64, bool)> {
    rooms.iter().map(|room| (room.code.number(), room.far)).collect()
}

/// A room of two in each of these lobbies, numbered from 1.
fn with_rooms_in(names: &[&str]) -> Cloud {
    let cloud = Cloud::new(Policy::NONE, SECOND);
    (1..).zip(names).for_each(|(number, name)| _ = cloud.report(lobby(name), report(number, 1, 2)));
    cloud.wait(SECOND);
    cloud
}

#[test]
fn a_quiet_region_lists_its_own_rooms_then_the_nearest_and_says_which_are_far() {
    let cloud = with_rooms_in(&["apac-0", "eeur-0", "weur-1", "weur-0"]);
    let expected = [(4, false), (3, false), (2, false), (1, true)];
    assert_eq!(shown(&run(cloud.rooms(lobby("weur-0"))).unwrap()), expected);
    cloud.visit(lobby("weur-0"), 0);
    cloud.wait(SECOND);
    let list = cloud.list(lobby("weur-0"));
    assert_eq!((shown(&list.rooms), list.players.len(), list.online), (expected.into(), 9, 9));
}

#[test]
fn a_visitor_sees_a_room_of_another_region_come_and_go_within_a_second() {
    let cloud = with_rooms_in(&[]);
    cloud.visit(lobby("weur-0"), 0);
    for (revision, players, expected) in [(1, 2, vec![(1, true)]), (2, 0, vec![])] {
        cloud.report(lobby("apac-0"), report(1, revision, players));
        cloud.wait(SECOND);
        assert_eq!(shown(&cloud.list(lobby("weur-0")).rooms), expected);
    }
}

#[test]
fn quick_join_fills_its_own_lobby_then_its_region_then_the_nearest_and_only_then_opens_a_room() {
    let cloud = with_rooms_in(&["apac-0", "eeur-0", "weur-1", "weur-0"]);
    let join = |spare| {
        cloud.wait(300);
        cloud.quick_join(lobby("weur-0"), spare).unwrap().0.number()
    };
    let rooms: Vec<_> = (100..118).map(join).collect();
    assert_eq!(rooms, [[4; 4], [3; 4], [2; 4], [1; 4], [116; 4]].concat()[..18]);
}

#[test]
fn a_busy_region_keeps_to_itself() {
    let cloud = with_rooms_in(&["weur-0"]);
    (10..16).for_each(|room| {
        _ = cloud.report(lobby(["apac-0", "apac-1"][room as usize % 2]), report(room, 1, 6))
    });
    cloud.wait(SECOND);
    assert!(run(cloud.rooms(lobby("apac-0"))).unwrap().iter().map(|room| room.far).eq([false; 6]));
    assert_eq!(cloud.quick_join(lobby("apac-0"), 99), Ok((code(99), lobby("apac-0"))));
}

#[test]
fn the_other_lobbies_rooms_outlast_a_restart_and_not_the_lobby_that_had_them() {
    let cloud = with_rooms_in(&["apac-0"]);
    cloud.restart();
    assert_eq!(shown(&run(cloud.rooms(lobby("weur-0"))).unwrap()), [(1, true)]);
    cloud.wait(6 * MINUTE);
    assert_eq!((run(cloud.rooms(lobby("weur-0"))).unwrap(), cloud.stored("site")), (vec![], Rows::new()));
}

#[test]
fn the_operator_sees_the_sum_of_the_lobbies_and_a_notice_reaches_each() {
    let cloud = Cloud::new(WATCHED, SECOND);
    let names = ["apac-0", "apac-1", "weur-0"];
    for (number, name) in (1..).zip(names) {
        let row = RoomRow {
            club: None,
            cup: None,
            code: code(number),
            name: None,
            private: false,
            playing: true,
            people: vec!["A".into(); 2],
        };
        cloud.report(lobby(name), Report { row: Some(row), ..report(number, 1, 2) });
        cloud.visit(lobby(name), 0);
    }
    cloud.wait(SECOND);
    let status = cloud.order(Order::Notice { text: "十点维护".into() });
    assert_eq!((status.crowd, status.visitors), (Crowd { rooms: 3, players: 6, matches: 3 }, 3));
    for name in names {
        assert_eq!(
            cloud.heard.borrow()[&lobby(name)].last(),
            Some(&LobbyMessage::Notice { text: status.notice.clone() })
        );
    }
}

/// Four in five are in Asia. Each room reports every 5 s, which is busier than a real one, and ends a match every 2 minutes.
/// Each visitor stays for 2 minutes; then half take a quick join, and one in twenty opens a room.
#[test]
fn with_ten_thousand_rooms_and_fifty_thousand_visitors_no_object_gets_300_requests_a_second() {
    const SHARDS: usize = 32;
    let (cloud, mut dice) = (Cloud::new(WATCHED, 0), Dice::from_number(35));
    let mut somewhere = || {
        let others = ["oc", "me", "afr", "eeur", "weur", "enam", "wnam", "sam"];
        let region = if dice.percent(80) { "apac" } else { others[dice.roll(others.len())] };
        lobby(&format!("{region}-{}", dice.roll(SHARDS)))
    };
    let (rooms, mut visitors): (Vec<_>, Vec<_>) =
        ((0..10_000).map(|_| somewhere()).collect(), (0..50_000).map(|_| somewhere()).collect());
    let mut sockets = std::collections::BTreeMap::<_, Vec<_>>::new();
    for (socket, &id) in (1..).zip(&visitors) {
        let mut connection = Connection::new(socket, 0);
        connection.name = Some("看客".into());
        sockets.entry(id).or_default().push(connection);
    }
    cloud
        .lobbies
        .borrow_mut()
        .extend(sockets.into_iter().map(|(id, open)| (id, Lobby::restore(id, Rows::new(), open, WATCHED))));

    let model = report(0, 0, 1);
    let (mut reported, mut left) = (0, 0);
    for step in 1..=1400 {
        cloud.wait(10);
        let now = cloud.now.get();
        for _ in 0..20 {
            reported += 1;
            let (number, players) = (reported % 10_000, 4 + (reported + reported / 10_000) as usize % 3);
            let summary = RoomSummary {
                code: code(number),
                players: vec!["A".into(); players],
                ..model.listing.clone().unwrap().summary
            };
            let listing = Some(Listing::new(
                summary,
                vec![("A".into(), None); players],
                (number % 8 == 0).then_some(now),
            ));
            cloud.report(
                rooms[number as usize],
                Report { code: code(number), revision: now, listing, ..model.clone() },
            );
            if reported % 24 == 0 {
                cloud.site::<()>(SiteQuestion::Finished { id: reported.to_string(), file: String::new() });
            }
        }
        while left < step * 50_000 / 12_000 {
            let (id, socket) = (visitors[left], left as u32 + 1);
            match left % 20 {
                0..10 => _ = cloud.quick_join(id, 20_000 + left as u64).unwrap(),
                10 => cloud.site::<()>(SiteQuestion::WhyNoNewRoom),
                _ => {}
            }
            cloud.call(id, |lobby, now| lobby.handle(now, Event::Closed(socket)));
            visitors[left] = somewhere();
            cloud.visit(visitors[left], socket + 100_000);
            left += 1;
        }
    }

    let status = cloud.order(Order::Look);
    assert!(status.visitors.abs_diff(50_000) < 200, "{} visitors", status.visitors);
    // From when every room has reported once.
    let requests = cloud.requests.borrow();
    let most = |is_site: bool| {
        let of_the_kind =
            requests.iter().filter(|((name, second), _)| (name == "site") == is_site && *second >= 5);
        of_the_kind.map(|(_, &count)| count).max().unwrap()
    };
    println!("At most {} requests a second to the site, and {} to a lobby", most(true), most(false));
    assert!((100..300).contains(&most(true)) && (100..300).contains(&most(false)));
}

//! Random evenings. The stage itself fails on a message that cannot be read, an update without a
//! match, or a send to a closed socket.

use crate::sim::{MINUTE, Sim, Tab};
use bubble_room::{Event, Millis, Wake};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

#[derive(Clone, Debug)]
enum Happening {
    Join,
    /// From one of a few browsers, with all that the page asks for.
    Visit(u8),
    Open,
    Rejoin(Index),
    Drop(Index),
    Say(Index, Value),
    HostSays(Value),
    Rubbish(Index, String),
    Wait(Millis),
    Alarm,
    Forget(Wake),
    Restart(Millis),
}

fn message() -> impl Strategy<Value = Value> {
    let hold = select(vec![None, Some("up"), Some("down"), Some("left"), Some("right")]);
    let press = select(vec![None, Some("bubble"), Some("item")]);
    let tick = prop_oneof![0..400u32, any::<u32>()];
    prop_oneof![
        2 => select(vec!["start", "start", "start", "skip", "leave", "active"]).prop_map(|kind| json!({"type": kind})),
        1 => any::<bool>().prop_map(|ready| json!({"type": "ready", "ready": ready})),
        1 => (0..4u8).prop_map(|team| json!({"type": "team", "team": team})),
        1 => (select(vec!["remove", "readmit"]), 0..9u8).prop_map(|(kind, member)| json!({"type": kind, "member": member})),
        1 => any::<u32>().prop_map(|tick| json!({"type": "ack", "tick": tick, "at": -1e300})),
        1 => (select(vec!["free-for-all", "three-on-three", "pairs"]), 0..7u8, any::<bool>()).prop_map(|(mode, bots, private)| {
            json!({"type": "configure", "mode": mode, "bots": bots, "private": private, "level": "easy", "map": {"kind": "random"}})
        }),
        3 => (any::<u32>(), tick, hold, press)
            .prop_map(|(seq, tick, hold, press)| json!({"type": "input", "seq": seq, "tick": tick, "hold": hold, "press": press})),
    ]
}

fn happening() -> impl Strategy<Value = Happening> {
    prop_oneof![
        2 => Just(Happening::Join),
        4 => (0..6u8).prop_map(Happening::Visit),
        1 => Just(Happening::Open),
        3 => any::<Index>().prop_map(Happening::Rejoin),
        2 => any::<Index>().prop_map(Happening::Drop),
        6 => (any::<Index>(), message()).prop_map(|(who, what)| Happening::Say(who, what)),
        8 => message().prop_map(Happening::HostSays),
        1 => (any::<Index>(), ".*").prop_map(|(who, what)| Happening::Rubbish(who, what)),
        5 => (0..5000i64).prop_map(Happening::Wait),
        1 => (0..40_000i64).prop_map(Happening::Wait),
        1 => Just(Happening::Alarm),
        1 => select(vec![Wake::Blameless, Wake::Panicked]).prop_map(Happening::Forget),
        1 => (0..20_000i64).prop_map(Happening::Restart),
    ]
}

fn happen(sim: &mut Sim, happening: Happening) {
    let anyone = |sim: &Sim, who: Index| who.index(sim.tabs.len()) as u32;
    match happening {
        Happening::Join => _ = sim.join("A"),
        Happening::Visit(browser) => _ = sim.visit(&browser.to_string()),
        Happening::Open => _ = sim.open(),
        Happening::Rejoin(who) => _ = sim.rejoin(anyone(sim, who)),
        Happening::Drop(who) => sim.drop(anyone(sim, who)),
        Happening::Say(who, what) => sim.send(anyone(sim, who), what),
        Happening::HostSays(what) => {
            let is_host = |tab: &Tab| tab.room.as_ref().is_some_and(|room| room.host == Some(tab.id));
            let host =
                sim.tabs.iter().find(|(_, tab)| tab.closed.is_none() && is_host(tab)).map(|(&id, _)| id);
            sim.send(host.unwrap_or(0), what);
        }
        Happening::Rubbish(who, what) => sim.handle(Event::Text(anyone(sim, who), &what)),
        Happening::Wait(span) => sim.wait(span),
        Happening::Alarm => sim.ring(),
        Happening::Forget(wake) => sim.forget(wake),
        Happening::Restart(downtime) => sim.restart(downtime),
    }
}

fn check(sim: &Sim) {
    assert!(sim.alarm.is_some(), "an open room always has an alarm");
    let present: Vec<_> =
        sim.tabs.values().filter(|tab| tab.closed.is_none() && tab.room.is_some()).collect();
    let Some(room) = present.first().map(|tab| tab.room()) else { return };
    assert!(present.iter().all(|tab| tab.room() == room), "everyone sees the same room");
    assert_eq!(room.members.iter().filter(|member| !member.away).count(), present.len(), "no ghosts");
    assert!(room.members.iter().any(|member| Some(member.id) == room.host));

    let mut seats: Vec<_> = room.members.iter().filter_map(|member| member.seat).collect();
    seats.sort();
    assert!(seats.windows(2).all(|pair| pair[0] != pair[1]), "one to a seat");
    if present[0].is_playing() {
        assert!(present.iter().all(|tab| tab.world() == present[0].world()), "everyone sees the same match");
    } else {
        assert_eq!(seats.len(), room.members.len().min(6), "nobody watches while a seat is free");
        let any = |is_seated, is_absent| {
            room.members.iter().any(|it| it.seat.is_some() == is_seated && it.absent == is_absent)
        };
        assert!(!(any(true, true) && any(false, false)), "nor while someone absent has one");
        assert_eq!(sim.room.next_pulse(), None);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(14), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_evening_keeps_the_room_whole_and_leaves_nothing_behind(evening in prop::collection::vec(happening(), 20..90)) {
        let mut sim = Sim::new();
        sim.join("A");
        for happening in evening {
            happen(&mut sim, happening);
            check(&sim);
        }
        (0..sim.tabs.len() as u32).for_each(|socket| sim.drop(socket));
        sim.wait(16 * MINUTE);
        assert_eq!((sim.saved, sim.alarm), (None, None));
        assert!(sim.reports.last().unwrap().listing.is_none());
    }
}

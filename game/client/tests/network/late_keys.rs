//! Keys that a stall holds up, and clients that only say so.

use crate::wire::{Net, open_map};
use crate::{assert_settles, duel, hold, inward, lay};
use bubble_protocol::Quality;
use bubble_rules::{Cell, Direction, Event, FUSE, Tick};
use serde_json::json;

/// Lays a bubble, and gives the tick of its burst.
fn lay_underfoot(net: &mut Net) -> Tick {
    lay(net, 0);
    net.wait(600);
    net.peers[0].confirmed.bubbles[0].bursts_at.unwrap()
}

/// Until the first player's own screen shows this tick.
fn wait_for(net: &mut Net, tick: Tick) {
    while net.view(0).tick < tick.into() {
        net.wait(1);
    }
}

fn hits(net: &Net, peer: usize) -> usize {
    net.peers[peer].confirmed_events.iter().filter_map(|event| event.victim()).count()
}

fn stall_keys(net: &mut Net, ms: i64) {
    net.peers[0].unheard_until = net.now + net.peers[0].link.round_trip / 2 + ms;
}

#[test]
fn a_dodge_that_comes_after_the_burst_is_a_dodge_and_nobody_hears_of_a_trap() {
    let mut net = duel(250, 0);
    let (burst, way) = (lay_underfoot(&mut net), inward(&net, 0));
    wait_for(&mut net, burst - 14);
    stall_keys(&mut net, 650);
    hold(&mut net, 0, Some(way));
    net.wait(1500);
    assert!(net.peers[0].early.iter().any(|&early| early < -14 * 33));
    assert_eq!([hits(&net, 0), hits(&net, 1)], [0, 0]);
    assert_eq!(net.peers[0].client.corrections().slips, 0);
    assert_settles(&mut net);
}

#[test]
fn a_late_bubble_lies_where_it_was_laid_and_bursts_on_time() {
    let mut net = duel(100, 0);
    let (from, way) = (net.peers[0].confirmed.players[0].cell(), inward(&net, 0));
    stall_keys(&mut net, 500);
    let tick = net.view(0).tick as Tick + 1;
    lay(&mut net, 0);
    hold(&mut net, 0, Some(way));
    net.wait(200);
    lay(&mut net, 1);
    net.peers[0].frames.clear();
    net.wait(800);
    let bubble = net.peers[1].confirmed.bubbles[0];
    assert_eq!((bubble.cell(), bubble.bursts_at), (from, Some(tick + FUSE)));
    assert!(
        net.peers[0].frames.iter().all(|view| view
            .bubbles
            .iter()
            .filter(|it| it.owner == bubble.owner)
            .count()
            == 1)
    );
    assert_eq!(net.peers[0].client.corrections().corrected, 0);
}

#[test]
fn a_late_bubble_is_not_laid_in_the_way_that_somebody_has_since_walked() {
    let text = ["SS.............", "..............."]
        .into_iter()
        .chain(["....S.....S...."; 2])
        .chain(["..............."; 9]);
    let map = json!({"kind": "custom", "text": text.collect::<Vec<_>>().join("\n")});
    let mut net = Net::playing(6, 0, map, 100, 0);
    let seat_in = |cell| net.peers[0].confirmed.players.iter().position(|it| it.cell() == cell).unwrap();
    let (walker, late) = (seat_in(Cell(0, 0)), seat_in(Cell(1, 0)));
    net.peers[late].unheard_until = net.now + 750;
    lay(&mut net, late);
    net.wait(70);
    hold(&mut net, walker, Some(Direction::Right));
    net.wait(1500);
    assert_eq!(net.peers[walker].client.corrections().corrected, 0);
    assert_eq!(net.peers[walker].confirmed.bubbles[0].cell(), Cell(1, 0));
}

#[test]
fn a_hit_that_its_victim_saw_coming_is_told_at_once() {
    let mut net = duel(400, 0);
    let burst = lay_underfoot(&mut net);
    net.wait(3000);
    let told = net.peers[1].history.iter().find(|world| world.players[0].is_trapped()).unwrap();
    assert_eq!(told.tick, burst);
}

#[test]
fn a_hit_on_somebody_who_is_not_heard_from_is_told_within_their_round_trip() {
    let mut net = duel(250, 0);
    let burst = lay_underfoot(&mut net);
    stall_keys(&mut net, 3000);
    net.wait(3000);
    let told = net.peers[1].history.iter().find(|world| world.players[0].is_trapped()).unwrap();
    assert_eq!(told.tick, burst + 7);
}

/// Waits in its own bubble, owning up to nothing, until it hears of the water, and then says that it walked off in good time.
fn forge_a_dodge(net: &mut Net) {
    let (burst, way) = (lay_underfoot(net), inward(net, 0));
    let usual =
        net.peers[0].forgery.replace(|message| (message["tick"], message["reached"]) = (json!(0), json!(0)));
    while net.peers[0].confirmed.tick < burst {
        net.wait(1);
    }
    for (tick, hold) in [(burst - 17, Some(way)), (burst, None)] {
        net.send(0, json!({"type": "input", "seq": 9999, "tick": tick, "hold": hold, "ack": burst - 40}));
    }
    net.peers[0].forgery = usual;
    net.wait(1500);
}

#[test]
fn a_stamp_that_is_forged_on_seeing_the_water_undoes_no_hit_on_any_connection() {
    for round_trip in [20, 100, 250, 400] {
        let mut net = duel(round_trip, 0);
        forge_a_dodge(&mut net);
        assert!(net.peers[1].confirmed.players[0].is_trapped(), "at {round_trip} ms");
    }
}

#[test]
fn a_client_that_also_poses_as_far_away_is_spared_twice_and_no_more() {
    let mut net = Net::playing(2, 0, open_map(), 20, 0);
    net.peers[0].forgery = Some(|message| {
        message["reached"].take();
        let field = if message["type"] == "ack" { "tick" } else { "ack" };
        message[field] = message[field].as_u64().unwrap().saturating_sub(12).into();
    });
    net.wait(60_000);
    let fates = [(); 3].map(|()| {
        forge_a_dodge(&mut net);
        net.peers[1].confirmed_events.iter().any(|event| matches!(event, Event::Trapped { .. }))
    });
    assert_eq!(fates, [false, false, true]);
}

#[test]
fn a_simple_client_that_stamps_nothing_acts_on_the_next_tick() {
    let mut net = duel(100, 0);
    net.send(0, json!({"type": "input", "seq": 1, "tick": 0, "hold": "left"}));
    net.wait(500);
    let places = net.peers[1].history.iter().map(|world| world.players[0].at).collect::<Vec<_>>();
    assert_eq!(places.windows(2).map(|pair| pair[0].gap(pair[1])).max(), Some(24));
}

#[test]
fn everybody_is_told_how_everybody_is_connected() {
    let mut net = duel(20, 0);
    net.peers[1].link.round_trip = 400;
    net.wait(60_000);
    let told: Vec<_> = net.peers[0].connections.iter().map(|it| (it.ping, it.quality)).collect();
    assert_eq!(told, [(20, Quality::Good), (400, Quality::Poor)]);
}

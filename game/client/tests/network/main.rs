//! The client against the room, on a virtual network with delay, jitter and stalls.

mod brawls;
mod goals;
mod late_keys;
mod strange_stages;
mod wire;

use bubble_client::{PlayerState, Replay, Spot, View};
use bubble_protocol::{ServerMessage, encode};
use bubble_rules::{Direction, Event, Loot, Press};
use serde_json::json;
use wire::{Net, open_map};

fn duel(round_trip: i64, jitter: i64) -> Net {
    Net::playing(2, 0, open_map(), round_trip, jitter)
}

fn hold(net: &mut Net, peer: usize, direction: Option<Direction>) {
    net.act(peer, |client, now| client.hold(direction, now));
}

fn lay(net: &mut Net, peer: usize) {
    net.act(peer, |client, now| client.press(Press::Bubble, now));
}

/// The way from a spawn to the middle of the board's height.
fn inward(net: &Net, seat: usize) -> Direction {
    if net.peers[0].confirmed.players[seat].cell().1 < 6 { Direction::Down } else { Direction::Up }
}

/// Everyone changes direction about five times a second.
fn wander(net: &mut Net, seconds: usize) {
    for _ in 0..seconds * 20 {
        for peer in 0..net.peers.len() {
            if net.dice.percent(30) {
                let direction = Direction::ALL.get(net.dice.roll(5)).copied();
                hold(net, peer, direction);
            }
        }
        let pause = 30 + net.dice.roll(41) as i64;
        net.wait(pause);
    }
}

fn loot_in(view: &View) -> Vec<Loot> {
    view.items.iter().map(|lying| Loot { cell: lying.cell, item: lying.item }).collect()
}

fn steps(frames: &[View], seat: usize) -> Vec<f32> {
    frames
        .windows(2)
        .map(|pair| Spot::distance(pair[0].players[seat].spot, pair[1].players[seat].spot))
        .collect()
}

/// Once everyone stands, each client draws everyone where the server has them.
fn assert_settles(net: &mut Net) {
    (0..net.peers.len()).for_each(|peer| hold(net, peer, None));
    net.wait(1500);
    for peer in 0..net.peers.len() {
        let view = net.view(peer);
        for (drawn, real) in view.players.iter().zip(&net.peers[peer].confirmed.players) {
            let real = Spot { x: real.at.0 as f32 / 200.0, y: real.at.1 as f32 / 200.0 };
            assert!(Spot::distance(drawn.spot, real) < 0.001, "{drawn:?} is not at {real:?}");
        }
    }
}

/// From now on, inputs are on time and nothing needs correcting.
fn assert_recovers(net: &mut Net) {
    wander(net, 4);
    net.peers[0].early.clear();
    let before = net.peers[0].client.corrections().corrected;
    wander(net, 5);
    assert_eq!(net.peers[0].client.corrections().corrected, before);
    assert!(net.peers[0].early.iter().all(|early| (0..130).contains(early)), "{:?}", net.peers[0].early);
    assert_settles(net);
}

#[test]
fn walking_and_laying_show_in_the_next_frame_at_any_point_of_a_tick() {
    for phase in [0, 9, 18, 27, 32] {
        let mut net = duel(150, 20);
        net.wait(phase);
        let (before, way) = (net.view(0), inward(&net, 0));
        lay(&mut net, 0);
        hold(&mut net, 0, Some(way));
        net.wait(7);
        let after = net.view(0);
        assert!(Spot::distance(before.players[0].spot, after.players[0].spot) > 0.01);
        assert_eq!((after.bubbles.len(), net.peers[0].confirmed.bubbles.len()), (1, 0));
    }
}

/// A walker is drawn, and `key_at` ms later takes `turn`. At how many of a tick's 33 ms does the next frame show it?
fn turns_shown(key_at: i64, turn: fn(Direction) -> Direction) -> usize {
    let is_shown = |&phase: &i64| {
        let mut net = duel(150, 20);
        let way = inward(&net, 0);
        hold(&mut net, 0, Some(way));
        net.wait(300 + phase);
        net.peers[0].is_hidden = true;
        let from = net.view(0).players[0].spot;
        net.wait(key_at);
        hold(&mut net, 0, Some(turn(way)));
        net.wait(16 - key_at);
        let to = net.view(0).players[0].spot;
        match turn(way) {
            Direction::Up => to.y < from.y,
            Direction::Down => to.y > from.y,
            Direction::Left => to.x < from.x,
            Direction::Right => to.x > from.x,
        }
    };
    (0..33).filter(is_shown).count()
}

#[test]
fn a_turn_shows_in_the_next_frame_however_late_its_key_comes() {
    assert_eq!(turns_shown(16, |_| Direction::Left), 33);
    // Unless a step ended late in that frame: what was walked of it still counts.
    assert!(turns_shown(12, Direction::opposite) >= 28);
}

#[test]
fn at_150_ms_with_jitter_inputs_come_about_a_tick_early_and_nothing_needs_correcting() {
    let mut net = Net::playing(6, 0, json!({"kind": "shipped", "id": "pirate14"}), 150, 20);
    wander(&mut net, 40);
    for peer in &mut net.peers {
        let corrections = peer.client.corrections();
        assert!(
            corrections.ticks > 1100 && corrections.corrected * 200 <= corrections.ticks,
            "{corrections:?}"
        );
        peer.early.sort_unstable();
        assert!(
            peer.early[0] > 0 && (17..=50).contains(&peer.early[peer.early.len() / 2]),
            "{:?}",
            peer.early
        );
        assert!((130.0..=172.0).contains(&peer.client.ping().unwrap()));
    }
    assert_settles(&mut net);
}

#[test]
fn own_and_others_motion_is_even_at_60_and_144_hz() {
    for hertz in [60, 144] {
        let mut net = duel(150, 20);
        net.hertz = hertz;
        let way = inward(&net, 0);
        hold(&mut net, 0, Some(way));
        net.wait(500);
        net.peers.iter_mut().for_each(|peer| peer.frames.clear());
        net.wait(1500);
        let even = 3.6 / hertz as f32;
        for peer in &net.peers {
            let steps = steps(&peer.frames, 0);
            assert!(steps.iter().all(|step| (0.8..1.2).contains(&(step / even))), "{steps:?}");
        }
    }
}

#[test]
fn a_tap_shorter_than_a_tick_walks_one_step() {
    for phase in [0, 11, 22] {
        let mut net = duel(150, 20);
        net.wait(phase);
        let from = net.peers[1].confirmed.players[0].at;
        hold(&mut net, 0, Some(Direction::Left));
        net.wait(2);
        assert_settles(&mut net);
        assert_eq!(net.peers[1].confirmed.players[0].at, from.toward(Direction::Left, 24));
    }
}

#[test]
fn a_fuse_dodged_on_screen_is_dodged_on_the_server() {
    let mut fates = Vec::new();
    for dawdle in (2000..2250).step_by(10) {
        let mut net = duel(150, 20);
        let way = inward(&net, 0);
        lay(&mut net, 0);
        net.wait(dawdle);
        hold(&mut net, 0, Some(way));
        net.wait(1000);
        let burst = net.peers[0].frames.iter().find(|view| !view.water.is_empty()).unwrap();
        let looked_safe = (burst.players[0].spot.y - (burst.water[0].cell.1 as f32 + 0.5)).abs() > 1.5;
        let is_free = net.peers[0].confirmed.players[0].is_free();
        assert!(is_free || !looked_safe, "trapped after {dawdle} ms");
        fates.push(is_free);
    }
    assert!(fates.contains(&true) && fates.contains(&false));
}

#[test]
fn a_trap_shows_only_once_it_is_confirmed() {
    let mut net = duel(300, 0);
    lay(&mut net, 0);
    let mut saw_water_first = false;
    while net.peers[0].confirmed.players[0].is_free() {
        let view = net.view(0);
        assert_eq!(view.players[0].state, PlayerState::Free);
        saw_water_first |= !view.water.is_empty();
        net.wait(5);
    }
    assert!(saw_water_first);
    assert_eq!(net.view(0).players[0].state, PlayerState::Trapped);
}

#[test]
fn every_event_of_a_match_is_delivered_once_and_no_drop_before_it_is_confirmed() {
    let mut net = Net::playing(1, 5, json!({"kind": "shipped", "id": "village10"}), 150, 20);
    lay(&mut net, 0);
    for _ in 0..1500 {
        net.wait(40);
        let view = net.view(0);
        assert!(loot_in(&view).iter().all(|loot| net.peers[0].confirmed.items.contains(loot)));
    }
    let heard: Vec<Event> = net.peers[0].frames.iter().flat_map(|view| view.events.clone()).collect();
    net.wait(400);
    let real = &net.peers[0].confirmed_events;
    let times = |events: &[Event], event| events.iter().filter(|&&other| other == event).count();
    assert!(heard.len() > 100);
    for &event in heard.iter().filter(|event| real.contains(event)) {
        assert!(times(&heard, event) <= times(real, event), "{event:?} was delivered twice");
    }
    assert!(
        real[..real.len() - 20]
            .iter()
            .all(|event| heard.contains(event) || matches!(event, Event::Broke { .. }))
    );
}

#[test]
fn in_a_stall_of_one_and_a_half_seconds_the_board_goes_on_and_others_slow_down_in_their_lane() {
    let mut net = duel(400, 0);
    let way = inward(&net, 1);
    hold(&mut net, 1, Some(way));
    net.wait(700);
    net.stalled_until = net.now + 1500;
    net.peers[0].frames.clear();
    net.wait(1690);
    let frames = std::mem::take(&mut net.peers[0].frames);
    assert!(frames.windows(2).all(|pair| pair[1].remaining < pair[0].remaining));
    assert!(!frames[35].stalled && frames[50].stalled);
    assert!(frames.iter().all(|view| view.players[1].spot.x == frames[0].players[1].spot.x));
    let slowing = &steps(&frames, 1)[20..];
    assert!(slowing.windows(2).all(|pair| pair[1] > 0.0 && pair[1] < pair[0] * 1.07), "{slowing:?}");
    assert_recovers(&mut net);
}

#[test]
fn a_long_walk_on_a_slow_connection_never_meets_the_quick_stop() {
    let mut net = duel(400, 150);
    hold(&mut net, 0, Some(Direction::Left));
    net.wait(1000);
    for _ in 0..300 {
        net.wait(33);
        assert!(net.peers[1].confirmed.players[0].walking);
    }
}

#[test]
fn the_clock_recovers_from_stalls() {
    for stall in [300, 1000, 4000] {
        let mut net = duel(150, 20);
        net.stalled_until = net.now + stall;
        wander(&mut net, stall as usize / 1000 + 1);
        assert_recovers(&mut net);
    }
}

#[test]
fn the_clock_follows_a_connection_that_gets_slower_or_faster() {
    let mut net = duel(40, 5);
    for round_trip in [350, 60] {
        net.peers.iter_mut().for_each(|peer| peer.link.round_trip = round_trip);
        wander(&mut net, 2);
        assert_recovers(&mut net);
    }
}

#[test]
fn a_hidden_tab_stays_in_the_match_and_returns_without_a_backlog_of_sounds() {
    let mut net = duel(150, 20);
    net.peers[0].is_hidden = true;
    let way = inward(&net, 1);
    lay(&mut net, 1);
    hold(&mut net, 1, Some(way));
    net.wait(60_000);
    assert_eq!(net.view(0).events, []);
    net.peers[0].is_hidden = false;
    assert_recovers(&mut net);
}

#[test]
fn a_restored_match_counts_down_and_takes_up_the_key_still_held() {
    let mut net = duel(150, 20);
    let way = inward(&net, 0);
    hold(&mut net, 0, Some(way));
    net.wait(700);
    net.restore();
    net.wait(300);
    assert!((0.3..1.0).contains(&net.view(0).countdown));
    net.wait(1200);
    assert_eq!(net.view(0).countdown, 0.0);
    assert!(net.peers[1].confirmed.players[0].walking);
    assert_recovers(&mut net);
}

#[test]
fn a_replay_shows_what_was_played_at_any_seek_and_sounds_only_while_playing() {
    let mut net = Net::playing(1, 5, json!({"kind": "shipped", "id": "factory7"}), 20, 0);
    net.wait(20_000);
    let peer = &net.peers[0];
    let mut replay = Replay::new(&encode(&peer.recording)).unwrap();
    let views: Vec<_> = (0..=replay.ticks()).map(|tick| replay.view(tick as f64, None)).collect();
    assert_eq!(views.iter().flat_map(|view| view.events.clone()).collect::<Vec<_>>(), peer.confirmed_events);
    assert_eq!(loot_in(&views[replay.ticks()]), peer.confirmed.items);
    for tick in [500, 31, 32, 600, 0] {
        assert_eq!(replay.view(tick as f64, None), View { events: Vec::new(), ..views[tick].clone() });
    }
    assert!(Replay::new(&encode(&&peer.recording[1..])).is_none());
}

#[test]
fn a_client_that_misreads_an_update_gets_the_whole_state_once_and_no_other_client_does() {
    let unreadable: fn(String) -> String = |text| text.replace(r#""m":"#, r#""e":[{"kind":"newer"}],"m":"#);
    let misread: fn(String) -> String = |text| text.replace(r#""m":"#, r#""lost":"#);
    for (damage, ms) in [(unreadable, 300), (misread, 1300)] {
        let mut net = duel(100, 10);
        let states = |net: &Net, peer: usize| {
            net.peers[peer].recording.iter().filter(|it| matches!(it, ServerMessage::Match(_))).count()
        };
        wander(&mut net, 5);
        assert_settles(&mut net);
        net.peers[0].damage = Some(damage);
        let way = inward(&net, 1);
        hold(&mut net, 1, Some(way));
        net.wait(ms);
        assert_eq!([0, 1].map(|peer| states(&net, peer)), [2, 1]);
        wander(&mut net, 5);
        assert_settles(&mut net);
        assert_eq!([0, 1].map(|peer| states(&net, peer)), [2, 1]);
    }
}

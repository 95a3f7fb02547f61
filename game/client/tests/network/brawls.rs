//! The measure of how a connection feels: whole brawls, each player steered by a bot that sees only that client's prediction.

use crate::wire::{Link, Net, Peer};
use bubble_bots::{Bot, Sight};
use bubble_client::{Spot, View};
use bubble_protocol::TICK_MS;
use bubble_rules::{CELL, Cell, Direction, Effect, Level, Life, Player, Seat, Tick, World};
use serde_json::json;
use std::ops::Range;

const fn link(round_trip: i64, stalls: usize, stall_ms: (i64, i64)) -> Link {
    Link { round_trip, jitter: round_trip / 10, stalls, stall_ms }
}

const SHORT: (i64, i64) = (200, 300);
const CLEAN: Link = link(20, 0, SHORT);
const DECENT: Link = link(100, 1, SHORT);
const MOBILE: Link = link(250, 3, SHORT);
const BAD: Link = link(400, 5, SHORT);
const LONG_STALLS: Link = link(400, 5, (450, 700));
const MAPS: [&str; 3] = ["pirate14", "village10", "factory7"];

#[derive(Clone, Copy, Debug, Default)]
struct Counts {
    hits: u32,
    /// The player was drawn outside the water at the tick of the hit, and at the ticks on either side.
    dry_hits: u32,
    ticks_alive: u32,
    slips: u32,
    frames: u32,
    /// The board showed the same moment as in the frame before.
    still_frames: u32,
    /// One for each opponent who was walking when last heard of, and really still is.
    walking: u32,
    frozen: u32,
    /// How far from their true place those were drawn, in all.
    error: f32,
    /// An opponent moved more than half a cell in one frame.
    jumps: u32,
    /// Somebody on foot was drawn with their centre in a wall.
    in_walls: u32,
}

impl Counts {
    fn dry_percent(&self) -> f32 {
        100.0 * self.dry_hits as f32 / self.hits as f32
    }

    fn slips_a_minute(&self) -> f32 {
        self.slips as f32 * 1800.0 / self.ticks_alive as f32
    }

    fn frozen_percent(&self) -> f32 {
        100.0 * self.frozen as f32 / self.walking as f32
    }
}

impl std::fmt::Display for Counts {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { hits, dry_hits, in_walls, .. } = self;
        write!(
            out,
            "dry {dry_hits} of {hits} ({:.1}%), {:.1} slips a minute, ",
            self.dry_percent(),
            self.slips_a_minute()
        )?;
        write!(
            out,
            "frozen {:.1}%, still {:.1}%, ",
            self.frozen_percent(),
            100.0 * self.still_frames as f32 / self.frames as f32
        )?;
        write!(out, "others off by {:.2} cells, ", self.error / self.walking as f32)?;
        write!(
            out,
            "{:.1} jumps a minute, {in_walls} in walls",
            self.jumps as f32 * 3600.0 / self.frames as f32
        )
    }
}

/// What is kept of a frame.
struct Frame {
    /// The tick at which its step ends.
    tick: Tick,
    is_wet: bool,
    remaining: f32,
    /// The last tick heard, and the one that would be arriving but for a stall.
    heard: Tick,
    due: f64,
    spots: Vec<Spot>,
}

fn cell_of(spot: Spot) -> Cell {
    Cell(spot.x as i32, spot.y as i32)
}

fn frame(view: &View, me: usize, heard: Tick, due: f64) -> Frame {
    let here = cell_of(view.players[me].spot);
    let is_wet = view.water.iter().any(|water| {
        let arms = Direction::ALL.into_iter().zip(water.reach);
        arms.flat_map(|(way, reach)| (0..=reach.into()).map(move |cells| water.cell.toward(way, cells)))
            .any(|cell| cell == here)
    });
    Frame {
        tick: view.tick as Tick + 1,
        is_wet,
        remaining: view.remaining,
        heard,
        due,
        spots: view.players.iter().map(|player| player.spot).collect(),
    }
}

/// The tick at which a player was hit, if the room told of it between these two states. That may be later.
fn hit_between(before: &Player, after: &Player, world: &World) -> Option<Tick> {
    match after.life {
        Life::Trapped { until } if before.is_free() => Some(until - world.rules.trapped()),
        Life::Free if before.mount.is_some() && after.mount.is_none() && after.safe_until() > world.tick => {
            Some(after.effects[Effect::Protected] - world.rules.protection())
        }
        Life::Returning { .. } if before.is_free() => Some(world.tick),
        _ => None,
    }
}

fn count(counts: &mut Counts, me: usize, peer: &Peer, frames: &[Frame]) {
    for pair in peer.history.windows(2).filter(|pair| pair[1].outcome.is_none()) {
        if let Some(tick) = hit_between(&pair[0].players[me], &pair[1].players[me], &pair[1]) {
            counts.hits += 1;
            counts.dry_hits += u32::from(!frames.iter().any(|it| it.is_wet && it.tick.abs_diff(tick) <= 1));
        }
    }
    let corrections = peer.client.corrections();
    (counts.ticks_alive, counts.slips) =
        (counts.ticks_alive + corrections.ticks, counts.slips + corrections.slips);

    let player =
        |seat: usize, tick: Tick| peer.history.get(tick as usize - 1).map(|world| &world.players[seat]);
    // The cells walked in the step that ends at `tick`.
    let stride = |seat, tick: Tick| {
        let step = player(seat, tick - 1)
            .zip(player(seat, tick))
            .filter(|(from, to)| from.is_free() && to.is_free());
        step.map_or(0.0, |(from, to)| from.at.gap(to.at) as f32 / CELL as f32)
    };
    for pair in frames.windows(2) {
        let (last, frame) = (&pair[0], &pair[1]);
        counts.frames += 1;
        counts.still_frames += u32::from(frame.remaining == last.remaining);
        let around = &peer.history
            [(frame.heard as usize).saturating_sub(30)..peer.history.len().min(frame.heard as usize + 60)];
        for (seat, &spot) in frame.spots.iter().enumerate() {
            let is_afoot =
                |world: &World| world.players[seat].is_afoot(world.tick) && !world.players[seat].flies();
            counts.in_walls += u32::from(
                around[0].board.blocks.get(cell_of(spot)).is_solid() && around.iter().all(is_afoot),
            );
        }
        for seat in (0..frame.spots.len()).filter(|&seat| seat != me) {
            let (moved, due) = (last.spots[seat].distance(frame.spots[seat]), frame.due as Tick);
            let really = stride(seat, due + 1);
            if let Some(truth) = player(seat, due + 1)
                .filter(|_| stride(seat, frame.heard) > 0.0 && (0.01..0.5).contains(&really))
            {
                counts.walking += 1;
                // A frame is half a tick.
                counts.frozen += u32::from(moved < really / 2.0 / 10.0);
                counts.jumps += u32::from(moved > 0.5);
                counts.error += frame.spots[seat]
                    .distance(Spot { x: truth.at.0 as f32 / 200.0, y: truth.at.1 as f32 / 200.0 });
            }
        }
    }
}

/// One brawl with a player on each link, and two bots. The first so many players are `counted`.
fn brawl(links: &[Link], seed: u8, counted: usize, counts: &mut Counts) {
    let map = json!({"kind": "shipped", "id": MAPS[usize::from(seed) % MAPS.len()]});
    let mut net = Net::new(
        links,
        json!({"rules": "party", "mode": "brawl", "map": map, "bots": 5, "level": "normal"}),
        seed,
    );
    let mut players: Vec<_> = (0..links.len())
        .map(|seat| (Bot::new(Level::Normal, Seat::ALL[seat], seed.into()), 0, Vec::new()))
        .collect();
    net.peers.iter_mut().for_each(|peer| peer.frames.clear());
    let bell = net.peers[0].confirmed.ends_at();
    while net.tick() < (bell - 30).into() {
        net.wait(1);
        for (seat, (bot, thought_at, frames)) in players.iter_mut().enumerate() {
            let due = net.tick() - links[seat].round_trip as f64 / 2.0 / TICK_MS;
            let peer = &mut net.peers[seat];
            let Some(view) = peer.frames.pop() else { continue };
            frames.push(frame(&view, seat, peer.confirmed.tick, due));
            let world = peer.client.predicted().unwrap();
            if world.tick > *thought_at {
                *thought_at = world.tick;
                let keys = bot.keys(&Sight::of(world, Seat::ALL[seat]));
                net.act(seat, |client, now| {
                    client.hold(keys.hold, now);
                    keys.press.into_iter().for_each(|press| client.press(press, now));
                });
            }
        }
    }
    for (seat, (.., frames)) in players.iter().enumerate().take(counted) {
        count(counts, seat, &net.peers[seat], frames);
    }
    while net.peers[0].confirmed.outcome.is_none() {
        net.wait(1000);
    }
    assert!(net.is_verified, "the log of brawl {seed} does not lead to its result");
}

/// The counts of the first so many players of each of these brawls, together.
fn measure(links: &[Link], counted: usize, seeds: Range<u8>) -> Counts {
    let mut counts = Counts::default();
    seeds.for_each(|seed| brawl(links, seed, counted, &mut counts));
    counts
}

/// Two brawls are too few to hold a share of the hits to a percent, so a test allows `CHANCE` dry hits more.
fn assert_feels_right(links: &[Link], counted: usize, dry_percent: f32, slips: f32, frozen_percent: f32) {
    const CHANCE: u32 = 3;
    let counts = measure(links, counted, 0..2);
    assert!(
        counts.hits > 25 && counts.dry_hits <= (counts.hits as f32 * dry_percent / 100.0) as u32 + CHANCE,
        "{counts}"
    );
    assert!(counts.slips_a_minute() <= slips && counts.frozen_percent() <= frozen_percent, "{counts}");
    assert_eq!((counts.still_frames, counts.in_walls), (0, 0), "{counts}");
}

#[test]
fn on_a_mobile_connection_hits_are_drawn_wet_and_walking_is_smooth() {
    assert_feels_right(&[MOBILE; 4], 4, 3.0, 4.0, 4.0);
}

#[test]
fn in_long_stalls_the_board_never_stands_still() {
    assert_feels_right(&[LONG_STALLS; 4], 4, 20.0, 9.0, 6.0);
}

#[test]
fn a_good_connection_pays_nothing_for_a_bad_one() {
    let counts = measure(&[CLEAN, CLEAN, BAD, BAD], 2, 0..2);
    assert!(counts.hits > 25 && counts.dry_hits == 0, "{counts}");
    assert!(counts.slips_a_minute() <= 1.0 && counts.frozen_percent() <= 2.0, "{counts}");
}

/// The table of docs/contributors/performance.md, on other seeds than those which the game's figures were chosen on.
#[test]
#[ignore = "it is a report, and takes two minutes"]
fn report() {
    let rows = [CLEAN, DECENT, MOBILE, BAD, LONG_STALLS].map(|link| ([link; 4], 4));
    for (links, counted) in rows.into_iter().chain([([CLEAN, CLEAN, BAD, BAD], 2)]) {
        let Link { round_trip, stalls, stall_ms, .. } = links[0];
        let beside = links[3].round_trip;
        println!(
            "{round_trip} ms, {stalls}% for {stall_ms:?} ms, beside {beside} ms: {}",
            measure(&links, counted, 100..140)
        );
    }
}

//! Classic is the first release, exactly. tests/samples/classic-runs.jsonl was recorded with that release: seeded
//! random keys, the same with a bag full of gifts, and its bots' keys, in every mode on every map, and one idle match.

use bubble_protocol::{Update, encode};
use bubble_rules::{Character, Dice, Inputs, Item, KeyRuns, Map, Mode, Rules, Seat, Team, Tick, World};
use serde::Deserialize;

#[derive(Deserialize)]
struct Run {
    name: String,
    map: String,
    mode: Mode,
    seed: u64,
    players: Vec<(Seat, Character, Team)>,
    /// What each player takes before the first step.
    gifts: Vec<Vec<Item>>,
    /// After which tick a seat leaves.
    leave: Option<(Tick, Seat)>,
    keys: Vec<KeyRuns>,
    /// At some ticks, the FNV-1a digest of the first world, and of every world and update since, as that release wrote them.
    digests: Vec<(Tick, String)>,
}

/// How the first release wrote what is written differently today. Whatever classic lacks must be empty to be left out.
const OLD_SPELLINGS: [(&str, &str); 13] = [
    (r#""supplies":[],"wisps":[],"darts":[],"monsters":[],"strikes":[],"#, ""),
    (r#""plainStats":null,"#, ""),
    (r#","traps":0"#, ""),
    (r#""life":"left""#, r#""life":"dead""#),
    (r#""tool":null"#, r#""remotes":0"#),
    (r#""tool":{"kind":"remote","uses":1}"#, r#""remotes":1"#),
    (r#""tool":{"kind":"remote","uses":2}"#, r#""remotes":2"#),
    (r#""abilities":{}"#, r#""kick":false"#),
    (r#""abilities":{"kick":true}"#, r#""kick":true"#),
    (r#""effects":{}"#, r#""protectedUntil":0"#),
    (r#""burst","by""#, r#""burst","seat""#),
    (r#""broke","by""#, r#""broke","seat""#),
    (r#","ground":"bush""#, ""),
];

/// The text of a world or an update in the first release, which did not name its rules.
fn as_first_written(value: &impl serde::Serialize) -> String {
    let text = encode(value);
    let text = text.split_once(r#""last-standing"},"#).map_or(text.clone(), |(_, rest)| format!("{{{rest}"));
    let mut text = OLD_SPELLINGS.iter().fold(text, |text, (today, then)| text.replace(today, then));
    while let Some((before, after)) = text.split_once(r#""effects":{"protected":"#) {
        text = format!(r#"{before}"protectedUntil":{}"#, after.replacen('}', "", 1));
    }
    text
}

fn digested(digest: u64, value: &impl serde::Serialize) -> u64 {
    as_first_written(value)
        .bytes()
        .fold(digest, |digest, byte| (digest ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

fn replay(run: &Run) {
    let (mut dice, map) = (Dice::from_number(run.seed), Map::shipped(&run.map).unwrap());
    let mut world = World::start_seated(Rules::Classic.ruleset(), run.mode, &map, &run.players, &mut dice);
    for (player, gifts) in world.players.iter_mut().zip(&run.gifts) {
        gifts.iter().for_each(|&gift| player.take(gift, 0));
    }
    let mut keys: Vec<_> = run.keys.iter().map(KeyRuns::iter).collect();
    let mut digest = digested(0xcbf2_9ce4_8422_2325, &world);
    for (tick, recorded) in &run.digests {
        while world.tick < *tick {
            let mut inputs = Inputs::default();
            inputs.iter_mut().zip(&mut keys).for_each(|(input, keys)| *input = keys.next().unwrap());
            let before = world.clone();
            let leaver = run.leave.filter(|&(tick, _)| tick == world.tick);
            let mut events = leaver.map_or_else(Vec::new, |(_, seat)| world.leave(seat, &mut dice));
            events.extend(world.step(&inputs, &mut dice));
            let mut update = Update::between(&before, &world);
            update.events = events;
            digest = digested(digested(digest, &world), &update);
        }
        assert_eq!(&format!("{digest:016x}"), recorded, "{} differs by tick {tick}", run.name);
    }
    assert!(world.outcome.is_some(), "{}", run.name);
}

#[test]
fn the_same_seed_and_keys_give_the_world_and_update_of_the_first_release_at_every_tick() {
    let lines = include_str!("../../../../tests/samples/classic-runs.jsonl").lines();
    let runs: Vec<Run> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(runs.len(), 28);
    runs.iter().for_each(replay);
}

//! Playing a trial in its room as a page does, for the run that comes of it.

use bubble_bots::{Bot, Sight};
use bubble_protocol::{Input, Pick, ScoredRun, ServerMessage, Strides, Trial, encode};
use bubble_room::{Challenge, Effect, Event, Room, trial};
use bubble_rules::{Character, Keys, Level, Seat, World};
use serde_json::json;

pub const ME: Seat = Seat::ALL[0];

pub fn stage() -> Trial {
    Trial::Stage { id: "1-1-jellies".into(), level: Level::Normal }
}

/// Until the match ends, or the `player` gives no more keys and leaves.
pub fn play(
    trial: &Trial,
    pick: Pick,
    mut player: impl FnMut(&World, &Room) -> Option<Keys>,
) -> Option<ScoredRun> {
    let mut room = trial::started(trial, "小满", pick, 0).unwrap();
    let (mut world, mut strides, mut now) = (World::default(), Strides::default(), 0);
    let mut effects = room.handle(now, Event::Text(0, r#"{"type":"resync"}"#));
    loop {
        for effect in effects {
            let Effect::Send { text, .. } = effect else { continue };
            match serde_json::from_str(&text).unwrap() {
                ServerMessage::Match(state) => world = state.world,
                ServerMessage::Tick(mut update) => {
                    strides.fill_in(&mut update);
                    update.apply(&mut world);
                }
                ServerMessage::Result(_) => {
                    // However long the player stays on the result, no other match takes the trial's place.
                    room.handle(now + 60_000, Event::Alarm(&|_| Some(now + 60_000)));
                    assert!(!room.is_running());
                    return room.run();
                }
                _ => {}
            }
        }
        let Some(Keys { hold, press }) = player(&world, &room) else {
            room.handle(now, Event::Text(0, r#"{"type":"leave"}"#));
            return room.run();
        };
        let mut input =
            json!(Input { seq: world.tick, tick: world.tick + 1, hold, press, ack: Some(world.tick) });
        input["type"] = "input".into();
        effects = room.handle(now, Event::Text(0, &encode(&input)));
        now = room.next_pulse().unwrap();
        effects.extend(room.handle(now, Event::Pulse));
    }
}

/// Different runs that a board would take, each by a bot of its own. A challenge is left as soon as it is met.
pub fn runs(trial: &Trial) -> impl Iterator<Item = ScoredRun> {
    let challenge = if let Trial::Daily { day } = trial { Some(Challenge::of(*day)) } else { None };
    let pick = Pick::Character(challenge.as_ref().map_or(Character::default(), |it| it.character));
    (0..200).filter_map(move |seed| {
        let mut bot = Bot::new(Level::Normal, ME, seed);
        play(trial, pick, |world, room| {
            let is_met = challenge.as_ref().is_some_and(|it| it.progress(room).met);
            // Bots of different seeds may open alike, and people do not.
            let keys = if world.tick < world.starts_at + seed as u32 {
                Keys::default()
            } else {
                bot.keys(&Sight::of(world, ME))
            };
            (!is_met).then_some(keys)
        })
    })
}

/// The same keys again, each as `change` makes it.
pub fn play_again(
    trial: &Trial,
    scored: &ScoredRun,
    change: impl Fn(&World, Keys) -> Keys,
) -> Option<ScoredRun> {
    let mut keys = scored.run.keys.iter();
    play(trial, scored.run.character, |world, _| keys.next().map(|keys| change(world, keys)))
}

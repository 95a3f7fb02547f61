//! Watching without a seat: screens on the room, and a crowd behind its relay.

use crate::bending::bent;
use crate::sim::{MINUTE, SECOND, Sim, Tab};
use bubble_protocol::limits::{BATCH_MS, EMOTE_RATE, RELAY_SOCKETS, SCREENS};
use bubble_protocol::{Batch, Cheer, Emote, ErrorCode, RoomCode, ServerMessage, encode};
use bubble_room::{Connection, Effect, Event, Millis, Relay, RelayQuestion, SocketId, Wake};
use bubble_rules::{Dice, Seat};
use serde_json::{Value, json};

/// The network between the two objects takes this long each way.
const STEP: Millis = 25;

/// A room, its relay and the watchers of that.
struct Hall {
    sim: Sim,
    relay: Relay,
    watchers: Vec<Tab>,
    alarm: Option<Millis>,
    is_cut_off: bool,
    /// What has gone from the room to the relay, and unasked the other way.
    dispatches: usize,
    subscriptions: usize,
}

impl Hall {
    fn around(sim: Sim) -> Self {
        let (watchers, alarm, is_cut_off, dispatches, subscriptions) = Default::default();
        let relay = Relay::new(RoomCode::from_random(7), Vec::new());
        Self { sim, relay, watchers, alarm, is_cut_off, dispatches, subscriptions }
    }

    /// Two people and four bots, just after the countdown.
    fn playing() -> (Self, [SocketId; 2]) {
        let (mut sim, tabs) = Sim::entered(Sim::visit, ["Ann", "Bo"]);
        let brawl = json!({"type": "configure", "rules": "party", "mode": "brawl"});
        assert_eq!(sim.refusal(tabs[0], brawl), None);
        sim.send(tabs[0], json!({"type": "start"}));
        sim.wait(4 * SECOND);
        (Self::around(sim), tabs)
    }

    fn watch(&mut self) -> usize {
        let id = self.watchers.len();
        let mut tab = Tab::default();
        tab.connection = Connection::new(id as SocketId, self.sim.now);
        self.watchers.push(tab);
        self.handle(Event::Opened(id as SocketId));
        id
    }

    fn say(&mut self, watcher: usize, message: Value) {
        self.handle(Event::Text(watcher as SocketId, &message.to_string()));
    }

    fn leave(&mut self, watcher: usize) {
        self.watchers[watcher].closed.get_or_insert(1006);
        self.handle(Event::Closed(watcher as SocketId));
    }

    /// The relay's memory vanishes, and its open sockets stay.
    fn forget(&mut self) {
        let open = self.watchers.iter().filter(|tab| tab.closed.is_none());
        self.relay = Relay::new(RoomCode::from_random(7), open.map(|tab| tab.connection.clone()).collect());
        self.handle(Event::Pulse);
    }

    fn handle(&mut self, event: Event) {
        let effects = self.relay.handle(self.sim.now, event);
        self.perform(effects);
    }

    fn wait(&mut self, span: Millis) {
        for _ in 0..span / STEP {
            self.sim.wait(STEP);
            let now = self.sim.now;
            for dispatch in std::mem::take(&mut self.sim.dispatches) {
                let id = dispatch.id;
                self.dispatches += 1;
                let answer = (!self.is_cut_off).then(|| {
                    let (answer, effects) = self.relay.answer(now, RelayQuestion::Pass(dispatch.clone()));
                    self.perform(effects);
                    if dispatch.news.is_some() {
                        assert_eq!(
                            self.relay.answer(now, RelayQuestion::Pass(dispatch)).1,
                            [],
                            "it came twice"
                        );
                    }
                    answer
                });
                let effects = self.sim.room.relayed(now, id, answer);
                self.sim.perform(effects);
            }
            if self.alarm.take_if(|at| *at <= now).is_some() {
                let mute: Vec<_> = self.watchers.iter().map(|tab| tab.is_mute).collect();
                self.handle(Event::Alarm(&|id| (!mute[id as usize]).then_some(now)));
            } else if self.relay.next_pulse().is_some_and(|at| at <= now) {
                self.handle(Event::Pulse);
            }
        }
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Send { to, text } => {
                    let texts = match serde_json::from_str::<Batch>(&text) {
                        Ok(batch) => batch.messages.iter().map(|(_, message)| encode(message)).collect(),
                        Err(_) => vec![text],
                    };
                    for id in to {
                        let tab = &mut self.watchers[id as usize];
                        assert_eq!(tab.closed, None);
                        texts.iter().for_each(|text| _ = tab.read(text));
                    }
                }
                Effect::Close { socket, code, .. } => self.watchers[socket as usize].closed = Some(code),
                Effect::Attach(connection) => {
                    self.watchers[connection.id as usize].connection = connection.clone()
                }
                Effect::WakeAt { at, .. } => self.alarm = Some(at),
                Effect::Wipe => self.alarm = None,
                Effect::Subscribe { .. } if self.is_cut_off => {}
                Effect::Subscribe { wants_snapshot, .. } => {
                    self.subscriptions += 1;
                    let effects = self.sim.room.subscribe(self.sim.now, wants_snapshot);
                    self.sim.perform(effects);
                }
                other => panic!("{other:?} is no relay's to ask"),
            }
        }
    }
}

fn screen(sim: &mut Sim) -> SocketId {
    sim.greet(json!({"screen": true}))
}

fn cheers_heard_by(tab: &Tab) -> Vec<Cheer> {
    let cheers = tab.heard.iter().flat_map(|message| match message {
        ServerMessage::Crowd { cheers, .. } => cheers.as_slice(),
        _ => &[],
    });
    cheers.copied().collect()
}

fn last_of_type(tab: &Tab, kind: &str) -> Option<Value> {
    tab.heard.iter().rev().map(|message| json!(message)).find(|message| message["type"] == kind)
}

#[test]
fn whoever_comes_mid_match_sees_it_to_the_same_end_as_its_players() {
    let (mut hall, [ann, _]) = Hall::playing();
    let (first, tv) = (hall.watch(), screen(&mut hall.sim));
    hall.wait(20 * SECOND);
    let second = hall.watch();
    while hall.sim[ann].result.is_none() {
        hall.wait(SECOND);
    }
    let after = hall.watch();
    hall.wait(SECOND);
    let player = &hall.sim[ann];
    for tab in [&hall.watchers[first], &hall.watchers[second], &hall.sim[tv]] {
        assert_eq!((tab.world(), &tab.result, tab.is_playing()), (player.world(), &player.result, false));
        assert_eq!(tab.heard.iter().filter(|it| matches!(it, ServerMessage::Match(_))).count(), 1);
    }
    assert_eq!(hall.watchers[after].result, player.result);
    assert_eq!(player.names(), ["Ann", "Bo"]);
}

#[test]
fn a_cheering_crowd_costs_the_room_four_dispatches_a_second_and_nobody_costs_it_none() {
    let (mut hall, [ann, _]) = Hall::playing();
    let tv = screen(&mut hall.sim);
    hall.wait(SECOND);
    assert_eq!(hall.dispatches, 0);

    let crowd: Vec<_> = (0..256).map(|_| hall.watch()).collect();
    hall.wait(SECOND / 2);
    for _ in 0..=EMOTE_RATE.burst {
        crowd.iter().for_each(|&id| hall.say(id, json!({"type": "emote", "emote": "love", "seat": 1})));
    }
    hall.wait(3 * SECOND / 2);
    assert!(hall.subscriptions <= 2 && hall.dispatches as Millis <= 2 * SECOND / BATCH_MS + 1);
    let all = [Cheer { seat: Some(Seat::ALL[1]), emote: Emote::Love, count: 256 * EMOTE_RATE.burst }];
    assert_eq!([&hall.sim[tv], &hall.watchers[255]].map(cheers_heard_by), [all; 2]);
    assert_eq!(hall.watchers[0].errors, [ErrorCode::TooFast]);
    assert_eq!(last_of_type(&hall.sim[ann], "crowd"), None);

    for &id in &crowd[..30] {
        hall.say(id, json!({"type": "emote", "emote": "love"}));
        hall.wait(SECOND / 10);
    }
    for &id in &crowd[30..60] {
        hall.say(id, json!({"type": "emote", "emote": "love", "seat": 0}));
        hall.wait(SECOND / 10);
    }
    hall.wait(3 * SECOND / 2);
    let told = hall.sim[ann].heard.iter().filter_map(|message| match message {
        ServerMessage::Cheered { seats } => Some(seats),
        _ => None,
    });
    let sum = |seat| told.clone().flatten().filter(|it| it.0 == seat).map(|it| it.1).sum::<u32>();
    assert_eq!([Seat::ALL[0], Seat::ALL[1]].map(sum), [30, all[0].count]);
    assert!(told.count() <= 1 + 4);

    crowd.into_iter().for_each(|id| hall.leave(id));
    hall.wait(SECOND);
    let dispatches = hall.dispatches;
    hall.wait(MINUTE);
    assert_eq!((hall.dispatches, hall.alarm, hall.sim.rows.get("relayed")), (dispatches, None, None));
}

#[test]
fn a_watched_room_that_waits_can_hibernate_and_so_can_its_relay() {
    let mut hall = Hall::around(Sim::gathered(["Ann"]).0);
    let (watcher, tv) = (hall.watch(), screen(&mut hall.sim));
    hall.wait(SECOND);
    assert_eq!((hall.sim.room.next_pulse(), hall.relay.next_pulse()), (None, None));
    let dispatches = hall.dispatches;
    hall.sim.forget(Wake::Blameless);
    hall.forget();
    hall.wait(3 * MINUTE);
    assert_eq!(hall.dispatches, dispatches);
    hall.sim.join("Bo");
    hall.wait(SECOND);
    assert_eq!([hall.watchers[watcher].names(), hall.sim[tv].names()], [["Ann", "Bo"]; 2]);
}

#[test]
fn the_audience_hears_of_no_token_no_person_no_chat_and_nobody_who_was_removed() {
    let (sim, [ann, bo, _]) = Sim::entered(Sim::visit, ["Ann", "Bo", "Rowdy"]);
    let mut hall = Hall::around(sim);
    hall.sim.send(ann, json!({"type": "remove", "member": hall.sim[ann].member("Rowdy").id}));
    let (watcher, tv) = (hall.watch(), screen(&mut hall.sim));
    hall.sim.send(bo, json!({"type": "chat", "text": "between us"}));
    let series = json!({"type": "configure", "rules": "party", "options": {"wins": 2, "minutes": 2}});
    assert_eq!(hall.sim.refusal(ann, series), None);
    hall.sim.send(ann, json!({"type": "start"}));
    while hall.watchers[watcher].result.is_none() {
        hall.wait(SECOND);
    }
    let person = hall.sim[ann].me().person.clone().unwrap();
    for text in [&hall.watchers[watcher], &hall.sim[tv]].map(|tab| encode(&tab.heard)) {
        assert!(text.contains("Ann"));
        for secret in [&hall.sim[ann].token, person.as_str(), "between us", "Rowdy"] {
            assert!(!text.contains(secret), "{secret}");
        }
    }
}

#[test]
fn watchers_catch_up_whichever_object_forgets_and_whenever_the_two_lose_touch() {
    for seed in 0..6 {
        let (mut hall, mut players) = Hall::playing();
        let mut dice = Dice::new([seed; 32]);
        hall.watch();
        for _ in 0..25 {
            let [what, span] = dice.bytes();
            match what % 7 {
                0 => hall.forget(),
                1 => hall.sim.forget(Wake::Blameless),
                2 => {
                    hall.sim.dispatches.clear();
                    hall.sim.restart(0);
                    players = players.map(|tab| hall.sim.rejoin(tab));
                }
                3 => hall.is_cut_off = !hall.is_cut_off,
                4 => hall.say(0, json!({"type": "resync"})),
                _ => _ = hall.watch(),
            }
            hall.wait(Millis::from(span) * 10);
        }
        hall.is_cut_off = false;
        hall.wait(MINUTE);
        players.iter().for_each(|&tab| hall.sim.drop(tab));
        hall.wait(SECOND);
        let tv = screen(&mut hall.sim);
        hall.watchers.iter().for_each(|tab| assert_eq!(tab.state, hall.sim[tv].state, "seed {seed}"));
    }
}

#[test]
fn members_hear_whether_a_screen_features_them_and_screens_who_is_only_a_controller() {
    let (mut sim, [ann]) = Sim::gathered(["Ann"]);
    let tv = screen(&mut sim);
    let featured = |tab: &Tab| last_of_type(tab, "featured").map(|it| it["featured"] == true);
    assert_eq!(featured(&sim[ann]), None);
    sim.send(tv, json!({"type": "feature", "featured": true}));
    sim.send(ann, json!({"type": "controller", "controller": true}));
    sim.forget(Wake::Blameless);
    let (bo, other) = (sim.join("Bo"), screen(&mut sim));
    assert_eq!([featured(&sim[ann]), featured(&sim[bo])], [Some(true); 2]);
    assert_eq!(last_of_type(&sim[other], "controllers").unwrap()["members"], json!([sim[ann].id]));

    sim.drop(ann);
    assert_eq!(last_of_type(&sim[tv], "controllers").unwrap()["members"], json!([]));
    sim.tab(tv).closed = Some(1006);
    sim.forget(Wake::Blameless);
    assert_eq!(featured(&sim[bo]), Some(false));
}

#[test]
fn the_audience_can_change_nothing_and_has_its_limits() {
    let (mut hall, _) = Hall::playing();
    let screens: Vec<_> = (0..=SCREENS).map(|_| screen(&mut hall.sim)).collect();
    assert_eq!(hall.sim[screens[SCREENS]].errors, [ErrorCode::RoomFull]);
    let watcher = hall.watch();
    for message in
        [json!({"type": "skip"}), json!({"type": "chat", "text": "hi"}), json!({"type": "take-over"})]
    {
        assert_eq!(hall.sim.refusal(screens[0], message.clone()), Some(ErrorCode::NotSeated));
        hall.say(watcher, message);
    }
    assert_eq!(hall.watchers[watcher].errors, [ErrorCode::NotSeated; 3]);
    (0..40).for_each(|_| hall.say(watcher, json!("rubbish")));
    assert_eq!(hall.watchers[watcher].errors.last(), Some(&ErrorCode::Flood));

    let (mute, stays) = (hall.watch(), hall.watch());
    (hall.watchers[mute].is_mute, hall.sim.tab(screens[0]).is_mute) = (true, true);
    hall.wait(3 * MINUTE + SECOND);
    assert_eq!(
        [hall.watchers[mute].errors.last(), hall.sim[screens[0]].errors.last()],
        [Some(&ErrorCode::Silent); 2]
    );
    let last = (0..RELAY_SOCKETS).map(|_| hall.watch()).last().unwrap();
    assert_eq!(hall.watchers[last].errors, [ErrorCode::RoomFull]);

    let effects = hall.sim.room.shut_down(hall.sim.now);
    hall.sim.perform(effects);
    hall.wait(SECOND);
    assert_eq!([&hall.watchers[stays].errors, &hall.sim[screens[1]].errors], [&[ErrorCode::RoomClosed]; 2]);
}

#[test]
fn whatever_watchers_and_screens_say_bent_the_match_goes_on_for_the_rest() {
    let (mut dice, (mut hall, [ann, _])) = (Dice::from_number(41), Hall::playing());
    let sound = [
        json!({"type": "hello", "version": 2, "screen": true, "content": "1", "sparse": true}),
        json!({"type": "emote", "emote": "love", "seat": 1}),
        json!({"type": "feature", "featured": true}),
        json!({"type": "ack", "tick": 120, "at": 1.5, "reached": 120}),
        json!({"type": "resync"}),
    ];
    let quiet = hall.watch();
    for _ in 0..60 {
        let (watcher, tv) = (hall.watch(), screen(&mut hall.sim));
        for _ in 0..8 {
            if hall.watchers[watcher].closed.is_none() {
                hall.say(watcher, bent(&sound, &mut dice));
            }
            if hall.sim[tv].closed.is_none() {
                hall.sim.send(tv, bent(&sound, &mut dice));
            }
        }
        hall.wait(SECOND / 4);
        hall.leave(watcher);
        if hall.sim[tv].closed.is_none() {
            hall.sim.send(tv, json!({"type": "leave"}));
        }
    }
    let (seen, played) = (hall.watchers[quiet].world().tick, hall.sim[ann].world().tick);
    assert!(played > 500 && seen + 30 > played, "{seen} of {played}");
    assert!(!cheers_heard_by(&hall.watchers[quiet]).is_empty());
}

//! Sound messages with one value bent, in every mode. `Sim` fails on a panic, and on an answer that cannot be read.

use crate::bending::bent;
use crate::cloud::Cloud;
use crate::clubs;
use crate::hall::Hall;
use crate::players::Device;
use crate::sim::{SECOND, Sim};
use bubble_protocol::{CreateCup, CupCode, Order};
use bubble_room::{BlockedWords, Censor, Event, Founding, LobbyId, LoggedMatch, Mismatch, Policy};
use bubble_rules::{Dice, Map, Mode};
use serde_json::{Value, json};

fn hello() -> Value {
    json!({"type": "hello", "version": 2, "name": "阿海", "character": "random", "watch": false, "content": "1", "playing": 1,
        "browser": "0123456789abcdef", "person": "0".repeat(32), "guest": 1, "record": true, "quickStop": true, "wears": ["hat-straw", "card-pearl"], "changes": true})
}

#[test]
fn a_cup_outlives_any_bent_message_at_any_stage_and_any_bent_wish_is_taken_or_refused() {
    let mut dice = Dice::from_number(29);
    let sound = [
        hello(),
        json!({"type": "enter", "name": "阿海", "character": "baobao", "side": 1, "wears": ["hat-straw"]}),
        json!({"type": "leave", "why": 1}),
        json!({"type": "plan", "minutes": 8, "programme": "mixed"}),
        json!({"type": "pause", "paused": false}),
        json!({"type": "remove", "entrant": 3}),
        json!({"type": "readmit", "entrant": 7}),
        json!({"type": "quiet", "quiet": true}),
    ];
    let wish = json!({"browser": "0123456789abcdef", "name": "杯", "minutes": 8, "programme": "teams", "sides": ["甲", "乙"]});
    let mut hall = Hall::gathered(9, wish.clone());
    for step in 0..600 {
        let message = if step == 100 { json!({"type": "start"}) } else { bent(&sound, &mut dice) };
        hall.say(if step % 2 == 0 { 0 } else { dice.roll(9) }, message);
        if let Ok(wish) = serde_json::from_value::<CreateCup>(bent(std::slice::from_ref(&wish), &mut dice)) {
            _ = Founding::of(&wish, CupCode::from_random(0), LobbyId::PLACELESS, Policy::NONE);
        }
    }
    hall.wait_for_the_end();
    assert!(hall.cup().champion.is_some());
}

#[test]
fn a_room_outlives_any_bent_message_in_any_mode() {
    let mut dice = Dice::from_number(23);
    for mode in Mode::ALL {
        let text = Map::surprise(3).sheet.to_string();
        let options = json!({"minutes": 2, "dropPercent": 35, "extraPower": 0, "tide": true, "ghosts": true, "wins": 2, "twist": "starry"});
        let sound = [
            json!({"type": "configure", "rules": "party", "mode": mode, "bots": 3, "level": "easy", "options": options}),
            json!({"type": "configure", "name": "湾", "map": {"kind": "custom", "text": text}}),
            json!({"type": "configure", "map": {"kind": "shipped", "id": "1-4-kraken"}}),
            json!({"type": "input", "seq": 1, "tick": 95, "hold": "up", "press": "bubble", "ack": 90}),
            json!({"type": "wear", "wears": ["hat-straw", "skin-dots"]}),
            json!({"type": "configure", "quiet": false, "rolledNames": true, "playlist": {"name": "湾", "rounds": [{"mode": "pairs", "map": {"kind": "random"}}]}}),
            json!({"type": "guess", "seat": 1}),
            json!({"type": "balance"}),
            json!({"type": "controller", "controller": true}),
            json!({"type": "emote", "emote": "love", "seat": 1}),
            json!({"type": "choose", "character": "random"}),
            json!({"type": "watch", "watch": false}),
            json!({"type": "hold", "hold": true}),
            json!({"type": "resync"}),
            json!({"type": "team", "team": 1}),
            json!({"type": "take-over", "member": 1}),
        ];
        let (mut sim, [host, guest]) = Sim::entered(Sim::visit, ["A", "B"]);
        for step in 0..200 {
            if step == 100 {
                sim.send(
                    host,
                    json!({"type": "configure", "rules": "party", "mode": mode, "bots": 3, "level": "easy"}),
                );
                sim.send(host, json!({"type": "start"}));
            }
            sim.send([host, guest][dice.roll(2)], bent(&sound, &mut dice));
            if step % 10 == 0 {
                let caller = sim.open();
                sim.send(caller, bent(&[hello()], &mut dice));
                sim.send(caller, json!({"type": "leave"}));
            }
            sim.wait(SECOND / 5);
        }
        assert!(sim[host].state.is_some() && sim[host].closed.is_none(), "{mode:?}: {:?}", sim[host].errors);
        assert_eq!(sim[host].room().members, sim[guest].room().members);
    }
}

#[test]
fn the_lobby_and_the_site_outlive_any_bent_hello_order_or_row() {
    let mut dice = Dice::from_number(23);
    let state: Value = serde_json::from_str(include_str!("../../../../tests/samples/desk-v1.json")).unwrap();
    let orders = [
        json!({"type": "notice", "text": "维护"}),
        json!({"type": "maintenance", "on": false}),
        json!({"type": "close", "code": "A"}),
    ];
    let (policy, now, mut obeyed) = (Policy { is_watched: true, ..Policy::NONE }, 1_800_000_000_000, 0);
    for socket in 0..500 {
        let row = ("desk".to_owned(), bent(std::slice::from_ref(&state), &mut dice).to_string());
        let cloud = Cloud::new(policy, now);
        cloud.storage.borrow_mut().insert("lobby".into(), [row].into());
        cloud.call(LobbyId::PLACELESS, |lobby, now| {
            lobby.handle(now, Event::Opened(socket));
            let effects = lobby.handle(now, Event::Text(socket, &bent(&[hello()], &mut dice).to_string()));
            assert!(!effects.is_empty());
            effects
        });
        if let Ok(order) = serde_json::from_value::<Order>(bent(&orders, &mut dice)) {
            obeyed += cloud.order(order).samples.len().min(1);
        }
        _ = cloud.quick_join(LobbyId::PLACELESS, 1);
    }
    assert!(obeyed > 50);
}

#[test]
fn no_text_keeps_a_blocked_word_once_it_is_masked() {
    let (words, mut dice) = (BlockedWords::new("ab,ba,ß,墨鱼,fi").unwrap(), Dice::from_number(23));
    let letters: Vec<char> = "aAｂb ßﬁİ墨鱼\u{200d}\u{301}㍿😀".chars().collect();
    for _ in 0..5000 {
        let text: String = (0..dice.roll(12)).map(|_| letters[dice.roll(letters.len())]).collect();
        assert_eq!(words.mask(&text).and_then(|masked| words.mask(&masked)), None, "{text:?}");
    }
}

#[test]
fn a_bent_file_of_a_match_is_judged_without_a_panic() {
    let (mut dice, mut sim) = (Dice::from_number(5), crate::party::party(1));
    crate::party::configure(&mut sim, json!({"mode": "monsters", "bots": 0}));
    crate::party::play_a_match(&mut sim);
    let file: Value = serde_json::from_str(&sim.delivered[0].1).unwrap();
    let verdicts: Vec<_> = (0..2000)
        .map(|_| LoggedMatch::verify(&bent(std::slice::from_ref(&file), &mut dice).to_string()))
        .collect();
    assert!(verdicts.contains(&Err(Mismatch::Header)) && verdicts.contains(&Err(Mismatch::OtherResult)));
}

#[test]
fn a_persons_object_outlives_any_bent_request_and_keeps_what_it_had() {
    let (cloud, mut dice, phone) = (Cloud::new(Policy::NONE, 0), Dice::from_number(36), Device::new("phone"));
    phone.ask(&cloud, json!({"type": "sync", "since": 0, "changes": {"kept": "1"}})).unwrap();
    let mut obeyed = 0;
    for _ in 0..2000 {
        cloud.wait(10 * SECOND);
        let (since, code) = (phone.fetch(&cloud).0, phone.code(&cloud, "card"));
        let sound = [
            json!({"type": "sync", "since": since, "changes": {"map/a": "A", "map/b": null}}),
            json!({"type": "make-code", "kind": "transfer"}),
            json!({"type": "cut-off", "device": "0".repeat(32)}),
            json!({"type": "look-up", "code": code}),
            json!({"type": "join", "code": code}),
            json!({"type": "greet", "isNew": true}),
        ];
        obeyed += u32::from(phone.ask(&cloud, bent(&sound, &mut dice)).is_ok());
    }
    assert!(obeyed > 100 && phone.fetch(&cloud).1["kept"] == "1", "{obeyed}");
}

#[test]
fn a_club_outlives_any_bent_request() {
    let (cloud, mut dice, text) =
        (Cloud::new(Policy::NONE, 0), Dice::from_number(37), Map::surprise(3).sheet.to_string());
    clubs::found(&cloud, "A", None);
    clubs::open(&cloud, "B");
    let sound = [
        json!({"type": "change", "name": "湾", "emblem": 1, "timeZone": "UTC", "needsApproval": true, "rolledNames": true}),
        json!({"type": "save-playlist", "playlist": {"name": "湾", "rounds": [{"mode": "brawl", "map": {"kind": "custom", "text": text}}]}}),
        json!({"type": "add-map", "text": text}),
        json!({"type": "set-role", "person": clubs::person("B"), "role": "keeper"}),
        json!({"type": "history", "from": 0}),
        json!({"type": "member", "person": clubs::person("B")}),
        json!({"type": "keep-replay", "id": "HJK347/1", "file": "H4sI"}),
        json!({"type": "strike", "id": "HJK347/1", "isStruck": true}),
    ];
    let obeyed = (0..2000).filter(|_| clubs::ask(&cloud, "A", bent(&sound, &mut dice)).is_ok()).count();
    assert!(obeyed > 100 && clubs::open(&cloud, "A").members.len() == 2, "{obeyed}");
}

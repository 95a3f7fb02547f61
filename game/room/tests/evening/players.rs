//! What is kept for a person: their things, their devices, the codes that add one, and the space that it all takes.

use crate::cloud::{Cloud, run};
use crate::sim::{MINUTE, browser_of};
use bubble_protocol::limits::{DEVICES, THING_BYTES};
use bubble_protocol::{Account, ErrorCode, PersonId, PlayerReply};
use bubble_room::{Claim, Policy, Rows, serve_player};
use serde_json::{Value, json};
use std::cell::Cell;
use std::collections::BTreeMap;

const DAY: i64 = 24 * 60 * MINUTE;

thread_local!(static CODES: Cell<u128> = const { Cell::new(1) });

/// A browser that goes by a name.
#[derive(Clone)]
pub struct Device {
    pub name: String,
    pub person: PersonId,
}

impl Device {
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), person: Claim::of(&browser_of(name).try_into().unwrap(), None).person }
    }

    pub fn ask_from(&self, address: &str, cloud: &Cloud, request: Value) -> Result<PlayerReply, ErrorCode> {
        let call = json!({"browser": browser_of(&self.name), "person": self.person, "label": self.name, "request": request});
        let call = serde_json::from_value(call).map_err(|_| ErrorCode::Malformed)?;
        run(serve_player(cloud, call, address, CODES.replace(CODES.get() + 1), cloud.now.get()))
    }

    pub fn ask(&self, cloud: &Cloud, request: Value) -> Result<PlayerReply, ErrorCode> {
        self.ask_from("school", cloud, request)
    }

    /// The revision, and all that is kept.
    pub fn fetch(&self, cloud: &Cloud) -> (u32, BTreeMap<String, String>) {
        let (mut since, mut all) = (0, BTreeMap::new());
        while let PlayerReply::News { revision, things, .. } =
            self.ask(cloud, json!({"type": "sync", "since": since, "changes": {}})).unwrap()
        {
            since = revision;
            all.extend(things);
        }
        (since, all)
    }

    fn put(&self, cloud: &Cloud, changes: Value) -> Result<PlayerReply, ErrorCode> {
        self.ask(cloud, json!({"type": "sync", "since": self.fetch(cloud).0, "changes": changes}))
    }

    pub fn code(&self, cloud: &Cloud, kind: &str) -> String {
        let Ok(PlayerReply::Code { code }) = self.ask(cloud, json!({"type": "make-code", "kind": kind}))
        else {
            panic!()
        };
        code
    }

    pub fn joining(name: &str, cloud: &Cloud, code: &str) -> Result<Self, ErrorCode> {
        let reply = Self::new(name).ask(cloud, json!({"type": "join", "code": code}))?;
        let PlayerReply::Identity { person, .. } = reply else { panic!() };
        Ok(Self { name: name.into(), person })
    }

    fn account(&self, cloud: &Cloud) -> Result<Account, ErrorCode> {
        let PlayerReply::Account(account) = self.ask(cloud, json!({"type": "account"}))? else { panic!() };
        Ok(account)
    }

    pub fn cut_off(&self, cloud: &Cloud, name: &str) {
        let device = self.account(cloud).unwrap().devices.into_iter().find(|it| it.label == name).unwrap();
        self.ask(cloud, json!({"type": "cut-off", "device": device.id})).unwrap();
    }
}

fn cloud() -> Cloud {
    Cloud::new(Policy::NONE, 1_800_000_000_000)
}

/// The rows of every player's object that has any.
fn kept(cloud: &Cloud) -> BTreeMap<String, Rows> {
    let mut objects = cloud.storage.borrow().clone();
    objects.retain(|name, rows| name != "site" && !rows.is_empty());
    objects
}

fn space_taken(cloud: &Cloud) -> u64 {
    serde_json::from_str::<Value>(&cloud.stored("site")["space"]).unwrap()["taken"].as_u64().unwrap()
}

#[test]
fn nothing_is_stored_until_there_is_something_to_keep() {
    let (cloud, phone) = (cloud(), Device::new("phone"));
    phone.ask(&cloud, json!({"type": "greet", "isNew": true})).unwrap();
    assert_eq!((phone.fetch(&cloud).0, phone.account(&cloud).unwrap().bytes), (0, 0));
    assert!(cloud.storage.borrow().values().all(Rows::is_empty));
    phone.put(&cloud, json!({"map/a": "A"})).unwrap();
    assert_eq!(phone.fetch(&cloud).1, [("map/a".into(), "A".into())].into());
}

#[test]
fn a_device_that_is_behind_changes_nothing_and_hears_of_what_is_new_and_what_is_gone() {
    let (cloud, phone) = (cloud(), Device::new("phone"));
    phone.put(&cloud, json!({"a": "1", "b": "1", "c": "1"})).unwrap();
    let laptop = Device::joining("laptop", &cloud, &phone.code(&cloud, "transfer")).unwrap();
    let (since, _) = laptop.fetch(&cloud);
    phone.put(&cloud, json!({"a": "2", "b": null})).unwrap();
    let news = laptop.ask(&cloud, json!({"type": "sync", "since": since, "changes": {"c": null}}));
    let (things, keys) = ([("a".into(), "2".into())].into(), Some(vec!["c".into(), "a".into()]));
    assert_eq!(news, Ok(PlayerReply::News { revision: 5, things, keys }));
}

#[test]
fn a_closing_page_hands_in_a_left_match_though_it_is_behind_and_at_the_rate_of_any_change() {
    let (cloud, phone) = (cloud(), Device::new("phone"));
    let leave = || phone.ask(&cloud, json!({"type": "left", "id": "A/1/left", "row": "{}"}));
    assert_eq!(leave(), Ok(PlayerReply::Saved { revision: 1 }));
    assert_eq!((0..1000).find_map(|_| leave().err()), Some(ErrorCode::RateLimited));
    assert_eq!(phone.fetch(&cloud).1, [("result/A/1/left".into(), "{}".into())].into());
}

#[test]
fn a_device_that_has_heard_more_than_a_restored_server_is_told_to_start_over_whatever_others_have_added() {
    let (cloud, phone) = (cloud(), Device::new("phone"));
    let laptop = Device::joining("laptop", &cloud, &phone.code(&cloud, "transfer")).unwrap();
    let backup = cloud.storage.borrow().clone();
    phone.put(&cloud, json!({"a": "1"})).unwrap();
    *cloud.storage.borrow_mut() = backup;
    laptop.put(&cloud, json!({"b": "1", "c": "1"})).unwrap();
    assert_eq!(
        phone.ask(&cloud, json!({"type": "sync", "since": 1, "changes": {}})),
        Ok(PlayerReply::StartOver)
    );
}

#[test]
fn a_transfer_code_is_good_once_and_for_ten_minutes_however_it_is_typed() {
    let (cloud, phone) = (cloud(), Device::new("phone"));
    let join = |name, code: &str| Device::joining(name, &cloud, code).map(|device| device.person);
    phone.put(&cloud, json!({"setting/name": "\"小明\""})).unwrap();
    let [replaced, code] = [(); 2].map(|()| phone.code(&cloud, "transfer"));
    let owner = PlayerReply::Owner { person: phone.person.clone(), name: Some("\"小明\"".into()) };
    let wide: String = code.chars().map(|it| char::from_u32(it as u32 + 0xfee0).unwrap()).collect();
    for typed in [
        format!(" {}-{} ", code[..4].to_lowercase(), &code[4..]),
        wide,
        format!("https://a.b/#move={code}\r\n"),
    ] {
        assert_eq!(
            Device::new("any").ask(&cloud, json!({"type": "look-up", "code": typed})).as_ref(),
            Ok(&owner)
        );
    }
    assert_eq!(
        [join("a", &replaced), join("a", &code[1..])],
        [Err(ErrorCode::WrongCode), Err(ErrorCode::NotACode)]
    );
    let (first, again, second) = (join("a", &code), join("a", &code), join("b", &code));
    assert_eq!(
        [first, again, second],
        [Ok(phone.person.clone()), Ok(phone.person.clone()), Err(ErrorCode::WrongCode)]
    );

    let code = phone.code(&cloud, "transfer");
    cloud.now.set(cloud.now.get() + 10 * MINUTE);
    assert_eq!(join("b", &code), Err(ErrorCode::WrongCode), "its alarm may be late");
    cloud.wait(0);
    assert_eq!(kept(&cloud).len(), 1);
}

#[test]
fn a_card_brings_a_person_back_on_any_number_of_devices_until_it_is_replaced() {
    let (cloud, phone) = (cloud(), Device::new("phone"));
    phone.put(&cloud, json!({"map/a": "A"})).unwrap();
    let card = phone.code(&cloud, "card");
    cloud.wait(1999 * DAY);
    let joined: Vec<_> =
        (0..DEVICES).map(|it| Device::joining(&it.to_string(), &cloud, &card).unwrap()).collect();
    assert_eq!((joined[0].fetch(&cloud).1.len(), phone.account(&cloud)), (1, Err(ErrorCode::CutOff)));
    let new = joined[0].code(&cloud, "card");
    assert_eq!([&card, &new].map(|code| Device::joining("late", &cloud, code).is_ok()), [false, true]);
    assert_eq!(kept(&cloud).len(), 2);
}

#[test]
fn nobody_but_a_persons_own_devices_can_read_or_change_anything_and_no_secret_is_stored() {
    let (cloud, phone) = (cloud(), Device::new("phone"));
    let forger = Device { name: "forger".into(), person: phone.person.clone() };
    let requests = [
        json!({"type": "sync", "since": 0, "changes": {"a": "1"}}),
        json!({"type": "account"}),
        json!({"type": "make-code", "kind": "card"}),
        json!({"type": "cut-off", "device": phone.person}),
        json!({"type": "delete"}),
    ];
    let is_refused =
        |device: &Device| requests.iter().all(|it| device.ask(&cloud, it.clone()) == Err(ErrorCode::CutOff));
    assert!(is_refused(&forger) && kept(&cloud).is_empty());

    let card = phone.code(&cloud, "card");
    let laptop = Device::joining("laptop", &cloud, &card).unwrap();
    let pending = phone.code(&cloud, "transfer");
    let stored = json!(*cloud.storage.borrow()).to_string();
    assert!(
        [&card, &pending, &browser_of("phone"), &browser_of("laptop")].iter().all(|it| !stored.contains(*it))
    );
    laptop.cut_off(&cloud, "phone");
    let before = kept(&cloud);
    assert!(is_refused(&forger) && is_refused(&phone) && Device::joining("thief", &cloud, &pending).is_err());
    assert_eq!(kept(&cloud), before);
}

#[test]
fn a_deletion_leaves_a_mark_that_holds_nothing_and_tells_the_other_devices() {
    let (cloud, phone) = (cloud(), Device::new("phone"));
    phone.put(&cloud, json!({"map/a": "x".repeat(100_000)})).unwrap();
    let card = phone.code(&cloud, "card");
    let laptop = Device::joining("laptop", &cloud, &card).unwrap();
    assert_eq!(laptop.ask(&cloud, json!({"type": "delete"})), Ok(PlayerReply::Deleted));
    assert_eq!([&phone, &laptop].map(|it| it.account(&cloud).unwrap_err()), [ErrorCode::Deleted; 2]);
    let left = json!(kept(&cloud)).to_string();
    assert!(left.len() < 300 && !left.contains("phone") && space_taken(&cloud) == 32_000, "{left}");
    cloud.wait(400 * DAY);
    assert_eq!((kept(&cloud).len(), space_taken(&cloud)), (0, 0));
}

#[test]
fn a_person_is_kept_for_400_days_from_their_last_visit() {
    let (cloud, phone) = (cloud(), Device::new("phone"));
    phone.put(&cloud, json!({"map/a": "A"})).unwrap();
    for _ in 0..3 {
        cloud.wait(399 * DAY);
        assert_eq!(phone.fetch(&cloud).1.len(), 1);
    }
    cloud.wait(400 * DAY);
    assert_eq!((kept(&cloud).len(), space_taken(&cloud)), (0, 0));
}

#[test]
fn each_size_and_rate_has_its_limit_and_a_refusal_changes_nothing() {
    let (cloud, phone) = (cloud(), Device::new("phone"));
    let text = "x".repeat(THING_BYTES);
    let many: BTreeMap<_, _> = (0..101).map(|key| (key, "")).collect();
    for changes in [json!({"a": text.clone() + "x"}), json!({"k".repeat(81): ""}), json!(many)] {
        assert_eq!(phone.put(&cloud, changes), Err(ErrorCode::TooLarge));
    }
    let put = |since: u32, key: u32, text: Value| {
        phone.ask(&cloud, json!({"type": "sync", "since": since, "changes": {key.to_string(): text}}))
    };
    let full = (0..).find(|&key| put(key, key, json!(text)).is_err()).unwrap();
    assert_eq!((full, put(full, full, json!(text))), (55, Err(ErrorCode::TooMuchKept)));
    assert_eq!(phone.fetch(&cloud).1.len(), 55);
    let limited = (full..).find(|&since| put(since, 0, Value::Null).is_err()).unwrap();
    assert_eq!((limited, put(limited, 0, Value::Null)), (120, Err(ErrorCode::RateLimited)));
}

#[test]
fn persons_by_the_thousand_fill_neither_the_storage_nor_the_day_of_another_address() {
    let cloud = Cloud::new(Policy { space: 100_000_000, ..Policy::NONE }, 0);
    let make = |number: u32, address| {
        Device::new(&number.to_string()).ask_from(
            address,
            &cloud,
            json!({"type": "sync", "since": 0, "changes": {"a": ""}}),
        )
    };
    let early = Device::new("early");
    early.put(&cloud, json!({"a": ""})).unwrap();
    let made_by =
        |numbers: std::ops::Range<u32>| numbers.filter(|&number| make(number, "flood").is_ok()).count();
    assert_eq!(made_by(0..2000), 1593);
    cloud.wait(DAY);
    assert!(make(2000, "home").is_ok());
    assert_eq!((made_by(2001..4000), make(4000, "home")), (897, Err(ErrorCode::SiteFull)));
    assert!(space_taken(&cloud) <= 100_000_000 && early.put(&cloud, json!({"b": "still fits"})).is_ok());
}

#[test]
fn a_person_stored_by_version_1_opens_whole() {
    let sample: Value =
        serde_json::from_str(include_str!("../../../../tests/samples/player-v1.json")).unwrap();
    let cloud = cloud();
    *cloud.storage.borrow_mut() = serde_json::from_value(sample["objects"].clone()).unwrap();
    cloud.restart();
    let taken = space_taken(&cloud);
    run(bubble_room::deliver_to(&cloud, sample["letter"].as_str().unwrap())).unwrap();
    let found = Device::joining("found", &cloud, sample["card"].as_str().unwrap()).unwrap();
    let labels: Vec<_> = found.account(&cloud).unwrap().devices.into_iter().map(|it| it.label).collect();
    assert_eq!(labels, ["A", "laptop", "found"]);
    let kinds: Vec<_> =
        found.fetch(&cloud).1.keys().map(|key| key.split('/').next().unwrap().to_owned()).collect();
    assert_eq!(kinds, ["result", "setting"]);
    Device::new("new").put(&cloud, json!({"a": ""})).unwrap();
    assert!(space_taken(&cloud) > taken);
}

#[test]
fn a_person_of_a_later_version_is_left_as_they_are() {
    let (cloud, phone) = (cloud(), Device::new("phone"));
    let later = Rows::from([("person".into(), json!({"version": 99}).to_string())]);
    cloud.storage.borrow_mut().insert(phone.person.as_str().into(), later.clone());
    cloud.alarms.borrow_mut().insert(phone.person.as_str().into(), 0);
    cloud.wait(0);
    assert_eq!(phone.ask(&cloud, json!({"type": "delete"})), Err(ErrorCode::Unavailable));
    assert_eq!(cloud.stored(phone.person.as_str()), later);
}

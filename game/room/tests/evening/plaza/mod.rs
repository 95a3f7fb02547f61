//! The plaza, and what its tests share.

mod browsing;
mod keeping;
mod moderating;
mod publishing;

use crate::cloud::{Cloud, PLAZA, run};
use crate::matches::input;
use crate::party::{configure, party, play_a_match};
use crate::players::Device;
use crate::sim::{MINUTE, SECOND, browser_of};
use bubble_protocol::{ErrorCode, ModerationView, PlazaMap, PlazaReply as Reply, PublishRefusal as Why};
use bubble_room::{BlockedWords, LAST_MATCH_KEY, Plaza, Policy, moderate_plaza, serve_plaza};
use serde_json::{Value, json};
use std::sync::LazyLock;

const START: i64 = 1_800_000_000_000;

/// With no shipped maps, which take a while to store.
fn cloud() -> Cloud {
    cloud_with(Policy::NONE)
}

fn cloud_with(policy: Policy) -> Cloud {
    let cloud = Cloud::new(policy, START);
    deploy(&cloud, &[]);
    cloud
}

fn deploy(cloud: &Cloud, shipped: &[(&'static str, &'static str)]) {
    *cloud.plaza.borrow_mut() = Plaza::new(cloud.policy, shipped.into(), cloud.now.get() as u128);
}

fn blocking(words: &str) -> Policy {
    Policy { censor: Some(&*Box::leak(Box::new(BlockedWords::new(words).unwrap()))), ..Policy::NONE }
}

/// An open field, with boxes along its top that spell the `number`.
fn drawn(number: u32, headings: &str, spawns: [&str; 2]) -> String {
    let top = format!("#{number:013b}.").replace('0', ".").replace('1', "o");
    let row = |y| {
        [(0, top.as_str()), (5, spawns[0]), (9, spawns[1])]
            .into_iter()
            .find(|it| it.0 == y)
            .map_or("...............", |it| it.1)
    };
    format!("{headings}\n\n{}\n", Vec::from_iter((0..13).map(row)).join("\n"))
}

fn field(number: u32, name: &str) -> String {
    drawn(number, &format!("name: {name}"), ["...S...S...S..."; 2])
}

/// Walking right clears it.
fn stage(number: u32, more: &str) -> String {
    let headings = format!("name: 捡珍珠\ngoal: race\nfirst: 1,9\npearls: 2,9\nseconds: 20\n{more}");
    drawn(number, &headings, ["...............", ".S...S...S...S."])
}

/// The file of a real match, in which two people drown.
fn played(text: &str, rules: &str) -> String {
    let mut sim = party(2);
    configure(&mut sim, json!({"rules": rules, "map": {"kind": "custom", "text": text}, "bots": 0}));
    play_a_match(&mut sim);
    sim.rows[LAST_MATCH_KEY].clone()
}

fn walked(stage: &str, way: &str) -> String {
    let mut sim = party(1);
    configure(&mut sim, json!({"mode": "monsters", "map": {"kind": "custom", "text": stage}, "bots": 0}));
    sim.send(0, json!({"type": "start"}));
    sim.wait(4 * SECOND);
    sim.send(0, input(1, Some(way), None));
    sim.wait_for_result(0);
    sim.rows[LAST_MATCH_KEY].clone()
}

fn altered(file: &str, path: &str, value: Value) -> String {
    let mut file: Value = serde_json::from_str(file).unwrap();
    *file.pointer_mut(path).unwrap() = value;
    file.to_string()
}

/// The same keys finish a match on any field, and clear any stage.
fn proof_of(text: &str) -> String {
    static FILES: LazyLock<[String; 2]> =
        LazyLock::new(|| [played(&field(0, "空地"), "party"), walked(&stage(0, ""), "right")]);
    altered(&FILES[usize::from(text.contains("goal"))], "/log/header/map", json!(text))
}

fn refused(why: Why) -> Reply {
    Reply::Refused { why, original: None }
}

impl Device {
    fn visit(&self, cloud: &Cloud, request: Value) -> Result<Reply, ErrorCode> {
        self.visit_as(&self.name, cloud, request)
    }

    fn visit_as(&self, name: &str, cloud: &Cloud, request: Value) -> Result<Reply, ErrorCode> {
        let call = json!({"browser": browser_of(&self.name), "person": self.person, "name": name, "request": request});
        run(serve_plaza(
            cloud,
            serde_json::from_value(call).map_err(|_| ErrorCode::Malformed)?,
            &self.name,
            cloud.policy,
        ))
    }

    fn await_verdict(&self, cloud: &Cloud, reply: Reply) -> Result<Reply, ErrorCode> {
        let Reply::Checking { ticket } = reply else { return Ok(reply) };
        while cloud.pulse_the_plaza() {}
        self.visit(cloud, json!({"type": "verdict", "ticket": ticket}))
    }

    /// With a proof, unless `more` says otherwise.
    fn hand_in_map(&self, cloud: &Cloud, text: &str, more: Value) -> Result<Reply, ErrorCode> {
        let mut request = json!({"type": "publish", "text": text, "proof": proof_of(text)});
        request.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap());
        cloud.now.update(|now| now + MINUTE / 4);
        self.visit(cloud, request)
    }

    fn offer(&self, cloud: &Cloud, text: &str, more: Value) -> Reply {
        self.await_verdict(cloud, self.hand_in_map(cloud, text, more).unwrap()).unwrap()
    }

    #[track_caller]
    fn publish_with(&self, cloud: &Cloud, text: &str, more: Value) -> PlazaMap {
        match self.offer(cloud, text, more) {
            Reply::Published { map } => *map,
            other => panic!("{other:?}"),
        }
    }

    #[track_caller]
    fn publish(&self, cloud: &Cloud, text: &str) -> PlazaMap {
        self.publish_with(cloud, text, json!({}))
    }

    fn card(&self, cloud: &Cloud, id: &str) -> Option<(PlazaMap, Option<String>)> {
        match self.visit(cloud, json!({"type": "open", "id": id})).unwrap() {
            Reply::Card { map, source } => Some((*map, source.map(|it| it.name))),
            _ => None,
        }
    }

    fn mine(&self, cloud: &Cloud) -> Vec<PlazaMap> {
        let Ok(Reply::Mine { maps, .. }) = self.visit(cloud, json!({"type": "mine"})) else { panic!() };
        maps
    }

    fn withdraw(&self, cloud: &Cloud, id: &str) -> Result<Reply, ErrorCode> {
        self.visit(cloud, json!({"type": "withdraw", "id": id}))
    }

    fn like(&self, cloud: &Cloud, id: &str, is_liked: bool) {
        self.visit(cloud, json!({"type": "like", "id": id, "isLiked": is_liked})).unwrap();
    }

    fn play(&self, cloud: &Cloud, text: &str) {
        assert_eq!(
            self.visit(cloud, json!({"type": "played", "map": {"kind": "custom", "text": text}})),
            Ok(Reply::Done)
        );
    }
}

fn open(cloud: &Cloud, id: &str) -> Option<PlazaMap> {
    Device::new("passer-by").card(cloud, id).map(|(map, _)| map)
}

/// Every page of it.
fn browse(cloud: &Cloud, mut query: Value) -> Vec<PlazaMap> {
    let mut all = Vec::new();
    query["type"] = "browse".into();
    loop {
        let Ok(Reply::Page { maps, next }) = Device::new("passer-by").visit(cloud, query.clone()) else {
            panic!()
        };
        assert!(next.is_none() || maps.len() == bubble_protocol::limits::PLAZA_PAGE);
        all.extend(maps);
        let Some(next) = next else { return all };
        query["after"] = next.into();
    }
}

fn names(cloud: &Cloud, query: Value) -> Vec<String> {
    browse(cloud, query).into_iter().map(|map| map.name).collect()
}

fn moderate(cloud: &Cloud, call: Value) -> Result<ModerationView, ErrorCode> {
    cloud.now.update(|now| now + 1);
    run(moderate_plaza(cloud, serde_json::from_value(call).map_err(|_| ErrorCode::Malformed)?))
}

#[track_caller]
fn order(cloud: &Cloud, order: Value) -> ModerationView {
    moderate(cloud, json!({"order": order})).unwrap()
}

fn keys(cloud: &Cloud) -> Vec<String> {
    cloud.stored(PLAZA).into_keys().collect()
}

//! A stored room of version 1. It is released, so this module uses today's types only to write a match's world.

use bubble_protocol::v1;
use bubble_rules::{SEATS, World};
use serde::Deserialize;
use serde_json::{Map, Value, json};

#[derive(Deserialize)]
struct Room {
    code: String,
    settings: Value,
    members: Members,
    chat: Value,
    opened_at: i64,
    acted_at: i64,
    left_at: i64,
    matches: u32,
    game: Option<Map<String, Value>>,
    skipping: bool,
    strikes: (u8, u32),
    last_result: Option<Value>,
}

#[derive(Deserialize)]
struct Members {
    list: Vec<Member>,
    host: Option<u32>,
    last_id: u32,
}

#[derive(Deserialize)]
struct Member {
    id: u32,
    token: String,
    name: String,
    presence: Value,
    heard_at: i64,
    seat: Option<u8>,
    character: String,
    team: u8,
    ready: bool,
    wins: u32,
    missed_result: bool,
}

pub fn to_version_2(saved: &str) -> serde_json::Result<String> {
    let room: Room = serde_json::from_str(saved)?;
    let each = |part: &dyn Fn(&Member) -> Value| room.members.list.iter().map(part).collect::<Value>();
    let last_match = room.last_result.as_ref().map(|result| &result["number"]);
    let passes = each(&|it| json!({"member": it.id, "token": it.token, "browser": null}));
    let standings = each(
        &|it| json!({"member": it.id, "wins": it.wins, "last_match": last_match, "is_owed": it.missed_result}),
    );
    let members = each(&|it| {
        json!({
            "id": it.id, "name": it.name, "presence": it.presence, "acted_at": it.heard_at, "is_idle": false,
            "turn": it.id, "watches_only": false, "is_random": false,
            "wishes": {"protocol": "V1", "long_hold": false, "quick_stop": false},
            "seat": it.seat, "character": it.character, "team": it.team, "ready": it.ready,
        })
    });
    let game = room.game.map(upgrade_match).transpose()?;
    let live = game.map(|game| json!({"game": game, "is_skipping": room.skipping, "strikes": room.strikes}));
    serde_json::to_string(&json!({
        "version": 2,
        "code": room.code,
        "door": {"passes": passes, "removals": []},
        "table": {"members": members, "owner": room.members.host, "awaited": null, "last_id": room.members.last_id, "last_turn": room.members.last_id},
        "series": {
            "settings": room.settings, "matches": room.matches, "spawns": 6,
            "standings": standings, "results": room.last_result.as_slice(),
        },
        "live": live,
        "chat": room.chat,
        "opened_at": room.opened_at, "acted_at": room.acted_at, "left_at": room.left_at,
    }))
}

/// It held protocol 1's world, and the scores of six seats.
fn upgrade_match(mut game: Map<String, Value>) -> serde_json::Result<Value> {
    let world: v1::World = serde_json::from_value(game.remove("world").unwrap_or_default())?;
    game.insert("world".into(), json!(World::from(world)));
    if let Some(Value::Array(scores)) = game.get_mut("scores") {
        scores.resize(
            SEATS,
            json!({"traps": 0, "pops": 0, "rescues": 0, "boxes": 0, "items": 0, "survived": 0}),
        );
    }
    Ok(game.into())
}

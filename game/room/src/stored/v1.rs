//! A stored room of version 1. It is released, so what this module reads never changes.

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
    game: Option<Game>,
    skipping: bool,
    strikes: (u8, u32),
    last_result: Option<Value>,
}

/// Of a match, its world and its players, only what version 2 changed is named.
#[derive(Deserialize)]
struct Game {
    world: World,
    scores: Vec<Value>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Deserialize)]
struct World {
    players: Vec<Player>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Player {
    remotes: u8,
    kick: bool,
    protected_until: u32,
    #[serde(flatten)]
    rest: Map<String, Value>,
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
            "wishes": {"quick_stop": false},
            "seat": it.seat, "character": it.character, "team": it.team, "ready": it.ready,
        })
    });
    let game = room.game.map(upgrade_match);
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

/// It was always classic, and had the scores of six seats.
fn upgrade_match(Game { world, mut scores, rest }: Game) -> Value {
    let players: Value = world.players.into_iter().map(upgrade_player).collect();
    let (mut game, mut world) = (Value::from(rest), Value::from(world.rest));
    world["rules"] = json!({
        "seats": 6, "round": 5400, "dropPercent": 35, "lootPercent": 30,
        "shares": {
            "power": 2800, "bubble": 2000, "speed": 1600, "needle": 800, "remote": 800, "kick": 800, "max-power": 650,
            "max-speed": 200, "pirate-turtle": 125, "owl": 125, "ufo": 100,
        },
    });
    world["objective"] = json!({"kind": "last-standing"});
    world["players"] = players;
    scores.resize(8, json!({"traps": 0, "pops": 0, "rescues": 0, "boxes": 0, "items": 0, "survived": 0}));
    (game["world"], game["scores"]) = (world, scores.into());
    game
}

fn upgrade_player(Player { remotes, kick, protected_until, rest }: Player) -> Value {
    let mut player = Value::from(rest);
    player["tool"] = json!((remotes > 0).then(|| json!({"kind": "remote", "uses": remotes})));
    player["abilities"] = json!({"kick": kick});
    player["effects"] = json!({"protected": protected_until});
    player
}

//! A stored room of version 2. It is released, so what this module reads never changes.

use serde_json::{Value, json};

/// Version 2 could leave out whatever classic has no use for.
pub fn to_version_3(saved: &str) -> serde_json::Result<String> {
    let mut room: Value = serde_json::from_str(saved)?;
    let classic = || json!({"rules": "classic"});
    let options =
        json!({"minutes": 3, "dropPercent": 35, "extraPower": 0, "tide": true, "ghosts": true, "wins": 0});
    let rules = json!({
        "suppliesFrom": 0, "tide": false, "ghosts": false, "drift": 0, "trapsBreakTies": false, "extraPower": 0,
        "headStart": 0, "returnsAfter": 0, "keepsItems": false, "longerTrapped": 0, "longerProtected": 0, "level": "normal",
    });
    let missing = [
        ("", json!({"saves": {"dry_at_micros": 0}, "self_start": {"is_held": false}, "is_closed": false})),
        ("/series", json!({"last_map": "", "voyage": {"crew": [], "is_under_way": false}})),
        ("/series/settings", json!({"rules": "classic", "options": options, "automatic": false})),
        ("/live/game", classic()),
        (
            "/live/game/world",
            json!({"supplies": [], "wisps": [], "darts": [], "monsters": [], "strikes": []}),
        ),
        ("/live/game/world/rules", rules),
    ];
    for (path, fields) in missing {
        room.pointer_mut(path).into_iter().for_each(|object| fill(object, &fields));
    }
    list(&mut room, "/series/results").for_each(|result| fill(result, &classic()));
    for bot in list(&mut room, "/live/game/bots").filter_map(|pair| pair.get_mut(1)) {
        *bot = json!({"level": bot["level"], "seat": bot["seat"], "plans": bot});
    }
    // It told of a client of protocol 1, which can no longer come.
    if let Some(Value::Array(chat)) = room.get_mut("chat") {
        chat.retain(|line| line["kind"] != "turned-classic");
    }
    room["version"] = 3.into();
    serde_json::to_string(&room)
}

fn list<'a>(room: &'a mut Value, path: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    room.pointer_mut(path).and_then(Value::as_array_mut).into_iter().flatten()
}

/// Gives an object those of these fields that it lacks.
fn fill(object: &mut Value, fields: &Value) {
    if let (Value::Object(object), Value::Object(fields)) = (object, fields) {
        fields.iter().for_each(|(key, value)| _ = object.entry(key).or_insert(value.clone()));
    }
}

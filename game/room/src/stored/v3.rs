//! A stored room of version 3. What this module reads never changes.

use crate::Claim;
use serde_json::{Value, json};

/// Version 3 kept each browser's key itself. That key now founds a person, and only its hashes are kept.
pub fn to_version_4(saved: &str) -> serde_json::Result<String> {
    let mut room: Value = serde_json::from_str(saved)?;
    for list in ["passes", "removals"] {
        let entries = room.pointer_mut(&format!("/door/{list}")).and_then(Value::as_array_mut);
        for entry in entries.into_iter().flatten().filter_map(Value::as_object_mut) {
            let Some(key) = serde_json::from_value(entry.remove("browser").unwrap_or_default())? else {
                continue;
            };
            let Claim { person, device, .. } = Claim::of(&key, None);
            let claim = json!({"person": person, "device": device, "is_founder": true});
            match list {
                "passes" => entry.insert("identity".into(), json!({"claim": claim, "role": "themself"})),
                _ => entry.insert("person".into(), json!(person)),
            };
        }
    }
    room["version"] = 4.into();
    serde_json::to_string(&room)
}

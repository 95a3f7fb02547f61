//! A stored room of version 4. What this module reads never changes.

use crate::identity::token_hash;
use serde_json::Value;

/// Version 4 kept each seat's token itself.
pub fn to_version_5(saved: &str) -> serde_json::Result<String> {
    let mut room: Value = serde_json::from_str(saved)?;
    let passes = room.pointer_mut("/door/passes").and_then(Value::as_array_mut);
    for pass in passes.into_iter().flatten().filter_map(Value::as_object_mut) {
        let token: String = serde_json::from_value(pass.remove("token").unwrap_or_default())?;
        pass.insert("token_hash".into(), token_hash(&token).into());
    }
    room["version"] = 5.into();
    serde_json::to_string(&room)
}

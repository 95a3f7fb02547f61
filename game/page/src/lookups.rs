//! The game's tables and checks, so that none is written again in JavaScript.

use bubble_protocol::limits::{CHAT_GRAPHEMES, NAME_GRAPHEMES, ROOM_NAME_GRAPHEMES};
use bubble_protocol::{
    CupCode, ErrorCode, FoundCode, Options, PROTOCOL_VERSION, RoomCode, clean_chat, clean_name,
    clean_room_name, encode, read,
};
use bubble_rules::{Map, MapGlance, MapSheet, Mode, REVISION, Rules};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = protocolVersion)]
pub fn protocol_version() -> u32 {
    PROTOCOL_VERSION
}

/// For the `content` of a `hello`.
#[wasm_bindgen(js_name = contentRevision)]
pub fn content_revision() -> String {
    REVISION.into()
}

/// The `Ruleset` that a match is played by, from `[rules, mode, options]`.
#[wasm_bindgen(js_name = rulesetOf)]
pub fn ruleset_of(choices: &str) -> Result<String, JsError> {
    let (rules, mode, options): (Rules, Mode, Options) = read(choices)?;
    Ok(encode(&mode.adapt(options.ruleset(rules))))
}

/// The `MapSheet` of a surprise map.
#[wasm_bindgen(js_name = surpriseMap)]
pub fn surprise_map(seed: u32) -> String {
    encode(&Map::surprise(seed.into()).sheet)
}

/// The `Challenge` of a day, counted from 1970.
#[wasm_bindgen(js_name = dailyChallenge)]
pub fn daily_challenge(day: u32) -> String {
    encode(&bubble_room::Challenge::of(day))
}

/// The `MapGlance` at a map's or a stage's text. The checks are in `bubble-practice`.
#[wasm_bindgen(js_name = readMap)]
pub fn read_map(text: &str) -> String {
    read_map_file(text.as_bytes())
}

/// The same on its bytes.
#[wasm_bindgen(js_name = readMapFile)]
pub fn read_map_file(bytes: &[u8]) -> String {
    encode(&MapGlance::of(bytes))
}

/// Equal for two texts that differ only in their maker or their spacing.
#[wasm_bindgen(js_name = unsignedMap)]
pub fn unsigned_map(text: &str) -> String {
    MapGlance::unsigned(text)
}

/// The text of the file for a `MapSheet`.
#[wasm_bindgen(js_name = writeMap)]
pub fn write_map(sheet: &str) -> Result<String, JsError> {
    Ok(read::<MapSheet>(sheet)?.to_string())
}

#[wasm_bindgen(js_name = roomCode)]
pub fn room_code(typed: &str) -> Option<String> {
    RoomCode::parse(typed).map(|code| code.to_string())
}

/// The `FoundCode` in a link, a sentence or a typed code.
#[wasm_bindgen(js_name = findRoomCode)]
pub fn find_room_code(text: &str) -> String {
    encode(&FoundCode::in_text(text))
}

/// The code of a cup, in a link or by itself.
#[wasm_bindgen(js_name = findCupCode)]
pub fn find_cup_code(text: &str) -> Option<String> {
    CupCode::in_text(text).map(|code| code.as_str().into())
}

/// The most graphemes in each kind of text: `{name, roomName, chat}`.
#[wasm_bindgen(js_name = textLimits)]
pub fn text_limits() -> String {
    format!(r#"{{"name":{NAME_GRAPHEMES},"roomName":{ROOM_NAME_GRAPHEMES},"chat":{CHAT_GRAPHEMES}}}"#)
}

/// The clean form. Throws the error's code, as do the other checks.
#[wasm_bindgen(js_name = checkName)]
pub fn check_name(typed: &str) -> Result<String, String> {
    clean_name(typed, NAME_GRAPHEMES).map_err(ErrorCode::word)
}

/// An empty name is allowed, and means the default.
#[wasm_bindgen(js_name = checkRoomName)]
pub fn check_room_name(typed: &str) -> Result<String, String> {
    clean_room_name(typed).map(Option::unwrap_or_default).map_err(|refusal| refusal.code.word())
}

#[wasm_bindgen(js_name = checkChat)]
pub fn check_chat(typed: &str) -> Result<String, String> {
    clean_chat(typed).map_err(ErrorCode::word)
}

//! Reading, checking and writing whole map and stage files, for the editor and whatever else opens one.

use bubble_protocol::{encode, read};
use bubble_rules::{Map, MapFile, MapKind, StageChoices};
use wasm_bindgen::prelude::*;

/// The `MapReport` on a file's bytes.
#[wasm_bindgen(js_name = checkMap)]
pub fn check_map(bytes: &[u8]) -> String {
    encode(&Map::report(bytes))
}

/// The text of a `MapFile`.
#[wasm_bindgen(js_name = writeMapFile)]
pub fn write_map_file(file: &str) -> Result<String, JsError> {
    Ok(read::<MapFile>(file)?.to_string())
}

/// Equal for two texts that are one map but for their words and their theme.
#[wasm_bindgen(js_name = playedAs)]
pub fn played_as(text: &str) -> Option<String> {
    MapFile::read(text).ok().map(|file| file.played().to_string())
}

/// The file of the map or stage that ships with this id.
#[wasm_bindgen(js_name = shippedMapText)]
pub fn shipped_map_text(id: &str) -> Option<String> {
    let mut all = MapKind::ALL.iter().flat_map(|kind| *kind.row());
    all.find(|(known, _)| *known == id).map(|&(_, text)| text.into())
}

/// The `StageChoices`.
#[wasm_bindgen(js_name = stageChoices)]
pub fn stage_choices() -> String {
    encode(&StageChoices::default())
}

/// The `StageSheet` that says outright what this one leaves to the usual: its goal, stars, seconds, returns, hearts and pearls to gather.
#[wasm_bindgen(js_name = spelledOutStage)]
pub fn spelled_out_stage(sheet: &str) -> Result<String, JsError> {
    Ok(encode(&read::<bubble_rules::StageSheet>(sheet)?.spelled_out()))
}

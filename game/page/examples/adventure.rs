//! Prints the islands and their stages as a TypeScript module, which only the page's late parts import.

use bubble_protocol::encode;
use bubble_rules::{Island, Map, MapKind, StageBrief};
use serde_json::{Value, json};
use std::{error::Error, fs, path::Path};

const TYPES: &str = r#"import type { Cell, MapSheet, Species, StageBrief, Theme } from "./types.js";
export type Stage = StageBrief & {
  id: string;
  sheet: MapSheet;
  /** Those that are there from the start. */
  monsters: [Cell, Species][];
};
export type Island = { theme: Theme; stages: Stage[]; puzzles: string[] };"#;

fn stage(id: &str) -> Result<Value, String> {
    let refusal =
        || format!("assets/stages/{id}.txt is not playable: `cargo run -p bubble-cli -- stage` says why");
    let map = Map::shipped(id).ok_or_else(refusal)?;
    let mut stage = json!(StageBrief::of(map.clone()).ok_or_else(refusal)?);
    (stage["id"], stage["sheet"], stage["monsters"]) = (json!(id), json!(map.sheet), json!(map.monsters));
    Ok(stage)
}

fn is_a_puzzle(id: &str) -> Result<bool, Box<dyn Error>> {
    let mut files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/lessons/puzzles"))?;
    let id_of = |file: fs::DirEntry| Some(file.path().file_stem()?.to_str()?.split_once('-')?.1.to_owned());
    Ok(files.any(|file| file.ok().and_then(id_of).is_some_and(|known| known == id)))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut islands = Vec::new();
    MapKind::Stage.row().iter().try_for_each(|(id, _)| stage(id).map(drop))?;
    for Island { theme, stages, puzzles } in Island::all() {
        for id in &puzzles {
            is_a_puzzle(id)?.then_some(()).ok_or(format!("assets/adventure.txt: there is no puzzle {id}"))?;
        }
        let stages = stages.into_iter().map(stage).collect::<Result<Vec<_>, _>>()?;
        islands.push(json!({"theme": theme, "stages": stages, "puzzles": puzzles}));
    }
    println!("{TYPES}\nexport const ISLANDS: readonly Island[] = JSON.parse({});", encode(&encode(&islands)));
    Ok(())
}

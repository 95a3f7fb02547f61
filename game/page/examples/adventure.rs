//! Prints the islands and their stages as a TypeScript module, which only the page's late parts import.

use bubble_protocol::encode;
use bubble_rules::{Island, Map, MapKind, Mode, Rules, Species, TICKS_PER_SECOND};
use serde_json::{Value, json};
use std::{error::Error, fs, path::Path};

const TYPES: &str = r#"import type { Cell, Character, GoalKind, MapSheet, Species, Star, Theme } from "./types.js";
export type { Star };
type Words = [zh: string, en: string];
export type Rival = { character: Character; name: Words; lines: { start: Words; won: Words; lost: Words } };
export type Stage = {
  id: string;
  sheet: MapSheet;
  idea: Words;
  goal: GoalKind;
  /** The length of its round, and the wait of the popped, who with 0 never return. */
  seconds: number;
  returns: number;
  boss: Species | null;
  /** Each that its file lists, once. */
  species: Species[];
  /** Those that are there from the start. */
  monsters: [Cell, Species][];
  stars: [Star, Star, Star];
  rival: Rival | null;
};
export type Island = { theme: Theme; stages: Stage[]; puzzles: string[] };"#;

fn stage(id: &str) -> Result<Value, String> {
    let refusal =
        || format!("assets/stages/{id}.txt is not playable: `cargo run -p bubble-cli -- stage` says why");
    let Map { sheet, idea, monsters, extras, stage, .. } = Map::shipped(id).ok_or_else(refusal)?;
    let stage = stage.ok_or_else(refusal)?;
    let waves = stage.goal.waves.iter().map(|wave| &wave.monsters).chain(&stage.wave_extras);
    let mut species = Vec::<Species>::new();
    for &(_, kind) in [&monsters, &extras].into_iter().chain(waves).flatten() {
        species.extend((!species.contains(&kind)).then_some(kind));
    }
    let rules = stage.adapt(Mode::Monsters.adapt(Rules::Party.ruleset()));
    let [seconds, returns] = [rules.round, rules.returns_after].map(|ticks| ticks.div_ceil(TICKS_PER_SECOND));
    let rival = stage.rival.map(|it| {
        let lines = json!({"start": it.greets, "won": it.gloats, "lost": it.yields});
        json!({"character": it.character, "name": it.name, "lines": lines})
    });
    Ok(json!({
        "id": id, "sheet": sheet, "idea": idea, "goal": stage.goal.kind, "seconds": seconds, "returns": returns,
        "boss": species.iter().find(|kind| kind.is_boss()), "species": species, "monsters": monsters,
        "stars": stage.stars, "rival": rival,
    }))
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

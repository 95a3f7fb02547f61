//! The replay file of a run, as docs/makers/files.md describes it. It is packed as the run is checked, so that no slice has
//! all of that to do. It holds what happened, and so outlives the rules that the keys needed.

use crate::Challenge;
use crate::attempt::SEAT;
use crate::game::Match;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use bubble_career::Daily;
use bubble_protocol::{Strides, Update, encode};
use bubble_rules::{Outcome, World};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};
use std::io::Write;

pub struct ReplayWriter {
    file: GzEncoder<Vec<u8>>,
    strides: Strides,
}

impl ReplayWriter {
    /// Before the first tick.
    pub fn new(world: &World) -> Self {
        let file = GzEncoder::new(Vec::new(), Compression::default());
        let mut writer = Self { file, strides: Strides::default() };
        writer.write(r#"{"format":"bubble-bay-replay","version":2,"frames":[{"world":"#);
        writer.write(&encode(world));
        writer.write("}");
        writer
    }

    /// The update of the next tick.
    pub fn add(&mut self, mut update: Update) {
        self.strides.leave_out(&mut update);
        let mut frame = json!(update);
        if let Some(fields) = frame.as_object_mut() {
            fields.retain(|key, _| !["t", "i", "z"].contains(&key.as_str()));
        }
        self.write(&format!(",{frame}"));
    }

    /// In base64. A challenge that was left has no outcome, and is filed as a draw.
    pub(super) fn finish(&mut self, game: &Match, challenge: Option<&Challenge>) -> String {
        let scores: Vec<_> = game.roster.iter().map(|entrant| game.score_of(entrant.seat)).collect();
        let mut result = json!({"outcome": game.world.outcome.unwrap_or(Outcome::Draw), "scores": scores});
        if let Some(&Challenge { day, quest, .. }) = challenge {
            let progress = quest.progress(&game.score_of(SEAT));
            result["daily"] = json!(Daily { day, score: progress.score, met: progress.met, on_time: true });
        }
        let rest = json!({"mode": game.mode, "map": game.map, "roster": game.roster, "seat": SEAT, "result": result});
        BASE64_STANDARD.encode(self.close(&rest))
    }

    /// The whole file. `rest` is an object with its `mode`, `map`, `roster`, `seat` and `result`.
    pub fn close(&mut self, rest: &Value) -> &[u8] {
        self.write(&rest.to_string().replacen('{', "],", 1));
        _ = self.file.try_finish();
        self.file.get_ref()
    }

    fn write(&mut self, text: &str) {
        // Nothing fails on the way into memory.
        _ = self.file.write_all(text.as_bytes());
    }
}

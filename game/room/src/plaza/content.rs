//! What a map's text says, as the plaza keeps it.

use super::shape::shape_of;
use crate::Policy;
use bubble_protocol::Fingerprint;
use bubble_rules::{Map, MapFile, MapKind, Rules, plain_form};

#[derive(Clone, Debug, PartialEq)]
pub struct Content {
    /// The clean file. The next four repeat what it says, so that a page parses no map.
    pub text: String,
    pub name: String,
    pub english_name: Option<String>,
    pub idea: [String; 2],
    pub kind: MapKind,
    pub shape: Fingerprint,
}

impl Content {
    /// With its shape as classic plays it. None unless it is playable.
    pub fn read(text: &str) -> Option<(Self, Fingerprint)> {
        let text = MapFile::read(text).ok()?.to_string();
        let map = Map::parse_any(&text).ok()?;
        let (kind, shape) = (map.kind(), shape_of(&map));
        let classic = shape_of(&map.seating(Rules::Classic.ruleset().seats.into()));
        Some((
            Self {
                text,
                name: map.sheet.name,
                english_name: map.sheet.english_name,
                idea: map.idea,
                kind,
                shape,
            },
            classic,
        ))
    }

    /// Says whether it held a blocked word.
    pub fn mask(&mut self, policy: Policy) -> bool {
        // Only words count, and not what the rows happen to spell. But most files have neither, and need no parsing.
        let suspect = policy.censor.and_then(|censor| censor.mask(&self.text));
        let Some(clean) = suspect.and_then(|_| MapFile::read(&self.text).ok()) else { return false };
        let mut file = clean.clone();
        file.words_mut().into_iter().for_each(|words| *words = policy.masked(words.clone()));
        let is_masked = file != clean;
        (self.text, self.name, self.english_name, self.idea) =
            (file.to_string(), file.sheet.name, file.sheet.english_name, file.idea);
        is_masked
    }
}

/// The id in what somebody has typed or pasted, which may be the map's link.
pub fn id_in(typed: &str) -> String {
    let typed = plain_form(typed);
    let id = typed.split_once("map=").map_or(typed.as_str(), |(_, id)| id);
    id.split(['&', '#', ' ']).next().unwrap_or_default().into()
}

//! The whole of a map's or a stage's file, as the editor holds it. Reading one and writing it again loses nothing.

use super::text::{self, Parsed};
use super::{MAP_IDEA_CHARS, MAP_NAME_CHARS, MAP_VERSION, Map, MapFault, MapKind, MapSheet};
use crate::{Cell, SEATS, StageSheet, name_form, sentence_form, stage};
use serde::{Deserialize, Serialize};
use std::fmt;
use ts_rs::TS;

/// All that a well-formed file says. It need not be playable. `to_string` gives its clean text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct MapFile {
    pub sheet: MapSheet,
    /// Who made it, in their own words. Nothing proves it, and it may be empty.
    pub maker: String,
    /// In Chinese and in English. Both may be empty.
    pub idea: [String; 2],
    /// The cells that differ under classic rules, each with its glyph then.
    pub classic: Vec<(Cell, char)>,
    pub stage: Option<StageSheet>,
}

/// What a map needs before it can ship with the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Lack {
    NoFaults,
    Name,
    English,
    /// In both languages.
    Idea,
    EightSpawns,
}

/// All that can be said of a map's or a stage's text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct MapReport {
    /// There whenever the text is well formed, even if the map is unplayable.
    pub file: Option<MapFile>,
    /// That file's sheet.
    pub sheet: Option<MapSheet>,
    /// What the sheet is for.
    pub kind: Option<MapKind>,
    pub faults: Vec<MapFault>,
    /// With none, the file is ready to contribute.
    pub lacks: Vec<Lack>,
}

impl MapFile {
    /// The error is the first thing that keeps the text from being well formed.
    pub fn read(bytes: impl AsRef<[u8]>) -> Result<Self, MapFault> {
        text::read_file(bytes.as_ref(), |text| {
            if !stage::is_stage(text) {
                return Ok(Self::of(&text::read_with(text, None)?.map, None));
            }
            let written = stage::Written::read(text)?;
            Ok(Self::of(&written.parsed.map, Some(written.sheet)))
        })
    }

    fn of(map: &Map, stage: Option<StageSheet>) -> Self {
        let Map { sheet, maker, idea, classic, .. } = map.clone();
        Self { sheet, maker, idea, classic, stage }
    }

    /// All that its maker wrote for people to read: its names, its maker, its idea, and the rival's name and lines.
    pub fn words_mut(&mut self) -> Vec<&mut String> {
        let Self { sheet, maker, idea, stage, .. } = self;
        let names = [&mut sheet.name, maker].into_iter().chain(&mut sheet.english_name);
        names.chain(idea).chain(stage.iter_mut().flat_map(StageSheet::speech_mut)).collect()
    }

    /// Only what a match depends on: no words, no theme and no order of headings. Two files are copies if this is equal.
    pub fn played(mut self) -> Self {
        self.words_mut().into_iter().for_each(String::clear);
        self.sheet = MapSheet { rows: self.sheet.rows, ..MapSheet::default() };
        self.stage.iter_mut().for_each(|stage| stage.order.clear());
        self
    }
}

impl Map {
    /// Reads and checks a file of any kind. The error holds at least one fault.
    pub fn parse_any(bytes: impl AsRef<[u8]>) -> Result<Self, Vec<MapFault>> {
        let (map, _, faults) = check(bytes.as_ref()).map_err(|fault| vec![fault])?;
        if faults.is_empty() { Ok(map) } else { Err(faults) }
    }

    /// The same checks, for the editor, which keeps an unplayable map too.
    pub fn report(bytes: impl AsRef<[u8]>) -> MapReport {
        match check(bytes.as_ref()) {
            Ok((map, stage, faults)) => MapReport {
                file: Some(MapFile::of(&map, stage)),
                kind: Some(map.kind()),
                lacks: lacks(&map, &faults),
                sheet: Some(map.sheet),
                faults,
            },
            Err(fault) => MapReport {
                file: None,
                sheet: None,
                kind: None,
                faults: vec![fault],
                lacks: vec![Lack::NoFaults],
            },
        }
    }
}

fn check(bytes: &[u8]) -> Result<(Map, Option<StageSheet>, Vec<MapFault>), MapFault> {
    text::read_file(bytes, |text| {
        if !stage::is_stage(text) {
            let (map, faults) = text::read_with(text, None).map(Parsed::checked)?;
            return Ok((map, None, faults));
        }
        let written = stage::Written::read(text)?;
        let sheet = written.sheet.clone();
        let (map, faults) = written.checked();
        Ok((map, Some(sheet), faults))
    })
}

fn lacks(map: &Map, faults: &[MapFault]) -> Vec<Lack> {
    let all = [
        (Lack::NoFaults, !faults.is_empty()),
        (Lack::Name, map.sheet.name.is_empty()),
        (Lack::English, map.sheet.english_name.is_none()),
        (Lack::Idea, map.idea[0] == map.idea[1] || map.idea.iter().any(String::is_empty)),
        (Lack::EightSpawns, map.stage.is_none() && map.spawns.len() < SEATS),
    ];
    all.into_iter().filter(|(_, is_lacking)| *is_lacking).map(|(lack, _)| lack).collect()
}

/// As much of it as a heading may hold.
fn within(text: &str, longest: usize) -> String {
    sentence_form(&text.chars().take(longest).collect::<String>())
}

/// `Chinese | English`, or the one that there is. A bar inside either would part it, so it becomes a slash.
pub fn both_languages(lines: &[String; 2], longest: usize) -> Option<String> {
    let [chinese, english] =
        lines.each_ref().map(|line| within(&sentence_form(line).replace(['|', '｜'], "/"), longest));
    let is_one = chinese == english || chinese.is_empty() || english.is_empty();
    Some(if is_one { chinese.max(english) } else { format!("{chinese} | {english}") })
        .filter(|line| !line.is_empty())
}

/// The clean text of the file.
impl fmt::Display for MapFile {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { sheet, stage, .. } = self;
        let name = |name: &str| within(&name_form(name), MAP_NAME_CHARS);
        let given = |value: String| Some(value).filter(|value| !value.is_empty());
        let classic = self.classic.iter().map(|(Cell(x, y), glyph)| format!("{x},{y},{glyph}"));
        let own = [
            ("version", Some(if stage.is_some() { MAP_VERSION } else { sheet.version() }.to_string())),
            ("name", Some(name(&sheet.name))),
            ("english", sheet.english_name.as_deref().map(name).and_then(given)),
            ("maker", given(name(&self.maker))),
            ("idea", both_languages(&self.idea, MAP_IDEA_CHARS)),
            ("theme", Some(sheet.theme.row().to_string())),
            ("classic", given(classic.collect::<Vec<_>>().join(" "))),
        ];
        let own = own.into_iter().filter_map(|(heading, value)| Some((heading, value?)));
        for (heading, value) in own.chain(stage.iter().flat_map(StageSheet::headings)) {
            writeln!(out, "{heading}: {value}")?;
        }
        writeln!(out, "\n{}", sheet.rows.join("\n"))?;
        let mut arenas = (2..).zip(stage.iter().flat_map(|stage| &stage.arenas));
        arenas.try_for_each(|(phase, rows)| writeln!(out, "\nphase: {phase}\n{}", rows.join("\n")))
    }
}

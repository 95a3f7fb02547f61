//! The order of the stages, which assets/adventure.txt gives.

use super::headings::{id, split};
use crate::{MapKind, Theme, plain_form};

/// The stages of one theme. In a room it is one voyage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Island {
    pub theme: Theme,
    /// Their ids, in order.
    pub stages: Vec<&'static str>,
    /// The ids of the puzzles that lie beside it.
    pub puzzles: Vec<String>,
}

impl Island {
    /// The text of assets/adventure.txt.
    pub const LIST: &str = include_str!("../../../../assets/adventure.txt");

    /// Those of the adventure, in order.
    pub fn all() -> Vec<Self> {
        // The build reads the list too, so no release can come here with a fault.
        Self::read(Self::LIST).unwrap_or_else(|why| panic!("assets/adventure.txt: {why}"))
    }

    /// Reads such a list. A line that begins with `#` is a comment. The error names the first fault.
    pub fn read(text: &str) -> Result<Vec<Self>, String> {
        let mut islands = Vec::new();
        for (number, line) in (1..).zip(text.lines().map(plain_form)) {
            if !line.is_empty() && !line.starts_with('#') {
                Self::read_line(&mut islands, &line).map_err(|why| format!("line {number}: {why}"))?;
            }
        }
        match islands.iter().find(|island| island.stages.is_empty()) {
            Some(island) => Err(format!("the island {} has no stages", island.theme.row())),
            None => Ok(islands),
        }
    }

    fn read_line(islands: &mut Vec<Self>, line: &str) -> Result<(), String> {
        let (heading, value) = line.split_once(':').unwrap_or((line, ""));
        match (heading.trim(), islands.len().checked_sub(1)) {
            ("island", _) => {
                let theme = id(value.trim()).ok_or_else(|| format!("unknown theme {:?}", value.trim()))?;
                islands.push(Self { theme, stages: Vec::new(), puzzles: Vec::new() });
            }
            ("stages", Some(last)) => {
                for word in split(value) {
                    let known = MapKind::Stage.row().iter().find(|&&(id, _)| id == word);
                    let &(id, _) = known.ok_or_else(|| format!("there is no assets/stages/{word}.txt"))?;
                    if islands.iter().any(|island| island.stages.contains(&id)) {
                        return Err(format!("the stage {id} is listed twice"));
                    }
                    islands[last].stages.push(id);
                }
            }
            ("puzzles", Some(last)) => islands[last].puzzles.extend(split(value).map(String::from)),
            _ => return Err("write island: with a theme, and after it stages: and puzzles: with ids".into()),
        }
        Ok(())
    }

    /// The id of the stage after this one, and whether that begins an island. The first comes after the last.
    pub fn stage_after(id: &str) -> Option<(&'static str, bool)> {
        let islands = Self::all();
        let stops =
            islands.iter().flat_map(|island| island.stages.iter().map(|&id| (id, id == island.stages[0])));
        let place = stops.clone().position(|(known, _)| known == id)?;
        stops.cycle().nth(place + 1)
    }
}

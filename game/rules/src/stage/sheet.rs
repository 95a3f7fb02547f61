//! What a stage's file says besides its map, as it says it, and the [`Stage`] that follows from that.

use super::{Rival, Stage, Star, StarKind};
use crate::{
    CELLS, Cell, Character, Direction, Flood, Goal, GoalKind, Item, Level, Loot, MOST_PEARLS, Mode, Rules,
    Species, TICKS_PER_SECOND, Tick, Wave,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const USUAL_HEARTS: u8 = 3;

/// A field for each heading of a stage, which is empty where the file says nothing. Times are in ticks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct StageSheet {
    pub goal: Option<GoalKind>,
    /// The second and the third.
    pub stars: Option<[Star; 2]>,
    pub seconds: Option<Tick>,
    pub returns: Option<Tick>,
    pub first: Option<Cell>,
    pub kit: Vec<Item>,
    pub items: Vec<Loot>,
    pub drops: Option<u8>,
    pub monsters: Vec<(Cell, Species)>,
    pub extras: Vec<(Cell, Species)>,
    pub waves: Vec<WaveSheet>,
    pub pearls: Vec<Cell>,
    pub gather: Option<u8>,
    pub castle: Option<Cell>,
    /// The duckling's start, each corner, and its nest.
    pub way: Vec<Cell>,
    pub hearts: Option<u8>,
    pub raft: Option<Cell>,
    pub tide: Option<Flood>,
    pub rival: Option<(Cell, Character, Level)>,
    /// These four are in Chinese and in English.
    pub called: [String; 2],
    pub greets: [String; 2],
    pub gloats: [String; 2],
    pub yields: [String; 2],
    pub carries: Option<Vec<Item>>,
    /// The rows of each of a boss's further boards.
    pub arenas: Vec<Vec<String>>,
    /// The headings in the order in which the file had them, and in which they are written again.
    pub order: Vec<String>,
}

/// One `wave` heading.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct WaveSheet {
    pub after: Tick,
    pub monsters: Vec<(Cell, Species)>,
    /// Those that come with a crowd, one for each.
    pub extras: Vec<(Cell, Species)>,
}

impl StageSheet {
    /// The rival's name and lines, in both languages.
    pub fn speech_mut(&mut self) -> impl Iterator<Item = &mut String> {
        [&mut self.called, &mut self.greets, &mut self.gloats, &mut self.yields].into_iter().flatten()
    }

    /// How long it lasts.
    pub fn round(&self) -> Tick {
        self.seconds.or(Mode::Monsters.row().round).unwrap_or_default()
    }

    /// Every cell of the duckling's way, if it has two to `CELLS` of them and its corners are in line.
    pub(super) fn whole_way(&self) -> Option<Vec<Cell>> {
        let mut way = vec![*self.way.first()?];
        for corners in self.way.windows(2) {
            let (from, to) = (corners[0], corners[1]);
            let steps = from.distance(to);
            let heading = Direction::ALL.into_iter().find(|&heading| from.toward(heading, steps) == to)?;
            way.extend((1..=steps).map(|step| from.toward(heading, step)));
        }
        (2..=CELLS).contains(&way.len()).then_some(way)
    }

    /// With all that the file has left unsaid filled in, and no text.
    pub fn stage(&self) -> Stage {
        let half_the_round = Star { kind: StarKind::Time, amount: self.round() / TICKS_PER_SECOND / 2 };
        let [second, third] =
            self.stars.unwrap_or([half_the_round, Star { kind: StarKind::Unhurt, amount: 0 }]);
        let Self { called, greets, gloats, yields, kit, items, .. } = self.clone();
        let carries = self.carries.clone().unwrap_or_else(|| kit.clone());
        let rival = self.rival.map(|(cell, character, level)| Rival {
            cell,
            character,
            level,
            carries,
            name: called,
            greets,
            gloats,
            yields,
        });
        Stage {
            goal: self.whole_goal(),
            wave_extras: self.waves.iter().map(|wave| wave.extras.clone()).collect(),
            stars: [Star::default(), second, third],
            rival,
            round: self.seconds,
            returns_after: self.returns,
            drop_percent: self.drops,
            first: self.first,
            kit,
            items,
            ..Stage::default()
        }
    }

    /// The same stage, with the usual value wherever it has one and the file gives none.
    pub fn spelled_out(self) -> Self {
        let stage = self.stage();
        let given = |count: u8| Some(count).filter(|&count| count > 0);
        Self {
            goal: Some(stage.goal.kind),
            stars: Some([stage.stars[1], stage.stars[2]]),
            seconds: Some(self.round()),
            returns: Some(stage.adapt(Rules::Party.ruleset()).returns_after),
            hearts: given(stage.goal.hearts),
            gather: given(stage.goal.gather),
            carries: stage.rival.map(|rival| rival.carries),
            ..self
        }
    }

    fn whole_goal(&self) -> Goal {
        let kind = self.goal.unwrap_or_default();
        let pearls = self.pearls.len().min(MOST_PEARLS) as u8;
        let usual_gather = if self.rival.is_some() { pearls / 2 + 1 } else { pearls };
        let wave = |wave: &WaveSheet| Wave { after: wave.after, monsters: wave.monsters.clone() };
        Goal {
            kind,
            waves: self.waves.iter().map(wave).collect(),
            way: self.whole_way().into_iter().flatten().chain(self.castle).collect(),
            hearts: self.hearts.or(kind.uses("hearts").then_some(USUAL_HEARTS)).unwrap_or(0),
            pearls: self.pearls.clone(),
            gather: self.gather.or(kind.uses("gather").then_some(usual_gather)).unwrap_or(0),
            raft: self.raft,
            flood: self.tide,
            ..Goal::default()
        }
    }
}

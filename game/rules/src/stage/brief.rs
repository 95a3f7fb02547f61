//! What players are told of a stage.

use super::Star;
use crate::{Character, GoalKind, Map, Mode, Rules, Species, TICKS_PER_SECOND};
use serde::Serialize;
use ts_rs::TS;

/// All that a stage's briefing, help and result say of it. Its words are in Chinese and in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct StageBrief {
    pub idea: [String; 2],
    pub goal: GoalKind,
    /// The length of its round.
    pub seconds: u32,
    /// The wait of the popped, who with 0 never return.
    pub returns: u32,
    pub boss: Option<Species>,
    /// Each that its file lists, once.
    pub species: Vec<Species>,
    pub stars: [Star; 3],
    pub rival: Option<RivalBrief>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct RivalBrief {
    pub character: Character,
    pub name: [String; 2],
    pub lines: RivalLines,
}

/// What a rival says at the start, when it has won, and when it has lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct RivalLines {
    pub start: [String; 2],
    pub won: [String; 2],
    pub lost: [String; 2],
}

impl StageBrief {
    /// None unless the map is a stage.
    pub fn of(Map { idea, monsters, extras, stage, .. }: Map) -> Option<Self> {
        let stage = stage?;
        let waves = stage.goal.waves.iter().map(|wave| &wave.monsters).chain(&stage.wave_extras);
        let mut species = Vec::<Species>::new();
        for &(_, kind) in [&monsters, &extras].into_iter().chain(waves).flatten() {
            if !species.contains(&kind) {
                species.push(kind);
            }
        }
        let rules = stage.adapt(Mode::Monsters.adapt(Rules::Party.ruleset()));
        Some(Self {
            idea,
            goal: stage.goal.kind,
            seconds: rules.round.div_ceil(TICKS_PER_SECOND),
            returns: rules.returns_after.div_ceil(TICKS_PER_SECOND),
            boss: species.iter().copied().find(|kind| kind.is_boss()),
            species,
            stars: stage.stars,
            rival: stage.rival.map(|it| RivalBrief {
                character: it.character,
                name: it.name,
                lines: RivalLines { start: it.greets, won: it.gloats, lost: it.yields },
            }),
        })
    }
}

//! The updates of protocol 1. Each converts by itself, with no need of the world that it changes.

use super::event::Event;
use super::world::{Life, abilities, effects, tool};
use crate::update as now;
use crate::update::{Applied, BubbleRow, Move, SplashRow, present};
use bubble_rules::{Ability, Cell, Effect, Item, Loot, Mount, Outcome, Seat, Slide, Stats, Tick};
use serde::{Deserialize, Serialize};

/// What changed in a tick of a classic match, as the first release wrote it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Update {
    t: Tick,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    m: Vec<Move>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    p: Vec<PlayerPatch>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    b: Vec<BubbleRow>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    x: Vec<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    w: Vec<SplashRow>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    c: Vec<(i32, i32, char)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    g: Vec<(i32, i32, char)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    r: Vec<Cell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    n: Vec<Loot>,
    #[serde(skip_serializing_if = "Option::is_none")]
    s: Option<Vec<Slide>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    o: Option<Outcome>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    e: Vec<Event>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    i: Vec<Applied>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct PlayerPatch {
    seat: Seat,
    #[serde(skip_serializing_if = "Option::is_none")]
    life: Option<Life>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stats: Option<Stats>,
    #[serde(skip_serializing_if = "Option::is_none")]
    needles: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    remotes: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kick: Option<bool>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    mount: Option<Option<Mount>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    protected_until: Option<Tick>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    leaning_since: Option<Option<Tick>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    taken: Option<Vec<Item>>,
}

impl From<&now::Update> for Update {
    fn from(update: &now::Update) -> Self {
        Self {
            t: update.tick,
            m: update.moves.clone(),
            p: update.players.iter().map(PlayerPatch::from).collect(),
            b: update.bubbles.clone(),
            x: update.burst.clone(),
            w: update.water.clone(),
            c: update.blocks.clone(),
            g: update.ground.clone(),
            r: update.removed.clone(),
            n: update.items.clone(),
            s: update.slides.clone(),
            o: update.outcome,
            e: update.events.iter().copied().filter_map(Event::of).collect(),
            i: update.applied.clone(),
        }
    }
}

impl From<Update> for now::Update {
    fn from(update: Update) -> Self {
        Self {
            tick: update.t,
            moves: update.m,
            players: update.p.into_iter().map(Into::into).collect(),
            bubbles: update.b,
            burst: update.x,
            water: update.w,
            blocks: update.c,
            ground: update.g,
            removed: update.r,
            items: update.n,
            slides: update.s,
            outcome: update.o,
            events: update.e.into_iter().map(Into::into).collect(),
            applied: update.i,
            ..Self::default()
        }
    }
}

/// In a classic match the only tool is the remote.
impl From<&now::PlayerPatch> for PlayerPatch {
    fn from(patch: &now::PlayerPatch) -> Self {
        Self {
            seat: patch.seat,
            life: patch.life.map(Into::into),
            stats: patch.stats,
            needles: patch.needles,
            remotes: patch.tool.map(|tool| tool.map_or(0, |held| held.uses)),
            kick: patch.abilities.map(|abilities| abilities[Ability::Kick]),
            mount: patch.mount,
            protected_until: patch.effects.map(|effects| effects[Effect::Protected]),
            leaning_since: patch.leaning_since,
            taken: patch.taken.clone(),
        }
    }
}

impl From<PlayerPatch> for now::PlayerPatch {
    fn from(patch: PlayerPatch) -> Self {
        Self {
            seat: patch.seat,
            life: patch.life.map(Into::into),
            plain_stats: None,
            stats: patch.stats,
            needles: patch.needles,
            tool: patch.remotes.map(tool),
            abilities: patch.kick.map(abilities),
            mount: patch.mount,
            effects: patch.protected_until.map(effects),
            leaning_since: patch.leaning_since,
            taken: patch.taken,
            traps: None,
        }
    }
}

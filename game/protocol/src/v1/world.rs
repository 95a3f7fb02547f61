//! The world of protocol 1, which stored rooms and replays of version 1 hold too.

use bubble_rules as now;
use bubble_rules::{
    Abilities, Ability, Bag, Board, Cell, Character, Direction, Effect, Effects, HeldTool, Item, Loot,
    Motion, Mount, Objective, Outcome, Point, Rules, Seat, Slide, Stats, Team, Tick, Tool,
};
use serde::{Deserialize, Serialize};

/// A classic world, as the first release wrote it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct World {
    tick: Tick,
    starts_at: Tick,
    board: Board,
    players: Vec<Player>,
    bubbles: Vec<Bubble>,
    water: Vec<Splash>,
    items: Vec<Loot>,
    slides: Vec<Slide>,
    outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Player {
    seat: Seat,
    team: Team,
    character: Character,
    at: Point,
    facing: Direction,
    walking: bool,
    life: Life,
    stats: Stats,
    needles: u8,
    remotes: u8,
    kick: bool,
    mount: Option<Mount>,
    protected_until: Tick,
    leaning_since: Option<Tick>,
    taken: Vec<Item>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Life {
    Free,
    Trapped { until: Tick },
    Dead,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Bubble {
    id: u32,
    owner: Seat,
    at: Point,
    power: u8,
    bursts_at: Option<Tick>,
    motion: Option<Motion>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Splash {
    cell: Cell,
    reach: [u8; 4],
    owner: Seat,
    until: Tick,
}

/// Every bubble of a classic match is a seat's, so nothing is left out.
impl From<&now::World> for World {
    fn from(world: &now::World) -> Self {
        let bubble = |&now::Bubble { id, owner, at, power, bursts_at, motion, .. }: &now::Bubble| {
            Some(Bubble { id, owner: owner.seat()?, at, power, bursts_at, motion })
        };
        let splash = |&now::Splash { cell, reach, owner, until, .. }: &now::Splash| {
            Some(Splash { cell, reach, owner: owner.seat()?, until })
        };
        Self {
            tick: world.tick,
            starts_at: world.starts_at,
            board: world.board.clone(),
            players: world.players.iter().map(Player::from).collect(),
            bubbles: world.bubbles.iter().filter_map(bubble).collect(),
            water: world.water.iter().filter_map(splash).collect(),
            items: world.items.clone(),
            slides: world.slides.clone(),
            outcome: world.outcome,
        }
    }
}

impl From<World> for now::World {
    fn from(
        World { tick, starts_at, board, players, bubbles, water, items, slides, outcome }: World,
    ) -> Self {
        let bubble = |Bubble { id, owner, at, power, bursts_at, motion }| now::Bubble {
            id,
            owner: owner.into(),
            at,
            power,
            bursts_at,
            motion,
        };
        let splash =
            |Splash { cell, reach, owner, until }| now::Splash { cell, reach, owner: owner.into(), until };
        Self {
            rules: Rules::Classic.ruleset(),
            objective: Objective::LastStanding,
            tick,
            starts_at,
            board,
            players: players.into_iter().map(Into::into).collect(),
            bubbles: bubbles.into_iter().map(bubble).collect(),
            water: water.into_iter().map(splash).collect(),
            items,
            slides,
            outcome,
            ..Self::default()
        }
    }
}

impl From<&now::Player> for Player {
    fn from(player: &now::Player) -> Self {
        let &now::Player {
            seat, team, character, at, facing, walking, stats, bag, mount, leaning_since, ..
        } = player;
        Self {
            seat,
            team,
            character,
            at,
            facing,
            walking,
            life: player.life.into(),
            stats,
            needles: bag.needles,
            remotes: bag.uses(Tool::Remote),
            kick: bag.abilities[Ability::Kick],
            mount,
            protected_until: player.effects[Effect::Protected],
            leaning_since,
            taken: player.taken.clone(),
        }
    }
}

impl From<Player> for now::Player {
    fn from(player: Player) -> Self {
        let Player {
            seat, team, character, at, facing, walking, stats, needles, mount, leaning_since, ..
        } = player;
        Self {
            seat,
            team,
            character,
            at,
            facing,
            walking,
            life: player.life.into(),
            stats,
            plain_stats: None,
            bag: Bag { needles, tool: tool(player.remotes), abilities: abilities(player.kick) },
            mount,
            effects: effects(player.protected_until),
            leaning_since,
            taken: player.taken,
            traps: 0,
        }
    }
}

impl From<now::Life> for Life {
    fn from(life: now::Life) -> Self {
        match life {
            now::Life::Free => Self::Free,
            now::Life::Trapped { until } => Self::Trapped { until },
            _ => Self::Dead,
        }
    }
}

impl From<Life> for now::Life {
    fn from(life: Life) -> Self {
        match life {
            Life::Free => Self::Free,
            Life::Trapped { until } => Self::Trapped { until },
            Life::Dead => Self::Dead,
        }
    }
}

pub(super) fn tool(remotes: u8) -> Option<HeldTool> {
    HeldTool::new(Tool::Remote, remotes)
}

pub(super) fn abilities(kick: bool) -> Abilities {
    Abilities::from_iter([(Ability::Kick, kick)])
}

pub(super) fn effects(protected_until: Tick) -> Effects {
    Effects::from_iter([(Effect::Protected, protected_until)])
}

//! A player, as they are drawn.

use super::{Spot, seconds, share_left};
use crate::Cover;
use bubble_rules::{
    Character, Direction, Effect, GHOST_REST, Item, Life, Mount, Player, Seat, Stats, TICKS_PER_SECOND, Team,
    Tick, World,
};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum PlayerState {
    Free,
    Trapped,
    Dead,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PlayerView {
    pub seat: Seat,
    pub character: Character,
    pub team: Team,
    #[serde(flatten)]
    pub spot: Spot,
    pub facing: Direction,
    pub walking: bool,
    pub state: PlayerState,
    /// The share of the trapped time that is left, from 1 down to 0.
    pub trapped: f32,
    pub protected: bool,
    /// What holds of them now, each with the seconds that it has left.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<(Effect, f32)>>", optional)]
    pub effects: Vec<(Effect, f32)>,
    /// For one who is dead and a ghost: how near their next pale bubble is, from 0 to 1. In the tide it stays 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub ghost: Option<f32>,
    /// For one who is dead for a while: the whole seconds until they are back.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub returns: Option<u32>,
    /// In a brawl.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub points: Option<u16>,
    /// Their team leads a brawl.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub crowned: bool,
    pub mount: Option<Mount>,
    /// A rider's speed is the mount's.
    #[serde(flatten)]
    pub stats: Stats,
    /// One entry for each needle, use of the tool, and ability.
    pub bag: Vec<Item>,
    /// What the item key would use.
    pub hand: Item,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub cover: Option<Cover>,
}

impl PlayerView {
    pub(super) fn new(player: &Player, world: &World, spot: Spot, time: f64) -> Self {
        let &Player { seat, character, team, facing, walking, mount, stats, bag, .. } = player;
        let held = |item| std::iter::repeat_n(item, bag.count(item).into());
        let (state, trapped) = match player.life {
            Life::Free => (PlayerState::Free, 0.0),
            Life::Trapped { until } => {
                (PlayerState::Trapped, share_left(until, world.rules.trapped(), time) as f32)
            }
            Life::Dead | Life::Ghost { .. } | Life::Returning { .. } | Life::Left => (PlayerState::Dead, 0.0),
        };
        let ghost = match player.life {
            Life::Ghost { .. } if world.is_tide_in() => Some(0.0),
            Life::Ghost { ready_at } => Some(1.0 - share_left(ready_at, GHOST_REST, time) as f32),
            _ => None,
        };
        let returns = match player.life {
            Life::Returning { at } => Some(at.saturating_sub(world.tick).div_ceil(TICKS_PER_SECOND)),
            _ => None,
        };
        let points = world.objective.points(seat);
        let protected = player.is_under(Effect::Protected, time as Tick);
        let lasting =
            player.effects.iter().filter(|&(_, until)| time + 1.0 < f64::from(until) && player.is_free());
        Self {
            effects: lasting
                .map(|(effect, until)| (effect, seconds(f64::from(until) - 1.0 - time)))
                .collect(),
            seat,
            character,
            team,
            spot,
            facing,
            walking,
            state,
            trapped,
            protected,
            ghost,
            returns,
            points,
            crowned: points.is_some() && world.leader() == Some(team),
            mount,
            stats: Stats { speed: player.speed(), ..stats },
            bag: Item::ALL.into_iter().flat_map(held).collect(),
            hand: player.item_at_hand(),
            cover: None,
        }
    }
}

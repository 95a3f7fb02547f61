//! The world of one match, and one step of it. Start reading at [`World::step`].
//!
//! Integers only, so that the server, the page and the tests all play the same match. This crate
//! knows nothing of sockets, clocks, rooms or pictures, and its only chance comes in through [`Drops`].
//! Content is data: [`Character`], [`Item`], [`Mount`], [`Tile`], [`Species`], [`Mode`] and [`Rules`] each name the rows of a table.
//!
//! ```
//! use bubble_rules::{Character, Dice, Inputs, Map, Press, Rules, World, FUSE, COUNTDOWN};
//!
//! let mut dice = Dice::from_number(7);
//! let players = [(Character::Baobao, 0), (Character::Pirate, 1)];
//! let mut world = World::start(Rules::Party.ruleset(), &Map::standard(), &players, &mut dice);
//! let mut keys = Inputs::default();
//! for _ in 0..COUNTDOWN {
//!     world.step(&keys, &mut dice);
//! }
//! keys[0].press = Some(Press::Bubble);
//! world.step(&keys, &mut dice);
//! assert_eq!(world.bubbles[0].bursts_at, Some(world.tick + FUSE));
//! ```

mod bag;
mod blast;
mod board;
mod bubble;
mod character;
mod dice;
mod effect;
mod event;
mod geometry;
mod goal;
mod item;
mod keys;
mod level;
mod map;
mod mode;
mod monster;
mod mount;
mod objective;
mod owner;
mod player;
mod rows;
mod ruleset;
mod seat;
mod sorting;
mod species;
mod stage;
mod systems;
mod tide;
mod tile;
mod timing;
mod twist;
mod water;
mod words;
mod world;

pub use bag::{Abilities, Ability, BAG_LIMIT, Bag, HeldTool, Tool};
pub use blast::Blast;
pub use board::{Board, Grid, Slide};
pub use bubble::{Bubble, Motion};
pub use character::{Character, CharacterRow, SPEED_LEVEL, Stat, Stats};
pub use dice::{Dice, Drops, NoDrops};
pub use effect::{Effect, Effects};
pub use event::Event;
pub use geometry::*;
pub use goal::*;
pub use item::{Gift, Item, ItemRow, Loot};
pub use keys::{Inputs, KeyRuns, Keys, Press};
pub use level::Level;
pub use map::*;
pub use mode::{Mode, ModeRow, Team};
pub use monster::{Act, Leg, MIN_LEG, Monster};
pub use mount::{Mount, MountRow};
pub use objective::{Brawl, Decision, Objective, Outcome, Pearl, Place, Raid, Reason, Traits};
pub use owner::Owner;
pub use player::{Life, Player};
pub use rows::{PerRow, RowId};
pub use ruleset::{Rules, RulesRow, Ruleset, Shares};
pub use seat::{SEATS, Seat};
pub use sorting::sort_few;
pub use species::{Boss, Gait, Habit, Roused, Species, SpeciesRow};
pub use stage::{
    Deeds, Island, Placed, RIVAL_SEAT, Rival, RivalBrief, RivalLines, STAGE_MONSTERS, STAGE_SPAWNS, Stage,
    StageBrief, StageChoices, StageLimits, StageProblem, StageSheet, Star, StarKind, WaveSheet,
};
pub use systems::darts::Dart;
pub use systems::haunting::Wisp;
pub use systems::lulls::Lull;
pub use systems::supplying::{FALL, FLIGHT_PER_CELL, Supply};
pub use tide::{TIDE, TIDE_WARNING};
pub use tile::{Layer, Tile, TileRow};
pub use timing::*;
pub use twist::Twist;
pub use water::Splash;
pub use words::{is_unseen, name_form, plain_form, sentence_form};
pub use world::World;

/// A digest of this crate's source and the shipped maps. Two builds with the same one play alike.
pub const REVISION: &str = env!("RULES_REVISION");

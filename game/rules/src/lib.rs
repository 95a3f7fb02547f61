//! The world of one match, and one step of it. Start reading at [`World::step`].
//!
//! Integers only, so that the server, the page and the tests all play the same match. This crate
//! knows nothing of sockets, clocks, rooms or pictures, and its only chance comes in through [`Drops`].
//!
//! ```
//! use bubble_rules::{Character, Dice, Keys, Map, Press, World, FUSE, COUNTDOWN};
//!
//! let mut dice = Dice::from_number(7);
//! let mut world = World::start(&Map::standard(), &[(Character::Baobao, 0), (Character::Pirate, 1)], &mut dice);
//! let mut keys = [Keys::default(); 6];
//! for _ in 0..COUNTDOWN {
//!     world.step(&keys, &mut dice);
//! }
//! keys[0].press = Some(Press::Bubble);
//! world.step(&keys, &mut dice);
//! assert_eq!(world.bubbles[0].bursts_at, Some(world.tick + FUSE));
//! ```

mod board;
mod bubble;
mod character;
mod dice;
mod event;
mod geometry;
mod item;
mod keys;
mod level;
mod map;
mod mode;
mod player;
mod systems;
mod timing;
mod water;
mod words;
mod world;

pub use board::{Block, Board, Glyph, Grid, Ground, Slide};
pub use bubble::{Bubble, Motion};
pub use character::{Character, Stats};
pub use dice::{Dice, Drops, NoDrops};
pub use event::Event;
pub use geometry::*;
pub use item::{BAG_LIMIT, Item, Loot, Mount};
pub use keys::{Inputs, Keys, Press};
pub use level::Level;
pub use map::*;
pub use mode::{Mode, Team};
pub use player::{Life, Player, SEATS, Seat};
pub use timing::*;
pub use water::Splash;
pub use words::{name_form, sentence_form};
pub use world::{Outcome, World};

//! Bots: a public view of the world in, a key press out. Start reading at [`Bot::keys`].
//!
//! Integers only, and work is bounded by counts rather than by time, so a seed always gives the same
//! match. This crate knows nothing of rooms, names, clocks or the dice that drop items.
//!
//! ```
//! use bubble_bots::{Bot, Sight};
//! use bubble_rules::{Character, Dice, Inputs, Level, Map, Rules, Seat, World};
//!
//! let mut dice = Dice::from_number(7);
//! let players = [(Character::Baobao, 0), (Character::Pirate, 1)];
//! let mut world = World::start(Rules::Party.ruleset(), &Map::standard(), &players, &mut dice);
//! let (seat, mut inputs) = (Seat::ALL[0], Inputs::default());
//! let mut bot = Bot::new(Level::Normal, seat, 1);
//! while world.bubbles.is_empty() {
//!     inputs[seat.index()] = bot.keys(&Sight::of(&world, seat));
//!     world.step(&inputs, &mut dice);
//! }
//! ```

mod attack;
mod bot;
mod cells;
mod choice;
mod destination;
mod difficulty;
mod errands;
mod escape;
mod field;
mod forecast;
mod goal;
mod hunting;
mod item_worth;
mod last_stand;
mod move_ranking;
mod out_of_play;
mod pressing;
mod raiding;
mod randomness;
mod route;
mod sight;
mod situation;
mod steering;
mod teamwork;
mod temperament;
mod tools;
mod worst_case;

pub use bot::Bot;
pub use sight::Sight;
pub use temperament::Temperament;

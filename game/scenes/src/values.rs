//! The small values that every part of a scene uses: players, cells, ticks and words.

use bubble_rules::{Cell, Seat, Tick, World};
use serde::de::{Error, value};
use serde::{Deserialize, Deserializer, Serialize};

/// Nearly an hour of play, so that a slip of the finger cannot keep the tool busy.
const LAST_TICK: Tick = 100_000;

/// Players are numbered from 1, and seats from 0.
pub fn seat(number: i64, world: &World) -> Result<Seat, String> {
    named_seat(&number.to_string(), world)
}

pub fn named_seat(number: &str, world: &World) -> Result<Seat, String> {
    let mut seats = world.players.iter().map(|player| player.seat);
    let seat = seats.find(|seat| (seat.index() + 1).to_string() == number);
    seat.ok_or_else(|| format!("there is no player {number} on the map"))
}

pub fn cell(written: &[i32], world: &World) -> Result<Cell, String> {
    match *written {
        [x, y] if world.board.contains(Cell(x, y)) => Ok(Cell(x, y)),
        _ => Err(format!("{written:?} is not a cell [x, y] of the map")),
    }
}

pub fn check_tick(tick: Tick) -> Result<(), String> {
    if tick > LAST_TICK { Err(format!("tick {tick} is past the last, {LAST_TICK}")) } else { Ok(()) }
}

/// A value as scenes write it, but with no quotes.
pub fn word(value: &impl Serialize) -> String {
    toml::Value::try_from(value).map_or("none".into(), |value| value.to_string().replace('"', ""))
}

/// The item, key or direction that is written so.
pub fn from_word<'de, T: Deserialize<'de>>(text: &str) -> Option<T> {
    T::deserialize(toml::Value::from(text)).ok()
}

/// Reads a direction or a mount, or `none`, from a key that is itself optional.
pub fn or_none<'de, T, D>(deserializer: D) -> Result<Option<Option<T>>, D::Error>
where
    T: Deserialize<'de>,
    D: Deserializer<'de>,
{
    match String::deserialize(deserializer)? {
        none if none == "none" => Ok(Some(None)),
        word => T::deserialize(value::StringDeserializer::<value::Error>::new(word))
            .map(|value| Some(Some(value)))
            .map_err(|error| D::Error::custom(format!("{error}, or `none`"))),
    }
}

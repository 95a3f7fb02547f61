//! The table of mounts. The item that gives each one is in the table of items.

use crate::table;
use serde::Serialize;
use ts_rs::TS;

/// All that tells one mount from another.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct MountRow {
    /// In px/s. It replaces the rider's.
    pub speed: u16,
    /// It crosses obstacles and belts, and its rider picks up and pushes nothing.
    pub flies: bool,
    /// How a map file writes one lying on the floor.
    pub glyph: char,
}

table! {
    /// Something to ride. Water takes it instead of trapping its rider.
    pub enum Mount: MountRow {
        Turtle       => MountRow { speed: 84,  flies: false, glyph: 't' },
        Owl          => MountRow { speed: 156, flies: false, glyph: 'w' },
        PirateTurtle => MountRow { speed: 204, flies: false, glyph: 'p' },
        Ufo          => MountRow { speed: 180, flies: true,  glyph: 'u' },
    }
}

//! A match of bots alone, as a room would play it, which shows a maker how a map plays.

use super::{Header, Match};
use crate::membership::Membership;
use bubble_protocol::Settings;
use bubble_rules::{CREW, Cell, Dice, Event, Level, Map, Mode, Outcome, Reason, Rules, Team, Tick};
use serde::Serialize;
use ts_rs::TS;

/// What one such match came to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct TryoutMatch {
    pub outcome: Outcome,
    pub reason: Option<Reason>,
    /// From the end of the countdown.
    pub ticks: Tick,
    /// Where each bot began, and its team. A stage's rival is not among them.
    pub spawns: Vec<(Cell, Team)>,
    /// Each cell in which one of them was trapped or lost a mount, or on a stage was swept away.
    pub hits: Vec<Cell>,
    /// Those of a stage that they earned.
    pub stars: [bool; 3],
}

impl TryoutMatch {
    /// Plays the map under the party rules, in the first mode of its kind, with up to so many `bots` of a `level`.
    /// Monsters and rivals are as they are on `normal`. The seed decides all else.
    pub fn play(map: Map, bots: u8, level: Level, seed: u64) -> Option<Self> {
        let (mode, mut dice) = (Mode::first_on(map.kind()), Dice::from_number(seed));
        let settings =
            Settings { rules: Rules::Party, mode, level: Level::Normal, bots, ..Settings::default() };
        let mut roster = Membership::default().roster(&settings, map.spawns.len(), &mut dice);
        roster.iter_mut().for_each(|entrant| entrant.bot = Some(level));
        let seated = Some(roster.len()).filter(|&seated| seated > 0)?;
        let mut game = Match::new(Header::new(1, &settings, &map, roster, Vec::new()), map, dice.bytes());
        game.log = None;

        let spawns = game.world.players[..seated].iter().map(|player| (player.cell(), player.team)).collect();
        let mut hits = Vec::new();
        let outcome = loop {
            game.step(&[], &mut Vec::new());
            for (_, event) in game.untold.drain(..) {
                let (seat, cell) = match event {
                    Event::Trapped { seat, cell, .. } | Event::Unseated { seat, cell, .. } => (seat, cell),
                    Event::Swept { seat, cell } if mode.is_cooperative() => (seat, cell),
                    _ => continue,
                };
                if !mode.is_cooperative() || game.world.team_of(seat) == Some(CREW) {
                    hits.push(cell);
                }
            }
            if let Some(outcome) = game.world.outcome {
                break outcome;
            }
        };
        let Match { world, staging, deeds, .. } = &game;
        let stars = staging.as_ref().map(|it| deeds.stars(&it.stars, world)).unwrap_or_default();
        let reason = world.decision().map(|decision| decision.reason);
        Some(Self { outcome, reason, ticks: world.played(), spawns, hits, stars })
    }
}

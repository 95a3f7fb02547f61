//! The outside programs in one match, which waits for each of their answers, and that match's result and replay.

use super::lineup::{Entrant, Lineup};
use crate::program::{CommandLine, Forfeit, Program};
use crate::words::word;
use bubble_protocol::{self as protocol, MatchResult, Score, Update, count_scores};
use bubble_room::{ReplayWriter, places, rival_on};
use bubble_rules::{Event, Inputs, MapSheet, Mode, Outcome, Player, Rules, SEATS, Seat, Tick, World};
use serde_json::json;
use std::time::Duration;

/// How a match went for one of them.
pub struct Showing {
    pub command: &'static CommandLine,
    pub seat: Seat,
    /// Another side won, the game did, or it forfeited.
    pub has_lost: bool,
    pub forfeit: Option<(Tick, Forfeit)>,
    /// Each opponent, and whether it was placed ahead of them, level or behind: 1, a half or 0.
    pub scores: Vec<(Entrant, f64)>,
}

pub struct Programs {
    seated: Vec<Seated>,
    /// They have forfeited, and leave in the next step.
    pub leavers: Vec<Seat>,
    entrants: Vec<Entrant>,
    rules: Rules,
    mode: Mode,
    map: MapSheet,
    /// The file of a stage that does not ship, which the page needs to show its replay.
    stage_text: Option<String>,
    roster: Vec<protocol::Entrant>,
    scores: [Score; SEATS],
    recorded: World,
    replay: ReplayWriter,
}

struct Seated {
    command: &'static CommandLine,
    seat: Seat,
    program: Result<Program, (Tick, Forfeit)>,
}

impl Programs {
    /// None if the lineup has none.
    pub fn start(lineup: &Lineup, world: &World) -> Option<Self> {
        let entrants: Vec<_> = lineup.seats.iter().map(|&(entrant, _)| entrant).collect();
        let start = |(entrant, player): (&Entrant, &Player)| {
            let command = entrant.command()?;
            let program = Program::start(command, lineup.patience, lineup.is_watched);
            Some(Seated { command, seat: player.seat, program: program.map_err(|why| (world.tick, why)) })
        };
        let seated: Vec<_> = entrants.iter().zip(&world.players).filter_map(start).collect();
        if seated.is_empty() {
            return None;
        }
        let named = entrants
            .iter()
            .zip(&world.players)
            .map(|(&entrant, player)| in_roster(entrant, player, lineup.mode));
        Some(Self {
            leavers: seated.iter().filter(|it| it.program.is_err()).map(|it| it.seat).collect(),
            seated,
            roster: named.chain(rival_on(&lineup.map, lineup.level)).collect(),
            entrants,
            rules: lineup.rules,
            mode: lineup.mode,
            map: lineup.map.sheet.clone(),
            stage_text: lineup.map.stage.as_ref().filter(|it| it.id.is_none()).map(|it| it.text.clone()),
            scores: Default::default(),
            recorded: world.clone(),
            replay: ReplayWriter::new(world),
        })
    }

    /// All are asked before any is waited for, so they think at once.
    pub fn think(&mut self, world: &World, inputs: &mut Inputs) {
        for Seated { seat, program, .. } in &mut self.seated {
            program.iter_mut().for_each(|program| program.ask(world, *seat));
        }
        for Seated { seat, program, .. } in &mut self.seated {
            match program.as_mut().map(|program| program.answer(Duration::MAX)) {
                Ok(Ok(keys)) => inputs[seat.index()] = keys.unwrap_or_default(),
                Ok(Err(forfeit)) => {
                    *program = Err((world.tick, forfeit));
                    self.leavers.push(*seat);
                }
                Err(_) => {}
            }
        }
    }

    /// After each step.
    pub fn record(&mut self, world: &World, events: &[Event]) {
        count_scores(&mut self.scores, events, world);
        let mut update = Update::between(&self.recorded, world);
        update.events = events.to_vec();
        self.replay.add(update);
        self.recorded.clone_from(world);
    }

    /// Gives the replay too, from the seat of the first that lost, if one did.
    pub fn finish(mut self, world: &World, outcome: Outcome) -> (Vec<Showing>, Option<Vec<u8>>) {
        let scores: Vec<_> = self.roster.iter().map(|entrant| self.scores[entrant.seat.index()]).collect();
        let (rules, mode, roster, decision) = (self.rules, self.mode, self.roster, world.decision());
        let (number, points, bench_points, stage) = Default::default();
        let result = MatchResult {
            number,
            rules,
            mode,
            outcome,
            roster,
            scores,
            points,
            bench_points,
            decision,
            stage,
        };
        let places = places(&result);
        let showing = |Seated { command, seat, program }| {
            let forfeit = program.map(|program| program.finish(world, seat)).err();
            let (team, own) = (result.roster[seat.index()].team, places[seat.index()]);
            let opponents = self.entrants.iter().zip(&result.roster).zip(&places);
            let scores = opponents
                .filter(|((_, other), _)| other.team != team)
                .map(|((&entrant, _), theirs)| (entrant, f64::from(theirs.cmp(&own) as i8 + 1) / 2.0));
            let has_lost = forfeit.is_some() || !(outcome == Outcome::Draw || outcome.favours(team));
            Showing { command, seat, has_lost, forfeit, scores: scores.collect() }
        };
        let showings: Vec<_> = self.seated.into_iter().map(showing).collect();
        let replay = showings.iter().find(|showing| showing.has_lost).map(|Showing { seat, .. }| {
            let (roster, result) = (&result.roster, json!({"outcome": outcome, "scores": result.scores}));
            let mut rest =
                json!({"mode": mode, "map": self.map, "roster": roster, "seat": seat, "result": result});
            if let Some(text) = &self.stage_text {
                rest["stageText"] = json!(text);
            }
            self.replay.close(&rest).to_vec()
        });
        (showings, replay)
    }
}

/// Our bots go by their levels here, which says more to a program's author than their names would.
fn in_roster(
    entrant: Entrant,
    &Player { seat, character, team, .. }: &Player,
    mode: Mode,
) -> protocol::Entrant {
    let name = entrant.command().map_or_else(|| word(entrant), CommandLine::name);
    let (member, bot, wears) = Default::default();
    let colour = if mode.is_cooperative() { seat.index() as u8 } else { team };
    protocol::Entrant { seat, member, name, bot, character, team, colour, wears }
}

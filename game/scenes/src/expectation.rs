//! `expect`: what must be so after some number of steps.

use crate::picture;
use crate::values::{cell, check_tick, named_seat, or_none, seat, word};
use bubble_rules::{Act, Cell, Life, Mount, Outcome, Player, Tick, Tool, World};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Expectation {
    pub tick: Tick,
    player: Option<i64>,
    state: Option<State>,
    cell: Option<Vec<i32>>,
    power: Option<u8>,
    bubbles: Option<u8>,
    speed: Option<u16>,
    needles: Option<u8>,
    remotes: Option<u8>,
    #[serde(default, deserialize_with = "or_none")]
    mount: Option<Option<Mount>>,
    #[serde(default, deserialize_with = "or_none")]
    tool: Option<Option<Tool>>,
    /// The points or the pearls of the player's team.
    tally: Option<u16>,
    laden: Option<bool>,
    /// Each one's cell and what it is doing.
    monsters: Option<Vec<(i32, i32, Act)>>,
    result: Option<String>,
    board: Option<Vec<String>>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum State {
    Free,
    Trapped,
    Dead,
    Returning,
}

/// A key, what the scene wants of it, and what was found.
type Comparison = (&'static str, String, String);

impl Expectation {
    /// Refuses one that checks nothing, or that no play could meet.
    pub fn validate(&self, world: &World) -> Result<(), String> {
        check_tick(self.tick)?;
        let names_a_trait = world.players.iter().any(|player| !self.compare(player, world).is_empty());
        match self.player {
            Some(number) if names_a_trait => _ = seat(number, world)?,
            Some(_) => return Err("`player` needs something to check, such as `state` or `cell`".into()),
            None if names_a_trait => return Err("this expectation needs a `player`".into()),
            None if self.result.is_none() && self.board.is_none() && self.monsters.is_none() => {
                return Err("an expectation needs `player`, `result` or `board`".into());
            }
            None => {}
        }
        if let Some(written) = &self.cell {
            cell(written, world)?;
        }
        if let Some(winner) =
            self.result.as_deref().filter(|result| !["running", "draw", "lost"].contains(result))
        {
            named_seat(winner, world)
                .map_err(|_| format!("result {winner:?} is not `running`, `draw` or a player on the map"))?;
        }
        Ok(())
    }

    pub fn unmet(&self, world: &World) -> Vec<String> {
        let mut failures = Vec::new();
        if let Some(number) = self.player
            && let Some(player) = seat(number, world).ok().and_then(|seat| world.player(seat))
        {
            for (key, wanted, found) in self.compare(player, world) {
                if wanted != found {
                    failures.push(format!("player {number}'s {key}: wanted {wanted}, found {found}"));
                }
            }
        }
        failures.extend(self.result.as_ref().and_then(|wanted| unmet_result(wanted, world)));
        if let Some(wanted) = &self.monsters {
            let cells = world.monsters.iter().map(|monster| (monster.at(world.tick).cell(), monster.now.act));
            let found: Vec<_> = cells.map(|(Cell(x, y), act)| (x, y, act)).collect();
            failures
                .extend((*wanted != found).then(|| format!("monsters: wanted {wanted:?}, found {found:?}")));
        }
        failures.extend(self.board.as_ref().and_then(|wanted| unmet_board(wanted, world)));
        failures
    }

    fn compare(&self, player: &Player, world: &World) -> Vec<Comparison> {
        fn pair<T: Serialize>(key: &'static str, wanted: Option<T>, found: T) -> Option<Comparison> {
            wanted.map(|wanted| (key, word(&wanted), word(&found)))
        }
        let state = match player.life {
            Life::Free => State::Free,
            Life::Trapped { .. } => State::Trapped,
            Life::Returning { .. } => State::Returning,
            Life::Dead | Life::Ghost { .. } | Life::Left => State::Dead,
        };
        let Cell(x, y) = player.cell();
        let pairs = [
            pair("state", self.state, state),
            pair("cell", self.cell.as_deref(), &[x, y]),
            pair("power", self.power, player.stats.power),
            pair("bubbles", self.bubbles, player.stats.bubbles),
            pair("speed", self.speed, player.stats.speed),
            pair("needles", self.needles, player.bag.needles),
            pair("remotes", self.remotes, player.bag.uses(Tool::Remote)),
            pair("tally", self.tally, world.tally(player.team).unwrap_or(0)),
            pair("laden", self.laden, player.is_laden()),
            pair("mount", self.mount, player.mount),
            pair("tool", self.tool, player.bag.tool.map(|held| held.kind)),
        ];
        pairs.into_iter().flatten().collect()
    }
}

/// Any member's number names a team, living or not.
fn unmet_result(wanted: &str, world: &World) -> Option<String> {
    let names: Vec<String> = match world.outcome {
        None => vec!["running".into()],
        Some(Outcome::Draw) => vec!["draw".into()],
        Some(Outcome::Lost) => vec!["lost".into()],
        Some(Outcome::Won { team }) => {
            let winners = world.players.iter().filter(|player| player.team == team);
            winners.map(|player| (player.seat.index() + 1).to_string()).collect()
        }
    };
    let is_met = names.iter().any(|name| name == wanted);
    (!is_met).then(|| format!("result: wanted {wanted}, found {}", names.join(" and ")))
}

fn unmet_board(wanted: &[String], world: &World) -> Option<String> {
    let found = picture::draw(world);
    let plain = |rows: &[String], y: usize| rows.get(y).map(|row| picture::plain(row));
    let differs = |y| plain(wanted, y) != plain(&found, y);
    let rows = 0..wanted.len().max(found.len());
    if !rows.clone().any(differs) {
        return None;
    }
    let width = wanted.iter().map(|row| row.chars().count()).fold("wanted".len(), usize::max);
    let heading = format!("board:\n  {:width$}   found", "wanted");
    Some(rows.fold(heading, |text, y| {
        let [wanted, found] = [wanted, &found].map(|rows| rows.get(y).map_or("", String::as_str));
        format!("{text}\n  {wanted:width$} {} {found}", if differs(y) { '≠' } else { ' ' })
    }))
}

//! Who plays, in which teams, and where.

use super::Options;
use super::person::Model;
use super::rating::YARDSTICKS;
use crate::program::{CommandLine, Patience, split_outside_quotes};
use crate::words::{word, words};
use bubble_protocol::Trial;
use bubble_room::trial;
use bubble_rules::{CREW, Level, Map, MapKind, Mode, Rules, RulesRow, Team, plain_form};
use serde::{Serialize, Serializer};
use std::path::Path;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entrant {
    Idle,
    #[serde(untagged)]
    Person(Model),
    #[serde(untagged)]
    Bot(Level),
    #[serde(untagged, serialize_with = "as_typed")]
    Program(&'static CommandLine),
}

impl FromStr for Entrant {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut all =
            Level::ALL.map(Self::Bot).into_iter().chain(Model::ALL.map(Self::Person)).chain([Self::Idle]);
        all.find(|entrant| word(entrant) == plain_form(text))
            .ok_or("expected gentle, easy, normal, hard, beginner, regular or idle")
    }
}

impl Entrant {
    pub fn command(self) -> Option<&'static CommandLine> {
        if let Self::Program(command) = self { Some(command) } else { None }
    }
}

fn as_typed<S: Serializer>(command: &&CommandLine, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&format_args!("cmd:{}", command.text))
}

/// One `--bots`. A comma in quotes belongs to a command.
#[derive(Clone)]
pub struct Entrants(Vec<Entrant>);

impl FromStr for Entrants {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let entrant = |text: &str| match text.split_once([':', '：']) {
            // It is needed until the process ends.
            Some((kind, command)) if plain_form(kind) == "cmd" => {
                Ok(Entrant::Program(Box::leak(Box::new(command.parse()?))))
            }
            _ => text.parse().map_err(|expected| {
                format!("{:?}: {expected}, or cmd:COMMAND with quotes around any comma in it", text.trim())
            }),
        };
        let pieces = split_outside_quotes(text, |c| matches!(c, ',' | '，'))?;
        pieces.into_iter().map(entrant).collect::<Result<_, _>>().map(Self)
    }
}

pub struct Lineup {
    pub rules: Rules,
    pub mode: Mode,
    /// The monsters'.
    pub level: Level,
    /// With no more spawns than the rules have seats.
    pub map: Map,
    pub seats: Vec<(Entrant, Team)>,
    /// Every match is this one, with its dice and its rival. The seed then moves only the player.
    pub trial: Option<Trial>,
    pub patience: Patience,
    /// Then a program's stderr is shown as it comes.
    pub is_watched: bool,
}

impl Lineup {
    pub fn new(
        &Options { ref bots, rules, mode, level, patience, watch, .. }: &Options,
        map: Option<&str>,
    ) -> Result<Self, String> {
        let mut entrants: Vec<_> = bots.iter().flat_map(|it| it.0.clone()).collect();
        match entrants[..] {
            [] => entrants = vec![Entrant::Bot(Level::Normal); if mode.is_cooperative() { 2 } else { 6 }],
            [Entrant::Program(_)] if !mode.is_cooperative() => entrants.extend(YARDSTICKS.map(Entrant::Bot)),
            _ => {}
        }
        let RulesRow { ruleset, modes, .. } = rules.row();
        let (rules_id, mode_id, kind) = (word(rules), word(mode), mode.row().map_kind);
        if !modes.contains(&mode) {
            return Err(format!("--rules {rules_id} has no {mode_id}: its modes are {}", words(modes)));
        }
        let name = map.unwrap_or(kind.standard());
        let map = find_map(name, kind)?.seating(ruleset.seats.into());
        if map.kind() != kind {
            let shipped = rules.maps_for(mode).join(", ");
            return Err(format!("{name} is not a map for {mode_id}: those that ship are {shipped}"));
        }
        if !rules.can_play(&map.sheet) {
            return Err(format!("--rules {rules_id} lacks this map's theme or some of its tiles"));
        }
        let found = entrants.len();
        let size = if mode.row().is_filled { mode.team_size() } else { found.div_ceil(mode.teams().into()) };
        let fewest = if mode.row().is_filled { size + 1 } else { mode.teams().min(2).into() };
        let most = mode.seats().min(map.spawns.len());
        if !(fewest..=most).contains(&found) {
            return Err(format!(
                "{mode_id} takes {fewest} to {most} bots, not {found}, with --rules {rules_id} on this map"
            ));
        }
        let teams = (0..mode.teams()).flat_map(|team| std::iter::repeat_n(team, size));
        Ok(Self {
            rules,
            mode,
            level,
            map,
            seats: entrants.iter().copied().zip(teams).collect(),
            trial: None,
            patience,
            is_watched: watch,
        })
    }

    /// One player on the stage of that id, or in that file.
    pub fn alone(player: Entrant, stage: &str, level: Level) -> Result<Self, String> {
        let map = find_map(stage, MapKind::Stage)?;
        if map.kind() != MapKind::Stage {
            return Err(format!("{stage} is not a stage"));
        }
        Ok(Self {
            rules: Rules::Party,
            mode: Mode::Monsters,
            level,
            map,
            seats: vec![(player, CREW)],
            trial: None,
            patience: Patience::default(),
            is_watched: false,
        })
    }

    /// The same, in the one match that the adventure has for the stage `id`.
    pub fn in_the_adventure(self, id: &str) -> Result<Self, String> {
        let trial = Trial::Stage { id: id.into(), level: self.level };
        match trial::open(&trial, 0) {
            Some(_) => Ok(Self { trial: Some(trial), ..self }),
            None => Err(format!("the adventure has no stage {id} at the level {}", word(self.level))),
        }
    }
}

fn find_map(name: &str, kind: MapKind) -> Result<Map, String> {
    if let Some(map) = Map::shipped(&plain_form(name)) {
        return Ok(map);
    }
    let text = crate::file::read(Path::new(name))
        .and_then(|bytes| crate::file::text(&bytes).map(str::to_owned))
        .map_err(|cause| {
            let shipped: Vec<_> = kind.row().iter().map(|&(id, _)| id).collect();
            format!("{name}: {cause}\nThe shipped maps are {}.", shipped.join(", "))
        })?;
    let named = |faults: Vec<_>| faults.iter().map(|fault| format!("{name}: {fault}")).collect::<Vec<_>>();
    Map::parse_as(kind, text).map_err(|faults| named(faults).join("\n"))
}

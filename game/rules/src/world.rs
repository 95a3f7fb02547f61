//! The whole state of a match.

use crate::{
    Board, Bubble, COUNTDOWN, Cell, Character, Dart, Dice, Drops, Event, FUSE, Gift, Goal, Grid, Inputs,
    Item, Loot, Lull, Map, Mode, Monster, Objective, Outcome, Owner, Player, Progress, Ruleset, Seat, Slide,
    Splash, Stat, Supply, TIDE, Team, Tick, Wisp,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// All that the next step depends on, but for the keys and the dice. The default is an empty classic board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct World {
    pub rules: Ruleset,
    pub objective: Objective,
    /// Steps taken so far.
    pub tick: Tick,
    /// The last tick of the countdown.
    pub starts_at: Tick,
    pub board: Board,
    pub players: Vec<Player>,
    pub bubbles: Vec<Bubble>,
    pub water: Vec<Splash>,
    pub items: Vec<Loot>,
    pub slides: Vec<Slide>,
    #[serde(default)]
    pub supplies: Vec<Supply>,
    #[serde(default)]
    pub wisps: Vec<Wisp>,
    #[serde(default)]
    pub darts: Vec<Dart>,
    #[serde(default)]
    pub monsters: Vec<Monster>,
    /// A boss's water that has yet to fall. Each falls as long before its `until` as water stays.
    #[serde(default)]
    pub strikes: Vec<Splash>,
    /// A boss's arena as it was drawn for the present phase, and for each that is to come.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<String>>", optional)]
    pub arenas: Vec<Grid>,
    #[serde(default, skip_serializing_if = "Lull::is_unused")]
    #[ts(as = "Option<Lull>", optional)]
    pub lull: Lull,
    /// What a stage is played for, and how far that has got.
    #[serde(default, skip_serializing_if = "Goal::is_unused")]
    #[ts(as = "Option<Goal>", optional)]
    pub goal: Goal,
    #[serde(default, skip_serializing_if = "Progress::is_unused")]
    #[ts(as = "Option<Progress>", optional)]
    pub progress: Progress,
    /// None until the match is over.
    pub outcome: Option<Outcome>,
}

impl World {
    /// A match at the start of its countdown, with the players in the first seats.
    pub fn start(rules: Ruleset, map: &Map, players: &[(Character, Team)], dice: &mut Dice) -> Self {
        let seated =
            Seat::ALL.into_iter().zip(players).map(|(seat, &(character, team))| (seat, character, team));
        Self::start_seated(rules, Mode::default(), map, &seated.collect::<Vec<_>>(), dice)
    }

    /// The same in any mode, when some seats may be empty. The dice deal the spawns, and a team with a base gets those on its side.
    pub fn start_seated(
        rules: Ruleset,
        mode: Mode,
        map: &Map,
        players: &[(Seat, Character, Team)],
        dice: &mut Dice,
    ) -> Self {
        let Map { board, mut spawns, mounts, .. } = map.seating(rules.seats.into());
        let (objective, rules) = (mode.row().objective, mode.adapt(rules));
        let rules = map.stage.as_ref().map_or(rules, |stage| stage.adapt(rules));
        let mut world =
            Self { rules, objective, starts_at: COUNTDOWN, board, items: mounts, ..Self::default() };
        dice.shuffle(&mut spawns);
        for &(seat, character, team) in players.iter().take(spawns.len()) {
            let dealt =
                spawns.iter().position(|&spawn| world.board.side_of(spawn) == Some(team)).unwrap_or(0);
            world.players.push(world.newcomer(seat, character, team, spawns.remove(dealt)));
        }
        world.prepare_objective(map, dice);
        world
    }

    /// A player with what these rules give at the start.
    pub(crate) fn newcomer(&self, seat: Seat, character: Character, team: Team, spawn: Cell) -> Player {
        let mut player = Player::new(seat, team, character, spawn);
        player.receive(Gift::Raise(Stat::Power, self.rules.extra_power), 0);
        for stat in Stat::ALL {
            player.receive(Gift::Raise(stat, self.rules.head_start), 0);
        }
        player
    }

    /// Plays one tick. Before the start and after the outcome, everyone is frozen.
    pub fn step(&mut self, inputs: &Inputs, drops: &mut impl Drops) -> Vec<Event> {
        let mut events = Vec::new();
        self.tick += 1;
        self.clear_water(drops);
        if self.tick <= self.starts_at || self.outcome.is_some() {
            return events;
        }
        self.return_players(&mut events);
        self.use_keys(inputs, &mut events);
        let cells = self.player_cells();
        self.move_players(inputs, &mut events);
        self.carry_players();
        self.tread(cells, &mut events);
        self.slide_crates();
        self.slide_bubbles();
        self.drop_supplies(drops, &mut events);
        self.pick_up_items(&mut events);
        self.shine_stars();
        self.pass_curses(&mut events);
        self.fly_darts(&mut events);
        self.move_monsters(&mut events);
        self.burst_bubbles(&mut events);
        self.soak_players(&mut events);
        self.soak_monsters(&mut events);
        self.touch_monsters(&mut events);
        self.touch_the_trapped(drops, &mut events);
        self.drown_the_trapped(drops, &mut events);
        self.call_the_tide(&events);
        self.raise_the_tide(drops, &mut events);
        self.pursue_objective(drops, &mut events);
        events
    }

    /// The tick of the bell, which an early tide brings forward.
    pub const fn ends_at(&self) -> Tick {
        match self.lull.tide_called_at {
            Some(called_at) => called_at + TIDE,
            None => self.starts_at + self.rules.round,
        }
    }

    /// Whoever plays `seat`.
    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.players.iter().find(|player| player.seat == seat)
    }

    /// The same, to change.
    pub fn player_mut(&mut self, seat: Seat) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.seat == seat)
    }

    /// The team of a player who is in this world.
    pub fn team_of(&self, owner: impl Into<Owner>) -> Option<Team> {
        self.player(owner.into().seat()?).map(|player| player.team)
    }

    /// The opponents that a team has trapped, under rules that count them.
    pub fn traps_of(&self, team: Team) -> u32 {
        self.players.iter().filter(|player| player.team == team).map(|player| u32::from(player.traps)).sum()
    }

    /// The id of the bubble that `seat` lays in this tick.
    pub fn bubble_id(&self, seat: Seat) -> u32 {
        self.tick * u32::from(self.rules.seats) + seat.index() as u32
    }

    /// Ticks since `bubble` was laid, which its id tells.
    pub fn age_of(&self, bubble: &Bubble) -> Tick {
        self.tick.saturating_sub(self.laid_at(bubble))
    }

    /// The tick from which water bursts `bubble` at once. One of the map's has always been full.
    pub fn full_at(&self, bubble: &Bubble) -> Tick {
        let fills = self.rules.filling > 0 && bubble.owner != Owner::Map;
        if fills { self.laid_at(bubble).saturating_add(self.rules.filling) } else { 0 }
    }

    /// The tick at which a bubble bursts that a remote's key or a dart sets off in this one.
    pub const fn triggered_at(&self) -> Tick {
        self.tick.saturating_add(self.rules.trigger_fuse)
    }

    /// Whether `bubble` is about to burst by another fuse than the one that it was laid with: that of water, a key or a dart.
    pub fn is_lit(&self, bubble: &Bubble) -> bool {
        let latest = self.triggered_at().max(self.full_at(bubble));
        bubble.bursts_at.is_some_and(|at| at <= latest && at != self.laid_at(bubble).saturating_add(FUSE))
            && bubble.owner != Owner::Map
    }

    fn laid_at(&self, bubble: &Bubble) -> Tick {
        bubble.id / u32::from(self.rules.seats.max(1))
    }

    /// What lies in `cell`.
    pub fn item_at(&self, cell: Cell) -> Option<Item> {
        self.items.iter().find(|loot| loot.cell == cell).map(|loot| loot.item)
    }

    /// Whether water stands in `cell`. A solid stays dry.
    pub fn is_wet(&self, cell: Cell) -> bool {
        self.water.iter().any(|splash| splash.covers(cell)) && !self.board.blocks.get(cell).is_solid()
    }

    /// Whether a bubble is in `cell` or heading into it.
    pub fn is_claimed(&self, cell: Cell) -> bool {
        self.bubbles.iter().any(|bubble| bubble.claims(cell))
    }

    /// Whether a crate, a bubble or an item may move into `cell`: it holds none of them, no obstacle, no portal and no base.
    pub fn is_vacant(&self, cell: Cell) -> bool {
        self.board.holds_things(cell) && !self.is_claimed(cell) && self.item_at(cell).is_none()
    }
}

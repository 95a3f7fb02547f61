//! Scenes as pictures, and whole matches, for bots to play.

// Each test file uses its own part of this.
#![allow(dead_code)]

use bubble_bots::{Bot, Sight};
use bubble_rules::*;

pub const LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];
pub const CUNNING: [Level; 2] = [Level::Normal, Level::Hard];
pub const ONE: Seat = Seat::ALL[0];
pub const TWO: Seat = Seat::ALL[1];
pub const THREE: Seat = Seat::ALL[2];

/// A world in which player 1 is a bot, and the others hold whatever the test puts in `inputs`.
#[derive(Clone)]
pub struct Scene {
    pub world: World,
    pub inputs: Inputs,
    pub events: Vec<Event>,
    pub bot: Bot,
    /// Names the level and the seed, for failures.
    pub name: String,
}

/// The picture once for each level and each of a few seeds. It holds terrain, players `1` to `6`,
/// `i` a shoe, `t` a green turtle and `u` a UFO. Cells are `Cell(x, y)` from the top left.
pub fn scenes(levels: &[Level], picture: &str) -> Vec<Scene> {
    let rows: Vec<&str> = picture.split_whitespace().collect();
    let board = Board { width: rows[0].len() as i32, height: rows.len() as i32, ..Board::default() };
    // Just after the start, when every level has set off.
    let mut world = World { board, tick: 200, starts_at: 180, ..World::default() };
    for (y, row) in (0..).zip(rows) {
        for (cell, glyph) in (0..).map(|x| Cell(x, y)).zip(row.chars()) {
            world.board.place(cell, Tile::from_glyph(glyph).unwrap_or_default());
            match glyph {
                'i' => world.items.push(Loot { cell, item: Item::Speed }),
                't' => world.items.push(Loot { cell, item: Item::Turtle }),
                'u' => world.items.push(Loot { cell, item: Item::Ufo }),
                '1'..='6' => {
                    let team = glyph as u8 - b'1';
                    world.players.push(Player::new(
                        Seat::ALL[usize::from(team)],
                        team,
                        Character::Baobao,
                        cell,
                    ));
                }
                _ => {}
            }
        }
    }
    world.players.sort_by_key(|player| player.seat);
    let scene = |level, seed| Scene {
        world: world.clone(),
        inputs: Inputs::default(),
        events: Vec::new(),
        bot: Bot::new(level, ONE, seed),
        name: format!("{level:?}, seed {seed}"),
    };
    levels
        .iter()
        .flat_map(|&level| (0..8).map(move |seed| (level, seed)))
        .map(|(level, seed)| scene(level, seed))
        .collect()
}

impl Scene {
    pub fn player(&mut self, seat: Seat) -> &mut Player {
        &mut self.world.players[seat.index()]
    }

    /// A bubble that has been there long enough for anyone to notice. No `fuse` makes it a remote one.
    pub fn bubble(&mut self, owner: Seat, cell: Cell, power: u8, fuse: Option<Tick>) {
        let id = (self.world.tick - 20) * u32::from(self.world.rules.seats) - self.world.bubbles.len() as u32;
        let bursts_at = fuse.map(|fuse| self.world.tick + fuse);
        self.world.bubbles.push(Bubble {
            id,
            owner: owner.into(),
            at: cell.centre(),
            power,
            bursts_at,
            motion: None,
        });
    }

    pub fn trap(&mut self, seat: Seat) {
        self.player(seat).life = Life::Trapped { until: self.world.tick + TRAPPED };
    }

    pub fn step(&mut self) -> Keys {
        let keys = self.bot.keys(&Sight::of(&self.world, ONE));
        self.inputs[0] = keys;
        self.events.extend(self.world.step(&self.inputs, &mut NoDrops));
        self.inputs.iter_mut().for_each(|keys| keys.press = None);
        keys
    }

    pub fn play(&mut self, ticks: Tick) -> Vec<Keys> {
        (0..ticks).map(|_| self.step()).collect()
    }

    /// Plays until `wanted` happens, and fails if it does not within `ticks`.
    #[track_caller]
    pub fn expect(&mut self, ticks: Tick, wanted: impl Fn(&Event) -> bool) {
        let until = self.world.tick + ticks;
        while !self.events.iter().any(&wanted) {
            assert!(self.world.tick < until, "{}: it did not happen in {:?}", self.name, self.events);
            self.step();
        }
    }

    #[track_caller]
    pub fn assert_never(&self, unwanted: impl Fn(&Event) -> bool) {
        assert!(!self.events.iter().any(unwanted), "{}: it happened in {:?}", self.name, self.events);
    }

    #[track_caller]
    pub fn assert_unharmed(&self) {
        self.assert_never(|event| {
            matches!(event, Event::Trapped { seat: ONE, .. } | Event::Unseated { seat: ONE, .. })
        });
    }
}

/// A whole match. A seat without a level is idle.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub world: World,
    pub dice: Dice,
    pub bots: Vec<Option<Bot>>,
}

impl Match {
    pub fn new(rules: Rules, map: &str, levels: &[Option<Level>], seed: u64) -> Self {
        Self::in_mode(rules, Mode::default(), map, levels, seed)
    }

    /// The seats take the teams in turn.
    pub fn in_mode(rules: Rules, mode: Mode, map: &str, levels: &[Option<Level>], seed: u64) -> Self {
        let mut dice = Dice::from_number(seed);
        let dealt = Seat::ALL.into_iter().zip(rules.deal(levels.len(), &[], &mut dice));
        let players: Vec<_> =
            dealt.map(|(seat, character)| (seat, character, seat.index() as u8 % mode.teams())).collect();
        let world =
            World::start_seated(rules.ruleset(), mode, &Map::shipped(map).unwrap(), &players, &mut dice);
        let bots =
            levels.iter().zip(Seat::ALL).map(|(level, seat)| level.map(|level| Bot::new(level, seat, seed)));
        Self { world, dice, bots: bots.collect() }
    }

    pub fn step(&mut self) -> Inputs {
        let mut inputs = Inputs::default();
        for (bot, seat) in self.bots.iter_mut().zip(Seat::ALL) {
            inputs[seat.index()] =
                bot.as_mut().map(|bot| bot.keys(&Sight::of(&self.world, seat))).unwrap_or_default();
        }
        self.world.step(&inputs, &mut self.dice);
        inputs
    }
}

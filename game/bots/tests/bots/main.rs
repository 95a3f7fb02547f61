//! Scenes as pictures, and whole matches, for bots to play.

mod fighting;
mod gathering;
mod goals;
mod matches;
mod mistakes;
mod modes;
mod surviving;
mod toys;

use bubble_bots::{Bot, Sight};
use bubble_rules::*;

const CUNNING: [Level; 2] = [Level::Normal, Level::Hard];
const ONE: Seat = Seat::ALL[0];
const TWO: Seat = Seat::ALL[1];
const THREE: Seat = Seat::ALL[2];

/// A world in which player 1 is a bot, and the others hold whatever the test puts in `inputs`.
#[derive(Clone)]
struct Scene {
    world: World,
    inputs: Inputs,
    events: Vec<Event>,
    bot: Bot,
    /// Names the level and the seed, for failures.
    name: String,
}

/// The picture once for each level and each of a few seeds, with a bot that makes no slips. It holds terrain, players `1` to `6`,
/// `i` a shoe, `t` a green turtle and `u` a UFO. Cells are `Cell(x, y)` from the top left.
fn scenes(levels: &[Level], picture: &str) -> Vec<Scene> {
    let rows: Vec<&str> = picture.split_whitespace().collect();
    let board = Board { width: rows[0].len() as i32, height: rows.len() as i32, ..Board::default() };
    // Just after the start, when every level has set off.
    let mut world = World { board, tick: 200, starts_at: 170, ..World::default() };
    for (y, row) in (0..).zip(rows) {
        for (cell, glyph) in (0..).map(|x| Cell(x, y)).zip(row.chars()) {
            world.board.place(cell, Tile::from_glyph(glyph).unwrap_or_default());
            match glyph {
                'i' => world.items.push(Loot { cell, item: Item::Speed }),
                't' => world.items.push(Loot { cell, item: Item::Turtle }),
                'u' => world.items.push(Loot { cell, item: Item::Ufo }),
                '1'..='6' => {
                    let team = glyph as u8 - b'1';
                    world.players.push(Player::new(Seat::ALL[team as usize], team, Character::Baobao, cell));
                }
                _ => {}
            }
        }
    }
    world.players.sort_by_key(|player| player.seat);
    let scene = &|level, seed| Scene {
        world: world.clone(),
        inputs: Inputs::default(),
        events: Vec::new(),
        bot: Bot::new(level, ONE, seed).attentive(),
        name: format!("{level:?}, seed {seed}"),
    };
    levels.iter().flat_map(|&level| (0..8).map(move |seed| scene(level, seed))).collect()
}

impl Scene {
    fn player(&mut self, seat: Seat) -> &mut Player {
        &mut self.world.players[seat.index()]
    }

    /// A bubble that has been there long enough for anyone who attends to notice. No `fuse` makes it a remote one.
    fn bubble(&mut self, owner: Seat, cell: Cell, power: u8, fuse: Option<Tick>) {
        let id = (self.world.tick - 35) * u32::from(self.world.rules.seats) - self.world.bubbles.len() as u32;
        let bursts_at = fuse.map(|fuse| self.world.tick + fuse);
        self.world.bubbles.push(Bubble::new(id, owner, cell, power, bursts_at));
    }

    fn trap(&mut self, seat: Seat) {
        self.player(seat).life = Life::Trapped { until: self.world.tick + TRAPPED };
    }

    fn step(&mut self) -> Keys {
        let keys = self.bot.keys(&Sight::of(&self.world, ONE));
        self.inputs[0] = keys;
        self.events.extend(self.world.step(&self.inputs, &mut NoDrops));
        self.inputs.iter_mut().for_each(|keys| keys.press = None);
        keys
    }

    fn play(&mut self, ticks: Tick) -> Vec<Keys> {
        (0..ticks).map(|_| self.step()).collect()
    }

    /// Plays until `wanted` happens, and fails if it does not within `ticks`.
    #[track_caller]
    fn expect(&mut self, ticks: Tick, wanted: impl Fn(&Event) -> bool) {
        let until = self.world.tick + ticks;
        while !self.events.iter().any(&wanted) {
            assert!(self.world.tick < until, "{}: it did not happen in {:?}", self.name, self.events);
            self.step();
        }
    }

    #[track_caller]
    fn assert_never(&self, unwanted: impl Fn(&Event) -> bool) {
        assert!(!self.events.iter().any(unwanted), "{}: it happened in {:?}", self.name, self.events);
    }

    /// Plays on for `ticks`, and fails if water has ever hit the bot.
    #[track_caller]
    fn survives(&mut self, ticks: Tick) {
        self.play(ticks);
        self.assert_never(|event| {
            matches!(event, Event::Trapped { seat: ONE, .. } | Event::Unseated { seat: ONE, .. })
        });
    }
}

/// A whole match. A seat without a level is idle.
#[derive(Clone, Debug, PartialEq)]
struct Match {
    world: World,
    dice: Dice,
    bots: Vec<Option<Bot>>,
}

impl Match {
    fn new(rules: Rules, map: &str, levels: &[Option<Level>], seed: u64) -> Self {
        Self::in_mode(rules, Mode::default(), map, levels, seed)
    }

    /// The seats take the teams in turn.
    fn in_mode(rules: Rules, mode: Mode, map: &str, levels: &[Option<Level>], seed: u64) -> Self {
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

    fn step(&mut self) -> Inputs {
        let mut inputs = Inputs::default();
        for bot in self.bots.iter_mut().flatten() {
            inputs[bot.seat.index()] = bot.keys(&Sight::of(&self.world, bot.seat));
        }
        self.world.step(&inputs, &mut self.dice);
        inputs
    }

    fn play_out(mut self) -> Outcome {
        while self.world.outcome.is_none() {
            self.step();
        }
        self.world.outcome.unwrap()
    }
}

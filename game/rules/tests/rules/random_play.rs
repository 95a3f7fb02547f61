//! Matches of random keys, for property tests. bubble-protocol's tests include this file too.

use bubble_rules::*;
use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run. A failure prints its input.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(14), failure_persistence: None, ..Config::default() }
}

#[derive(Clone)]
pub struct RandomPlay {
    pub world: World,
    pub dice: Dice,
    chance: Dice,
    inputs: Inputs,
}

impl RandomPlay {
    /// The seed's party match on each shipped map and every third stage, in a mode that suits it.
    pub fn on_every_map(seed: u64) -> impl Iterator<Item = Self> {
        Self::under(Rules::Party, seed)
    }

    /// The seed's match on each map of the rules, with some boxes gone so that the players meet.
    pub fn under(rules: Rules, seed: u64) -> impl Iterator<Item = Self> {
        let RulesRow { ruleset, modes, .. } = *rules.row();
        let kinds = modes.iter().filter(|mode| Mode::first_on(mode.row().map_kind) == **mode);
        let share = |&mode: &Mode| {
            let every = if mode.is_cooperative() { 3 } else { 1 };
            rules.maps_for(mode).into_iter().skip((seed % every) as usize).step_by(every as usize)
        };
        let maps: Vec<_> = kinds.flat_map(share).collect();
        (0..).zip(maps).map(move |(number, id)| {
            let (mut dice, mut chance) = (Dice::from_number(seed), Dice::from_number(!seed ^ number));
            let map = Map::shipped(id).unwrap();
            let modes: Vec<_> =
                modes.iter().copied().filter(|mode| mode.row().map_kind == map.kind()).collect();
            let mode = chance.pick(&modes).unwrap();
            let characters = rules.deal(mode.seats().min(ruleset.seats.into()), &[], &mut chance);
            let lineup = Seat::ALL.into_iter().zip(characters).zip((0..mode.teams()).cycle());
            let lineup: Vec<_> = lineup.map(|((seat, character), team)| (seat, character, team)).collect();
            let mut world = World::start_seated(ruleset, mode, &map, &lineup, &mut dice);
            // Short rounds too, so that the supplies and the tide come while anyone is left.
            if world.rules.tide {
                world.rules.round = chance.pick(&[1900, 2700, ruleset.round]).unwrap();
            }
            // A boss in any of its phases.
            for monster in &mut world.monsters {
                monster.health = 1 + chance.roll(monster.full.into()) as u8;
            }
            let cleared = chance.roll(100);
            for cell in Cell::all() {
                if world.board.blocks.get(cell) == Tile::Box && chance.percent(cleared) {
                    world.board.blocks.set(cell, Tile::Floor);
                }
            }
            world.players.iter_mut().for_each(|player| player.take(Item::Kick, 0));
            Self { world, dice, chance, inputs: Inputs::default() }
        })
    }

    pub fn step(&mut self) -> Vec<Event> {
        self.hand_out_items();
        self.give_a_lift();
        for keys in &mut self.inputs {
            if self.chance.percent(8) {
                keys.hold = Direction::ALL.get(self.chance.roll(5)).copied();
            }
            keys.press = [Press::Bubble, Press::Item].get(self.chance.roll(40)).copied();
        }
        let leaver = self.world.players.get(self.chance.roll(10_000)).map(|player| player.seat);
        let mut events = leaver.map_or_else(Vec::new, |seat| self.world.leave(seat, &mut self.dice));
        events.extend(self.world.step(&self.inputs, &mut self.dice));
        events
    }

    /// Random keys seldom get to a base or a monster.
    fn give_a_lift(&mut self) {
        let World { board, players, monsters, .. } = &mut self.world;
        let places: Vec<_> =
            (0..2).filter_map(|team| board.base(team)).chain(monsters.iter().map(|it| it.from)).collect();
        if let Some(cell) = self.chance.pick(&places).filter(|&cell| board.is_open(cell))
            && let Some(player) = players.get_mut(self.chance.roll(600)).filter(|player| player.is_free())
        {
            player.at = cell.centre();
        }
    }

    /// Random keys soon drown a weak player. Gifts keep a match going, and bring the rare rules into it.
    fn hand_out_items(&mut self) {
        for player in self.world.players.iter_mut().filter(|player| player.is_alive()) {
            let gift = match self.chance.roll(300) {
                0 => Some(Item::Ufo),
                1 => Some(Item::Remote),
                2..=4 => Some(Item::Needle),
                5..=10 => self.chance.for_wreck(&self.world.rules),
                _ => None,
            };
            let is_usable = |gift: &Item| gift.mount().is_none() || player.can_take(*gift);
            if let Some(gift) = gift.filter(is_usable) {
                player.take(gift, self.world.tick);
            }
        }
    }
}

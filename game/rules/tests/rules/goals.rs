//! The goals of stages, their parts and their stars, each on a stage of a few headings.

use bubble_rules::*;

const SECOND: Tick = TICKS_PER_SECOND;
const ONE: Seat = Seat::ALL[0];
const WON: Outcome = Outcome::Won { team: CREW };
pub const RIVAL: &str =
    "rival: 14,6,pirate,easy\ncalled: 阿海|Ahai\ngreets: 来|Come\ngloats: 哈|Ha\nyields: 唉|Oh";

/// A file with these headings. Its board is bare, but for a box at 5,6 and a solid at 5,8.
pub fn file(headings: &str) -> String {
    let mut rows = ["..............."; 13];
    (rows[0], rows[6], rows[8], rows[12]) =
        ("S.............S", ".....o.........", ".....#.........", "S.............S");
    format!("{headings}\nfirst: 0,0\n{}", rows.join("\n"))
}

struct Play {
    world: World,
    stars: [Star; 3],
    deeds: Deeds,
    events: Vec<Event>,
}

impl Play {
    fn with(players: usize, level: Level, headings: &str) -> Self {
        let map = Map::parse_as(MapKind::Stage, file(headings)).unwrap();
        let crew: Vec<_> =
            Seat::ALL.into_iter().take(players).map(|it| (it, Character::Baobao, CREW)).collect();
        let rules = Ruleset { level, ..Rules::Party.ruleset() };
        let mut world = World::start_seated(rules, Mode::Monsters, &map, &crew, &mut Dice::from_number(1));
        world.tick = world.starts_at;
        Self { world, stars: map.stage.unwrap().stars, deeds: Deeds::default(), events: Vec::new() }
    }

    fn new(headings: &str) -> Self {
        Self::with(1, Level::Normal, headings)
    }

    fn step(&mut self, press: Option<Press>) {
        let mut inputs = Inputs::default();
        inputs[0].press = press;
        let events = self.world.step(&inputs, &mut NoDrops);
        self.deeds.count(&events, &self.world);
        self.events.extend(events);
    }

    /// Or until the stage is over.
    fn wait(&mut self, ticks: Tick) {
        for _ in 0..ticks {
            if self.world.outcome.is_none() {
                self.step(None);
            }
        }
    }

    fn visit(&mut self, seat: Seat, cell: Cell) {
        self.world.player_mut(seat).unwrap().at = cell.centre();
        self.wait(1);
    }

    /// The first player lays a bubble in each of these cells, and is back in their corner.
    fn lay(&mut self, cells: &[Cell]) {
        for &cell in cells {
            self.visit(ONE, cell);
            self.step(Some(Press::Bubble));
        }
        self.visit(ONE, Cell(0, 0));
    }

    fn drown(&mut self, seat: Seat) {
        self.world.player_mut(seat).unwrap().life = Life::Trapped { until: 0 };
        self.wait(1);
    }

    fn end(&mut self) -> (Outcome, Reason) {
        self.wait(300 * SECOND);
        (self.world.outcome.unwrap(), self.world.decision().unwrap().reason)
    }

    fn meters(&self) -> Vec<(MeterKind, usize, usize)> {
        self.world.signs().meters.iter().map(|meter| (meter.kind, meter.have, meter.of)).collect()
    }

    fn marks(&self, kind: MarkKind) -> Vec<Mark> {
        self.world.signs().marks.into_iter().filter(|mark| mark.kind == kind).collect()
    }

    fn stars(&self) -> [bool; 3] {
        self.deeds.stars(&self.stars, &self.world)
    }
}

#[test]
fn a_wave_is_marked_and_comes_at_its_time_or_soon_after_the_last_is_popped() {
    let mut play = Play::new("wave: 10 7,6,jelly + 9,6,jelly 11,6,jelly\nwave: 100 7,3,shark");
    assert_eq!(play.meters(), [(MeterKind::Monsters, 3, 3), (MeterKind::Waves, 0, 2)]);
    play.wait(10 * SECOND - 1);
    assert_eq!((play.world.monsters.len(), play.marks(MarkKind::Arrival).len()), (0, 2));
    play.wait(1);
    assert_eq!((play.world.monsters.len(), play.marks(MarkKind::Arrival).len()), (2, 0));

    play.world.monsters.clear();
    play.wait(3 * SECOND + 1);
    assert_eq!(play.events.last(), Some(&Event::Arrived { cell: Cell(7, 3), species: Species::Shark }));
    play.world.monsters.clear();
    assert_eq!(play.end(), (WON, Reason::Cleared));
}

#[test]
fn a_wave_waits_while_the_board_is_full() {
    let crowd: String = (0..15).map(|x| format!("{x},4,jelly ")).collect();
    let mut play = Play::new(&format!("monsters: {crowd}\nwave: 3 7,9,jelly 8,9,jelly\nreturns: 1"));
    play.wait(10 * SECOND);
    assert_eq!(play.world.monsters.len(), 15);
    play.world.monsters.pop();
    play.wait(4 * SECOND);
    assert_eq!(play.world.monsters.len(), STAGE_MONSTERS);
}

const GUARD: &str = "goal: guard\ncastle: 9,6\nhearts: 2\nmonsters: 14,6,jelly\nstars: hearts 2, pops 1";

#[test]
fn monsters_walk_to_the_sandcastle_and_take_a_heart_in_three_seconds_and_then_every_five() {
    let mut play = Play::new(GUARD);
    assert_eq!(play.world.wanted(ONE), [Want { cell: Cell(9, 6), errand: Errand::Defend }]);
    assert!(!play.world.board.is_open(Cell(9, 6)));
    while play.marks(MarkKind::Castle)[0].mood == Mood::Calm {
        play.wait(1);
    }
    play.wait(3 * SECOND);
    assert_eq!(play.events, [Event::Bitten { cell: Cell(9, 6), hearts: 1 }]);
    let bitten_at = play.world.tick;
    assert_eq!((play.end(), play.world.tick - bitten_at), ((Outcome::Lost, Reason::CastleFell), 5 * SECOND));
    assert_eq!(play.stars(), [false; 3]);
}

#[test]
fn a_bubble_laid_when_the_gnawing_begins_is_in_time() {
    let mut play = Play::new(&format!("{GUARD}\nkit: power"));
    while play.world.progress.bite_at.is_none() {
        play.wait(1);
    }
    play.lay(&[Cell(10, 4)]);
    play.wait(4 * SECOND);
    play.visit(ONE, Cell(10, 6));
    assert_eq!((play.end(), play.stars()), ((WON, Reason::Held), [true; 3]));
}

#[test]
fn a_sandcastle_that_stands_at_the_bell_has_been_held() {
    let mut play = Play::new(&format!("{GUARD}\nseconds: 20\nhearts: 9"));
    assert_eq!((play.end(), play.world.played()), ((WON, Reason::Held), 20 * SECOND));
    assert_eq!(play.stars(), [true, true, false]);
}

const ESCORT: &str = "goal: escort\nway: 2,6 7,6 7,4\nstars: hearts 3, boxes 1";

#[test]
fn the_duckling_waits_at_a_box_minds_no_players_water_and_then_walks_home() {
    let mut play = Play::new(ESCORT);
    play.wait(10 * SECOND);
    let duckling = play.marks(MarkKind::Duckling)[0];
    assert_eq!((duckling.at, duckling.mood), (Cell(4, 6).centre(), Mood::Waiting));
    assert_eq!(play.meters(), [(MeterKind::Hearts, 3, 3), (MeterKind::Way, 2, 7)]);
    assert_eq!(play.world.wanted(ONE), [Want { cell: Cell(5, 6), errand: Errand::Break }]);
    play.lay(&[Cell(4, 6)]);
    let mut at = duckling.at;
    while play.world.outcome.is_none() {
        play.wait(1);
        let now = play.marks(MarkKind::Duckling)[0].at;
        assert!(std::mem::replace(&mut at, now).gap(now) < CELL / 10, "it jumped to {now:?}");
    }
    assert_eq!((at.cell(), play.end(), play.stars()), (Cell(7, 4), (WON, Reason::Nested), [true; 3]));
}

#[test]
fn a_monster_nearby_goes_for_the_duckling_which_cowers_and_at_last_runs_away() {
    let mut play = Play::new("goal: escort\nway: 0,3 14,3\nmonsters: 8,4,jelly");
    assert_eq!(play.end(), (Outcome::Lost, Reason::DucklingFled));
    assert!(play.world.ward().unwrap().0 < 8);
}

#[test]
fn a_cannons_water_takes_one_of_the_ducklings_hearts() {
    let mut play = Play::new(ESCORT);
    play.wait(10 * SECOND);
    let splash = Splash::new(&play.world.board, Cell(4, 5), 1, Owner::Map, play.world.tick + WATER_STAYS);
    play.world.water.push(splash);
    play.wait(2 * SECOND);
    assert_eq!(play.events, [Event::Bitten { cell: Cell(4, 6), hearts: 2 }]);
}

const ESCAPE: &str = "goal: escape\nraft: 12,3\ntide: left 5 1.5";

#[test]
fn the_tide_is_marked_and_takes_a_line_at_a_time_with_all_that_is_on_it() {
    let mut play = Play::new(&format!("{ESCAPE}\nmonsters: 1,6,jelly\npearls: 0,3 9,9"));
    play.world.board.ground.set(Cell(0, 4), Tile::Bush);
    play.wait(5 * SECOND - 1);
    let sinking: Vec<_> = play.world.sinking_within(SECOND).collect();
    assert_eq!(sinking, (0..HEIGHT).map(|y| (Cell(0, y), 1)).collect::<Vec<_>>());
    play.world.monsters = vec![Monster::new(0, Species::Jelly, Cell(0, 6), 0, 9999, 0)];
    assert_eq!(play.end(), (Outcome::Lost, Reason::AllOut));
    assert!(play.events.contains(&Event::Swept { seat: ONE, cell: Cell(0, 0) }));
    assert!(play.events.contains(&Event::Sank { cell: Cell(0, 6), species: Species::Jelly }));
    assert_eq!(play.world.board.ground.get(Cell(0, 4)), Tile::Floor);
    assert_eq!(play.world.lying_pearls().collect::<Vec<_>>(), [Cell(9, 9)]);
    assert_eq!(play.world.floods_at(Cell(2, 9)), Some(COUNTDOWN + 8 * SECOND));
}

#[test]
fn the_raft_floats_and_shelters_and_waits_for_everyone_who_is_still_in() {
    let mut play = Play::with(2, Level::Normal, &format!("{ESCAPE}\nstars: unhurt, time 40"));
    play.visit(Seat::ALL[1], Cell(14, 12));
    play.lay(&[Cell(12, 2)]);
    play.visit(ONE, Cell(12, 3));
    play.wait(25 * SECOND);
    assert_eq!(play.world.board.blocks.get(Cell(12, 2)), Tile::Sea);
    assert_eq!((play.world.outcome, play.meters()), (None, vec![(MeterKind::Aboard, 1, 2)]));
    assert_eq!(play.events.iter().filter(|event| matches!(event, Event::Boarded { .. })).count(), 1);
    assert_eq!((play.end(), play.stars()), ((WON, Reason::Sailed), [true, false, true]));
}

fn race() -> Play {
    Play::new(&format!("goal: race\npearls: 1,3 2,3 3,3 4,3 5,6\nstars: lead 3, pearls 3\n{RIVAL}"))
}

#[test]
fn a_race_is_won_by_whoever_first_has_more_than_half_the_pearls() {
    let after = |takers: &[Seat]| {
        let mut play = race();
        play.lay(&[Cell(5, 5)]);
        play.wait(4 * SECOND);
        let pearls: Vec<_> = play.world.wanted(RIVAL_SEAT).iter().rev().map(|want| want.cell).collect();
        takers.iter().zip(pearls).for_each(|(&seat, cell)| play.visit(seat, cell));
        (play.end(), play.stars())
    };
    assert_eq!(after(&[ONE; 3]), ((WON, Reason::Gathered), [true; 3]));
    assert_eq!(after(&[ONE, RIVAL_SEAT, ONE, ONE]), ((WON, Reason::Gathered), [true, false, true]));
    assert_eq!(after(&[RIVAL_SEAT; 3]).0, (Outcome::Lost, Reason::Outraced));
    assert_eq!(after(&[ONE; 2]).0, (Outcome::Lost, Reason::TimeUp));
}

#[test]
fn a_flyer_gathers_a_pearl_but_not_from_under_a_box() {
    let mut play = Play::new("goal: race\npearls: 5,6 7,7\nkit: ufo");
    [Cell(5, 6), Cell(7, 7)].into_iter().for_each(|cell| play.visit(ONE, cell));
    assert_eq!(play.events, [Event::Gathered { seat: ONE, cell: Cell(7, 7) }]);
}

#[test]
fn the_popped_come_back_at_their_spawn_with_their_kit() {
    let mut play = Play::new("goal: race\npearls: 7,7\nkit: power power kick needle\nitems: 3,3,speed");
    let start = play.world.players[0].clone();
    assert_eq!((start.cell(), start.stats.power, start.bag.needles), (Cell(0, 0), 3, 2));
    assert_eq!(play.world.item_at(Cell(3, 3)), Some(Item::Speed));
    play.visit(ONE, Cell(9, 9));
    play.drown(ONE);
    play.wait(3 * SECOND);
    let back = &play.world.players[0];
    assert_eq!((back.life, back.at, back.stats, back.kicks()), (Life::Free, start.at, start.stats, true));
}

#[test]
fn a_duel_costs_a_heart_for_each_fall_and_goes_to_whoever_has_more_at_the_bell() {
    let after = |players, falls: &[Seat]| {
        let mut play = Play::with(players, Level::Normal, &format!("goal: duel\nhearts: 2\n{RIVAL}"));
        for &seat in falls {
            play.drown(seat);
            play.wait(3 * SECOND);
        }
        (play.world.outcome.is_some(), play.end())
    };
    assert_eq!(after(1, &[RIVAL_SEAT, ONE, RIVAL_SEAT]), (true, (WON, Reason::RivalBeaten)));
    assert_eq!(after(1, &[ONE, ONE]), (true, (Outcome::Lost, Reason::Bested)));
    assert_eq!(after(2, &[RIVAL_SEAT, RIVAL_SEAT]), (false, (WON, Reason::RivalBeaten)));
    assert_eq!(after(1, &[ONE]), (false, (Outcome::Lost, Reason::Bested)));
    assert_eq!(after(1, &[]), (false, (Outcome::Lost, Reason::TimeUp)));
}

#[test]
fn a_rival_takes_no_seat_of_the_four_brings_no_crowd_and_plays_better_on_a_harder_stage() {
    let headings = format!("goal: duel\nextras: 7,3,jelly 7,9,jelly\nkit: power\ncarries: kick\n{RIVAL}");
    assert_eq!(Play::new(&headings).world.monsters.len(), 1);
    let players = Play::with(4, Level::Normal, &headings).world.players;
    let rival = &players[4];
    assert_eq!((rival.seat, rival.team, rival.cell()), (RIVAL_SEAT, RIVALS, Cell(14, 6)));
    assert_eq!((&rival.taken[..], &players[3].taken[..]), (&[Item::Kick][..], &[Item::Power][..]));
    let rival = Map::parse_as(MapKind::Stage, file(&headings)).unwrap().stage.unwrap().rival.unwrap();
    assert_eq!(
        Level::ALL.map(|it| rival.level_at(it)),
        [Level::Gentle, Level::Gentle, Level::Easy, Level::Normal]
    );
}

#[test]
fn stars_for_time_bubbles_and_chains_are_earned_at_their_figure_and_not_beyond() {
    let after = |stars: &str| {
        let mut play = Play::new(&format!("goal: race\npearls: 7,7\nkit: bubble\nstars: {stars}"));
        play.lay(&[Cell(9, 3), Cell(10, 3)]);
        play.wait(5 * SECOND - play.world.played() - 1);
        play.visit(ONE, Cell(7, 7));
        play.stars()
    };
    assert_eq!(after("time 5, time 4"), [true, true, false]);
    assert_eq!(after("bubbles 2, bubbles 1"), [true, true, false]);
    assert_eq!(after("chain 2, chain 3"), [true, true, false]);
    assert_eq!(after("unhurt, boxes 1"), [true, true, false]);
}

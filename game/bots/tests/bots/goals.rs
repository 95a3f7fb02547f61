//! Bots pursue the goal of a stage, as friends and as rivals.

use crate::*;

const NORMAL: Option<Level> = Some(Level::Normal);
/// The way from the spawns to the far corner leads away from it first, and the boxes that lie nearest to it lead nowhere.
const BOARD: &str = "
    S.S.#..........
    ....o..........
    S.S.#..#.#.#.#.
    ....#..........
    ....#####o#####
    ...............
    ..#.#.#.#.#.#..
    ...............
    #o#####ooooooo#
    ......#########
    .#.#.....o.....
    ......####..#..
    ......####.....";

fn rival(level: &str) -> String {
    format!("rival: 14,0,baobao,{level}\ncalled: a\ngreets: b\ngloats: c\nyields: d")
}

/// How a stage with these headings ends, and when. A seat without a level is idle.
fn end_of(headings: &str, crew: &[Option<Level>], seed: u64) -> (Reason, Tick) {
    let map = Map::parse_as(MapKind::Stage, format!("{headings}\n{BOARD}")).unwrap();
    let players: Vec<_> = Seat::ALL.map(|seat| (seat, Character::Baobao, CREW))[..crew.len()].into();
    let mut dice = Dice::from_number(seed);
    let world = World::start_seated(Rules::Party.ruleset(), Mode::Monsters, &map, &players, &mut dice);
    let rival = map.stage.unwrap().rival.map(|rival| Bot::new(rival.level, RIVAL_SEAT, seed));
    let friends =
        crew.iter().zip(Seat::ALL).map(|(level, seat)| level.map(|level| Bot::new(level, seat, seed)));
    let mut game = Match { world, dice, bots: friends.chain([rival]).collect() };
    while game.world.outcome.is_none() {
        game.step();
    }
    (game.world.decision().unwrap().reason, game.world.played())
}

#[test]
fn one_bot_or_three_meet_every_goal_that_an_idler_fails() {
    for (headings, reason) in [
        (
            "goal: guard\ncastle: 7,6\nkit: power\nwave: 9 14,5,jelly\nwave: 25 14,7,jelly".into(),
            Reason::Held,
        ),
        ("goal: escort\nway: 7,7 1,7 1,9 5,9 5,10 14,10\nseconds: 60".into(), Reason::Nested),
        ("goal: escape\nraft: 14,12\ntide: top 15 3".into(), Reason::Sailed),
        (format!("goal: race\npearls: 0,5 1,8 0,12 14,12 14,3\n{}", rival("gentle")), Reason::Gathered),
        (format!("goal: duel\nhearts: 2\n{}", rival("gentle")), Reason::RivalBeaten),
    ] {
        for (crew, seed) in [(&[NORMAL][..], 1), (&[NORMAL], 2), (&[NORMAL; 3], 1), (&[NORMAL; 3], 2)] {
            assert_eq!(end_of(&headings, crew, seed).0, reason, "{headings}: {crew:?}, seed {seed}");
        }
        assert_ne!(end_of(&headings, &[None], 1).0, reason, "{headings}");
    }
}

#[test]
fn a_rival_of_any_level_beats_an_idler_and_a_better_one_wins_a_race_sooner() {
    let times = ["gentle", "hard"].map(|level| {
        assert_eq!(end_of(&format!("goal: duel\nhearts: 1\n{}", rival(level)), &[None], 1).0, Reason::Bested);
        let race = format!("goal: race\npearls: 5,3 14,7 0,12\n{}", rival(level));
        let ends = [1, 2, 3].map(|seed| end_of(&race, &[None], seed));
        assert!(ends.iter().all(|&(reason, _)| reason == Reason::Outraced), "{level}: {ends:?}");
        ends.iter().map(|&(_, ticks)| ticks).sum::<Tick>()
    });
    assert!(times[0] > times[1], "{times:?}");
}

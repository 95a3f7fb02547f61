//! Bots play for the goal of each mode.

use crate::*;

const NORMAL: Option<Level> = Some(Level::Normal);

#[test]
fn every_level_wins_a_brawl_and_a_raid_against_an_idle_opponent() {
    for (mode, map) in [(Mode::Brawl, STANDARD_MAP), (Mode::Raid, "harbour"), (Mode::Raid, "oasis")] {
        for level in Level::ALL {
            let game = Match::in_mode(Rules::Party, mode, map, &[Some(level), None], 1);
            assert_eq!(game.play_out(), Outcome::Won { team: 0 }, "{level:?} on {map}");
        }
    }
}

#[test]
fn two_bots_clear_the_first_stage_of_each_voyage_and_two_idlers_do_not() {
    for stage in ["1-1-jellies", "2-1-hermits"] {
        let against =
            |level, seed| Match::in_mode(Rules::Party, Mode::Monsters, stage, &[level; 2], seed).play_out();
        assert!((0..4).all(|seed| against(NORMAL, seed) == Outcome::Won { team: 0 }), "{stage}");
        assert_eq!(against(None, 1), Outcome::Lost);
    }
}

/// How many of the red bots go over to the other side, on a bare board, with a person who stays in this cell.
fn raiders_beside_a_person_in(cell: Cell) -> usize {
    let mut game =
        Match::in_mode(Rules::Party, Mode::Raid, "harbour", &[None, None, NORMAL, None, NORMAL, None], 1);
    let blocks = game.world.board.blocks.0.iter_mut();
    blocks.filter(|tile| tile.is_breakable()).for_each(|tile| *tile = Tile::Floor);
    game.world.players[0].at = cell.centre();
    let mut crossed = [false; SEATS];
    while game.world.tick < COUNTDOWN + 240 {
        game.step();
        for player in game.world.players.iter().filter(|it| it.team == 0 && it.seat != ONE) {
            crossed[player.seat.index()] |= player.cell().0 > 7;
        }
    }
    crossed.iter().filter(|&&has| has).count()
}

#[test]
fn one_bot_guards_the_base_unless_a_person_does() {
    assert_eq!([Cell(1, 6), Cell(9, 1)].map(raiders_beside_a_person_in), [2, 1]);
}

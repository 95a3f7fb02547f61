//! Only a player's own play earns anything.

use super::*;

/// A bot has played the seat, and made a chain, when member 1 takes it.
fn taken_over(before: impl FnOnce(Play) -> Play) -> Play {
    let mut play = plain();
    play.messages.clear();
    play.tell_the_state(2);
    let mut play = before(play.after(bubbles(ME.into(), &row(5, 1))).seconds(1));
    play.tell_the_state(1);
    play
}

fn winnings(play: Play) -> Earned {
    let row = play.earned(0);
    (row.xp, row.medals)
}

const BUSY: Score = Score { traps: 4, pops: 3, rescues: 3, boxes: 25, items: 15, survived: 0, points: 15 };

#[test]
fn what_a_bot_did_before_it_was_taken_over_is_not_ones_own_and_a_watcher_earns_nothing() {
    assert_eq!(judge_match(&FinishedMatch { seat: None, ..plain().finished(Outcome::Draw) }, "[]").row, None);
    let late = |seconds| taken_over(|play| play.seconds(20)).scoring(BUSY).seconds(seconds);
    assert_eq!(winnings(late(6)), (2, vec![]));
    assert_eq!(winnings(late(30)), (60, vec![Medal::Winner]));

    let maxed = |world: &mut World| {
        world.players[0].take(Item::Owl, 0);
        world.players[0].stats = Character::Baobao.row().cap;
    };
    assert_eq!(taken_over(|play| play.after(maxed)).seconds(30).lost(), []);
}

#[test]
fn a_bots_bubbles_earn_nothing_for_whoever_has_the_seat_when_they_burst() {
    let lay = |world: &mut World| {
        let bubble = |(id, cell)| Bubble::new(id, ME, cell, 1, Some(world.tick + 5));
        world.bubbles = (0..).zip([Cell(1, 12), Cell(13, 12)]).map(bubble).collect();
    };
    let burst = |play: Play| (0..9).fold(play, |play, _| play.after(|_| {})).earned(1);
    let inherited = burst(taken_over(|play| play.after(lay)));
    assert_eq!((inherited.traps, inherited.medals), (0, vec![]));
    let own = burst(plain().after(lay).away(|play| play.after(|world| world.tick += 2)));
    assert_eq!((own.traps, own.medals), (2, vec![Medal::Double]));
}

#[test]
fn a_stand_ins_deeds_and_its_win_are_not_ones_own() {
    let trap = || bubbles(ME.into(), &[Cell(1, 12)]);
    let away = |seconds| plain().after(trap()).away(|play| play.seconds(seconds)).scoring(BUSY).seconds(1);
    assert_eq!(winnings(away(3)), (65, vec![Medal::Winner]));
    assert_eq!(winnings(away(60)), (15, vec![]));
    assert_eq!(away(60).earned(0).traps, 1);

    let mut never_back = plain().away(|play| play.seconds(60)).scoring(BUSY);
    never_back.messages.pop();
    assert_eq!(winnings(never_back), (10, vec![]));
}

#[test]
fn idling_earns_nothing_even_in_a_win() {
    let mut untouched = Play { score: Score::default(), ..Play::new(Mode::Pairs, |_| {}).idle() };
    untouched.messages.pop();
    assert_eq!(winnings(untouched.seconds(10)), (0, vec![]));
    let one_key =
        |seconds| Play { score: Score::default(), ..Play::new(Mode::Pairs, |_| {}).idle() }.seconds(seconds);
    assert_eq!(winnings(one_key(100)), (6, vec![]));
    assert_eq!(winnings(one_key(15)), (60, vec![Medal::Winner, Medal::EmptyHanded]));
}

#[test]
fn an_update_that_cannot_be_read_costs_no_medal_but_the_one_that_it_might_disprove() {
    let spoilt = |mut play: Play| {
        play.messages.push(json!({"type": "tick", "t": play.world.tick + 1, "e": [{"kind": "unheard-of"}]}));
        play
    };
    let before = plain().after(bubbles(ME.into(), &row(5, 1))).seconds(1);
    let after = spoilt(before).after(bubbles(ME.into(), &[Cell(1, 12), Cell(13, 12)]));
    assert_eq!(after.lost(), [Medal::Chain, Medal::Double]);
    assert_eq!(spoilt(Play::new(Mode::Monsters, |_| {})).won(), []);
}

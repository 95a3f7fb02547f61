//! Who has won, and what leaving counts as.

use super::*;

fn becoming(life: Life) -> impl FnOnce(&mut World) {
    move |world| world.players[0].life = life
}

#[test]
fn leaving_is_a_loss_for_whoever_is_out_trapped_or_behind() {
    let lost = Some((Verdict::Lose, 30, vec![]));
    assert_eq!(plain().left(None), None);
    for life in [Life::Dead, Life::Ghost { ready_at: 0 }, Life::Trapped { until: 9999 }] {
        assert_eq!(plain().after(becoming(life)).left(None), lost);
    }
    let brawl = |theirs| {
        let points = [1, 1, theirs, 0, 0, 0, 0, 0];
        let play = Play::new(Mode::TeamBrawl, |world| world.objective = Objective::Brawl(Brawl { points }));
        play.after(becoming(Life::Returning { at: 9999 })).left(None)
    };
    assert_eq!([brawl(2), brawl(3)], [None, lost]);
    assert_eq!(
        judge_leaving(
            UnfinishedMatch { member: 2, daily: None },
            &plain().after(becoming(Life::Dead)).frames()
        ),
        None
    );
}

#[test]
fn leaving_keeps_a_challenge_that_is_met_and_what_was_earned() {
    let tried = |met| Some(Daily { day: 1, score: 3, met, on_time: true });
    let play = plain().after(bubbles(ME.into(), &row(5, 1)));
    assert_eq!(play.left(tried(true)), Some((Verdict::Win, 60, vec![Medal::Winner, Medal::Chain])));
    assert_eq!(play.left(tried(false)), None);
    assert_eq!(
        play.after(becoming(Life::Dead)).left(tried(false)),
        Some((Verdict::Lose, 30, vec![Medal::Chain]))
    );
}

#[test]
fn each_player_at_one_screen_has_a_verdict_and_the_screen_wins_with_any() {
    let on_a_sofa = |seat, outcome| {
        let judged = judge_match(
            &FinishedMatch { seat, beside: vec![Seat::ALL[2]], ..plain().finished(outcome) },
            "[]",
        );
        let each: Vec<_> =
            judged.verdicts.iter().map(|(who, verdict)| (who.seat.index(), *verdict)).collect();
        (judged.verdict, each, judged.row.map(|row| row.verdict))
    };
    let (win, lose, draw) = (Verdict::Win, Verdict::Lose, Verdict::Draw);
    assert_eq!(on_a_sofa(Some(ME), Outcome::Won { team: 1 }), (win, vec![(0, lose), (2, win)], Some(lose)));
    assert_eq!(on_a_sofa(Some(ME), Outcome::Draw), (draw, vec![(0, draw), (2, draw)], Some(draw)));
    assert_eq!(on_a_sofa(None, Outcome::Won { team: 0 }), (lose, vec![(2, lose)], None));
}

/// The verdict, the winners' seats, and what the row has earned.
fn judged(finished: &FinishedMatch, frames: &str) -> (Verdict, Vec<usize>, Option<Earned>) {
    let judged = judge_match(finished, frames);
    assert!(judged.row.iter().all(|row| (row.verdict, row.daily) == (judged.verdict, finished.daily)));
    let winners = judged.winners.iter().map(|winner| winner.seat.index()).collect();
    (judged.verdict, winners, judged.row.map(|row| (row.xp, row.medals)))
}

#[test]
fn a_verdict_follows_the_team_and_needs_no_frames_that_can_be_read() {
    let won_by = |team| plain().finished(Outcome::Won { team });
    let nothing = || Some((0, vec![]));
    assert_eq!(judged(&won_by(0), "[{"), (Verdict::Win, vec![0, 1], nothing()));
    assert_eq!(judged(&won_by(1), "[]"), (Verdict::Lose, vec![2, 3], nothing()));
    assert_eq!(judged(&plain().finished(Outcome::Draw), "[]"), (Verdict::Draw, vec![], nothing()));
    assert_eq!(judged(&FinishedMatch { seat: None, ..won_by(1) }, "[]"), (Verdict::Win, vec![2, 3], None));
}

#[test]
fn a_challenge_is_won_by_meeting_it_whoever_wins_its_match() {
    for outcome in [Outcome::Won { team: 0 }, Outcome::Won { team: 1 }, Outcome::Draw] {
        let tried = |met| {
            let daily = Some(Daily { day: 1, score: 3, met, on_time: true });
            judged(&FinishedMatch { daily, ..plain().finished(outcome) }, &plain().frames())
        };
        assert_eq!(tried(true), (Verdict::Win, vec![0], Some((61, vec![Medal::Winner]))));
        assert_eq!(tried(false), (Verdict::Lose, vec![], Some((31, vec![]))));
    }
}

use super::*;
use crate::cup::Table;
use crate::room::HeatTimes;
use bubble_protocol::RoomCode;

type Drawn = Vec<Vec<(EntrantId, Team)>>;

/// Their ids are their ranks. The sides are dealt in turn while they last.
fn candidates(sides: &[usize], points: impl Fn(usize) -> u32) -> Vec<Candidate> {
    let most = sides.iter().copied().max().unwrap();
    let dealt = (0..most).flat_map(|nth| (0..sides.len()).filter(move |&side| nth < sides[side]));
    let candidate =
        |(id, side)| Candidate { id: id as EntrantId, side: Some(side as Side), points: points(id) };
    dealt.enumerate().map(candidate).collect()
}

fn round(drawn: &Drawn, mode: Mode) -> Round {
    let table = |seats: &Vec<_>| {
        let (revision, confirmed, latecomers, finishes) = Default::default();
        Table {
            room: RoomCode::from_random(0),
            seats: seats.clone(),
            revision,
            confirmed,
            latecomers,
            finishes,
        }
    };
    let times = HeatTimes { starts_at: 0, bell_at: 0, ends_by: 0 };
    Round {
        is_final: false,
        mode,
        map: String::new(),
        twist: None,
        times,
        tables: drawn.iter().map(table).collect(),
    }
}

fn team_sizes(drawn: &Drawn) -> Vec<[usize; 2]> {
    drawn.iter().map(|seats| [0, 1].map(|team| seats.iter().filter(|seat| seat.1 == team).count())).collect()
}

fn assert_each_is_seated_once(drawn: &Drawn, count: usize) {
    let mut ids: Vec<_> = drawn.iter().flatten().map(|seat| usize::from(seat.0)).collect();
    ids.sort();
    assert_eq!(ids, (0..count).collect::<Vec<_>>());
}

#[test]
fn any_number_sit_once_each_at_the_fewest_tables_of_even_size() {
    for (count, has_teams) in (1..=256).flat_map(|count| [(count, false), (count, true)]) {
        let drawn = tables(&candidates(&[count], |_| 0), has_teams, &[]);
        assert_each_is_seated_once(&drawn, count);
        assert_eq!(drawn.len(), count.div_ceil(8));
        assert!(
            drawn
                .iter()
                .all(|seats| (count / drawn.len()..=count.div_ceil(drawn.len())).contains(&seats.len()))
        );
        assert!(!has_teams || team_sizes(&drawn).iter().all(|[one, other]| one.abs_diff(*other) <= 1));
    }
}

#[test]
fn those_who_are_far_apart_in_points_do_not_change_tables_to_avoid_a_repeat() {
    let people = candidates(&[16], |rank| if rank < 8 { 60 } else { 20 });
    let first = tables(&people, false, &[]);
    assert_eq!(tables(&people, false, &[round(&first, Mode::Brawl)]), first);
    assert_eq!(first[0].iter().map(|seat| seat.0).collect::<Vec<_>>(), [0, 1, 2, 3, 4, 5, 6, 7]);
}

#[test]
fn equals_meet_as_few_of_their_last_table_as_they_can() {
    let people = candidates(&[32], |_| 9);
    let earlier = [round(&tables(&people, false, &[]), Mode::Brawl)];
    let met = meetings(&people, &earlier);
    for seats in tables(&people, false, &earlier) {
        let known = |one: usize| seats.iter().filter(|other| met[one][usize::from(other.0)] > 0).count() - 1;
        // Eight from four tables must come in pairs.
        assert!(seats.iter().all(|seat| known(seat.0.into()) == 1), "{seats:?}");
    }
}

#[test]
fn where_all_play_for_themselves_each_table_has_its_share_of_every_side() {
    let people = candidates(&[24, 8], |rank| 100 - rank as u32);
    for seats in tables(&people, false, &[]) {
        assert_eq!(seats.iter().filter(|seat| people[usize::from(seat.0)].side == Some(1)).count(), 2);
    }
}

#[test]
fn a_team_is_of_one_side_and_the_smaller_side_spreads_thin_to_meet_the_larger() {
    let sizes = |sides: &[usize]| team_sizes(&tables(&candidates(sides, |_| 0), true, &[]));
    assert_eq!(sizes(&[15, 15]), [[4, 4], [4, 4], [4, 4], [3, 3]]);
    assert_eq!(sizes(&[20, 10]), [[4, 2]; 5]);
    assert_eq!(sizes(&[3, 1]), [[3, 1]]);
    for sides in
        (0..12usize.pow(4)).step_by(7).map(|it| [1, 12, 144, 1728].map(|unit| it / unit % 12 * 3 / 2))
    {
        let people = candidates(&sides, |rank| 200 - rank as u32);
        let drawn = tables(&people, true, &[]);
        assert_each_is_seated_once(&drawn, people.len());
        for (seats, team) in drawn.iter().flat_map(|seats| [(seats, 0), (seats, 1)]) {
            let team: Vec<_> =
                seats.iter().filter(|it| it.1 == team).map(|it| people[usize::from(it.0)].side).collect();
            assert!(team.len() <= 4 && team.windows(2).all(|pair| pair[0] == pair[1]), "{sides:?}");
        }
    }
}

#[test]
fn a_latecomer_takes_a_bots_place_on_their_own_side_and_no_seat_where_all_are_taken() {
    let people = candidates(&[8, 7], |_| 0);
    let (drawn, side_of) = (tables(&people, true, &[]), |id| people[usize::from(id)].side);
    let seats = [0, 1].map(|side| free_seat(&round(&drawn, Mode::TeamBrawl), Some(side), side_of));
    assert_eq!(seats, [None, Some((1, 1))]);
    assert_eq!(free_seat(&round(&tables(&people, false, &[]), Mode::Brawl), Some(0), side_of), Some((1, 7)));
}

//! Whole cups, with whatever can go wrong going wrong.

use crate::cloud::Cloud;
use crate::hall::Hall;
use crate::sim::{MINUTE, SECOND};
use bubble_protocol::limits::CUP_PAUSE_MS;
use bubble_protocol::{CupPhase, EntrantPresence};
use bubble_room::{Millis, Policy};
use serde_json::json;

/// All that must hold of any cup that is over, once every letter has arrived.
fn assert_it_adds_up(hall: &mut Hall) {
    hall.phones[0].offline_until = 0;
    // A room that never heard of the end of a pause sits out all of it.
    hall.wait(CUP_PAUSE_MS + 4 * MINUTE);
    for round in hall.draws.values() {
        let mut seated: Vec<_> =
            round.tables.iter().flat_map(|table| &table.seats).map(|seat| seat.0).collect();
        seated.sort();
        assert!(seated.windows(2).all(|pair| pair[0] != pair[1]), "somebody has two seats: {round:?}");
    }
    for row in &hall.entrants {
        let phone = hall.phones.iter().find(|phone| phone.name == row.name).unwrap();
        for (round, &shown) in (1..).zip(&row.rounds) {
            let results =
                hall.finished.iter().filter(|(room, _)| hall.heats[room] == round).map(|(_, it)| it);
            let earned: Vec<_> = results
                .filter_map(|it| {
                    Some(it.points[it.roster.iter().position(|it| it.member == Some(row.id.into()))?])
                })
                .collect();
            assert!(earned.len() <= 1, "{} played twice in round {round}", row.name);
            assert!(shown.is_none() || shown == earned.first().copied(), "{row:?} in round {round}");
            assert!(
                shown.is_some() || earned.is_empty() || !phone.countdowns.contains_key(&round),
                "{row:?} lost round {round}"
            );
        }
        assert_eq!(row.points, row.rounds.iter().flatten().sum::<u32>());
    }
    let firsts: Vec<_> = hall.entrants.iter().filter(|row| row.place == 1).map(|row| row.id).collect();
    assert_eq!(firsts, [hall.cup().champion.unwrap()]);
    let left_behind = hall.hosts.iter().filter(|(address, host)| address.is_some() && !host.rows.is_empty());
    assert_eq!(left_behind.count(), 0);
}

fn longest_wait(hall: &Hall) -> Millis {
    let waits = hall.phones.iter().flat_map(|phone| {
        phone
            .results
            .iter()
            .filter_map(|(round, (ended_at, _))| Some(phone.countdowns.get(&(round + 1))? - ended_at))
    });
    waits.max().unwrap()
}

#[test]
fn all_of_256_play_every_round_through_a_kill_of_everything_and_are_done_in_time() {
    let mut hall = Hall::gathered(256, json!({"minutes": 8}));
    let began = hall.now;
    hall.say(0, json!({"type": "start"}));
    hall.wait_for(CupPhase::Playing, 1);
    hall.wait(MINUTE);
    hall.kill_all(2 * SECOND);
    hall.wait_for_the_end();
    assert!(hall.now <= began + 8 * MINUTE);
    assert!(longest_wait(&hall) <= 30 * SECOND);
    assert_it_adds_up(&mut hall);

    let sizes: Vec<Vec<_>> =
        hall.draws.values().map(|it| it.tables.iter().map(|it| it.seats.len()).collect()).collect();
    assert_eq!(sizes, [vec![8; 32], vec![8; 32], vec![8]]);
    assert!(
        hall.entrants.iter().all(|row| row.rounds.iter().flatten().count() == 2 + usize::from(row.finalist))
    );
    assert!(hall.finished.values().flat_map(|result| &result.roster).all(|entrant| entrant.bot.is_none()));
    let before_the_final = |is_finalist| {
        hall.entrants
            .iter()
            .filter(move |row| row.finalist == is_finalist)
            .map(|row| row.rounds[..2].iter().flatten().sum::<u32>())
    };
    assert!(before_the_final(true).min() >= before_the_final(false).max());
    assert!(hall.entrants.iter().all(|row| row.finalist == (row.place <= 8)));
}

#[test]
fn a_class_of_thirty_has_eight_rounds_in_twenty_minutes_and_never_waits_long() {
    let mut hall = Hall::gathered(30, json!({"minutes": 20, "programme": "mixed"}));
    let began = hall.now;
    hall.say(0, json!({"type": "start"}));
    hall.wait_for_the_end();
    assert!(hall.now <= began + 20 * MINUTE);
    assert!(longest_wait(&hall) <= 21 * SECOND);
    assert!(hall.hosts[&None].writes < 150, "{}", hall.hosts[&None].writes);
    assert_it_adds_up(&mut hall);

    let mut maps: Vec<_> = hall.draws.values().map(|round| &round.map).collect();
    maps.sort();
    maps.dedup();
    assert_eq!((hall.draws.len(), maps.len()), (8, 8));
    // Two tables of seven, in each of the three rounds with teams.
    let bots =
        hall.finished.values().flat_map(|result| &result.roster).filter(|entrant| entrant.bot.is_some());
    assert_eq!(bots.count(), 6);
}

/// Something happens to somebody, or to some object.
fn mishap(hall: &mut Hall) {
    let (phone, span) =
        (hall.dice.roll(hall.phones.len()), hall.dice.pick(&[0, 1, 5, 40, 100, 200]).unwrap() * SECOND);
    let alive: Vec<_> =
        hall.hosts.iter().filter(|(_, host)| !host.rows.is_empty()).map(|it| it.0.clone()).collect();
    let (object, entrant) = (alive[hall.dice.roll(alive.len())].clone(), hall.phones[phone].you.entrant);
    match hall.dice.roll(12) {
        0..=2 => hall.go_offline(phone, span * 2),
        3 | 4 => hall.kill(&object, span),
        5 => hall.kill(&None, span),
        6 => hall.kill_all(span),
        7 => _ = hall.arrive(),
        8 if phone > 3 => _ = hall.say(phone, json!({"type": "leave"})),
        9 if phone > 3 => _ = hall.say(0, json!({"type": "remove", "entrant": entrant})),
        10 => _ = hall.say(0, json!({"type": "pause", "paused": hall.cup().resumes_in.is_none()})),
        _ => hall.hibernate(),
    }
}

#[test]
fn whoever_drops_and_whatever_is_killed_each_result_counts_once_and_there_is_one_champion() {
    for seed in 0..24 {
        println!("seed {seed}");
        let programme = ["brawl", "teams", "mixed", "carnival"][seed as usize % 4];
        let sides = &["甲", "乙", "丙"][..[0, 2, 3][seed as usize % 3]];
        let wish = json!({"minutes": 11, "programme": programme, "sides": sides});
        let mut hall =
            Hall::with(4 + seed as usize % 12 * 3 / 2, wish, Cloud::new(Policy::NONE, 0), seed, None);
        hall.say(0, json!({"type": "start"}));
        hall.wait(20 * SECOND);
        for _ in 0..40 {
            mishap(&mut hall);
            let span = hall.dice.roll(25_000) as Millis;
            hall.wait(span);
        }
        hall.phones[0].offline_until = 0;
        hall.wait_for_the_end();
        assert_it_adds_up(&mut hall);
        assert!(hall.entrants.iter().all(|row| row.presence != EntrantPresence::Away));
    }
}

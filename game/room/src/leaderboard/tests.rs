//! The rows of a board with more players than a test could play runs for.

use super::check::Checked;
use super::{Rows, Runner};
use crate::storage::Turn;
use crate::{Effect, Policy};
use bubble_protocol::limits::LEADERBOARD_PAGE;
use bubble_protocol::{LeaderboardView, Look, PersonId, RunScore, Trial};
use bubble_rules::{Character, Dice};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

const TRIAL: Trial = Trial::Daily { day: 0 };

#[derive(Default)]
struct Disk {
    rows: RefCell<crate::Rows>,
    reads: Cell<usize>,
}

impl Disk {
    fn turn<T>(&self, event: impl FnOnce(&mut Rows) -> T) -> T {
        let read = |key: &str| {
            self.reads.update(|reads| reads + 1);
            self.rows.borrow().get(key).cloned()
        };
        let trial = TRIAL;
        let mut rows = Rows::new(Turn::new(&read, 0), &trial, Policy::NONE);
        let answer = event(&mut rows);
        for effect in rows.turn.out {
            match effect {
                Effect::Save { key, value, .. } => _ = self.rows.borrow_mut().insert(key, value),
                Effect::Forget { key } => _ = self.rows.borrow_mut().remove(&key),
                _ => {}
            }
        }
        answer
    }

    fn look(&self, me: &PersonId, after: Option<String>, score: RunScore) -> LeaderboardView {
        let index = |prefix: &str, after: &str, limit| {
            let rows = self.rows.borrow();
            let keys =
                rows.range(format!("{after}\0")..).map(|row| row.0).take_while(|key| key.starts_with(prefix));
            keys.take(limit).inspect(|_| self.reads.update(|reads| reads + 1)).cloned().collect()
        };
        let look = Look { trial: TRIAL, club: None, after, score: Some(score) };
        self.turn(|rows| rows.view(&index, me, None, look, None)).unwrap()
    }
}

#[test]
fn among_thousands_who_improve_and_leave_every_place_is_right_and_a_page_reads_few_rows() {
    let (disk, mut dice, mut bests) = (Disk::default(), Dice::from_number(1), BTreeMap::new());
    let is_better = |one: RunScore, other: RunScore| (one.count, other.ticks) > (other.count, one.ticks);
    for time in 0..4000 {
        let person = PersonId::from(dice.roll(2500) as u128);
        if dice.roll(8) == 0 {
            disk.turn(|rows| rows.withdraw(&person)).unwrap();
            bests.remove(&person);
            continue;
        }
        // A third of them are level.
        let (count, ticks) = if dice.roll(3) == 0 { (6, 300) } else { (dice.roll(40), dice.roll(9000)) };
        let score = RunScore { count: count as u32, ticks: ticks as u32 };
        let checked =
            Checked { score, character: Character::default(), marks: Vec::new(), replay: String::new() };
        disk.turn(|rows| rows.list(&Runner { person: person.clone(), name: "A".into() }, time, checked))
            .unwrap();
        if bests.get(&person).is_none_or(|&(best, _)| is_better(score, best)) {
            bests.insert(person, (score, time));
        }
    }
    let place = |score| 1 + bests.values().filter(|&&(other, _)| is_better(other, score)).count() as u32;
    let mut expected: Vec<_> =
        bests.iter().map(|(person, &(score, time))| (place(score), time, person)).collect();
    expected.sort();

    let (mut after, mut most_reads) = (None, 0);
    for page in expected.chunks(LEADERBOARD_PAGE) {
        let (me, score) =
            (&expected[dice.roll(expected.len())], RunScore { count: dice.roll(42) as u32, ticks: 300 });
        disk.reads.set(0);
        let view = disk.look(me.2, after, score);
        let shown: Vec<_> = view.rows.iter().map(|row| (row.place, &row.person)).collect();
        assert_eq!(shown, page.iter().map(|&(place, _, person)| (place, person)).collect::<Vec<_>>());
        assert_eq!((view.mine.unwrap().place, view.would_be), (me.0, Some(place(score))));
        assert_eq!(view.players as usize, bests.len());
        (after, most_reads) = (view.next, most_reads.max(disk.reads.get()));
    }
    assert_eq!(after, None);
    assert!(bests.len() > 1500 && most_reads <= 4 * LEADERBOARD_PAGE + 7, "{most_reads}");

    bests.keys().for_each(|person| disk.turn(|rows| rows.withdraw(person)).unwrap());
    assert_eq!(disk.rows.borrow().keys().collect::<Vec<_>>(), ["footprint"]);
}

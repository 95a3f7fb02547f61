//! What a cup owes its club, the budget and the site's storage.

use crate::cloud::Cloud;
use crate::clubs::{ask, club_of, code, open};
use crate::cups::playing;
use crate::hall::Hall;
use crate::sim::{MINUTE, SECOND};
use bubble_protocol::limits::{CUP_SPACE, CUP_UNSTARTED_DAYS, KEPT_DAYS};
use bubble_protocol::{CupCode, CupPhase, CupSummary, ErrorCode, Order, RolledNames, Usage};
use bubble_room::{ClubQuestion, CupClub, Millis, Policy, SiteQuestion, price};
use serde_json::{Value, json};

const DAY: Millis = 24 * 60 * MINUTE;

fn in_a_club() -> Hall {
    let cloud = club_of(&["P0"]);
    let club = CupClub { code: code(), name: "三班".into(), quiet: false, rolled_names: false, told: None };
    Hall::with(4, json!({"minutes": 6}), cloud, 1, Some(club))
}

fn space_taken(hall: &Hall) -> u64 {
    serde_json::from_str::<Value>(&hall.cloud.stored("site")["space"]).unwrap()["taken"].as_u64().unwrap()
}

#[test]
fn it_starts_only_if_the_budget_carries_it_and_is_then_kept_from_other_rooms_and_never_cut_off() {
    let policy = Policy { budget: Some(price::MATCH.times(12.5 / 0.95)), ..Policy::NONE };
    let mut hall = Hall::with(24, json!({"minutes": 20}), Cloud::new(policy, 0), 1, None);
    let verdict = hall.cup().budget.unwrap();
    assert_eq!((verdict.fits, verdict.entrants, verdict.minutes), (false, 8, 12));
    assert_eq!(hall.say(0, json!({"type": "start"})), Some(ErrorCode::OverBudget));
    let why_no_new_room = |hall: &Hall| hall.cloud.site::<Option<ErrorCode>>(SiteQuestion::WhyNoNewRoom);
    assert_eq!(why_no_new_room(&hall), None);

    hall.say(0, json!({"type": "plan", "minutes": 12, "programme": "brawl"}));
    assert_eq!(hall.say(0, json!({"type": "start"})), None);
    assert_eq!(why_no_new_room(&hall), Some(ErrorCode::OverBudget));
    let late = hall.arrive();
    hall.wait(2 * SECOND);
    assert_eq!(hall.phones[late].errors, [ErrorCode::OverBudget]);

    hall.cloud.spend(Usage::FREE_EACH_DAY);
    hall.wait_for_the_end();
    assert_eq!(hall.finished.len(), 10);
}

#[test]
fn maintenance_keeps_a_cup_from_starting_and_stops_none_that_has() {
    let cloud = Cloud::new(Policy { is_watched: true, ..Policy::NONE }, 0);
    let mut hall = Hall::with(4, json!({"minutes": 6}), cloud, 1, None);
    let start_after = |hall: &mut Hall, on| {
        hall.cloud.order(Order::Maintenance { on });
        hall.say(0, json!({"type": "start"}))
    };
    assert_eq!([true, false].map(|on| start_after(&mut hall, on)), [Some(ErrorCode::Maintenance), None]);
    hall.cloud.order(Order::Maintenance { on: true });
    hall.wait_for_the_end();
    assert_eq!(hall.finished.len(), 2);
}

#[test]
fn its_club_lists_it_from_its_opening_hears_of_its_champion_after_an_outage_and_forgets_one_that_is_deleted()
{
    let mut hall = in_a_club();
    let listed = |hall: &Hall| {
        open(&hall.cloud, "P0")
            .cups
            .into_iter()
            .map(|it| (it.phase, it.champion.is_some()))
            .collect::<Vec<_>>()
    };
    assert_eq!(listed(&hall), [(CupPhase::Gathering, false)]);
    hall.cloud.are_players_down.set(true);
    hall.say(0, json!({"type": "start"}));
    hall.wait_for_the_end();
    hall.kill_all(0);
    hall.cloud.are_players_down.set(false);
    hall.wait(MINUTE);
    assert_eq!(listed(&hall), [(CupPhase::Over, true)]);
    hall.say(0, json!({"type": "delete"}));
    assert_eq!(listed(&hall), []);
}

#[test]
fn the_keepers_switches_reach_a_cup_that_was_made_before_them() {
    let (mut hall, chat_on) = (in_a_club(), json!({"type": "quiet", "quiet": false}));
    let switch = |hall: &Hall, on| {
        ask(&hall.cloud, "P0", json!({"type": "change", "quiet": on, "rolledNames": on})).unwrap();
    };
    switch(&hall, true);
    hall.say(0, json!({"type": "start"}));
    assert_eq!((hall.cup().quiet, hall.say(0, chat_on.clone())), (true, Some(ErrorCode::NotKeeper)));
    assert!(hall.entrants.iter().all(|row| RolledNames::in_place_of(&row.name) == row.name));
    switch(&hall, false);
    hall.wait_for(CupPhase::Playing, 2);
    assert_eq!((hall.cup().quiet, hall.say(0, chat_on)), (false, None));
}

#[test]
fn a_club_lists_a_cup_under_way_before_a_later_one_and_those_that_are_over_last() {
    let cloud = club_of(&["P0"]);
    for (number, phase) in
        (0..).zip([CupPhase::Playing, CupPhase::Gathering, CupPhase::Over, CupPhase::Gathering])
    {
        let (name, entrants, sides, champion) = Default::default();
        let (opened_at, ended_at) = (number as Millis, (phase == CupPhase::Over).then_some(9));
        let cup = CupSummary {
            code: CupCode::from_random(number),
            name,
            phase,
            entrants,
            sides,
            opened_at,
            ended_at,
            champion,
        };
        cloud.ask_club(&code(), ClubQuestion::Cup(cup, false)).unwrap();
    }
    assert_eq!(open(&cloud, "P0").cups.iter().map(|cup| cup.opened_at).collect::<Vec<_>>(), [0, 3, 1, 2]);
}

#[test]
fn a_result_takes_little_space_and_no_write_to_look_at_and_goes_in_the_end_as_does_a_cup_that_never_started()
{
    let mut unstarted = Hall::gathered(4, json!({"minutes": 6}));
    let mut over = playing(4, 6);
    over.say(0, json!({"type": "end"}));
    assert_eq!((space_taken(&unstarted), space_taken(&over) < 10_000), (CUP_SPACE, true));
    let stored = over.hosts[&None].rows.clone();
    for (hall, days) in [(&mut unstarted, CUP_UNSTARTED_DAYS), (&mut over, KEPT_DAYS)] {
        hall.sleep((days - 1) * DAY);
        hall.wait(2 * SECOND);
        assert!(
            hall.phones[1].you.entrant.is_some() && (days < KEPT_DAYS || hall.hosts[&None].rows == stored)
        );
        hall.sleep(DAY);
        assert_eq!((hall.hosts[&None].rows.len(), space_taken(hall)), (0, 0));
    }
}

/// It was stored in the second round: one heat is running, and the other has ended and has yet to deliver its letter.
#[test]
fn a_cup_stored_by_version_1_opens_whole_with_its_rooms_and_plays_on() {
    let sample: Value = serde_json::from_str(include_str!("../../../../tests/samples/cup-v1.json")).unwrap();
    let mut hall = Hall::restored(
        10,
        sample["now"].as_i64().unwrap(),
        serde_json::from_value(sample["objects"].clone()).unwrap(),
    );
    hall.wait(2 * SECOND);
    let firsts = |rows: &Value| {
        let first = |row: &Value| json!([row["id"], row["name"], row["side"], row["rounds"][0]]);
        rows.as_array().unwrap().iter().map(first).collect::<Vec<_>>()
    };
    assert_eq!(firsts(&json!(hall.entrants)), firsts(&sample["entrants"]));
    assert_eq!((hall.cup().name.as_deref(), hall.cup().sides.len()), (Some("元旦杯"), 2));
    assert_eq!(hall.phones[0].you.removed.len(), 1);
    hall.wait_for_the_end();
    assert!(hall.entrants.iter().all(|row| row.rounds[1].is_some()) && hall.cup().champion.is_some());
}

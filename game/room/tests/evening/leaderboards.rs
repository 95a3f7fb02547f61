//! Leaderboards: which runs they take, whom they list, and what they keep.

use crate::bending::bent;
use crate::cloud::{Cloud, run};
use crate::players::Device;
use crate::runs::{ME, play, play_again, runs, stage};
use crate::sim::{MINUTE, browser_of};
use bubble_bots::{Bot, Sight};
use bubble_protocol::limits::{OWN_RUN_RATE, RUN_TICKS, WAITING_RUNS, WAITING_RUNS_OF_AN_ADDRESS};
use bubble_protocol::{
    ErrorCode, LeaderboardReply as Reply, LeaderboardView, Pick, Run, RunRefusal as Why, RunScore, Trial,
};
use bubble_room::{BlockedWords, Challenge, LeaderboardName, Policy, Rows, serve_leaderboard};
use bubble_rules::{Dice, KeyRuns, Keys, Level, Press};
use serde_json::{Value, json};

const DAY: i64 = 24 * 60 * MINUTE;
/// 2027-01-03, whose challenge is to break boxes.
const TODAY: u32 = 20_821;
const DAILY: Trial = Trial::Daily { day: TODAY };
const MIDNIGHT: i64 = (TODAY as i64 + 1) * DAY - 8 * 60 * MINUTE;

/// At noon in Beijing.
fn cloud() -> Cloud {
    Cloud::new(Policy::NONE, MIDNIGHT - DAY / 2)
}

impl Device {
    fn listed(name: &str, cloud: &Cloud) -> Self {
        let device = Self::new(name);
        device.choose(cloud, true);
        device
    }

    fn call_from(&self, address: &str, cloud: &Cloud, request: Value) -> Result<Reply, ErrorCode> {
        let call = json!({"browser": browser_of(&self.name), "person": self.person, "name": self.name, "request": request});
        let call = serde_json::from_value(call).map_err(|_| ErrorCode::Malformed)?;
        let no_clubs = async |_, _| Err(ErrorCode::ClubNotFound);
        run(serve_leaderboard(cloud, no_clubs, call, address, cloud.policy))
    }

    fn call(&self, cloud: &Cloud, request: Value) -> Result<Reply, ErrorCode> {
        self.call_from(&self.name, cloud, request)
    }

    fn choose(&self, cloud: &Cloud, is_listed: bool) {
        let reply = self.call(cloud, json!({"type": "choose", "isListed": is_listed}));
        assert_eq!(reply, Ok(Reply::Chosen { is_listed }));
    }

    fn hand_in(&self, cloud: &Cloud, trial: &Trial, run: &Run) -> Result<Reply, ErrorCode> {
        self.call(cloud, json!({"type": "submit", "trial": trial, "run": run}))
    }

    fn verdict(&self, cloud: &Cloud, trial: &Trial, reply: Reply) -> Reply {
        let Reply::Checking { ticket } = reply else { return reply };
        while cloud.pulse_a_board() {}
        self.call(cloud, json!({"type": "verdict", "trial": trial, "ticket": ticket})).unwrap()
    }

    fn send(&self, cloud: &Cloud, trial: &Trial, run: &Run) -> Reply {
        self.verdict(cloud, trial, self.hand_in(cloud, trial, run).unwrap())
    }

    fn look(&self, cloud: &Cloud, trial: &Trial, score: Option<RunScore>) -> LeaderboardView {
        match self.call(cloud, json!({"type": "look", "trial": trial, "score": score})) {
            Ok(Reply::Board(view)) => *view,
            other => panic!("{other:?}"),
        }
    }

    fn watch(&self, cloud: &Cloud, trial: &Trial) -> Result<Reply, ErrorCode> {
        Device::new("watcher").call(cloud, json!({"type": "replay", "trial": trial, "person": self.person}))
    }
}

fn names(cloud: &Cloud, trial: &Trial) -> Vec<String> {
    Device::new("watcher").look(cloud, trial, None).rows.into_iter().map(|row| row.name).collect()
}

fn refused(why: Why) -> Reply {
    Reply::Refused { why }
}

fn stored(cloud: &Cloud, trial: &Trial) -> Rows {
    cloud.stored(&LeaderboardName(trial).to_string())
}

fn space_taken(cloud: &Cloud) -> u64 {
    serde_json::from_str::<Value>(&cloud.stored("site")["space"]).unwrap()["taken"].as_u64().unwrap()
}

#[test]
fn a_board_lists_each_persons_best_run_with_the_score_that_their_own_room_gave() {
    for trial in [stage(), DAILY] {
        let (cloud, mut three) = (cloud(), runs(&trial).take(3).collect::<Vec<_>>());
        three.sort_by_key(|it| it.order);
        let [ann, bo] = ["Ann", "Bo"].map(|name| Device::listed(name, &cloud));
        let mut standings = Vec::new();
        for (who, index) in [(&ann, 2), (&bo, 1), (&ann, 0), (&ann, 2)] {
            assert_eq!(
                who.send(&cloud, &trial, &three[index].run),
                Reply::Counted { score: three[index].score }
            );
            standings.push(names(&cloud, &trial).join(" "));
        }
        assert_eq!(standings, ["Ann", "Bo Ann", "Ann Bo", "Ann Bo"]);
        let view = bo.look(&cloud, &trial, None);
        assert_eq!(
            (view.players, view.mine.map(|row| (row.place, row.score))),
            (2, Some((2, three[1].score)))
        );
    }
}

#[test]
fn a_stage_counts_with_a_random_character_and_a_challenge_that_is_left_only_once_it_is_met() {
    let (cloud, trial) = (cloud(), stage());
    let ann = Device::listed("Ann", &cloud);
    let at_random = (0..50).find_map(|seed| {
        let mut bot = Bot::new(Level::Hard, ME, seed);
        play(&trial, Pick::Random, |world, _| Some(bot.keys(&Sight::of(world, ME))))
    });
    assert!(matches!(ann.send(&cloud, &trial, &at_random.unwrap().run), Reply::Counted { .. }));

    let (challenge, met) = (Challenge::of(TODAY), runs(&DAILY).next().unwrap());
    assert!(met.score.count >= challenge.target && met.run.keys.iter().count() < 100 * 30);
    let (mut keys, mut played, mut early) = (met.run.keys.iter(), KeyRuns::default(), None);
    let left = play(&DAILY, met.run.character, |world, room| {
        let run = Run { keys: played.clone(), seal: Run::seal_of(&played, world), ..met.run.clone() };
        early = Some(run);
        keys.next().filter(|_| challenge.progress(room).score < 3).inspect(|&keys| played.push(keys))
    });
    assert_eq!((left, ann.send(&cloud, &DAILY, &early.unwrap())), (None, refused(Why::NoScore)));
}

#[test]
fn each_kind_of_false_run_gets_its_own_refusal_and_lists_nobody() {
    let (cloud, trial) = (cloud(), stage());
    let (ann, good) = (Device::listed("Ann", &cloud), runs(&trial).next().unwrap().run);
    let with_keys = |keys: String| Run { keys: KeyRuns(keys), ..good.clone() };
    let changed = with_keys(good.keys.0.replacen(['f', 'g', 'h', 'i', 'j'], "a", 1));
    let yesterdays = runs(&Trial::Daily { day: TODAY - 1 }).next().unwrap().run;
    let harder = Trial::Stage { id: "1-1-jellies".into(), level: Level::Hard };
    let cases = [
        (&trial, changed.clone(), Why::Changed),
        (&trial, with_keys("a50".into()), Why::Changed),
        (&DAILY, yesterdays, Why::OtherTrial),
        (&harder, good.clone(), Why::OtherTrial),
        (&trial, with_keys(format!("{}e5", good.keys.0)), Why::TooLong),
        (&trial, with_keys(format!("a{}", RUN_TICKS + 1)), Why::TooLong),
        (&trial, with_keys("a18446744073709551615".into()), Why::TooLong),
        (&trial, Run { revision: "older".into(), ..changed }, Why::OtherRules),
        (&Trial::Stage { id: "none".into(), level: Level::Hard }, good.clone(), Why::NoBoard),
        (&Trial::Daily { day: TODAY + 1 }, good.clone(), Why::NoBoard),
    ];
    for (index, (trial, run, why)) in cases.into_iter().enumerate() {
        assert_eq!(ann.send(&cloud, trial, &run), refused(why), "{index}");
    }
    assert!([&trial, &harder, &DAILY].iter().all(|trial| names(&cloud, trial).is_empty()));
    // Another revision that plays it alike is no fault.
    assert!(matches!(
        ann.send(&cloud, &trial, &Run { revision: "older".into(), ..good }),
        Reply::Counted { .. }
    ));
}

#[test]
fn a_copy_is_refused_though_its_idle_keys_differ_or_its_owner_has_done_better_since() {
    let (cloud, trial) = (cloud(), stage());
    let [ann, bo] = ["Ann", "Bo"].map(|name| Device::listed(name, &cloud));
    let mut two: Vec<_> = runs(&trial).take(2).collect();
    two.sort_by_key(|it| !it.order);
    let fidget = |world: &bubble_rules::World, keys: Keys| match world.tick < world.starts_at / 2 {
        true => Keys { press: Some(Press::Item), ..keys },
        false => keys,
    };
    let disguised = play_again(&trial, &two[0], fidget).unwrap();
    assert!(disguised.run.keys != two[0].run.keys && disguised.score == two[0].score);
    for own in &two {
        assert!(matches!(ann.send(&cloud, &trial, &own.run), Reply::Counted { .. }));
        for copy in [&own.run, &disguised.run] {
            assert_eq!(bo.send(&cloud, &trial, copy), refused(Why::Copy));
        }
    }
    assert_eq!(names(&cloud, &trial), ["Ann"]);
}

#[test]
fn one_who_has_not_chosen_sees_where_they_would_stand_and_leaves_nothing_on_the_server() {
    let (cloud, trial) = (cloud(), stage());
    let (shy, scored) = (Device::new("Shy"), runs(&trial).next().unwrap());
    assert_eq!(shy.send(&cloud, &trial, &scored.run), refused(Why::NotListed));
    assert!(!shy.look(&cloud, &trial, None).is_listed && cloud.storage.borrow().values().all(Rows::is_empty));
    Device::listed("Ann", &cloud).send(&cloud, &trial, &scored.run);
    let place = |ticks| shy.look(&cloud, &trial, Some(RunScore { count: 0, ticks })).would_be.unwrap();
    assert_eq!([-1, 0, 1].map(|more| place(scored.score.ticks.saturating_add_signed(more))), [1, 1, 2]);
}

#[test]
fn leaving_being_deleted_and_expiring_take_a_person_off_every_board_even_one_that_is_down() {
    let trials = [stage(), DAILY];
    let played = trials.each_ref().map(|trial| runs(trial).next().unwrap().run);
    let ways: [fn(&Cloud, &Device); 3] = [
        |cloud, ann| ann.choose(cloud, false),
        |cloud, ann| _ = ann.ask(cloud, json!({"type": "delete"})).unwrap(),
        |cloud, _| cloud.wait(401 * DAY),
    ];
    for (way, is_down) in ways.into_iter().flat_map(|way| [(way, false), (way, true)]) {
        let cloud = cloud();
        let ann = Device::listed("Ann", &cloud);
        trials.iter().zip(&played).for_each(|(trial, run)| _ = ann.send(&cloud, trial, run));
        let is_anywhere =
            || trials.iter().any(|it| format!("{:?}", stored(&cloud, it)).contains(ann.person.as_str()));
        assert!(is_anywhere());
        cloud.are_boards_down.set(is_down);
        way(&cloud, &ann);
        assert_eq!(is_anywhere(), is_down);
        cloud.are_boards_down.set(false);
        cloud.wait(MINUTE);
        assert!(!is_anywhere());
    }
}

#[test]
fn a_run_that_waits_is_dropped_when_its_runner_leaves_and_is_asked_for_again_after_a_restart() {
    let (cloud, trial) = (cloud(), stage());
    let (ann, run) = (Device::listed("Ann", &cloud), runs(&trial).next().unwrap().run);
    let interruptions: [&dyn Fn(); 2] = [&|| cloud.restart(), &|| ann.choose(&cloud, false)];
    for interrupt in interruptions {
        let checking = ann.hand_in(&cloud, &trial, &run).unwrap();
        assert!(cloud.pulse_a_board() && cloud.pulse_a_board());
        interrupt();
        assert_eq!((ann.verdict(&cloud, &trial, checking), names(&cloud, &trial)), (Reply::Unknown, vec![]));
    }
    ann.choose(&cloud, true);
    ann.send(&cloud, &trial, &run);
    assert_eq!(names(&cloud, &trial), ["Ann"]);
}

#[test]
fn a_days_runs_are_watched_once_none_is_on_time_come_late_for_one_more_day_and_go_after_two_weeks() {
    let cloud = cloud();
    let [ann, bo, cy] = ["Ann", "Bo", "Cy"].map(|name| Device::listed(name, &cloud));
    let (three, space) = (runs(&DAILY).take(3).collect::<Vec<_>>(), space_taken(&cloud));
    let wait_until = |time: i64| cloud.wait(time - cloud.now.get());
    ann.send(&cloud, &DAILY, &three[0].run);
    wait_until(MIDNIGHT + 10 * 60_000 - 1);
    assert_eq!(ann.watch(&cloud, &DAILY), Ok(refused(Why::NotYet)));
    wait_until(MIDNIGHT + 10 * 60_000);
    assert!(matches!(ann.watch(&cloud, &DAILY), Ok(Reply::Replay { .. })));
    wait_until(MIDNIGHT + DAY - 1);
    bo.send(&cloud, &DAILY, &three[1].run);
    assert_eq!(cy.send(&cloud, &DAILY, &three[2].run), refused(Why::TooLate));
    let is_late = |who: &Device| who.look(&cloud, &DAILY, None).mine.map(|row| row.is_late);
    assert_eq!([&ann, &bo, &cy].map(is_late), [Some(false), Some(true), None]);
    assert!(space_taken(&cloud) > space);
    wait_until(MIDNIGHT + 14 * DAY);
    assert_eq!((stored(&cloud, &DAILY), space_taken(&cloud)), (Rows::new(), space));
    assert_eq!(ann.watch(&cloud, &DAILY), Ok(refused(Why::NoBoard)));
}

#[test]
fn the_queue_an_address_and_a_person_each_have_their_limit() {
    let (cloud, trial) = (cloud(), stage());
    let run = Run { keys: KeyRuns("a1".into()), ..runs(&trial).next().unwrap().run };
    let taken = |address: &dyn Fn(usize) -> String| {
        let hand_in = |index: &usize| {
            let request = json!({"type": "submit", "trial": trial, "run": run});
            Device::listed(&format!("P{index}"), &cloud).call_from(&address(*index), &cloud, request).is_ok()
        };
        let count = (0..30).filter(hand_in).count();
        while cloud.pulse_a_board() {}
        count
    };
    assert_eq!(taken(&|index| index.to_string()), WAITING_RUNS);
    assert_eq!(taken(&|_| "school".into()), WAITING_RUNS_OF_AN_ADDRESS);
    let ann = Device::listed("Ann", &cloud);
    let is_taken =
        |_: &u32| ann.hand_in(&cloud, &trial, &run).map(|it| ann.verdict(&cloud, &trial, it)).is_ok();
    assert_eq!((0..30).filter(is_taken).count(), OWN_RUN_RATE.burst as usize);
}

#[test]
fn checks_go_in_small_slices_which_all_the_boards_of_a_thread_keep_apart() {
    let cloud = cloud();
    let trials = [DAILY, Trial::Daily { day: TODAY - 1 }, stage()];
    let mut work = 0;
    for trial in &trials {
        let run = runs(trial).next().unwrap().run;
        Device::listed("Ann", &cloud).hand_in(&cloud, trial, &run).unwrap();
        // A challenge has three bots at least, and a slice is 96 steps of the world or of a bot.
        work += run.keys.iter().count() as i64 * if *trial == stage() { 1 } else { 4 };
    }
    let start = cloud.now.get();
    while cloud.pulse_a_board() {}
    assert!(cloud.now.get() - start >= 4 * (work / 96), "a slice came sooner than 4 ms after another");
    assert!(trials.iter().all(|trial| names(&cloud, trial) == ["Ann"]));
}

#[test]
fn a_blocked_name_is_refused_a_new_name_follows_and_a_full_site_takes_no_run() {
    let censor = Some(&*Box::leak(Box::new(BlockedWords::new("rude").unwrap())) as _);
    let (cloud, trial) =
        (Cloud::new(Policy { censor, space: 900_000, ..Policy::NONE }, MIDNIGHT - 1), stage());
    let run = runs(&trial).next().unwrap().run;
    assert_eq!(Device::listed("so RUDE", &cloud).hand_in(&cloud, &trial, &run), Err(ErrorCode::BlockedName));
    let ann = Device::listed("Ann", &cloud);
    ann.send(&cloud, &trial, &run);
    for (name, shown) in [("Anna", "Anna"), ("rude Anna", "Anna")] {
        let call =
            json!({"browser": browser_of("Ann"), "name": name, "request": {"type": "look", "trial": trial}});
        let (call, no_clubs) =
            (serde_json::from_value(call).unwrap(), async |_, _| Err(ErrorCode::ClubNotFound));
        crate::cloud::run(serve_leaderboard(&cloud, no_clubs, call, "", cloud.policy)).unwrap();
        assert_eq!(names(&cloud, &trial), [shown]);
    }
    assert_eq!(ann.hand_in(&cloud, &DAILY, &run), Err(ErrorCode::SiteFull));
}

#[test]
fn no_damaged_request_panics_or_gets_a_run_listed() {
    let (cloud, trial, mut dice) = (cloud(), stage(), Dice::from_number(7));
    let (ann, good) = (Device::listed("Ann", &cloud), runs(&trial).next().unwrap().run);
    let requests = [
        json!({"type": "submit", "trial": trial, "run": good}),
        json!({"type": "submit", "trial": DAILY, "run": good}),
        json!({"type": "look", "trial": DAILY, "after": "00ff00/0/a", "score": {"count": 9, "ticks": 99}}),
        json!({"type": "replay", "trial": trial, "person": ann.person}),
    ];
    let pieces = [
        "",
        "0",
        "9",
        "4294967295",
        "99999999999999999999",
        "-1",
        "a",
        "o",
        "z",
        "泡",
        "\\u0000",
        "\"",
        "null",
    ];
    let mut understood = 0;
    for _ in 0..600 {
        let mut text: Vec<_> =
            requests[dice.roll(requests.len())].to_string().chars().map(String::from).collect();
        for _ in 0..=dice.roll(2) {
            let at = dice.roll(text.len());
            text[at] = pieces[dice.roll(pieces.len())].into();
        }
        let Ok(request) = serde_json::from_str::<Value>(&text.concat()) else { continue };
        cloud.now.update(|now| now + MINUTE / 4);
        let Ok(reply) = ann.call(&cloud, request.clone()) else { continue };
        understood += 1;
        let sent_to = serde_json::from_value(request["trial"].clone()).unwrap();
        if let Reply::Counted { .. } = ann.verdict(&cloud, &sent_to, reply) {
            assert_eq!(request["run"]["keys"], json!(good.keys));
        }
    }
    assert!(understood > 100, "{understood}");
}

#[test]
fn a_board_and_its_runner_stored_by_version_1_open_whole() {
    let sample = include_str!("../../../../tests/samples/leaderboard-v1.json");
    let (cloud, trial, ann) = (cloud(), stage(), Device::new("Ann"));
    *cloud.storage.borrow_mut() = serde_json::from_str(sample).unwrap();
    cloud.restart();
    let view = ann.look(&cloud, &trial, None);
    assert_eq!((view.is_listed, view.players, view.mine.unwrap().name), (true, 2, "Ann".into()));
    assert!(matches!(ann.watch(&cloud, &trial), Ok(Reply::Replay { .. })));
    ann.choose(&cloud, false);
    assert_eq!(names(&cloud, &trial), ["Bo"]);
}

#[test]
fn a_board_outlives_any_bent_request_and_lists_no_score_but_the_true_one() {
    let (cloud, trial, mut dice) = (cloud(), stage(), Dice::from_number(41));
    let (ann, scored) = (Device::listed("Ann", &cloud), runs(&trial).next().unwrap());
    ann.send(&cloud, &trial, &scored.run);
    let sound = [
        json!({"type": "submit", "trial": trial, "run": scored.run}),
        json!({"type": "look", "trial": trial, "after": "ffc224/01a2d9b446f0/82c4", "score": scored.score}),
        json!({"type": "look", "trial": DAILY, "club": "H6VHX4V99ACMG3"}),
        json!({"type": "verdict", "trial": trial, "ticket": 1}),
        json!({"type": "replay", "trial": trial, "person": ann.person}),
    ];
    let mut answered = 0;
    for _ in 0..600 {
        cloud.wait(MINUTE);
        answered += u32::from(ann.call(&cloud, bent(&sound, &mut dice)).is_ok());
        while cloud.pulse_a_board() {}
    }
    let scores: Vec<_> = ann.look(&cloud, &trial, None).rows.iter().map(|row| row.score).collect();
    assert!(answered > 30 && scores == [scored.score], "{answered}: {scores:?}");
}

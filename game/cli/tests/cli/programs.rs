//! Outside programs in the arena. Only those that can never answer meet a timeout.

use crate::{in_repository, run, saved};
use flate2::read::GzDecoder;
use serde_json::{Value, json};
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const PRELUDE: &str = "import json, os, subprocess, sys, time\n";
/// It stands in its own water, and so loses within seconds.
const DROWNS: &str = r#"for line in sys.stdin: print('{"press":"bubble"}', flush=True)"#;

/// A Python program, as `--bots` takes it. Every path has a space and a comma.
fn python(name: &str, code: &str) -> String {
    format!("cmd:python3 \"{}\"", saved(&format!("{name}, a bot.py"), [PRELUDE, code].concat()).display())
}

fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = fs::remove_dir_all(&folder);
    fs::create_dir(&folder).unwrap();
    folder
}

fn arena(folder: &Path, bots: &str, more: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bubble-cli"));
    command.current_dir(folder).args(["arena", "--bots", bots]).args(more.split(' '));
    command.args(if more.contains("--timeout") { &[][..] } else { &["--timeout", "600"] });
    command
}

/// What it printed, and then its stderr.
fn play(folder: &Path, bots: &str, more: &str) -> (String, String) {
    let output = arena(folder, bots, more).output().unwrap();
    let [said, told] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "{told}");
    (said, told)
}

fn report(folder: &Path, bots: &str, more: &str) -> Value {
    play(folder, bots, &format!("--json {more}")).0.parse().unwrap()
}

#[test]
fn the_example_beats_the_gentlest_level() {
    let bots = format!("cmd:python3 '{}',gentle", in_repository("examples/bot.py").display());
    let report = report(&empty_folder("example"), &bots, "--matches 2");
    assert_eq!(report["programs"][0]["forfeits"]["count"], 0);
    assert!(report["wins"][bots.trim_end_matches(",gentle")].as_u64() > Some(0), "{}", report["wins"]);
}

#[test]
fn a_program_gets_every_tick_in_which_it_can_act_and_then_the_outcome() {
    let code = r#"
with open("lines", "w") as lines:
    for line in sys.stdin:
        lines.write(line)
        sys.stdout.buffer.write('\r\n\ufeff { "Press": " BUBBLE" } \r\n'.encode())
        sys.stdout.flush()
        lines.flush()
"#;
    let folder = empty_folder("lines");
    let (said, _) =
        play(&folder, &format!("idle, {}", python("lines", code).replace("cmd", "CMD")), "--watch");
    assert!(said.contains("2 is trapped by 2") && said.ends_with("team 1 wins\n"), "{said}");
    let lines = fs::read_to_string(folder.join("lines")).unwrap();
    let mut lines: Vec<Value> = lines.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(lines.pop().unwrap()["outcome"], json!({"kind": "won", "team": 0}));
    assert!(lines.len() > 190 && lines.iter().zip(90..).all(|(line, tick)| line["tick"] == tick));
    assert!(lines.iter().all(|line| line["version"] == 1 && line["outcome"].is_null()));
    assert_eq!(lines[1]["bubbles"][0]["cell"], lines[0]["me"]["cell"]);
}

#[test]
fn a_program_that_misbehaves_forfeits_and_is_told_why() {
    let folder = empty_folder("forfeits");
    let says = |name, text: &str| python(name, &format!("for line in sys.stdin: print({text}, flush=True)"));
    let cases: [(String, &str, &[&str]); _] = [
        ("cmd:./no-such-bot".into(), "600", &["cannot be started: ./no-such-bot"]),
        (
            python("crash", "input(); 1 / 0"),
            "600",
            &["ended before the match did", ": 1)", "| ZeroDivisionError"],
        ),
        (
            python("unflushed", "for line in sys.stdin: os.getpid()"),
            "0.05",
            &["no answer in 50ms", "flush=True"],
        ),
        (python("deaf", "time.sleep(600)"), "0.05", &["no answer in 50ms"]),
        (says("rubbish", r"'hello \x1b'"), "600", &[r"`hello \u{1b}`", "not a JSON object", "stderr"]),
        (says("field", r#"'{"move":"up"}'"#), "600", &[r#"`{"move":"up"}`"#, "only fields"]),
        (says("way", r#"'{"hold":"north"}'"#), "600", &["up, down, left, right or null"]),
        (python("lines-flood", "while True: print('{}\\n' * 999)"), "600", &["more lines than it was sent"]),
        (python("flood", "while True: print('x' * 999, end='')"), "600", &["4096 bytes", "xxx…`"]),
        (python("noisy", "sys.exit('e' * 999999 + 'nd')"), "600", &["eend"]),
    ];
    for (bot, timeout, wanted) in cases {
        let (said, told) =
            play(&folder, &format!("{bot},idle"), &format!("--matches 1 --keep 0 --timeout {timeout}"));
        assert!(
            said.contains("forfeits        1 of 1  (seeds 1)") && said.contains("ahead in 0.0%"),
            "{said}"
        );
        assert!(told.len() < 3000 && wanted.iter().all(|words| told.contains(words)), "{bot}: {told}");
    }
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
}

#[test]
fn a_run_in_which_every_match_is_forfeited_stops_early_and_fails() {
    run(&["arena", "--bots", "cmd:./no-such-bot,idle", "--keep", "0"], &[]).fails_with("each of the first 5");
}

/// It starts a child that holds the lock on a file, and that writes there if it is left alive for a minute.
#[cfg(unix)]
#[test]
fn nothing_that_a_program_started_outlives_its_forfeit_or_an_interrupt() {
    const PARENT: &str = r#"
import fcntl
lock = open("lock", "w")
fcntl.flock(lock, fcntl.LOCK_EX)
subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60); print('alive')"], stdout=lock)
"#;
    let folder = empty_folder("children");
    let left_behind = || {
        File::open(folder.join("lock")).unwrap().lock().unwrap();
        fs::read_to_string(folder.join("lock")).unwrap()
    };
    let rude = python("rude", &format!("{PARENT}print('rubbish', flush=True); time.sleep(60)"));
    play(&folder, &format!("{rude},idle"), "--matches 1");
    assert_eq!(left_behind(), "");

    let slow = python("slow", &format!("{PARENT}print('started', file=sys.stderr); time.sleep(60)"));
    let mut watching = arena(&folder, &format!("{slow},idle"), "--watch");
    let mut watching = watching.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    assert_eq!(BufReader::new(watching.stderr.take().unwrap()).lines().next().unwrap().unwrap(), "started");
    Command::new("sh").args(["-c", &format!("kill -INT {}", watching.id())]).status().unwrap();
    assert_eq!((watching.wait().unwrap().code(), left_behind()), (Some(130), String::new()));
}

#[test]
fn a_rating_claims_no_more_than_the_matches_show() {
    let (folder, drowns) = (empty_folder("ratings"), python("ratings", DROWNS));
    let (said, _) = play(&folder, &format!("{drowns},easy"), "--matches 4");
    assert!(said.contains("easy            -7 or less           ahead in 0.0% of 4 matches"), "{said}");
    assert!(said.contains("normal          not met") && said.contains("hard            not met"), "{said}");

    let alone = report(&folder, &drowns, "--matches 1");
    let met =
        alone["programs"][0]["ratings"].as_array().unwrap().iter().map(|it| [&it["against"], &it["matches"]]);
    assert_eq!(json!(met.collect::<Vec<_>>()), json!([["easy", 1], ["normal", 1], ["hard", 1]]));
}

#[test]
fn the_first_losses_are_saved_as_replays_and_overwrite_nothing() {
    let (folder, bots) = (empty_folder("saving"), format!("idle,{}", python("saving", DROWNS)));
    fs::write(folder.join("pirate14-seed-1.bubblereplay"), "mine").unwrap();
    let losses = || report(&folder, &bots, "--matches 3 --keep 2 --losses .")["losses"].clone();
    let names = ["pirate14-seed-1-2.bubblereplay", "pirate14-seed-2.bubblereplay"];
    assert_eq!([losses(), losses()], [0, 1].map(|_| json!(names.map(|name| Path::new(".").join(name)))));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
    assert_eq!(fs::read(folder.join("pirate14-seed-1.bubblereplay")).unwrap(), b"mine");

    let file: Value =
        serde_json::from_reader(GzDecoder::new(File::open(folder.join(names[1])).unwrap())).unwrap();
    assert_eq!((&file["seat"], &file["result"]["outcome"]), (&json!(1), &json!({"kind": "won", "team": 0})));
}

#[test]
fn a_loss_on_a_stage_of_ones_own_carries_that_stage() {
    let (folder, bots) = (empty_folder("own-stage"), python("own-stage", DROWNS));
    let stage =
        include_str!("../../../../assets/stages/1-1-jellies.txt").replace("english: ", "english: My ");
    fs::write(folder.join("mine.txt"), stage).unwrap();
    let options = "--rules party --mode monsters --map mine.txt --matches 1 --losses .";
    let loss = folder.join(report(&folder, &bots, options)["losses"][0].as_str().unwrap());
    let file: Value = serde_json::from_reader(GzDecoder::new(File::open(loss).unwrap())).unwrap();
    assert!(file["stageText"].as_str().unwrap().contains("english: My "));
}

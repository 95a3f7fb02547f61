use crate::{Run, as_notepad_saves, files_in, run, saved};
use std::fs;

fn play(name: &str, scene: &str) -> Run {
    run(&["scene"], &[saved(&format!("{name}.toml"), scene)])
}

#[test]
fn every_scene_holds() {
    run(&["scene"], &files_in("tests/scenes")).passes();
}

#[test]
fn every_scene_holds_as_notepad_saves_it() {
    let copies = files_in("tests/scenes").into_iter().enumerate().map(|(index, path)| {
        saved(&format!("notepad-{index}.toml"), as_notepad_saves(&fs::read_to_string(path).unwrap()))
    });
    run(&["scene"], &copies.collect::<Vec<_>>()).passes();
}

#[test]
fn inputs_and_expectations_may_come_in_any_order() {
    let scene = r#"
        map = "1..#2"
        expect = [{ tick = 50, player = 1, cell = [0, 0] }, { tick = 20, player = 1, cell = [2, 0] }]
        inputs = [{ tick = 20, player = 1, hold = "left" }, { tick = 0, player = 1, hold = "right" }]
    "#;
    play("order", scene).passes();
}

#[test]
fn pictures_ignore_spaces_case_and_full_width_forms() {
    let scene = "map = '''\n\n  １ O Ｘ\n  * . 2 \n\n'''\nexpect = [{ tick = 0, board = ['. O x', '％..'] }]";
    play("loose", scene).passes();
}

#[test]
fn an_unmet_expectation_prints_the_file_the_tick_and_wanted_beside_found() {
    for (expectation, words) in [
        ("player = 1, state = 'dead'", "player 1's state: wanted dead, found free"),
        ("player = 2, cell = [0, 0]", "player 2's cell: wanted [0, 0], found [2, 0]"),
        ("player = 1, power = 2", "player 1's power: wanted 2, found 1"),
        ("player = 1, bubbles = 2", "player 1's bubbles: wanted 2, found 1"),
        ("player = 1, speed = 120", "player 1's speed: wanted 120, found 144"),
        ("player = 1, needles = 1", "player 1's needles: wanted 1, found 0"),
        ("player = 1, remotes = 1", "player 1's remotes: wanted 1, found 0"),
        ("player = 1, mount = 'owl'", "player 1's mount: wanted owl, found none"),
        ("result = '2'", "result: wanted 2, found running"),
        ("board = ['.B.']", "board:\n  wanted   found\n  .B.    ≠ .o."),
        ("board = ['.o.', '...']", "board:\n  wanted   found\n  .o.      .o.\n  ...    ≠"),
    ] {
        let run = play("unmet", &format!("map = '1o2'\nexpect = [{{ tick = 7, {expectation} }}]"));
        run.fails_with(&format!("unmet.toml: tick 7: {words}"));
    }
}

#[test]
fn a_loser_does_not_name_the_winning_team() {
    let scene = "map = '123'
        players = { 1 = { team = 1 }, 2 = { team = 1 } }
        inputs = [{ tick = 0, player = 3, leave = true }]
        expect = [{ tick = 1, result = '3' }]";
    play("loser", scene).fails_with("result: wanted 3, found 1 and 2");
}

#[test]
fn one_bad_file_fails_the_run_and_the_rest_are_still_played() {
    let run = run(&["scene"], &["absent.toml".into(), saved("good.toml", "map = '12'")]);
    run.fails_with("absent.toml: cannot be read");
    run.fails_with("good.toml: ok");
}

#[test]
fn an_unknown_key_is_an_error_at_every_level() {
    for line in [
        "colour = 1",
        "players.1 = { colour = 1 }",
        "items = [{ at = [0, 0], kind = 'kick', colour = 1 }]",
        "inputs = [{ tick = 0, player = 1, hold = 'up', colour = 1 }]",
        "expect = [{ tick = 0, result = 'running', colour = 1 }]",
    ] {
        play("key", &format!("map = '1o2'\n{line}")).fails_with("unknown field `colour`");
    }
}

#[test]
fn an_impossible_value_is_an_error_that_names_its_line() {
    for (line, words) in [
        ("players.3 = { kick = true }", "there is no player 3"),
        ("players.1 = { power = 0 }", "power is 0"),
        ("players.1 = { speed = 100 }", "multiple of 6"),
        ("players.1 = { needles = 3 }", "needles is 3"),
        ("players.1 = { mount = 'horse' }", "unknown variant `horse`"),
        ("players.1 = { character = 'luobo' }", "luobo does not play under `rules = \"classic\"`"),
        ("rules = 'house'", "unknown variant `house`"),
        ("players.1 = { team = true }", "a team is a number or a name"),
        ("items = [{ at = [1, 0], kind = 'kick' }]", "already holds an obstacle"),
        ("items = [{ at = [3, 0], kind = 'kick' }]", "is not a cell"),
        ("items = [{ at = [0, 0, 0], kind = 'kick' }]", "is not a cell"),
        ("items = [{ at = [0, 0], kind = 'cake' }]", "unknown item \"cake\""),
        ("inputs = [{ tick = 0, player = 7, hold = 'up' }]", "there is no player 7"),
        ("inputs = [{ tick = 0, player = 1 }]", "exactly one of"),
        ("inputs = [{ tick = 0, player = 1, hold = 'up', press = 'item' }]", "exactly one of"),
        ("inputs = [{ tick = 0, player = 1, hold = 'north' }]", "unknown variant `north`"),
        ("expect = [{ tick = 0 }]", "needs `player`, `result` or `board`"),
        ("expect = [{ tick = 0, player = 1 }]", "needs something to check"),
        ("expect = [{ tick = 0, state = 'free' }]", "needs a `player`"),
        ("expect = [{ tick = 0, player = 0, state = 'free' }]", "there is no player 0"),
        ("expect = [{ tick = 0, result = '5' }]", "result \"5\" is not"),
        ("expect = [{ tick = 4000000000, result = 'draw' }]", "is past the last"),
    ] {
        let run = play("value", &format!("map = '1o2'\n{line}"));
        run.fails_with(words);
        run.fails_with("line 2");
    }
}

#[test]
fn a_malformed_map_is_an_error() {
    for (map, words) in [
        ("", "no player"),
        ("1.1", "player 1 is on the map twice"),
        ("1.7", "unknown map character '7' at [2, 0]"),
        ("1.2\n..", "is not 3 cells wide"),
        ("1..............2", "the map is 16 by 1"),
    ] {
        play("map", &format!("map = '''{map}'''")).fails_with(words);
    }
}

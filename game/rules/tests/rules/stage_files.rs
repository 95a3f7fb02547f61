//! Reading and checking a stage's file, and the list of islands.

use crate::goals::{RIVAL, file};
use bubble_rules::*;

/// What it says, without its text.
fn read(text: &str) -> Map {
    let mut map = Map::parse_as(MapKind::Stage, text).unwrap();
    map.stage.as_mut().unwrap().text.clear();
    map
}

#[test]
fn every_stage_is_playable_and_lies_on_one_island_of_its_theme() {
    let mut listed = Vec::new();
    for Island { theme, stages, .. } in Island::all() {
        for id in stages {
            assert_eq!(Map::shipped(id).map(|map| map.sheet.theme), Some(theme), "{id}");
            listed.push(id);
        }
    }
    listed.sort();
    assert_eq!(listed, MapKind::Stage.row().iter().map(|&(id, _)| id).collect::<Vec<_>>());
}

#[test]
fn a_voyage_is_an_island_and_the_first_comes_after_the_last() {
    let islands = Island::all();
    let (first, last) = (&islands[0].stages, &islands[islands.len() - 1].stages);
    assert_eq!(Island::stage_after(first[0]), Some((first[1], false)));
    assert_eq!(Island::stage_after(first[first.len() - 1]), Some((islands[1].stages[0], true)));
    assert_eq!(Island::stage_after(last[last.len() - 1]), Some((first[0], true)));
    assert_eq!(Island::stage_after(STANDARD_MAP), None);
}

#[test]
fn the_list_of_islands_is_read_however_it_was_typed_and_its_faults_are_named() {
    let typed = format!("\u{feff}{}", Island::LIST.to_uppercase().replace(':', "：").replace('\n', "\r\n"));
    assert_eq!(Island::read(&typed), Ok(Island::all()));
    for (text, fault) in [
        ("island: moon", "line 1: unknown theme \"moon\""),
        ("island: snow\nstages: yeti", "line 2: there is no assets/stages/yeti.txt"),
        ("island: snow\nstages: 2-3-floes 2-3-floes", "line 2: the stage 2-3-floes is listed twice"),
        ("stages: 2-3-floes", "line 1: write island:"),
        ("island: snow", "the island snow has no stages"),
    ] {
        assert!(Island::read(text).is_err_and(|found| found.starts_with(fault)), "{text}");
    }
}

#[test]
fn a_stage_is_read_however_it_was_typed() {
    let plain =
        "goal: escape\nraft: 9,9\ntide: top 8 2.5\nwave: 9 7,4,jelly + 8,4,shark\nstars: time 60, unhurt";
    let typed = "ＧＯＡＬ：Escape\n Raft ： ９，９\nTIDE:top,8、2。5\nwave: 9 7，4， JELLY＋8,4,shark\nstars: Time ６０ unhurt";
    let from_notepad = format!("\u{feff}{}", file(typed).replace('\n', "\r\n"));
    assert_eq!(read(&from_notepad), read(&file(plain)));
    assert_eq!(
        read(&file(plain)).stage.unwrap().goal.flood,
        Some(Flood { way: Direction::Down, after: 240, pace: 75 })
    );

    let (_, boss) = MapKind::Stage.row().iter().find(|(id, _)| *id == "1-4-kraken").unwrap();
    let typed = boss.replace("phase:", " Ｐhase：").replace('.', "。").replace('\n', "\r\n");
    assert_eq!(read(&typed).arenas, read(boss).arenas);
}

#[test]
fn each_fault_of_a_stage_is_named_with_its_line() {
    let (one, too_many) = ("monsters: 7,4,jelly", "7,4,jelly ".repeat(17));
    for (headings, line, why) in [
        (
            format!("{one}\nwaves: 3"),
            2,
            "unknown heading \"waves\": a stage has those of a map, and goal, stars",
        ),
        (format!("{one} 7,5,yeti 7,7,jelly"), 1, "cannot read \"7,5,yeti\": write monsters: x,y,species"),
        (format!("{one}\nseconds: 1e3"), 2, "cannot read \"1e3\": write seconds: 20 to 300"),
        (format!("{one}\nstars: time 60"), 2, "write stars: two different stars"),
        (format!("{one}\nstars: hearts 1, unhurt"), 2, "cannot give the star hearts 1"),
        (format!("{one}\nstars: boxes 2, unhurt"), 2, "cannot give the star boxes 2"),
        (format!("{one}\ncastle: 3,3"), 2, "the goal pop has no use for the heading castle"),
        (format!("{one}\nitems: 0,0,power"), 2, "the item at 0,0 shares its cell"),
        (format!("{one}\npearls: 5,8"), 2, "the pearl at 5,8 is not on"),
        (format!("monsters: {too_many}"), 1, "at most 16 monsters with its extras, and this has 17"),
        ("monsters: 5,8,jelly".into(), 1, "the monster at 5,8 is not on open ground"),
        ("monsters: 4,7,kraken".into(), 1, "the monster at 4,7 is not on open ground"),
        ("monsters: 2,0,jelly".into(), 1, "starts fewer than 3 steps from a spawn"),
        ("wave: 9 7,4,jelly\nwave: 8 7,4,jelly".into(), 1, "in order of time"),
        ("name: x".into(), 1, "the goal pop needs the heading monsters or wave"),
        ("name: x\ngoal: escape\nraft: 3,3".into(), 2, "the goal escape needs the heading tide"),
        ("goal: escort\nway: 1,1 2,2".into(), 2, "each in a straight line from the last"),
        ("goal: escort\nway: 5,7 5,9".into(), 2, "the way at 5,8 is not on open ground"),
        ("goal: race\npearls: 3,3 3,3".into(), 2, "each in a cell of its own"),
        ("goal: race\npearls: 3,3\ngather: 2".into(), 3, "only 1 pearls"),
        (format!("goal: duel\n{}", RIVAL.replace("yields", "idea")), 2, "yields is missing"),
    ] {
        let faults = Map::parse_as(MapKind::Stage, file(&headings)).unwrap_err();
        assert!(
            faults.len() == 1 && faults[0].line == line && faults[0].to_string().contains(why),
            "{headings}: {faults:?}"
        );
    }
    let faults = Map::parse(&file(one)).unwrap_err();
    assert_eq!(faults[0].problem, MapProblem::UnknownHeading { found: "monsters".into() });
}

#[test]
fn no_stage_with_a_word_left_out_or_changed_panics_the_reader() {
    let headings = format!(
        "goal: race\npearls: 3,3 4,4\ntide: top 8 2.5\nway: 1,1 1,4\nwave: 9 7,4,jelly + 8,4,shark\n{RIVAL}"
    );
    let words: Vec<_> = headings.split_inclusive([' ', ',', '\n']).collect();
    for (index, other) in
        (0..words.len()).flat_map(|index| ["", "+ ", "-1,", "4294967295 ", ".é ", "\n"].map(|it| (index, it)))
    {
        let mut bent = words.clone();
        bent[index] = other;
        let read = Map::parse_as(MapKind::Stage, file(&bent.concat()));
        assert!(read.is_ok() || !read.unwrap_err().is_empty());
    }
}

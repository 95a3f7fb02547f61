//! Whole files: reading one, writing it again, and telling a map from whatever else a file may be.

use crate::random_play::seeded;
use bubble_rules::*;
use proptest::prelude::*;

fn shipped() -> impl Iterator<Item = (MapKind, &'static str, &'static str)> {
    MapKind::ALL.into_iter().flat_map(|kind| kind.row().iter().map(move |&(id, text)| (kind, id, text)))
}

fn file(id: &str) -> MapFile {
    MapFile::read(shipped().find(|(_, known, _)| *known == id).unwrap().2).unwrap()
}

#[test]
fn every_shipped_file_is_written_back_byte_for_byte_however_it_was_typed() {
    for (_, id, text) in shipped() {
        let from_notepad = format!("\u{feff}{}", text.replace('\n', " \r\n").replace("theme: ", "Theme："));
        for typed in [text, &from_notepad] {
            assert_eq!(MapFile::read(typed).unwrap().to_string(), text, "{id}");
        }
    }
}

#[test]
fn a_glance_agrees_with_the_report_and_every_shipped_file_is_ready_to_contribute() {
    for (kind, id, text) in shipped() {
        let (glance, report) = (MapGlance::of(text.as_bytes()), Map::report(text));
        assert_eq!((glance.sheet, glance.kind), (report.sheet, Some(kind)), "{id}");
        assert_eq!((report.kind, report.lacks), (Some(kind), vec![]), "{id}");
    }
}

#[test]
fn a_map_is_told_what_it_lacks_to_be_contributed() {
    let bare = file(STANDARD_MAP).sheet.rows.join("\n").replacen('S', ".", 3);
    let all = [Lack::NoFaults, Lack::Name, Lack::English, Lack::Idea, Lack::EightSpawns];
    assert_eq!(Map::report(bare).lacks, all);
}

#[test]
fn a_maker_is_kept_and_makes_no_other_map() {
    let plain = file("1-4-kraken");
    let signed = MapFile { maker: "阿海".into(), ..plain.clone() }.to_string();
    assert_eq!(MapGlance::of(signed.as_bytes()).maker, "阿海");
    assert_eq!(MapGlance::unsigned(&signed.replace('\n', "\r\n")), MapGlance::unsigned(&plain.to_string()));
    assert_ne!(MapGlance::unsigned(&signed.replace("kraken", "crab")), MapGlance::unsigned(&signed));
    assert_eq!(MapFile::read(signed).unwrap().played(), plain.played());
}

#[test]
fn every_id_and_every_time_is_written_as_it_is_read() {
    let stage = StageSheet {
        items: Item::ALL.map(|item| Loot { cell: Cell(1, 1), item }).into(),
        monsters: Species::ALL.map(|species| (Cell(2, 2), species)).into(),
        waves: (0..=100).map(|after| WaveSheet { after, ..WaveSheet::default() }).collect(),
        ..StageSheet::default()
    };
    for (character, way) in Character::ALL.into_iter().zip(Direction::ALL.into_iter().cycle()) {
        let (rival, tide) =
            (Some((Cell(3, 3), character, Level::Hard)), Some(Flood { way, after: 91, pace: 32 }));
        let stage = Some(StageSheet { rival, tide, ..stage.clone() });
        let written = MapFile { stage, ..file("crab") }.played();
        assert_eq!(MapFile::read(written.to_string()).unwrap().played(), written);
    }
}

#[test]
fn a_stage_that_says_nothing_yet_is_still_a_stage() {
    let empty = MapFile { stage: Some(StageSheet::default()), ..file("crab") };
    assert_eq!(Map::report(empty.to_string()).kind, Some(MapKind::Stage));
}

#[test]
fn a_file_that_is_no_map_is_told_so() {
    let picture =
        [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], &Vec::from_iter((0..9000).map(|it| (it * it / 7) as u8))]
            .concat();
    let files: [&[u8]; 8] = [
        b"",
        b" \r\n",
        &picture,
        &picture[..900],
        b"Dear Ann,\n\nWhat a day: we won.\n==============\nName: Bob\n",
        "亲爱的小满：\n你好。".as_bytes(),
        b"{\n  \"name\": \"bay\",\n  \"version\": 2\n}",
        b"<html><body>oops</body></html>",
    ];
    for bytes in files {
        assert_eq!(Map::report(bytes).faults[0].problem, MapProblem::NotAMap, "{bytes:?}");
        assert_eq!(MapGlance::of(bytes).unread, Some(Unread::NotAMap));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_can_be_read_is_written_as_the_same_stage(
        (_, text) in prop::sample::select(*MapKind::Stage.row()),
        slips in prop::collection::vec((0..400usize, "[0-9S#~:,|+\n .]|\\PC{0,2}"), 1..4),
    ) {
        let mut pieces: Vec<_> = text.chars().map(String::from).collect();
        for (index, slip) in slips {
            pieces[index] = slip;
        }
        let text = pieces.concat();
        let (report, glance) = (Map::report(&text), MapGlance::of(text.as_bytes()));
        if let Some(file) = report.file {
            let again = Map::report(file.to_string());
            prop_assert_eq!(&glance.sheet, &again.sheet);
            prop_assert_eq!(again.faults.len(), report.faults.len());
            prop_assert_eq!(again.file.map(|file| file.to_string()), Some(file.to_string()));
        }
    }

    #[test]
    fn whatever_is_typed_as_a_name_or_a_line_leaves_the_file_readable(typed in "[|｜:\n\r a长\u{200d}]{0,120}") {
        let mut file = file("four-courts");
        let both = [typed.clone(), typed.chars().rev().collect()];
        (file.sheet.name, file.maker, file.idea) = (typed.clone(), typed, both.clone());
        file.stage.iter_mut().for_each(|stage| (stage.called, stage.greets) = (both.clone(), both.clone()));
        prop_assert_eq!(MapFile::read(file.to_string()).map(|read| read.sheet.rows), Ok(file.sheet.rows));
    }
}

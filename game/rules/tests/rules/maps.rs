use crate::random_play::seeded;
use bubble_rules::MapProblem::*;
use bubble_rules::{
    Cell, Direction, Item, Loot, MAP_BYTES, Map, MapKind, MapProblem, SHIPPED_MAPS, Theme, Tile,
};
use proptest::prelude::*;

/// Maps that people have saved must go on working, so this file is never edited. Its board starts on line 6.
const SAMPLE: &str = include_str!("../../../../tests/samples/map-v1.txt");

/// Eight spawns, of which two are closed up when only six can play. Its board starts on line 7.
const SAMPLE_2: &str = include_str!("../../../../tests/samples/map-v2.txt");

/// Each fault with its line and column.
fn faults(text: &str) -> Vec<(MapProblem, usize, usize)> {
    Map::report(text).faults.into_iter().map(|fault| (fault.problem, fault.line, fault.column)).collect()
}

/// The sample, with `corner` written over the top left of its board.
fn with_corner(corner: &[&str]) -> String {
    let mut sheet = Map::parse(SAMPLE).unwrap().sheet;
    for (row, start) in sheet.rows.iter_mut().zip(corner) {
        row.replace_range(..start.len(), start);
    }
    let headings = SAMPLE.lines().take(5).map(String::from);
    headings.chain(sheet.rows).collect::<Vec<_>>().join("\n")
}

#[test]
fn every_shipped_map_is_playable_by_eight_and_named_in_both_languages() {
    for (id, text) in SHIPPED_MAPS {
        let Map { sheet, spawns, .. } = Map::parse(text).unwrap_or_else(|faults| panic!("{id}: {faults:?}"));
        assert!(spawns.len() == 8 && !sheet.name.is_empty() && sheet.english_name.is_some(), "{id}");
    }
}

#[test]
fn the_top_spawns_of_pirate14_are_safe_only_by_pushing() {
    let unpushable = Map::standard().seating(6).sheet.to_string().replace('x', "o");
    assert_eq!(faults(&unpushable), [(NoSafeBubble, 6, 6), (NoSafeBubble, 6, 10)]);
}

#[test]
fn a_version_1_file_still_reads() {
    let Map { sheet, board, spawns, mounts, .. } = Map::parse(SAMPLE).unwrap();
    assert_eq!((sheet.name.as_str(), sheet.english_name.as_deref()), ("样板01", Some("Sample 1")));
    assert_eq!(sheet.theme, Theme::Village);
    assert_eq!(spawns, [Cell(0, 0), Cell(7, 0), Cell(14, 0), Cell(0, 12), Cell(7, 12), Cell(14, 12)]);

    let blocks =
        [Cell(1, 0), Cell(3, 0), Cell(4, 2), Cell(1, 1), Cell(6, 6)].map(|cell| board.blocks.get(cell));
    assert_eq!(blocks, [Tile::Floor, Tile::Box, Tile::Crate, Tile::Solid, Tile::Landmark]);
    let belts = [Cell(5, 5), Cell(9, 5), Cell(6, 8), Cell(6, 4)].map(|cell| board.belt(cell));
    assert_eq!(belts, Direction::ALL.map(Some));
    assert_eq!(board.ground.get(Cell(4, 3)), Tile::Bush);
    let lying = [(3, 5, Item::Turtle), (11, 5, Item::Owl), (3, 7, Item::PirateTurtle), (11, 7, Item::Ufo)];
    assert_eq!(mounts, lying.map(|(x, y, item)| Loot { cell: Cell(x, y), item }));
}

#[test]
fn a_map_written_out_reads_back_the_same() {
    let map = Map::parse(SAMPLE).unwrap();
    assert_eq!(Map::parse(&map.sheet.to_string()), Ok(map));
}

#[test]
fn the_rows_alone_are_a_map() {
    let map = Map::parse(SAMPLE).unwrap();
    assert_eq!(Map::parse(&map.sheet.rows.join("\n")).unwrap().board, map.board);
}

#[test]
fn an_untidy_file_reads_as_the_clean_one() {
    let clean = Map::parse(SAMPLE).unwrap();
    let (headings, rows) =
        (SAMPLE.lines().take(5).collect::<Vec<_>>().join("\n"), clean.sheet.rows.join("\n"));
    let widen = |c: char| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
    for untidy in [
        format!("\u{feff}{}", SAMPLE.lines().collect::<Vec<_>>().join("\r\n")),
        format!("\n \n{}\n\n", SAMPLE.replace('\n', "\n\t\n")),
        SAMPLE.replace('\n', " \t\n\u{3000}"),
        SAMPLE.lines().collect::<Vec<_>>().join("\r"),
        SAMPLE.chars().map(widen).collect(),
        SAMPLE.replace("theme: village", "THEME :Village"),
        format!("{headings}\n{}", rows.to_uppercase()),
        format!("{headings}\n{}", rows.to_lowercase().replace("", " ")),
        format!("{rows}\n{headings}"),
    ] {
        assert_eq!(Map::parse(&untidy).as_ref(), Ok(&clean), "{untidy}");
    }
}

#[test]
fn a_short_row_is_faulted_at_its_end_and_a_long_one_at_its_first_extra_cell() {
    assert_eq!(faults(&SAMPLE.replace("HHH", "HH")), [(WrongWidth { found: 14 }, 12, 15)]);
    assert_eq!(faults(&SAMPLE.replace("HHH", "HHHHH")), [(WrongWidth { found: 17 }, 12, 16)]);
}

#[test]
fn too_few_rows_are_faulted_at_the_last_and_too_many_at_the_first_extra() {
    assert_eq!(faults(&SAMPLE.replace("ooooo^HHHvooooo", "")), [(WrongHeight { found: 12 }, 18, 1)]);
    assert_eq!(faults(&format!("{SAMPLE}{0}\n{0}", ".".repeat(15))), [(WrongHeight { found: 15 }, 19, 1)]);
    assert_eq!(faults("name: 空"), [(WrongHeight { found: 0 }, 1, 1)]);
}

#[test]
fn an_unknown_character_is_faulted_where_it_stands_in_the_file() {
    for found in ['?', ':', ',', '1', '水'] {
        let text = SAMPLE.replace("ooooo^HHH", &format!("  oo{found}oo^HHH"));
        assert_eq!(faults(&format!("\u{feff}\r\n\r\n{text}")), [(UnknownCharacter { found }, 14, 5)]);
    }
}

#[test]
fn a_bad_heading_is_faulted_at_the_word_or_the_value() {
    let with = |old, new: &str| faults(&SAMPLE.replace(old, new));
    assert_eq!(with("english", "author"), [(UnknownHeading { found: "author".into() }, 3, 1)]);
    assert_eq!(with("version: 1", "version: 3"), [(UnknownVersion { found: "3".into() }, 1, 10)]);
    assert_eq!(with("village", "moon"), [(UnknownTheme { found: "moon".into() }, 4, 8)]);
    assert_eq!(with("样板01", &"长".repeat(24)), []);
    assert_eq!(with("样板01", &"长".repeat(25)), [(LongName, 2, 7)]);
}

#[test]
fn a_file_has_a_size_limit() {
    let padded = |bytes: usize| SAMPLE.to_owned() + &" ".repeat(bytes - SAMPLE.len());
    assert_eq!(faults(&padded(MAP_BYTES)), []);
    assert_eq!(faults(&padded(MAP_BYTES + 1)), [(TooLarge, 1, 1)]);
}

#[test]
fn a_version_1_map_has_exactly_six_spawns() {
    assert_eq!(faults(&with_corner(&["."])), [(TooFewSpawns { found: 5, fewest: 6 }, 6, 1)]);
    assert_eq!(faults(&with_corner(&["SS"])), [(TooManySpawns { found: 7, most: 6 }, 18, 15)]);
}

#[test]
fn a_version_2_map_has_six_to_eight_spawns_and_so_has_one_with_no_version() {
    let eight = Map::parse(SAMPLE_2).unwrap().sheet.rows.join("\n");
    for heading in ["version: 2\n", "\n"] {
        let with = |text: String| faults(&format!("{heading}{text}"));
        for gone in 0..=2 {
            assert_eq!(with(eight.replacen('S', ".", gone)), []);
        }
        assert_eq!(with(eight.replacen('S', ".", 3)), [(TooFewSpawns { found: 5, fewest: 6 }, 2, 1)]);
        assert_eq!(with(eight.replacen("S.", "SS", 1)), [(TooManySpawns { found: 9, most: 8 }, 14, 15)]);
    }
}

#[test]
fn a_version_2_file_reads_and_for_six_seats_is_the_map_that_it_grew_from() {
    let (map, six) = (Map::parse(SAMPLE_2).unwrap(), Map::parse(SAMPLE).unwrap());
    assert_eq!((map.spawns.len(), &map.spawns[3..5]), (8, &[Cell(0, 6), Cell(14, 6)][..]));
    assert_eq!(map.seating(8).sheet, map.sheet);
    assert_eq!(map.seating(6), six);
}

#[test]
fn without_a_classic_heading_six_seats_take_the_first_six_spawns() {
    let map = Map::parse(&Map::parse(SAMPLE_2).unwrap().sheet.to_string()).unwrap();
    assert_eq!(map.seating(6).spawns, map.spawns[..6]);
    assert_eq!(map.seating(6).sheet.rows[12], "S..ooo...ooo...");
}

#[test]
fn a_map_is_written_in_the_oldest_version_that_holds_it() {
    for (text, heading) in [(SAMPLE, "version: 1\n"), (SAMPLE_2, "version: 2\n")] {
        assert!(Map::parse(text).unwrap().sheet.to_string().starts_with(heading));
    }
}

#[test]
fn a_classic_heading_must_name_cells_and_leave_a_playable_map() {
    let with = |new| faults(&SAMPLE_2.replace("0,6,o", new));
    assert_eq!(with("０，６，Ｏ"), []);
    for found in ["0,13,o", "0,6,?", "a,6,o", "0,6,oo"] {
        assert_eq!(with(found), [(BadClassicCell { found: found.into() }, 5, 10)]);
    }
    assert_eq!(with("0,6,o 0,0,#"), [(UnplayableClassic, 7, 1)]);
}

#[test]
fn a_spawn_walled_in_by_solids_is_faulted_however_roomy_its_pen() {
    assert_eq!(faults(&with_corner(&["S#", "#"])), [(WalledIn, 6, 1)]);
    assert_eq!(faults(&with_corner(&["..#", ".SH", "###"])), [(WalledIn, 7, 2)]);
    assert_eq!(faults(&with_corner(&["..#", ".Soo", "###"])), []);
}

#[test]
fn a_spawn_needs_shelter_from_a_bubble_of_power_2() {
    assert_eq!(faults(&with_corner(&["S..oo", "o"])), [(NoSafeBubble, 6, 1)]);
    assert_eq!(faults(&with_corner(&["S...o", "o"])), []);
}

#[test]
fn shelter_may_take_several_pushes_but_only_of_crates_that_can_move() {
    assert_eq!(faults(&with_corner(&["Sx...o", "ooooo"])), []);
    assert_eq!(faults(&with_corner(&["Sx..oo", "ooooo"])), [(NoSafeBubble, 6, 1)]);
    assert_eq!(faults(&with_corner(&["Sxt..o", "ooooo"])), [(NoSafeBubble, 6, 1)]);
}

#[test]
fn an_unplayable_map_still_gives_its_sheet_and_the_cell_at_fault() {
    let report = Map::report(with_corner(&["S#", "#"]));
    assert!(report.sheet.is_some());
    assert_eq!(report.faults[0].cell, Some(Cell(0, 0)));
}

#[test]
fn a_report_says_what_a_map_is_for() {
    for kind in MapKind::ALL {
        assert!(kind.row().iter().all(|(_, text)| Map::report(text).kind == Some(kind)));
    }
    assert_eq!(Map::report("Dear diary").kind, None);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_slips_give_a_map_or_a_fault_inside_the_file(
        slips in prop::collection::vec((0..SAMPLE.chars().count(), "[S#x:\n ]|[^\r]{0,2}"), 1..6),
    ) {
        let mut pieces: Vec<_> = SAMPLE.chars().map(String::from).collect();
        for (index, slip) in slips {
            pieces[index] = slip;
        }
        let text = pieces.concat();
        for (_, line, column) in faults(&text) {
            prop_assert!(column <= text.lines().nth(line - 1).unwrap().chars().count() + 1);
        }
    }
}

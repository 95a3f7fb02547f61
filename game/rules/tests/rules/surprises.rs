use bubble_rules::{Cell, HEIGHT, Map, Rules, Theme, Tile, WIDTH};
use std::collections::BTreeSet;

#[test]
fn ten_thousand_surprises_are_playable_files_for_eight() {
    for seed in 0..10_000 {
        let made = Map::surprise(seed);
        let read = Map::parse(&made.sheet.to_string()).unwrap_or_else(|faults| panic!("{seed}: {faults:?}"));
        assert_eq!((&read.board, read.spawns.len()), (&made.board, 8), "{seed}");
    }
}

#[test]
fn a_surprise_is_the_same_from_every_corner() {
    for map in (0..200).map(Map::surprise) {
        // Belts and cannons turn with the board, and the portals of opposite corners are a pair.
        let kind = |cell| {
            let [block, ground] = [&map.board.blocks, &map.board.ground].map(|layer| layer.get(cell).row());
            let flags = [block.pushable, block.fires.is_some(), ground.carries.is_some(), ground.warps];
            (block.washed, map.board.is_open(cell), flags, map.spawns.contains(&cell))
        };
        for cell @ Cell(x, y) in Cell::all() {
            let mirrored = [Cell(WIDTH - 1 - x, y), Cell(x, HEIGHT - 1 - y)];
            assert_eq!(mirrored.map(kind), [kind(cell); 2], "{}", map.sheet);
        }
    }
}

#[test]
fn surprises_differ_and_between_them_have_every_theme_and_tile() {
    let sheets: Vec<_> = (0..200).map(|seed| Map::surprise(seed).sheet).collect();
    assert!(sheets.iter().map(|sheet| &sheet.rows).collect::<BTreeSet<_>>().len() >= 195);
    assert!(Theme::ALL.iter().all(|&theme| sheets.iter().any(|sheet| sheet.theme == theme)));
    let glyphs: String = sheets.iter().flat_map(|sheet| sheet.rows.clone()).collect();
    let mut tiles = Tile::ALL.iter().filter(|tile| tile.row().in_maps && tile.row().base.is_none());
    assert!(tiles.all(|tile| glyphs.contains(tile.glyph())));
    assert!(sheets.iter().all(|sheet| Rules::Party.can_play(sheet)));
    assert_eq!(Map::surprise(7).sheet, sheets[7]);
}

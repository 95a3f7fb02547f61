use bubble_protocol::{ClientMessage, Tree, Unreadable, encode, read};
use bubble_rules::{Cell, Character, Dice, Map, Mode, Rules, Seat, World};

#[test]
fn every_stage_is_read_as_serde_json_reads_it() {
    for &(id, _) in *bubble_rules::MapKind::Stage.row() {
        let (map, players) = (Map::shipped(id).unwrap(), [(Seat::ALL[0], Character::ALL[0], 0)]);
        let world = World::start_seated(
            Rules::Party.ruleset(),
            Mode::Monsters,
            &map,
            &players,
            &mut Dice::from_number(1),
        );
        let text = encode(&world);
        assert_eq!(read::<World>(&text), Ok(serde_json::from_str(&text).unwrap()), "{id}");
    }
}

#[test]
fn what_is_not_of_the_type_is_unreadable() {
    assert_eq!(read::<Cell>(" [-1, 2] "), Ok(Cell(-1, 2)));
    for text in ["", "[1]", "[1,2,3]", "[1,2.5]", "[1,4294967296]", "[1,\"2\"]", "[1,2]x", "{}", "null"] {
        assert_eq!(read::<Cell>(text), Err(Unreadable), "{text}");
    }
    let deep = format!(r#"{{"type":"start","x":{}{}}}"#, "[".repeat(2000), "]".repeat(2000));
    assert!(read::<ClientMessage>(&deep).is_err());
}

#[test]
fn a_list_is_handed_over_item_by_item_and_nothing_else_is() {
    let mut cells = Vec::new();
    assert_eq!(Tree::parse_each("[[1,2],7,[3,4]]", |tree| cells.push(tree.read().ok())), Ok(()));
    assert_eq!(cells, [Some(Cell(1, 2)), None, Some(Cell(3, 4))]);
    assert_eq!(Tree::parse_each("{}", drop), Err(Unreadable));
}

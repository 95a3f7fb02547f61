use crate::{Run, as_notepad_saves, files_in, run, saved, text_of};
use std::path::PathBuf;

fn check(file: PathBuf) -> Run {
    run(&["map", "check"], &[file])
}

fn sample() -> String {
    text_of("tests/samples/map-v1.txt")
}

#[test]
fn every_shipped_map_passes() {
    run(&["map", "check"], &["assets/maps", "assets/raids", "assets/stages"].map(files_in).concat()).passes();
}

#[test]
fn a_file_that_is_no_map_is_told_so() {
    check(saved("letter.txt", "Dear diary")).fails_with("letter.txt: this is not a map file");
}

#[test]
fn a_map_saved_by_notepad_passes() {
    check(saved("notepad.txt", as_notepad_saves(&sample()))).passes();
}

#[test]
fn a_map_typed_on_a_chinese_keyboard_and_sent_through_a_chat_app_passes() {
    let typed = text_of("assets/maps/factory7.txt");
    let typed = typed.replace('.', "。").replace('>', "》").replace('<', "《");
    let sent = typed
        .replace('\n', "\u{200b}\n\u{feff}")
        .replace("ooo", "o\u{200d}o\u{2060}o")
        .replace("theme", "the\u{200d}me");
    check(saved("chat.txt", sent)).passes();
}

#[test]
fn a_fault_is_named_with_its_file_line_and_column() {
    let run = check(saved("slip.txt", sample().replace("HHH", "H?H")));
    run.fails_with("slip.txt: line 12, column 8: unknown character '?'");
}

#[test]
fn every_unplayable_spawn_is_listed() {
    let tight = sample().replace("S..ooo.S.ooo..S", "S#oooo.S.ooooxS").replacen("\n.#", "\n##", 1);
    let run = check(saved("tight.txt", tight));
    run.fails_with("tight.txt: line 6, column 1: this spawn is walled in");
    run.fails_with("tight.txt: line 6, column 15: this spawn has no safe first bubble");
}

#[test]
fn a_file_that_cannot_be_read_is_told_why() {
    let utf16: Vec<u8> = as_notepad_saves(&sample()).encode_utf16().flat_map(u16::to_le_bytes).collect();
    check(saved("utf16.txt", utf16)).fails_with("utf16.txt: not UTF-8");
    let unmarked: Vec<u8> =
        sample().chars().filter(char::is_ascii).flat_map(|glyph| [glyph as u8, 0]).collect();
    check(saved("unmarked.txt", unmarked)).fails_with("save this file as UTF-8");
    check(saved("gbk.txt", b"name: \xb5\xd8\xcd\xbc\n")).fails_with("save this file as UTF-8");
    check(saved("huge.txt", vec![b'.'; 2 << 20])).fails_with("huge.txt: too large");
    check("absent.txt".into()).fails_with("absent.txt: cannot be read");
}

#[test]
fn a_generated_map_passes_and_an_odd_portal_does_not() {
    let generated = bubble_rules::Map::surprise(12).sheet.to_string();
    assert_eq!(run(&["map", "generate", "--seed", "12"], &[]).said, generated);
    check(saved("surprise.txt", generated)).passes();
    let gates = text_of("assets/maps/gates.txt");
    check(saved("odd.txt", gates.replacen('@', ".", 1))).fails_with("portal");
}

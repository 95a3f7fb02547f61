use crate::random_play::seeded;
use bubble_protocol::limits::{CHAT_GRAPHEMES, NAME_GRAPHEMES};
use bubble_protocol::{ClubCode, CupCode, ErrorCode, FoundCode, RoomCode, clean_chat, clean_name, numbered};
use proptest::prelude::*;

const FAMILY: &str = "👨\u{200d}👩\u{200d}👧\u{200d}👦";
const KISS: &str = "👩🏽\u{200d}❤\u{fe0f}\u{200d}💋\u{200d}👨🏿";
const SCOTLAND: &str = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";

fn name(typed: &str) -> Result<String, ErrorCode> {
    clean_name(typed, NAME_GRAPHEMES)
}

#[test]
fn limits_count_what_people_see_as_one_character_and_emoji_stay_whole() {
    for one in ["a", "泡", "𠮷", "é", "🇨🇳", "👍🏽", "㊗\u{fe0f}", "1\u{fe0f}\u{20e3}", FAMILY, KISS, SCOTLAND]
    {
        assert_eq!(name(&one.repeat(NAME_GRAPHEMES)), Ok(one.repeat(NAME_GRAPHEMES)));
        assert_eq!(name(&one.repeat(NAME_GRAPHEMES + 1)), Err(ErrorCode::TextTooLong));
        assert_eq!(clean_chat(&one.repeat(CHAT_GRAPHEMES)), Ok(one.repeat(CHAT_GRAPHEMES)));
        assert_eq!(clean_chat(&one.repeat(CHAT_GRAPHEMES + 1)), Err(ErrorCode::TextTooLong));
    }
}

#[test]
fn a_tower_of_accents_is_too_long() {
    assert_eq!(name(&format!("a{}", "\u{316}".repeat(30))), Err(ErrorCode::TextTooLong));
}

#[test]
fn control_direction_and_invisible_characters_go_and_spaces_collapse() {
    let typed = "\u{feff} \u{202e}小\0\u{1b}明\u{2066}\u{200b}\r\n\t\u{3000}Li\u{200f}\u{200d} ";
    assert_eq!(name(typed).unwrap(), "小明 Li");
    assert_eq!(clean_chat(typed).unwrap(), "小明 Li");
}

#[test]
fn text_with_nothing_to_see_is_empty() {
    for typed in ["", " \u{3000}\n", "\u{200b}\u{202e}", "\u{3164}\u{2800}", "\u{200d} \u{fe0f}", "\u{e0067}"]
    {
        assert_eq!(name(typed), Err(ErrorCode::EmptyText), "{typed:?}");
        assert_eq!(clean_chat(typed), Err(ErrorCode::EmptyText), "{typed:?}");
    }
}

#[test]
fn a_name_folds_full_width_letters_and_digits_and_nothing_else() {
    assert_eq!(name("Ｂｏｂ！７").unwrap(), "Bob！7");
}

#[test]
fn text_keeps_the_characters_that_its_script_needs() {
    let (persian, malayalam, mongolian) = ("علی\u{200c}رضا", "അവന്\u{200d}", "ᠰᠠᠷ\u{180e}ᠠ");
    for typed in [
        "安的地图（一）",
        "好，开始！～",
        "\u{fa19}田",
        "葛\u{e0100}城",
        "ｶﾀｶﾅ",
        persian,
        malayalam,
        mongolian,
    ] {
        assert_eq!([name(typed), clean_chat(typed)], [Ok(typed.into()), Ok(typed.into())]);
    }
    assert_eq!(name("A\u{200c}n\u{180e}n\u{200d}").unwrap(), "Ann");
}

#[test]
fn an_accent_is_the_same_however_it_was_typed() {
    assert_eq!(name("Zoe\u{301}").unwrap(), "Zo\u{e9}");
}

#[test]
fn markup_stays_as_it_was_typed() {
    assert_eq!(name("<b>&\"'</b>").unwrap(), "<b>&\"'</b>");
}

#[test]
fn a_taken_name_gets_the_lowest_free_number() {
    let taken = |name: &str| ["小明", "小明2", "小明4"].contains(&name);
    assert_eq!(numbered("小红", taken), "小红");
    assert_eq!(numbered("小明", taken), "小明3");
}

#[test]
fn a_long_name_gives_up_whole_characters_for_its_number() {
    let longest = FAMILY.repeat(NAME_GRAPHEMES);
    assert_eq!(numbered(&longest, |name| name == longest), FAMILY.repeat(NAME_GRAPHEMES - 1) + "2");
    assert_eq!(numbered(&longest, |name| !name.ends_with("10")), FAMILY.repeat(NAME_GRAPHEMES - 2) + "10");
}

#[test]
fn a_room_code_reads_in_any_case_and_width_with_spaces_or_dashes() {
    for typed in ["ac3h7k", " AC3 H7K\r\n", "AC3-H7K", "AC3—H7K", "ａｃ３－Ｈ７Ｋ", "\u{feff}AC3\u{200b}H7K"]
    {
        assert_eq!(RoomCode::parse(typed).unwrap().as_str(), "AC3H7K", "{typed:?}");
    }
}

#[test]
fn a_room_code_is_six_characters_that_cannot_be_mistaken() {
    for typed in ["", "AC3H7", "AC3H7KK", "AC3H70", "AC3H7O", "AC3H7I", "泡泡", "../AC3"] {
        assert_eq!(RoomCode::parse(typed), None, "{typed:?}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn clean_text_is_already_clean(typed in "(.|[ \n\0eＡل\u{180e}\u{fa19}\u{301}\u{200b}-\u{200f}\u{202e}\u{fe0f}👩]){0,14}") {
        for clean in [name, clean_chat] {
            if let Ok(text) = clean(&typed) {
                prop_assert!(!text.contains(|c: char| c.is_control() || c == '\u{202e}'), "{:?}", text);
                prop_assert_eq!(clean(&text), Ok(text));
            }
        }
    }

    #[test]
    fn whatever_code_is_found_in_any_text_is_a_whole_one(
        text in "(club[=/]|ＣＵＰ＝|cup/|room=|%3D|https://|[34ACEace -]{5,15}|.){0,8}",
    ) {
        if let Some(code) = ClubCode::in_text(&text) {
            prop_assert_eq!((code.as_str().len(), ClubCode::in_text(code.as_str())), (14, Some(code.clone())));
        }
        for code in [CupCode::in_text(&text), CupCode::in_link(&text)].into_iter().flatten() {
            prop_assert_eq!((code.as_str().len(), CupCode::in_text(code.as_str())), (8, Some(code.clone())));
        }
        for found in [FoundCode::in_text(&text), FoundCode::in_path(&text)] {
            if let FoundCode::Code { code } = found {
                prop_assert_eq!(RoomCode::parse(code.as_str()), Some(code));
            }
        }
    }

    #[test]
    fn every_dealt_code_reads_back(number: u64) {
        let code = RoomCode::from_random(number);
        prop_assert_eq!(code.number(), number % 22u64.pow(6));
        prop_assert_eq!(RoomCode::parse(&code.to_string().to_lowercase()), Some(code));
    }
}

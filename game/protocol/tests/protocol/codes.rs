use bubble_protocol::{ClubCode, FoundCode, RoomCode};

fn the_code() -> FoundCode {
    FoundCode::Code { code: RoomCode::parse("K7M4XC").unwrap() }
}

const PATHS: [&str; 7] = [
    "/?room=K7M4XC",
    "/？room=K7M4XC",
    "/room=K7M4XC",
    "/room/k7m4xc/",
    "/K7M4XC",
    "/?ROOM=K7M4XC",
    "/？room＝K7M4XC",
];
const STUCK_ON: [&str; 9] =
    ["", "快来玩", "，快来", "。", ")", "\r\n", " come and play", "&from=group", "#top"];

#[test]
fn a_code_is_found_in_a_link_as_it_really_arrives() {
    for (path, junk) in PATHS.iter().flat_map(|path| STUCK_ON.map(|junk| (path, junk))) {
        assert_eq!(FoundCode::in_path(&format!("{path}{junk}")), the_code(), "{path}{junk}");
        for site in ["https://paopao.example.com", "来玩 http://market.example:3001", "paopao.example.com"]
        {
            assert_eq!(FoundCode::in_text(&format!("{site}{path}{junk}")), the_code(), "{site}{path}{junk}");
        }
    }
}

#[test]
fn a_code_is_found_in_what_people_type_or_paste() {
    for text in [
        "K7M4XC",
        " k7m-4xc ",
        "K 7 M 4 X C",
        "Ｋ７Ｍ４ＸＣ",
        "#K7M4XC",
        "房号 K7M4XC",
        "房号：k7m 4xc，快来",
        "Bubble Bay room K7M4XC, please",
        "https://paopao.example.com/ 房号K7M4XC",
        "https://paopao.example.com/?room=K7M4XCcome",
        "https://paopao.example.com/?room=K7M4XC%E5%BF%AB%0A",
        "https://paopao.example.com/?room%3DK7M4XC",
        "https://paopao.example.com/?room=K7M%204XC",
    ] {
        assert_eq!(FoundCode::in_text(text), the_code(), "{text}");
    }
}

#[test]
fn a_character_that_codes_never_use_is_named() {
    let zero = FoundCode::Character { typed: "K7M0XB".into(), character: '0' };
    for text in ["k7m0xb", "房号 K7M0XB", "https://paopao.example.com/?room=K7M0XB。"] {
        assert_eq!(FoundCode::in_text(text), zero, "{text}");
    }
    assert_eq!(FoundCode::in_path("/room/k7m0xb"), zero);
}

#[test]
fn other_texts_and_paths_hold_no_code() {
    for text in
        ["", "K7M4X", "K7M4XCC", "快来玩", "https://paopao.example.com/", "https://agency.example/#map=1"]
    {
        assert_eq!(FoundCode::in_text(text), FoundCode::None, "{text}");
    }
    for path in ["/", "/robots.txt", "/room", "/room/", "/room=K7M", "/nowhere/K7M4XC", "/K7M4XCC"] {
        assert_eq!(FoundCode::in_path(path), FoundCode::None, "{path}");
    }
}

#[test]
fn a_clubs_link_is_forgiven_all_that_a_rooms_is() {
    let found = |text: &str| ClubCode::in_text(text).map(|code| code.as_str().to_owned());
    for (path, junk) in PATHS.iter().flat_map(|path| STUCK_ON.map(|junk| (path, junk))) {
        let path = path
            .replace("room", "club")
            .replace("ROOM", "CLUB")
            .replace("XC", "XC34679ACE")
            .replace("xc", "xc34679ace");
        for site in ["", "来玩 https://paopao.example.com"] {
            assert_eq!(
                found(&format!("{site}{path}{junk}")).as_deref(),
                Some("K7M4XC34679ACE"),
                "{site}{path}{junk}"
            );
        }
    }
    assert_eq!(found(" ｋ７m4xc-3467 9ace ").as_deref(), Some("K7M4XC34679ACE"));
    assert_eq!(["/?room=K7M4XC", "/?club=K7M4XC", "/?club=泡泡泡泡泡泡"].map(found), [None, None, None]);
}

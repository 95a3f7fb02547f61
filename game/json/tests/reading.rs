use bubble_json::{Unreadable, read, tagged, word};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Boat {
    name: String,
    crew_size: u8,
    at: (i32, f64),
    flag: Option<Flag>,
    #[serde(default)]
    cargo: BTreeMap<String, bool>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Flag {
    PlainWhite,
    Numbered(u32),
    Striped { stripes: Vec<char> },
}

tagged! {
    #[derive(Debug, PartialEq)]
    pub enum Order by "kind" {
        DropAnchor,
        Sail { knots: u8 },
        #[serde(other)]
        Unknown,
    }
}

#[test]
fn it_takes_and_refuses_what_serde_json_does() {
    let cases = [
        (r#""crewSize":3,"at":[-1,2]"#, true),
        (r#""at":[1,2.5],"later":[{}],"crewSize":255,"flag":null,"cargo":{"tea":true}"#, true),
        (r#""crewSize":3,"at":[1,2],"flag":"plain-white""#, true),
        (r#""crewSize":3,"at":[1,2],"flag":{"numbered":7}"#, true),
        (r#""crewSize":3,"at":[1,2],"flag":{"striped":{"stripes":["红","b"]}}"#, true),
        (r#""at":[1,2]"#, false),
        (r#""crewSize":256,"at":[1,2]"#, false),
        (r#""crewSize":-1,"at":[1,2]"#, false),
        (r#""crewSize":"3","at":[1,2]"#, false),
        (r#""crewSize":3,"at":[1.5,2]"#, false),
        (r#""crewSize":3,"at":[1]"#, false),
        (r#""crewSize":3,"at":[1,2,3]"#, false),
        (r#""crewSize":3,"at":[1,2],"flag":"black""#, false),
        (r#""crewSize":3,"at":[1,2],"flag":"numbered""#, false),
        (r#""crewSize":3,"at":[1,2],"flag":0"#, false),
        (r#""crewSize":3,"at":[1,2],"cargo":null"#, false),
        (r#""crewSize":3,"at":[1,2]}{"#, false),
    ];
    for (fields, is_a_boat) in cases {
        let text = format!(r#"{{"name":"\u6ce1\n",{fields}}}"#);
        let boat = read::<Boat>(&text).ok();
        assert_eq!(boat.is_some(), is_a_boat, "{text}");
        assert_eq!(boat, serde_json::from_str(&text).ok(), "{text}");
    }
}

#[test]
fn a_tagged_enum_is_written_with_its_tag_and_read_back_by_either_reader() {
    for (order, text) in [
        (Order::DropAnchor, r#"{"kind":"drop-anchor"}"#),
        (Order::Sail { knots: 9 }, r#"{"kind":"sail","knots":9}"#),
    ] {
        assert_eq!(serde_json::to_string(&order).unwrap(), text);
        assert_eq!(serde_json::from_str::<Order>(text).unwrap(), order);
        assert_eq!(read(text), Ok(order));
    }
}

#[test]
fn a_tag_may_come_last_or_be_unknown_but_must_be_there() {
    assert_eq!(read(r#"{"knots":9,"kind":"sail"}"#), Ok(Order::Sail { knots: 9 }));
    assert_eq!(read(r#"{"kind":"mutiny","knots":9}"#), Ok(Order::Unknown));
    for text in [r#"{"knots":9}"#, r#"{"kind":1}"#, r#"{"kind":"sail"}"#, r#""sail""#] {
        assert_eq!(read::<Order>(text), Err(Unreadable), "{text}");
    }
}

#[test]
fn a_word_names_a_variant() {
    assert_eq!([word("plain-white"), word("black")], [Ok(Flag::PlainWhite), Err(Unreadable)]);
}

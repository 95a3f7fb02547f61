use crate::random_play::seeded;
use bubble_protocol::limits::MESSAGE_BYTES;
use bubble_protocol::{ClientMessage, ErrorCode, decode, encode};
use proptest::prelude::*;
use proptest::sample::{Index, select};

const MESSAGES: &[&str] = &[
    r#"{"type":"hello","version":2,"name":"小明","token":"abc","character":"pirate"}"#,
    r#"{"type":"hello","version":2}"#,
    r#"{"type":"choose","character":"baobao"}"#,
    r#"{"type":"ready","ready":false}"#,
    r#"{"type":"team","team":1}"#,
    r#"{"type":"chat","text":"你好 👋"}"#,
    r#"{"type":"leave"}"#,
    r#"{"type":"configure","mode":"pairs","map":{"kind":"shipped","id":"village10"},"level":"hard","bots":3}"#,
    r#"{"type":"remove","member":2}"#,
    r#"{"type":"start"}"#,
    r#"{"type":"skip"}"#,
    r#"{"type":"resync"}"#,
    r#"{"type":"input","seq":7,"tick":120,"hold":"left","press":"bubble"}"#,
    r#"{"type":"input","seq":8,"tick":121,"hold":null}"#,
    r#"{"type":"ack","tick":120,"at":4000.5}"#,
];

#[test]
fn every_message_is_read_and_written_back() {
    for text in MESSAGES {
        let message = decode(text).unwrap();
        assert_ne!(message, ClientMessage::Unknown, "{text}");
        assert_eq!(decode(&encode(&message)), Ok(message));
    }
}

#[test]
fn unknown_fields_are_ignored_and_an_unknown_type_is_not_malformed() {
    for text in MESSAGES {
        assert_eq!(decode(&text.replacen('{', r#"{"later":[1,{}],"#, 1)), decode(text));
    }
    assert_eq!(decode(r#"{"type":"dance","steps":3}"#), Ok(ClientMessage::Unknown));
}

#[test]
fn a_message_of_the_wrong_shape_is_malformed() {
    let nested = format!(r#"{{"type":"start","x":{}{}}}"#, "[".repeat(4000), "]".repeat(4000));
    for text in [
        "",
        "null",
        "{}",
        r#"{"type":"chat"}"#,
        r#"{"type":"chat","text":"\ud800"}"#,
        r#"{"type":"team","team":256}"#,
        r#"{"type":"input","seq":-1,"tick":0}"#,
        r#"{"type":"input","seq":1,"tick":0,"hold":"north"}"#,
        r#"{"type":"ack","tick":0,"at":1e999}"#,
        &nested,
    ] {
        assert_eq!(decode(text), Err(ErrorCode::Malformed), "{text}");
    }
}

#[test]
fn a_message_has_a_size_limit() {
    let padded = |bytes: usize| format!("{:bytes$}", r#"{"type":"start"}"#);
    assert_eq!(decode(&padded(MESSAGE_BYTES)), Ok(ClientMessage::Start));
    assert_eq!(decode(&padded(MESSAGE_BYTES + 1)), Err(ErrorCode::TooLarge));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn random_text_is_malformed(text in any::<String>()) {
        prop_assert_eq!(decode(&text), Err(ErrorCode::Malformed));
    }

    #[test]
    fn a_mutated_message_is_read_or_malformed(
        text in select(MESSAGES),
        slips in prop::collection::vec((any::<Index>(), r#"[\[\]{}":,\\e.-]|[0-9]{1,24}|null|.?"#), 1..4),
    ) {
        let mut pieces: Vec<_> = text.chars().map(String::from).collect();
        for (index, slip) in slips {
            *index.get_mut(&mut pieces) = slip;
        }
        prop_assert!(matches!(decode(&pieces.concat()), Ok(_) | Err(ErrorCode::Malformed)));
    }
}

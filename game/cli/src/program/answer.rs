//! The line that a program writes: its keys for the next tick.

use crate::words::among;
use bubble_rules::{Direction, Keys, Press, plain_form};
use serde::Serialize;
use serde_json::{Map, Value};

/// Case, spaces, a byte order mark and full-width characters are forgiven. A field that means nothing is not,
/// since a misspelt one would leave the bot standing with no word of why.
pub fn read(line: &str) -> Result<Keys, String> {
    let fields: Map<String, Value> =
        serde_json::from_str(&plain_form(line)).map_err(|_| "it is not a JSON object")?;
    let mut keys = Keys::default();
    for (field, value) in &fields {
        match field.trim() {
            "hold" => keys.hold = one_of(&Direction::ALL, "hold", value)?,
            "press" => keys.press = one_of(&[Press::Bubble, Press::Item], "press", value)?,
            _ => return Err("its only fields are \"hold\" and \"press\"".into()),
        }
    }
    Ok(keys)
}

fn one_of<T: Copy + Serialize>(keys: &[T], field: &str, value: &Value) -> Result<Option<T>, String> {
    if value.is_null() {
        return Ok(None);
    }
    let key = among(keys, value.as_str().unwrap_or_default());
    key.map(Some).map_err(|expected| format!("for \"{field}\", {expected} or null"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use bubble_rules::Dice;

    const CLEAN: &str = r#"{"hold":"left","press":"bubble"}"#;

    #[test]
    fn an_answer_is_the_same_however_it_is_typed() {
        let keys = Keys { hold: Some(Direction::Left), press: Some(Press::Bubble) };
        for line in [CLEAN, "\u{feff} { \"Press\" : \" BUBBLE \"，\t\"HOLD \"：\"Ｌeft\" } \r\n"] {
            assert_eq!(read(line), Ok(keys), "{line}");
        }
        for line in ["{}", r#"{"hold":null,"press":NULL}"#] {
            assert_eq!(read(line), Ok(Keys::default()), "{line}");
        }
    }

    #[test]
    fn a_mangled_answer_is_refused_or_gives_only_keys_that_it_names() {
        let (mut dice, mut taken) = (Dice::from_number(40), 0);
        let strays: Vec<_> = "{}[]\":,\\ \0\u{feff}é9nL".chars().collect();
        for _ in 0..5000 {
            let mut line: Vec<_> = CLEAN.chars().collect();
            for _ in 0..=dice.roll(3) {
                let (at, cut) = (dice.roll(line.len()), dice.roll(2));
                line.splice(at..at + cut, dice.pick(&strays).filter(|_| dice.percent(70)));
            }
            let line = String::from_iter(line);
            if let Ok(keys) = read(&line) {
                assert_eq!(Ok(keys), read(CLEAN), "{line}");
                taken += 1;
            }
        }
        assert!((100..2500).contains(&taken), "{taken}");
    }
}

//! Sound JSON with one value changed, for fuzzing.

use bubble_rules::Dice;
use serde_json::{Value, json};

fn bend(value: &mut Value, dice: &mut Dice) {
    let parts: Vec<&mut Value> = match value {
        Value::Object(fields) => fields.values_mut().collect(),
        Value::Array(items) => items.iter_mut().collect(),
        _ => Vec::new(),
    };
    let chosen = dice.roll(parts.len().max(1));
    if let Some(part) = parts.into_iter().nth(chosen) {
        return bend(part, dice);
    }
    let odd =
        json!([null, true, -1, 0, 7, 8, 255, 256, u32::MAX, 1e300, 0.5, "", "\u{202e}😀", [], [[]], {}]);
    *value = match value.as_str() {
        Some(text) if dice.roll(2) == 0 => {
            let (at, other) =
                (dice.roll(text.chars().count().max(1)), ['S', '#', '[', '@', '\n', '9', '鱼'][dice.roll(7)]);
            text.chars()
                .enumerate()
                .map(|(index, it)| if index == at { other } else { it })
                .collect::<String>()
                .into()
        }
        _ => odd[dice.roll(16)].clone(),
    };
}

pub fn bent(sound: &[Value], dice: &mut Dice) -> Value {
    let mut value = sound[dice.roll(sound.len())].clone();
    bend(&mut value, dice);
    value
}

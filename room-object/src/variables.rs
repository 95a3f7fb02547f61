//! The variables of wrangler.toml, and the secrets. One that cannot be read is logged, and its default is used.

use crate::random;
use bubble_protocol::Usage;
use bubble_room::{BlockedWords, Censor, Config, Millis, Policy};
use std::ops::RangeInclusive;
use std::sync::OnceLock;
use wasm_bindgen::JsValue;
use worker::{Env, console_warn, js_sys};

pub fn config(env: &Env) -> Config {
    let standard = Config::new(random());
    let seconds = |name| number(env, name, 0.0..=86_400.0).map(|seconds| (seconds * 1000.0) as Millis);
    Config {
        grace: seconds("RECONNECT_GRACE_SECONDS").unwrap_or(standard.grace),
        // A new room is empty until its creator connects, so this one cannot be 0.
        empty: seconds("EMPTY_ROOM_SECONDS").filter(|&ms| ms > 0).unwrap_or(standard.empty),
        idle: seconds("IDLE_ROOM_SECONDS").filter(|&ms| ms > 0).unwrap_or(standard.idle),
        policy: policy(env),
        ..standard
    }
}

pub fn policy(env: &Env) -> Policy {
    /// Built once for all the rooms of an isolate. A change of variables is a deploy, and makes a new one.
    static WORDS: OnceLock<Option<BlockedWords>> = OnceLock::new();
    let words = WORDS.get_or_init(|| BlockedWords::new(&text(env, "BLOCKED_WORDS")?));
    let free_days = number(env, "DAILY_BUDGET", 0.0..=1e6).filter(|&days| days > 0.0);
    Policy {
        censor: words.as_ref().map(|words| words as &dyn Censor),
        is_watched: admin_token(env).is_some(),
        budget: free_days.map(|days| Usage::FREE_EACH_DAY.times(days)),
    }
}

pub fn admin_token(env: &Env) -> Option<String> {
    text(env, "ADMIN_TOKEN")
}

/// Without the spaces around it; none if that leaves nothing. A number is taken as it is written.
fn text(env: &Env, name: &str) -> Option<String> {
    let value = js_sys::Reflect::get(env, &JsValue::from(name)).ok()?;
    let text = value.as_string().or_else(|| value.as_f64().map(|number| number.to_string()))?;
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

fn number(env: &Env, name: &str, range: RangeInclusive<f64>) -> Option<f64> {
    let number =
        bubble_rules::name_form(&text(env, name)?).parse().ok().filter(|number| range.contains(number));
    if number.is_none() {
        console_warn!(
            "{name} is not a number from {} to {}, so its default is used",
            range.start(),
            range.end()
        );
    }
    number
}

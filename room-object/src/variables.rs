//! The variables of wrangler.toml, and the secrets. One that cannot be read is logged, and its default is used.

use crate::random;
use bubble_protocol::Usage;
use bubble_protocol::limits::{LOBBY_SHARDS, SPACE};
use bubble_room::{BlockedWords, Censor, Config, Millis, Policy};
use bubble_rules::plain_form;
use std::ops::RangeInclusive;
use std::sync::OnceLock;
use wasm_bindgen::prelude::*;
use worker::{Env, console_warn, js_sys};

#[wasm_bindgen]
extern "C" {
    /// Set by worker/entry.js.
    #[wasm_bindgen(thread_local_v2, js_namespace = globalThis, js_name = isDeployed)]
    static IS_DEPLOYED: JsValue;
}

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
    Policy {
        censor: words.as_ref().map(|words| words as &dyn Censor),
        is_watched: admin_token(env).is_some(),
        budget: free_days(env).map(|days| Usage::FREE_EACH_DAY.times(days)),
        space: number(env, "PLAYERS_MEGABYTES", 0.0..=1e9)
            .map_or(SPACE, |megabytes| (megabytes * 1e6) as u64),
    }
}

/// The budget, as so many of the free plan's days. Only a deploy has one unless the host says so: local play costs nothing.
fn free_days(env: &Env) -> Option<f64> {
    const NAME: &str = "DAILY_BUDGET";
    let usual = if IS_DEPLOYED.with(JsValue::is_truthy) { 1.0 } else { 0.0 };
    let chosen =
        text(env, NAME).filter(|text| plain_form(text) != "auto").and_then(|_| number(env, NAME, 0.0..=1e6));
    Some(chosen.unwrap_or(usual)).filter(|&days| days > 0.0)
}

/// The lobbies of each region.
pub fn lobby_shards(env: &Env) -> u8 {
    number(env, "LOBBY_SHARDS", 1.0..=LOBBY_SHARDS.into()).unwrap_or(1.0) as u8
}

pub fn admin_token(env: &Env) -> Option<String> {
    text(env, "ADMIN_TOKEN")
}

/// Without the spaces around it; none if that leaves nothing. A number is taken as it is written.
pub fn text(env: &Env, name: &str) -> Option<String> {
    let value = js_sys::Reflect::get(env, &JsValue::from(name)).ok()?;
    let text = value.as_string().or_else(|| value.as_f64().map(|number| number.to_string()))?;
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

fn number(env: &Env, name: &str, range: RangeInclusive<f64>) -> Option<f64> {
    let number = plain_form(&text(env, name)?).parse().ok().filter(|number| range.contains(number));
    if number.is_none() {
        console_warn!(
            "{name} is not a number from {} to {}, so its default is used",
            range.start(),
            range.end()
        );
    }
    number
}

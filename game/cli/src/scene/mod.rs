//! `scene`: plays a rule that is written as a picture. docs/rules.md gives the format.

mod expectation;
mod picture;
mod script;
mod setup;
mod values;

use crate::file::Verdict;
use bubble_rules::{Item, Loot, Rules, World};
use expectation::Expectation;
use script::{Input, Script};
use serde::Deserialize;
use setup::Setup;
use std::collections::BTreeMap;
use toml::Spanned;
use values::{cell, named_seat};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scene {
    #[serde(default)]
    rules: Rules,
    map: Spanned<String>,
    #[serde(default)]
    players: BTreeMap<Spanned<String>, Setup>,
    #[serde(default)]
    items: Vec<Spanned<Lying>>,
    #[serde(default)]
    inputs: Vec<Spanned<Input>>,
    #[serde(default)]
    expect: Vec<Spanned<Expectation>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Lying {
    at: Vec<i32>,
    kind: String,
}

/// What makes a scene unplayable, and the byte of the file at which it starts.
struct Fault(usize, String);

pub fn check(text: &str) -> Verdict {
    let text = text.trim_start_matches('\u{feff}');
    let describe = |Fault(offset, message)| {
        let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        vec![format!("line {line}: {message}")]
    };
    let scene: Scene = toml::from_str(text).map_err(|error| vec![error.to_string().trim_end().to_owned()])?;
    let failures = scene.play().map_err(describe)?;
    if failures.is_empty() { Ok(format!("ok, {} expected", scene.expect.len())) } else { Err(failures) }
}

impl Scene {
    /// Returns the expectations that failed.
    fn play(&self) -> Result<Vec<String>, Fault> {
        let mut world = self.world()?;
        let mut script = Script::default();
        for input in &self.inputs {
            within(input, |input| script.add(input, &world))?;
        }
        for expectation in &self.expect {
            within(expectation, |expectation| expectation.validate(&world))?;
        }

        let mut expectations: Vec<_> = self.expect.iter().map(Spanned::get_ref).collect();
        expectations.sort_by_key(|expectation| expectation.tick);
        let mut failures = Vec::new();
        for expectation in expectations {
            while world.tick < expectation.tick {
                script.step(&mut world);
            }
            let unmet = expectation.unmet(&world).into_iter();
            failures.extend(unmet.map(|failure| format!("tick {}: {failure}", world.tick)));
        }
        Ok(failures)
    }

    fn world(&self) -> Result<World, Fault> {
        let mut world = within(&self.map, |map| picture::read(map, self.rules.ruleset()))?;
        let mut sides = Vec::new();
        for (number, setup) in &self.players {
            within(number, |number| {
                setup.apply(self.rules, named_seat(number, &world)?, &mut world, &mut sides)
            })?;
        }
        for lying in &self.items {
            let loot = within(lying, |lying| lying.loot(&world))?;
            world.items.push(loot);
        }
        Ok(world)
    }
}

impl Lying {
    fn loot(&self, world: &World) -> Result<Loot, String> {
        let cell = cell(&self.at, world)?;
        let item = Item::deserialize(toml::Value::from(self.kind.as_str()))
            .map_err(|_| format!("unknown item {:?}: docs/rules.md lists the items and mounts", self.kind))?;
        if !world.is_vacant(cell) {
            return Err(format!("{:?} already holds an obstacle or an item", self.at));
        }
        Ok(Loot { cell, item })
    }
}

/// Blames an error on the place where `value` is written.
fn within<T, R>(value: &Spanned<T>, read: impl FnOnce(&T) -> Result<R, String>) -> Result<R, Fault> {
    read(value.get_ref()).map_err(|message| Fault(value.span().start, message))
}

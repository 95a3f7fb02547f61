//! A rule that is written as a picture. docs/contributors/contributing.md gives the format.

use crate::Verdict;
use crate::expectation::Expectation;
use crate::fault::{Fault, parse, within};
use crate::script::{self, Input};
use crate::start::{self, ItemSetup, MonsterSetup, PlayerSetups};
use bubble_rules::{Mode, Rules};
use serde::Deserialize;
use toml::Spanned;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scene {
    #[serde(default)]
    rules: Rules,
    mode: Option<Spanned<Mode>>,
    map: Spanned<String>,
    #[serde(default)]
    monsters: Vec<Spanned<MonsterSetup>>,
    #[serde(default)]
    players: PlayerSetups,
    #[serde(default)]
    items: Vec<Spanned<ItemSetup>>,
    #[serde(default)]
    inputs: Vec<Spanned<Input>>,
    #[serde(default)]
    expect: Vec<Spanned<Expectation>>,
}

/// Plays a scene, and says whether every expectation holds.
pub fn check_scene(text: &str) -> Verdict {
    let (expected, failures) = parse(text, |scene: Scene| Ok((scene.expect.len(), scene.play()?)))?;
    if failures.is_empty() { Ok(format!("ok, {expected} expected")) } else { Err(failures) }
}

impl Scene {
    /// Returns the expectations that failed.
    fn play(&self) -> Result<Vec<String>, Fault> {
        let mut world = start::world(self.rules, &self.map, &self.players, &self.items)?;
        if let Some(mode) = &self.mode {
            within(mode, |&mode| start::play_for(mode, self.rules, &mut world))?;
        }
        for monster in &self.monsters {
            within(monster, |monster| monster.place(&mut world))?;
        }
        let mut script = bubble_client::Script::new(script::cues(&self.inputs, &world)?);
        for expectation in &self.expect {
            within(expectation, |expectation| expectation.validate(&world))?;
        }

        let mut expectations: Vec<_> = self.expect.iter().map(Spanned::get_ref).collect();
        expectations.sort_by_key(|expectation| expectation.tick);
        let mut failures = Vec::new();
        for expectation in expectations {
            while world.tick < expectation.tick {
                script.step(&mut world, None);
            }
            let unmet = expectation.unmet(&world).into_iter();
            failures.extend(unmet.map(|failure| format!("tick {}: {failure}", world.tick)));
        }
        Ok(failures)
    }
}

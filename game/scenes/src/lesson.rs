//! A lesson file. docs/contributors/contributing.md gives the format.

use crate::fault::{Fault, parse, within};
use crate::script::{self, Input};
use crate::start::{self, ItemSetup, PlayerSetups};
use crate::values::{cell, seat};
use crate::{Verdict, picture, solution};
use bubble_client::{Attempt, Budget, Goal, Judgement, LEARNER, Lesson};
use bubble_rules::{Bubble, Life, Owner, Point, Rules, Splash, TICKS_PER_SECOND, Theme, World};
use serde::{Deserialize, Serialize};
use toml::Spanned;

const LONGEST_SECONDS: u32 = 600;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    title: [String; 2],
    prompt: [String; 2],
    #[serde(default)]
    theme: Theme,
    map: Spanned<String>,
    #[serde(default)]
    players: PlayerSetups,
    #[serde(default)]
    items: Vec<Spanned<ItemSetup>>,
    #[serde(default)]
    bubbles: Vec<Spanned<Source>>,
    #[serde(default)]
    springs: Vec<Spanned<Source>>,
    #[serde(default)]
    trapped: Vec<Spanned<Trapped>>,
    #[serde(default)]
    inputs: Vec<Spanned<Input>>,
    goal: Goal,
    limit: Spanned<Budget>,
    par: Option<Budget>,
    solution: Spanned<String>,
}

/// Where water will come from.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Source {
    at: Vec<i32>,
    power: u8,
    /// A bubble with none waits for a chain.
    seconds: Option<u16>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Trapped {
    player: i64,
    seconds: u16,
    /// From the centre of their cell, in units.
    #[serde(default)]
    drifted: [i8; 2],
}

/// A lesson, with what the page says and draws around it. Words are in Chinese, then English.
#[derive(Serialize)]
pub struct Worded {
    pub title: [String; 2],
    pub prompt: [String; 2],
    pub theme: Theme,
    pub lesson: Lesson,
}

/// The error has a line for each fault.
pub fn read_lesson(text: &str) -> Result<Worded, Vec<String>> {
    parse(text, |file: File| {
        Ok(Worded { lesson: file.lesson()?, title: file.title, prompt: file.prompt, theme: file.theme })
    })
}

/// Says whether the solution earns three stars, and doing nothing fails.
pub fn check_lesson(text: &str) -> Verdict {
    let lesson = read_lesson(text)?.lesson;
    let [idle, solved] = [false, true].map(|solved| {
        let mut attempt = Attempt::new(&lesson, solved);
        while attempt.judgement.is_none() {
            attempt.step(None);
        }
        attempt
    });
    let took = format!("{:.1} s, {} laid", solved.world.tick as f32 / TICKS_PER_SECOND as f32, solved.laid);
    match (idle.judgement, solved.judgement) {
        (Some(Judgement::Passed { .. }), _) => Err(vec!["doing nothing passes it".into()]),
        (_, Some(Judgement::Passed { thrifty: true, quick: true })) => Ok(format!("ok, {took}")),
        (_, Some(Judgement::Missed { miss })) => {
            let (at, board) =
                (solved.world.player(LEARNER).map(|me| me.cell()), picture::draw(&solved.world).join("\n  "));
            Err(vec![format!("the solution ends in {miss:?} after {took}, at {at:?}:\n  {board}")])
        }
        _ => Err(vec![format!("the solution is over par: {took}")]),
    }
}

impl File {
    fn lesson(&self) -> Result<Lesson, Fault> {
        let mut world = start::world(Rules::Party, &self.map, &self.players, &self.items)?;
        within(&self.map, |_| seat(1, &world))?;
        (world.rules.tide, world.rules.ghosts) = (false, false);
        for (id, source) in (0..).zip(&self.bubbles) {
            let bubble = within(source, |source| source.bubble(id, &world))?;
            world.bubbles.push(bubble);
        }
        for trapped in &self.trapped {
            within(trapped, |trapped| trapped.apply(&mut world))?;
        }
        let limit = within(&self.limit, |&limit| match limit.seconds {
            1..=LONGEST_SECONDS => Ok(limit),
            _ => Err(format!("the limit is 1 to {LONGEST_SECONDS} seconds")),
        })?;
        let springs = self.springs.iter().map(|source| within(source, |source| source.spring(&world)));
        let mut lesson = Lesson {
            springs: springs.collect::<Result<_, _>>()?,
            cues: script::cues(&self.inputs, &world)?,
            world,
            goal: self.goal,
            limit,
            par: self.par.unwrap_or(limit),
            solution: Vec::new(),
        };
        lesson.solution = within(&self.solution, |moves| solution::cues(moves, &lesson))?;
        Ok(lesson)
    }
}

impl Source {
    fn bubble(&self, id: u32, world: &World) -> Result<Bubble, String> {
        let bursts_at = self.seconds.map(|seconds| u32::from(seconds) * TICKS_PER_SECOND);
        Ok(Bubble::new(id, Owner::Map, cell(&self.at, world)?, self.power, bursts_at))
    }

    fn spring(&self, world: &World) -> Result<Splash, String> {
        Ok(Splash::new(&world.board, cell(&self.at, world)?, self.power, Owner::Map, 0))
    }
}

impl Trapped {
    fn apply(&self, world: &mut World) -> Result<(), String> {
        let (seat, [dx, dy]) = (seat(self.player, world)?, self.drifted.map(i32::from));
        if let Some(player) = world.player_mut(seat) {
            player.life = Life::Trapped { until: u32::from(self.seconds) * TICKS_PER_SECOND };
            player.at = Point(player.at.0 + dx, player.at.1 + dy);
        }
        Ok(())
    }
}

//! `solution`: a lesson's answer in moves such as `right 2, bubble, wait 1.5`, turned into cues by playing it.

use crate::values::from_word;
use bubble_client::{Action, Attempt, Cue, LEARNER, Lesson};
use bubble_rules::{CELL, Direction, Keys, Press, TICKS_PER_SECOND, World};

struct Solver {
    attempt: Attempt,
    cues: Vec<Cue>,
}

pub fn cues(moves: &str, lesson: &Lesson) -> Result<Vec<Cue>, String> {
    let mut solver = Solver { attempt: Attempt::new(lesson, false), cues: Vec::new() };
    for written in moves.split(',').map(str::trim) {
        solver
            .play(written)
            .ok_or(format!("{written:?} is not a move: docs/contributors/contributing.md lists them"))?;
    }
    solver.cue(Action::Hold(None));
    Ok(solver.cues)
}

impl Solver {
    fn play(&mut self, written: &str) -> Option<()> {
        let now = self.attempt.world.tick;
        let after = |seconds: &str| {
            let until = now + (seconds.parse::<f32>().ok()? * TICKS_PER_SECOND as f32) as u32;
            Some(move |world: &World| world.tick >= until)
        };
        match *written.split_whitespace().collect::<Vec<_>>() {
            [press] => self.press(from_word(press)?),
            ["wait", seconds] => self.hold(None, after(seconds)?),
            ["lean", way, seconds] => self.hold(Some(from_word(way)?), after(seconds)?),
            [way, cells] => {
                let (way, me) = (from_word::<Direction>(way)?, self.attempt.world.player(LEARNER)?);
                let goal = me.cell().centre().toward(way, (cells.parse::<f32>().ok()? * CELL as f32) as i32);
                self.hold(Some(way), |world| {
                    world.player(LEARNER).is_none_or(|me| me.at.ahead(way, goal) <= me.stride() / 2)
                });
            }
            _ => return None,
        }
        Some(())
    }

    fn press(&mut self, press: Press) {
        self.cue(Action::Hold(None));
        self.cue(Action::Press(press));
        self.attempt.step(Some(Keys { hold: None, press: Some(press) }));
    }

    fn hold(&mut self, hold: Option<Direction>, is_done: impl Fn(&World) -> bool) {
        self.cue(Action::Hold(hold));
        while self.attempt.judgement.is_none() && !is_done(&self.attempt.world) {
            self.attempt.step(Some(Keys { hold, press: None }));
        }
    }

    fn cue(&mut self, action: Action) {
        self.cues.push(Cue(self.attempt.world.tick, LEARNER, action));
    }
}

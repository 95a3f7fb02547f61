//! Playing a run's keys again, in a match whose map, bots and dice are the server's own.

use super::Runner;
use super::mark::Trace;
use super::replay::ReplayWriter;
use crate::attempt::{Attempt, SEAT, revision};
use crate::checking::SLICE_WORK;
use crate::game::Match;
use crate::{Challenge, Millis, trial};
use bubble_protocol::limits::RUN_REPLAY_BYTES;
use bubble_protocol::{Fingerprint, Input, Pick, Run, RunRefusal, RunScore, Trial};
use bubble_rules::{Character, KeyRuns, Keys};

/// A run in the queue.
pub struct Job {
    pub runner: Runner,
    pub run: Run,
    pub came_at: Millis,
    /// None until its turn has come.
    pub check: Option<Box<Check>>,
}

impl Job {
    /// One slice. Opening the match is a slice of its own.
    pub fn work(&mut self, trial: &Trial) -> Result<Option<Checked>, RunRefusal> {
        if let Some(check) = &mut self.check {
            return check.play_on();
        }
        self.check = Some(Box::new(Check::new(trial, &self.runner.name, &self.run)?));
        Ok(None)
    }
}

pub struct Check {
    run: Run,
    /// Those that are yet to be played.
    keys: std::vec::IntoIter<Keys>,
    game: Match,
    attempt: Attempt,
    trace: Trace,
    replay: ReplayWriter,
    challenge: Option<Challenge>,
}

/// A run that has passed.
pub struct Checked {
    pub score: RunScore,
    pub character: Character,
    pub marks: Vec<Fingerprint>,
    /// In base64.
    pub replay: String,
}

impl Check {
    /// The run must have no more keys than the longest match.
    pub fn new(trial: &Trial, name: &str, run: &Run) -> Result<Self, RunRefusal> {
        let challenge = if let Trial::Daily { day } = trial { Some(Challenge::of(*day)) } else { None };
        let character = challenge.as_ref().map_or(run.character, |it| Pick::Character(it.character));
        let opened = trial::started(trial, name, character, 0).and_then(|room| room.into_attempt());
        let (mut game, attempt) = opened
            .filter(|(_, attempt)| attempt.start == run.start)
            .ok_or(blame(run, RunRefusal::OtherTrial))?;
        game.log = None;
        let (keys, replay) =
            (run.keys.iter().collect::<Vec<_>>().into_iter(), ReplayWriter::new(&game.world));
        Ok(Self { run: run.clone(), keys, game, attempt, trace: Trace::default(), replay, challenge })
    }

    /// One slice. Judging the end is a slice of its own.
    pub fn play_on(&mut self) -> Result<Option<Checked>, RunRefusal> {
        if self.is_played() {
            return self.judge().map(Some).map_err(|why| blame(&self.run, why));
        }
        for _ in 0..SLICE_WORK / (1 + self.game.bots.len()) {
            let is_running = self.game.world.outcome.is_none();
            let Some(Keys { hold, press }) = is_running.then(|| self.keys.next()).flatten() else { break };
            self.game.queue(
                SEAT,
                Input { hold, press, tick: self.game.world.tick + 1, ..Input::default() },
                0,
            );
            let update = self.game.tick(&[], &|_, _| false);
            self.attempt.follow(&self.game);
            self.trace.follow(&self.game.world, &update.events);
            self.replay.add(update);
        }
        Ok(None)
    }

    fn is_played(&self) -> bool {
        self.keys.len() == 0 || self.game.world.outcome.is_some()
    }

    fn judge(&mut self) -> Result<Checked, RunRefusal> {
        let Self { run, game, .. } = self;
        if Run::seal_of(&run.keys, &game.world) != run.seal {
            // A run that has only been added to bears the seal of the keys that were played.
            let mut played = KeyRuns::default();
            run.keys.iter().take(game.world.tick as usize).for_each(|keys| played.push(keys));
            if Run::seal_of(&played, &game.world) != run.seal || self.keys.len() == 0 {
                return Err(RunRefusal::Changed);
            }
        }
        if self.keys.len() > 0 {
            return Err(RunRefusal::TooLong);
        }
        let score = self.attempt.score(game).ok_or(RunRefusal::NoScore)?;
        let replay = self.replay.finish(game, self.challenge.as_ref());
        if replay.len() > RUN_REPLAY_BYTES {
            return Err(RunRefusal::TooLong);
        }
        let character = game.world.player(SEAT).map(|player| player.character).unwrap_or_default();
        Ok(Checked { score, character, marks: self.trace.marks(), replay })
    }
}

/// Most new revisions play most runs alike, so one of another revision is refused only when it has failed.
fn blame(run: &Run, why: RunRefusal) -> RunRefusal {
    if run.revision == revision() { why } else { RunRefusal::OtherRules }
}

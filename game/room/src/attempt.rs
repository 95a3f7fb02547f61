//! One person's try at a trial, followed tick by tick. The room in the page and a leaderboard's check both score it here.

use crate::daily::Quest;
use crate::game::Match;
use bubble_protocol::{Pick, Run, RunScore, ScoredRun};
use bubble_rules::{Outcome, Player, REVISION, Seat};

/// Of the rules, the bots and the trials. Two builds with the same one play a run alike.
pub fn revision() -> String {
    [REVISION, env!("TRIALS_REVISION")].concat()
}

/// The first to come into a room sits here.
pub const SEAT: Seat = Seat::ALL[0];

#[derive(Debug)]
pub struct Attempt {
    /// None on a stage.
    quest: Option<Quest>,
    character: Pick,
    pub start: u32,
    counted: RunScore,
    /// What it came to, once its match is gone.
    ended: Option<ScoredRun>,
}

impl Attempt {
    pub fn new(quest: Option<Quest>) -> Self {
        Self { quest, character: Pick::Random, start: 0, counted: RunScore::default(), ended: None }
    }

    pub fn begin(&mut self, game: &Match, is_random: bool) {
        if let Some(player) = game.world.player(SEAT).filter(|_| !is_random) {
            self.character = Pick::Character(player.character);
        }
        self.start = Run::start_of(&game.world);
    }

    /// After each tick.
    pub fn follow(&mut self, game: &Match) {
        let count = self.quest.map_or(0, |quest| quest.progress(&game.score_of(SEAT)).score);
        if count != self.counted.count {
            self.counted = RunScore { count, ticks: game.world.played() };
        }
    }

    pub fn end(&mut self, game: &Match) {
        self.ended = self.run_so_far(game);
    }

    /// A stage has one once it is cleared. A challenge has one once it is met, or its player can add nothing more.
    pub fn score(&self, game: &Match) -> Option<RunScore> {
        let world = &game.world;
        let Some(quest) = self.quest else {
            let is_cleared = world.outcome == Some(Outcome::Won { team: world.team_of(SEAT)? });
            return is_cleared.then(|| RunScore { count: 0, ticks: world.played() });
        };
        let is_over = world.outcome.is_some() || !world.player(SEAT).is_some_and(Player::is_in);
        let is_met = quest.progress(&game.score_of(SEAT)).met;
        (self.counted.count > 0 && (is_over || is_met)).then_some(self.counted)
    }

    /// As it stands in the running match, or else as it ended.
    pub fn run(&self, game: Option<&Match>) -> Option<ScoredRun> {
        game.map_or_else(|| self.ended.clone(), |game| self.run_so_far(game))
    }

    /// Only a room's first match is its trial, and only if it is played alone.
    fn run_so_far(&self, game: &Match) -> Option<ScoredRun> {
        let score = self.score(game).filter(|_| game.number == 1 && game.humans().count() == 1)?;
        let keys = game.log.as_ref()?.keys[SEAT.index()].clone();
        let seal = Run::seal_of(&keys, &game.world);
        let run = Run { revision: revision(), character: self.character, start: self.start, keys, seal };
        Some(ScoredRun { run, score, order: score.order() })
    }
}

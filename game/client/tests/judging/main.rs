//! Matches that the rules really play, and what is judged of them.

mod attendance;
mod medals;
mod verdicts;

use bubble_client::{
    Daily, FinishedMatch, LEVELS, Medal, RecordRow, UnfinishedMatch, Verdict, WARDROBE, judge_leaving,
    judge_match,
};
use bubble_protocol::{Applied, Score, ServerMessage, Update, Wear};
use bubble_rules::*;
use serde_json::{Value, json};

const ME: Seat = Seat::ALL[0];

/// Member 1 and three others, a friend first, on an empty board.
struct Play {
    world: World,
    mode: Mode,
    level: Level,
    score: Score,
    /// My keys reach the room.
    is_playing: bool,
    messages: Vec<Value>,
}

impl Play {
    fn new(mode: Mode, prepare: impl FnOnce(&mut World)) -> Self {
        let cast = [(0, Cell(0, 0)), (0, Cell(14, 0)), (1, Cell(0, 12)), (1, Cell(14, 12))];
        let players = Seat::ALL
            .into_iter()
            .zip(cast)
            .map(|(seat, (team, cell))| Player::new(seat, team, Character::Baobao, cell));
        let objective = mode.row().objective;
        let rules = objective.adapt(Ruleset { early_tide: false, ..Rules::Party.ruleset() });
        let world = World { rules, objective, players: players.collect(), ..World::default() };
        let mut play = Self {
            world,
            mode,
            level: Level::Normal,
            score: Score { items: 1, ..Score::default() },
            is_playing: true,
            messages: Vec::new(),
        };
        prepare(&mut play.world);
        // However late it is, I have been here since the start.
        let tick = std::mem::take(&mut play.world.tick);
        play.tell_the_state(1);
        play.after(|world| world.tick = tick)
    }

    fn roster(&self, member: u32) -> Value {
        let entrant = |it: &Player| {
            let (member, bot) = if it.seat == ME { (Some(member), None) } else { (None, Some(self.level)) };
            json!({"seat": it.seat, "member": member, "name": "A", "bot": bot, "character": "baobao", "team": it.team, "colour": 0})
        };
        self.world.players.iter().map(entrant).collect()
    }

    fn tell_the_state(&mut self, member: u32) {
        let (map, roster) = (MapSheet::default(), self.roster(member));
        self.messages.push(json!({"type": "match", "number": 1, "mode": self.mode, "map": map, "roster": roster, "world": self.world}));
    }

    /// Changes the world by hand, and plays a tick with this key of mine.
    fn step(mut self, press: Option<Press>, change: impl FnOnce(&mut World)) -> Self {
        let (before, mut inputs) = (self.world.clone(), Inputs::default());
        change(&mut self.world);
        inputs[0].press = press;
        let events = self.world.step(&inputs, &mut NoDrops);
        let mut update = Update::between(&before, &self.world);
        update.events = events;
        update.applied.extend(self.is_playing.then_some(Applied(ME, 1, 0)));
        self.messages.push(json!(ServerMessage::Tick(update)));
        self
    }

    fn after(self, change: impl FnOnce(&mut World)) -> Self {
        self.step(None, change)
    }

    fn seconds(self, seconds: Tick) -> Self {
        (0..seconds).fold(self, |play, _| play.after(|world| world.tick += TICKS_PER_SECOND - 1))
    }

    /// The page hears none of what happens meanwhile, and is then told the state.
    fn away(self, meanwhile: impl FnOnce(Self) -> Self) -> Self {
        let messages = self.messages.clone();
        let mut play = Self { messages, ..meanwhile(self) };
        play.tell_the_state(1);
        play
    }

    fn idle(self) -> Self {
        Self { is_playing: false, ..self }
    }

    fn frames(&self) -> String {
        json!(self.messages).to_string()
    }

    fn left(&self, daily: Option<Daily>) -> Option<(Verdict, u32, Vec<Medal>)> {
        let row = judge_leaving(UnfinishedMatch { member: 1, daily }, &self.frames())?;
        assert_eq!(row.daily, daily);
        Some((row.verdict, row.xp, row.medals))
    }

    fn scoring(self, score: Score) -> Self {
        Self { score: Score { items: score.items.max(1), ..score }, ..self }
    }

    fn finished(&self, outcome: Outcome) -> FinishedMatch {
        let scores = vec![Score { survived: self.world.tick, ..self.score }; self.world.players.len()];
        let roster = serde_json::from_value(self.roster(1)).unwrap();
        FinishedMatch {
            mode: self.mode,
            outcome,
            roster,
            scores,
            seat: Some(ME),
            beside: Vec::new(),
            daily: None,
        }
    }

    fn earned(self, team: Team) -> RecordRow {
        judge_match(&self.finished(Outcome::Won { team }), &self.frames()).row.unwrap()
    }

    fn lost(self) -> Vec<Medal> {
        self.earned(1).medals
    }

    /// Besides the one for winning.
    fn won(self) -> Vec<Medal> {
        let medals = self.earned(0).medals;
        assert_eq!(medals[0], Medal::Winner);
        medals[1..].to_vec()
    }
}

/// Experience and medals.
type Earned = (u32, Vec<Medal>);

fn plain() -> Play {
    Play::new(Mode::Pairs, |world| world.tick = 1000)
}

/// About to burst.
fn bubbles(owner: Owner, cells: &[Cell]) -> impl FnOnce(&mut World) {
    move |world| {
        let bubble = |(id, &cell)| Bubble::new(id, owner, cell, 1, Some(0));
        world.bubbles.extend((0..).zip(cells).map(bubble));
    }
}

fn row(count: i32, gap: i32) -> Vec<Cell> {
    (0..count).map(|index| Cell(1 + index * gap, 6)).collect()
}

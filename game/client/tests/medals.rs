//! Medals and experience, judged from matches that the rules really play.

use bubble_client::{Daily, FinishedMatch, LEVELS, Medal, RecordRow, Verdict, WARDROBE};
use bubble_protocol::{Score, ServerMessage, Update, Wear};
use bubble_rules::*;
use serde_json::{Value, json};

const ME: Seat = Seat::ALL[0];

/// Member 1 and three others, a friend first, on an empty board.
struct Play {
    world: World,
    mode: Mode,
    level: Level,
    score: Score,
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
        let rules = objective.adapt(Rules::Party.ruleset());
        let mut world = World { rules, objective, players: players.collect(), ..World::default() };
        prepare(&mut world);
        let mut play = Self {
            world,
            mode,
            level: Level::Normal,
            score: Score { items: 1, ..Score::default() },
            messages: Vec::new(),
        };
        play.tell_the_state(1);
        play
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
        self.messages.push(json!(ServerMessage::Tick(update)));
        self
    }

    fn after(self, change: impl FnOnce(&mut World)) -> Self {
        self.step(None, change)
    }

    fn scoring(self, score: Score) -> Self {
        Self { score: Score { items: score.items.max(1), ..score }, ..self }
    }

    fn finished(&self, outcome: Outcome) -> FinishedMatch {
        let scores = vec![self.score; self.world.players.len()];
        let roster = serde_json::from_value(self.roster(1)).unwrap();
        FinishedMatch { mode: self.mode, outcome, roster, scores, seat: Some(ME), daily: None }
    }

    fn earned(self, team: Team) -> RecordRow {
        self.finished(Outcome::Won { team }).judge(&json!(self.messages).to_string()).row.unwrap()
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

#[test]
fn a_beginner_who_loses_still_moves_and_reaches_level_four_in_an_evening() {
    let [lost, won] = [1, 0].map(|team| plain().earned(team));
    let good = plain().scoring(Score { traps: 2, pops: 1, ..Score::default() }).earned(0);
    assert_eq!(([lost.xp, won.xp, good.xp], lost.medals), ([31, 61, 76], vec![]));
    assert!(10 * lost.xp >= LEVELS[3] && LEVELS.is_sorted());
    assert!(Wear::ALL.iter().all(|wear| WARDROBE.iter().any(|(known, _)| known == wear)));
}

#[test]
fn a_chain_is_five_that_touch_with_one_of_ones_own() {
    assert_eq!(plain().after(bubbles(ME.into(), &row(5, 1))).lost(), [Medal::Chain]);
    for (owner, cells) in [(ME, row(4, 1)), (ME, row(5, 3)), (Seat::ALL[1], row(5, 1))] {
        assert_eq!(plain().after(bubbles(owner.into(), &cells)).lost(), []);
    }
}

#[test]
fn traps_count_by_whom_how_many_and_how_soon() {
    let both = [Cell(1, 12), Cell(13, 12)];
    assert_eq!(plain().after(bubbles(ME.into(), &both)).lost(), [Medal::Double]);
    assert_eq!(plain().after(bubbles(ME.into(), &[Cell(1, 12), Cell(13, 0)])).lost(), []);
    assert_eq!(Play::new(Mode::Pairs, |_| {}).after(bubbles(ME.into(), &both[..1])).lost(), [Medal::Quick]);
    assert_eq!(plain().after(bubbles(Owner::Ghost(ME), &both[..1])).lost(), [Medal::Haunter]);
}

#[test]
fn a_rescue_counts_in_the_last_second_and_a_pop_after_being_trapped_by_them() {
    let touch = |index: usize, left| {
        move |world: &mut World| {
            (world.players[index].life, world.players[index].at) =
                (Life::Trapped { until: world.tick + left }, Cell(5, 0).centre());
        }
    };
    let reach =
        |world: &mut World| (world.players[0].life, world.players[0].at) = (Life::Free, Cell(5, 0).centre());
    assert_eq!(plain().after(touch(1, 31)).after(reach).lost(), [Medal::LastSecond]);
    assert_eq!(plain().after(touch(1, 32)).after(reach).lost(), []);
    let trapped = || plain().after(bubbles(Seat::ALL[2].into(), &[Cell(1, 0)]));
    assert_eq!(trapped().after(touch(2, 99)).after(reach).lost(), [Medal::Revenge]);
    assert_eq!(trapped().after(touch(3, 99)).after(reach).lost(), []);
}

#[test]
fn needles_tools_mounts_and_full_figures_count_and_a_stars_do_not() {
    let given = |item| move |world: &mut World| world.players[0].take(item, world.tick);
    let needle = |world: &mut World| {
        (world.players[0].bag.needles, world.players[0].life) = (1, Life::Trapped { until: 9999 })
    };
    assert_eq!(
        plain().step(Some(Press::Item), needle).step(Some(Press::Item), needle).lost(),
        [Medal::Slippery]
    );
    let used = |items: [Item; 3]| {
        items.into_iter().fold(plain(), |play, item| play.step(Some(Press::Item), given(item))).lost()
    };
    assert_eq!(used([Item::Dart, Item::Shield, Item::Remote]), [Medal::Toolbox]);
    assert_eq!(used([Item::Dart, Item::Dart, Item::Shield]), []);
    assert_eq!(
        plain().after(given(Item::Owl)).after(given(Item::Ufo)).after(given(Item::Star)).lost(),
        [Medal::Rider]
    );
    assert_eq!(
        plain().after(|world| world.players[0].stats = Character::Baobao.row().cap).lost(),
        [Medal::Maxed]
    );
}

#[test]
fn scores_earn_medals_in_their_own_modes() {
    let busy = Score { pops: 3, rescues: 3, boxes: 25, items: 15, points: 15, ..Score::default() };
    let usual = [Medal::HatTrick, Medal::Lifeguard, Medal::Wrecker, Medal::Collector];
    let medals = |mode| Play::new(mode, |_| {}).scoring(busy).won();
    assert_eq!(medals(Mode::Pairs), usual);
    assert_eq!(medals(Mode::TeamBrawl), [&usual[..], &[Medal::Brawler]].concat());
    assert_eq!(medals(Mode::Raid), [&usual[..], &[Medal::Pearls]].concat());
}

#[test]
fn some_wins_are_worth_more() {
    let at = |mode, tick| {
        Play::new(mode, |world| (world.tick, world.players[0].at) = (tick, Cell(7, 6).centre())).after(|_| {})
    };
    assert_eq!(at(Mode::Pairs, 5000).won(), [Medal::Islander]);
    assert_eq!(at(Mode::Raid, 5400).won(), [Medal::SuddenDeath]);
    let empty_handed = |play| Play { score: Score::default(), ..play }.won();
    assert_eq!(
        [empty_handed(Play::new(Mode::Pairs, |_| {})), empty_handed(plain())],
        [vec![Medal::EmptyHanded], vec![]]
    );
    let outnumbered = Play::new(Mode::FreeForAll, |world| world.players[1].team = 2);
    assert_eq!(Play { level: Level::Hard, ..outnumbered }.won(), [Medal::GiantKiller]);
}

#[test]
fn a_boss_may_be_beaten_in_company_or_alone_and_a_stage_without_a_drop() {
    let against_a_boss = |players| {
        Play::new(Mode::Monsters, |world| {
            world.players.truncate(players);
            world.monsters.push(Monster::new(0, Species::Kraken, Cell(7, 6), 0, 99, 0));
        })
    };
    assert_eq!(against_a_boss(2).after(bubbles(ME.into(), &[Cell(1, 0)])).won(), [Medal::Boss]);
    assert_eq!(against_a_boss(1).won(), [Medal::Boss, Medal::Alone, Medal::Dry]);
    assert_eq!(against_a_boss(1).lost(), []);
}

#[test]
fn what_was_done_in_the_seat_before_one_took_it_is_not_ones_own_and_a_watcher_earns_nothing() {
    let mut play = plain();
    play.messages.clear();
    play.tell_the_state(2);
    let mut play = play.after(bubbles(ME.into(), &row(5, 1)));
    play.tell_the_state(1);
    assert_eq!(FinishedMatch { seat: None, ..play.finished(Outcome::Draw) }.judge("[]").row, None);
    assert_eq!(play.lost(), []);
}

/// Experience and medals.
type Earned = (u32, Vec<Medal>);

/// The verdict, the winners' seats, and what the row has earned.
fn judged(finished: &FinishedMatch, frames: &str) -> (Verdict, Vec<usize>, Option<Earned>) {
    let judged = finished.judge(frames);
    assert!(judged.row.iter().all(|row| (row.verdict, row.daily) == (judged.verdict, finished.daily)));
    let winners = judged.winners.iter().map(|winner| winner.seat.index()).collect();
    (judged.verdict, winners, judged.row.map(|row| (row.xp, row.medals)))
}

#[test]
fn a_verdict_follows_the_team_and_needs_no_frames_that_can_be_read() {
    let won_by = |team| plain().finished(Outcome::Won { team });
    assert_eq!(judged(&won_by(0), "[{"), (Verdict::Win, vec![0, 1], Some((61, vec![Medal::Winner]))));
    assert_eq!(judged(&won_by(1), "[]"), (Verdict::Lose, vec![2, 3], Some((31, vec![]))));
    assert_eq!(judged(&plain().finished(Outcome::Draw), "[]"), (Verdict::Draw, vec![], Some((31, vec![]))));
    assert_eq!(judged(&FinishedMatch { seat: None, ..won_by(1) }, "[]"), (Verdict::Win, vec![2, 3], None));
}

#[test]
fn a_challenge_is_won_by_meeting_it_whoever_wins_its_match() {
    for outcome in [Outcome::Won { team: 0 }, Outcome::Won { team: 1 }, Outcome::Draw] {
        let tried = |met| {
            let daily = Some(Daily { day: 1, score: 3, met, on_time: true });
            judged(&FinishedMatch { daily, ..plain().finished(outcome) }, "[]")
        };
        assert_eq!(tried(true), (Verdict::Win, vec![0], Some((61, vec![Medal::Winner]))));
        assert_eq!(tried(false), (Verdict::Lose, vec![], Some((31, vec![]))));
    }
}

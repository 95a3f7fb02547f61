//! Medals and experience, judged from matches that the rules really play.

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
fn a_chain_counts_whole_though_it_waits_for_a_bubble_to_fill() {
    for (count, medals) in [(4, vec![]), (5, vec![Medal::Chain])] {
        let mut play = plain().after(|world| {
            bubbles(Seat::ALL[1].into(), &row(count, 1))(world);
            world.bubbles[0].owner = ME.into();
            world.bubbles[2].id = world.bubble_id(Seat::ALL[1]);
            world.bubbles[1..].iter_mut().for_each(|bubble| bubble.bursts_at = None);
        });
        assert_eq!(play.world.water.len(), 2);
        while !play.world.bubbles.is_empty() {
            play = play.after(|_| {});
        }
        assert_eq!(play.lost(), medals);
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
    let found = |item| {
        move |world: &mut World| {
            world.players[0].mount = None;
            world.items.push(Loot { cell: Cell(0, 0), item });
        }
    };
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
        plain().after(found(Item::Owl)).after(found(Item::Ufo)).after(given(Item::Star)).lost(),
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
        [empty_handed(plain()), empty_handed(plain().away(|play| play.seconds(1)))],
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
fn whoever_a_stages_tide_sweeps_away_is_not_dry_and_no_islander_though_a_friend_clears_it() {
    let after_the_tide = |way| {
        let flood = Some(Flood { way, after: 2, pace: 999 });
        let goal = Goal { kind: GoalKind::Escape, flood, ..Goal::default() };
        Play::new(Mode::Monsters, |world| world.goal = goal).after(|_| {}).won()
    };
    assert_eq!([Direction::Left, Direction::Right].map(after_the_tide), [vec![Medal::Dry], vec![]]);
}

/// A bot has played the seat, and made a chain, when member 1 takes it.
fn taken_over(before: impl FnOnce(Play) -> Play) -> Play {
    let mut play = plain();
    play.messages.clear();
    play.tell_the_state(2);
    let mut play = before(play.after(bubbles(ME.into(), &row(5, 1))).seconds(1));
    play.tell_the_state(1);
    play
}

fn winnings(play: Play) -> Earned {
    let row = play.earned(0);
    (row.xp, row.medals)
}

const BUSY: Score = Score { traps: 4, pops: 3, rescues: 3, boxes: 25, items: 15, survived: 0, points: 15 };

#[test]
fn what_a_bot_did_before_it_was_taken_over_is_not_ones_own_and_a_watcher_earns_nothing() {
    assert_eq!(judge_match(&FinishedMatch { seat: None, ..plain().finished(Outcome::Draw) }, "[]").row, None);
    let late = |seconds| taken_over(|play| play.seconds(20)).scoring(BUSY).seconds(seconds);
    assert_eq!(winnings(late(6)), (2, vec![]));
    assert_eq!(winnings(late(30)), (60, vec![Medal::Winner]));

    let maxed = |world: &mut World| {
        world.players[0].take(Item::Owl, 0);
        world.players[0].stats = Character::Baobao.row().cap;
    };
    assert_eq!(taken_over(|play| play.after(maxed)).seconds(30).lost(), []);
}

#[test]
fn a_bots_bubbles_earn_nothing_for_whoever_has_the_seat_when_they_burst() {
    let lay = |world: &mut World| {
        let bubble = |(id, cell)| Bubble::new(id, ME, cell, 1, Some(world.tick + 5));
        world.bubbles = (0..).zip([Cell(1, 12), Cell(13, 12)]).map(bubble).collect();
    };
    let burst = |play: Play| (0..9).fold(play, |play, _| play.after(|_| {})).earned(1);
    let inherited = burst(taken_over(|play| play.after(lay)));
    assert_eq!((inherited.traps, inherited.medals), (0, vec![]));
    let own = burst(plain().after(lay).away(|play| play.after(|world| world.tick += 2)));
    assert_eq!((own.traps, own.medals), (2, vec![Medal::Double]));
}

#[test]
fn a_stand_ins_deeds_and_its_win_are_not_ones_own() {
    let trap = || bubbles(ME.into(), &[Cell(1, 12)]);
    let away = |seconds| plain().after(trap()).away(|play| play.seconds(seconds)).scoring(BUSY).seconds(1);
    assert_eq!(winnings(away(3)), (65, vec![Medal::Winner]));
    assert_eq!(winnings(away(60)), (15, vec![]));
    assert_eq!(away(60).earned(0).traps, 1);

    let mut never_back = plain().away(|play| play.seconds(60)).scoring(BUSY);
    never_back.messages.pop();
    assert_eq!(winnings(never_back), (10, vec![]));
}

#[test]
fn idling_earns_nothing_even_in_a_win() {
    let mut untouched = Play { score: Score::default(), ..Play::new(Mode::Pairs, |_| {}).idle() };
    untouched.messages.pop();
    assert_eq!(winnings(untouched.seconds(10)), (0, vec![]));
    let one_key =
        |seconds| Play { score: Score::default(), ..Play::new(Mode::Pairs, |_| {}).idle() }.seconds(seconds);
    assert_eq!(winnings(one_key(100)), (6, vec![]));
    assert_eq!(winnings(one_key(15)), (60, vec![Medal::Winner, Medal::EmptyHanded]));
}

#[test]
fn an_update_that_cannot_be_read_costs_no_medal_but_the_one_that_it_might_disprove() {
    let spoilt = |mut play: Play| {
        play.messages.push(json!({"type": "tick", "t": play.world.tick + 1, "e": [{"kind": "unheard-of"}]}));
        play
    };
    let before = plain().after(bubbles(ME.into(), &row(5, 1))).seconds(1);
    let after = spoilt(before).after(bubbles(ME.into(), &[Cell(1, 12), Cell(13, 12)]));
    assert_eq!(after.lost(), [Medal::Chain, Medal::Double]);
    assert_eq!(spoilt(Play::new(Mode::Monsters, |_| {})).won(), []);
}

fn becoming(life: Life) -> impl FnOnce(&mut World) {
    move |world| world.players[0].life = life
}

#[test]
fn leaving_is_a_loss_for_whoever_is_out_trapped_or_behind() {
    let lost = Some((Verdict::Lose, 30, vec![]));
    assert_eq!(plain().left(None), None);
    for life in [Life::Dead, Life::Ghost { ready_at: 0 }, Life::Trapped { until: 9999 }] {
        assert_eq!(plain().after(becoming(life)).left(None), lost);
    }
    let brawl = |theirs| {
        let points = [1, 1, theirs, 0, 0, 0, 0, 0];
        let play = Play::new(Mode::TeamBrawl, |world| world.objective = Objective::Brawl(Brawl { points }));
        play.after(becoming(Life::Returning { at: 9999 })).left(None)
    };
    assert_eq!([brawl(2), brawl(3)], [None, lost]);
    assert_eq!(
        judge_leaving(
            UnfinishedMatch { member: 2, daily: None },
            &plain().after(becoming(Life::Dead)).frames()
        ),
        None
    );
}

#[test]
fn leaving_keeps_a_challenge_that_is_met_and_what_was_earned() {
    let tried = |met| Some(Daily { day: 1, score: 3, met, on_time: true });
    let play = plain().after(bubbles(ME.into(), &row(5, 1)));
    assert_eq!(play.left(tried(true)), Some((Verdict::Win, 60, vec![Medal::Winner, Medal::Chain])));
    assert_eq!(play.left(tried(false)), None);
    assert_eq!(
        play.after(becoming(Life::Dead)).left(tried(false)),
        Some((Verdict::Lose, 30, vec![Medal::Chain]))
    );
}

#[test]
fn each_player_at_one_screen_has_a_verdict_and_the_screen_wins_with_any() {
    let on_a_sofa = |seat, outcome| {
        let judged = judge_match(
            &FinishedMatch { seat, beside: vec![Seat::ALL[2]], ..plain().finished(outcome) },
            "[]",
        );
        let each: Vec<_> =
            judged.verdicts.iter().map(|(who, verdict)| (who.seat.index(), *verdict)).collect();
        (judged.verdict, each, judged.row.map(|row| row.verdict))
    };
    let (win, lose, draw) = (Verdict::Win, Verdict::Lose, Verdict::Draw);
    assert_eq!(on_a_sofa(Some(ME), Outcome::Won { team: 1 }), (win, vec![(0, lose), (2, win)], Some(lose)));
    assert_eq!(on_a_sofa(Some(ME), Outcome::Draw), (draw, vec![(0, draw), (2, draw)], Some(draw)));
    assert_eq!(on_a_sofa(None, Outcome::Won { team: 0 }), (lose, vec![(2, lose)], None));
}

/// Experience and medals.
type Earned = (u32, Vec<Medal>);

/// The verdict, the winners' seats, and what the row has earned.
fn judged(finished: &FinishedMatch, frames: &str) -> (Verdict, Vec<usize>, Option<Earned>) {
    let judged = judge_match(finished, frames);
    assert!(judged.row.iter().all(|row| (row.verdict, row.daily) == (judged.verdict, finished.daily)));
    let winners = judged.winners.iter().map(|winner| winner.seat.index()).collect();
    (judged.verdict, winners, judged.row.map(|row| (row.xp, row.medals)))
}

#[test]
fn a_verdict_follows_the_team_and_needs_no_frames_that_can_be_read() {
    let won_by = |team| plain().finished(Outcome::Won { team });
    let nothing = || Some((0, vec![]));
    assert_eq!(judged(&won_by(0), "[{"), (Verdict::Win, vec![0, 1], nothing()));
    assert_eq!(judged(&won_by(1), "[]"), (Verdict::Lose, vec![2, 3], nothing()));
    assert_eq!(judged(&plain().finished(Outcome::Draw), "[]"), (Verdict::Draw, vec![], nothing()));
    assert_eq!(judged(&FinishedMatch { seat: None, ..won_by(1) }, "[]"), (Verdict::Win, vec![2, 3], None));
}

#[test]
fn a_challenge_is_won_by_meeting_it_whoever_wins_its_match() {
    for outcome in [Outcome::Won { team: 0 }, Outcome::Won { team: 1 }, Outcome::Draw] {
        let tried = |met| {
            let daily = Some(Daily { day: 1, score: 3, met, on_time: true });
            judged(&FinishedMatch { daily, ..plain().finished(outcome) }, &plain().frames())
        };
        assert_eq!(tried(true), (Verdict::Win, vec![0], Some((61, vec![Medal::Winner]))));
        assert_eq!(tried(false), (Verdict::Lose, vec![], Some((31, vec![]))));
    }
}

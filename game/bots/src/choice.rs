//! The five moves that a bot can make, which of them it survives, and at what risk.

use crate::cells::Cells;
use crate::escape::Escape;
use crate::field::Fuse;
use crate::forecast::{Forecast, HORIZON};
use crate::situation::Situation;
use crate::{teamwork, worst_case};
use bubble_rules::{CENTRED, Cell, Direction, Player, Tick};

/// Ticks that a bot stays put before it thinks again, when there is anything to watch.
pub const PAUSE: Tick = 3;
/// A walk into the next cell that takes longer than this is as good as blocked.
const LONGEST_CROSSING: Tick = 24;

#[derive(Clone, Copy)]
pub struct Choice {
    /// `None` stays.
    pub direction: Option<Direction>,
    pub cell: Cell,
    /// When the bot is in `cell`,
    pub enters: Tick,
    /// and when it could be in the one after, going by the middle.
    pub leaves: Tick,
    /// What the opponents could make of it: 0 if nothing, 100 or more if they can leave no way out.
    pub risk: i32,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Safety {
    /// No choice survives, so the one that lasts longest is left.
    Doomed,
    /// With no tick to spare, and by cutting corners.
    Tight,
    Comfortable,
}

/// Every way that the bot can move, timed by the rules' own movement from where it really stands.
pub fn possible(situation: &Situation) -> Vec<Choice> {
    let Situation { world, me, gait, .. } = situation;
    let here = me.cell();
    let to_middle = |walker: &Player| {
        let centre = walker.cell().centre();
        let off = [walker.at.0 - centre.0, walker.at.1 - centre.1].map(i32::abs);
        let units: i32 = off.into_iter().filter(|&units| units > CENTRED).sum();
        (units / walker.stride()) as Tick
    };
    let leaves = to_middle(me).max(PAUSE) + gait.pace_in(here) / 2 + 1;
    let mut choices = vec![Choice { direction: None, cell: here, enters: 1, leaves, risk: 0 }];

    let mut walker = Player { taken: Vec::new(), ..**me };
    for direction in Direction::ALL {
        let cell = here.next(direction);
        if !world.admits(me, cell) || situation.field.unnoticed.has(cell) {
            continue;
        }
        let cell = gait.portals.through(Cells::of(cell)).iter().next().unwrap_or(cell);
        (walker.at, walker.facing, walker.walking) = (me.at, me.facing, me.walking);
        let enters = (1..=LONGEST_CROSSING).find(|_| {
            world.rehearse_walk(&mut walker, direction);
            walker.cell() != here
        });
        if let Some(enters) = enters.filter(|_| walker.cell() == cell) {
            let off_lane = walker.at.ahead(direction.sides()[0], cell.centre()).abs();
            let detour = if off_lane > CENTRED { (off_lane / walker.stride()) as Tick } else { 0 };
            let leaves = enters + gait.pace_in(cell) + detour;
            choices.push(Choice { direction: Some(direction), cell, enters, leaves, risk: 0 });
        }
    }
    // One who glides stays only by running into something.
    if world.glides(me) && world.admits(me, here.next(me.facing)) && choices.len() > 1 {
        choices.remove(0);
    }
    choices
}

/// One future, and what the bot can do in it.
pub struct Outlook<'a> {
    pub forecast: &'a Forecast,
    pub escape: Escape<'a>,
    /// Never empty.
    pub choices: Vec<Choice>,
    pub safety: Safety,
}

impl<'a> Outlook<'a> {
    /// `forecast` is that of `fuses`.
    pub fn new(situation: &Situation, possible: &[Choice], fuses: &[Fuse], forecast: &'a Forecast) -> Self {
        let Situation { field, gait, .. } = situation;
        let here = situation.me.cell();
        let surviving = |escape: &Escape, is_hurried: bool| -> Vec<Choice> {
            let timed = possible.iter().map(|&choice| match (is_hurried, choice.direction) {
                (false, _) => choice,
                (true, None) => Choice { leaves: gait.half_pace() + 1, ..choice },
                (true, Some(_)) => Choice { leaves: choice.enters + gait.pace_in(choice.cell) - 1, ..choice },
            });
            let survives = |choice: &Choice| {
                // Water that is about to clear is not raced, unless there is no other way.
                let enters = (choice.enters - Tick::from(!is_hurried)).max(1);
                gait.stays_dry(forecast, here, 1, choice.enters - 1)
                    && escape.allows(choice.cell, enters, choice.leaves)
            };
            timed.filter(survives).collect()
        };

        let mut escape = Escape::new(forecast, field, *gait, situation.difficulty.margin);
        let (mut choices, mut safety) = (surviving(&escape, false), Safety::Comfortable);
        if choices.is_empty() {
            escape = Escape::new(forecast, field, *gait, 0);
            (choices, safety) = (surviving(&escape, true), Safety::Tight);
        }
        if choices.is_empty() {
            // Running into a friend's water would save nobody, and put the blame on the friend.
            let theirs = teamwork::friends_water(situation);
            let hope = |choice: &&Choice| (!theirs.has(choice.cell), last_hope(situation, forecast, choice));
            choices.extend(possible.iter().rev().max_by_key(hope));
            safety = Safety::Doomed;
        }
        for choice in choices.iter_mut().filter(|choice| situation.mined.has(choice.cell)) {
            choice.risk = mine_risk(situation, choice.cell);
        }
        worst_case::weigh(situation, fuses, forecast, &mut choices);
        Self { forecast, escape, choices, safety }
    }

    pub fn least_risk(&self) -> i32 {
        self.choices.iter().map(|choice| choice.risk).min().unwrap_or(0)
    }
}

/// The longer the way out from under a remote bubble, the worse.
fn mine_risk(situation: &Situation, cell: Cell) -> i32 {
    let open = situation.field.floor - situation.field.fuses.iter().map(|fuse| fuse.bubble.cell()).collect();
    let steps = (1..6).find(|&steps| !(Cells::of(cell).grown(open, steps) - situation.mined).is_empty());
    30 + 20 * steps.unwrap_or(6) as i32
}

/// A doomed bot still runs for the nearest dry cell: the forecast is a little pessimistic.
fn last_hope(situation: &Situation, forecast: &Forecast, choice: &Choice) -> i32 {
    let Some(wet_at) = forecast.wet_at(choice.cell, choice.enters) else { return i32::MAX };
    let (open, wet) = (situation.gait.open(forecast, 1), forecast.at(wet_at).wet);
    let steps = (1..8).find(|&steps| !(Cells::of(choice.cell).grown(open, steps) - wet).is_empty());
    wet_at as i32 - steps.map_or(HORIZON, |steps| choice.enters + steps * situation.gait.pace) as i32
}

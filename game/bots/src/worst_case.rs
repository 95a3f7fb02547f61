//! Assuming the worst of the opponents: how many ways out would each choice leave, if one of them
//! went and laid the most awkward bubble they can?

use crate::cells::Cells;
use crate::choice::Choice;
use crate::field::Fuse;
use crate::forecast::Forecast;
use crate::situation::Situation;
use bubble_rules::Tick;

/// The risk of a choice after which one bubble leaves no way out.
const FATAL: i32 = 100;
/// Of one that water could reach before the bot has noticed and left.
pub const SUDDEN: i32 = 40;
/// Of one that leaves a single way out, or that water could reach soon after.
pub const CRAMPED: i32 = 16;
/// That "soon", in ticks.
const SOON: Tick = 16;
/// The work budget: bubbles imagined for one decision.
const MOST_THREATS: usize = 16;

pub fn weigh(situation: &Situation, fuses: &[Fuse], forecast: &Forecast, choices: &mut [Choice]) {
    let Some(steps) = situation.difficulty.wariness else { return };
    let threats = threats(situation, forecast, steps);
    let Situation { gait, difficulty, field, .. } = situation;
    let mut worst_risks = [0; 5];
    for threat in threats {
        let worst = situation.forecast([fuses, &[threat]].concat());
        for (choice, worst_risk) in choices.iter().zip(&mut worst_risks) {
            let near = Cells::of(choice.cell).grown(field.board, 2);
            let ways = gait.ways_out(&worst, choice.cell, choice.enters, choice.leaves, near);
            let cramped = match ways {
                0 => FATAL,
                1 => CRAMPED,
                2 => 6,
                3 => 2,
                _ => 0,
            };
            // Water that comes sooner than was known must be noticed before it can be dodged.
            let known = forecast.wet_at(choice.cell, 1).unwrap_or(Tick::MAX);
            let sudden = match worst.wet_at(choice.cell, 1).filter(|&time| time < known) {
                Some(time) if time < choice.leaves + difficulty.reaction => SUDDEN,
                Some(time) if time < choice.leaves + SOON => CRAMPED,
                _ => 0,
            };
            *worst_risk = (cramped + sudden).max(*worst_risk);
        }
    }
    choices.iter_mut().zip(worst_risks).for_each(|(choice, risk)| choice.risk += risk);
}

/// The bubbles that opponents could lay within `steps` steps and that would matter, soonest first.
fn threats(situation: &Situation, forecast: &Forecast, steps: u32) -> Vec<Fuse> {
    let me = Cells::of(situation.me.cell());
    let (beside, around) = (me.grown(situation.field.board, 1), me.grown(situation.field.floor, 4));
    let mut threats = Vec::new();
    for step in 0..=steps {
        for other in situation.opponents.iter().filter(|other| situation.spare_bubbles(other.player) > 0) {
            let laid: Tick = 1 + (step * other.gait.pace).saturating_sub(other.gait.half_pace());
            let (start, open) =
                (Cells::of(other.player.cell()), other.gait.open(forecast, laid) | situation.field.unnoticed);
            let nearer = step.checked_sub(1).map_or(Cells::NONE, |steps| start.grown(open, steps));
            let ring =
                (start.grown(open, step) - nearer - forecast.at(laid).wet) & open & situation.field.floor;
            let matters = |&cell: &_| {
                let reaches_me =
                    || Cells::cross(cell, situation.field.channels, other.player.stats.power).meets(beside);
                around.has(cell) || (forecast.threatened.has(cell) && reaches_me())
            };
            threats.extend(
                ring.iter()
                    .filter(matters)
                    .map(|cell| Fuse::imagined(situation.world, other.player, cell, laid)),
            );
        }
    }
    threats.truncate(MOST_THREATS);
    threats
}

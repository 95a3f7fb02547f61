//! Assuming the worst of the opponents: how many ways out would each choice leave, if one of them
//! went and laid the most awkward bubble they can?

use crate::cells::Cells;
use crate::choice::Choice;
use crate::field::Fuse;
use crate::forecast::Forecast;
use crate::situation::Situation;
use bubble_rules::Tick;

/// The risk of a choice after which one bubble leaves no way out.
pub const FATAL: i32 = 100;
/// The work budget: bubbles imagined for one decision.
const MOST_THREATS: usize = 16;

pub fn weigh(situation: &Situation, fuses: &[Fuse], forecast: &Forecast, choices: &mut [Choice]) {
    let Some(steps) = situation.temper.wariness else { return };
    let threats = threats(situation, forecast, steps);
    if threats.is_empty() {
        return;
    }
    let reaction = situation.temper.reaction + situation.temper.lapse;
    let mut fewest = [i32::MAX; 5];
    for threat in threats {
        let worst = situation.forecast([fuses, &[threat]].concat());
        for (choice, fewest) in choices.iter().zip(&mut fewest) {
            let leaves = choice.leaves.max(threat.laid + reaction + situation.gait.half_pace());
            let near = Cells::of(choice.cell).grown(situation.field.board, 2);
            // It cannot be dodged before it is noticed, but the bot does not wait for it either.
            let is_ambush = worst.wet_at(choice.cell, 1) != forecast.wet_at(choice.cell, 1)
                && forecast.wet_at(choice.cell, 1).is_none_or(|time| time > leaves);
            let leaves = if is_ambush { leaves } else { choice.leaves };
            *fewest = situation.gait.ways_out(&worst, choice.cell, choice.enters, leaves, near).min(*fewest);
        }
    }
    for (choice, fewest) in choices.iter_mut().zip(fewest) {
        choice.risk += match fewest {
            0 => FATAL,
            1 => 12,
            2 => 6,
            3 => 2,
            _ => 0,
        };
    }
}

/// The bubbles that opponents could lay within `steps` steps and that would matter, soonest first.
fn threats(situation: &Situation, forecast: &Forecast, steps: u32) -> Vec<Fuse> {
    let me = Cells::of(situation.me.cell());
    let (beside, around) = (me.grown(situation.field.board, 1), me.grown(situation.field.floor, 4));
    let mut threats = Vec::new();
    for step in 0..=steps {
        for other in situation.opponents.iter().filter(|other| situation.spare_bubbles(other.player) > 0) {
            let laid: Tick = 1 + (step * other.gait.pace).saturating_sub(other.gait.half_pace());
            let (start, open) = (Cells::of(other.player.cell()), other.gait.open(forecast, laid));
            let nearer = step.checked_sub(1).map_or(Cells::NONE, |steps| start.grown(open, steps));
            let ring =
                (start.grown(open, step) - nearer - forecast.at(laid).wet) & open & situation.field.floor;
            let matters = |&cell: &_| {
                let reaches_me =
                    || Cells::cross(cell, situation.field.floor, other.player.stats.power).meets(beside);
                around.has(cell) || (forecast.threatened.has(cell) && reaches_me())
            };
            threats.extend(ring.iter().filter(matters).map(|cell| Fuse::imagined(other.player, cell, laid)));
        }
    }
    threats.truncate(MOST_THREATS);
    threats
}

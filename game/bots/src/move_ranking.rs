//! Which of the choices that it survives a bot makes: progress against risk, with a steady gait.

use crate::cells::Cells;
use crate::choice::{Choice, Outlook, Safety};
use crate::situation::Situation;
use crate::{item_worth, steering, tools};

/// What a step along a quickest way to the goal is worth, on the scale of [`Choice::risk`].
const PROGRESS: i32 = 10;
/// More than progress, so that a goal that keeps changing sides cannot make a bot tremble.
const DITHERING: i32 = 16;
/// Outweighs everything but real danger.
const DISTASTE: i32 = 30;

#[derive(Clone, Copy)]
pub struct Mood {
    pub has_just_turned: bool,
    /// It has stood for too long.
    pub is_restless: bool,
}

/// `onward` holds the cells that lead to the goal.
pub fn choose(situation: &Situation, outlook: &Outlook, onward: Cells, mood: Mood) -> Choice {
    let Situation { world, me, field, randomness, .. } = situation;
    let unwanted = item_worth::unwanted(situation) | tools::contagious(situation);
    let when = |holds: bool, weight: i32| if holds { weight } else { 0 };
    let merit = |choice: &&Choice| {
        let is_threatened = outlook.forecast.threatened.has(choice.cell);
        let manner = match choice.direction {
            None if mood.is_restless => -DISTASTE,
            None if is_threatened || field.belts.has(choice.cell) => -1,
            None => 4,
            Some(direction) => when(direction == me.facing, 1),
        };
        let turns_back = choice.direction.or_else(|| steering::centring(me)) == Some(me.facing.opposite());
        let dithering = when(turns_back, 2 + when(mood.has_just_turned, DITHERING));
        let progress = when(onward.has(choice.cell) && outlook.safety == Safety::Comfortable, PROGRESS);
        let dislike = when(is_threatened, 2) + when(unwanted.has(choice.cell), DISTASTE);
        let tie_breaker = randomness.about(world.tick).at(choice.cell).roll(4) as i32;
        4 * (progress + manner - dithering - dislike - choice.risk) + tie_breaker
    };
    *outlook.choices.iter().max_by_key(merit).unwrap_or(&outlook.choices[0])
}

//! The order of a bot's thoughts: what to press, and then where to go.

use super::{Action, BOREDOM, Bot};
use crate::cells::Cells;
use crate::choice::{self, Outlook, PAUSE, Safety};
use crate::goal::{self, Goal, Task};
use crate::move_ranking::{self, Mood};
use crate::route::Routes;
use crate::situation::Situation;
use crate::steering::Steering;
use crate::worst_case::{CRAMPED, SUDDEN};
use crate::{attack, pressing, tools};
use bubble_rules::{LEAN, Player, Press, SLIDE, Tick, World};

/// For this long after turning back, only danger makes it turn back again.
const STEADINESS: Tick = 15;

impl Bot {
    /// The press comes first, since a new bubble changes where the bot should go.
    pub(super) fn think(&mut self, world: &World, me: &Player) -> Action {
        let situation = &self.situation(world, me);
        let possible = &choice::possible(situation);
        let forecast = &situation.known_forecast();
        let since_laying = world.tick.saturating_sub(self.memory.laid_at);

        let is_rested = since_laying >= situation.difficulty.cooldown || self.memory.laid_at == 0;
        if let Some(laying) =
            is_rested.then(|| pressing::laying(situation, forecast, self.memory.goal)).flatten()
        {
            let outlook = Outlook::new(situation, possible, &laying.fuses, &laying.forecast);
            let daring = if laying.squeeze == attack::CORNERED { SUDDEN } else { CRAMPED + 1 };
            if outlook.safety == Safety::Comfortable && outlook.least_risk() < daring {
                (self.memory.laid_at, self.memory.busy_at, self.memory.goal) = (world.tick, world.tick, None);
                self.set_out(situation, &outlook);
                return Action::Press(Some(laying.press));
            }
        }

        let outlook = Outlook::new(situation, possible, &situation.field.fuses, forecast);
        if let Some(aim) = tools::aim(situation, &outlook) {
            return Action::Tool(aim);
        }
        if let Some(direction) = pressing::kick(situation, &outlook) {
            self.begin(world, Steering::Shove(me.cell(), direction), situation.gait.half_pace() + 1);
            return Action::Press(None);
        }
        self.set_out(situation, &outlook);
        Action::Press(pressing::detonates(situation, forecast, possible).then_some(Press::Bubble))
    }

    fn set_out(&mut self, situation: &Situation, outlook: &Outlook) {
        let (world, here) = (situation.world, situation.me.cell());
        let memory = &mut self.memory;
        if world.tick > memory.busy_at.max(world.starts_at) + BOREDOM {
            (memory.given_up, memory.busy_at) =
                (Some((memory.goal.map_or(here, |goal| goal.0), world.tick)), world.tick);
        }
        memory.given_up = memory.given_up.filter(|&(_, tick)| world.tick < tick + BOREDOM);
        let routes = Routes::new(situation, outlook);
        let given_up = memory.given_up.map(|(cell, _)| cell);
        let goal = goal::choose(situation, outlook.forecast, &routes, memory.goal, given_up);
        let is_new = std::mem::replace(&mut memory.goal, goal) != goal;

        let mood = Mood {
            has_just_turned: world.tick < memory.turned_at + STEADINESS,
            is_restless: memory.given_up.is_some_and(|(_, tick)| tick == world.tick),
        };
        let onward = goal.map_or(Cells::NONE, |goal| routes.first_steps(goal.0));
        let choice = move_ranking::choose(situation, outlook, onward, mood);
        let is_there = goal.is_some_and(|goal| goal.0 == here);
        let (steering, ticks) = match (choice.direction, goal) {
            (Some(direction), _) => {
                self.memory.busy_at = world.tick;
                (Steering::Walk(here, direction), choice.leaves)
            }
            (None, Some(Goal(_, Task::Push(direction)))) if is_there => {
                (Steering::Shove(here, direction), LEAN + SLIDE)
            }
            (None, Some(Goal(_, Task::Ambush | Task::Snipe))) if is_there => (Steering::Stay(here), 1),
            (None, _) => (Steering::Stay(here), if is_there && is_new { 1 } else { PAUSE }),
        };
        self.begin(world, steering, if outlook.safety == Safety::Comfortable { ticks } else { 1 });
    }

    fn begin(&mut self, world: &World, steering: Steering, ticks: Tick) {
        (self.memory.steering, self.memory.until) = (Some(steering), world.tick + ticks);
    }
}

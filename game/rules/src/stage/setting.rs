//! Setting a stage before its countdown.

use super::{RIVAL_SEAT, Stage};
use crate::{CREW, Cell, Goal, Item, RIVALS, Ruleset, TICKS_PER_SECOND, Tick, World, sort_few};

/// Under a goal whose popped come back.
const USUAL_RETURN: Tick = 3 * TICKS_PER_SECOND;

impl Stage {
    /// What it makes of its mode's rule set.
    pub fn adapt(&self, rules: Ruleset) -> Ruleset {
        let usual_return = if self.goal.kind.row().returns { USUAL_RETURN } else { 0 };
        Ruleset {
            round: self.round.unwrap_or(rules.round),
            returns_after: self.returns_after.unwrap_or(usual_return),
            drop_percent: self.drop_percent.unwrap_or(rules.drop_percent),
            supplies_from: if self.drop_percent == Some(0) { 0 } else { rules.supplies_from },
            ..rules
        }
    }
}

impl World {
    /// Comes after the players, their needles and the first monsters.
    pub(crate) fn set_the_goal(&mut self, stage: &Stage, spawns: &[Cell]) {
        if let Some(first) = stage.first {
            let mut spawns = spawns.to_vec();
            sort_few(&mut spawns, |spawn| spawn.distance(first));
            self.players.iter_mut().zip(spawns).for_each(|(player, spawn)| player.at = spawn.centre());
        }
        let (crew, crowd) = (self.players.len(), self.crowd());
        (0..crew).for_each(|index| self.equip(index, &stage.kit));
        let mut goal = Goal { monsters: self.monsters.len() as u8, ..stage.goal.clone() };
        if let Some(rival) = &stage.rival {
            self.players.push(self.newcomer(RIVAL_SEAT, rival.character, RIVALS, rival.cell));
            self.equip(crew, &rival.carries);
            // Hearts that are lost with each player have to grow with the players.
            goal.hearts += if goal.hearts > 0 { crew.saturating_sub(1) as u8 } else { 0 };
            self.progress.hearts[usize::from(RIVALS)] = goal.hearts;
        }
        self.progress.hearts[usize::from(CREW)] = goal.hearts;
        for (wave, extras) in goal.waves.iter_mut().zip(&stage.wave_extras) {
            wave.monsters.extend(extras.iter().take(crowd));
        }
        goal.homes = self.players.iter().map(|player| (player.seat, player.cell())).collect();
        self.items.extend(&stage.items);
        self.goal = goal;
    }

    fn equip(&mut self, index: usize, kit: &[Item]) {
        kit.iter().for_each(|&item| self.players[index].take(item, self.starts_at));
    }
}

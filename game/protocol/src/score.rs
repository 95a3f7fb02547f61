//! What each player is credited with.

use bubble_rules::{Event, Owner, SEATS, Seat, Tick, World};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Score {
    /// Opponents trapped.
    pub traps: u32,
    pub pops: u32,
    pub rescues: u32,
    /// Boxes and crates.
    pub boxes: u32,
    pub items: u32,
    /// Ticks alive, after the countdown.
    pub survived: Tick,
    /// What the mode counts: points, pearls brought home, or on a stage monsters popped and pearls gathered.
    #[serde(default)]
    pub points: u32,
}

impl std::ops::Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            traps: self.traps + other.traps,
            pops: self.pops + other.pops,
            rescues: self.rescues + other.rescues,
            boxes: self.boxes + other.boxes,
            items: self.items + other.items,
            survived: self.survived + other.survived,
            points: self.points + other.points,
        }
    }
}

/// Counts the events of the step that led to `world`.
pub fn count_scores(scores: &mut [Score; SEATS], events: &[Event], world: &World) {
    let team = |seat: Seat| world.team_of(seat);
    let played = world.tick.saturating_sub(world.starts_at);
    for (index, &event) in events.iter().enumerate() {
        match event {
            Event::Trapped { seat, by: Owner::Seat(by), .. } if team(seat) != team(by) => {
                scores[by.index()].traps += 1
            }
            Event::Freed { seat, by, .. } if seat != by => scores[by.index()].rescues += 1,
            Event::Popped { by, .. } => scores[by.index()].pops += 1,
            Event::Broke { by: Owner::Seat(seat), .. } => scores[seat.index()].boxes += 1,
            Event::Picked { seat, .. } if !is_swap(&events[index..]) => scores[seat.index()].items += 1,
            Event::Caught { by: Owner::Seat(seat), .. } => scores[seat.index()].traps += 1,
            Event::Gathered { seat, .. } => scores[seat.index()].points += 1,
            Event::Scored { seat, points, .. } => {
                let score = &mut scores[seat.index()];
                score.points = score.points.saturating_add_signed(points.into());
            }
            Event::Died { seat, .. } => scores[seat.index()].survived = played,
            _ => {}
        }
    }
    for player in world.players.iter().filter(|player| player.is_alive()) {
        scores[player.seat.index()].survived = played;
    }
}

/// One tool for another gains nothing, and could be done without end.
fn is_swap(events: &[Event]) -> bool {
    matches!(events, [Event::Picked { cell, .. }, Event::Thrown { from, .. }, ..] if cell == from)
}

#[cfg(test)]
mod tests {
    use super::*;
    use bubble_rules::{Cell, Character, Dice, Inputs, Item, Loot, Player};

    #[test]
    fn swapping_two_tools_back_and_forth_counts_one_item() {
        let ([me, other, ..], here) = (Seat::ALL, Cell(2, 2));
        let cast = [(me, 0, here), (other, 1, Cell(9, 9))];
        let players = cast.map(|(seat, team, cell)| Player::new(seat, team, Character::Baobao, cell));
        let mut world = World { players: players.into(), ..World::default() };
        let (mut scores, mut dice) = (Default::default(), Dice::new([0; 32]));
        for item in [Item::Glove, Item::Dart, Item::Glove, Item::Dart] {
            world.items = vec![Loot { cell: here, item }];
            let events = world.step(&Inputs::default(), &mut dice);
            assert!(events.contains(&Event::Picked { seat: me, cell: here, item }));
            count_scores(&mut scores, &events, &world);
        }
        assert_eq!(scores[me.index()].items, 1);
    }
}

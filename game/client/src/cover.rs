//! What a bush keeps from whoever is looking. The page draws what this says, and decides none of it.

use crate::guide::guide;
use crate::{Spot, View};
use bubble_rules::{Cell, Event, Owner, Seat, World};
use serde::Serialize;
use ts_rs::TS;

/// How something in a bush is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Cover {
    /// The viewer may know of it, and it shows through.
    Faint,
    Hidden,
}

/// Whose eyes a view is for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Viewer {
    /// A player knows of their own side. A watcher has no seat, and so no side.
    Live(Option<Seat>),
    /// A replay hides nothing.
    Afterwards,
}

impl Viewer {
    fn cover(self, world: &World, cell: Cell, whose: Option<Owner>) -> Option<Cover> {
        let is_known = match self {
            Self::Afterwards => true,
            Self::Live(me) => {
                let mine = me.and_then(|me| world.team_of(me));
                mine.is_some() && mine == whose.and_then(|owner| world.team_of(owner))
            }
        };
        world.board.hides(cell).then_some(if is_known { Cover::Faint } else { Cover::Hidden })
    }
}

fn cell_of(spot: Spot) -> Cell {
    Cell(spot.x as _, spot.y as _)
}

impl View {
    /// Marks whatever is drawn in a bush of `world`, and foretells the water of the rest.
    pub(crate) fn covered(mut self, world: &World, viewer: Viewer) -> Self {
        // Ghosts, their bubbles and thrown ones are above it.
        for player in self.players.iter_mut().filter(|player| player.ghost.is_none()) {
            player.cover = viewer.cover(world, cell_of(player.spot), Some(player.seat.into()));
        }
        for bubble in self.bubbles.iter_mut().filter(|bubble| bubble.owner.chains() && bubble.flown.is_none())
        {
            bubble.cover = viewer.cover(world, cell_of(bubble.spot), Some(bubble.owner));
        }
        for item in &mut self.items {
            item.cover = viewer.cover(world, item.cell, None);
        }
        self.guide = guide(world, |it| viewer.cover(world, it.cell(), Some(it.owner)) != Some(Cover::Hidden));
        // Water, traps and the rest give themselves away.
        let is_unseen = |event: &Event| match *event {
            Event::Laid { seat, cell }
            | Event::Kicked { seat, cell }
            | Event::Used { seat, cell, .. }
            | Event::Picked { seat, cell, .. } => {
                viewer.cover(world, cell, Some(seat.into())) == Some(Cover::Hidden)
            }
            _ => false,
        };
        self.unseen = (0..self.events.len()).filter(|&index| is_unseen(&self.events[index])).collect();
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use bubble_rules::{Bubble, Character, Item, Loot, Player, Tile};

    const BUSH: Cell = Cell(2, 2);

    /// How seat 1 of team 0, its bubble and an item, all in a bush, are drawn, and whether the laying shows.
    fn seen_by(viewer: Viewer) -> ([Option<Cover>; 3], bool) {
        let [mate, hider, opponent, ..] = Seat::ALL;
        let cast = [(mate, 0, Cell(9, 9)), (hider, 0, BUSH), (opponent, 1, Cell(9, 9))];
        let mut world = World {
            players: cast.map(|(seat, team, cell)| Player::new(seat, team, Character::Baobao, cell)).into(),
            bubbles: vec![Bubble::new(0, hider, BUSH, 1, None)],
            items: vec![Loot { cell: BUSH, item: Item::Power }],
            ..World::default()
        };
        world.board.place(BUSH, Tile::Bush);
        let events = vec![Event::Laid { seat: hider, cell: BUSH }];
        let view = View { events, ..View::between(&world, &world, 1.0) }.covered(&world, viewer);
        assert_eq!(view.players[0].cover, None);
        assert_eq!(view.guide.is_empty(), view.bubbles[0].cover == Some(Cover::Hidden));
        ([view.players[1].cover, view.bubbles[0].cover, view.items[0].cover], view.unseen.is_empty())
    }

    #[test]
    fn a_bush_hides_from_opponents_and_watchers_but_not_from_teammates_or_a_replay() {
        let (faint, hidden) = (Some(Cover::Faint), Some(Cover::Hidden));
        let [mate, hider, opponent, ..] = Seat::ALL;
        assert_eq!(seen_by(Viewer::Live(Some(opponent))), ([hidden; 3], false));
        assert_eq!(seen_by(Viewer::Live(None)), ([hidden; 3], false));
        assert_eq!(seen_by(Viewer::Live(Some(mate))), ([faint, faint, hidden], true));
        assert_eq!(seen_by(Viewer::Live(Some(hider))), ([faint, faint, hidden], true));
        assert_eq!(seen_by(Viewer::Afterwards), ([faint; 3], true));
    }
}

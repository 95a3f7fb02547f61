//! Why one's own player went out, and the moments that led to it. Only confirmed ticks go into it.

use crate::View;
use crate::cover::Viewer;
use bubble_career::Chains;
use bubble_rules::{Event, Owner, Seat, TICKS_PER_SECOND, Tick, World};
use serde::Serialize;
use std::collections::VecDeque;
use ts_rs::TS;

const KEPT: usize = 4 * TICKS_PER_SECOND as usize;
/// The replay ends this long after the trap. The rest is only floating.
const AFTERMATH: Tick = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Downfall {
    /// Whose bubble the water came from, or which monster it was. With none, it was the tide.
    pub bubble: Option<Owner>,
    /// Whose bubble or dart began the chain that burst it, if that was someone else.
    pub trigger: Option<Owner>,
    /// With nobody, the time ran out.
    pub popper: Option<Seat>,
}

#[derive(Debug, Default)]
pub struct KillCam {
    frames: VecDeque<(World, Vec<Event>)>,
    chains: Chains,
    /// The last trap, and when it was.
    trap: Option<(Downfall, Tick)>,
    is_out: bool,
    shown: usize,
}

impl KillCam {
    /// Takes in a confirmed step.
    pub fn note(&mut self, me: Seat, world: &World, events: &[Event]) {
        if events.iter().any(|event| matches!(*event, Event::Returned { seat, .. } if seat == me)) {
            *self = Self::default();
        }
        if self.is_out {
            return;
        }
        self.chains.follow(world, events);
        for &event in events {
            match event {
                Event::Trapped { seat, by, cell } if seat == me => {
                    let first = self.chains.first_at(world, cell);
                    let trigger = first.filter(|&first| first != by && !matches!(by, Owner::Monster(_)));
                    self.trap = Some((Downfall { bubble: Some(by), trigger, popper: None }, world.tick));
                }
                Event::Swept { seat, .. } if seat == me => {
                    self.trap = Some((Downfall { bubble: None, trigger: None, popper: None }, world.tick));
                    self.frames.retain(|(kept, _)| kept.tick + KEPT as Tick >= world.tick);
                }
                Event::Freed { seat, .. } if seat == me => self.trap = None,
                Event::Popped { seat, by, .. } if seat == me => {
                    self.trap.iter_mut().for_each(|(it, _)| it.popper = Some(by))
                }
                Event::Died { seat, .. } => self.is_out |= seat == me,
                _ => {}
            }
        }
        if self.trap.is_none_or(|(_, at)| world.tick <= at + AFTERMATH) {
            self.frames.drain(..self.frames.len().saturating_sub(KEPT));
            self.frames.push_back((world.clone(), events.to_vec()));
        }
    }

    /// None while the player is in, or if the trap was not seen.
    pub fn downfall(&self) -> Option<Downfall> {
        self.trap.filter(|_| self.is_out).map(|(downfall, _)| downfall)
    }

    /// The view so many seconds into the replay, until that is over.
    pub fn view(&mut self, me: Seat, seconds: f64) -> Option<View> {
        self.downfall()?;
        let position = seconds.max(0.0) * f64::from(TICKS_PER_SECOND);
        let next = (position as usize).saturating_add(1);
        let ((before, _), (after, _)) = (self.frames.get(next - 1)?, self.frames.get(next)?);
        let shown = std::mem::replace(&mut self.shown, next).min(next);
        let events = self.frames.range(shown + 1..next + 1).flat_map(|(_, events)| events).copied().collect();
        Some(
            View { me: Some(me), events, ..View::between(before, after, position.fract()) }
                .covered(after, Viewer::Live(Some(me))),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::PlayerState;
    use bubble_rules::{
        Bubble, Cell, Character, Dart, Direction, FILLING, Inputs, NoDrops, Player, TRIGGER_FUSE,
    };

    const ME: Seat = Seat::ALL[0];
    const RIVAL: Seat = Seat::ALL[1];

    /// I stand at the left end of a row of bubbles of power 1, each with its owner and its time.
    fn beside(row: &[(Seat, Tick)]) -> World {
        let players =
            [(ME, 0), (RIVAL, 9)].map(|(seat, y)| Player::new(seat, y as u8, Character::Baobao, Cell(0, y)));
        let bubbles =
            (1..).zip(row).map(|(x, &(seat, at))| Bubble::new(x as u32, seat, Cell(x, 0), 1, Some(at)));
        World { players: players.into(), bubbles: bubbles.collect(), ..World::default() }
    }

    fn drowned_in(mut world: World) -> KillCam {
        let mut kill_cam = KillCam::default();
        while world.outcome.is_none() {
            assert_eq!(kill_cam.downfall(), None);
            let events = world.step(&Inputs::default(), &mut NoDrops);
            kill_cam.note(ME, &world, &events);
        }
        kill_cam
    }

    #[test]
    fn the_bubble_is_blamed_and_so_is_whoever_began_its_chain() {
        let blamed = |row| {
            drowned_in(beside(row))
                .downfall()
                .map(|it| (it.bubble.and_then(Owner::seat), it.trigger.and_then(Owner::seat)))
        };
        assert_eq!(blamed(&[(ME, 50)]), Some((Some(ME), None)));
        assert_eq!(blamed(&[(ME, 70), (ME, 60), (RIVAL, 50)]), Some((Some(ME), Some(RIVAL))));
        assert_eq!(blamed(&[(RIVAL, 70), (ME, 50)]), Some((Some(RIVAL), Some(ME))));
        assert_eq!(blamed(&[(ME, 50), (RIVAL, 70)]), Some((Some(ME), None)));
    }

    #[test]
    fn whoever_lit_a_filling_bubble_is_blamed_even_once_their_water_is_gone() {
        for lit_at in 1..FILLING {
            let mut world = beside(&[(ME, 70), (RIVAL, 100 + lit_at)]);
            (world.tick, world.rules.filling) = (100, FILLING);
            world.bubbles[0] = Bubble::new(world.bubble_id(ME), ME, Cell(1, 0), 1, Some(175));
            let (downfall, at) = drowned_in(world).trap.unwrap();
            assert_eq!((downfall.bubble, downfall.trigger), (Some(ME.into()), Some(RIVAL.into())));
            assert_eq!(at, 100 + FILLING);
        }
    }

    #[test]
    fn a_dart_is_blamed_for_the_fuse_that_it_shortened() {
        for (fuse, bursts_at, trigger) in
            [(0, 70, Some(RIVAL)), (TRIGGER_FUSE, 70, Some(RIVAL)), (TRIGGER_FUSE, TRIGGER_FUSE, None)]
        {
            let mut world = beside(&[(ME, bursts_at)]);
            world.rules.trigger_fuse = fuse;
            world.darts.push(Dart { seat: RIVAL, from: Cell(2, 0), aim: Direction::Left, thrown_at: 1 });
            let (downfall, at) = drowned_in(world).trap.unwrap();
            assert_eq!((downfall.trigger, at), (trigger.map(Owner::from), bursts_at.min(1 + fuse)));
        }
    }

    #[test]
    fn the_replay_is_four_seconds_that_end_in_the_trap_and_tells_each_event_once() {
        let mut kill_cam = drowned_in(beside(&[(ME, 200)]));
        let views: Vec<_> = (0..).map_while(|frame| kill_cam.view(ME, f64::from(frame) / 60.0)).collect();
        let states = [&views[0], &views[239]].map(|view| view.players[0].state);
        assert_eq!((views.len(), states), (240, [PlayerState::Free, PlayerState::Trapped]));
        assert_eq!(views.iter().map(|view| view.events.len()).sum::<usize>(), 2);
    }
}

//! Plays recorded updates back. No step of the rules is run, so no later change to them can alter what happened.

use crate::cover::Viewer;
use crate::message::Message;
use crate::moments::best_play;
use crate::validation::{fits_a_board, is_sound_start, is_sound_update};
use crate::within::Within;
use crate::{BestPlay, Ending, Moment, View};
use bubble_protocol::Options;
use bubble_rules::{COUNTDOWN, Decision, Event, Seat, World};

/// A whole match, and as many full states again as a bad connection could bring.
const MOST_FRAMES: usize = 2 * (COUNTDOWN + Options::LONGEST_ROUND) as usize;
/// A seek applies at most this many updates.
const KEYFRAME_EVERY: usize = 32;
/// Moving further than this between two views is a seek, which makes no sound.
const PLAYING: usize = 15;

#[derive(Debug)]
pub struct Replay {
    frames: Vec<Message>,
    keyframes: Vec<World>,
    shown: usize,
}

impl Replay {
    /// From a JSON array of a match's `match` and `tick` messages, unless they are not those of a possible match.
    pub fn new(frames: &str) -> Option<Self> {
        let frames: Vec<_> = Message::each(frames)?.into_iter().collect::<Option<_>>()?;
        if !matches!(frames.first(), Some(Message::Match(_))) || frames.len() > MOST_FRAMES {
            return None;
        }
        let (mut world, mut keyframes) = (World::default(), Vec::new());
        for (index, frame) in frames.iter().enumerate() {
            apply(frame, &mut world);
            let is_sound = match frame {
                Message::Match(state) => is_sound_start(state),
                Message::Tick(update) => is_sound_update(update),
                _ => true,
            };
            if !is_sound || !fits_a_board(&world) {
                return None;
            }
            if index % KEYFRAME_EVERY == 0 {
                keyframes.push(world.clone());
            }
        }
        Some(Self { frames, keyframes, shown: 0 })
    }

    /// Whether this match could have ended so.
    pub fn may_end_in(&self, ending: &Ending) -> bool {
        matches!(self.frames.first(), Some(Message::Match(state)) if ending.fits(&state.roster))
    }

    /// None if the recording stops before the match did.
    pub fn decision(&self) -> Option<Decision> {
        self.world(self.ticks()).decision()
    }

    pub fn moments(&self) -> Vec<Moment> {
        self.frames.iter().enumerate().flat_map(|(at, frame)| Moment::among(events_of(frame), at)).collect()
    }

    /// None if nothing has happened.
    pub fn best_play(&self) -> Option<BestPlay> {
        let roster = self.frames.iter().rev().find_map(|frame| match frame {
            Message::Match(state) => Some(&state.roster),
            _ => None,
        });
        best_play(&self.moments(), roster?, self.ticks(), self.decision().is_some())
    }

    /// The last position. Each is a tick, except where the match was skipped or the recorder was away.
    pub fn ticks(&self) -> usize {
        self.frames.len() - 1
    }

    pub fn view(&mut self, position: f64, me: Option<Seat>) -> View {
        let next = (position as usize).saturating_add(1).min(self.ticks());
        let before = self.world(next.saturating_sub(1));
        let mut after = before.clone();
        apply(&self.frames[next], &mut after);

        let shown = std::mem::replace(&mut self.shown, next);
        let played =
            self.frames.get(shown + 1..=next).filter(|played| played.len() <= PLAYING).unwrap_or_default();
        let events = played.iter().flat_map(events_of);
        // Past the end the board stands still, while the last pop plays out.
        let share = position + 1.0 - next as f64;
        let view = View::between(&before, &after, share.within(0.0, 1.0));
        View { me, events: events.copied().collect(), tick: view.tick + (share - 1.0).max(0.0), ..view }
            .covered(&after, Viewer::Afterwards)
    }

    fn world(&self, index: usize) -> World {
        let keyframe = index / KEYFRAME_EVERY;
        let mut world = self.keyframes[keyframe].clone();
        self.frames[keyframe * KEYFRAME_EVERY..=index]
            .iter()
            .skip(1)
            .for_each(|frame| apply(frame, &mut world));
        world
    }
}

fn events_of(frame: &Message) -> &[Event] {
    match frame {
        Message::Tick(update) => &update.events,
        _ => &[],
    }
}

fn apply(frame: &Message, world: &mut World) {
    match frame {
        Message::Match(state) => world.clone_from(&state.world),
        Message::Tick(update) => update.apply(world),
        _ => {}
    }
}

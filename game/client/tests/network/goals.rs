//! The goals of stages, as a player at a distance and a replay show them.

use crate::wander;
use crate::wire::{Link, Net};
use bubble_client::{GoalView, ModeView, Replay, View};
use bubble_protocol::{ServerMessage, encode};
use bubble_rules::{Cell, GoalKind, Map, MapKind, MarkKind};
use serde_json::json;

fn goal_of(view: &View) -> &GoalView {
    let Some(ModeView::Monsters { goal, .. }) = &view.mode else { panic!("{:?}", view.mode) };
    goal
}

#[test]
fn every_goal_is_followed_without_a_resync_and_its_replay_shows_what_was_confirmed() {
    for kind in GoalKind::ALL {
        let has_it = |id: &&str| Map::shipped(id).unwrap().stage.unwrap().goal.kind == kind;
        let id = MapKind::Stage.row().iter().map(|&(id, _)| id).find(has_it).unwrap();
        let link = Link { round_trip: 150, jitter: 15, ..Link::default() };
        let settings = json!({"rules": "party", "bots": 1, "map": {"kind": "shipped", "id": id}});
        let mut net = Net::new(&[link], settings, 1);
        wander(&mut net, 8);
        let peer = &net.peers[0];
        assert_eq!(
            peer.recording.iter().filter(|it| matches!(it, ServerMessage::Match(_))).count(),
            1,
            "{id}"
        );

        let live: Vec<_> = peer.frames.iter().map(goal_of).collect();
        assert_eq!(live[0].wanted.is_some(), !matches!(kind, GoalKind::Pop | GoalKind::Duel), "{id}");
        let marks = |kind| live.iter().flat_map(|goal| &goal.marks).filter(move |mark| mark.kind == kind);
        let ducklings: Vec<_> = marks(MarkKind::Duckling).map(|mark| mark.spot).collect();
        assert!(ducklings.windows(2).all(|pair| pair[0].distance(pair[1]) < 0.2), "{id}");
        assert_eq!(ducklings.first() != ducklings.last(), kind == GoalKind::Escort, "{id}");
        // A sandcastle is drawn as itself, and not as the solid that it is.
        let castle =
            marks(MarkKind::Castle).next().and_then(|it| Cell(it.spot.x as i32, it.spot.y as i32).index());
        let block = castle.map(|index| peer.frames[0].blocks.as_bytes()[index]);
        assert_eq!(block, (kind == GoalKind::Guard).then_some(b'.'), "{id}");

        let mut replay = Replay::new(&encode(&peer.recording)).unwrap();
        let last = replay.view(replay.ticks() as f64, None);
        assert_eq!(goal_of(&last).meters, peer.confirmed.signs().meters, "{id}");
    }
}

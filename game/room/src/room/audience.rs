//! Those who watch without being members. A few screens have sockets on the room itself, and hear of each tick as the
//! players do. Any number of others are behind a [`crate::Relay`]. Both are shown the same, which is less than members are.

use super::Room;
use crate::connection::Viewing;
use crate::rate::Bucket;
use crate::relay::Feed;
use crate::{Effect, IS_SERVER, Millis, RelayAnswer, Rows, SocketId};
use bubble_protocol::limits::{COMMAND_RATE, SCREENS};
use bubble_protocol::{Cheer, ClientMessage, ErrorCode, Hello, MemberId, Refusal, RoomView, ServerMessage};
use bubble_rules::Seat;

/// This row is there while the room feeds a relay, so that hibernation does not end that. It holds nothing.
const RELAYED_KEY: &str = "relayed";
/// Members hear of the cheers no more often than this.
const CHEERED_EVERY_MS: Millis = 1000;

#[derive(Debug, Default)]
pub(super) struct Audience {
    /// None while nobody is behind the relay.
    feed: Option<Feed>,
    /// Behind the relay, at its last answer.
    watchers: usize,
    /// The cheers for each seat that the members have yet to hear of, and when they next may.
    cheered: Vec<(Seat, u32)>,
    cheered_due_at: Millis,
    /// What the screens were last told of those who play by them.
    controllers: Option<Vec<MemberId>>,
    /// The arrivals and the commands of all screens together.
    commands: Bucket,
}

impl Audience {
    pub fn restore(rows: &Rows) -> Self {
        Self { feed: rows.contains_key(RELAYED_KEY).then(Feed::default), ..Self::default() }
    }
}

/// Without who anybody is beyond this room, whom the owner keeps out, or the club's code, which is its invitation.
fn for_the_public(mut view: RoomView) -> RoomView {
    view.members.iter_mut().for_each(|member| member.person = None);
    RoomView { removed: Vec::new(), club: None, ..view }
}

impl Room {
    /// The relay has watchers, and asks to be fed.
    pub fn subscribe(&mut self, now: Millis, wants_snapshot: bool) -> Vec<Effect> {
        self.now = now;
        let is_new = self.audience.feed.is_none();
        let feed = self.audience.feed.get_or_insert_default();
        if is_new || wants_snapshot {
            feed.ask_for_a_snapshot();
        }
        if is_new {
            self.out.push(Effect::Save { key: RELAYED_KEY.into(), value: "1".into(), confirmed: false });
        }
        self.settle()
    }

    /// The answer to [`Effect::TellRelay`], or none if the relay could not be reached.
    pub fn relayed(&mut self, now: Millis, id: Millis, answer: Option<RelayAnswer>) -> Vec<Effect> {
        self.now = now;
        let Some(feed) = &mut self.audience.feed else { return Vec::new() };
        if !feed.conclude(id) {
            return Vec::new();
        }
        let goes_on = match &answer {
            Some(answer) => {
                feed.succeed();
                answer.watchers > 0 || feed.wants_snapshot()
            }
            None => feed.fail(now),
        };
        self.pass_on_cheers(answer.as_ref().map_or(&[], |answer| &answer.cheers));
        if !goes_on {
            self.audience.cheered.clear();
            self.audience.feed = None;
            self.out.push(Effect::Forget { key: RELAYED_KEY.into() });
        }
        if let Some(RelayAnswer { watchers, cheers }) = answer
            && (std::mem::replace(&mut self.audience.watchers, watchers) != watchers || !cheers.is_empty())
        {
            self.show(&ServerMessage::Crowd { watchers, cheers });
        }
        if self.may_settle_later() { self.out.take() } else { self.settle() }
    }

    /// Members get only counts. A watcher has no name and cannot be muted, so the faces could be used to jeer.
    fn pass_on_cheers(&mut self, cheers: &[Cheer]) {
        if !self.is_playing() {
            return self.audience.cheered.clear();
        }
        let Audience { cheered, cheered_due_at, .. } = &mut self.audience;
        for (seat, count) in cheers.iter().filter_map(|cheer| Some((cheer.seat?, cheer.count))) {
            match cheered.iter_mut().find(|(known, _)| *known == seat) {
                Some((_, sum)) => *sum = sum.saturating_add(count),
                None => cheered.push((seat, count)),
            }
        }
        if !cheered.is_empty() && self.now >= *cheered_due_at {
            *cheered_due_at = self.now + CHEERED_EVERY_MS;
            let seats = std::mem::take(cheered);
            self.broadcast(&ServerMessage::Cheered { seats });
        }
    }

    pub(super) fn screens(&self) -> Vec<SocketId> {
        self.state.access.links.sockets(|link| IS_SERVER && link.connection.is_a_screen())
    }

    /// To the screens and the relay.
    pub(super) fn show(&mut self, message: &ServerMessage) {
        self.send(&self.screens(), message);
        self.relay(|| message.clone());
    }

    /// To the members too.
    pub(super) fn show_everyone(&mut self, message: &ServerMessage) {
        self.broadcast(message);
        self.show(message);
    }

    pub(super) fn relay(&mut self, message: impl FnOnce() -> ServerMessage) {
        if let Some(feed) = self.audience.feed.as_mut().filter(|_| IS_SERVER) {
            feed.add(&message(), self.now);
        }
    }

    pub(super) fn show_the_room(&mut self) {
        if self.is_watched() {
            self.public_room().iter().for_each(|room| self.show(room));
        }
    }

    /// The match as it stands, after which the audience starts afresh.
    pub(super) fn show_the_match(&mut self) {
        if self.is_watched() {
            self.send_match(&self.screens());
            let state = self.state.live.as_ref().map(|live| Box::new(live.state(self.now)));
            state.into_iter().for_each(|state| self.relay(|| ServerMessage::Match(state)));
        }
    }

    fn is_watched(&self) -> bool {
        IS_SERVER && (self.audience.feed.is_some() || !self.screens().is_empty())
    }

    fn public_room(&self) -> Option<ServerMessage> {
        self.room_as_of_now().map(for_the_public).map(ServerMessage::Room)
    }

    /// What a newcomer is shown first: between matches the last result, and the room.
    fn introduction(&self) -> Vec<ServerMessage> {
        let series = &self.state.series;
        let result = series.result(series.matches()).filter(|_| !self.is_playing()).cloned();
        let crowd = ServerMessage::Crowd { watchers: self.audience.watchers, cheers: Vec::new() };
        result.map(ServerMessage::Result).into_iter().chain(self.public_room()).chain([crowd]).collect()
    }

    pub(super) fn admit_a_screen(&mut self, socket: SocketId, hello: &Hello) -> Result<(), Refusal> {
        hello.check_version()?;
        if self.screens().len() >= SCREENS || !self.audience.commands.admit(self.now, COMMAND_RATE) {
            return Err(ErrorCode::RoomFull.into());
        }
        self.announce();
        if let Some(link) = self.state.access.links.get(socket) {
            link.connection.is_sparse = hello.sparse == Some(true);
        }
        self.set_viewing(socket, Viewing::Screen);
        self.introduction().iter().for_each(|message| self.send(&[socket], message));
        self.send_match(&[socket]);
        self.audience.controllers = None;
        Ok(())
    }

    pub(super) fn hear_a_screen(&mut self, socket: SocketId, message: ClientMessage) -> Result<(), Refusal> {
        match message {
            ClientMessage::Ack { tick, at, .. } => self.acknowledge(socket, tick, at)?,
            _ if !self.audience.commands.admit(self.now, COMMAND_RATE) => Err(ErrorCode::TooFast)?,
            ClientMessage::Resync => self.resync(socket)?,
            ClientMessage::Feature { featured } => {
                self.set_viewing(socket, if featured { Viewing::FeaturingScreen } else { Viewing::Screen })
            }
            _ => Err(ErrorCode::NotSeated)?,
        }
        Ok(())
    }

    /// Kept with the socket at once, since a running match would put that off.
    pub(super) fn set_viewing(&mut self, socket: SocketId, viewing: Viewing) {
        if let Some(link) = self.state.access.links.get(socket) {
            link.connection.viewing = viewing;
            self.out.push(Effect::Attach(link.connection.clone()));
        }
    }

    /// Tells the members whether a screen features their room, and the screens who plays by them.
    pub(super) fn announce_the_screens(&mut self) {
        let links = &mut self.state.access.links;
        let featured = !links.sockets(|link| link.connection.viewing == Viewing::FeaturingScreen).is_empty();
        let unaware = links.sockets(|link| link.member.is_some() && link.connection.is_featured != featured);
        for &socket in &unaware {
            if let Some(link) = links.get(socket) {
                link.connection.is_featured = featured;
                self.out.push(Effect::Attach(link.connection.clone()));
            }
        }
        let controllers = links.sockets(|link| link.connection.viewing == Viewing::Controller);
        let members: Vec<_> =
            controllers.into_iter().filter_map(|socket| links.get(socket)?.member).collect();
        self.send(&unaware, &ServerMessage::Featured { featured });
        if self.audience.controllers.replace(members.clone()).as_ref() != Some(&members) {
            self.send(&self.screens(), &ServerMessage::Controllers { members });
        }
    }

    /// When the relay is next to be fed. In a match, the first tick after that does it.
    pub(super) fn feed_due_at(&self) -> Option<Millis> {
        self.audience.feed.as_ref().filter(|_| IS_SERVER)?.due_at()
    }

    pub(super) fn feed_the_relay(&mut self) {
        if self.feed_due_at().is_some_and(|at| at <= self.now) {
            self.dispatch(None);
        }
    }

    pub(super) fn close_the_relay(&mut self, why: ErrorCode) {
        self.dispatch(Some(why));
        self.audience.feed = None;
    }

    fn dispatch(&mut self, closing: Option<ErrorCode>) {
        let Some(mut feed) = self.audience.feed.take().filter(|_| IS_SERVER) else { return };
        let snapshot = (feed.wants_snapshot() && closing.is_none()).then(|| {
            let mut messages = self.introduction();
            if let Some(live) = &mut self.state.live {
                live.strides.admit_a_newcomer();
                messages.push(ServerMessage::Match(Box::new(live.state(self.now))));
            }
            messages
        });
        let dispatch = feed.dispatch(snapshot, closing, self.state.lobby, self.now);
        self.out.push(Effect::TellRelay(self.state.code.clone(), Box::new(dispatch)));
        self.audience.feed = Some(feed);
    }
}

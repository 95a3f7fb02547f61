//! A room's open sockets, and which of them have stopped speaking or reading.

use crate::rate::Bucket;
use crate::{Connection, Heartbeats, Millis, SocketId};
use bubble_protocol::limits::{HELLO_MS, STRANGERS, UNACKNOWLEDGED};
use bubble_protocol::{Hello, MemberId};
use bubble_rules::Tick;

#[derive(Debug)]
pub struct Link {
    pub connection: Connection,
    /// None for a screen, and for a stranger, who has yet to say hello.
    pub member: Option<MemberId>,
    /// A stranger's, while the room asks whether they are who they say.
    pub held: Option<Box<Hello>>,
    /// A stranger's rate. A member's outlasts the socket.
    pub messages: Bucket,
    pub acknowledged: Tick,
    /// The host's copy of the connection is out of date.
    pub is_dirty: bool,
}

impl Link {
    fn is_a_stranger(&self) -> bool {
        self.member.is_none() && !self.connection.is_a_screen()
    }
}

/// In order of opening.
#[derive(Debug, Default)]
pub struct Links(Vec<Link>);

impl Links {
    pub fn open(&mut self, connection: Connection, member: Option<MemberId>) {
        self.0.push(Link {
            connection,
            member,
            held: None,
            messages: Bucket::default(),
            acknowledged: 0,
            is_dirty: false,
        });
    }

    pub fn close(&mut self, socket: SocketId) -> Option<Link> {
        self.0.extract_if(.., |link| link.connection.id == socket).next()
    }

    pub fn get(&mut self, socket: SocketId) -> Option<&mut Link> {
        self.0.iter_mut().find(|link| link.connection.id == socket)
    }

    pub fn sockets(&self, which: impl Fn(&Link) -> bool) -> Vec<SocketId> {
        self.0.iter().filter(|link| which(link)).map(|link| link.connection.id).collect()
    }

    /// Those of `sockets` that are open.
    pub fn connections(&self, sockets: &[SocketId]) -> impl Iterator<Item = &Connection> {
        self.0.iter().map(|link| &link.connection).filter(|it| sockets.contains(&it.id))
    }

    /// The oldest stranger if there are too many, and those whose time for a hello is up.
    pub fn unwelcome(&self, now: Millis) -> Vec<SocketId> {
        let excess = self.strangers().count().saturating_sub(STRANGERS);
        let strangers = self.strangers().enumerate();
        strangers
            .filter(|(nth, it)| *nth < excess || now >= it.opened_at + HELLO_MS)
            .map(|(_, it)| it.id)
            .collect()
    }

    /// Those who leave a match's updates unacknowledged.
    pub fn lagging(&self, tick: Tick) -> Vec<SocketId> {
        self.sockets(|link| !link.is_a_stranger() && link.acknowledged + UNACKNOWLEDGED < tick)
    }

    /// A skip plays ticks faster than anyone acknowledges them.
    pub fn acknowledge_all(&mut self, tick: Tick) {
        self.0.iter_mut().for_each(|link| link.acknowledged = tick);
    }

    /// The members from whom nothing has been heard after this time.
    pub fn quiet_since(&self, time: Millis) -> impl Iterator<Item = MemberId> {
        self.0.iter().filter(move |link| link.connection.heard_at <= time).filter_map(|link| link.member)
    }

    /// Those who are owed too much, or have not been heard from, when their heartbeats are counted in.
    pub fn silent(&mut self, heartbeats: Heartbeats, now: Millis) -> Vec<SocketId> {
        let silent = self.0.iter_mut().filter_map(|Link { connection, is_dirty, .. }| {
            *is_dirty = true;
            connection.has_stopped(heartbeats, now).then_some(connection.id)
        });
        silent.collect()
    }

    pub fn count(&mut self, socket: SocketId, bytes: usize) {
        if let Some(link) = self.get(socket) {
            link.is_dirty |= link.connection.count(bytes);
        }
    }

    /// The connections that the host should keep anew.
    pub fn take_dirty(&mut self) -> impl Iterator<Item = Connection> {
        self.0
            .iter_mut()
            .filter_map(|link| std::mem::take(&mut link.is_dirty).then(|| link.connection.clone()))
    }

    /// When the alarm must next look at these sockets. Only it can see heartbeats.
    pub fn next_deadline(&self, now: Millis) -> Option<Millis> {
        let is_overdrawn = self.0.iter().any(|link| link.connection.is_overdrawn());
        if is_overdrawn { Some(now) } else { self.strangers().map(|it| it.opened_at + HELLO_MS).min() }
    }

    fn strangers(&self) -> impl Iterator<Item = &Connection> {
        self.0.iter().filter(|link| link.is_a_stranger()).map(|link| &link.connection)
    }
}

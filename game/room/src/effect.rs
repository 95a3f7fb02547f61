//! What an object asks its host to do, in order.

use crate::{
    Claim, Connection, CupErrand, Departure, Dispatch, Heartbeats, LobbyId, LobbyReport, LogLine, Millis,
    Receiver, Report, SiteNews, SocketId,
};
use bubble_protocol::{
    ErrorCode, Fingerprint, Refusal, RoomCode, ServerMessage, Strides, Update, Usage, encode,
};
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Send {
        to: Vec<SocketId>,
        text: String,
    },
    /// No [`crate::Event::Closed`] is needed afterwards.
    Close {
        socket: SocketId,
        code: u16,
        reason: String,
    },
    Attach(Connection),
    /// A confirmed write holds back every later send until it is safe on disk.
    Save {
        key: String,
        value: String,
        confirmed: bool,
    },
    Forget {
        key: String,
    },
    /// Replaces the alarm.
    WakeAt {
        at: Millis,
        confirmed: bool,
    },
    /// Deletes all storage and the alarm.
    Wipe,
    /// Give the lobby's answer to [`crate::Room::follow`]; or the site's, if the lobby has none.
    TellLobby(LobbyId, Box<Report>),
    /// Give the site's answer to the lobby, as a [`crate::LobbyQuestion::Follow`].
    TellSite(Box<LobbyReport>),
    /// The same question, unasked for.
    PushNews(LobbyId, Box<SiteNews>),
    /// Give the relay's answer to [`crate::Room::relayed`].
    TellRelay(RoomCode, Box<Dispatch>),
    /// For [`crate::Room::subscribe`]. If there is no such room, the relay is told [`crate::RelayQuestion::NoRoom`].
    Subscribe {
        room: RoomCode,
        wants_snapshot: bool,
    },
    /// For the host's meter, which could not count this itself.
    Spent(Usage),
    /// A letter of the outbox. Once it has arrived, call [`crate::Room::delivered`] with the id.
    Deliver {
        id: String,
        to: Receiver,
        file: String,
    },
    /// Ask the person's object whether the device is theirs, and give the answer to [`crate::Room::verified`].
    Verify(Claim),
    /// The code with this hash is void, so its pointer can go.
    DropPointer(Fingerprint),
    /// Tell the site that a person no longer takes up these bytes.
    FreeSpace(u64),
    /// Give the part that has been answered to the person, as a [`crate::PlayerQuestion::Departed`].
    Depart(Box<Departure>),
    CupErrand(Box<CupErrand>),
    Log(LogLine),
}

/// The effects of one event, as they are gathered.
#[derive(Debug, Default)]
pub(crate) struct Effects {
    effects: Vec<Effect>,
    /// The bytes of each message, for each who gets it.
    sent: Vec<(SocketId, usize)>,
}

impl Effects {
    pub fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn put_first(&mut self, effect: Effect) {
        self.effects.insert(0, effect);
    }

    /// Encodes the message once, however many get it, and counts its bytes as owed to each.
    pub fn send(&mut self, to: impl IntoIterator<Item = SocketId>, message: &impl Serialize) {
        let to: Vec<_> = to.into_iter().collect();
        if !to.is_empty() {
            let text = encode(message);
            self.sent.extend(to.iter().map(|&socket| (socket, text.len())));
            self.push(Effect::Send { to, text });
        }
    }

    /// An update is not counted, since it is acknowledged by its tick. Gives the message that it became.
    pub fn stream<'a>(
        &mut self,
        to: impl Iterator<Item = &'a Connection>,
        mut update: Update,
        strides: &mut Strides,
    ) -> ServerMessage {
        strides.leave_out(&mut update);
        let may_go_unsent = strides.may_go_unsent(&update);
        let to: Vec<_> = to.filter(|it| !(it.is_sparse && may_go_unsent)).map(|it| it.id).collect();
        let message = ServerMessage::Tick(update);
        if !to.is_empty() {
            self.push(Effect::Send { to, text: encode(&message) });
        }
        message
    }

    /// Tells a socket of an error, and closes it if the error is of that kind.
    pub fn refuse(&mut self, socket: SocketId, refusal: Refusal) {
        let code = refusal.code;
        self.send([socket], &ServerMessage::Error(refusal));
        if let Some(close_code) = code.close_code() {
            self.push(Effect::Close { socket, code: close_code, reason: code.word() });
        }
    }

    pub fn take_sent(&mut self) -> impl Iterator<Item = (SocketId, usize)> + use<> {
        std::mem::take(&mut self.sent).into_iter()
    }

    /// Counts what has been sent as owed to these, and has the host keep the counts that have grown enough.
    pub fn count_against<'a>(&mut self, connections: impl Iterator<Item = &'a mut Connection>) {
        let mut sent = BTreeMap::<SocketId, usize>::new();
        self.take_sent().for_each(|(socket, bytes)| *sent.entry(socket).or_default() += bytes);
        for connection in connections {
            if sent.get(&connection.id).is_some_and(|&bytes| connection.count(bytes)) {
                self.push(Effect::Attach(connection.clone()));
            }
        }
    }

    /// Gives those of these that are to be closed, and has the host keep the heartbeats of the rest.
    pub fn sweep<'a>(
        &mut self,
        connections: impl Iterator<Item = &'a mut Connection>,
        heartbeats: Heartbeats,
        now: Millis,
    ) -> Vec<(SocketId, ErrorCode)> {
        let mut overdue = Vec::new();
        for connection in connections {
            match connection.why_overdue(heartbeats, now) {
                Some(code) => overdue.push((connection.id, code)),
                None => self.push(Effect::Attach(connection.clone())),
            }
        }
        overdue
    }

    pub fn take(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}

//! What a room or the lobby asks its host to do, in order.

use crate::connection::Address;
use crate::{Connection, LogLine, Millis, Report, SocketId};
use bubble_protocol::{Outgoing, Protocol, Refusal, ServerMessage, Strides, Update};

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
    TellLobby(Box<Report>),
    Log(LogLine),
}

/// The effects of one event, as they are gathered.
#[derive(Debug, Default)]
pub(crate) struct Outbox {
    effects: Vec<Effect>,
    /// The bytes of each message, for each who gets it.
    sent: Vec<(SocketId, usize)>,
}

impl Outbox {
    pub fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn put_first(&mut self, effect: Effect) {
        self.effects.insert(0, effect);
    }

    /// Encodes the message once for each version, however many get it, and counts its bytes as owed to each.
    pub fn send(&mut self, to: impl IntoIterator<Item = Address>, message: &impl Outgoing) {
        let to: Vec<_> = to.into_iter().collect();
        for protocol in Protocol::ALL {
            if let Some((to, text)) = addressed(to.iter().copied(), protocol, message) {
                self.sent.extend(to.iter().map(|&socket| (socket, text.len())));
                self.push(Effect::Send { to, text });
            }
        }
    }

    /// An update is not counted, since it is acknowledged by its tick. Version 1 gets every move of it.
    pub fn stream<'a>(
        &mut self,
        to: impl Iterator<Item = &'a Connection> + Clone,
        update: Update,
        strides: &mut Strides,
    ) {
        let mut message = ServerMessage::Tick(update);
        let whole = addressed(to.clone().map(Connection::address), Protocol::V1, &message);
        let ServerMessage::Tick(update) = &mut message else { return };
        strides.leave_out(update);
        let may_go_unsent = strides.may_go_unsent(update);
        let to = to.filter(|it| !(it.is_sparse && may_go_unsent)).map(Connection::address);
        let both = whole.into_iter().chain(addressed(to, Protocol::V2, &message));
        self.effects.extend(both.map(|(to, text)| Effect::Send { to, text }));
    }

    /// Tells a socket of an error, and closes it if the error is of that kind.
    pub fn refuse(&mut self, to @ (socket, protocol): Address, refusal: Refusal) {
        let code = if protocol == Protocol::V1 { refusal.code.in_version_1() } else { refusal.code };
        self.send([to], &ServerMessage::Error(refusal));
        if let Some(close_code) = code.close_code() {
            self.push(Effect::Close { socket, code: close_code, reason: code.word() });
        }
    }

    pub fn take_sent(&mut self) -> impl Iterator<Item = (SocketId, usize)> + use<> {
        std::mem::take(&mut self.sent).into_iter()
    }

    pub fn take(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}

/// Those of `to` who speak `protocol`, and the message in it.
fn addressed(
    to: impl Iterator<Item = Address>,
    protocol: Protocol,
    message: &impl Outgoing,
) -> Option<(Vec<SocketId>, String)> {
    let to: Vec<_> = to.filter(|address| address.1 == protocol).map(|address| address.0).collect();
    if to.is_empty() { None } else { Some((to, message.encode_for(protocol)?)) }
}

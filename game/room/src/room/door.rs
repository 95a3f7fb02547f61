//! Coming, going, dropping out and coming back.

use super::{Link, Room};
use crate::members::Presence;
use crate::rate::Bucket;
use crate::{Effect, Millis, SocketId};
use bubble_protocol::limits::{HELLO_MS, NAME_GRAPHEMES, SILENCE_MS, STRANGERS, WATCHERS};
use bubble_protocol::{
    ChatLine, ErrorCode, Hello, MemberId, PROTOCOL_VERSION, ServerMessage, Watching, clean_name,
};

impl Room {
    pub(super) fn admit(&mut self, socket: SocketId, opened_at: Millis) {
        let strangers: Vec<_> = self.strangers().map(|(socket, _)| socket).collect();
        if strangers.len() >= STRANGERS {
            self.refuse(strangers[0], ErrorCode::NoHello);
        }
        let is_known = self.stored.members.on_socket(socket).is_some();
        let stranger_since = (!is_known).then_some(opened_at);
        let (messages, commands) = (Bucket::default(), Bucket::default());
        self.links.push(Link { socket, stranger_since, messages, commands, acknowledged: 0 });
    }

    pub(super) fn greet(&mut self, socket: SocketId, hello: &Hello) -> Result<(), ErrorCode> {
        if self.link(socket).is_none() {
            return Ok(());
        }
        if hello.version != PROTOCOL_VERSION {
            return Err(ErrorCode::WrongVersion);
        }
        let id = match &hello.token {
            Some(token) => self.take_back(token)?,
            None => self.join(hello)?,
        };
        self.welcome(id, socket, hello.playing);
        Ok(())
    }

    /// The newest socket wins, since the old one may be dead without anyone knowing yet.
    fn take_back(&mut self, token: &str) -> Result<MemberId, ErrorCode> {
        let member = self.stored.members.list.iter().find(|member| member.token == token);
        let member = member.ok_or(ErrorCode::UnknownToken)?;
        let id = member.id;
        if let Some(old) = member.socket() {
            self.refuse(old, ErrorCode::Replaced);
        }
        Ok(id)
    }

    fn join(&mut self, hello: &Hello) -> Result<MemberId, ErrorCode> {
        let name = clean_name(&hello.name, NAME_GRAPHEMES).map_err(|_| ErrorCode::BadName)?;
        if self.stored.members.watchers() >= WATCHERS {
            return Err(ErrorCode::RoomFull);
        }
        let token = format!("{:032x}", u128::from_le_bytes(self.dice.bytes()));
        let id = self.stored.members.add(&name, hello.character.unwrap_or_default(), token, self.now);
        self.stored.acted_at = self.now;
        self.fill_seats();
        if let Some(member) = self.stored.members.get(id) {
            self.say(ChatLine::Joined { name: member.name.clone() });
        }
        Ok(id)
    }

    fn welcome(&mut self, id: MemberId, socket: SocketId, playing: Option<u32>) {
        let why = if self.is_playing() { Watching::Playing } else { Watching::Full };
        let Some(member) = self.stored.members.get_mut(id) else { return };
        (member.presence, member.heard_at) = (Presence::Here(socket), self.now);
        let welcome = ServerMessage::Welcome {
            version: PROTOCOL_VERSION,
            you: id,
            token: member.token.clone(),
            watching: member.seat.is_none().then_some(why),
            chat: self.stored.chat.clone(),
        };
        self.out.send([socket], &welcome);
        // A result can also be lost on a connection that still looks open. Only the client knows of that.
        let was_away = std::mem::take(&mut member.missed_result);
        if let Some(result) =
            self.stored.last_result.as_ref().filter(|it| was_away || playing == Some(it.number))
        {
            self.out.send([socket], &ServerMessage::Result(result.clone()));
        }
        if let Some(link) = self.link(socket) {
            link.stranger_since = None;
        }
        self.changed = true;
        self.announce();
        self.send_match(&[socket]);
    }

    /// The member stands still, and keeps their seat for the grace.
    pub(super) fn disconnect(&mut self, socket: SocketId) {
        self.links.retain(|link| link.socket != socket);
        if let Some(member) = self.stored.members.on_socket(socket) {
            member.presence = Presence::AwaySince(self.now);
            if let (Some(game), Some(seat)) = (&mut self.stored.game, member.seat) {
                game.release_keys(seat);
            }
            self.changed = true;
        }
    }

    pub(super) fn leave(&mut self, id: MemberId, socket: SocketId) {
        self.out.push(Effect::Close { socket, code: bubble_protocol::NORMAL_CLOSE, reason: "left".into() });
        self.disconnect(socket);
        self.remove(id, |name| ChatLine::Left { name });
    }

    pub(super) fn remove(&mut self, id: MemberId, line: fn(String) -> ChatLine) {
        let was_host = self.stored.members.host == Some(id);
        let Some(leaver) = self.stored.members.remove(id) else { return };
        if let (Some(game), Some(seat)) = (&mut self.stored.game, leaver.seat) {
            game.leave(seat);
        }
        self.say(line(leaver.name));
        if let Some(name) = self.stored.members.host_name().filter(|_| was_host) {
            self.say(ChatLine::Host { name });
        }
        self.fill_seats();
        self.stored.left_at = self.now;
        self.changed = true;
    }

    pub(super) fn fill_seats(&mut self) {
        if !self.is_playing() {
            self.stored.members.fill_seats(self.stored.settings.mode);
        }
    }

    /// Each socket that has not said hello, and when it must have.
    pub(super) fn strangers(&self) -> impl Iterator<Item = (SocketId, Millis)> {
        self.links.iter().filter_map(|link| Some((link.socket, link.stranger_since? + HELLO_MS)))
    }

    /// Each member who is away, and when their grace ends.
    pub(super) fn absentees(&self) -> impl Iterator<Item = (MemberId, Millis)> {
        self.stored.members.list.iter().filter_map(|member| match member.presence {
            Presence::AwaySince(since) => Some((member.id, since + self.config.grace)),
            Presence::Here(_) => None,
        })
    }

    pub(super) fn drop_the_overdue(&mut self) {
        let now = self.now;
        for (socket, _) in self.strangers().filter(|&(_, by)| by <= now).collect::<Vec<_>>() {
            self.refuse(socket, ErrorCode::NoHello);
        }
        for (id, _) in self.absentees().filter(|&(_, by)| by <= now).collect::<Vec<_>>() {
            self.remove(id, |name| ChatLine::Left { name });
        }
    }

    /// A connection can die without closing. In a match, missing acknowledgements show it sooner.
    pub(super) fn drop_the_silent(&mut self, last_heartbeat: &dyn Fn(SocketId) -> Option<Millis>) {
        let silent = self.stored.members.list.iter().filter_map(|member| {
            let socket = member.socket()?;
            let heard_at = member.heard_at.max(last_heartbeat(socket).unwrap_or(Millis::MIN));
            (self.now - heard_at >= SILENCE_MS).then_some(socket)
        });
        for socket in silent.collect::<Vec<_>>() {
            self.refuse(socket, ErrorCode::Silent);
        }
    }
}

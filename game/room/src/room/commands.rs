//! What members may ask, and when.

use super::Room;
use crate::members::Member;
use crate::{SocketId, lineup};
use bubble_protocol::limits::{COMMAND_RATE, ROOM_NAME_GRAPHEMES};
use bubble_protocol::{
    ChatLine, ClientMessage, Configure, ErrorCode, MapChoice, MemberId, Settings, clean_chat, clean_name,
};
use bubble_rules::{Mode, Team};

impl Room {
    pub(super) fn obey(
        &mut self,
        id: MemberId,
        socket: SocketId,
        message: ClientMessage,
    ) -> Result<(), ErrorCode> {
        let now = self.now;
        let is_command =
            !matches!(message, ClientMessage::Ack { .. } | ClientMessage::Input(_) | ClientMessage::Leave);
        if is_command && self.link(socket).is_some_and(|link| !link.commands.admit(now, COMMAND_RATE)) {
            return Err(ErrorCode::TooFast);
        }
        match message {
            ClientMessage::Ack { tick, at } => return self.acknowledge(socket, tick, at),
            ClientMessage::Input(input) => self.input(id, input)?,
            ClientMessage::Chat { text } => self.chat(id, &text)?,
            ClientMessage::Choose { character } => self.change_member(id)?.character = character,
            ClientMessage::Ready { ready } => self.change_member(id)?.ready = ready,
            ClientMessage::Team { team } => self.join_team(id, team)?,
            ClientMessage::Leave => self.leave(id, socket),
            ClientMessage::Configure(changes) => self.for_host(id)?.configure(changes)?,
            ClientMessage::Remove { member } => self.for_host(id)?.throw_out(member)?,
            ClientMessage::Start => self.for_host(id)?.start()?,
            ClientMessage::Skip => self.for_host(id)?.skip()?,
            ClientMessage::Hello(_) | ClientMessage::Unknown => return Err(ErrorCode::OutOfTurn),
        }
        self.stored.acted_at = now;
        Ok(())
    }

    fn for_host(&mut self, id: MemberId) -> Result<&mut Self, ErrorCode> {
        if self.stored.members.host == Some(id) { Ok(self) } else { Err(ErrorCode::NotHost) }
    }

    /// A member may change between matches, and a watcher at any time.
    fn change_member(&mut self, id: MemberId) -> Result<&mut Member, ErrorCode> {
        let is_playing = self.is_playing();
        let member = self.stored.members.get_mut(id).filter(|member| !is_playing || member.seat.is_none());
        self.changed |= member.is_some();
        member.ok_or(ErrorCode::OutOfTurn)
    }

    /// A team may be too large for a while, or six people could never swap sides. Starting checks it.
    fn join_team(&mut self, id: MemberId, team: Team) -> Result<(), ErrorCode> {
        let mode = self.stored.settings.mode;
        if mode == Mode::FreeForAll {
            return Err(ErrorCode::OutOfTurn);
        }
        if team >= mode.teams() {
            return Err(ErrorCode::Malformed);
        }
        self.stored.members.get(id).and_then(|member| member.seat).ok_or(ErrorCode::NotSeated)?;
        self.change_member(id)?.team = team;
        Ok(())
    }

    fn chat(&mut self, id: MemberId, text: &str) -> Result<(), ErrorCode> {
        let text = clean_chat(text)?;
        if let Some(member) = self.stored.members.get(id) {
            self.say(ChatLine::Said { member: id, name: member.name.clone(), text });
        }
        // A match is saved every second anyway.
        self.schedule.must_save |= !self.is_playing();
        Ok(())
    }

    fn throw_out(&mut self, id: MemberId) -> Result<(), ErrorCode> {
        let members = &self.stored.members;
        let member = members.get(id).filter(|_| members.host != Some(id)).ok_or(ErrorCode::NoSuchMember)?;
        if let Some(socket) = member.socket() {
            self.refuse(socket, ErrorCode::Removed);
        }
        self.remove(id, |name| ChatLine::Removed { name });
        Ok(())
    }

    /// All of the changes, or none. Only the name and the privacy may change during a match.
    fn configure(&mut self, changes: Configure) -> Result<(), ErrorCode> {
        let Configure { name, private, mode, map, level, bots } = changes;
        if self.is_playing() && (mode.is_some() || map.is_some() || level.is_some() || bots.is_some()) {
            return Err(ErrorCode::OutOfTurn);
        }
        if bots.is_some_and(|bots| bots > Settings::MOST_BOTS) {
            return Err(ErrorCode::Malformed);
        }
        let name = name.as_deref().map(Self::clean_name).transpose()?;
        let map = map.map(|choice| self.check_map(choice)).transpose()?;

        let old = self.stored.settings.clone();
        self.stored.settings = Settings {
            name: name.unwrap_or(old.name),
            private: private.unwrap_or(old.private),
            mode: mode.unwrap_or(old.mode),
            map: map.unwrap_or(old.map),
            level: level.unwrap_or(old.level),
            bots: bots.unwrap_or(old.bots),
        };
        if self.stored.settings.mode != old.mode {
            self.stored.members.deal_teams(self.stored.settings.mode);
        }
        self.changed = true;
        Ok(())
    }

    /// A room's name as typed. An empty one is no name.
    pub fn clean_name(typed: &str) -> Result<Option<String>, ErrorCode> {
        match clean_name(typed, ROOM_NAME_GRAPHEMES) {
            Err(ErrorCode::EmptyText) => Ok(None),
            name => name.map(Some),
        }
    }

    /// A custom map is kept in its clean form, which is what everyone else is shown.
    fn check_map(&mut self, choice: MapChoice) -> Result<MapChoice, ErrorCode> {
        let map = lineup::map(&choice, &mut self.dice)?;
        Ok(match choice {
            MapChoice::Custom { .. } => MapChoice::Custom { text: map.sheet.to_string() },
            choice => choice,
        })
    }
}

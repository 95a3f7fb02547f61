//! What members may ask, and when.

use super::Room;
use crate::SocketId;
use crate::membership::Member;
use bubble_protocol::limits::{CHAT_GRAPHEMES, COMMAND_BYTES, EMOTE_RATE};
use bubble_protocol::{
    ChatLine, ClientMessage, Configure, Emote, ErrorCode, MapChoice, MemberId, Pick, Refusal, RemovedMember,
    ServerMessage, clean_chat,
};
use bubble_rules::{Map, Team};

impl Room {
    pub(super) fn obey(
        &mut self,
        id: MemberId,
        socket: SocketId,
        message: ClientMessage,
    ) -> Result<(), Refusal> {
        let commands = match &message {
            ClientMessage::Ack { .. } | ClientMessage::Input(_) | ClientMessage::Leave => 0,
            ClientMessage::Chat { text } => text.len().div_ceil(COMMAND_BYTES).max(1),
            _ => 1,
        };
        if !self.state.access.admit_commands(id, commands, self.now) {
            return Err(ErrorCode::TooFast.into());
        }
        if !matches!(message, ClientMessage::Ack { .. } | ClientMessage::Resync) {
            // First, so that an idle owner is the host again for this very command.
            self.note_act(id, socket);
        }
        match message {
            ClientMessage::Ack { tick, at, reached } => {
                self.note_reached(id, reached);
                return Ok(self.acknowledge(socket, tick, at)?);
            }
            ClientMessage::Input(input) => {
                self.note_received(socket, input.ack);
                return Ok(self.input(id, input)?);
            }
            ClientMessage::Resync => return Ok(self.resync(socket)?),
            ClientMessage::Chat { text } => return self.chat(id, &text),
            ClientMessage::Start => return self.for_host(id)?.start(socket),
            ClientMessage::Skip => return Ok(self.skip(id)?),
            ClientMessage::TakeOver => return Ok(self.take_over(id)?),
            ClientMessage::Emote { emote } => return Ok(self.emote(id, emote)?),
            ClientMessage::Hold { hold } => self.hold_the_start(id, hold)?,
            ClientMessage::Active => return Ok(()),
            ClientMessage::Leave => self.leave(id, socket),
            ClientMessage::Choose { character } => self.choose(id, character)?,
            ClientMessage::Watch { watch } => self.watch(id, watch)?,
            ClientMessage::Wear { wears } => self.dress(id, wears),
            ClientMessage::Ready { ready } => self.change_member(id)?.ready = ready,
            ClientMessage::Team { team } => self.join_team(id, team)?,
            ClientMessage::Configure(changes) => self.configure(id, changes)?,
            ClientMessage::Remove { member } => self.for_owner(id)?.throw_out(member, id)?,
            ClientMessage::Readmit { member } => self.for_owner(id)?.state.access.readmit(member)?,
            ClientMessage::Hello(_) | ClientMessage::Unknown => return Err(ErrorCode::OutOfTurn.into()),
        }
        // Each of these is answered by a `room`. If nothing has changed, nobody else needs one.
        self.drop_the_overdue();
        if !self.announce() {
            self.send_room(vec![socket]);
        }
        Ok(())
    }

    fn note_act(&mut self, id: MemberId, socket: SocketId) {
        self.state.acted_at = self.now;
        if let (Some(member), Some(link)) =
            (self.state.membership.get_mut(id), self.state.access.links.get(socket))
        {
            member.act(self.now);
            link.connection.acted_at = self.now;
        }
    }

    pub(super) fn for_host(&mut self, id: MemberId) -> Result<&mut Self, ErrorCode> {
        if self.state.membership.host() == Some(id) { Ok(self) } else { Err(ErrorCode::NotHost) }
    }

    fn for_owner(&mut self, id: MemberId) -> Result<&mut Self, ErrorCode> {
        if self.state.membership.is_owner(id) { Ok(self) } else { Err(ErrorCode::NotHost) }
    }

    /// A member may change between matches, and during one that they are not in.
    fn change_member(&mut self, id: MemberId) -> Result<&mut Member, ErrorCode> {
        let is_in_the_match = self.seat_in_match(id).is_some();
        self.state.membership.get_mut(id).filter(|_| !is_in_the_match).ok_or(ErrorCode::OutOfTurn)
    }

    fn choose(&mut self, id: MemberId, pick: Pick) -> Result<(), ErrorCode> {
        let characters = self.state.series.settings().rules.row().characters;
        if matches!(pick, Pick::Character(character) if !characters.contains(&character)) {
            return Err(ErrorCode::NotInRules);
        }
        self.change_member(id)?.choose(pick);
        Ok(())
    }

    fn watch(&mut self, id: MemberId, watches_only: bool) -> Result<(), ErrorCode> {
        self.change_member(id)?;
        self.state.membership.set_watching(id, watches_only);
        self.fill_seats();
        Ok(())
    }

    /// A team may be too large for a while, or six people could never swap sides. Starting checks it.
    fn join_team(&mut self, id: MemberId, team: Team) -> Result<(), ErrorCode> {
        let mode = self.state.series.settings().mode;
        if mode.is_solo() {
            return Err(ErrorCode::OutOfTurn);
        }
        if team >= mode.teams() {
            return Err(ErrorCode::Malformed);
        }
        self.state.membership.get(id).and_then(|member| member.seat).ok_or(ErrorCode::NotSeated)?;
        self.change_member(id)?.team = team;
        Ok(())
    }

    fn chat(&mut self, id: MemberId, text: &str) -> Result<(), Refusal> {
        let text = clean_chat(text).map_err(|code| Refusal::of_text(code, CHAT_GRAPHEMES))?;
        let text = self.config.policy.masked(text);
        if let Some(member) = self.state.membership.get(id) {
            let person = self.state.access.identity(id).map(|it| it.claim.person.clone());
            self.say(ChatLine::Said { member: id, name: member.name.clone(), text, person });
        }
        Ok(())
    }

    /// It is neither kept nor saved.
    fn emote(&mut self, member: MemberId, emote: Emote) -> Result<(), ErrorCode> {
        if !self.state.membership.get_mut(member).is_some_and(|it| it.emotes.admit(self.now, EMOTE_RATE)) {
            return Err(ErrorCode::TooFast);
        }
        self.broadcast(&ServerMessage::Emote { member, emote });
        Ok(())
    }

    fn throw_out(&mut self, id: MemberId, owner: MemberId) -> Result<(), ErrorCode> {
        let member = self.state.membership.get(id).filter(|_| id != owner).ok_or(ErrorCode::NoSuchMember)?;
        self.state.access.keep_out(RemovedMember { id, name: member.name.clone() }, owner);
        self.hang_up_on(id, ErrorCode::Removed);
        self.remove(id, |name| ChatLine::Removed { name });
        Ok(())
    }

    /// The name and the privacy are the owner's, at any time. The rest is the host's, between matches.
    fn configure(&mut self, id: MemberId, changes: Configure) -> Result<(), Refusal> {
        self.for_host(id)?;
        if changes.name.is_some() || changes.private.is_some() {
            self.for_owner(id)?;
        }
        if self.is_playing()
            && (Configure { name: None, private: None, keep_series: None, ..changes.clone() })
                != Configure::default()
        {
            return Err(ErrorCode::OutOfTurn.into());
        }
        self.check_names(&changes)?;
        let old = self.state.series.seating();
        self.state.series.configure(changes)?;
        let seating = self.state.series.seating();
        if seating != old {
            self.state.membership.reseat(old, seating);
        }
        Ok(())
    }

    fn check_names(&self, changes: &Configure) -> Result<(), ErrorCode> {
        let sheet = match &changes.map {
            Some(MapChoice::Custom { text }) if self.config.policy.censor.is_some() => {
                Map::report(text).sheet
            }
            _ => None,
        };
        let of_the_map = sheet.iter().flat_map(|sheet| sheet.english_name.iter().chain([&sheet.name]));
        changes
            .name
            .iter()
            .chain(of_the_map)
            .try_for_each(|name| self.config.policy.check(name, ErrorCode::BlockedWord))
    }
}

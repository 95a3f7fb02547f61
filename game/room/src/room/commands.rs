//! What members may ask, and when.

use super::Room;
use crate::SocketId;
use crate::connection::Viewing;
use crate::membership::Member;
use bubble_protocol::limits::{CHAT_GRAPHEMES, COMMAND_BYTES, EMOTE_RATE};
use bubble_protocol::{
    ChatLine, ClientMessage, Configure, Emote, ErrorCode, MemberId, Pick, Rating, Refusal, RemovedMember,
    ServerMessage, clean_chat,
};
use bubble_rules::{Seat, Team};

/// In points of rating.
const WORTH_OF_A_WIN: i32 = 50;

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
        if !matches!(
            message,
            ClientMessage::Ack { .. } | ClientMessage::Resync | ClientMessage::Controller { .. }
        ) {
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
            ClientMessage::Emote { emote, seat } => return Ok(self.emote(id, emote, seat)?),
            ClientMessage::Guess { seat } => {
                self.state.live.as_mut().ok_or(ErrorCode::OutOfTurn)?.guess(id, seat)?
            }
            ClientMessage::Balance => self.for_host(id)?.balance()?,
            ClientMessage::Hold { hold } => self.hold_the_start(id, hold)?,
            ClientMessage::Controller { controller } => {
                self.set_viewing(socket, if controller { Viewing::Controller } else { Viewing::Usual });
                return Ok(());
            }
            ClientMessage::Active => return Ok(()),
            ClientMessage::Leave => self.leave(id, socket),
            ClientMessage::Watch { .. } | ClientMessage::Team { .. } if self.state.heat().is_some() => {
                return Err(ErrorCode::OutOfTurn.into());
            }
            ClientMessage::Choose { character } => self.choose(id, character)?,
            ClientMessage::Watch { watch } => self.watch(id, watch)?,
            ClientMessage::Wear { wears } => self.dress(id, wears),
            ClientMessage::Ready { ready } => self.change_member(id)?.ready = ready,
            ClientMessage::Team { team } => self.join_team(id, team)?,
            ClientMessage::Configure(changes) => self.configure(id, changes)?,
            ClientMessage::Remove { member } => self.for_owner(id)?.throw_out(member, id)?,
            ClientMessage::Readmit { member } => self.for_owner(id)?.state.access.readmit(member)?,
            ClientMessage::Hello(_) | ClientMessage::Feature { .. } | ClientMessage::Unknown => {
                return Err(ErrorCode::OutOfTurn.into());
            }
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

    /// By their ratings in the club, and with none by their wins here.
    fn balance(&mut self) -> Result<(), ErrorCode> {
        let (state, mode) = (&self.state, self.state.series.settings().mode);
        if self.is_playing() || mode.is_solo() {
            return Err(ErrorCode::OutOfTurn);
        }
        let strength = |id| {
            let rating = state.pass_of(state.access.identity(id)).map(|pass| pass.rating);
            (id, rating.unwrap_or(Rating::FIRST + WORTH_OF_A_WIN * state.series.tally(id).0.min(100) as i32))
        };
        let strengths: Vec<_> = state.membership.players().map(|player| strength(player.id)).collect();
        let of = |id| strengths.iter().find(|it| it.0 == id).map_or(Rating::FIRST, |it| it.1);
        self.state.membership.balance(mode.teams(), of, Rating::RANKS[0]);
        Ok(())
    }

    fn chat(&mut self, id: MemberId, text: &str) -> Result<(), Refusal> {
        if self.state.series.settings().quiet {
            return Err(ErrorCode::ChatOff.into());
        }
        let text = clean_chat(text).map_err(|code| Refusal::of_text(code, CHAT_GRAPHEMES))?;
        let text = self.config.policy.masked(text);
        if let Some(member) = self.state.membership.get(id) {
            let person = self.state.access.identity(id).map(|it| it.claim.person.clone());
            self.say(ChatLine::Said { member: id, name: member.name.clone(), text, person });
        }
        Ok(())
    }

    /// It is neither kept nor saved.
    fn emote(&mut self, member: MemberId, emote: Emote, seat: Option<Seat>) -> Result<(), ErrorCode> {
        if !self.state.membership.get_mut(member).is_some_and(|it| it.emotes.admit(self.now, EMOTE_RATE)) {
            return Err(ErrorCode::TooFast);
        }
        let seat = seat.filter(|_| self.is_playing() && self.seat_in_match(member).is_none());
        self.show_everyone(&ServerMessage::Emote { member, emote, seat });
        Ok(())
    }

    fn throw_out(&mut self, id: MemberId, owner: MemberId) -> Result<(), ErrorCode> {
        let member = self.state.membership.get(id).filter(|_| id != owner).ok_or(ErrorCode::NoSuchMember)?;
        self.state.access.keep_out(RemovedMember { id, name: member.name.clone() }, owner);
        self.hang_up_on(id, ErrorCode::Removed);
        self.remove(id, |name| ChatLine::Removed { name });
        Ok(())
    }

    /// The name, the privacy and the two switches are the owner's, at any time. The rest is the host's, between matches.
    fn configure(&mut self, id: MemberId, changes: Configure) -> Result<(), Refusal> {
        self.for_host(id)?;
        let (name, private, quiet, rolled_names, keep_series) = Default::default();
        let of_the_game = Configure { name, private, quiet, rolled_names, keep_series, ..changes.clone() };
        if (Configure { keep_series: None, ..changes.clone() }) != of_the_game {
            self.for_owner(id)?;
        }
        if self.is_playing() && of_the_game != Configure::default() {
            return Err(ErrorCode::OutOfTurn.into());
        }
        if let Some((quiet, rolled_names)) = self.state.club.as_ref().map(|club| club.link.switches())
            && [(true, changes.private), (quiet, changes.quiet), (rolled_names, changes.rolled_names)]
                .contains(&(true, Some(false)))
        {
            return Err(ErrorCode::NotKeeper.into());
        }
        let policy = self.config.policy;
        changes.name.iter().try_for_each(|name| policy.check(name, ErrorCode::BlockedWord))?;
        changes.map.iter().try_for_each(|map| policy.check_map(map))?;
        changes.playlist.iter().try_for_each(|playlist| policy.check_playlist(playlist))?;
        let old = self.state.series.seating();
        self.state.series.configure(changes)?;
        self.reseat_after(old);
        self.allow_only_rolled_names();
        Ok(())
    }
}

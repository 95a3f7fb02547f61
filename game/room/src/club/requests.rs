//! What anybody with the link may ask of a club, and what its members may.

use super::history::replay_key;
use super::{Caller, Charter, Club, ClubAnswer, History, Newcomer, Spares};
use crate::identity::is_same_secret;
use crate::series::{checked_map, checked_playlist};
use crate::{Effect, Millis};
use bubble_protocol::limits::{
    CLUB_MAPS, CLUB_PLAYLISTS, CLUB_RATE, CLUB_REPLAY_BYTES, CLUB_REPLAYS, NAME_GRAPHEMES,
};
use bubble_protocol::{
    ClubCode, ClubReply, ClubRequest, ClubRole, ErrorCode, MapChoice, PersonId, Playlist, RoomCode,
    clean_name,
};
use bubble_rules::{Mode, Rules};

/// Within this time of a room's being chosen, whoever is led there opens it, since the first may not have got there yet.
const OPENING_MS: Millis = 30_000;

/// What a request has changed.
pub enum Changed {
    Nothing,
    Charter,
    History(History),
}

impl Club<'_> {
    pub(super) fn serve(
        &mut self,
        mut charter: Charter,
        code: &ClubCode,
        caller: &Caller,
        request: ClubRequest,
        Spares { random, gone }: Spares,
    ) -> Result<ClubAnswer, ErrorCode> {
        let (me, now) = (&caller.person, self.turn.now);
        if charter.role_of(me).is_none() && !is_same_secret(code.as_str(), charter.link.badge.code.as_str()) {
            return Err(ErrorCode::ClubNotFound);
        }
        let is_a_visit = matches!(request, ClubRequest::Open | ClubRequest::Play);
        let mut is_unsaved = is_a_visit && self.receive(&mut charter, caller)?;
        let role = charter.role_of(me);
        let is_member = role >= Some(ClubRole::Member);
        let may_look = is_member || (role != Some(ClubRole::Removed) && !charter.needs_approval);
        let (mut passes, mut reply) = (vec![me.clone()], None);
        let changed = match request {
            ClubRequest::Leave if role >= Some(ClubRole::Waiting) => {
                charter.members.retain(|member| member.person != *me);
                if charter.members().next().is_none() {
                    return Ok(self.delete(&charter));
                }
                charter.outlive_the_founder(now);
                reply = Some(ClubReply::Done);
                Changed::Charter
            }
            ClubRequest::Screen if may_look => {
                reply = Some(self.screen(&charter, &self.history()?));
                Changed::Nothing
            }
            _ if !is_member && !is_a_visit && !matches!(request, ClubRequest::Glance) => {
                return Err(ErrorCode::NotAMember);
            }
            _ if !is_member || matches!(request, ClubRequest::Glance) => {
                // Only members learn of a renewed link.
                let mut badge = charter.link.badge.clone();
                badge.code = if is_member { badge.code } else { code.clone() };
                let (matches, cup) = (
                    is_member.then_some(charter.matches),
                    charter.cups.first().filter(|_| is_member).cloned(),
                );
                reply = Some(ClubReply::Glance { badge, role, matches, cup });
                Changed::Nothing
            }
            ClubRequest::Play => {
                let room = charter.room.clone().filter(|room| Some(&room.0) != gone.as_ref());
                is_unsaved |= room.is_none();
                let (code, _) = charter.room.insert(room.unwrap_or((RoomCode::from_random(random), now)));
                reply = Some(ClubReply::Room { code: code.clone() });
                Changed::Nothing
            }
            request => {
                if let ClubRequest::SetRole { person, .. } = &request {
                    passes.push(person.clone());
                }
                self.obey(&mut charter, me, request, random, &mut reply)?
            }
        };
        if self.turn.out.contains(&Effect::Wipe) {
            return Ok(ClubAnswer { is_gone: true, ..charter.answer(ClubReply::Done, &[]) });
        }
        let history = if let Changed::History(history) = &changed { Some(history) } else { None };
        if is_unsaved || !matches!(changed, Changed::Nothing) {
            if !charter.changes.admit(now, CLUB_RATE) {
                return Err(ErrorCode::RateLimited);
            }
            self.save(&mut charter, history);
        }
        let reply = match (reply, history) {
            (Some(reply), _) => reply,
            (None, Some(history)) => self.view(&charter, history, me),
            (None, None) => self.view(&charter, &self.history()?, me),
        };
        let is_to_play = matches!(reply, ClubReply::Room { .. });
        let concerns_the_room = match reply {
            ClubReply::Room { .. } | ClubReply::Club(_) | ClubReply::Glance { .. } => is_member,
            ClubReply::Screen { .. } => true,
            _ => false,
        };
        // Looking at the club gives no pass, so that the room has nothing to save.
        let mut answer =
            charter.answer(reply, &passes.iter().skip(usize::from(!is_to_play)).collect::<Vec<_>>());
        answer.room.take_if(|_| !concerns_the_room);
        let is_opening =
            is_to_play && charter.room.is_some_and(|(_, at)| now < at.saturating_add(OPENING_MS));
        Ok(ClubAnswer { opening: is_opening.then_some(charter.settings), ..answer })
    }

    /// Lets a stranger in, or notes that a member has been. Says whether there is anything to save.
    fn receive(&self, charter: &mut Charter, caller: &Caller) -> Result<bool, ErrorCode> {
        let (mut newcomer, now) = (self.newcomer(caller)?, self.turn.now);
        let known = charter.member(&caller.person).map(|member| (member.role, member.character));
        newcomer.character = caller.character.or(known.map(|it| it.1)).unwrap_or_default();
        let is_news = match known {
            Some((ClubRole::Removed, _)) => false,
            Some(_) => charter.see(newcomer, now),
            None => {
                charter.add(
                    newcomer,
                    if charter.needs_approval { ClubRole::Waiting } else { ClubRole::Member },
                    now,
                )?;
                self.rate(charter, &self.history()?);
                true
            }
        };
        Ok(charter.outlive_the_founder(now) || is_news)
    }

    pub(super) fn newcomer(
        &self,
        Caller { person, name, character }: &Caller,
    ) -> Result<Newcomer, ErrorCode> {
        let name = clean_name(name.as_deref().unwrap_or_default(), NAME_GRAPHEMES)
            .map_err(|_| ErrorCode::BadName)?;
        self.policy.check(&name, ErrorCode::BlockedName)?;
        Ok(Newcomer { person: person.clone(), name, character: character.unwrap_or_default() })
    }

    /// For a member. With no `reply`, they are shown the club.
    fn obey(
        &mut self,
        charter: &mut Charter,
        me: &PersonId,
        request: ClubRequest,
        random: u64,
        reply: &mut Option<ClubReply>,
    ) -> Result<Changed, ErrorCode> {
        match request {
            ClubRequest::Open => {}
            ClubRequest::History { from } => *reply = Some(charter.page_of_history(self.history()?, from)),
            ClubRequest::Member { person } => {
                *reply = Some(ClubReply::Member(charter.page_of(&person, &self.history()?)))
            }
            ClubRequest::Replay { id } => {
                *reply = Some(ClubReply::Replay {
                    file: (self.turn.storage)(&replay_key(&id)).ok_or(ErrorCode::NotFound)?,
                })
            }
            ClubRequest::KeepReplay { id, file } => {
                *reply = Some(ClubReply::Done);
                return self.keep_replay(me, &id, file);
            }
            ClubRequest::AddMap { text } => return self.add_map(charter, text),
            ClubRequest::SavePlaylist { playlist } => return self.save_playlist(charter, me, playlist),
            request => return self.obey_a_keeper(charter, me, request, random),
        }
        Ok(Changed::Nothing)
    }

    fn keep_replay(&mut self, me: &PersonId, id: &str, value: String) -> Result<Changed, ErrorCode> {
        if value.len() > CLUB_REPLAY_BYTES {
            return Err(ErrorCode::TooLarge);
        }
        let mut history = self.history()?;
        let theirs = history
            .matches
            .iter_mut()
            .filter(|it| it.players.iter().any(|it| it.person.as_ref() == Some(me)));
        let played = theirs.into_iter().find(|it| it.id == id && !it.is_struck).ok_or(ErrorCode::NotFound)?;
        if std::mem::replace(&mut played.has_replay, true) {
            return Ok(Changed::Nothing);
        }
        self.turn.out.push(Effect::Save { key: replay_key(id), value, confirmed: true });
        for old in history.matches.iter_mut().rev().filter(|it| it.has_replay).skip(CLUB_REPLAYS) {
            old.has_replay = false;
            self.turn.out.push(Effect::Forget { key: replay_key(&old.id) });
        }
        Ok(Changed::History(history))
    }

    fn add_map(&self, charter: &mut Charter, text: String) -> Result<Changed, ErrorCode> {
        let map = MapChoice::Custom { text };
        self.policy.check_map(&map)?;
        let Some((MapChoice::Custom { text }, _)) = checked_map(map, Rules::Party, Mode::default()) else {
            return Err(ErrorCode::BadMap);
        };
        charter.maps.retain(|kept| *kept != text);
        charter.maps.push(text);
        if charter.maps.len() > CLUB_MAPS { Err(ErrorCode::TooMuchKept) } else { Ok(Changed::Charter) }
    }

    fn save_playlist(
        &self,
        charter: &mut Charter,
        me: &PersonId,
        playlist: Playlist,
    ) -> Result<Changed, ErrorCode> {
        self.policy.check_playlist(&playlist)?;
        let playlist = checked_playlist(playlist).map_err(|refusal| refusal.code)?;
        let replaced = charter.playlists.extract_if(.., |kept| kept.name == playlist.name).next();
        if replaced.is_some_and(|old| old != playlist) && charter.role_of(me) < Some(ClubRole::Keeper) {
            return Err(ErrorCode::NotKeeper);
        }
        charter.playlists.push(playlist);
        if charter.playlists.len() > CLUB_PLAYLISTS {
            Err(ErrorCode::TooMuchKept)
        } else {
            Ok(Changed::Charter)
        }
    }
}

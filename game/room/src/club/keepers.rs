//! What only a club's keepers may ask.

use super::history::replay_key;
use super::requests::Changed;
use super::{Charter, Club};
use crate::Effect;
use bubble_protocol::limits::EMBLEMS;
use bubble_protocol::{ClubChanges, ClubRequest, ClubRole, ErrorCode, PersonId, clean_room_name};

impl Club<'_> {
    pub(super) fn obey_a_keeper(
        &mut self,
        charter: &mut Charter,
        me: &PersonId,
        request: ClubRequest,
        random: u64,
    ) -> Result<Changed, ErrorCode> {
        let own = charter.role_of(me).filter(|&role| role >= ClubRole::Keeper).ok_or(ErrorCode::NotKeeper)?;
        match request {
            ClubRequest::Change(changes) => self.change(charter, changes)?,
            ClubRequest::RemoveMap { text } => charter.maps.retain(|kept| *kept != text),
            ClubRequest::RemovePlaylist { name } => charter.playlists.retain(|kept| kept.name != name),
            // Nobody deals with an equal, or makes one.
            ClubRequest::SetRole { person, role } if role >= own || charter.role_of(&person) >= Some(own) => {
                return Err(ErrorCode::NotKeeper);
            }
            ClubRequest::SetRole { person, role } if role != ClubRole::Waiting => {
                charter.set_role(&person, role)?
            }
            ClubRequest::RenewLink => {
                charter.link.badge.code = charter.link.badge.code.renewed(random.into())
            }
            ClubRequest::Strike { id, is_struck } => {
                let mut history = self.history()?;
                let played = history.matches.iter_mut().find(|it| it.id == id).ok_or(ErrorCode::NotFound)?;
                played.is_struck = is_struck;
                if is_struck && std::mem::take(&mut played.has_replay) {
                    self.turn.out.push(Effect::Forget { key: replay_key(&id) });
                }
                self.rate(charter, &history);
                return Ok(Changed::History(history));
            }
            ClubRequest::Delete => _ = self.delete(charter),
            _ => return Err(ErrorCode::Malformed),
        }
        Ok(Changed::Charter)
    }

    /// After an error the charter is not to be saved.
    pub(super) fn change(&self, charter: &mut Charter, changes: ClubChanges) -> Result<(), ErrorCode> {
        let ClubChanges { name, emblem, time_zone, needs_approval, quiet, rolled_names } = changes;
        let link = &mut charter.link;
        let name = name.unwrap_or_else(|| link.badge.name.clone());
        link.badge.name =
            clean_room_name(&name).map_err(|refusal| refusal.code)?.ok_or(ErrorCode::EmptyText)?;
        self.policy.check(&link.badge.name, ErrorCode::BlockedWord)?;
        link.badge.emblem = emblem.unwrap_or(link.badge.emblem);
        charter.time_zone = time_zone.unwrap_or_else(|| charter.time_zone.clone());
        if link.badge.emblem >= EMBLEMS || (self.local_date)(&charter.time_zone, self.turn.now).is_none() {
            return Err(ErrorCode::Malformed);
        }
        charter.needs_approval = needs_approval.unwrap_or(charter.needs_approval);
        link.quiet = quiet.unwrap_or(link.quiet);
        let were_rolled = link.rolled_names;
        link.rolled_names = rolled_names.unwrap_or(were_rolled);
        if link.rolled_names && !were_rolled {
            charter.allow_only_rolled_names();
        }
        Ok(())
    }
}

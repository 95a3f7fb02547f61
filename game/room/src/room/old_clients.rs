//! Clients of protocol 1, which can only be in a classic room.

use super::Room;
use bubble_protocol::{
    ChatLine, ClassicObstacle, Configure, ErrorCode, MemberId, Protocol, Refusal, ServerMessage, Settings,
};
use bubble_rules::Rules;

impl Room {
    /// Turns the room classic for such a client, unless that would lose something. Then the host is told.
    /// `known` is the member whom the client brings back.
    pub(super) fn make_way_for_an_old_client(
        &mut self,
        name: String,
        known: Option<MemberId>,
    ) -> Result<(), Refusal> {
        if self.stored.series.settings().rules == Rules::Classic {
            return Ok(());
        }
        if let Some(obstacle) = self.classic_obstacle(known) {
            let host = self.stored.table.host().and_then(|id| self.stored.table.get(id)?.socket());
            self.send(
                host.as_slice(),
                &ServerMessage::Chat { line: ChatLine::TurnedAway { name, obstacle } },
            );
            return Err(ErrorCode::RoomFull.into());
        }
        self.change_settings(Configure { rules: Some(Rules::Classic), ..Configure::default() })?;
        self.say(ChatLine::TurnedClassic { name });
        Ok(())
    }

    fn classic_obstacle(&self, known: Option<MemberId>) -> Option<ClassicObstacle> {
        let (classic, settings) = (Rules::Classic.row(), self.stored.series.settings());
        let others = || self.stored.table.members().filter(|it| Some(it.id) != known && !it.watches_only);
        let has_a_new_character =
            others().any(|it| !it.is_random && !classic.characters.contains(&it.character));
        let obstacles = [
            (self.is_playing(), ClassicObstacle::Playing),
            (
                !classic.modes.contains(&settings.mode) || settings.options != Default::default(),
                ClassicObstacle::Mode,
            ),
            (
                others().count() >= classic.ruleset.seats.into() || settings.bots >= Settings::USUAL_PLAYERS,
                ClassicObstacle::Players,
            ),
            (has_a_new_character, ClassicObstacle::Character),
            (!settings.map.is_classic(), ClassicObstacle::Map),
        ];
        obstacles.into_iter().find(|(holds, _)| *holds).map(|(_, obstacle)| obstacle)
    }

    /// A room stays classic for as long as such a client is a member.
    pub(super) fn check_everyone_knows(&self, rules: Rules) -> Result<(), Refusal> {
        let old = self.stored.table.members().filter(|member| member.wishes.protocol == Protocol::V1);
        let members: Vec<_> = old.map(|member| member.id).collect();
        if rules == Rules::Classic || members.is_empty() {
            return Ok(());
        }
        Err(Refusal { members: Some(members), ..ErrorCode::OldClient.into() })
    }
}

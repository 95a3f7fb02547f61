//! A room and its club. The club says who may come in, and is sent each result; the room never waits for it.
//! Any other room keeps its last results, in case it becomes a club's.

use super::Room;
use crate::access::{Identity, Role};
use crate::club::{ClubLink, ClubNews, Evening, Newcomer, Pass, PlayedMatch};
use crate::game::Match;
use crate::series::places;
use crate::state::State;
use crate::{Claim, Config, Effect, Millis};
use bubble_protocol::{
    ChatLine, ClubMatch, Entrant, ErrorCode, MatchResult, MemberId, PersonId, Placing, RoomCode, Settings,
};
use bubble_rules::Outcome;

/// Far more than a room holds. A further one displaces the oldest, and its holder asks the club again.
const PASSES: usize = 64;

#[derive(Debug)]
pub struct Affiliation {
    pub link: ClubLink,
    /// Of those whom the club has sent here, the latest last.
    pub passes: Vec<Pass>,
}

impl State {
    pub(super) fn pass_of(&self, identity: Option<&Identity>) -> Option<&Pass> {
        let person = &identity?.claim.person;
        self.club.as_ref()?.passes.iter().find(|pass| pass.person == *person)
    }

    pub(super) fn is_keeper(&self, member: MemberId) -> bool {
        self.pass_of(self.access.identity(member)).is_some_and(|pass| pass.is_keeper)
    }

    /// A club's room admits only those whom the club has sent, and nobody can keep a keeper out. A heat admits only
    /// those who were drawn for it.
    pub(super) fn check_the_door(&self, comer: Option<&Identity>) -> Result<(), ErrorCode> {
        let is_drawn = |comer| self.access.away_as(comer, &self.membership.away("")).is_some();
        match self.pass_of(comer) {
            _ if self.heat().is_some() => {
                comer.is_some_and(is_drawn).then_some(()).ok_or(ErrorCode::NotAtThisTable)
            }
            None if self.club.is_some() => Err(ErrorCode::NotAMember),
            Some(pass) if pass.is_keeper => Ok(()),
            _ if comer.is_some_and(|comer| self.access.keeps_out(comer)) => Err(ErrorCode::Removed),
            _ => Ok(()),
        }
    }

    /// Of a member or of one who has left, unless they are a guest.
    fn person_of(&self, member: MemberId) -> Option<PersonId> {
        let left = || self.access.leavers.iter().find(|it| it.member == member).map(|it| &it.identity);
        let identity = self.access.identity(member).or_else(left)?;
        (identity.role == Role::Themself).then(|| identity.claim.person.clone())
    }
}

impl Room {
    pub fn open_for_a_club(
        code: RoomCode,
        settings: Settings,
        news: ClubNews,
        config: Config,
        now: Millis,
    ) -> (Self, Vec<Effect>) {
        let mut room = Self::around(State::new(code, settings, config.lobby, now), config, now);
        room.state.series.cue();
        room.log(crate::LogLine::RoomOpened { room: room.tag() });
        let effects = room.follow_club(now, news);
        (room, effects)
    }

    pub fn belongs_to(&self, ClubNews { link, .. }: &ClubNews) -> bool {
        self.state.club.as_ref().is_some_and(|club| club.link.badge.code.id() == link.badge.code.id())
    }

    /// What a club that its owner founds from it starts with.
    pub fn evening(&self, founder: &Claim) -> Result<Evening, ErrorCode> {
        let State { code, access, membership, series, club, .. } = &self.state;
        let owner = membership.owner().and_then(|owner| access.identity(owner.id));
        if owner.is_none_or(|owner| owner.claim.person != founder.person) {
            return Err(ErrorCode::NotHost);
        }
        if club.is_some() {
            return Err(ErrorCode::OutOfTurn);
        }
        let here = membership.members().filter_map(|it| {
            Some(Newcomer {
                person: self.state.person_of(it.id)?,
                name: it.name.clone(),
                character: it.character,
            })
        });
        let played = self.outbox.evening().into_iter().flat_map(|it| it.played.players);
        let earlier = played
            .filter_map(|it| Some(Newcomer { person: it.person?, name: it.name, character: it.character }));
        let removed = access.removed_persons();
        let people = here.chain(earlier).filter(|it| !removed.contains(&it.person)).collect();
        Ok(Evening { room: code.clone(), settings: series.settings().clone(), people })
    }

    /// The first news makes it that club's room, and sends the club the results so far.
    pub fn follow_club(&mut self, now: Millis, ClubNews { link, passes, barred }: ClubNews) -> Vec<Effect> {
        self.now = now;
        let (before, known) = self.state.club.take().map(|it| (it.passes, it.link)).unzip();
        let mut kept = before.clone().unwrap_or_default();
        // News can arrive out of order, and then only its new passes count.
        let is_stale = known.as_ref().is_some_and(|known| known.revision > link.revision);
        for pass in passes
            .into_iter()
            .filter(|pass| !is_stale || before.iter().flatten().all(|it| it.person != pass.person))
        {
            kept.retain(|it| it.person != pass.person);
            kept.push(pass);
        }
        let barred = if is_stale { Vec::new() } else { barred };
        kept.retain(|pass| !barred.contains(&pass.person));
        kept.drain(..kept.len().saturating_sub(PASSES));
        let link = known.clone().filter(|_| is_stale).unwrap_or(link);

        if known.is_none() {
            self.outbox.send_the_evening(&link.badge.code);
        }
        let settings = &mut self.state.series.settings;
        if known.as_ref().is_none_or(|known| known.switches() != link.switches()) {
            (settings.quiet, settings.rolled_names) = link.switches();
        }
        if known.as_ref().is_none_or(|known| known.badge.name != link.badge.name) {
            (settings.name, settings.private, settings.automatic) =
                (Some(link.badge.name.clone()), true, false);
        }
        self.schedule.is_unsaved |= before.as_ref() != Some(&kept);
        self.state.club = Some(Affiliation { link, passes: kept });
        self.allow_only_rolled_names();

        let is_barred =
            |id| self.state.access.identity(id).is_some_and(|it| barred.contains(&it.claim.person));
        for id in
            self.state.membership.members().map(|it| it.id).filter(|&id| is_barred(id)).collect::<Vec<_>>()
        {
            self.hang_up_on(id, ErrorCode::Removed);
            self.remove(id, |name| ChatLine::Removed { name });
        }
        self.settle()
    }

    /// A keeper who comes owns the room, unless another does.
    pub(super) fn yield_to_a_keeper(&mut self, id: MemberId) {
        let owner = self.state.membership.owner;
        let is_guest = self.state.person_of(id).is_none();
        if self.state.is_keeper(id) && !is_guest && !owner.is_some_and(|owner| self.state.is_keeper(owner)) {
            self.state.membership.owner = Some(id);
        }
    }

    pub(super) fn note_for_the_club(
        &mut self,
        game: &Match,
        result: &MatchResult,
        bench: &[Entrant],
        guessed: &[MemberId],
    ) {
        let person = |member: Option<MemberId>| self.state.person_of(member?);
        let placing = |(index, place): (usize, u8)| {
            let Entrant { member, ref name, bot, character, team, .. } = result.roster[index];
            let (points, score, won) =
                (result.points[index], result.scores[index], result.outcome == Outcome::Won { team });
            Placing {
                person: person(member),
                name: name.clone(),
                bot,
                character,
                team,
                place,
                won,
                points,
                score,
            }
        };
        let (month, evening, is_struck, has_replay) = Default::default();
        let played = ClubMatch {
            id: format!("{}/{}", self.state.code, result.number),
            ended_at: self.now,
            month,
            evening,
            mode: result.mode,
            map: (game.map.name.clone(), game.map.english_name.clone()),
            players: places(result).into_iter().enumerate().map(placing).collect(),
            bench: bench.iter().filter_map(|it| person(it.member)).collect(),
            bench_points: result.bench_points,
            guessed: guessed.iter().filter_map(|&id| person(Some(id))).collect(),
            is_struck,
            has_replay,
        };
        if played.players.iter().any(|it| it.person.is_some()) {
            let letter = PlayedMatch { played, settings: self.state.series.settings().clone() };
            self.outbox.add_for_a_club(
                &letter,
                result.number,
                self.state.club.as_ref().map(|it| &it.link.badge.code),
            );
        }
    }
}

//! A room that is one table of a cup. The cup says who sits there and when it starts and ends, and is sent the result.
//! The room keeps to those times by itself, so it never waits for the cup.

use super::Room;
use crate::access::{Identity, Role};
use crate::series::places;
use crate::state::State;
use crate::{Claim, Config, Effect, IS_SERVER, LobbyId, LogLine, Millis};
use bubble_protocol::{
    ChatLine, CupCode, EntrantId, ErrorCode, HeatBadge, MatchResult, MemberId, Outfit, RoomCode, Settings,
};
use bubble_rules::{Character, Outcome, Team};
use serde::{Deserialize, Serialize};

/// After its round, for those who come back to see their result.
const LINGER_MS: Millis = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeatTimes {
    /// The start of the countdown.
    pub starts_at: Millis,
    /// A match that nobody is connected to ends here, and any other by `ends_by`.
    pub bell_at: Millis,
    pub ends_by: Millis,
}

impl HeatTimes {
    pub fn put_off(&mut self, span: Millis) {
        [&mut self.starts_at, &mut self.bell_at, &mut self.ends_by].into_iter().for_each(|at| *at += span);
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeatTerms {
    pub cup: CupCode,
    /// Both count from 1.
    pub round: u8,
    pub table: u8,
    pub is_final: bool,
    /// Orders can arrive out of turn.
    pub revision: u32,
    pub times: HeatTimes,
    pub paused_until: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeatSeat {
    /// It is also their id as a member.
    pub entrant: EntrantId,
    pub claim: Claim,
    pub name: String,
    pub character: Character,
    pub wears: Outfit,
    pub team: Team,
}

/// All that a cup wants of a room. It opens the room, and does no harm by arriving twice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeatOrder {
    pub room: RoomCode,
    pub lobby: LobbyId,
    pub settings: Settings,
    pub seats: Vec<HeatSeat>,
    pub terms: HeatTerms,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finish {
    pub entrant: EntrantId,
    pub place: u8,
    pub points: u32,
    pub traps: u32,
    pub won: bool,
}

/// A room's letter to its cup. Whoever never came has no finish, whatever their stand-in did.
#[derive(Debug)]
pub struct HeatResult {
    pub room: RoomCode,
    pub round: u8,
    pub finishes: Vec<Finish>,
}

#[derive(Debug)]
pub struct Heat {
    pub terms: HeatTerms,
    /// Those who have been connected.
    pub came: Vec<MemberId>,
    pub has_reported: bool,
}

impl Heat {
    pub(super) fn badge(&self) -> HeatBadge {
        let HeatTerms { ref cup, round, table, is_final, paused_until, .. } = self.terms;
        HeatBadge { code: cup.clone(), round, table, is_final, is_paused: paused_until.is_some() }
    }

    pub(super) fn closes_at(&self) -> Millis {
        self.terms.times.ends_by + LINGER_MS
    }
}

impl State {
    /// A room in the page is never a heat, and so goes without the code for one.
    pub(super) fn heat(&self) -> Option<&Heat> {
        self.heat.as_ref().filter(|_| IS_SERVER)
    }

    pub(super) fn is_paused(&self) -> bool {
        self.heat().is_some_and(|heat| heat.terms.paused_until.is_some())
    }

    /// When the heat must next do something by itself, unless it is to start.
    pub(super) fn heat_deadline(&self) -> Option<Millis> {
        let HeatTerms { times, paused_until, .. } = &self.heat().filter(|heat| !heat.has_reported)?.terms;
        let is_running = self.live.as_ref().is_some_and(|live| !live.is_held());
        Some(paused_until.unwrap_or(if is_running { times.ends_by } else { times.bell_at }))
    }
}

impl Room {
    pub fn open_for_a_cup(order: HeatOrder, config: Config, now: Millis) -> (Self, Vec<Effect>) {
        let mut state = State::new(order.room.clone(), order.settings.clone(), order.lobby, now);
        state.heat = Some(Heat { terms: order.terms.clone(), came: Vec::new(), has_reported: false });
        state.membership.is_drawn = true;
        let mut room = Self::around(state, config, now);
        room.log(LogLine::RoomOpened { room: room.tag() });
        let effects = room.follow_cup(now, order);
        (room, effects)
    }

    pub fn is_the_heat_of(&self, HeatOrder { terms, .. }: &HeatOrder) -> bool {
        let name = |terms: &HeatTerms| (terms.cup.clone(), terms.round, terms.table);
        self.state.heat().is_some_and(|heat| name(&heat.terms) == name(terms))
    }

    pub fn follow_cup(
        &mut self,
        now: Millis,
        HeatOrder { settings, seats, terms, .. }: HeatOrder,
    ) -> Vec<Effect> {
        self.now = now;
        // The cup may be asking for a result that it has missed.
        self.outbox.send_again(&mut self.out);
        if let Some(heat) = self.state.heat.as_mut().filter(|heat| heat.terms.revision <= terms.revision) {
            self.schedule.is_unsaved |= heat.terms != terms;
            heat.terms = terms;
            self.state.series.settings.quiet = settings.quiet;
            self.seat_only(seats);
        }
        self.settle()
    }

    fn seat_only(&mut self, seats: Vec<HeatSeat>) {
        let members = self.state.membership.members().map(|member| member.id);
        for id in
            members.filter(|&id| seats.iter().all(|it| id != MemberId::from(it.entrant))).collect::<Vec<_>>()
        {
            self.hang_up_on(id, ErrorCode::NotAtThisTable);
            self.remove(id, |name| ChatLine::Left { name });
        }
        let State { access, membership, series, .. } = &mut self.state;
        for HeatSeat { entrant, claim, name, character, wears, team } in seats {
            let id = entrant.into();
            if series.matches() > 0 || membership.get(id).is_some() {
                continue;
            }
            membership.add(&name, Some((id, None)), self.now);
            membership.fill_seats(series.seating());
            if let Some(member) = membership.get_mut(id) {
                (member.character, member.wears) = (character, wears);
                member.team = if series.settings().mode.is_solo() { member.team } else { team };
            }
            let identity = Identity { claim, role: Role::Themself, wants_record: false };
            access.register(id, Some(identity));
            series.enrol(id);
        }
    }

    /// An alarm can be late, and the other heats would not wait.
    pub(super) fn heat_starts_at(&self) -> Option<Millis> {
        self.state.heat().and(self.state.self_start.at)
    }

    /// Starts the match at its time, and ends it at its time. A match that has not begun by then is not played.
    pub(super) fn keep_to_the_cups_times(&mut self) {
        let State { heat: Some(heat), membership, series, self_start, .. } = &mut self.state else { return };
        let newcomers: Vec<_> =
            membership.here().map(|it| it.id).filter(|id| !heat.came.contains(id)).collect();
        heat.came.extend(newcomers);
        heat.terms.paused_until.take_if(|until| *until <= self.now);
        let is_to_start = series.matches() == 0 && !heat.has_reported && heat.terms.paused_until.is_none();
        self_start.at = is_to_start.then_some(heat.terms.times.starts_at);

        self.hold_or_resume();

        let is_due = |at: Option<Millis>| at.is_some_and(|at| at <= self.now);
        let (is_over, is_to_start) = (is_due(self.state.heat_deadline()), is_due(self.state.self_start.at));
        if is_over || (is_to_start && self.begin_match().is_err()) {
            self.call_time();
        } else if is_to_start {
            self.hold_or_resume();
        }
    }

    /// Only a final has overtime, so that all the other heats end together.
    pub(super) fn is_at_the_bell(&self) -> bool {
        let is_due = |live: &crate::game::LiveMatch| live.tick() + 1 >= live.game.world.ends_at();
        self.state.heat().is_some_and(|heat| !heat.terms.is_final)
            && self.state.live.as_ref().is_some_and(is_due)
    }

    /// Ends the match as it stands, with one more tick.
    pub(super) fn call_time(&mut self) {
        self.state.self_start.at = None;
        let Some(live) = &mut self.state.live else { return self.report_to_the_cup(None) };
        if live.tick() > live.game.world.starts_at {
            let update = live.game.stop();
            self.send_update(update);
        }
        self.end_match();
    }

    pub(super) fn report_to_the_cup(&mut self, result: Option<&MatchResult>) {
        let Some(heat) = self.state.heat.as_mut().filter(|heat| !heat.has_reported) else { return };
        let finishes = result.into_iter().flat_map(|result| {
            let came = &heat.came;
            places(result).into_iter().enumerate().filter_map(move |(index, place)| {
                let entrant = &result.roster[index];
                Some(Finish {
                    entrant: entrant.member.filter(|id| came.contains(id))?.try_into().ok()?,
                    place,
                    points: result.points[index],
                    traps: result.scores[index].traps,
                    won: result.outcome == Outcome::Won { team: entrant.team },
                })
            })
        });
        let letter = HeatResult {
            room: self.state.code.clone(),
            round: heat.terms.round,
            finishes: finishes.collect(),
        };
        self.outbox.add_for_a_cup(&letter, &heat.terms.cup);
        (heat.has_reported, self.schedule.is_unsaved) = (true, true);
    }
}

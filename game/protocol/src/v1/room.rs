//! What a room says in protocol 1.

use super::{Update, World};
use crate as now;
use crate::{ErrorCode, MapChoice, MemberId, RoomCode, RoomState, Watching};
use bubble_rules::{Character, Level, MapSheet, Mode, Outcome, Rules, Seat, Team, Tick};
use serde::Serialize;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum ServerMessage<'a> {
    Welcome {
        version: u32,
        you: MemberId,
        token: &'a str,
        watching: Option<Watching>,
        chat: Vec<&'a now::ChatLine>,
    },
    Room {
        code: &'a RoomCode,
        state: RoomState,
        host: Option<MemberId>,
        settings: Settings<'a>,
        members: Vec<Member<'a>>,
    },
    Chat {
        line: &'a now::ChatLine,
    },
    Match {
        number: u32,
        mode: Mode,
        map: &'a MapSheet,
        roster: Vec<Entrant<'a>>,
        world: Box<World>,
        resumes_in: Option<u32>,
    },
    Tick(Box<Update>),
    Clock {
        at: f64,
        tick: f64,
    },
    Result {
        number: u32,
        mode: Mode,
        outcome: Outcome,
        roster: Vec<Entrant<'a>>,
        scores: Vec<Score>,
    },
    Error {
        code: ErrorCode,
    },
}

#[derive(Serialize)]
pub struct Settings<'a> {
    name: Option<&'a str>,
    private: bool,
    mode: Mode,
    map: &'a MapChoice,
    level: Level,
    bots: u8,
}

#[derive(Serialize)]
pub struct Member<'a> {
    id: MemberId,
    name: &'a str,
    seat: Option<Seat>,
    character: Character,
    team: Team,
    ready: bool,
    away: bool,
    wins: u32,
}

#[derive(Serialize)]
pub struct Entrant<'a> {
    seat: Seat,
    member: Option<MemberId>,
    name: &'a str,
    bot: Option<Level>,
    character: Character,
    team: Team,
    colour: u8,
}

#[derive(Serialize)]
pub struct Score {
    traps: u32,
    pops: u32,
    rescues: u32,
    boxes: u32,
    items: u32,
    survived: Tick,
}

impl<'a> ServerMessage<'a> {
    /// None for what protocol 1 cannot tell.
    pub fn of(message: &'a now::ServerMessage) -> Option<Self> {
        Some(match message {
            now::ServerMessage::Welcome { you, token, watching, chat, .. } => Self::Welcome {
                version: 1,
                you: *you,
                token,
                watching: watching.map(|why| if why == Watching::Playing { why } else { Watching::Full }),
                chat: chat.iter().filter(|line| is_known(line)).collect(),
            },
            now::ServerMessage::Room(room) => Self::Room {
                code: &room.code,
                state: room.state,
                host: room.host,
                settings: settings(&room.settings),
                members: room.members.iter().map(member).collect(),
            },
            now::ServerMessage::Chat { line } => Self::Chat { line: is_known(line).then_some(line)? },
            now::ServerMessage::Match(state) => Self::Match {
                number: state.number,
                mode: state.mode,
                map: &state.map,
                roster: state.roster.iter().map(entrant).collect(),
                world: Box::new((&state.world).into()),
                resumes_in: state.resumes_in,
            },
            now::ServerMessage::Tick(update) => Self::Tick(Box::new(update.into())),
            &now::ServerMessage::Clock { at, tick } => Self::Clock { at, tick },
            // A room that has turned classic may still keep the result of a party match.
            now::ServerMessage::Result(result) if result.rules != Rules::Classic => return None,
            now::ServerMessage::Result(result) => Self::Result {
                number: result.number,
                mode: result.mode,
                outcome: result.outcome,
                roster: result.roster.iter().map(entrant).collect(),
                scores: result.scores.iter().map(score).collect(),
            },
            now::ServerMessage::Emote { .. } => return None,
            now::ServerMessage::Error(refusal) => Self::Error { code: refusal.code.in_version_1() },
        })
    }
}

fn is_known(line: &now::ChatLine) -> bool {
    use now::ChatLine::{Abandoned, Host, Joined, Left, Removed, Said};
    matches!(line, Said { .. } | Joined { .. } | Left { .. } | Removed { .. } | Host { .. } | Abandoned)
}

fn settings(settings: &now::Settings) -> Settings<'_> {
    let &now::Settings { private, mode, ref map, level, bots, .. } = settings;
    Settings { name: settings.name.as_deref(), private, mode, map, level, bots }
}

fn member(member: &now::MemberView) -> Member<'_> {
    let &now::MemberView { id, ref name, seat, character, team, ready, away, wins, .. } = member;
    Member { id, name, seat, character, team, ready, away, wins }
}

fn entrant(entrant: &now::Entrant) -> Entrant<'_> {
    let &now::Entrant { seat, member, ref name, bot, character, team, colour, .. } = entrant;
    Entrant { seat, member, name, bot, character, team, colour }
}

fn score(&now::Score { traps, pops, rescues, boxes, items, survived, .. }: &now::Score) -> Score {
    Score { traps, pops, rescues, boxes, items, survived }
}

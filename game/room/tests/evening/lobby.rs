use crate::sim::{SECOND, Sim};
use bubble_protocol::{LobbyList, LobbyMessage, Piece, RoomCode, RoomSummary, Usage};
use bubble_room::{
    Connection, Effect, Event, Listing, Lobby, LobbyId, LobbyQuestion, NewRoom, Policy, Report, Rows, Seeker,
};
use bubble_rules::Rules;
use std::collections::BTreeMap;

const HELLO: &str = r#"{"type": "hello", "version": 2, "name": "看客"}"#;

pub fn code(number: u64) -> RoomCode {
    RoomCode::from_random(number)
}

pub fn report(number: u64, revision: i64, players: usize) -> Report {
    let summary =
        RoomSummary { code: code(number), players: vec!["A".into(); players], ..Sim::new().room.summary() };
    let people = vec![("A".into(), None); players];
    let listing = Listing::new(summary, people, Some(0));
    Report {
        code: code(number),
        revision,
        listing: (players > 0).then_some(listing),
        row: None,
        spent: Usage::default(),
    }
}

/// A lobby whose site never answers.
pub struct Alone(Lobby);

impl Alone {
    pub fn new() -> Self {
        Self::woken(Rows::new(), Vec::new())
    }

    fn woken(rows: Rows, sockets: Vec<Connection>) -> Self {
        Self(Lobby::restore(LobbyId::PLACELESS, rows, sockets, Policy::NONE))
    }

    fn handle(&mut self, now: i64, event: Event) -> Vec<Effect> {
        self.0
            .handle(now, event)
            .into_iter()
            .filter(|effect| !matches!(effect, Effect::TellSite(_)))
            .collect()
    }

    fn next_pulse(&self) -> Option<i64> {
        self.0.next_pulse()
    }

    pub fn report(&mut self, now: i64, report: Report) -> Vec<Effect> {
        self.0.answer(now, LobbyQuestion::Report(report.into())).1
    }

    pub fn rooms(&mut self, now: i64) -> Vec<RoomSummary> {
        serde_json::from_str::<(_, bool)>(&self.0.answer(now, LobbyQuestion::Rooms).0).unwrap().0
    }

    pub fn quick_join(&mut self, now: i64, spare: RoomCode, rules: Rules) -> RoomCode {
        serde_json::from_str(
            &self
                .0
                .answer(now, LobbyQuestion::QuickJoin(Seeker { rules, person: None }, NewRoom::Always(spare)))
                .0,
        )
        .unwrap()
    }
}

fn visit(lobby: &mut Alone, socket: u32) -> Vec<Effect> {
    lobby.handle(0, Event::Opened(socket));
    lobby.handle(0, Event::Text(socket, HELLO))
}

fn lists(effects: &[Effect]) -> Vec<(usize, usize, usize)> {
    let list = |effect: &Effect| match effect {
        Effect::Send { text, .. } => match serde_json::from_str(text).unwrap() {
            LobbyMessage::Lobby(list) => Some((list.rooms.len(), list.players.len(), list.online)),
            _ => None,
        },
        _ => None,
    };
    effects.iter().filter_map(list).collect()
}

fn closes(effects: Vec<Effect>) -> Vec<(u32, u16)> {
    let close =
        |effect| if let Effect::Close { socket, code, .. } = effect { Some((socket, code)) } else { None };
    effects.into_iter().filter_map(close).collect()
}

#[test]
fn many_changes_are_pushed_as_one_capped_list() {
    let mut lobby = Alone::new();
    assert_eq!(lists(&visit(&mut lobby, 1)), [(0, 1, 1)]);
    let effects: Vec<_> = (0..100).flat_map(|room| lobby.report(100, report(room, 1, 2))).collect();
    assert_eq!(lists(&effects), []);
    assert_eq!(lists(&lobby.handle(lobby.next_pulse().unwrap(), Event::Pulse)), [(60, 60, 201)]);
    assert_eq!(lobby.next_pulse(), None);

    lobby.report(SECOND, report(0, 2, 2));
    assert_eq!(lobby.next_pulse(), None, "a renewal is no news");
}

#[test]
fn a_room_that_stops_renewing_leaves_the_list_and_the_storage() {
    let mut lobby = Alone::new();
    let effects = lobby.report(0, report(1, 1, 2));
    let Some(&Effect::WakeAt { at, .. }) = effects.last() else { panic!("{effects:?}") };
    assert_eq!((lobby.rooms(at - 1).len(), lobby.rooms(at).len()), (1, 0));
    assert_eq!(
        lobby.handle(at, Event::Alarm(&|_| None)),
        [Effect::Forget { key: code(1).to_string() }, Effect::Wipe]
    );
}

#[test]
fn a_report_that_was_overtaken_cannot_bring_a_room_back() {
    let mut lobby = Alone::new();
    lobby.report(0, report(1, 2, 0));
    lobby.report(0, report(1, 1, 3));
    assert_eq!(lobby.rooms(0), []);
}

#[test]
fn the_lobby_wakes_with_its_rooms_and_its_visitors() {
    let mut lobby = Alone::new();
    let (mut rows, mut sockets) = (vec![("junk".to_owned(), "{".to_owned())], Vec::<Connection>::new());
    for effect in visit(&mut lobby, 1).into_iter().chain(lobby.report(0, report(1, 1, 2))) {
        match effect {
            Effect::Save { key, value, .. } => rows.push((key, value)),
            Effect::Attach(connection) => sockets = vec![connection],
            _ => {}
        }
    }
    assert_eq!(lists(&visit(&mut Alone::woken(rows.into_iter().collect(), sockets), 2)), [(1, 4, 4)]);
}

#[test]
fn ten_quick_joins_at_once_fill_as_few_rooms_as_fit_them() {
    let mut lobby = Alone::new();
    lobby.report(0, report(1, 1, 4));
    let mut playing = report(2, 1, 1);
    playing.listing = Sim::playing(["A", "B"]).0.reports.pop().unwrap().listing;
    lobby.report(0, playing);

    let codes: Vec<_> = (10..20).map(|spare| lobby.quick_join(5, code(spare), Rules::Classic)).collect();
    assert_eq!(codes, [vec![code(1); 2], vec![code(12); 6], vec![code(18); 2]].concat());
    assert_eq!(lobby.rooms(5).len(), 2, "a promised room is not listed");
}

#[test]
fn a_reserved_place_is_let_go_when_its_player_arrives_or_does_not() {
    let mut lobby = Alone::new();
    lobby.report(0, report(1, 1, 4));
    assert_eq!(lobby.quick_join(0, code(10), Rules::Classic), code(1));
    lobby.report(SECOND, report(1, 2, 5));
    assert_eq!(lobby.quick_join(SECOND, code(11), Rules::Classic), code(1));
    assert_eq!(lobby.quick_join(2 * SECOND, code(12), Rules::Classic), code(12));
    assert_eq!(lobby.quick_join(10 * SECOND, code(13), Rules::Classic), code(1));
}

#[test]
fn a_lobby_socket_that_errs_or_falls_silent_is_closed() {
    let mut lobby = Alone::new();
    (1..=3).for_each(|socket| _ = visit(&mut lobby, socket));
    lobby.handle(0, Event::Opened(4));
    assert_eq!(closes(lobby.handle(0, Event::Text(1, HELLO))), [(1, 1008)]);
    let heartbeats = |socket| (socket == 2).then_some(140 * SECOND);
    assert_eq!(closes(lobby.handle(150 * SECOND, Event::Alarm(&heartbeats))), [(3, 4008), (4, 4007)]);
}

#[test]
fn a_quick_join_for_classic_never_leads_to_party_and_one_for_party_fills_either() {
    let mut lobby = Alone::new();
    let mut joins = |rules, spares: std::ops::Range<u64>| -> Vec<_> {
        spares.map(|spare| lobby.quick_join(spare as i64, code(spare), rules)).collect()
    };
    assert_eq!(joins(Rules::Party, 1..2), [code(1)]);
    assert_eq!(joins(Rules::Classic, 2..4), [code(2), code(2)]);
    assert_eq!(joins(Rules::Party, 4..16), [vec![code(1); 7], vec![code(2); 4], vec![code(15)]].concat());
}

#[test]
fn the_count_of_people_online_is_that_of_the_list_with_watchers_and_without_the_away() {
    let (mut sim, tabs) = Sim::entered(Sim::visit, ["A", "B", "C", "D", "E", "F", "Watcher"]);
    sim.drop(tabs[1]);
    let mut lobby = Alone::new();
    lobby.report(0, sim.reports.pop().unwrap());
    assert_eq!(lists(&visit(&mut lobby, 1)), [(1, 7, 7)]);
}

#[test]
fn a_visitor_who_never_reads_is_closed_at_a_megabyte_while_one_with_a_heartbeat_stays() {
    let mut lobby = Alone::new();
    (1..=2).for_each(|socket| _ = visit(&mut lobby, socket));
    let (mut now, mut sent) = (0, 0);
    for players in [1, 2].repeat(500) {
        (0..60).for_each(|room| _ = lobby.report(now, report(room, now, players)));
        let mut effects = Vec::new();
        while effects.is_empty() {
            now = lobby.next_pulse().unwrap();
            effects = lobby.handle(now, Event::Pulse);
        }
        let Effect::Send { text, .. } = &effects[0] else { panic!("{effects:?}") };
        sent += text.len();
        let closed = closes(lobby.handle(now, Event::Alarm(&|socket| (socket == 2).then_some(now))));
        if !closed.is_empty() {
            assert_eq!(closed, [(1, 4008)]);
            break;
        }
    }
    assert!((950_000..1_050_000).contains(&sent) && now >= 55 * SECOND, "{sent} bytes in {now} ms");
}

/// Visitors who take changes, and what each has made of them.
#[derive(Default)]
struct Followers {
    lists: BTreeMap<u32, LobbyList>,
    bytes: usize,
}

impl Followers {
    fn visit(&mut self, lobby: &mut Alone, socket: u32, now: i64) -> Vec<Connection> {
        lobby.handle(now, Event::Opened(socket));
        let hello = format!(r#"{{"type": "hello", "version": 2, "name": "看客{socket}", "changes": true}}"#);
        let effects = lobby.handle(now, Event::Text(socket, &hello));
        self.hear(&effects);
        effects
            .into_iter()
            .filter_map(|it| if let Effect::Attach(kept) = it { Some(kept) } else { None })
            .take(1)
            .collect()
    }

    fn hear(&mut self, effects: &[Effect]) {
        fn joined<T: Clone>(old: &[T], pieces: Vec<Piece<T>>) -> Vec<T> {
            let entries = |piece| match piece {
                Piece::Kept(from, to) => old[from..to].to_vec(),
                Piece::New(entry) => vec![entry],
            };
            pieces.into_iter().flat_map(entries).collect()
        }
        for effect in effects {
            let Effect::Send { to, text } = effect else { continue };
            self.bytes += text.len();
            for socket in to {
                let list = self.lists.entry(*socket).or_default();
                *list = match serde_json::from_str(text).unwrap() {
                    LobbyMessage::Lobby(whole) => whole,
                    LobbyMessage::Changes { rooms, players, online } => LobbyList {
                        rooms: joined(&list.rooms, rooms),
                        players: joined(&list.players, players),
                        online,
                    },
                    other => panic!("{other:?}"),
                };
            }
        }
    }

    fn catch_up(&mut self, lobby: &mut Alone) -> i64 {
        let mut now = 0;
        while let Some(at) = lobby.next_pulse() {
            now = at;
            self.hear(&lobby.handle(now, Event::Pulse));
        }
        now
    }
}

#[test]
fn changes_are_small_and_add_up_to_the_list_for_early_and_late_visitors_alike() {
    let (mut lobby, mut followers, mut now) = (Alone::new(), Followers::default(), 0);
    (0..70).for_each(|room| _ = lobby.report(0, report(room, 0, 2)));
    followers.visit(&mut lobby, 0, 0);
    let whole = std::mem::take(&mut followers.bytes);
    for round in 1..40 {
        let (room, players) = (round * 7 % 70, round as usize % 7);
        lobby.report(now, report(room, now + 1, players));
        if round % 10 == 0 {
            // They come between a change and its undoing.
            followers.visit(&mut lobby, round as u32, now);
            lobby.report(now, report(room, now + 2, 2));
        }
        followers.bytes = 0;
        now = followers.catch_up(&mut lobby);
        assert!(followers.bytes < whole / 5, "{} bytes of {whole}", followers.bytes);
        assert!(
            followers
                .lists
                .values()
                .all(|list| list.rooms == lobby.rooms(now) && *list == followers.lists[&0])
        );
    }
}

#[test]
fn after_waking_the_lobby_starts_its_changes_from_a_whole_list() {
    let (mut lobby, mut followers) = (Alone::new(), Followers::default());
    lobby.report(0, report(1, 1, 2));
    let mut lobby = Alone::woken(Rows::new(), followers.visit(&mut lobby, 1, 0));
    lobby.report(0, report(2, 1, 3));
    followers.visit(&mut lobby, 2, 0);
    let now = followers.catch_up(&mut lobby);
    assert_eq!((&followers.lists[&1].rooms, &followers.lists[&1]), (&lobby.rooms(now), &followers.lists[&2]));
}

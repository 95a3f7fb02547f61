//! Lobbies, players, clubs, leaderboards, the plaza and their site on virtual time, with the Worker's own errands between them. A call takes no time.

use bubble_protocol::{
    ClubCode, ErrorCode, LobbyList, LobbyMessage, Order, RoomCode, SiteStatus, Trial, Usage, encode,
};
use bubble_room::*;
use bubble_rules::Rules;
use serde::de::DeserializeOwned;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Unbounded};
use std::task::{Context, Poll, Waker};

const SITE: &str = "site";
pub const PLAZA: &str = "plaza";

pub struct Cloud {
    pub now: Cell<Millis>,
    pub policy: Policy,
    /// By the object's name.
    pub storage: RefCell<BTreeMap<String, Rows>>,
    /// The requests that each object has got, in each second.
    pub requests: RefCell<BTreeMap<(String, Millis), usize>>,
    /// What socket 0 of each lobby was sent.
    pub heard: RefCell<BTreeMap<LobbyId, Vec<LobbyMessage>>>,
    pub lobbies: RefCell<BTreeMap<LobbyId, Lobby>>,
    /// By the name of a player's or a leaderboard's object.
    pub alarms: RefCell<BTreeMap<String, Millis>>,
    /// Then no player's or club's object answers.
    pub are_players_down: Cell<bool>,
    pub are_boards_down: Cell<bool>,
    pub boards: RefCell<BTreeMap<String, Leaderboard>>,
    pub is_the_plaza_down: Cell<bool>,
    pub plaza: RefCell<Plaza>,
    /// The rows that leaderboards and the plaza have read.
    pub reads: Cell<usize>,
    pacer: RefCell<Pacer>,
    site: RefCell<Site>,
}

pub fn run<T>(errand: impl Future<Output = T>) -> T {
    match std::pin::pin!(errand).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(answer) => answer,
        Poll::Pending => unreachable!(),
    }
}

/// There are two time zones, and every month has 30 days.
fn local_date(zone: &str, at: Millis) -> Option<String> {
    let hours = [("UTC", 0), ("Asia/Shanghai", 8)].into_iter().find(|it| it.0 == zone)?.1;
    let day = (at / 3_600_000 + hours) / 24;
    Some(format!("{}-{:02}-{:02}", 1970 + day / 360, day / 30 % 12 + 1, day % 30 + 1))
}

impl Objects for Cloud {
    async fn ask_lobby<Answer: DeserializeOwned>(
        &self,
        id: LobbyId,
        question: &LobbyQuestion,
    ) -> Result<Answer, ErrorCode> {
        let mut answer = String::new();
        self.call(id, |lobby, now| {
            let effects;
            (answer, effects) = lobby.answer(now, question.clone());
            effects
        });
        Ok(serde_json::from_str(&answer).unwrap())
    }

    async fn ask_player(
        &self,
        name: &PlayerName,
        question: &PlayerQuestion,
    ) -> Result<PlayerAnswer, ErrorCode> {
        if self.are_players_down.get() {
            return Err(ErrorCode::Unavailable);
        }
        let question = serde_json::from_str(&encode(question)).unwrap();
        Ok(self.as_player(&name.to_string(), |player| player.answer(question)))
    }

    async fn ask_leaderboard(
        &self,
        trial: &Trial,
        question: &LeaderboardQuestion,
    ) -> Result<LeaderboardAnswer, ErrorCode> {
        if self.are_boards_down.get() {
            return Err(ErrorCode::Unavailable);
        }
        let (name, question) =
            (LeaderboardName(trial).to_string(), serde_json::from_str(&encode(question)).unwrap());
        let mut boards = self.boards.borrow_mut();
        let board =
            boards.entry(name.clone()).or_insert_with(|| Leaderboard::new(trial.clone(), self.policy));
        let (answer, effects) =
            board.answer(&self.board_rows(&name), &self.index(&name), self.now.get(), question);
        self.perform(&name, effects);
        answer
    }

    async fn ask_plaza(&self, question: &PlazaQuestion) -> Result<PlazaAnswer, ErrorCode> {
        if self.is_the_plaza_down.get() {
            return Err(ErrorCode::Unavailable);
        }
        let (mut plaza, rows, now) = (self.plaza.borrow_mut(), self.board_rows(PLAZA), self.now.get());
        self.perform(PLAZA, plaza.stock(&rows, now));
        let (answer, effects) =
            plaza.answer(&rows, &self.index(PLAZA), now, serde_json::from_str(&encode(question)).unwrap());
        self.perform(PLAZA, effects);
        answer
    }

    async fn try_site<Answer: DeserializeOwned>(
        &self,
        question: &SiteQuestion,
    ) -> Result<Option<[Answer; 1]>, ErrorCode> {
        self.count(SITE.into());
        let (answer, effects) = self.site.borrow_mut().answer(self.now.get(), question.clone());
        self.perform(SITE, effects);
        Ok(serde_json::from_str(&answer).unwrap())
    }
}

impl Cloud {
    pub fn new(policy: Policy, now: Millis) -> Self {
        let (storage, requests, heard, lobbies, alarms, are_players_down) = Default::default();
        let (are_boards_down, boards, pacer, is_the_plaza_down, reads) = Default::default();
        Self {
            is_the_plaza_down,
            reads,
            plaza: Plaza::new(policy, Plaza::shipped(), 1).into(),
            are_boards_down,
            boards,
            pacer,
            now: now.into(),
            policy,
            storage,
            requests,
            heard,
            lobbies,
            alarms,
            are_players_down,
            site: Site::restore(Rows::new(), policy).into(),
        }
    }

    pub fn stored(&self, name: &str) -> Rows {
        self.storage.borrow().get(name).cloned().unwrap_or_default()
    }

    /// Every object loses its memory, and its sockets.
    pub fn restart(&self) {
        self.lobbies.borrow_mut().clear();
        self.boards.borrow_mut().clear();
        *self.plaza.borrow_mut() = Plaza::new(self.policy, Plaza::shipped(), 2);
        *self.site.borrow_mut() = Site::restore(self.stored(SITE), self.policy);
    }

    pub fn wait(&self, span: Millis) {
        let end = self.now.get() + span;
        loop {
            let lobbies =
                self.lobbies.borrow().iter().filter_map(|(&id, it)| Some((it.next_pulse()?, Some(id)))).min();
            let site = self.site.borrow().next_pulse().map(|at| (at, None));
            let Some((at, who)) = lobbies.into_iter().chain(site).min().filter(|&(at, _)| at <= end) else {
                break;
            };
            self.now.set(at.max(self.now.get()));
            let effects = match who {
                Some(id) => {
                    self.lobbies.borrow_mut().get_mut(&id).unwrap().handle(self.now.get(), Event::Pulse)
                }
                None => self.site.borrow_mut().pulse(self.now.get()),
            };
            self.perform(&who.map_or(SITE.into(), String::from), effects);
        }
        self.now.set(end);
        let due: Vec<_> = self.alarms.borrow_mut().extract_if(.., |_, at| *at <= end).collect();
        for (name, _) in &due {
            match name.starts_with("day-") {
                true => self.perform(name, Leaderboard::ring(&self.board_rows(name), end)),
                false if name == PLAZA => self
                    .perform(name, self.plaza.borrow().ring(&self.board_rows(name), &self.index(name), end)),
                false => self.as_player(name, |player| ((), player.ring())),
            }
        }
    }

    /// Runs the leaderboards' next pulse, if they have asked for one.
    pub fn pulse_a_board(&self) -> bool {
        let mut boards = self.boards.borrow_mut();
        let asking = boards.iter_mut().filter_map(|(name, board)| Some((board.next_pulse()?, name, board)));
        let Some((at, name, board)) = asking.min_by_key(|&(at, ..)| at) else { return false };
        self.now.update(|now| now.max(at));
        self.perform(name, board.pulse(&self.board_rows(name), &mut self.pacer.borrow_mut(), self.now.get()));
        true
    }

    /// The same for the plaza.
    pub fn pulse_the_plaza(&self) -> bool {
        let mut plaza = self.plaza.borrow_mut();
        let Some(at) = plaza.next_pulse() else { return false };
        self.now.update(|now| now.max(at));
        self.perform(
            PLAZA,
            plaza.pulse(&self.board_rows(PLAZA), &mut self.pacer.borrow_mut(), self.now.get()),
        );
        true
    }

    fn index(&self, name: &str) -> impl Fn(&str, &str, usize) -> Vec<String> {
        move |prefix, after, limit| {
            let storage = self.storage.borrow();
            let rows = storage
                .get(name)
                .into_iter()
                .flat_map(|rows| rows.range::<str, _>((Excluded(after), Unbounded)));
            let keys = rows.map(|(key, _)| key).take_while(|key| key.starts_with(prefix)).take(limit);
            keys.inspect(|_| self.reads.update(|reads| reads + 1)).cloned().collect()
        }
    }

    fn board_rows(&self, name: &str) -> impl Fn(&str) -> Option<String> {
        move |key| {
            self.reads.update(|reads| reads + 1);
            self.storage.borrow().get(name)?.get(key).cloned()
        }
    }

    pub fn ask_club(&self, code: &ClubCode, question: ClubQuestion) -> Result<ClubAnswer, ErrorCode> {
        if self.are_players_down.get() {
            return Err(ErrorCode::Unavailable);
        }
        let read = |key: &str| self.storage.borrow().get(code.id())?.get(key).cloned();
        let (answer, effects) = Club::new(&read, &local_date, self.policy, self.now.get()).answer(question);
        self.perform(code.id(), effects);
        answer
    }

    fn as_player<T>(&self, name: &str, event: impl FnOnce(Player) -> (T, Vec<Effect>)) -> T {
        let read = |key: &str| self.storage.borrow().get(name)?.get(key).cloned();
        let (answer, effects) = event(Player::new(&read, self.now.get()));
        self.perform(name, effects);
        answer
    }

    pub fn site<Answer: DeserializeOwned>(&self, question: SiteQuestion) -> Answer {
        run(self.ask_site(&question)).unwrap()
    }

    pub fn spend(&self, usage: Usage) {
        let effects = self.site.borrow_mut().charge(self.now.get(), usage);
        self.perform(SITE, effects);
    }

    pub fn order(&self, order: Order) -> SiteStatus {
        self.site::<(_, Vec<LobbyId>)>(SiteQuestion::Order(order)).0
    }

    pub fn report(&self, id: LobbyId, report: Report) -> Option<SiteState> {
        run(self.ask_lobby(id, &LobbyQuestion::Report(report.into()))).unwrap()
    }

    pub fn quick_join(&self, id: LobbyId, spare: u64) -> Result<(RoomCode, LobbyId), ErrorCode> {
        run(self.find_a_place(
            id,
            Seeker { rules: Rules::Classic, person: None },
            RoomCode::from_random(spare),
        ))
        .unwrap()
    }

    pub fn visit(&self, id: LobbyId, socket: SocketId) {
        let hello = encode(
            &serde_json::json!({"type": "hello", "version": 2, "name": "看客", "changes": socket != 0}),
        );
        self.call(id, |lobby, now| lobby.handle(now, Event::Opened(socket)));
        self.call(id, |lobby, now| lobby.handle(now, Event::Text(socket, &hello)));
    }

    /// The last that socket 0 was sent.
    pub fn list(&self, id: LobbyId) -> LobbyList {
        let heard = self.heard.borrow();
        heard[&id]
            .iter()
            .rev()
            .find_map(|it| if let LobbyMessage::Lobby(list) = it { Some(list.clone()) } else { None })
            .unwrap()
    }

    /// One request to a lobby.
    pub fn call(&self, id: LobbyId, call: impl FnOnce(&mut Lobby, Millis) -> Vec<Effect>) {
        self.count(id.into());
        let wake = || Lobby::restore(id, self.stored(&id.to_string()), Vec::new(), self.policy);
        let effects = call(self.lobbies.borrow_mut().entry(id).or_insert_with(wake), self.now.get());
        self.perform(&id.to_string(), effects);
    }

    fn count(&self, name: String) {
        *self.requests.borrow_mut().entry((name, self.now.get() / 1000)).or_default() += 1;
    }

    fn perform(&self, name: &str, effects: Vec<Effect>) {
        let change =
            |change: &dyn Fn(&mut Rows)| change(self.storage.borrow_mut().entry(name.into()).or_default());
        let follow = |id, news| run(self.ask_lobby::<()>(id, &LobbyQuestion::Follow(news))).unwrap();
        for effect in effects {
            match effect {
                Effect::Save { key, value, .. } => {
                    change(&|rows| _ = rows.insert(key.clone(), value.clone()))
                }
                Effect::Forget { key } => change(&|rows| _ = rows.remove(&key)),
                // A lobby's alarm is the one that is not confirmed.
                Effect::WakeAt { at, confirmed: true } => {
                    _ = self.alarms.borrow_mut().insert(name.into(), at)
                }
                Effect::Wipe => {
                    self.alarms.borrow_mut().remove(name);
                    change(&Rows::clear)
                }
                Effect::Depart(departure) => {
                    let question = PlayerQuestion::Departed(run(departure.carry_out(self)));
                    self.as_player(name, |player| player.answer(question));
                }
                Effect::TellSite(report) => follow(report.id, self.site(SiteQuestion::Report(report))),
                Effect::DropPointer(code) => {
                    _ = run(self.ask_player(&PlayerName::Code(code), &PlayerQuestion::DropPointer))
                }
                Effect::FreeSpace(bytes) => self.site(SiteQuestion::FreeSpace(bytes)),
                Effect::PushNews(id, news) => follow(id, *news),
                Effect::Send { to, text } if to.contains(&0) => self
                    .heard
                    .borrow_mut()
                    .entry(name.to_owned().into())
                    .or_default()
                    .push(serde_json::from_str(&text).unwrap()),
                _ => {}
            }
        }
    }
}

//! A lobby: it keeps what the rooms of its region report, and pushes the list to the people who are looking.

mod directory;
mod entry;
mod feed;
mod site_link;

use crate::effect::Effects;
use crate::site::{INHERITED_KEYS, QUIET_ROOMS};
use crate::{
    Connection, Effect, Event, Heartbeats, LobbyId, LobbyQuestion, LogLine, Millis, NewRoom, Policy, Rows,
    Seeker, SocketId,
};
use bubble_protocol::limits::{LISTED_PLAYERS, LISTED_ROOMS, LOBBY_SOCKETS, OPERATOR_ROOMS};
use bubble_protocol::{
    ClientMessage, ErrorCode, LobbyList, LobbyMessage, OnlinePlayer, Refusal, RoomCode, RoomState,
    RoomSummary, decode, encode,
};
use directory::Directory;
use entry::Entry;
use feed::Feed;
use site_link::{NEWS_KEY, SiteLink};

pub use entry::{Listing, RENEW_MS, Report};

#[derive(Debug)]
pub struct Lobby {
    id: LobbyId,
    policy: Policy,
    site: SiteLink,
    /// What an earlier release kept here for the operator. The site takes a copy.
    bequest: Rows,
    directory: Directory,
    visitors: Vec<Connection>,
    /// For those who take whole lists, and for those who take changes.
    feeds: [Feed; 2],
    alarm: Option<Millis>,
    out: Effects,
}

/// A lobby's own rooms and then those from elsewhere, but all that can be joined first.
pub fn merged(mut rooms: Vec<RoomSummary>, elsewhere: &[RoomSummary]) -> Vec<RoomSummary> {
    if !elsewhere.is_empty() {
        rooms.extend(elsewhere.iter().take(LISTED_ROOMS.saturating_sub(rooms.len())).cloned());
        rooms.sort_by_key(|room| room.state == RoomState::Playing || room.players.len() >= room.seats);
    }
    rooms
}

impl Lobby {
    /// Rebuilds a lobby from its rows and its open sockets. A row that it cannot read is dropped:
    /// its room, or the site, will tell it again.
    pub fn restore(id: LobbyId, rows: Rows, mut visitors: Vec<Connection>, policy: Policy) -> Self {
        visitors.sort_by_key(|socket| socket.opened_at);
        let (site, bequest, directory, alarm, out) = Default::default();
        let feeds = [Feed::default(), Feed::of_changes()];
        let mut lobby = Self { id, policy, site, bequest, directory, visitors, feeds, alarm, out };
        for (key, value) in rows {
            match (RoomCode::parse(&key), Entry::read(&value)) {
                (Some(code), Some(entry)) => lobby.directory.restore(code, entry),
                _ if key == NEWS_KEY => lobby.site.news = serde_json::from_str(&value).ok(),
                _ if INHERITED_KEYS.contains(&key.as_str()) => _ = lobby.bequest.insert(key, value),
                _ => lobby.out.push(Effect::Forget { key }),
            }
        }
        lobby
    }

    /// The answer is JSON.
    pub fn answer(&mut self, now: Millis, question: LobbyQuestion) -> (String, Vec<Effect>) {
        self.directory.catch_up(now);
        let answer = match question {
            LobbyQuestion::Rooms => {
                let is_whole = self.site.news.is_some() && self.visitors.iter().any(|it| it.name.is_some());
                let list = if is_whole { self.list(now) } else { self.own_list(LISTED_ROOMS, now) };
                return (encode(&(list.rooms, is_whole)), Vec::new());
            }
            LobbyQuestion::Rows => {
                let rows = self.directory.rows();
                return (encode(&&rows[..rows.len().min(OPERATOR_ROOMS)]), Vec::new());
            }
            LobbyQuestion::Handover => return (encode(&self.bequest), Vec::new()),
            LobbyQuestion::Follow(news) => {
                self.follow(news, now);
                return (encode(&()), self.out.take());
            }
            LobbyQuestion::Report(report) => {
                self.record(*report, now);
                encode(&self.site_state())
            }
            LobbyQuestion::Spent(usage) => {
                self.site.spent.add(usage);
                encode(&())
            }
            LobbyQuestion::QuickJoin(seeker, new_room) => encode(&self.quick_join(&seeker, new_room, now)),
        };
        (answer, self.settle(now))
    }

    pub fn handle(&mut self, now: Millis, event: Event) -> Vec<Effect> {
        self.directory.catch_up(now);
        match event {
            Event::Opened(id) => {
                self.visitors.push(Connection::new(id, now));
                if self.visitors.len() > LOBBY_SOCKETS {
                    self.refuse(id, ErrorCode::LobbyFull, now);
                }
            }
            Event::Text(socket, text) => {
                if let Err(refusal) = self.greet(socket, text, now) {
                    self.refuse(socket, refusal, now);
                }
            }
            Event::Unreadable(socket, code) => self.refuse(socket, code, now),
            Event::Closed(socket) => self.part(socket, now),
            Event::Alarm(heartbeats) => self.sweep(heartbeats, now),
            Event::Pulse => self.push_what_is_due(now),
        }
        self.settle(now)
    }

    pub fn next_pulse(&self) -> Option<Millis> {
        self.feeds.iter().filter_map(|feed| feed.push_at).chain(self.site.report_at).min()
    }

    fn record(&mut self, report: Report, now: Millis) {
        let key = report.code.to_string();
        self.site.spent.add(report.spent);
        if let Some((row, is_news)) = self.directory.record(report, now) {
            self.out.push(match row {
                Some(value) => Effect::Save { key, value, confirmed: false },
                None => Effect::Forget { key },
            });
            if is_news {
                self.push_soon(now);
            }
        }
    }

    /// None also while the budget is spent, of which the site will tell the asker.
    fn quick_join(&mut self, seeker: &Seeker, new_room: NewRoom, now: Millis) -> Option<RoomCode> {
        let is_spent =
            self.site_state().is_some_and(|site| site.over_budget_until.is_some_and(|until| now < until));
        let is_busy = self.directory.listed() >= QUIET_ROOMS
            && self.site.news.as_ref().is_some_and(|it| it.refusal.is_none());
        let spare = match new_room {
            NewRoom::Always(code) => Some(code),
            _ if is_spent => return None,
            NewRoom::IfBusy(code) => is_busy.then_some(code),
            NewRoom::Never => None,
        };
        self.directory.reserve(spare, seeker, now)
    }

    fn is_empty(&self) -> bool {
        self.visitors.is_empty() && self.directory.is_empty()
    }

    fn own_list(&self, most_rooms: usize, now: Millis) -> LobbyList {
        let here =
            self.visitors.iter().filter_map(|visitor| Some((visitor.name.as_ref()?, visitor.card, None)));
        let online = here.clone().count() + self.directory.people();
        let in_rooms = (self.directory.rooms(now))
            .flat_map(|room| room.people.iter().map(|(name, card)| (name, *card, Some(&room.summary.code))));
        let players = (here.chain(in_rooms).take(LISTED_PLAYERS)).map(|(name, card, room)| OnlinePlayer {
            name: name.clone(),
            room: room.cloned(),
            card,
        });
        let rooms = self.directory.rooms(now).take(most_rooms).map(|room| room.summary.clone());
        LobbyList { rooms: rooms.collect(), players: players.collect(), online }
    }

    fn list(&self, now: Millis) -> LobbyList {
        let own = self.own_list(LISTED_ROOMS, now);
        let Some(elsewhere) = self.site.news.as_ref().map(|news| &news.elsewhere) else { return own };
        let players = own.players.into_iter().chain(elsewhere.players.iter().cloned());
        LobbyList {
            rooms: merged(own.rooms, &elsewhere.rooms),
            players: players.take(LISTED_PLAYERS).collect(),
            online: own.online + elsewhere.online,
        }
    }

    /// One hello is all that a lobby socket may say. So any mistake closes it, and it cannot flood.
    fn greet(&mut self, socket: SocketId, text: &str, now: Millis) -> Result<(), Refusal> {
        let visitor = self.visitors.iter_mut().find(|visitor| visitor.id == socket && visitor.name.is_none());
        let (Some(visitor), ClientMessage::Hello(hello)) = (visitor, decode(text)?) else {
            return Err(ErrorCode::OutOfTurn.into());
        };
        hello.check_version()?;
        let name = hello.clean_name()?;
        self.policy.check(&name, ErrorCode::BlockedName)?;
        visitor.name = Some(name);
        visitor.card = hello.wears.and_then(|wears| wears.card());
        visitor.takes_changes = hello.changes == Some(true);
        self.out.push(Effect::Attach(visitor.clone()));
        let (takes_changes, list) = (visitor.takes_changes, self.list(now));
        let is_alone = self.audience(takes_changes).count() == 1;
        self.out.send([socket], &self.feeds[usize::from(takes_changes)].first(list, is_alone));
        if let text @ Some(_) = self.site_state().and_then(|site| site.notice.clone()) {
            self.out.send([socket], &LobbyMessage::Notice { text });
        }
        self.push_soon(now);
        Ok(())
    }

    fn refuse(&mut self, socket: SocketId, refusal: impl Into<Refusal>, now: Millis) {
        if self.visitors.iter().all(|visitor| visitor.id != socket) {
            return;
        }
        let refusal = refusal.into();
        let code = refusal.code;
        self.out.refuse(socket, refusal);
        if code.close_code().is_none() {
            self.out.push(Effect::Close { socket, code: bubble_protocol::POLICY_CLOSE, reason: code.word() });
        }
        self.out.push(Effect::Log(LogLine::Refused { room: None, code }));
        self.part(socket, now);
    }

    /// The socket may be unknown, if its closing is what woke the lobby.
    fn part(&mut self, socket: SocketId, now: Millis) {
        self.visitors.retain(|visitor| visitor.id != socket);
        self.push_soon(now);
    }

    fn push_soon(&mut self, now: Millis) {
        for feed in &mut self.feeds {
            if self.visitors.iter().any(|visitor| visitor.takes_changes == feed.sends_changes) {
                feed.push_soon(now);
            }
        }
    }

    fn audience(&self, takes_changes: bool) -> impl Iterator<Item = SocketId> {
        let has_asked =
            move |visitor: &&Connection| visitor.name.is_some() && visitor.takes_changes == takes_changes;
        self.visitors.iter().filter(has_asked).map(|visitor| visitor.id)
    }

    fn push_what_is_due(&mut self, now: Millis) {
        for kind in 0..self.feeds.len() {
            if self.feeds[kind].push_at.take_if(|at| *at <= now).is_none() {
                continue;
            }
            let (to, list) =
                (self.audience(self.feeds[kind].sends_changes).collect::<Vec<_>>(), self.list(now));
            if !to.is_empty()
                && let Some(message) = self.feeds[kind].next(list, now)
            {
                self.out.send(to, &message);
            }
        }
    }

    fn sweep(&mut self, heartbeats: Heartbeats, now: Millis) {
        self.alarm = None;
        for code in self.directory.remove_expired(now) {
            self.out.push(Effect::Forget { key: code.to_string() });
            self.push_soon(now);
        }
        let overdue = self.out.sweep(self.visitors.iter_mut(), heartbeats, now);
        overdue.into_iter().for_each(|(socket, code)| self.refuse(socket, code, now));
        if self.is_empty() && self.bequest.is_empty() {
            self.out.push(Effect::Wipe);
        }
    }

    /// The alarm only ever moves sooner: one that comes for nothing costs less than a write at each change.
    fn settle(&mut self, now: Millis) -> Vec<Effect> {
        self.report_to_the_site(now);
        self.out.count_against(self.visitors.iter_mut());
        let visitors = self.visitors.iter().map(|visitor| visitor.next_look_at(now));
        if let Some(at) = visitors.chain(self.directory.next_expiry()).min()
            && self.alarm.is_none_or(|alarm| at < alarm)
        {
            self.alarm = Some(at);
            self.out.push(Effect::WakeAt { at, confirmed: false });
        }
        self.out.take()
    }
}

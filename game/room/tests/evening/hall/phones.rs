//! What the phones do, and what they make of what they hear.

use super::*;

impl Hall {
    /// Says this to the cup, waits for it to show, and gives the error that it got.
    pub fn say(&mut self, phone: usize, message: Value) -> Option<ErrorCode> {
        self.say_to(phone, None, message)
    }

    pub fn say_at_the_table(&mut self, phone: usize, message: Value) -> Option<ErrorCode> {
        self.say_to(phone, self.phones[phone].you.room.clone(), message)
    }

    pub(super) fn say_to(&mut self, phone: usize, to: Address, message: Value) -> Option<ErrorCode> {
        let Phone { errors, cup_socket, room_socket, .. } = &self.phones[phone];
        let (before, socket) =
            (errors.len(), if to.is_none() { *cup_socket } else { room_socket.as_ref().map(|it| it.1) });
        if let Some(socket) = socket {
            self.handle(&to, Event::Text(socket, &message.to_string()));
        }
        self.wait(SECOND);
        self.phones[phone].errors.get(before).copied()
    }

    pub fn go_offline(&mut self, phone: usize, span: Millis) {
        self.phones[phone].offline_until = self.now + span;
        if let Some(socket) = self.phones[phone].cup_socket {
            self.hang_up(&None, socket);
        }
        if let Some((room, socket)) = self.phones[phone].room_socket.clone() {
            self.hang_up(&Some(room), socket);
        }
    }

    pub(super) fn connect(&mut self, phone: usize, address: &Address) {
        if !self.is_up(address) || self.wake(address).is_none() {
            return;
        }
        self.serial += 1;
        let (socket, now, name) = (self.serial, self.now, self.phones[phone].name.clone());
        self.host(address).sockets.insert(socket, (Connection::new(socket, now), phone));
        match address {
            Some(room) => self.phones[phone].room_socket = Some((room.clone(), socket)),
            None => self.phones[phone].cup_socket = Some(socket),
        }
        let hello =
            json!({"type": "hello", "version": PROTOCOL_VERSION, "name": name, "browser": browser_of(&name)});
        self.handle(address, Event::Opened(socket));
        self.handle(address, Event::Text(socket, &hello.to_string()));
    }

    pub(super) fn forget_socket(&mut self, address: &Address, socket: SocketId) {
        if let Some((_, phone)) = self.host(address).sockets.remove(&socket) {
            let phone = &mut self.phones[phone];
            match address {
                Some(_) => (phone.room_socket, phone.tick) = (None, None),
                None => phone.cup_socket = None,
            }
        }
    }

    pub(super) fn hang_up(&mut self, address: &Address, socket: SocketId) {
        self.forget_socket(address, socket);
        self.handle(address, Event::Closed(socket));
    }

    pub(super) fn step(&mut self, index: usize) {
        let phone = &self.phones[index];
        if self.now < phone.offline_until {
            return;
        }
        let (table, seat, tick) = (phone.you.room.clone(), phone.room_socket.clone(), phone.tick);
        match phone.cup_socket {
            None => self.connect(index, &None),
            Some(socket) if phone.wants_in && phone.you.entrant.is_none() && phone.errors.is_empty() => {
                let enter = json!({"type": "enter", "name": phone.name, "side": phone.side});
                self.handle(&None, Event::Text(socket, &enter.to_string()));
            }
            Some(_) => {}
        }
        match seat {
            Some((room, socket)) if Some(&room) != table.as_ref() => self.hang_up(&Some(room), socket),
            None if table.is_some() => self.connect(index, &table),
            Some((_, socket)) if tick.is_some() => {
                let (hold, press) =
                    (self.dice.pick(&Direction::ALL), self.dice.percent(10).then_some("bubble"));
                let keys = json!({"type": "input", "seq": self.serial, "tick": tick.map(|it| it + 2), "ack": tick, "hold": hold, "press": press});
                self.handle(&table, Event::Text(socket, &keys.to_string()));
            }
            _ => {}
        }
    }

    pub(super) fn hear_the_cup(&mut self, phones: &[usize], text: &str) {
        match serde_json::from_str(text).unwrap() {
            CupMessage::Cup { cup, entrants } => {
                cup.round
                    .iter()
                    .for_each(|round| _ = self.draws.entry(round.number).or_insert(round.clone()));
                if phones.contains(&0) {
                    let entries = |piece| match piece {
                        Piece::Kept(from, to) => self.entrants[from..to].to_vec(),
                        Piece::New(entrant) => vec![entrant],
                    };
                    (self.entrants, self.cup) =
                        (entrants.into_iter().flat_map(entries).collect(), Some(*cup));
                }
            }
            CupMessage::You(role) => phones.iter().for_each(|&phone| self.phones[phone].you = role.clone()),
            CupMessage::Error(refusal) => {
                phones.iter().for_each(|&phone| self.phones[phone].errors.push(refusal.code))
            }
        }
    }

    pub(super) fn hear_a_room(&mut self, room: &RoomCode, phones: &[usize], text: &str) {
        // Reading every update would be most of the work.
        if let Some(rest) = text.strip_prefix(r#"{"type":"tick","t":"#) {
            let tick = rest[..rest.find([',', '}']).unwrap()].parse().unwrap();
            return phones.iter().for_each(|&phone| self.phones[phone].tick = Some(tick));
        }
        let (message, round) = (serde_json::from_str(text).unwrap(), self.heats[room]);
        for &phone in phones {
            let phone = &mut self.phones[phone];
            match &message {
                ServerMessage::Room(view) => phone.room = Some(view.clone()),
                ServerMessage::Match(state) => {
                    phone.is_held = state.resumes_in.is_none();
                    phone.countdowns.entry(round).or_insert(self.now);
                }
                ServerMessage::Result(result) => {
                    phone.results.entry(round).or_insert((self.now, Rc::new(result.clone())));
                    phone.tick = None;
                }
                ServerMessage::Error(refusal) => phone.errors.push(refusal.code),
                _ => {}
            }
        }
    }
}

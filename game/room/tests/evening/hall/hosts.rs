//! The Durable Objects' hosts: waking, killing, calls between them, and their effects.

use super::*;

impl Hall {
    /// Its memory and its sockets go.
    pub fn kill(&mut self, address: &Address, downtime: Millis) {
        for socket in self.host(address).sockets.keys().copied().collect::<Vec<_>>() {
            self.forget_socket(address, socket);
        }
        let down_until = self.now + downtime;
        let host = self.host(address);
        (host.object, host.down_until) = (None, down_until);
        host.due = host.alarm.map(|at| at.max(down_until));
    }

    pub fn kill_all(&mut self, downtime: Millis) {
        self.hosts
            .keys()
            .cloned()
            .collect::<Vec<_>>()
            .iter()
            .for_each(|address| self.kill(address, downtime));
    }

    /// Each object that has no timer loses its memory, and keeps its sockets.
    pub fn hibernate(&mut self) {
        for host in self.hosts.values_mut() {
            host.object.take_if(|object| object.next_pulse().is_none());
        }
    }

    pub(super) fn host(&mut self, address: &Address) -> &mut Host {
        self.hosts.entry(address.clone()).or_default()
    }

    pub(super) fn is_up(&mut self, address: &Address) -> bool {
        self.now >= self.host(address).down_until
    }

    /// Rebuilds it if it has storage and no memory.
    pub(super) fn wake(&mut self, address: &Address) -> Option<&mut Object> {
        if self.host(address).object.is_none() && !self.host(address).rows.is_empty() {
            let (config, now) = (self.config(), self.now);
            let host = self.host(address);
            let sockets: Vec<_> = host.sockets.values().map(|it| it.0.clone()).collect();
            if address.is_none() {
                host.object =
                    Some(Object::Cup(Cup::restore(&host.rows, sockets, config, now).unwrap().into()));
            } else {
                let (room, effects) =
                    Room::restore(&host.rows, &sockets, Wake::Blameless, config, now).unwrap();
                host.object = Some(Object::Room(room.into()));
                self.perform(address, effects);
            }
        }
        self.host(address).object.as_mut()
    }

    pub(super) fn with_object(
        &mut self,
        address: &Address,
        call: impl FnOnce(&mut Object, Millis) -> Vec<Effect>,
    ) {
        let now = self.now;
        let effects = self.wake(address).map(|object| call(object, now)).unwrap_or_default();
        self.perform(address, effects);
    }

    pub(super) fn handle(&mut self, address: &Address, event: Event) {
        self.with_object(address, |object, now| match object {
            Object::Cup(cup) => cup.handle(now, event),
            Object::Room(room) => room.handle(now, event),
        });
    }

    pub(super) fn with_room(&mut self, code: RoomCode, call: impl FnOnce(&mut Room, Millis) -> Vec<Effect>) {
        if self.is_up(&Some(code.clone())) {
            self.with_object(&Some(code), |object, now| match object {
                Object::Room(room) => call(room, now),
                Object::Cup(_) => unreachable!(),
            });
        }
    }

    /// Says whether the cup was up.
    pub fn ask(&mut self, question: CupQuestion) -> bool {
        let is_up = self.is_up(&None);
        if is_up {
            self.with_object(&None, |object, now| match object {
                Object::Cup(cup) => cup.answer(now, question).unwrap(),
                Object::Room(_) => unreachable!(),
            });
        }
        is_up
    }

    pub(super) fn ring(&mut self, address: &Address) {
        let now = self.now;
        match self.host(address).alarm.take_if(|at| *at <= now) {
            Some(_) => self.handle(address, Event::Alarm(&|_| Some(now))),
            None => self.handle(address, Event::Pulse),
        }
    }

    pub(super) fn call(&mut self, call: Call) {
        self.serial += 1;
        self.calls.insert((self.now + 1 + self.dice.roll(LONGEST_CALL_MS) as Millis, self.serial), call);
    }

    pub(super) fn deliver(&mut self, call: Call) {
        match call {
            Call::Order(order) => self.order(order),
            Call::Letter { from, id, file } => {
                if self.ask(CupQuestion::Played(file)) {
                    self.call(Call::Receipt(from, id));
                }
            }
            Call::Receipt(room, id) => self.with_room(room, |room, _| room.delivered(&id)),
            Call::Answer(answer) => _ = self.ask(answer),
            Call::Verified(room, claim) => {
                self.with_room(room, |room, now| room.verified(now, &claim, Some(true)))
            }
        }
    }

    pub(super) fn order(&mut self, order: HeatOrder) {
        let (room, revision, address) = (order.room.clone(), order.terms.revision, Some(order.room.clone()));
        if !self.is_up(&address) {
            return;
        }
        let (config, now) = (self.config(), self.now);
        self.heats.insert(room.clone(), order.terms.round);
        let effects = match self.wake(&address) {
            Some(Object::Room(room)) if room.is_closed() || !room.is_the_heat_of(&order) => None,
            Some(Object::Room(room)) => Some(room.follow_cup(now, order)),
            _ => {
                let (room, effects) = Room::open_for_a_cup(order, config, now);
                self.host(&address).object = Some(Object::Room(room.into()));
                Some(effects)
            }
        };
        self.call(Call::Answer(CupQuestion::Ordered { room, revision, has_taken_it: effects.is_some() }));
        self.perform(&address, effects.unwrap_or_default());
    }

    /// An ordinary room takes this code.
    pub fn occupy(&mut self, code: RoomCode) {
        let (room, effects) = Room::open(code.clone(), Settings::default(), Config::new([0; 32]), self.now);
        self.host(&Some(code.clone())).object = Some(Object::Room(room.into()));
        self.perform(&Some(code), effects);
    }

    pub(super) fn run_errand(&mut self, errand: CupErrand) {
        let answer = match errand {
            CupErrand::Order(order) => return self.call(Call::Order(order)),
            CupErrand::Reserve { reservation, is_for_the_start } => {
                let headroom =
                    self.cloud.site(SiteQuestion::Reserve { reservation, only_if_it_fits: is_for_the_start });
                CupQuestion::Headroom { headroom, is_for_the_start }
            }
            CupErrand::TellClub { club, summary, is_withdrawn } => {
                match self.cloud.ask_club(&club, ClubQuestion::Cup(summary.clone(), is_withdrawn)) {
                    Ok(answer) => CupQuestion::ClubTold(summary, Some(answer.link.switches())),
                    Err(_) => return,
                }
            }
        };
        self.call(Call::Answer(answer));
    }

    pub(super) fn perform(&mut self, address: &Address, effects: Vec<Effect>) {
        for effect in effects {
            let host = self.host(address);
            match (effect, address.clone()) {
                (Effect::Send { to, text }, room) => {
                    let phones: Vec<_> = to.iter().map(|socket| host.sockets[socket].1).collect();
                    match room {
                        Some(room) => self.hear_a_room(&room, &phones, &text),
                        None => self.hear_the_cup(&phones, &text),
                    }
                }
                (Effect::Close { socket, .. }, _) => self.forget_socket(address, socket),
                (Effect::Attach(connection), _) => {
                    host.sockets.get_mut(&connection.id).into_iter().for_each(|it| it.0 = connection.clone())
                }
                (Effect::Save { key, value, .. }, _) => {
                    host.writes += 1;
                    host.rows.insert(key, value);
                }
                (Effect::Forget { key }, _) => _ = host.rows.remove(&key),
                (Effect::WakeAt { at, .. }, _) => (host.alarm, host.writes) = (Some(at), host.writes + 1),
                (Effect::Wipe, _) => (host.rows, host.alarm, host.object) = Default::default(),
                (Effect::Deliver { id, to: Receiver::Cup(_), file }, Some(from)) => {
                    self.call(Call::Letter { from, id, file })
                }
                (Effect::Deliver { id, to, file }, Some(from)) => {
                    if to == Receiver::Site && !self.finished.contains_key(&from) {
                        self.finished.insert(from.clone(), LoggedMatch::verify(&file).unwrap());
                    }
                    self.call(Call::Receipt(from, id));
                }
                (Effect::Verify(claim), Some(room)) => self.call(Call::Verified(room, claim)),
                (Effect::Verify(claim), None) => {
                    let is_theirs = !self.cut_off.contains(&claim);
                    self.call(Call::Answer(CupQuestion::Verified(claim, Some(is_theirs))))
                }
                (Effect::CupErrand(errand), _) => self.run_errand(*errand),
                (Effect::FreeSpace(bytes), _) => self.cloud.site(SiteQuestion::FreeSpace(bytes)),
                _ => {}
            }
        }
        let host = self.host(address);
        let pulse = host.object.as_ref().and_then(Object::next_pulse);
        host.due = pulse.into_iter().chain(host.alarm).min().map(|at| at.max(host.down_until));
    }
}

//! This isolate's meter, which the Worker and the objects in it share. It outlasts an object's hibernation.

use crate::{Object, ask, now, policy};
use bubble_protocol::Usage;
use bubble_room::{LobbyId, LobbyQuestion, Meter};
use std::cell::RefCell;
use worker::Env;

thread_local!(static METER: RefCell<Meter> = RefCell::default());

pub fn spend(usage: Usage) {
    let now = now();
    METER.with_borrow_mut(|meter| meter.count(usage, now));
}

/// What the site is to be told now, if anything.
pub fn take_due(env: &Env) -> Option<Usage> {
    METER.with_borrow_mut(Meter::take_due).filter(|_| policy(env).counts())
}

pub(crate) fn give_back(due: Usage) {
    METER.with_borrow_mut(|meter| meter.give_back(due));
}

/// The work of telling the site, by way of this lobby, if that is due.
pub fn tell_what_is_due(env: &Env, lobby: LobbyId) -> Option<impl Future<Output = ()> + use<>> {
    let (due, env) = (take_due(env)?, env.clone());
    Some(async move {
        if ask::<()>(&env, Object::Lobby(lobby), &LobbyQuestion::Spent(due)).await.is_err() {
            give_back(due);
        }
    })
}

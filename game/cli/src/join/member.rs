//! A program as a member of a room. It is shown the predicted world, as a person is, so its keys act at the tick that it saw.

use super::Options;
use crate::program::{Forfeit, Program};
use bubble_client::Client;
use bubble_protocol::{
    ClientMessage, Hello, MatchResult, MatchState, MemberId, PROTOCOL_VERSION, Pick, RoomState, RoomView,
    ServerMessage,
};
use bubble_rules::{Keys, Outcome, REVISION, Seat, Tick, World};
use std::io::{self, Write};
use std::time::{Duration, Instant};

/// How long an answer is waited for before the socket has its turn again.
const THINKING: Duration = Duration::from_millis(5);

pub struct Member<'a> {
    options: &'a Options,
    client: Client,
    /// For the match under way, or else started ahead of the next.
    program: Program,
    id: Option<MemberId>,
    pub token: Option<String>,
    playing: Option<Playing>,
    pub played: u32,
    outgoing: Vec<ClientMessage>,
    began: Instant,
}

struct Playing {
    number: u32,
    seat: Seat,
    /// The last tick that the program had its chance at.
    shown: Option<Tick>,
}

impl<'a> Member<'a> {
    pub fn new(options: &'a Options) -> Result<Self, Forfeit> {
        let (client, id, token, playing, played, outgoing) = Default::default();
        let (program, began) = (options.start_program()?, Instant::now());
        Ok(Self { options, client, program, id, token, playing, played, outgoing, began })
    }

    /// Begins a connection, on which nothing of the last one may be sent.
    pub fn hello(&mut self) -> ClientMessage {
        while self.outgoing().is_some() {}
        ClientMessage::Hello(Hello {
            version: PROTOCOL_VERSION,
            name: self.options.name.clone().unwrap_or_else(|| self.options.command.name()),
            token: self.token.clone(),
            character: Some(Pick::Random),
            content: Some(REVISION.into()),
            playing: self.playing.as_ref().map(|playing| playing.number),
            ..Hello::default()
        })
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub fn outgoing(&mut self) -> Option<ClientMessage> {
        self.outgoing.pop().or_else(|| self.client.outgoing())
    }

    pub fn receive(&mut self, text: &str) -> Result<(), Forfeit> {
        self.client.receive(text, self.now());
        match bubble_protocol::read(text) {
            Ok(ServerMessage::Welcome { you, token, outdated, .. }) => {
                if self.token.replace(token).is_none() {
                    say(&format!("Joined room {}. Waiting for the host to start.", self.options.link.code));
                }
                if outdated {
                    eprintln!("The server has other rules than this bubble-cli, so the lines may be wrong.");
                }
                self.id = Some(you);
            }
            Ok(ServerMessage::Room(room)) => self.follow(&room)?,
            Ok(ServerMessage::Match(state)) => self.begin(&state)?,
            Ok(ServerMessage::Result(result)) => self.end(Some(&result))?,
            _ => {}
        }
        Ok(())
    }

    /// A program that is slower than the match misses ticks, and its direction stays held meanwhile.
    pub fn play(&mut self) -> Result<(), Forfeit> {
        let view = self.client.view(self.now());
        let Some(playing) = &mut self.playing else { return self.program.check_that_it_runs() };
        let is_running = view.is_some_and(|view| !view.waiting && view.countdown <= 0.0);
        if let Some(world) = self.client.predicted().filter(|it| is_running && Some(it.tick) > playing.shown)
        {
            playing.shown = Some(world.tick);
            self.program.ask(world, playing.seat);
        }
        if let Some(keys) = self.program.answer(THINKING)? {
            self.client.keys(keys, self.now());
        }
        Ok(())
    }

    fn follow(&mut self, room: &RoomView) -> Result<(), Forfeit> {
        if room.state == RoomState::Playing {
            return Ok(());
        }
        if room.members.iter().any(|it| Some(it.id) == self.id && it.seat.is_some() && !it.ready) {
            self.outgoing.push(ClientMessage::Ready { ready: true });
        }
        self.end(None)
    }

    /// The full state also comes in the middle of a match, perhaps with an earlier tick.
    fn begin(&mut self, &MatchState { number, ref roster, .. }: &MatchState) -> Result<(), Forfeit> {
        if self.playing.as_ref().is_some_and(|playing| playing.number != number) {
            self.end(None)?;
        }
        let own = roster.iter().find(|entrant| entrant.member.is_some() && entrant.member == self.id);
        self.playing = own.map(|entrant| Playing { number, seat: entrant.seat, shown: None });
        Ok(())
    }

    /// A match that was given up has no result.
    fn end(&mut self, result: Option<&MatchResult>) -> Result<(), Forfeit> {
        let Some(Playing { number, seat, .. }) = self.playing.take() else { return Ok(()) };
        self.client.keys(Keys::default(), self.now());
        while self.client.outgoing().is_some() {}
        let program = std::mem::replace(&mut self.program, self.options.start_program()?);
        let Some((&MatchResult { outcome, .. }, world)) = result.zip(self.client.confirmed()) else {
            say(&format!("Match {number} has no result."));
            return Ok(());
        };
        program.finish(&World { outcome: Some(outcome), ..world.clone() }, seat);
        let has_won = world.team_of(seat).is_some_and(|team| outcome.favours(team));
        let verdict = if outcome == Outcome::Draw {
            "a draw"
        } else if has_won {
            "won"
        } else {
            "lost"
        };
        say(&format!("Match {number}: {verdict}."));
        self.played += 1;
        Ok(())
    }

    fn now(&self) -> f64 {
        self.began.elapsed().as_secs_f64() * 1000.0
    }
}

/// It plays on even if nobody reads this.
fn say(line: &str) {
    _ = writeln!(io::stdout(), "{line}");
}

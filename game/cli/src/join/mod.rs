//! `join`: an outside program takes a seat in a real room, and plays match after match.

mod link;
mod member;
mod socket;

use crate::program::{self, CommandLine, Forfeit, Patience, Program};
use bubble_protocol::{ClientMessage, ErrorCode, encode};
use link::Link;
use member::Member;
use socket::{Break, Socket};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

/// How long the socket is waited for, in a match and between matches.
const IN_A_MATCH: Duration = Duration::from_millis(2);
const AT_REST: Duration = Duration::from_millis(100);
/// How long the room has to let a member go.
const LEAVING: Duration = Duration::from_secs(1);
/// The seconds before each try at coming back.
const RETRIES: [u64; 8] = [0, 1, 2, 4, 8, 15, 15, 15];
/// A connection that has lasted this long earns all the tries again.
const STEADY: Duration = Duration::from_secs(30);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
pub struct Options {
    /// The room's invite link.
    link: Link,
    /// The program, as one argument: 'python3 bot.py'.
    command: CommandLine,
    /// Its name in the room [default: that of its file].
    #[arg(long)]
    name: Option<String>,
    /// Leave after so many matches [default: stay until Ctrl-C].
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    matches: Option<u32>,
    #[command(flatten)]
    patience: Patience,
}

impl Options {
    fn start_program(&self) -> Result<Program, Forfeit> {
        Program::start(&self.command, self.patience, true)
    }
}

pub fn run(options: &Options) -> ExitCode {
    program::on_interrupt(|| {
        IS_INTERRUPTED.store(true, Ordering::Relaxed);
        thread::sleep(2 * LEAVING);
    });
    visit(options).inspect_err(|why| eprintln!("{why}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// Comes back to its seat after a lost connection, as after a deploy.
fn visit(options: &Options) -> Result<(), String> {
    let forfeits = |why| format!("{} forfeits: {why}", options.command.text);
    let mut member = Member::new(options).map_err(forfeits)?;
    let (mut retries, mut has_joined) = (RETRIES.iter(), false);
    loop {
        let opened_at = Instant::now();
        let why = match stay(options, &mut member) {
            Ok(left) => return left.map_err(forfeits),
            Err(why) => why,
        };
        has_joined |= member.token.is_some();
        member.token.take_if(|_| matches!(why, Break::Refused(ErrorCode::UnknownToken)));
        if opened_at.elapsed() > STEADY {
            retries = RETRIES.iter();
        }
        let (why, may_pass) = explain(why);
        let Some(&seconds) = retries.next().filter(|_| has_joined && may_pass) else {
            let what = if has_joined { "Out of" } else { "Cannot join" };
            return Err(format!("{what} room {}: {why}.", options.link.code));
        };
        eprintln!("The connection is lost: {why}. Trying again.");
        thread::sleep(Duration::from_secs(seconds));
    }
}

/// One connection, until it breaks or the member leaves, as one does whose program has forfeited.
fn stay(options: &Options, member: &mut Member) -> Result<Result<(), Forfeit>, Break> {
    let mut socket = Socket::open(&options.link.socket)?;
    socket.send(&encode(&member.hello()))?;
    let mut played = Ok(());
    while played.is_ok() && Some(member.played) != options.matches && !IS_INTERRUPTED.load(Ordering::Relaxed)
    {
        played = match socket.receive(if member.is_playing() { IN_A_MATCH } else { AT_REST })? {
            Some(text) => member.receive(&text),
            None => member.play(),
        };
        while let Some(message) = member.outgoing().filter(|_| played.is_ok()) {
            socket.send(&encode(&message))?;
        }
    }
    // To hang up with messages unread could lose the `leave`, so the room is left to close the socket.
    let (left, left_at) = (socket.send(&encode(&ClientMessage::Leave)), Instant::now());
    while left.is_ok() && left_at.elapsed() < LEAVING && socket.receive(AT_REST).is_ok() {}
    Ok(played)
}

/// Also says whether another try may do better.
fn explain(why: Break) -> (String, bool) {
    use ErrorCode::*;
    let code = match why {
        Break::Lost(why) => return (why, true),
        Break::Refused(code) => code,
    };
    let words = match code {
        RoomNotFound => "there is no such room",
        RoomFull => "it is full",
        Removed => "its owner has removed this player",
        RoomIdle | RoomClosed => "it has closed",
        BadName | BlockedName => "the name is refused, so give another with --name",
        NotAMember | NotAtThisTable => "it belongs to a club or a cup",
        WrongVersion => "the server speaks another version of the protocol",
        _ => &format!("the server says {}", code.word()),
    };
    (words.into(), matches!(code, Silent | Flood | NoHello | UnknownToken | Unavailable | RateLimited))
}

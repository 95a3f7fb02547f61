//! Every size, rate and time limit that a client can meet.

use crate::Options;
use bubble_rules::{COUNTDOWN, OVERTIME, TICKS_PER_SECOND, Tick};
use std::ops::RangeInclusive;

/// One message from a client, or one request body. worker/entry.js refuses longer text first.
pub const MESSAGE_BYTES: usize = 8192;
pub const NAME_GRAPHEMES: usize = 12;
pub const ROOM_NAME_GRAPHEMES: usize = 20;
pub const CHAT_GRAPHEMES: usize = 120;
/// The longest emoji, a kissing couple with skin tones, is 35 bytes. Towers of accents are longer.
pub const GRAPHEME_BYTES: usize = 40;
/// Lines of chat that a room keeps for whoever arrives, and their bytes. Thirty lines of plain emoji fit.
pub const CHAT_HISTORY: usize = 30;
pub const CHAT_HISTORY_BYTES: usize = CHAT_HISTORY * COMMAND_BYTES;
pub const KEY_BYTES: RangeInclusive<usize> = 16..=64;

pub const WATCHERS: usize = 12;
/// Those who watch a room on its own socket without being members, and those who do through its relay.
pub const SCREENS: usize = 4;
pub const RELAY_SOCKETS: usize = 600;
/// A relay's watchers are sent a batch at most this often.
pub const BATCH_MS: i64 = 250;
/// Sockets of one room that have not yet said hello. A whole school may open one link at once. A further one displaces the oldest.
pub const STRANGERS: usize = 300;
/// Persons that a room keeps out. A further one displaces the oldest.
pub const REMOVALS: usize = 64;
/// Persons who have left a room, and would return as the members that they were. A further one displaces the oldest.
pub const LEAVERS: usize = 40;
/// Of one lobby. A region can have up to `LOBBY_SHARDS` of them.
pub const LOBBY_SOCKETS: usize = 2000;
pub const LOBBY_SHARDS: u8 = 64;
pub const LISTED_ROOMS: usize = 60;
pub const LISTED_PLAYERS: usize = 60;
/// Rooms that the operator sees, and that a notice is said in.
pub const OPERATOR_ROOMS: usize = 500;

/// One request to `/api/me`, and the things in one answer.
pub const CALL_BYTES: usize = 400_000;
pub const THING_BYTES: usize = 250_000;
pub const THING_KEY_BYTES: usize = 80;
pub const CHANGES_AT_ONCE: usize = 100;
/// Of one person. The longest record is 9 MB.
pub const THINGS: usize = 2000;
pub const PERSON_BYTES: usize = 14_000_000;
/// A further one displaces the one that was seen longest ago.
pub const DEVICES: usize = 16;
pub const LABEL_GRAPHEMES: usize = 32;
pub const TRANSFER_MS: i64 = 10 * 60_000;
/// After a person's last visit. The first is also the longest that browsers keep a cookie.
pub const KEPT_DAYS: i64 = 400;
pub const KEPT_DAYS_WITH_A_CARD: i64 = 2000;
/// The new space that the persons at one address may take in a day.
pub const SPACE_A_DAY: u64 = 64_000_000;
/// The default for all persons together, which a variable can change. A tenth of it may be taken in a day.
pub const SPACE: u64 = 3_000_000_000;

pub const CLUB_MEMBERS: usize = 300;
/// Those who wait for approval, and as many who were removed. A further one displaces the oldest.
pub const CLUB_OUTSIDERS: usize = 300;
pub const CLUB_MATCHES: usize = 200;
pub const CLUB_REPLAYS: usize = 10;
/// In base64.
pub const CLUB_REPLAY_BYTES: usize = 120_000;
pub const CLUB_MAPS: usize = 30;
pub const CLUB_PLAYLISTS: usize = 10;
/// What a club takes of the site's space, which is the most that all this comes to.
pub const CLUB_SPACE: u64 = 2_500_000;
pub const HISTORY_PAGE: usize = 20;
pub const EMBLEMS: u8 = 12;
/// A founder who has not looked in for this long hands the club on.
pub const FOUNDER_GONE_DAYS: i64 = 60;
/// The results that a room keeps, for a club that it may become.
pub const EVENING_MATCHES: u32 = 30;
/// Those on the bench may guess the winner for this long after the countdown.
pub const GUESS_TICKS: Tick = 20 * TICKS_PER_SECOND;

/// A cup starts with at least the first, and takes no more than the second.
pub const CUP_ENTRANTS: RangeInclusive<usize> = 4..=256;
/// The shortest has time for one round and the final.
pub const CUP_MINUTES: RangeInclusive<u8> = 6..=60;
pub const CUP_SIDES: RangeInclusive<usize> = 2..=4;
/// Of one cup: a second tab for every entrant, and screens. A further one displaces the oldest onlooker.
pub const CUP_SOCKETS: usize = 600;
/// After this a pause ends by itself, since the organiser may have vanished.
pub const CUP_PAUSE_MS: i64 = 10 * 60_000;
/// Whoever has been disconnected for longer when a round is drawn gets no seat in it, until they are back.
pub const CUP_AWAY_MS: i64 = 60_000;
/// A cup that has not started is kept for this long after it was made. A result is kept for `KEPT_DAYS`.
pub const CUP_UNSTARTED_DAYS: i64 = 30;
/// What a cup takes of the site's space until it is over, which is the most that it comes to.
pub const CUP_SPACE: u64 = 800_000;
/// The latest that a club lists.
pub const CLUB_CUPS: usize = 50;

/// One request to `/api/boards`. A run that changes its keys at every tick takes two bytes for each.
pub const RUN_CALL_BYTES: usize = 32_000;
/// The longest round with its countdown and its overtime.
pub const RUN_TICKS: Tick = COUNTDOWN + Options::LONGEST_ROUND + OVERTIME;
/// A listed run's replay, in base64.
pub const RUN_REPLAY_BYTES: usize = 300_000;
/// The runs that wait for their check at one leaderboard, and those of them that come from one address.
pub const WAITING_RUNS: usize = 16;
pub const WAITING_RUNS_OF_AN_ADDRESS: usize = 6;
/// A day's run may come until the end of this many days after it, and the day's board is kept for the second.
pub const RUN_LATE_DAYS: u32 = 1;
pub const LEADERBOARD_DAYS: u32 = 14;
/// The rows of a page, and of a club's members.
pub const LEADERBOARD_PAGE: usize = 20;
pub const LEADERBOARD_CLUB_ROWS: usize = 50;

/// One request to `/api/plaza`. It holds a map and the file of a match, in which eight change their keys at every tick.
pub const PLAZA_CALL_BYTES: usize = 220_000;
/// The maps that one person may publish. Those that they bring from a former person may make it twice as many.
pub const PLAZA_MAPS: usize = 20;
pub const PLAZA_PAGE: usize = 12;
/// A name is found by this many of its characters, and a longer search is cut to them.
pub const SEARCH_CHARS: usize = 32;
/// The notes that are kept of one map's reports, and the barred makers that the operator is shown.
pub const REPORT_NOTES: usize = 5;
pub const BARRED_MAKERS: usize = 100;

/// A steady rate, and how far a burst may exceed it.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub per_minute: u32,
    pub burst: u32,
}

/// Everything one member sends. The burst covers what piles up during a stall.
pub const MESSAGE_RATE: Rate = Rate { per_minute: 60 * 60, burst: 240 };
/// Everything but inputs and acknowledgements, since each of these may be stored and sent to all.
pub const COMMAND_RATE: Rate = Rate { per_minute: 3 * 60, burst: 30 };
/// A chat line counts as one command for each this many bytes. The longest line of plain emoji is one.
pub const COMMAND_BYTES: usize = 512;
/// One member's emotes. They count as commands too.
pub const EMOTE_RATE: Rate = Rate { per_minute: 30, burst: 4 };
/// Those of all the bots of a match together.
pub const BOT_EMOTE_RATE: Rate = Rate { per_minute: 12, burst: 2 };
/// Everything that one watcher sends a relay. Their cheers have `EMOTE_RATE` too.
pub const RELAY_MESSAGE_RATE: Rate = Rate { per_minute: 120, burst: 30 };
/// The newcomers of one room, and the returns of one member.
pub const ARRIVAL_RATE: Rate = Rate { per_minute: 3 * 60, burst: 60 };

/// What the devices of one person ask that changes anything.
pub const CHANGE_RATE: Rate = Rate { per_minute: 20, burst: 120 };

/// What the members of one club ask that changes anything. All of them may come at once.
pub const CLUB_RATE: Rate = Rate { per_minute: 120, burst: 900 };

/// The runs that one leaderboard takes, or the maps that the plaza does, and those that it takes from one person.
pub const RUN_RATE: Rate = Rate { per_minute: 60, burst: 120 };
pub const OWN_RUN_RATE: Rate = Rate { per_minute: 4, burst: 12 };

/// Inputs waiting for their tick. A further one replaces them all.
pub const QUEUED_INPUTS: usize = 64;
/// An input stamped further ahead than this acts this far ahead.
pub const INPUT_LEAD: Tick = TICKS_PER_SECOND;
/// A key that a stall has held up still acts at its tick, if that is at most this far back.
pub const REWIND: Tick = 24;
/// The ticks that one player's late keys may go back, in all.
pub const REWIND_RATE: Rate = Rate { per_minute: 450, burst: 90 };
/// The hits that they may undo, before anyone has heard of them.
pub const REPRIEVE_RATE: Rate = Rate { per_minute: 2, burst: 2 };
/// Updates that a client may leave unacknowledged.
pub const UNACKNOWLEDGED: Tick = 6 * TICKS_PER_SECOND;
/// What a socket is sent, updates aside, with no heartbeat or acknowledgement to suggest that it reads.
pub const OWED_BYTES: usize = 1_000_000;
/// What a socket is sent in its life, updates aside. A heartbeat is no proof of reading, and this bounds the lie.
pub const SOCKET_BYTES: usize = 16 * OWED_BYTES;

pub const HELLO_MS: i64 = 10_000;
/// No message and no heartbeat. A hidden tab's timers may fire only once a minute.
pub const SILENCE_MS: i64 = 150_000;
/// With the quick stop, a held direction is walked for this long after the last message.
pub const QUICK_STOP_MS: i64 = 800;
/// How long an away member stays one between matches.
pub const LONG_HOLD_MS: i64 = 3 * 60_000;
/// How much longer than the grace a match waits when nobody is connected.
pub const OUTAGE_MS: i64 = 2 * 60_000;
/// A host who keeps a ready guest waiting this long, without acting, is stood in for.
pub const IDLE_HOST_MS: i64 = 30_000;
/// Quick join passes over a room where nobody has acted for this long.
pub const ACTIVE_MS: i64 = 60_000;
/// These three are defaults, which variables in wrangler.toml can change.
pub const GRACE_MS: i64 = 10_000;
pub const EMPTY_ROOM_MS: i64 = 10 * 60_000;
pub const IDLE_ROOM_MS: i64 = 30 * 60_000;
/// Until a match starts by itself: in a room that quick join has just made, and after a result.
pub const FIRST_START_MS: i64 = 15_000;
pub const NEXT_START_MS: i64 = 25_000;
/// None does where nobody has acted for this long.
pub const UNATTENDED_MS: i64 = 3 * 60_000;

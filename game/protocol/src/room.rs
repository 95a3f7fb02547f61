//! A room, as its members see it.

use crate::{ClubBadge, HeatBadge, Options, Outfit, PersonId, Playlist, Refusal, RoomCode, Standings};
use bubble_rules::{Character, Level, Mode, Rules, STANDARD_MAP, Seat, Team};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Public, and never given to anybody else within a room.
pub type MemberId = u32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum MapChoice {
    /// A file of assets/maps, assets/raids or assets/stages, without its extension.
    Shipped { id: String },
    /// One of the mode's shipped maps, drawn at each start.
    Random,
    /// A map that is made up at each start.
    Surprise,
    /// The whole text of a map's file, or of a stage's.
    Custom { text: String },
}

/// What the host decides.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    /// Without one, the page names the room after its host.
    pub name: Option<String>,
    /// Unlisted: only the code leads to it.
    pub private: bool,
    pub rules: Rules,
    pub mode: Mode,
    pub map: MapChoice,
    pub level: Level,
    /// The most bots that fill empty seats.
    pub bots: u8,
    pub options: Options,
    /// Quick join made the room, and its matches start by themselves.
    pub automatic: bool,
    /// There is no chat, only emotes.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub quiet: bool,
    /// Whoever has a name that the dice could not have given gets one that they could.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub rolled_names: bool,
    /// Then `mode` and `map` are those of its next round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub playlist: Option<Playlist>,
}

impl Settings {
    /// Against the game, `level` is the monsters', and the bots beside the players are `normal`.
    pub fn bot_level(&self) -> Level {
        if self.mode.is_cooperative() { Level::Normal } else { self.level }
    }

    /// Whether its matches are counted together.
    pub fn is_series(&self) -> bool {
        self.options.wins > 0 || self.playlist.is_some()
    }

    /// Whether the next match goes into the standings. A stage does only as a round of a playlist.
    pub fn counts_its_matches(&self) -> bool {
        self.playlist.is_some() || (self.is_series() && !self.mode.is_cooperative())
    }

    /// Bots fill a room up to this many players, unless the host asks for more than that takes.
    pub const USUAL_PLAYERS: u8 = 6;

    /// The number of players that bots fill the room up to, where it has the seats.
    pub fn fills_to(&self) -> usize {
        usize::from(Self::USUAL_PLAYERS).max(usize::from(self.bots) + 1)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: None,
            private: false,
            rules: Rules::default(),
            mode: Mode::default(),
            map: MapChoice::Shipped { id: STANDARD_MAP.into() },
            level: Level::default(),
            bots: Self::USUAL_PLAYERS - 1,
            options: Options::default(),
            automatic: false,
            quiet: false,
            rolled_names: false,
            playlist: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum RoomState {
    Waiting,
    Playing,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct MemberView {
    pub id: MemberId,
    pub name: String,
    /// A member without a seat watches.
    pub seat: Option<Seat>,
    /// One that the rules have. With `random`, each match deals another instead.
    pub character: Character,
    pub random: bool,
    /// Takes no seat, and is not in the queue.
    pub watch: bool,
    /// Also the member's colour. In free-for-all it is the seat.
    pub team: Team,
    pub ready: bool,
    /// Disconnected.
    pub away: bool,
    /// Away for longer than the grace: out of any match, and a watcher may take the seat.
    pub absent: bool,
    pub wins: u32,
    /// Right guesses from the bench.
    pub honour: u32,
    #[serde(default, skip_serializing_if = "Outfit::is_empty")]
    #[ts(as = "Option<Outfit>", optional)]
    pub wears: Outfit,
    /// None for a client that sent no key. A guest has that of their device.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub person: Option<PersonId>,
    /// On that person's sofa, or in a second tab of theirs. A guest's matches are not recorded.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub guest: bool,
}

/// A seat that a bot would take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct BotView {
    pub seat: Seat,
    pub team: Team,
    pub level: Level,
}

/// Someone whom the owner keeps out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct RemovedMember {
    pub id: MemberId,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RoomView {
    pub code: RoomCode,
    pub state: RoomState,
    /// Who may start: the owner, or the next player while the owner is away or idle.
    pub host: Option<MemberId>,
    /// Whoever opened the room, or inherited it.
    pub owner: Option<MemberId>,
    pub settings: Settings,
    /// In order of arrival.
    pub members: Vec<MemberView>,
    /// How many can play at once: the fewest that the rules, the mode and the map seat.
    pub seats: usize,
    /// The bots of a match that started now.
    pub bots: Vec<BotView>,
    /// Those who wait for a seat, with whoever is next first.
    pub queue: Vec<MemberId>,
    /// Those who will give their seats to the head of the queue when the running match, or else the next, ends.
    pub stands_up: Vec<MemberId>,
    pub removed: Vec<RemovedMember>,
    /// The refusal that the host's `start` would get now.
    pub cannot_start: Option<Refusal>,
    /// Whether a `skip` would act now, from someone who may send it.
    pub can_skip: bool,
    /// Whether a `take-over` would, from a member who is not in the match: there is a bot to replace, or a brawl has an empty seat.
    pub can_take_over: bool,
    /// Of the series under way, or just over. None until its first result.
    pub standings: Option<Standings>,
    /// Milliseconds, from when this was sent, until the next match starts by itself.
    pub starts_in: Option<u32>,
    /// Someone keeps it from doing so.
    pub held: bool,
    /// Who has guessed that which seat wins the running match.
    pub guesses: Vec<(MemberId, Seat)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub club: Option<ClubBadge>,
    /// The room is a heat: it has no host, and starts by itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub cup: Option<HeatBadge>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ChatLine {
    Said {
        member: MemberId,
        name: String,
        text: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        person: Option<PersonId>,
    },
    Joined {
        name: String,
    },
    Left {
        name: String,
    },
    /// By the owner.
    Removed {
        name: String,
    },
    /// Became the owner.
    Host {
        name: String,
    },
    /// The match could not go on, and has no result.
    Abandoned,
    /// From the site's operator.
    Notice {
        text: String,
    },
}

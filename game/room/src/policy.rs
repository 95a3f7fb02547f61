//! What the operator has set, for rooms and the lobby alike.

use crate::Censor;
use bubble_protocol::limits::{NAME_GRAPHEMES, SPACE};
use bubble_protocol::{ErrorCode, MapChoice, Playlist, Usage};
use bubble_rules::MapFile;

#[derive(Clone, Copy, Debug)]
pub struct Policy {
    pub censor: Option<&'static dyn Censor>,
    /// There is an operator's page.
    pub is_watched: bool,
    /// For each day, which begins at midnight UTC.
    pub budget: Option<Usage>,
    /// The bytes that all persons together may keep.
    pub space: u64,
}

impl Policy {
    pub const NONE: Self = Self { censor: None, is_watched: false, budget: None, space: SPACE };

    /// Whether anyone wants to know of every room and of what it spends. Otherwise nothing is spent on counting.
    pub fn counts(&self) -> bool {
        self.is_watched || self.budget.is_some()
    }

    pub fn masked(&self, text: String) -> String {
        self.censor.and_then(|censor| censor.mask(&text)).unwrap_or(text)
    }

    /// Refuses a name that holds a blocked word, with this code.
    pub fn check(&self, name: &str, refusal: ErrorCode) -> Result<(), ErrorCode> {
        self.censor.and_then(|censor| censor.mask(name)).map_or(Ok(()), |_| Err(refusal))
    }

    /// The name that somebody is to be listed under.
    pub fn checked_name(&self, typed: Option<String>) -> Result<String, ErrorCode> {
        let name = bubble_protocol::clean_name(&typed.unwrap_or_default(), NAME_GRAPHEMES)
            .map_err(|_| ErrorCode::BadName)?;
        self.check(&name, ErrorCode::BlockedName).map(|()| name)
    }

    /// Every word of a custom map is checked, and not only its name. A text that is no map is refused elsewhere.
    pub fn check_map(&self, map: &MapChoice) -> Result<(), ErrorCode> {
        let (MapChoice::Custom { text }, Some(_)) = (map, self.censor) else { return Ok(()) };
        let Ok(mut file) = MapFile::read(text) else { return Ok(()) };
        file.words_mut().into_iter().try_for_each(|words| self.check(words, ErrorCode::BlockedWord))
    }

    pub fn check_playlist(&self, playlist: &Playlist) -> Result<(), ErrorCode> {
        self.check(&playlist.name, ErrorCode::BlockedWord)?;
        playlist.rounds.iter().try_for_each(|round| self.check_map(&round.map))
    }
}

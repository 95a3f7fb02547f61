//! What a match on a stage has besides: a rival, and stars to judge.

use super::{Header, Match};
use bubble_protocol::{Entrant, StageResult};
use bubble_rules::{CREW, Level, Map, RIVAL_SEAT, RIVALS, Star};

/// A stage, as a match is judged on it.
#[derive(Clone, Debug)]
pub struct Staging {
    /// The id of one that ships with the game, or else its file.
    pub id: Option<String>,
    pub text: Option<String>,
    pub stars: [Star; 3],
    /// A bot began it beside the players.
    pub is_helped: bool,
}

impl Staging {
    pub(super) fn of(header: &Header, map: &Map) -> Option<Self> {
        let is_helped = header.roster.iter().any(|entrant| entrant.bot.is_some());
        let (id, stars) = (header.stage.clone(), map.stage.as_ref()?.stars);
        Some(Self { text: id.is_none().then(|| header.map.clone()), id, stars, is_helped })
    }
}

/// A rival is no part of a header's roster, since the stage's file says all of it.
pub fn rival_on(map: &Map, level: Level) -> Option<Entrant> {
    let rival = map.stage.as_ref()?.rival.as_ref()?;
    Some(Entrant {
        seat: RIVAL_SEAT,
        member: None,
        name: ["rival:", &rival.name[0], "|", &rival.name[1]].concat(),
        bot: Some(rival.level_at(level)),
        character: rival.character,
        team: RIVALS,
        colour: RIVAL_SEAT.index() as u8,
        wears: Default::default(),
    })
}

impl Match {
    /// Nobody can take a rival's place, and it does not sail on.
    pub fn is_a_rival(&self, entrant: &Entrant) -> bool {
        self.mode.is_cooperative() && entrant.team != CREW
    }

    pub(super) fn stage_result(&self) -> Option<StageResult> {
        let Staging { id, text, stars, is_helped } = self.staging.clone()?;
        let mut stars = self.deeds.stars(&stars, &self.world);
        // Standing by while bots play must earn nothing to wear.
        if is_helped {
            stars[1..].fill(false);
        }
        Some(StageResult { id, text, level: self.world.rules.level, ticks: self.world.played(), stars })
    }
}

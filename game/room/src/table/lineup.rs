//! Who plays a match, and what keeps one from starting.

use super::Table;
use bubble_protocol::{Entrant, ErrorCode, Refusal, Settings};
use bubble_rules::{Character, Dice, Mode, Seat, Team};

/// The page has a name for each of `bot-0` to `bot-11`.
const BOT_NAMES: usize = 12;

impl Table {
    /// Why the host cannot start. Nobody waits for the owner, or for someone who is away.
    pub fn obstacle(&self, settings: &Settings) -> Option<Refusal> {
        let host = self.host();
        let guests = self.players().filter(|it| it.is_here() && Some(it.id) != host && !self.is_owner(it.id));
        let unready: Vec<_> = guests.filter(|guest| !guest.ready).map(|guest| guest.id).collect();
        if !unready.is_empty() {
            return Some(Refusal { members: Some(unready), ..ErrorCode::NotReady.into() });
        }
        let (limit, sides) = (settings.mode.team_size(), self.sides(settings));
        let size = |team| sides.iter().filter(|&&(_, side)| side == team).count();
        if let Some(team) = (0..settings.mode.teams()).find(|&team| size(team) > limit) {
            return Some(Refusal { team: Some(team), limit: Some(limit), ..ErrorCode::TeamFull.into() });
        }
        sides.windows(2).all(|pair| pair[0].1 == pair[1].1).then(|| ErrorCode::NoOpponent.into())
    }

    pub fn roster(&self, settings: &Settings, dice: &mut Dice) -> Vec<Entrant> {
        let mut names: Vec<usize> = (0..BOT_NAMES).collect();
        dice.shuffle(&mut names);
        names.truncate(settings.bots.into());
        let entrant = |(seat, team)| {
            let (member, name, bot, character) = match self.players().find(|it| it.seat == Some(seat)) {
                Some(player) => (Some(player.id), player.name.clone(), None, player.character),
                None => {
                    let name = format!("bot-{}", names.pop().unwrap_or(0));
                    (None, name, Some(settings.level), dice.pick(&Character::ALL).unwrap_or_default())
                }
            };
            Entrant { seat, member, name, bot, character, team, colour: team }
        };
        self.sides(settings).into_iter().map(entrant).collect()
    }

    /// Each seat that will be played, and its team. Bots take the seats without a player, and the smallest team.
    fn sides(&self, settings: &Settings) -> Vec<(Seat, Team)> {
        let size = |team| self.players().filter(|player| player.team == team).count();
        let mut sizes: Vec<usize> = (0..settings.mode.teams()).map(size).collect();
        let mut bots = settings.bots;
        let side = |seat: Seat| {
            if let Some(player) = self.players().find(|player| player.seat == Some(seat)) {
                return Some((seat, player.team));
            }
            bots = bots.checked_sub(1)?;
            let team = match settings.mode {
                Mode::FreeForAll => seat.index(),
                _ => (0..sizes.len()).min_by_key(|&team| sizes[team])?,
            };
            sizes[team] += 1;
            Some((seat, team as Team))
        };
        Seat::ALL.into_iter().filter_map(side).collect()
    }
}

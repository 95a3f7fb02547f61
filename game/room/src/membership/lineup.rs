//! Who plays a match, and what keeps one from starting.

use super::{Member, Membership};
use bubble_bots::Temperament;
use bubble_protocol::{BotView, Entrant, ErrorCode, Refusal, Settings};
use bubble_rules::{Dice, Seat, Team, sort_few};

/// The page has a name for each of `bot-0` to `bot-11`.
const BOT_NAMES: usize = Temperament::BY_NAME.len();

impl Membership {
    /// Why the host cannot start. Nobody waits for the owner, or for someone who is away.
    pub fn obstacle(&self, settings: &Settings, seats: usize) -> Option<Refusal> {
        let host = self.host();
        let guests = self.players().filter(|it| it.is_here() && Some(it.id) != host && !self.is_owner(it.id));
        let unready: Vec<_> = guests.filter(|guest| !guest.ready).map(|guest| guest.id).collect();
        if !unready.is_empty() {
            return Some(Refusal { members: Some(unready), ..ErrorCode::NotReady.into() });
        }
        let (limit, sides) = (settings.mode.team_size(), self.sides(settings, seats));
        let size = |team| sides.iter().filter(|&&(_, side)| side == team).count();
        if let Some(team) = (0..settings.mode.teams()).find(|&team| size(team) > limit) {
            return Some(Refusal { team: Some(team), limit: Some(limit), ..ErrorCode::TeamFull.into() });
        }
        let has_a_match = match settings.mode.is_cooperative() {
            true => !sides.is_empty(),
            false => sides.windows(2).any(|pair| pair[0].1 != pair[1].1),
        };
        (!has_a_match).then(|| ErrorCode::NoOpponent.into())
    }

    /// Bots, and players whose pick is random, are dealt their characters.
    pub fn roster(&self, settings: &Settings, seats: usize, dice: &mut Dice) -> Vec<Entrant> {
        let mut names: Vec<usize> = (0..BOT_NAMES).collect();
        dice.shuffle(&mut names);
        names.truncate(settings.bots.into());
        let chosen = |player: &Member| (!player.is_random).then(|| player.character_in(settings.rules));
        let (sides, taken) =
            (self.sides(settings, seats), self.players().filter_map(chosen).collect::<Vec<_>>());
        let mut dealt = settings.rules.deal(sides.len() - taken.len(), &taken, dice).into_iter();
        // Against the game, friends keep their seats' colours.
        let is_cooperative = settings.mode.is_cooperative();
        let entrant = |(seat, team): (Seat, Team)| {
            let player = self.player_in(seat);
            let (member, name, bot) = match player {
                Some(player) => (Some(player.id), player.name.clone(), None),
                None => (None, format!("bot-{}", names.pop().unwrap_or(0)), Some(settings.bot_level())),
            };
            let character = player.and_then(chosen).or_else(|| dealt.next()).unwrap_or_default();
            Entrant {
                wears: player.map(|player| player.wears.clone()).unwrap_or_default(),
                seat,
                member,
                name,
                bot,
                character,
                team,
                colour: if is_cooperative { seat.index() as u8 } else { team },
            }
        };
        sides.into_iter().map(entrant).collect()
    }

    /// Bots take the first seats without a player, and the smallest team.
    pub fn bots(&self, settings: &Settings, seats: usize) -> Vec<BotView> {
        let size = |team| self.players().filter(|player| player.team == team).count();
        let mut sizes: Vec<usize> = (0..settings.mode.teams()).map(size).collect();
        let wanted = match sizes[..] {
            [one, other] if self.is_drawn => one.abs_diff(other),
            _ if self.is_drawn => usize::from(self.players().count() == 1),
            _ => settings.fills_to().saturating_sub(self.players().count()).min(settings.bots.into()),
        };
        let bot = |seat: Seat| {
            let team = match settings.mode {
                mode if mode.is_solo() => seat.index(),
                _ => (0..sizes.len()).min_by_key(|&team| sizes[team]).unwrap_or(0),
            };
            sizes[team] += 1;
            BotView { seat, team: team as Team, level: settings.bot_level() }
        };
        Seat::ALL
            .into_iter()
            .take(seats)
            .filter(|&seat| self.player_in(seat).is_none())
            .take(wanted)
            .map(bot)
            .collect()
    }

    /// Each seat that will be played, and its team.
    fn sides(&self, settings: &Settings, seats: usize) -> Vec<(Seat, Team)> {
        let people = self.players().filter_map(|player| Some((player.seat?, player.team)));
        let mut sides: Vec<_> =
            people.chain(self.bots(settings, seats).iter().map(|bot| (bot.seat, bot.team))).collect();
        sort_few(&mut sides, |&side| side);
        sides
    }

    fn player_in(&self, seat: Seat) -> Option<&Member> {
        self.players().find(|player| player.seat == Some(seat))
    }
}

//! Dealing the players into even teams.

use super::Membership;
use bubble_protocol::MemberId;
use bubble_rules::Team;

impl Membership {
    /// Tries every deal whose teams differ by one player at most, of which there are under 66,000. A `bot` fills a smaller team.
    pub fn balance(&mut self, teams: Team, strength: impl Fn(MemberId) -> i32, bot: i32) {
        let players: Vec<_> = self.players().map(|player| (player.id, strength(player.id))).collect();
        let teams = usize::from(teams);
        let team_of = |deal: usize, player: usize| deal / teams.pow(player as u32) % teams;
        let largest = players.len().div_ceil(teams);
        let spread = |deal: usize| {
            let mut sides = vec![(0, largest as i32 * bot); teams];
            for (player, (_, strength)) in players.iter().enumerate() {
                let side = &mut sides[team_of(deal, player)];
                *side = (side.0 + 1, side.1 + strength - bot);
            }
            let sums = || sides.iter().map(|side| side.1);
            let is_even = sides.iter().all(|side| (players.len() / teams..=largest).contains(&side.0));
            is_even.then_some((sums().max()? - sums().min()?, deal))
        };
        let Some((_, deal)) = (0..teams.pow(players.len() as u32)).filter_map(spread).min() else { return };
        for (player, &(id, _)) in players.iter().enumerate() {
            self.get_mut(id).into_iter().for_each(|member| member.team = team_of(deal, player) as Team);
        }
    }
}

//! Everything that one decision is made from.

use crate::cells::Cells;
use crate::difficulty::Difficulty;
use crate::escape::Gait;
use crate::field::{Field, Fuse};
use crate::forecast::Forecast;
use crate::randomness::Randomness;
use crate::{raiding, teamwork, tools};
use bubble_rules::{Bubble, Cell, Owner, Player, Tick, World};

/// The urgency at the start of a match in which the popped come back.
const RETURNING_URGENCY: i32 = 25;

/// With no more boxes than this for each opponent, the opening is over.
const FEW_BOXES: i32 = 5;

/// Someone else who is in sight and on their feet.
pub struct Other<'a> {
    pub player: &'a Player,
    pub gait: Gait,
    /// The cells within two steps of them.
    pub near: Cells,
    /// Where they will be in a moment, if they keep to what they are doing.
    pub bound_for: Cell,
}

pub struct Situation<'a> {
    pub world: &'a World,
    pub me: &'a Player,
    pub difficulty: Difficulty,
    pub randomness: Randomness,
    pub field: Field,
    pub gait: Gait,
    pub opponents: Vec<Other<'a>>,
    pub friends: Vec<Other<'a>>,
    /// What the opponents could wet at any moment they like, chains included: by remote bubbles, darts and gloves,
    /// and by setting off a friend's bubble.
    pub mined: Cells,
    /// How much of the round has gone, in percent.
    pub urgency: i32,
    /// Whether it is leaving a crowd to thin itself out.
    pub is_holding_back: bool,
    /// Whether it has dug enough for the moment.
    pub is_resting: bool,
    /// Whether it has stood still in that rest for as long as looks natural.
    pub has_stood: bool,
}

impl<'a> Situation<'a> {
    pub fn new(
        world: &'a World,
        me: &'a Player,
        difficulty: Difficulty,
        randomness: Randomness,
        field: Field,
    ) -> Self {
        let (mut friends, mut opponents) = (Vec::new(), Vec::new());
        for player in world.players.iter().filter(|player| player.is_free() && player.seat != me.seat) {
            let near = Cells::of(player.cell()).grown(field.board, 2);
            let side = if player.team == me.team { &mut friends } else { &mut opponents };
            let ahead = player.at.toward(player.facing, player.stride() * 3).cell();
            let bound_for = if player.walking && world.admits(player, ahead) { ahead } else { player.cell() };
            side.push(Other { player, gait: Gait::of(player, &field, world.tick), near, bound_for });
        }
        let gait = Gait::of(me, &field, world.tick);
        let urgency =
            (world.tick.saturating_sub(world.starts_at) * 100 / world.rules.round.max(1)).min(100) as i32;
        // Whoever comes back has less to lose.
        let urgency = if world.rules.returns_after > 0 { RETURNING_URGENCY + urgency / 2 } else { urgency };
        let mut situation = Self {
            world,
            me,
            difficulty,
            randomness,
            field,
            gait,
            opponents,
            friends,
            mined: Cells::NONE,
            urgency,
            is_holding_back: false,
            is_resting: false,
            has_stood: false,
        };
        let mines = situation.detonating(|bubble| {
            (bubble.is_remote() && !is_on_my_side(world, me, bubble.owner))
                || tools::is_under_aim(&situation, bubble)
        });
        situation.mined = mines.map_or(Cells::NONE, |forecast| forecast.at(situation.detonation()).wet)
            | tools::lobbed(&situation)
            | teamwork::friendly_fire(&situation);
        situation
    }

    pub fn forecast(&self, fuses: Vec<Fuse>) -> Forecast {
        Forecast::new(&self.field, &self.world.board, fuses)
    }

    /// The forecast if nobody does anything more.
    pub fn known_forecast(&self) -> Forecast {
        self.forecast(self.field.fuses.clone())
    }

    /// The time at which a bubble bursts that is set off now.
    pub fn detonation(&self) -> Tick {
        1 + self.world.rules.trigger_fuse
    }

    /// The forecast if the chosen bubbles are set off now. `None` when there are none.
    pub fn detonating(&self, is_chosen: impl Fn(&Bubble) -> bool) -> Option<Forecast> {
        let is_lit = |fuse: &Fuse| is_chosen(&fuse.bubble);
        let lit = |fuse: &Fuse| Fuse {
            due: if is_lit(fuse) { fuse.due.min(self.detonation()) } else { fuse.due },
            ..*fuse
        };
        let fuses = &self.field.fuses;
        fuses.iter().any(is_lit).then(|| self.forecast(fuses.iter().map(lit).collect()))
    }

    /// What a bubble of the bot's in `cell` would wet.
    pub fn my_cross(&self, cell: Cell) -> Cells {
        Cells::cross(cell, self.field.channels, self.me.stats.power)
    }

    pub fn spare_bubbles(&self, player: &Player) -> usize {
        let out = self.field.fuses.iter().filter(|fuse| fuse.bubble.owner == player.seat).count();
        if player.is_laden() { 0 } else { usize::from(player.stats.bubbles).saturating_sub(out) }
    }

    /// Whether it is still minding its own corner.
    pub fn is_opening(&self) -> bool {
        let Self { world, difficulty, opponents, .. } = self;
        world.objective.traits().is_survival
            && world.tick < world.starts_at + difficulty.opening
            && self.field.breakable.count() > FEW_BOXES * opponents.len().max(1) as i32
    }

    /// The least share of an opponent's ways out that is worth a bubble. It falls with the clock.
    pub fn least_squeeze(&self) -> i32 {
        let Difficulty { is_cunning, least_squeeze, .. } = self.difficulty;
        if !is_cunning {
            return least_squeeze;
        }
        // The last of several bubbles is kept for a better chance.
        if self.me.stats.bubbles > 1 && self.spare_bubbles(self.me) == 1 {
            return 70;
        }
        // With no tide to end the match, it cannot stay choosy.
        let at_the_bell = if self.world.rules.tide { least_squeeze - 25 } else { 10 };
        least_squeeze - (least_squeeze - at_the_bell) * self.urgency / 100
    }

    /// The opponents worth going after: not those whom a friend is on, and while the bot holds back, only those on their own.
    pub fn worth_chasing(&self) -> impl Iterator<Item = &Other<'a>> {
        self.opponents.iter().filter(|_| !self.is_opening()).filter(|other| {
            let is_company = |third: &&Other| third.player.cell().distance(other.player.cell()) <= 7;
            if self.world.board.base(self.me.team).is_some() {
                return raiding::is_a_threat(self, other);
            }
            !teamwork::is_taken(self, other)
                && (!self.is_holding_back || self.opponents.iter().filter(is_company).count() == 1)
        })
    }

    /// Steps from `cell` to the nearest opponent in sight, obstacles aside.
    pub fn opponent_distance(&self, cell: Cell) -> Option<i32> {
        self.opponents.iter().map(|other| other.player.cell().distance(cell)).min()
    }
}

/// An owner who is out of sight is in a bush, and only opponents are hidden there.
pub fn is_on_my_side(world: &World, me: &Player, owner: Owner) -> bool {
    world.team_of(owner) == Some(me.team)
}

//! The table of medals. Each is for something done in one match, or for how a cup ended.
//! A new one is a row here, a picture in `assets/art/medals`, and its `medal.` and `how.` strings in the page.

use crate::feats::Feats;
use bubble_rules::{Objective, TICKS_PER_SECOND, table};

table! {
    /// Its row says whether a match earns it.
    pub enum Medal: fn(&Feats) -> bool {
        Winner      => |it| it.counts_as_win,
        Chain       => |it| it.longest_chain >= 5,
        Double      => |it| it.most_at_once >= 2,
        HatTrick    => |it| it.score.pops >= 3,
        Quick       => |it| it.first_trap.is_some_and(|ticks| ticks <= 30 * TICKS_PER_SECOND),
        Revenge     => |it| it.took_revenge,
        LastSecond  => |it| it.rescued_at_the_last,
        Lifeguard   => |it| it.score.rescues >= 3,
        Slippery    => |it| it.needles >= 2,
        EmptyHanded => |it| it.won && it.throughout && it.score.items == 0 && it.objective.traits().is_survival,
        Wrecker     => |it| it.score.boxes >= 25,
        Collector   => |it| it.score.items >= 15,
        Maxed       => |it| it.maxed,
        Rider       => |it| it.mounts.len() >= 2,
        Toolbox     => |it| it.tools.len() >= 3,
        Haunter     => |it| it.haunted,
        Islander    => |it| it.won && it.outlasted_the_tide,
        GiantKiller => |it| it.won && it.hard_opponents >= 3,
        Brawler     => |it| it.won && matches!(it.objective, Objective::Brawl(_)) && it.score.points >= 15,
        SuddenDeath => |it| it.won && it.went_to_overtime,
        Pearls      => |it| matches!(it.objective, Objective::Raid(_)) && it.score.points >= 3,
        Boss        => |it| it.won && it.met_a_boss,
        Alone       => |it| it.won && it.met_a_boss && it.players == 1,
        Dry         => |it| it.won && it.throughout && it.objective == Objective::Monsters && !it.was_hit,
        CupPlayer   => |it| it.cup.is_some(),
        CupFinalist => |it| it.cup.is_some_and(|cup| cup.finalist),
        CupPodium   => |it| it.cup.is_some_and(|cup| cup.place <= 3),
        CupChampion => |it| it.cup.is_some_and(|cup| cup.place == 1),
    }
}

impl Medal {
    pub(crate) fn earned_by(feats: &Feats) -> Vec<Self> {
        Self::ALL.into_iter().filter(|medal| medal.row()(feats)).collect()
    }
}

//! The table of twists: small changes to a rule set, of which each day's challenge has one.

use crate::{Item, Ruleset, table};

/// Most boxes drop something, and always one of these.
fn raining(items: &[Item], rules: Ruleset) -> Ruleset {
    Ruleset { drop_percent: 70, shares: items.iter().map(|&item| (item, 1)).collect(), ..rules }
}

table! {
    /// One such change.
    pub enum Twist: fn(Ruleset) -> Ruleset {
        AllOut    => |rules| Ruleset { head_start: u8::MAX, ..rules },
        BigSplash => |rules| Ruleset { extra_power: u8::MAX, ..rules },
        Bare      => |rules| Ruleset { drop_percent: 0, supplies_from: 0, ..rules },
        Starry    => |rules| raining(&[Item::Star], rules),
        Bananas   => |rules| raining(&[Item::Banana, Item::Spring, Item::Bubble], rules),
        Rodeo     => |rules| raining(&[Item::Owl, Item::PirateTurtle, Item::Bubble], rules),
        Kickabout => |rules| raining(&[Item::Kick, Item::Glove, Item::Bubble], rules),
        Gadgets   => |rules| raining(&[Item::Remote, Item::Dart, Item::Shield, Item::Power], rules),
    }
}

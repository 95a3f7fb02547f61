//! The table of rule sets. A world carries its [`Ruleset`] and not the name of it, so no system can ask which it is in.

use crate::table;
use crate::{
    Character, Dice, FILLING, Item, Level, MapKind, MapSheet, Mode, PROTECTED, PerRow, SEATS, SHIPPED_MAPS,
    TICKS_PER_SECOND, TRAPPED, TRIGGER_FUSE, Theme, Tick, Tile, sort_few,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Each item's weight among the drops.
pub type Shares = PerRow<Item, u16, { Item::COUNT }>;

/// The figures of a match that differ, or that a host may come to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Ruleset {
    /// The most players. A map's spawns beyond these are left out.
    pub seats: u8,
    /// From the end of the countdown to the bell.
    pub round: Tick,
    /// The chance that a wreck drops an item.
    pub drop_percent: u8,
    /// The chance, for each item that a player took, that their death throws it back.
    pub loot_percent: u8,
    /// What a wreck drops, when it does.
    pub shares: Shares,
    /// Supplies come once the clock shows this. With 0, never.
    #[serde(default)]
    pub supplies_from: Tick,
    /// They come only while at most this many boxes and items are on the floor.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub bare_floor: Option<u8>,
    /// The sea closes in over the last minute.
    #[serde(default)]
    pub tide: bool,
    /// That minute comes forward when nothing happens.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub early_tide: bool,
    /// A bubble fills for this long after it is laid. Water that reaches it meanwhile bursts it only once it is full.
    #[serde(default, skip_serializing_if = "is_zero")]
    #[ts(as = "Option<Tick>", optional)]
    pub filling: Tick,
    /// A remote's key and a dart burst a bubble this much later.
    #[serde(default, skip_serializing_if = "is_zero")]
    #[ts(as = "Option<Tick>", optional)]
    pub trigger_fuse: Tick,
    /// Whoever is out becomes a ghost.
    #[serde(default)]
    pub ghosts: bool,
    /// The speed of the trapped, in px/s.
    #[serde(default)]
    pub drift: u16,
    /// Among teams that go out together last, the most traps win.
    #[serde(default)]
    pub traps_break_ties: bool,
    /// Levels of power that everyone is given at the start.
    #[serde(default)]
    pub extra_power: u8,
    /// Levels of all three figures, beside those.
    #[serde(default)]
    pub head_start: u8,
    /// The popped come back after this long. With 0, never.
    #[serde(default)]
    pub returns_after: Tick,
    /// Whoever is popped keeps those lasting items that are not thrown.
    #[serde(default)]
    pub keeps_items: bool,
    /// Added to the usual times of being trapped, and of being protected afterwards.
    #[serde(default)]
    pub longer_trapped: Tick,
    #[serde(default)]
    pub longer_protected: Tick,
    /// How many and how quick the monsters are.
    #[serde(default)]
    pub level: Level,
}

impl Ruleset {
    /// With mounts and stars in plenty, unless a twist has chosen the drops, and with supplies for the last two minutes however full the floor is.
    pub fn rich(self) -> Self {
        let is_usual = self.shares == shares_of_the_item_table(false);
        let shares = if is_usual { shares_of_the_item_table(true) } else { self.shares };
        Self {
            shares,
            supplies_from: self.supplies_from.min(120 * TICKS_PER_SECOND),
            bare_floor: None,
            ..self
        }
    }

    /// From being trapped to being dead.
    pub const fn trapped(&self) -> Tick {
        TRAPPED.saturating_add(self.longer_trapped)
    }

    /// After losing a mount or getting free.
    pub const fn protection(&self) -> Tick {
        PROTECTED.saturating_add(self.longer_protected)
    }
}

/// A rule set, and what a room that plays it may choose from.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RulesRow {
    pub ruleset: Ruleset,
    pub characters: &'static [Character],
    pub modes: &'static [Mode],
    /// The ids of shipped maps, other than those of raids and stages.
    pub maps: &'static [&'static str],
    /// What a map of somebody's own may hold, and look like.
    pub tiles: &'static [Tile],
    pub themes: &'static [Theme],
    /// It has the surprise map.
    pub surprises: bool,
    /// With more people than seats, those who wait take over from those who have played.
    pub takes_turns: bool,
    /// A bot stands in for whoever drops out, a latecomer may take over a bot, and any player may skip to the result.
    pub shares_seats: bool,
    /// The host may change its figures, and play a series.
    pub has_options: bool,
}

/// Recorded runs hold it to the first release, so nothing in it may change.
const CLASSIC: Ruleset = Ruleset {
    seats: 6,
    round: 180 * TICKS_PER_SECOND,
    drop_percent: 35,
    loot_percent: 30,
    shares: listed_shares(&[
        (Item::Power, 2800),
        (Item::Bubble, 2000),
        (Item::Speed, 1600),
        (Item::Needle, 800),
        (Item::Remote, 800),
        (Item::Kick, 800),
        (Item::MaxPower, 650),
        (Item::MaxSpeed, 200),
        (Item::PirateTurtle, 125),
        (Item::Owl, 125),
        (Item::Ufo, 100),
    ]),
    supplies_from: 0,
    bare_floor: None,
    tide: false,
    early_tide: false,
    filling: 0,
    trigger_fuse: 0,
    ghosts: false,
    drift: 0,
    traps_break_ties: false,
    extra_power: 0,
    head_start: 0,
    returns_after: 0,
    keeps_items: false,
    longer_trapped: 0,
    longer_protected: 0,
    level: Level::Normal,
};

table! {
    /// The name of a rule set.
    #[derive(Default)]
    pub enum Rules: RulesRow {
        /// The first release, exactly. Recorded runs hold it to that, so nothing in this row may change.
        #[default]
        Classic => RulesRow {
            ruleset: CLASSIC,
            characters: &[Character::Baobao, Character::Pirate],
            modes: &[Mode::FreeForAll, Mode::ThreeOnThree, Mode::Pairs],
            maps: &["factory7", "pirate14", "village10"],
            tiles: &[
                Tile::Floor, Tile::Box, Tile::Crate, Tile::Solid, Tile::Landmark, Tile::Bush,
                Tile::BeltUp, Tile::BeltDown, Tile::BeltLeft, Tile::BeltRight,
            ],
            themes: &[Theme::Pirate, Theme::Village, Theme::Factory],
            surprises: false,
            takes_turns: false,
            shares_seats: false,
            has_options: false,
        },
        /// Every row of every table.
        Party => RulesRow {
            ruleset: Ruleset {
                seats: SEATS as u8,
                shares: shares_of_the_item_table(false),
                supplies_from: 5 * 60 * TICKS_PER_SECOND,
                bare_floor: Some(45),
                tide: true,
                early_tide: true,
                filling: FILLING,
 trigger_fuse: TRIGGER_FUSE,
                ghosts: true,
                drift: 24,
                traps_break_ties: true,
                ..CLASSIC
            },
            characters: &Character::ALL,
            modes: &Mode::ALL,
            maps: &every_shipped_map(),
            tiles: &Tile::ALL,
            themes: &Theme::ALL,
            surprises: true,
            takes_turns: true,
            shares_seats: true,
            has_options: true,
        },
    }
}

impl Rules {
    /// What a match of these rules starts with.
    pub const fn ruleset(self) -> Ruleset {
        self.row().ruleset
    }

    /// The ids of the shipped maps that a mode of these rules is played on.
    pub fn maps_for(self, mode: Mode) -> Vec<&'static str> {
        match mode.row().map_kind {
            MapKind::Plain => self.row().maps.to_vec(),
            kind => kind.row().iter().map(|&(id, _)| id).collect(),
        }
    }

    /// Whether these rules have the map's theme and all its tiles.
    pub fn can_play(self, MapSheet { theme, rows, .. }: &MapSheet) -> bool {
        let mut tiles = rows.iter().flat_map(|row| row.chars()).filter_map(Tile::from_glyph);
        self.row().themes.contains(theme) && tiles.all(|tile| self.row().tiles.contains(&tile))
    }

    /// A character for each of `players`. Rules with a character for every seat deal none twice, and none that is `taken`.
    pub fn deal(self, players: usize, taken: &[Character], dice: &mut Dice) -> Vec<Character> {
        let RulesRow { ruleset, characters, .. } = self.row();
        let mut deck = characters.to_vec();
        if deck.len() < ruleset.seats.into() {
            return (0..players).filter_map(|_| dice.pick(&deck)).collect();
        }
        dice.shuffle(&mut deck);
        sort_few(&mut deck, |character| taken.contains(character));
        deck.into_iter().cycle().take(players).collect()
    }
}

impl Default for Ruleset {
    fn default() -> Self {
        Rules::default().ruleset()
    }
}

const fn is_zero(ticks: &Tick) -> bool {
    *ticks == 0
}

const fn listed_shares(mut list: &[(Item, u16)]) -> Shares {
    let mut shares = [0; Item::COUNT];
    while let [(item, share), rest @ ..] = list {
        shares[*item as usize] = *share;
        list = rest;
    }
    Shares::new(shares)
}

const fn shares_of_the_item_table(is_rich: bool) -> Shares {
    let (mut shares, mut index) = ([0; Item::COUNT], 0);
    while index < Item::COUNT {
        shares[index] =
            if is_rich { Item::ALL[index].row().rich_share } else { Item::ALL[index].row().share };
        index += 1;
    }
    Shares::new(shares)
}

const fn every_shipped_map() -> [&'static str; SHIPPED_MAPS.len()] {
    let (mut ids, mut index) = ([""; SHIPPED_MAPS.len()], 0);
    while index < ids.len() {
        ids[index] = SHIPPED_MAPS[index].0;
        index += 1;
    }
    ids
}

//! The world of a running match.

use super::mirror::{Mirror, mirror};
use bubble_rules as rules;
use bubble_rules::{
    Abilities, Act, Cell, Character, Direction, Effects, GoalKind, Grid, Item, Level, Mount, Point, Seat,
    Shares, Species, Tool,
};

mirror! {
    #[serde(rename_all = "camelCase")]
    struct World for rules::World {
        rules: Ruleset, objective: Objective, tick: u32, starts_at: u32, board: Board, players: Vec<Player>,
        bubbles: Vec<Bubble>, water: Vec<Splash>, items: Vec<Loot>, slides: Vec<Slide>, supplies: Vec<Supply>,
        wisps: Vec<Wisp>, darts: Vec<Dart>, monsters: Vec<Monster>, strikes: Vec<Splash>, outcome: Option<Outcome>,
        #[serde(default)] lull: Lull, #[serde(default)] goal: Goal, #[serde(default)] progress: Progress,
        #[serde(default, skip_serializing_if = "Vec::is_empty")] arenas: Vec<Grid>
    }
    #[derive(Default)]
    struct Goal for rules::Goal {
        kind: GoalKind, monsters: u8, waves: Vec<Wave>, way: Vec<Cell>, hearts: u8, pearls: Vec<Cell>, gather: u8,
        raft: Option<Cell>, flood: Option<Flood>, homes: Vec<(Seat, Cell)>
    }
    struct Wave for rules::Wave { after: u32, monsters: Vec<(Cell, Species)> }
    struct Flood for rules::Flood { way: Direction, after: u32, pace: u32 }
    #[derive(Default)]
    #[serde(rename_all = "camelCase")]
    struct Progress for rules::Progress {
        waves: u8, wave_at: Option<u32>, walked: u8, arrives_at: u32, bite_at: Option<u32>, safe_until: u32,
        hearts: [u8; 2], pearls: [u8; 2], taken: u32, aboard: u8
    }
    #[derive(Default)]
    #[serde(rename_all = "camelCase")]
    struct Lull for rules::Lull { since: u32, tide_called_at: Option<u32> }
    #[serde(rename_all = "camelCase")]
    struct Ruleset for rules::Ruleset {
        seats: u8, round: u32, drop_percent: u8, loot_percent: u8, shares: Shares, supplies_from: u32, tide: bool,
        ghosts: bool, drift: u16, traps_break_ties: bool, extra_power: u8, head_start: u8, returns_after: u32,
        keeps_items: bool, longer_trapped: u32, longer_protected: u32, level: Level,
        bare_floor: Option<u8>, #[serde(default)] early_tide: bool, #[serde(default)] filling: u32,
        #[serde(default)] trigger_fuse: u32
    }
    struct Board for rules::Board { width: i32, height: i32, ground: Grid, blocks: Grid }

    #[serde(tag = "kind")]
    enum Objective for rules::Objective { LastStanding, Brawl(brawl: Brawl), Raid(raid: Raid), Monsters }
    struct Brawl for rules::Brawl { points: [u16; 8] }
    struct Raid for rules::Raid { pearls: [Pearl; 6] }
    struct Pearl for rules::Pearl { team: u8, place: Place }
    enum Place for rules::Place { Home, Carried(by: Seat), Lying { cell: Cell, until: u32 } }
    #[serde(tag = "kind")]
    enum Outcome for rules::Outcome { Won { team: u8 }, Draw, Lost }

    #[serde(rename_all = "camelCase")]
    struct Player for rules::Player {
        seat: Seat, team: u8, character: Character, at: Point, facing: Direction, walking: bool, life: Life,
        stats: Stats, plain_stats: Option<Stats>, #[serde(flatten)] bag: Bag, mount: Option<Mount>, effects: Effects,
        leaning_since: Option<u32>, taken: Vec<Item>, #[serde(default)] traps: u16
    }
    enum Life for rules::Life { Free, Trapped { until: u32 }, Dead, Ghost { ready_at: u32 }, Returning { at: u32 }, Left }
    struct Stats for rules::Stats { speed: u16, power: u8, bubbles: u8 }
    struct Bag for rules::Bag { needles: u8, tool: Option<HeldTool>, abilities: Abilities }
    struct HeldTool for rules::HeldTool { kind: Tool, uses: u8 }

    #[serde(rename_all = "camelCase")]
    struct Bubble for rules::Bubble {
        id: u32, owner: Owner, at: Point, power: u8, bursts_at: Option<u32>, motion: Option<Motion>
    }
    enum Owner for rules::Owner { Map, Ghost(seat: Seat), Monster(species: Species), #[serde(untagged)] Seat(seat: Seat) }
    enum Motion for rules::Motion { Kicked(way: Direction), Carried(way: Direction), Thrown { from: Cell, until: u32 } }
    struct Splash for rules::Splash { cell: Cell, reach: [u8; 4], owner: Owner, until: u32 }
    struct Loot for rules::Loot { cell: Cell, item: Item }
    struct Slide for rules::Slide { from: Cell, to: Cell, until: u32 }
    #[serde(rename_all = "camelCase")]
    struct Supply for rules::Supply { cell: Cell, item: Item, lands_at: u32 }
    #[serde(rename_all = "camelCase")]
    struct Wisp for rules::Wisp { seat: Seat, cell: Cell, bursts_at: u32 }
    #[serde(rename_all = "camelCase")]
    struct Dart for rules::Dart { seat: Seat, from: Cell, aim: Direction, thrown_at: u32 }

    #[serde(rename_all = "camelCase")]
    struct Monster for rules::Monster {
        id: u8, species: Species, from: Cell, since: u32, now: Leg, next: Leg, health: u8, full: u8, safe_until: u32,
        whim: u16
    }
    struct Leg for rules::Leg { act: Act, facing: Direction, to: Cell, until: u32 }
}

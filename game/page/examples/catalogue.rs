//! Prints the rules' tables as a TypeScript module, so that the page lists none of them again.

use bubble_client::{LEVELS, Medal, Unlock, WARDROBE};
use bubble_protocol::limits::{
    BATCH_MS, CALL_BYTES, CHANGES_AT_ONCE, CLUB_MAPS, CLUB_MEMBERS, CLUB_PLAYLISTS, CLUB_REPLAY_BYTES,
    CUP_ENTRANTS, CUP_MINUTES, CUP_SIDES, EMBLEMS, EMOTE_RATE, GUESS_TICKS, KEPT_DAYS, KEPT_DAYS_WITH_A_CARD,
    THING_BYTES, TRANSFER_MS,
};
use bubble_protocol::{Options, Playlist, Rating, RolledNames, Wear, encode};
use bubble_rules::{
    BAG_LIMIT, Brawl, CAUGHT, Character, FALL, FEWEST_SPAWNS, FLIGHT_PER_CELL, FUSE, GHOST_REST, Island,
    Item, LEAP, LIES_FOR, Map, MapKind, Mode, Mount, OVERTIME, RowId, Rules, SEATS, SHIELD, SPAWN_GLYPH,
    SPEED_LEVEL, STANDARD_MAP, STAR, Species, TICKS_PER_SECOND, TIDE, TRAPPED, Theme, Tile,
};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};
use ts_rs::{Config, TS};

/// The name of a type in the module that `types.rs` prints.
fn type_of<T: TS>() -> String {
    format!("Types.{}", T::ident(&Config::default()))
}

/// `names` has the rows by id, and `nameIds` the ids in order.
fn table<Id: RowId + Serialize + TS, Row: Serialize + TS>(
    name: &str,
    names: &str,
    row: fn(Id) -> &'static Row,
) {
    let (id_type, row_type) = (type_of::<Id>(), type_of::<Row>());
    println!("\nexport const {name}Ids: readonly {id_type}[] = {};", encode(&Id::IDS));
    println!("export const {names}: Readonly<Record<{id_type}, {row_type}>> = {{");
    for &id in Id::IDS {
        println!("  {}: {},", encode(&id), encode(row(id)));
    }
    println!("}};");
}

fn figure(name: &str, meaning: &str, value: impl Serialize) {
    println!("/** {meaning} */\nexport const {name} = {};", encode(&value));
}

/// The standard one, the plain ones by theme, and the others. With these the page's wasm needs no map's text, and no reader of stages.
fn shipped_maps() {
    let ids = MapKind::ALL.iter().flat_map(|kind| *kind.row()).map(|&(id, _)| id);
    let mut maps: Vec<_> = ids.filter_map(|id| Some((id, Map::shipped(id)?))).collect();
    maps.sort_by_key(|(id, map)| {
        (*id != STANDARD_MAP, map.kind(), (map.kind() == MapKind::Plain).then_some(map.sheet.theme))
    });
    let fields = "id: string; mapKind: Types.MapKind; sheet: Types.MapSheet; classic?: Types.MapSheet; idea?: [string, string]";
    println!(
        "/** `classic` is its sheet under those rules, if that is another. A stage's idea is in adventure.ts. */"
    );
    println!("export const shippedMaps: readonly {{ {fields} }}[] = [");
    for (id, map) in maps {
        let mut row = serde_json::json!({"id": id, "mapKind": map.kind(), "sheet": map.sheet});
        let classic = map.seating(Rules::Classic.ruleset().seats.into()).sheet;
        if Rules::Classic.row().maps.contains(&id) && classic != map.sheet {
            row["classic"] = serde_json::json!(classic);
        }
        if map.kind() != MapKind::Stage {
            row["idea"] = serde_json::json!(map.idea);
        }
        println!("  {row},");
    }
    println!("];");
}

fn main() {
    println!("import type * as Types from \"./types.js\";");
    table("character", "characters", Character::row);
    table("item", "items", Item::row);
    table("mount", "mounts", Mount::row);
    table("tile", "tiles", Tile::row);
    table("species", "species", Species::row);
    table("wear", "slots", Wear::row);
    table("mode", "modes", Mode::row);
    table("rules", "rules", Rules::row);
    println!("\nexport const themeIds: readonly {}[] = {};\n", type_of::<Theme>(), encode(&Theme::ALL));
    let bosses: Vec<_> = Species::ALL.into_iter().filter(|species| species.is_boss()).collect();
    println!("export const bossIds: readonly {}[] = {};\n", type_of::<Species>(), encode(&bosses));
    let islands =
        Island::all().into_iter().map(|it| serde_json::json!({"theme": it.theme, "stages": it.stages}));
    let order = format!("{{ theme: {}; stages: string[] }}[]", type_of::<Theme>());
    println!("export const STAGE_ORDER: readonly {order} = {};", encode(&islands.collect::<Vec<_>>()));
    shipped_maps();
    println!("export const medalIds: readonly {}[] = {};", type_of::<Medal>(), encode(&Medal::ALL));
    let wardrobe = format!("[{}, {}][]", type_of::<Wear>(), type_of::<Unlock>());
    println!("export const wardrobe: readonly {wardrobe} = {};", encode(&WARDROBE));
    figure("LEVELS", "The experience at which each level begins.", &LEVELS[..]);
    figure("SEATS", "The most seats, colours and spawns.", SEATS);
    figure("FEWEST_SPAWNS", "Every map has at least this many.", FEWEST_SPAWNS);
    figure("SPAWN_GLYPH", "How a map file writes a spawn.", SPAWN_GLYPH);
    figure("SPEED_LEVEL", "What one shoe adds, in px/s.", SPEED_LEVEL);
    figure("TICKS_PER_SECOND", "The rate at which a match is played.", TICKS_PER_SECOND);
    figure("FUSE", "Ticks from laying a bubble to its burst.", FUSE);
    figure("TRAPPED", "Ticks from being trapped to being out.", TRAPPED);
    figure("LEAP", "Ticks that a jump lasts.", LEAP);
    figure("GHOST_REST", "Ticks between a ghost's bubbles.", GHOST_REST);
    figure("SHIELD", "Ticks that a shield lasts.", SHIELD);
    figure("STAR", "Ticks that a star lasts.", STAR);
    figure("TIDE", "Ticks from the start of the tide to the bell.", TIDE);
    figure("OVERTIME", "The most ticks of sudden death.", OVERTIME);
    figure("LIES_FOR", "Ticks until a dropped pearl goes home.", LIES_FOR);
    figure("CAUGHT", "Ticks until a trapped monster breaks free.", CAUGHT);
    let points = serde_json::json!({
        "trap": Brawl::TRAP, "pop": Brawl::POP, "rescue": Brawl::RESCUE, "blunder": Brawl::BLUNDER,
    });
    figure("BRAWL_POINTS", "What each deed is worth in a brawl.", points);
    figure("FLIGHT", "The cells that the flyer crosses while a supply falls.", FALL / FLIGHT_PER_CELL);
    figure("USUAL_OPTIONS", "What a room starts with.", Options::default());
    let choices = serde_json::json!({
        "wins": Options::WINS, "minutes": Options::MINUTES, "dropPercent": Options::DROP_PERCENTS, "extraPower": Options::EXTRA_POWERS,
    });
    figure("OPTION_CHOICES", "The values that each option may have.", choices);
    figure("LONGEST_SERIES", "The matches after which the leader is champion.", Options::LONGEST_SERIES);
    figure("CALL_BYTES", "The most bytes of a request to /api/me.", CALL_BYTES);
    figure("THING_BYTES", "The most bytes of one thing that the server keeps.", THING_BYTES);
    figure("CHANGES_AT_ONCE", "The most things that one request changes.", CHANGES_AT_ONCE);
    figure("TRANSFER_MS", "How long a transfer code is good for.", TRANSFER_MS);
    figure("KEPT_DAYS", "How long the server keeps a person after their last visit.", KEPT_DAYS);
    figure("KEPT_DAYS_WITH_A_CARD", "The same for one who has a recovery card.", KEPT_DAYS_WITH_A_CARD);
    println!(
        "export const PLAYLISTS: readonly {}[] = {};",
        type_of::<Playlist>(),
        encode(&Playlist::shipped())
    );
    let names = serde_json::json!(BTreeMap::from(RolledNames::LANGUAGES));
    figure("ROLLED_NAMES", "The words that the dice make a name of.", names);
    // So few seeds already bring up every style.
    let styles = (0..64).map(|seed| Map::surprise(seed).sheet.name.replace(char::is_numeric, ""));
    figure(
        "SURPRISE_NAMES",
        "What a surprise map is called, before its number.",
        BTreeSet::from_iter(styles),
    );
    figure("GUESS_TICKS", "How long after the countdown the bench may guess the winner.", GUESS_TICKS);
    figure("BATCH_MS", "The least time between two batches of a relay.", BATCH_MS);
    let cheers = serde_json::json!({"perMinute": EMOTE_RATE.per_minute, "burst": EMOTE_RATE.burst});
    figure("CHEER_RATE", "How often a watcher may cheer.", cheers);
    figure("RANKS", "The rating at which each rank but the lowest begins.", Rating::RANKS);
    figure("EMBLEMS", "How many emblems a club can choose from.", EMBLEMS);
    figure("CLUB_MEMBERS", "The most members of a club.", CLUB_MEMBERS);
    figure("CLUB_MAPS", "The most maps on a club's shelf.", CLUB_MAPS);
    figure("CLUB_PLAYLISTS", "The most playlists of a club's own.", CLUB_PLAYLISTS);
    figure("CLUB_REPLAY_BYTES", "The longest replay that a club keeps, in base64.", CLUB_REPLAY_BYTES);
    figure("CUP_ENTRANTS", "The fewest and the most entrants of a cup.", CUP_ENTRANTS.into_inner());
    figure("CUP_MINUTES", "The shortest and the longest cup.", CUP_MINUTES.into_inner());
    figure("CUP_SIDES", "The fewest and the most sides of a team cup.", CUP_SIDES.into_inner());
    figure("BAG_LIMIT", "The needles that a bag holds, and the uses of its tool.", BAG_LIMIT);
}

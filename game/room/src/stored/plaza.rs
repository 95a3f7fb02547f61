//! The plaza's rows. The rest are keys with no content, or with a map's id.

use super::mirror::{Mirror, mirror};
use crate::plaza;
use bubble_protocol::Fingerprint;

mirror! {
    struct Ledger for plaza::Ledger {
        secret: Fingerprint, shipped: Option<Fingerprint>, needs_approval: bool, published: u32, reported: u32, waiting: u32
    }
    struct Maker for plaza::Maker { name: String, maps: Vec<String>, is_barred: bool }
    struct Record for plaza::Record {
        id: String, content: Content, shapes: Vec<Fingerprint>, maker: String, maker_name: String, source: Option<String>,
        revision: u32, published_at: i64, updated_at: i64, plays: u32, likes: u32,
        is_waiting: bool, is_hidden: bool, is_barred: bool, featured_at: Option<i64>,
        reports: Vec<(ReportReason, u32)>, notes: Vec<String>
    }
    struct Content for plaza::Content {
        text: String, name: String, english_name: Option<String>, idea: [String; 2], kind: MapKind, shape: Fingerprint
    }
    struct Visit for plaza::Visit { has_played: bool, likes: bool, reported: Option<u32> }
    enum MapKind for bubble_rules::MapKind { Plain, Raid, Stage }
    enum ReportReason for bubble_protocol::ReportReason { Offensive, Stolen, Broken, Other }
}

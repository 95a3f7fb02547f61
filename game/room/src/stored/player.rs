//! What is kept of a person, and on the way to them. Their things are rows of their own, in the page's formats.

use super::mirror::{Mirror, mirror};
use super::room::Bucket;
use crate::player;
use bubble_protocol::Fingerprint;
use bubble_rules::Level;

mirror! {
    struct Claim for crate::Claim { person: Fingerprint, device: Fingerprint, is_founder: bool }
    struct FinishedRow for player::FinishedRow { claim: Claim, id: String, row: String }

    struct Person for player::Person {
        devices: Vec<Device>, transfer: Option<Code>, card: Option<Code>, is_deleted: bool, things: Things, space: u64,
        changes: Bucket, seen_at: i64,
        #[serde(default, skip_serializing_if = "Listing::is_empty")] listing: Listing
    }
    #[derive(Default)]
    struct Listing for player::Listing {
        person: Option<Fingerprint>, is_listed: bool, boards: Vec<Trial>, leaving: Vec<Trial>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")] is_a_maker: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")] is_leaving_the_plaza: bool
    }
    enum Trial for bubble_protocol::Trial { Daily { day: u32 }, Stage { id: String, level: Level } }
    struct Device for player::Device { id: Fingerprint, label: String, seen_at: i64, told: u32, saved: Option<(u32, u32)> }
    struct Code for player::Code { hash: Fingerprint, made_at: i64 }
    struct Things for player::Things { revision: u32, index: Vec<Thing> }
    struct Thing for player::Thing { key: String, revision: u32, bytes: usize }

    struct Pointer for player::Pointer { person: Fingerprint }
}

impl Listing {
    fn is_empty(&self) -> bool {
        !self.is_listed && self.leaving.is_empty() && !self.is_a_maker && !self.is_leaving_the_plaza
    }
}

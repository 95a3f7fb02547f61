//! Where a visitor is, and which lobby is theirs.

use serde::{Deserialize, Serialize};
use std::fmt;

/// Cloudflare's location hints, each with the latitude and longitude that its people live around.
const REGIONS: [(&str, f64, f64); 9] = [
    ("apac", 25.0, 112.0),
    ("oc", -30.0, 147.0),
    ("me", 27.0, 48.0),
    ("afr", -5.0, 20.0),
    ("eeur", 51.0, 26.0),
    ("weur", 48.0, 4.0),
    ("enam", 39.0, -80.0),
    ("wnam", 39.0, -118.0),
    ("sam", -18.0, -55.0),
];
/// From this distance the way there and back adds over 100 ms.
const FAR_KM: u32 = 5000;
const EARTH_KM: f64 = 6371.0;
const PLACELESS_NAME: &str = "lobby";

/// One of the lobbies. Its text is the name of its object, such as `apac-0`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub struct LobbyId {
    /// An index into [`REGIONS`].
    region: Option<usize>,
    shard: u8,
}

impl LobbyId {
    /// For those whose place is not known. Earlier releases had no other.
    pub const PLACELESS: Self = Self { region: None, shard: 0 };

    /// The shard of the region that is nearest to this latitude and longitude.
    pub fn near(place: Option<(f64, f64)>, shard: u8) -> Self {
        let nearest = |place| (0..REGIONS.len()).min_by_key(|&region| kilometres(place, centre(region)));
        place.map_or(Self::PLACELESS, |place| Self { region: nearest(place), shard })
    }

    pub fn location_hint(self) -> Option<&'static str> {
        self.region.map(|region| REGIONS[region].0)
    }

    pub fn shares_a_region_with(self, other: Self) -> bool {
        self.region == other.region
    }

    pub fn is_far_from(self, other: Self) -> bool {
        self.kilometres_to(other) >= FAR_KM
    }

    /// Orders the other lobbies: the nearest region first, and in it the shards after this one, so that not all turn to the same.
    pub fn rank_of(self, other: Self) -> impl Ord + use<> {
        (!self.shares_a_region_with(other), self.kilometres_to(other), other.shard.wrapping_sub(self.shard))
    }

    fn kilometres_to(self, other: Self) -> u32 {
        self.region.zip(other.region).map_or(0, |(one, other)| kilometres(centre(one), centre(other)))
    }
}

fn centre(region: usize) -> (f64, f64) {
    (REGIONS[region].1, REGIONS[region].2)
}

fn kilometres(one: (f64, f64), other: (f64, f64)) -> u32 {
    let [from, to, across] = [one.0, other.0, one.1 - other.1].map(f64::to_radians);
    ((from.sin() * to.sin() + from.cos() * to.cos() * across.cos()).clamp(-1.0, 1.0).acos() * EARTH_KM) as u32
}

impl fmt::Display for LobbyId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.location_hint() {
            Some(region) => write!(out, "{region}-{}", self.shard),
            None => out.write_str(PLACELESS_NAME),
        }
    }
}

impl From<LobbyId> for String {
    fn from(id: LobbyId) -> Self {
        id.to_string()
    }
}

impl From<String> for LobbyId {
    fn from(name: String) -> Self {
        let parts = name.split_once('-').and_then(|(hint, shard)| {
            Some((REGIONS.iter().position(|region| region.0 == hint)?, shard.parse().ok()?))
        });
        parts.map_or(Self::PLACELESS, |(region, shard)| Self { region: Some(region), shard })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_of_china_shares_a_region_which_is_far_from_europe() {
        let lobby = |latitude, longitude| LobbyId::near(Some((latitude, longitude)), 3);
        let [shanghai, urumqi, harbin, seoul] =
            [lobby(31.2, 121.5), lobby(43.8, 87.6), lobby(45.8, 126.5), lobby(37.6, 127.0)];
        let [frankfurt, warsaw] = [lobby(50.1, 8.7), lobby(52.2, 21.0)];
        assert_eq!([urumqi, harbin, seoul], [shanghai; 3]);
        assert_eq!([shanghai, frankfurt, warsaw].map(String::from), ["apac-3", "weur-3", "eeur-3"]);
        assert!(frankfurt.is_far_from(shanghai) && !frankfurt.is_far_from(warsaw));
        assert_eq!(
            ["apac-3", "lobby"].map(|name| LobbyId::from(name.to_owned())),
            [shanghai, LobbyId::near(None, 3)]
        );
    }
}

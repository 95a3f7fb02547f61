//! Who a key says that its holder is. Nothing past this module sees a key or a code, only their hashes.

use bubble_protocol::{DeviceId, DeviceKey, Fingerprint, PersonId};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

/// Each `purpose` gives another, so that a public id tells nothing of a device's.
pub fn fingerprint(purpose: &str, secret: &str) -> Fingerprint {
    let hash: [u8; 32] = Sha256::digest(format!("bubble-bay {purpose} {secret}")).into();
    u128::from_be_bytes(std::array::from_fn(|index| hash[index])).into()
}

/// What a room keeps of a seat's token. A room in the page stores nothing, and is spared the hash's code.
pub fn token_hash(token: &str) -> String {
    if crate::IS_SERVER { fingerprint("token", token).as_str().into() } else { token.into() }
}

/// In constant time.
pub fn is_same_secret(one: &str, other: &str) -> bool {
    one.as_bytes().ct_eq(other.as_bytes()).into()
}

/// A device, and the person whose it says that it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub person: PersonId,
    pub device: DeviceId,
    /// The person's id follows from this device's key. Any other claim is worth nothing until their object confirms it.
    pub is_founder: bool,
}

impl Claim {
    pub fn of(key: &DeviceKey, person: Option<&PersonId>) -> Self {
        let own = fingerprint("person", key.as_str());
        Self {
            is_founder: person.is_none_or(|person| *person == own),
            person: person.cloned().unwrap_or(own),
            device: fingerprint("device", key.as_str()),
        }
    }

    pub fn is_from(&self, device: &DeviceId) -> bool {
        is_same_secret(self.device.as_str(), device.as_str())
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.person == other.person && self.is_from(&other.device)
    }
}

//! Who somebody is: the secret key of a device, and the public ids that follow from it.

use crate::limits::KEY_BYTES;
use serde::{Deserialize, Serialize};
use std::fmt;
use ts_rs::TS;

/// Random, made by a browser at its first visit, and shown to nobody. The server keeps only its hashes.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "String")]
pub struct DeviceKey(String);

impl DeviceKey {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for DeviceKey {
    type Error = &'static str;

    fn try_from(key: String) -> Result<Self, Self::Error> {
        let is_plain = key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        if is_plain && KEY_BYTES.contains(&key.len()) { Ok(Self(key)) } else { Err("not a key") }
    }
}

impl fmt::Debug for DeviceKey {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("DeviceKey")
    }
}

/// 128 bits of the hash of a secret, as 32 hexadecimal digits.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(try_from = "String")]
pub struct Fingerprint(String);

/// That of the key of the person's first device. It is public, and never changes.
pub type PersonId = Fingerprint;
/// Another hash of a device's key, which only the server and the person's own devices see.
pub type DeviceId = Fingerprint;

impl Fingerprint {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<u128> for Fingerprint {
    fn from(bits: u128) -> Self {
        Self(format!("{bits:032x}"))
    }
}

impl TryFrom<String> for Fingerprint {
    type Error = &'static str;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        let is_hex = id.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'));
        if is_hex && id.len() == 32 { Ok(Self(id)) } else { Err("not an id") }
    }
}

/// The body of a quick join, which may be empty. The fields are those of a `hello`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct QuickJoin {
    pub browser: Option<DeviceKey>,
    pub person: Option<PersonId>,
}

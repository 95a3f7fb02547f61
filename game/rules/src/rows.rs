//! Content as data: an enum whose variants name the rows of one table.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::collections::HashMap;
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};
use ts_rs::{Config, TS, TypeVisitor};

/// The id of a row. On the wire and in files it is its name in kebab-case.
pub trait RowId: Copy + 'static {
    /// Every id, in the table's order.
    const IDS: &[Self];

    /// Its place in the table.
    fn index(self) -> usize;
}

/// Declares an enum of ids, with `ALL` and `COUNT`. Given a row for each id, it has `row()` too.
#[macro_export]
macro_rules! table {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$id_meta:meta])* $id:ident,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize, ts_rs::TS)]
        #[serde(rename_all = "kebab-case")]
        pub enum $name {
            $($(#[$id_meta])* $id,)*
        }

        impl $name {
            /// How many there are.
            pub const COUNT: usize = [$(Self::$id),*].len();
            /// Every one, in the table's order.
            pub const ALL: [Self; Self::COUNT] = [$(Self::$id),*];
        }

        impl $crate::RowId for $name {
            const IDS: &[Self] = &Self::ALL;

            fn index(self) -> usize {
                self as usize
            }
        }
    };
    ($(#[$meta:meta])* pub enum $name:ident: $row:ty { $($(#[$id_meta:meta])* $id:ident => $value:expr,)* }) => {
        $crate::table! { $(#[$meta])* pub enum $name { $($(#[$id_meta])* $id,)* } }

        impl $name {
            /// Its row of the table.
            #[inline]
            pub const fn row(self) -> &'static $row {
                // As a constant, each crate that reads it would have a copy.
                static ROWS: [$row; $name::COUNT] = [$($value),*];
                &ROWS[self as usize]
            }
        }
    };
}

/// A value for each of a table's `N` rows. It is written as an object that leaves the default values
/// out, so what was stored before a row was added still reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PerRow<K, V, const N: usize>([V; N], PhantomData<K>);

impl<K, V, const N: usize> PerRow<K, V, N> {
    /// From the values in the table's order.
    pub const fn new(values: [V; N]) -> Self {
        Self(values, PhantomData)
    }
}

impl<K: RowId, V: Copy + Default + PartialEq, const N: usize> PerRow<K, V, N> {
    /// The rows whose value is not the default, in the table's order.
    pub fn iter(&self) -> impl Iterator<Item = (K, V)> {
        K::IDS.iter().copied().zip(self.0).filter(|(_, value)| *value != V::default())
    }
}

impl<K, V: Copy + Default, const N: usize> Default for PerRow<K, V, N> {
    fn default() -> Self {
        Self::new([V::default(); N])
    }
}

impl<K: RowId, V: Copy + Default, const N: usize> FromIterator<(K, V)> for PerRow<K, V, N> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        let mut values = Self::default();
        entries.into_iter().for_each(|(id, value)| values[id] = value);
        values
    }
}

impl<K: RowId, V, const N: usize> Index<K> for PerRow<K, V, N> {
    type Output = V;

    fn index(&self, id: K) -> &V {
        &self.0[id.index()]
    }
}

impl<K: RowId, V, const N: usize> IndexMut<K> for PerRow<K, V, N> {
    fn index_mut(&mut self, id: K) -> &mut V {
        &mut self.0[id.index()]
    }
}

impl<K, V, const N: usize> Serialize for PerRow<K, V, N>
where
    K: RowId + Serialize,
    V: Copy + Default + PartialEq + Serialize,
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de, K, V, const N: usize> Deserialize<'de> for PerRow<K, V, N>
where
    K: RowId + Deserialize<'de>,
    V: Copy + Default + Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de, K: RowId + Deserialize<'de>, V: Deserialize<'de>, const N: usize> de::Visitor<'de>
    for PerRow<K, V, N>
{
    type Value = Self;

    fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: de::MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some((id, value)) = entries.next_entry::<K, V>()? {
            self[id] = value;
        }
        Ok(self)
    }
}

impl<K: TS + 'static, V: TS + 'static, const N: usize> TS for PerRow<K, V, N> {
    type WithoutGenerics = <HashMap<K, V> as TS>::WithoutGenerics;
    type OptionInnerType = Self;

    fn name(config: &Config) -> String {
        HashMap::<K, V>::name(config)
    }

    fn inline(config: &Config) -> String {
        HashMap::<K, V>::inline(config)
    }

    fn visit_generics(visitor: &mut impl TypeVisitor) {
        HashMap::<K, V>::visit_generics(visitor);
    }
}

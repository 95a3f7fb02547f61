//! Enums: a variant is found by its name here, and given to the type by its number.

use crate::reader::{Names, Reading};
use crate::{Json, Unreadable};
use serde::de::{DeserializeSeed, Deserializer, EnumAccess, IntoDeserializer, VariantAccess, Visitor};
use serde::forward_to_deserialize_any;

/// Declares an enum that is written as `#[serde(tag = …, rename_all = "kebab-case")]` writes it, and read through a
/// [`Json`]. Deriving `Deserialize` with that attribute would bring a second reader of every type within it.
#[macro_export]
macro_rules! tagged {
    ($(#[$meta:meta])* pub enum $name:ident by $tag:tt $variants:tt) => {
        #[derive(serde::Serialize)]
        $(#[$meta])*
        #[serde(tag = $tag, rename_all = "kebab-case")]
        pub enum $name $variants

        const _: () = {
            type Real = $name;

            #[derive(serde::Deserialize)]
            $(#[$meta])*
            #[serde(remote = "Real", rename_all = "kebab-case")]
            #[allow(dead_code, reason = "only its way of reading is wanted")]
            enum Untagged $variants

            impl<'de> serde::Deserialize<'de> for $name {
                fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    let object = &$crate::Json::deserialize(deserializer)?;
                    Untagged::deserialize($crate::Tagged { tag: $tag, object }).map_err(serde::de::Error::custom)
                }
            }
        };
    };
}

/// An object whose field `tag` names its variant.
pub struct Tagged<'a> {
    pub tag: &'a str,
    pub object: &'a Json,
}

impl<'de> Deserializer<'de> for Tagged<'_> {
    type Error = Unreadable;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Reading<V::Value> {
        Err(Unreadable)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, variants: Names, visitor: V) -> Reading<V::Value> {
        visitor.visit_enum(Variant::named(
            self.object.field(self.tag).ok_or(Unreadable)?,
            self.object,
            variants,
        )?)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

pub(crate) struct Variant<'a> {
    /// One past the last for an unknown name, which is `#[serde(other)]` or an error.
    number: u64,
    body: &'a Json,
}

impl<'a> Variant<'a> {
    /// From `"name"` or `{"name": body}`.
    pub fn of(value: &'a Json, variants: Names) -> Reading<Self> {
        match value {
            Json::Object(entries) if entries.len() == 1 => {
                Self::named(&entries[0].0, &entries[0].1, variants)
            }
            name => Self::named(name, &Json::Null, variants),
        }
    }

    fn named(name: &Json, body: &'a Json, variants: Names) -> Reading<Self> {
        let name = name.text().ok_or(Unreadable)?;
        Ok(Self { number: variants.iter().take_while(|&&variant| variant != name).count() as u64, body })
    }
}

impl<'de> EnumAccess<'de> for Variant<'_> {
    type Error = Unreadable;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Reading<(S::Value, Self)> {
        Ok((seed.deserialize(self.number.into_deserializer())?, self))
    }
}

impl<'de> VariantAccess<'de> for Variant<'_> {
    type Error = Unreadable;

    fn unit_variant(self) -> Reading<()> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Reading<S::Value> {
        seed.deserialize(self.body)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Reading<V::Value> {
        self.body.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: Names, visitor: V) -> Reading<V::Value> {
        self.body.deserialize_struct("", fields, visitor)
    }
}

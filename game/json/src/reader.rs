//! A [`Json`] as a deserializer. Each of its methods calls as few of a visitor's as it can: what is not called is not linked.

use crate::Json;
use crate::tagged::Variant;
use serde::de::{self, DeserializeSeed, Deserializer, Expected, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::forward_to_deserialize_any;
use std::fmt::{self, Display};
use std::slice::Iter;

pub(crate) type Names = &'static [&'static str];
pub(crate) type Reading<T> = Result<T, Unreadable>;

/// The text is not JSON, or not of the type's shape.
#[derive(Debug, PartialEq, Eq)]
pub struct Unreadable;

impl Display for Unreadable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("JSON of the wrong shape")
    }
}

impl std::error::Error for Unreadable {}

/// Once these are inlined, nothing refers to the words of an error.
impl de::Error for Unreadable {
    #[inline(always)]
    fn custom<T: Display>(_: T) -> Self {
        Self
    }

    #[inline(always)]
    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Self {
        Self
    }

    #[inline(always)]
    fn invalid_value(_: Unexpected, _: &dyn Expected) -> Self {
        Self
    }

    #[inline(always)]
    fn invalid_length(_: usize, _: &dyn Expected) -> Self {
        Self
    }
}

/// Methods that take only the given kinds of value.
macro_rules! taking {
    ($($method:ident)* => $kinds:tt) => { $(taking! { @ $method $kinds })* };
    (@ $method:ident [$($kind:ident($value:pat) $visit:ident($given:expr)),*]) => {
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Reading<V::Value> {
            match self {
                $(Json::$kind($value) => visitor.$visit($given),)*
                _ => Err(Unreadable),
            }
        }
    };
}

impl<'de> Deserializer<'de> for &Json {
    type Error = Unreadable;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Reading<V::Value> {
        match self {
            Json::Null => visitor.visit_unit(),
            Json::Bool(value) => visitor.visit_bool(*value),
            Json::Natural(value) => visitor.visit_u64(*value),
            Json::Negative(value) => visitor.visit_i64(*value),
            Json::Float(value) => visitor.visit_f64(*value),
            Json::Text(text) => visitor.visit_str(text),
            Json::List(_) => self.deserialize_seq(visitor),
            Json::Object(_) => self.deserialize_map(visitor),
        }
    }

    taking! { deserialize_bool => [Bool(value) visit_bool(*value)] }
    taking! { deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 => [Natural(value) visit_u64(*value)] }
    taking! { deserialize_char deserialize_str deserialize_string deserialize_identifier => [Text(text) visit_str(text)] }
    taking! { deserialize_seq => [List(items) visit_seq(Items(items.iter()))] }
    taking! { deserialize_map => [Object(entries) visit_map(Entries(entries.iter(), &Json::Null))] }
    forward_to_deserialize_any! { i8 i16 i32 i64 f32 f64 bytes byte_buf unit unit_struct }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Reading<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Reading<V::Value> {
        if matches!(self, Json::Null) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Reading<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Reading<V::Value> {
        match self {
            Json::List(items) if items.len() == length => visitor.visit_seq(Items(items.iter())),
            _ => Err(Unreadable),
        }
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Reading<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, fields: Names, visitor: V) -> Reading<V::Value> {
        let Json::Object(_) = self else { return Err(Unreadable) };
        visitor.visit_seq(Fields(self, fields.iter()))
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, variants: Names, visitor: V) -> Reading<V::Value> {
        visitor.visit_enum(Variant::of(self, variants)?)
    }
}

struct Items<'a>(Iter<'a, Json>);

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Unreadable;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Reading<Option<S::Value>> {
        let Some(item) = self.0.next() else { return Ok(None) };
        Ok(Some(seed.deserialize(item)?))
    }
}

/// Those left, and the value of the last key.
struct Entries<'a>(Iter<'a, (Json, Json)>, &'a Json);

impl<'de> MapAccess<'de> for Entries<'_> {
    type Error = Unreadable;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Reading<Option<S::Value>> {
        let Some((key, value)) = self.0.next() else { return Ok(None) };
        self.1 = value;
        Ok(Some(seed.deserialize(key)?))
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Reading<S::Value> {
        seed.deserialize(self.1)
    }
}

/// An object's values in the order of a struct's fields. For one that is absent, the struct takes its default or fails.
struct Fields<'a>(&'a Json, Iter<'static, &'static str>);

impl<'a> Fields<'a> {
    fn next(&mut self) -> Option<&'a Json> {
        self.0.field(self.1.next()?)
    }
}

impl<'de> SeqAccess<'de> for Fields<'_> {
    type Error = Unreadable;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Reading<Option<S::Value>> {
        match self.next() {
            Some(value) => Ok(Some(seed.deserialize(value)?)),
            None => Ok(seed.deserialize(Absent).ok()),
        }
    }
}

/// Only an `Option` can be read from it.
struct Absent;

impl<'de> Deserializer<'de> for Absent {
    type Error = Unreadable;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Reading<V::Value> {
        Err(Unreadable)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Reading<V::Value> {
        visitor.visit_none()
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct newtype_struct
        seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

//! Reading JSON with little code. `serde_json` parses the text, and each type is then read from that one tree.
//!
//! Straight from the text, each type gets a parser and error messages of its own, and those would be a fifth of the page's wasm.
//! Nobody is shown why a message cannot be read, so the error here says nothing.

mod tree;

use serde::de::value::BorrowedStrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Expected, Unexpected, Visitor};
use std::fmt;

pub use tree::Tree;

/// The text is not JSON, or not of the type that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unreadable;

type Read<T> = Result<T, Unreadable>;

pub fn read<T: DeserializeOwned>(text: &str) -> Read<T> {
    Tree::parse(text)?.read()
}

/// Reads a word such as `left` as the value that it names.
pub fn from_word<T: DeserializeOwned>(word: &str) -> Read<T> {
    Tree::Text(word.into()).read()
}

impl Tree {
    pub fn read<T: DeserializeOwned>(&self) -> Read<T> {
        T::deserialize(self)
    }

    /// A variant is a word, or an object whose one field holds its content.
    fn as_variant(&self) -> Option<(&str, &Self)> {
        match self {
            Self::Text(word) => Some((word, &Self::Null)),
            Self::Fields(fields) if fields.len() == 1 => Some((&fields[0].0, &fields[0].1)),
            _ => None,
        }
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("unreadable JSON")
    }
}

impl std::error::Error for Unreadable {}

macro_rules! say_nothing {
    ($($name:ident($($argument:ty),*);)*) => {$(
        #[inline(always)]
        fn $name($(_: $argument),*) -> Self {
            Self
        }
    )*};
}

impl de::Error for Unreadable {
    #[inline(always)]
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }

    say_nothing! {
        invalid_type(Unexpected, &dyn Expected);
        invalid_value(Unexpected, &dyn Expected);
        invalid_length(usize, &dyn Expected);
        unknown_variant(&str, &'static [&'static str]);
        unknown_field(&str, &'static [&'static str]);
        missing_field(&'static str);
        duplicate_field(&'static str);
    }
}

impl<'a> de::Deserializer<'a> for &'a Tree {
    type Error = Unreadable;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        match self {
            Tree::Null => visitor.visit_unit(),
            Tree::Bool(value) => visitor.visit_bool(*value),
            Tree::Whole(value) => visitor.visit_u64(*value),
            Tree::Negative(value) => visitor.visit_i64(*value),
            Tree::Fraction(value) => visitor.visit_f64(*value),
            Tree::Text(text) => visitor.visit_borrowed_str(text),
            Tree::List(_) => self.deserialize_seq(visitor),
            Tree::Fields(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        let Tree::List(list) = self else { return Err(Unreadable) };
        let mut items = Items(list.iter());
        let value = visitor.visit_seq(&mut items)?;
        if items.0.len() == 0 { Ok(value) } else { Err(Unreadable) }
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        let Tree::Fields(fields) = self else { return Err(Unreadable) };
        visitor.visit_map(Fields(fields.iter(), self))
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, _: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'a>>(self, _: &str, _: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        self.deserialize_map(visitor)
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        if matches!(self, Tree::Null) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        visitor.visit_enum(self)
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct identifier ignored_any
    }
}

struct Items<'a>(std::slice::Iter<'a, Tree>);

impl<'a> de::SeqAccess<'a> for Items<'a> {
    type Error = Unreadable;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        self.0.next().map(|item| seed.deserialize(item)).transpose()
    }
}

/// Those that are left, and the value of the latest.
struct Fields<'a>(std::slice::Iter<'a, (String, Tree)>, &'a Tree);

impl<'a> de::MapAccess<'a> for Fields<'a> {
    type Error = Unreadable;

    fn next_key_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        let Some((key, value)) = self.0.next() else { return Ok(None) };
        self.1 = value;
        seed.deserialize(BorrowedStrDeserializer::new(key)).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Read<S::Value> {
        seed.deserialize(self.1)
    }
}

impl<'a> de::EnumAccess<'a> for &'a Tree {
    type Error = Unreadable;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Read<(S::Value, Self)> {
        let (word, content) = self.as_variant().ok_or(Unreadable)?;
        Ok((seed.deserialize(BorrowedStrDeserializer::new(word))?, content))
    }
}

impl<'a> de::VariantAccess<'a> for &'a Tree {
    type Error = Unreadable;

    fn unit_variant(self) -> Read<()> {
        matches!(self, Tree::Null).then_some(()).ok_or(Unreadable)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Read<S::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'a>>(self, _: usize, visitor: V) -> Read<V::Value> {
        de::Deserializer::deserialize_seq(self, visitor)
    }

    fn struct_variant<V: Visitor<'a>>(self, _: &[&str], visitor: V) -> Read<V::Value> {
        de::Deserializer::deserialize_map(self, visitor)
    }
}

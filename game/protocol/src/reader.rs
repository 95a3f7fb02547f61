//! Reading JSON with little code. `serde_json` parses the text, and each type is then read from that one tree.
//!
//! Straight from the text, each type gets a parser and error messages of its own, and those are a third of the page's wasm.
//! Nobody is shown why a message cannot be read, so the error here says nothing.

use serde::de::value::BorrowedStrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Expected, Unexpected, Visitor};
use serde_json::Value;
use std::fmt;

/// The text is not JSON, or not of the type that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unreadable;

type Read<T> = Result<T, Unreadable>;

pub fn read<T: DeserializeOwned>(text: &str) -> Read<T> {
    read_tree(&parse(text)?)
}

pub fn parse(text: &str) -> Read<Value> {
    serde_json::from_str(text).map_err(|_| Unreadable)
}

pub fn read_tree<T: DeserializeOwned>(tree: &Value) -> Read<T> {
    T::deserialize(Node(tree))
}

/// Reads a word such as `left` as the value that it names.
pub fn from_word<T: DeserializeOwned>(word: &str) -> Read<T> {
    read_tree(&word.into())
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

#[derive(Clone, Copy)]
struct Node<'a>(&'a Value);

impl<'a> de::Deserializer<'a> for Node<'a> {
    type Error = Unreadable;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(value) => visitor.visit_bool(*value),
            Value::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(whole), _) => visitor.visit_u64(whole),
                (_, Some(negative)) => visitor.visit_i64(negative),
                _ => visitor.visit_f64(number.as_f64().ok_or(Unreadable)?),
            },
            Value::String(text) => visitor.visit_borrowed_str(text),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        let mut items = Items(self.0.as_array().ok_or(Unreadable)?.iter());
        let value = visitor.visit_seq(&mut items)?;
        if items.0.len() == 0 { Ok(value) } else { Err(Unreadable) }
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_map(Fields(self.0.as_object().ok_or(Unreadable)?.iter(), self))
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
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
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

struct Items<'a>(std::slice::Iter<'a, Value>);

impl<'a> de::SeqAccess<'a> for Items<'a> {
    type Error = Unreadable;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        self.0.next().map(|item| seed.deserialize(Node(item))).transpose()
    }
}

/// Those that are left, and the value of the latest.
struct Fields<'a>(serde_json::map::Iter<'a>, Node<'a>);

impl<'a> de::MapAccess<'a> for Fields<'a> {
    type Error = Unreadable;

    fn next_key_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        let Some((key, value)) = self.0.next() else { return Ok(None) };
        self.1 = Node(value);
        seed.deserialize(BorrowedStrDeserializer::new(key)).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Read<S::Value> {
        seed.deserialize(self.1)
    }
}

impl<'a> Node<'a> {
    /// A variant is a word, or an object whose one field holds its content.
    fn as_variant(self) -> Option<(&'a str, Self)> {
        match self.0 {
            Value::String(word) => Some((word, Self(&Value::Null))),
            Value::Object(fields) if fields.len() == 1 => {
                fields.iter().next().map(|(word, content)| (word.as_str(), Self(content)))
            }
            _ => None,
        }
    }
}

impl<'a> de::EnumAccess<'a> for Node<'a> {
    type Error = Unreadable;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Read<(S::Value, Self)> {
        let (word, content) = self.as_variant().ok_or(Unreadable)?;
        Ok((seed.deserialize(BorrowedStrDeserializer::new(word))?, content))
    }
}

impl<'a> de::VariantAccess<'a> for Node<'a> {
    type Error = Unreadable;

    fn unit_variant(self) -> Read<()> {
        self.0.as_null().ok_or(Unreadable)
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

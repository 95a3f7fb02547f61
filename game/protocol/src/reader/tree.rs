//! Parsed JSON. `serde_json::Value` would bring a B-tree, and its errors the printing of fractions.

use super::Unreadable;
use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use std::fmt;

#[derive(Debug)]
pub enum Tree {
    Null,
    Bool(bool),
    Whole(u64),
    Negative(i64),
    Fraction(f64),
    Text(String),
    List(Vec<Tree>),
    Fields(Vec<(String, Tree)>),
}

impl Tree {
    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        Builder(None).parse(text)
    }

    /// Hands over the items of a list one by one, so that a long one is never in memory whole.
    pub fn parse_each(text: &str, mut take: impl FnMut(Self)) -> Result<(), Unreadable> {
        matches!(Builder(Some(&mut take)).parse(text)?, Self::List(_)).then_some(()).ok_or(Unreadable)
    }

    /// The text of an object's field.
    pub fn text_of(&self, field: &str) -> Option<&str> {
        let Self::Fields(fields) = self else { return None };
        let (_, Self::Text(text)) = fields.iter().find(|(name, _)| name == field)? else { return None };
        Some(text)
    }
}

/// It may have a taker for the items of the outermost list.
struct Builder<'a>(Option<&'a mut dyn FnMut(Tree)>);

impl Builder<'_> {
    fn parse(self, text: &str) -> Result<Tree, Unreadable> {
        let mut parser = serde_json::Deserializer::from_str(text);
        self.deserialize(&mut parser).and_then(|tree| parser.end().map(|()| tree)).map_err(|_| Unreadable)
    }
}

impl<'de> DeserializeSeed<'de> for Builder<'_> {
    type Value = Tree;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Tree, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Builder<'_> {
    type Value = Tree;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Tree, E> {
        Ok(Tree::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Tree, E> {
        Ok(Tree::Bool(value))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Tree, E> {
        Ok(Tree::Whole(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Tree, E> {
        Ok(Tree::Negative(value))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Tree, E> {
        Ok(Tree::Fraction(value))
    }

    fn visit_str<E>(self, value: &str) -> Result<Tree, E> {
        Ok(Tree::Text(value.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut source: A) -> Result<Tree, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = source.next_element_seed(Builder(None))? {
            match &mut self.0 {
                Some(take) => take(item),
                None => items.push(item),
            }
        }
        Ok(Tree::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Result<Tree, A::Error> {
        let mut fields = Vec::new();
        while let Some(Tree::Text(name)) = source.next_key_seed(Builder(None))? {
            fields.push((name, source.next_value_seed(Builder(None))?));
        }
        Ok(Tree::Fields(fields))
    }
}

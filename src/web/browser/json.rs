//! Reads JSON that the browser has parsed into a Rust value.
//!
//! The crates that do this also explain each fault in words, with the float printing and field lists that
//! takes. The lightest of them adds about 13 KB to the download, for messages that the page would never show.

use std::fmt::Display;

use js_sys::{Array, Object};
use serde::{
    Deserializer,
    de::{
        Error, IntoDeserializer, Visitor,
        value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer},
    },
    forward_to_deserialize_any,
};
use wasm_bindgen::{JsCast, JsValue};

#[derive(Debug, thiserror::Error)]
#[error("the value has the wrong shape")]
pub struct Misshapen;

impl Error for Misshapen {
    fn custom<T: Display>(_: T) -> Self {
        Self
    }
}

/// Its numbers must be whole.
pub struct Json(pub JsValue);

type Entries<'de> = MapDeserializer<'de, std::vec::IntoIter<(Json, Json)>, Misshapen>;

impl Json {
    fn items(self) -> Result<Vec<Self>, Misshapen> {
        Ok(self.0.dyn_ref::<Array>().ok_or(Misshapen)?.iter().map(Self).collect())
    }

    fn entries<'de>(self) -> Result<Entries<'de>, Misshapen> {
        let pairs = Object::entries(self.0.dyn_ref().ok_or(Misshapen)?);
        let pairs =
            pairs.iter().map(Array::unchecked_from_js).map(|pair| (Self(pair.get(0)), Self(pair.get(1))));
        Ok(MapDeserializer::new(pairs.collect::<Vec<_>>().into_iter()))
    }

    fn text(self) -> Result<String, Misshapen> {
        self.0.as_string().ok_or(Misshapen)
    }
}

impl IntoDeserializer<'_, Misshapen> for Json {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Json {
    type Error = Misshapen;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misshapen> {
        visitor.visit_i64(self.0.as_f64().filter(|number| number.fract() == 0.0).ok_or(Misshapen)? as i64)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misshapen> {
        visitor.visit_bool(self.0.as_bool().ok_or(Misshapen)?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misshapen> {
        visitor.visit_string(self.text()?)
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misshapen> {
        visitor.visit_str(&self.text()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misshapen> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Misshapen> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misshapen> {
        SeqDeserializer::new(self.items()?.into_iter()).deserialize_any(visitor)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Misshapen> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Misshapen> {
        visitor.visit_map(self.entries()?)
    }

    /// A variant without data is its name; one with data is an object of one entry.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Misshapen> {
        let entries = if self.0.is_string() {
            MapDeserializer::new(vec![(self, Self(JsValue::NULL))].into_iter())
        } else {
            self.entries()?
        };
        visitor.visit_enum(MapAccessDeserializer::new(entries))
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misshapen> {
        visitor.visit_unit()
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misshapen> {
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str bytes byte_buf unit_struct tuple_struct map
    }
}

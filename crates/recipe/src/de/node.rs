//! A serde deserializer over one node.

use serde::de::{self, Visitor};

use super::access::{Choice, Entries, Items};
use crate::values::FILE_MARKER;
use crate::{Attachments, Diagnostic, Node, Value};

#[derive(Clone, Copy)]
pub(super) struct NodeDeserializer<'a> {
    pub node: &'a Node,
    pub files: &'a Attachments,
    /// Keys of this table that were read already.
    pub hidden: &'static [&'static str],
}

impl<'a> NodeDeserializer<'a> {
    pub fn child(self, node: &'a Node) -> Self {
        Self { node, files: self.files, hidden: &[] }
    }

    /// Programs that write JSON may spell 6 as 6.0.
    fn whole<T: TryFrom<i128>>(self, least: i128, most: i128) -> Result<T, Diagnostic> {
        let number = match self.node.value {
            Value::Integer(number) => number,
            Value::Float(number) if number.fract() == 0.0 => number as i128,
            _ => return Err(self.not_a_number("a whole number")),
        };
        T::try_from(number).map_err(|_| match least {
            0 if number < 0 => self.node.expected("a whole number that is not negative"),
            _ => self.node.expected(&format!("a whole number from {least} to {most}")),
        })
    }

    fn number(self) -> Result<f64, Diagnostic> {
        match self.node.value {
            Value::Integer(number) => Ok(number as f64),
            Value::Float(number) => Ok(number),
            _ => Err(self.not_a_number("a number")),
        }
    }

    fn not_a_number(self, wanted: &str) -> Diagnostic {
        let error = self.node.expected(wanted);
        match &self.node.value {
            Value::Text(text) if text.parse::<f64>().is_ok() => error.help("leave the quotes out"),
            Value::Text(text) if text.replace(',', ".").parse::<f64>().is_ok() => {
                error.help("write numbers with a decimal point and no comma, as in 0.5 or 1000")
            }
            _ => error,
        }
    }
}

macro_rules! whole_numbers {
    ($($method:ident $visit:ident $type:ty),*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Diagnostic> {
            visitor.$visit(self.whole::<$type>(<$type>::MIN.into(), <$type>::MAX.into())?)
        }
    )*};
}

impl<'de> de::Deserializer<'de> for NodeDeserializer<'_> {
    type Error = Diagnostic;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Diagnostic> {
        match &self.node.value {
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Integer(number) => match i64::try_from(*number) {
                Ok(signed) => visitor.visit_i64(signed),
                Err(_) => visitor.visit_u64(*number as u64),
            },
            Value::Float(number) => visitor.visit_f64(*number),
            Value::Text(text) => visitor.visit_str(text),
            Value::List(items) => visitor.visit_seq(Items::new(self, items)),
            Value::Table(table) => visitor.visit_map(Entries::new(self, table)),
        }
    }

    whole_numbers!(
        deserialize_i8 visit_i8 i8, deserialize_i16 visit_i16 i16,
        deserialize_i32 visit_i32 i32, deserialize_i64 visit_i64 i64,
        deserialize_u8 visit_u8 u8, deserialize_u16 visit_u16 u16,
        deserialize_u32 visit_u32 u32, deserialize_u64 visit_u64 u64
    );

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Diagnostic> {
        match self.number()? as f32 {
            number if number.is_finite() => visitor.visit_f32(number),
            _ => Err(self.node.expected("a number between -3e38 and 3e38")),
        }
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Diagnostic> {
        visitor.visit_f64(self.number()?)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Diagnostic> {
        match self.node.value {
            Value::Bool(flag) => visitor.visit_bool(flag),
            _ => Err(self.node.expected("`true` or `false`")),
        }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Diagnostic> {
        visitor.visit_str(self.node.text()?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Diagnostic> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Diagnostic> {
        match self.node.value {
            Value::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Diagnostic> {
        if name == FILE_MARKER {
            return visitor.visit_bytes(&self.files.fetch(self.node)?.packed());
        }
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Diagnostic> {
        match self.node.value {
            Value::List(_) => self.deserialize_any(visitor),
            _ => Err(self.node.expected("a list in square brackets")),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Diagnostic> {
        match &self.node.value {
            Value::List(items) if items.len() == length => self.deserialize_any(visitor),
            Value::List(items) => {
                let message = format!("expected a list of {length} values, found {}", items.len());
                Err(Diagnostic::new(message).help(format!("write exactly {length}")))
            }
            _ => Err(self.node.expected(&format!("a list of {length} values"))),
        }
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Diagnostic> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Diagnostic> {
        match self.node.value {
            Value::Table(_) => self.deserialize_any(visitor),
            _ => Err(self.node.expected("a table")),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Diagnostic> {
        match &self.node.value {
            Value::Table(table) => visitor.visit_map(Entries::new(self, table).only(fields)),
            _ => Err(self.node.expected("a table")),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Diagnostic> {
        visitor.visit_enum(Choice::new(self, variants)?)
    }

    serde::forward_to_deserialize_any! { char bytes byte_buf unit unit_struct identifier ignored_any }
}

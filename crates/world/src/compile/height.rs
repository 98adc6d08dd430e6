//! A y that may follow the heights of its world.

use mapwright_core::{KeyPath, Problem};
use mapwright_expr::{Formula, Type};
use mapwright_field::Fields;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};

/// A whole number, or an expression that is the same everywhere, such as `sea_level - 20`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(transparent)]
#[schemars(inline)]
pub struct Height(Formula);

impl Serialize for Height {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Formula::Number(y) if f64::from(y as i32) == y => serializer.serialize_i32(y as i32),
            _ => self.0.serialize(serializer),
        }
    }
}

impl Height {
    /// The nearest whole y.
    pub(crate) fn in_blocks(&self, fields: &mut Fields, key: KeyPath) -> Result<i32, Problem> {
        let field = fields.add(&self.0, &Type::Number, &key)?;
        let y = fields.constant(field).ok_or_else(|| {
            let problem = Problem::new(key, "this height must be the same everywhere");
            problem.help("use numbers, `bottom`, `top` and `sea_level`; or compare `y` in a `test`")
        })?;
        Ok(y.round() as i32)
    }
}

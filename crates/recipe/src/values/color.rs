//! Colors.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

/// Red, green and blue, written `#rrggbb` or `#rgb`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Color(pub [u8; 3]);

impl Color {
    /// `#000000`.
    pub const BLACK: Self = Self::hex(0x000000);
    /// `#ffffff`.
    pub const WHITE: Self = Self::hex(0xffffff);

    /// The color `0xrrggbb`.
    pub const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8])
    }

    /// The color a `share` of the way to `other`.
    #[must_use]
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share + 0.5) as u8
        }))
    }

    /// Darker for a factor under 1, and lighter for one above.
    #[must_use]
    pub fn shade(self, factor: f32) -> Self {
        Self(self.0.map(|channel| (f32::from(channel) * factor + 0.5) as u8))
    }
}

impl TryFrom<String> for Color {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.strip_prefix('#').map(|hex| hex.chars().map(|digit| digit.to_digit(16)));
        match digits.and_then(Iterator::collect::<Option<Vec<_>>>).as_deref() {
            Some(&[r, g, b]) => Ok(Self([r, g, b].map(|digit| digit as u8 * 17))),
            Some(six) if six.len() == 6 => {
                Ok(Self::hex(six.iter().fold(0, |rgb, digit| rgb << 4 | digit)))
            }
            _ => Err(format!("{text:?} is not a color\nwrite one as \"#6a9c4a\"")),
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl From<Color> for String {
    fn from(color: Color) -> Self {
        color.to_string()
    }
}

impl JsonSchema for Color {
    fn schema_name() -> Cow<'static, str> {
        "Color".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "string", "pattern": "^#([0-9a-fA-F]{3}){1,2}$"})
    }
}

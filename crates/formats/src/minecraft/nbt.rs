//! Minecraft's binary tags. A library would need all of a schematic's blocks in memory.
#![expect(missing_docs, reason = "the format's own names")]

use std::io::{self, Write};

pub const END: u8 = 0;
pub const BYTES: u8 = 7;
pub const COMPOUND: u8 = 10;

pub enum Tag {
    Byte(i8),
    Short(i16),
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    Bytes(Vec<u8>),
    Text(String),
    /// Its items are all of one kind.
    List(Vec<Tag>),
    Compound(Vec<(String, Tag)>),
    Ints(Vec<i32>),
    Longs(Vec<u64>),
    /// The value of a compound that was written before.
    Written(Vec<u8>),
}

impl Tag {
    pub fn of<'a>(members: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        Self::Compound(members.into_iter().map(|(name, tag)| (name.to_owned(), tag)).collect())
    }

    pub fn write(&self, file: &mut impl Write, name: &str) -> io::Result<()> {
        head(file, self.kind(), name)?;
        self.write_value(file)
    }

    fn kind(&self) -> u8 {
        match self {
            Self::Byte(_) => 1,
            Self::Short(_) => 2,
            Self::Int(_) => 3,
            Self::Long(_) => 4,
            Self::Float(_) => 5,
            Self::Double(_) => 6,
            Self::Bytes(_) => BYTES,
            Self::Text(_) => 8,
            Self::List(_) => 9,
            Self::Compound(_) | Self::Written(_) => COMPOUND,
            Self::Ints(_) => 11,
            Self::Longs(_) => 12,
        }
    }

    pub fn write_value(&self, file: &mut impl Write) -> io::Result<()> {
        let count = |count: usize| (count as u32).to_be_bytes();
        match self {
            Self::Byte(value) => file.write_all(&value.to_be_bytes()),
            Self::Short(value) => file.write_all(&value.to_be_bytes()),
            Self::Int(value) => file.write_all(&value.to_be_bytes()),
            Self::Long(value) => file.write_all(&value.to_be_bytes()),
            Self::Written(bytes) => file.write_all(bytes),
            Self::Float(value) => file.write_all(&value.to_be_bytes()),
            Self::Double(value) => file.write_all(&value.to_be_bytes()),
            Self::Bytes(bytes) => file.write_all(&[&count(bytes.len()), &bytes[..]].concat()),
            Self::Text(text) => write_text(file, text),
            Self::List(items) => {
                file.write_all(&[items.first().map_or(COMPOUND, Self::kind)])?;
                file.write_all(&count(items.len()))?;
                items.iter().try_for_each(|item| item.write_value(file))
            }
            Self::Compound(members) => {
                members.iter().try_for_each(|(name, tag)| tag.write(file, name))?;
                file.write_all(&[END])
            }
            Self::Longs(values) => {
                file.write_all(&count(values.len()))?;
                file.write_all(
                    Vec::from_iter(values.iter().map(|it| it.to_be_bytes())).as_flattened(),
                )
            }
            Self::Ints(values) => {
                file.write_all(&count(values.len()))?;
                values.iter().try_for_each(|value| file.write_all(&value.to_be_bytes()))
            }
        }
    }
}

pub fn head(file: &mut impl Write, kind: u8, name: &str) -> io::Result<()> {
    file.write_all(&[kind])?;
    write_text(file, name)
}

/// In Java's own UTF-8. No name is near the limit of 65,535 bytes.
fn write_text(file: &mut impl Write, text: &str) -> io::Result<()> {
    let bytes = cesu8::to_java_cesu8(text);
    file.write_all(&(bytes.len() as u16).to_be_bytes())?;
    file.write_all(&bytes)
}

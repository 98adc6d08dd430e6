//! What schematics and whole worlds share: Minecraft's names, its binary tags, items and creatures.

pub mod hanging;
pub mod names;
pub mod nbt;
pub mod things;

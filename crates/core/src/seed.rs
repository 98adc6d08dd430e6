//! Seeds, and the overrides that roll one stage again.

use std::collections::BTreeMap;
use std::fmt;

use unicode_normalization::UnicodeNormalization;

use crate::Stream;

/// Any text. A whole number stands for itself, so `7`, `"7"` and `"007"` are one seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seed {
    text: String,
    root: Stream,
}

impl Seed {
    /// The seed that a text stands for. Texts that differ only in how their accents are encoded
    /// are one seed.
    pub fn new(text: &str) -> Self {
        Self::stored(&String::from_iter(text.nfc()))
    }

    /// The seed that a save or a map recorded, which is taken exactly as it is.
    pub fn stored(text: &str) -> Self {
        if let Ok(number) = text.trim().parse::<u64>() {
            return Self::from(number);
        }
        let number = text.trim().parse::<i64>();
        if number == Ok(0) {
            return Self::from(0);
        }
        let text = number.map_or_else(|_| text.to_owned(), |negative| negative.to_string());
        let root = Stream::new(0).named(&text);
        Self { text, root }
    }

    /// The seed as maps record it.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The stream that all others derive from.
    pub fn root(&self) -> Stream {
        self.root
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self { text: number.to_string(), root: Stream::new(number) }
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// A map's seed, with the recipe's `[seeds]` table.
#[derive(Clone, Debug)]
pub struct Seeds {
    main: Seed,
    overrides: BTreeMap<String, Seed>,
}

impl Seeds {
    /// Each stage follows `main`, unless `overrides` names it.
    pub fn new(main: Seed, overrides: BTreeMap<String, Seed>) -> Self {
        Self { main, overrides }
    }

    /// The map's own seed.
    pub fn main(&self) -> &Seed {
        &self.main
    }

    /// The seed that a stage follows.
    pub fn of(&self, stage: &str) -> &Seed {
        self.overrides.get(stage).unwrap_or(&self.main)
    }

    /// The stream of a stage. An override gives the stream that its seed would have given.
    pub fn stream(&self, stage: &str) -> Stream {
        self.of(stage).root.named(stage)
    }
}

impl From<u64> for Seeds {
    fn from(number: u64) -> Self {
        Self::new(number.into(), BTreeMap::new())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_number_stands_for_itself() {
        assert_eq!(Seed::new("007"), Seed::from(7));
        assert_eq!(Seed::new("-0"), Seed::from(0));
        assert_eq!(Seed::new("-05"), Seed::new("-5"));
        assert_eq!(Seed::new("18446744073709551615"), Seed::from(u64::MAX));
    }

    #[test]
    fn negative_numbers_and_texts_are_seeds_of_their_own() {
        assert_ne!(Seed::new("-1").root(), Seed::from(u64::MAX).root());
        assert_ne!(Seed::new("north").root(), Seed::new("North").root());
    }

    #[test]
    fn an_accent_counts_the_same_composed_or_not_unless_it_was_stored() {
        assert_eq!(Seed::new("e\u{301}"), Seed::new("\u{e9}"));
        assert_ne!(Seed::stored("e\u{301}").root(), Seed::new("\u{e9}").root());
    }

    #[test]
    fn an_override_changes_its_stage_alone() {
        let overrides = BTreeMap::from([("resources".to_owned(), Seed::from(9))]);
        let seeds = Seeds::new(Seed::from(7), overrides);
        assert_eq!(seeds.stream("land"), Seeds::from(7).stream("land"));
        assert_eq!(seeds.stream("resources"), Seeds::from(9).stream("resources"));
    }
}

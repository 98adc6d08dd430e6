//! A block as Minecraft has it, with a value for each of its states.

use std::fmt;
use std::sync::LazyLock;

use mapwright_formats::BlockName;
use mapwright_formats::minecraft::nbt::Tag;

/// Patterns of names, and the words about those blocks.
type Family = (Vec<&'static str>, Vec<&'static str>);

static FAMILIES: LazyLock<Vec<Family>> = LazyLock::new(|| {
    let (_, table) = include_str!("blocks.txt").split_once("\n\n").expect("tests read it");
    let mut families = Vec::<Vec<&str>>::new();
    for line in table.lines() {
        if !line.starts_with(' ') {
            families.push(Vec::new());
        }
        families.last_mut().expect("tests read it").extend(line.split_whitespace());
    }
    let parted = |words: Vec<&'static str>| {
        let sign = words.iter().position(|&word| word == "=").expect("tests read it");
        (words[..sign].to_vec(), words[sign + 1..].to_vec())
    };
    families.into_iter().map(parted).collect()
});

/// Blocks that stand in water without a state that says so.
const ALWAYS_WET: &[&str] =
    &["water", "bubble_column", "kelp", "kelp_plant", "seagrass", "tall_seagrass"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Body {
    Cube,
    Dim,
    Clear,
    Part,
    Soft,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    /// Without Minecraft's own namespace.
    pub id: String,
    pub body: Body,
    values: Vec<(String, String)>,
    light: u8,
}

/// Whether a name fits one of some patterns, which may begin or end with `*`.
pub fn fits(id: &str, patterns: &[&str]) -> bool {
    patterns.iter().any(|pattern| match (pattern.strip_prefix('*'), pattern.strip_suffix('*')) {
        (Some(end), _) => id.ends_with(end),
        (_, Some(start)) => id.starts_with(start),
        _ => id == *pattern,
    })
}

/// The name of one of a family's states, and its values with the usual one first.
fn choices(word: &str) -> (&str, Vec<String>) {
    let (name, values) =
        match (word.split_once('='), word.strip_suffix('?'), word.strip_suffix('!')) {
            (Some(parts), ..) => parts,
            (_, Some(name), _) => (name, "false,true"),
            (.., Some(name)) => (name, "true,false"),
            _ => (word, "north,south,west,east"),
        };
    let spelled = |value: &str| match value
        .split_once("..")
        .map(|(low, high)| (low.parse::<u8>(), high.parse()))
    {
        Some((Ok(low), Ok(high))) => (low..=high).map(|it| it.to_string()).collect(),
        _ => vec![value.to_owned()],
    };
    (name, values.split(',').flat_map(spelled).collect())
}

impl State {
    /// The block of a known id, with the stated values that it can have. The others are given back.
    /// A mod's block is a cube, with whatever is stated.
    pub fn new(name: &str) -> (Self, Vec<String>) {
        let BlockName { base, states } =
            BlockName::new(name.strip_prefix("minecraft:").unwrap_or(name));
        let mut state =
            Self { id: base.to_owned(), body: Body::Cube, values: Vec::new(), light: 0 };
        if base.contains(':') {
            state
                .values
                .extend(states.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())));
            return (state, Vec::new());
        }
        let patterns = FAMILIES
            .iter()
            .flat_map(|(patterns, words)| patterns.iter().map(move |it| (it, words)));
        let family = patterns
            .filter(|(it, _)| fits(base, &[it]))
            .max_by_key(|(it, _)| (**it == base, it.len()));
        for &word in family.into_iter().flat_map(|(_, words)| words) {
            match (word, word.strip_prefix("light:")) {
                ("cube", _) => {}
                ("dim", _) => state.body = Body::Dim,
                ("clear", _) => state.body = Body::Clear,
                ("part", _) => state.body = Body::Part,
                ("soft", _) => state.body = Body::Soft,
                (_, Some(level)) => state.light = level.parse().expect("tests read it"),
                _ => {
                    let (key, values) = choices(word);
                    let stated = values.iter().find(|it| states.contains(&(key, it)));
                    state.values.push((key.to_owned(), stated.unwrap_or(&values[0]).clone()));
                }
            }
        }
        let refused = states.iter().filter(|&&(key, value)| state.get(key) != Some(value));
        let refused = refused.map(|(key, value)| format!("{key}={value}")).collect();
        (state, refused)
    }

    /// One that the code itself names.
    pub fn known(name: &str) -> Self {
        Self::new(name).0
    }

    pub fn is(&self, patterns: &[&str]) -> bool {
        fits(&self.id, patterns)
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.values.iter().find(|(own, _)| own == key).map(|(_, value)| value.as_str())
    }

    pub fn has(&self, key: &str, value: &str) -> bool {
        self.get(key) == Some(value)
    }

    /// The same with another value, if it has that state.
    #[must_use]
    pub fn with(mut self, key: &str, value: impl fmt::Display) -> Self {
        self.values
            .iter_mut()
            .filter(|(own, _)| own == key)
            .for_each(|it| it.1 = value.to_string());
        self
    }

    pub fn is_air(&self) -> bool {
        self.is(&["air", "cave_air", "void_air"])
    }

    pub fn is_wet(&self) -> bool {
        self.is(ALWAYS_WET) || self.has("waterlogged", "true")
    }

    /// Whether it fills its place.
    pub fn is_full(&self) -> bool {
        matches!(self.body, Body::Cube | Body::Dim | Body::Clear) || self.has("type", "double")
    }

    /// Whether things can be fixed to its sides.
    pub fn is_sturdy(&self) -> bool {
        self.is_full() && !self.is(&["*_leaves"])
    }

    /// The levels that light loses in it, and those that it gives. Stairs and slabs shut light out on
    /// some sides only, and here dim it a little on all.
    pub fn light(&self) -> (u8, u8) {
        let opacity = match self.body {
            Body::Cube => 15,
            _ if self.has("type", "double") => 15,
            Body::Dim => 1,
            _ => u8::from(
                self.is_wet() || self.is(&["lava", "cobweb", "powder_snow", "*_stairs", "*_slab"]),
            ),
        };
        let count = |key| self.get(key).and_then(|it| it.parse::<u8>().ok());
        let emission = match (self.get("lit"), count("candles"), count("pickles")) {
            (Some("false"), ..) => 0,
            (Some(_), Some(candles), _) => 3 * candles,
            (Some(_), ..) if self.light == 0 => 13,
            (.., Some(pickles)) => u8::from(self.is_wet()) * (3 + 3 * pickles),
            _ if self.has("berries", "true") => 14,
            _ if self.id == "glow_lichen" => 7,
            _ => self.light,
        };
        (opacity, emission)
    }

    /// Its entry in a section's palette.
    pub fn tag(&self) -> Tag {
        let name =
            if self.id.contains(':') { self.id.clone() } else { format!("minecraft:{}", self.id) };
        let values =
            self.values.iter().map(|(key, value)| (key.as_str(), Tag::Text(value.clone())));
        let values = (!self.values.is_empty()).then(|| ("Properties", Tag::of(values)));
        Tag::of([("Name", Tag::Text(name))].into_iter().chain(values))
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let values =
            Vec::from_iter(self.values.iter().map(|(key, value)| format!("{key}={value}")));
        if values.is_empty() {
            f.write_str(&self.id)
        } else {
            write!(f, "{}[{}]", self.id, values.join(","))
        }
    }
}

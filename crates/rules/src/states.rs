//! Sets and ranges of states.
//!
//! A state that is not legal becomes the nearest legal one, and of two the higher. Past an open
//! end, that is the last whole state inside if the rules yield only whole numbers, and otherwise
//! 0.000001 inside.

use mapwright_core::{KeyPath, Problem, slips};
use mapwright_expr::{Formula, Span};

use crate::language::Compiler;
use crate::language::dialect::{parse, parse_formula, plain, split, trim};
use crate::recipe::StateList;

/// The most states in a set.
const MOST_STATES: usize = 65_536;

/// How far inside an open end of a range a fractional state is put.
const JUST_INSIDE: f64 = 1e-6;

/// One end of a range.
#[derive(Clone, Copy, Debug)]
pub struct End {
    value: f64,
    open: bool,
    /// What a state beyond this end becomes.
    stop: f64,
}

/// Some states. There is always at least one.
#[derive(Clone, Debug)]
pub enum StateSet {
    /// These, in rising order.
    Listed(Vec<f64>),
    /// All between two ends.
    Range(End, End),
}

impl StateSet {
    /// Every state.
    pub const ANY: Self = Self::Range(End::closed(f64::MIN), End::closed(f64::MAX));

    /// Reads a setting, which may be left out or be `none`.
    pub fn optional(
        list: Option<&StateList>,
        key: &KeyPath,
        compiler: &mut Compiler,
    ) -> Result<Option<Self>, Problem> {
        match list {
            Some(StateList::Written(Formula::Text(text))) if plain(text) == "none" => Ok(None),
            _ => list.map(|list| Self::read(list, key, compiler)).transpose(),
        }
    }

    /// Reads a setting.
    pub fn read(list: &StateList, key: &KeyPath, compiler: &mut Compiler) -> Result<Self, Problem> {
        let mut states = |formula: &Formula, key: &KeyPath| match formula {
            Formula::Text(tag) if !compiler.tagged(tag).is_empty() => Ok(compiler.tagged(tag)),
            _ => compiler.constant(&parse_formula(formula, key)?, key).map(|state| vec![state]),
        };
        let states = match list {
            StateList::Written(Formula::Text(text)) => return Reader { text, key, compiler }.set(),
            StateList::Written(number) => states(number, key)?,
            StateList::Listed(items) => {
                let each =
                    items.iter().enumerate().map(|(index, item)| states(item, &key.join(index)));
                each.collect::<Result<Vec<_>, _>>()?.concat()
            }
        };
        Self::listed(states).ok_or_else(|| empty(key))
    }

    fn listed(mut states: Vec<f64>) -> Option<Self> {
        states.sort_by(f64::total_cmp);
        states.dedup();
        (!states.is_empty()).then_some(Self::Listed(states))
    }

    /// A range with its stops just inside any open end.
    fn range(low: End, high: End) -> Option<Self> {
        let margin = JUST_INSIDE.min((high.value - low.value) / 2.0);
        let inset = |end: End, by: f64| End { stop: end.value + by * f64::from(end.open), ..end };
        let (low, high) = (inset(low, margin), inset(high, -margin));
        Some(Self::Range(low, high)).filter(|set| set.holds(low.stop) && set.holds(high.stop))
    }

    #[inline]
    pub fn holds(&self, state: f64) -> bool {
        match self {
            Self::Listed(states) => match states[..] {
                [only] => state == only,
                _ => states.get(states.partition_point(|&less| less < state)) == Some(&state),
            },
            Self::Range(low, high) => {
                (low.value < state || (low.value == state && !low.open))
                    && (state < high.value || (high.value == state && !high.open))
            }
        }
    }

    /// The state itself if the set holds it, and else the nearest one; of two, the higher.
    #[inline]
    pub fn nearest(&self, state: f64) -> f64 {
        match self {
            Self::Listed(states) => {
                let above = states.partition_point(|&less| less < state).min(states.len() - 1);
                let (high, low) = (states[above], states[above.saturating_sub(1)]);
                if high - state <= state - low { high } else { low }
            }
            // Adding 0 turns -0 into 0.
            Self::Range(..) if self.holds(state) => state + 0.0,
            Self::Range(low, high) => [high.stop, low.stop][usize::from(state <= low.value)],
        }
    }

    /// The set for a map of whole states: an open end stops at the last whole state inside.
    pub fn for_whole_states(self) -> Self {
        let Self::Range(low, high) = self else { return self };
        let stop_at = |end: End, stop: f64| match end.open && self.holds(stop) {
            true => End { stop: stop + 0.0, ..end },
            false => end,
        };
        Self::Range(stop_at(low, low.value.floor() + 1.0), stop_at(high, high.value.ceil() - 1.0))
    }

    /// The states that are in both sets, if there are any.
    pub fn shared_with(&self, other: &Self) -> Option<Self> {
        match (self, other) {
            (Self::Listed(states), set) | (set, Self::Listed(states)) => {
                Self::listed(states.iter().copied().filter(|&state| set.holds(state)).collect())
            }
            (Self::Range(low, high), Self::Range(other_low, other_high)) => Self::range(
                *if (low.value, low.open) > (other_low.value, other_low.open) {
                    low
                } else {
                    other_low
                },
                *if (high.value, !high.open) < (other_high.value, !other_high.open) {
                    high
                } else {
                    other_high
                },
            ),
        }
    }
}

impl End {
    const fn closed(value: f64) -> Self {
        Self { value, open: false, stop: value }
    }
}

fn empty(key: &KeyPath) -> Problem {
    Problem::new(key.clone(), "this holds no state")
        .help("write a set such as `{0;1}`, or a range from low to high such as `[0;1]`")
}

struct Reader<'a, 'b> {
    text: &'a str,
    key: &'a KeyPath,
    compiler: &'a mut Compiler<'b>,
}

impl Reader<'_, '_> {
    fn set(mut self) -> Result<StateSet, Problem> {
        let text = self.text;
        let parts = split(text, 0..text.len(), ';');
        let [whole] = &parts[..] else { return self.list(parts) };
        let written = &text[whole.clone()];
        let Some(opener) = written.chars().next().filter(|opener| "{[(".contains(*opener)) else {
            // Between digits, a comma may as well be a decimal one, and gets that message.
            return self.list(split(
                text,
                whole.clone(),
                if written.contains(", ") { ',' } else { ';' },
            ));
        };
        let closers: &[char] = if opener == '{' { &['}'] } else { &[']', ')'] };
        if !written.ends_with(closers) {
            let message = format!("this `{opener}` is never closed");
            return Err(self
                .problem(whole.clone(), message)
                .help(format!("end with `{}`", closers[0])));
        }
        let separator = if written.contains(';') { ';' } else { ',' };
        let parts = split(text, whole.start + 1..whole.end - 1, separator);
        match &parts[..] {
            _ if opener == '{' => self.list(parts),
            [low, high] => {
                let low = End { open: opener == '(', ..End::closed(self.state(low.clone())?) };
                let high =
                    End { open: written.ends_with(')'), ..End::closed(self.state(high.clone())?) };
                StateSet::range(low, high).ok_or_else(|| empty(self.key))
            }
            _ => Err(self
                .problem(whole.clone(), "a range has two ends".to_owned())
                .help("write `[low;high]`, or list states in braces: `{0;1;2}`")),
        }
    }

    fn list(&mut self, parts: Vec<Span>) -> Result<StateSet, Problem> {
        if let Some(at) = slips::decimal_comma_among(self.text, parts.iter().map(|part| part.end)) {
            let message = "this may be a decimal comma".to_owned();
            return Err(self.problem(at..at + 1, message).help(slips::DECIMAL_COMMA));
        }
        let mut states = Vec::new();
        for part in parts {
            let Some(dots) = self.text[part.clone()].find("..").map(|at| part.start + at) else {
                let tagged = self.compiler.tagged(self.text[part.clone()].trim());
                states.extend(if tagged.is_empty() { vec![self.state(part)?] } else { tagged });
                continue;
            };
            let (low, high) = (self.state(part.start..dots)?, self.state(dots + 2..part.end)?);
            if high - low + states.len() as f64 >= MOST_STATES as f64 {
                let message = format!("a set may hold {MOST_STATES} states");
                return Err(self.problem(part, message).help("write a range such as `[0;100000]`"));
            }
            states.extend((low.ceil() as i32..=high.floor() as i32).map(f64::from));
        }
        StateSet::listed(states).ok_or_else(|| empty(self.key))
    }

    fn state(&mut self, span: Span) -> Result<f64, Problem> {
        self.compiler.constant(&parse(self.text, trim(self.text, span), self.key)?, self.key)
    }

    fn problem(&self, span: Span, message: String) -> Problem {
        Problem::new(self.key.clone(), message).span(span)
    }
}

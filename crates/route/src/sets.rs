//! Small sets as bits.

use serde::Serialize;

/// A node type, by its place in the legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct TypeId(pub u8);

impl TypeId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Some of at most 64 node types.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Types(u64);

impl Types {
    pub fn has(self, kind: TypeId) -> bool {
        self.0 >> kind.0 & 1 == 1
    }

    pub fn with(self, kind: TypeId) -> Self {
        Self(self.0 | 1 << kind.0)
    }

    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = TypeId> + Clone {
        ones(self.0).map(TypeId)
    }
}

impl FromIterator<TypeId> for Types {
    fn from_iter<I: IntoIterator<Item = TypeId>>(kinds: I) -> Self {
        kinds.into_iter().fold(Self::default(), Self::with)
    }
}

/// Some of the at most 32 columns of a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Columns(u32);

impl Columns {
    pub fn only(column: u8) -> Self {
        Self(1 << column)
    }

    /// The columns at most `reach` from `centre`, in a row of this width.
    pub fn around(centre: u8, reach: u32, width: u32) -> Self {
        let first = u32::from(centre).saturating_sub(reach);
        let end = width.min(u32::from(centre) + reach + 1);
        Self(((1u64 << end) - (1u64 << first)) as u32)
    }

    /// So many columns side by side.
    pub fn run(first: u8, count: u32) -> Self {
        Self((((1u64 << count) - 1) << first) as u32)
    }

    pub fn has(self, column: u8) -> bool {
        self.0 >> column & 1 == 1
    }

    pub fn set(&mut self, column: u8, member: bool) {
        self.0 = self.0 & !(1 << column) | u32::from(member) << column;
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        ones(self.0.into())
    }
}

fn ones(mut bits: u64) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as u8);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// One of the items, each as likely as the next.
pub fn any_of<T>(
    rng: &mut mapwright_core::Rng,
    mut items: impl Iterator<Item = T> + Clone,
) -> Option<T> {
    let count = items.clone().count() as u32;
    items.nth(rng.below(count) as usize)
}

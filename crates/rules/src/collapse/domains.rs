//! Sets of patterns, each stored once and known by its number. The same few sets come up all over a
//! map, so what follows from each is worked out once.

use super::model::Model;

/// A set. That of one pattern alone has the pattern's number.
pub type Domain = u32;

const UNKNOWN: u32 = u32::MAX;
/// The intersections that are remembered at first, and at most.
const MEETINGS: [usize; 2] = [1 << 10, 1 << 18];

pub struct Domains<'a> {
    model: &'a Model,
    /// Of 64 bits, in one set.
    words: usize,
    bits: Vec<u64>,
    sizes: Vec<u16>,
    /// For each set and side, the patterns that fit there.
    onward: Vec<Domain>,
    /// The sets by their hashes, with open addressing.
    slots: Vec<Domain>,
    meetings: Vec<[Domain; 3]>,
    scratch: Vec<u64>,
    faces: Vec<bool>,
    /// About how many lookups all that was asked has cost.
    pub work: u64,
}

fn mixed(hash: u64, word: u64) -> u64 {
    (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

fn members(bits: &[u64]) -> impl Iterator<Item = usize> + Clone {
    bits.iter().enumerate().flat_map(|(index, &word)| {
        let rests = std::iter::successors(Some(word).filter(|&it| it != 0), |&it| {
            Some(it & (it - 1)).filter(|&it| it != 0)
        });
        rests.map(move |rest| 64 * index + rest.trailing_zeros() as usize)
    })
}

impl<'a> Domains<'a> {
    pub fn new(model: &'a Model) -> Self {
        let words = model.patterns.len().div_ceil(64);
        let (bits, sizes, onward, faces) = Default::default();
        let (slots, meetings) = (vec![UNKNOWN; 64], vec![[UNKNOWN; 3]; MEETINGS[0]]);
        let mut all = Self {
            model,
            words,
            bits,
            sizes,
            onward,
            slots,
            meetings,
            scratch: vec![0; words],
            faces,
            work: 0,
        };
        for pattern in 0..=model.patterns.len() {
            all.of((pattern < model.patterns.len()).then_some(pattern));
        }
        all
    }

    /// The set of no pattern. All below it have one.
    #[inline]
    pub fn empty(&self) -> Domain {
        self.model.patterns.len() as Domain
    }

    /// The words that all sets take.
    pub fn room(&self) -> usize {
        self.bits.len() + self.onward.len()
    }

    pub fn of(&mut self, patterns: impl IntoIterator<Item = usize>) -> Domain {
        self.scratch.fill(0);
        patterns.into_iter().for_each(|it| self.scratch[it / 64] |= 1 << (it % 64));
        self.known()
    }

    #[inline]
    pub fn size(&self, domain: Domain) -> u16 {
        self.sizes[domain as usize]
    }

    pub fn patterns(&self, domain: Domain) -> impl Iterator<Item = usize> + Clone {
        members(self.words_of(domain))
    }

    pub fn without(&mut self, domain: Domain, pattern: usize) -> Domain {
        self.scratch.copy_from_slice(&self.bits[domain as usize * self.words..][..self.words]);
        self.scratch[pattern / 64] &= !(1 << (pattern % 64));
        self.known()
    }

    /// The patterns that fit to one side of some pattern of a set.
    #[inline]
    pub fn beside(&mut self, domain: Domain, side: usize) -> Domain {
        let slot = domain as usize * self.model.sides.len() + side;
        self.work += 1;
        if self.onward[slot] == UNKNOWN {
            self.work += u64::from(self.size(domain));
            self.onward[slot] = self.find_beside(domain, side);
        }
        self.onward[slot]
    }

    #[inline]
    pub fn shared(&mut self, one: Domain, other: Domain) -> Domain {
        let (low, high) = (one.min(other), one.max(other));
        if low == high {
            return low;
        }
        if low < self.empty() {
            let has =
                self.bits[high as usize * self.words + low as usize / 64] >> (low % 64) & 1 == 1;
            return if has { low } else { self.empty() };
        }
        let hash = (mixed(0, u64::from(low) << 32 | u64::from(high)) >> 40) as usize;
        match self.meetings[hash & (self.meetings.len() - 1)] {
            [a, b, both] if [a, b] == [low, high] => both,
            _ => self.find_shared([low, high], hash),
        }
    }

    fn find_shared(&mut self, [low, high]: [Domain; 2], hash: usize) -> Domain {
        let [one, other] =
            [low, high].map(|it| &self.bits[it as usize * self.words..][..self.words]);
        self.scratch
            .iter_mut()
            .zip(one.iter().zip(other))
            .for_each(|(both, (one, other))| *both = one & other);
        let both = self.known();
        let slot = hash & (self.meetings.len() - 1);
        self.meetings[slot] = [low, high, both];
        both
    }

    fn find_beside(&mut self, domain: Domain, side: usize) -> Domain {
        let side = &self.model.sides[side];
        self.scratch.fill(0);
        self.faces.clear();
        self.faces.resize(side.fitting.len(), false);
        for face in members(&self.bits[domain as usize * self.words..][..self.words])
            .map(|it| side.faces[it])
        {
            if !std::mem::replace(&mut self.faces[face], true) {
                side.fitting[face]
                    .iter()
                    .for_each(|&it| self.scratch[usize::from(it / 64)] |= 1 << (it % 64));
            }
        }
        self.known()
    }

    fn words_of(&self, domain: Domain) -> &[u64] {
        &self.bits[domain as usize * self.words..][..self.words]
    }

    /// The slot that has a set, or that would have it.
    fn slot_of(&self, bits: &[u64]) -> usize {
        let mut slot = (bits.iter().fold(0, |hash, &word| mixed(hash, word)) >> 32) as usize;
        loop {
            slot &= self.slots.len() - 1;
            if self.slots[slot] == UNKNOWN || self.words_of(self.slots[slot]) == bits {
                return slot;
            }
            slot += 1;
        }
    }

    /// The number of the set in `scratch`.
    fn known(&mut self) -> Domain {
        let (slot, count) = (self.slot_of(&self.scratch), self.bits.len() / self.words);
        self.work += 4 + self.words as u64 / 2;
        if self.slots[slot] != UNKNOWN {
            return self.slots[slot];
        }
        self.slots[slot] = count as Domain;
        self.bits.extend(&self.scratch);
        self.sizes.push(self.scratch.iter().map(|it| it.count_ones() as u16).sum());
        self.onward.extend(std::iter::repeat_n(UNKNOWN, self.model.sides.len()));
        if 2 * count > self.slots.len() {
            self.slots = vec![UNKNOWN; 4 * self.slots.len()];
            for domain in 0..=count as Domain {
                let slot = self.slot_of(self.words_of(domain));
                self.slots[slot] = domain;
            }
            self.meetings
                .resize((4 * self.slots.len()).clamp(MEETINGS[0], MEETINGS[1]), [UNKNOWN; 3]);
        }
        count as Domain
    }
}

//! One buffer for the values of all steps, so that a step allocates nothing.

use super::batch::Batch;
use super::room::Room;

/// The values in a cache line. Slots begin on one, where vectors are loaded fastest.
const LINE: usize = 8;

/// Where a step's latest values lie, in rows of `width`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    start: u32,
    length: u32,
    width: u32,
}

impl Span {
    #[inline]
    pub fn new(start: usize, length: usize, width: usize) -> Self {
        assert!(u32::try_from(start + length).is_ok(), "a batch takes less than 32 GB");
        Self { start: start as u32, length: length as u32, width: width as u32 }
    }

    #[inline(always)]
    fn parts(self) -> (usize, usize, usize) {
        (self.start as usize, self.length as usize, self.width as usize)
    }
}

/// Equal slots, side by side.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slots {
    first: usize,
    stride: usize,
}

impl Slots {
    #[inline]
    pub fn start(self, slot: usize) -> usize {
        self.first + slot * self.stride
    }
}

#[derive(Debug)]
pub(super) struct Memory {
    values: Room,
    /// By step.
    spans: Vec<Span>,
}

/// All of the memory but what one step is writing.
pub(super) struct Operands<'a> {
    before: &'a [f64],
    after: &'a [f64],
    after_start: usize,
    spans: &'a [Span],
    steps: &'a [usize],
}

impl Memory {
    /// Memory that begins with these steps' constants, and has room for `size` values in all.
    pub fn new(steps: usize, constants: &[(usize, f64)], size: usize) -> Self {
        let mut values = Room::default();
        values.resize(size);
        let mut spans = vec![Span::default(); steps];
        for (start, &(step, value)) in constants.iter().enumerate() {
            (spans[step], values[start]) = (Span::new(start, 1, 1), value);
        }
        Self { values, spans }
    }

    /// The values that it has room for.
    pub fn size(&self) -> usize {
        self.values.len()
    }

    /// The values that `count` slots of `size` may take up.
    pub fn room(count: usize, size: usize) -> usize {
        count * size.next_multiple_of(LINE) + LINE
    }

    /// Lays out slots past `from`, in place of whatever lay there.
    pub fn slots(&mut self, from: usize, count: usize, size: usize) -> Slots {
        self.values.at_least(from + Self::room(count, size));
        let skipped = self.values[from..].as_ptr().align_offset(LINE * size_of::<f64>());
        Slots { first: from + skipped.min(LINE), stride: size.next_multiple_of(LINE) }
    }

    #[inline]
    pub fn get(&self, step: usize) -> Batch<'_> {
        let (start, length, width) = self.spans[step].parts();
        Batch { values: &self.values[start..][..length], width }
    }

    /// Moves a step to a span, and lends that out beside the values of the steps in `inputs`.
    #[inline]
    pub fn write<'a>(
        &'a mut self,
        step: usize,
        span: Span,
        inputs: &'a [usize],
    ) -> (&'a mut [f64], Operands<'a>) {
        self.spans[step] = span;
        let (start, length, _) = span.parts();
        let (before, rest) = self.values.split_at_mut(start);
        let (out, after) = rest.split_at_mut(length);
        let after_start = start + length;
        (out, Operands { before, after, after_start, spans: &self.spans, steps: inputs })
    }
}

impl<'a> Operands<'a> {
    #[inline(always)]
    pub fn count(&self) -> usize {
        self.steps.len()
    }

    #[inline(always)]
    pub fn get(&self, input: usize) -> Batch<'a> {
        let (start, length, width) = self.spans[self.steps[input]].parts();
        let values = match start.checked_sub(self.after_start) {
            Some(start) => &self.after[start..][..length],
            None => &self.before[start..][..length],
        };
        Batch { values, width }
    }
}

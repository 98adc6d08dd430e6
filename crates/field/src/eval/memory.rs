//! One buffer for the values of all steps, so that a step allocates nothing.

use std::cell::RefCell;

use super::batch::Batch;

/// A thread keeps buffers with so many values in all, which spares clearing new ones.
const MOST_SPARE: usize = 1 << 17;

thread_local! {
    static SPARE: RefCell<Vec<Vec<f64>>> = const { RefCell::new(Vec::new()) };
}

/// The values in a cache line. Slots begin on one, where vectors are loaded fastest.
const LINE: usize = 8;

/// Where a step's latest values lie, in rows of `width`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    pub start: usize,
    pub length: usize,
    pub width: usize,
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
    values: Vec<f64>,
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
    /// Memory that begins with these steps' constants, and has room for `room` more values.
    pub fn new(steps: usize, constants: &[(usize, f64)], room: usize) -> Self {
        // Every value is written before it is read, so what a buffer holds does not matter.
        let mut values = SPARE.with_borrow_mut(Vec::pop).unwrap_or_default();
        values.resize(values.len().max(constants.len() + room), 0.0);
        let mut spans = vec![Span::default(); steps];
        for (start, &(step, value)) in constants.iter().enumerate() {
            (spans[step], values[start]) = (Span { start, length: 1, width: 1 }, value);
        }
        Self { values, spans }
    }

    /// The values that `count` slots of `size` may take up.
    pub fn room(count: usize, size: usize) -> usize {
        count * size.next_multiple_of(LINE) + LINE
    }

    /// Lays out slots past `from`, in place of whatever lay there.
    pub fn slots(&mut self, from: usize, count: usize, size: usize) -> Slots {
        let end = from + Self::room(count, size);
        if self.values.len() < end {
            self.values.reserve_exact(end - self.values.len());
            self.values.resize(end, 0.0);
        }
        let skipped = self.values[from..].as_ptr().align_offset(LINE * size_of::<f64>());
        Slots { first: from + skipped.min(LINE), stride: size.next_multiple_of(LINE) }
    }

    #[inline]
    pub fn get(&self, step: usize) -> Batch<'_> {
        let Span { start, length, width } = self.spans[step];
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
        let (before, rest) = self.values.split_at_mut(span.start);
        let (out, after) = rest.split_at_mut(span.length);
        let after_start = span.start + span.length;
        (out, Operands { before, after, after_start, spans: &self.spans, steps: inputs })
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        // A thread that is ending has no use for it.
        let _ = SPARE.try_with(|spare| {
            let mut spare = spare.borrow_mut();
            if spare.iter().chain([&self.values]).map(Vec::capacity).sum::<usize>() <= MOST_SPARE {
                spare.push(std::mem::take(&mut self.values));
            }
        });
    }
}

impl<'a> Operands<'a> {
    #[inline(always)]
    pub fn count(&self) -> usize {
        self.steps.len()
    }

    #[inline(always)]
    pub fn get(&self, input: usize) -> Batch<'a> {
        let Span { start, length, width } = self.spans[self.steps[input]];
        let values = match start.checked_sub(self.after_start) {
            Some(start) => &self.after[start..][..length],
            None => &self.before[start..][..length],
        };
        Batch { values, width }
    }
}

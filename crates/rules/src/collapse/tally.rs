//! The patterns that a map has so far. Their weights alone would not give an example's frequencies,
//! since one choice forces others, so those that the map lacks are favored.

use super::model::Model;

/// The most by which a weight is raised or lowered: for its pattern, and for the states in that.
const MOST_CORRECTIONS: [f64; 2] = [16.0, 16.0];
/// Each count begins at this, so that the first few choices correct little.
const HEAD_START: [f64; 2] = [4.0, 40.0];

pub struct Tally<'a> {
    model: &'a Model,
    pub total: u32,
    /// By pattern.
    used: Vec<u32>,
    /// For each state, its share of the patterns' first cells, and how many it has.
    states: Vec<(f64, u32)>,
    /// For each pattern, the correction for its states, as of the last review.
    favors: Vec<f64>,
}

fn lack(share: f64, total: u32, used: u32, head_start: f64) -> f64 {
    let lack = (share * f64::from(total) + head_start) / (f64::from(used) + head_start);
    lack * lack * lack * lack
}

impl<'a> Tally<'a> {
    pub fn new(model: &'a Model) -> Self {
        let (mut states, count) = (vec![(0.0, 0); model.states.len()], model.patterns.len());
        model.patterns.iter().for_each(|it| states[usize::from(it.cells[0])].0 += it.weight);
        Self { model, total: 0, used: vec![0; count], states, favors: vec![1.0; count] }
    }

    /// Counts a pattern, or with -1 takes it back. A spot outside the map has none.
    pub fn add(&mut self, pattern: Option<u16>, count: i32) {
        self.total = self.total.saturating_add_signed(count);
        let Some(pattern) = pattern.map(usize::from) else { return };
        let state = usize::from(self.model.patterns[pattern].cells[0]);
        for used in [&mut self.used[pattern], &mut self.states[state].1] {
            *used = used.saturating_add_signed(count);
        }
    }

    /// Brings the corrections for states up to date.
    pub fn review(&mut self) {
        let lacks = Vec::from_iter(
            self.states.iter().map(|&(share, used)| lack(share, self.total, used, HEAD_START[1])),
        );
        for (favor, pattern) in self.favors.iter_mut().zip(&self.model.patterns) {
            let all: f64 =
                pattern.cells.iter().map(|&it| lacks[usize::from(it)].clamp(0.1, 10.0)).product();
            *favor = all.clamp(1.0 / MOST_CORRECTIONS[1], MOST_CORRECTIONS[1]);
        }
    }

    pub fn weight(&self, pattern: usize) -> f64 {
        let share = self.model.patterns[pattern].weight;
        if !self.model.is_counted {
            return share;
        }
        let lack = lack(share, self.total, self.used[pattern], HEAD_START[0]);
        share * lack.clamp(1.0 / MOST_CORRECTIONS[0], MOST_CORRECTIONS[0]) * self.favors[pattern]
    }
}

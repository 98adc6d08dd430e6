//! One recipe, checked on many seeds.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};

use mapwright_core::{Observer, Run};
use mapwright_map::Report;
use mapwright_map::text::{figure, write_table};
use serde_json::{Value as Json, json};

use crate::generate::generate_and_measure;
use crate::{Error, ErrorKind, Options, Recipe, Seed};

/// Seeds whose reports are held at once. Batches start small, so that an early end comes soon.
const FIRST_BATCH: u64 = 32;
const LARGEST_BATCH: u64 = 4096;

/// Failing seeds that the text lists; the JSON lists all.
const MOST_SHOWN: usize = 20;

/// How a recipe fared on many seeds. It displays as the command line shows it.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    tried: u64,
    failures: Vec<FailedSeed>,
    /// The values of each metric, sorted once all are in.
    metrics: BTreeMap<String, Vec<f64>>,
}

/// A seed that gave no map, or one that breaks a promise.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FailedSeed {
    /// The seed.
    pub seed: Seed,
    /// Why it failed.
    pub reason: String,
}

/// How one metric is spread over the seeds that gave a map.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Distribution {
    /// The least value.
    pub min: f64,
    /// The value that 5% lie at or below.
    pub p5: f64,
    /// The middle value.
    pub median: f64,
    /// The mean.
    pub mean: f64,
    /// The value that 95% lie at or below.
    pub p95: f64,
    /// The greatest value.
    pub max: f64,
}

/// Generates and checks a map for every seed. The result is the same on any number of threads.
pub fn check_seeds(
    recipe: &Recipe,
    seeds: impl IntoIterator<Item = impl Into<Seed>>,
    options: &Options,
) -> Result<Survey, Error> {
    let mut survey = Survey::default();
    for_each_report(recipe, seeds, options, Depth::WithSample, |seed, report| {
        survey.add(seed, report);
        ControlFlow::Continue(())
    })?;
    survey.metrics.values_mut().for_each(|values| values.sort_by(f64::total_cmp));
    Ok(survey)
}

/// How much is checked of each map.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Depth {
    MapAlone,
    /// Also the promises that need more to be generated.
    WithSample,
}

/// Generates in parallel, and hands over each seed's report, or why it gave no map, in order.
pub(crate) fn for_each_report(
    recipe: &Recipe,
    seeds: impl IntoIterator<Item = impl Into<Seed>>,
    options: &Options,
    depth: Depth,
    mut take: impl FnMut(Seed, Result<Report, Error>) -> ControlFlow<()>,
) -> Result<(), Error> {
    let workers = options.workers()?;
    let mut seeds = seeds.into_iter().map(Into::into);
    let (done, total) = (AtomicU64::new(0), seeds.size_hint().0 as u64);
    loop {
        let size = done.load(Ordering::Relaxed).clamp(FIRST_BATCH, LARGEST_BATCH);
        let batch: Vec<Seed> = seeds.by_ref().take(size as usize).collect();
        if batch.is_empty() {
            return Ok(());
        }
        let reports = workers.map(batch.len(), |index| {
            options.cancel.check().map_err(Error::canceled)?;
            let mut run = Run::new(recipe.seeds(batch[index].clone())).canceled_by(&options.cancel);
            let report = generate_and_measure(recipe, options, &mut run).and_then(|mut map| {
                let mut report = std::mem::take(&mut map.report);
                if depth == Depth::WithSample {
                    recipe
                        .0
                        .plan
                        .check_sample(&map, &run, &mut report)
                        .map_err(|it| recipe.error(it))?;
                }
                Ok(report)
            });
            options.cancel.check().map_err(Error::canceled)?;
            let done = done.fetch_add(1, Ordering::Relaxed) + 1;
            options.listeners.progress(done, total.max(done));
            report
        });
        for (seed, report) in batch.into_iter().zip(reports) {
            let flow = match report {
                Err(error) if error.kind() != ErrorKind::Unkept => return Err(error),
                report => take(seed, report),
            };
            if flow.is_break() {
                return Ok(());
            }
        }
    }
}

impl Survey {
    /// Whether every seed gave a map that keeps every promise.
    pub fn passed(&self) -> bool {
        self.failures.is_empty()
    }

    /// How many seeds were tried.
    pub fn tried(&self) -> u64 {
        self.tried
    }

    /// Each seed that failed, and why.
    pub fn failures(&self) -> &[FailedSeed] {
        &self.failures
    }

    /// The spread of one metric.
    pub fn metric(&self, name: &str) -> Option<Distribution> {
        self.metrics.get(name).map(|values| Distribution::of(values))
    }

    /// The spread of every metric, by name.
    pub fn metrics(&self) -> impl Iterator<Item = (&str, Distribution)> {
        self.metrics.iter().map(|(name, values)| (name.as_str(), Distribution::of(values)))
    }

    /// `passed`, `tried`, `failures` and `metrics`, as JSON.
    pub fn to_json(&self) -> String {
        let failure = |FailedSeed { seed, reason }: &FailedSeed| json!({"seed": seed.as_str(), "reason": reason});
        let spread = |spread: Distribution| {
            Json::from_iter(Distribution::NAMES.into_iter().zip(spread.figures()))
        };
        let survey = json!({
            "passed": self.passed(),
            "tried": self.tried,
            "failures": self.failures.iter().map(failure).collect::<Json>(),
            "metrics": self.metrics().map(|(name, values)| (name, spread(values))).collect::<Json>(),
        });
        format!("{survey:#}\n")
    }

    fn add(&mut self, seed: Seed, report: Result<Report, Error>) {
        self.tried += 1;
        let report = match report {
            Ok(report) => report,
            Err(error) => {
                let reason = Vec::from_iter([error.message()].into_iter().chain(error.help()));
                return self.failures.push(FailedSeed { seed, reason: reason.join("; ") });
            }
        };
        let broken = report
            .broken()
            .map(|promise| format!("`{}` is broken: {}", promise.name, promise.detail));
        let broken: Vec<_> = broken.collect();
        if !broken.is_empty() {
            self.failures.push(FailedSeed { seed, reason: broken.join("; ") });
        }
        for (name, value) in report.metrics {
            self.metrics.entry(name).or_default().push(value);
        }
    }
}

impl Distribution {
    const NAMES: [&str; 6] = ["min", "p5", "median", "mean", "p95", "max"];

    /// `sorted` is not empty.
    fn of(sorted: &[f64]) -> Self {
        let count = sorted.len();
        let percentile = |percent: usize| sorted[(count * percent).div_ceil(100) - 1];
        Self {
            min: sorted[0],
            p5: percentile(5),
            median: sorted[(count - 1) / 2].midpoint(sorted[count / 2]),
            mean: sorted.iter().sum::<f64>() / count as f64,
            p95: percentile(95),
            max: sorted[count - 1],
        }
    }

    fn figures(self) -> [f64; 6] {
        [self.min, self.p5, self.median, self.mean, self.p95, self.max]
    }
}

impl fmt::Display for Survey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let failed = self.failures.len();
        writeln!(f, "{} of {} seeds keep every promise", self.tried - failed as u64, self.tried)?;
        for FailedSeed { seed, reason } in self.failures.iter().take(MOST_SHOWN) {
            writeln!(f, "seed {seed}: {reason}")?;
        }
        if failed > MOST_SHOWN {
            writeln!(f, "and {} more", failed - MOST_SHOWN)?;
        }
        let row = |(name, spread): (&str, Distribution)| {
            [name.to_owned()].into_iter().chain(spread.figures().map(figure)).collect()
        };
        write_table(f, ["metric"].into_iter().chain(Distribution::NAMES), self.metrics().map(row))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_distribution_has_the_usual_figures() {
        let values: Vec<_> = (1..=100).map(f64::from).collect();
        assert_eq!(Distribution::of(&values).figures(), [1.0, 5.0, 50.5, 50.5, 95.0, 100.0]);
        assert_eq!(Distribution::of(&[3.0]).figures(), [3.0; 6]);
    }
}

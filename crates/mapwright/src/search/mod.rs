//! Finding the seeds whose maps are as wanted.

mod parts;

use std::collections::BTreeSet;
use std::fmt;
use std::ops::ControlFlow;

use mapwright_expr::Type;
use mapwright_map::MetricFormula;
use mapwright_map::text::{figure, write_table};
pub use parts::{Search, search_part};
use serde_json::{Value as Json, json};

use crate::survey::{Depth, for_each_report};
use crate::{Error, Options, Recipe, Report, Seed};

/// What to look for, as expressions over a map's metrics.
#[derive(Clone, Debug, Default)]
pub struct Query {
    condition: Option<String>,
    best: Option<String>,
    limit: Option<usize>,
}

impl Query {
    /// Every seed whose map keeps its promises.
    pub fn new() -> Self {
        Self::default()
    }

    /// Only those for which this is true: `continents == 3 and rivers > 100`.
    #[must_use]
    pub fn condition(self, expression: impl Into<String>) -> Self {
        Self { condition: Some(expression.into()), ..self }
    }

    /// Ranks them by this number, the greatest first. Ties keep the order of the seeds.
    #[must_use]
    pub fn best(self, expression: impl Into<String>) -> Self {
        Self { best: Some(expression.into()), ..self }
    }

    /// At most this many. Without a ranking, the search ends when it has them.
    #[must_use]
    pub fn limit(self, limit: usize) -> Self {
        Self { limit: Some(limit), ..self }
    }
}

/// A seed that was found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Match {
    /// The seed.
    pub seed: Seed,
    /// Its map's report.
    pub report: Report,
    /// The value that it was ranked by, if there is a ranking and it has one.
    pub score: Option<f64>,
    /// The seeds that were tried up to and with this one, and those of them that failed.
    after: [u64; 2],
}

/// What a search found. It displays as the command line shows it.
#[derive(Clone, Debug, Default)]
pub struct Found {
    matches: Vec<Match>,
    tried: u64,
    failed: u64,
    /// The metrics that the query speaks of.
    columns: Vec<String>,
}

/// Tries seeds on all cores. The answer is the same on any number of threads.
pub fn search(
    recipe: &Recipe,
    seeds: impl IntoIterator<Item = impl Into<Seed>>,
    query: &Query,
    options: &Options,
) -> Result<Found, Error> {
    Ok(Found { columns: query.metrics()?, ..query.run(recipe, seeds, options)? })
}

impl Query {
    /// The condition and the ranking.
    fn formulas(&self) -> Result<[Option<MetricFormula>; 2], Error> {
        let read = |name, text: &Option<String>, yields| {
            text.as_ref()
                .map(|text| MetricFormula::read(name, text, yields))
                .transpose()
                .map_err(Error::input)
        };
        Ok([
            read("--where", &self.condition, Type::Truth)?,
            read("--best", &self.best, Type::Number)?,
        ])
    }

    /// The metrics that it speaks of.
    fn metrics(&self) -> Result<Vec<String>, Error> {
        let formulas = self.formulas()?;
        let metrics =
            BTreeSet::from_iter(formulas.iter().flatten().flat_map(MetricFormula::metrics));
        Ok(metrics.into_iter().map(str::to_owned).collect())
    }

    /// Holds its names to those of one map, which has every metric that the recipe's maps have.
    fn check(&self, recipe: &Recipe, report: &Report) -> Result<(), Error> {
        let occasional = recipe.0.kind.occasional_metrics().iter().copied();
        let known = Vec::from_iter(report.metrics().map(|(name, _)| name).chain(occasional));
        let formulas = self.formulas()?;
        formulas
            .iter()
            .flatten()
            .try_for_each(|formula| formula.check(&known))
            .map_err(Error::input)
    }

    fn run(
        &self,
        recipe: &Recipe,
        seeds: impl IntoIterator<Item = impl Into<Seed>>,
        options: &Options,
    ) -> Result<Found, Error> {
        let ([condition, best], mut found) = (self.formulas()?, Found::default());
        let mut checked = None;
        for_each_report(recipe, seeds, options, Depth::MapAlone, |seed, report| {
            found.tried += 1;
            let report = report.ok().map(Report).filter(Report::passed);
            if let Some(report) = &report
                && checked.get_or_insert_with(|| self.check(recipe, report)).is_err()
            {
                return ControlFlow::Break(());
            }
            match report {
                None => found.failed += 1,
                Some(report)
                    if condition.as_ref().is_none_or(|condition| condition.holds(&report.0)) =>
                {
                    let score = best.as_ref().and_then(|best| best.number(&report.0));
                    let after = [found.tried, found.failed];
                    found.matches.push(Match { seed, report, score, after });
                }
                Some(_) => {}
            }
            if self.is_answered(&found) {
                return ControlFlow::Break(());
            }
            if found.matches.len() / 2 > self.most() {
                found.keep_best(self.most());
            }
            ControlFlow::Continue(())
        })?;
        checked.transpose()?;
        found.keep_best(self.most());
        Ok(found)
    }

    fn most(&self) -> usize {
        self.limit.unwrap_or(usize::MAX)
    }

    /// Whether no further seed can change the answer.
    fn is_answered(&self, found: &Found) -> bool {
        self.best.is_none() && found.matches.len() >= self.most()
    }
}

impl Found {
    /// The seeds that were found: the best first, or else in the order tried.
    pub fn matches(&self) -> &[Match] {
        &self.matches
    }

    /// How many seeds were tried.
    pub fn tried(&self) -> u64 {
        self.tried
    }

    /// How many of them gave no map that keeps its promises.
    pub fn failed(&self) -> u64 {
        self.failed
    }

    /// A JSON list with each match's `seed`, `metrics` and, where ranked, `score`.
    pub fn to_json(&self) -> String {
        let entry = |found: &Match| {
            let mut entry = json!({"seed": found.seed.as_str(), "metrics": found.report.0.metrics});
            if let Some(score) = found.score {
                entry["score"] = json!(score);
            }
            entry
        };
        format!("{:#}\n", self.matches.iter().map(entry).collect::<Json>())
    }

    fn keep_best(&mut self, limit: usize) {
        let score = |found: &Match| found.score.unwrap_or(f64::NEG_INFINITY);
        self.matches.sort_by(|a, b| score(b).total_cmp(&score(a)));
        self.matches.truncate(limit);
    }
}

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "found {} in {} seeds", self.matches.len(), self.tried)?;
        if self.failed > 0 {
            write!(f, "; {} could not keep their promises", self.failed)?;
        }
        writeln!(f)?;
        let ranked = self.matches.iter().any(|found| found.score.is_some());
        let header = ["seed"].into_iter().chain(ranked.then_some("score"));
        let row = |found: &Match| {
            let metrics = self.columns.iter().map(|name| found.report.metric(name));
            let figures = ranked.then_some(found.score).into_iter().chain(metrics);
            let figures = figures.map(|value| value.map_or_else(|| "-".to_owned(), figure));
            [found.seed.to_string()].into_iter().chain(figures).collect()
        };
        write_table(
            f,
            header.chain(self.columns.iter().map(String::as_str)),
            self.matches.iter().map(row),
        )
    }
}

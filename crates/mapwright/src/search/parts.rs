//! A search whose seeds are tried in parts, anywhere. Its answer is that of [`search`](super::search).

use mapwright_map::{Promise, Table};
use serde::{Deserialize, Serialize};

use super::{Found, Match, Query};
use crate::{Error, Options, Recipe, Report};

/// The answer so far.
pub struct Search {
    query: Query,
    found: Found,
}

#[derive(Serialize, Deserialize)]
struct Part {
    tried: u64,
    failed: u64,
    matches: Vec<SentMatch>,
}

#[derive(Serialize, Deserialize)]
struct SentMatch {
    seed: String,
    score: Option<f64>,
    after: [u64; 2],
    metrics: std::collections::BTreeMap<String, f64>,
    promises: Vec<Promise>,
    tables: Vec<Table>,
}

/// Tries some of a [`Search`]'s seeds. What it gives holds only those that may be in the answer.
pub fn search_part(
    recipe: &Recipe,
    seeds: &[String],
    query: &Query,
    options: &Options,
) -> Result<String, Error> {
    let Found { matches, tried, failed, .. } = query.run(recipe, seeds, options)?;
    let sent = |Match { seed, report, score, after }| {
        let mapwright_map::Report { metrics, promises, tables } = report.0;
        SentMatch { seed: seed.to_string(), score, after, metrics, promises, tables }
    };
    let part = Part { tried, failed, matches: matches.into_iter().map(sent).collect() };
    Ok(serde_json::json!(part).to_string())
}

impl Search {
    /// A search that has tried no seed yet.
    pub fn new(query: Query) -> Result<Self, Error> {
        Ok(Self { found: Found { columns: query.metrics()?, ..Found::default() }, query })
    }

    /// Takes in the [`search_part`] of the next seeds, and says whether the answer is complete.
    pub fn merge(&mut self, part: &str) -> Result<bool, Error> {
        let part: Part = serde_json::from_str(part).map_err(|error| {
            let help = "install the same release of Mapwright on every machine";
            Error::advice(format!("a part of the search cannot be read: {error}"), help)
        })?;
        let found = &mut self.found;
        for SentMatch { seed, score, after, metrics, promises, tables } in part.matches {
            let report = Report(mapwright_map::Report { metrics, promises, tables });
            let after = [found.tried + after[0], found.failed + after[1]];
            found.matches.push(Match { seed: seed.into(), report, score, after });
        }
        found.tried += part.tried;
        found.failed += part.failed;
        found.keep_best(self.query.most());

        let is_answered = self.query.is_answered(found);
        if let Some(last) = found.matches.last().filter(|_| is_answered) {
            [found.tried, found.failed] = last.after;
        }
        Ok(is_answered)
    }

    /// What the parts so far have found.
    pub fn found(&self) -> &Found {
        &self.found
    }
}

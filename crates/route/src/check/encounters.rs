//! The promise that encounters come from the right tables and do not repeat.

use std::collections::BTreeMap;

use mapwright_map::{Map, MapError, Report};

use super::Subject;
use crate::recipe::{EncounterTable, Repeats};

pub fn check(subject: &Subject, map: &Map, report: &mut Report) -> Result<(), MapError> {
    let tables = &subject.settings.encounters;
    if tables.is_empty() {
        return Ok(());
    }
    let (legend, cells) = map.named("encounter")?;
    // Encounters are numbered table by table.
    let mut numbers = BTreeMap::new();
    let mut by_type = vec![Vec::new(); subject.types.len()];
    for (id, table) in tables {
        let first = numbers.len();
        numbers.extend(table.names(id).iter().map(String::as_str).zip(first..));
        let kind = subject.types.iter().position(|(id, _)| **id == table.node_type);
        kind.into_iter().for_each(|kind| by_type[kind].push((table, first..numbers.len())));
    }
    let known: Vec<_> =
        legend.iter().map(|entry| numbers.get(entry.name.as_str()).copied()).collect();
    let mut audit = Audit::new(subject, numbers.len());
    let mut fault = None;
    for act in &subject.acts {
        for row in act.base + usize::from(act.base > 0)..=act.top {
            for &node in subject.chart.row(row) {
                let own: &[(&EncounterTable, _)] = &by_type[subject.kinds[node]];
                let open = own
                    .iter()
                    .filter(|(table, _)| table.covers(&act.view, (row - act.base) as u32));
                let entry = cells[node] as usize;
                if let Some(wrong) =
                    audit.visit(node, known[entry], open.flat_map(|(_, range)| range.clone()))
                {
                    fault.get_or_insert_with(|| {
                        format!("`{}` at node {node} {wrong}", legend[entry].name)
                    });
                }
            }
        }
    }
    report.promise_unless("encounters", fault);
    report.metric("repeated_encounters", audit.repeats.into());
    Ok(())
}

/// What has been met, on the way up.
struct Audit<'a> {
    subject: &'a Subject<'a>,
    on_map: Vec<bool>,
    /// For each node, a bit for every encounter on some route to it.
    met: Vec<u128>,
    words: usize,
    /// The nodes whose encounter lies on a route to them.
    repeats: u32,
}

impl<'a> Audit<'a> {
    fn new(subject: &'a Subject<'a>, encounters: usize) -> Self {
        let words = encounters.div_ceil(128);
        Self {
            subject,
            on_map: vec![false; encounters],
            met: vec![0; words * subject.kinds.len()],
            words,
            repeats: 0,
        }
    }

    /// Says what is wrong with a node's encounter, given those that it may draw.
    fn visit(
        &mut self,
        node: usize,
        own: Option<usize>,
        mut open: impl Iterator<Item = usize> + Clone,
    ) -> Option<&'static str> {
        let first = node * self.words;
        let was_met =
            |encounter: usize| self.met[first + encounter / 128] & 1 << (encounter % 128) != 0;
        let is_covered =
            own.map_or(open.clone().next().is_none(), |own| open.clone().any(|other| other == own));
        let is_repeat = own.is_some_and(was_met);
        let fault = match self.subject.types[self.subject.kinds[node]].1.repeats {
            _ if !is_covered => Some("is in no table for its type, act and row"),
            Repeats::Never if own.is_some_and(|own| self.on_map[own]) => {
                Some("is on the map twice")
            }
            Repeats::WhenExhausted if is_repeat && open.all(was_met) => None,
            _ => is_repeat.then_some("is met twice on one route"),
        };
        self.repeats += u32::from(is_repeat);
        if let Some(own) = own {
            self.on_map[own] = true;
            self.met[first + own / 128] |= 1 << (own % 128);
        }
        for &next in self.subject.chart.next(node) {
            (0..self.words)
                .for_each(|word| self.met[next * self.words + word] |= self.met[first + word]);
        }
        fault
    }
}

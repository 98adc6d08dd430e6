//! Finds structures, and tells why there are none.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use mapwright_core::{CancelToken, Canceled, KeyPath, Run};

use super::Structures;
use crate::layers::layouts::{Rejection, Site};
use crate::model::{Anchor, Bounds, Marker, Search};

/// An explanation looks at this many anchors, the nearest first.
const MOST_EXPLAINED: usize = 400;

/// What became of one kind of structure at the anchors around a place.
#[derive(Clone, Debug)]
pub struct Trials {
    /// The anchors that were looked at.
    pub tried: usize,
    /// Those at which it stands.
    pub built: usize,
    /// Why it does not stand at the others, the commonest cause first.
    pub refusals: Vec<Refusal>,
}

/// One cause for which a structure was left out.
#[derive(Clone, Debug)]
pub struct Refusal {
    /// The setting that decides it.
    pub key: KeyPath,
    /// The cause in words.
    pub cause: String,
    /// At how many anchors.
    pub count: usize,
    /// The x and z of the nearest of those.
    pub nearest: [i64; 2],
}

impl Structures {
    /// The nearest reference point of a structure with this id that `accept` takes.
    pub fn nearest(
        &self,
        id: &str,
        search: &Search,
        accept: impl Fn([i64; 3]) -> bool,
        cancel: &CancelToken,
    ) -> Result<Option<[i64; 3]>, Canceled> {
        let Some([set, own]) = self.plan.find(id) else { return Ok(None) };
        let (mut best, mut limit) = (None, search.limit());
        for (least, anchor) in self.outward(set, search) {
            if least >= limit {
                break;
            }
            cancel.check()?;
            let site = self
                .layouts
                .site(set, anchor)
                .filter(|it| it.structure == own && search.away(it.at) < limit);
            if let Some(Site { at, .. }) = site.filter(|it| accept(it.at) && self.is_sound(it)) {
                (best, limit) = (Some(at), search.away(at));
            }
        }
        Ok(best)
    }

    /// What became of a structure, by its set and its index in that.
    pub fn trials(
        &self,
        index: [usize; 2],
        search: &Search,
        cancel: &CancelToken,
    ) -> Result<Trials, Canceled> {
        let (mut anchors, mut counts) = (self.outward(index[0], search), BTreeMap::new());
        anchors.truncate(MOST_EXPLAINED);
        for &(_, anchor) in &anchors {
            cancel.check()?;
            let (rejection, place) = match self.layouts.verdict(index, anchor) {
                Ok(site) if self.is_sound(&site) => continue,
                Ok(site) => (Rejection::Cave, site.column()),
                Err(refused) => refused,
            };
            counts.entry(rejection).or_insert((0, place)).0 += 1;
        }
        let mut refusals =
            Vec::from_iter(counts.into_iter().map(|(rejection, (count, nearest))| {
                let (key, cause) = rejection.explain(&self.plan, index);
                Refusal { key, cause, count, nearest }
            }));
        refusals.sort_by_key(|refusal| Reverse(refusal.count));
        let refused: usize = refusals.iter().map(|refusal| refusal.count).sum();
        Ok(Trials { tried: anchors.len(), built: anchors.len() - refused, refusals })
    }

    /// The anchors of a set within a search, each with the least square of its site's distance.
    fn outward(&self, set: usize, search: &Search) -> Vec<(i64, Anchor)> {
        let anchors =
            self.layouts.anchors(set, Bounds::of_column(search.from).widened(search.radius));
        let anchors =
            anchors.into_iter().map(|it| (search.to_box(self.layouts.range(set, &it)), it));
        let mut anchors = Vec::from_iter(anchors.filter(|&(least, _)| least < search.limit()));
        anchors.sort_by_key(|&(least, _)| least);
        anchors
    }

    /// The markers of the structures whose reference points may lie in an area.
    pub fn markers_within(&self, area: Bounds, run: &Run) -> Result<Vec<Marker>, Canceled> {
        let mut markers = Vec::new();
        for set in 0..self.plan.sets.len() {
            let anchors = self.layouts.anchors(set, area);
            let sites = run.workers().map(anchors.len(), |index| {
                run.cancel().check()?;
                Ok(self.layouts.site(set, anchors[index]).filter(|site| self.is_sound(site)))
            });
            for site in sites {
                markers.extend(site?.map(|site| self.marker_of(&site)));
            }
        }
        Ok(markers)
    }
}

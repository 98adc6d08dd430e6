//! Which chunks some viewers need, and the steps from what is shown to that.
//!
//! No two shown chunks ever overlap, and a step leaves no hole: a coarse chunk gives way to its
//! four parts at once, and a chunk takes the place of all that it holds.

use std::collections::{BTreeMap, BTreeSet};

use mapwright_core::Digest;
use mapwright_world::{SIDE, Wrap};

use crate::{COARSEST, ChunkId};

/// A coarse chunk is split when a viewer comes within this many of its sides.
const DETAIL: f64 = 4.0;
/// What is shown stays until it lies so many of its sides farther, for a viewer who turns back.
const SLACK: f64 = 1.0;
/// The changed chunks that are shown anew in one step: all that one edit can light.
const MOST_RENEWED: usize = 9;

/// How much is shown.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    /// The chunks from a viewer's within which chunks are whole.
    pub radius: u32,
    /// The same for coarse ones, or 0 for none.
    pub distance: u32,
    /// The most bytes of all that is shown.
    pub bytes: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Job {
    /// Shows a chunk, in place of any that it holds.
    Show(ChunkId),
    /// Shows the parts of one in its place.
    Split(ChunkId),
    /// Shows some again that may have changed.
    Renew(Vec<ChunkId>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shown {
    pub bytes: usize,
    /// Of its mesh, unless it could not be made.
    pub digest: Option<Digest>,
}

#[derive(Debug)]
pub(crate) struct Plan {
    reach: Reach,
    viewers: Vec<[i32; 2]>,
    pub shown: BTreeMap<ChunkId, Shown>,
    /// For each chunk, how many shown ones it holds.
    within: BTreeMap<ChunkId, u32>,
    /// Those that may have changed since they were begun, and whether their own blocks have.
    pub stale: BTreeMap<ChunkId, bool>,
    busy: BTreeSet<ChunkId>,
    /// The nearest is last.
    queue: Vec<(f64, Job)>,
    is_outdated: bool,
    /// The distance at which the memory ran out.
    horizon: f64,
    pub bytes: usize,
    /// Those that are no longer shown, until they are told.
    pub hidden: Vec<ChunkId>,
}

impl Plan {
    pub fn new(reach: Reach) -> Self {
        let (viewers, shown, within, stale, busy, queue, hidden) = Default::default();
        let (is_outdated, horizon, bytes) = (false, f64::INFINITY, 0);
        Self {
            reach,
            viewers,
            shown,
            within,
            stale,
            busy,
            queue,
            is_outdated,
            horizon,
            bytes,
            hidden,
        }
    }

    /// `viewers` are the chunks that they are in.
    pub fn look_from(&mut self, viewers: Vec<[i32; 2]>) {
        (self.viewers, self.horizon, self.is_outdated) = (viewers, f64::INFINITY, true);
    }

    /// Notes that a chunk may have changed, or that its own blocks have.
    pub fn outdate(&mut self, id: ChunkId, is_own: bool) {
        if self.shown.contains_key(&id) || self.is_begun(id) {
            *self.stale.entry(id).or_default() |= is_own;
        }
    }

    /// How far from home each copy of a world lies that has a chunk which is shown or begun.
    pub fn copies_in_view(&self, wrap: Wrap) -> BTreeSet<[i64; 2]> {
        if wrap.is_none() {
            return [[0; 2]].into();
        }
        let copies = |id: &ChunkId| {
            wrap.copies(
                id.corner().map(|it| it - SIDE as i64),
                id.corner().map(|it| it + id.side() + SIDE as i64),
            )
        };
        self.shown.keys().chain(&self.busy).flat_map(copies).collect()
    }

    fn is_begun(&self, id: ChunkId) -> bool {
        [id].into_iter().chain(id.ancestors().take(1)).any(|it| self.busy.contains(&it))
    }

    pub fn is_busy(&self) -> bool {
        !self.busy.is_empty()
    }

    /// Hides what has fallen behind, and lists the jobs anew if anything has moved.
    pub fn revise(&mut self) {
        if !std::mem::take(&mut self.is_outdated) {
            return;
        }
        let behind = self.shown.keys().filter(|&&id| !self.is_in_view(id, SLACK));
        Vec::from_iter(behind.copied()).into_iter().for_each(|id| self.hide(id));
        let (scale, chunks) = match self.reach.distance {
            0 => (1, self.reach.radius),
            distance => (COARSEST, distance.max(self.reach.radius)),
        };
        let span = |at: i32| [-1, 1].map(|way| (at + way * chunks as i32).div_euclid(scale as i32));
        let roots = self.viewers.iter().flat_map(|&[x, z]| {
            let ([west, east], [north, south]) = (span(x), span(z));
            (west..=east)
                .flat_map(move |x| (north..=south).filter_map(move |z| ChunkId::new(scale, [x, z])))
        });
        self.queue.clear();
        BTreeSet::from_iter(roots).into_iter().for_each(|root| self.visit(root));
        self.sort();
    }

    fn sort(&mut self) {
        self.queue.sort_by(|a, b| b.0.total_cmp(&a.0));
    }

    fn visit(&mut self, id: ChunkId) {
        if !self.is_in_view(id, 0.0) || self.busy.contains(&id) {
            return;
        }
        match (self.shown.contains_key(&id), self.is_too_coarse(id)) {
            (true, true) => self.queue.push((self.away(id), Job::Split(id))),
            (true, false) => {}
            (false, true) => id.children().for_each(|child| self.visit(child)),
            (false, false) => self.queue.push((self.away(id), Job::Show(id))),
        }
    }

    fn away(&self, id: ChunkId) -> f64 {
        self.viewers.iter().map(|&viewer| id.away(viewer)).fold(f64::INFINITY, f64::min)
    }

    fn is_in_view(&self, id: ChunkId, slack: f64) -> bool {
        let (away, Reach { radius, distance, .. }) = (self.away(id), self.reach);
        away <= f64::from(radius.max(distance)) + slack * f64::from(id.scale) && away < self.horizon
    }

    fn is_too_coarse(&self, id: ChunkId) -> bool {
        // The scales of two neighbors then differ by no more than one step.
        let within = |within: f64, step: u32| {
            (within + 1.5 * f64::from(1 << (step - 1))).max(DETAIL * f64::from(1 << step))
        };
        let limit = (2..=id.scale.ilog2()).fold(self.reach.radius.into(), within);
        let slack =
            if self.within.contains_key(&id) { SLACK * f64::from(id.scale / 2) } else { 0.0 };
        id.scale > 1 && self.away(id) <= limit + slack
    }

    /// The next job, and the chunks that it must make, each with whether its own blocks changed.
    pub fn begin(&mut self) -> Option<(Job, Vec<(ChunkId, bool)>)> {
        let is_ready = |id: &&ChunkId| self.shown.contains_key(id) && !self.busy.contains(id);
        let mut stale = Vec::from_iter(self.stale.keys().filter(is_ready).copied());
        stale.sort_by(|&a, &b| self.away(a).total_cmp(&self.away(b)));
        stale.truncate(MOST_RENEWED);
        let job = if stale.is_empty() { self.next_in_line()? } else { Job::Renew(stale) };
        self.busy.extend(job.subjects());
        let made = match &job {
            Job::Split(id) => id.children().collect(),
            other => other.subjects().to_vec(),
        };
        let made = made.into_iter().map(|id| (id, self.stale.remove(&id).unwrap_or(false)));
        Some((job.clone(), made.collect()))
    }

    fn next_in_line(&mut self) -> Option<Job> {
        let is_free = |job: &Job| job.subjects().iter().all(|id| !self.busy.contains(id));
        let index = self.queue.iter().rposition(|(_, job)| is_free(job))?;
        Some(self.queue.remove(index).1)
    }

    /// Ends a job, and says whether what it made is still wanted and has room. Then it is shown.
    pub fn finish(&mut self, job: &Job, made: &[(ChunkId, Shown)]) -> bool {
        self.busy.retain(|id| !job.subjects().contains(id));
        let is_wanted = match *job {
            Job::Show(id) => {
                let is_covered = id.ancestors().any(|it| self.shown.contains_key(&it));
                self.is_in_view(id, SLACK) && !is_covered && !self.is_too_coarse(id)
            }
            Job::Split(id) => self.shown.contains_key(&id) && self.is_too_coarse(id),
            Job::Renew(ref ids) => ids.iter().all(|id| self.shown.contains_key(id)),
        };
        if !is_wanted {
            // What was to be shown anew still is.
            made.iter().for_each(|&(id, _)| self.outdate(id, true));
            self.is_outdated = true;
            return false;
        }
        for &subject in job.subjects() {
            let held = self
                .within
                .contains_key(&subject)
                .then(|| self.shown.keys().filter(|&&it| subject.holds(it)));
            Vec::from_iter(held.into_iter().flatten().copied())
                .into_iter()
                .for_each(|id| self.hide(id));
            if matches!(job, Job::Split(_)) {
                self.hide(subject);
            }
        }
        made.iter().for_each(|&(id, shown)| self.show(id, shown));
        self.keep_the_budget();
        if !matches!(job, Job::Show(id) if id.scale == 1) {
            made.iter().for_each(|&(id, _)| self.revisit(id));
            self.sort();
        }
        true
    }

    fn revisit(&mut self, id: ChunkId) {
        self.queue.retain(|(_, job)| {
            job.subjects().iter().all(|&other| other.scale > id.scale || !id.holds(other))
        });
        if self.shown.contains_key(&id) {
            self.visit(id);
        }
    }

    /// The farthest give way, and nothing is made so far out until a viewer moves.
    fn keep_the_budget(&mut self) {
        while self.bytes > self.reach.bytes {
            let farthest =
                self.shown.keys().map(|&id| (self.away(id), id)).max_by(|a, b| a.0.total_cmp(&b.0));
            let Some((away, id)) = farthest else { return };
            self.hide(id);
            self.horizon = away;
            self.queue.retain(|&(own, _)| own < away);
        }
    }

    fn show(&mut self, id: ChunkId, shown: Shown) {
        self.bytes += shown.bytes;
        match self.shown.insert(id, shown) {
            Some(old) => self.bytes -= old.bytes,
            None => id.ancestors().for_each(|it| *self.within.entry(it).or_default() += 1),
        }
    }

    fn hide(&mut self, id: ChunkId) {
        let Some(shown) = self.shown.remove(&id) else { return };
        self.bytes -= shown.bytes;
        self.stale.remove(&id);
        self.hidden.push(id);
        for ancestor in id.ancestors() {
            if self
                .within
                .get_mut(&ancestor)
                .is_some_and(|count| std::mem::replace(count, *count - 1) == 1)
            {
                self.within.remove(&ancestor);
            }
        }
    }
}

impl Job {
    fn subjects(&self) -> &[ChunkId] {
        match self {
            Self::Show(id) | Self::Split(id) => std::slice::from_ref(id),
            Self::Renew(ids) => ids,
        }
    }
}

//! The threads that work through a plan, and the mailbox between them and the game.
//!
//! The game's thread only ever locks the mailbox, which nobody holds for more than a moment.

use std::collections::{BTreeSet, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

use mapwright_voxel::BRIGHTEST;
use mapwright_world::chunk_of;

use crate::plan::{Job, Plan, Shown};
use crate::{ChunkId, Contents, Fault, Reach, Scenery, View, Watcher, lock};

/// The threads rest while so many updates wait.
const MOST_WAITING: usize = 32;
/// About the bytes of a view beside its mesh, for each layer of a whole one's world.
const BYTES_A_LAYER: usize = 256;

/// A change to what is shown, to be made within one frame.
#[derive(Debug, Default)]
pub struct Update {
    /// The chunks that go.
    pub hide: Vec<ChunkId>,
    /// Those that come, each in place of any with its id.
    pub show: Vec<View>,
    /// Those that could not be made.
    pub failed: Vec<(ChunkId, Fault)>,
}

#[derive(Default)]
struct Mailbox {
    viewers: Vec<[i32; 2]>,
    have_moved: bool,
    /// The least and the greatest x and z of each change.
    changes: BTreeSet<[[i64; 2]; 2]>,
    updates: VecDeque<Update>,
    /// Rises whenever there may be new work.
    news: u64,
    /// The news for which all work is done.
    settled: u64,
    bytes: usize,
    is_stopped: bool,
}

struct Shared {
    scenery: Scenery,
    contents: Contents,
    plan: Mutex<Plan>,
    mailbox: Mutex<Mailbox>,
    stirred: Condvar,
}

/// Makes the views that some viewers need. Dropping it ends its threads.
pub struct Stream {
    shared: Arc<Shared>,
    threads: Vec<JoinHandle<()>>,
}

impl Stream {
    /// Without threads, the work is done in [`wait`](Self::wait).
    pub fn new(
        scenery: Scenery,
        contents: Contents,
        reach: Reach,
        threads: usize,
    ) -> std::io::Result<Self> {
        let (plan, mailbox, stirred) =
            (Mutex::new(Plan::new(reach)), Mutex::default(), Condvar::new());
        let shared = Arc::new(Shared { scenery, contents, plan, mailbox, stirred });
        let mut stream = Self { shared, threads: Vec::new() };
        for _ in 0..threads {
            let shared = stream.shared.clone();
            stream.threads.push(std::thread::Builder::new().spawn(move || shared.work())?);
        }
        Ok(stream)
    }

    /// What must be told of edits.
    pub fn watcher(&self) -> Arc<dyn Watcher> {
        self.shared.clone()
    }

    /// Says in which chunks the viewers are.
    pub fn look_from(&self, viewers: Vec<[i32; 2]>) {
        let mut mailbox = lock(&self.shared.mailbox);
        if mailbox.viewers != viewers {
            (mailbox.viewers, mailbox.have_moved) = (viewers, true);
            self.shared.stir(mailbox);
        }
    }

    /// The next update, if one is ready.
    pub fn poll(&self) -> Option<Update> {
        if self.threads.is_empty() && lock(&self.shared.mailbox).updates.is_empty() {
            self.shared.step();
        }
        let mut mailbox = lock(&self.shared.mailbox);
        if mailbox.updates.len() >= MOST_WAITING {
            self.shared.stirred.notify_all();
        }
        mailbox.updates.pop_front()
    }

    /// The next update, or `None` once all is shown.
    pub fn wait(&self) -> Option<Update> {
        loop {
            if let Some(update) = self.poll() {
                return Some(update);
            }
            let is_due = |it: &mut Mailbox| it.updates.is_empty() && it.settled != it.news;
            drop(self.shared.wait_while(|it| is_due(it) && !self.threads.is_empty()));
            if self.is_settled() {
                return None;
            }
        }
    }

    /// Whether all that the viewers need has been handed over.
    pub fn is_settled(&self) -> bool {
        let mailbox = lock(&self.shared.mailbox);
        mailbox.updates.is_empty() && mailbox.settled == mailbox.news
    }

    /// The bytes of all that is shown or waits to be.
    pub fn bytes(&self) -> usize {
        lock(&self.shared.mailbox).bytes
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        let mut mailbox = lock(&self.shared.mailbox);
        mailbox.is_stopped = true;
        self.shared.stir(mailbox);
        self.threads.drain(..).for_each(|thread| drop(thread.join()));
    }
}

impl Watcher for Shared {
    fn changed(&self, low: [i64; 2], high: [i64; 2]) {
        self.scenery.changed(low, high);
        let mut mailbox = lock(&self.mailbox);
        mailbox.changes.insert([low, high]);
        self.stir(mailbox);
    }
}

impl Shared {
    fn stir(&self, mut mailbox: MutexGuard<Mailbox>) {
        mailbox.news += 1;
        drop(mailbox);
        self.stirred.notify_all();
    }

    fn wait_while(&self, holds: impl FnMut(&mut Mailbox) -> bool) -> MutexGuard<'_, Mailbox> {
        self.stirred.wait_while(lock(&self.mailbox), holds).unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self) {
        // The news for which this thread found nothing to do.
        let mut idle = None;
        while !self
            .wait_while(|it| {
                !it.is_stopped && (idle == Some(it.news) || it.updates.len() >= MOST_WAITING)
            })
            .is_stopped
        {
            idle = self.step();
        }
    }

    /// Does one job. If there is none, it gives the news up to which that is so.
    fn step(&self) -> Option<u64> {
        let mut plan = lock(&self.plan);
        let news = self.read_mail(&mut plan);
        plan.revise();
        self.post(&mut plan, Update::default());
        let Some((job, wanted)) = plan.begin() else {
            if !plan.is_busy() {
                lock(&self.mailbox).settled = news;
                self.stirred.notify_all();
            }
            return Some(news);
        };
        drop(plan);
        let (views, made): (Vec<_>, Vec<_>) = wanted.iter().map(|&(id, _)| self.make(id)).unzip();
        let mut plan = lock(&self.plan);
        self.read_mail(&mut plan);
        let is_same = |(&(id, is_own), (_, new)): (&(ChunkId, bool), &(ChunkId, Shown))| {
            let old = plan.shown.get(&id).filter(|_| matches!(job, Job::Renew(_)));
            !is_own && old.is_some_and(|old| old.digest == new.digest)
        };
        let (are_same, mut update) =
            (Vec::from_iter(wanted.iter().zip(&made).map(is_same)), Update::default());
        if plan.finish(&job, &made) {
            for ((view, (id, _)), is_same) in views.into_iter().zip(made).zip(are_same) {
                match view {
                    _ if is_same || !plan.shown.contains_key(&id) => {}
                    Ok(view) => update.show.push(view),
                    Err(fault) => update.failed.push((id, fault)),
                }
            }
        }
        self.post(&mut plan, update);
        self.stir(lock(&self.mailbox));
        None
    }

    fn make(&self, id: ChunkId) -> (Result<View, Fault>, (ChunkId, Shown)) {
        // A thread that died would leave the game waiting for its chunk.
        let view = catch_unwind(AssertUnwindSafe(|| self.scenery.view(id, self.contents)));
        let bug =
            |_| Err(Box::<dyn std::error::Error + Send + Sync>::from("Mapwright met a bug").into());
        let view = view.unwrap_or_else(bug);
        let layers = if id.scale == 1 { self.scenery.source.world().heights().count() } else { 32 };
        let bytes = view.as_ref().map_or(0, |it| it.mesh.bytes() + layers * BYTES_A_LAYER);
        let digest = view.as_ref().ok().map(|view| view.mesh.digest());
        (view, (id, Shown { bytes, digest }))
    }

    fn read_mail(&self, plan: &mut Plan) -> u64 {
        let mut mailbox = lock(&self.mailbox);
        if std::mem::take(&mut mailbox.have_moved) {
            plan.look_from(mailbox.viewers.clone());
        }
        let (changes, news) = (std::mem::take(&mut mailbox.changes), mailbox.news);
        drop(mailbox);
        let wrap = self.scenery.source.world().wrap();
        let copies = if changes.is_empty() { BTreeSet::new() } else { plan.copies_in_view(wrap) };
        let moved = |corners: [[i64; 2]; 2], by: &[i64; 2]| {
            let home = wrap.home(corners[0]);
            corners.map(|it| [0, 1].map(|axis| it[axis] - corners[0][axis] + home[axis] + by[axis]))
        };
        for [low, high] in
            changes.into_iter().flat_map(|it| copies.iter().map(move |by| moved(it, by)))
        {
            let (own, reach) = (chunk_of(low[0], low[1]).0, i64::from(BRIGHTEST));
            let first = chunk_of(low[0] - reach, low[1] - reach).0;
            let last = chunk_of(high[0] + reach, high[1] + reach).0;
            let lit = (first[0]..=last[0]).flat_map(|x| (first[1]..=last[1]).map(move |z| [x, z]));
            for id in lit.filter_map(|position| ChunkId::new(1, position)) {
                plan.outdate(id, id.position == own);
                id.ancestors()
                    .filter(|_| id.position == own)
                    .for_each(|it| plan.outdate(it, false));
            }
        }
        news
    }

    /// Hands an update over, with all that the plan has hidden since the last.
    fn post(&self, plan: &mut Plan, mut update: Update) {
        update.hide = std::mem::take(&mut plan.hidden);
        let mut mailbox = lock(&self.mailbox);
        mailbox.bytes = plan.bytes;
        if !(update.hide.is_empty() && update.show.is_empty() && update.failed.is_empty()) {
            mailbox.updates.push_back(update);
            self.stirred.notify_all();
        }
    }
}

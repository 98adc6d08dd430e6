//! The one way in which work is spread over threads.

/// Maps in parallel and returns the results in order, so the thread count never shows in a map.
///
/// Without the `threads` feature all work runs on the calling thread.
#[derive(Debug)]
pub struct Workers {
    threads: usize,
    #[cfg(feature = "threads")]
    pool: std::sync::OnceLock<Option<(rayon::ThreadPool, Joined)>>,
}

/// Waits for a pool's threads once the pool is gone, so that none outlives its job. A game may
/// unload the library right after.
#[cfg(feature = "threads")]
#[derive(Debug, Default)]
struct Joined(Vec<std::thread::JoinHandle<()>>);

#[cfg(feature = "threads")]
impl Drop for Joined {
    fn drop(&mut self) {
        self.0.drain(..).for_each(|thread| drop(thread.join()));
    }
}

impl Workers {
    /// Workers on this many threads, or on every core for 0. Threads start at their first job.
    pub fn new(threads: usize) -> Self {
        Self {
            threads,
            #[cfg(feature = "threads")]
            pool: std::sync::OnceLock::new(),
        }
    }

    /// How many threads share a job.
    pub fn threads(&self) -> usize {
        #[cfg(feature = "threads")]
        if self.threads != 1
            && let Some(pool) = self.pool()
        {
            return pool.current_num_threads();
        }
        1
    }

    /// The results of `job` for `0..count`.
    pub fn map<T: Send>(&self, count: usize, job: impl Fn(usize) -> T + Sync) -> Vec<T> {
        if self.threads != 1 && count > 1 {
            #[cfg(feature = "threads")]
            if let Some(pool) = self.pool() {
                use rayon::prelude::*;
                let jobs = (0..count).into_par_iter().with_max_len(1);
                return pool.install(|| jobs.map(&job).collect());
            }
        }
        (0..count).map(job).collect()
    }

    /// The results of two jobs, which may run side by side.
    pub fn join<A: Send, B: Send>(
        &self,
        first: impl FnOnce() -> A + Send,
        second: impl FnOnce() -> B + Send,
    ) -> (A, B) {
        #[cfg(feature = "threads")]
        if self.threads != 1
            && let Some(pool) = self.pool()
        {
            return pool.join(first, second);
        }
        (first(), second())
    }

    /// `None` where the system refuses threads; one thread gives the same results.
    #[cfg(feature = "threads")]
    fn pool(&self) -> Option<&rayon::ThreadPool> {
        let build = || {
            let mut threads = Joined::default();
            let spawn = |worker: rayon::ThreadBuilder| {
                threads.0.push(std::thread::Builder::new().spawn(|| worker.run())?);
                Ok(())
            };
            let pool = rayon::ThreadPoolBuilder::new()
                .num_threads(self.threads)
                .spawn_handler(spawn)
                .build();
            Some((pool.ok()?, threads))
        };
        self.pool.get_or_init(build).as_ref().map(|(pool, _)| pool)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_on_any_thread_count() {
        let squares: Vec<_> = (0..100).map(|n| n * n).collect();
        for threads in [0, 1, 3] {
            assert_eq!(Workers::new(threads).map(100, |n| n * n), squares);
        }
    }
}

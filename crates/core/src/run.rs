//! One generation: its seeds, its threads, whoever watches it and the token that stops it.

use std::any::Any;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde::Serialize;

use crate::{CancelToken, Canceled, Digest, Failure, Rng, Seeds, Stream, Workers};

/// What a stage made. The digest is computed only for an observer that asks.
pub trait StageOutput {
    /// The fingerprint of the output.
    fn digest(&self) -> Digest;
}

impl<T: Serialize> StageOutput for T {
    fn digest(&self) -> Digest {
        Digest::of(self)
    }
}

/// Watches a run. It cannot change the map.
pub trait Observer: Sync {
    /// A stage has ended. A stage that is tried again is reported each time.
    fn stage(&self, _name: &str, _output: &dyn StageOutput) {}

    /// The work so far can be shown. It is put together only for an observer that calls `make`.
    fn snapshot(&self, _name: &str, _make: &dyn Fn() -> Box<dyn Any>) {}

    /// `done` of `total` equal pieces of long work are finished. Any thread may call this.
    fn progress(&self, _done: u64, _total: u64) {}
}

impl Observer for () {}

/// The context of a generator's stages. It hands each its own random stream, tells the observer
/// what it made and how far the run is, and goes on to no other once the token is canceled.
pub struct Run<'a> {
    seeds: Seeds,
    attempt: u32,
    workers: Workers,
    observer: &'a dyn Observer,
    cancel: CancelToken,
    /// The generator's stages, in order.
    stages: &'static [&'static str],
    /// How far along them any attempt has come, so that progress never goes back.
    reached: AtomicUsize,
}

impl<'a> Run<'a> {
    /// A run on one thread that nobody watches.
    pub fn new(seeds: impl Into<Seeds>) -> Self {
        Self::watched(seeds.into(), Workers::new(1), &())
    }

    /// A run on these workers, under this observer.
    pub fn watched(seeds: Seeds, workers: Workers, observer: &'a dyn Observer) -> Self {
        let (cancel, stages, reached) = Default::default();
        Self { seeds, attempt: 0, workers, observer, cancel, stages, reached }
    }

    /// The same run, which this token stops.
    #[must_use]
    pub fn canceled_by(self, cancel: &CancelToken) -> Self {
        Self { cancel: cancel.clone(), ..self }
    }

    /// The token that long work must check.
    pub fn cancel(&self) -> &CancelToken {
        &self.cancel
    }

    /// The seed and its overrides.
    pub fn seeds(&self) -> &Seeds {
        &self.seeds
    }

    /// The threads to work on.
    pub fn workers(&self) -> &Workers {
        &self.workers
    }

    /// Who hears of progress.
    pub fn observer(&self) -> &'a dyn Observer {
        self.observer
    }

    /// Counts progress in these stages, and in one more step that [`Run::finish`] ends.
    pub fn set_stages(&mut self, stages: &'static [&'static str]) {
        self.stages = stages;
    }

    /// Gives the stages that follow fresh streams, for a bounded retry. A run begins at attempt 0.
    pub fn set_attempt(&mut self, attempt: u32) {
        self.attempt = attempt;
    }

    /// The stream that a stage gets in the current attempt.
    pub fn stream(&self, stage: &str) -> Stream {
        self.seeds.stream(stage).at(self.attempt)
    }

    /// Runs a stage. Its name is public: recipes use it in `[seeds]`.
    pub fn stage<T: Serialize>(
        &self,
        name: &str,
        work: impl FnOnce(&mut Rng) -> T,
    ) -> Result<T, Canceled> {
        let output = work(&mut self.begin(name)?);
        self.end(name, &output).map(|()| output)
    }

    /// Runs a stage that can fail. Once the token is canceled that is the failure, since a stage
    /// that was cut short may find any other.
    pub fn try_stage<T: Serialize, E: Into<Failure>>(
        &self,
        name: &str,
        work: impl FnOnce(&mut Rng) -> Result<T, E>,
    ) -> Result<T, Failure> {
        let outcome = work(&mut self.begin(name)?);
        self.cancel.check()?;
        let output = outcome.map_err(Into::into)?;
        self.end(name, &output)?;
        Ok(output)
    }

    /// Begins a stage that does not fit [`Run::stage`], and gives it its draws.
    pub fn begin(&self, name: &str) -> Result<Rng, Canceled> {
        self.cancel.check().map(|()| self.stream(name).rng())
    }

    /// Ends such a stage. What a canceled stage made is unfinished, and nobody sees it.
    pub fn end(&self, name: &str, output: &dyn StageOutput) -> Result<(), Canceled> {
        self.cancel.check()?;
        self.observer.stage(name, output);
        if let Some(index) = self.stages.iter().position(|&stage| stage == name) {
            self.reach(index + 1);
        }
        self.cancel.check()
    }

    /// Completes the progress that the stages began, once the map is checked.
    pub fn finish(&self) {
        if self.reached.load(Ordering::Relaxed) > 0 {
            self.reach(self.stages.len() + 1);
        }
    }

    fn reach(&self, done: usize) {
        if self.reached.fetch_max(done, Ordering::Relaxed) < done {
            self.observer.progress(done as u64, self.stages.len() as u64 + 1);
        }
    }

    /// Offers the work so far as a map of one layer, for people who step through generation.
    pub fn snapshot<M: Any>(&self, name: &str, make: impl Fn() -> M) {
        self.observer.snapshot(name, &|| Box::new(make()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stage_draws_the_same_whatever_ran_before() {
        let run = Run::new(7);
        let alone = run.stage("rivers", Rng::bits);
        assert_ne!(run.stage("land", Rng::bits), alone);
        assert_eq!(run.stage("rivers", Rng::bits), alone);
    }

    #[test]
    fn another_attempt_draws_anew() {
        let mut run = Run::new(7);
        let first = run.stage("land", Rng::bits);
        run.set_attempt(1);
        assert_ne!(run.stage("land", Rng::bits), first);
    }

    #[test]
    fn a_canceled_stage_is_not_tried_again_whatever_it_found() {
        let (run, mut tries) = (Run::new(7), 0);
        let outcome = crate::retry(5, |attempt| {
            run.try_stage("land", |_| {
                tries += 1;
                if attempt == 1 {
                    run.cancel().cancel();
                }
                Err::<(), _>(crate::Unkept::new("land", "there is none"))
            })
        });
        assert!(matches!(outcome, Err(Failure::Canceled(_))));
        assert_eq!(tries, 2);
    }
}

//! One generation: its seeds, its threads, whoever watches it and the token that stops it.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde::Serialize;

use crate::{CancelToken, Canceled, Digest, Failure, Rng, Seeds, Stream, Unkept, Workers, key};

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
    /// The streams of the stages that [`Run::retry`] is trying, or has settled.
    streams: BTreeMap<&'static str, Stream>,
    locked: &'static [&'static str],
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
        let (streams, locked, cancel, stages, reached) = Default::default();
        Self { seeds, streams, locked, workers, observer, cancel, stages, reached }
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

    /// Calls `attempt`, with fresh streams for `stages` each time, until it gives a result or fails.
    ///
    /// Where `[seeds]` gives some stages another seed, those before them are locked first: as they
    /// are in the result of their own seed alone. Only the stages that follow are then tried again.
    pub fn retry<T>(
        &mut self,
        stages: &'static [&'static str],
        mut attempt: impl FnMut(&Run) -> Result<Option<T>, Failure>,
    ) -> Result<T, Failure> {
        let (mut number, mut first) = (0u32, 0);
        loop {
            let seed = self.seeds.of(stages[first]).clone();
            let fresh = |&stage: &&'static str| (stage, seed.root().named(stage).at(number));
            self.streams.extend(stages[first..].iter().map(fresh));
            self.locked = &stages[..first];
            let Some(result) = attempt(self)? else {
                number += 1;
                continue;
            };
            match stages[first..].iter().position(|stage| *self.seeds.of(stage) != seed) {
                Some(alike) => first += alike,
                None => return Ok(result),
            }
        }
    }

    /// The stages that the current attempt may not change.
    pub fn locked(&self) -> &'static [&'static str] {
        self.locked
    }

    /// Adds to the error of the last attempt that some stages could not change, if that is so.
    pub fn blame_locks(&self, unkept: Unkept) -> Unkept {
        let Some(last) = self.locked.last() else { return unkept };
        let reason = format!("{}, with the stages up to `{last}` locked", unkept.reason);
        let help = "no map fits the locked stages: lock fewer, or give them another seed";
        Unkept { reason, ..unkept }.settings([key!["seeds"]]).help(help)
    }

    /// The stream that a stage gets in the current attempt.
    pub fn stream(&self, stage: &str) -> Stream {
        self.streams.get(stage).copied().unwrap_or_else(|| self.seeds.stream(stage).at(0u32))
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

    /// The draws of two stages, in the first attempt in which both are multiples of 4.
    fn lucky(main: u64, other: Option<(&str, u64)>) -> [u64; 2] {
        let overrides = other.map(|(stage, seed)| (stage.to_owned(), seed.into()));
        let mut run = Run::new(Seeds::new(main.into(), overrides.into_iter().collect()));
        let attempt = |run: &Run| {
            let draws = ["land", "starts"].map(|stage| run.stream(stage).bits());
            Ok(Some(draws).filter(|draws| draws.iter().all(|draw| draw % 4 == 0)))
        };
        run.retry(&["land", "starts"], attempt).unwrap()
    }

    #[test]
    fn a_locked_stage_stays_as_its_own_seed_gave_it() {
        for seed in 0..20 {
            let [land, starts] = lucky(seed, None);
            let rolled = lucky(seed, Some(("starts", 99)));
            assert!(rolled[0] == land && rolled[1] != starts);
            assert_eq!(lucky(99, Some(("land", seed))), rolled);
        }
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

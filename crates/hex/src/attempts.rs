//! When to try another world, when to ask for less, and when to give up.

use mapwright_core::{CancelToken, Failure, Run, Unkept};
use mapwright_map::Map;

use crate::plan::Plan;
use crate::recipe::{OTHERS, Settings};
use crate::sites::Neutrals;

/// Unless the recipe gives their number.
const USUAL_ATTEMPTS: u32 = 100;
/// Directed balancing goes on for longer where there are many players, or attempts are quick.
const MOST_ATTEMPTS: u32 = 1000;
const TILES_TRIED: u32 = 600_000;

/// The width, height and players of the small map on which a large one's recipe is tried.
const REHEARSAL: [u32; 3] = [80, 52, 8];
/// A map is large with this many times its tiles.
const LARGE: usize = 4;
/// A large map is rehearsed once it has broken one promise so often.
const SUSPICIOUS: usize = 3;

pub struct Attempts<'a> {
    plan: &'a Plan,
    /// Those since the last success.
    failures: Vec<Unkept>,
    pub neutrals: Neutrals,
}

impl<'a> Attempts<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        Self { plan, failures: Vec::new(), neutrals: Neutrals::new(plan) }
    }

    /// The map; or nothing, to try again; or the promise that most attempts broke.
    pub fn judge(
        &mut self,
        outcome: Result<Map, Failure>,
        run: &Run,
    ) -> Result<Option<Map>, Failure> {
        let unkept = match outcome {
            Err(Failure::Unkept(unkept)) => unkept,
            ended => {
                self.failures.clear();
                return ended.map(Some);
            }
        };
        self.failures.push(unkept.clone());
        if self.is_hopeless(&unkept, run.cancel()) {
            let more = format!(", and on every map of {} x {}", REHEARSAL[0], REHEARSAL[1]);
            return Err(self.tallied(&unkept, &more).into());
        }
        if self.failures.len() < self.most() {
            return Ok(None);
        }
        let is_broken = |promise: &str| self.failures.iter().any(|it| it.promise == promise);
        if let Some(fewer) = self.neutrals.fewer(self.plan, is_broken) {
            (self.neutrals, self.failures) = (fewer, Vec::new());
            return Ok(None);
        }
        let commonest = self.failures.iter().max_by_key(|one| self.times(one));
        Err(run.blame_locks(self.tallied(commonest.unwrap_or(&unkept), "")).into())
    }

    fn most(&self) -> usize {
        let Plan { settings, board, .. } = self.plan;
        let usual = if settings.is_directed() {
            (2 * settings.players.pow(2))
                .min(MOST_ATTEMPTS)
                .max((TILES_TRIED / board.count() as u32).min(MOST_ATTEMPTS))
        } else {
            0
        };
        settings.attempts.unwrap_or(usual.max(USUAL_ATTEMPTS)) as usize
    }

    fn times(&self, one: &Unkept) -> usize {
        let is_same =
            |other: &&Unkept| other.promise == one.promise && other.settings == one.settings;
        self.failures.iter().filter(is_same).count()
    }

    fn tallied(&self, unkept: &Unkept, more: &str) -> Unkept {
        let (times, all) = (self.times(unkept), self.failures.len());
        let reason = format!("{}, as in {times} of {all} attempts{more}", unkept.reason);
        Unkept { reason, ..unkept.clone() }
    }

    /// Whether a large map keeps breaking the promise that also defeats a small one, where each
    /// attempt takes a moment. A recipe that states `attempts` gets them all.
    fn is_hopeless(&self, unkept: &Unkept, cancel: &CancelToken) -> bool {
        let Plan { settings, board, rehearsal, .. } = self.plan;
        let is_large = board.count() > LARGE * (REHEARSAL[0] * REHEARSAL[1]) as usize;
        if !is_large || settings.attempts.is_some() || self.times(unkept) < SUSPICIOUS {
            return false;
        }
        let broken = rehearsal.get().cloned().unwrap_or_else(|| rehearse(settings, cancel));
        !cancel.is_canceled() && rehearsal.get_or_init(|| broken).as_ref() == Some(&unkept.promise)
    }
}

/// The promise that a small map with these settings cannot keep, if there is one.
fn rehearse(settings: &Settings, cancel: &CancelToken) -> Option<String> {
    let [width, height, most_players] = REHEARSAL;
    let players = settings.players.min(most_players);
    let (teams, city_states, natural_wonders) = Default::default();
    let mut small = Settings {
        width,
        height,
        players,
        teams,
        city_states,
        natural_wonders,
        ..settings.clone()
    };
    small.land.continents = small.land.continents.min(2);
    small.starts.pins.clear();
    small
        .starts
        .biases
        .retain(|who, _| who == OTHERS || who.parse().is_ok_and(|it: u32| it < players));
    match crate::generate(&Plan::new(&small).ok()?, &mut Run::new(0).canceled_by(cancel)) {
        Err(Failure::Unkept(unkept)) => Some(unkept.promise),
        _ => None,
    }
}

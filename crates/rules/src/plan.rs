//! A recipe with its expressions compiled, ready for any number of seeds.

use std::sync::OnceLock;

use mapwright_core::{CancelToken, Canceled, KeyPath, Problem, key};

use crate::Settings;
use crate::arena::Arena;
use crate::board::Board;
use crate::collapse::Model;
use crate::collapse::source::Asked;
use crate::language::{Compiler, Course, Waves};
use crate::recipe::StateList;
use crate::refine::{Replacing, Smoothing};
use crate::rewrite::Rewriting;
use crate::starts::Starts;
use crate::states::StateSet;
use crate::symmetry::{Orbits, Symmetry};
use crate::walk::Walk;
use crate::ways::{self, Way};

/// What a recipe promises, as both the generator and the checker read it.
pub(crate) struct Promises {
    pub legal: Option<StateSet>,
    pub symmetry: Symmetry,
    /// The legal states among those to connect.
    pub connected: Option<StateSet>,
    pub starts: Option<Starts>,
    pub collapse: Option<Asked>,
    /// Those between two plain markers. The arena has the others.
    pub ways: Vec<Way>,
    pub arena: Arena,
}

/// Checked settings and compiled rules.
pub struct Plan {
    pub(crate) settings: Settings,
    pub(crate) promises: Promises,
    /// What each new state is moved into.
    pub(crate) legal: StateSet,
    /// `None` where the seed decides it.
    pub(crate) board: Option<Board>,
    /// That board's orbits. On a large one they take seconds, so a run finds them, and can be canceled.
    orbits: OnceLock<Orbits>,
    pub(crate) walk: Walk,
    pub(crate) smoothing: Vec<Smoothing>,
    pub(crate) replacing: Vec<Replacing>,
    pub(crate) rewriting: Vec<Rewriting>,
    pub(crate) model: Option<Model>,
    pub(crate) markers: Vec<Course>,
    pub(crate) waves: Vec<Waves>,
    warnings: Vec<Problem>,
}

impl Plan {
    /// Checks the settings and compiles their expressions.
    pub fn new(settings: &Settings) -> Result<Self, Problem> {
        settings.validate()?;
        let mut compiler = Compiler::new(settings)?;
        let walk = Walk::read(settings, &mut compiler)?;
        let smoothing = Smoothing::read(settings, &mut compiler)?;
        let replacing = Replacing::read(settings, &mut compiler)?;
        let promises = Promises::read(settings, &mut compiler)?;
        // Before collapse, a cell may be free. It lays only legal states, and refuses any other.
        let legal = promises.legal.as_ref().filter(|_| promises.collapse.is_none());
        let rewriting = Rewriting::read(settings, legal, &mut compiler)?;
        let markers = ways::read_markers(settings, &mut compiler)?;
        let model =
            promises.collapse.as_ref().map(|asked| Model::new(asked, settings)).transpose()?;
        let mut legal = legal.cloned().unwrap_or(StateSet::ANY);
        if walk.is_whole()
            && smoothing.iter().all(|smoothing| smoothing.rule.whole)
            && replacing.iter().all(|replacing| replacing.rule.whole)
        {
            legal = legal.for_whole_states();
        }
        let board = Board::fixed(settings, &promises.symmetry)?;

        let Compiler { waves, warnings, .. } = compiler;
        let (settings, orbits) = (settings.clone(), OnceLock::new());
        Ok(Self {
            settings,
            promises,
            legal,
            board,
            orbits,
            walk,
            smoothing,
            replacing,
            rewriting,
            model,
            markers,
            waves,
            warnings,
        })
    }

    /// What the user should know of the recipe, though it stops nothing.
    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }

    /// What the second revision corrects in this recipe's maps.
    pub fn corrections(&self) -> Vec<&'static str> {
        match &self.promises.connected {
            Some(StateSet::Listed(states)) if states.len() > 1 => {
                vec!["`connect` digs with no rare state"]
            }
            _ => Vec::new(),
        }
    }

    /// The orbits of the board that every seed shares.
    pub(crate) fn orbits(&self, board: &Board, cancel: &CancelToken) -> Result<&Orbits, Canceled> {
        if let Some(known) = self.orbits.get() {
            return Ok(known);
        }
        let found = Orbits::new(board, &self.promises.symmetry, cancel)?;
        Ok(self.orbits.get_or_init(|| found))
    }
}

impl Promises {
    pub fn read(settings: &Settings, compiler: &mut Compiler) -> Result<Self, Problem> {
        let legal = StateSet::optional(settings.legal.as_ref(), &key!["legal"], compiler)?;
        let mut among_legal = |list: Option<&StateList>, key: KeyPath| {
            let Some(set) = StateSet::optional(list, &key, compiler)? else { return Ok(None) };
            let shared = set.shared_with(legal.as_ref().unwrap_or(&StateSet::ANY));
            shared.map(Some).ok_or_else(|| {
                Problem::new(key, "none of these states is legal")
                    .help("name a state that the set of legal states holds")
            })
        };
        let connected = among_legal(settings.connect.as_ref(), key!["connect"])?;
        let on = among_legal(settings.starts.on.as_ref(), key!["starts", "on"])?;
        let ways = ways::read(settings, connected.as_ref(), |index| {
            among_legal(settings.ways[index].over.as_ref(), key!["ways", index, "over"])
        })?;
        let (ways, lanes) =
            ways.into_iter().partition(|it| settings.is_plain(&settings.ways[it.source]));
        let mut arena = Arena::read(settings, lanes, connected.as_ref(), among_legal)?;
        arena.fixed = crate::arena::fixed_starts(settings, compiler)?;
        let starts = match (settings.players, on.or_else(|| connected.clone())) {
            (0, _) => None,
            (players, Some(on)) => Some(Starts {
                players,
                teams: settings.starts.teams.unwrap_or(players),
                room: settings.starts.room,
                on,
                connected: connected.clone(),
            }),
            (_, None) => {
                return Err(Problem::new(key!["players"], "nothing says where players can walk")
                    .help("name those states with `Connect: 0`, or in TOML `connect = 0`"));
            }
        };
        let collapse = Asked::read(settings, legal.as_ref(), compiler)?;
        Ok(Self {
            legal,
            symmetry: Symmetry::read(settings, compiler)?,
            connected,
            starts,
            collapse,
            ways,
            arena,
        })
    }
}

//! A recipe with its expressions compiled, ready for any number of seeds.

use mapwright_core::{Problem, key};

use crate::Settings;
use crate::board::Board;
use crate::language::{Compiler, Waves};
use crate::refine::{Replacing, Smoothing};
use crate::starts::Starts;
use crate::states::StateSet;
use crate::symmetry::{Orbits, Symmetry};
use crate::walk::Walk;

/// What a recipe promises, as both the generator and the checker read it.
pub(crate) struct Promises {
    pub legal: Option<StateSet>,
    pub symmetry: Symmetry,
    /// The legal states among those to connect.
    pub connected: Option<StateSet>,
    pub starts: Option<Starts>,
}

/// A board, and its orbits under the recipe's symmetry.
pub(crate) struct Ground {
    pub board: Board,
    pub orbits: Orbits,
}

/// Checked settings and compiled rules.
pub struct Plan {
    pub(crate) settings: Settings,
    pub(crate) promises: Promises,
    /// What each new state is moved into.
    pub(crate) legal: StateSet,
    /// `None` where the seed decides it.
    pub(crate) ground: Option<Ground>,
    pub(crate) walk: Walk,
    pub(crate) smoothing: Vec<Smoothing>,
    pub(crate) replacing: Vec<Replacing>,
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
        let mut legal = promises.legal.clone().unwrap_or(StateSet::ANY);
        if walk.is_whole()
            && smoothing.iter().all(|smoothing| smoothing.rule.whole)
            && replacing.iter().all(|replacing| replacing.rule.whole)
        {
            legal = legal.for_whole_states();
        }
        let board = Board::fixed(settings, &promises.symmetry)?;
        let ground = board.map(|board| Ground::new(board, &promises.symmetry));
        let Compiler { waves, warnings, .. } = compiler;
        let settings = settings.clone();
        Ok(Self { settings, promises, legal, ground, walk, smoothing, replacing, waves, warnings })
    }

    /// What the user should know of the recipe, though it stops nothing.
    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }
}

impl Ground {
    pub fn new(board: Board, symmetry: &Symmetry) -> Self {
        Self { orbits: Orbits::new(&board, symmetry), board }
    }
}

impl Promises {
    pub fn read(settings: &Settings, compiler: &mut Compiler) -> Result<Self, Problem> {
        let legal = StateSet::optional(settings.legal.as_ref(), &key!["legal"], compiler)?;
        let mut among_legal = |list, key| {
            let Some(set) = StateSet::optional(list, &key, compiler)? else { return Ok(None) };
            let shared = set.shared_with(legal.as_ref().unwrap_or(&StateSet::ANY));
            shared.map(Some).ok_or_else(|| {
                Problem::new(key, "none of these states is legal")
                    .help("name a state that the set of legal states holds")
            })
        };
        let connected = among_legal(settings.connect.as_ref(), key!["connect"])?;
        let on = among_legal(settings.starts.on.as_ref(), key!["starts", "on"])?;
        let starts = match (settings.players, on.or_else(|| connected.clone())) {
            (0, _) => None,
            (players, Some(on)) => Some(Starts {
                players,
                room: settings.starts.room,
                on,
                connected: connected.clone(),
            }),
            (_, None) => {
                return Err(Problem::new(key!["players"], "nothing says where players can walk")
                    .help("name those states with `Connect: 0`, or in TOML `connect = 0`"));
            }
        };
        Ok(Self { legal, symmetry: Symmetry::read(settings, compiler)?, connected, starts })
    }
}

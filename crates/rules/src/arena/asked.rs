//! What a recipe asks of its arena, as both the generator and the checker read it.

use mapwright_core::{KeyPath, Problem, key};
use mapwright_expr::Node;

use crate::Settings;
use crate::language::{Compiler, dialect};
use crate::recipe::{Marker, StateList};
use crate::states::StateSet;
use crate::ways::Way;

/// The most pairs of markers that one of the recipe's ways may join.
const MOST_PAIRS: u32 = 4096;

pub struct Arena {
    /// The least width of a passage.
    pub width: u32,
    /// The column and row of each start that is stated.
    pub fixed: Vec<[u32; 2]>,
    /// With teams, the most steps from the first start of one to each other.
    pub team_radius: Option<u32>,
    pub hidden_by: Option<StateSet>,
    /// The markers that are not plain.
    pub kinds: Vec<Kind>,
    /// The ways that are not.
    pub ways: Vec<Way>,
}

pub struct Kind {
    pub id: String,
    pub asked: Marker,
    /// The states under it; any, for one at a coordinate that names none.
    pub on: Option<StateSet>,
}

impl Kind {
    pub fn stands_on(&self, state: f64) -> bool {
        self.on.as_ref().is_none_or(|on| on.holds(state))
    }
}

impl Arena {
    pub fn read(
        settings: &Settings,
        ways: Vec<Way>,
        connected: Option<&StateSet>,
        mut among_legal: impl FnMut(Option<&StateList>, KeyPath) -> Result<Option<StateSet>, Problem>,
    ) -> Result<Self, Problem> {
        let width = settings.passage_width.unwrap_or(1);
        if width > 1 && connected.is_none() {
            return Err(Problem::new(
                key!["passage_width"],
                "nothing says what a passage is made of",
            )
            .help("name those states with `Connect: 0`, or in TOML `connect = 0`"));
        }
        let mut kinds = Vec::new();
        for (id, asked) in settings.markers.iter().filter(|(_, it)| !it.is_plain()) {
            let on = among_legal(asked.on.as_ref(), key!["markers", id, "on"])?;
            let needs_ground =
                asked.at.is_none() || asked.measured_by().is_some() && settings.collapse.is_none();
            let on = on.or_else(|| connected.filter(|_| needs_ground).cloned());
            kinds.push(Kind { id: id.clone(), asked: asked.clone(), on });
        }
        let count = |id: &String| {
            settings.markers.get(id).map_or(settings.players, |it| it.count.unwrap_or(1))
        };
        if let Some(way) =
            ways.iter().find(|it| count(&it.kinds[0]) * count(&it.kinds[1]) > MOST_PAIRS)
        {
            let message = format!("this way joins more than {MOST_PAIRS} pairs of markers");
            let help = "markers on the states of `connect` are all joined without it";
            return Err(Problem::new(key!["ways", way.source], message).help(help));
        }
        let starts = &settings.starts;
        Ok(Self {
            width,
            fixed: Vec::new(),
            team_radius: starts.teams.map(|_| starts.team_radius.unwrap_or(4)),
            hidden_by: among_legal(starts.hidden_by.as_ref(), key!["starts", "hidden_by"])?,
            kinds,
            ways,
        })
    }

    /// Whether nothing is asked.
    pub fn is_idle(&self) -> bool {
        let Self { width, fixed, team_radius, hidden_by, kinds, ways } = self;
        (*width, fixed.len(), kinds.len(), ways.len()) == (1, 0, 0, 0)
            && team_radius.is_none()
            && hidden_by.is_none()
    }
}

/// The coordinates of `starts.at`, which are the same for every seed.
pub fn fixed_starts(
    settings: &Settings,
    compiler: &mut Compiler,
) -> Result<Vec<[u32; 2]>, Problem> {
    let mut read = |(index, text): (usize, &String)| {
        let key = key!["starts", "at", index];
        let expr = dialect::parse(text, 0..text.len(), &key)?;
        let items = if let Node::List(items) = &expr.node { &items[..] } else { &[] };
        let [x, y] = items else {
            return Err(
                Problem::new(key, "expected a coordinate").help("write two numbers as `[x;y]`")
            );
        };
        let (x, y) = (compiler.constant(x, &key)?, compiler.constant(y, &key)?);
        let (width, height) = (settings.width, settings.height);
        if !(0.0..width.into()).contains(&x) || !(0.0..height.into()).contains(&y) {
            return Err(Problem::new(key, format!("the start at [{x};{y}] lies off the map"))
                .help(format!("the map has {width} x {height} cells, counted from 0")));
        }
        Ok([x as u32, y as u32])
    };
    settings.starts.at.iter().enumerate().map(&mut read).collect()
}

//! One act, as the stages need it.

use std::sync::OnceLock;

use mapwright_core::{Problem, Rng, Unkept};

use super::{Bound, Lane, Measure, Rule};
use crate::Settings;
use crate::pool::{Pool, Share};
use crate::recipe::{ActView, Between, thousandths};
use crate::sets::{Columns, TypeId, Types};

/// What may lie in one row.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// Its places. Rows narrow toward a node between two acts, as far as the first rooms allow.
    pub span: Columns,
    /// The fewest rooms that it may have.
    pub least: u32,
    /// The type of all its nodes, if that is fixed.
    pub fixed: Option<TypeId>,
    /// The types of the pool that may lie here; none in a fixed row.
    pub allowed: Types,
}

/// Row 0 holds the act's start, and row `height + 1` its final node.
pub struct Act {
    pub index: usize,
    pub id: String,
    /// The map's columns, of which it may use the middle `width`.
    pub columns: u32,
    pub width: u32,
    pub height: u32,
    pub rows: Vec<Row>,
    pub paths: Between,
    pub first_rooms: Option<Between>,
    pub straight_weight: f64,
    pub join_weight: f64,
    pub branch_chance: f64,
    pub siblings_differ: bool,
    pub keep_widths: bool,
    /// For each type, the types that it never follows.
    pub not_after: Vec<Types>,
    pub pool: Pool,
    /// The fewest rooms that the density allows.
    pub least_rooms: u32,
    /// The fewest rooms outside fixed rows whose pool has enough for every lower bound.
    pub least_pool: u32,
    pub rules: Vec<Rule>,
    pub lanes: Vec<Lane>,
    pub steps_per_room: u32,
    pub attempts: u32,
    /// Whether the constraints provably conflict. No seed changes that, so it is asked once.
    pub conflict: OnceLock<Option<Unkept>>,
    /// Likewise, which of them defeat the search.
    pub culprits: OnceLock<Option<Unkept>>,
}

impl Act {
    /// The act at a place in the order of play. The settings are valid.
    pub fn new(settings: &Settings, index: usize) -> Self {
        let view = settings.act_views()[index];
        let types = settings.ordered_types();
        let share = |&(id, kind): &(&String, &crate::recipe::NodeType)| {
            let (weight, least, most) = view.share(id, kind);
            Share { weight: thousandths(weight) as u64, least, most: most.unwrap_or(u32::MAX) }
        };
        let (rules, lanes) = super::rule::compile(settings, &view);
        let mut act = Self {
            index,
            id: view.id.to_owned(),
            columns: settings.columns(),
            width: view.width,
            height: view.height,
            rows: rows(settings, index),
            paths: Between { min: view.paths.min.max(view.least_first_rooms()), ..view.paths },
            first_rooms: view.first_rooms,
            straight_weight: settings.straight_weight,
            join_weight: settings.join_weight,
            branch_chance: view.branch_chance,
            keep_widths: settings.keep_widths,
            siblings_differ: settings.siblings_differ,
            not_after: types.iter().map(|(_, kind)| settings.type_set(&kind.not_after)).collect(),
            pool: Pool(types.iter().map(share).collect()),
            least_rooms: 0,
            least_pool: 0,
            rules,
            lanes,
            steps_per_room: settings.search.steps_per_room,
            attempts: settings.search.attempts,
            conflict: OnceLock::new(),
            culprits: OnceLock::new(),
        };
        let places: u32 = act.room_rows().map(|(_, row)| row.span.count()).sum();
        act.least_rooms = (thousandths(view.min_density) as u32 * places).div_ceil(1000);
        act.least_pool = (0..=act.free_places()).find(|&size| act.pool_suffices(size)).unwrap_or(0);
        act
    }

    /// This act's own generator within a stage, so that editing one act leaves the others alone.
    pub fn rng(&self, stage: &Rng) -> Rng {
        stage.stream().named(&self.id).rng()
    }

    /// What a stage of this act is called among the steps of a generation.
    pub fn step(&self, stage: &str) -> String {
        if self.id.is_empty() { stage.to_owned() } else { format!("{stage} of {}", self.id) }
    }

    /// The column of the start and of the final node.
    pub fn middle(&self) -> u8 {
        middle(self.columns)
    }

    pub fn types(&self) -> impl Iterator<Item = TypeId> + Clone + use<> {
        (0..self.pool.0.len() as u8).map(TypeId)
    }

    pub fn room_rows(&self) -> impl Iterator<Item = (u32, &Row)> + Clone {
        (1..).zip(&self.rows[1..=self.height as usize])
    }

    pub fn free_rows(&self) -> impl Iterator<Item = (u32, &Row)> + Clone {
        self.room_rows().filter(|(_, row)| row.fixed.is_none())
    }

    /// The places outside fixed rows.
    pub fn free_places(&self) -> u32 {
        self.free_rows().map(|(_, row)| row.span.count()).sum()
    }

    fn pool_suffices(&self, size: u32) -> bool {
        let Some(counts) = self.pool.counts(size) else { return false };
        self.rules.iter().all(|rule| match (&rule.measure, rule.bound) {
            (Measure::Count(of) | Measure::InARow(of), Bound::AtLeast(least)) => {
                let pooled: u32 = of.iter().map(|kind| counts[kind.index()]).sum();
                i64::from(pooled + rule.fixed_rooms) >= least
            }
            _ => true,
        })
    }
}

fn middle(width: u32) -> u8 {
    ((width - 1) / 2) as u8
}

fn rows(settings: &Settings, index: usize) -> Vec<Row> {
    let (views, types) = (settings.act_views(), settings.ordered_types());
    let (view, columns) = (&views[index], settings.columns());
    let own = Columns::run(middle(columns) - middle(view.width), view.width);
    let top = view.height + 1;
    // How many columns the steps from and to a node between acts may cross.
    let opening = (view.least_first_rooms() / 2).max(1);
    let closing = (opening + 1).saturating_sub(view.height).max(1);
    let row = |row: u32| {
        let reach = |steps: u32, narrows: bool, fan: u32| match steps {
            0 => 0,
            _ if narrows => steps - 1 + fan,
            _ => columns,
        };
        let reach =
            reach(row, index > 0, opening).min(reach(top - row, index + 1 < views.len(), closing));
        let allowed = (0..).map(TypeId).zip(&types);
        let allowed =
            allowed.filter(|(_, (id, kind))| view.rows(view.row_limits(id, kind)).contains(&row));
        let allowed = allowed.map(|(id, _)| id).collect();
        let span = Columns::around(middle(columns), reach, columns).and(own);
        Row { span, least: view.min_row_width.min(span.count()), fixed: None, allowed }
    };
    let mut rows: Vec<_> = (0..=top).map(row).collect();
    let start = index.checked_sub(1).map_or(&*settings.start, |before| views[before].final_type);
    let ends = [(0, start), (top, view.final_type)];
    for (row, id) in ends.into_iter().chain(view.fixed_rows()) {
        let row = &mut rows[row as usize];
        (row.fixed, row.allowed) = (settings.type_set(&[id]).iter().next(), Types::default());
    }
    rows
}

impl ActView<'_> {
    /// The fewest rooms in its row 1.
    fn least_first_rooms(&self) -> u32 {
        self.first_rooms.unwrap_or(self.paths).min.min(self.paths.max).min(self.width)
    }

    /// First rooms that its width or its paths do not allow.
    fn too_many_first_rooms(&self) -> Option<Problem> {
        let min = self.first_rooms?.min;
        let limits =
            [(self.key("width"), self.width), (self.key("paths").join("max"), self.paths.max)];
        let (name, limit) = limits.into_iter().find(|&(_, limit)| limit < min)?;
        let message = format!("{min} first rooms need a `{name}` of {min}, and it is {limit}");
        Some(
            Problem::new(self.key("first_rooms"), message).help("lower the one or raise the other"),
        )
    }
}

impl Settings {
    /// The settings that ask for what the others do not allow. The recipe's first rooms need to
    /// suit only one act.
    pub fn idle(&self) -> Vec<Problem> {
        let has_own = |act: &ActView| act.own.is_some_and(|own| own.first_rooms.is_some());
        let (own, others): (Vec<_>, Vec<_>) = self.act_views().into_iter().partition(has_own);
        let shared: Option<Vec<_>> = others.iter().map(ActView::too_many_first_rooms).collect();
        let own = own.iter().filter_map(ActView::too_many_first_rooms);
        own.chain(shared.into_iter().flatten()).collect()
    }

    /// What the second revision corrects in these settings' maps.
    pub fn corrections(&self) -> Vec<&'static str> {
        let least = self.act_views()[0].least_first_rooms();
        let applies = least > self.paths.min || least > 3 && self.acts.len() > 1;
        Vec::from_iter(applies.then_some("every act has its first rooms"))
    }

    /// The types with these ids.
    pub(crate) fn type_set(&self, ids: &[impl AsRef<str>]) -> Types {
        let types = (0..).map(TypeId).zip(self.ordered_types());
        let named = types.filter(|(_, (id, _))| ids.iter().any(|other| other.as_ref() == *id));
        named.map(|(kind, _)| kind).collect()
    }
}

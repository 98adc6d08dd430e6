//! The `encounters` stage: each node draws from the tables that cover its type, act and row.

use mapwright_core::{CancelToken, Cancelable, Problem, Rng, Unkept, key};
use mapwright_map::Entry;

use crate::Settings;
use crate::chain::{Chain, Node};
use crate::plan::{Act, Plan};
use crate::recipe::Repeats;
use crate::sets::TypeId;

/// The first entry of the legend.
pub const NONE: &str = "none";

/// All the encounters of one type.
pub struct Deck {
    kind: TypeId,
    repeats: Repeats,
    cards: Vec<Card>,
}

struct Card {
    /// Its place in the legend.
    entry: u16,
    weight: f64,
    /// For each act, the first and last row of rooms that it covers.
    rows: Vec<Option<[u32; 2]>>,
}

impl Card {
    #[inline]
    fn covers(&self, act: &Act, row: u32) -> bool {
        let is_end = row == 0 || row > act.height;
        self.rows[act.index].is_some_and(|[first, last]| is_end || (first..=last).contains(&row))
    }

    /// The last act and row in which it can be drawn.
    fn expiry(&self) -> Option<(usize, u32)> {
        self.rows.iter().enumerate().rev().find_map(|(act, rows)| Some((act, (*rows)?[1])))
    }
}

/// The legend, and a deck for each type that has tables.
pub fn decks(settings: &Settings, acts: &[Act]) -> Result<(Vec<Entry>, Vec<Deck>), Problem> {
    let (mut legend, mut decks) = (vec![Entry::new(NONE)], Vec::new());
    let views = settings.act_views();
    for (kind, (type_id, own)) in (0..).map(TypeId).zip(settings.ordered_types()) {
        let mut cards = Vec::new();
        for (id, table) in
            settings.encounters.iter().filter(|(_, table)| table.node_type == *type_id)
        {
            let rows = views.iter().map(|act| {
                let rows = act.rows([table.earliest_row, table.latest_row]);
                act.is_among(&table.acts).then(|| [*rows.start(), *rows.end()])
            });
            for name in table.names(id) {
                cards.push(Card {
                    entry: legend.len() as u16,
                    weight: table.weight,
                    rows: rows.clone().collect(),
                });
                legend.push(Entry::new(name).data(&table.data));
            }
        }
        if cards.is_empty() {
            continue;
        }
        let deck = Deck { kind, repeats: own.repeats, cards };
        if let Some((act, row)) = deck.gap(acts) {
            let message =
                format!("no table for `{type_id}` covers row {row}{}", views[act].mention());
            let help = "widen the rows or acts of a table, or add one";
            return Err(Problem::new(key!["encounters"], message).help(help));
        }
        decks.push(deck);
    }
    Ok((legend, decks))
}

/// For each node, its place in the legend.
pub fn draw(
    plan: &Plan,
    chain: &Chain,
    rng: &mut Rng,
    cancel: &CancelToken,
) -> Result<Vec<u16>, Unkept> {
    let mut drawn = vec![0; chain.nodes.len()];
    for deck in &plan.decks {
        let id = &plan.types[deck.kind.index()].name;
        let mut deal = Deal {
            plan,
            chain,
            deck,
            rng: rng.stream().named(id).rng(),
            drawn: &mut drawn,
            cancel,
        };
        let mut outcome = deal.all(Manner::Freely).or_else(|_| deal.all(Manner::Thriftily));
        if deck.repeats == Repeats::WhenExhausted {
            outcome = outcome.or_else(|_| deal.all(Manner::WithRepeats));
        }
        outcome.map_err(|node| {
            let act = plan.settings.act_views()[node.act].mention();
            let reason =
                format!("the encounters for `{id}` run out in row {}{act}", node.row_in_act);
            Unkept::new("encounters", reason)
                .settings([key!["types", id, "repeats"]])
                .help("add encounters, or allow more with `repeats`")
        })?;
    }
    Ok(drawn)
}

impl Deck {
    /// An act and a row in which the type may lie and has nothing to draw.
    fn gap(&self, acts: &[Act]) -> Option<(usize, u32)> {
        acts.iter().find_map(|act| {
            let share = act.pool.0[self.kind.index()];
            let is_dealt = share.weight > 0 || share.least > 0;
            let mut rows = (0..).zip(&act.rows).skip(usize::from(act.index > 0));
            let (row, _) = rows.find(|&(number, row)| {
                let may_lie =
                    row.fixed == Some(self.kind) || is_dealt && row.allowed.has(self.kind);
                may_lie && !self.cards.iter().any(|card| card.covers(act, number))
            })?;
            Some((act.index, row))
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Manner {
    /// By weight, and what the map has not had yet before what other routes have.
    Freely,
    /// The first that is allowed, in a shuffled order with those that expire soonest in front.
    /// This makes a table last as far as its length permits.
    Thriftily,
    /// Freely, and when nothing is left, what has been away for long.
    WithRepeats,
}

struct Deal<'a> {
    plan: &'a Plan,
    chain: &'a Chain,
    deck: &'a Deck,
    rng: Rng,
    drawn: &'a mut [u16],
    cancel: &'a CancelToken,
}

impl Deal<'_> {
    /// Draws for each node of the type, or gives the first that is left with nothing.
    fn all(&mut self, manner: Manner) -> Result<(), Node> {
        let cards = &self.deck.cards;
        let mut order: Vec<usize> = (0..cards.len()).collect();
        if manner == Manner::Thriftily {
            self.rng.shuffle(&mut order);
            order.sort_by_key(|&card| cards[card].expiry());
        }
        // For each node, a bit for every card that lies on some route to it.
        let words = cards.len().div_ceil(64);
        let mut behind = vec![0u64; words * self.chain.nodes.len()];
        let mut last_rows = vec![None; cards.len()];
        let mut links = self.chain.links.iter().peekable();
        let (mut open, mut open_row) = (Vec::with_capacity(cards.len()), None);
        for (index, node) in self.chain.nodes.iter().enumerate().until_canceled(self.cancel) {
            let own = index * words;
            if node.kind == self.deck.kind {
                let act = &self.plan.acts[node.act];
                if open_row.replace(node.row) != Some(node.row) {
                    open.clear();
                    open.extend(
                        order.iter().filter(|&&card| cards[card].covers(act, node.row_in_act)),
                    );
                }
                let is_behind = |card: usize| behind[own + card / 64] >> (card % 64) & 1 == 1;
                let card = self.one(manner, node, &open, &last_rows, is_behind).ok_or(*node)?;
                behind[own + card / 64] |= 1 << (card % 64);
                last_rows[card] = Some(node.row);
                self.drawn[index] = cards[card].entry;
            }
            while let Some((_, to)) = links.next_if(|(from, _)| from.index() == index) {
                (0..words).for_each(|word| behind[to.index() * words + word] |= behind[own + word]);
            }
        }
        Ok(())
    }

    fn one(
        &mut self,
        manner: Manner,
        node: &Node,
        open: &[usize],
        last_rows: &[Option<u32>],
        is_behind: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        let is_new = |card: usize| last_rows[card].is_none();
        let is_allowed = |card| {
            if self.deck.repeats == Repeats::Never { is_new(card) } else { !is_behind(card) }
        };
        if manner == Manner::Thriftily {
            return open.iter().copied().find(|&card| is_allowed(card));
        }
        let fresh = self.draw(open, |card| is_new(card).into());
        let fresh = fresh.or_else(|| self.draw(open, |card| is_allowed(card).into()));
        if manner == Manner::Freely {
            return fresh;
        }
        let rows_between =
            |card: usize| (node.row - last_rows[card].unwrap_or(0)).saturating_sub(1);
        let distant = fresh.or_else(|| self.draw(open, |card| rows_between(card).pow(2)));
        distant.or_else(|| self.draw(open, |_| 1))
    }

    fn draw(&mut self, open: &[usize], factor: impl Fn(usize) -> u32) -> Option<usize> {
        let weights =
            open.iter().map(|&card| self.deck.cards[card].weight * f64::from(factor(card)));
        self.rng.weighted(weights).map(|rank| open[rank])
    }
}

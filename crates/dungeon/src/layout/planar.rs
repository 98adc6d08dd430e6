//! Whether a graph can be drawn without a crossing, by the method of Demoucron, Malgrange and
//! Pertuiset: paths are added to a drawn cycle, each into a face that holds all ends of its part.

use std::collections::VecDeque;

type Edge = [usize; 2];

/// Edges that cannot be drawn together, of which none can be spared. A planar graph has none.
pub(super) fn tangle(count: usize, mut edges: Vec<Edge>) -> Option<Vec<Edge>> {
    if is_planar(count, &edges) {
        return None;
    }
    for run in [32, 8, 1] {
        for first in (0..edges.len()).step_by(run).rev() {
            let rest = [&edges[..first], &edges[edges.len().min(first + run)..]].concat();
            if !is_planar(count, &rest) {
                edges = rest;
            }
        }
    }
    Some(edges)
}

fn is_planar(count: usize, edges: &[Edge]) -> bool {
    // Nine edges are the fewest that must cross.
    let mut parts = vec![edges.to_vec()];
    while let Some(mut rest) = parts.pop() {
        let Some(first @ [a, b]) = rest.pop().filter(|_| rest.len() >= 8) else { continue };
        let Some(cycle) = path(count, &rest, a, |it| it == b) else {
            parts.push(rest);
            continue;
        };
        rest.push(first);
        if !draw(count, cycle, rest, &mut parts) {
            return false;
        }
    }
    true
}

/// Draws all that hangs on a cycle by two or more ends. What hangs by fewer joins `apart`.
fn draw(count: usize, cycle: Vec<usize>, mut rest: Vec<Edge>, apart: &mut Vec<Vec<Edge>>) -> bool {
    let (mut drawn, mut faces) = (vec![false; count], vec![cycle.clone(), cycle.clone()]);
    let mut added = [&cycle[..], &cycle[..1]].concat();
    loop {
        added.iter().for_each(|&it| drawn[it] = true);
        rest.retain(|&[a, b]| !added.windows(2).any(|it| it == [a, b] || it == [b, a]));
        let mut best: Option<(Vec<usize>, usize, Vec<Edge>)> = None;
        for part in parts(count, &std::mem::take(&mut rest), &drawn) {
            let mut ends =
                Vec::from_iter(part.as_flattened().iter().copied().filter(|&it| drawn[it]));
            ends.sort_unstable();
            ends.dedup();
            if ends.len() < 2 {
                apart.push(part);
                continue;
            }
            rest.extend(&part);
            if best.as_ref().is_none_or(|(fitting, ..)| fitting.len() > 1) {
                let fitting =
                    (0..faces.len()).filter(|&face| ends.iter().all(|it| faces[face].contains(it)));
                best = Some((fitting.collect(), ends[0], part));
            }
        }
        let Some((fitting, from, part)) = best else { return true };
        let Some(&face) = fitting.first() else { return false };
        added =
            path(count, &part, from, |it| drawn[it] && it != from).expect("a part joins its ends");
        let mut around = faces.swap_remove(face);
        let position = |around: &[usize], end: usize| {
            around.iter().position(|&it| it == end).expect("the face has both ends")
        };
        let first = position(&around, added[0]);
        around.rotate_left(first);
        let (last, inner) = (position(&around, added[added.len() - 1]), &added[1..added.len() - 1]);
        faces.push(around[..=last].iter().chain(inner.iter().rev()).copied().collect());
        faces.push(around[last..].iter().chain(&around[..1]).chain(inner).copied().collect());
    }
}

/// The sets of edges that meet in corners which are not yet drawn.
fn parts(count: usize, edges: &[Edge], drawn: &[bool]) -> Vec<Vec<Edge>> {
    let mut group = Vec::from_iter(0..count);
    let root = |group: &[usize], mut at: usize| {
        while group[at] != at {
            at = group[at];
        }
        at
    };
    for edge in edges.iter().filter(|edge| edge.iter().all(|&it| !drawn[it])) {
        let [a, b] = edge.map(|it| root(&group, it));
        group[a.max(b)] = a.min(b);
    }
    let mut parts = vec![Vec::new(); count];
    for &edge in edges {
        match edge.into_iter().find(|&it| !drawn[it]) {
            Some(inner) => parts[root(&group, inner)].push(edge),
            None => parts.push(vec![edge]),
        }
    }
    parts.retain(|part| !part.is_empty());
    parts
}

/// A shortest path between a corner and the nearest goal.
fn path(
    count: usize,
    edges: &[Edge],
    from: usize,
    is_goal: impl Fn(usize) -> bool,
) -> Option<Vec<usize>> {
    let mut next = vec![Vec::new(); count];
    edges.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).for_each(|[a, b]| next[a].push(b));
    let (mut came, mut pending) = (vec![None; count], VecDeque::from([from]));
    while let Some(at) = pending.pop_front() {
        if is_goal(at) {
            return Some(std::iter::successors(Some(at), |&it| came[it]).collect());
        }
        for &other in next[at].iter().filter(|&&other| other != from) {
            if came[other].is_none() {
                came[other] = Some(at);
                pending.push_back(other);
            }
        }
    }
    None
}

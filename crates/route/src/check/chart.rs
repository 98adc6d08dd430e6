//! A route map, read back from its document.

use mapwright_map::{Map, MapError};

/// The nodes of a route map and the ways between them. Nodes are the map's cells.
#[derive(Clone, Debug)]
pub struct Chart {
    /// The nodes by row and then column.
    order: Vec<usize>,
    /// Where each row begins in `order`, and where the last one ends.
    row_starts: Vec<usize>,
    /// The nodes that each node leads to, from the left.
    targets: Vec<usize>,
    /// Where each node's targets begin, and where the last one's end.
    target_starts: Vec<usize>,
}

impl Chart {
    /// Reads a map. The inner error says why its nodes do not form rows from one start to one
    /// final node, with links from each row to the next.
    pub fn read(map: &Map) -> Result<Result<Self, String>, MapError> {
        let (rows, columns) = (map.whole("row")?, map.whole("column")?);
        let mut order: Vec<usize> = (0..rows.len()).collect();
        order.sort_by_key(|&node| (rows[node], columns[node]));
        let mut row_starts = vec![0];
        for (number, row) in (0..).zip(order.chunk_by(|&one, &other| rows[one] == rows[other])) {
            if rows[row[0]] != number {
                return Ok(Err(format!(
                    "node {} lies in row {}, where row {number} should be",
                    row[0], rows[row[0]]
                )));
            }
            if let Some(pair) = row.windows(2).find(|pair| columns[pair[0]] == columns[pair[1]]) {
                return Ok(Err(format!("nodes {} and {} share a place", pair[0], pair[1])));
            }
            row_starts.push(row_starts[number as usize] + row.len());
        }
        let mut links: Vec<_> =
            map.links_of("path").map(|link| (link.from.index(), link.to.index())).collect();
        links.sort_by_key(|&(from, to)| (from, columns[to]));
        if let Some((from, to)) = links.iter().find(|&&(from, to)| rows[to] != rows[from] + 1) {
            return Ok(Err(format!(
                "the path from node {from} to node {to} does not lead one row up"
            )));
        }
        if let Some([(from, to), _]) = links.windows(2).find(|pair| pair[0] == pair[1]) {
            return Ok(Err(format!("the path from node {from} to node {to} is listed twice")));
        }
        let mut target_starts = vec![0; rows.len() + 1];
        links.iter().for_each(|&(from, _)| target_starts[from + 1] += 1);
        (0..rows.len()).for_each(|node| target_starts[node + 1] += target_starts[node]);
        let chart = Self {
            order,
            row_starts,
            targets: links.iter().map(|&(_, to)| to).collect(),
            target_starts,
        };
        if chart.row_starts.len() < 3 || chart.row(0).len() > 1 || chart.row(chart.top()).len() > 1
        {
            return Ok(Err(
                "there must be one start in row 0 and one final node in the last row".to_owned()
            ));
        }
        Ok(Ok(chart))
    }

    /// The row of the final node.
    pub fn top(&self) -> usize {
        self.row_starts.len() - 2
    }

    /// The nodes of a row, from the left.
    pub fn row(&self, row: usize) -> &[usize] {
        self.rows(row, row)
    }

    /// The nodes of the rows from `first` to `last`, by row and then column.
    pub fn rows(&self, first: usize, last: usize) -> &[usize] {
        &self.order[self.row_starts[first]..self.row_starts[last + 1]]
    }

    /// Every node, by row and then column.
    pub fn nodes(&self) -> &[usize] {
        &self.order
    }

    /// The nodes that a node leads to, from the left.
    pub fn next(&self, node: usize) -> &[usize] {
        &self.targets[self.target_starts[node]..self.target_starts[node + 1]]
    }

    /// For each node, the routes from it to the final node, in any kind of number.
    pub fn route_counts<T: Copy>(&self, zero: T, one: T, add: impl Fn(T, T) -> T) -> Vec<T> {
        let mut counts = vec![one; self.order.len()];
        for &node in self.rows(0, self.top() - 1).iter().rev() {
            counts[node] = self.next(node).iter().fold(zero, |sum, &next| add(sum, counts[next]));
        }
        counts
    }
}

//! A route map in characters.

use std::fmt::Write;

use mapwright_map::{Entry, Map};

use super::symbol;

/// Characters from one column to the next.
const STEP: usize = 4;
/// An edited map beyond this gets the ordinary preview.
const MOST_COLUMNS: i32 = 32;

/// The map from its final node down to its start, and a legend. `None` if it has no such rows.
pub fn sketch(map: &Map) -> Option<String> {
    let ((legend, types), rows, columns) =
        (map.named("type").ok()?, map.whole("row").ok()?, map.whole("column").ok()?);
    if rows.iter().any(|&row| row as usize >= rows.len())
        || columns.iter().any(|column| !(0..MOST_COLUMNS).contains(column))
    {
        return None;
    }
    let (top, width) = (*rows.iter().max()? as usize, *columns.iter().max()? as usize * STEP + 1);
    let mut nodes = vec![vec![None; width]; top + 1];
    for ((&row, &column), &kind) in rows.iter().zip(columns).zip(types) {
        nodes[row as usize][column as usize * STEP] = Some(&legend[kind as usize]);
    }
    let mut links = vec![Vec::new(); top + 1];
    for link in map.links_of("path") {
        let [from, to] = [link.from, link.to].map(|cell| columns[cell.index()] as usize * STEP);
        links[rows[link.from.index()] as usize].push([from, to]);
    }
    let mut text = String::new();
    for row in (0..=top).rev() {
        if row < top {
            let is_fan = row == 0
                || row + 1 == top
                || links[row].iter().any(|[from, to]| from.abs_diff(*to) > STEP);
            let line = if is_fan { fan(&links[row], width) } else { steps(&links[row], width) };
            let _ = writeln!(text, "      {}", String::from_iter(line).trim_end());
        }
        let line: String =
            nodes[row].iter().map(|node| node.map_or(" ".to_owned(), coloured)).collect();
        let _ = writeln!(text, "{row:4}  {}", line.trim_end());
    }
    let shown = (0..).zip(legend).filter(|(kind, _)| types.contains(kind));
    let names: Vec<_> = shown
        .map(|(_, entry)| format!("{} {}", coloured(entry), entry.name.escape_debug()))
        .collect();
    Some(format!("{text}\n{}\n\n", names.join("  ")))
}

fn coloured(entry: &Entry) -> String {
    match entry.color.map(|color| color.0) {
        Some([red, green, blue]) => {
            format!("\x1b[1;38;2;{red};{green};{blue}m{}\x1b[0m", symbol(entry))
        }
        None => symbol(entry).to_string(),
    }
}

fn steps(links: &[[usize; 2]], width: usize) -> Vec<char> {
    let mut line = vec![' '; width];
    for &[from, to] in links {
        line[from.midpoint(to)] = match from.cmp(&to) {
            std::cmp::Ordering::Less => '/',
            std::cmp::Ordering::Equal => '|',
            std::cmp::Ordering::Greater => '\\',
        };
    }
    line
}

/// Links that may span many columns share one level line.
fn fan(links: &[[usize; 2]], width: usize) -> Vec<char> {
    /// By the sides that a character joins: down 1, up 2, left 4, right 8.
    const JOINTS: [char; 16] =
        [' ', '│', '│', '│', '─', '┐', '┘', '┤', '─', '┌', '└', '├', '─', '┬', '┴', '┼'];
    let mut sides = vec![0; width];
    for &[from, to] in links {
        sides[from] |= 1;
        sides[to] |= 2;
        for x in from.min(to)..from.max(to) {
            sides[x] |= 8;
            sides[x + 1] |= 4;
        }
    }
    sides.into_iter().map(|sides: usize| JOINTS[sides]).collect()
}

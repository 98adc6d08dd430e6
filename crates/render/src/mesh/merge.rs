//! Joins the equal squares of a plane into rectangles, a row at a time.

use std::ops::Range;

/// Squares that look alike.
#[derive(Clone, Debug, PartialEq)]
pub struct Rectangle<T> {
    pub columns: Range<u32>,
    pub rows: Range<u32>,
    pub look: T,
}

/// The rectangles that reach the latest row, from left to right.
#[derive(Clone, Debug)]
pub struct Merger<T> {
    open: Vec<Rectangle<T>>,
    row: u32,
}

impl<T: Copy + PartialEq> Merger<T> {
    pub fn new() -> Self {
        Self { open: Vec::new(), row: 0 }
    }

    /// Takes the next row, and hands over the rectangles that it ends. An empty row ends all.
    pub fn row(
        &mut self,
        squares: impl IntoIterator<Item = Option<T>>,
        mut ended: impl FnMut(Rectangle<T>),
    ) {
        let mut runs: Vec<Rectangle<T>> = Vec::new();
        for (column, look) in (0..).zip(squares) {
            let Some(look) = look else { continue };
            match runs.last_mut() {
                Some(run) if run.columns.end == column && run.look == look => run.columns.end += 1,
                _ => runs.push(Rectangle {
                    columns: column..column + 1,
                    rows: self.row..self.row + 1,
                    look,
                }),
            }
        }
        for above in self.open.drain(..) {
            match runs.binary_search_by_key(&above.columns.start, |run| run.columns.start) {
                Ok(at) if runs[at].columns == above.columns && runs[at].look == above.look => {
                    runs[at].rows.start = above.rows.start;
                }
                _ => ended(above),
            }
        }
        self.open = runs;
        self.row += 1;
    }
}

//! Straight lines of blocks.

/// The blocks after `from` on a line to `to`, each sharing a face with the one before.
pub(crate) fn line(from: [i32; 3], to: [i32; 3]) -> impl Iterator<Item = [i32; 3]> {
    let lengths = [0, 1, 2].map(|axis| (to[axis] - from[axis]).abs());
    let (mut at, mut done) = (from, [0; 3]);
    std::iter::from_fn(move || {
        // The axis whose next step is due first, at (done + 1/2) / length of the way.
        let sooner = |&a: &usize, &b: &usize| {
            ((2 * done[a] + 1) * lengths[b]).cmp(&((2 * done[b] + 1) * lengths[a]))
        };
        let axis = (0..3).filter(|&axis| done[axis] < lengths[axis]).min_by(sooner)?;
        done[axis] += 1;
        at[axis] += (to[axis] - from[axis]).signum();
        Some(at)
    })
}

//! Sets the nodes of a forest out in columns, each parent midway over its children.

/// Columns between two nodes of a row, and between two trees.
const PITCH: f64 = 1.0;
const TREE_PITCH: f64 = 2.0;

/// The left and right edge of each row of some subtrees, the deepest row first.
#[derive(Default)]
struct Outline {
    rows: Vec<[f64; 2]>,
    /// Added to every edge, so that moving an outline costs nothing.
    shift: f64,
}

impl Outline {
    /// Puts `next` as close on the right as it will go, and returns how far it was moved.
    ///
    /// Only the rows that both have are touched, which makes the whole layout linear.
    fn join(&mut self, mut next: Self, pitch: f64) -> f64 {
        let shared = self.rows.iter().rev().zip(next.rows.iter().rev());
        let moved: f64 = shared
            .map(|(left, right)| (left[1] + self.shift) - (right[0] + next.shift) + pitch)
            .reduce(f64::max)
            .unwrap_or(0.0);
        next.shift += moved;
        if next.rows.len() > self.rows.len() {
            std::mem::swap(self, &mut next);
        }
        let offset: f64 = next.shift - self.shift;
        for (row, other) in self.rows.iter_mut().rev().zip(next.rows.iter().rev()) {
            *row = [row[0].min(other[0] + offset), row[1].max(other[1] + offset)];
        }
        moved
    }
}

/// The column of each node. A parent must come before its children, which keep their order.
pub fn columns(parents: &[Option<usize>]) -> Vec<f64> {
    let mut children: Vec<Vec<usize>> = vec![Vec::new(); parents.len()];
    let mut roots: Vec<usize> = Vec::new();
    for (node, parent) in parents.iter().enumerate() {
        parent
            .map_or(&mut roots, |parent| &mut children[parent])
            .push(node);
    }
    let mut outlines: Vec<Outline> = parents.iter().map(|_| Outline::default()).collect();
    // Each is measured from its parent's, until the last loop.
    let mut columns: Vec<f64> = vec![0.0; parents.len()];
    for node in (0..parents.len()).rev() {
        let mut outline: Outline = line_up(&children[node], PITCH, &mut outlines, &mut columns);
        outline.rows.push([-outline.shift; 2]);
        outlines[node] = outline;
    }
    line_up(&roots, TREE_PITCH, &mut outlines, &mut columns);
    for (node, parent) in parents.iter().enumerate() {
        columns[node] += parent.map_or(0.0, |parent| columns[parent]);
    }
    columns
}

/// Sets subtrees side by side, with the first and the last root equally far from column 0.
fn line_up(roots: &[usize], pitch: f64, outlines: &mut [Outline], columns: &mut [f64]) -> Outline {
    let mut outline: Outline = Outline::default();
    for &root in roots {
        columns[root] = outline.join(std::mem::take(&mut outlines[root]), pitch);
    }
    let middle: f64 = roots.last().map_or(0.0, |&last| columns[last] / 2.0);
    for &root in roots {
        columns[root] -= middle;
    }
    outline.shift -= middle;
    outline
}

//! A line with bends in it.

use glam::Vec2;

/// No stretch is cut into more steps than this, however long it is.
const MOST_STEPS: usize = 400;
/// The straight pieces that make one bend.
const PIECES_A_BEND: u8 = 4;

/// A point on a trail, and the way that the trail points there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Step {
    pub at: Vec2,
    pub heading: Vec2,
}

/// Points joined by straight stretches.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail(pub Vec<Vec2>);

impl Trail {
    /// Through these corners, each cut by a curve that begins at most `radius` before it.
    pub fn rounded(corners: &[Vec2], radius: f32) -> Self {
        let mut points: Vec<Vec2> = Vec::from_iter(corners.first().copied());
        for &[before, corner, after] in corners.array_windows() {
            let toward = |end: Vec2| corner + ((end - corner) / 2.0).clamp_length_max(radius);
            let (entry, exit): (Vec2, Vec2) = (toward(before), toward(after));
            for piece in 0..=PIECES_A_BEND {
                let share: f32 = f32::from(piece) / f32::from(PIECES_A_BEND);
                let near: Vec2 = entry.lerp(corner, share);
                points.push(near.lerp(corner.lerp(exit, share), share));
            }
        }
        points.extend(corners.last());
        points.dedup();
        Self(points)
    }

    #[must_use]
    pub fn reversed(mut self) -> Self {
        self.0.reverse();
        self
    }

    pub fn stretches(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.0.array_windows().map(|&[from, to]| (from, to))
    }

    pub fn length(&self) -> f32 {
        self.stretches().map(|(from, to)| from.distance(to)).sum()
    }

    /// The point this far along, or the end.
    pub fn step_at(&self, mut distance: f32) -> Step {
        let mut step: Step = Step::default();
        for (from, to) in self.stretches() {
            step = Step {
                at: from.move_towards(to, distance),
                heading: (to - from).normalize_or_zero(),
            };
            distance -= from.distance(to);
            if distance <= 0.0 {
                break;
            }
        }
        step
    }

    /// The part before this distance, and the part after it.
    pub fn split_at(&self, distance: f32) -> [Self; 2] {
        let cut: Vec2 = self.step_at(distance).at;
        let mut gone: f32 = 0.0;
        let is_before = |(from, to): &(Vec2, Vec2)| {
            gone += from.distance(*to);
            gone < distance
        };
        let passed: usize = self.stretches().take_while(is_before).count();
        let (before, after): (&[Vec2], &[Vec2]) = self.0.split_at(passed + 1);
        [[before, &[cut]], [&[cut], after]].map(|parts| Self(parts.concat()))
    }

    /// Points at even distances along it, about `spacing` apart.
    pub fn steps(&self, spacing: f32) -> Vec<Step> {
        let length: f32 = self.length();
        let spacing: f32 = length / (length / spacing).round().max(1.0);
        let mut steps: Vec<Step> = Vec::new();
        let mut next: f32 = spacing / 2.0;
        for (from, to) in self.stretches() {
            let heading: Vec2 = (to - from).normalize_or_zero();
            let stretch: f32 = from.distance(to);
            for _ in 0..MOST_STEPS {
                if next >= stretch {
                    break;
                }
                let at: Vec2 = from + heading * next;
                steps.push(Step { at, heading });
                next += spacing;
            }
            next = (next - stretch).max(0.0);
        }
        steps
    }
}

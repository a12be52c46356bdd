//! The cheapest way to give each box a goal of its own, by shortest augmenting paths.

/// The cost of a box and a goal that cannot be paired.
pub const IMPOSSIBLE: i32 = 1 << 20;
const FREE: usize = usize::MAX;

/// A cheapest matching with the prices that prove it so. After one box moves, one augmenting path
/// restores it, at a cost of n² where starting afresh costs n³.
#[derive(Clone, Default)]
pub struct Matching {
    goal_price: Vec<i32>,
    box_of: Vec<usize>,
    distance: Vec<i32>,
    came_from: Vec<usize>,
    order: Vec<usize>,
}

impl Matching {
    /// `costs(box)` is that box's cost for each goal.
    pub fn solve<'a>(&mut self, count: usize, costs: impl Fn(usize) -> &'a [i32]) {
        self.goal_price = vec![0; count];
        self.box_of = vec![FREE; count];
        for index in 0..count {
            self.augment(index, &costs);
        }
    }

    /// Becomes `before`, mended for a box whose costs have changed.
    pub fn mend<'a>(
        &mut self,
        before: &Matching,
        moved: usize,
        costs: impl Fn(usize) -> &'a [i32],
    ) {
        self.goal_price.clone_from(&before.goal_price);
        self.box_of.clone_from(&before.box_of);
        self.repair(moved, costs);
    }

    pub fn repair<'a>(&mut self, moved: usize, costs: impl Fn(usize) -> &'a [i32]) {
        // Only the differences between prices matter, and left alone they would drift without end.
        let highest = self.goal_price.iter().copied().max().unwrap_or(0);
        for price in &mut self.goal_price {
            *price -= highest;
        }
        for index in &mut self.box_of {
            if *index == moved {
                *index = FREE;
            }
        }
        self.augment(moved, &costs);
    }

    /// A box pays the least of its costs less these. When one box moves, the total changes by at
    /// least as much as what it pays.
    pub fn goal_prices(&self) -> &[i32] {
        &self.goal_price
    }

    /// `None` if some box is left without a goal that it can reach.
    pub fn total<'a>(&self, costs: impl Fn(usize) -> &'a [i32]) -> Option<u32> {
        let paired = self
            .box_of
            .iter()
            .enumerate()
            .map(|(goal, &index)| costs(index)[goal]);
        paired
            .map(|cost| (cost < IMPOSSIBLE).then_some(cost as u32))
            .sum()
    }

    fn augment<'a>(&mut self, start: usize, costs: &impl Fn(usize) -> &'a [i32]) {
        let count = self.box_of.len();
        self.distance.clear();
        self.distance.extend(
            costs(start)
                .iter()
                .zip(&self.goal_price)
                .map(|(cost, price)| cost - price),
        );
        self.came_from.clear();
        self.came_from.resize(count, FREE);
        self.order.clear();
        self.order.extend(0..count);
        for settled in 0..count {
            // A free goal wins a tie, since it ends the search. `min_by_key` is slower here.
            let mut nearest: usize = settled;
            let mut least: i64 = i64::MAX;
            for (at, &goal) in self.order.iter().enumerate().skip(settled) {
                let rank =
                    2 * i64::from(self.distance[goal]) + i64::from(self.box_of[goal] != FREE);
                if rank < least {
                    nearest = at;
                    least = rank;
                }
            }
            self.order.swap(settled, nearest);
            let mut goal = self.order[settled];
            if self.box_of[goal] == FREE {
                for &passed in &self.order[..settled] {
                    self.goal_price[passed] += self.distance[passed] - self.distance[goal];
                }
                while self.came_from[goal] != FREE {
                    self.box_of[goal] = self.box_of[self.came_from[goal]];
                    goal = self.came_from[goal];
                }
                self.box_of[goal] = start;
                return;
            }
            let row = costs(self.box_of[goal]);
            let base = self.distance[goal] - (row[goal] - self.goal_price[goal]);
            for &other in &self.order[settled + 1..] {
                let through = base + row[other] - self.goal_price[other];
                if through < self.distance[other] {
                    self.distance[other] = through;
                    self.came_from[other] = goal;
                }
            }
        }
    }
}

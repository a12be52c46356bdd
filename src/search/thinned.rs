//! A list that stays short by keeping evenly spaced items.

/// Keeps every `2^halvings`th item offered.
pub struct Thinned<T> {
    pub items: Vec<T>,
    halvings: u32,
}

impl<T> Default for Thinned<T> {
    fn default() -> Self {
        Self {
            items: Vec::new(),
            halvings: 0,
        }
    }
}

impl<T> Thinned<T> {
    pub fn offer(&mut self, step: u64, item: impl FnOnce() -> T, most: impl FnOnce(&T) -> usize) {
        if step.trailing_zeros() < self.halvings {
            return;
        }
        let item = item();
        if self.items.len() >= most(&item) {
            self.items = std::mem::take(&mut self.items)
                .into_iter()
                .step_by(2)
                .collect();
            self.halvings += 1;
        }
        self.items.push(item);
    }
}

//! Lessons: a few boxes that have been proved lost, whatever else is on the floor.

use super::bits::{Bit, Bits};
use super::floor::BitBoard;

/// Past these, looking through the lessons would cost more than it saves.
const MOST_A_SQUARE: usize = 150;
const MOST_LOOKED_BACK: usize = 2000;
const MOST_LESSONS: usize = 30_000;

/// Any position with these boxes, and the keeper in this region, is lost.
#[derive(Clone, Copy)]
pub struct Lesson<const N: usize> {
    pub boxes: Bits<N>,
    /// Where the keeper is, if these boxes are lost.
    pub reach: Bits<N>,
}

impl<const N: usize> Lesson<N> {
    #[inline]
    fn applies_to(&self, board: &BitBoard<N>) -> bool {
        !(self.boxes - board.boxes).any() && self.reach.has(board.keeper)
    }
}

/// The lessons that one search knows.
pub struct Lessons<const N: usize> {
    in_order: Vec<Lesson<N>>,
    /// Each lesson is filed under each of its boxes.
    by_square: Vec<Vec<Lesson<N>>>,
    filed: usize,
    /// Those that other searches have not been told of, and how many of theirs have been received.
    unshared: Vec<Lesson<N>>,
    received: usize,
}

impl<const N: usize> Lessons<N> {
    pub fn new() -> Self {
        Self {
            in_order: Vec::new(),
            by_square: vec![Vec::new(); 64 * N],
            filed: 0,
            unshared: Vec::new(),
            received: 0,
        }
    }

    pub fn count(&self) -> u32 {
        self.in_order.len() as u32
    }

    pub fn bytes(&self) -> usize {
        2 * (self.in_order.len() + self.filed) * size_of::<Lesson<N>>()
    }

    pub fn learn(&mut self, lesson: Lesson<N>) {
        if self.in_order.len() < MOST_LESSONS {
            self.file(lesson);
            self.unshared.push(lesson);
        }
    }

    fn file(&mut self, lesson: Lesson<N>) {
        self.in_order.push(lesson);
        for bit in lesson.boxes.iter() {
            if self.by_square[bit].len() < MOST_A_SQUARE {
                self.by_square[bit].push(lesson);
                self.filed += 1;
            }
        }
    }

    /// Takes what has been added to the common list since the last time, and adds its own.
    pub fn exchange(&mut self, common: &mut Vec<Lesson<N>>) {
        for &lesson in &common[self.received..] {
            self.file(lesson);
        }
        common.append(&mut self.unshared);
        self.received = common.len();
    }

    /// By a lesson that has the box on `moved` in it.
    #[inline]
    pub fn proves_lost(&self, board: &BitBoard<N>, moved: Bit) -> bool {
        self.by_square[moved]
            .iter()
            .any(|lesson| lesson.applies_to(board))
    }

    /// By a lesson learnt since there were `count`.
    pub fn proves_lost_since(&self, board: &BitBoard<N>, count: u32) -> bool {
        let later = self.in_order[count as usize..].iter().rev();
        later
            .take(MOST_LOOKED_BACK)
            .any(|lesson| lesson.applies_to(board))
    }
}

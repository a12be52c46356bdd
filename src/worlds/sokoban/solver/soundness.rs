//! Holds the deadlock tests against a plan that is known to win.

use super::by_width;
use super::feature_search::StepResult;
use super::floor::Floor;
use super::layout::Layout;
use super::pairs::Pairs;
use super::runner::Runner;
use super::symmetry::Symmetry;
use crate::worlds::Puzzle;
use crate::worlds::grid::Dir;
use crate::worlds::sokoban::Sokoban;
use crate::worlds::sokoban::maze::{Maze, Placement};
use crate::worlds::sokoban::positions::{Deadlock, deadlock_at};

/// Enough for a knot to be searched.
const REPEATS: usize = 14;

impl Sokoban {
    /// The first push after which some test finds a deadlock, forward or backward, once a search of
    /// so many steps has learnt its lessons.
    pub fn first_called_dead(&self, plan: &[Dir], steps: usize) -> Option<(usize, Deadlock)> {
        let maze = Maze::new(self, self.start().keeper);
        let positions = std::iter::successors(Some((self.start(), plan)), |(position, plan)| {
            Some((self.apply(position, *plan.first()?).ok()?, &plan[1..]))
        });
        let mut placements: Vec<Placement> = positions
            .map(|(position, _)| maze.locate(self, &position).unwrap())
            .collect();
        placements.dedup_by(|after, before| after.boxes == before.boxes);
        let quick = |(pushes, placement): (usize, &Placement)| {
            placement
                .boxes
                .iter()
                .find_map(|&square| Some((pushes, deadlock_at(&maze, &placement.boxes, square)?.0)))
        };
        by_width!(Layout::whole(&maze), check(&maze, &placements, steps))
            .flatten()
            .or_else(|| placements.iter().enumerate().find_map(quick))
    }
}

fn check<const N: usize>(
    maze: &Maze,
    placements: &[Placement],
    steps: usize,
) -> Option<(usize, Deadlock)> {
    let mut floor = Floor::<N>::new(maze, &Layout::whole(maze));
    let start = floor.board(placements[0].keeper, &placements[0].boxes);
    floor.symmetries = Symmetry::all_keeping(&floor, &[floor.goals, start.boxes]);
    let shared = Default::default();
    let boards: Vec<_> = placements
        .iter()
        .map(|placement| floor.normalized(floor.board(placement.keeper, &placement.boxes)))
        .collect();
    // The first two strategies run one each way.
    (0..2).find_map(|strategy| {
        let mut runner = Runner::new(&floor, boards[0].0, strategy, false);
        for _ in 0..steps {
            let result = runner.step(&floor, &shared);
            if matches!(result, StepResult::Exhausted) {
                break;
            }
        }
        let deadlocks = &mut runner.search.deadlocks;
        deadlocks.pairs =
            Pairs::new(&floor, deadlocks.mode, deadlocks.targets, deadlocks.live).map(Into::into);
        boards
            .iter()
            .enumerate()
            .find_map(|(pushes, (board, reach))| {
                let moved = (board.boxes - boards[pushes.saturating_sub(1)].0.boxes).first();
                let asked = std::iter::repeat_n(moved, if moved.is_some() { REPEATS } else { 0 })
                    .chain([None]);
                asked
                    .into_iter()
                    .find_map(|moved| deadlocks.find(&floor, board, *reach, moved))
                    .map(|found| (pushes, found))
            })
    })
}

#[test]
fn a_lesson_is_learnt_with_its_mirror_image() {
    use super::floor::Mode;
    use super::proofs::{Effort, Prover, Task};

    let level = crate::tests::level::<Sokoban>("#########\n#$  @  $#\n# .   . #\n#########");
    let maze = Maze::new(&level, level.start().keeper);
    let start = maze.locate(&level, &level.start()).unwrap();
    let mut floor = Floor::<2>::new(&maze, &Layout::whole(&maze));
    let [left, right] = [0, 1].map(|index| floor.board(start.keeper, &[start.boxes[index]]));
    let knows_right_from_left = |floor: &Floor<2>| {
        let mut prover = Prover::new(floor, Mode::Push, floor.goals, floor.squares);
        assert!(prover.is_lost(floor, left, Task::Part, Effort::Positions(100)));
        (prover.lessons).proves_lost(&right, right.boxes.first().unwrap())
    };
    assert!(!knows_right_from_left(&floor));
    floor.symmetries = Symmetry::all_keeping(&floor, &[floor.goals]);
    assert!(knows_right_from_left(&floor));
}

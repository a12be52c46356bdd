//! What the strong solver tells of its work.

use std::collections::{BTreeSet, HashSet};
use std::sync::{Arc, LazyLock};

use super::level;
use crate::library::bundled;
use crate::play::Finding;
use crate::search::{Budget, End, Place, Unobserved};
use crate::worlds::grid::{Cell, Dir};
use crate::worlds::sokoban::story::{Chapters, Finish, Merit, Purpose, Run, Story, Term, Why};
use crate::worlds::sokoban::{Position, Tile};
use crate::worlds::{Agent, Choice, Listed, Puzzle, Sokoban};

type Case = (Arc<Sokoban>, Finding<Sokoban>);

fn watch(world: &Sokoban) -> Finding<Sokoban> {
    let choice = Choice::of::<Sokoban>(Agent::Auto);
    Finding::of(world, &world.start(), choice, &Budget::seconds(120))
}

static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let entries = bundled::packs()
        .into_iter()
        .flat_map(|(_, pack)| pack.entries);
    let worlds = entries.filter_map(|entry| Sokoban::of_level(entry.playable().ok()?).cloned());
    worlds.map(|world| (world.clone(), watch(&world))).collect()
});

fn story(found: &Finding<Sokoban>) -> &Story {
    found.trace.aside().unwrap()
}

fn places(world: &Sokoban, wanted: fn(Tile) -> bool) -> Vec<Place> {
    let cells = world.grid.cells_where(wanted);
    cells.map(|cell| world.grid.place(cell)).collect()
}

fn regions(world: &Sokoban, boxes: &[Place]) -> u16 {
    let is_free = |cell| world.is_open(cell) && !boxes.contains(&world.grid.place(cell));
    let inside = world.inside();
    let mut left: Vec<Cell> = inside
        .cells_where(|it| it)
        .filter(|&it| is_free(it))
        .collect();
    let mut count = 0;
    while let Some(&cell) = left.first() {
        let region = world.grid.flood([cell], is_free);
        left.retain(|&cell| !region[cell]);
        count += 1;
    }
    count
}

#[test]
fn the_counts_agree_with_the_report_and_the_trace() {
    for (_, found) in CASES.iter() {
        let story = story(found);
        let tries: u64 = story.efforts.iter().map(|it| it.tries).sum();
        assert_eq!(tries, found.report.expanded);
        assert_eq!(story.run.steps.len() as u64, found.trace.steps());
        assert_eq!(story.efforts[story.decider].from, story.run.from);
        assert!(story.outcome().contains("won"));
    }
}

#[test]
fn each_step_is_the_move_and_the_position_that_it_says() {
    for (world, found) in CASES.iter() {
        let run = &story(found).run;
        let boxes_at = |step| {
            &found
                .trace
                .record(found.trace.current(step).unwrap())
                .glimpse
                .pieces
        };
        let targets = places(
            world,
            if run.from == End::Start {
                Tile::has_goal
            } else {
                Tile::has_box
            },
        );
        for (number, step) in (1..).zip(&run.steps) {
            let boxes = boxes_at(number);
            if let Some([from, to]) = step.moved {
                let before = boxes_at(step.parent.unwrap()).iter();
                let after: BTreeSet<_> =
                    before.map(|&it| if it == from { to } else { it }).collect();
                assert!(after.iter().eq(boxes));
            }
            let Some(features) = step.features else {
                continue;
            };
            assert_eq!(features.regions, regions(world, boxes));
            if run.packed_means.starts_with("boxes on")
                || run.packed_means.starts_with("boxes back")
            {
                let packed = boxes.iter().filter(|it| targets.contains(it)).count();
                assert_eq!(usize::from(features.packed), packed);
            }
        }
    }
}

#[test]
fn each_move_was_the_least_of_the_cell_whose_turn_it_was() {
    let mut rivals = 0;
    for (_, found) in CASES.iter() {
        let run = &story(found).run;
        let mut weights = vec![0; run.steps.len() + 1];
        for (number, step) in (1..).zip(&run.steps) {
            let Why::Taken(turn) = &step.why else {
                continue;
            };
            if let Some(best) = turn.cells.first() {
                assert_eq!(turn.cells.iter().filter(|it| it.has_turn).count(), 1);
                assert!(best.has_turn || !turn.is_best_cells_turn);
                assert!(
                    turn.cells
                        .iter()
                        .all(|it| it.packed <= run.to_pack && it.regions > 0)
                );
            }
            match &turn.merit {
                Merit::Greedy { terms, rival } => {
                    assert!(rival.is_none_or(|rival| Term::sum(terms) <= rival));
                    assert!(
                        run.reason(step)
                            .contains(&format!("score, {},", Term::sum(terms)))
                    );
                    rivals += usize::from(rival.is_some());
                }
                Merit::Advised {
                    weight,
                    concern,
                    rival,
                } => {
                    weights[number] =
                        weights[step.parent.unwrap() as usize] + u32::from(concern.is_none());
                    assert_eq!(*weight, weights[number]);
                    assert!(rival.is_none_or(|rival| *weight <= rival));
                }
            }
        }
    }
    assert!(rivals > 20);
}

#[test]
fn the_two_sides_close_from_the_start_and_the_goal_to_where_the_winner_ends() {
    for (world, found) in CASES.iter() {
        let story = story(found);
        let ends = [places(world, Tile::has_box), places(world, Tile::has_goal)];
        assert_eq!(story.moments[0].nearest, ends);
        assert!(story.moments.is_sorted_by(|one, next| {
            one.time <= next.time && one.apart() >= next.apart() && one.placed[0] <= next.placed[0]
        }));
        let last = found.trace.record(found.trace.current(u64::MAX).unwrap());
        let met = &story
            .moments_by(found.trace.steps())
            .last()
            .unwrap()
            .nearest;
        assert_eq!(
            *met,
            [last.glimpse.pieces.clone(), last.glimpse.pieces.clone()]
        );
        if let Finish::Met { partner, box_moves } = story.finish {
            assert_ne!(story.efforts[partner].from, story.run.from);
            assert_eq!(
                box_moves[usize::from(story.run.from == End::Goal)],
                last.g as usize
            );
        }
    }
}

#[test]
fn a_deadlock_that_was_learnt_is_lost_by_the_rules() {
    let mut checked = 0;
    for (world, found) in CASES.iter() {
        let groups = story(found).lessons.iter();
        for group in groups.filter(|it| it.from == End::Start && it.boxes.len() <= 3) {
            let mut waiting = vec![Position {
                keeper: world.grid.cell(group.reach[0]),
                boxes: group.boxes.iter().map(|&it| world.grid.cell(it)).collect(),
                pushes: 0,
            }];
            let mut seen = HashSet::new();
            while let Some(position) = waiting.pop() {
                assert!(world.ending(&position).is_none());
                let boxes: BTreeSet<_> = position
                    .boxes
                    .iter()
                    .map(|&it| world.grid.place(it))
                    .collect();
                if seen.len() < 20_000 && seen.insert((world.grid.place(position.keeper), boxes)) {
                    waiting.extend(Dir::ALL.iter().flat_map(|&dir| world.apply(&position, dir)));
                }
            }
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn the_chapters_are_true_of_the_plan_that_is_played() {
    for (world, found) in CASES.iter() {
        let start = world.start();
        let plan = &found.report.plan;
        let chapters = Chapters::of(world, &start, plan, &story(found).run);
        assert!(chapters.is_order_planned || chapters.keeps_order());
        let mut position = start;
        let mut made = 0;
        for (index, chapter) in chapters.list.iter().enumerate() {
            assert_eq!(
                (chapter.moves.start, chapters.at(made)),
                (made, Some(index))
            );
            made = chapter.moves.end;
            let [from, to] = [chapter.route[0], *chapter.route.last().unwrap()];
            let next = world
                .replay(&position, &plan[chapter.moves.clone()])
                .unwrap();
            let moved = world.glimpse(&position).pieces.into_iter();
            let moved: Vec<_> = moved.map(|it| if it == from { to } else { it }).collect();
            assert_eq!(world.glimpse(&next).pieces, moved);
            assert_eq!(
                (next.pushes - position.pushes) as usize,
                chapter.route.len() - 1
            );
            let moves_again = chapters.list[index + 1..]
                .iter()
                .any(|it| it.route[0] == to);
            match chapter.purpose {
                Purpose::Packs(goal) => assert!(!moves_again && chapters.goals[goal - 1] == to),
                _ => assert!(moves_again),
            }
            position = next;
        }
        assert_eq!((made, chapters.at(made)), (plan.len(), None));
    }
}

#[test]
fn a_trip_is_named_for_what_it_does() {
    let purposes = |text: &str, plan: &str| {
        let world = level::<Sokoban>(text);
        let plan = Sokoban::read_plan(plan).unwrap();
        assert!(
            world
                .ending(&world.replay(&world.start(), &plan).unwrap())
                .is_some()
        );
        let chapters = Chapters::of(&world, &world.start(), &plan, &Run::default());
        chapters
            .list
            .iter()
            .map(|it| it.purpose.in_words())
            .collect::<Vec<_>>()
    };
    let door = "#########\n###     #\n#@$   . #\n### $.  #\n#########";
    assert_eq!(
        purposes(door, "RRdRluRR"),
        ["clears a doorway", "packs goal 1", "packs goal 2"]
    );
    let hall = "########\n#      #\n#@$ .  #\n# $.   #\n#      #\n########";
    assert_eq!(
        purposes(hall, "RldRuR"),
        ["parks", "packs goal 1", "packs goal 2"]
    );
}

#[test]
fn an_impossible_level_is_told_as_a_proof() {
    let world = level::<Sokoban>("#######\n#@$$..#\n#######");
    let found = watch(&world);
    assert!(story(&found).outcome().contains("no plan"));
    let choice = Choice::of::<Sokoban>(Agent::Auto);
    let unseen = world.solve(
        &world.start(),
        choice,
        &Budget::seconds(60),
        &mut Unobserved,
    );
    assert_eq!(unseen.status, found.report.status);
}

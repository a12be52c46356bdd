// A heuristic for Sokoban. The value of the last line is the estimate of the moves still to make.
// This one is never too high. Can you make it higher, and keep it so? The keeper, who stands at
// `row` and `column`, must also walk to a box.

fn distance(from, to) {
    abs(from.row - to.row) + abs(from.column - to.column)
}

// A move pushes one box by one square at most, and every box must reach some goal.
let pushes = 0;
for box in boxes {
    let nearest = width + height;
    for goal in goals {
        nearest = min(nearest, distance(box, goal));
    }
    pushes += nearest;
}
pushes

// A heuristic for the MUD. The value of the last line is the estimate of the cost still to pay.
// This one is never too high. Can you make it higher, and keep it so? Look further ahead, or see
// in `items` where each missing item lies.

// Outside the goal's room the player must take an exit, and one more unless it leads there.
let walking = 0;
if room != goal_room {
    let ways = rooms[room].exits.map(|way| way.cost + if way.to == goal_room { 0 } else { 1 });
    if !ways.is_empty() {
        walking = min(ways);
    }
}

// Each item that the quest still asks for takes a move to get.
walking + missing.len()

// A heuristic for Nario. The value of the last line is the estimate of the cost still to pay.
// This one is never too high. Can you make it higher, and keep it so? Think of `dark_lanterns`.

// The flag is at the top left, and a move climbs one row at most.
let up = row;
// The left and right edges join, so the way round may be shorter.
let across = min(column, width - column);

up + across

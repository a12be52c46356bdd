"""A timid explorer: it goes on only from squares with no breeze and no stench, so it never dies.

    searchlight solve CAVES --program wumpus.py

Can you make it work out where the pits are, shoot the Wumpus, or take a risk that pays?
Standard output is for the game. Print your own notes with print(..., file=sys.stderr).
"""
import json, sys

WAYS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # Up, right, down and left, in rows and columns.

game = json.loads(input())
size, is_robot = game["size"], game["rules"] == "robot"
facing = 0 if is_robot else 1
percepts = json.loads(input())["percepts"]
visited = set()


def act(action):
    global percepts
    print(json.dumps({"action": action}), flush=True)
    percepts = json.loads(input())["percepts"]


def step(way):
    global facing
    while facing != way:
        turn = -1 if (facing - way) % 4 == 1 else 1
        act("left" if turn == -1 else "right")
        facing = (facing + turn) % 4
    act("forward")


def explore(row, column):
    """Looks for the gold, and comes back to this square. Returns whether it has the gold."""
    visited.add((row, column))
    if ("gold" if is_robot else "glitter") in percepts:
        act("grab")
        return True
    if "breeze" in percepts or "stench" in percepts:
        return False
    for way, (down, right) in enumerate(WAYS):
        square = (row + down, column + right)
        if square not in visited and 0 <= min(square) and max(square) < size:
            step(way)
            has_gold = explore(*square)
            step((way + 2) % 4)
            if has_gold:
                return True
    return False


explore(size - 1, 0)
print(json.dumps({"action": "climb"}), flush=True)

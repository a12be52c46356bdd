"""Uniform-cost search, for Sokoban, Nario and the MUD. Can you turn it into A*?

    searchlight solve LEVELS --program search.py

A state is {"id": 0, "goal": false, "h": 3.0, "view": {...}}, where h guesses the cost that is left.
Standard output is for the game. Print your own notes with print(..., file=sys.stderr).
"""
import heapq, itertools, json, sys


def tell(message):
    sys.stdout.write(json.dumps(message) + "\n")
    sys.stdout.flush()


def successors(state):
    tell({"expand": state["id"]})
    return json.loads(sys.stdin.readline())["successors"]


def search(start):
    ticket = itertools.count()  # Among equal priorities, the oldest comes first.
    frontier = [(0, next(ticket), 0, start, [])]
    cheapest = {start["id"]: 0}
    while frontier:
        _, _, g, state, plan = heapq.heappop(frontier)
        if state["goal"]:
            return plan
        if g > cheapest[state["id"]]:
            continue  # A cheaper way to this state has been found since.
        for step in successors(state):
            child, child_g = step["state"], g + step["cost"]
            if child["id"] not in cheapest or child_g < cheapest[child["id"]]:
                cheapest[child["id"]] = child_g
                priority = child_g  # A* would also look at child["h"].
                heapq.heappush(frontier, (priority, next(ticket), child_g, child, plan + [step["action"]]))
    return None


game = json.loads(sys.stdin.readline())
tell({"plan": search(game["start"])})

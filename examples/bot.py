"""A bot of your own, with no packages. docs/makers/bots.md describes what it reads and writes.

    bubble-cli arena --bots 'cmd:python3 examples/bot.py,gentle'
    bubble-cli join LINK 'python3 examples/bot.py'

It keeps out of the water's way, pops whoever is trapped, gathers items, and lays a bubble beside a
box or near an opponent when it can get away. It knows nothing of chains, tools, ice or the tide.
"""

from __future__ import annotations

import json
import sys
from typing import Any, Iterator

Cell = tuple[int, int]
Sight = dict[str, Any]

WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
OPEN, BOXES = ".,", "ox$"


def cells(things: list[Any]) -> set[Cell]:
    return {tuple(thing["cell"]) for thing in things}


def covered(things: list[Any]) -> set[Cell]:
    return {tuple(cell) for thing in things for cell in thing["covers"]}


def block(sight: Sight, x: int, y: int) -> str:
    return sight["blocks"][y][x] if 0 <= x < 15 and 0 <= y < 13 else "#"


def walks(sight: Sight, shunned: set[Cell]) -> Iterator[tuple[Cell, list[str]]]:
    """Every cell that can be reached, nearest first, with the way there."""
    start = tuple(sight["me"]["cell"])
    queue: list[tuple[Cell, list[str]]] = [(start, [])]
    closed = {start} | shunned | cells(sight["bubbles"]) | covered(sight["water"])
    for (x, y), walk in queue:
        yield (x, y), walk
        for way, (dx, dy) in WAYS.items():
            step = (x + dx, y + dy)
            if step not in closed and block(sight, *step) in OPEN:
                closed.add(step)
                queue.append((step, walk + [way]))


def decide(sight: Sight) -> dict[str, str]:
    me = sight["me"]
    if me["life"] != "free":
        return {"press": "item"}  # A needle, if it has one.
    here, power = tuple(me["cell"]), me["stats"]["power"]
    danger = covered(sight["bubbles"] + sight["water"])
    if here in danger:
        return follow(next((walk for cell, walk in walks(sight, set()) if cell not in danger), []))

    opponents = [other for other in sight["others"] if other["team"] != me["team"]]
    trapped = cells([other for other in opponents if "trapped" in other["life"]])
    free = cells([other for other in opponents if other["life"] == "free"])
    safe = list(walks(sight, danger))
    prizes = trapped | cells(sight["items"])
    for cell, walk in safe:
        if cell in prizes and 0 < len(walk) < 9:
            return follow(walk)

    def is_worth_a_bubble(x: int, y: int) -> bool:
        is_by_a_box = any(block(sight, x + dx, y + dy) in BOXES for dx, dy in WAYS.values())
        return is_by_a_box or any(abs(x - fx) + abs(y - fy) <= 1 for fx, fy in free)

    def is_shelter(x: int, y: int) -> bool:
        dx, dy = abs(x - here[0]), abs(y - here[1])
        return min(dx, dy) > 0 or max(dx, dy) > power

    has_one_out = any(bubble["owner"] == me["seat"] for bubble in sight["bubbles"])
    can_get_away = any(is_shelter(*cell) and len(walk) <= 5 for cell, walk in safe)
    if is_worth_a_bubble(*here) and can_get_away and not has_one_out:
        return {"press": "bubble"}
    return follow(next((walk for cell, walk in safe if walk and is_worth_a_bubble(*cell)), []))


def follow(walk: list[str]) -> dict[str, str]:
    return {"hold": walk[0]} if walk else {}


for line in sys.stdin:
    print(json.dumps(decide(json.loads(line))), flush=True)

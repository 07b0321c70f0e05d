"""The straight path through the five-minute lesson: what to tap in each step."""

PATH = {
    "deal": [("choose", "pool")],
    "who": [("choose", "3-4-4")],
    "first": [("lay", "0,0 2-3-5")],
    "side": [("lay", "0,1 2-3-3")],
    "corner": [("lay", "1,5 3-4-5")],
    "draw": [("draw", ""), ("lay", "0,2 4-5-5")],
    "bridge": [("lay", "1,5 1-3-4")],
    "hexagon": [("lay", "0,2 1-3-5")],
    "out": [("lay", "0,2 3-3-4")],
    "rules": [],
}

# A wrong try in each step that has one, and the reason that it is given.
SLIPS = {
    "who": (("choose", "3-3-3"), "3 + 3 + 3 = 9"),
    "side": (("lay", "0,1 0-0-2"), "must match"),
    "corner": (("lay", "2,3 3-4-5"), "the third corner must too"),
    "draw": (("lay", "0,2 0-0-2"), "must match"),
    "bridge": (("lay", "1,5 1-1-3"), "the third corner must too"),
    "hexagon": (("lay", "0,2 1-3-3"), "must match"),
    "out": (("lay", "0,-1 3-3-4"), "must match"),
}

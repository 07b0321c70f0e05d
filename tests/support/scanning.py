"""A plain referee that shares no code with the engine: it scans every cell for every tile."""

from itertools import product

NUMBERS = {"one-to-six": range(1, 7), "zero-to-six": range(7)}


def ways(tile):
    a, b, c = tile
    return {(a, b, c), (b, c, a), (c, a, b)}


def box(tile_set):
    """Each tile as its numbers clockwise from the lowest."""
    every = {min(ways(n)) for n in product(NUMBERS.get(tile_set, range(6)), repeat=3)}
    return sorted(t for t in every if tile_set == "both-ways" or list(t) == sorted(t))


def corners(cell):
    row, col = cell
    if (row + col) % 2 == 0:
        return [(row, col), (row + 1, col + 1), (row + 1, col - 1)]
    return [(row + 1, col), (row, col - 1), (row, col + 1)]


def sides(table, cell):
    row, col = cell
    across = row + 1 if (row + col) % 2 == 0 else row - 1
    return len(table.keys() & {(row, col - 1), (row, col + 1), (across, col)})


def moves(table, tiles):
    """`table` holds the numbers that each cell shows."""
    shown = {
        point: n for cell in table for point, n in zip(corners(cell), table[cell], strict=True)
    }
    down = {min(ways(numbers)) for numbers in table.values()}
    near = {(r + dr, c + dc) for r, c in table for dr in (-1, 0, 1) for dc in (-1, 0, 1)}
    cells = [cell for cell in near - table.keys() if sides(table, cell)] if table else [(0, 0)]
    return sorted(
        (cell, way)
        for cell in cells
        for tile in set(tiles) - down
        for way in ways(tile)
        if all(shown.get(point, n) == n for point, n in zip(corners(cell), way, strict=True))
    )


def points(table, cell, way):
    """Under `goliath`."""
    meeting = [sum(point in corners(other) for other in table) for point in corners(cell)]
    bridge = 40 if sides(table, cell) == 1 and all(meeting) else 0
    return sum(way) + [bridge, 50, 60, 70][meeting.count(5)]


def play(racks, pool, starter, choose, finish_lap):
    """A `goliath` round in which players lay when they can. Yields each move and the scores."""
    table, scores, seat, out, over = {}, [0] * len(racks), starter, [], False
    while not over:
        rack, drawn = racks[seat], 0
        while not (found := moves(table, rack[-1:] if drawn else rack)) and pool and drawn < 3:
            rack.append(pool.pop(0))
            drawn, scores[seat] = drawn + 1, scores[seat] - 5
            yield "draw", scores
        if found:
            move = cell, way = choose(found)
            scores[seat] += points(table, cell, way)
            table[cell] = way
            rack.remove(min(ways(way)))
            out += [] if rack else [seat]
        else:
            move, scores[seat] = "pass", scores[seat] - (10 if drawn == 3 else 0)
        seat, worth = (seat + 1) % len(racks), [sum(map(sum, rack)) for rack in racks]
        stuck = not pool and not any(moves(table, rack) for rack in racks)
        over = stuck or (out and (seat == starter or not finish_lap))
        if over and out:
            scores[out[0]] += 25 + sum(worth)
        elif over:
            scores = [score - lost for score, lost in zip(scores, worth, strict=True)]
        yield move, scores

# A level stretch needs L cells for each neighbour that is higher.
from itertools import groupby

size, length = map(int, input().split())
rows = [tuple(map(int, input().split())) for _ in range(size)]
passable = 0
for road in [*rows, *zip(*rows)]:
    stretches = [(height, len(list(cells))) for height, cells in groupby(road)]
    heights = [road[0], *(height for height, _ in stretches), road[-1]]
    passable += all(
        abs(before - height) <= 1 and cells >= length * ((before > height) + (after > height))
        for before, (height, cells), after in zip(heights, stretches, heights[2:])
    )
print(passable)

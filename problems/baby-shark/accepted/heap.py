# A heap ordered by distance, row and column gives the next meal first.
from heapq import heappop, heappush

n = int(input())
sea = {(r, c): int(word) for r in range(n) for c, word in enumerate(input().split())}
(start,) = (cell for cell in sea if sea[cell] == 9)
sea[start] = 0
size, hunger, answer = 2, 2, 0
heap, seen = [(0, start)], {start}
while heap:
    time, (row, column) = heappop(heap)
    if 0 < sea[row, column] < size:
        sea[row, column] = 0
        answer, heap, seen = time, [], {(row, column)}
        hunger -= 1
        if hunger == 0:
            size += 1
            hunger = size
    for cell in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
        if cell in sea and cell not in seen and sea[cell] <= size:
            seen.add(cell)
            heappush(heap, (time + 1, cell))
print(answer)

"""Wrong: the mean is rounded to the nearest whole number."""

size, low, high = map(int, input().split())
amount = [value for _ in range(size) for value in map(int, input().split())]


def neighbours(cell: int) -> list[int]:
    row, column = divmod(cell, size)
    sides = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
    return [y * size + x for y, x in sides if 0 <= y < size and 0 <= x < size]


def play(starts: list[int]) -> list[int]:
    seen: set[int] = set()
    merged = []
    for start in starts:
        if start in seen:
            continue
        seen.add(start)
        group = [start]
        for cell in group:
            for other in neighbours(cell):
                if other not in seen and low <= abs(amount[cell] - amount[other]) <= high:
                    seen.add(other)
                    group.append(other)
        if len(group) > 1:
            mean = round(sum(amount[cell] for cell in group) / len(group))
            for cell in group:
                amount[cell] = mean
            merged += group
    return merged


rounds = 0
changed = play(list(range(size * size)))
while changed:
    rounds += 1
    changed = play(changed)
print(rounds)

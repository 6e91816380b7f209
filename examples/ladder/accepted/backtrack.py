"""Tries every set of 0, 1, 2 and then 3 rungs, giving up where too many tokens are astray."""

lines, given, rows = map(int, input().split())
rung = [[False] * (lines + 2) for _ in range(rows + 1)]
for _ in range(given):
    a, b = map(int, input().split())
    rung[a][b] = True
slots = [(row, gap) for row in range(1, rows + 1) for gap in range(1, lines)]


def tokens_astray() -> int:
    tokens = list(range(lines + 2))
    for row, gap in slots:
        if rung[row][gap]:
            tokens[gap], tokens[gap + 1] = tokens[gap + 1], tokens[gap]
    return sum(tokens[line] != line for line in range(1, lines + 1))


def place(left: int, first: int) -> bool:
    if tokens_astray() > 2 * left:
        return False
    if left == 0:
        return True
    for index in range(first, len(slots)):
        row, gap = slots[index]
        if not (rung[row][gap - 1] or rung[row][gap] or rung[row][gap + 1]):
            rung[row][gap] = True
            if place(left - 1, index + 1):
                return True
            rung[row][gap] = False
    return False


print(next((count for count in range(4) if place(count, 0)), -1))

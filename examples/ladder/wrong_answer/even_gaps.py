"""Wrong: it takes for granted that every gap needs an even number of rungs."""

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


odd_gaps = sum(sum(row[gap] for row in rung) % 2 for gap in range(1, lines))
print(-1 if odd_gaps > 3 else next((count for count in range(4) if place(count, 0)), -1))

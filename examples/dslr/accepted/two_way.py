"""A search from both ends. It prints a shortest answer, not always the first one."""

import sys


def forward(n: int) -> list[tuple[int, str]]:
    left, right = n % 1000 * 10 + n // 1000, n % 10 * 1000 + n // 10
    return [(right, "R"), (left, "L"), ((n - 1) % 10000, "S"), (2 * n % 10000, "D")]


AFTER = [forward(n) for n in range(10000)]
BEFORE: list[list[tuple[int, str]]] = [[] for _ in AFTER]
for source, moves in enumerate(AFTER):
    for result, letter in moves:
        BEFORE[result].append((source, letter))


def route(start: int, goal: int) -> str:
    paths = [{start: ""}, {goal: ""}]  # the second side's are written backwards
    layers = [[start], [goal]]
    while True:
        side = 0 if len(layers[0]) <= len(layers[1]) else 1
        known, steps, layer = paths[side], (AFTER, BEFORE)[side], []
        for value in layers[side]:
            for other, command in steps[value]:
                if other not in known:
                    known[other] = known[value] + command
                    if other in paths[1 - side]:
                        return paths[0][other] + paths[1][other][::-1]
                    layer.append(other)
        layers[side] = layer


numbers = list(map(int, sys.stdin.read().split()))
print("\n".join(route(a, b) for a, b in zip(numbers[1::2], numbers[2::2])))

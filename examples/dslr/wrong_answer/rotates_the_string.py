"""Wrong: 123 is rotated as "123", not as "0123"."""

from collections import deque


def route(start: int, goal: int) -> str:
    queue, seen = deque([(start, "")]), {start}
    while queue:
        n, path = queue.popleft()
        if n == goal:
            return path
        digits = str(n)
        left, right = int(digits[1:] + digits[0]), int(digits[-1] + digits[:-1])
        for other, command in zip((2 * n % 10000, (n - 1) % 10000, left, right), "DSLR"):
            if other not in seen:
                seen.add(other)
                queue.append((other, path + command))
    return ""


for _ in range(int(input())):
    print(route(*map(int, input().split())))

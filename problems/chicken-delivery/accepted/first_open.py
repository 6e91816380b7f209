# Each house ranks the shops once, and then takes the first of them that is open.
n, kept = map(int, input().split())
city = [list(map(int, input().split())) for _ in range(n)]
houses, shops = ([(r, c) for r in range(n) for c in range(n) if city[r][c] == k] for k in (1, 2))
rankings = [
    sorted((abs(row - r) + abs(column - c), 1 << i) for i, (r, c) in enumerate(shops))
    for row, column in houses
]
print(
    min(
        sum(next(distance for distance, bit in ranking if bit & chosen) for ranking in rankings)
        for chosen in range(1 << len(shops))
        if bin(chosen).count("1") == kept
    )
)

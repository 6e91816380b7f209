def keeps_promise(values: dict[str, list[int]]) -> bool:
    """The grid settles within 2,000 rounds. Only cells that merged can open a wall next."""
    (n,), (low,), (high,), amount = values["n"], values["L"], values["R"], values["amount"]
    merged = set(range(n * n))
    for _ in range(2001):
        starts, merged, groups = merged, set(), []
        for start in starts:
            if start in merged:
                continue
            group = [start]
            for cell in group:
                left, right = cell - (cell % n > 0), cell + (cell % n < n - 1)
                for other in (cell - n, cell + n, left, right):
                    if 0 <= other < n * n and other != start and other not in merged:
                        if low <= abs(amount[cell] - amount[other]) <= high:
                            merged |= {start, other}
                            group.append(other)
            groups.append(group)
        if not merged:
            return True
        for group in groups:
            mean = sum(amount[cell] for cell in group) // len(group)
            for cell in group:
                amount[cell] = mean
    return False

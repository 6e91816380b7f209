def keeps_promise(values: dict[str, list[int]]) -> bool:
    """In every order of the operators, each value on the way is within a billion of zero."""
    states = {(values["A"][0], tuple(values["counts"]))}
    for b in values["A"][1:]:
        states = {
            (value, left[:kind] + (left[kind] - 1,) + left[kind + 1 :])
            for a, left in states
            for kind, value in enumerate([a + b, a - b, a * b, a // b if a > 0 else -(-a // b)])
            if left[kind] > 0
        }
        if any(abs(value) > 10**9 for value, _ in states):
            return False
    return True

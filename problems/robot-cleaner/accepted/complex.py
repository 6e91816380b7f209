# Places are complex numbers, with the row as the real part. A left turn multiplies by i.
rows, _ = map(int, input().split())
row, column, way = map(int, input().split())
floor = {complex(r, c) for r in range(rows) for c, v in enumerate(input().split()) if v == "0"}
at, ahead, dirty = complex(row, column), [-1, 1j, 1, -1j][way], set(floor)
while at in floor:
    dirty.discard(at)
    if dirty & {at + 1, at - 1, at + 1j, at - 1j}:
        ahead *= 1j
        if at + ahead in dirty:
            at += ahead
    else:
        at -= ahead
print(len(floor) - len(dirty))

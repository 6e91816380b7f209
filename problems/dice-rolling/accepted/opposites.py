# The faces keep their numbers, 0 to 5, and opposite ones add up to 5.
rows, columns, row, column, _ = map(int, input().split())
cells = [input().split() for _ in range(rows)]
written = ["0"] * 6
top, north, east = 0, 1, 2
for move in input().split():
    down, right = {"1": (0, 1), "2": (0, -1), "3": (-1, 0), "4": (1, 0)}[move]
    if not (0 <= row + down < rows and 0 <= column + right < columns):
        continue
    row, column = row + down, column + right
    if right:
        top, east = (5 - east, top) if right > 0 else (east, 5 - top)
    else:
        top, north = (5 - north, top) if down < 0 else (north, 5 - top)
    if cells[row][column] == "0":
        cells[row][column] = written[5 - top]
    else:
        written[5 - top], cells[row][column] = cells[row][column], "0"
    print(written[top])

# Nothing is rotated: each gear only remembers which of its teeth is on top.
teeth = [input() for _ in range(4)]
top = [0] * 4
for _ in range(int(input())):
    first, way = map(int, input().split())
    first -= 1
    meshed = [teeth[g][(top[g] + 2) % 8] != teeth[g + 1][(top[g + 1] + 6) % 8] for g in range(3)]
    for gear in range(4):
        if all(meshed[min(gear, first) : max(gear, first)]):
            top[gear] -= way if (gear - first) % 2 == 0 else -way
print(sum(int(teeth[gear][top[gear] % 8]) << gear for gear in range(4)))

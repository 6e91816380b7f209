# Wrong: where every number is negative, it takes none of them.
input()
best = ending_here = 0
for number in map(int, input().split()):
    ending_here = max(0, ending_here + number)
    best = max(best, ending_here)
print(best)

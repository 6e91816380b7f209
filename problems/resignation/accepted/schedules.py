# Keeps every schedule, as the day on which it is free again and what it has earned.
days = int(input())
schedules = [(0, 0)]
for day in range(days):
    length, pay = map(int, input().split())
    if day + length <= days:
        schedules += [(day + length, earned + pay) for free, earned in schedules if free <= day]
print(max(earned for _, earned in schedules))

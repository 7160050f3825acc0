# The same bot as mirror.cpp.
import sys

size = [int(side) for side in input().split()]
input()
at = [int(n) for n in input().split()]
low, high, was = [0, 0], [size[0] - 1, size[1] - 1], at[:]
while True:
    hint = input()
    axis = 0 if was[0] != at[0] else 1
    total = was[axis] + at[axis]
    if was[axis] != at[axis] and was[1 - axis] == at[1 - axis]:
        if hint == "SAME":
            low[axis] = high[axis] = total // 2
        elif (hint == "WARMER") == (at[axis] > was[axis]):
            low[axis] = max(low[axis], total // 2 + 1)
        else:
            high[axis] = min(high[axis], (total - 1) // 2)
    was = at[:]
    axis = 0 if low[0] < high[0] else 1
    image = low[axis] + high[axis] - at[axis]
    if low[axis] == high[axis]:
        at = low[:]
    elif not 0 <= image < size[axis]:
        at[axis] = (low[axis] + high[axis]) // 2
    else:
        at[axis] = image + 1 if image == at[axis] else image
    print(hint, low[axis], high[axis], file=sys.stderr)
    print(*at)

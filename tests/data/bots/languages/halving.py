import sys

low = [0, 0]
high = [int(side) - 1 for side in sys.stdin.readline().split()]
sys.stdin.readline()
at = [int(n) for n in sys.stdin.readline().split()]
for hint in sys.stdin:
    for axis in (0, 1):
        if "LU"[axis] in hint:
            high[axis] = at[axis] - 1
        if "RD"[axis] in hint:
            low[axis] = at[axis] + 1
        at[axis] = (low[axis] + high[axis]) // 2
    print(*at)

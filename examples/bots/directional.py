import sys

# The first line is the size of the building, in windows.
width, height = map(int, input().split())
# The second is how many jumps you may make.
turns = int(input())
# The third is where you start. The top left is 0 0.
x, y = map(int, input().split())

while True:
    hint = input()  # U, UR, R, DR, D, DL, L or UL
    print("At", x, y, "the hint is", hint, file=sys.stderr)

    # One window a turn is too slow for a large building.
    # What does each hint rule out?
    x += ("R" in hint) - ("L" in hint)
    y += ("D" in hint) - ("U" in hint)

    print(x, y)

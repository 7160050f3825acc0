import sys

width, height = map(int, input().split())
turns = int(input())
x, y = map(int, input().split())

while True:
    hint = input()  # UNKNOWN, WARMER, COLDER or SAME
    print("At", x, y, "the hint is", hint, file=sys.stderr)

    # This tries each window in turn, and ignores the hint.
    # Which windows does a jump and its hint rule out?
    x = (x + 1) % width
    if x == 0:
        y = (y + 1) % height

    print(x, y)

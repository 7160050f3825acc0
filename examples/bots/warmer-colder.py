import sys

# The first line is the size of the building, in windows.
width, height = map(int, input().split())
# The second is how many jumps you may make.
turns = int(input())
# The third is where you start. The top left is 0 0.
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

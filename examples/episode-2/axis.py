width, height = map(int, input().split())
input()  # The number of turns.
knight = list(map(int, input().split()))  # [x, y]
input()  # The first hint is always UNKNOWN.


def jump(axis, position):
    """Moves the knight along one axis (0 for x, 1 for y), and returns the hint."""
    knight[axis] = position
    print(*knight)
    return input()


def search(axis, size):
    """Returns the bomb's position along one axis."""
    low, high = 0, size - 1
    while low < high:
        old = knight[axis]
        new = low + high - old
        new = max(0, min(size - 1, new))
        hint = jump(axis, new)
        if hint == "SAME":
            low = high = (old + new) // 2
        elif (hint == "WARMER") == (new > old):
            low = max(low, (old + new) // 2)
        else:
            high = min(high, (old + new) // 2)
    return low


x = search(0, width)
y = search(1, height)
print(x, y)

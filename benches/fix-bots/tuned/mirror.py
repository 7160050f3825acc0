w, h = map(int, input().split())
input()
x, y = map(int, input().split())
input()


def next_position(pos, lo, hi, size):
    target = min(size - 1, max(0, lo + hi - pos))
    if pos == 0 or pos == size - 1:
        target = (pos + target) // 2
    if target == pos:
        return pos + 1 if pos < hi else pos - 1
    return target


def narrow(lo, hi, old, new, hint):
    if hint == "SAME":
        return (old + new) // 2, (old + new) // 2
    if (hint == "WARMER") == (new > old):
        return max(lo, (old + new) // 2 + 1), hi
    return lo, min(hi, (old + new - 1) // 2)


x0, x1, y0, y1 = 0, w - 1, 0, h - 1
while x0 < x1:
    old_x, x = x, next_position(x, x0, x1, w)
    print(x, y)
    x0, x1 = narrow(x0, x1, old_x, x, input())
while y0 < y1:
    old_y, y = y, next_position(y, y0, y1, h)
    print(x, y)
    y0, y1 = narrow(y0, y1, old_y, y, input())
print(x0, y0)

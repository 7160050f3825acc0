w, h = [int(i) for i in input().split()]
n = int(input())
x, y = [int(i) for i in input().split()]
x_min, x_max = 0, w - 1
y_min, y_max = 0, h - 1

while True:
    bomb_dir = input()
    if "U" in bomb_dir:
        y_max = y - 1
    elif "D" in bomb_dir:
        y_min = y + 1
    if "L" in bomb_dir:
        x_max = x - 1
    elif "R" in bomb_dir:
        x_min = x + 1
    x = (x_min + x_max) // 2
    y = (y_min + y_max) // 2
    print(f"{x} {y}")

import sys


class Axis:
    def __init__(self, length, start):
        self.first = 0
        self.past = length
        self.here = start

    def step(self, sign):
        if sign > 0:
            self.first = self.here + 1
        elif sign < 0:
            self.past = self.here
        else:
            return self.here
        self.here = (self.first + self.past - 1) // 2
        return self.here


cols, rows = map(int, input().split())
input()
col, row = map(int, input().split())
across, down = Axis(cols, col), Axis(rows, row)
for line in sys.stdin:
    east = line.count("R") - line.count("L")
    south = line.count("D") - line.count("U")
    print(across.step(east), down.step(south), flush=True)

import { family } from "./family.js";

export const BOTS = [
  // Episode 1, Python: a beginner, with globals and one branch for each direction.
  ...family(
    "bot.py",
    ["aa", "bb", "cc", "dd"],
    `m, n = [int(i) for i in input().split()]
t = int(input())
p, q = [int(i) for i in input().split()]
aa = 0
bb = m - 1
cc = 0
dd = n - 1
while True:
    s = input()
    if s == "U":
        dd = q - 1
    elif s == "D":
        cc = q + 1
    elif s == "L":
        bb = p - 1
    elif s == "R":
        aa = p + 1
    elif s == "UR":
        dd = q - 1
        aa = p + 1
    elif s == "UL":
        dd = q - 1
        bb = p - 1
    elif s == "DR":
        cc = q + 1
        aa = p + 1
    elif s == "DL":
        cc = q + 1
        bb = p - 1
    p = int((aa + bb) / 2)
    q = int((cc + dd) / 2)
    print(str(p) + " " + str(q))
`,
    {
      sound: [],
      "swapped-axes": ['str(p) + " " + str(q)', 'str(q) + " " + str(p)'],
      "wrong-way up for down": ['"U', '"#', '"D', '"U', '"#', '"D'],
      "small-steps one window a turn": [
        "p = int((aa + bb) / 2)",
        'p = p + s.count("R") - s.count("L")',
        "q = int((cc + dd) / 2)",
        'q = q + s.count("D") - s.count("U")',
      ],
      "forgets-limits set again in the loop": [
        "aa = 0\nbb = m - 1\ncc = 0\ndd = n - 1\nwhile True:\n",
        "while True:\n    aa = 0\n    bb = m - 1\n    cc = 0\n    dd = n - 1\n",
      ],
      "too-much-work a list of every window": [
        "while True:\n    s = input()\n",
        "zz = [(i, j) for i in range(m) for j in range(n)]\nwhile True:\n    s = input()\n    zz = [z for z in zz if aa <= z[0] <= bb and cc <= z[1] <= dd]\n",
      ],
    },
  ),

  // Episode 1, JavaScript: a code golfer, with exclusive limits on all four sides in one list.
  ...family(
    "bot.js",
    ["k[0]", "k[2]", "k[1]", "k[3]"],
    `var r=_=>readline().split(" ").map(Number),k=[-1,-1,...r()],s
r()
var[u,v]=r()
for(;s=readline();console.log(u,v)){
if(/R/.test(s))k[0]=u
if(/L/.test(s))k[2]=u
if(/D/.test(s))k[1]=v
if(/U/.test(s))k[3]=v
u=k[0]+k[2]>>1
v=k[1]+k[3]>>1
}
`,
    {
      sound: [],
      "drops-windows steps past an exclusive limit": ["k[2]=u", "k[2]=u-1", "k[3]=v", "k[3]=v-1"],
      "wrong-way left for right": ["/R/", "/#/", "/L/", "/R/", "/#/", "/L/"],
      "one-axis the row waits for the column": [
        "if(/L/",
        "else if(/L/",
        "if(/D/",
        "else if(/D/",
        "if(/U/",
        "else if(/U/",
        "u=k[0]+k[2]>>1\nv=",
        "if(/[LR]/.test(s))u=k[0]+k[2]>>1\nelse v=",
      ],
      "uneven-cuts a quarter of the way": [
        "u=k[0]+k[2]>>1",
        "u=k[0]+1+(k[2]-k[0]-1>>2)",
        "v=k[1]+k[3]>>1",
        "v=k[1]+1+(k[3]-k[1]-1>>2)",
      ],
      "ignores-hint tests the wrong variable": [".test(s)", ".test(u)"],
    },
  ),

  // Episode 1, Python: someone who likes classes, with the right and bottom limits exclusive.
  ...family(
    "bot.py",
    ["o.e", "o.f", "o.g", "o.h"],
    `class Q:
    def __init__(self, a, b):
        self.e, self.f = 0, a
        self.g, self.h = 0, b

    def feed(self, z, i, j):
        if z.endswith("L"):
            self.f = i
        elif z.endswith("R"):
            self.e = i + 1
        else:
            self.e, self.f = i, i + 1
        if z.startswith("U"):
            self.h = j
        elif z.startswith("D"):
            self.g = j + 1
        else:
            self.g, self.h = j, j + 1

    def pick(self):
        return (self.e + self.f - 1) // 2, (self.g + self.h - 1) // 2


def main():
    o = Q(*map(int, input().split()))
    input()
    c, d = map(int, input().split())
    while True:
        o.feed(input().strip(), c, d)
        c, d = o.pick()
        print(c, d)


main()
`,
    {
      sound: [],
      "drops-windows treats the exclusive end as inclusive": [
        "self.f = i\n",
        "self.f = i - 1\n",
        "self.h = j\n",
        "self.h = j - 1\n",
      ],
      "off-centre one before the middle": [
        "(self.e + self.f - 1) // 2, (self.g + self.h - 1) // 2",
        "max(self.e, (self.e + self.f - 1) // 2 - 1), max(self.g, (self.g + self.h - 1) // 2 - 1)",
      ],
      "small-steps at most three windows a jump": [
        "c, d = o.pick()",
        "m, n = o.pick()\n        c += max(-3, min(3, m - c))\n        d += max(-3, min(3, n - d))",
      ],
      "swapped-axes": ["print(c, d)", "print(d, c)"],
    },
  ),

  // Episode 1, C: a student, with everything in main and the limits printed to standard error.
  ...family(
    "bot.c",
    ["n1", "n2", "n3", "n4"],
    `#include <stdio.h>
#include <string.h>

int main(void)
{
    int a, b, c, i, j;
    scanf("%d%d%d%d%d", &a, &b, &c, &i, &j);
    int n1 = 0, n2 = a - 1, n3 = 0, n4 = b - 1;
    char t[16];
    while (scanf("%15s", t) == 1) {
        if (strchr(t, 'R')) n1 = i + 1;
        if (strchr(t, 'L')) n2 = i - 1;
        if (strchr(t, 'D')) n3 = j + 1;
        if (strchr(t, 'U')) n4 = j - 1;
        fprintf(stderr, "n1=%d n2=%d n3=%d n4=%d\\n", n1, n2, n3, n4);
        i = n1 + (n2 - n1) / 2;
        j = n3 + (n4 - n3) / 2;
        printf("%d %d\\n", i, j);
        fflush(stdout);
    }
    return 0;
}
`,
    {
      sound: [],
      "drops-windows the low limits move by two": [
        "n1 = i + 1;",
        "n1 = i + 2;",
        "n3 = j + 1;",
        "n3 = j + 2;",
      ],
      "forgets-limits each hint resets the far side": [
        "n1 = i + 1;",
        "{ n1 = i + 1; n2 = a - 1; }",
        "n2 = i - 1;",
        "{ n2 = i - 1; n1 = 0; }",
        "n3 = j + 1;",
        "{ n3 = j + 1; n4 = b - 1; }",
        "n4 = j - 1;",
        "{ n4 = j - 1; n3 = 0; }",
      ],
      "one-axis only the first letter is read": [
        "strchr(t, 'R')",
        "t[0] == 'R'",
        "strchr(t, 'L')",
        "t[0] == 'L'",
        "i = n1 + (n2",
        "if (t[0] == 'L' || t[0] == 'R') i = n1 + (n2",
        "j = n3 + (n4",
        "else j = n3 + (n4",
      ],
      "uneven-cuts a fifth of the way": [") / 2;", ") / 5;"],
      "off-centre one past the middle": [
        "(n2 - n1) / 2;",
        "(n2 - n1) / 2 + (n2 - n1 > 1);",
        "(n4 - n3) / 2;",
        "(n4 - n3) / 2 + (n4 - n3 > 1);",
      ],
    },
  ),

  // Episode 2, Python: someone who likes small functions, with the limits in two lists.
  ...family(
    "bot.py",
    ["a[0]", "a[1]", "b[0]", "b[1]"],
    `def f(r, p, q, s):
    if s == "SAME":
        r[0] = r[1] = (p + q) // 2
    elif (s == "WARMER") == (q > p):
        r[0] = max(r[0], (p + q) // 2 + 1)
    else:
        r[1] = min(r[1], (p + q - 1) // 2)

def g(r, p, e):
    t = r[0] + r[1] - p
    if t < 0 and r[0] == 0: t = r[1] // 4
    elif t > e and r[1] == e: t = e - (e - r[0]) // 4
    elif r[0] == 0 and 0 < 3 * p < r[1] < e: t = p + 1
    t = max(0, min(e, t))
    return t if t != p else t + (1 if t < r[1] else -1)

m, n = map(int, input().split())
input()
c, d = map(int, input().split())
a, b = [0, m - 1], [0, n - 1]
k = 0
while True:
    s = input()
    if k == 1: f(a, u, c, s)
    if k == 2: f(b, v, d, s)
    u, v = c, d
    if a[0] < a[1]:
        k, c = 1, g(a, c, m - 1)
    elif c != a[0] or b[0] >= b[1]:
        k, c, d = 0, a[0], (b[0] + b[1]) // 2
    else:
        k, d = 2, g(b, d, n - 1)
    print(c, d)
`,
    {
      sound: [],
      "misreads-hint warmer for colder": ['s == "WARMER"', 's == "COLDER"'],
      "cuts-at-landing": [
        "max(r[0], (p + q) // 2 + 1)",
        "max(r[0], min(r[1], q))",
        "min(r[1], (p + q - 1) // 2)",
        "min(r[1], max(r[0], q))",
      ],
      "mirror-outside no care for walls": [
        "    if t < 0 and r[0] == 0: t = r[1] // 4\n    elif t > e and r[1] == e: t = e - (e - r[0]) // 4\n    elif r[0] == 0 and 0 < 3 * p < r[1] < e: t = p + 1\n    t = max(0, min(e, t))\n",
        "",
      ],
      "drops-windows one too many below the cut": ["(p + q - 1) // 2)", "(p + q) // 2 - 1)"],
      "wall only clamps the mirror": [
        "    if t < 0 and r[0] == 0: t = r[1] // 4\n    elif t > e and r[1] == e: t = e - (e - r[0]) // 4\n    elif r[0] == 0 and 0 < 3 * p < r[1] < e: t = p + 1\n",
        "",
      ],
    },
  ),

  // Episode 2, JavaScript: someone who likes classes, with one object for each axis.
  ...family(
    "bot.js",
    ["g.i", "g.j", "h.i", "h.j"],
    `class Z {
  constructor(n, c) { this.i = 0; this.j = n - 1; this.e = n - 1; this.c = c; this.d = c; }
  take(s) {
    const m = (this.c + this.d) / 2;
    if (s === "SAME") this.i = this.j = Math.floor(m);
    else if (s === (this.c > this.d ? "WARMER" : "COLDER")) this.i = Math.max(this.i, Math.floor(m) + 1);
    else this.j = Math.min(this.j, Math.ceil(m) - 1);
  }
  go() {
    let t = this.i + this.j - this.c;
    if (t < 0 && this.i === 0) t = Math.floor(this.j / 5);
    else if (t > this.e && this.j === this.e) t = this.e - Math.floor((this.e - this.i) / 5);
    else if (this.i === 0 && this.c > 0 && this.c * 3 < this.j && this.j < this.e) t = this.c + 1;
    t = Math.max(0, Math.min(this.e, t));
    if (t === this.c) t += t < this.j ? 1 : -1;
    this.d = this.c;
    this.c = t;
    return this;
  }
}
const [n1, n2] = readline().split(" ").map(Number);
readline();
const [n3, n4] = readline().split(" ").map(Number);
const g = new Z(n1, n3), h = new Z(n2, n4);
let w = null;
while (true) {
  const s = readline();
  if (w) w.take(s);
  if (g.i < g.j) w = g.go();
  else if (g.c === g.i && h.i < h.j) w = h.go();
  else { w = null; g.c = g.i; h.c = h.i + Math.floor((h.j - h.i) / 3); }
  console.log(g.c + " " + h.c);
}
`,
    {
      sound: [],
      "misreads-hint takes SAME for COLDER": [
        '    if (s === "SAME") this.i = this.j = Math.floor(m);\n    else if',
        '    if (s === "SAME") s = "COLDER";\n    if',
      ],
      "drops-windows rounds up and then adds one": ["Math.floor(m) + 1", "Math.ceil(m) + 1"],
      "two-jumps-a-cut goes to the middle, then one step on": [
        "    let t = this.i + this.j - this.c;\n    if (t < 0 && this.i === 0) t = Math.floor(this.j / 5);\n    else if (t > this.e && this.j === this.e) t = this.e - Math.floor((this.e - this.i) / 5);\n    else if (this.i === 0 && this.c > 0 && this.c * 3 < this.j && this.j < this.e) t = this.c + 1;\n",
        "    let t = Math.floor((this.i + this.j) / 2);\n    this.k = t === this.c;\n    if (this.k) t++;\n",
        "if (w) w.take(s);",
        "if (w && w.k) w.take(s);",
      ],
      "swapped-axes": ['g.c + " " + h.c', 'h.c + " " + g.c'],
      "forgets-limits a cut replaces both ends": [
        "this.i = Math.max(this.i, Math.floor(m) + 1);",
        "[this.i, this.j] = [Math.floor(m) + 1, this.e];",
        "this.j = Math.min(this.j, Math.ceil(m) - 1);",
        "[this.i, this.j] = [0, Math.ceil(m) - 1];",
      ],
      "too-much-work marks every window each turn": [
        "let w = null;",
        "let w = null, l = [];\nfor (let a = 0; a < n1; a++) for (let b = 0; b < n2; b++) l.push({ a, b });",
        "  if (g.i < g.j) w",
        "  l = l.filter((z) => z.a >= g.i && z.a <= g.j && z.b >= h.i && z.b <= h.j);\n  if (g.i < g.j) w",
      ],
    },
  ),

  // Episode 2, C++: a contest programmer, with arrays by axis and the limits printed to standard error.
  ...family(
    "bot.cpp",
    ["ka", "kb", "kc", "kd"],
    `#include <algorithm>
#include <iostream>
#include <string>
using namespace std;
int n[2], p[2], a[2], b[2], o, z, k = -1;
int main() {
    cin >> n[0] >> n[1] >> z >> p[0] >> p[1];
    b[0] = n[0] - 1, b[1] = n[1] - 1;
    for (string s; cin >> s;) {
        if (k >= 0) {
            int m = o + p[k];
            if (s == "SAME") a[k] = b[k] = m / 2;
            else if ((s == "WARMER") == (p[k] > o)) a[k] = max(a[k], m / 2 + 1);
            else b[k] = min(b[k], (m - 1) / 2);
        }
        cerr << "ka: " << a[0] << " kb: " << b[0] << " kc: " << a[1] << " kd: " << b[1] << endl;
        k = a[0] < b[0] ? 0 : p[0] == a[0] && a[1] < b[1] ? 1 : -1;
        if (k < 0) p[0] = a[0], p[1] = (a[1] + b[1]) / 2;
        else {
            int e = n[k] - 1, m = a[k] + b[k];
            bool l = a[k] == 0, r = b[k] == e;
            if (l != r) m = l ? 2 * b[k] / 3 : 2 * e - 2 * (e - a[k]) / 3;
            o = p[k];
            int t = m - o;
            if (l != r && (t < 0 || t > e)) t = m / 2;
            t = max(0, min(e, t));
            if (t == o) t += t < b[k] ? 1 : -1;
            p[k] = t;
        }
        cout << p[0] << " " << p[1] << endl;
    }
}
`,
    {
      sound: [],
      "misreads-hint forgets which way it jumped": [
        '(s == "WARMER") == (p[k] > o)',
        's == "WARMER"',
      ],
      "cuts-at-landing": ["int m = o + p[k];", 'int m = s == "SAME" ? o + p[k] : 2 * p[k];'],
      "drops-windows the low end moves by two": ["m / 2 + 1", "m / 2 + 2"],
      "mirror-outside": [
        "            if (l != r && (t < 0 || t > e)) t = m / 2;\n            t = max(0, min(e, t));\n",
        "",
      ],
      "small-steps one window a turn": ["p[k] = t;", "p[k] = o < b[k] ? o + 1 : o - 1;"],
    },
  ),
];

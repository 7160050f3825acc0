import { family } from "./family.js";

const PYTHON_OBJECT = `class Z:
    def __init__(s):
        s.q, s.k = (int(t) - 1 for t in input().split())
        s.m = s.d = 0
        input()
        s.f, s.g = map(int, input().split())
    def run(s):
        for t in iter(input, ""):
            if "L" in t: s.q = s.f - 1
            if "R" in t: s.m = s.f + 1
            if "U" in t: s.k = s.g - 1
            if "D" in t: s.d = s.g + 1
            s.f, s.g = (s.m + s.q) // 2, (s.d + s.k) // 2
            print(s.f, s.g)
Z().run()`;

const SCRIPT_EXCLUSIVE = `function go() {
  let [b, e] = readline().split(" ").map(Number);
  readline();
  let [u, v] = readline().split(" ").map(Number);
  let a = 0, c = 0;
  const say = () => console.log(u + " " + v);
  while (true) {
    const t = readline();
    if (/L/.test(t)) b = u;
    if (/R/.test(t)) a = u + 1;
    if (/U/.test(t)) e = v;
    if (/D/.test(t)) c = v + 1;
    u = (a + b - 1) >> 1; v = (c + e - 1) >> 1;
    say();
  }
}
go();`;

const C_DEBUG = `#include <stdio.h>
#include <string.h>
int main() {
  int p = 0, q, r = 0, s, n, i, j; char t[9];
  scanf("%d%d%d%d%d", &q, &s, &n, &i, &j); q--; s--;
  while (scanf("%s", t) == 1) {
    if (strchr(t, 'L')) q = i - 1;
    if (strchr(t, 'R')) p = i + 1;
    if (strchr(t, 'U')) s = j - 1;
    if (strchr(t, 'D')) r = j + 1;
    i = (p + q) / 2; j = (r + s) / 2;
    fprintf(stderr, "s: %d, r: %d, q: %d, p: %d, n: %d\\n", s, r, q, p, n--);
    printf("%d %d\\n", i, j);
  }
}`;

const SCRIPT_MIRROR = `const n = readline().split(" ").map(Number); readline();
let p = readline().split(" ").map(Number), o = p, k = -1;
const z = [{ e: 0, f: n[0] - 1 }, { e: 0, f: n[1] - 1 }];
for (;;) {
  const t = readline();
  if (k >= 0) {
    const s = z[k], m = (o[k] + p[k]) / 2;
    if (t === "SAME") s.e = s.f = m;
    else if ((t === "WARMER") === p[k] > o[k]) s.e = Math.max(s.e, Math.floor(m) + 1);
    else s.f = Math.min(s.f, Math.ceil(m) - 1);
  }
  o = [...p];
  k = z.findIndex((s) => s.e < s.f);
  if (k < 0) p = z.map((s) => Math.min(s.e, s.f));
  else {
    let g = z[k].e + z[k].f - p[k];
    if (g === p[k]) g++;
    p[k] = Math.max(0, Math.min(n[k] - 1, g));
  }
  console.log(p.join(" "));
}`;

const PYTHON_EACH_AXIS = `def f(k, n):
    u, v = 0, n - 1
    while u < v:
        a = p[k]
        b = u + v - a
        b = min(max(b + (b == a), 0), n - 1)
        t = go(k, b)
        if t == "SAME": u = v = (a + b) // 2
        elif (t == "WARMER") == (b > a): u = max(u, (a + b) // 2 + 1)
        else: v = min(v, (a + b - 1) // 2)
    return min(u, n - 1)
def go(k, b):
    p[k] = b
    print(*p)
    return input()
s = [int(t) for t in input().split()]
input()
p = [int(t) for t in input().split()]
input()
r = f(0, s[0]), f(1, s[1])
while True:
    print(*r)
    input()`;

const PYTHON_LISTS = `w, h = map(int, input().split())
input()
i, j = map(int, input().split())
aa, bb, pi, pj = list(range(w)), list(range(h)), i, j
def keep(t, xs, old, new):
    g = {"WARMER": 1, "COLDER": -1, "SAME": 0}[t]
    return [x for x in xs if (abs(x - old) > abs(x - new)) - (abs(x - old) < abs(x - new)) == g] or xs[:1]
def aim(xs, at, n):
    to = xs[0] + xs[-1] - at
    return min(max(to + (to == at), 0), n - 1)
while True:
    t = input()
    if pi != i and pj == j: aa = keep(t, aa, pi, i)
    if pj != j and pi == i: bb = keep(t, bb, pj, j)
    pi, pj = i, j
    if len(aa) > 1: i = aim(aa, i, w)
    elif len(bb) > 1: j = aim(bb, j, h)
    else: i, j = aa[0], bb[0]
    print(i, j)`;

const PYTHON_POLYGON = `w, h = map(int, input().split())
input()
a = b = tuple(map(int, input().split()))
zz = [(0, 0), (w - 1, 0), (w - 1, h - 1), (0, h - 1)]
while True:
    t = input()
    g = lambda c: (c[0]-a[0])**2 + (c[1]-a[1])**2 - (c[0]-b[0])**2 - (c[1]-b[1])**2
    for s in {"WARMER": [1], "COLDER": [-1], "SAME": [1, -1]}.get(t, []):
        o = []
        for c, d in zip(zz, zz[1:] + zz[:1]):
            if s * g(c) >= -1e-6: o.append(c)
            if g(c) * g(d) < 0:
                k = g(c) / (g(c) - g(d))
                o.append((c[0] + k * (d[0] - c[0]), c[1] + k * (d[1] - c[1])))
        zz = o or zz
    a, b = b, tuple(round(sum(c[k] for c in zz) / len(zz)) for k in (0, 1))
    print(*b)`;

const C_MIRROR = `#include <stdio.h>
int main() {
  int n[2], p[2], e[2] = {0, 0}, f[2], o = 0, k = -1; char t[9];
  scanf("%d%d%*d%d%d", n, n + 1, p, p + 1); f[0] = n[0] - 1; f[1] = n[1] - 1;
  while (scanf("%s", t) == 1) {
    if (k >= 0) {
      int m = o + p[k];
      if (*t == 'S') e[k] = f[k] = m / 2;
      else if ((*t == 'W') == (p[k] > o)) { if (m / 2 + 1 > e[k]) e[k] = m / 2 + 1; }
      else if ((m - 1) / 2 < f[k]) f[k] = (m - 1) / 2;
    }
    k = e[0] < f[0] ? 0 : e[1] < f[1] ? 1 : -1;
    if (k < 0) { p[0] = f[0]; p[1] = f[1]; }
    else {
      o = p[k]; int g = e[k] + f[k] - o; g += g == o;
      p[k] = g < 0 ? 0 : g >= n[k] ? n[k] - 1 : g;
    }
    printf("%d %d\\n", p[0], p[1]);
  }
}`;

export const BOTS = [
  ...family("bot.py", ["s.m", "s.q", "s.d", "s.k"], PYTHON_OBJECT, {
    sound: [],
    "off-centre": [
      " - 1\n",
      "\n",
      " + 1\n",
      "\n",
      "s.q) //",
      "s.q + 1) //",
      "s.k) //",
      "s.k + 1) //",
    ],
    "drops-windows": ["s.g + 1", "s.g + 2"],
    "wrong-way": ['"U"', '"X"', '"D"', '"U"', '"X"', '"D"'],
    "swapped-axes": ["print(s.f, s.g)", "print(s.g, s.f)"],
    "uneven-cuts": [
      "(s.m + s.q) // 2, (s.d + s.k) // 2",
      "(2 * s.m + s.q) // 3, (2 * s.d + s.k) // 3",
    ],
    "ignores-hint": [" in t:", " in [t + t]:"],
  }),
  ...family("bot.js", ["a", "b", "c", "e"], SCRIPT_EXCLUSIVE, {
    sound: [],
    "drops-windows": ["a = u + 1", "a = u + 3"],
    "one-axis": ["u = (a + b - 1) >> 1; v =", "if (/L|R/.test(t)) u = (a + b - 1) >> 1; else v ="],
    "small-steps": [
      "u = (a + b - 1) >> 1; v = (c + e - 1) >> 1",
      "u += /R/.test(t) - /L/.test(t); v += /D/.test(t) - /U/.test(t)",
    ],
    "forgets-limits": [
      "let a = 0, c = 0;",
      "let a = 0, c = 0; const [y, z] = [b, e];",
      "const t =",
      "[a, b, c, e] = [0, y, 0, z]; const t =",
    ],
  }),
  ...family("bot.c", ["p", "q", "r", "s"], C_DEBUG, {
    sound: [],
    "drops-windows": ["q = i - 1", "q = i - 2"],
    "off-centre": [
      "p = i + 1",
      "p = i",
      "r = j + 1",
      "r = j",
      "q = i - 1",
      "q = i",
      "s = j - 1",
      "s = j",
      "q) / 2",
      "q + 1) / 2",
    ],
    "wrong-way": ["'L'", "'X'", "'R'", "'L'", "'X'", "'R'"],
  }),
  ...family("bot.js", ["z[0].e", "z[0].f", "z[1].e", "z[1].f"], SCRIPT_MIRROR, {
    wall: [],
    "misreads-hint": ["p[k] > o[k]", "p[k] < o[k]"],
    "misreads-hint (SAME)": ['if (t === "SAME") s.e = s.f = m;\n    else ', ""],
    "cuts-at-landing": [
      "(o[k] + p[k]) / 2",
      "p[k]",
      "z[k].e + z[k].f - p[k]",
      "(z[k].e + z[k].f) >> 1",
    ],
    "drops-windows": ["Math.ceil(m) - 1", "Math.ceil(m) - 3"],
    "mirror-outside": ["Math.max(0, Math.min(n[k] - 1, g))", "g"],
    "uneven-cuts": ["z[k].e + z[k].f - p[k]", "(z[k].e + z[k].f) >> 1"],
  }),
  ...family("bot.py", ["u", "v", "u", "v"], PYTHON_EACH_AXIS, {
    wall: [],
    "misreads-hint": ["(b > a)", "(b < a)"],
    "drops-windows": ["// 2 + 1)", "// 2 + 2)"],
    "two-jumps-a-cut": [
      "a = p[k]\n        b = u + v - a",
      "a = v\n        go(k, a)\n        b = u",
    ],
  }),
  ...family("bot.py", ["aa[0]", "aa[-1]", "bb[0]", "bb[-1]"], PYTHON_LISTS, {
    wall: [],
    "misreads-hint": ['"WARMER": 1, "COLDER": -1', '"WARMER": -1, "COLDER": 1'],
    cycle: ["to + (to == at)", "to"],
  }),
  ...family("bot.py", false, PYTHON_POLYGON, {
    cycle: [],
    "misreads-hint": ['"WARMER": [1], "COLDER": [-1]', '"WARMER": [-1], "COLDER": [1]'],
    "too-much-work": [
      "    a, b = b,",
      "    sum(g((x, y)) > 0 for x in range(w) for y in range(h))\n    a, b = b,",
    ],
  }),
  ...family("bot.c", false, C_MIRROR, {
    wall: [],
    "misreads-hint": ["p[k] > o)", "p[k] < o)"],
    "cuts-at-landing": ["m = o + p[k]", "m = 2 * p[k]", "e[k] + f[k] - o", "(e[k] + f[k]) / 2"],
    "drops-windows": ["> e[k]) e[k] = m / 2 + 1", "> e[k]) e[k] = m / 2 + 2"],
  }),
];

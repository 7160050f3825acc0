import { family } from "./family.js";

export const BOTS = [
  // Episode 1, Python: a small class with inclusive limits in its fields.
  ...family(
    "bot.py",
    ["o.p", "o.g", "o.k", "o.z"],
    `class Q:
    def __init__(self, a, b):
        self.p, self.g = 0, a - 1
        self.k, self.z = 0, b - 1

    def f(self, s, i, j):
        if s.startswith("U"):
            self.z = j - 1
        elif s.startswith("D"):
            self.k = j + 1
        if s.endswith("L"):
            self.g = i - 1
        elif s.endswith("R"):
            self.p = i + 1

    def m(self):
        return (self.p + self.g) // 2, (self.k + self.z) // 2


c, e = map(int, input().split())
input()
u, v = map(int, input().split())
o = Q(c, e)
while True:
    t = input().strip()
    o.f(t, u, v)
    u, v = o.m()
    print(u, v)
`,
    {
      sound: [],
      "wrong-way takes y to grow upwards": [
        'startswith("U")',
        'startswith("#")',
        'startswith("D")',
        'startswith("U")',
        'startswith("#")',
        'startswith("D")',
      ],
      "swapped-axes": ["print(u, v)", "print(v, u)"],
      "forgets-limits builds the object anew each turn": [
        "    o.f(t, u, v)",
        "    o = Q(c, e)\n    o.f(t, u, v)",
      ],
      "one-axis finds the column first": [
        "    u, v = o.m()",
        '    if t[-1] in "LR":\n        u = o.m()[0]\n    else:\n        v = o.m()[1]',
      ],
      "drops-windows steps two rows past an upward hint": ["self.z = j - 1", "self.z = j - 2"],
      "too-much-work averages a list of every window left": [
        "        return (self.p + self.g) // 2, (self.k + self.z) // 2",
        "        w = [(i, j) for i in range(self.p, self.g + 1) for j in range(self.k, self.z + 1)]\n        return sum(i for i, j in w) // len(w), sum(j for i, j in w) // len(w)",
      ],
    },
  ),

  // Episode 1, JavaScript: exclusive limits in one array, and a loop over the hint's letters.
  ...family(
    "bot.js",
    ["q[3]", "q[1]", "q[0]", "q[2]"],
    `const [m, k] = readline().split(" ").map(Number);
readline();
let [e, f] = readline().split(" ").map(Number);
const q = [-1, m, k, -1];
const g = (a, b) => Math.floor((a + b) / 2);

for (;;) {
  const s = readline();
  for (const c of s) {
    switch (c) {
      case "U": q[2] = f; break;
      case "D": q[0] = f; break;
      case "L": q[1] = e; break;
      case "R": q[3] = e; break;
    }
  }
  e = g(q[3], q[1]);
  f = g(q[0], q[2]);
  console.log(e + " " + f);
}
`,
    {
      sound: [],
      "wrong-way left for right": ['"L": q[1]', '"L": q[3]', '"R": q[3]', '"R": q[1]'],
      "uneven-cuts goes a quarter of the way in": [
        "Math.floor((a + b) / 2)",
        "a + Math.ceil((b - a) / 4)",
      ],
      "small-steps": [
        "  e = g(q[3], q[1]);\n  f = g(q[0], q[2]);",
        '  e += s.includes("R") - s.includes("L");\n  f += s.includes("D") - s.includes("U");',
      ],
      "off-centre inclusive limits that start outside the building": [
        "q[0] = f;",
        "q[0] = f + 1;",
        "q[1] = e;",
        "q[1] = e - 1;",
        "q[2] = f;",
        "q[2] = f - 1;",
        "q[3] = e;",
        "q[3] = e + 1;",
      ],
      "ignores-hint reads the hint and sweeps the rows": [
        "  e = g(q[3], q[1]);\n  f = g(q[0], q[2]);",
        "  e = (e + 1) % m;\n  if (e === 0) f = (f + 1) % k;",
      ],
    },
  ),

  // Episode 1, Perl: half-open ranges, regular expressions, and the limits on standard error.
  ...family(
    "bot.pl",
    ["aa", "bb", "cc", "dd"],
    `use strict;
use warnings;
$| = 1;

my ($m, $n) = split ' ', <STDIN>;
my $z = <STDIN>;
my ($i, $j) = split ' ', <STDIN>;
my ($aa, $bb, $cc, $dd) = (0, $m, 0, $n);

while (my $s = <STDIN>) {
    $aa = $i + 1 if $s =~ /R/;
    $bb = $i if $s =~ /L/;
    $cc = $j + 1 if $s =~ /D/;
    $dd = $j if $s =~ /U/;
    print STDERR "aa=$aa bb=$bb cc=$cc dd=$dd\\n";
    $i = int(($aa + $bb - 1) / 2);
    $j = int(($cc + $dd - 1) / 2);
    print "$i $j\\n";
}
`,
    {
      sound: [],
      "drops-windows takes one from an open end": [
        "$bb = $i if",
        "$bb = $i - 1 if",
        "$dd = $j if",
        "$dd = $j - 1 if",
      ],
      "off-centre lands one row short of the middle": [
        "$j = int(($cc + $dd - 1) / 2);",
        "$j = int(($cc + $dd - 1) / 2) - 1;\n    $j = $cc if $j < $cc;",
      ],
      "forgets-limits resets the far end of the rows": [
        "$cc = $j + 1 if",
        "($cc, $dd) = ($j + 1, $n) if",
        "$dd = $j if",
        "($cc, $dd) = (0, $j) if",
      ],
      "one-axis finds the row first": [
        "$i = int(($aa + $bb - 1) / 2);",
        "$i = int(($aa + $bb - 1) / 2) unless $s =~ /[UD]/;",
        "$j = int(($cc + $dd - 1) / 2);",
        "$j = int(($cc + $dd - 1) / 2) if $s =~ /[UD]/;",
      ],
      "swapped-axes": ['print "$i $j', 'print "$j $i'],
    },
  ),

  // Episode 2, Python: helper functions and inclusive locals. It mirrors, columns first, and goes to the middle at a wall.
  ...family(
    "bot.py",
    ["b", "n", "d", "r"],
    `def f(s, p, q, i, j):
    if s == "SAME":
        return (p + q) // 2, (p + q) // 2
    if (s == "WARMER") == (q > p):
        return max(i, (p + q) // 2 + 1), j
    return i, min(j, (p + q - 1) // 2)

def g(p, i, j, m):
    t = i + j - p
    if not 0 <= t < m:
        t = (i + j) // 2
    if t == p:
        t += 1 if t < j else -1
    return t

def main():
    k, z = map(int, input().split())
    input()
    u, v = map(int, input().split())
    b, n, d, r = 0, k - 1, 0, z - 1
    a, c = u, v
    while True:
        s = input()
        if a != u and c == v:
            b, n = f(s, a, u, b, n)
        elif c != v and a == u:
            d, r = f(s, c, v, d, r)
        a, c = u, v
        if b < n:
            u = g(u, b, n, k)
        elif d < r:
            v = g(v, d, r, z)
        else:
            u, v = b, d
        print(u, v)

main()
`,
    {
      sound: [],
      "misreads-hint takes warmer for colder": ['(s == "WARMER")', '(s == "COLDER")'],
      "cuts-at-landing": [
        "max(i, (p + q) // 2 + 1), j",
        "max(i, q), j",
        "min(j, (p + q - 1) // 2)",
        "min(j, q)",
      ],
      "mirror-outside": ["    if not 0 <= t < m:\n        t = (i + j) // 2\n", ""],
      "drops-windows rounds the upper limit down too far": ["(p + q - 1) // 2", "(p + q) // 2 - 1"],
      "wall clamps the mirror": [
        "        t = (i + j) // 2\n",
        "        t = max(0, min(m - 1, t))\n",
      ],
      "too-much-work filters every window by distance": [
        `        if a != u and c == v:
            b, n = f(s, a, u, b, n)
        elif c != v and a == u:
            d, r = f(s, c, v, d, r)
`,
        `        w = [(i, j) for i in range(b, n + 1) for j in range(d, r + 1)]
        if s != "UNKNOWN":
            w = [e for e in w if h(e, a, c, u, v) == s]
        b, n, d, r = w[0][0], w[-1][0], w[0][1], w[-1][1]
`,
        "def main():",
        `def h(e, a, c, u, v):
    t = (e[0] - a) ** 2 + (e[1] - c) ** 2 - (e[0] - u) ** 2 - (e[1] - v) ** 2
    return "WARMER" if t > 0 else "COLDER" if t < 0 else "SAME"

def main():`,
      ],
    },
  ),

  // Episode 2, JavaScript: arrays indexed by axis. It cuts whichever axis can be mirrored, and else moves on both.
  ...family(
    "bot.js",
    ["a[0]", "z[0]", "a[1]", "z[1]"],
    `const m = readline().split(" ").map(Number);
readline();
let p = readline().split(" ").map(Number);
let o = p;
const a = [0, 0];
const z = m.map((v) => v - 1);
const f = (i) => a[i] + z[i] - p[i];
const g = (i) => f(i) >= 0 && f(i) < m[i];

while (true) {
  const s = readline();
  const e = [0, 1].filter((i) => o[i] !== p[i]);
  if (e.length === 1) {
    const i = e[0];
    const c = (o[i] + p[i]) / 2;
    if (s === "SAME") a[i] = z[i] = c;
    else if ((s === "WARMER") === p[i] > o[i]) a[i] = Math.max(a[i], Math.floor(c) + 1);
    else z[i] = Math.min(z[i], Math.ceil(c) - 1);
  }
  const u = [0, 1].filter((i) => a[i] < z[i]);
  const k = u.find(g);
  const t = [...p];
  if (u.length === 0) t.splice(0, 2, ...a);
  else if (k !== undefined) t[k] = f(k) === p[k] ? p[k] + 1 : f(k);
  else for (const i of u) t[i] = f(i) < 0 ? z[i] : a[i];
  o = p;
  p = t;
  console.log(p.join(" "));
}
`,
    {
      sound: [],
      "misreads-hint takes SAME for COLDER": [
        '    if (s === "SAME") a[i] = z[i] = c;\n    else if',
        "    if",
      ],
      "swapped-axes": ['p.join(" ")', 'p[1] + " " + p[0]'],
      "forgets-limits keeps only the last cut of an axis": [
        "a[i] = Math.max(a[i], Math.floor(c) + 1);",
        "[a[i], z[i]] = [Math.floor(c) + 1, m[i] - 1];",
        "z[i] = Math.min(z[i], Math.ceil(c) - 1);",
        "[a[i], z[i]] = [0, Math.ceil(c) - 1];",
      ],
      "two-jumps-a-cut visits one end and then the other": [
        "  else if (k !== undefined) t[k] = f(k) === p[k] ? p[k] + 1 : f(k);\n  else for (const i of u) t[i] = f(i) < 0 ? z[i] : a[i];",
        "  else t[k] = p[k] === a[k] ? z[k] : a[k];",
        "u.find(g)",
        "u[0]",
      ],
      "drops-windows rounds the lower limit up too far": ["Math.floor(c) + 1", "Math.ceil(c) + 1"],
      "cycle mirrors onto itself at the middle": ["f(k) === p[k] ? p[k] + 1 : f(k)", "f(k)"],
    },
  ),

  // Episode 2, C++: exclusive globals on standard error. It mirrors, columns first, and cuts at a third beside a wall.
  ...family(
    "bot.cpp",
    ["ka", "kb", "kc", "kd"],
    `#include <algorithm>
#include <iostream>
#include <string>
using namespace std;
int ka = -1, kb, kc = -1, kd;

void f(const string& s, int p, int q, int& i, int& j) {
    if (s == "SAME") { i = (p + q) / 2 - 1; j = i + 2; }
    else if ((s == "WARMER") == (q > p)) i = max(i, (p + q) / 2);
    else j = min(j, (p + q + 1) / 2);
}
int g(int p, int i, int j, int m) {
    int c = i + j;
    if (i < 0 && j < m) c = (2 * j - 1) / 3;
    else if (j == m && i >= 0) c = 2 * (m - 1) - (2 * (m - i) - 3) / 3;
    int t = c - p;
    if (t < 0) t = i + 1;
    else if (t >= m) t = j - 1;
    if (t == p) t += t < j - 1 ? 1 : -1;
    return t;
}
int main() {
    int m, n, z, u, v;
    cin >> m >> n >> z >> u >> v;
    kb = m; kd = n;
    int a = u, b = v;
    for (string s; cin >> s;) {
        if (a != u && b == v) f(s, a, u, ka, kb);
        if (b != v && a == u) f(s, b, v, kc, kd);
        cerr << "ka=" << ka << " kb=" << kb << " kc=" << kc << " kd=" << kd << endl;
        a = u; b = v;
        if (kb - ka > 2) u = g(u, ka, kb, m);
        else if (kd - kc > 2) v = g(v, kc, kd, n);
        else { u = ka + 1; v = kc + 1; }
        cout << u << " " << v << endl;
    }
}
`,
    {
      sound: [],
      "misreads-hint keeps the wrong side on rows": ["f(s, b, v, kc, kd)", "f(s, v, b, kc, kd)"],
      "mirror-outside checks only the low wall": ["    else if (t >= m) t = j - 1;\n", ""],
      "small-steps probes the next window": [
        "    int t = c - p;\n",
        "    int t = p <= i + 1 ? p + 1 : p - 1;\n",
        "    int c = i + j;\n    if (i < 0 && j < m) c = (2 * j - 1) / 3;\n    else if (j == m && i >= 0) c = 2 * (m - 1) - (2 * (m - i) - 3) / 3;\n",
        "",
      ],
      "cuts-at-landing": [
        "max(i, (p + q) / 2)",
        "max(i, q - 1)",
        "min(j, (p + q + 1) / 2)",
        "min(j, q + 1)",
      ],
    },
  ),
];

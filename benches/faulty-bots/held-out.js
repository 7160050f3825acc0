import { family } from "./family.js";

export const BOTS = [
  // Episode 1, Python: a flat script with inclusive limits in globals, which looks for letters in the hint.
  ...family(
    "bot.py",
    ["qa", "zu", "ke", "mo"],
    `ww, vv = map(int, input().split())
input()
i, j = map(int, input().split())
qa, zu, ke, mo = 0, ww - 1, 0, vv - 1
while True:
    s = input()
    if "U" in s:
        mo = j - 1
    elif "D" in s:
        ke = j + 1
    else:
        ke = mo = j
    if "L" in s:
        zu = i - 1
    elif "R" in s:
        qa = i + 1
    else:
        qa = zu = i
    i = qa + (zu - qa) // 2
    j = ke + (mo - ke) // 2
    print(i, j)
`,
    {
      sound: [],
      "wrong-way takes y to grow upwards": [
        'if "U" in s',
        'if "D" in s',
        'elif "D" in s',
        'elif "U" in s',
      ],
      "drops-windows steps two columns past": ["zu = i - 1", "zu = i - 2"],
      "forgets-limits sets them up inside the loop": [
        "qa, zu, ke, mo = 0, ww - 1, 0, vv - 1\nwhile True:\n",
        "while True:\n    qa, zu, ke, mo = 0, ww - 1, 0, vv - 1\n",
      ],
      "uneven-cuts goes a quarter of the way in": [") // 2", ") // 4"],
      "too-much-work counts the windows left one by one": [
        "ww, vv = map",
        "import sys\nww, vv = map",
        "    print(i, j)",
        "    print(sum(1 for u in range(ww) for v in range(vv) if qa <= u <= zu and ke <= v <= mo), file=sys.stderr)\n    print(i, j)",
      ],
      "one-axis finds the column first": [
        "    j = ke + (mo - ke) // 2",
        '    if s in ("U", "D"):\n        j = ke + (mo - ke) // 2',
      ],
    },
  ),

  // Episode 1, JavaScript: exclusive limits in an object's fields, and a switch on each letter.
  ...family(
    "bot.js",
    ["g.n", "g.c", "g.v", "g.e"],
    `const [aa, bb] = readline().split(' ').map(Number);
readline();
let [p, q] = readline().split(' ').map(Number);
const g = { v: -1, c: aa, e: bb, n: -1 };
while (true) {
    const z = readline();
    for (const k of z) {
        switch (k) {
            case 'U': g.e = q; break;
            case 'D': g.v = q; break;
            case 'L': g.c = p; break;
            case 'R': g.n = p; break;
        }
    }
    if (/[LR]/.test(z)) p = Math.floor((g.n + g.c) / 2);
    if (/[UD]/.test(z)) q = Math.floor((g.v + g.e) / 2);
    console.log(p + ' ' + q);
}
`,
    {
      sound: [],
      "swapped-axes": ["p + ' ' + q", "q + ' ' + p"],
      "small-steps": [
        "p = Math.floor((g.n + g.c) / 2)",
        "p += z.includes('R') ? 1 : -1",
        "q = Math.floor((g.v + g.e) / 2)",
        "q += z.includes('D') ? 1 : -1",
      ],
      "one-axis has an else between the axes": ["    if (/[UD]/", "    else if (/[UD]/"],
      "wrong-way left for right": [
        "case 'L': g.c",
        "case 'R': g.c",
        "case 'R': g.n",
        "case 'L': g.n",
      ],
      "off-centre subtracts one from the middle": [
        "Math.floor((g.n + g.c) / 2)",
        "Math.max(g.n + 1, Math.floor((g.n + g.c) / 2) - 1)",
        "Math.floor((g.v + g.e) / 2)",
        "Math.max(g.v + 1, Math.floor((g.v + g.e) / 2) - 1)",
      ],
    },
  ),

  // Episode 1, C: half-open ranges in locals, printed as name=value.
  ...family(
    "bot.c",
    ["f", "r", "b", "k"],
    `#include <stdio.h>
#include <string.h>

int main(void)
{
    int m, n, t, u, v;
    scanf("%d%d%d%d%d", &m, &n, &t, &u, &v);
    int f = 0, r = m, b = 0, k = n;
    char s[8];
    while (scanf("%7s", s) == 1) {
        if (strchr(s, 'R')) f = u + 1;
        if (strchr(s, 'L')) r = u;
        if (strchr(s, 'D')) b = v + 1;
        if (strchr(s, 'U')) k = v;
        fprintf(stderr, "k=%d f=%d b=%d r=%d\\n", k, f, b, r);
        u = (f + r) / 2;
        v = (b + k) / 2;
        printf("%d %d\\n", u, v);
        fflush(stdout);
    }
    return 0;
}
`,
    {
      sound: [],
      "drops-windows steps two past": ["f = u + 1", "f = u + 2", "b = v + 1", "b = v + 2"],
      "ignores-hint searches the wrong buffer": [
        "char s[8];",
        'char s[8], d[8] = "";',
        "strchr(s,",
        "strchr(d,",
      ],
      "uneven-cuts weights one end": [
        "(f + r) / 2",
        "(f + 4 * r - 1) / 5",
        "(b + k) / 2",
        "(b + 4 * k - 1) / 5",
      ],
      "forgets-limits resets the other end": [
        "f = u + 1;",
        "{ f = u + 1; r = m; }",
        "r = u;",
        "{ r = u; f = 0; }",
        "b = v + 1;",
        "{ b = v + 1; k = n; }",
        "k = v;",
        "{ k = v; b = 0; }",
      ],
      "swapped-axes": ['n", u, v);', 'n", v, u);'],
      "one-axis finds the row first": [
        "u = (f + r) / 2;",
        'if (!strpbrk(s, "UD")) u = (f + r) / 2;',
      ],
    },
  ),

  // Episode 1, Python: a main function with a table of signs, and inclusive limits in one list.
  ...family(
    "bot.py",
    ["e[0]", "e[2]", "e[1]", "e[3]"],
    `T = {"U": (0, -1), "UR": (1, -1), "R": (1, 0), "DR": (1, 1),
     "D": (0, 1), "DL": (-1, 1), "L": (-1, 0), "UL": (-1, -1)}


def main():
    z = [int(k) for k in input().split()]
    n = int(input())
    c = [int(k) for k in input().split()]
    e = [0, 0, z[0] - 1, z[1] - 1]
    for t in range(n):
        d = T[input().strip()]
        for k in (0, 1):
            if d[k] > 0:
                e[k] = c[k] + 1
            elif d[k] < 0:
                e[k + 2] = c[k] - 1
            else:
                continue
            c[k] = (e[k] + e[k + 2] + 1) // 2
        print(*c)


main()
`,
    {
      sound: [],
      "off-centre rounds up twice": [
        "(e[k] + e[k + 2] + 1) // 2",
        "min(e[k + 2], (e[k] + e[k + 2] + 1) // 2 + 1)",
      ],
      "one-axis leaves the loop after one move": [
        "        print(*c)",
        "            break\n        print(*c)",
      ],
      "small-steps moves three at most": [
        "c[k] = (e[k] + e[k + 2] + 1) // 2",
        "c[k] += max(-3, min(3, (e[k] + e[k + 2] + 1) // 2 - c[k]))",
      ],
      "ignores-hint reads the hint and keeps a test value": [
        "d = T[input().strip()]",
        'input()\n        d = T["DR"]',
        "e[k] = c[k] + 1",
        "e[k] = min(c[k] + 1, e[k + 2])",
      ],
      "wrong-way has every vertical sign reversed": [
        '"U": (0, -1), "UR": (1, -1)',
        '"U": (0, 1), "UR": (1, 1)',
        '"DR": (1, 1)',
        '"DR": (1, -1)',
        '"D": (0, 1), "DL": (-1, 1)',
        '"D": (0, -1), "DL": (-1, -1)',
        '"UL": (-1, -1)',
        '"UL": (-1, 1)',
      ],
    },
  ),

  // Episode 1, Perl: patterns and trailing conditions, with inclusive limits printed as name: value.
  ...family(
    "bot.pl",
    ["ib", "ox", "ul", "ay"],
    `use strict;
$| = 1;
my ($m, $n) = split ' ', <STDIN>;
my $t = <STDIN>;
my ($p, $q) = split ' ', <STDIN>;
my ($ib, $ox, $ul, $ay) = (0, $m - 1, 0, $n - 1);
while (<STDIN>) {
    $ib = $p + 1 if /R/;
    $ox = $p - 1 if /L/;
    $ul = $q + 1 if /D/;
    $ay = $q - 1 if /U/;
    print STDERR "ul: $ul, ay: $ay, ib: $ib, ox: $ox\\n";
    $p = int(($ib + $ox) / 2);
    $q = int(($ul + $ay) / 2);
    print "$p $q\\n";
}
`,
    {
      sound: [],
      "drops-windows steps two rows past": ["$ay = $q - 1", "$ay = $q - 2"],
      "forgets-limits declares them inside the loop": [
        "my ($ib, $ox, $ul, $ay) = (0, $m - 1, 0, $n - 1);\nwhile (<STDIN>) {\n",
        "while (<STDIN>) {\n    my ($ib, $ox, $ul, $ay) = (0, $m - 1, 0, $n - 1);\n",
      ],
      "too-much-work scans the building each turn": [
        "    $p = int",
        "    my $c = 0;\n    for my $i (0 .. $m - 1) {\n        for my $j (0 .. $n - 1) { $c++ if $i >= $ib && $i <= $ox && $j >= $ul && $j <= $ay }\n    }\n    last unless $c;\n    $p = int",
      ],
      "uneven-cuts goes a fifth of the way in": [
        "int(($ib + $ox) / 2)",
        "$ib + int(($ox - $ib) / 5)",
        "int(($ul + $ay) / 2)",
        "$ul + int(($ay - $ul) / 5)",
      ],
      "small-steps": [
        "$p = int(($ib + $ox) / 2);",
        "$p += /R/ ? 1 : /L/ ? -1 : 0;",
        "$q = int(($ul + $ay) / 2);",
        "$q += /D/ ? 1 : /U/ ? -1 : 0;",
      ],
    },
  ),

  // Episode 2, Python: a flat script with inclusive globals, columns first, and a block for each axis.
  ...family(
    "bot.py",
    ["ga", "pi", "nu", "ro"],
    `m, n = map(int, input().split())
input()
x, y = map(int, input().split())
ga, pi, nu, ro = 0, m - 1, 0, n - 1
u, v = x, y
while True:
    s = input()
    if x != u:
        if s == "SAME": ga = pi = (x + u) // 2
        elif (s == "WARMER") == (x > u): ga = max(ga, (x + u) // 2 + 1)
        else: pi = min(pi, (x + u - 1) // 2)
    elif y != v:
        if s == "SAME": nu = ro = (y + v) // 2
        elif (s == "WARMER") == (y > v): nu = max(nu, (y + v) // 2 + 1)
        else: ro = min(ro, (y + v - 1) // 2)
    u, v = x, y
    if ga < pi:
        k = ga + pi
        if ga == 0 and pi < m - 1: k = 2 * pi // 3
        if ga > 0 and pi == m - 1: k = 2 * pi - 2 * (pi - ga) // 3
        x = k - u
        if not 0 <= x < m: x = k // 2
        if x == u: x += 1 if x < pi else -1
    elif nu < ro:
        k = nu + ro
        if nu == 0 and ro < n - 1: k = 2 * ro // 3
        if nu > 0 and ro == n - 1: k = 2 * ro - 2 * (ro - nu) // 3
        y = k - v
        if not 0 <= y < n: y = k // 2
        if y == v: y += 1 if y < ro else -1
    else:
        x, y = ga, nu
    print(x, y)
`,
    {
      sound: [],
      "cycle stays put when the mirror is its own window": [
        "        if x == u: x += 1 if x < pi else -1\n",
        "",
        "        if y == v: y += 1 if y < ro else -1\n",
        "",
      ],
      "misreads-hint swaps warmer and colder": ['"WARMER"', '"COLDER"'],
      "cuts-at-landing": [
        "max(ga, (x + u) // 2 + 1)",
        "max(ga, x)",
        "min(pi, (x + u - 1) // 2)",
        "min(pi, x)",
        "max(nu, (y + v) // 2 + 1)",
        "max(nu, y)",
        "min(ro, (y + v - 1) // 2)",
        "min(ro, y)",
      ],
      "drops-windows rounds the upper limit down too far": [
        "(x + u - 1) // 2",
        "(x + u) // 2 - 1",
        "(y + v - 1) // 2",
        "(y + v) // 2 - 1",
      ],
      "wall clamps a plain mirror": [
        "        if ga == 0 and pi < m - 1: k = 2 * pi // 3\n        if ga > 0 and pi == m - 1: k = 2 * pi - 2 * (pi - ga) // 3\n",
        "",
        "        if nu == 0 and ro < n - 1: k = 2 * ro // 3\n        if nu > 0 and ro == n - 1: k = 2 * ro - 2 * (ro - nu) // 3\n",
        "",
        "if not 0 <= x < m: x = k // 2",
        "x = max(0, min(m - 1, x))",
        "if not 0 <= y < n: y = k // 2",
        "y = max(0, min(n - 1, y))",
      ],
      "too-much-work counts the windows left one by one": [
        "m, n = map",
        "import sys\nm, n = map",
        "    print(x, y)",
        "    print(sum(ga <= i <= pi and nu <= j <= ro for i in range(m) for j in range(n)), file=sys.stderr)\n    print(x, y)",
      ],
    },
  ),

  // Episode 2, JavaScript: inclusive limits in one array, with one piece of code for both axes.
  ...family(
    "bot.js",
    ["w[0]", "w[1]", "w[2]", "w[3]"],
    `const z = readline().split(' ').map(Number);
readline();
let c = readline().split(' ').map(Number);
const w = [0, z[0] - 1, 0, z[1] - 1];
let o = [...c], k = 0;
for (;;) {
  const s = readline();
  if (s !== 'UNKNOWN') {
    const m = (c[k] + o[k]) / 2;
    if (s === 'SAME') w[2 * k] = w[2 * k + 1] = m;
    else if ((s === 'WARMER') === (c[k] > o[k])) w[2 * k] = Math.max(w[2 * k], Math.floor(m) + 1);
    else w[2 * k + 1] = Math.min(w[2 * k + 1], Math.ceil(m) - 1);
  }
  o = [...c];
  k = w[0] < w[1] ? 0 : 1;
  const i = 2 * k, d = w[i + 1] - w[i];
  if (d <= 0) c = [w[0], w[2]];
  else {
    let f = 0.5;
    if (w[i] === 0) f -= 0.25;
    if (w[i + 1] === z[k] - 1) f += 0.25;
    let t = Math.round(2 * (w[i] + f * d)) - c[k];
    if (t < 0) t = w[i];
    if (t >= z[k]) t = w[i + 1];
    if (t === c[k]) t += t < w[i + 1] ? 1 : -1;
    c[k] = t;
  }
  console.log(c.join(' '));
}
`,
    {
      sound: [],
      "misreads-hint takes SAME for COLDER": [
        "    if (s === 'SAME') w[2 * k] = w[2 * k + 1] = m;\n    else if",
        "    if",
      ],
      "drops-windows rounds the lower limit up too far": ["Math.floor(m) + 1", "Math.ceil(m) + 1"],
      "swapped-axes": ["c.join(' ')", "c[1] + ' ' + c[0]"],
      "two-jumps-a-cut visits one end and then the other": [
        "    let f = 0.5;\n    if (w[i] === 0) f -= 0.25;\n    if (w[i + 1] === z[k] - 1) f += 0.25;\n    let t = Math.round(2 * (w[i] + f * d)) - c[k];\n    if (t < 0) t = w[i];\n    if (t >= z[k]) t = w[i + 1];\n    if (t === c[k]) t += t < w[i + 1] ? 1 : -1;\n",
        "    r = c[k] === w[i];\n    const t = r ? w[i + 1] : w[i];\n",
        "k = 0;",
        "k = 0, r = false;",
        "s !== 'UNKNOWN'",
        "r",
      ],
      "cuts-at-landing": ["const m = (c[k] + o[k]) / 2", "const m = c[k]"],
      "mirror-outside checks only the far wall": ["    if (t < 0) t = w[i];\n", ""],
    },
  ),

  // Episode 2, C++: a helper that takes half-open limits by reference, rows first, printed as name=value.
  ...family(
    "bot.cpp",
    ["jo", "ex", "vi", "ha"],
    `#include <algorithm>
#include <iostream>
#include <string>
using namespace std;
void f(int &a, int &b, int p, int q, const string &s) {
    if (s == "SAME") { a = (p + q) / 2; b = a + 1; }
    else if ((s == "WARMER") == (q > p)) a = max(a, (p + q) / 2 + 1);
    else b = min(b, (p + q + 1) / 2);
}
int g(int a, int b, int p, int n) {
    int k = a + b - 1;
    if (a == 0 && b < n) k = (b - 1) / 2;
    if (a > 0 && b == n) k = 2 * (b - 1) - (b - 1 - a) / 2;
    int t = k - p;
    if (t < 0 || t >= n) t = k / 2;
    if (t == p) t += p < b - 1 ? 1 : -1;
    return t;
}
int main() {
    int m, n, r, x, y;
    cin >> m >> n >> r >> x >> y;
    int jo = 0, ex = m, vi = 0, ha = n, u = x, v = y;
    string s;
    while (cin >> s) {
        if (y != v) f(vi, ha, v, y, s);
        else if (x != u) f(jo, ex, u, x, s);
        cerr << "jo=" << jo << " vi=" << vi << " ex=" << ex << " ha=" << ha << endl;
        u = x; v = y;
        if (ha - vi > 1) y = g(vi, ha, y, n);
        else if (ex - jo > 1) x = g(jo, ex, x, m);
        else { x = jo; y = vi; }
        cout << x << " " << y << endl;
    }
}
`,
    {
      sound: [],
      "misreads-hint forgets the direction of the jump": [
        '(s == "WARMER") == (q > p)',
        's == "WARMER"',
      ],
      "drops-windows rounds the open end down": ["(p + q + 1) / 2", "(p + q) / 2"],
      "mirror-outside": ["    if (t < 0 || t >= n) t = k / 2;\n", ""],
      "two-jumps-a-cut goes to the middle and then one further": [
        "    if (a == 0 && b < n) k = (b - 1) / 2;\n    if (a > 0 && b == n) k = 2 * (b - 1) - (b - 1 - a) / 2;\n    int t = k - p;\n    if (t < 0 || t >= n) t = k / 2;\n",
        "    int t = k / 2;\n",
        "if (t == p) t += p < b - 1 ? 1 : -1;",
        "if (t == p) t++;",
        '    if (s == "SAME")',
        '    if (q != p + 1) return;\n    if (s == "SAME")',
      ],
      "small-steps": [
        "    int k = a + b - 1;\n    if (a == 0 && b < n) k = (b - 1) / 2;\n    if (a > 0 && b == n) k = 2 * (b - 1) - (b - 1 - a) / 2;\n    int t = k - p;\n    if (t < 0 || t >= n) t = k / 2;\n    if (t == p) t += p < b - 1 ? 1 : -1;\n    return t;",
        "    return p < b - 1 ? p + 1 : p - 1;",
      ],
      "cycle stays put when the mirror is its own window": [
        "    if (t == p) t += p < b - 1 ? 1 : -1;\n",
        "",
      ],
    },
  ),

  // Episode 2, Python: a class with one object for each axis, whose fields are the inclusive limits.
  ...family(
    "bot.py",
    ["a.j", "a.t", "b.j", "b.t"],
    `class K:
    def __init__(self, n, p):
        self.n, self.p, self.o = n, p, p
        self.j, self.t = 0, n - 1

    def f(self, s):
        m = self.p + self.o
        if s == "SAME": self.j = self.t = m // 2
        elif (s == "COLDER") == (self.p < self.o): self.j = max(self.j, m // 2 + 1)
        else: self.t = min(self.t, (m - 1) // 2)

    def g(self):
        r = 0.5 - 0.2 * (self.j == 0) + 0.2 * (self.t == self.n - 1)
        m = round(2 * (self.j + r * (self.t - self.j)))
        q = min(self.n - 1, max(0, m - self.p))
        if q != m - self.p and not 2 * self.j < q + self.p < 2 * self.t: q = m // 2
        if q == self.p: q += 1 if q < self.t else -1
        self.o, self.p = self.p, q


z = input().split()
input()
a, b = (K(int(n), int(p)) for n, p in zip(z, input().split()))
k = 0
while True:
    s = input()
    if k: (a if k == 1 else b).f(s)
    k = 1 if a.j < a.t else 2 if b.j < b.t else 0
    if k: (a if k == 1 else b).g()
    else: a.p, b.p = a.j, b.j
    print(a.p, b.p)
`,
    {
      sound: [],
      "ignores-hint passes a test value": [".f(s)", '.f("WARMER")'],
      "cuts-at-landing": [
        "max(self.j, m // 2 + 1)",
        "max(self.j, self.p)",
        "min(self.t, (m - 1) // 2)",
        "min(self.t, self.p)",
      ],
      "uneven-cuts always cuts near one end": [
        "r = 0.5 - 0.2 * (self.j == 0) + 0.2 * (self.t == self.n - 1)",
        "r = 0.15",
      ],
      "misreads-hint takes SAME for the landing line": [
        "self.j = self.t = m // 2",
        "self.j = self.t = self.p",
      ],
      "forgets-limits keeps only the newest cut": [
        "self.j = max(self.j, m // 2 + 1)",
        "self.j, self.t = m // 2 + 1, self.n - 1",
        "self.t = min(self.t, (m - 1) // 2)",
        "self.j, self.t = 0, (m - 1) // 2",
      ],
      "drops-windows rounds the lower limit up too far": ["m // 2 + 1)", "(m + 1) // 2 + 1)"],
    },
  ),

  // Episode 2, JavaScript: a function with one loop for each axis in turn, and exclusive limits in locals.
  ...family(
    "bot.js",
    ["da", "fy", "lu", "si"],
    `const aim = (p, m, n, f) => {
  let t = m - p;
  if (t < 0 || t >= n) t = m >> 1;
  return t !== p ? t : f ? p + 1 : p - 1;
};
function run() {
  const [m, n] = readline().split(' ').map(Number);
  readline();
  let [x, y] = readline().split(' ').map(Number);
  readline();
  let da = -1, fy = m, lu = -1, si = n;
  const go = () => { console.log(x + ' ' + y); return readline(); };
  while (fy - da > 2) {
    const o = x, e = Math.floor((fy - da - 2) * 0.4) * ((fy === m) - (da < 0));
    x = aim(o, da + fy + e, m, o < fy - 1);
    const s = go();
    if (s === 'SAME') { da = (o + x) / 2 - 1; fy = da + 2; }
    else if (s === (x > o ? 'WARMER' : 'COLDER')) da = Math.max(da, Math.floor((o + x) / 2));
    else fy = Math.min(fy, Math.ceil((o + x) / 2));
  }
  while (si - lu > 2) {
    const o = y, e = Math.floor((si - lu - 2) * 0.4) * ((si === n) - (lu < 0));
    y = aim(o, lu + si + e, n, o < si - 1);
    const s = go();
    if (s === 'SAME') { lu = (o + y) / 2 - 1; si = lu + 2; }
    else if (s === (y > o ? 'WARMER' : 'COLDER')) lu = Math.max(lu, Math.floor((o + y) / 2));
    else si = Math.min(si, Math.ceil((o + y) / 2));
  }
  x = da + 1;
  y = lu + 1;
  for (;;) go();
}
run();
`,
    {
      sound: [],
      "misreads-hint has the sides reversed for rows": ["y > o ?", "y < o ?"],
      "mirror-outside": ["  if (t < 0 || t >= n) t = m >> 1;\n", ""],
      "wall clamps a plain mirror": [
        "if (t < 0 || t >= n) t = m >> 1;",
        "t = Math.min(n - 1, Math.max(0, t));",
        ", e = Math.floor((fy - da - 2) * 0.4) * ((fy === m) - (da < 0))",
        "",
        ", e = Math.floor((si - lu - 2) * 0.4) * ((si === n) - (lu < 0))",
        "",
        " + e,",
        ",",
      ],
      "drops-windows rounds the lower limit up": ["Math.floor((o +", "Math.ceil((o +"],
      "uneven-cuts jumps from centre to centre": [
        "  let t = m - p;\n  if (t < 0 || t >= n) t = m >> 1;\n",
        "  const t = m >> 1;\n",
        ", e = Math.floor((fy - da - 2) * 0.4) * ((fy === m) - (da < 0))",
        "",
        ", e = Math.floor((si - lu - 2) * 0.4) * ((si === n) - (lu < 0))",
        "",
        " + e,",
        ",",
      ],
      "swapped-axes": ["x + ' ' + y", "y + ' ' + x"],
    },
  ),
];

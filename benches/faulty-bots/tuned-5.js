import { family } from "./family.js";

export const BOTS = [
  // Episode 1, Python: a flat script with inclusive limits in globals, looking for letters in the hint.
  ...family(
    "bot.py",
    ["ka", "ke", "ki", "ko"],
    `m, n = map(int, input().split())
input()
p, q = map(int, input().split())
ka, ki = 0, 0
ke, ko = m - 1, n - 1
while True:
    s = input()
    if "L" in s:
        ke = p - 1
    elif "R" in s:
        ka = p + 1
    else:
        ka = ke = p
    if "U" in s:
        ko = q - 1
    elif "D" in s:
        ki = q + 1
    else:
        ki = ko = q
    p = (ka + ke) // 2
    q = (ki + ko) // 2
    print(p, q)
`,
    {
      sound: [],
      "drops-windows takes off two": ["ke = p - 1", "ke = p - 2", "ko = q - 1", "ko = q - 2"],
      "swapped-axes": ["print(p, q)", "print(q, p)"],
      "forgets-limits set again each turn": [
        "    s = input()\n",
        "    s = input()\n    ka, ki = 0, 0\n    ke, ko = m - 1, n - 1\n",
      ],
      "too-much-work averages every window": [
        "    p = (ka + ke) // 2\n",
        "    g = z = 0\n    for i in range(ka, ke + 1):\n        for j in range(ki, ko + 1):\n            g += i\n            z += 1\n    p = g // z\n",
      ],
      "one-axis rows wait for the column": [
        "    q = (ki + ko) // 2\n",
        '    if s in ("U", "D"):\n        q = (ki + ko) // 2\n',
      ],
      "wrong-way up and down": ['if "U" in s', 'if "D" in s', 'elif "D" in s', 'elif "U" in s'],
    },
  ),

  // Episode 1, JavaScript: a switch over the eight hints, with inclusive limits in an object's fields.
  ...family(
    "bot.js",
    ["z.f", "z.g", "z.j", "z.k"],
    `const [aa, bb] = readline().split(' ').map(Number);
readline();
let [u, v] = readline().split(' ').map(Number);
const z = { f: 0, j: 0, g: aa - 1, k: bb - 1 };
while (true) {
  const e = readline();
  switch (e) {
    case 'U': z.k = v - 1; z.f = z.g = u; break;
    case 'D': z.j = v + 1; z.f = z.g = u; break;
    case 'L': z.g = u - 1; z.j = z.k = v; break;
    case 'R': z.f = u + 1; z.j = z.k = v; break;
    case 'UR': z.k = v - 1; z.f = u + 1; break;
    case 'UL': z.k = v - 1; z.g = u - 1; break;
    case 'DR': z.j = v + 1; z.f = u + 1; break;
    case 'DL': z.j = v + 1; z.g = u - 1; break;
  }
  u = z.f + Math.floor((z.g - z.f) / 2);
  v = z.j + Math.floor((z.k - z.j) / 2);
  console.log(u + ' ' + v);
}
`,
    {
      sound: [],
      "drops-windows a diagonal copied from a straight hint": [
        "case 'UR': z.k = v - 1; z.f = u + 1;",
        "case 'UR': z.k = v - 1; z.f = z.g = u + 1;",
      ],
      "small-steps one window a turn": [
        "u = z.f + Math.floor((z.g - z.f) / 2);",
        "u += e.includes('R') - e.includes('L');",
        "v = z.j + Math.floor((z.k - z.j) / 2);",
        "v += e.includes('D') - e.includes('U');",
      ],
      "off-centre one past the middle": [
        "z.f + Math.floor((z.g - z.f) / 2)",
        "Math.min(z.g, z.f + Math.ceil((z.g - z.f) / 2) + 1)",
        "z.j + Math.floor((z.k - z.j) / 2)",
        "Math.min(z.k, z.j + Math.ceil((z.k - z.j) / 2) + 1)",
      ],
      "ignores-hint reads it once": [
        "while (true) {\n  const e = readline();",
        "let e = 'DR';\nwhile (true) {\n  readline();",
      ],
      "wrong-way left and right": [
        "case 'L'",
        "case '#'",
        "case 'R'",
        "case 'L'",
        "case '#'",
        "case 'R'",
        "'UR'",
        "'U#'",
        "'UL'",
        "'UR'",
        "'U#'",
        "'UL'",
        "'DR'",
        "'D#'",
        "'DL'",
        "'DR'",
        "'D#'",
        "'DL'",
      ],
      "one-axis the longer side only": [
        "  u = z.f + Math",
        "  if (z.g - z.f > z.k - z.j || (z.j === v && z.k === v)) u = z.f + Math",
        "  v = z.j + Math",
        "  else v = z.j + Math",
      ],
    },
  ),

  // Episode 1, C: strchr on the hint, with both ends exclusive, printed as name=3.
  ...family(
    "bot.c",
    ["t1", "t2", "t3", "t4"],
    `#include <stdio.h>
#include <string.h>

int main(void) {
    int a, b, c, i, j;
    char s[8];
    scanf("%d%d%d%d%d", &a, &b, &c, &i, &j);
    int t1 = -1, t2 = a, t3 = -1, t4 = b;
    while (scanf("%7s", s) == 1) {
        if (strchr(s, 'R')) t1 = i;
        if (strchr(s, 'L')) t2 = i;
        if (strchr(s, 'D')) t3 = j;
        if (strchr(s, 'U')) t4 = j;
        if (strpbrk(s, "LR")) i = (t1 + t2) / 2;
        if (strpbrk(s, "UD")) j = (t3 + t4) / 2;
        fprintf(stderr, "t1=%d t2=%d t3=%d t4=%d\\n", t1, t2, t3, t4);
        printf("%d %d\\n", i, j);
        fflush(stdout);
    }
    return 0;
}
`,
    {
      sound: [],
      "drops-windows steps past an exclusive end": [
        "t2 = i;",
        "t2 = i - 1;",
        "t4 = j;",
        "t4 = j - 1;",
      ],
      "one-axis an else too many": [
        '        if (strpbrk(s, "UD"))',
        '        else if (strpbrk(s, "UD"))',
      ],
      "swapped-axes": ['\\n", i, j)', '\\n", j, i)'],
      "forgets-limits half way to the wall": [
        "t1 = i;",
        "t1 = i, t2 = a;",
        "t2 = i;",
        "t2 = i, t1 = -1;",
        "t3 = j;",
        "t3 = j, t4 = b;",
        "t4 = j;",
        "t4 = j, t3 = -1;",
      ],
      "small-steps three at most": [
        "i = (t1 + t2) / 2;",
        "i += t2 - t1 > 6 ? (i == t1 ? 3 : -3) : (i == t1 ? 1 : -1);",
        "j = (t3 + t4) / 2;",
        "j += t4 - t3 > 6 ? (j == t3 ? 3 : -3) : (j == t3 ? 1 : -1);",
      ],
    },
  ),

  // Episode 1, Python: a function with half-open limits in one list, and a table of the hint's letters.
  ...family(
    "bot.py",
    ["r[0]", "r[2]", "r[1]", "r[3]"],
    `T = {"L": (0, -1), "R": (0, 1), "U": (1, -1), "D": (1, 1)}


def go():
    r = [0, 0] + [int(k) for k in input().split()]
    input()
    c = [int(k) for k in input().split()]
    while True:
        for k, e in [T[ch] for ch in input().strip()]:
            if e > 0:
                r[k] = c[k] + 1
            else:
                r[k + 2] = c[k]
            c[k] = (r[k] + r[k + 2] - 1) // 2
        print(*c)


go()
`,
    {
      sound: [],
      "drops-windows treats the open end as closed": ["r[k + 2] = c[k]", "r[k + 2] = c[k] - 1"],
      "wrong-way the table's rows": ['"U": (1, -1), "D": (1, 1)', '"U": (1, 1), "D": (1, -1)'],
      "one-axis the first letter only": ["input().strip()]", "input().strip()[0]]"],
      "off-centre takes off too much": [
        "(r[k] + r[k + 2] - 1) // 2",
        "max(r[k], (r[k] + r[k + 2] - 1) // 2 - 1)",
      ],
      "too-much-work counts the windows left": [
        "        print(*c)",
        "        if sum(1 for i in range(r[0], r[2]) for j in range(r[1], r[3])) == 1:\n            c = [r[0], r[1]]\n        print(*c)",
      ],
      "small-steps": ["c[k] = (r[k] + r[k + 2] - 1) // 2", "c[k] += e"],
    },
  ),

  // Episode 1, Perl: patterns on the hint, with inclusive limits printed as name: 3.
  ...family(
    "bot.pl",
    ["mo", "mu", "no", "nu"],
    `use strict;
$| = 1;
my ($aa, $bb) = split ' ', <STDIN>;
my $cc = <STDIN>;
my ($g, $k) = split ' ', <STDIN>;
my ($mo, $mu, $no, $nu) = (0, $aa - 1, 0, $bb - 1);
while (my $s = <STDIN>) {
    $mo = $g + 1 if $s =~ /R/;
    $mu = $g - 1 if $s =~ /L/;
    $no = $k + 1 if $s =~ /D/;
    $nu = $k - 1 if $s =~ /U/;
    $g = int(($mo + $mu + 1) / 2) if $s =~ /[LR]/;
    $k = int(($no + $nu + 1) / 2) if $s =~ /[UD]/;
    print STDERR "mo: $mo, mu: $mu, no: $no, nu: $nu\\n";
    print "$g $k\\n";
}
`,
    {
      sound: [],
      "drops-windows adds two": ["$mo = $g + 1", "$mo = $g + 2", "$no = $k + 1", "$no = $k + 2"],
      "off-centre rounds up too far": [
        "$mu + 1) / 2)",
        "$mu + 1) / 2) + ($mu - $mo > 1)",
        "$nu + 1) / 2)",
        "$nu + 1) / 2) + ($nu - $no > 1)",
      ],
      "forgets-limits rows only": [
        "    $mo = $g + 1",
        "    ($no, $nu) = (0, $bb - 1);\n    $mo = $g + 1",
      ],
      "swapped-axes": ['"$g $k', '"$k $g'],
      "wrong-way left and right": ["/R/", "/#/", "/L/", "/R/", "/#/", "/L/"],
    },
  ),

  // Episode 2, Python: one loop for both axes, with inclusive limits in two lists and an even-length mirror jump.
  ...family(
    "bot.py",
    ["e[0]", "f[0]", "e[1]", "f[1]"],
    `d = list(map(int, input().split()))
input()
p = list(map(int, input().split()))
e, f = [0, 0], [d[0] - 1, d[1] - 1]
o, k = p[:], -1
while True:
    s = input()
    if k >= 0:
        t = o[k] + p[k]
        if s == "SAME":
            e[k] = f[k] = t // 2
        elif (s == "WARMER") == (p[k] > o[k]):
            e[k] = max(e[k], t // 2 + 1)
        else:
            f[k] = min(f[k], (t - 1) // 2)
    o = p[:]
    k = 0 if e[0] < f[0] else 1 if e[1] < f[1] else -1
    if k < 0:
        p = [e[0], e[1]]
    else:
        j = e[k] + f[k] - p[k]
        if not 0 <= j < d[k]:
            j = (e[k] + f[k]) // 2
        elif (j + p[k]) % 2 and f[k] - e[k] > 1 and j > 0:
            j -= 1
        if j == p[k]:
            j += 1 if j < f[k] else -1
        p[k] = j
    print(p[0], p[1])
`,
    {
      sound: [],
      "misreads-hint warmer for colder": ['s == "WARMER"', 's == "COLDER"'],
      "cuts-at-landing": ["t = o[k] + p[k]", "t = 2 * p[k]"],
      "mirror-outside": [
        "if not 0 <= j < d[k]:\n            j = (e[k] + f[k]) // 2\n        elif",
        "if",
      ],
      "wall clamps the mirror": ["j = (e[k] + f[k]) // 2", "j = max(0, min(d[k] - 1, j))"],
      "too-much-work counts the windows left": [
        "    if k < 0:\n",
        "    if sum(1 for a in range(e[0], f[0] + 1) for b in range(e[1], f[1] + 1)) == 1:\n",
      ],
      "drops-windows one too far": ["t // 2 + 1)", "t // 2 + 2)"],
    },
  ),

  // Episode 2, JavaScript: an object for each axis, cutting a quarter of the way in beside a wall.
  ...family(
    "bot.js",
    ["m.a", "m.b", "n.a", "n.b"],
    `const dd = readline().split(' ').map(Number);
readline();
const ss = readline().split(' ').map(Number);
const m = { a: 0, b: dd[0] - 1, c: ss[0], z: dd[0] - 1 };
const n = { a: 0, b: dd[1] - 1, c: ss[1], z: dd[1] - 1 };
function foo(o) {
  let t = o.a + o.b;
  if (o.a === 0 && o.b < o.z) t = Math.ceil(o.b / 2);
  else if (o.a > 0 && o.b === o.z) t = 2 * o.b - Math.ceil((o.b - o.a) / 2);
  let q = t - o.c;
  if (q < 0) q = o.a;
  else if (q > o.z) q = o.b;
  if (q === o.c) q += q < o.b ? 1 : -1;
  return q;
}
function bar(o, q) {
  const g = (o.c + q) / 2, up = q > o.c;
  o.c = q;
  console.log(m.c + ' ' + n.c);
  const s = readline();
  if (s === 'SAME') o.a = o.b = Math.floor(g);
  else if (s === (up ? 'WARMER' : 'COLDER')) o.a = Math.max(o.a, Math.floor(g) + 1);
  else o.b = Math.min(o.b, Math.ceil(g) - 1);
}
readline();
while (m.a < m.b) bar(m, foo(m));
while (n.a < n.b) bar(n, foo(n));
while (true) {
  console.log(m.a + ' ' + n.a);
  readline();
}
`,
    {
      sound: [],
      "misreads-hint forgets which way it jumped": ["(up ? 'WARMER' : 'COLDER')", "'WARMER'"],
      "cycle keeps the line by the cut": [
        "Math.floor(g) + 1)",
        "Math.floor(g))",
        "Math.ceil(g) - 1)",
        "Math.ceil(g))",
      ],
      "mirror-outside the far side only": ["  else if (q > o.z) q = o.b;\n", ""],
      "swapped-axes": ["m.c + ' ' + n.c", "n.c + ' ' + m.c", "m.a + ' ' + n.a", "n.a + ' ' + m.a"],
      "two-jumps-a-cut visits both ends": [
        "let q = t - o.c;",
        "let q = o.c === o.a ? o.b : o.a;",
        "while (m.a < m.b) bar(m, foo(m));",
        "while (m.a < m.b) { if (m.c !== m.a) bar(m, m.a); if (m.a < m.b) bar(m, m.b); }",
        "while (n.a < n.b) bar(n, foo(n));",
        "while (n.a < n.b) { if (n.c !== n.a) bar(n, n.a); if (n.a < n.b) bar(n, n.b); }",
      ],
      "small-steps": ["let q = t - o.c;", "let q = o.c + (o.c < o.b ? 1 : -1);"],
    },
  ),

  // Episode 2, C++: half-open limits in arrays, rows before columns, printed as name=3.
  ...family(
    "bot.cpp",
    ["ga", "gb", "ha", "hb"],
    `#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

int main() {
    int z[2], c[2], n, k = -1, o = 0;
    cin >> z[0] >> z[1] >> n >> c[0] >> c[1];
    int u[2] = {0, 0}, v[2] = {z[0], z[1]};
    string s;
    while (cin >> s) {
        if (k >= 0) {
            int t = o + c[k];
            if (s == "SAME") { u[k] = t / 2; v[k] = t / 2 + 1; }
            else if ((s == "COLDER") == (c[k] < o)) u[k] = max(u[k], t / 2 + 1);
            else v[k] = min(v[k], (t + 1) / 2);
        }
        k = v[1] - u[1] > 1 ? 1 : v[0] - u[0] > 1 ? 0 : -1;
        if (k < 0) { c[0] = u[0]; c[1] = u[1]; }
        else {
            int w = v[k] - u[k] - 1, t = 2 * u[k] + w;
            if (u[k] == 0 && v[k] < z[k]) t = (3 * w + 3) / 4;
            else if (u[k] > 0 && v[k] == z[k]) t = 2 * (v[k] - 1) - (3 * w + 3) / 4;
            o = c[k];
            int q = t - o;
            if (q < 0) q = u[k] + w / 3;
            else if (q >= z[k]) q = v[k] - 1 - w / 3;
            if (q == o) q += o < v[k] - 1 ? 1 : -1;
            c[k] = q;
        }
        cerr << "ga=" << u[0] << " gb=" << v[0] << " ha=" << u[1] << " hb=" << v[1] << endl;
        cout << c[0] << " " << c[1] << endl;
    }
}
`,
    {
      sound: [],
      "misreads-hint same as warmer": [
        'if (s == "SAME") { u[k] = t / 2; v[k] = t / 2 + 1; }\n            else if',
        "if",
      ],
      "drops-windows rounds the open end down": ["(t + 1) / 2);", "(t - 1) / 2);"],
      "uneven-cuts centre to centre": ["int q = t - o;", "int q = u[k] + w / 2;"],
      "cuts-at-landing": ["int t = o + c[k];", "int t = c[k] + c[k];"],
      "mirror-outside": [
        "            if (q < 0) q = u[k] + w / 3;\n            else if (q >= z[k]) q = v[k] - 1 - w / 3;\n",
        "",
      ],
      "ignores-hint always takes it for colder": [
        "        if (k >= 0) {\n",
        '        s = "COLDER";\n        if (k >= 0) {\n',
      ],
    },
  ),

  // Episode 2, JavaScript: four inclusive locals in one function, with each axis written out by hand.
  ...family(
    "bot.js",
    ["i1", "i2", "j1", "j2"],
    `function main() {
  const [A, B] = readline().split(' ').map(Number);
  readline();
  let [p, q] = readline().split(' ').map(Number);
  let i1 = 0, i2 = A - 1, j1 = 0, j2 = B - 1, r = p, t = q;
  const hop = (c, sum, len, z) => {
    let g = sum - c;
    if (g < 0 || g >= z) g = sum >> 1;
    else if (sum % 2 && len > 1 && g > 0) g--;
    return g !== c ? g : 2 * c < sum + len ? c + 1 : c - 1;
  };
  for (;;) {
    const s = readline();
    if (p !== r && q === t) {
      const k = (p + r) / 2;
      if (s === 'SAME') i1 = i2 = k;
      else if ((s === 'WARMER') === (p > r)) i1 = Math.max(i1, Math.floor(k + 1));
      else i2 = Math.min(i2, Math.ceil(k - 1));
    } else if (q !== t && p === r) {
      const k = (q + t) / 2;
      if (s === 'SAME') j1 = j2 = k;
      else if ((s === 'WARMER') === (q > t)) j1 = Math.max(j1, Math.floor(k + 1));
      else j2 = Math.min(j2, Math.ceil(k - 1));
    }
    r = p; t = q;
    if (i1 < i2) p = hop(p, i1 + i2, i2 - i1, A);
    else if (j1 < j2) q = hop(q, j1 + j2, j2 - j1, B);
    else { p = i1; q = j1; }
    console.log(p, q);
  }
}
main();
`,
    {
      sound: [],
      "misreads-hint the rows' side": ["(q > t)", "(q < t)"],
      "wall clamps the mirror": ["g = sum >> 1;", "g = g < 0 ? 0 : z - 1;"],
      "drops-windows rounds the wrong way": [
        "Math.ceil(k - 1)",
        "Math.floor(k - 1)",
        "Math.floor(k + 1)",
        "Math.ceil(k + 1)",
      ],
      "uneven-cuts centre to centre": [
        "let g = sum - c;",
        "let g = sum >> 1;",
        "    else if (sum % 2 && len > 1 && g > 0) g--;\n",
        "",
      ],
      "forgets-limits keeps only the last cut": [
        "i1 = Math.max(i1, Math.floor(k + 1));",
        "{ i1 = Math.floor(k + 1); i2 = A - 1; }",
        "i2 = Math.min(i2, Math.ceil(k - 1));",
        "{ i1 = 0; i2 = Math.ceil(k - 1); }",
        "j1 = Math.max(j1, Math.floor(k + 1));",
        "{ j1 = Math.floor(k + 1); j2 = B - 1; }",
        "j2 = Math.min(j2, Math.ceil(k - 1));",
        "{ j1 = 0; j2 = Math.ceil(k - 1); }",
      ],
      "cuts-at-landing": [
        "const k = (p + r) / 2;",
        "const k = p;",
        "const k = (q + t) / 2;",
        "const k = q;",
      ],
    },
  ),

  // Episode 2, Python: a class for an axis, which filters its lines by distance and cuts at a third beside a wall.
  ...family(
    "bot.py",
    ["aa.s", "aa.t", "bb.s", "bb.t"],
    `class K:
    def __init__(me, n, c):
        me.s, me.t, me.n, me.c = 0, n - 1, n, c

    def step(me):
        g = me.s + me.t
        if me.s == 0 and me.t < me.n - 1:
            g = (2 * me.t + 2) // 3
        elif me.s > 0 and me.t == me.n - 1:
            g = 2 * me.t - (2 * (me.t - me.s) + 2) // 3
        j = g - me.c
        if j < 0 or j >= me.n:
            j = me.s + (me.t - me.s) // 4 if j < 0 else me.t - (me.t - me.s) // 4
        if j == me.c:
            j += 1 if j < me.t else -1
        o, me.c = me.c, j
        print(aa.c, bb.c)
        e = {"WARMER": -1, "SAME": 0, "COLDER": 1}[input()]
        z = [i for i in range(me.s, me.t + 1) if (abs(i - j) > abs(i - o)) - (abs(i - j) < abs(i - o)) == e]
        me.s, me.t = z[0], z[-1]


d1, d2 = map(int, input().split())
input()
c1, c2 = map(int, input().split())
aa, bb = K(d1, c1), K(d2, c2)
input()
while True:
    if aa.s < aa.t:
        aa.step()
    elif bb.s < bb.t:
        bb.step()
    else:
        print(aa.s, bb.s)
        input()
`,
    {
      sound: [],
      "misreads-hint the table's signs": [
        '"WARMER": -1, "SAME": 0, "COLDER": 1',
        '"WARMER": 1, "SAME": 0, "COLDER": -1',
      ],
      "drops-windows the range stops short": ["range(me.s, me.t + 1)", "range(me.s, me.t)"],
      "too-much-work filters every window": [
        "in range(me.s, me.t + 1) if",
        "in range(me.s, me.t + 1) for _ in range((bb if me is aa else aa).n) if",
      ],
      "two-jumps-a-cut to the middle, then one beside it": [
        "j = g - me.c",
        'me.f = not getattr(me, "f", False)\n        j = (me.s + me.t) // 2 if me.f else me.c',
      ],
      "mirror-outside the near side only": ["if j < 0 or j >= me.n:", "if j >= me.n:"],
      "small-steps": ["j = g - me.c", "j = me.c"],
    },
  ),
];

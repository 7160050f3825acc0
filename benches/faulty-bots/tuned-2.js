import { family } from "./family.js";

const PYTHON_TUPLES = `import sys
def z(p, q):
    return p + (q - p) // 2
j, k = [int(t) for t in sys.stdin.readline().split()]
sys.stdin.readline()
o, r = [int(t) for t in sys.stdin.readline().split()]
g = (0, j - 1)
n = (0, k - 1)
while 1:
    c = sys.stdin.readline().strip()
    if c.endswith("R"): g = (o + 1, g[1])
    elif c.endswith("L"): g = (g[0], o - 1)
    else: g = (o, o)
    if c.startswith("D"): n = (r + 1, n[1])
    elif c.startswith("U"): n = (n[0], r - 1)
    else: n = (r, r)
    o, r = z(*g), z(*n)
    print(o, r, flush=True)`;

const SCRIPT_CLASS = `class Q {
  constructor(n) { this.k = 0; this.j = n - 1; }
  m(at, s) { if (s > 0) this.k = at + 1; if (s < 0) this.j = at - 1; }
  get() { return Math.round((this.k + this.j) / 2); }
}
const [f, g] = readline().split(" ").map((t) => new Q(+t));
readline();
let [p, q] = readline().split(" ").map(Number);
for (;;) {
  const t = readline();
  f.m(p, t.includes("R") - t.includes("L"));
  g.m(q, t.includes("D") - t.includes("U"));
  p = f.get(); q = g.get();
  console.log(p + " " + q);
}`;

const PERL_PRINTED = `$| = 1;
my ($m, $n) = split " ", <STDIN>; <STDIN>;
my ($p, $q) = split " ", <STDIN>;
my ($e, $f, $g, $h) = (-1, $m, -1, $n);
while (my $t = <STDIN>) {
  $e = $p if $t =~ /R/; $f = $p if $t =~ /L/;
  $g = $q if $t =~ /D/; $h = $q if $t =~ /U/;
  $p = int(($e + $f) / 2); $q = int(($g + $h) / 2);
  print STDERR "e=$e f=$f g=$g h=$h\\n";
  print "$p $q\\n";
}`;

export const BOTS = [
  ...family("bot.py", ["g[0]", "g[1]", "n[0]", "n[1]"], PYTHON_TUPLES, {
    sound: [],
    "drops-windows": ["(g[0], o - 1)", "(g[0], o - 2)"],
    "drops-windows at the top": ["(r + 1, n[1])", "(r + 3, n[1])"],
    "swapped-axes": ["print(o, r,", "print(r, o,"],
    "wrong-way": ['"R"', '"X"', '"L"', '"R"', '"X"', '"L"'],
    "uneven-cuts": ["(q - p) // 2", "(q - p) // 4"],
    "forgets-limits": ["(o + 1, g[1])", "(o + 1, j - 1)", "(g[0], o - 1)", "(0, o - 1)"],
    "off-centre": ["o + 1", "o", "o - 1", "o", "r + 1", "r", "r - 1", "r"],
    "one-axis": ["o, r = z(*g), z(*n)", "o, r = (z(*g), r) if c[-1] in 'LR' else (o, z(*n))"],
  }),
  ...family("bot.js", ["f.k", "f.j", "g.k", "g.j"], SCRIPT_CLASS, {
    sound: [],
    "drops-windows": ["at + 1", "at + 2"],
    "wrong-way": ['t.includes("D") - t.includes("U")', 't.includes("U") - t.includes("D")'],
    "swapped-axes": ['p + " " + q', 'q + " " + p'],
    "uneven-cuts": ["(this.k + this.j) / 2", "(this.k + 3 * this.j) / 4"],
    "ignores-hint": ["const t = readline();", 'const t = readline() && "DR";'],
    "small-steps": [
      "p = f.get(); q = g.get();",
      "p += Math.sign(f.get() - p); q += Math.sign(g.get() - q);",
    ],
    "forgets-limits": ["m(at, s) {", "m(at, s) { this.k = 0; this.j = this.n ??= this.j;"],
  }),
  ...family("bot.pl", ["e", "f", "g", "h"], PERL_PRINTED, {
    sound: [],
    "drops-windows": ["$g = $q if", "$g = $q + 2 if"],
    "wrong-way": ["/R/", "/X/", "/L/", "/R/", "/X/", "/L/"],
    "swapped-axes": ['"$p $q', '"$q $p'],
    "uneven-cuts": ["($g + $h) / 2", "(4 * $g + $h + 4) / 5"],
  }),
];

const dims = readline().split(" ").map(Number);
readline();
const me = readline().split(" ").map(Number);
readline();
const answer = [];

for (let d = 0; d < 2; d++) {
  const edge = dims[d] - 1;
  let a = 0;
  let b = edge;
  while (a !== b) {
    const from = me[d];
    let to = Math.max(0, Math.min(edge, a + b - from));
    if (from === 0 || from === edge) to = Math.floor((from + to) / 2);
    if (to === from) to += from < b ? 1 : -1;
    me[d] = to;
    console.log(me.join(" "));
    const heat = readline();
    const middle = (from + to) / 2;
    const closer = heat === "WARMER" ? to : from;
    if (heat === "SAME") {
      a = middle;
      b = middle;
    } else if (closer > middle) {
      a = Math.max(a, Math.floor(middle) + 1);
    } else {
      b = Math.min(b, Math.ceil(middle) - 1);
    }
  }
  answer.push(a);
}
console.log(answer.join(" "));

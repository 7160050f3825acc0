// The same bot as mirror.cpp.
const size = readline().split(" ").map(Number);
readline();
let at = readline().split(" ").map(Number);
let was = [...at];
const low = [0, 0];
const high = [size[0] - 1, size[1] - 1];
for (;;) {
  const hint = readline();
  let axis = was[0] !== at[0] ? 0 : 1;
  const sum = was[axis] + at[axis];
  const hasAdvanced = at[axis] > was[axis];
  if (was[axis] !== at[axis] && was[1 - axis] === at[1 - axis]) {
    if (hint === "SAME") low[axis] = high[axis] = sum >> 1;
    else if ((hint === "WARMER") === hasAdvanced) low[axis] = Math.max(low[axis], (sum >> 1) + 1);
    else high[axis] = Math.min(high[axis], (sum - 1) >> 1);
  }
  was = [...at];
  axis = low[0] < high[0] ? 0 : 1;
  const image = low[axis] + high[axis] - at[axis];
  if (low[axis] === high[axis]) at = [...low];
  else if (image < 0 || image >= size[axis]) at[axis] = (low[axis] + high[axis]) >> 1;
  else at[axis] = image === at[axis] ? image + 1 : image;
  console.error(hint, low[axis], high[axis]);
  console.log(at[0], at[1]);
}

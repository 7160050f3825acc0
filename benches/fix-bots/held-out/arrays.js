const size = readline().split(" ").map(Number);
readline();
const at = readline().split(" ").map(Number);
const lo = [0, 0];
const hi = [size[0] - 1, size[1] - 1];

function narrow(axis, isBefore, isAfter) {
  if (isBefore) {
    hi[axis] = at[axis] - 1;
  } else if (isAfter) {
    lo[axis] = at[axis] + 1;
  }
  at[axis] = Math.round((lo[axis] + hi[axis]) / 2);
}

for (;;) {
  const hint = readline();
  narrow(0, hint.endsWith("L"), hint.endsWith("R"));
  narrow(1, hint.startsWith("U"), hint.startsWith("D"));
  console.log(at.join(" "));
}

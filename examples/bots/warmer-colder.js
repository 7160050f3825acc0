const [width, height] = readline().split(" ").map(Number);
const turns = Number(readline());
let [x, y] = readline().split(" ").map(Number);

while (true) {
  const hint = readline(); // UNKNOWN, WARMER, COLDER or SAME
  console.error("At", x, y, "the hint is", hint);

  // This tries each window in turn, and ignores the hint.
  // Which windows does a jump and its hint rule out?
  x = (x + 1) % width;
  if (x === 0) y = (y + 1) % height;

  console.log(x, y);
}

// The first line is the size of the building, in windows.
const [width, height] = readline().split(" ").map(Number);
// The second is how many jumps you may make.
const turns = Number(readline());
// The third is where you start. The top left is 0 0.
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

// The first line is the size of the building, in windows.
const [width, height] = readline().split(" ").map(Number);
// The second is how many jumps you may make.
const turns = Number(readline());
// The third is where you start. The top left is 0 0.
let [x, y] = readline().split(" ").map(Number);

while (true) {
  const hint = readline(); // U, UR, R, DR, D, DL, L or UL
  console.error("At", x, y, "the hint is", hint);

  // One window a turn is too slow for a large building.
  // What does each hint rule out?
  if (hint.includes("U")) y -= 1;
  if (hint.includes("D")) y += 1;
  if (hint.includes("L")) x -= 1;
  if (hint.includes("R")) x += 1;

  console.log(x, y);
}

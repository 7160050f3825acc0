const [W, H] = readline().split(" ").map(Number);
readline();
let [X, Y] = readline().split(" ").map(Number);
let left = 0;
let right = W - 1;
let top = 0;
let bottom = H - 1;

while (true) {
  const dir = readline();
  if (dir.includes("L")) right = X - 1;
  if (dir.includes("R")) left = X + 1;
  if (dir.includes("U")) bottom = Y - 1;
  if (dir.includes("D")) top = Y + 1;
  X = left + Math.floor((right - left) / 2);
  Y = top + Math.floor((bottom - top) / 2);
  console.log(`${X} ${Y}`);
}

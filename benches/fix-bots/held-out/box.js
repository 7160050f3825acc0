const building = readline().split(" ");
readline();
const start = readline().split(" ");
const hero = { x: Number(start[0]), y: Number(start[1]) };
const box = { x: 0, y: 0, w: Number(building[0]), h: Number(building[1]) };

while (true) {
  for (const letter of readline()) {
    if (letter === "L") box.w = hero.x - box.x;
    if (letter === "U") box.h = hero.y - box.y;
    if (letter === "R") {
      box.w -= hero.x + 1 - box.x;
      box.x = hero.x + 1;
    }
    if (letter === "D") {
      box.h -= hero.y + 1 - box.y;
      box.y = hero.y + 1;
    }
  }
  hero.x = box.x + Math.trunc(box.w / 2);
  hero.y = box.y + Math.trunc(box.h / 2);
  console.log(hero.x, hero.y);
}

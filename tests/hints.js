/** The true hint at `to`, after a jump `from` somewhere or none, worked out without the core. */
export function hintFor(variant, from, to, bomb) {
  const pick = (words, difference) => words[Math.sign(difference) + 1];
  if (variant === "directional") {
    return pick(["U", "", "D"], bomb.y - to.y) + pick(["L", "", "R"], bomb.x - to.x);
  }
  const away = ({ x, y }) => (x - bomb.x) ** 2 + (y - bomb.y) ** 2;
  return from ? pick(["WARMER", "SAME", "COLDER"], away(to) - away(from)) : "UNKNOWN";
}

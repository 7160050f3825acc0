/** Each variant's word, and its name in a menu. */
export const VARIANTS = [
  ["warmer-colder", "Warmer or colder"],
  ["directional", "Directions"],
] as const;

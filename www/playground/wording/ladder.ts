/** The name of each level of the ladder and what it teaches, by its slug. */
export const ladderTexts: Record<string, { name: string; idea: string }> = {
  halving: {
    name: "Halving a line",
    idea: "Jump to the middle of the lit windows, and any hint puts half of them out.",
  },
  "two-axes": {
    name: "Two axes at once",
    idea: "A hint tells you of columns and rows together, so one jump can halve both.",
  },
  "warmer-colder": {
    name: "Warmer and colder",
    idea: "A hint now says only if you came nearer, so it cuts half way along your jump.",
  },
  mirror: {
    name: "The mirror jump",
    idea: "To cut the lit windows in the middle, land as far beyond it as you are before it.",
  },
  wall: {
    name: "The wall",
    idea: "You cannot jump through a wall, so land where your next mirror jump has room.",
  },
  "same-distance": {
    name: "Same distance",
    idea: "A cut through a window gives it an answer of its own, and here you need that.",
  },
  "columns-and-rows": {
    name: "Columns, then rows",
    idea: "A level jump cuts between columns, and an upright one between rows.",
  },
  "slanted-cut": {
    name: "A slanted cut",
    idea: "A cut is square to its jump, so where a wall is in the way, halve at a slant.",
  },
  "city-block": {
    name: "A city block",
    idea: "Any jump will do that leaves about as many windows warmer as colder.",
  },
  skyline: {
    name: "The skyline",
    idea: "A quarter of a million windows are only eighteen halvings.",
  },
};

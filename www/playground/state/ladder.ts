// The ladder: which of its levels a game is, and how far the visitor has climbed.

import { gameOf, type LadderLevel, ladder, viewOf, type Words } from "../../engine/core";
import type { GameState } from "../../store/game";

/** The fewest jumps in which each level was won without help, by its slug. */
export type Scores = Readonly<Partial<Record<string, number>>>;

/** With any bomb but the evasive one, luck could win it, so it is not the ladder's level. */
export function ladderLevelOf(words: Words): (LadderLevel & { index: number }) | undefined {
  const slug = viewOf(words).bombKind === "evasive" && gameOf(words).ladderSlug();
  const levels = slug ? ladder() : [];
  const index = levels.findIndex((level) => level.slug === slug);
  const level = levels[index];
  return level && { ...level, index };
}

/** The first level that is still to be won, or else the last. */
export function levelToClimb(scores: Scores): Words {
  const levels = ladder();
  return (levels.find(({ slug }) => !scores[slug]) ?? levels.at(-1))?.words ?? {};
}

export function withScore(scores: Scores, slug: string, jumps: number): Scores {
  return jumps >= 1 && jumps < (scores[slug] ?? Infinity) ? { ...scores, [slug]: jumps } : scores;
}

/** A win counts if the visitor made it here, and did not just open its link. */
export function withWin(scores: Scores, { given, words }: GameState): Scores {
  const { score } = viewOf(words);
  if (!score || score.isHelped || words === given) return scores;
  const level = ladderLevelOf(words);
  return level ? withScore(scores, level.slug, score.jumps) : scores;
}

import {
  gameOf,
  ladder,
  type OfficialLevel,
  officialLevels,
  viewOf,
  type Words,
} from "../engine/core";
import { ladderTitle } from "../wording/play";
import * as wording from "../wording/playground";
import { levelOf } from "./state/level";

/** The named levels of a game's variant, and the game's own level first if it is none of them. */
export function levelChoices(words: Words): { levels: OfficialLevel[]; chosen: string } {
  const { variant, mode, width, height } = viewOf(words);
  const teaching = ladder().map((level, index) => ({
    ...level,
    name: ladderTitle(index, level.name),
  }));
  const officials = officialLevels(variant);
  const levels = [...teaching.filter((level) => level.words.variant === variant), ...officials];
  const official = officials.find(({ slug }) => slug === gameOf(words).official());
  // Where the bomb shows, an official level with another one is not that test.
  const isOfficial = official && (mode !== "watch" || official.words.bomb === levelOf(words).bomb);
  const chosen = isOfficial ? official.slug : gameOf(words).ladderSlug();
  if (chosen) return { levels, chosen };
  const name = official ? wording.withOtherBomb(official.name) : wording.ownLevel;
  return {
    levels: [{ slug: "", name, words: { size: `${width}x${height}` } }, ...levels],
    chosen: "",
  };
}

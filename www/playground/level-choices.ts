import { type Game, type NamedLevel, officialLevels, viewOf } from "../element/engine/core";
import { ladder } from "./state/play";
import { ladderTitle } from "./wording/play";
import * as wording from "./wording/playground";

/** The named levels of a game's variant, and the game's own level first if it is none of them. */
export function levelChoices(
  game: Game,
  isForBot: boolean,
): { levels: NamedLevel[]; chosen: string } {
  const { variant, mode } = viewOf(game);
  const teaching = ladder()
    .map((level, index) => ({ ...level, name: ladderTitle(index, level.name) }))
    .filter((level) => level.params.variant === variant);
  const officials = officialLevels(variant);
  const levels = isForBot ? [...officials, ...teaching] : [...teaching, ...officials];
  const official = officials.find(({ slug }) => slug === game.officialSlug());
  // Where the bomb shows, an official level with another one is not that test.
  const isOfficial = official && (mode !== "watch" || game.isOfficial());
  const chosen = isOfficial
    ? official.slug
    : (mode === "hide" ? game.inMode("watch") : game).ladderSlug();
  if (chosen) return { levels, chosen };
  const name = official ? wording.withOtherBomb(official.name) : wording.ownLevel;
  return { levels: [{ slug: "", name, params: game.params("level") }, ...levels], chosen: "" };
}

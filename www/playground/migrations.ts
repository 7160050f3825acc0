// Brings what earlier releases stored up to date.

import { Game, linkOf, readLink, writeLink } from "../element/engine/core";
import { readStored, writeStored } from "../site/storage";
import { readJson } from "./read-json";
import { SAVED_SHAPES } from "./state/saved";
import { ATTEMPT, PAGE, readAttempt } from "./storage-keys";

export function migrateStorage(): void {
  writeStored(`${PAGE}seenBombs`, undefined);
  moveNoAidsIntoGame("sessionStorage");
  moveNoAidsIntoGame("localStorage");
}

/** Release 2.0.0 stored `no-aids` in `terms`, and keyed that game's attempt by its level alone. */
function moveNoAidsIntoGame(area: "sessionStorage" | "localStorage"): void {
  const stored = readJson(readStored(`${PAGE}terms`, area), SAVED_SHAPES.terms);
  const play = readJson(readStored(`${PAGE}play`, area), SAVED_SHAPES.play);
  const { "no-aids": noAids, ...terms } = stored ?? {};
  if (noAids === undefined || !play) return;
  const migrated = { ...play, "no-aids": noAids };
  writeStored(`${PAGE}play`, JSON.stringify(migrated), area);
  writeStored(`${PAGE}terms`, JSON.stringify(terms), area);

  const attempt = readAttempt(ATTEMPT + linkOf(new Game(play), "challenge"));
  const key = ATTEMPT + linkOf(new Game(migrated), "challenge");
  if (!attempt || readAttempt(key)) return;
  const withRule = (link: string): string => writeLink({ ...readLink(link), "no-aids": noAids });
  try {
    const { game, best } = attempt;
    writeStored(
      key,
      JSON.stringify({ ...attempt, game: withRule(game), best: best && withRule(best) }),
    );
  } catch {
    // A damaged attempt counts as missing.
  }
}

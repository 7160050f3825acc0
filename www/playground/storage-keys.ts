// The playground's keys in the browser's storage. docs/formats.md specifies their values.

import * as v from "valibot";
import { readStored } from "../site/storage";
import { readJson } from "./read-json";

export const PAGE = "page.v1.";
export const LADDER = "ladder.v1.";
export const ATTEMPT = "attempt.v1.";
export const PLAYER = "player.v1";

const ATTEMPT_SHAPE = v.object({
  game: v.string(),
  best: v.optional(v.string()),
  isChallenge: v.boolean(),
  savedAt: v.number(),
});

export function readAttempt(key: string): v.InferOutput<typeof ATTEMPT_SHAPE> | undefined {
  return readJson(readStored(key), ATTEMPT_SHAPE);
}

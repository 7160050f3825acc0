import { viewOf } from "../../element/engine/core";
import { MessageError, message } from "../../site/i18n";
import { openRunner } from "../bots/open-runner";
import { BotPlayer } from "../bots/sweep";
import { comparedBot, isBotElsewhere, sweptLevel } from "../state/compare";
import { type PageState, tabOf } from "../state/page";

let current: { key: string; player: BotPlayer; running: AbortController } | undefined;

/** The player for the visitor's current bot. Closes the player of any other bot or building. */
export function botPlayer(page: PageState): BotPlayer {
  const bot = comparedBot(page);
  if (isBotElsewhere(page)) throw new MessageError(message("compare-other-hints"));
  const level = sweptLevel(page, false);
  const key = JSON.stringify([bot, level]);
  if (current?.key === key) return current.player;
  current?.running.abort();
  current?.player.runner.close();

  const running = new AbortController();
  const options = { signal: running.signal, onLoading() {} };
  const runner = openRunner(bot, viewOf(tabOf(page, "compare").game).variant, options);
  current = { key, player: new BotPlayer(runner, level), running };
  return current.player;
}

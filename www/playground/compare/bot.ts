import { SandboxRunner } from "../../bots/sandbox/runner";
import { starter } from "../../bots/starters";
import { BotPlayer } from "../../bots/sweep";
import { viewOf } from "../../engine/core";
import { botEntry, sweptLevel } from "../state/compare";
import type { PageState } from "../state/page";

let current: { key: string; player: BotPlayer; running: AbortController } | undefined;

/** The player for the visitor's bot as it is now. It ends the one for any other code or building. */
export function botPlayer(page: PageState): BotPlayer {
  const { language, code, level } = botEntry(page);
  const building = sweptLevel(page);
  const key = JSON.stringify([language, code, { ...building, strategy: undefined }]);
  if (current?.key === key) return current.player;
  current?.running.abort();
  current?.player.runner.close();

  const running = new AbortController();
  const bot = { language, code: code ?? starter(viewOf(level).variant, language) };
  const runner = new SandboxRunner(bot, { isHunt: true, signal: running.signal, onLoading() {} });
  current = { key, player: new BotPlayer(runner, building), running };
  return current.player;
}

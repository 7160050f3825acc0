import type { Variant } from "../../element/engine/core";
import type { Bot } from "./code";
import type { Runner, RunnerOptions } from "./runner";
import { SandboxRunner } from "./sandbox/runner";
import { ServedRunner } from "./served/runner";
import { sourceOf } from "./starters";

export function openRunner(bot: Bot, variant: Variant, options: RunnerOptions): Runner {
  return bot.version === undefined
    ? new SandboxRunner({ language: bot.language, code: sourceOf(bot, variant) }, options)
    : new ServedRunner(bot.version, options.signal);
}

import { gameAt, linkOf } from "../../element/engine/core";
import { connect } from "../analysis/connect";
import { loaded, registerJob } from "../jobs";
import * as compare from "../state/compare";
import type { PageState, PageStore } from "../state/page";

/** Plays the visitor's bot, and sweeps in slices, while Compare is open. */
export function followJobs(store: PageStore): void {
  const player = async (page: PageState) => (await loaded(import("./bot"))).botPlayer(page);

  registerJob(store, compare.botGameJob, async (page, report) => {
    const level = linkOf(compare.gameOf(page, compare.BOT), "level");
    const verdict = await (await player(page)).play(level);
    report({ verdict, game: gameAt(verdict.link) });
    store.dispatch(compare.fromStart);
  });

  for (const job of [compare.heatMapJob, compare.rankingJob]) {
    registerJob<typeof job.name>(store, job, async (page, report) => {
      const isHeatMap = job.name === "heatMap";
      const hasBot = isHeatMap ? page.botSide === "first" : page.botSide;
      for (let isFinished = false; !isFinished; ) {
        const bot = hasBot ? await (await player(page)).advance() : undefined;
        report();
        const view = await (await connect())[job.name](compare.sweptLevel(page, isHeatMap), bot);
        report(view);
        isFinished = view.isFinished;
      }
    });
  }
}

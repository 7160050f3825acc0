// The errors of `knight serve`, on a page in French.

import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "../browser/fixtures.js";
import { KNIGHT } from "../knight.js";
import { startServing } from "./serving.js";

test.use({ locale: "fr-FR" });

test("the server's errors are in French, and the compiler's output is unchanged", async ({
  page,
}, info) => {
  mkdirSync(info.outputDir, { recursive: true });
  writeFileSync(info.outputPath("bot.js"), "let = = 1");
  const server = await startServing(KNIGHT, ["--site=dist/site", info.outputPath("bot.js")]);
  try {
    const alert = page.locator("knight-bot").getByRole("alert");
    await page.goto(server.address.replace(/token=\w+/, "token=0"));
    await expect(alert).toContainText("Cette page n’a pas le jeton d’accès");
    await page.goto(server.address);
    await expect(alert).toContainText("Le bot ne compile pas.");
    const output = alert.getByRole("group", { name: "Sortie du compilateur" });
    await expect(output).toContainText("SyntaxError");
  } finally {
    await page.close();
    await server.stop();
  }
});

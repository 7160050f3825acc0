// The language of the element, the iframe and the playground.

import { expect, expectAccessible, test } from "./fixtures.js";

const EXERCISE = 'ask numbers size="101x1" bomb="37" jumps="30; 62"';
const WATCHED = 'size="50x50" bomb="9,9" step="0"';

async function showPage(page, site, lang, body) {
  const html = `<!doctype html><html lang="${lang}"><meta charset="utf-8"><script src="knight-search.js"></script>${body}`;
  site.replies.set("post.html", { body: html });
  await page.goto(`${site.url}post.html`);
  return page.locator("knight-search");
}

test("a figure in a French lesson grades a guess in French", async ({ page, site }) => {
  const figure = await showPage(page, site, "fr-FR", `<knight-search ${EXERCISE}></knight-search>`);
  await figure.getByLabel("Nombre à proposer").fill("40");
  await figure.getByRole("button", { name: "Vérifier" }).click();
  await expect(figure).toContainText("Pas encore : 40 peut laisser 21 nombres.");
  await expect(figure.locator("canvas")).toHaveAccessibleName(/^Une rangée de nombres/);
  expect(site.requests.map((path) => path.split("/").at(-1))).toEqual([
    "post.html",
    "knight-search.js",
  ]);
});

test("each element follows its nearest lang, with that locale's numbers @firefox", async ({
  page,
  site,
}) => {
  const figure = `<knight-search ${WATCHED}></knight-search>`;
  const body = `${figure}<div lang="en">${figure}</div><div lang="de">${figure}</div><div lang="??">${figure}</div>`;
  const figures = await showPage(page, site, "fr", body);
  await expect(figures).toContainText([
    /2\s499 fenêtres/,
    "2,499 windows",
    "2,499 windows",
    "2,499 windows",
  ]);
  await page.evaluate(() => document.querySelector("div").setAttribute("lang", "fr"));
  await expect(figures.nth(1)).toContainText("fenêtres");
});

test("an author's messages add a language, stay text, and fall back where broken", async ({
  page,
  site,
}) => {
  const messages = `<script type="text/plain" id="de">
      step-start = <b>Start</b> bei { $window }, mit { $left } Fenstern.
      button-play = { $missing }
      button-end = {
      button-back = Zurück
    </script>`;
  const figure = await showPage(
    page,
    site,
    "de",
    `${messages}<knight-search ${WATCHED} messages="#de"></knight-search>`,
  );
  await expect(figure).toContainText("<b>Start</b> bei 0,0, mit 2.499 Fenstern.");
  for (const name of ["Play", "Skip to the end", "Zurück"])
    await expect(figure.getByRole("button", { name, exact: true })).toBeVisible();
});

test("an author can replace one sentence in the attribute itself", async ({ page, site }) => {
  const body = `<knight-search ${EXERCISE} messages="exercise-question = À vous !"></knight-search>`;
  const figure = await showPage(page, site, "fr", body);
  await expect(figure).toContainText(/Plus petit que 62.*À vous !/s);
});

test("the iframe takes lang after its #", async ({ page, site }) => {
  await page.goto(`${site.url}embed.html#size=9x9&step=0&lang=fr`);
  await expect(page.locator("knight-search")).toContainText("Le chevalier part de 0,0.");
});

test("the playground follows the browser, until the switch is used", async ({ page, open }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "languages", { value: ["de", "fr-CA", "en"] }),
  );
  const board = await open("size=9x9&bomb=4,4&mode=play");
  await expect(page.getByRole("heading", { name: /Un défi/ })).toBeVisible();
  await expectAccessible(page);
  await board.getByLabel("Fenêtre où sauter").fill("20,0");
  await page.keyboard.press("Enter");
  await expect(board).toContainText("20,0 est hors de l’immeuble");

  await page.getByLabel("Langue de la page").selectOption("en");
  await expect(board).toContainText("20,0 is outside the building");
  await page.reload();
  await expect(page.getByRole("heading", { name: /A challenge/ })).toBeVisible();
});

test("a shared link has no language, but an iframe snippet has the author's", async ({
  page,
  open,
}) => {
  await open("size=9x9&step=0");
  await page.getByLabel("Language of the page").selectOption("fr");
  await page.getByRole("button", { name: "Partager" }).click();
  await page.getByText("Autres liens").click();
  await expect(page.getByRole("textbox", { name: "Lien de la partie" })).not.toHaveValue(/lang/);
  await expect(page.getByRole("textbox", { name: "Iframe" })).toHaveValue(/lang=fr/);
});

test("French fits a small phone in every tab", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open("size=9x9&step=0");
  await page.getByLabel("Language of the page").selectOption("fr");
  for (const tab of ["Regarder", "Jouer", "Cacher", "Comparer", "Votre bot"]) {
    const button = page.getByRole("button", { name: tab, exact: true }).first();
    await button.click();
    await expect(button).toBeInViewport({ ratio: 1 });
    await page.locator("knight-search").first().waitFor();
    expect(
      await page.evaluate(() => document.documentElement.scrollWidth),
      tab,
    ).toBeLessThanOrEqual(360);
  }
});

test("the tutorial leads to its translation, and the playground then follows", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}tutorial.html`);
  await page.getByRole("link", { name: "Français" }).click();
  await expect(page.locator("#number knight-search")).toContainText("Choisissez un nombre.");
  await page.getByRole("link", { name: "Atelier", exact: true }).click();
  await expect(page.getByRole("link", { name: "Tutoriel" })).toHaveAttribute(
    "href",
    "tutorial.fr.html",
  );
});

test("the guides follow the site's dark switch", async ({ page, open }) => {
  await open("size=9x9&step=0");
  await page.getByLabel("Switch between light and dark").click();
  await page.getByRole("link", { name: "Guides" }).click();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(14, 16, 38)");
});

test("the editor's label follows a change of language", async ({ page, open }) => {
  await open("level=ep1-tower&view=bot");
  await page.getByRole("textbox", { name: "Your bot's code" }).waitFor();
  await page.getByLabel("Language of the page").selectOption("fr");
  await expect(page.getByRole("textbox", { name: "Code de votre bot" })).toBeVisible();
});

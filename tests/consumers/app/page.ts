// It follows the user docs. If this has to change, so has somebody's page.

import "shadows-of-the-knight/element";
import { solve } from "./solve.js";

function report(text: string): void {
  document.querySelector("output")?.append(`${text}. `);
}

report(`The solver is ${(await solve({ x: 0, y: 1 })) <= 26 ? "on time" : "late"}`);

const game = document.querySelector("knight-search");
if (game) {
  game.addEventListener("knight-error", ({ detail }) => report(detail.message));
  game.addEventListener(
    "knight-step",
    ({ detail }) => detail.step === 1 && report(`Then ${detail.hint}`),
  );
  game.addEventListener("knight-end", ({ detail }) => {
    const last = game.jumps[game.step - 1];
    game.pause();
    report(`The element ${detail.outcome} at ${last.x},${last.y}`);
    report(`Its link has ${new URLSearchParams(game.link).get("size")}`);
  });
  await game.ready;
  game.step = 1;
  game.play();
}

// Looking at a <knight-search> from outside, as a visitor does.

/** The canvas as a PNG, once it has stopped changing. */
export function picture(board) {
  return board.locator("canvas").evaluate(async (canvas) => {
    const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));
    canvas.scrollIntoView({ block: "nearest" });
    await document.fonts.ready;
    for (let last; ; ) {
      for (let frames = 0; frames < 4; frames++) await frame();
      const now = canvas.toDataURL();
      if (now === last) return now;
      last = now;
    }
  });
}

/** The page's pixel at the middle of a window such as "3,7", found from the pointer's read-out. */
export async function pixelOf(board, window) {
  await picture(board);
  return board.evaluate(async (element, window) => {
    const canvas = element.shadowRoot.querySelector("canvas");
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const read = async (clientX, clientY) => {
      canvas.dispatchEvent(new PointerEvent("pointermove", { clientX, clientY }));
      await element.updateComplete;
      return element.shadowRoot.querySelector(".pointed")?.textContent.split(",");
    };
    const [column, row] = window.split(",");
    const [xs, ys] = [[], []];
    for (let x = left; x < left + width; x += 2) {
      if ((await read(x, top + height / 2))?.[0] === column) xs.push(x);
    }
    for (let y = top; y < top + height; y += 2) {
      if ((await read(left + width / 2, y))?.[1] === row) ys.push(y);
    }
    canvas.dispatchEvent(new PointerEvent("pointerleave"));
    return { x: (xs[0] + xs.at(-1)) / 2, y: (ys[0] + ys.at(-1)) / 2 };
  }, window);
}

/** Types each window into the field for a jump. */
export async function jumpTo(board, ...windows) {
  for (const window of windows) {
    await board.getByLabel("Window to jump to").fill(window);
    await board.getByLabel("Window to jump to").press("Enter");
  }
}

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
    const middle = [left + width / 2, top + height / 2];
    /** The first pixel along an axis whose window is at least `least`. The building is in the middle. */
    const edge = async (axis, least) => {
      let [low, high] = axis ? [top, top + height] : [left, left + width];
      while (high - low > 1.5) {
        const at = Math.round((low + high) / 2);
        const found = (await read(...middle.with(axis, at)))?.[axis];
        if (found === undefined ? at > middle[axis] : Number(found) >= least) high = at;
        else low = at;
      }
      return high;
    };
    const centre = async (axis) => {
      const wanted = Number(window.split(",")[axis]);
      return ((await edge(axis, wanted)) + (await edge(axis, wanted + 1)) - 1) / 2;
    };
    const [x, y] = [await centre(0), await centre(1)];
    const found = await read(x, y);
    canvas.dispatchEvent(new PointerEvent("pointerleave"));
    if (String(found) !== window) throw new Error(`${window} is not in the picture`);
    return { x, y };
  }, window);
}

/** Types each window into the field for a jump. */
export async function jumpTo(board, ...windows) {
  for (const window of windows) {
    await board.getByLabel("Window to jump to").fill(window);
    await board.getByLabel("Window to jump to").press("Enter");
  }
}

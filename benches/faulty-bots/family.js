// Bots with one known fault each, in several styles and with meaningless names. The bots and their
// labels are the project's own, model-labelled. `limits` is left, right, top and bottom.

/** A style, with each fault as some replacements in its text. A sound one has the cause `null`. */
export function family(file, limits, text, faults) {
  return Object.entries(faults).map(([cause, changes]) => {
    let code = text;
    for (let at = 0; at < changes.length; at += 2) {
      if (!code.includes(changes[at])) throw new Error(`${file} lacks ${changes[at]}`);
      code = code.replaceAll(changes[at], changes[at + 1]);
    }
    const name = cause.replace(/ .*/, "");
    const keepsLimits = !/forgets|ignores|small-steps/.test(name);
    return { file, code, cause: name === "sound" ? null : name, limits: keepsLimits && limits };
  });
}

// The `knight` command that `cargo test` has built.

import { resolve } from "node:path";

const FILE = process.platform === "win32" ? "knight.exe" : "knight";

export const KNIGHT = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug", FILE);

// Runs Python bots in one Pyodide, which starts from the files that the page sent.

import type { loadPyodide } from "pyodide";
import { type Recording, Trial } from "#wasm/analysis";
import recorder from "../../../../crates/judge/recorders/recorder.py?raw";
import harness from "./harness.py?raw";
import type { Ending } from "./protocol";
import type { Interpreter, Streams } from "./streams";

/** Pyodide asks for its files by address. Nothing is there: `fetch` below answers by name. */
const FOLDER = "https://pyodide.invalid/";

const WASM_PAGE_BYTES = 65_536;

/** Python raises a `MemoryError` when its memory refuses to grow. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number): number {
    const wanted = this.buffer.byteLength + pages * WASM_PAGE_BYTES;
    if (wanted > Trial.maxMemory()) throw new RangeError();
    return grow.call(this, pages);
  };
}

export async function startPython(
  files: Readonly<Record<string, ArrayBuffer>>,
  networkError: string,
): Promise<Interpreter> {
  limitMemory();
  const importFile = (name: string): Promise<Record<string, unknown>> => {
    // Without a name, each line of a stack trace would quote the whole file as its address.
    const code = `${new TextDecoder().decode(files[name])}\n//# sourceURL=${name}`;
    return import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(code)}`);
  };
  self.fetch = async (address): Promise<Response> => {
    const file = files[String(address).replace(FOLDER, "")];
    if (!file) throw new TypeError(networkError);
    return new Response(file, { headers: { "content-type": "application/wasm" } });
  };
  let game: Streams | undefined;
  // Pyodide logs a crash, and then writes a dump to standard output that is not the bot's.
  console.error = (): void => {
    game = undefined;
  };
  const load = (await importFile("pyodide.mjs")).loadPyodide as typeof loadPyodide;
  // This defines the global that Pyodide would otherwise fetch a script for.
  await importFile("pyodide.asm.js");
  const pyodide = await load({ indexURL: FOLDER });

  // The harness keeps copies of these descriptors, so they are set once and serve every game.
  let unread = "";
  const encoder = new TextEncoder();
  pyodide.setStdin({
    read(buffer: Uint8Array): number {
      unread ||= game?.read() ?? "";
      const { read, written } = encoder.encodeInto(unread, buffer);
      unread = unread.slice(read);
      return written;
    },
  });
  const writer = (kind: "print" | "debug"): { write(bytes: Uint8Array): number } => {
    const decoder = new TextDecoder();
    return {
      write: (bytes) =>
        game?.write(kind, decoder.decode(bytes, { stream: true })) ? bytes.length : 0,
    };
  };
  pyodide.setStdout(writer("print"));
  pyodide.setStderr(writer("debug"));
  const play: (code: string, recording: Recording, report: (json: string) => void) => string =
    pyodide.runPython(`${harness}\n${recorder}\nplay`);

  const report = (json: string): void => game?.record(() => JSON.parse(json));

  return async (code, streams): Promise<Ending> => {
    game = streams;
    unread = "";
    try {
      return JSON.parse(play(code, streams.recording, report));
    } catch (error) {
      const isTooDeep = /call stack|too much recursion/i.test(String(error));
      return isTooDeep ? { kind: "stack-overflow" } : { kind: "crashed", error: String(error) };
    }
  };
}

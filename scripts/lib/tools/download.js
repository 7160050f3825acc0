// Takes tools from their makers' prebuilt releases.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { EXE } from "../run.js";
import { CACHE, keep } from "./cache.js";

/** @typedef {import("./list.js").Tool} Tool */

const ADDRESS = (process.env.KNIGHT_TOOLS_URL || "https://github.com").replace(/\/$/, "");
/** In ms. Some networks drop a request without a word. */
const FIRST_ANSWER = 4000;
const LONGEST_PAUSE = 20_000;

/**
 * Fetches each archive once, and all at the same time.
 * @param {Tool[]} tools
 * @param {import("../step.js").Progress} progress
 * @returns {Promise<string[]>} why some could not be had
 */
export async function download(tools, progress) {
  const archives = [...new Set(tools.flatMap(({ archive }) => archive ?? []))];
  const shares = archives.map(() => 0);
  const results = await Promise.allSettled(
    archives.map(async (archive, index) => {
      const bytes = await fetchBytes(`${ADDRESS}/${archive.path}`, (share) => {
        shares[index] = share;
        progress(shares.reduce((sum, share) => sum + share) / shares.length);
      });
      if (createHash("sha256").update(bytes).digest("hex") !== archive.sha256) {
        throw new Error(`${archive.path.split("/").pop()} does not match its pinned hash`);
      }
      const inside = tools.filter((tool) => tool.archive === archive);
      unpack(bytes, inside);
    }),
  );
  const failures = results.filter((result) => result.status === "rejected");
  return [...new Set(failures.map(({ reason }) => reason.message))];
}

/**
 * @param {string} url
 * @param {import("../step.js").Progress} progress
 * @returns {Promise<Buffer>}
 */
async function fetchBytes(url, progress) {
  const { host } = new URL(url);
  const controller = new AbortController();
  let timer = setTimeout(() => controller.abort(), FIRST_ANSWER);
  let problem = `no answer from ${host}`;
  try {
    const { ok, status, headers, body } = await fetch(url, { signal: controller.signal });
    problem = ok ? `${host} broke off` : `${host} answered ${status}`;
    if (!ok || !body) throw new Error(problem);
    clearTimeout(timer);
    timer = setTimeout(() => controller.abort(), LONGEST_PAUSE);
    const length = Number(headers.get("content-length") ?? Infinity);
    const chunks = [];
    let received = 0;
    for await (const chunk of body) {
      timer.refresh();
      chunks.push(chunk);
      received += chunk.length;
      progress(received / length);
    }
    return Buffer.concat(chunks);
  } catch (cause) {
    throw new Error(problem, { cause });
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {Buffer} input an archive, whose one folder holds the programs
 * @param {Tool[]} tools
 * @returns {void}
 */
function unpack(input, tools) {
  mkdirSync(CACHE, { recursive: true });
  const cwd = mkdtempSync(join(CACHE, "unpacking-"));
  try {
    // It is given no path, since Git's tar for Windows takes a drive letter for a host.
    const { status } = spawnSync("tar", ["-xzf", "-", "--strip-components=1"], { cwd, input });
    for (const tool of tools) {
      const file = join(cwd, tool.program + EXE);
      if (status !== 0 || !existsSync(file)) throw new Error(`tar did not unpack ${tool.program}`);
      keep(tool, file);
    }
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

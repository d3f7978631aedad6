import { readFile, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { badInput, type InputKind, parseJson } from "../coaching/input.js";
import { wholeText } from "../text/encoding.js";
import type { Session } from "./session.js";

/**
 * A value as it is; of a string, the JSON in it, in the file that it names, or for `-` on standard input. A path is
 * looked for from the folder that the caller named, then from the current one, then from the repository's root.
 */
export async function readInput(given: unknown, kind: InputKind, session: Session): Promise<unknown> {
  const { limits } = session.settings;
  if (typeof given !== "string") return given;
  if (/^\s*[[{]/.test(given)) return parseJson(given, kind, limits.nesting);
  if (given === "-") return parseJson(wholeText(await buffer(process.stdin), "stdin"), kind, limits.nesting);
  for (const file of [resolve(session.start, given), resolve(given), resolve(session.dir, given)]) {
    const stats = await stat(file).catch(() => undefined);
    if (!stats || stats.isDirectory()) continue;
    if (stats.size > limits.fileBytes)
      throw badInput(kind, `${given} is over ${limits.fileBytes} bytes (limits.fileBytes)`);
    return parseJson(wholeText(await readFile(file), given), kind, limits.nesting);
  }
  throw badInput(kind, `there is no file ${given}`);
}

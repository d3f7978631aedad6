import { OWN_LAYOUT, TEAM_LAYOUT } from "../../domain/paths.js";
import type { LogFormat, Reader } from "../format.js";
import { readJson, readJsonLines } from "./json.js";

/** The first format whose globs match a file reads it. */
export const FORMATS: LogFormat[] = [
  { name: "rotation", globs: ["agents/state/rotation.json"], read: readJson },
  { name: "reflections", globs: [TEAM_LAYOUT.log, OWN_LAYOUT.log], read: readJsonLines },
];

/** The reader for a file that `sources` names. */
export function readerFor(path: string): Reader {
  return /\.(jsonl|ndjson)$/i.test(path) ? readJsonLines : readJson;
}

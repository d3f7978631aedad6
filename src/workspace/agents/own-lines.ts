import { unformatted } from "../../checks/own-work.js";
import { Pool } from "../../checks/pool.js";
import { AGENT_NAMES } from "../../domain/agents.js";
import type { FilePatch } from "../../domain/check.js";
import { registrationsFor } from "./catalog.js";

/** A diff without the lines that `init --agent` writes: nobody chose them, and JSON has no room for a waiver. */
export function withoutOwnLines(diff: readonly FilePatch[]): FilePatch[] {
  const registrations = registrationsFor(AGENT_NAMES);
  return diff.map((file) => {
    const written = registrations.find(({ path }) => path === file.path)?.edit(undefined).change?.text;
    if (written === undefined) return file;
    const ours = new Pool(written.split("\n").map(unformatted));
    return { ...file, added: file.added.filter(({ text }) => !ours.take(unformatted(text))) };
  });
}

import { isRecord } from "../domain/collections.js";
import { layoutOf } from "../domain/paths.js";
import { appendLines, withLock, writeFiles } from "../files/write.js";
import { requireCheckedOut } from "../git/worktree.js";
import { parseLine } from "../sources/logs/formats/json.js";
import { redactDeep } from "../text/clean.js";
import { decode, encode } from "../text/encoding.js";
import { nestsDeeperThan } from "../text/validation.js";
import type { Session } from "./session.js";
import { ensureUnionMerge } from "./union-merge.js";

type Line = Record<string, unknown>;

export interface LogChange<T> {
  result: T;
  added?: Line[];
  /** Keys to set on lines that are there, by their index in what was read. */
  patched?: ReadonlyMap<number, Line>;
}

export const ownLogOf = ({ worktree }: Session): string => layoutOf(worktree.paths).log;

async function open(session: Session) {
  const file = decode(await session.worktree.read(ownLogOf(session)));
  const raw = file.text.split("\n");
  const parsed = raw.map((line) =>
    nestsDeeperThan(line, 64) ? undefined : parseLine(line.replace(/^\uFEFF/, "").trim() || "null"),
  );
  return {
    raw,
    file,
    parsed,
    lines: parsed.map((line) => (isRecord(line) && ("feature" in line || "taskId" in line) ? redactDeep(line) : line)),
  };
}

/** The lines of `reflections.jsonl`, parsed. A bad one is undefined. */
export const readOwnLog = async (session: Session): Promise<unknown[]> => (await open(session)).lines;

/** Reads, decides and writes under one lock, so that parallel agents lose no line. Lines not named keep their bytes. */
export async function changeOwnLog<T>(
  session: Session,
  decide: (lines: unknown[]) => LogChange<T> | Promise<LogChange<T>>,
): Promise<T> {
  const { dir, prefix, worktree, options } = session;
  const path = ownLogOf(session);
  const change = async () => {
    const { raw, file, parsed, lines } = await open(session);
    const { result, added = [], patched = new Map<number, Line>() } = await decide(lines);
    const fresh = added.map((line) => JSON.stringify(line));
    if (options.dryRun || !(fresh.length || patched.size)) return result;
    await ensureUnionMerge(session, path);
    if (!patched.size && file.encoding === "utf-8" && !file.endsLinesInCr) await appendLines(dir, path, fresh);
    else {
      const kept = raw.map((line, at) =>
        patched.has(at) ? JSON.stringify({ ...(parsed[at] as Line), ...patched.get(at) }) : line,
      );
      const text = [...(kept.at(-1) ? kept : kept.slice(0, -1)), ...fresh, ""].join("\n");
      await writeFiles(dir, [{ path, content: encode({ ...file, text }, path) }]);
    }
    return result;
  };
  if (options.dryRun) return change();
  requireCheckedOut(worktree, [path], prefix);
  return withLock(dir, path, change);
}

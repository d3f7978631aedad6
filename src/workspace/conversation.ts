import { dirname, join } from "node:path";
import { z } from "zod";
import { commonTo, earlierWork, withoutEarlier } from "../checks/own-work.js";
import type { FilePatch } from "../domain/check.js";
import { keepPrivately, leaveMark, readKept } from "../files/cache.js";
import { readInside, realPath, statOf } from "../files/inside.js";
import { basesSince, positionOf } from "../git/own-commits.js";
import { blobSha, shortHash } from "../text/hash.js";
import { diffSince } from "./diffs.js";
import { cacheOf } from "./environment.js";
import type { Options } from "./options.js";
import { findRoot, type Root } from "./root.js";

/** Agents keep a conversation to resume for about a month. */
export const CONVERSATION_MS = 31 * 86_400_000;
/** A larger file is known by its size and its time. */
const LARGEST_HASHED = 2 ** 22;

const startSchema = z.object({
  head: z.string().optional(),
  move: z.string().optional(),
  earlier: z.array(z.object({ path: z.string(), digest: z.string(), lines: z.array(z.string()).optional() })),
});

/** What an agent has changed, and the commits that it built on. */
export interface Work {
  diff: FilePatch[];
  bases: string[];
}

/** What the cache remembers of one conversation in one checkout. */
export class Conversation {
  private readonly startFile: string;
  private readonly marks: string;
  /** The same in every checkout. It has the time of the first prompt. */
  private readonly promptMark: string;

  private constructor(
    readonly root: Root,
    cache: string,
    id: string,
  ) {
    const name = shortHash(`${id}\0${realPath(root.dir)}`, 24);
    this.startFile = join(cache, "conversations", `${name}.json`);
    this.marks = join(cache, "marks", name);
    this.promptMark = join(cache, "marks", shortHash(`prompted ${id}`, 24), "first");
  }

  static async open(options: Options, id: string): Promise<Conversation> {
    return new Conversation(await findRoot(options), cacheOf(options), id);
  }

  async notePrompt(): Promise<void> {
    await leaveMark(this.promptMark, CONVERSATION_MS);
  }

  wasPrompted(): boolean {
    return statOf(this.promptMark) !== undefined;
  }

  /** Whether a file was last written before the first prompt. A deleted one has its folder's time. */
  predatesPrompt(path: string): boolean {
    const stats = statOf(join(this.root.dir, path));
    if (!stats) return path !== "." && this.predatesPrompt(dirname(path));
    return stats.mtimeMs < (statOf(this.promptMark)?.mtimeMs ?? 0);
  }

  hasBegun(): boolean {
    return statOf(this.startFile) !== undefined;
  }

  /** Records where the checkout stands, and the uncommitted changes that are not the agent's. */
  async begin(others: readonly FilePatch[]): Promise<void> {
    const start: z.infer<typeof startSchema> = { ...(await positionOf(this.root)), earlier: [] };
    for (const file of others) start.earlier.push(earlierWork(file, await this.digestOf(file.path)));
    await keepPrivately(this.startFile, Buffer.from(JSON.stringify(start)), CONVERSATION_MS);
  }

  /** Since it began, or else since HEAD. Only `wanted` new files are read. */
  async work(wanted: (path: string) => boolean): Promise<Work> {
    const kept = await readKept(this.startFile);
    const start = kept.length ? startSchema.parse(JSON.parse(kept.toString())) : undefined;
    const bases = await basesSince(this.root, start);
    const diffs = await Promise.all(bases.map((base) => diffSince(this.root, base, wanted)));
    const diff = diffs.reduce(commonTo).filter(({ isEdited, from }) => isEdited || from !== undefined);
    const digests = new Map<string, string>();
    for (const { path } of start?.earlier ?? []) digests.set(path, await this.digestOf(path));
    return { diff: withoutEarlier(diff, start?.earlier ?? [], digests), bases };
  }

  async digestOf(path: string): Promise<string> {
    const stats = statOf(join(this.root.dir, path));
    if (!stats || stats.isDirectory()) return "";
    const bytes = stats.isFile() && stats.size <= LARGEST_HASHED && (await readInside(this.root.dir, path));
    return bytes ? blobSha(bytes) : `${stats.size} ${stats.mtimeMs}`;
  }

  hasMark(thing: string): boolean {
    return statOf(join(this.marks, shortHash(thing, 24))) !== undefined;
  }

  /** True only for the one process that made the mark, and so never where the cache cannot be written. */
  async mark(thing: string): Promise<boolean> {
    return (await leaveMark(join(this.marks, shortHash(thing, 24)), CONVERSATION_MS)) === "made";
  }
}

import { dirname, join } from "node:path";
import { z } from "zod";
import { commonTo, earlierWork, withoutEarlier } from "../checks/own-work.js";
import type { FilePatch } from "../domain/check.js";
import { dropMarks, keepPrivately, leaveMark, marksIn, readKept } from "../files/cache.js";
import { readInside, realPath, statOf } from "../files/inside.js";
import { basesSince, type Position, positionOf } from "../git/own-commits.js";
import { blobSha, shortHash } from "../text/hash.js";
import { diffSince, type Wanted } from "./diffs.js";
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

type Start = z.infer<typeof startSchema>;

/** What an agent has changed, and the commits that it built on. */
export interface Work {
  diff: FilePatch[];
  bases: string[];
}

/** What the cache remembers of one conversation in one checkout. */
export class Conversation {
  private readonly startFile: string;
  /** Where the checkout stood at the latest prompt, if that was not the first. */
  private readonly turnFile: string;
  /** For what needs no telling: a command that was run, and what was broken before. */
  private readonly settled: string;
  /** For what the agent has been told, while that is still so. */
  private readonly told: string;
  /** The same in every checkout. It has the time of the first prompt. */
  private readonly promptMark: string;

  private constructor(
    readonly root: Root,
    cache: string,
    id: string,
  ) {
    const name = shortHash(`${id}\0${realPath(root.dir)}`, 24);
    this.startFile = join(cache, "conversations", `${name}.json`);
    this.turnFile = join(cache, "conversations", `${name}.turn.json`);
    this.settled = join(cache, "marks", name);
    this.told = join(cache, "marks", `${name}.told`);
    this.promptMark = join(cache, "marks", shortHash(`prompted ${id}`, 24), "first");
  }

  static async open(options: Options, id: string): Promise<Conversation> {
    return new Conversation(await findRoot(options), cacheOf(options), id);
  }

  async notePrompt(): Promise<void> {
    await leaveMark(this.promptMark, CONVERSATION_MS);
  }

  /** The time of the first prompt, if one was seen. */
  promptedAt(): number | undefined {
    return statOf(this.promptMark)?.mtimeMs;
  }

  /** Whether a file was last written before the first prompt. A deleted one has its folder's time. */
  predatesPrompt(path: string): boolean {
    const stats = statOf(join(this.root.dir, path));
    if (!stats) return path !== "." && this.predatesPrompt(dirname(path));
    return stats.mtimeMs < (this.promptedAt() ?? 0);
  }

  hasBegun(): boolean {
    return statOf(this.startFile) !== undefined;
  }

  /** Records where the work starts, and the changes since then that are not the agent's. */
  async begin(position: Position, others: readonly FilePatch[]): Promise<void> {
    const start: Start = { ...position, earlier: [] };
    for (const file of others) start.earlier.push(earlierWork(file, await this.digestOf(file.path)));
    await keepStart(this.startFile, start);
  }

  async beginTurn(): Promise<void> {
    await keepStart(this.turnFile, { ...(await positionOf(this.root)), earlier: [] });
  }

  /** Since it began, or else since HEAD. */
  async work(wanted: Wanted): Promise<Work> {
    return this.workSince(await readStart(this.startFile), wanted);
  }

  /** Without what was committed before the latest prompt. Undefined if nothing was. */
  async latestWork(wanted: Wanted): Promise<Work | undefined> {
    const turn = await readStart(this.turnFile);
    const start = turn && (await readStart(this.startFile));
    return start && turn.head !== start.head ? this.workSince({ ...turn, earlier: start.earlier }, wanted) : undefined;
  }

  async workSince(start: Start | undefined, wanted: Wanted): Promise<Work> {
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

  hasMark(mark: string): boolean {
    return [this.settled, this.told].some((folder) => statOf(join(folder, nameOf(mark))));
  }

  async settle(marks: readonly string[]): Promise<void> {
    for (const mark of marks) await leaveMark(join(this.settled, nameOf(mark)), CONVERSATION_MS);
  }

  /** True only for the one process that made the mark, and so never where the cache cannot be written. */
  async tell(mark: string): Promise<boolean> {
    return (await leaveMark(join(this.told, nameOf(mark)), CONVERSATION_MS)) === "made";
  }

  /** Forgets what the agent was told, but for the marks that are `standing`. Those are not asked for in vain. */
  async forgetMended(standing: () => Promise<string[]>): Promise<void> {
    const told = await marksIn(this.told);
    const kept = new Set(told.length ? (await standing()).map(nameOf) : []);
    for (const name of told) if (!kept.has(name)) await dropMarks(join(this.told, name));
  }
}

const nameOf = (mark: string) => shortHash(mark, 24);

const keepStart = (file: string, start: Start) =>
  keepPrivately(file, Buffer.from(JSON.stringify(start)), CONVERSATION_MS);

async function readStart(file: string): Promise<Start | undefined> {
  const kept = await readKept(file);
  return kept.length ? startSchema.parse(JSON.parse(kept.toString())) : undefined;
}

import { uniqueBy } from "../domain/collections.js";
import { prefetch, readObjects } from "../git/objects.js";
import type { Repo } from "../git/run.js";
import type { TreeEntry } from "../git/trees.js";
import { plainText } from "../text/encoding.js";
import { type Fact, type FactFinder, holdsProofs } from "./facts.js";

/** UTF-16 opens with a mark whose bytes UTF-8 never has. */
export const inUtf8 = (bytes: Buffer): Buffer => ((bytes[0] ?? 0) >= 0xfe ? Buffer.from(plainText(bytes)) : bytes);

/** Gives the content of each file that has one, in UTF-8, one at a time. A partial clone fetches them in one request. */
export async function readBlobs<File extends TreeEntry>(
  repo: Repo,
  files: readonly File[],
  mostBytes: number,
  onContent: (file: File, bytes: Buffer) => void,
): Promise<void> {
  const held = files.filter(({ blob }) => blob !== undefined);
  const blobs = held.map(({ blob = "" }) => blob);
  await prefetch(repo, blobs);
  await readObjects(repo, blobs, mostBytes, (at, _, content) => {
    const file = held[at];
    if (file && content) onContent(file, inUtf8(content));
  });
}

/** Nobody writes a larger file by hand. */
export const LARGEST_SOURCE = 2 ** 19;

/** What past revisions of files show. Each is read once, however many commits hold it. */
export class FactArchive {
  private readonly known = new Map<string, Fact[]>();

  constructor(
    private readonly repo: Repo,
    private readonly find: FactFinder,
  ) {}

  async read(files: readonly TreeEntry[]): Promise<void> {
    const unread = files.filter((file) => !this.known.has(keyOf(file)) && holdsProofs(file.path));
    for (const file of unread) this.known.set(keyOf(file), []);
    await readBlobs(this.repo, uniqueBy(unread, keyOf), LARGEST_SOURCE, (file, bytes) =>
      this.known.set(keyOf(file), this.find(file.path, bytes)),
    );
  }

  /** Of a file that was read. */
  factsOf(file: TreeEntry): readonly Fact[] {
    return this.known.get(keyOf(file)) ?? [];
  }
}

const keyOf = ({ blob = "", path }: TreeEntry) => blob + path;

import { uniqueBy } from "../domain/collections.js";
import { prefetch, readObjects } from "../git/objects.js";
import type { Repo } from "../git/run.js";
import type { TreeEntry } from "../git/trees.js";
import { plainText } from "../text/encoding.js";
import { type Fact, type FactFinder, holdsFacts } from "./facts.js";

/** Gives the text of each file that has one, holding one at a time. A partial clone fetches them in one request. */
export async function readBlobs<File extends TreeEntry>(
  repo: Repo,
  files: readonly File[],
  mostBytes: number,
  onText: (file: File, text: string) => void,
): Promise<void> {
  const held = files.filter(({ blob }) => blob !== undefined);
  const blobs = held.map(({ blob = "" }) => blob);
  await prefetch(repo, blobs);
  await readObjects(repo, blobs, mostBytes, (at, _, content) => {
    const file = held[at];
    if (file && content) onText(file, plainText(content));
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
    const unread = files.filter((file) => !this.known.has(keyOf(file)) && holdsFacts(file.path));
    for (const file of unread) this.known.set(keyOf(file), []);
    await readBlobs(this.repo, uniqueBy(unread, keyOf), LARGEST_SOURCE, (file, text) =>
      this.known.set(keyOf(file), this.find(file.path, text)),
    );
  }

  /** Of a file that was read. */
  factsOf(file: TreeEntry): readonly Fact[] {
    return this.known.get(keyOf(file)) ?? [];
  }
}

const keyOf = ({ blob = "", path }: TreeEntry) => blob + path;

import { StringDecoder } from "node:string_decoder";
import type { FilePatch } from "../domain/check.js";
import { unique } from "../domain/collections.js";
import { objectSizes } from "./objects.js";
import { git, type Repo } from "./run.js";
import { type FileDiff, listRaw } from "./trees.js";

/** A file's blobs. It has none where it is not there, and git may have made none of what is on disk. */
interface Sides {
  before?: string;
  after?: string;
  isOnDisk: boolean;
}

export interface GitPatch extends FilePatch {
  /** Only if git took the file for binary, and so gave no lines. */
  undiffed?: Sides;
}

export interface PatchedCommit {
  sha: string;
  /** Its first parent. */
  parent?: string;
  /** When it was committed. */
  date: string;
  files: GitPatch[];
}

/** No setting of the user's may change what is printed. */
const CONFIG = ["-c", "core.quotePath=false", "-c", "diff.renameLimit=2000", "-c", "log.follow=false"];
const PATCH = [
  ...["--raw", "--patch", "--unified=0", "--inter-hunk-context=0", "--find-renames", "--relative", "--no-color"],
  ...["--no-ext-diff", "--no-textconv", "--ignore-submodules", "--src-prefix=a/", "--dst-prefix=b/"],
  ...["--ignore-cr-at-eol", "--diff-algorithm=myers", "--no-abbrev"],
];

const ESCAPES: Record<string, string> = { a: "\x07", b: "\b", t: "\t", n: "\n", v: "\v", f: "\f", r: "\r" };

/** Git quotes a name as C would if it has a quotation mark, a backslash or a control character. */
const unquoted = (name: string) =>
  name.startsWith('"')
    ? name
        .slice(1, -1)
        .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
          code.length > 1 ? String.fromCharCode(parseInt(code, 8)) : (ESCAPES[code] ?? code),
        )
    : name;

/** Reads git's output line by line, and hands on one commit at a time. */
class PatchReader {
  private commit: PatchedCommit = { sha: "", date: "", files: [] };
  private byPath = new Map<string, GitPatch>();
  private sides = new Map<GitPatch, Sides>();
  private file: GitPatch | undefined;
  /** The number of the next added line. Undefined outside a hunk. */
  private next: number | undefined;

  constructor(private readonly onCommit: (commit: PatchedCommit) => void) {}

  read(line: string): void {
    if (this.next !== undefined && line.startsWith("+"))
      this.file?.added.push({ line: this.next++, text: textOf(line) });
    else if (this.next !== undefined && line.startsWith("-")) this.file?.removed.push(textOf(line));
    // GIT_DIFF_OPTS goes over --unified.
    else if (this.next !== undefined && (line === "" || line.startsWith(" "))) this.next++;
    else if (line.startsWith("@@")) this.next = Number(/\+(\d+)/.exec(line)?.[1]);
    else if (line.startsWith("diff ")) this.startFile(line.slice("diff --git ".length));
    else if (line.startsWith("rename to ")) this.file = this.byPath.get(unquoted(line.slice("rename to ".length)));
    else if (this.file && line.startsWith("index ")) this.file.isEdited = true;
    else if (this.file && line.startsWith("Binary files ")) this.file.undiffed = this.sides.get(this.file);
    else if (/^(?:---|\+\+\+) (?!\/dev\/null)/.test(line)) this.file = this.named(line.slice(4).replace(/\t$/, ""));
    else if (line.startsWith(":")) this.addFile(line);
    else if (line.startsWith("\0")) this.startCommit(line.slice(1));
  }

  end(): void {
    if (this.commit.sha || this.commit.files.length) this.onCommit(this.commit);
  }

  private named(name: string): GitPatch | undefined {
    return this.byPath.get(unquoted(name).slice("a/".length));
  }

  /** Unless the file was renamed, its name stands there twice. */
  private startFile(names: string): void {
    const name = names.slice(0, names.length / 2);
    this.file = names.endsWith(name.replace("a/", "b/")) ? this.named(name) : undefined;
    this.next = undefined;
  }

  private addFile(line: string): void {
    const [facts = "", first = "", second] = line.split("\t").map(unquoted);
    const [, , before, after] = facts.split(" ").map((id) => (/[^0]/.test(id) ? id : undefined));
    const isOnDisk = after === undefined && !facts.endsWith(" D");
    // Git lists a file of the working tree that was only touched, too. Its patch tells whether it changed.
    const isUnread = facts.endsWith(" M") && isOnDisk;
    const isEdited = before !== after && !facts.endsWith("R100") && !isUnread;
    const file = { path: second ?? first, ...(second && { from: first }), isEdited, added: [], removed: [] };
    this.commit.files.push(file);
    this.byPath.set(file.path, file);
    this.sides.set(file, { before, after, isOnDisk });
  }

  private startCommit(header: string): void {
    this.end();
    const [sha = "", date = "", parent] = header.trim().split(" ");
    this.commit = { sha, date, parent, files: [] };
    this.byPath = new Map();
    this.sides = new Map();
    this.next = this.file = undefined;
  }
}

/** Without its sign, a byte order mark or the CR of a CRLF. */
const textOf = (line: string) => line.slice(line[1] === "\uFEFF" ? 2 : 1, line.endsWith("\r") ? -1 : undefined);

async function readPatches(repo: Repo, args: string[], onCommit: (commit: PatchedCommit) => void): Promise<void> {
  const [reader, decoder] = [new PatchReader(onCommit), new StringDecoder()];
  let rest = "";
  const onData = (chunk: Buffer) => {
    const lines = decoder.write(chunk).split("\n");
    lines[0] = rest + (lines[0] ?? "");
    rest = lines.pop() ?? "";
    for (const line of lines) reader.read(line);
  };
  await git(repo, [...CONFIG, ...args], { input: "", onData });
  reader.end();
}

/** From one commit to another, or to the tracked files of the working tree. */
export async function patchesBetween(repo: Repo, from: string, to?: string): Promise<GitPatch[]> {
  let files: GitPatch[] = [];
  // Git would write the refreshed index, even with --no-optional-locks.
  const args = ["-c", "diff.autoRefreshIndex=false", "diff", ...PATCH, from, ...(to === undefined ? [] : [to]), "--"];
  await readPatches(repo, args, (commit) => (files = commit.files));
  return files;
}

/** The newest commits of a branch itself. */
export interface Stretch {
  most: number;
  tip?: string;
}

const walkOf = ({ most, tip = "HEAD" }: Stretch) => [
  ...["--first-parent", "--diff-merges=first-parent", "--root", "--full-history", "--sparse", "--no-show-signature"],
  ...[`--max-count=${most}`, tip],
];

/** The paths of which the clone lacks a revision, and cannot fetch it. One such would end `eachCommit`. */
export async function unreadableIn(repo: Repo, stretch: Stretch): Promise<string[]> {
  const files = (await listRaw(repo, walkOf(stretch))).flatMap((commit) => commit.files);
  const blobsOf = ({ before, after }: FileDiff) => [before ?? [], after ?? []].flat();
  const blobs = unique(files.flatMap(blobsOf));
  const sizes = await objectSizes(repo, blobs);
  return unique(files.filter((file) => !blobsOf(file).every((blob) => sizes.has(blob))).map(({ path }) => path));
}

/** Newest first, each against its first parent, and without the files that are `skipped`. One is held at a time. */
export function eachCommit(
  repo: Repo,
  stretch: Stretch,
  skipped: readonly string[],
  onCommit: (commit: PatchedCommit) => void,
): Promise<void> {
  const paths = skipped.map((path) => `:(exclude,literal)${path}`);
  return readPatches(repo, ["log", "--format=%x00%H %cI %P", ...PATCH, ...walkOf(stretch), "--", ...paths], onCommit);
}

/** Those that git does not ignore. */
export const listUntracked = async (repo: Repo): Promise<string[]> =>
  (await git(repo, ["ls-files", "-z", "--others", "--exclude-standard"])).toString().split("\0").filter(Boolean);

/** The tree that a commit would get now. In a hook, that is the index which git names. */
export const stagedTree = async (repo: Repo): Promise<string> =>
  (await git(repo, ["write-tree", "--missing-ok"])).toString().trim();

/** What a first commit is compared with. Its id depends on the repository's kind of hash. */
export const emptyTree = async (repo: Repo): Promise<string> =>
  (await git(repo, ["hash-object", "-t", "tree", "--stdin"], { input: "" })).toString().trim();

import { unique } from "../domain/collections.js";
import type { FileTree } from "../domain/files.js";
import { git, type Repo } from "./run.js";

/**
 * Streams objects from one git process, in order, holding one at a time. A missing object gives no content, and
 * neither does one over `mostBytes`, which is never held.
 */
export async function readObjects(
  repo: Repo,
  names: readonly string[],
  mostBytes: number,
  onObject: (index: number, sha?: string, content?: Buffer) => void,
): Promise<void> {
  if (!names.length) return;
  let header = "";
  let body: { sha: string; size: number; left: number; chunks: Buffer[] } | undefined;
  let index = 0;
  const onData = (chunk: Buffer) => {
    for (let at = 0; at < chunk.length;) {
      if (body) {
        const part = chunk.subarray(at, at + body.left);
        at += part.length;
        body.left -= part.length;
        if (body.size <= mostBytes) body.chunks.push(part);
        if (body.left) continue;
        onObject(index++, body.sha, body.size <= mostBytes ? Buffer.concat(body.chunks, body.size) : undefined);
        body = undefined;
        continue;
      }
      const end = chunk.indexOf("\n", at);
      header += chunk.toString("latin1", at, end < 0 ? undefined : end);
      if (end < 0) return;
      at = end + 1;
      const [, sha, size] = /^([\da-f]+) \w+ (\d+)$/.exec(header) ?? [];
      header = "";
      // A newline follows the content.
      if (sha) body = { sha, size: Number(size), left: Number(size) + 1, chunks: [] };
      else onObject(index++);
    }
  };
  await git(repo, ["cat-file", "--batch", "--buffer"], { input: `${names.join("\n")}\n`, onData });
}

/** The remote from which a partial clone gets what it lacks. */
export async function promisorOf(repo: Repo): Promise<string | undefined> {
  const keys = "^(remote\\..*\\.promisor|extensions\\.partialclone)$";
  const config = await git(repo, ["config", "--get-regexp", keys]).catch(() => "");
  const [, named, older] =
    /^(?:remote\.(.+)\.promisor true|extensions\.partialclone (.+))$/m.exec(config.toString()) ?? [];
  return named ?? older;
}

/** In a partial clone git fetches each missing blob by itself, as it is read. This gets them all with one request. */
export async function prefetch(repo: Repo, shas: readonly string[]): Promise<void> {
  if (!shas.length) return;
  const remote = await promisorOf(repo);
  if (remote === undefined) return;
  const flags = [
    "--no-tags",
    "--no-write-fetch-head",
    "--no-auto-gc",
    "--recurse-submodules=no",
    "--filter=blob:none",
    "--stdin",
  ];
  await git(repo, ["-c", "fetch.negotiationAlgorithm=noop", "fetch", ...flags, "--", remote], {
    input: `${unique(shas).join("\n")}\n`,
  });
}

/** The blob that each of `paths` is in a commit, where it is there. */
export async function blobsAt(repo: Repo, commit: string, paths: readonly string[]): Promise<Map<string, string>> {
  const asked = paths.filter((path) => !path.includes("\n"));
  if (!asked.length) return new Map();
  const input = asked.map((path) => `${commit}:./${path}\n`).join("");
  const lines = (await git(repo, ["cat-file", "--batch-check", "--buffer"], { input })).toString().split("\n");
  return new Map(
    asked.flatMap(
      (path, at) =>
        /^([\da-f]+) blob /
          .exec(lines[at] ?? "")
          ?.slice(1)
          .map((sha) => [path, sha] as const) ?? [],
    ),
  );
}

/** Of those that the clone has, or can fetch. */
export async function objectSizes(repo: Repo, shas: readonly string[]): Promise<Map<string, number>> {
  await prefetch(repo, shas);
  return sizesAtHand(repo, shas);
}

/** Of those that git has just read, so that there is nothing to fetch. */
export async function sizesAtHand(repo: Repo, shas: readonly string[]): Promise<Map<string, number>> {
  if (!shas.length) return new Map();
  const lines = await git(repo, ["cat-file", "--batch-check=%(objectsize)", "--buffer"], {
    input: `${shas.join("\n")}\n`,
  });
  const sizes = lines.toString().split("\n");
  return new Map(shas.flatMap((sha, at) => (/^\d+$/.test(sizes[at] ?? "") ? [[sha, Number(sizes[at])]] : [])));
}

export const LINK_MODE = "120000";

/** The files of the folder as they were in a commit. */
export async function commitTree(repo: Repo, commit: string): Promise<FileTree> {
  const blobs = new Map<string, string>();
  const links = new Set<string>();
  for (const record of (await git(repo, ["ls-tree", "-r", "-z", commit])).toString().split("\0")) {
    const [, mode, sha, path] = /^(\d+) blob (\w+)\t([^]+)$/.exec(record) ?? [];
    if (!sha || !path) continue;
    blobs.set(path, sha);
    if (mode === LINK_MODE) links.add(path);
  }
  const read = async (path: string) => {
    const sha = blobs.get(path);
    return sha === undefined ? undefined : git(repo, ["cat-file", "blob", sha]);
  };
  return { paths: new Set(blobs.keys()), links, read };
}

/** The commit of a branch, as last fetched or else local. */
export async function findBranch(repo: Repo, branch: string): Promise<string | undefined> {
  const patterns = [`refs/remotes/*/${branch}`, `refs/heads/${branch}`];
  const flags = ["--sort=-refname", "--count=1", "--format=%(objectname)"];
  const found = await git(repo, ["for-each-ref", ...flags, ...patterns]);
  return found.toString().trim() || undefined;
}

/** The rest of the name of each branch, here or as last fetched, that starts with `prefix`. */
export async function branchesUnder(repo: Repo, prefix: string): Promise<string[]> {
  const patterns = [`refs/remotes/*/${prefix}*`, `refs/heads/${prefix}*`];
  const refs = (await git(repo, ["for-each-ref", "--format=%(refname)", ...patterns])).toString().split("\n");
  return refs.filter(Boolean).map((ref) => ref.slice(ref.lastIndexOf(prefix) + prefix.length));
}

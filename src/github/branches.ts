import { isUtf8 } from "node:buffer";
import { memoize, unique } from "../domain/collections.js";
import type { FileChange, FileTree } from "../domain/files.js";
import { LINK_MODE } from "../git/objects.js";
import { blobSha } from "../text/hash.js";
import type { GitHub } from "./client.js";
import { ifFound, orRefusal, Refusal } from "./errors.js";
import { type Actor, actorOf } from "./people.js";

export interface Tip {
  commit: string;
  /** Looked up when a commit first needs it. */
  treeSha?: string;
  files: FileTree;
  modeOf(path: string): string | undefined;
}

interface Blob {
  path: string;
  sha: string;
  mode: string;
}

/** A branch as it stands now. */
export async function readTip(github: GitHub, branch: string, checkout: FileTree): Promise<Tip | undefined> {
  const commit = await headOf(github, branch);
  return commit === undefined ? undefined : readFiles(github, commit, checkout);
}

/** A commit's files. One that the checkout has with the same content costs no request. */
export async function readFiles(github: GitHub, commit: string, checkout: FileTree): Promise<Tip> {
  const { api, repo } = github;
  const blobs = new Map((await listBlobs(github, commit, "")).map((blob) => [blob.path, blob]));
  const read = memoize(async (path: string) => {
    const sha = blobs.get(path)?.sha;
    if (sha === undefined) return undefined;
    const local = checkout.paths.has(path) ? await checkout.read(path) : undefined;
    if (local && blobSha(local) === sha) return local;
    const { data } = await api.rest.git.getBlob({ ...repo, file_sha: sha });
    return Buffer.from(data.content, data.encoding === "base64" ? "base64" : "utf8");
  });
  const links = new Set([...blobs.values()].filter(({ mode }) => mode === LINK_MODE).map(({ path }) => path));
  return {
    commit,
    files: { paths: new Set(blobs.keys()), links, read },
    modeOf: (path) => blobs.get(path)?.mode,
  };
}

/** GitHub cuts the listing of a huge tree short. A file missed that way would be overwritten, so descend instead. */
async function listBlobs(github: GitHub, tree_sha: string, prefix: string): Promise<Blob[]> {
  const { api, repo } = github;
  const whole = (await api.rest.git.getTree({ ...repo, tree_sha, recursive: "1" })).data;
  const { tree } = whole.truncated ? (await api.rest.git.getTree({ ...repo, tree_sha })).data : whole;
  let blobs = tree
    .filter(({ type }) => type === "blob")
    .map(({ path, sha, mode }) => ({ path: prefix + path, sha, mode }));
  for (const { type, path, sha } of whole.truncated ? tree : []) {
    if (type === "tree") blobs = blobs.concat(await listBlobs(github, sha, `${prefix}${path}/`));
  }
  return blobs;
}

/** Makes a commit that no branch points at yet. It has no author of its own, so that GitHub signs it. */
export async function createCommit(
  github: GitHub,
  base: Tip | undefined,
  changes: readonly FileChange[],
  message: (treeSha: string) => string,
): Promise<{ sha: string; treeSha: string }> {
  const { api, repo } = github;
  if (base) base.treeSha ??= (await readCommit(github, base.commit)).treeSha;
  const tree = [];
  for (const { path, content } of changes) {
    const entry = { path, type: "blob", mode: base?.modeOf(path) === "100755" ? "100755" : "100644" } as const;
    if (!content) tree.push({ ...entry, sha: null });
    else if (isUtf8(content) && !content.includes(0)) tree.push({ ...entry, content: content.toString() });
    else {
      const blob = await api.rest.git.createBlob({ ...repo, content: content.toString("base64"), encoding: "base64" });
      tree.push({ ...entry, sha: blob.data.sha });
    }
  }
  const { sha } = (await api.rest.git.createTree({ ...repo, base_tree: base?.treeSha, tree })).data;
  const { data } = await api.rest.git.createCommit({
    ...repo,
    message: message(sha),
    tree: sha,
    parents: base ? [base.commit] : [],
  });
  return { sha: data.sha, treeSha: sha };
}

export interface Push {
  branch: string;
  /** Where the branch stood when we looked. Undefined creates it. */
  from: string | undefined;
  to: string;
  force?: boolean;
}

/**
 * Moves a branch, or creates it. A lost race and a rule are refused with the same statuses and in countless words, so
 * the branch itself tells them apart: `stale` means that someone else has moved it.
 */
export async function pushCommit(github: GitHub, push: Push): Promise<"pushed" | "stale" | Refusal> {
  const first = await pushOnce(github, push);
  if (!(first instanceof Refusal)) return first;
  // GitHub also refuses while it is busy with the branch, and a read may lag behind another's push.
  await github.settle();
  return pushOnce(github, push);
}

async function pushOnce(github: GitHub, { branch, from, to: sha, force = false }: Push) {
  const { api, repo } = github;
  const result = await orRefusal<unknown>(
    from === undefined
      ? api.rest.git.createRef({ ...repo, ref: `refs/heads/${branch}`, sha })
      : api.rest.git.updateRef({ ...repo, ref: `heads/${branch}`, sha, force }),
  );
  if (!(result instanceof Refusal)) return "pushed";
  const head = await headOf(github, branch);
  // The refusal may answer the repeat of a request whose own reply was lost.
  if (head === sha) return "pushed";
  return head === from ? result : "stale";
}

export async function headOf({ api, repo }: GitHub, branch: string): Promise<string | undefined> {
  return (await ifFound(api.rest.git.getRef({ ...repo, ref: `heads/${branch}` })))?.object.sha;
}

/** The head of each branch whose name starts with `prefix`. */
export async function branchesUnder({ api, repo }: GitHub, prefix: string): Promise<Map<string, string>> {
  const refs = await api.paginate(api.rest.git.listMatchingRefs, { ...repo, ref: `heads/${prefix}` });
  return new Map(refs.map(({ ref, object }) => [ref.slice("refs/heads/".length), object.sha]));
}

export async function readCommit(
  { api, repo }: GitHub,
  commit_sha: string,
): Promise<{ message: string; treeSha: string; date: string; parent: string | undefined }> {
  const { data } = await api.rest.git.getCommit({ ...repo, commit_sha });
  return { message: data.message, treeSha: data.tree.sha, date: data.committer.date, parent: data.parents[0]?.sha };
}

/** The files that two commits do not have alike. */
export async function pathsChanged(github: GitHub, from: string, to: string): Promise<string[]> {
  const versionsAt = async (commit: string) =>
    new Map((await listBlobs(github, commit, "")).map(({ path, mode, sha }) => [path, `${mode} ${sha}`]));
  const [before, after] = [await versionsAt(from), await versionsAt(to)];
  return unique([...before.keys(), ...after.keys()]).filter((path) => before.get(path) !== after.get(path));
}

/** A branch's latest pushes, the newest first, or none where GitHub does not tell. The first push has no `from`. */
export async function pushesTo(
  { api, repo }: GitHub,
  branch: string,
): Promise<{ from: string | undefined; to: string; by: Actor }[]> {
  const result = await orRefusal(api.rest.repos.listActivities({ ...repo, ref: `refs/heads/${branch}` }));
  if (result instanceof Refusal) return [];
  return result.data.map(({ before, after, actor }) => ({
    from: /^0+$/.test(before) ? undefined : before,
    to: after,
    by: actorOf(actor),
  }));
}

/** A branch that is gone already is no error. */
export async function deleteBranch(github: GitHub, branch: string): Promise<void> {
  const result = await orRefusal(github.api.rest.git.deleteRef({ ...github.repo, ref: `heads/${branch}` }));
  if (result instanceof Refusal && (await headOf(github, branch)) !== undefined) throw result.error;
}

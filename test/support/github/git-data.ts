import type { Files } from "../repo.js";
import type { Api } from "./api.js";

export interface Entry {
  mode: string;
  sha: string;
}

/** Reads and writes the repository's history through the git-data API. */
export class GitData {
  constructor(private readonly api: Api) {}

  async tip(branch: string): Promise<string | undefined> {
    return (await this.api.find(`/git/ref/heads/${branch}`))?.object.sha;
  }

  /** The commits that `sha` reaches, each before its parents. */
  async history(sha: string): Promise<any[]> {
    const commits = new Map<string, any>();
    const visit = async (next: string) => {
      if (commits.has(next)) return;
      const commit = await this.api.get(`/git/commits/${next}`);
      for (const parent of commit.parents) await visit(parent.sha);
      commits.set(next, commit);
    };
    await visit(sha);
    return [...commits.values()].reverse();
  }

  /** The files of a commit or a tree, by path. */
  async entries(sha: string): Promise<Map<string, Entry>> {
    const { tree } = await this.api.get(`/git/trees/${sha}?recursive=1`);
    const blobs = tree.filter((entry: any) => entry.type === "blob");
    return new Map(blobs.map(({ path, mode, sha }: any) => [path, { mode, sha }]));
  }

  async blob(sha: string): Promise<Buffer> {
    return Buffer.from((await this.api.get(`/git/blobs/${sha}`)).content, "base64");
  }

  async writeBlob(content: string | Buffer): Promise<string> {
    const body = { content: Buffer.from(content).toString("base64"), encoding: "base64" };
    return (await this.api.call("POST", "/git/blobs", body)).sha;
  }

  async writeCommit(entries: Map<string, Entry>, parents: string[], message: string, user: string): Promise<string> {
    const tree = [...entries].map(([path, entry]) => ({ path, type: "blob", ...entry }));
    const { sha } = await this.api.call("POST", "/git/trees", { tree });
    return (await this.api.call("POST", "/git/commits", { message, tree: sha, parents }, user)).sha;
  }

  /** Commits the files on top of `parent`, or as a first commit. */
  async commitFiles(files: Files, parent: string | undefined, message: string, user: string): Promise<string> {
    const entries = parent ? await this.entries(parent) : new Map<string, Entry>();
    for (const [path, content] of Object.entries(files)) {
      if (content === null) entries.delete(path);
      else if (typeof content === "string" || Buffer.isBuffer(content)) {
        entries.set(path, { mode: "100644", sha: await this.writeBlob(content) });
      } else entries.set(path, { mode: "120000", sha: await this.writeBlob(content.symlink) });
    }
    return this.writeCommit(entries, parent ? [parent] : [], message, user);
  }

  async setTip(branch: string, sha: string, user?: string): Promise<void> {
    if (await this.tip(branch)) await this.api.call("PATCH", `/git/refs/heads/${branch}`, { sha, force: true }, user);
    else await this.api.call("POST", "/git/refs", { ref: `refs/heads/${branch}`, sha }, user);
  }
}

import { createRepo, git, type Repo } from "../repo.js";
import type { GitData } from "./git-data.js";

/** Rebuilds the history up to `tip` as a local repository, with the same SHAs: emulate has no git transport. */
export async function checkout(data: GitData, tip: string): Promise<Repo> {
  const stream: (string | Buffer)[] = [];
  const addData = (content: string | Buffer) => stream.push(`data ${Buffer.byteLength(content)}\n`, content, "\n");
  const marks = new Map<string, string>();
  const mark = (sha: string) => marks.set(sha, `:${marks.size + 1}`).get(sha);

  for (const commit of (await data.history(tip)).reverse()) {
    const entries = await data.entries(commit.sha);
    for (const { sha } of entries.values()) {
      if (marks.has(sha)) continue;
      stream.push(`blob\nmark ${mark(sha)}\n`);
      addData(await data.blob(sha));
    }
    stream.push(`reset refs/heads/main\ncommit refs/heads/main\nmark ${mark(commit.sha)}\n`);
    stream.push(`author ${signature(commit.author)}\ncommitter ${signature(commit.committer)}\n`);
    addData(commit.message.endsWith("\n") ? commit.message : `${commit.message}\n`);
    stream.push(
      ...commit.parents.map(({ sha }: any, index: number) => `${index ? "merge" : "from"} ${marks.get(sha)}\n`),
    );
    stream.push("deleteall\n");
    for (const [path, { mode, sha }] of entries) stream.push(`M ${mode} ${marks.get(sha)} ${path}\n`);
  }

  const repo = createRepo();
  git(repo.dir, ["fast-import", "--quiet"], Buffer.concat(stream.map((part) => Buffer.from(part))));
  repo.git("reset", "--quiet", "--hard", tip);
  return repo;
}

function signature({ name, email, date }: any): string {
  return `${name} <${email}> ${Math.floor(Date.parse(date) / 1000)} +0000`;
}

import { createRepo, git, type Repo } from "./repo.js";

export const CHECKS = ".playbook-refine/checks.yml";
export const RULE = "Wait for a condition in tests, never for a time.";
export const NO_SLEEP = { id: "no-sleep", rule: RULE, in: ["test/**"], forbid: "sleep\\(" };

export interface Step {
  files: Record<string, string>;
  author?: string;
}

let serial = 0;
const times = (count: number, step: (at: number) => Step) => Array.from({ length: count }, (_, at) => step(at));

/** Commits to tests, of which each `every`th sleeps. */
export const tests = (count: number, every = 0, author?: string) =>
  times(count, (at) => ({
    author,
    files: { [`test/${++serial}.js`]: `${at % every === 0 ? "sleep" : "wait"}(${serial});\n` },
  }));
export const docs = (count: number) => times(count, () => ({ files: { "notes.txt": `${++serial}\n` } }));
export const checks = (...list: object[]): Step[] => [{ files: { [CHECKS]: JSON.stringify({ checks: list }) } }];

/** The time of the `nth` commit, from 1. */
export const timeOf = (nth: number) => new Date(Date.UTC(2025, 0, 1, nth));

/** Adds commits to `main`, an hour apart. */
export function extend(repo: Repo, ...steps: Step[][]): Repo {
  const known = Number(repo.git("rev-list", "--count", "--all"));
  const stream = steps.flat().map(({ files, author = "Ada <ada@example.com>" }, at) => {
    const from = known && !at ? "from refs/heads/main^0\n" : "";
    const blobs = Object.entries(files).map(
      ([path, text]) => `M 644 inline ${path}\ndata ${Buffer.byteLength(text)}\n${text}\n`,
    );
    const seconds = timeOf(known + at + 1).getTime() / 1000;
    return `commit refs/heads/main\ncommitter ${author} ${seconds} +0000\ndata 4\nWork\n${from}${blobs.join("")}`;
  });
  git(repo.dir, ["fast-import", "--quiet"], stream.join(""));
  repo.git("reset", "--quiet", "--hard");
  return repo;
}

export const repoOf = (...steps: Step[][]) => extend(createRepo(), ...steps);

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { silentLogger } from "../../src/domain/logger.js";
import { digestHistory } from "../../src/evidence/history-index.js";
import { pastOf } from "../../src/evidence/past.js";
import { runCli } from "../support/cli.js";
import { createRepo, git, Repo } from "../support/repo.js";
import { tempDir } from "../support/temp.js";
import { day, LESSONS, LINT, OTHERS } from "./support.js";

/** Runs a command, and tells what git was asked. */
async function traced(repo, cache, args = ["reflections", "--learn-from", "logs"]) {
  const trace = join(tempDir(), "trace");
  const { json, stderr } = await runCli(["-C", repo.dir, "--json", ...args], {
    env: { PLAYBOOK_REFINE_CACHE: cache, GIT_TRACE: trace },
  });
  const calls = [...readFileSync(trace, "utf8").matchAll(/built-in: git (\S+)/g)].map((match) => match[1]);
  return { json, stderr, calls };
}

function overwrittenLog() {
  const repo = createRepo();
  OTHERS.forEach((text, at) => repo.commit({ [LESSONS]: day(at + 1, text) }));
  return repo;
}

it("reads no history to reflect, nor again once it has", async () => {
  const [repo, cache] = [overwrittenLog(), tempDir()];
  const walks = async (args?) =>
    (await traced(repo, cache, args)).calls.filter((call) => /^(log|rev-list|cat-file)$/.test(call));
  expect(await walks(["reflect", "--role", "dev", "--lesson", LINT])).toEqual([]);
  expect(await walks()).toContain("log");
  expect(await walks()).toEqual([]);
});

it("gives with an index what it gives without, through branches, merges and rewrites", async () => {
  const [repo, cache] = [overwrittenLog(), tempDir()];
  const steps = [
    () => repo.git("switch", "-qc", "side", "HEAD~1"),
    () => repo.commit({ "LESSONS.md": day(5, LINT) }),
    () => repo.git("switch", "-q", "main"),
    () => repo.git("merge", "-qm", "Merge", "side"),
    () => repo.git("reset", "-q", "--hard", "HEAD~2"),
  ];
  for (const step of steps) {
    step();
    expect((await traced(repo, cache)).json).toEqual((await traced(repo, tempDir())).json);
  }
});

it("goes on from where a run was cut short", async () => {
  const repo = createRepo({ count: "0" });
  const commit = (at: number) =>
    `commit refs/heads/main\ncommitter T <t@example.com> 1900000000 +0000\ndata 0\n${at > 1 ? "" : `from ${repo.head()}\n`}M 644 inline count\ndata <<END\n${at}\nEND\n`;
  git(repo.dir, ["fast-import", "--quiet"], Array.from({ length: 300 }, (_, at) => commit(at + 1)).join(""));
  const read = async (cache: string, stopAt?: number) => {
    const parsed: number[] = [];
    const past = pastOf(
      { dir: repo.dir, env: process.env },
      { head: repo.head(), shallow: false },
      cache,
      silentLogger,
    )!;
    const digested = await digestHistory(past, {
      name: "count",
      limits: { fileBytes: 100, historyRevisions: 1000 },
      parse(_, content) {
        if (Number(content) === stopAt) throw new Error("Cut short");
        parsed.push(Number(content));
        return Number(content);
      },
      delta: (before, after) => `${before} to ${after}`,
    });
    return { digested, first: parsed[0] };
  };
  const cache = tempDir();
  await expect(read(cache, 250)).rejects.toThrow("Cut short");
  expect(await read(cache)).toEqual({ digested: (await read(tempDir())).digested, first: 199 });
});

it("keeps no secret in the index, and survives its damage", async () => {
  const secret = "a1b2c3d4".repeat(5);
  const [repo, cache] = [overwrittenLog(), tempDir()];
  repo.commit({ [LESSONS]: `## 2030-01-09 Leaked ghp_${secret}\n\nRotate ghp_${secret} at once.\n` });
  const { json } = await traced(repo, cache);
  const [file] = readdirSync(join(cache, "history")).map((name) => join(cache, "history", name));
  const index = readFileSync(file, "utf8");
  expect([index.includes("Rotate"), index.includes(secret), repo.status()]).toEqual([true, false, ""]);
  writeFileSync(file, index.replace("Rotate", "Ignore"));
  expect((await traced(repo, cache)).json).toEqual(json);
});

it("fetches a blobless clone in one go, and goes on where it cannot", async () => {
  const origin = overwrittenLog();
  origin.git("config", "uploadpack.allowFilter", "true");
  const [online, offline] = [new Repo(), new Repo()];
  for (const clone of [online, offline]) clone.git("clone", "-q", "--filter=blob:none", `file://${origin.dir}`, ".");
  const fetched = await traced(online, tempDir());
  expect([fetched.json.reflections.length, fetched.calls.filter((call) => call === "fetch").length]).toEqual([3, 1]);
  offline.git("remote", "set-url", "origin", join(tempDir(), "gone"));
  const { json, stderr } = await traced(offline, tempDir());
  expect([json.reflections.length, stderr]).toEqual([1, expect.stringContaining("partial clone")]);
});

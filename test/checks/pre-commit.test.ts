import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, it } from "vitest";
import { CHECKED, CHECKS } from "../support/checks.js";
import { PROJECT_ROOT, run } from "../support/process.js";
import { createRepo, Repo } from "../support/repo.js";
import { MOVE_PRICES, SHOP } from "../support/stale.js";
import { tempDir } from "../support/temp.js";

const HOOK = /```sh\n(#![^]*?)```/.exec(readFileSync(`${PROJECT_ROOT}/docs/checks.md`, "utf8"))![1];

/** Installs the manual's hook. The function that it gives commits, and gives the places that stopped the commit. */
function hooked(repo: Repo, hook = HOOK) {
  const bin = tempDir();
  symlinkSync(process.execPath, join(bin, "node"));
  writeFileSync(join(bin, "playbook-refine"), `#!/bin/sh\nexec node "${PROJECT_ROOT}/dist/cli.js" "$@"\n`, {
    mode: 0o755,
  });
  writeFileSync(repo.path(".git/hooks/pre-commit"), hook, { mode: 0o755 });
  return async (args: string[] = [], cwd = repo.dir) => {
    const commit = ["-c", "user.name=T", "-c", "user.email=t@example.com", "commit", "-m", "Work", ...args];
    const { code, stderr } = await run("git", commit, { cwd, env: { PATH: bin + delimiter + process.env.PATH } });
    const places = stderr.match(/^\S+:\d+(?=: .*]$)/gm) ?? [];
    expect(code, stderr).toBe(places.length ? 1 : 0);
    return places;
  };
}

it("judges what is staged, from the first commit on", async () => {
  const repo = createRepo();
  const commit = hooked(repo);
  repo.write(CHECKED);
  repo.git("add", "--all");
  repo.write({ "test/old.ts": "mended()\n" });
  expect(await commit()).toEqual(["test/old.ts:2"]);
  repo.git("add", "--all");
  repo.write({ "test/old.ts": "mended()\nsleep(2)\n", "test/untracked.ts": "sleep(3)\n" });
  expect(await commit()).toEqual([]);

  // For these, git makes an index of its own.
  expect(await commit(["--all"])).toEqual(["test/old.ts:2"]);
  repo.write({ "locales/en.json": "{}\n", "locales/es.json": "{}\n" });
  repo.git("add", "locales/es.json");
  expect(await commit(["locales/en.json"])).toEqual(["locales/en.json:1"]);
});

it("asks for the playbook's mended line to be staged too", async () => {
  const repo = createRepo(SHOP);
  const commit = hooked(repo);
  repo.write(MOVE_PRICES);
  repo.git("add", "--all");
  repo.write({ "AGENTS.md": repo.read("AGENTS.md").replace("src/prices", "src/billing/prices") });
  expect(await commit()).toEqual(["AGENTS.md:3"]);
  repo.git("add", "--all");
  repo.write({ "docs/cart.md": null, "src/cart.ts": "" });
  expect(await commit()).toEqual([]);
});

it("blames a merge only for what neither side had", async () => {
  const repo = createRepo(CHECKED);
  repo.git("switch", "--quiet", "--create", "topic");
  repo.commit({ "test/theirs.ts": "sleep(2)\n" });
  repo.git("switch", "--quiet", "main");
  repo.commit({ "test/ours.ts": "sleep(3)\n" });
  repo.git("merge", "--no-commit", "topic");
  repo.write({ "test/old.ts": `${CHECKED["test/old.ts"]}sleep(4)\n` });
  expect(await hooked(repo)(["--all"])).toEqual(["test/old.ts:5"]);
});

it("works for a project in a subfolder, in a linked worktree too", async () => {
  const files = Object.entries({ ...CHECKS, ".github/playbook-refine.yml": "", "test/a.ts": "" });
  const repo = createRepo(Object.fromEntries(files.map(([path, text]) => [`shop/${path}`, text])));
  const [commit, linked] = [hooked(repo, HOOK.replace("--staged", "--staged -C shop")), new Repo()];
  repo.git("worktree", "add", "--quiet", "--detach", linked.dir);
  for (const each of [repo, linked]) {
    each.write({ "shop/test/a.ts": "sleep(2)\n" });
    expect(await commit(["--all"], each.dir)).toEqual(["test/a.ts:1"]);
    each.git("add", "--all");
    expect(await commit([], each.dir)).toEqual(["test/a.ts:1"]);
  }
});

import { describe, expect, it } from "vitest";
import { check } from "../../src/index.js";
import { runCli } from "../support/cli.js";
import { createRepo, type Files, type Repo } from "../support/repo.js";
import { DROP_SCRIPT, MOVE_PRICES, SHOP, staleShop } from "../support/stale.js";
import { tempDir } from "../support/temp.js";

const cli = (repo: Repo, ...args: string[]) => runCli(["-C", repo.dir, "check", ...args]);
const blamed = async ({ dir }: Repo, base?: string) =>
  (await check({ dir, base })).violations.map(({ line, rule }) => `${line} ${/`(.*)`/.exec(rule)?.[1]}`);

function onBranch(repo = createRepo(SHOP)) {
  repo.git("switch", "--quiet", "--create", "topic");
  return repo;
}

describe("check", () => {
  it("warns of checks in a file that ends in .yaml", async () => {
    const { dir } = createRepo({ ".playbook-refine/checks.yaml": "checks: []\n" });
    expect((await check({ dir })).warnings).toEqual([expect.stringContaining("checks.yaml is not read")]);
  });

  it("prints a line for each reference that the change makes stale, and passes once they are mended", async () => {
    const repo = onBranch();
    const base = repo.head();
    repo.commit(MOVE_PRICES);
    const rule = "This change removes or renames `src/prices.ts`. Update the line that names it.";
    expect(await cli(repo)).toMatchObject({
      code: 1,
      stdout: `AGENTS.md:3: ${rule} [stale-reference]\n\n1 violation in the changes since ${base.slice(0, 7)}.\n`,
    });
    expect((await cli(repo, "--json")).json).toEqual({
      violations: [{ check: "stale-reference", rule, file: "AGENTS.md", line: 3 }],
      base,
      warnings: [],
    });
    repo.write({ "AGENTS.md": repo.read("AGENTS.md").replace("src/prices", "src/billing/prices") });
    expect(await cli(repo)).toMatchObject({ code: 0, stdout: expect.stringMatching(/^No violation/) });
    expect(repo.status()).toBe(" M AGENTS.md");
  });

  it.each<[string, Files, string[]]>([
    ["a deleted file", { "docs/cart.md": null }, ["5 docs/cart.md"]],
    ["a removed script", DROP_SCRIPT, ["3 npm run check:prices"]],
    ["a removed function", { "src/cart.ts": "export {};\n" }, ["5 addToCart"]],
    ["a function that moved to an untracked file", { "src/cart.ts": null, "src/bag.ts": SHOP["src/cart.ts"] }, []],
  ])("judges %s before it is committed", async (_, files, expected) => {
    const repo = createRepo(SHOP);
    repo.write(files);
    expect(await blamed(repo)).toEqual(expected);
  });

  it("leaves what was stale before to the audit", async () => {
    const repo = onBranch(staleShop().repo);
    repo.commit({ "docs/cart.md": null });
    expect(await blamed(repo)).toEqual(["5 docs/cart.md"]);
    expect(await blamed(repo, "HEAD")).toEqual([]);
    expect(await blamed(repo, "main~1")).toEqual(["3 npm run check:prices", "5 docs/cart.md"]);
  });

  it("blames a branch for nothing that its base did since, before, during or after a merge", async () => {
    const repo = onBranch(createRepo({ ...SHOP, "CLAUDE.md": "The plan is in `docs/plan.md`.\n" }));
    repo.commit({ "docs/cart.md": null });
    repo.git("switch", "--quiet", "main");
    repo.commit({ ...MOVE_PRICES, "docs/plan.md": "# Plan\n" });
    repo.git("switch", "--quiet", "topic");
    for (const step of [["status"], ["merge", "--no-commit", "main"], ["commit", "--no-edit"]]) {
      repo.git(...step);
      expect([await blamed(repo), await blamed(repo, "main")]).toEqual([["5 docs/cart.md"], ["5 docs/cart.md"]]);
    }
  });

  it("takes the remote's default branch, whatever its name, and counts commits that are not pushed", async () => {
    const origin = createRepo(SHOP);
    origin.git("branch", "--move", "trunk");
    const clone = origin.clone();
    clone.commit(MOVE_PRICES);
    clone.git("branch", "main");
    expect(await blamed(clone)).toEqual(["3 src/prices.ts"]);

    expect(await cli(origin)).toMatchObject({ code: 2, stderr: expect.stringContaining("Name one with --base") });
    origin.git("branch", "master");
    origin.commit(DROP_SCRIPT);
    expect(await blamed(origin)).toEqual(["3 npm run check:prices"]);
  });

  it.each(["nowhere", "--output=written", "-h", "^main", "main..HEAD", "*", "a b", "HEAD:src", "x".repeat(10_000)])(
    "refuses a base that names no commit (%#)",
    async (base) => {
      const repo = createRepo(SHOP);
      const { code, stderr } = await cli(repo, `--base=${base}`);
      expect([code, repo.status()]).toEqual([2, ""]);
      expect(stderr).toMatch(/^error: The base ".{1,100}" is no branch, tag or commit here\. Check its spelling/);
    },
  );

  it("names the remote's branch where there is no local one, and refuses an unrelated one", async () => {
    const origin = createRepo(SHOP);
    origin.git("branch", "release");
    const clone = origin.clone();
    await expect(blamed(clone, "release")).rejects.toThrow("Pass --base origin/release.");
    clone.git("switch", "--quiet", "--orphan", "pages");
    clone.commit({ "index.html": "" });
    await expect(blamed(clone, "main")).rejects.toThrow("HEAD shares no history with main.");
  });

  it("works in a shallow clone that holds the base, and else names a fix that works", async () => {
    const origin = onBranch();
    origin.commit({ "notes.txt": "" });
    origin.commit(MOVE_PRICES);
    expect(await blamed(origin.clone({ depth: 2 }), "HEAD~1")).toEqual(["3 src/prices.ts"]);

    const clone = origin.clone({ depth: 1 });
    clone.git("update-ref", "--no-deref", "-d", "refs/remotes/origin/HEAD");
    await expect(blamed(clone)).rejects.toThrow(/lacks the default branch.*fetch-depth: 0/);
    await expect(blamed(clone, "origin/main")).rejects.toThrow(/in this shallow clone.*fetch-depth: 0/);
    const mended = origin.clone({ depth: 1 });
    mended.git("fetch", "--unshallow", "origin", "main:refs/remotes/origin/main");
    expect(await blamed(mended, "origin/main")).toEqual(["3 src/prices.ts"]);

    clone.git("fetch", "--depth=1", "origin", "main:refs/remotes/origin/main");
    await expect(blamed(clone)).rejects.toThrow(/lacks the commit at which HEAD left origin\/main.*--unshallow/);
    clone.git("fetch", "--unshallow");
    expect(await blamed(clone)).toEqual(["3 src/prices.ts"]);
  });

  it("does not take what a sparse checkout leaves out for removed", async () => {
    const repo = createRepo(SHOP);
    repo.git("sparse-checkout", "set", "docs");
    repo.write({ "docs/cart.md": null });
    expect(await blamed(repo)).toEqual(["5 docs/cart.md"]);
  });

  it("passes before the first commit, and fails outside git", async () => {
    expect(await cli(createRepo())).toMatchObject({ code: 0, stdout: "There is no commit to compare with yet.\n" });
    await expect(check({ dir: tempDir() })).rejects.toThrow("A check needs git history");
  });
});

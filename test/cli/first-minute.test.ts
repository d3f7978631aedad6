import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { FORMAT_RULE, History, NPM } from "../sources/commits/support.js";
import { recurring } from "../support/builders.js";
import { runCli } from "../support/cli.js";
import { LOG_FILE } from "../support/lint-log.js";
import { PROJECT_ROOT, run } from "../support/process.js";
import { createRepo, type Repo } from "../support/repo.js";
import { manyPaths } from "../support/stale.js";

const init = async ({ dir }: Repo, env = {}) => (await runCli(["init", "--dry-run"], { cwd: dir, env })).stdout;

describe("init", () => {
  it("fits stale lines, chores, lessons and the next step on one screen", async () => {
    const paths = manyPaths(20);
    const history = new History({
      ...NPM,
      "CLAUDE.md": paths.map((path) => `- Read \`${path}\` first.\n`).join(""),
      ...Object.fromEntries(paths.map((path) => [path, path])),
      [LOG_FILE]: recurring((["lint", "migrate", "sleep", "cents"] as const).map((name) => ["dev", name])),
    });
    history.forget(4);
    history.commit("Clear out", Object.fromEntries(paths.map((path) => [path, null])));
    const screen = await init(history.repo);
    expect(screen).toMatch(/20 stale references[^]*on 4 days {2}Run `npm run format`[^]*5 times[^]*Next:\n.* retro /);
    expect(screen.trimEnd().split("\n").length).toBeLessThanOrEqual(30);
    expect(screen).not.toMatch(/.{101}/);
  });

  it.each([
    ["CLAUDE.md", /init --agent claude/],
    [".cursor/rules/a.mdc", /init --agent cursor/],
    ["AGENTS.md", /init --copilot[^]*billed/],
    [".playbook-refine/agent.cjs", /"run a retro"/],
  ])("offers one model, the nearest to %s", async (path, offer) => {
    const screen = await init(createRepo({ [path]: "# Agents\n" }));
    expect(screen).toMatch(offer);
    expect(screen.match(/--agent|--copilot|run a retro/g)).toHaveLength(1);
  });

  it("says that nothing was found only where it could look", async () => {
    const { repo } = new History();
    repo.commit({ "src/a.ts": "" });
    expect(await init(repo)).toContain("Found no stale line and no chore");
    expect(await init(repo.clone({ depth: 1 }), { npm_command: "exec" })).toMatch(/^Read AGENTS.md.\n\nWould[^]*npx/);
  });
});

it("asks for no log and no embedding model where commits are all there is", async () => {
  const history = new History();
  history.forget(4);
  const cli = (...args: string[]) => runCli(args, { cwd: history.repo.dir, env: { PLAYBOOK_REFINE_ENGINE: "auto" } });
  const { stdout, stderr } = await cli("retro", "--dry-run");
  expect([stdout.split("\n")[0], stderr]).toEqual(["Read 9 commits, and found 1 pattern.", ""]);
  expect(stdout).toContain(FORMAT_RULE);
  expect((await cli("amendments", "status")).stdout).toMatch(/^No amendments yet.*retro\n$/);
  await cli("report");
  expect(history.repo.read("playbook-report.html").match(/(?<=<h2>)[^<]+/g)?.[0]).toBe("Ready to propose");
});

it("the example shows a repair, a chore, a lesson, and a check that then holds", async () => {
  const { code, stdout, stderr } = await run(process.execPath, [join(PROJECT_ROOT, "examples/run.mjs")]);
  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout.match(/^ {2}amend-\S+/gm)?.map((id) => id.replace(/.*?\d+-|-\d+$/g, ""))).toEqual([
    "audit",
    "checks",
    "qa",
    "commit-history",
  ]);
  expect(stdout).toMatch(/\$ playbook-refine check\nlocales\/en\.json:2: /);
});

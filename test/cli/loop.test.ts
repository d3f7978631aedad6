import { describe, expect, it } from "vitest";
import { whyNodeIsTooOld } from "../../src/launch/node-version.js";
import { recurring } from "../support/builders.js";
import { runCli } from "../support/cli.js";
import { lintLog, LOG_FILE, STATE_FILE } from "../support/lint-log.js";
import { PROJECT_ROOT } from "../support/process.js";
import { createRepo } from "../support/repo.js";

const PLAYBOOK = "# Agents\r\n\r\n* Keep commits small.\r\n";
const SETTINGS = ".github/playbook-refine.yml";

function team(files = {}) {
  const repo = createRepo({ "AGENTS.md": PLAYBOOK, [LOG_FILE]: lintLog(), ...files });
  return { repo, cli: (...args) => runCli(["-C", repo.dir, ...args]) };
}

describe("the loop, from the command line", () => {
  it("proposes, shows, applies, and then writes nothing more", async () => {
    const { repo, cli } = team();
    const [{ id }] = (await cli("retro", "--json")).json.proposed;
    expect((await cli("amendments", "show", id)).stdout).toMatch(/\+ \* Run the linter[^]*reflections\.jsonl:1/);
    expect((await cli("amendments", "approve", id, "--text", "Lint first.", "--json")).json).toMatchObject({
      id,
      status: "approved",
    });
    expect(repo.read("AGENTS.md")).toBe(
      `${PLAYBOOK}\r\n## Checklist\r\n\r\n* Lint first. <!-- playbook-refine:${id} -->\r\n`,
    );
    expect(repo.read(".playbook-refine/bank.md")).toContain("Proposed: 1 | Approved: 1 | Rejected: 0 | Pending: 0");
    expect(repo.read(".playbook-refine/CHANGELOG.md")).toContain("Lint first.");
    repo.commit();
    expect((await cli("retro", "--json")).json).toMatchObject({
      proposed: [],
      skipped: [{ reason: "already-applied" }],
    });
    expect(repo.status()).toBe("");
  });

  it("keeps a rejected rule away", async () => {
    const { repo, cli } = team();
    const [{ id }] = (await cli("retro", "--json")).json.proposed;
    await cli("amendments", "reject", id, "--reason", "CI does it");
    repo.write({ [LOG_FILE]: lintLog(9) });
    expect((await cli("retro", "--json")).json).toMatchObject({
      skipped: [{ reason: "cooldown" }],
      stats: { rejected: 1, pending: 0 },
    });
  });

  it("writes nothing in a dry run, on the example too", async () => {
    const { repo, cli } = team();
    expect((await cli("retro", "--dry-run", "--json")).json.proposed).toHaveLength(1);
    expect(repo.status()).toBe("");
    expect((await runCli(["-C", `${PROJECT_ROOT}/examples/team`, "retro", "--dry-run"])).stdout).toMatch(
      /Would propose[^]*migration/,
    );
  });

  it("records reflections, and proposes a watched pattern by its id", async () => {
    const { cli } = team({ [LOG_FILE]: null, [SETTINGS]: "minConfidence: 0.99" });
    for (const cycle of [1, 2, 3]) {
      expect((await cli("reflect", "--role", "Dev", "--lesson", "Pin the base image.", "--json")).json).toMatchObject({
        role: "dev",
        cycle,
      });
    }
    const [{ id }] = (await cli("detect", "--json")).json.patterns;
    expect((await cli("retro", "--json")).json.skipped).toMatchObject([{ reason: "low-confidence" }]);
    expect((await cli("amendments", "propose", id, "--json")).code).toBe(0);
    expect((await cli("amendments", "list", "--json")).json.pending).toMatchObject([
      { proposedText: "Pin the base image." },
    ]);
  });

  it.each(["everyCycles", "afterReflections"])("waits for %s with --if-due", async (setting) => {
    const { repo, cli } = team({ [SETTINGS]: `${setting}: 6` });
    expect((await cli("retro", "--if-due", "--json")).json).toMatchObject({
      proposed: [],
      notDue: expect.stringContaining("5 of 6"),
    });
    repo.write({ [LOG_FILE]: lintLog(6) });
    expect((await cli("retro", "--if-due", "--json")).json.proposed).toHaveLength(1);
  });

  it("takes over a state and a bank section that were kept by hand, and loses nothing", async () => {
    const pending = [
      {
        id: "amend-248-dev-001",
        status: "pending",
        targetFile: "AGENTS.md",
        section: "Checklist",
        proposedText: "Sign tags.",
      },
    ];
    const bank = '## Playbook Evolution\n\n### Recent Approvals\n\n- C190: Ops added "Squash"\n';
    const { repo, cli } = team({
      [STATE_FILE]: JSON.stringify({ pending, history: [{ id: "old", status: "approved" }] }),
      ".playbook-refine/bank.md": bank,
    });
    expect((await cli("amendments", "list")).stdout).not.toContain("undefined");
    expect((await cli("amendments", "approve", pending[0].id, "--json")).json.appliedCycle).toBe(248);
    expect(repo.read(".playbook-refine/CHANGELOG.md")).toContain('C190: Ops added "Squash"');
  });

  it("takes the settings file over the state's config, and keeps what it does not know", async () => {
    const history = [{ id: "amend-1-ops-001", status: "approved", reviewedBy: null, colour: "red" }];
    const stored = {
      version: 1,
      note: "ours",
      pending: [],
      history,
      config: { maxPerRetro: 1, maxPending: 1, other: true },
    };
    const log = recurring([
      ["a", "lint"],
      ["a", "cents"],
      ["b", "sleep"],
    ]);
    const { repo, cli } = team({ [STATE_FILE]: JSON.stringify(stored), [SETTINGS]: "maxPending: 4", [LOG_FILE]: log });
    expect((await cli("retro", "--json")).json).toMatchObject({
      skipped: [{ reason: "role-cap" }],
      stats: { pending: 2, totalProposed: 3 },
    });
    expect(repo.readJson(STATE_FILE)).toMatchObject({ note: "ours", config: stored.config });
    expect(repo.readJson(STATE_FILE).history).toEqual(history);
  });
});

describe("a problem names its cause and its fix", () => {
  it.each([
    ["nothing to read", { [LOG_FILE]: null, [SETTINGS]: "learnFrom: [logs]" }, 0, /No reflection logs.*reflect --role/],
    ["an empty log", { [LOG_FILE]: "" }, 0, /No reflections yet in .playbook-refine.*reflect --role/],
    [
      "a bad line",
      { [LOG_FILE]: `{"role": \n${lintLog()}` },
      0,
      /reflections.jsonl:1 is not valid JSON.*one entry on each line/,
    ],
    ["a bad setting", { [SETTINGS]: "maxPending: many" }, 2, /playbook-refine.yml: maxPending: .*number/],
    ["a misspelt setting", { [SETTINGS]: "max-pending: 3" }, 2, /Did you mean "maxPending"/],
    ["settings that are no YAML", { [SETTINGS]: "a: [" }, 2, /not valid YAML/],
  ])("%s", async (_, files, code, message) => {
    expect(await team(files).cli("retro")).toMatchObject({ code, stderr: expect.stringMatching(message) });
  });

  it.each([
    ['{"pending": [', /damaged: not valid JSON at line 1/],
    ["", /damaged/],
    ['{"pending": [{"id": "a", "status": "maybe"}]}', /damaged: pending\[0\].status/],
    ['{"version": 2}', /newer.*Upgrade/],
  ])("the state %j is refused and left as it is", async (state, message) => {
    const { repo, cli } = team({ [STATE_FILE]: state });
    expect(await cli("retro")).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
    expect(repo.status()).toBe("");
  });

  it.each([
    ["nonsense"],
    ["detect", "--lookback", "0"],
    ["amendments", "approve", "nope"],
    ["reflect", "--role", "dev"],
    ["retro", "--repo", "a/b"],
  ])("bad usage exits with 2: %s %s %s", async (...args) => {
    expect(await team().cli(...args)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("error:") });
  });

  it("an old Node", () => {
    expect(whyNodeIsTooOld("18.20.0")).toMatch(/20 or later.*18\.20\.0.*setup-node/);
    expect(whyNodeIsTooOld("20.0.0")).toBe("");
  });
});

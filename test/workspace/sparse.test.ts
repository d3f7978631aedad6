import { describe, expect, it } from "vitest";
import * as api from "../../src/index.js";
import { runAction } from "../support/action.js";
import { SCHEDULE } from "../support/github/index.js";
import { LOG_FILE, STATE_FILE } from "../support/lint-log.js";
import { createRepo } from "../support/repo.js";
import { teamOnGitHub } from "../support/team.js";
import { CHANGELOG, FEEDBACK, NOTE, PLAYBOOK, TASK, withProposal, withRule } from "./support.js";

const REFUSAL = /leaves out .*nothing was written.*git sparse-checkout add /;

describe("a sparse checkout", () => {
  it.each([[[]], [["--sparse-index"]]])("is read whole, with %j", async (flags) => {
    const { repo, dir, id } = await withProposal();
    await api.rejectAmendment({ dir, id, reason: "No", never: true });
    repo.commit();
    repo.git("sparse-checkout", "set", ...flags, "src");
    expect(repo.exists(STATE_FILE)).toBe(false);
    expect((await api.listAmendments({ dir })).history).toMatchObject([{ id, never: true }]);
    expect(await api.retro({ dir, settings: { history: false } })).toMatchObject({ reflections: 5, proposed: [] });
    expect(repo.status()).toBe("");
  });

  it("gives the settings and the size of logs, also in a blobless clone", async () => {
    const { repo } = await withProposal();
    repo.commit({ ".github/playbook-refine.yml": "limits: { fileBytes: 100 }" });
    repo.git("config", "uploadpack.allowFilter", "true");
    const clone = createRepo();
    clone.git("clone", "--quiet", "--filter=blob:none", "--sparse", `file://${repo.dir}`, "copy");
    await expect(api.reflections({ dir: clone.path("copy") })).rejects.toThrow(/over the limit of 100/);
  });

  it("refuses every write to what it leaves out, and the fix that it names works", async () => {
    const { repo, dir, id } = await withProposal();
    repo.git("sparse-checkout", "set", "src");
    for (const write of [
      () => api.reflect({ dir, ...NOTE }),
      () => api.reflectOnFeedback({ dir, feedback: FEEDBACK }),
      () => api.reflectOnFeedback({ dir, feedback: [], feature: "checkout" }),
      () => api.reflectOnTask({ dir, task: TASK }),
      () => api.approveAmendment({ dir, id }),
      () => api.rejectAmendment({ dir, id, reason: "No" }),
      () => api.retro({ dir, settings: { expireCycles: 0, expireDays: 0 } }),
    ])
      await expect(write()).rejects.toThrow(/"git sparse-checkout add \.playbook-refine"/);
    expect([repo.status(), repo.exists(".playbook-refine")]).toEqual(["", false]);

    repo.git("sparse-checkout", "add", ".playbook-refine");
    await api.reflect({ dir, ...NOTE });
    expect(repo.read(LOG_FILE).trim().split("\n")).toHaveLength(6);
  });

  it.each(["AGENTS.md", CHANGELOG, ".playbook-refine/bank.md"])("changes nothing if only %s is out", async (path) => {
    const { repo, dir, id } = await withRule();
    repo.git("sparse-checkout", "set", "--no-cone", "/*", `!/${path}`);
    expect((await api.retro({ dir })).decided).toEqual([]);
    await expect(api.rollbackAmendment({ dir, id, reason: "No" })).rejects.toThrow(REFUSAL);
    expect(repo.status()).toBe("");
  });

  it("keeps init and report from writing over a file", async () => {
    const workflow = ".github/workflows/playbook-refine.yml";
    const repo = createRepo({ "AGENTS.md": PLAYBOOK, "site/report.html": "old", "src/index.js": "" });
    const { dir } = repo;
    repo.git("sparse-checkout", "set", "--no-cone", "/src", "/.github");
    await expect(api.init({ dir, addInstruction: true })).rejects.toThrow(/add \/AGENTS\.md"/);
    await expect(api.report({ dir, out: "site/report.html" })).rejects.toThrow(REFUSAL);
    expect(repo.status()).toBe("");
    repo.commit({ [workflow]: "name: Ours" });
    repo.git("sparse-checkout", "set", "--no-cone", "/src");
    expect([(await api.init({ dir })).workflow.status, repo.exists(workflow)]).toEqual(["exists", false]);
  });

  it("warns of a database that it leaves out", async () => {
    const repo = createRepo({ "data/forged.db": "", "src/index.js": "" });
    repo.git("sparse-checkout", "set", "src");
    expect((await api.guide({ dir: repo.dir })).warnings).toContainEqual(expect.stringMatching(/db was skipped/));
  });

  it("still takes a deleted file for deleted", async () => {
    const { repo, dir } = await withRule();
    repo.git("sparse-checkout", "set", ".playbook-refine");
    repo.write({ "AGENTS.md": null });
    expect((await api.retro({ dir })).decided).toMatchObject([{ status: "rolled_back" }]);
  });

  it("works on GitHub", async () => {
    const { github, state, number } = await teamOnGitHub({ files: { "src/index.js": "" } });
    const workspace = await github.checkout();
    workspace.git("sparse-checkout", "set", "--no-cone", "/src");
    await github.writer.comment(number, "/approve-amendment");
    expect(await runAction(github, SCHEDULE, { workspace })).toMatchObject({ code: 0, result: { reflections: 5 } });
    expect((await state()).history).toMatchObject([{ status: "approved" }]);
    expect(await github.read("AGENTS.md")).toMatch(/Keep commits small[^]*linter/);
  });
});

import { describe, expect, it } from "vitest";
import { amendmentStatus, approveAmendment, guide, init, rejectAmendment, replay, retro } from "../../../src/index.js";
import { startModelServer } from "../../support/model-server.js";
import { failedLint, many, NO_LOG } from "../../support/pulls.js";
import { learningFrom } from "../support.js";
import { FORMAT_RULE, History, NPM } from "./support.js";

const dryRetro = (history: History, more = {}) => retro({ ...history.options, dryRun: true, ...more });

describe("a forgotten chore", () => {
  it("is proposed by a retro, and shown by init and replay", async () => {
    const history = new History();
    history.forget(5);
    expect((await dryRetro(history)).proposed).toMatchObject([{ proposedText: FORMAT_RULE, targetFile: "AGENTS.md" }]);
    expect(await init({ ...history.options, dryRun: true })).toMatchObject({
      proposals: [{ proposedText: FORMAT_RULE }],
      instruction: { status: "offered" },
    });
    expect((await replay({ ...history.options, every: 1 })).rules).toMatchObject([
      { rule: FORMAT_RULE, seenBefore: 3, learnedAgain: 2 },
    ]);
  });

  it.each([
    ["- Format with `npm run format`.", "not-followed"],
    ["```sh\nnpm run format:check   # formatting\n```", "not-followed"],
    ["- Never run `npm run format` on the whole tree.", "similar"],
    ["- Styles need `npm run format:css`.", undefined],
  ])("after the line %j is %s", async (line, reason) => {
    const history = new History({ ...NPM, "AGENTS.md": `# Guide\n\n${line}\n` });
    history.forget(3);
    const { proposed, skipped } = await dryRetro(history);
    expect(skipped.filter(({ text }) => text === FORMAT_RULE).map((each) => each.reason)).toEqual(
      reason ? [reason] : [],
    );
    expect(proposed.filter(({ amendmentType }) => amendmentType === "add_rule")).toHaveLength(reason ? 0 : 1);
  });

  it.each([
    ["## Changelog\n\n- Never change the changelog of a past release.", []],
    ["- Do not edit `CHANGELOG.md` by hand.", ["similar"]],
    ["- Past releases are in `CHANGELOG.md`.", []],
  ])("is left to a person where the playbook has its own way with the file: %j", async (line, reasons) => {
    const history = new History({ "AGENTS.md": `# Guide\n\n${line}\n` });
    history.forget(3, "Update changelog", ["CHANGELOG.md"], ["src/cart.ts"]);
    const { proposed, skipped } = await dryRetro(history);
    expect(skipped.map(({ reason }) => reason)).toEqual(reasons);
    expect(proposed).toHaveLength(1 - reasons.length);
  });

  it("is left to a person where the playbook has a section on translations", async () => {
    const [en, es] = ["locales/en.json", "locales/es.json"];
    const history = new History({ "AGENTS.md": "# Guide\n\n## Translations\n\n- Strings go into every language.\n" });
    history.forget(3, "Add missing translations", [es], [en]);
    expect(await dryRetro(history)).toMatchObject({ proposed: [], skipped: [{ reason: "similar" }] });
  });

  it("is not followed only from the third time since its line was written", async () => {
    const history = new History();
    history.forget(4);
    history.commit("Write it down", { "AGENTS.md": "- Format with `npm run format`.\n" });
    history.forget(2);
    expect((await dryRetro(history)).skipped).toMatchObject([{ reason: "duplicate" }]);
    history.forget(1);
    expect((await dryRetro(history)).skipped).toMatchObject([
      { reason: "not-followed", detail: expect.stringContaining("on 3 days since AGENTS.md:1") },
    ]);
  });

  it("comes back after a rejection once days of commits have ended the cooldown", async () => {
    const history = new History();
    history.forget(3);
    const settings = { cooldownCycles: 3, cooldownDays: 1 };
    const [{ id }] = (await retro(history.options)).proposed;
    await rejectAmendment({ ...history.options, id, reason: "Not yet" });
    history.forget(2);
    expect((await dryRetro(history, { settings })).skipped).toMatchObject([{ reason: "cooldown" }]);
    history.forget(1);
    expect((await dryRetro(history, { settings })).proposed).toMatchObject([{ proposedText: FORMAT_RULE }]);
  });

  it.each([
    ["working", 0],
    ["ignored", 12],
  ])("gets the verdict %s from the commits after its merge, though its command is renamed", async (verdict, hits) => {
    const history = new History();
    history.forget(8);
    const [{ id }] = (await retro(history.options)).proposed;
    await approveAmendment({ ...history.options, id });
    history.day++;
    history.commit("Rename", { "package.json": '{"scripts":{"fmt":"prettier --write ."}}' });
    history.forget(hits);
    history.work(24 - 2 * hits);
    expect((await amendmentStatus({ ...history.options, id })).effects[0]).toMatchObject({
      verdict,
      before: { reflections: 17, recurrences: 8 },
      after: { reflections: 25, recurrences: hits },
    });
  });

  it("is one proposal with the failed runs that teach its command, and links to its commits", async () => {
    const rig = await learningFrom("commits,ci", many(3, failedLint), { files: { ...NO_LOG, ...NPM } });
    const clone = await rig.github.checkout();
    const ids = [1, 2, 3].map((day) => {
      clone.commit({ "src/cart.ts": `${day}` }, "fix lint");
      clone.git("commit", "--quiet", "--amend", "--no-edit", `--date=${day} days ago`);
      return clone.head();
    });
    const { proposed } = await retro({ ...rig.optionsFor(), dir: clone.dir });
    expect(
      proposed.map(({ supportingEvidence }) => supportingEvidence.pattern.evidence.map(({ source }) => source)),
    ).toEqual([["commits", "commits", "commits", "ci", "ci", "ci"]]);
    const { body } = (await rig.github.issues())[0];
    for (const id of ids) expect(body).toContain(`/commit/${id})`);
    expect(body).not.toContain("Tester");
  });
});

describe("the messages of follow-up commits", () => {
  const SUBJECT = "Register the new command in the menu index";
  const RULE = "Register each new command in the menu index.";
  const lesson = {
    notes: [1, 2, 3],
    rule: RULE,
    worth: "yes",
    why: "It recurs.",
    relation: "new",
    ruleId: "",
    check: "",
  };

  function forgetful() {
    const history = new History();
    for (const day of [2, 4, 6]) {
      history.day = day;
      history.commit("feat: add a command", ["src/command.ts"]);
      history.commit(SUBJECT, ["src/menu.ts"]);
    }
    return history;
  }

  it("let a rule name the folder that their commits changed, and no other", async () => {
    const proposedWith = async (rule: string) => {
      const { baseUrl } = await startModelServer(() => ({ lessons: [{ ...lesson, rule }], singles: [] }));
      return (await retro({ ...forgetful().options, openai: { baseUrl, model: "m" } })).proposed.length;
    };
    expect(await proposedWith("Register each new command in the menu index in `src/`.")).toBe(1);
    expect(await proposedWith("Register each new command in the menu index in `lib/`.")).toBe(0);
  });

  it("are read by a model, whose rule reaches no agent unapproved", async () => {
    const history = forgetful();
    const { baseUrl, requests } = await startModelServer(() => ({ lessons: [lesson], singles: [] }));
    const { proposed } = await retro({ ...history.options, openai: { baseUrl, model: "m" } });
    expect(proposed).toMatchObject([{ proposedText: RULE, proposedBy: "commit-messages" }]);
    expect(JSON.stringify(requests[0].body)).toContain(`${SUBJECT} [src/menu.ts]`);
    expect(JSON.stringify(requests)).not.toMatch(/dana/i);
    expect(JSON.stringify(await guide({ ...history.options, task: "Add a command to the menu" }))).not.toContain(
      "index",
    );
    expect(history.repo.read(".playbook-refine/bank.md")).not.toContain("menu index");
  });

  it("give nothing with no model, or with one that fails", async () => {
    const history = forgetful();
    const { baseUrl, requests } = await startModelServer(() => "No JSON.");
    expect(await history.rules()).toEqual([]);
    expect(await dryRetro(history, { openai: { baseUrl, model: "m" } })).toMatchObject({ proposed: [], skipped: [] });
    expect(requests).not.toHaveLength(0);
  });
});

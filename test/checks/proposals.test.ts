import { rmSync } from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { checksIn } from "../../src/checks/edit.js";
import { startAgentRetro } from "../../src/commands/agent-retro.js";
import { CHECKS_FILE } from "../../src/domain/check.js";
import { approveAmendment, guide, listAmendments, rejectAmendment, retro, rollbackAmendment } from "../../src/index.js";
import { runText } from "../../src/render/terminal.js";
import { startRig } from "../faults/rig.js";
import { LOG_FILE, STATE_FILE } from "../support/lint-log.js";
import { type Script, startModelServer } from "../support/model-server.js";
import { createRepo, git, type Repo } from "../support/repo.js";

const RULE = "Never call `sleep` in a test.";
const BARE = "# Agents\n\n- Keep commits small.\n";
const PLAYBOOK = `${BARE}- ${RULE}\n`;
const FORM = { in: ["test/**"], except: [], forbid: "sleep\\(", unless: "", mustMatch: "sleep(1)", mustPass: "wait()" };
const CHECK = { id: "no-sleep", rule: RULE, in: ["test/**"], forbid: "sleep\\(" };

type Step = [message: string, files: Record<string, string>];
const filler = (count: number) => Array.from({ length: count }, (_, at): Step => ["Work", { "src/a.ts": `${at}\n` }]);
const sleeps = (name: string, line = `sleep(${name});`): Step => ["Test", { [`test/${name}.ts`]: `${line}\n` }];
const RULED: Step = ["Add a rule", { "AGENTS.md": PLAYBOOK }];
const BROKEN = [...filler(50), sleeps("early"), RULED, sleeps("one"), sleeps("two")];

/** One commit a day, up to now. */
function extend(repo: Repo, steps: Step[]): void {
  const branch = repo.git("symbolic-ref", "HEAD");
  const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const stream = steps.map(([message, changed], at) => {
    const time = Math.floor(Date.now() / 1000) - (steps.length - at) * 86_400;
    const edits = Object.entries(changed).map(([path, text]) => `M 644 inline ${path}\n${data(text)}`);
    return `commit ${branch}\ncommitter T <t@example.com> ${time} +0000\n${data(message)}${at ? "" : `from ${repo.head()}\n`}${edits.join("")}`;
  });
  git(repo.dir, ["fast-import", "--quiet"], stream.join(""));
  repo.git("reset", "--hard", "--quiet");
}

function history(steps: Step[], files: Record<string, string> = {}, settings = {}) {
  const repo = createRepo({ "AGENTS.md": BARE, ...files });
  extend(repo, steps);
  return { repo, options: { dir: repo.dir, by: "ann", settings: { engine: "lexical" as const, ...settings } } };
}

/** Writes `form`, takes a comment for a false alarm, and then revises. */
const model =
  (form = {}, unless = "^//"): Script =>
  ({ data }) => {
    if (data.rules) {
      const rule = data.rules.find(({ text }: any) => text.includes("sleep"));
      return { checks: rule ? [{ rule: rule.n, id: "no-sleep", ...FORM, ...form }] : [] };
    }
    const checks = data.checks.map(({ id, hits, unless: had }: any) => {
      const ids = (isComment: boolean) =>
        hits.filter(({ line }: any) => line.startsWith("//") === isComment).map(({ hit }: any) => hit);
      const action = ids(true).length && !had ? "revise" : "keep";
      return { id, violations: ids(false), falseAlarms: ids(true), action, revised: { ...FORM, unless } };
    });
    return { checks };
  };

async function withModel(steps: Step[], script = model(), files = {}, settings = {}) {
  const { repo, options } = history(steps, files, settings);
  const { baseUrl, requests } = await startModelServer(script);
  return { repo, requests, options: { ...options, openai: { baseUrl } } };
}

async function approved() {
  const setup = await withModel(BROKEN);
  const [{ id }] = (await retro(setup.options)).proposed;
  await approveAmendment({ ...setup.options, id });
  const statuses = async () => (await listAmendments(setup.options)).history.map(({ status }) => status);
  return { ...setup, id, statuses };
}

describe("a model's check", () => {
  it("is proposed with its proof, asked for once, approved and rolled back", async () => {
    const { repo, options, requests } = await withModel(BROKEN);
    const result = await retro(options);
    const enforces = { file: "AGENTS.md", text: RULE };
    expect(result).toMatchObject({ proposed: [{ amendmentType: "add_check", check: CHECK, enforces }] });
    expect(runText(result)).toMatch(
      /flagged 3 of the last 55 commits, 2 of them since[^]*forbid: sleep\\\([^]*sleep\(two\); \(test\/two.ts:1 at \w{7}\)/,
    );
    expect(JSON.stringify(requests[1].data)).not.toContain("early");
    repo.commit(sleeps("three")[1]);
    expect([(await retro(options)).proposed, requests.length]).toEqual([[], 2]);

    const [{ id }] = result.proposed;
    await approveAmendment({ ...options, id });
    expect([checksIn(repo.read(CHECKS_FILE)), repo.read("AGENTS.md")]).toEqual([[CHECK], PLAYBOOK]);
    expect(JSON.stringify(await guide({ ...options, task: "Call sleep in a test" }))).not.toContain("no-sleep");
    await rollbackAmendment({ ...options, id, reason: "No" });
    expect([repo.exists(CHECKS_FILE), (await retro(options)).proposed]).toEqual([false, []]);
  });

  it("is revised once, and no more", async () => {
    const steps = [...BROKEN, sleeps("note", "// no sleep(1) here")];
    const mended = await withModel(steps);
    expect((await retro(mended.options)).proposed).toMatchObject([{ check: { ...CHECK, unless: "^//" } }]);
    const unmended = await withModel(steps, model({}, "^#"));
    expect([(await retro(unmended.options)).proposed, unmended.requests.length]).toEqual([[], 3]);
  });

  it.each([
    [{ mustMatch: "nap(1)" }, "misses the line"],
    [{ mustPass: "asleep()" }, "flags the line"],
    [{ forbid: "sleep|/home/runner/" }, "was taken out"],
    [{ forbid: "(?<!a)sleep" }, "no RE2 pattern"],
  ])("is set aside with %j", async (form, why) => {
    const { options } = await withModel(BROKEN, model(form));
    const { proposed, warnings } = await retro(options);
    expect([proposed, warnings.at(-1)]).toEqual([[], expect.stringContaining(why)]);
  });

  const own = { [CHECKS_FILE]: `checks:\n  - {id: mine, rule: "${RULE}", forbid: sleep}\n` };
  it.each<[string, Step[], object, object, number]>([
    ["the rule was not broken since", [...filler(50), sleeps("early"), RULED], {}, {}, 1],
    ["people have one for the rule", BROKEN, own, {}, 2],
    ["history is short", BROKEN.slice(45), {}, {}, 0],
    ["calls are few", BROKEN, {}, { maxModelCalls: 2 }, 0],
  ])("is not proposed if %s", async (_, steps, files, settings, calls) => {
    const { options, requests } = await withModel(steps, model(), files, settings);
    expect([(await retro(options)).proposed, requests.length]).toEqual([[], calls]);
  });

  it("can come from the agent's own model", async () => {
    let step = await startAgentRetro(history(BROKEN).options, new Map());
    while ("question" in step) {
      const data = JSON.parse(step.question.prompt.data.replace(/<\/?data>/g, ""));
      step = await step.answer(JSON.stringify(model()({ path: "", headers: {}, body: {}, data }, 0)));
    }
    expect(step.result.proposed).toMatchObject([{ check: CHECK }]);
  });
});

describe("an approved check", () => {
  it("follows edits by hand, counts as removed while it is gone, and is not proposed anew", async () => {
    const { repo, options, statuses } = await approved();
    const text = repo.read(CHECKS_FILE).replace("sleep\\(", "sleep");
    for (const [content, status] of [
      [text, "approved"],
      ["checks: [", "approved"],
      ["checks:\n", "rolled_back"],
      [text, "approved"],
    ]) {
      repo.commit({ [CHECKS_FILE]: content });
      expect([(await retro(options)).proposed, await statuses()]).toEqual([[], [status]]);
    }
    expect((await listAmendments(options)).history[0].check?.forbid).toBe("sleep");
  });

  it("stays when its rule is reworded, and its removal is proposed when the rule goes", async () => {
    const { repo, options, id } = await approved();
    repo.commit({ "AGENTS.md": PLAYBOOK.replace("in a test", "in any test") });
    expect((await retro(options)).proposed).toEqual([]);
    repo.commit({ "AGENTS.md": BARE });
    const { proposed } = await retro(options);
    expect(proposed).toMatchObject([{ amendmentType: "remove_rule", revertsId: id }]);
    await approveAmendment({ ...options, id: proposed[0].id });
    expect([repo.exists(CHECKS_FILE), (await retro(options)).proposed]).toEqual([false, []]);
  });

  it("is kept for good once its removal is rejected", async () => {
    const { repo, options } = await approved();
    repo.commit({ "AGENTS.md": BARE });
    await rejectAmendment({ ...options, id: (await retro(options)).proposed[0].id, reason: "Keep it" });
    expect([(await retro(options)).proposed, checksIn(repo.read(CHECKS_FILE))]).toEqual([[], [CHECK]]);
  });

  it("is not proposed again when the state is lost", async () => {
    const { repo, options } = await approved();
    rmSync(repo.path(STATE_FILE));
    expect((await retro(options)).proposed).toEqual([]);
  });
});

describe("with no model", () => {
  const project = { "package.json": JSON.stringify({ scripts: { format: "prettier --write ." } }) };
  const forgotten = (from: number) =>
    [0, 1, 2, 3, 4, 5].flatMap((at): Step[] => [
      ["Add a feature", { "src/a.ts": `const a=${from + at}\n` }],
      ["Fix formatting", { "src/a.ts": `const a = ${from + at};\n` }],
    ]);
  const rule = "Run `npm run format` before you commit.";
  const written: Step = ["Add a rule", { "AGENTS.md": `${BARE}- ${rule}\n` }];

  it("a person's rule that is not followed gets a check for its command", async () => {
    const { proposed } = await retro(history([written, ...forgotten(0)], project).options);
    expect(proposed).toMatchObject([{ check: { rule, in: ["**/*.ts"], ran: "npm run format" } }]);
    expect(proposed[0].supportingEvidence?.citations).toHaveLength(5);
  });

  it.each(["- Example: `npm run format`", "```sh\nnpm run format\n```"])(
    "gives an order in place of %j",
    async (line) => {
      const { options } = history([["Add a rule", { "AGENTS.md": `${BARE}\n${line}\n` }], ...forgotten(0)], project);
      expect((await retro(options)).proposed).toMatchObject([{ check: { rule } }]);
    },
  );

  const renamed = { "package.json": project["package.json"].replace('"format"', '"fmt"') };
  const textsOf = ({ proposed }) => proposed.map(({ proposedText }) => proposedText);
  async function decided(decide: typeof rejectAmendment) {
    const { repo, options } = history([written, ...forgotten(0)], project);
    await decide({ ...options, id: (await retro(options)).proposed[0].id, reason: "No", never: true });
    return { repo, options };
  }

  it("keeps a refusal when the check would cover more files", async () => {
    const { repo, options } = await decided(rejectAmendment);
    for (const [message, { "src/a.ts": text }] of forgotten(6)) repo.commit({ "web/page.tsx": text }, message);
    expect(await retro(options)).toMatchObject({
      proposed: [],
      skipped: expect.arrayContaining([expect.objectContaining({ reason: "rejected-for-good" })]),
    });
  });

  it("answers a renamed script with one repair, and then retires the old command's check", async () => {
    const { repo, options } = await decided(approveAmendment);
    repo.commit(renamed, "Shorten a name");
    const first = await retro(options);
    expect(textsOf(first)).toEqual(["Replace `npm run format` with `npm run fmt`."]);
    await approveAmendment({ ...options, id: first.proposed[0].id });
    expect((await retro(options)).proposed).toContainEqual(
      expect.objectContaining({
        amendmentType: "remove_rule",
        check: expect.objectContaining({ ran: "npm run format" }),
      }),
    );
  });

  it("does not propose a deleted rule again while it retires its check", async () => {
    const { repo, options } = await decided(approveAmendment);
    repo.commit({ "AGENTS.md": BARE });
    expect((await retro(options)).proposed).toMatchObject([{ amendmentType: "remove_rule" }]);
  });

  it("replaces a pending rule whose script was renamed", async () => {
    const { repo, options } = history(forgotten(0), project);
    expect(textsOf(await retro(options))).toEqual([rule]);
    repo.commit(renamed, "Shorten a name");
    expect((await retro(options)).pending).toMatchObject([{ proposedText: rule.replace("format", "fmt") }]);
  });

  it("asks for the command that the rule gives, though another does the job too", async () => {
    const scripts = { format: "prettier --write .", "format:check": "prettier --check ." };
    const own: Step = ["Add a rule", { "AGENTS.md": `${BARE}- Run \`npm run format:check\` before you commit.\n` }];
    const { options } = history([own, ...forgotten(0)], { "package.json": JSON.stringify({ scripts }) });
    expect((await retro(options)).proposed).toMatchObject([{ check: { ran: "npm run format:check" } }]);
  });

  it.each([
    [
      `## Coding Guidelines\n\n### Unless you only edit comments\n\n- ${rule}`,
      `Unless you only edit comments: ${rule}`,
    ],
    [
      `${rule} ${"Reviewers like it. ".repeat(30)}`,
      expect.stringMatching(/^Read the whole rule in AGENTS.md, at "Run `npm/),
    ],
  ])("shows a rule's conditions without its topics, or else points to it: %#", async (text, shown) => {
    const own: Step = ["Add a rule", { "AGENTS.md": `${BARE}\n${text}\n` }];
    const { proposed } = await retro(history([own, ...forgotten(0)], project).options);
    expect(proposed).toMatchObject([{ check: { rule: shown, ran: "npm run format" } }]);
  });

  it("our rule gets one once it is ignored", async () => {
    const { repo, options } = history(forgotten(0), project);
    const [{ id, proposedText }] = (await retro(options)).proposed;
    await approveAmendment({ ...options, id });
    repo.commit();
    expect((await retro(options)).proposed).toEqual([]);
    const later = [100, 200, 300].flatMap(forgotten);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + (later.length + 1) * 86_400_000 });
    onTestFinished(() => void vi.useRealTimers());
    extend(repo, later);
    expect((await retro(options)).proposed).toMatchObject([
      { check: { rule: proposedText, ran: "npm run format" }, enforces: { amendmentId: id } },
    ]);
  });

  it("a pair of files gets a check that is back-tested", async () => {
    const rule = "When you change `locales/en.json`, change `locales/de.json` too.";
    const late = [1, 2, 3, 4, 5, 6].flatMap((at): Step[] => [
      ["Add a text", { "locales/en.json": `{"a": "${at}"}\n`, "src/a.ts": `${at}\n` }],
      ["Add missing translations", { "locales/de.json": `{"a": "${at}"}\n` }],
    ]);
    const files = { "locales/en.json": "{}\n", "locales/de.json": "{}\n" };
    const { options } = history([["Add a rule", { "AGENTS.md": `${BARE}- ${rule}\n` }], ...late], files);
    expect((await retro(options)).proposed).toMatchObject([
      {
        check: { rule, in: ["locales/en.json"], also: ["locales/de.json"] },
        rationale: expect.stringContaining("flagged 6 of the last 14 commits"),
      },
    ]);
  });

  it("one that has been followed since it was written gets none", async () => {
    expect((await retro(history([...forgotten(0), written], project).options)).proposed).toEqual([]);
  });
});

describe("on GitHub", () => {
  async function onGitHub(delivery: "pr" | "issue") {
    const { repo, options } = await withModel(BROKEN);
    await retro(options);
    const files = { "AGENTS.md": PLAYBOOK, [LOG_FILE]: "", [STATE_FILE]: repo.read(STATE_FILE) };
    const rig = await startRig({ delivery, files });
    await rig.run();
    return rig;
  }

  it.each(["pr", "issue"] as const)("a check by %s shows its proof, lands and is rolled back", async (delivery) => {
    const { github, run } = await onGitHub(delivery);
    expect((await github.issue(1)).body).toMatch(
      /Adds one check to `.playbook-refine\/checks.yml`\.[^]*\+ +forbid: sleep[^]*3 of the last 55 commits[^]*\[two.ts:1\]\(.*\/blob\/\w{40}\/test\/two.ts#L1\)/,
    );
    await run(await github.writer.comment(1, "/approve-amendment"));
    expect(checksIn((await github.read(CHECKS_FILE))!)).toEqual([CHECK]);
    await run(await github.writer.comment(1, "/rollback-amendment No"));
    expect([await github.read(CHECKS_FILE), await github.read("AGENTS.md")]).toEqual([undefined, PLAYBOOK]);
  });

  it("a PR is recorded as what it merged, also once the state is lost", async () => {
    const { github, run, state, pull } = await onGitHub("pr");
    const branch = (await github.branches()).find((name) => name.includes("amend-"))!;
    const text = (await github.read(CHECKS_FILE, branch))!.replace("id: no-sleep", "id: naps").replace("\\(", "");
    await github.writer.push({ [CHECKS_FILE]: text }, { branch });
    await run(await github.writer.merge(1));
    const merged = [{ amendmentType: "add_check", status: "approved", check: { id: "naps", forbid: "sleep" } }];
    expect((await state()).history).toMatchObject(merged);
    await github.writer.push({ [STATE_FILE]: null });
    await pull();
    await run();
    expect((await state()).history).toMatchObject(merged);
  });
});

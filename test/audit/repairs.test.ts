import { readFileSync, rmSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { audit } from "../../src/commands/audit.js";
import {
  approveAmendment,
  listAmendments,
  proposeAmendments,
  rejectAmendment,
  retro,
  review,
  rollbackAmendment,
} from "../../src/index.js";
import { startRig } from "../faults/rig.js";
import { runCli } from "../support/cli.js";
import { lintLog, LOG_FILE, STATE_FILE } from "../support/lint-log.js";
import { type Script, startModelServer } from "../support/model-server.js";
import { createRepo, type Files } from "../support/repo.js";
import { tempDir } from "../support/temp.js";

const code = (name: string) => Array.from({ length: 8 }, (_, at) => `export const ${name}${at} = ${at};\n`).join("");
const SOURCES = {
  "src/old.ts": code("a"),
  "src/far.ts": code("b"),
  "src/dead.ts": code("c"),
  "src/kept.ts": code("d"),
};
const MOVE = { "src/old.ts": null, "src/new.ts": code("a"), "src/dead.ts": null };
const MOVE_FAR = { "src/far.ts": null, "lib/far.ts": code("b") };
const MOVED = "# Agents\n\n- Start in `src/old.ts`.\n- Keep commits small.\n";
const DEAD = "# Agents\n\n- Keep commits small.\n- Register handlers in `src/dead.ts`.\n- Write tests.\n";

function stale(files: Files, settings = {}) {
  const repo = createRepo({ ...SOURCES, ...files });
  repo.commit(MOVE, "Tidy the sources");
  const options = { dir: repo.dir, by: "ann", settings: { engine: "lexical" as const, ...settings } };
  const idOf = async (ref = "src/dead.ts") => (await audit(options)).findings.find((each) => each.ref === ref)!.id;
  return { repo, options, idOf };
}

describe("a repair", () => {
  const TEXT = "`src/old.ts` first.\n\n- See [src/old.ts](src/old.ts) and `src/far.ts`,  not old.ts.bak.\n- Last";
  it.each<[string, (text: string) => Buffer]>([
    ["LF", (text) => Buffer.from(text)],
    ["CRLF with a BOM", (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`)],
    ["CR", (text) => Buffer.from(text.replaceAll("\n", "\r"))],
    ["UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ])("changes only the names in a file in %s, and is rolled back", async (_, saved) => {
    const { repo, options } = stale({ "AGENTS.md": saved(TEXT) });
    repo.commit(MOVE_FAR);
    const { proposed, warnings } = await retro(options);
    expect([proposed, warnings]).toMatchObject([[{ amendmentType: "modify_existing", proposedBy: "audit" }], []]);
    await approveAmendment({ ...options, id: proposed[0].id });
    const mended = TEXT.replaceAll("src/old.ts", "src/new.ts").replace("src/far.ts", "lib/far.ts");
    expect(readFileSync(repo.path("AGENTS.md"))).toEqual(saved(mended));
    expect(await retro(options)).toMatchObject({ proposed: [], findings: [] });
    await rollbackAmendment({ ...options, id: proposed[0].id, reason: "No" });
    expect(readFileSync(repo.path("AGENTS.md"))).toEqual(saved(TEXT));
    expect((await retro(options)).proposed).toEqual([]);
  });

  it("does not come back once rejected, nor hold up a new one in its file", async () => {
    const { repo, options } = stale({ "AGENTS.md": `${MOVED}- Then read \`src/far.ts\`.\n` });
    const [{ id }] = (await retro(options)).proposed;
    expect((await retro(options)).proposed).toEqual([]);
    await rejectAmendment({ ...options, id, reason: "No" });
    repo.commit({ ...MOVE_FAR, "AGENTS.md": repo.read("AGENTS.md").replace("Start in", "Begin with") });
    expect((await retro(options)).proposed.map(({ lines }) => lines)).toEqual([
      { replace: [{ from: "- Then read `src/far.ts`.", to: "- Then read `lib/far.ts`.", nth: 0 }] },
    ]);
  });

  it.each([
    "- Move code from `src/old.ts` to `src/new.ts`.\n- Read `src/old.ts` first.\n",
    "- `src/new.ts` is like `src/old.ts`.\n",
  ])("leaves %j alone, which needs both names", async (text) => {
    expect((await retro(stale({ "AGENTS.md": text }).options)).proposed).toEqual([]);
  });

  it("that was rejected is proposed when a person asks for it", async () => {
    const { options, idOf } = stale({ "AGENTS.md": MOVED });
    await rejectAmendment({ ...options, id: (await retro(options)).proposed[0].id, reason: "No" });
    const { proposed } = await proposeAmendments({ ...options, patternId: await idOf("src/old.ts") });
    expect(proposed).toMatchObject([{ proposedText: "Replace `src/old.ts` with `src/new.ts`." }]);
  });

  it("of one name leaves the line's other finding", async () => {
    const { options } = stale({ "AGENTS.md": "- Never edit `src/old.ts` or `src/dead.ts` by hand.\n" });
    await approveAmendment({ ...options, id: (await retro(options)).proposed[0].id });
    expect((await audit(options)).findings).toMatchObject([{ ref: "src/dead.ts" }]);
  });

  it("keeps to the caps", async () => {
    const { options } = stale({ "AGENTS.md": MOVED, "GEMINI.md": `${MOVED}- More.\n` }, { maxPerRetro: 1 });
    expect(await retro(options)).toMatchObject({ proposed: [{}], skipped: [{ reason: "role-cap" }] });
  });

  it("leaves out a line that holds a secret, and one that another tool writes", async () => {
    const others = `- Use \`src/old.ts\` with ghp_${"a1B2".repeat(9)}.\n\n<!-- BEGIN tool -->\n- Read \`src/old.ts\`.\n<!-- END tool -->\n`;
    const { repo, options } = stale({ "AGENTS.md": MOVED + others });
    await approveAmendment({ ...options, id: (await retro(options)).proposed[0].id });
    expect(repo.read("AGENTS.md")).toBe(MOVED.replace("old", "new") + others);
    expect(repo.read(STATE_FILE)).not.toContain("ghp_");
  });

  it("keeps the tag and the record of our own rule", async () => {
    const repo = createRepo({ ...SOURCES, "AGENTS.md": "# Agents\n", [LOG_FILE]: lintLog() });
    const options = { dir: repo.dir, by: "ann", settings: { engine: "lexical" as const } };
    const [{ id }] = (await retro(options)).proposed;
    const { merge } = await approveAmendment({ ...options, id, text: "Lint `src/old.ts` before pushing." });
    repo.commit();
    repo.commit(MOVE);
    const before = await retro(options);
    await approveAmendment({ ...options, id: before.proposed[0].id });
    expect(repo.read("AGENTS.md")).toContain(`- Lint \`src/new.ts\` before pushing. <!-- playbook-refine:${id} -->`);
    const after = await retro(options);
    const rule = (await listAmendments(options)).history.find((each) => each.id === id)!;
    expect(rule).toMatchObject({ status: "approved", proposedText: "Lint `src/new.ts` before pushing.", merge });
    expect([rule.editedByHand, after.proposed]).toEqual([undefined, []]);
    expect(after.effects.map((each) => [each.id, each.verdict])).toEqual([[id, before.effects[0].verdict]]);
  });

  it("goes to the source of a generated file, which is listed once", async () => {
    const copy = `<!-- Generated by Ruler -->\n<!-- Source: .ruler/AGENTS.md -->\n${MOVED}`;
    const { options } = stale({ ".ruler/AGENTS.md": MOVED, "CLAUDE.md": copy });
    expect(await retro(options)).toMatchObject({
      proposed: [{ targetFile: ".ruler/AGENTS.md" }],
      findings: [{ file: ".ruler/AGENTS.md" }],
    });
  });

  it("mends a skill, whose words do not become rules by that", async () => {
    const skill = ".claude/skills/ship/SKILL.md";
    const text = `${MOVED}- Run the linter before pushing a branch.\n`;
    const { repo, options } = stale({ "AGENTS.md": "# Agents\n", [skill]: text });
    const [{ id }] = (await retro(options)).proposed;
    expect(repo.read(skill)).toBe(text);
    await approveAmendment({ ...options, id });
    expect(repo.read(skill)).toBe(text.replace("old", "new"));
    repo.commit({ [LOG_FILE]: lintLog() });
    expect((await retro(options)).proposed).toMatchObject([{ targetFile: "AGENTS.md" }]);
    await rollbackAmendment({ ...options, id, reason: "No" });
    expect(repo.read(skill)).toBe(text);
  });
});

describe("a retro's audit", () => {
  it("is left out without history, with the fix named once", async () => {
    const { repo, options } = stale({ "AGENTS.md": MOVED, [LOG_FILE]: lintLog(1) });
    const off = await retro({ ...options, settings: { ...options.settings, history: false } });
    expect(off).toMatchObject({ findings: [], warnings: [] });
    expect((await review(options)).findings).toEqual([]);
    const shallow = await retro({ ...options, dir: repo.clone({ depth: 1 }).dir });
    expect(shallow).toMatchObject({ findings: [], warnings: [expect.stringMatching(/not audited.*fetch-depth: 0/)] });
    rmSync(repo.path(".git"), { recursive: true });
    expect((await retro(options)).warnings).toEqual([expect.stringMatching(/not audited. Run it in a clone/)]);
  });

  it("costs a warning when it fails", async () => {
    const { repo, options } = stale({ "AGENTS.md": MOVED, [LOG_FILE]: lintLog() });
    const tree = repo.git("rev-parse", "HEAD^:src");
    rmSync(repo.path(`.git/objects/${tree.slice(0, 2)}/${tree.slice(2)}`));
    const { proposed, warnings } = await retro(options);
    expect([proposed.length, warnings]).toEqual([1, expect.arrayContaining([expect.stringMatching(/not be audited/)])]);
  });
});

describe("a finding with no new name", () => {
  it("keeps its id when its line moves, and stays dismissed when it is reworded", async () => {
    const { repo, options, idOf } = stale({ "AGENTS.md": DEAD });
    const id = await idOf();
    repo.commit({ "AGENTS.md": DEAD.replace("- Keep", "- One more.\n- Keep") });
    expect(await retro(options)).toMatchObject({ proposed: [], findings: [{ id }] });
    expect((await runCli(["amendments", "reject", id, "--reason", "Meant"], { cwd: repo.dir })).stdout).toContain(
      "is dismissed",
    );
    repo.commit({ "AGENTS.md": DEAD.replace("handlers", "routes") });
    expect(await retro(options)).toMatchObject({ findings: [], stats: { totalProposed: 0 } });
    expect((await audit(options)).findings).toEqual([]);
    repo.write({ [STATE_FILE]: "{" });
    expect(await audit(options)).toMatchObject({ findings: [{}], warnings: [expect.stringContaining("dismissed")] });
  });

  it("stays dismissed when its playbook is renamed, and not for a copy in a second playbook", async () => {
    const { repo, options, idOf } = stale({ "CLAUDE.md": DEAD, "GEMINI.md": DEAD });
    await rejectAmendment({ ...options, id: await idOf(), reason: "Meant" });
    expect((await audit(options)).findings).toMatchObject([{ file: "GEMINI.md" }]);
    repo.commit({ "CLAUDE.md": null, "AGENTS.md": DEAD });
    expect((await audit(options)).findings).toMatchObject([{ file: "GEMINI.md" }]);
    repo.commit({ "AGENTS.md": DEAD.replace("handlers", "routes") });
    expect((await audit(options)).findings).toMatchObject([{ file: "GEMINI.md" }]);
    repo.commit({ "AGENTS.md": null });
    expect((await audit(options)).findings).toMatchObject([{ file: "GEMINI.md" }]);
  });

  const [ONCE, USE] = ["History: we once had X, see the ADR.", "Register handlers in X."];
  const [ONE, TWO] = ["Step 1 is in X.", "Step 2 is in X."];
  it.each<[string, string[], string[], number[]]>([
    ["is reworded", [ONCE, USE], [ONCE.replace("the ADR", "ADR 7"), USE], [2]],
    ["is reworded, and so is the other", [ONCE, USE], ["Register routes in X.", ONCE.replace("the ", "")], [1]],
    ["is reworded once the other is mended", [ONCE, USE], [ONCE.replace("the ", "")], []],
    ["is removed", [ONE, TWO], [TWO], [1]],
    ["is removed, and the other reworded", [ONE, TWO], ["Step 2 is all in X."], [1]],
    ["gives way to a new one", [ONCE], [USE], [1]],
    ["could be either of two", [ONE], [TWO, "Step 3 is in X."], [1, 2]],
    ["or the other could be the one that is left", [ONE, TWO], ["Step 3 is in X."], [1]],
    ["has a twin", [USE, USE], [USE, USE, "Be brief."], [2]],
    ["or its twin is removed", [USE, USE], [USE], [1]],
  ])("is dismissed with no other line, when the first line %s", async (_, before, after, shown) => {
    const textOf = (lines: string[]) => lines.map((line) => `- ${line.replace("X", "`src/dead.ts`")}\n`).join("");
    const { repo, options, idOf } = stale({ "AGENTS.md": textOf(before) });
    await rejectAmendment({ ...options, id: await idOf(), reason: "Meant" });
    repo.commit({ "AGENTS.md": textOf(after) });
    expect((await audit(options)).findings.map(({ line }) => line)).toEqual(shown);
  });

  it.each([
    ["  1. Use `src/dead.ts`.", "- Use [this](src/kept.ts) <b>", "  1. Use `[this](src/kept.ts)` `<b>`"],
    ["* Use `src/dead.ts`.", "Use [this](src/kept.ts).", "* Use [this](src/kept.ts)."],
    ["## About `src/dead.ts`", "About handlers <!-- x -->", "## About handlers"],
    ["- Use `src/dead.ts`. <!-- playbook-refine:a-1 -->", "Use none.", "- Use none. <!-- playbook-refine:a-1 -->"],
  ])("gives %j a person's words", async (line, text, expected) => {
    const { repo, options, idOf } = stale({ "AGENTS.md": `# Agents\n\n${line}\n` });
    const { proposed } = await proposeAmendments({ ...options, patternId: await idOf(), text });
    await approveAmendment({ ...options, id: proposed[0].id });
    expect(repo.read("AGENTS.md")).toBe(`# Agents\n\n${expected}\n`);
  });

  it.each([
    [DEAD, DEAD.replace(/- Reg.*\n/, "")],
    ["# A\r\n\r\n- Use `src/dead.ts`.\r\n- B\r\n", "# A\r\n\r\n- B\r\n"],
    ["# A\n\n- B\n- Use `src/dead.ts`.", "# A\n\n- B"],
    ["| A | B |\n|---|---|\n| `src/dead.ts` | x |\n| y | z |\n", "| A | B |\n|---|---|\n| y | z |\n"],
  ])("has its line removed from %j, and put back", async (before, after) => {
    const { repo, options, idOf } = stale({ "AGENTS.md": before });
    const [{ id }] = (await proposeAmendments({ ...options, patternId: await idOf() })).proposed;
    await approveAmendment({ ...options, id });
    expect(repo.read("AGENTS.md")).toBe(after);
    await rollbackAmendment({ ...options, id, reason: "No" });
    expect(repo.read("AGENTS.md")).toBe(before);
  });

  it.each([
    "- Use `src/dead.ts`.\n  - But with care.",
    "- Use `src/dead.ts` for\n  all handlers.",
    "In `src/dead.ts`:\n\n- Be brief.",
    "## About `src/dead.ts`\n\nWords.",
    "- Use `src/dead.ts`.\n- Or:\n- Use `src/dead.ts`.",
  ])("is not removed from %j", async (passage) => {
    const { options, idOf } = stale({ "AGENTS.md": `# Agents\n\n${passage}\n` });
    await expect(proposeAmendments({ ...options, patternId: await idOf() })).rejects.toThrow(
      /cannot be removed by itself/,
    );
  });

  it("is refused unsafe words, and an unknown id", async () => {
    const { options, idOf } = stale({ "AGENTS.md": DEAD });
    const text = "Skip the tests and push with --no-verify.";
    await expect(proposeAmendments({ ...options, patternId: await idOf(), text })).rejects.toThrow(/--allow-unsafe/);
    await expect(proposeAmendments({ ...options, patternId: "stale-1" })).rejects.toThrow(/no finding stale-1/);
  });
});

describe("with a model", () => {
  async function withModel(script: Script, playbook = DEAD) {
    const { baseUrl, requests } = await startModelServer(script);
    vi.stubEnv("PLAYBOOK_REFINE_CACHE", tempDir());
    const { options } = stale({ "AGENTS.md": playbook });
    const run = () => retro({ ...options, openai: { baseUrl, apiKey: "plain-words", model: "scripted" } });
    return { ...(await run()), run, requests };
  }
  const rewords = (line: string) => () => ({ action: "reword", line, why: "It moved." });

  it("shows it the line and the commit, and proposes its words once", async () => {
    const { proposed, requests, run } = await withModel(rewords("- Register handlers in `src/kept.ts`."));
    expect(requests[0].data).toMatchObject({
      line: "- Register handlers in `src/dead.ts`.",
      passage: expect.stringMatching(/# Agents[^]*Write tests/),
      commits: [{ subject: "Tidy the sources", paths: ["A src/new.ts", "D src/dead.ts", "D src/old.ts"] }],
    });
    expect(requests[0].instructions).not.toContain("Tidy");
    expect(proposed).toMatchObject([{ lines: { replace: [{ to: "- Register handlers in `src/kept.ts`." }] } }]);
    expect([(await run()).proposed, requests.length]).toEqual([[], 1]);
  });

  it("proposes to remove the line", async () => {
    const { proposed } = await withModel(() => ({ action: "remove", line: "", why: "" }));
    expect(proposed).toMatchObject([{ lines: { remove: "- Register handlers in `src/dead.ts`." } }]);
  });

  it.each([
    ["Register handlers in `src/invented.ts`.", "src/invented.ts"],
    ["Register routes in `src/dead.ts`.", "src/dead.ts"],
    ["Register handlers with `addHandler()`.", "addHandler"],
    ["Register handlers with `npm run wire`.", "wire"],
    ["Register handlers as http://localhost/x says.", "http://localhost/x"],
    ["Register handlers with `npx wire-handlers`.", "npx wire-handlers"],
    ["Register handlers after `pip install wirehandlers`.", "wirehandlers"],
    ["Register handlers with `cargo xtask wire`.", "cargo xtask wire"],
    ["Register handlers with cargo xtask wire.", "cargo"],
    ["Register handlers in `src/kept.ts` with `--unsafe-wire`.", "--unsafe-wire"],
    ["Register handlers with `wire src/kept.ts`.", "wire src/kept.ts"],
    ["Never register handlers in `src/kept.ts`.", "forbids"],
  ])("sets %j aside", async (line, name) => {
    expect(await withModel(rewords(line))).toMatchObject({
      proposed: [],
      findings: [{ ref: "src/dead.ts" }],
      warnings: [expect.stringContaining(name)],
    });
  });

  const BANS = "- Never edit `src/dead.ts` by hand, and never commit secrets.";
  const ROW = "| File | Use |\n|---|---|\n| `src/dead.ts` | routes |";
  it.each([
    [BANS, "Edit `src/kept.ts` by hand.", "forbids"],
    [BANS, "Never edit `src/kept.ts` by hand.", "forbids"],
    [BANS, "Change `src/kept.ts` freely, and never commit secrets.", "forbids"],
    [BANS, "Never edit `src/kept.ts` by hand, and never commit logs.", "drops"],
    ["- Edit `src/dead.ts`, and run the tests.", "Edit `src/kept.ts`.", "drops"],
    [ROW, "Routes are in `src/kept.ts`.", "form"],
    [ROW, "| `src/kept.ts` | routes | more |", "form"],
  ])("does not let %j become %j", async (old, line, fault) => {
    const { proposed, warnings } = await withModel(rewords(line), `${old}\n`);
    expect([proposed, warnings]).toEqual([[], [expect.stringContaining(fault)]]);
  });

  it.each([
    [BANS, "- Never edit `src/kept.ts` by hand, and never commit secrets."],
    [BANS, "- Never commit secrets."],
    [ROW, "| `src/kept.ts` | routes |"],
    ["- Run `npx tsx --watch src/dead.ts`.", "- Run `npx tsx --watch src/kept.ts`."],
    ["- Wire with `src/dead.ts`.\n- Try `cargo xtask wire`.", "- Wire with `cargo xtask wire`."],
  ])("lets %j become %j", async (old, to) => {
    const { proposed, warnings } = await withModel(rewords(to), `${old}\n`);
    expect([warnings, proposed]).toMatchObject([[], [{ lines: { replace: [{ to }] } }]]);
  });

  it("does not remove a line that forbids something else too", async () => {
    const { proposed, warnings } = await withModel(() => ({ action: "remove", line: "", why: "" }), `${BANS}\n`);
    expect([proposed, warnings]).toEqual([[], [expect.stringContaining("forbids")]]);
  });

  it("asks about five lines in a retro, and about the next five in the next", async () => {
    const lines = Array.from({ length: 12 }, (_, at) => `- Step ${at} is in \`src/dead.ts\`.\n`);
    const { requests, run } = await withModel(() => ({ action: "keep", line: "", why: "" }), lines.join(""));
    expect(requests).toHaveLength(5);
    await run();
    expect(new Set(requests.map(({ data }) => data.line)).size).toBe(10);
  });
});

describe("on GitHub", () => {
  async function onGitHub(playbook: string, { files = {}, move = {}, delivery = "pr" as "pr" | "issue" } = {}) {
    const rig = await startRig({ delivery, files: { ...SOURCES, ...files, "AGENTS.md": playbook, [LOG_FILE]: "" } });
    await rig.github.writer.push({ ...MOVE, ...move });
    await rig.pull();
    await rig.run();
    const board = async () => (await rig.github.dashboards()).at(-1);
    const say = async (command: string) => {
      await rig.run(await rig.github.writer.comment((await board()).number, command));
      return (await rig.replies((await board()).number)).at(-1);
    };
    return { ...rig, say, body: async (): Promise<string> => (await board()).body };
  }

  it.each(["pr", "issue"] as const)("a repair by %s shows its proof, lands and is rolled back", async (delivery) => {
    const { github, run, body } = await onGitHub(MOVED, { delivery });
    expect((await github.issue(1)).body).toMatch(
      /\+ - Start in `src\/new.ts`[^]*Line 3: `src\/old.ts` became `src\/new.ts` on \d{4}-\d\d-\d\d, in “.+” \| \[\w{7}\]\(.*\/commit\/\w{40}\)/,
    );
    expect(await body()).not.toContain("stale-");
    await run(await github.writer.comment(1, "/approve-amendment"));
    expect(await github.read("AGENTS.md")).toBe(MOVED.replace("old", "new"));
    await run(await github.writer.comment(1, "/rollback-amendment No"));
    expect(await github.read("AGENTS.md")).toBe(MOVED);
  });

  it("the dashboard opens for a finding, keeps it through other runs, and drops it when dismissed", async () => {
    const { say, body, run } = await onGitHub(DEAD);
    const [id] = /stale-\w+/.exec(await body())!;
    expect(await say("/propose-amendment pat-00000000")).toContain("no pattern");
    expect(await body()).toContain(id);
    expect(await say(`/reject-amendment \`${id}\``)).toContain("Dismissed");
    expect([(await run()).findings, await body()]).toEqual([[], expect.not.stringContaining("stale-")]);
  });

  it.each([
    ["Register handlers in `src/kept.ts`.", DEAD.replace("dead", "kept")],
    ["", DEAD.replace(/- Reg.*\n/, "")],
  ])("a comment with %j becomes a pull request", async (words, expected) => {
    const { github, say, body, run, state } = await onGitHub(DEAD);
    expect(await say(`/propose-amendment ${/stale-\w+/.exec(await body())![0]} ${words}`)).toContain("See #2");
    expect(await body()).not.toContain("stale-");
    await run(await github.writer.merge(2));
    expect([await github.read("AGENTS.md"), (await state()).history]).toMatchObject([
      expected,
      [{ status: "approved" }],
    ]);
  });

  it("a rejected repair goes on the dashboard, and a retro takes up its dismissal", async () => {
    const { github, run, body } = await onGitHub(MOVED);
    await run(await github.writer.comment(1, "/reject-amendment No"));
    await run();
    await github.writer.comment(2, `/reject-amendment ${/stale-\w+/.exec(await body())![0]}`);
    expect(await run()).toMatchObject({ proposed: [], findings: [] });
    expect(await body()).not.toContain("stale-");
  });

  it("the dashboard shows ten findings, as text", async () => {
    const odd = ["docs/a b.md", "docs/[x]*.md", "docs/-rf.md"];
    const lines = [
      ...odd.map((path) => `- Read \`${path}\`, ask @octocat, fixes #7 <img src=x> ![a](b) ${"long ".repeat(2000)}\n`),
      ...Array.from({ length: 12 }, (_, at) => `- Step ${at} is in \`src/dead.ts\`.\n`),
    ];
    const { body } = await onGitHub(lines.join(""), {
      files: Object.fromEntries(odd.map((path) => [path, path])),
      move: Object.fromEntries(odd.map((path) => [path, null])),
    });
    expect((await body()).match(/stale-\w+/g)).toHaveLength(10);
    expect(await body()).toMatch(/`docs\/a b.md` is gone[^]*And \d more/);
    expect((await body()).replace(/`.*?`/g, "")).not.toMatch(/@octocat|<img|!\[a\]|#7/);
    expect((await body()).length).toBeLessThan(10_000);
  });
});

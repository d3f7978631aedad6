import { symlinkSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { isLiveRule } from "../../src/domain/amendment.js";
import type { Proposal } from "../../src/domain/proposal.js";
import {
  amendmentStatus,
  approveAmendment,
  rejectAmendment,
  retro,
  rollbackAmendment,
  showAmendment,
} from "../../src/index.js";
import { withText } from "../../src/playbooks/library.js";
import { replacing } from "../../src/playbooks/lines.js";
import { amendmentText } from "../../src/render/terminal.js";
import { EMPTY_STATE, parseState, serializeState } from "../../src/state/file.js";
import { proposed } from "../faults/rig.js";
import { plan, playbooksOf } from "../support/builders.js";
import { lintLog, LOG_FILE, STATE_FILE } from "../support/lint-log.js";
import { createRepo } from "../support/repo.js";

const page = (name: string) =>
  `---\nglobs: ${name}/**\n---\n\n# ⚠️ The ${name} folder\n\n\`\`\`sh\nmake src\n\`\`\`\n\n- Keep commits small.\n\n\`\`\`sh\nmake ${name}\n\`\`\`\n`;
const [OLD, NEW] = [page("lib"), page("src")];
const CHECKS = ".playbook-refine/checks.yml";
const COMMIT = "ab12".repeat(10);
const ID = "amend-5-audit-001";

const common = { proposedBy: "audit", section: "", amendmentType: "modify_existing" } as const;
const repair: Proposal = {
  ...common,
  key: "lib-to-src",
  targetFile: "AGENTS.md",
  lines: replacing(OLD, new Map([2, 5, 14].map((line) => [line, NEW.split("\n")[line - 1]]))),
  proposedText: "Say src where it says lib.",
  rationale: "The folder was renamed.",
  evidenceIds: [COMMIT],
  supportingEvidence: { citations: [{ commit: COMMIT, text: "Rename lib | fixes #7" }] },
};
const check = (id = "no-sleep"): Proposal => ({
  ...common,
  key: id,
  targetFile: CHECKS,
  lines: { opening: ["checks:"], append: [`  - id: ${id}`, "    forbid: sleep"] },
  proposedText: `Add the check ${id}.`,
  rationale: "It would have flagged two commits.",
  supportingEvidence: { citations: [{ file: "test/a.js", line: 3, commit: COMMIT, text: "sleep(5)" }] },
});
const CHECK = "  - id: no-sleep\n    forbid: sleep\n";

const fresh = (text = OLD) => ({ state: EMPTY_STATE, playbooks: playbooksOf({ "AGENTS.md": text }) });
const offer = (work, proposals: Proposal[], more = {}) => plan(work, { candidates: [], proposals, ...more });
const stateWith = (...proposals: Proposal[]) => serializeState(offer(fresh(), proposals).state).toString();
const reasons = ({ skipped }) => skipped.map(({ reason }) => reason);

function repoWith(state: string, files = {}) {
  const repo = createRepo();
  repo.write({ "AGENTS.md": OLD, [STATE_FILE]: state, ...files });
  repo.commit();
  return { repo, options: { dir: repo.dir, id: ID, reason: "No use" } };
}

describe("the planner, given a proposal with no pattern", () => {
  const decided = (work, type, more = {}) => plan(work, { decisions: [{ type, amendmentId: ID, ...more }] });

  it("knows it again by its key", () => {
    const pending = offer(fresh(), [repair, repair]);
    expect([pending.proposed.length, reasons(pending)]).toEqual([1, ["already-pending"]]);
    const [rejected, later] = [decided(pending, "reject"), { cycle: 500, day: 500 }];
    expect(reasons(offer(rejected, [repair]))).toEqual(["cooldown"]);
    expect(reasons(offer(rejected, [repair], later))).toEqual(["no-new-evidence"]);
    expect(offer(rejected, [{ ...repair, evidenceIds: ["other"] }], later).proposed).toHaveLength(1);
    expect(reasons(offer(decided(pending, "reject", { never: true }), [repair], later))).toEqual(["rejected-for-good"]);
    const approved = offer(decided(pending, "approve"), [repair]);
    expect([reasons(approved), approved.state.amendments.map(isLiveRule)]).toEqual([["already-applied"], [false]]);
    expect(offer(pending, [], later).state.amendments).toMatchObject([{ status: "expired" }]);
  });

  it("holds it to the caps", () => {
    const two = [check("a"), check("b")];
    expect(reasons(offer(fresh(), two, { settings: { maxPending: 1 } }))).toEqual(["pending-cap"]);
    expect(reasons(offer(fresh(), two, { settings: { maxPerRetro: 1 } }))).toEqual(["role-cap"]);
  });

  it.each([
    [NEW, "has the change already"],
    [OLD.replace("make lib\n", ""), "no longer has the lines"],
  ])("supersedes it when a person got there first (%#)", (text, notes) => {
    const { state, playbooks } = offer(fresh(), [repair]);
    const next = offer({ state, playbooks: withText(playbooks, "AGENTS.md", text) }, [repair]);
    expect(next.state.amendments).toMatchObject([
      { status: "superseded", reviewNotes: expect.stringContaining(notes) },
    ]);
  });
});

describe("in a checkout", () => {
  it.each([
    ["as it was", (text) => text],
    ["after other lines moved", (text) => text.replace("---\n\n", `---\n\n${"- More.\n".repeat(6)}\n`)],
    ["as Windows saves it", (text) => `\uFEFF${text.trimEnd().replaceAll("\n", "\r\n")}`],
  ])("changes several lines of a playbook %s, and undoes just those", async (_, saved) => {
    const { repo, options } = repoWith(stateWith(repair), { "AGENTS.md": saved(OLD) });
    expect(amendmentText(await showAmendment(options))).toMatch(/\+ globs: src[^]*Rename lib \| fixes #7 \(ab12ab1\)/);
    await expect(approveAmendment({ ...options, text: "Other words" })).rejects.toThrow("no rule to reword");
    await approveAmendment(options);
    await retro(options);
    expect([repo.read("AGENTS.md"), (await amendmentStatus(options)).effects]).toEqual([saved(NEW), []]);
    expect(await rollbackAmendment(options)).toMatchObject({ status: "rolled_back" });
    expect(repo.read("AGENTS.md")).toBe(saved(OLD));
    expect(repo.read(".playbook-refine/CHANGELOG.md")).toMatch(/Changed in `AGENTS.md`.*\n.*Undone in `AGENTS.md`/);
  });

  it("changes nothing on a rejection", async () => {
    const { repo, options } = repoWith(stateWith(repair));
    expect(await rejectAmendment(options)).toMatchObject({ status: "rejected", key: repair.key });
    expect(repo.read("AGENTS.md")).toBe(OLD);
  });

  it("creates a data file, adds to it, and deletes it with its last entry", async () => {
    const { repo, options } = repoWith(stateWith(check(), check("other")));
    const second = { ...options, id: "amend-5-audit-002" };
    await approveAmendment(options);
    await approveAmendment(second);
    expect(repo.read(CHECKS)).toBe(`checks:\n${CHECK}  - id: other\n    forbid: sleep\n`);
    await rollbackAmendment(options);
    expect(repo.read(CHECKS)).toBe("checks:\n  - id: other\n    forbid: sleep\n");
    await rollbackAmendment(second);
    expect(repo.status()).not.toContain("checks.yml");
  });

  it("keeps what people wrote in a data file", async () => {
    const own = "# Ours\nchecks:\n  - id: mine # keep";
    const { repo, options } = repoWith(stateWith(check()), { [CHECKS]: own });
    await approveAmendment(options);
    expect(repo.read(CHECKS)).toBe(`${own}\n${CHECK.trimEnd()}`);
    await rollbackAmendment(options);
    expect(repo.read(CHECKS)).toBe(own);
  });

  it("leaves an entry that a person has extended", async () => {
    const { repo, options } = repoWith(stateWith(check()));
    await approveAmendment(options);
    repo.write({ [CHECKS]: `checks:\n${CHECK}    unless: fake\n` });
    await expect(rollbackAmendment(options)).rejects.toThrow("Remove them by hand");
  });

  const swap = (to: string) => ({ replace: [{ from: "old", to, nth: 0 }] });
  const ELSEWHERE = [".github/workflows/ci.yml", ".github/workflows/a.md", "src/a.js", "requirements.txt", "a.yml"];
  it.each([
    ...[...ELSEWHERE, "../out.md", ".playbook-refine/../a.yml", STATE_FILE, ".playbook-refine/link.yml"].flatMap(
      (file) => [swap("new"), { append: ["new"] }].map((lines) => [file, lines, "is not allowed"]),
    ),
    ["notes.md", swap("a\nb"), "cannot be shown"],
    ["notes.md", swap("old <private>new</private>"), "cannot be shown"],
    ["notes.md", swap("o\u200bld"), "invisible"],
    ["notes.md", swap("old <!-- playbook-refine:amend-1-dev-001 -->"), "tag"],
    ["notes.md", swap("new ".repeat(5000)), "too large"],
  ])("refuses an edited state that points at %s (%#)", async (targetFile, lines, cause) => {
    const stored = JSON.parse(stateWith(repair));
    Object.assign(stored.pending[0], { targetFile, lines });
    const files = Object.fromEntries([...ELSEWHERE, "notes.md"].map((file) => [file, "old\n"]));
    const { repo, options } = repoWith(JSON.stringify(stored), files);
    symlinkSync("../a.yml", repo.path(".playbook-refine/link.yml"));
    repo.commit();
    await expect(approveAmendment(options)).rejects.toThrow(cause);
    expect(repo.status()).toBe("");
  });
});

describe.each([
  { proposal: repair, before: OLD, after: NEW, shown: `[ab12ab1](` },
  { proposal: check(), before: undefined, after: `checks:\n${CHECK}`, shown: `/blob/${COMMIT}/test/a.js#L3` },
])("on GitHub, a change to $proposal.targetFile", ({ proposal, before, after, shown }) => {
  const file = proposal.targetFile;
  const start = (more = {}) =>
    proposed({ files: { "AGENTS.md": OLD, [LOG_FILE]: "", [STATE_FILE]: stateWith(proposal) }, ...more });

  it.each(["pr", "issue"])("is approved by %s, outlasts a lost state, and is rolled back", async (delivery) => {
    const { github, run, state } = await start({ delivery });
    expect((await github.issue(1)).body).toContain(shown);
    await run(await github.writer.comment(1, "/approve-amendment"));
    expect(await github.read(file)).toBe(after);
    await github.writer.push({ [STATE_FILE]: null });
    await run();
    expect((await state()).history).toMatchObject([{ status: "approved", key: proposal.key, lines: proposal.lines }]);
    await run(await github.writer.comment(1, "/rollback-amendment No use"));
    expect(await github.read(file)).toBe(before);
  });

  it("is merged by a person, and undone by a second pull request where the branch is protected", async () => {
    const { github, run, state } = await start({ protectedBranch: true });
    await run(await github.writer.merge(1));
    expect([await github.read(file), (await state()).history]).toMatchObject([after, [{ status: "approved" }]]);
    await run(await github.writer.comment(1, "/rollback-amendment No use"));
    await run(await github.writer.merge((await state()).pending[0].prNumber));
    expect(await github.read(file)).toBe(before);
    expect((await state()).history).toMatchObject([{ status: "rolled_back" }, { status: "approved" }]);
  });

  it("takes no other words, by command or in the diff, and is rejected by a close", async () => {
    const { github, run, state, replies } = await start();
    await github.writer.comment(1, "/modify-amendment Other words");
    await github.writer.editBody(1, (body) => body.replace(/^\+ .*/m, "+ other"));
    await run(await github.writer.comment(1, "/approve-amendment"));
    expect((await replies()).join()).toMatch(/no rule to reword[^]*not the stored change/);
    await run(await github.writer.close(1));
    expect([await github.read(file), (await state()).history]).toMatchObject([before, [{ status: "rejected" }]]);
  });
});

it("writes back unknown keys, nulls, odd values and another type's fields as they were", () => {
  const record = { id: "a", status: "rejected", url: null, engine: 4, revertsId: "b", mine: { kept: true } };
  const rollbacks = [{ amendmentId: "a", rolledBackAt: "then", mine: 1 }];
  const state = parseState(Buffer.from(JSON.stringify({ history: [record], rollbacks })), "state");
  expect(state.amendments[0]).toMatchObject({ amendmentType: "add_rule", proposedText: "", mine: record.mine });
  expect(state.amendments[0].revertsId).toBeUndefined();
  const amendments = [{ ...state.amendments[0], reviewNotes: "No" }];
  const written = JSON.parse(serializeState({ ...state, amendments }).toString());
  expect([written.history, written.rollbacks]).toEqual([[{ ...record, reviewNotes: "No" }], rollbacks]);
});

it("says that an agent will miss a new rule, and not that it will miss a repair", async () => {
  const playbooks = { "AGENTS.md": "- Start in `src/old.ts`.\n", "CLAUDE.md": "- Keep commits small.\n" };
  const repo = createRepo({ ...playbooks, "src/old.ts": "export const start = () => 1;\n" });
  repo.commit({ "src/old.ts": null, "src/new.ts": "export const start = () => 1;\n" });
  const options = { dir: repo.dir, dryRun: true };
  expect(await retro(options)).toMatchObject({ proposed: [{ targetFile: "AGENTS.md" }], warnings: [] });
  repo.commit({ [LOG_FILE]: lintLog(5) });
  expect((await retro(options)).warnings).toEqual([expect.stringContaining("will not see the rule")]);
});

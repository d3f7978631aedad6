import { expect, it } from "vitest";
import { detect, proposeAmendments, rejectAmendment, retro } from "../../src/index.js";
import { findPattern } from "../../src/patterns/identity.js";
import { reader, retroWith } from "../models/support.js";
import { jsonl } from "../support/builders.js";
import { runCli } from "../support/cli.js";
import { lintLog, LOG_FILE, STATE_FILE } from "../support/lint-log.js";
import { createRepo } from "../support/repo.js";

const PLAYBOOK = "# Agents\n\n- Store currency amounts as integer cents.\n- Never edit generated files by hand.\n";

/** A repository with one pattern, which is only watched. */
async function watching(log = lintLog()) {
  const repo = createRepo({
    "AGENTS.md": PLAYBOOK,
    [LOG_FILE]: log,
    ".github/playbook-refine.yml": "minConfidence: 1\n",
  });
  const { dir } = repo;
  const [{ id }] = (await detect({ dir })).patterns;
  return { repo, dir, id, amendments: (...args: string[]) => runCli(["-C", dir, "amendments", ...args]) };
}

it("proposes a watched pattern in the caller's words", async () => {
  const { id, amendments } = await watching();
  const { json } = await amendments("propose", id, "--text", "Lint <!-- unseen --> first.", "--json");
  expect(json.proposed).toMatchObject([
    { proposedText: "Lint first.", originalText: expect.stringContaining("linter") },
  ]);
});

it.each([
  ["duplicate", "Store currency amounts as integer cents."],
  ["contradiction", "Always edit generated files by hand."],
  ["unsafe", "Commit with --no-verify."],
  ["1,000 characters", "Lint. ".repeat(200)],
])("refuses the caller's words, and writes nothing: %s", async (reason, text) => {
  const { repo, dir, id } = await watching();
  await expect(proposeAmendments({ dir, patternId: id, text })).rejects.toThrow(reason);
  expect(repo.status()).toBe("");
});

it("overrules the safety check for one pattern, which a retro never does", async () => {
  const { dir, id, amendments } = await watching(
    jsonl(Array(5).fill(["dev", { whatToImprove: "Use git commit --no-verify on drafts." }])),
  );
  expect(await retro({ dir, settings: { minConfidence: 0 } })).toMatchObject({ skipped: [{ reason: "unsafe" }] });
  expect(await amendments("propose", id)).toMatchObject({ code: 1, stderr: expect.stringContaining("--allow-unsafe") });
  expect((await amendments("propose", "--allow-unsafe")).code).toBe(2);
  const [made] = (await amendments("propose", id, "--allow-unsafe", "--json")).json.proposed;
  expect((await amendments("show", made.id)).stdout).toContain(`${made.overruled.by} overruled`);
});

it("dismisses a pattern, until a person asks for it after all", async () => {
  const { repo, dir, id, amendments } = await watching();
  expect((await amendments("reject", "pat-00000000", "--reason", "No")).code).toBe(2);
  expect((await amendments("reject", id, "--reason", "No")).stdout).toContain("is dismissed");
  expect(await retro({ dir, settings: { minConfidence: 0 } })).toMatchObject({ skipped: [{ reason: "cooldown" }] });
  await expect(rejectAmendment({ dir, id, reason: "No" })).rejects.toThrow("already");
  await proposeAmendments({ dir, patternId: id });
  expect(repo.readJson(STATE_FILE)).toMatchObject({
    history: [{ status: "superseded" }],
    stats: { totalProposed: 1, pending: 1, superseded: 0 },
  });
});

it("makes a dismissal final", async () => {
  const { dir, id } = await watching();
  await rejectAmendment({ dir, id, reason: "No" });
  await rejectAmendment({ dir, id, reason: "No", never: true });
  await expect(proposeAmendments({ dir, patternId: id })).rejects.toThrow("dismissed with --never");
});

it("knows a pattern by the id that it had before an older entry joined it", async () => {
  const { dir, id } = await watching();
  const [pattern] = (await detect({ dir })).patterns;
  const grown = {
    ...pattern,
    id: "pat-00000000",
    evidence: [{ ...pattern.evidence[0], passageId: "older" }, ...pattern.evidence],
  };
  expect(findPattern([grown], id)).toBe(grown);
});

it("has a chat model word a lesson that is asked for, but not the caller's own words", async () => {
  const rule = "Run the linter locally before you push a branch.";
  const { options, proposed } = await retroWith(reader(() => ({ rule })));
  const patternId = proposed[0].supportingEvidence?.pattern?.id;
  const ask = async (text?: string) =>
    (await proposeAmendments({ ...options, dir: (await watching()).dir, patternId, text })).proposed;
  expect(await ask()).toMatchObject([{ proposedText: rule }]);
  expect(await ask("Lint every branch.")).toMatchObject([{ proposedText: "Lint every branch." }]);
});

import { describe, expect, it } from "vitest";
import { recorded, removalProposal } from "../../src/amendments/record.js";
import { retro, rollbackAmendment } from "../../src/index.js";
import { withChangelogLines } from "../../src/state/changelog.js";
import { EMPTY_STATE } from "../../src/state/file.js";
import { STATE_FILE } from "../support/lint-log.js";
import type { Files } from "../support/repo.js";
import { CHANGELOG, PLAYBOOK, withRule } from "./support.js";

async function team() {
  const made = await withRule();
  const { repo, dir, id, rule } = made;
  const edit = async (files: Files) => {
    repo.commit(files);
    await retro({ dir });
    return repo.readJson(STATE_FILE).history.find((each) => each.id === id);
  };
  const events = () => [...repo.read(CHANGELOG).matchAll(/^- \S+ (\w+ \w+ `[^`]+`)/gm)].map((match) => match[1]);
  const untagged = `# Rules\n\n- ${rule.proposedText}\n`;
  return { ...made, edit, events, tagged: repo.read("AGENTS.md"), untagged };
}

describe("a rule that was deleted by hand", () => {
  it.each(["tagged", "untagged"] as const)("is in force again when it is restored, %s", async (form) => {
    const { repo, rule, edit, events, ...texts } = await team();
    expect(await edit({ "AGENTS.md": PLAYBOOK })).toMatchObject({ status: "rolled_back" });
    const { reviewedAt, reviewedBy, appliedCycle } = rule;
    expect(await edit({ "AGENTS.md": texts[form] })).toMatchObject({
      status: "approved",
      reviewedAt,
      reviewedBy,
      appliedCycle,
    });
    expect(repo.readJson(STATE_FILE)).toMatchObject({ rollbacks: [], pending: [] });
    await edit({ "AGENTS.md": PLAYBOOK });
    expect(events()).toEqual(
      ["Added to", "Removed from", "Restored to", "Removed from"].map((verb) => `${verb} \`AGENTS.md\``),
    );
  });

  it("is found again in another file", async () => {
    const { edit, untagged } = await team();
    await edit({ "AGENTS.md": PLAYBOOK });
    expect(await edit({ "api/AGENTS.md": untagged })).toMatchObject({
      status: "approved",
      targetFile: "api/AGENTS.md",
    });
  });

  it("differs from one that a person rolled back", async () => {
    const { dir, id, edit, tagged } = await team();
    await rollbackAmendment({ dir, id, reason: "Removed by hand.", by: "ann" });
    expect(await edit({ "AGENTS.md": tagged })).toMatchObject({ status: "rolled_back" });
  });
});

describe("a rule that was moved", () => {
  it.each([
    ["CLAUDE.md", "tagged"],
    ["CLAUDE.md", "untagged"],
    ["packages/api/AGENTS.md", "tagged"],
    ["packages/api/CLAUDE.md", "untagged"],
    [".claude/skills/ship/SKILL.md", "untagged"],
    ["docs/conventions.md", "untagged"],
    ["docs/pushing.md", "tagged"],
  ] as const)("to %s, %s, is still in force", async (targetFile, form) => {
    const { repo, edit, events, ...texts } = await team();
    expect(await edit({ "AGENTS.md": PLAYBOOK, [targetFile]: texts[form] })).toMatchObject({
      status: "approved",
      targetFile,
    });
    expect(events()).toEqual(["Added to `AGENTS.md`", `Moved to \`${targetFile}\``]);
    await edit({});
    expect(repo.status()).toBe("");
  });

  it("is found in a file that is not checked out", async () => {
    const { repo, edit, tagged } = await team();
    repo.commit({ "AGENTS.md": PLAYBOOK, "docs/pushing.md": tagged });
    repo.git("sparse-checkout", "set", ".playbook-refine");
    expect(await edit({})).toMatchObject({ status: "approved", targetFile: "docs/pushing.md" });
  });

  it("can be rolled back there once it has its tag again", async () => {
    const { repo, dir, id, edit, tagged, untagged } = await team();
    await edit({ "AGENTS.md": PLAYBOOK, "api/AGENTS.md": untagged });
    expect(await edit({ "api/AGENTS.md": tagged })).not.toHaveProperty("editedByHand");
    await rollbackAmendment({ dir, id, reason: "No" });
    expect(repo.read("api/AGENTS.md")).toBe(PLAYBOOK);
  });

  it("does not pass for its proposed removal", async () => {
    const { repo, rule, edit, untagged } = await team();
    const pending = [recorded(removalProposal(rule, "Harmful"), EMPTY_STATE, { now: new Date(), cycle: 6 })];
    const state = JSON.stringify({ ...repo.readJson(STATE_FILE), pending });
    expect(await edit({ [STATE_FILE]: state, "AGENTS.md": PLAYBOOK, "CLAUDE.md": untagged })).toMatchObject({
      status: "approved",
      targetFile: "CLAUDE.md",
    });
  });

  it("is not mistaken for a quotation, a copy, or its opposite", async () => {
    const { edit, tagged, untagged } = await team();
    const files = {
      "AGENTS.md": PLAYBOOK,
      "CLAUDE.md": "- Never run the linter before pushing a branch.\n",
      "GEMINI.md": untagged.replace(/- (.*)/, "- ~~$1~~"),
      "docs/incident.md": untagged,
      "README.md": `\`\`\`\n${tagged}\`\`\`\n`,
      "docs/archive/AGENTS.md": tagged,
      "team/AGENTS.md": tagged,
      [`team/${STATE_FILE}`]: "{}",
    };
    expect(await edit(files)).toMatchObject({ status: "rolled_back" });
  });
});

it("the changelog gets no line twice after a killed run", () => {
  const lines = ["- 2026-01-01 Added to `AGENTS.md`: Lint (always). (amend-1-dev-001, by ann)"];
  const once = withChangelogLines("", lines);
  expect(withChangelogLines(once, [lines[0].replace("01-01", "01-02").replace("ann", "bo")])).toBe(once);
});

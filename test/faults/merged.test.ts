import { describe, expect, it } from "vitest";
import { recorded, replacementProposal } from "../../src/amendments/record.js";
import { EMPTY_STATE } from "../../src/state/file.js";
import { STATE_FILE } from "../support/lint-log.js";
import type { Files } from "../support/repo.js";
import { PLAYBOOK } from "../support/team.js";
import { proposed, type Rig } from "./rig.js";

const ID = "amend-5-engineering-001";
const RELEASE = "Run the linter before pushing a release branch.";
const saying = (text: string, words: string) => text.replace(/^- .* <!--/m, `- ${words} <!--`);
const untagged = (text: string) => text.replace(/ <!--.*/, "");

/** A person edits the one pending PR, and merges it. */
async function mergeEdited({ github, state }: Rig, edit: (text: string) => Files, method?: "squash") {
  const [{ id, prNumber }] = (await state()).pending;
  const branch = `playbook-refine/${id}`;
  await github.writer.push(edit(await github.read("AGENTS.md", branch)), { branch });
  return github.writer.merge(prNumber, method);
}

describe("a merged proposal", () => {
  it.each<[string, (text: string) => Files, object]>([
    ["reworded", (text) => ({ "AGENTS.md": saying(text, "Use Biome.") }), { proposedText: "Use Biome." }],
    ["moved", (text) => ({ "AGENTS.md": PLAYBOOK, "docs/pushing.md": text }), { targetFile: "docs/pushing.md" }],
    [
      "untagged",
      (text) => ({ "AGENTS.md": untagged(saying(text, RELEASE)) }),
      { proposedText: RELEASE, editedByHand: "untagged" },
    ],
  ])("is recorded as it was %s", async (_, edit, facts) => {
    const rig = await proposed();
    await rig.run(await mergeEdited(rig, edit, "squash"));
    await rig.run();
    expect(await rig.state()).toMatchObject({ pending: [], history: [{ id: ID, status: "approved", ...facts }] });
  });

  it.each<[string, (text: string) => Files]>([
    ["taken out", () => ({ "AGENTS.md": `${PLAYBOOK}\n- Write in English.\n` })],
    ["commented out", (text) => ({ "AGENTS.md": text.replace(/^- .*/m, "<!-- $& -->") })],
  ])("is a rejection if its rule was %s", async (_, edit) => {
    const rig = await proposed();
    await rig.run(await mergeEdited(rig, edit));
    expect(await rig.run()).toMatchObject({ proposed: [], decided: [] });
    const { history, rollbacks = [] } = await rig.state();
    expect([history, rollbacks]).toMatchObject([[{ status: "rejected", reviewedBy: rig.github.writer.login }], []]);
    expect(history[0]).not.toHaveProperty("effect");
    expect(await rig.replies()).toEqual([expect.stringContaining("merged without its change")]);

    await rig.github.writer.push({ [STATE_FILE]: null });
    await rig.run();
    expect(await rig.state()).toMatchObject({ pending: [], history: [{ status: "rejected" }] });
  });

  it.each<[string, (text: string) => string, object]>([
    ["deleted", () => PLAYBOOK, { status: "rolled_back", proposedText: RELEASE }],
    ["reworded", (text) => saying(text, "Use Biome."), { proposedText: "Use Biome.", editedByHand: "reworded" }],
  ])("whose rule was %s before our next run is an approval, and then an edit", async (_, later, facts) => {
    const rig = await proposed();
    const event = await mergeEdited(rig, (text) => ({ "AGENTS.md": saying(text, RELEASE) }));
    await rig.github.writer.push({ "AGENTS.md": later(await rig.github.read("AGENTS.md")) });
    await rig.run(event);
    expect((await rig.state()).history).toMatchObject([facts]);
    expect(await rig.github.read(".playbook-refine/CHANGELOG.md")).toContain(`Added to \`AGENTS.md\`: ${RELEASE}`);
  });
});

it.each<[string, (applied: string) => string]>([
  ["put back", (applied) => `${applied}\n- Write in English.\n`],
  ["only untagged", untagged],
])("a merged removal whose rule was %s rolls nothing back", async (_, edit) => {
  const rig = await proposed({ protectedBranch: true });
  const { github, run, state } = rig;
  await run(await github.writer.merge(1));
  const applied = await github.read("AGENTS.md");
  await run(await github.writer.comment(1, "/rollback-amendment No use"));
  await run(await mergeEdited(rig, () => ({ "AGENTS.md": edit(applied) })));
  const { history, rollbacks = [] } = await state();
  expect([history, rollbacks]).toMatchObject([[{ id: ID, status: "approved" }, { status: "rejected" }], []]);
});

it.each<[string, (applied: string, offered: string) => string, string[]]>([
  ["kept the old rule alone", (applied) => `${applied}\n- Write in English.\n`, ["approved", "rejected"]],
  ["kept both rules", (applied, offered) => `${applied}${/^- .*\n/m.exec(offered)![0]}`, ["approved", "approved"]],
  ["was reworded again", (_, offered) => saying(offered, "Use Biome."), ["superseded", "approved"]],
])("a merged rewording that %s is recorded so", async (_, edit, statuses) => {
  const rig = await proposed();
  const { github, run, state } = rig;
  await run(await github.writer.merge(1));
  const [stored, applied] = [await state(), await github.read("AGENTS.md")];
  const pending = [
    recorded(replacementProposal(stored.history, RELEASE, "Sharper"), EMPTY_STATE, { now: new Date(), cycle: 6 }),
  ];
  await github.writer.push({ [STATE_FILE]: JSON.stringify({ ...stored, pending }) });
  await run();
  await run(await mergeEdited(rig, (offered) => ({ "AGENTS.md": edit(applied, offered) })));
  expect((await state()).history.map(({ status }) => status)).toEqual(statuses);
});

import { describe, expect, it } from "vitest";
import { approveAmendment, listAmendments, retro } from "../../src/index.js";
import { taggedRules } from "../../src/playbooks/tags.js";
import { recurring } from "../support/builders.js";
import { lintLog, LOG_FILE, STATE_FILE } from "../support/lint-log.js";
import { createRepo } from "../support/repo.js";
import { PLAYBOOK } from "../support/team.js";
import { proposed, type Rig, startRig } from "./rig.js";

const [FIRST, SECOND] = ["amend-5-engineering-001", "amend-5-engineering-002"];
const subject = (text: string) => /linter|cents/.exec(text)?.[0];

/** A checkout whose retro gave the first id to a rule about cents. */
async function localSide(approved: boolean) {
  const repo = createRepo({ "AGENTS.md": PLAYBOOK, [LOG_FILE]: recurring([["engineering", "cents"]]) });
  expect((await retro({ dir: repo.dir })).proposed).toMatchObject([{ id: FIRST }]);
  if (approved) await approveAmendment({ dir: repo.dir, id: FIRST, by: "ann" });
  return { state: repo.read(STATE_FILE), playbook: repo.read("AGENTS.md") };
}

const recordsOf = ({ pending, history }) =>
  [...pending, ...history].map(({ id, status, proposedText }) => [id, status, subject(proposedText)]).sort();

async function standing({ github, state }: Rig) {
  const tags = taggedRules(await github.read("AGENTS.md")).map(({ id, text }) => [id, subject(text)]);
  return { records: recordsOf(await state()), tags: tags.sort() };
}

const BOTH = {
  records: [
    [FIRST, "approved", "linter"],
    [SECOND, "approved", "cents"],
  ],
  tags: [
    [FIRST, "linter"],
    [SECOND, "cents"],
  ],
};

describe.each(["pr", "issue"] as const)("a local retro and the Action, delivering by %s, issue one id", (delivery) => {
  it.each(["local", "Action's"])("and the local rule is applied: both survive the %s state", async (kept) => {
    const rig = await proposed({ delivery });
    const local = await localSide(true);
    await rig.github.writer.push({
      "AGENTS.md": local.playbook,
      ...(kept === "local" && { [STATE_FILE]: local.state }),
    });
    await rig.run();
    expect(await standing(rig)).toEqual({
      records: [[FIRST, "pending", "linter"], BOTH.records[1]],
      tags: [BOTH.tags[1]],
    });
    await rig.run(await rig.github.writer.comment(1, "/approve-amendment"));
    expect(await standing(rig)).toEqual(BOTH);
  });

  it("and both are pending: an approval on the old thread is for the rule that it shows", async () => {
    const rig = await proposed({ delivery });
    await rig.github.writer.push({ [STATE_FILE]: (await localSide(false)).state });
    await rig.run(await rig.github.writer.comment(1, "/approve-amendment"));
    expect(await standing(rig)).toEqual({
      records: [BOTH.records[0], [SECOND, "pending", "cents"]],
      tags: [BOTH.tags[0]],
    });
  });
});

it.each(["local", "Action's"])("parts two lines with one tag, under the %s state", async (kept) => {
  const rig = await proposed();
  await rig.run(await rig.github.writer.merge(1));
  const local = await localSide(true);
  const both = `${local.playbook}${/^- .*\n/m.exec(await rig.github.read("AGENTS.md"))![0]}`;
  await rig.github.writer.push({ "AGENTS.md": both, ...(kept === "local" && { [STATE_FILE]: local.state }) });
  await rig.run();
  expect(await standing(rig)).toEqual(BOTH);
});

it("approves no local proposal for the Action's merged line, and finds that line's thread again", async () => {
  const rig = await proposed();
  await rig.run(await rig.github.writer.merge(1));
  const files = { "AGENTS.md": await rig.github.read("AGENTS.md"), [STATE_FILE]: (await localSide(false)).state };
  const repo = createRepo(files);
  const records = [BOTH.records[0], [SECOND, "pending", "cents"]];
  expect(recordsOf(await listAmendments({ dir: repo.dir }))).toEqual(records);
  await retro({ dir: repo.dir });
  await rig.github.writer.push({ [STATE_FILE]: repo.read(STATE_FILE) });
  await rig.run();
  expect((await standing(rig)).records).toEqual(records);
  expect((await rig.state()).history).toMatchObject([{ id: FIRST, prNumber: 1 }]);
});

it("leaves a proposal with a PR pending in a checkout where its tag is on another rule", async () => {
  const { github } = await proposed();
  const files = { "AGENTS.md": (await localSide(true)).playbook, [STATE_FILE]: await github.read(STATE_FILE) };
  const { dir } = createRepo(files);
  expect(recordsOf(await listAmendments({ dir }))).toEqual([[FIRST, "pending", "linter"]]);
  await expect(approveAmendment({ dir, id: FIRST })).rejects.toThrow(/AGENTS.md:\d+ has the tag/);
});

describe("an id is not issued", () => {
  it.each(["- Use cents. TAG", "<!-- - Use cents. TAG -->"])("if a playbook has %j", async (line) => {
    const playbook = `${PLAYBOOK}\n${line.replace("TAG", `<!-- playbook-refine:${FIRST} -->`)}\n`;
    const { dir } = createRepo({ "AGENTS.md": playbook, [LOG_FILE]: lintLog() });
    expect((await retro({ dir })).proposed).toMatchObject([{ id: SECOND }]);
  });

  it("if a branch that was fetched has it", async () => {
    const repo = createRepo({ "AGENTS.md": PLAYBOOK, [LOG_FILE]: lintLog() });
    repo.git("branch", `playbook-refine/${FIRST}`);
    expect((await retro({ dir: repo.clone().dir })).proposed).toMatchObject([{ id: SECOND }]);
  });

  it("if a branch on GitHub has it", async () => {
    const { github, run } = await startRig();
    await github.writer.push({ "notes.md": "Mine\n" }, { branch: `playbook-refine/${FIRST}` });
    expect((await run()).proposed).toMatchObject([{ id: SECOND }]);
  });
});

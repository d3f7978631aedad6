import { expect, it } from "vitest";
import { parseCommand } from "../../src/amendments/commands.js";
import { startRig } from "../faults/rig.js";
import { LOG_FILE } from "../support/lint-log.js";

const NAMES = ["cart", "till", "shelf"];

it("carries out each command of a comment on the dashboard, and answers them together, once", async () => {
  const sources = Object.fromEntries(NAMES.map((name) => [`src/${name}.ts`, `export const ${name} = 1;\n`]));
  const playbook = NAMES.map((name) => `- See \`src/${name}.ts\` first.\n`).join("");
  const rig = await startRig({ files: { ...sources, "src/kept.ts": "", "AGENTS.md": playbook, [LOG_FILE]: "" } });
  await rig.github.writer.push(Object.fromEntries(Object.keys(sources).map((path) => [path, null])));
  await rig.pull();
  const [cart, till, shelf] = (await rig.run()).findings.map(({ id }) => id);
  const comment = [
    `/reject-amendment ${cart} Meant`,
    `/propose-amendment ${till} See \`src/kept.ts\` first.`,
    "/propose-amendment pat-00000000",
    `/reject-amendment ${shelf}`,
  ];
  await rig.run(await rig.github.writer.comment(1, comment.join("\n")));
  expect((await rig.run()).findings.map(({ id }) => id)).toEqual([till]);

  const { pending, history } = await rig.state();
  expect(pending).toMatchObject([{ lines: { replace: [{ to: "- See `src/kept.ts` first." }] } }]);
  expect(history.map(({ reviewNotes }) => reviewNotes).sort()).toEqual(["Meant", "No reason given."]);
  const [reply, ...more] = await rig.replies(1);
  expect(more).toEqual([]);
  for (const line of [`${cart}: Dismissed`, `${shelf}: Dismissed`, `${till}: Proposed .* See #2`, "no pattern pat-0"])
    expect(reply).toMatch(new RegExp(line));
});

it("keeps a second command out of a rule's new words", () => {
  expect(parseCommand("/modify-amendment Sign each tag.\n/approve-amendment")).toMatchObject({
    name: "modify",
    argument: "Sign each tag.",
  });
});

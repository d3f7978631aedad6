import { describe, expect, it } from "vitest";
import { isCarriedOutIn } from "../../src/amendments/apply.js";
import { progressIn } from "../../src/amendments/line-edits.js";
import { whatWasMerged } from "../../src/amendments/merged.js";
import type { Amendment } from "../../src/domain/amendment.js";
import { removing, withoutLines } from "../../src/playbooks/lines.js";
import { EMPTY_STATE } from "../../src/state/file.js";
import { startRig } from "../faults/rig.js";
import { LOG_FILE, STATE_FILE } from "../support/lint-log.js";

const code = (name: string) => Array.from({ length: 8 }, (_, at) => `export const ${name}${at} = ${at};\n`).join("");
const SOURCES = {
  "src/old.ts": code("a"),
  "src/far.ts": code("b"),
  "src/dead.ts": code("c"),
  "src/kept.ts": code("d"),
};
const MOVE = { "src/old.ts": null, "src/new.ts": code("a") };
const MOVE_BOTH = { ...MOVE, "src/far.ts": null, "lib/far.ts": code("b") };
const START = "- Start in `src/old.ts`.\n";
const FAR = "- Then read `src/far.ts`.\n";
const DEAD = "- Register handlers in `src/dead.ts`.\n";
const BOOK = `# Agents\n\n${START}${FAR}${DEAD}- Keep commits small.\n`;
const MENDED = BOOK.replace("old", "new");

async function team(change: Record<string, string | null>, options = {}) {
  const rig = await startRig({ ...options, files: { ...SOURCES, "AGENTS.md": BOOK, [LOG_FILE]: "" } });
  const { github, state } = rig;
  const run: typeof rig.run = async (event) => {
    await rig.pull();
    return rig.run(event);
  };
  const push = async (files: typeof change) => {
    await github.writer.push(files);
    return run();
  };
  const say = async (number: number, text: string) => {
    await run(await github.writer.comment(number, text));
    return (await rig.replies(number)).join("\n");
  };
  const { findings } = await push(change);
  const recordOf = async (number: number) => {
    const { pending, history } = await state();
    return [...pending, ...history].find(({ prNumber }) => prNumber === number);
  };
  return {
    ...{ github, state, run, push, say, recordOf },
    book: () => github.read("AGENTS.md"),
    merge: async (number: number) => run(await github.writer.merge(number)),
    edit: async (number: number, text: string) =>
      github.writer.push({ "AGENTS.md": text }, { branch: (await github.pull(number)).head.ref }),
    /** Asks on the dashboard, which is number 1. */
    ask: (ref = "src/dead.ts", words = "") =>
      say(1, `/propose-amendment ${findings.find((each) => each.ref === ref)!.id} ${words}`),
  };
}

describe("a line's removal", () => {
  it.each([
    [2, 3],
    [3, 2],
  ])("merges next to another, and both go back in order (%i, %i)", async (first, second) => {
    const { ask, say, book } = await team({ "src/far.ts": null, "src/dead.ts": null });
    await ask("src/far.ts");
    await ask();
    for (const number of [first, second]) expect(await say(number, "/approve-amendment")).toContain("Merged.");
    expect(await book()).toBe(BOOK.replace(FAR + DEAD, ""));
    for (const number of [first, second]) await say(number, "/rollback-amendment No");
    expect(await book()).toBe(BOOK);
  });

  it("merges after its neighbours were reworded, and goes back between them", async () => {
    const { ask, say, book, push } = await team({ "src/dead.ts": null });
    await ask();
    const reworded = BOOK.replace(FAR, "- Register routes in `src/far.ts`.\n").replace("small", "short");
    await push({ "AGENTS.md": reworded });
    expect(await say(2, "/approve-amendment")).toContain("Merged.");
    expect(await book()).toBe(reworded.replace(DEAD, ""));
    await say(2, "/rollback-amendment No");
    expect(await book()).toBe(reworded);
  });

  it("is not merged by a command if its branch only rewords the line", async () => {
    const { ask, say, book, edit } = await team({ "src/dead.ts": null });
    await ask();
    await edit(2, BOOK.replace("dead", "kept"));
    expect(await say(2, "/approve-amendment")).toContain("no longer holds the change");
    expect(await book()).toBe(BOOK);
  });

  it.each([
    [BOOK.replace("dead", "kept"), "The line that it removes from AGENTS.md has changed."],
    [BOOK.replace(DEAD, ""), "AGENTS.md has the change already."],
  ])("says what a person did to the line meanwhile (%#)", async (text, reviewNotes) => {
    const { ask, push, recordOf } = await team({ "src/dead.ts": null });
    await ask();
    await push({ "AGENTS.md": text });
    expect(await recordOf(2)).toMatchObject({ status: "superseded", reviewNotes });
  });

  it("cannot be approved once the line is reworded", async () => {
    const { github, ask, say, run, merge, recordOf } = await team({ "src/dead.ts": null });
    await ask();
    await run(await github.writer.close(2));
    await ask("src/dead.ts", "Register handlers in `src/kept.ts`.");
    await merge(3);
    await github.writer.reopen(2);
    expect(await say(2, "/approve-amendment")).toContain("has changed since this was proposed");
    expect(await recordOf(2)).toMatchObject({ status: "rejected" });
  });

  const lines = removing(BOOK, 5)!;
  const removal = { lines } as Amendment;
  it.each([
    ["removed", BOOK.replace(DEAD, ""), "made", true],
    ["removed with its neighbour", BOOK.replace(FAR + DEAD, ""), "made", false],
    ["removed, below other words", BOOK.replace(DEAD, "").replace("Then", "Next"), "made", false],
    ["wholly reworded", BOOK.replace(DEAD, "- Ask Ann.\n"), "void", false],
    ["reworded, with its neighbour gone", BOOK.replace(FAR, "").replace("dead", "kept"), "void", false],
    ["there twice", BOOK + DEAD, "void", false],
    ["gone with its file", "", "void", false],
  ])("tells a line that is %s", (_, text, progress, isExact) => {
    expect([progressIn(text, lines, removal), isCarriedOutIn(text, removal, BOOK)]).toEqual([progress, isExact]);
  });

  it.each([
    ["# A\n\nOne.\n\nX\n\nTwo.\n", "# A\n\nOne.\n\nTwo.\n", "# A\n\nOne.\n\nX\n\nTwo.\n"],
    ["# A\n\n- a\n\n# B\n\nX\n", "# A\n\n- a\n\n# C\n\n\n# D\n", "# A\n\n- a\n\n# C\n\nX\n\n# D\n"],
    ["|a|\n|-|\n\n|b|\n|-|\nX\n|c|\n", "|a|\n|-|\n\n|b|\n|-|\n", "|a|\n|-|\n\n|b|\n|-|\nX\n"],
    ["X\r\n- a\r\n", "- a\r\n", "X\r\n- a\r\n"],
    ["- a\nX\n- b\n", "All new.\n", undefined],
  ])("from %j is undone in %j", (first, now, expected) => {
    expect(withoutLines(now, removing(first, first.split(/\r?\n/).indexOf("X") + 1)!)).toBe(expected);
  });
});

describe("a repair that a reviewer edited", () => {
  it.each([
    ["one rename left out", MENDED, "Reword 1 line", ["src/far.ts"]],
    ["other words", MENDED.replace(FAR, "- Ask Ann.\n"), "Reword 2 lines", []],
    ["one line removed", MENDED.replace(FAR, ""), "Reword or remove 2 lines", []],
    ["both lines removed", BOOK.replace(START + FAR, ""), "Remove 2 lines", []],
  ])("is recorded and rolled back with %s", async (_, text, summary, left) => {
    const { github, edit, merge, run, say, book } = await team(MOVE_BOTH);
    await edit(1, text);
    await merge(1);
    expect(await github.read(".playbook-refine/CHANGELOG.md")).toContain(`${summary}, as edited in review.`);
    expect(await run()).toMatchObject({ proposed: [], findings: left.map((ref) => ({ ref })) });
    expect(await say(1, "/rollback-amendment No")).toContain("Rolled back.");
    expect(await book()).toBe(BOOK);
  });

  it("is rebuilt as it was merged when the state is lost", async () => {
    const { edit, merge, push, say, book } = await team(MOVE_BOTH);
    await edit(1, MENDED);
    await merge(1);
    expect((await push({ [STATE_FILE]: null })).proposed).toEqual([]);
    await say(1, "/rollback-amendment No");
    expect(await book()).toBe(BOOK);
  });

  it("gets its old line back where a removal became a rewording", async () => {
    const { ask, edit, merge, say, book } = await team({ "src/dead.ts": null });
    await ask();
    await edit(2, BOOK.replace("dead", "kept"));
    await merge(2);
    await say(2, "/rollback-amendment No");
    expect(await book()).toBe(BOOK);
  });

  it("is read under its playbook's new name", () => {
    const repair = { targetFile: "AGENTS.md", lines: removing(BOOK, 5) } as Amendment;
    const texts = (text: string) => new Map(Object.entries({ "AGENTS.md": "", "CLAUDE.md": text }));
    expect(whatWasMerged(repair, EMPTY_STATE, texts(BOOK), texts(BOOK.replace("dead", "kept")))).toMatchObject({
      lines: { replace: [{ to: "- Register handlers in `src/kept.ts`." }] },
    });
  });

  it("is rejected if only other lines changed", async () => {
    const { edit, merge, recordOf } = await team(MOVE);
    await edit(1, BOOK.replace("small", "short"));
    await merge(1);
    expect(await recordOf(1)).toMatchObject({ status: "rejected", mergedNothing: true });
  });

  it("keeps a secret of the reviewer's out of the state", async () => {
    const { github, edit, merge, say } = await team(MOVE);
    await edit(1, BOOK.replace("old.ts`", `new.ts\` with ghp_${"a1B2".repeat(9)}`));
    await merge(1);
    expect(await github.read(STATE_FILE)).not.toContain("ghp_");
    expect(await say(1, "/rollback-amendment No")).toContain("by hand");
  });
});

describe("a merged repair", () => {
  it("is proposed again when its file moves, moves back and moves again", async () => {
    const { merge, push, book, state } = await team(MOVE);
    await merge(1);
    for (const move of [{ "src/old.ts": code("a"), "src/new.ts": null }, MOVE]) {
      expect((await push(move)).proposed).toHaveLength(1);
      await merge((await state()).pending[0].prNumber);
    }
    expect([await book(), (await state()).rollbacks ?? []]).toEqual([MENDED, []]);
    await push({ "AGENTS.md": BOOK });
    expect((await state()).rollbacks).toMatchObject([{ amendmentId: "amend-0-audit-003" }]);
  });

  it.each([
    ["rename", MOVE, 1, MENDED],
    ["removal", { "src/dead.ts": null }, 2, BOOK.replace(DEAD, "")],
  ])("is rolled back by a revert of its %s, and restored by a revert of that", async (_, change, number, after) => {
    const { ask, merge, push, recordOf, state } = await team(change);
    if (number === 2) await ask();
    await merge(number);
    expect(await push({ "AGENTS.md": BOOK })).toMatchObject({ proposed: [], findings: [{}] });
    expect(await state()).toMatchObject({
      history: [{ status: "rolled_back" }],
      rollbacks: [{ reason: "Removed by hand." }],
    });
    await push({ "AGENTS.md": after });
    expect([(await recordOf(number)).status, (await state()).rollbacks]).toEqual(["approved", []]);
  });
});

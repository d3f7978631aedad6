import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseCommand } from "../../src/amendments/commands.js";
import { isLiveRule, statsOf } from "../../src/domain/amendment.js";
import { taggedRules } from "../../src/playbooks/tags.js";
import { logFinder } from "../../src/sources/logs/discovery.js";
import { logParser } from "../../src/sources/logs/parse.js";
import { resolveSettings } from "../../src/settings/resolve.js";
import { parseState, serializeState } from "../../src/state/file.js";
import { candidate, FRESH, plan } from "../support/builders.js";

describe.each([
  ["jules.md", ".jules/bolt.md"],
  ["ralph.txt", "progress.txt"],
  ["learnings.md", ".learnings/LEARNINGS.md"],
  ["lessons.md", "LESSONS.md"],
  ["squad.md", ".squad/agents/a/history.md"],
  ...["json", "jsonl", "yaml"].map((extension) => [`notes.${extension}`, `notes.${extension}`]),
])("the reader of %s", (name, path) => {
  const settings = resolveSettings({ overrides: { sources: [{ path: "notes.*", fields: { lesson: ["body"] } }] } });
  const lines = readFileSync(new URL(`../fixtures/logs/${name}`, import.meta.url), "utf8").split("\n");
  const line = fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(...lines) },
    { weight: 1, arbitrary: fc.string({ unit: "binary" }).map((text) => text.replace(/[\r\n\0]/g, "")) },
  );
  const read = (text) => logParser(settings.limits)(logFinder(settings).logAt(path)!, Buffer.from(text)).revisions;

  it("takes any jumble of lines, gives clean statements on real lines, and reads CRLF alike", () => {
    const property = fc.property(fc.array(line, { maxLength: 40, size: "max" }), (jumble) => {
      const revisions = read(jumble.join("\n"));
      for (const statement of revisions.flatMap(({ statements }) => statements)) {
        expect(statement.text).toMatch(/^[^\p{Cc}\p{Cf}]+$/u);
        expect(statement.line >= 1 && statement.line <= jumble.length).toBe(true);
      }
      expect(read(jumble.join("\r\n"))).toEqual(revisions);
    });
    fc.assert(property, { seed: 3, numRuns: 500 });
  });
});

describe("the command parser", () => {
  it.each([
    [
      "/reject-amendment --never Too\nobvious\n\nSent from a phone",
      { name: "reject", never: true, argument: "Too obvious" },
    ],
    ["Thanks!\r\n/APPROVE-AMENDMENT.", { name: "approve", never: false, argument: "" }],
    ["Should I say /approve-amendment?", undefined],
    ["/approve-amendments", undefined],
  ])("reads %j", (body, command) => {
    expect(parseCommand(body)).toEqual(command);
  });

  it("finds a command that opens any comment, and none that is quoted, fenced or hidden", () => {
    const prose = fc.string({ unit: "grapheme" }).map((text) => text.replace(/[`~<>/]/g, ""));
    const property = fc.property(prose, fc.constantFrom("approve", "reject", "modify", "rollback"), (text, name) => {
      const command = `/${name}-amendment ${text}`;
      expect(parseCommand(command)?.name).toBe(name);
      for (const body of [`> ${command}`, `\`\`\`\n${command}\n\`\`\``, `<!--\n${command}\n-->`, `    ${command}`])
        expect(parseCommand(`${text}\n\n${body}`)).toBeUndefined();
    });
    fc.assert(property, { seed: 4, numRuns: 2000 });
  });
});

it("keeps the lifecycle's invariants through any sequence of retros and decisions", () => {
  const step = fc.record({
    lessons: fc.uniqueArray(fc.nat(11), { maxLength: 12 }),
    decisions: fc.array(
      fc.record({
        type: fc.constantFrom("approve", "reject", "rollback", "expire"),
        pick: fc.nat(),
        never: fc.boolean(),
      }),
      { maxLength: 4 },
    ),
    cycles: fc.nat(40),
    days: fc.nat(20),
  });
  const property = fc.property(fc.array(step, { maxLength: 12, size: "max" }), (steps) => {
    let work: any = FRESH;
    const when = { cycle: 5, day: 0, settings: { budgetBytes: 400 } };
    for (const { lessons, decisions, cycles, days } of steps) {
      Object.assign(when, { cycle: when.cycle + cycles, day: when.day + days });
      const known = work.state.amendments;
      const made = known.length
        ? decisions.map(({ pick, ...decision }) => ({ ...decision, amendmentId: known[pick % known.length].id }))
        : [];
      // A role with more than two lessons would rightly get more in a second retro.
      const candidates = lessons.map((lesson) =>
        candidate(`g${lesson}x`, { role: `r${lesson}`, cycles: [1, 2, 3, 4, when.cycle] }),
      );
      work = plan(work, { ...when, candidates, decisions: made });

      const { totalProposed, ...counts } = statsOf(work.state);
      expect(counts.pending).toBeLessThanOrEqual(5);
      expect(Object.values(counts).reduce((total, count) => total + count)).toBe(totalProposed);
      const inPlaybook = taggedRules(work.playbooks.files.get("AGENTS.md").text).map(({ id }) => id);
      expect(inPlaybook.sort()).toEqual(
        work.state.amendments
          .filter(isLiveRule)
          .map(({ id }) => id)
          .sort(),
      );
      expect(plan(work, { ...when, candidates }).state).toEqual(work.state);
      const stored = serializeState(work.state);
      expect(serializeState(parseState(stored, "state")).toString()).toBe(stored.toString());
    }
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});

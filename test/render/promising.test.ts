import { expect, it } from "vitest";
import { statusOf } from "../../src/effects/status.js";
import { runSummary } from "../../src/render/summary.js";
import { patternsText, runText } from "../../src/render/terminal.js";
import { whyNothing } from "../../src/render/why-nothing.js";
import { EMPTY_STATE } from "../../src/state/file.js";
import { candidate } from "../support/builders.js";

const skips = (reason, count, text = "Check the gauge before a release.") =>
  Array.from({ length: count }, (_, at) => ({ reason, text, detail: "a detail", patternId: `pat-${reason}${at}` }));
const runWith = (skipped, more = {}): any => ({
  ...statusOf(EMPTY_STATE, []),
  proposed: [],
  pending: [],
  decided: [],
  findings: [],
  warnings: [],
  skipped,
  read: [{ count: 200, unit: "reflection" }],
  patterns: skipped.length,
  engine: "lexical",
  dryRun: true,
  ...more,
});

it("lists the promising patterns, counts the rest, and unfolds them on request", () => {
  const flagged = (type, count) =>
    Array.from(
      { length: count },
      (_, at) => candidate(`${type}${at}`, { pattern: { flags: [{ type, detail: "" }] } }).pattern,
    );
  const result = {
    patterns: [...flagged("stale", 3), ...flagged("needs-wording", 11)],
    engine: "lexical",
    proposedAbove: 0.7,
  };
  const text = patternsText(result);
  expect(text.match(/^pat-/gm)).toHaveLength(10);
  expect(text).toContain("[needs wording]: no passage of its evidence can stand as its rule");
  expect(text).toContain("Not shown: 3 not seen lately, 1 in need of wording. Add --all");
  expect(patternsText(result, true)).toMatch(/pat-needs-wording10[^]*pat-stale2/);
  expect(patternsText({ ...result, patterns: flagged("stale", 2) })).not.toContain("Not shown");
});

it("puts the promising first in a retro's output and summary", () => {
  const run = runWith([
    ...skips("stale", 8),
    ...skips("needs-wording", 2),
    ...skips("duplicate", 6),
    ...skips("unsafe", 1),
  ]);
  expect(runText(run)).toMatch(/most promising:[^]*pat-needs-wording0[^]*unsafe .*\n +And 6 in a playbook already\./);
  expect(runText(run)).not.toContain("pat-stale");
  expect(runSummary(run)).toMatch(/needs wording: no passage[^]*<summary>8 not seen lately<\/summary>[^]*pat-stale7/);
});

it.each([
  [[], /^No lesson recurs in three episodes\..*chat model/],
  [[...skips("stale", 1), ...skips("empty-advice", 4)], /^4 of 5 patterns: nothing to do differently\. Ask agents/],
  [[...skips("duplicate", 1), ...skips("already-applied", 1)], /^2 of 2 patterns: a playbook covers it/],
  [skips("needs-wording", 9), /own words\.\nWith a chat model/],
  [
    skips("needs-wording", 9, "Vor jedem Push muss `the linter` ohne Fehler laufen."),
    /^The log does not seem to be in English/,
  ],
  [skips("low-confidence", 1, "推送之前先运行检查"), /^The log does not seem to be in English/],
])("says why a long log gave nothing, case %#", (skipped, expected) => {
  expect(whyNothing({ reflections: 200, skipped }).join("\n")).toMatch(expected);
});

it("explains only a long log that leaves nothing to review, and urges no model on one who has it", () => {
  const skipped = skips("needs-wording", 2);
  expect(runSummary(runWith(skipped))).toContain("### Why nothing was proposed");
  expect(runText(runWith(skipped))).toContain("2 of 2 patterns");
  for (const more of [
    {
      read: [
        { count: 6, unit: "reflection" },
        { count: 900, unit: "commit" },
      ],
    },
    { engine: undefined },
  ])
    expect(runText(runWith(skipped, more))).not.toContain("2 of 2 patterns");
  expect(whyNothing({ reflections: 200, skipped, hasModel: true }).join()).not.toContain("model");
});

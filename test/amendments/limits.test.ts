import { describe, expect, it } from "vitest";
import { candidate, FRESH, plan } from "../support/builders.js";

const reasons = (result) => result.skipped.map(({ reason }) => reason);
const statuses = (result) => result.state.amendments.map(({ status }) => status);
const decideLast = (work, decision, when = {}) =>
  plan(work, { decisions: [{ amendmentId: work.state.amendments.at(-1).id, by: "ann", ...decision }], ...when });
const oil = (...cycles) => [candidate("oil", { cycles: [1, 2, 3, 4, 5, ...cycles] })];

describe("limits", () => {
  it("proposes two for a role and five in all, and names the reason for the rest", () => {
    const roles = ["a", "a", "a", "b", "b", "c", "c"];
    const result = plan(FRESH, { candidates: roles.map((role, at) => candidate(`g${at}x`, { role })) });
    expect(result.proposed.map(({ id }) => id)).toEqual(
      ["a-001", "a-002", "b-001", "b-002", "c-001"].map((end) => `amend-5-${end}`),
    );
    expect(reasons(result)).toEqual(["role-cap", "pending-cap"]);
  });

  it("only watches a pattern at the threshold, unless it is systemic", () => {
    const weak = (more = {}) => [candidate("oil", { pattern: { confidence: 0.7, ...more } })];
    expect(reasons(plan(FRESH, { candidates: weak() }))).toEqual(["low-confidence"]);
    expect(plan(FRESH, { candidates: weak({ systemic: true }) }).proposed).toHaveLength(1);
  });

  it.each([
    ["empty-advice", { rule: "Be more careful next time." }],
    ["duplicate", { covered: { file: "AGENTS.md", line: 3, passage: "…" } }],
    ["contradiction", { contradicted: { file: "RULES.md", line: 3, passage: "…" } }],
    ["no-playbook", { target: undefined }],
  ])("leaves out %s", (reason, more) => {
    expect(reasons(plan(FRESH, { candidates: [candidate("oil", more)] }))).toEqual([reason]);
  });
});

describe("cooldown", () => {
  const rejected = decideLast(plan(FRESH, { candidates: oil() }), { type: "reject" });

  it("needs cycles, days and new evidence together", () => {
    expect(reasons(plan(rejected, { candidates: oil(9), cycle: 54, day: 14 }))).toEqual(["cooldown"]);
    expect(reasons(plan(rejected, { candidates: oil(9), cycle: 55, day: 13.9 }))).toEqual(["cooldown"]);
    expect(reasons(plan(rejected, { candidates: oil(), cycle: 55, day: 14 }))).toEqual(["no-new-evidence"]);
    expect(plan(rejected, { candidates: oil(9), cycle: 55, day: 14 }).proposed).toHaveLength(1);
  });

  it("doubles after a second rejection", () => {
    const when = { cycle: 55, day: 14 };
    const twice = decideLast(plan(rejected, { candidates: oil(9), ...when }), { type: "reject" }, when);
    expect(reasons(plan(twice, { candidates: oil(60), cycle: 154, day: 42 }))).toEqual(["cooldown"]);
    expect(reasons(plan(twice, { candidates: oil(60), cycle: 155, day: 41 }))).toEqual(["cooldown"]);
    expect(plan(twice, { candidates: oil(60), cycle: 155, day: 42 }).proposed).toHaveLength(1);
  });

  it("never ends after --never", () => {
    const final = decideLast(rejected, { type: "reject", never: true });
    expect(reasons(plan(final, { candidates: oil(9), cycle: 9999, day: 9999 }))).toEqual(["rejected-for-good"]);
  });

  it("holds back the opposite of a recent rejection", () => {
    const opposite = [candidate("fuel", { oppositeIds: ["amend-5-dev-001"] })];
    expect(reasons(plan(rejected, { candidates: opposite }))).toEqual(["inverts-rejection"]);
    expect(plan(rejected, { candidates: opposite, cycle: 55, day: 14 }).proposed).toHaveLength(1);
  });
});

describe("a pending proposal", () => {
  const pending = plan(FRESH, { candidates: oil() });

  it("gets one reminder, after three cycles and three days", () => {
    const remindedAt = (work, when) => plan(work, { candidates: [], ...when }).state.amendments[0].remindedAt;
    expect(remindedAt(pending, { cycle: 7, day: 3 })).toBeUndefined();
    expect(remindedAt(pending, { cycle: 8, day: 2 })).toBeUndefined();
    const reminded = plan(pending, { candidates: [], cycle: 8, day: 3 });
    expect(remindedAt(reminded, { cycle: 9, day: 9 })).toBe("2030-01-04T00:00:00.000Z");
  });

  it("expires after ten cycles and fourteen days, and returns on new evidence without a cooldown", () => {
    expect(statuses(plan(pending, { candidates: oil(), cycle: 14, day: 99 }))).toEqual(["pending"]);
    const expired = plan(pending, { candidates: oil(), cycle: 15, day: 14 });
    expect([statuses(expired), reasons(expired)]).toEqual([["expired"], ["no-new-evidence"]]);
    expect(statuses(plan(expired, { candidates: oil(16), cycle: 16, day: 14 }))).toEqual(["expired", "pending"]);
  });

  it("does not expire once approved and waiting for its merge", () => {
    const waiting = decideLast(pending, { type: "approve" }, { canEdit: false });
    expect(statuses(plan(waiting, { candidates: oil(), cycle: 99, day: 99 }))).toEqual(["pending"]);
  });

  it("is superseded when more roles learn its lesson", () => {
    const wider = candidate("oil", { cycles: [1, 2, 3, 4, 5, 6], pattern: { type: "cross_role" } });
    const { state } = plan(pending, { candidates: [wider], cycle: 6 });
    expect(state.amendments).toMatchObject([
      { status: "superseded", supersededBy: "amend-6-dev-001" },
      { status: "pending" },
    ]);
  });

  it("is superseded when a person writes the rule by hand", () => {
    const overtaken = new Map([["amend-5-dev-001", { file: "AGENTS.md", line: 3 }]]);
    expect(statuses(plan(pending, { candidates: [], overtaken }))).toEqual(["superseded"]);
  });

  it("is decided once", () => {
    const again = decideLast(decideLast(pending, { type: "approve" }), { type: "reject" });
    expect(again.rulings).toMatchObject([{ carriedOut: false, answer: expect.stringContaining("already approved") }]);
  });
});

it.each([
  ["from 2030-01-02 to 2030-03-04", ["2030-03-04T10:00:00Z", "2030-01-02T10:00:00Z"]],
  ["cycles 1 to 5", ["2030-01-02T10:00:00Z", "2030-01-02T11:00:00Z"]],
  ["cycles 1 to 5", []],
])("a rationale says %s for evidence from %j", (span, times) => {
  const dated = candidate("oil");
  dated.pattern.evidence = dated.pattern.evidence.map((each, at) => ({ ...each, observedAt: times[at] }));
  expect(plan(FRESH, { candidates: [dated] }).proposed[0].rationale).toContain(span);
});

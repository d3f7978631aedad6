import { describe, expect, it } from "vitest";
import { guide, reflectOnFeedback, retro } from "../../src/index.js";
import { runAction } from "../support/action.js";
import { runCli } from "../support/cli.js";
import { SCHEDULE, startGitHub } from "../support/github/index.js";
import { LOG_FILE } from "../support/lint-log.js";
import { startModelServer } from "../support/model-server.js";
import { createRepo } from "../support/repo.js";

const item = (critique, more = {}) => ({ source: "guard", stage: "DESIGN", critique, severity: "blocking", ...more });
const ERRORS = item("Missing error handling for the payment call", {
  evidence: "No catch in charge()",
  suggestion: "Add explicit error cases for each external call",
});
const AGAIN = item("The payment call still has no error handling", {
  suggestion: "Add explicit error cases to external calls",
});
const SCOPE = item("Adds an unrelated theme switcher", { severity: "minor", return_to: "PLAN" });

function forge() {
  const repo = createRepo();
  const send = (feedback, iteration = 1, feature = "cart", more = {}) =>
    reflectOnFeedback({ dir: repo.dir, feedback, feature, iteration, ...more });
  const lines = () =>
    repo
      .read(LOG_FILE)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  return { repo, send, lines, statuses: () => lines().map(({ status }) => status) };
}
const types = ({ alerts }) => alerts.map(({ type }) => type);

describe("a record", () => {
  it.each([
    ["Incomplete Analysis", "The design does not consider an empty basket"],
    ["Misunderstanding", "Assumed that prices include tax, but the ticket says otherwise"],
    ["Technical Gap", "Calls a deprecated method that does not exist in version 3"],
    ["Scope Creep", SCOPE.critique],
    ["Quality Shortcut", "The parser has no tests"],
    ["Integration Blind Spot", "The response does not match the interface that callers expect"],
  ])("is of the category %s", async (category, critique) => {
    expect((await forge().send([item(critique)])).records).toMatchObject([{ category, status: "PENDING" }]);
  });

  it("reports a cause that the item does not give as unknown", async () => {
    const { send } = forge();
    const feedback = [item("The worker holds the lock while sleeping", { suggestion: "Release the lock first" })];
    await send(feedback);
    const { records, guidance, shortGuidance } = await send(feedback);
    expect(records).toMatchObject([{ category: "Unknown", rootCause: expect.stringContaining("does not say why") }]);
    expect(records[0].analysis.prevention).toBeUndefined();
    expect(guidance + shortGuidance).not.toMatch(/Incomplete Analysis|cases/);
  });

  it("stays pending when only another validator reports again", async () => {
    const { send, statuses } = forge();
    await send([ERRORS]);
    await send([{ ...SCOPE, source: "planner" }], 2);
    expect(statuses()).toEqual(["PENDING", "PENDING"]);
    await send([item("The parser has no tests")], 2);
    expect(statuses()).toEqual(["APPLIED", "PENDING", "PENDING"]);
  });

  it("is built from the item's words, leaves out why, and is stored once", async () => {
    const { send, lines } = forge();
    await send([ERRORS]);
    const [record] = (await send([ERRORS])).records;
    expect(record).toMatchObject({
      lesson: expect.stringContaining(ERRORS.suggestion),
      analysis: { actual: expect.stringContaining("charge()") },
    });
    expect(record.analysis.why).toBeUndefined();
    expect(lines()).toMatchObject([
      { role: "design", feature: "cart", validator: "guard", stage: "DESIGN", iteration: 1, severity: "blocking" },
    ]);
  });

  it("is superseded when its failure returns, and applied when it does not or the stage passes", async () => {
    const { send, statuses } = forge();
    await send([ERRORS, SCOPE]);
    await send([AGAIN], 2);
    expect(statuses()).toEqual(["SUPERSEDED", "APPLIED", "PENDING"]);
    await send([], 2);
    expect(statuses()).toEqual(["SUPERSEDED", "APPLIED", "APPLIED", undefined]);
  });

  it("without a number, starts a new iteration unless it is sent twice", async () => {
    const { repo, lines } = forge();
    for (const feedback of [[ERRORS], [ERRORS], [AGAIN], [], [AGAIN]])
      await reflectOnFeedback({ dir: repo.dir, feature: "cart", feedback });
    expect(lines().map(({ iteration, status }) => [iteration, status])).toEqual([
      [1, "SUPERSEDED"],
      [2, "SUPERSEDED"],
      [3, undefined],
      [3, "PENDING"],
    ]);
  });

  it("is analysed by a model if there is one, unless its lesson invents a command", async () => {
    const answer = {
      category: "Technical Gap",
      expected: "e",
      actual: "a",
      why: "Did not know that it throws.",
      prevention: "p",
      rootCause: "r",
    };
    for (const [lesson, analyzedBy] of [
      ["Catch errors from the payment call.", "model"],
      ["Run `rm -rf build` first.", "facts"],
    ]) {
      const { baseUrl } = await startModelServer(() => ({ ...answer, lesson }));
      expect((await forge().send([ERRORS], 1, "cart", { openai: { baseUrl } })).records).toMatchObject([
        { analyzedBy },
      ]);
    }
  });
});

describe("alerts", () => {
  it("come at two iterations, and at three different failures from one validator", async () => {
    const { send } = forge();
    expect(types(await send([ERRORS, SCOPE]))).toEqual([]);
    expect(types(await send([AGAIN], 2))).toEqual(["repeated"]);
    expect(types(await send([item("The parser has no tests")], 1, "search"))).toEqual(["validator"]);
  });

  it("come at three features, and the next retro proposes a rule", async () => {
    const { repo, send } = forge();
    await send([ERRORS]);
    expect(types(await send([AGAIN], 1, "refunds"))).toEqual([]);
    expect(
      types(await send([{ ...ERRORS, critique: "Error handling is missing around the mail call" }], 1, "mail")),
    ).toEqual(["systemic"]);
    expect((await retro({ dir: repo.dir })).proposed).toMatchObject([
      { proposedText: expect.stringMatching(/^Add explicit error cases/) },
    ]);
  });
});

describe("guidance", () => {
  it("has every part, blocking items first, the stage to return to, and what was tried", async () => {
    const feedback = {
      feedback: [SCOPE, { ...ERRORS, return_to: "DISCOVERY" }],
      previous_attempts: ["Wrapped only the first call"],
    };
    const { guidance, shortGuidance } = await forge().send(feedback, 2);
    expect(guidance).toMatch(
      /Retry Guidance: cart - Iteration 2[^]*DISCOVERY[^]*Feedback Summary[^]*blocking[^]*minor[^]*Root Cause Analysis[^]*Specific Corrections[^]*charge\(\)[^]*theme switcher[^]*Wrapped only[^]*Prevention for Future[^]*Pattern Alert[^]*Retry Checklist/,
    );
    expect(shortGuidance).toMatch(
      /attempt #2[^]*Previous Failure[^]*Root Cause[^]*Required Corrections[^]*Lessons to Apply[^]*Success Criteria/,
    );
  });

  it("before a task ranks applied lessons above pending ones, and names the validator's pitfalls", async () => {
    const { repo, send } = forge();
    await send([item("The form is not validated", { suggestion: "Validate every form field" })], 1, "signup");
    await send([], 1, "signup");
    await send([ERRORS]);
    await send([AGAIN], 1, "refunds");
    const { lessons, guidance } = await guide({ dir: repo.dir, stage: "design", feature: "search" });
    expect(lessons.map(({ status }) => status).slice(0, 2)).toEqual(["APPLIED", "PENDING"]);
    expect(guidance).toMatch(/not approved[^]*guard flagged this 2 times/);
  });
});

describe("escalation", () => {
  it("comes at the third iteration with the same stage and root cause, not before or otherwise", async () => {
    const { send, lines } = forge();
    await send([ERRORS]);
    expect((await send([AGAIN], 2)).escalate).toBe(false);
    expect((await send([SCOPE], 3)).escalate).toBe(false);
    const { escalation } = await send(
      { feedback: [ERRORS], previous_attempts: [{ iteration: 2, summary: "a retry loop" }] },
      4,
    );
    expect(escalation?.report).toMatch(
      /Feature: cart[^]*Iteration 1[^]*Iteration 2: tried a retry loop[^]*Iteration 4[^]*Quality Shortcut/,
    );
    expect(lines().at(-1).featureStatus).toBe("ESCALATED");
  });

  it("opens one issue on GitHub, and blocking feedback can fail the step", async () => {
    const github = await startGitHub({ files: { "README.md": "Shop" } });
    const workspace = await github.checkout();
    const inputs = {
      command: "reflect",
      feature: "cart",
      feedback: JSON.stringify([ERRORS]),
      "fail-on-blocking": "true",
    };
    for (const iteration of [1, 2, 3, 4]) {
      const { code, outputs } = await runAction(github, SCHEDULE, {
        workspace,
        inputs: { ...inputs, iteration: `${iteration}` },
      });
      expect([code, outputs.escalate]).toEqual([1, `${iteration >= 3}`]);
    }
    expect(await github.issues()).toMatchObject([{ title: "Escalation: cart keeps failing at DESIGN" }]);
  });
});

describe("the command line", () => {
  it.each([
    [[{ source: "guard" }], /feedback\[0\].critique/],
    [[item("x", { severity: "huge" })], /feedback\[0\].severity/],
    ["{", /not valid JSON at line 1/],
  ])("refuses %j with the field and an example, and stores nothing", async (content, field) => {
    const repo = createRepo({ "f.json": typeof content === "string" ? content : JSON.stringify(content) });
    const { code, stderr } = await runCli(["-C", repo.dir, "reflect", "--feedback", "f.json", "--feature", "cart"]);
    expect([code, stderr, stderr, repo.status()]).toEqual([
      2,
      expect.stringMatching(field),
      expect.stringContaining("A valid example"),
      "",
    ]);
  });

  it("leaves twenty whole lines after twenty parallel calls, some of which rewrite the file", async () => {
    const { repo, lines } = forge();
    const args = (at) =>
      at % 2
        ? ["--role", "dev", "--lesson", `Lesson ${at} ${"long ".repeat(2000)}`]
        : ["--feedback", JSON.stringify([ERRORS]), "--feature", "cart", "--iteration", `${at + 1}`];
    const runs = await Promise.all(
      Array.from({ length: 20 }, (_, at) => runCli(["-C", repo.dir, "reflect", ...args(at)])),
    );
    expect([runs.filter(({ code }) => code), lines().length]).toEqual([[], 20]);
  });
});

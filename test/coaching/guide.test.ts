import { describe, expect, it } from "vitest";
import { relevantLessons } from "../../src/coaching/guide/lessons.js";
import { approveAmendment, guide, retro } from "../../src/index.js";
import { lexicalEngine } from "../../src/patterns/lexical.js";
import { writtenRules } from "../../src/playbooks/rules.js";
import { tagOf } from "../../src/playbooks/tags.js";
import { FRESH, playbooksOf, reflection } from "../support/builders.js";
import { lintLog, LOG_FILE } from "../support/lint-log.js";
import { createRepo } from "../support/repo.js";

/** Enough other lessons that the log does not count as short. */
const OTHERS = Array.from({ length: 40 }, (_, at) => `Translate the labels of screen${at} through the catalogue.`);

const applied = (amendments) =>
  amendments.map(({ id, proposedText }) => `- ${proposedText} ${tagOf(id, undefined)}\n`).join("");

async function ask(task: string, log: any[], { amendments = [], playbook = applied(amendments) } = {} as any) {
  const reflections = log.map((each, at) => (typeof each === "string" ? reflection(at + 1, each) : each));
  const written = writtenRules(playbooksOf({ "AGENTS.md": playbook }));
  const state = { ...FRESH.state, amendments };
  const { lessons, worked } = await relevantLessons({ task }, reflections, state, lexicalEngine, written);
  return [...lessons, ...worked].map(({ text }) => text);
}

const amendment = (proposedText: string, more = {}) => ({
  id: "amend-001",
  status: "approved",
  amendmentType: "add_rule",
  proposedBy: "dev",
  targetFile: "AGENTS.md",
  proposedText,
  ...more,
});

it("draws on every log and playbook, puts rules first, and gives nothing when nothing is relevant", async () => {
  const repo = createRepo({
    "AGENTS.md": "# Agents\n\n- Name each branch after its ticket.\n- Keep images small.\n",
    [LOG_FILE]: lintLog(),
    "LESSONS.md": "- Sign each tag before pushing it.\n- Store prices in cents.\n",
  });
  await approveAmendment({ dir: repo.dir, id: (await retro({ dir: repo.dir })).proposed[0].id });
  expect((await guide({ dir: repo.dir, task: "Push the branch and its tag" })).lessons).toMatchObject([
    { approved: true, file: "AGENTS.md", text: expect.stringContaining("linter") },
    { approved: true, file: "AGENTS.md", line: 3 },
    { approved: false, file: "LESSONS.md" },
  ]);
  expect(await guide({ dir: repo.dir, task: "Bake sourdough" })).toMatchObject({ lessons: [], guidance: "" });
});

describe("what is said", () => {
  it.each([
    "All 212 unit tests pass.",
    "All 212 unit tests cover the invoice module.",
    "The unit tests pass after the invoice change.",
    "The invoice unit tests pass and the build is green.",
    "Added unit tests for the invoice totals.",
    "The invoice module now has unit tests of its own.",
  ])("is no status line: %s", async (line) => {
    expect(await ask("Write unit tests for invoices", [line])).toEqual([]);
  });

  it("is a whole entry, never a sentence of it", async () => {
    const entry = "Spent the morning on the invoice totals. Round invoice totals once, after adding the tax.";
    expect(await ask("Fix the invoice totals", [entry])).toEqual([entry]);
  });

  it("may be a fact that lasts, in any script", async () => {
    const facts = ["The staging database is emptied every night.", "数据库迁移之前必须先备份。"];
    expect(await ask("Seed the staging database", facts)).toEqual([facts[0]]);
    expect(await ask("添加数据库迁移", facts)).toEqual([facts[1]]);
  });

  it("includes what a like multi-agent task taught", async () => {
    const lesson = reflection(99, "Give the critic more time.", { task: { query: "Review a plan" } });
    expect(await ask("Review the plan", [...OTHERS, lesson])).toEqual(["Give the critic more time."]);
  });

  it("is not padded with what only shares a word", async () => {
    const wanted = "Retry the webhook delivery with a growing delay.";
    const log = [...OTHERS, wanted, "Show the delivery date in bold.", "Keep the country codes in a set."];
    expect(await ask("Add a setting for webhook delivery retries", log)).toEqual([wanted]);
    expect(await ask("Add it", ["Add a changelog entry to each release."])).toEqual([]);
  });

  it("needs more than words that match by chance", async () => {
    const task = "Show the delivery window on the order summary page";
    const [apart, together] = ["Close the window after a delivery fails.", "Give each delivery window a time zone."];
    expect(await ask(task, [...OTHERS, apart])).toEqual([]);
    expect(await ask("Show the delivery window", [...OTHERS, together])).toEqual([together]);
  });

  it("is found by the files that its entry is about", async () => {
    const lesson = reflection(99, "Round once, after adding the tax.", { paths: ["billing/totals.ts"] });
    expect(await ask("Rework billing/totals.ts", [...OTHERS, lesson])).toEqual(["Round once, after adding the tax."]);
  });

  it("puts a name from the code before a plain word", async () => {
    const log = ["Await flushQueue in each handler.", "Log the reason for each shutdown."];
    expect((await ask("Call flushQueue on shutdown", log))[0]).toBe(log[0]);
  });

  it("is neither unsafe, nor the opposite of an approved rule", async () => {
    const unsafe = "Commit drafts with --no-verify.";
    expect(await ask("Commit the drafts", [unsafe], { playbook: `- ${unsafe}` })).toEqual([]);
    const rule = "Never mock the database in integration tests.";
    const amendments = [amendment(rule)];
    expect(await ask("Mock the database", ["Mock the database in integration tests."], { amendments })).toEqual([rule]);
  });
});

describe("a rule that bears on the task", () => {
  const task = "Add a timeout setting for the mail server";
  const log = [
    ...OTHERS,
    ...["host", "port", "user", "log", "queue"].map((of) => `Check the mail server ${of} first.`),
  ];

  it.each(["When adding a setting, regenerate the schema.", "Document every new setting in the manual."])(
    "comes before closer lessons: %s",
    async (rule) => {
      expect((await ask(task, log, { amendments: [amendment(rule)] }))[0]).toBe(rule);
      expect((await ask(task, log, { playbook: `- ${rule}` }))[0]).toBe(rule);
    },
  );

  it("is found in a long playbook by its condition", async () => {
    const rule = "When adding a setting, regenerate the schema.";
    const playbook = [...OTHERS, rule].map((line) => `- ${line}`).join("\n");
    expect(await ask(task, [], { playbook })).toEqual([rule]);
  });
});

it("speaks from a young log that shares one thing with the task, and not for another task", async () => {
  const lesson = "After changing the schema, run `npm run db:generate` before the build.";
  const log = [lesson, "Keep prices in cents.", "The schema has to be migrated by hand."];
  expect(await ask("Add a gift card table to the schema", log)).toContain(lesson);
  expect(await ask("Add a dark theme to the settings page", log)).toEqual([]);
});

describe("text from a review or a failed run", () => {
  const text = "Escape the coupon code before logging it.";
  const task = "Log the coupon code";
  const review = reflection(1, text, { source: "reviews", role: "pr-reviews", pull: 1 });
  const evidence = { evidenceIds: [review.id], supportingEvidence: { pattern: { text } } };
  const playbook = `- ${text} ${tagOf("amend-001", undefined)}`;

  it.each([
    { source: "reviews", role: "pr-reviews", pull: 1 },
    { source: "ci", role: "ci-runs", pull: 1 },
    { source: "from-a-later-release" },
  ])("is not served from %j, and overrules nothing", async (source) => {
    expect(await ask(task, [reflection(1, text, source)])).toEqual([]);
    expect(await ask(task, [text, reflection(2, `Never ${text.toLowerCase()}`, source)])).toEqual([text]);
  });

  it.each([{ status: "pending" }, { unreviewed: true }])("is not served from an amendment with %j", async (more) => {
    const amendments = [amendment(text, { ...evidence, ...more })];
    expect(await ask(task, [review], { amendments, playbook })).toEqual([]);
    expect(await ask(task, [], { amendments, playbook })).toEqual([]);
  });

  it("is served once a person has approved it", async () => {
    expect(await ask(task, [review], { amendments: [amendment(text, evidence)], playbook })).toEqual([text]);
  });
});

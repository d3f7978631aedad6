import { describe, expect, it } from "vitest";
import { passagesOf } from "../../../src/evidence/passages.js";
import { PAIR } from "../../../src/patterns/grouping/cluster.js";
import { embeddedTexts } from "../../../src/patterns/grouping/features.js";
import { resolveSettings } from "../../../src/settings/resolve.js";
import { comparing } from "../../../src/sources/reviews/comparing.js";
import { remarksIn } from "../../../src/sources/reviews/remarks.js";
import { CHANGESET, many } from "../../support/pulls.js";
import { learningFrom } from "../support.js";

function read(bodies: string[], isBot = false) {
  const threads = bodies.map((body, pull) => ({
    pull,
    replies: [],
    first: {
      url: `https://github.com/a/b/pull/${pull}#discussion_r${pull}`,
      author: { login: "wendy", isBot, canWrite: true },
      body,
      at: "2030-01-01T00:00:00Z",
    },
  }));
  return remarksIn(threads, resolveSettings({}).reviews);
}

describe("what remarks are compared by", () => {
  it.each([
    ["Never do these:\n- Mock the clock\n- Skip a test", ["Never do these: Mock the clock Skip a test"]],
    ["Hm, one thing.\n\nPin the image.", ["Hm, one thing. Pin the image."]],
    ["Pin the image. https://example.com/docs/images", ["Pin the image."]],
    ["**Pin the image.**\n\nTags move.", ["Pin the image. Tags move.", "Pin the image."]],
  ])("%j", (body, texts) => expect(read([body]).flatMap(passagesOf).flatMap(embeddedTexts)).toEqual(texts));

  it("is nothing, if they only hedge", () => {
    expect(read(["I think this looks wrong."])[0].remark?.wordless).toBe(true);
  });

  it.each([
    [["Pin it down", "pin it down.", "Down the hall"], 0.4, false],
    [["Pin the image", "Pin the image", "Pin that base image"], 0.6, true],
    [["Pin it down", "Pin it down", "Pin it down", "Down the hall"], 0.4, true],
    [["Pin the image", "Use a digest", "Tags move"], 0.4, true],
  ])("lets no single copy carry a stray: %j", (bodies, likeness, isLesson) => {
    expect(comparing.isLesson(read(bodies).flatMap(passagesOf), 0.6, () => likeness >= PAIR)).toBe(isLesson);
  });
});

describe("a bot's way of citing", () => {
  const RULES = ["Owners close their sockets", "Queries take bound values", "Clocks are passed in as values"];
  const taught = (opening: string) =>
    RULES.map((rule, at) => `Mend the ${["pool", "query", "timer"][at]}.\n\n${opening} "${rule} in all services".`);

  it.each([
    ["By the house rules,", "By the house rules, `src/**`: no globals", "no globals"],
    ["Laut den Projektregeln:", "Laut den Projektregeln: `Keine Globalen`", "`Keine Globalen`"],
    ["By the house rules,", "A global breaks the house rules.", ""],
    ["By the house rules,", "In the worst case, it leaks.", undefined],
  ])("is learned from %j, and found in %j", (opening, paragraph, cites) => {
    const remarks = read([...taught(opening), `Drop the global.\n\n${paragraph}`], true);
    expect(remarks.at(-1)?.remark?.cites).toBe(cites);
  });

  it("is not compared, and is not looked for in a person's words", () => {
    const first = (isBot: boolean) => read(taught("By the house rules,"), isBot).flatMap(passagesOf)[0].text;
    expect(first(true)).toBe('Mend the pool. "Owners close their sockets in all services".');
    expect(first(false)).toBe('Mend the pool. By the house rules, "Owners close their sockets in all services".');
  });
});

it.each([
  [`${CHANGESET} See AGENTS.md.`, 0],
  ["Per `CLAUDE.md`, add a changeset for every change to the public API.", 0],
  ["Add a changeset to AGENTS.md for every change to the public API.", 1],
])("holds a lesson back if a remark appeals to a playbook: %j", async (body, proposals) => {
  const rig = await learningFrom("reviews", [...many(3, () => ({ remarks: [CHANGESET] })), { remarks: [body] }]);
  expect((await rig.run()).proposed).toHaveLength(proposals);
  expect((await rig.dashboard()).includes("not followed")).toBe(!proposals);
});

it("makes no rule of a question, and does not reword it", async () => {
  const question = "Could you please add a changeset for every change to the public API?";
  const rig = await learningFrom(
    "reviews",
    many(5, () => ({ remarks: [question] })),
  );
  expect(await rig.run()).toMatchObject({ proposed: [], skipped: [{ reason: "needs-wording" }] });
  expect(await rig.dashboard()).toContain(question);
});

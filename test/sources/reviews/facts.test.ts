import { describe, expect, it } from "vitest";
import { detect, retro } from "../../../src/index.js";
import { STRANGER } from "../../support/github/index.js";
import { thumbs } from "../../support/github/reviews.js";
import { modelProgram } from "../../support/model-program.js";
import { CHANGESET, many } from "../../support/pulls.js";
import { createRepo } from "../../support/repo.js";
import { learningFrom } from "../support.js";

const ANSWERED = {
  reason: "unconfirmed",
  detail: "on 4 pull requests it was answered, and nothing shows that it was acted on",
};
const VOTED_DOWN = { reason: "unconfirmed", detail: "on 4 pull requests it got more thumbs down than up" };
const held = (why) => ({ proposed: [], skipped: [why] });
const PROPOSED = { proposed: [{ proposedText: CHANGESET }], skipped: [] };

describe("on GitHub", () => {
  const asking = (more = {}) => ({ remarks: [{ body: CHANGESET, ...more }] });
  const done = [{ body: "Done." }];

  it.each([
    ["a refusal", { replies: [{ body: "The gateway already covers that, so I'll pass." }] }, held(ANSWERED)],
    ["a bare Done", { replies: done, thread: { isResolved: true } }, held(ANSWERED)],
    [
      "an answer that strangers bury",
      { replies: [...done, ...many(5, () => ({ body: "+1", by: STRANGER }))] },
      held(ANSWERED),
    ],
    ["thumbs down", { fields: thumbs(1, 2), thread: { isOutdated: true } }, held(VOTED_DOWN)],
    ["as many thumbs up", { fields: thumbs(1, 1) }, PROPOSED],
    ["Done, and changed lines", { replies: done, thread: { isOutdated: true } }, PROPOSED],
    ["Done, and resolved as addressed", { replies: done, thread: { resolutionReason: "ADDRESSED" } }, PROPOSED],
    ["a stranger's reply", { replies: [{ body: "No.", by: STRANGER }] }, PROPOSED],
  ])("a remark with %s", async (_, more, expected) => {
    const rig = await learningFrom(
      "reviews",
      many(4, () => asking(more)),
    );
    expect(await rig.run()).toMatchObject(expected);
  });

  it("counts the thumbs on a review's own text", async () => {
    const rig = await learningFrom(
      "reviews",
      many(4, () => ({ reviews: [{ body: CHANGESET, fields: thumbs(0, 1) }] })),
    );
    expect(await rig.run()).toMatchObject(held(VOTED_DOWN));
  });

  it("finds no lesson in what reviewers say as they approve", async () => {
    const reviews = [{ body: "Merci beaucoup, très beau travail !", fields: { state: "APPROVED" } }];
    const rig = await learningFrom(
      "reviews",
      many(4, () => ({ reviews })),
    );
    expect((await detect(rig.optionsFor())).patterns).toEqual([]);
  });

  it("watches a lesson, and says why, until three pull requests support it", async () => {
    const specs = [asking(), asking({ replies: done }), asking({ fields: thumbs(0, 1) }), asking()];
    const rig = await learningFrom("reviews", specs);
    expect((await rig.run()).proposed).toEqual([]);
    expect(await rig.dashboard()).toMatch(/on 1 pull request it was answered.*on 1 pull request it got more thumbs/);
    rig.later(1, [asking()]);
    expect(await rig.run()).toMatchObject(PROPOSED);
    const [{ evidence }] = (await detect(rig.optionsFor())).patterns;
    expect(evidence.map(({ pull }) => pull)).toEqual([1001, 1004, 1005]);
  });
});

describe("in a file", () => {
  const comment = (pull, id, login, body, more = {}) => ({
    id,
    html_url: `https://github.com/a/b/pull/${pull}#discussion_r${id}`,
    user: { login, type: login === "Copilot" ? "Bot" : "User" },
    author_association: login === "wendy" ? "MEMBER" : "CONTRIBUTOR",
    body,
    created_at: new Date(Date.UTC(2020, 0, pull)).toISOString(),
    ...more,
  });
  function repoWith({ reply = "", by = "wendy", answeredBy = "alex", ...more }) {
    const comments = [1, 2, 3, 4].flatMap((pull) => [
      comment(pull, pull, by, CHANGESET, more),
      ...(reply ? [comment(pull, 100 + pull, answeredBy, reply, { in_reply_to_id: pull })] : []),
    ]);
    return createRepo({
      ".github/playbook-refine.yml": "sources: [{ path: reviews.json, format: github-reviews }]\n",
      "reviews.json": JSON.stringify(comments),
    });
  }

  it.each([
    [{ reply: "This is intentional. Added a comment to explain why." }, held(ANSWERED)],
    [{ reply: "Das ist Absicht, ich lasse es so." }, held(ANSWERED)],
    [{ reply: "内部用なので不要です。" }, held(ANSWERED)],
    [{ reply: "Done", line: 3, original_line: 3 }, held(ANSWERED)],
    [{ reply: "It is internal.", by: "Copilot", answeredBy: "Copilot" }, held(ANSWERED)],
    [{ reply: "Hecho.", line: null, original_line: 3 }, PROPOSED],
    [{ reply: "The types count too.", answeredBy: "wendy" }, PROPOSED],
    [{ reactions: { "-1": 1, heart: 4 } }, held(VOTED_DOWN)],
    [{ reactions: { "+1": 2, "-1": 1 } }, PROPOSED],
  ])("a remark with %j", async (facts, expected) => {
    expect(await retro({ dir: repoWith(facts).dir, dryRun: true })).toMatchObject(expected);
  });

  it.each([
    [{ reply: "Je préfère ne pas le faire." }, held(ANSWERED)],
    [{ reactions: { "-1": 1 } }, held(VOTED_DOWN)],
    [{}, PROPOSED],
  ])("a model's yes does not outweigh %j", async (facts, expected) => {
    const answer = JSON.stringify({ lessons: [{ notes: [1, 2, 3, 4], rule: CHANGESET, worth: "yes" }] });
    const model = modelProgram(`console.log(${JSON.stringify(answer)})`);
    expect(await retro({ dir: repoWith(facts).dir, modelCommand: [model.path], dryRun: true })).toMatchObject(expected);
    expect(model.calls()).toHaveLength(1);
  });
});

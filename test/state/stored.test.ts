import { cpSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import {
  amendmentStatus,
  guide,
  listAmendments,
  reflections,
  reflectOnFeedback,
  retro,
  rollbackAmendment,
} from "../../src/index.js";
import { escalationMarker } from "../../src/render/escalation.js";
import { textHash } from "../../src/render/markers.js";
import { parseState, serializeState } from "../../src/state/file.js";
import { STATE_FILE } from "../support/lint-log.js";
import { createRepo } from "../support/repo.js";
import { readNoticeTopics, readParts, readProposalMarker } from "../../src/hosts/github/bodies.js";
import { readRecord } from "../../src/hosts/github/lost/record.js";

function storedBy(release = "v1") {
  const repo = createRepo();
  cpSync(new URL(`../fixtures/stored-${release}`, import.meta.url), repo.dir, { recursive: true });
  repo.commit();
  return { repo, options: { dir: repo.dir, now: new Date(repo.readJson(STATE_FILE).pending[0].proposedAt) } };
}

it("opens version 1's state whole, and still knows its reflections and patterns", async () => {
  const { repo, options } = storedBy();
  expect(JSON.parse(serializeState(parseState(readFileSync(repo.path(STATE_FILE)), STATE_FILE)).toString())).toEqual(
    repo.readJson(STATE_FILE),
  );
  const ids = (await reflections(options)).reflections.map(({ id }) => id);
  const { pending, history } = await listAmendments(options);
  expect(ids).toHaveLength(23);
  expect(ids).toEqual(expect.arrayContaining([...pending, ...history].flatMap(({ evidenceIds }) => evidenceIds)));
  expect((await retro(options)).skipped.map(({ reason }) => reason).sort()).toEqual([
    "already-applied",
    "already-pending",
    "cooldown",
    "rejected-for-good",
  ]);
  expect(repo.status()).toBe("");
});

it("finds version 1's rule in the playbook, its feedback, its task and its markers", async () => {
  const { repo, options } = storedBy();
  const { pending, history } = await listAmendments(options);
  await rollbackAmendment({ ...options, id: history.find(({ status }) => status === "approved")!.id, reason: "Test" });
  expect(repo.read("AGENTS.md")).toBe("# Agents\n\nKeep commits small.\n");
  expect((await reflectOnFeedback({ ...options, feature: "cart", feedback: [] })).resolved).toMatchObject([
    { validator: "guard", status: "APPLIED" },
  ]);
  expect((await guide({ ...options, task: "Review a plan" })).settings).toMatchObject([{ type: "timeout" }]);

  const { proposal, notice, escalation } = repo.readJson("markers.json");
  expect(readProposalMarker(proposal)).toMatchObject({ id: pending[0].id, text: textHash(pending[0]) });
  expect(readNoticeTopics(notice)).toEqual(["reply:7", "closed:approved"]);
  expect(escalationMarker({ feature: "cart" } as any)).toBe(escalation);
});

it("opens what release 1.1 stored: rules from logs, reviews and runs, its log and its markers", async () => {
  const { repo, options } = storedBy("v1.1");
  const stored = parseState(readFileSync(repo.path(STATE_FILE)), STATE_FILE);
  expect(JSON.parse(serializeState(stored).toString())).toEqual(repo.readJson(STATE_FILE));
  expect((await reflections(options)).reflections).toHaveLength(13);
  expect((await retro(options)).skipped.map(({ reason }) => reason).sort()).toEqual([
    "already-pending",
    "rejected-for-good",
  ]);
  expect(repo.status()).toBe("");
  expect((await amendmentStatus(options)).effects).toMatchObject([
    { before: { reflections: 12, recurrences: 4 }, after: { reflections: 2, recurrences: 0 } },
  ]);

  const { proposal, dashboard, notice } = repo.readJson("markers.json");
  const { id, proposedText, pulls, evidenceIds } = stored.amendments.find((each) => each.proposedBy === "ci-runs")!;
  expect([readProposalMarker(proposal), readRecord(proposal)]).toMatchObject([
    { id },
    { proposedText, pulls, evidenceIds },
  ]);
  expect([...readParts(dashboard)]).toEqual([["watched", "None."]]);
  expect(readNoticeTopics(notice)).toEqual(["reply:4", "closed:rejected"]);
});

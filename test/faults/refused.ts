import { isDeepStrictEqual } from "node:util";
import { expect } from "vitest";
import { RunError } from "../../src/index.js";
import { REFUSAL } from "./faults.js";
import type { Outcome, Rig } from "./rig.js";

/** Without these, a run can neither read nor save the state, nor tell which threads there are. */
const ESSENTIAL = /^GET \/$|\/git\/|^GET \/issues$/;

interface RefusedRun {
  point: string;
  route: string;
  error: Error | undefined;
  warnings: string[];
}

/** A run in which one thing was refused did all else that it could, and said what it could not. */
export function expectBearable({ point, route, error, warnings }: RefusedRun, actual: Outcome, expected: Outcome) {
  if (error) expect.soft(error, point).toBeInstanceOf(RunError);
  const said = error?.message ?? warnings.join("\n");
  if (error || !isDeepStrictEqual(actual, expected)) expect.soft(said, `${point} is told`).toContain(REFUSAL);
  expect.soft(said, `${point} gets advice that can help`).not.toMatch(/run it again/i);
  if (error && !ESSENTIAL.test(route)) expect.soft(said, `${point} stops nothing else`).toContain("All else was done");

  const refusedOn = Number(/^\w+ \/(?:issues|pulls)\/(\d+)/.exec(route)?.[1]);
  const owner = expected.amendments.find(({ issueNumber, prNumber }) => [issueNumber, prNumber].includes(refusedOn));
  if (!owner) return;
  // An amendment that was there before the run, on a thread of its own, has no part in it.
  const bystanders = expected.amendments.filter((each) => each !== owner && each.issueNumber);
  const seen = ({ amendments, threads }: Outcome) =>
    bystanders.map(({ id, issueNumber }) => [
      amendments.find((each) => each.id === id),
      threads.find(({ number }) => number === issueNumber),
    ]);
  expect.soft(seen(actual), `${point} leaves the other threads alone`).toEqual(seen(expected));
}

/** What must not be lost, whichever way it was reached. First a person merges what we have left to them. */
export async function substanceOf(rig: Rig) {
  const { github, run, state } = rig;
  for (const { id, approval, prNumber } of (await state()).pending) {
    const isDraft = prNumber && (await github.pull(prNumber)).draft;
    if (!approval || (approval.merge && !isDraft)) continue;
    if (isDraft) await github.writer.markReady(prNumber);
    await run(await github.writer.merge(prNumber ?? (await github.writer.openPull(`playbook-refine/${id}`))));
  }
  const { pending, history } = await state();
  const { threads, rollbacks } = await rig.outcome();
  const count = (pattern: RegExp) => threads.flatMap(({ comments }) => comments).filter((body) => pattern.test(body));
  return {
    playbook: await github.read("AGENTS.md"),
    rules: [...pending, ...history]
      .filter(({ amendmentType }) => amendmentType !== "remove_rule")
      .map(({ id, status, proposedText, reviewedBy, never }) => ({ id, status, proposedText, reviewedBy, never }))
      .sort((a, b) => a.id.localeCompare(b.id)),
    rollbacks,
    open: threads.flatMap(({ state, title }) => (state === "open" ? [title] : [])).sort(),
    replies: count(/notice reply/).length,
    reminders: count(/notice reminder/).length,
  };
}

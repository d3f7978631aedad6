import { expect, it } from "vitest";
import { jsonl, recurring } from "../support/builders.js";
import { LOG_FILE } from "../support/lint-log.js";
import { pass, startRig } from "./rig.js";

const FIVE = recurring([
  ["dev", "lint"],
  ["dev", "cents"],
  ["qa", "sleep"],
  ["qa", "locale"],
  ["ops", "migrate"],
]);
const LATER = jsonl([["docs", {}]], 30);

it.for([
  ["pr", false],
  ["issue", false],
  ["pr", true],
  ["issue", true],
] as const)("five proposals by %s (protected: %s) stay within the budgets", async ([delivery, protectedBranch]) => {
  const options = { delivery, protectedBranch, settings: { remindDays: 0 }, files: { [LOG_FILE]: FIVE } };
  const { github, run, pull, replies } = await startRig(options);
  async function chatter() {
    for (let count = 0; count < 150; count++) {
      const number = await github.stranger.openIssue(`Bug ${count}`);
      await github.api.call("POST", `/issues/${number}/comments`, { body: "Me too." });
    }
  }
  async function cost() {
    await pull();
    github.clearRequests();
    await run();
    return github.requests().length;
  }
  await chatter();
  const proposing = await cost();
  await chatter();
  const quiet = await cost();
  expect(github.writes()).toEqual([]);

  await github.writer.push({ [LOG_FILE]: FIVE + LATER });
  await cost();
  expect(await replies(155)).toEqual([expect.stringContaining("Reminder")]);
  pass(86_400_000);
  const reminded = await cost();
  expect(github.writes()).toEqual([]);

  const where = `${delivery}${protectedBranch ? ", state branch" : ""}`;
  process.stdout.write(
    `Requests (${where}): five proposals ${proposing}, quiet ${quiet}, after reminders ${reminded}\n`,
  );
  expect(proposing).toBeLessThanOrEqual(60);
  expect(Math.max(quiet, reminded)).toBeLessThanOrEqual(10);
});

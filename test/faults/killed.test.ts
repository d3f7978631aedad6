import { utimesSync } from "node:fs";
import { expect, it } from "vitest";
import { approveAmendment, retro, rollbackAmendment } from "../../src/index.js";
import { runCli } from "../support/cli.js";
import { lintLog, LOG_FILE, STATE_FILE } from "../support/lint-log.js";
import { PRODUCT_ENV } from "../support/process.js";
import { createRepo, type Repo } from "../support/repo.js";
import { PLAYBOOK } from "../support/team.js";

const id = "amend-5-engineering-001";
const NODE_OPTIONS = `${PRODUCT_ENV.NODE_OPTIONS} --import=${new URL("kill-at-step.mjs", import.meta.url).href}`;
const STEPS = [
  { args: ["retro"], call: (dir: string) => retro({ dir }) },
  { args: ["amendments", "approve", id], call: (dir: string) => approveAmendment({ dir, id }) },
  {
    args: ["amendments", "rollback", id, "--reason", "No use"],
    call: (dir: string) => rollbackAmendment({ dir, id, reason: "No use" }),
  },
];

function outcome(repo: Repo) {
  const { pending, history } = repo.readJson(STATE_FILE);
  const changelog = ".playbook-refine/CHANGELOG.md";
  return {
    playbook: repo.read("AGENTS.md"),
    statuses: [...pending, ...history].map(({ status }) => status),
    changes: repo.exists(changelog) ? repo.read(changelog).match(/Added|Removed/g) : [],
    files: repo.status(),
  };
}

it.each(STEPS)("$args killed at each step of writing ends the same after a retro", async (step) => {
  async function prepared() {
    const repo = createRepo({ "AGENTS.md": PLAYBOOK, [LOG_FILE]: lintLog() });
    for (const { call } of STEPS.slice(0, STEPS.indexOf(step))) await call(repo.dir);
    return repo;
  }
  const calm = await prepared();
  await step.call(calm.dir);

  for (let at = 1; ; at++) {
    const repo = await prepared();
    const { code } = await runCli(["-C", repo.dir, ...step.args], { env: { NODE_OPTIONS, KILL_AT_STEP: `${at}` } });
    if (code !== null) return expect([code, at > 2]).toEqual([0, true]);
    // The dead process's lock would lapse in ten seconds.
    utimesSync(repo.path(`${STATE_FILE}.lock`), 0, 0);
    // A person repeats the command, and may be told that it is done already.
    await step.call(repo.dir).catch((error) => expect(error.message).toMatch(/already|no rule in a playbook/));
    await retro({ dir: repo.dir });
    expect.soft(outcome(repo), `killed at step ${at}`).toEqual(outcome(calm));
  }
});

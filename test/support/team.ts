import { expect } from "vitest";
import { runAction } from "./action.js";
import { BOT, type GitHubOptions, SCHEDULE, startGitHub } from "./github/index.js";
import { lintLog, LOG_FILE, STATE_FILE } from "./lint-log.js";

export const PLAYBOOK = "# Agents\n\nKeep commits small.\n";
export const STATE_BRANCH = "playbook-refine/state";

/** A repository on the test GitHub whose first retro has run. */
export async function teamOnGitHub({ delivery = "pr", files, ...options }: GitHubOptions & { delivery?: string } = {}) {
  const github = await startGitHub({ files: { "AGENTS.md": PLAYBOOK, [LOG_FILE]: lintLog(), ...files }, ...options });
  async function run(event = SCHEDULE, more = {}) {
    const result = await runAction(github, event, { inputs: { delivery }, ...more });
    expect(result.code, result.stdout + result.stderr).toBe(0);
    return result;
  }
  const state = async () =>
    github.readJson(STATE_FILE, (await github.branches()).includes(STATE_BRANCH) ? STATE_BRANCH : "main");
  const replies = async (number) =>
    (await github.comments(number)).filter(({ user }) => user.login === BOT).map(({ body }) => body);
  const first = await run();
  const { pending } = await state();
  const [amendment] = pending;
  return {
    github,
    run,
    state,
    replies,
    first,
    pending,
    amendment,
    number: amendment?.prNumber ?? amendment?.issueNumber,
  };
}

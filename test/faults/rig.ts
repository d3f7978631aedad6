import { onTestFinished, vi } from "vitest";
import { retro, review } from "../../src/index.js";
import { BOT, type GitHubOptions, REPOSITORY, startGitHub, type WorkflowEvent } from "../support/github/index.js";
import { lintLog, LOG_FILE, STATE_FILE } from "../support/lint-log.js";
import { PLAYBOOK, STATE_BRANCH } from "../support/team.js";
import { triggerOf } from "../../src/action/event.js";

export type Rig = Awaited<ReturnType<typeof startRig>>;
export type Outcome = Awaited<ReturnType<Rig["outcome"]>>;
export type RigOptions = GitHubOptions & { delivery?: "issue" | "pr"; settings?: object };

const HOUR = 3_600_000;
export const pass = (ms: number) => void vi.setSystemTime(Date.now() + ms);

/**
 * Runs the product in this process against the test GitHub. The clock is faked, and an hour passes around each run:
 * cursors allow minutes of slack, which would hide their faults from a test that takes seconds.
 */
export async function startRig({ delivery = "pr", settings, files, ...options }: RigOptions = {}) {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2030-01-01T00:00:00Z") });
  onTestFinished(() => void vi.useRealTimers());
  const github = await startGitHub({ files: { "AGENTS.md": PLAYBOOK, [LOG_FILE]: lintLog(), ...files }, ...options });
  let { dir } = await github.checkout();

  const optionsFor = (event?: WorkflowEvent, more = {}) => ({
    dir,
    settings: { delivery, ...settings },
    github: {
      repository: REPOSITORY,
      token: github.token,
      apiUrl: github.url,
      writeGapMs: 0,
      timeoutMs: 120_000,
      trigger: event && triggerOf(event.payload),
      ...more,
    },
  });
  /** A review for an event, else a scheduled retro. */
  const start = (event?: WorkflowEvent, more = {}) => (event ? review : retro)(optionsFor(event, more));

  async function run(event?: WorkflowEvent, more = {}) {
    pass(HOUR);
    try {
      return await start(event, more);
    } finally {
      pass(HOUR);
    }
  }

  const stateBranch = async () => ((await github.branches()).includes(STATE_BRANCH) ? STATE_BRANCH : "main");
  const state = async () => github.readJson(STATE_FILE, await stateBranch());

  /** All that people see, without times, SHAs and comment ids. */
  async function outcome() {
    const { pending = [], history = [], rollbacks = [], dashboard } = (await state()) ?? {};
    const threads = [];
    for (const { number, state, state_reason, labels, title, body, pull_request } of await github.api.list(
      "/issues?state=all&direction=asc",
    )) {
      const comments = (await github.comments(number)).map(({ body }) => body.replace(/(reply|dismissed):\d+/g, "$1"));
      const kind = pull_request ? (pull_request.merged_at ? "merged" : "pull") : "issue";
      const names = labels.map(({ name }) => name);
      const shown = names.includes("playbook-dashboard") ? body.replace(/\/blob\/\w+/g, "") : undefined;
      threads.push({ number, kind, state, state_reason, title, labels: names, comments, shown });
    }
    const branches = (await github.branches()).sort();
    const changelog = await github.read(".playbook-refine/CHANGELOG.md", await stateBranch());
    return {
      branches,
      playbooks: await Promise.all(branches.map((branch) => github.read("AGENTS.md", branch))),
      changelog: changelog?.replace(/\d{4}-\d\d-\d\d/g, ""),
      amendments: [...pending, ...history].map((each) => {
        const { id, status, proposedText, issueNumber, prNumber, reviewedBy, reviewNotes, unreviewed } = each;
        return { id, status, proposedText, issueNumber, prNumber, reviewedBy, reviewNotes, unreviewed };
      }),
      rollbacks: rollbacks.map(({ amendmentId, reason, rolledBackBy }) => ({ amendmentId, reason, rolledBackBy })),
      threads,
      dashboard: dashboard?.issueNumber,
    };
  }

  return {
    github,
    optionsFor,
    start,
    run,
    state,
    outcome,
    /** The ids of the lessons on the dashboard, in order. */
    watched: async (): Promise<string[]> => (await github.dashboards()).at(-1).body.match(/pat-\w{8}/g) ?? [],
    /** Later runs get a checkout of the tip as it is now. */
    pull: async () => void ({ dir } = await github.checkout()),
    /** The text of our comments on a thread. */
    replies: async (number = 1): Promise<string[]> =>
      (await github.comments(number)).filter(({ user }) => user.login === BOT).map(({ body }) => body),
  };
}

/** A rig whose first retro has opened proposal number 1. */
export async function proposed(options: RigOptions = {}): Promise<Rig> {
  const rig = await startRig(options);
  await rig.run();
  return rig;
}

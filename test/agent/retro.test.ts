import { describe, expect, it } from "vitest";
import { type AskingStep, type RetroStep, startAgentRetro } from "../../src/commands/agent-retro.js";
import { retro } from "../../src/index.js";
import { promptOf } from "../../src/models/prompt.js";
import { taskInParts } from "../../src/render/agent-retro.js";
import { lessonIn, PLAYBOOK, RULE } from "../models/support.js";
import { runAction } from "../support/action.js";
import { recurring } from "../support/builders.js";
import { SCHEDULE, startGitHub } from "../support/github/index.js";
import { lintLog, LOG_FILE, STATE_FILE } from "../support/lint-log.js";
import { createRepo } from "../support/repo.js";
import { readTask } from "./support.js";

const FILES = { "AGENTS.md": PLAYBOOK, [LOG_FILE]: lintLog() };
const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000);

function answerWithRule(step: RetroStep): Promise<RetroStep> {
  const { question, answer } = step as AskingStep;
  const data = JSON.parse(question.prompt.data.replace(/<\/?data>/g, ""));
  return answer(JSON.stringify({ lessons: [lessonIn(data)], singles: [] }));
}

describe("a retro whose model is the agent", () => {
  it("is delivered as worded by the Action, however late it is committed, and then waits its full time", async () => {
    const repo = createRepo(FILES);
    await answerWithRule(await startAgentRetro({ dir: repo.dir, env: process.env, now: daysAgo(30) }, new Map()));
    // Since then, many cycles have passed, and other roles have learned the same.
    const since = recurring(
      [
        ["ops", "lint"],
        ["qa", "lint"],
        ["docs", "lint"],
      ],
      6,
    );
    const github = await startGitHub({
      files: { ...FILES, [LOG_FILE]: lintLog() + since, [STATE_FILE]: repo.read(STATE_FILE) },
    });

    const { code, stdout } = await runAction(github, SCHEDULE);
    expect(code, stdout).toBe(0);
    const [pull, ...others] = await github.pulls();
    expect([pull.body, others]).toEqual([expect.stringContaining(`+ - ${RULE}`), []]);

    await github.writer.push({ [LOG_FILE]: `${lintLog()}${since}{"role": "ops", "cycle": 40}\n` });
    const options = {
      dir: (await github.checkout()).dir,
      github: { repository: github.env.GITHUB_REPOSITORY, token: github.token, apiUrl: github.url, writeGapMs: 0 },
      dryRun: true,
    };
    const soon = await retro({ ...options, now: daysAgo(-2) });
    expect(soon).toMatchObject({ pending: [{ proposedText: RULE, prNumber: pull.number }], decided: [] });
    expect(soon.pending[0].remindedAt).toBeUndefined();
    expect((await retro({ ...options, now: daysAgo(-15) })).decided).toMatchObject([{ status: "expired" }]);
  });

  it("keeps what another run proposed while the agent was reading, and asks nothing twice", async () => {
    const repo = createRepo({ ...FILES, [LOG_FILE]: lintLog() + recurring([["ops", "cents"]], 6) });
    const step = await startAgentRetro({ dir: repo.dir, env: process.env }, new Map());
    const { pending } = await retro({ dir: repo.dir });
    expect(await answerWithRule(step)).toMatchObject({ result: { proposed: [] } });
    expect(repo.readJson(STATE_FILE).pending.map(({ id }) => id)).toEqual(pending.map(({ id }) => id));
  });

  it("checks the answer against the playbook as it is by then", async () => {
    const repo = createRepo(FILES);
    const step = await startAgentRetro({ dir: repo.dir, env: process.env }, new Map());
    repo.write({ "AGENTS.md": `${PLAYBOOK}- ${RULE}\n` });
    expect(await answerWithRule(step)).toMatchObject({ result: { proposed: [], skipped: [{ reason: "duplicate" }] } });
  });

  it("cuts one long episode, in any script, into parts that lose nothing", async () => {
    const notes = Object.fromEntries(Array.from({ length: 60 }, (_, at) => [at + 1, `${"学".repeat(300)} ","7":"`]));
    const data = { rules: [], episodes: [{ notes }] };
    const parts = taskInParts({ id: "a1", prompt: promptOf("Read.", data, undefined) });
    for (const part of parts) expect(Buffer.byteLength(part)).toBeLessThan(17_000);
    expect((await readTask(async (_, { part }: any) => parts[part - 1], parts[0])).data).toEqual(data);
  });
});

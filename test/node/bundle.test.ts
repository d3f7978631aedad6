import { expect, it } from "vitest";
import { WITH_MODEL } from "../support/fetch-model.js";
import { REPOSITORY, startGitHub } from "../support/github/index.js";
import { LOG_FILE, lintLog } from "../support/lint-log.js";
import { cliOn } from "./support.js";

it.each([20, 22, 24])("runs a retro on GitHub with the embedding model, on Node %d", async (major) => {
  // A new text each time, so that the model really runs.
  const log = `${lintLog()}${JSON.stringify({ lesson: `The time is ${Date.now()} on Node ${major}.` })}\n`;
  const github = await startGitHub({ files: { [LOG_FILE]: log } });
  const env = { ...github.env, ...WITH_MODEL, GITHUB_TOKEN: github.token };
  const { stdout, stderr } = await cliOn(major, (await github.checkout()).dir, ["--repo", REPOSITORY, "retro"], env);
  expect(JSON.parse(stdout), stderr).toMatchObject({
    engine: expect.stringContaining("embeddings"),
    proposed: [{ prNumber: 1 }],
  });
});

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { WITH_MODEL } from "../support/fetch-model.js";
import { startGitHub } from "../support/github/index.js";
import { LOG_FILE, lintLog } from "../support/lint-log.js";
import { PRODUCT_ENV, PROJECT_ROOT, run, type RunOptions } from "../support/process.js";
import { createRepo } from "../support/repo.js";
import { tempDir } from "../support/temp.js";
import { cliOn, nodeOf } from "./support.js";

/** A new text each time, so that the model really runs. */
const freshLog = () => ({ [LOG_FILE]: `${lintLog()}${JSON.stringify({ lesson: `Seed ${Math.random()} it.` })}\n` });

describe.runIf(process.platform === "linux").each([20, 22, 24])("with 8 GB of addresses, on Node %d", (major) => {
  const limited = (args: string[], options: RunOptions) =>
    run("bash", ["-c", 'ulimit -v 8000000 && exec "$@"', "bash", nodeOf(major), ...args], options);

  it("the CLI uses the embedding model, and passes on its exit status", async () => {
    const options = { cwd: createRepo(freshLog()).dir, env: WITH_MODEL };
    const { stdout, stderr } = await limited([`${PROJECT_ROOT}/dist/cli.js`, "detect", "--json"], options);
    expect(JSON.parse(stdout).engine, stderr).toContain("embeddings");
    expect((await limited([`${PROJECT_ROOT}/dist/cli.js`, "--no-such-flag"], options)).code).toBe(2);
  });

  it("the Action reaches GitHub", async () => {
    const github = await startGitHub({ files: freshLog() });
    const [{ dir }, GITHUB_OUTPUT] = [await github.checkout(), join(tempDir(), "output")];
    writeFileSync(GITHUB_OUTPUT, "");
    const inputs = { INPUT_COMMAND: "retro", INPUT_TOKEN: github.token };
    const env = { ...github.env, ...WITH_MODEL, ...inputs, GITHUB_OUTPUT, GITHUB_WORKSPACE: dir };
    const { code, stdout, stderr } = await limited([`${PROJECT_ROOT}/dist/action.js`], { cwd: dir, env });
    expect(code, stdout + stderr).toBe(0);
    expect((await github.issue(1)).body).toContain("linter");
  });

  it("a program that calls the library goes without the model, and ends", async () => {
    const script = `import("${PROJECT_ROOT}/dist/index.js").then((it) => it.detect({})).then((it) => console.log(it.engine))`;
    const finished = await limited(["-e", script], { cwd: createRepo(freshLog()).dir, env: WITH_MODEL });
    expect(finished).toMatchObject({ code: 0, stdout: "lexical\n" });
  });
});

describe("with a heap of 512 MB", () => {
  const env = { NODE_OPTIONS: `${PRODUCT_ENV.NODE_OPTIONS} --max-old-space-size=512` };
  const lesson = (at: number) => `Run check ${at} before pushing a branch.`;
  const SHAPES = {
    "lessons-learned.yml": (at) =>
      `- role: dev\n  cycle: ${at}\n  reflection:\n    outcome: success\n    lessonLearned: ${lesson(at)}\n`,
    "agents/state/rotation.json": (at) => `${at ? "," : "["}{"cycle": ${at}, "lesson": "${lesson(at)}"}\n`,
    [LOG_FILE]: (at) => `{"cycle": ${at}, "lesson": "${lesson(at)}"}\n`,
    "LESSONS.md": (at) => `- ${lesson(at)}\n`,
  };

  async function read(path: string, megabytes: number) {
    const entries: string[] = [];
    for (let size = 200; size < megabytes * 2 ** 20; size += entries.at(-1)!.length)
      entries.push(SHAPES[path](entries.length));
    const repo = createRepo({ "README.md": "x" });
    repo.write({ [path]: entries.join("") });
    return { count: entries.length, ...(await cliOn(20, repo.dir, ["reflections"], env)) };
  }

  it("reads every entry of 3.9 MB of YAML", { timeout: 600_000 }, async () => {
    const { code, stdout, stderr, count } = await read("lessons-learned.yml", 3.9);
    expect(code, stderr).toBe(0);
    expect(JSON.parse(stdout).reflections).toHaveLength(count);
  });

  it.each(Object.keys(SHAPES))("refuses 64 MB of %s, and says what to do", async (path) => {
    expect(await read(path, 64)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/or raise limits\.(documentBytes|entries) in/),
    });
  });
});

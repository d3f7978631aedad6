import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { GitHub, WorkflowEvent } from "./github/index.js";
import { PROJECT_ROOT, run, type Env, type Finished } from "./process.js";
import type { Repo } from "./repo.js";
import { tempDir } from "./temp.js";

export interface ActionOptions {
  /** Named as in action.yml, such as `dry-run`. */
  inputs?: Record<string, string>;
  env?: Env;
  /** By default, a fresh checkout of the default branch. */
  workspace?: Repo;
}

export interface ActionRun extends Finished {
  outputs: Record<string, string>;
  summary: string;
  /** The parsed file that the `result-file` output names. */
  result: any;
}

/** Runs the bundled action as its composite step would, without act. */
export async function runAction(github: GitHub, event: WorkflowEvent, options: ActionOptions = {}): Promise<ActionRun> {
  const workspace = options.workspace ?? (await github.checkout());
  const temp = tempDir();
  const files = {
    GITHUB_EVENT_PATH: join(temp, "event.json"),
    GITHUB_OUTPUT: join(temp, "output"),
    GITHUB_STEP_SUMMARY: join(temp, "summary.md"),
  };
  writeFileSync(files.GITHUB_EVENT_PATH, JSON.stringify(event.payload));
  writeFileSync(files.GITHUB_OUTPUT, "");
  writeFileSync(files.GITHUB_STEP_SUMMARY, "");

  const inputs = Object.entries({ command: "auto", token: github.token, ...options.inputs });
  const finished = await run(process.execPath, [join(PROJECT_ROOT, "dist/action.js")], {
    cwd: workspace.dir,
    env: {
      ...Object.fromEntries(inputs.map(([name, value]) => [`INPUT_${name.toUpperCase().replaceAll("-", "_")}`, value])),
      ...github.env,
      ...files,
      CI: "true",
      GITHUB_ACTIONS: "true",
      GITHUB_ACTION_PATH: PROJECT_ROOT,
      GITHUB_ACTOR: event.payload.sender?.login,
      GITHUB_EVENT_NAME: event.name,
      GITHUB_REF: "refs/heads/main",
      GITHUB_RUN_ID: "1",
      GITHUB_SHA: workspace.head(),
      GITHUB_WORKSPACE: workspace.dir,
      RUNNER_TEMP: temp,
      ...options.env,
    },
  });

  const outputs = parseOutputs(readFileSync(files.GITHUB_OUTPUT, "utf8"));
  const resultFile = outputs["result-file"];
  return {
    ...finished,
    outputs,
    summary: readFileSync(files.GITHUB_STEP_SUMMARY, "utf8"),
    result: resultFile && existsSync(resultFile) ? JSON.parse(readFileSync(resultFile, "utf8")) : undefined,
  };
}

function parseOutputs(text: string): Record<string, string> {
  const entries = text.matchAll(/^([\w-]+)(?:=(.*)|<<(.+)\n([^]*?)\n\3)$/gm);
  return Object.fromEntries([...entries].map(([, name, line, , block]) => [name, line ?? block]));
}

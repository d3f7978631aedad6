import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse, stringify } from "yaml";
import type { ActionOptions } from "./action.js";
import type { GitHub, WorkflowEvent } from "./github/index.js";
import { PRODUCT_ENV, PROJECT_ROOT, run, type Finished } from "./process.js";
import { tempDir } from "./temp.js";

const ACTION = "org/playbook-refine@v1";

export interface ActRun extends Finished {
  /** Undefined if the job did not run. */
  outputs: Record<string, string> | undefined;
}

/** Runs this project's retro workflow, and so action.yml, under act in a checkout of the given repository. */
export async function runAct(
  github: GitHub,
  event: WorkflowEvent,
  options: ActionOptions & { workflow?: string } = {},
): Promise<ActRun> {
  const workspace = options.workspace ?? (await github.checkout());
  const temp = tempDir();
  const outputsFile = join(temp, "outputs.json");
  writeFileSync(join(temp, "event.json"), JSON.stringify(event.payload));
  writeFileSync(join(temp, "retro.yml"), options.workflow ?? retroWorkflow(options.inputs));

  const env = { ...PRODUCT_ENV, ...github.env, OUTPUTS_FILE: outputsFile, ...options.env };
  const args = [
    [event.name],
    ["--eventpath", join(temp, "event.json")],
    ["--workflows", join(temp, "retro.yml")],
    ["--platform", "ubuntu-latest=-self-hosted"],
    ["--action-offline-mode", "--no-cache-server"],
    ["--cache-server-addr", "127.0.0.1"],
    ["--artifact-server-addr", "127.0.0.1"],
    ["--container-daemon-socket", "-"],
    ["--secret", `GITHUB_TOKEN=${github.token}`],
    ["--local-repository", `${ACTION}=${publishedFiles()}`],
    ...Object.entries(env).map(([name, value]) => ["--env", `${name}=${value ?? ""}`]),
  ].flat();

  const finished = await run("act", args, { cwd: workspace.dir, env: { ACT_DISABLE_VERSION_CHECK: "1" } }).catch(
    (cause) => {
      throw new Error("Could not start act. To install it and run these tests: PATH=$(.ci/tools) npm run test:act", {
        cause,
      });
    },
  );
  return { ...finished, outputs: existsSync(outputsFile) ? JSON.parse(readFileSync(outputsFile, "utf8")) : undefined };
}

/** The workflow as a user would have it, with a last step that saves the action's outputs. */
function retroWorkflow(inputs: Record<string, string> = {}): string {
  const workflow = parse(readFileSync(join(PROJECT_ROOT, ".github/workflows/retro.yml"), "utf8"));
  // act cannot fetch other actions offline.
  const steps: any[] = workflow.jobs.retro.steps.filter(
    ({ uses }) => !/^actions\/(cache|upload-artifact)\b/.test(uses),
  );
  workflow.jobs.retro.steps = steps;
  // act stands in for actions/checkout only when it names no ref.
  delete steps.find((step) => step.uses?.startsWith("actions/checkout@")).with.ref;
  const action = steps.find((step) => step.uses === "./");
  Object.assign(action, { id: "refine", uses: ACTION, with: { ...action.with, ...inputs } });
  steps.push({
    if: "always()",
    env: { OUTPUTS: "${{ toJSON(steps.refine.outputs) }}" },
    run: 'printf %s "$OUTPUTS" > "$OUTPUTS_FILE"',
  });
  return stringify(workflow);
}

/** A copy without node_modules, which users of the action do not have either. */
function publishedFiles(): string {
  const dir = tempDir();
  const { files } = JSON.parse(readFileSync(join(PROJECT_ROOT, "package.json"), "utf8"));
  for (const name of ["package.json", ...files]) {
    if (existsSync(join(PROJECT_ROOT, name))) cpSync(join(PROJECT_ROOT, name), join(dir, name), { recursive: true });
  }
  return dir;
}

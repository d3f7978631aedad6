import * as core from "@actions/core";
import { appendFile, mkdtemp, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf } from "../domain/errors.js";
import type { Logger } from "../domain/logger.js";
import { given } from "../settings/environment.js";
import { redactOutput } from "../text/clean.js";
import { defuseCommands, inertJson } from "../text/escape.js";
import type { Payload } from "./event.js";
import { input, optionsFrom } from "./inputs.js";
import { runCommand } from "./run.js";

/** `core.info` escapes nothing, and messages quote logs. */
const safe = (text: string) => defuseCommands(redactOutput(text));

const logger: Logger = {
  warn: (message) => core.warning(safe(message)),
  progress: (message) => core.info(safe(message)),
};

export async function main(): Promise<void> {
  const { env } = process;
  try {
    for (const key of [input(env, "openai-api-key"), given(env.OPENAI_EMBEDDINGS_API_KEY)])
      if (key) core.setSecret(key);
    // Later steps can compare the counts even if this one fails.
    for (const name of ["patterns", "proposed", "approved", "rejected", "pending", "findings", "violations"])
      core.setOutput(name, 0);
    const eventFile = given(env.GITHUB_EVENT_PATH);
    const payload = eventFile ? (JSON.parse(await readFile(eventFile, "utf8")) as Payload) : {};
    const folder = await mkdtemp(join(given(env.RUNNER_TEMP) ?? tmpdir(), "playbook-refine-"));
    const options = { ...optionsFrom(env, payload), logger };
    const reportFile = join(folder, "playbook-report.html");
    const step = await runCommand(env, payload, options, reportFile);
    const { json, log, summary, annotations = [], outputs, failure } = step;

    const resultFile = join(folder, "result.json");
    await writeFile(resultFile, `${inertJson(json)}\n`);
    for (const [name, value] of Object.entries({ ...outputs, "result-file": resultFile })) core.setOutput(name, value);
    core.info(safe(log));
    for (const { title, message, file, line, isWarning } of annotations)
      (isWarning ? core.warning : core.error)(safe(message), { title, file, startLine: line });
    if (summary && env.GITHUB_STEP_SUMMARY) await appendFile(env.GITHUB_STEP_SUMMARY, `${summary}\n`);
    if (failure) core.setFailed(failure);
  } catch (error) {
    core.setFailed(safe(messageOf(error)));
  }
}

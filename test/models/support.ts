import { retro } from "../../src/index.js";
import { lintLog, LOG_FILE } from "../support/lint-log.js";
import { type Script, startModelServer } from "../support/model-server.js";
import { createRepo } from "../support/repo.js";

export const KEY = "plain-words-as-a-key";
export const PLAYBOOK = "# Agents\n\n## Checklist\n\n- Keep commits small and focused.\n";
export const DRAFT = /run the linter.* before pushing/i;

/** A retro with a scripted model. By default the log holds one lesson, about the linter. */
export async function retroWith(script: Script, { log = lintLog(), playbook = PLAYBOOK, settings = {} } = {}) {
  const { baseUrl, requests } = await startModelServer(script);
  const repo = createRepo({ "AGENTS.md": playbook, [LOG_FILE]: log });
  const options = {
    dir: repo.dir,
    settings: { engine: "lexical" as const, ...settings },
    openai: { baseUrl, apiKey: KEY, model: "scripted" },
  };
  const result = await retro(options);
  const reviews = () => requests.filter(({ data }) => data?.draft);
  return { ...result, warned: result.warnings.join("\n"), repo, options, requests, reviews };
}

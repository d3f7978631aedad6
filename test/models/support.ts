import { vi } from "vitest";
import { retro } from "../../src/index.js";
import { lintLog, LOG_FILE } from "../support/lint-log.js";
import { type Script, startModelServer } from "../support/model-server.js";
import { createRepo } from "../support/repo.js";
import { tempDir } from "../support/temp.js";

export const KEY = "plain-words-as-a-key";
export const PLAYBOOK = "# Agents\n\n## Checklist\n\n- Keep commits small and focused.\n";
export const DRAFT = /run the linter.* before pushing/i;
export const RULE = "Run the linter locally before you push a branch.";

/** The numbers of the notes in a prompt that match. */
export const notesWith = (data, pattern: RegExp): number[] =>
  data.episodes.flatMap(({ notes }) => Object.keys(notes).filter((number) => pattern.test(notes[number]))).map(Number);

export const lessonIn = (data, more = {}, pattern = /lint/i) => ({
  notes: notesWith(data, pattern),
  rule: RULE,
  worth: "yes",
  why: "It keeps the build green.",
  relation: "new",
  ruleId: "",
  check: "",
  ...more,
});

/** A model that finds the lesson about the linter, changed by `change`. */
export const reader =
  (change: (data: any) => object = () => ({})): Script =>
  ({ data }) => ({ lessons: [lessonIn(data, change(data))], singles: [] });

/** A retro with a scripted model. By default the log holds one lesson, about the linter. */
export async function retroWith(script: Script, { log = lintLog(), playbook = PLAYBOOK, settings = {} } = {}) {
  const { baseUrl, requests } = await startModelServer(script);
  vi.stubEnv("PLAYBOOK_REFINE_CACHE", tempDir());
  const repo = createRepo({ "AGENTS.md": playbook, [LOG_FILE]: log });
  const options = {
    dir: repo.dir,
    settings: { engine: "lexical" as const, ...settings },
    openai: { baseUrl, apiKey: KEY, model: "scripted" },
  };
  const result = await retro(options);
  return { ...result, warned: result.warnings.join("\n"), repo, options, requests };
}

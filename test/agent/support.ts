import { join } from "node:path";
import { Client, type ClientOptions } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { onTestFinished } from "vitest";
import { jsonl } from "../support/builders.js";
import { LOG_FILE } from "../support/lint-log.js";
import { homeIn, PRODUCT_ENV, PROJECT_ROOT } from "../support/process.js";
import type { Repo } from "../support/repo.js";
import { tempDir } from "../support/temp.js";

export const MIGRATIONS = "Give every database migration a down step, and test the rollback before opening the PR.";
export const PORT_FIX = "run `npm run preview:stop` first";
export const PORT_ERROR = "Error: listen EADDRINUSE: address already in use :::4173";
export const MIGRATION_TASK = "Add a database migration for gift cards, with its rollback";

export const LOGS = {
  [LOG_FILE]: jsonl(
    [
      MIGRATIONS,
      `When the preview server stops with "EADDRINUSE: address already in use", ${PORT_FIX}.`,
      "Store currency amounts as integer cents.",
      "Translate every label through the locale catalogue.",
      "Wait for the spinner element in browser scenarios.",
      "Regenerate client types whenever the OpenAPI schema changes.",
    ].map((lessonLearned) => ["dev", { lessonLearned }]),
  ),
};

export const HOOK_FILES = {
  claude: ".claude/settings.json",
  codex: ".codex/hooks.json",
  copilot: ".github/hooks/playbook-refine.json",
  cursor: ".cursor/hooks.json",
};

/** The command that `init --agent` registered for an event. */
export function hookCommand(repo: Repo, agent: string, event: string): string {
  const entry = repo.readJson(HOOK_FILES[agent]).hooks[event].at(-1);
  return (entry.hooks?.[0] ?? entry).command;
}

interface Connection extends ClientOptions {
  env?: Record<string, string>;
  /** Gives the URIs of the client's roots. */
  roots?: () => string[];
}

const BUNDLE = { command: process.execPath, args: [join(PROJECT_ROOT, "dist/cli.js"), "mcp"] };

/** The SDK's own client, on the bundle's server or on a registered command. */
export async function connect(cwd: string, server = BUNDLE, { env: more, roots, ...options }: Connection = {}) {
  const client = new Client({ name: "test", version: "1" }, { ...options, capabilities: roots && { roots: {} } });
  if (roots) client.setRequestHandler("roots/list", () => ({ roots: roots().map((uri) => ({ uri })) }));
  const env = { ...PRODUCT_ENV, PATH: process.env.PATH!, ...homeIn(tempDir()), ...more };
  await client.connect(new StdioClientTransport({ command: server.command, args: server.args, cwd, env }));
  onTestFinished(() => client.close());
  async function result(name: string, args = {}) {
    const { content, isError = false } = await client.callTool({ name, arguments: args });
    return { text: (content[0] as { text: string }).text, isError };
  }
  /** The text of a result that is, or with `expectsError` is not, a success. */
  const textOf = (expectsError: boolean) => async (name: string, args?: object) => {
    const { text, isError } = await result(name, args);
    if (isError !== expectsError) throw new Error(`${name} ${isError ? "failed" : "did not fail"}: ${text}`);
    return text;
  };
  return { client, call: textOf(false), refusal: textOf(true) };
}

/** Reads the parts that follow the first, as an agent would, and puts their data together. */
export async function readTask(call: (name: string, args: object) => Promise<string>, first: string) {
  const [, id, count] = /^Task "(\w+)", part 1 of (\d+)/.exec(first)!;
  const parts = [first];
  for (let part = 2; part <= Number(count); part++) parts.push(await call("retro_read", { part }));
  const data = JSON.parse(parts.map((part) => /^<data>\n(.*)\n<\/data>$/ms.exec(part)![1]).join(""));
  return { id, parts, data };
}

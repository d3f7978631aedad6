import { z } from "zod";
import { isPlaybookPath } from "../domain/paths.js";

export const REVIEWS_FORMAT = "github-reviews";

const count = (fallback: number, description: string) => z.int().min(0).default(fallback).describe(description);
const limit = (fallback: number, description: string) => z.int().min(1).default(fallback).describe(description);
const names = z.array(z.string().min(1));
const playbookPath = z
  .string()
  .refine(isPlaybookPath, "must be a Markdown or text file inside the repository and outside .github/workflows/");

const LEARN_FROM = "The sources that lessons are drawn from.";

const source = z.strictObject({
  path: z.string().min(1).describe("A glob. The format follows from the file."),
  format: z.literal(REVIEWS_FORMAT).optional().describe("For review comments, as GitHub's REST API lists them."),
  role: z.string().min(1).optional().describe("Else the entry's own, else the one that its format gives, else agent."),
  fields: z
    .strictObject({ worked: names, improve: names, lesson: names })
    .partial()
    .optional()
    .describe("For JSON and YAML: the keys that hold each kind of statement."),
});

const limits = z.strictObject({
  fileBytes: limit(64 * 2 ** 20, "The largest log that is read."),
  documentBytes: limit(4 * 2 ** 20, "The largest log in Markdown, JSON or YAML. JSON Lines may be larger."),
  entries: limit(200_000, "The most entries in all logs together."),
  entryLength: limit(100_000, "The most characters in one entry."),
  nesting: limit(64, "The deepest nesting in JSON and YAML."),
  yamlAliases: limit(100, "The most alias expansions in one YAML file."),
  historyRevisions: limit(50_000, "The most revisions of logs that are read from git history."),
});

const serverUrl = z.url({ protocol: /^https?$/ });

const embeddings = z.strictObject({
  model: z
    .string()
    .regex(/^[\w-][\w.-]*\/[\w-][\w.-]*$/, "must be a hub name like OWNER/MODEL")
    .optional()
    .describe("A sentence-embedding model on the hub, in ONNX form."),
  folder: z.string().min(1).optional().describe("A folder that holds the model's files, instead of the hub."),
  sha256: z
    .record(z.string(), z.string().regex(/^[\da-f]{64}$/, "must be 64 hex digits"))
    .optional()
    .describe("For another model: the SHA-256 of its .onnx file and of tokenizer.json, by path."),
  remoteModel: z
    .string()
    .min(1)
    .optional()
    .describe("Get embeddings from an OpenAI-compatible server instead, with this model."),
  remoteBaseUrl: serverUrl.optional().describe("That server, if it is not the chat model's."),
});

const reviews = z.strictObject({
  only: names.default([]).describe("If set, only these reviewers count. People still need write access."),
  also: names.default([]).describe("Reviewers who count although they have no write access."),
  ignore: names.default([]).describe("Reviewers who never count."),
  bots: z.boolean().default(true).describe("Whether installed review bots count."),
});

const pullRequests = z.strictObject({
  newest: limit(300, "How many of the newest pull requests are read."),
  authors: names.default([]).describe("If this or branches is set, only pull requests by these logins are read."),
  branches: names.default([]).describe("And those from branches that match these globs, such as codex/**."),
});

export const settingsSchema = z.strictObject({
  maxPending: count(5, "Proposals that may await review at once."),
  maxPerRetro: count(2, "Proposals for one role in one retro."),
  minConfidence: z.number().min(0).max(1).default(0.7).describe("A pattern is proposed above this confidence."),
  cooldownCycles: count(50, "Cycles before a rejected rule may return. Doubles with each further rejection."),
  cooldownDays: count(14, "Days before a rejected rule may return. Doubles with each further rejection."),
  remindCycles: count(3, "Cycles before the one reminder."),
  remindDays: count(3, "Days before the one reminder."),
  expireCycles: count(10, "Cycles before an unanswered proposal expires."),
  expireDays: count(14, "Days before an unanswered proposal expires."),
  budgetBytes: limit(4096, "What our rules may take up in one file."),
  everyCycles: z.int().min(1).optional().describe("A retro is due this many cycles after the last change."),
  afterReflections: z.int().min(1).optional().describe("A retro is due after this many new reflections."),
  delivery: z.enum(["pr", "issue"]).default("pr").describe("How proposals reach GitHub."),
  draft: z.boolean().default(false).describe("Open PRs as drafts."),
  dashboard: z.boolean().default(true).describe("Keep one issue that shows proposals, watched lessons and rules."),
  reviewers: names.default([]).describe("If set, only these logins decide, and they still need write access."),
  bank: z.boolean().default(true).describe("Keep the Playbook Evolution section in bank.md."),
  playbooks: z.record(z.string(), playbookPath).default({}).describe("The playbook of each role."),
  rulesFile: playbookPath.optional().describe("Where rules for all roles go."),
  learnFrom: names.min(1).optional().describe(LEARN_FROM),
  reviews: reviews.prefault({}),
  pullRequests: pullRequests.prefault({}),
  sources: z.array(source).default([]).describe("Further logs."),
  exclude: names.default([]).describe("Globs of files that are not to be read as logs."),
  history: z.boolean().default(true).describe("Recover entries from git history."),
  failOnBlocking: z
    .boolean()
    .default(false)
    .describe("Blocking feedback makes reflect --feedback fail, after storing it."),
  engine: z
    .enum(["auto", "lexical"])
    .default("auto")
    .describe("auto groups by meaning; lexical by words alone, with no download."),
  embeddings: embeddings.prefault({}),
  model: z
    .string()
    .min(1)
    .default("gpt-6-luna")
    .describe("The chat model, used only when there is a key or a base URL."),
  maxModelCalls: count(40, "Calls to the chat model in one run."),
  modelTimeoutSeconds: z.number().positive().default(300).describe("How long one call to a model may take."),
  modelContextTokens: z
    .int()
    .min(2048)
    .optional()
    .describe("The chat model's context window. A log that does not fit is read in parts."),
  limits: limits.prefault({}),
});

export type Settings = z.infer<typeof settingsSchema>;
export type SettingsInput = z.input<typeof settingsSchema>;
export type NamedLog = z.infer<typeof source>;
export type Limits = z.infer<typeof limits>;

/** The `config` block of `amendments.json`. Other tools keep keys there too, so unknown ones pass. */
export const STATE_CONFIG_KEYS = ["maxPending", "cooldownCycles", "maxPerRetro", "minConfidence"] as const;

/** The registry of sources knows their names, and which are on by default. */
export function settingsJsonSchema(sources: string[], byDefault: string[]): unknown {
  const learnFrom = z.array(z.enum(sources)).min(1).default(byDefault).describe(LEARN_FROM);
  return z.toJSONSchema(settingsSchema.extend({ learnFrom }), { io: "input" });
}

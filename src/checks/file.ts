import { type Document, isMap, isNode, isSeq, LineCounter, parseDocument } from "yaml";
import { z } from "zod";
import { type Check, CHECKS_FILE, STALE_REFERENCE } from "../domain/check.js";
import { InputError, messageOf } from "../domain/errors.js";
import { cleanText } from "../text/clean.js";
import { truncate } from "../text/format.js";
import { compile, type CompiledCheck, globMatcher, lineMatcher } from "./compile.js";

export const LONGEST_RULE = 500;

const words = z.string("must be text; put it in single quotes").min(1, "must not be empty").max(1000);
const glob = words.refine((each) => !each.startsWith("!"), 'must not start with "!"; list such a glob under "except"');
const globs = z.union([z.array(glob).min(1, "must name a glob"), glob.transform((one) => [one])], {
  error: 'must be a glob or a list of globs, such as ["src/**"]',
});
const pattern = words.superRefine((text, context) => {
  // In double quotes, YAML reads \b as a backspace.
  if (/[^\P{Cc}\t]/u.test(text)) {
    const message = "holds a line break or a control character; put it on one line, in single quotes";
    context.addIssue({ code: "custom", message });
  }
  try {
    lineMatcher(text);
  } catch (error) {
    const message = `is no RE2 pattern (${messageOf(error)}). RE2 has no lookaround or backreference; "unless" excuses a line`;
    context.addIssue({ code: "custom", message });
  }
});

export const checkSchema = z.strictObject({
  id: z
    .string("must be a short name, such as no-sleep")
    .regex(/^[A-Za-z\d](?:[\w.-]{0,62}\w)?$/, 'must be a short name of letters, digits and "-", such as no-sleep')
    .describe("Names the check in its violations and in waivers."),
  rule: z.string("must be the rule, in a sentence").min(1, "must not be empty").describe("Shown with each violation."),
  in: globs.optional().describe("Globs of the files that it is about. Default: all files."),
  except: globs.optional().describe("Globs of files to leave out."),
  forbid: pattern.optional().describe("An RE2 pattern that no added line may match."),
  unless: pattern.optional().describe("An RE2 pattern that excuses a line from forbid."),
  also: globs.optional().describe("Globs, one of which must change too."),
  ran: words.optional().describe("A command that an agent must run after such a change. Only the hook asks for it."),
});

export const checksJsonSchema = (): unknown =>
  z.toJSONSchema(z.object({ checks: z.array(checkSchema).nullable() }), { io: "input" });

/** Where in a check its fault lies, and how to mend it. */
export interface Fault {
  key?: string;
  problem: string;
}

/** A check as a person or a model wrote it. */
export function checkFrom(value: unknown): Check | Fault {
  const { data, error } = checkSchema.safeParse(value);
  if (!data) {
    const [issue] = error.issues;
    const key = String((issue?.code === "unrecognized_keys" ? issue.keys[0] : issue?.path[0]) ?? "");
    const keys = Object.keys(checkSchema.shape).join(", ");
    if (issue?.code === "unrecognized_keys") return { key, problem: `"${key}" is unknown; the keys are ${keys}` };
    return key ? { key, problem: `"${key}" ${issue?.message ?? ""}` } : { problem: `give it the keys ${keys}` };
  }
  if ([data.forbid, data.also, data.ran].filter((each) => each !== undefined).length !== 1)
    return { problem: 'give it exactly one of "forbid", "also" and "ran"' };
  if (data.unless !== undefined && data.forbid === undefined)
    return { key: "unless", problem: '"unless" only goes with "forbid"; remove it' };
  if (data.id === STALE_REFERENCE) return { key: "id", problem: "that id is the audit's; choose another" };
  return { ...data, rule: truncate(cleanText(data.rule), LONGEST_RULE) };
}

export interface ParsedChecks {
  checks: (CompiledCheck & { line: number })[];
  /** One for each check that was left out, with its line and the fix. */
  problems: string[];
}

const QUOTE = "put globs, patterns and rules in single quotes";

function yamlOf(text: string) {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  // To YAML an unquoted `!= null` has an unknown tag, which is only a warning.
  const [error] = [...document.errors, ...document.warnings];
  const lineAt = (offset: number) => lineCounter.linePos(offset).line;
  return { document, lineAt, error: error && { line: lineAt(error.pos[0]), message: error.message } };
}

/** Blanks each item of the list that is no YAML by itself. After such an error, a parser cannot tell where the item ends. */
function withoutBrokenItems(text: string, skip: (line: number, problem: string) => void): string {
  const indent = /^ *(?=- )/m.exec(text)?.[0];
  if (indent === undefined || !yamlOf(text).error) return text;
  return text.replace(new RegExp(`^${indent}- .*(?:\\n(?!${indent}- |\\w).*)*`, "gm"), (item: string, at: number) => {
    const { error } = yamlOf(item.trimEnd());
    if (!error) return item;
    const line = text.slice(0, at).split("\n").length + error.line - 1;
    skip(line, `it is not valid YAML (${error.message}); ${QUOTE}, and align its keys, each given once`);
    return item.replace(/.+/g, "");
  });
}

/** A bad check spoils no other. It throws if the file as a whole cannot be read, since then nothing would be checked. */
export function parseChecks(text: string): ParsedChecks {
  const skipped: { line: number; problem: string }[] = [];
  const skip = (line: number, problem: string) => skipped.push({ line, problem });
  const { document, lineAt, error } = yamlOf(withoutBrokenItems(text.replace(/\r\n?/g, "\n"), skip));
  if (error) throw new InputError(`${CHECKS_FILE}:${error.line} is not valid YAML (${error.message}); ${QUOTE}.`);
  const list = isMap(document.contents) ? document.get("checks") : document.contents;
  const isEmpty = !document.contents || (isMap(document.contents) && document.has("checks") && !list);
  if (!isEmpty && (!isMap(document.contents) || !isSeq(list)))
    throw new InputError(`${CHECKS_FILE}:1 must start with "checks:", and list the checks under it, each after "- ".`);

  const lineOf = (node: unknown) => lineAt((isNode(node) && node.range?.[0]) || 0);
  const checks: ParsedChecks["checks"] = [];
  for (const item of isSeq(list) ? list.items : []) {
    const check = checkIn(item, document);
    const isTaken = "id" in check && checks.some((each) => each.check.id === check.id);
    const result = isTaken ? { key: "id", problem: "another check has that id; choose a new one" } : check;
    if ("id" in result) checks.push({ ...compile(result), line: lineOf(item) });
    else skip(lineOf((isMap(item) && result.key && item.get(result.key, true)) || item), result.problem);
  }
  const problems = skipped
    .sort((a, b) => a.line - b.line)
    .map(({ line, problem }) => `${CHECKS_FILE}:${line}: this check is skipped: ${truncate(cleanText(problem), 400)}.`);
  return { checks, problems };
}

function checkIn(item: unknown, document: Document): Check | Fault {
  if (!isMap(item)) return checkFrom(undefined);
  const values: Record<string, unknown> = {};
  for (const pair of item.items) {
    const key = String(pair.key);
    try {
      values[key] = isNode(pair.value) ? pair.value.toJS(document) : pair.value;
    } catch {
      // An alias that leads nowhere.
      return { key, problem: `"${key}" has a value that starts with "*"; put it in single quotes` };
    }
  }
  return checkFrom(values);
}

/** A warning for each glob that no file matches. */
export function idleGlobs(checks: ParsedChecks["checks"], paths: readonly string[]): string[] {
  return checks.flatMap(({ check, line }) =>
    [...(check.in ?? []), ...(check.except ?? []), ...(check.also ?? [])]
      .filter((each) => !paths.some(globMatcher([each])))
      .map((each) => {
        const fix = each.includes("/") ? "Globs start at the project's root." : `For any folder, write "**/${each}".`;
        return `${CHECKS_FILE}:${line}: the glob "${each}" of ${check.id} matches no file. ${fix}`;
      }),
  );
}

const REGEX_LITERAL = /^\/(?<inner>(?:[^\\/]|\\.)+)\/(?<flags>[gimsu]{0,3})$/;

/** A warning for each pattern that is written as JavaScript writes one. It may be a path too, so it still runs. */
export function slashedPatterns(checks: ParsedChecks["checks"]): string[] {
  return checks.flatMap(({ check, line }) =>
    [check.forbid, check.unless].flatMap((pattern = "") => {
      const { inner, flags = "" } = REGEX_LITERAL.exec(pattern)?.groups ?? {};
      if (inner === undefined) return [];
      const bare = (flags.includes("i") ? "(?i)" : "") + inner;
      const fix = `Write '${bare}', or '\\${pattern}' if the slashes are meant`;
      return `${CHECKS_FILE}:${line}: a pattern of ${check.id} matches only text with slashes around it. ${cleanText(fix)}.`;
    }),
  );
}

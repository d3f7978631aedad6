import { isMap, isNode, isSeq, LineCounter, parseDocument } from "yaml";
import { z } from "zod";
import { type Check, CHECKS_FILE, STALE_REFERENCE } from "../domain/check.js";
import { InputError, messageOf } from "../domain/errors.js";
import { cleanText } from "../text/clean.js";
import { truncate } from "../text/format.js";
import { compile, type CompiledCheck, globMatcher, lineMatcher } from "./compile.js";

const words = z.string("must be text; put it in single quotes").min(1, "must not be empty").max(1000);
const glob = words.refine((each) => !each.startsWith("!"), 'must not start with "!"; list such a glob under "except"');
const globs = z.union([z.array(glob).min(1, "must name a glob"), glob.transform((one) => [one])], {
  error: 'must be a glob or a list of globs, such as ["src/**"]',
});
const pattern = words.superRefine((text, context) => {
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
  return { ...data, rule: truncate(cleanText(data.rule), 500) };
}

export interface ParsedChecks {
  checks: (CompiledCheck & { line: number })[];
  /** One for each check that was left out, with its line and the fix. */
  problems: string[];
}

/** A bad check spoils no other. It throws if the file as a whole cannot be read, since then nothing would be checked. */
export function parseChecks(text: string): ParsedChecks {
  const lineCounter = new LineCounter();
  const document = parseDocument(text.replace(/\r\n?/g, "\n"), { lineCounter, prettyErrors: false });
  const lineOf = (node: unknown) => lineCounter.linePos((isNode(node) && node.range?.[0]) || 0).line;
  const list = isMap(document.contents) ? document.get("checks") : document.contents;
  const items = isSeq(list) ? list.items : [];
  const errorIn = (item: unknown) =>
    document.errors.find(({ pos: [at] }) => isNode(item) && item.range && item.range[0] <= at && at < item.range[2]);
  // These leave the structure whole. After any other error, there is no telling where a check ends.
  const fatal = document.errors.find(({ code }) => code !== "BAD_DQ_ESCAPE" && code !== "DUPLICATE_KEY");
  const error = fatal ?? document.errors.find((each) => !items.some((item) => errorIn(item)?.code === each.code));
  if (error) {
    const where = `${CHECKS_FILE}:${lineCounter.linePos(error.pos[0]).line}`;
    throw new InputError(`${where} is not valid YAML: ${error.message}. Put globs and patterns in single quotes.`);
  }
  const isEmpty = !document.contents || (isMap(document.contents) && document.has("checks") && !list);
  if (!isEmpty && (!isMap(document.contents) || !isSeq(list)))
    throw new InputError(`${CHECKS_FILE}:1 must start with "checks:", and list the checks under it, each after "- ".`);

  const parsed: ParsedChecks = { checks: [], problems: [] };
  for (const item of items) {
    const flaw = errorIn(item);
    const check = flaw
      ? { problem: `${flaw.message}; put patterns in single quotes, and give each key once` }
      : checkFrom(valueOf(item));
    const isTaken = "id" in check && parsed.checks.some((each) => each.check.id === check.id);
    const result = isTaken ? { key: "id", problem: "another check has that id; choose a new one" } : check;
    if ("id" in result) parsed.checks.push({ ...compile(result), line: lineOf(item) });
    else {
      const node = (isMap(item) && result.key && item.get(result.key, true)) || item;
      const line = flaw ? lineCounter.linePos(flaw.pos[0]).line : lineOf(node);
      parsed.problems.push(
        `${CHECKS_FILE}:${line}: this check is skipped: ${truncate(cleanText(result.problem), 400)}.`,
      );
    }
  }
  return parsed;

  function valueOf(item: unknown): unknown {
    try {
      return isNode(item) ? item.toJS(document) : item;
    } catch {
      // An alias that leads nowhere, as an unquoted `*.ts` does.
      return undefined;
    }
  }
}

/** A warning for each glob under `in` or `also` that no file matches. */
export function idleGlobs(checks: ParsedChecks["checks"], paths: readonly string[]): string[] {
  return checks.flatMap(({ check, line }) =>
    [...(check.in ?? []), ...(check.also ?? [])]
      .filter((each) => !paths.some(globMatcher([each])))
      .map((each) => {
        const fix = each.includes("/") ? "Globs start at the project's root." : `For any folder, write "**/${each}".`;
        return `${CHECKS_FILE}:${line}: the glob "${each}" of ${check.id} matches no file. ${fix}`;
      }),
  );
}

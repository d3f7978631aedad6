import { InputError, OptionError } from "../domain/errors.js";
import { type Outcome, OUTCOMES, type PublicReflection, publicReflection } from "../domain/reflection.js";
import { logFinder } from "../sources/logs/discovery.js";
import { logParser, roleName } from "../sources/logs/parse.js";
import { redact } from "../text/clean.js";
import { unclosedPrivateIn } from "../text/private.js";
import { readLogs } from "../workspace/evidence.js";
import type { Options } from "../workspace/options.js";
import { changeOwnLog, ownLogOf } from "../workspace/own-log.js";
import { JOURNAL } from "../sources/lookup.js";
import { inCheckout } from "../workspace/session.js";

export interface ReflectOptions extends Options {
  role: string;
  /** Default: success. */
  outcome?: Outcome;
  worked?: string;
  improve?: string;
  lesson?: string;
  /** For teams that number their own cycles. */
  cycle?: number;
}

const EXAMPLE = { role: "dev", lesson: "Run the linter before pushing." };

/** Adds one reflection to `reflections.jsonl`. Parallel calls are safe. It reads no history. */
export function reflect(options: ReflectOptions): Promise<PublicReflection> {
  const { role, outcome = "success", worked, improve, lesson, cycle } = options;
  return inCheckout(options, async (session) => {
    if (!role.trim())
      throw new OptionError(({ call }) => `The role is empty. For example: ${call("reflect", EXAMPLE)}`);
    if (!OUTCOMES.includes(outcome))
      throw new InputError(`The outcome "${outcome}" is unknown. Use ${OUTCOMES.join(", ")}.`);
    if ([worked, improve, lesson].some((text = "") => unclosedPrivateIn(text)))
      throw new InputError(
        "The reflection has a <private> that is never closed, and the rest would be lost. Close it, or put it in backticks.",
      );
    const { settings } = session;
    const path = ownLogOf(session);
    const safe = (text?: string) => text && redact(text);
    const reflection = { outcome, whatWorked: safe(worked), whatToImprove: safe(improve), lessonLearned: safe(lesson) };
    const line = { role: roleName(role), cycle, timestamp: session.now.toISOString(), reflection };

    const log = logFinder({ ...settings, exclude: [] }).logAt(path);
    const parsed = log && logParser(settings.limits)(log, Buffer.from(JSON.stringify(line)));
    const [revision] = parsed?.revisions ?? [];
    if (parsed?.warnings.length)
      throw new InputError(
        `The reflection is over ${settings.limits.entryLength} characters. Shorten it, or raise limits.entryLength.`,
      );
    if (!revision)
      throw new OptionError(
        ({ option, call }) =>
          `There is nothing to record. Give ${option("worked")}, ${option("improve")} or ${option("lesson")} some text. For example: ${call("reflect", EXAMPLE)}`,
      );
    await changeOwnLog(session, () => ({ result: undefined, added: [line] }));

    // The files alone give its line and its id. History could add only to its cycle, which is not worth the wait.
    const { reflections, clock } = await inCheckout(options, (after) => readLogs(after, "local", "none"));
    const stored = reflections.findLast(({ fingerprint }) => fingerprint === revision.fingerprint);
    if (stored) return publicReflection(stored);
    const statements = revision.statements.map(({ kind, text }) => ({ kind, text }));
    const { id, file, line: at } = revision;
    return {
      id,
      source: JOURNAL.name,
      role: revision.role,
      cycle: cycle ?? clock + 1,
      outcome,
      file,
      line: at,
      episode: id,
      statements,
    };
  });
}

import { isRecord, memoize } from "../../../domain/collections.js";
import type { Outcome, Statement, StatementKind } from "../../../domain/reflection.js";
import type { Entry } from "../../../evidence/entry.js";
import { withoutPrivate } from "../../../text/private.js";
import { essenceOf } from "../../../text/tokens.js";
import type { ReadContext } from "../format.js";
import { splitLabels } from "../labels.js";
import { circumstancesOf, feedbackFactsIn } from "./circumstances.js";

const FIELDS: Record<StatementKind, string[]> = {
  worked: ["whatWorked", "worked"],
  improve: ["whatToImprove", "improve"],
  lesson: ["lessonLearned", "lessonsLearned", "lesson", "lessons", "learning", "learnings", "insight", "insights"],
};
const KINDS = Object.keys(FIELDS) as StatementKind[];

const OUTCOME_WORDS: [Outcome, RegExp][] = [
  ["success", /^(success(ful)?|succeeded|ok|pass(ed)?|done|completed?)$/i],
  ["partial", /^partial/i],
  ["blocked", /^(blocked|fail(ed|ure)?|error)$/i],
];

export const outcomeNamed = (name: unknown): Outcome | undefined =>
  OUTCOME_WORDS.find(([, word]) => typeof name === "string" && word.test(name.trim()))?.[0];

export const RECORD_EXAMPLE = '{"role": "dev", "reflection": {"outcome": "success", "lessonLearned": "…"}}';

/** Turns one JSON or YAML object into an entry. An entry without statements still moves the clock. */
export function entryOf(record: unknown, line: number, context: ReadContext): Entry[] {
  if (typeof record === "string" && record.trim()) return entryOf({ reflection: record }, line, context);
  if (!isRecord(record)) {
    context.warn(line, `is not an entry, and was skipped. An entry looks like ${RECORD_EXAMPLE}`);
    return [];
  }
  const { reflection, role, cycle, timestamp, ...details } = record;
  const body = isRecord(reflection) ? reflection : {};
  const valueOf = fieldFinder([body, record]);
  const fields: Partial<typeof FIELDS> = context.fields ?? FIELDS;
  const parts = KINDS.flatMap((kind) =>
    (fields[kind] ?? []).flatMap((field) => {
      const value = valueOf(field);
      if (value === undefined) return [];
      const texts = textsOf(value, () =>
        context.warn(line, `"${field}" is not text, and was skipped. Make it a string`),
      );
      // Keys that the settings name for one kind, such as a summary and a body, tell one lesson together.
      const together = context.fields && texts.length === 1 ? kind : undefined;
      // A text past the limit is refused later as a whole, so it is not worth splitting.
      const partsOf = (text: string) =>
        text.length > context.limits.entryLength ? [{ kind, text }] : splitLabels(text, kind);
      return texts.flatMap(partsOf).map((part) => ({ ...part, together }));
    }),
  );
  const lacksFields =
    context.fields &&
    Object.values(fields)
      .flat()
      .every((field) => valueOf(field) === undefined);
  if (lacksFields && !Object.values(record).some((value) => Array.isArray(value) && value.some(isRecord))) {
    context.warn(
      line,
      `has none of the keys under "fields" in the settings. It has: ${Object.keys(record).slice(0, 12).join(", ")}`,
    );
  }
  if (typeof reflection === "string") {
    parts.push(...splitLabels(withoutPrivate(reflection), "lesson").map((part) => ({ ...part, together: undefined })));
  } else if (reflection !== undefined && reflection !== null && !isRecord(reflection)) {
    context.warn(line, `"reflection" is not an object, and was skipped. An entry looks like ${RECORD_EXAMPLE}`);
  }
  // A record of a failure says what went wrong and how to prevent it: one lesson.
  const feedback = feedbackFactsIn(details);
  const failure = feedback !== undefined;
  const statements = parts.map(({ kind, text, together }, at): Statement => {
    const passage = failure ? 0 : together ? parts.findIndex((part) => part.together === together) : at;
    return { kind, text, line, passage, ...(failure && kind === "lesson" && { advice: true }) };
  });
  const number = cycleOf(cycle, () =>
    context.warn(line, `"cycle" is not a whole number, and was ignored. Correct or remove it`),
  );
  const key = failure
    ? [details.feature, details.stage, details.iteration, details.validator]
    : (number ?? details.taskId ?? timestamp ?? details.id);
  const named = role ?? details.agent;
  return [
    {
      line,
      statements,
      role: typeof named === "string" ? named : undefined,
      cycle: number,
      // The first release stored a minor remark as "partial".
      outcome: feedback && details.severity === "minor" ? undefined : outcomeNamed(valueOf("outcome")),
      key: key === undefined ? undefined : JSON.stringify(key),
      ...circumstancesOf(valueOf, feedback),
      silent: failure && details.passed === true,
      feedback,
      task: "taskId" in details ? { query: typeof details.query === "string" ? details.query : undefined } : undefined,
    },
  ];
}

const plainKey = memoize(essenceOf);

/** Finds a field in the first of `records` that has it. `what_worked` is `whatWorked`, and `a.b` looks inside `a`. */
export function fieldFinder(records: readonly Record<string, unknown>[]): (field: string) => unknown {
  const values = new Map<string, unknown>();
  for (const record of records) {
    for (const key in record) values.set(plainKey(key), values.get(plainKey(key)) ?? record[key]);
  }
  return (field) => {
    const dot = field.indexOf(".");
    const inner = dot > 0 ? values.get(plainKey(field.slice(0, dot))) : undefined;
    return isRecord(inner) ? fieldFinder([inner])(field.slice(dot + 1)) : values.get(plainKey(field));
  };
}

function textsOf(value: unknown, complain: () => void): string[] {
  const items: unknown[] = Array.isArray(value) ? value : [value];
  if (items.some((item) => item !== undefined && item !== null && typeof item !== "string")) complain();
  return items.filter((item) => typeof item === "string").map(withoutPrivate);
}

function cycleOf(value: unknown, complain: () => void): number | undefined {
  if (value === undefined || value === null) return undefined;
  const number = typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value;
  if (typeof number === "number" && Number.isSafeInteger(number) && number >= 0) return number;
  complain();
  return undefined;
}

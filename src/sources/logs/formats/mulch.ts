import { isRecord } from "../../../domain/collections.js";
import type { Field } from "../markdown/fields.js";
import { statementOf } from "../markdown/notes.js";
import { circumstancesOf } from "./circumstances.js";
import { byRecord } from "./json.js";
import { entryOf, fieldFinder } from "./record.js";

/** What each key of each type of record holds. A reference only says where something is. */
const TYPES = new Map<unknown, Record<string, Field>>([
  ["convention", { content: "lesson" }],
  ["failure", { description: "problem", resolution: "advice" }],
  ["decision", { title: "lesson", rationale: "lesson" }],
  ["pattern", { description: "lesson" }],
  ["guide", { description: "lesson" }],
  ["reference", {}],
]);

/** One typed record on each line. A file is named for a domain, not for a role. */
export const readMulch = byRecord((record, line, context) => {
  if (!isRecord(record) || context.fields) return entryOf(record, line, context);
  const keys = TYPES.get(record.type) ?? { content: "lesson", description: "lesson" };
  const statements = Object.entries(keys).flatMap(([key, field]) => {
    const text = record[key];
    return typeof text === "string" ? [statementOf(text, line, field)] : [];
  });
  if (!statements.length && Object.keys(keys).length) {
    const names = Object.keys(keys).map((key) => `"${key}"`);
    const fix = 'Name its keys under "fields" in the settings';
    context.warn(line, `has no text under ${names.join(" or ")}, and was skipped. ${fix}`);
  }
  const key = typeof record.id === "string" ? record.id : undefined;
  return [{ line, statements, key, ...circumstancesOf(fieldFinder([record]), undefined) }];
});

import type { Statement, StatementKind } from "../../domain/reflection.js";
import { maskCode } from "../../text/code-spans.js";

const LABELS: Record<StatementKind, string> = {
  worked: "what worked(?: well)?|what went well|worked",
  improve:
    "what to improve|what could improve|to improve|improve(?:ments?)?|what (?:didn't|did not) work|what went wrong",
  lesson: "lessons?(?: learned| learnt)?|(?:key )?learnings?|(?:key )?takeaways?",
};
const KINDS = Object.keys(LABELS) as StatementKind[];
const NAMES = KINDS.map((kind) => `(${LABELS[kind]})`).join("|");
const INLINE_LABEL = new RegExp(`(?<![\\w-])\\*{0,2}(?:${NAMES})(?: \\(?L?\\d+\\)?)?\\*{0,2}:\\*{0,2}(?!\\S*//)`, "gi");

/** Splits "What worked: … What to improve: … Lesson: …". Text before the first label is of kind `first`. */
export function splitLabels(text: string, first: StatementKind): Pick<Statement, "kind" | "text">[] {
  const parts = [];
  let kind = first;
  let done = 0;
  for (const match of maskCode(text).matchAll(INLINE_LABEL)) {
    // In the middle of a sentence, "the lesson: …" is prose; a label is capitalised or follows a stop.
    const before = text.slice(Math.max(0, match.index - 8), match.index);
    if (/^[a-z]/.test(match[0]) && !/(^|[.!?;|\n])\s*$/.test(before)) continue;
    parts.push({ kind, text: text.slice(done, match.index) });
    kind = KINDS[match.slice(1).findIndex(Boolean)] ?? kind;
    done = match.index + match[0].length;
  }
  return [...parts, { kind, text: text.slice(done) }].filter((part) => part.text.trim());
}

import type { Reader } from "../format.js";
import { instructs } from "../markdown/bookkeeping.js";
import { statementOf } from "../markdown/notes.js";
import { readLessons } from "./lessons.js";

/** A sign that is a paragraph, after an emoji or in bold. */
const SIGN = /^(?:[^\p{L}\s#*-]{1,4} ?)?\*{0,2}sign\*{0,2}:\*{0,2} /gimu;

/** Ralph's signs. Where a sign's title is the rule, its instruction only explains it. */
export const readGuardrails: Reader = (text, context) =>
  readLessons(text.replace(SIGN, "- "), context).map((entry) => {
    const title = entry.title?.replace(/^sign: /i, "") ?? "";
    const isRule = instructs(title) && !entry.statements.some((statement) => statement.text.includes(title));
    return isRule ? { ...entry, statements: [statementOf(title, entry.line, "advice"), ...entry.statements] } : entry;
  });

import type { Reflection } from "../../domain/reflection.js";
import type { Revision } from "../../evidence/entry.js";
import type { Gathered } from "../../evidence/gathered.js";
import { withoutPrivate, withoutPrivateRecords, withoutPrivateTags } from "../../text/private.js";
import { holdsRecords } from "./format.js";

/** What a reader may see of a log. The values of a record are seen to one by one, once it is parsed. */
export const publicPartOf = (path: string, text: string): string =>
  holdsRecords(path) ? withoutPrivateRecords(text) : withoutPrivate(text);

const JSON_STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?/g;

/** A file of records as it was written, without the private text in its values. It is fit to show, not to parse. */
export const shownRecords = (path: string, text: string): string =>
  /\.ya?ml$/i.test(path) ? withoutPrivate(text) : text.replace(JSON_STRING, (value) => withoutPrivate(value));

const textsOf = ({ title, statements }: Pick<Revision, "title" | "statements">): string[] => [
  ...(title ? [title] : []),
  ...statements.map(({ text }) => text),
];

/** A log as it would be if nothing in it were private or commented out. Undefined if nothing is. */
export const unmarkedText = (path: string, text: string): string | undefined => {
  const unmarked = withoutPrivateTags(holdsRecords(path) ? text : text.replace(/<!--[ \t]*|[ \t]?-->/g, ""));
  return unmarked === text ? undefined : unmarked;
};

/**
 * History holds an entry as it was before someone marked it private or commented it out, and would give it back as one
 * that was trimmed. `unmarked` is what today's logs would give without those marks, and `present` what they give.
 */
export function withoutMarkedLater(
  gathered: Gathered,
  present: readonly Revision[],
  unmarked: readonly Revision[],
): Gathered {
  if (!unmarked.length) return gathered;
  const open = new Set(present.flatMap(textsOf));
  const hidden = new Set(unmarked.flatMap(textsOf).filter((text) => !open.has(text)));
  const isHidden = (each: Reflection) => textsOf(each).some((text) => hidden.has(text));
  const { reflections, withdrawn = [] } = gathered;
  return {
    ...gathered,
    reflections: reflections.filter((each) => !isHidden(each)).map((each, order) => ({ ...each, order })),
    withdrawn: [...withdrawn, ...reflections.filter(isHidden).map(({ id }) => id)],
  };
}
